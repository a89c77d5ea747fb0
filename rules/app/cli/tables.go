package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/textutil"
)

const (
	maxProblems = 50 // that are printed
	sampleWGT   = 7  // at which formulas are evaluated
)

// loadGame fails for a game whose tables cannot be loaded: an export would lack the user's rows.
func (c Command) loadGame(id string) (*rules.Game, error) {
	game, err := games.Find(rules.GameID(id))
	if err != nil {
		return nil, err
	}
	_, err = c.loadEnv(game)
	return game, err
}

func findTable(game *rules.Game, id string) (*rules.Table, error) {
	if table := game.Table(rules.TableID(strings.ToLower(id))); table != nil {
		return table, nil
	}
	return nil, fmt.Errorf("no table is named %q; %s has %s", id, game.ID, formatTableNames(game))
}

func (c Command) exportTable(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: pavise export GAME TABLE")
	}
	game, err := c.loadGame(args[0])
	if err != nil {
		return err
	}
	table, err := findTable(game, args[1])
	if err != nil {
		return err
	}
	return tableimport.Export(c.Out, table, c.library.Env(game).Rows(table.ID))
}

func (c Command) importTable(args []string) error {
	args, dryRun := cutFlag(args, "--dry-run")
	args, accept := cutFlag(args, "--accept")
	if len(args) != 3 || slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--") }) {
		return errors.New("usage: pavise import GAME TABLE|all FILE [--dry-run] [--accept]")
	}
	game, err := c.loadGame(args[0])
	if err != nil {
		return err
	}
	table, err := findTable(game, args[1])
	if err != nil && !strings.EqualFold(args[1], "all") {
		return err
	}
	page, err := c.readPage(game, table, args[2], accept)
	if err != nil {
		if args[2] == "-" {
			args[2] = "standard input"
		}
		return fmt.Errorf("%s: %w; nothing was stored", args[2], err)
	}
	preview, outcome := c.library.Compare(game, page), "Dry run, nothing stored"
	if !dryRun {
		change, err := c.library.Import(game, page)
		if err != nil {
			return err
		}
		outcome = "Imported"
		if !change.CanUndo() {
			outcome = "Nothing to store"
		}
	}
	var text strings.Builder
	var included catalog.Preview
	for i, draft := range page.Drafts {
		if draft.Skipped {
			continue
		}
		if table == nil {
			fmt.Fprintf(&text, "%s, from %s\n", draft.Table.Title, draft.SourcePosition)
		}
		describeRows(&text, c.library.Env(game), draft, preview[i])
		included = append(included, preview[i])
	}
	_, err = fmt.Fprintf(c.Out, "%s%s: %s\n", &text, outcome, included)
	return err
}

func describeRows(text *strings.Builder, env *rules.Env, draft *tableimport.Draft, verdicts catalog.TablePreview) {
	for i, verdict := range verdicts {
		fmt.Fprintf(text, "%s: %s\n", verdict.Row.Name(), verdict)
		if verdict.Effect != catalog.Identical {
			fmt.Fprintf(text, "  %s\n", describeCells(env, draft.Table, draft.Rows[i]))
		}
		if verdict.Warning != "" {
			fmt.Fprintf(text, "  %s\n", verdict.Warning)
		}
	}
}

// readPage reads one table, or all of them for nil, from a file, or from standard input for "-".
// It prints what was left out and each problem. With accept, an ambiguous row takes its likeliest reading.
func (c Command) readPage(game *rules.Game, table *rules.Table, path string, accept bool) (*tableimport.Page, error) {
	source := c.In
	if path != "-" {
		file, err := c.DataDir.Fs.Open(path)
		if err != nil {
			return nil, cmp.Or(errors.Unwrap(err), err) // the caller names the file
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	file, err := tableimport.Open(source)
	if err != nil {
		return nil, err
	}
	find := file.Table
	if table == nil {
		find = file.Tables
	}
	page, err := find(game, c.library.Env(game), table)
	if err == nil && accept {
		page.AcceptLikeliestReadings()
	}
	if other := file.FindBetterGame(game, games.All); other != nil && (err != nil || len(page.Problems()) > 0) {
		return nil, fmt.Errorf("it looks like %s's, not %s's: try pavise import %s all", other.Name, game.Name, other.ID)
	}
	if err != nil {
		return nil, err
	}
	return page, c.reportProblems(page)
}

func (c Command) reportProblems(page *tableimport.Page) error {
	for _, note := range slices.Concat(page.ListIgnoredText(), page.Notes()) {
		c.printDiagnostic(note)
	}
	problems := page.Problems()
	for _, problem := range problems[:min(len(problems), maxProblems)] {
		c.printDiagnostic(problem.String())
	}
	if len(problems) == 0 {
		return nil
	}
	c.printLikeliestReadings(page)
	return errors.New(textutil.FormatCount(len(problems), "problem"))
}

// printLikeliestReadings shows what --accept would take for each ambiguous row.
func (c Command) printLikeliestReadings(page *tableimport.Page) {
	rowCount := 0
	for _, draft := range page.Drafts {
		for i, row := range draft.Rows {
			if draft.Skipped || !row.IsAmbiguous() {
				continue
			}
			if rowCount++; rowCount <= maxProblems {
				c.printDiagnostic(fmt.Sprintf("%s would be read as: %s", row.SourcePosition, draft.DescribeReading(i)))
			}
		}
	}
	if rowCount > 0 {
		c.printDiagnostic("add --accept to take the likeliest reading of " + textutil.FormatCount(rowCount, "row") +
			", or put tabs between the cells")
	}
}

func describeCells(env *rules.Env, table *rules.Table, row tableimport.Row) string {
	var cells []string
	for i, f := range table.Columns {
		if value := row.Parsed.Cells[f.Key]; i > 0 && value != "" {
			cell := table.Cell(env, row.Parsed, f, sampleWGT)
			text := f.Label + " " + cell.Text
			if cell.Formula != "" && cell.Formula != cell.Text {
				text = fmt.Sprintf("%s %s (%s)", f.Label, cell.Formula, cell.DescribeResult(sampleWGT))
			}
			if origin := row.Cells[i].Origin; origin != tableimport.Given {
				text += " (" + string(origin) + ")"
			}
			cells = append(cells, text)
		}
	}
	return strings.Join(cells, "; ")
}

func formatTableNames(game *rules.Game) string {
	names := make([]string, len(game.Tables))
	for i, table := range game.Tables {
		names[i] = string(table.ID)
	}
	return strings.Join(names, ", ")
}
