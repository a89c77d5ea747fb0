package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games"
)

const usageHead = `Pavise: armor and shields for tabletop games. With no arguments it opens its window.

  pavise calc GAME ACTION key=value ... [--json]
  pavise calc - [--json]                    one query a line from standard input
  pavise calc GAME ACTION --help            the keys of an action
  pavise find GAME WORDS... [--json]        search the rules, rulings and tables
  pavise import GAME TABLE FILE [--dry-run] [--accept]
                                            add a table's rows to your own; TABLE may be all
                                            --accept: with the tabs lost, take the likeliest reading
  pavise export GAME TABLE                  CSV on standard output
  pavise tables GAME restore|discard        recover a damaged or missing tables file
  pavise --help | --version

Example: pavise calc lurasko hit armor=Gambeson damage=17 drive=20
PAVISE_HOME overrides the folder that holds your campaigns, tables and settings.
`

func formatUsage() string {
	var text strings.Builder
	text.WriteString(usageHead)
	for _, game := range append(slices.Clone(games.All), diceGame) {
		text.WriteString(formatGameHelp(game))
	}
	return text.String()
}

func formatGameHelp(game *rules.Game) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\n%s (%s)\n", game.ID, game.Name)
	for _, calc := range listCalcs(game) {
		fmt.Fprintf(&text, "  %-9s %s\n", calc.Action, calc.Summary)
	}
	if game.Tables != nil {
		text.WriteString("  tables:   " + formatTableNames(game) + "\n")
	}
	return text.String()
}

func formatCalcHelp(args []string) (string, error) {
	if len(args) == 0 {
		return formatUsage(), nil
	}
	if game, err := findGame(args[0]); err == nil && len(args) == 1 {
		return formatGameHelp(game), nil
	}
	game, calc, err := findCalc(args)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	fmt.Fprintf(&text, "pavise calc %s %s: %s\n\n", game.ID, calc.Action, calc.Summary)
	for _, f := range calc.Fields {
		fmt.Fprintf(&text, "  %-16s %s: %s", f.Key, f.Label, describeInput(f))
		if f.Default != "" {
			text.WriteString("; default " + f.Default)
		}
		if needsSheet(f) {
			text.WriteString("; only with sheet=yes")
		}
		text.WriteString("\n")
	}
	return text.String(), nil
}

func needsSheet(f *rules.Field) bool {
	return f.IsVisible != nil && !f.IsVisible(rules.Values{f.Key: rules.Yes}) &&
		f.IsVisible(rules.Values{rules.SheetField.Key: rules.Yes})
}

func describeInput(f *rules.Field) string {
	switch f.Kind {
	case rules.NumberField:
		return fmt.Sprintf("%d to %d", f.Min, f.Max)
	case rules.DiceField:
		return "a number or dice"
	case rules.RangeField:
		return "a range such as 10-28"
	case rules.RangesField:
		return "ranges such as 12-26,7-11"
	case rules.ChoiceField:
		return strings.Join(f.VisibleChoices(), ", ")
	case rules.ToggleField:
		return "yes or no"
	case rules.RowField:
		return "a row of " + string(f.Table)
	case rules.RowOrRangeField:
		return "a row of " + string(f.Table) + ", or a range"
	default:
		return cmp.Or(f.Placeholder, "text")
	}
}
