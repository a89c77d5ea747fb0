package cli

import (
	"bufio"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"

	"pavise/rules"
	"pavise/rules/app/store"
	"pavise/rules/games"
)

// maxLineBytes is the length limit of a query in a batch.
const maxLineBytes = 64 << 10

func (c Command) runCalc(args []string) error {
	args, asJSON := cutFlag(args, "--json")
	if args, help := cutFlag(args, "--help"); help {
		text, err := formatCalcHelp(args)
		if err == nil {
			_, err = io.WriteString(c.Out, text)
		}
		return err
	}
	if len(args) == 1 && args[0] == "-" {
		return c.runBatch(asJSON)
	}
	report, err := c.runQuery(args)
	if err != nil && !asJSON {
		return err
	}
	return writeResult(c.Out, report, err, asJSON)
}

// runBatch writes each line's result as soon as the line arrives, so a bot can keep the pipe open.
func (c Command) runBatch(asJSON bool) (failure error) {
	input := bufio.NewReaderSize(c.In, maxLineBytes)
	for {
		raw, tooLong, readErr := input.ReadLine()
		line := strings.TrimSpace(strings.TrimPrefix(string(raw), "\ufeff"))
		for more := tooLong; more && readErr == nil; {
			_, more, readErr = input.ReadLine()
		}
		var err error
		if tooLong {
			err = writeResult(c.Out, rules.Report{}, fmt.Errorf("the line is longer than %d KiB", maxLineBytes>>10), asJSON)
		} else if line != "" && line[0] != '#' {
			report, problem := c.runQueryLine(line)
			err = writeResult(c.Out, report, problem, asJSON)
		}
		if errors.Is(err, errReported) {
			failure = err
		} else if err != nil {
			return err
		}
		if errors.Is(readErr, io.EOF) {
			return failure
		} else if readErr != nil {
			return readErr
		}
	}
}

func (c Command) runQueryLine(line string) (rules.Report, error) {
	parser := shellwords.NewParser()
	args, err := parser.Parse(line)
	if err != nil || parser.Position >= 0 {
		const advice = "close its quotes, and quote any value with spaces or ( ) ; & | < >"
		return rules.Report{}, fmt.Errorf("cannot split %.80q: %s", line, advice)
	}
	return c.runQuery(args)
}

func (c Command) runQuery(args []string) (rules.Report, error) {
	game, calc, err := findCalc(args)
	if err != nil {
		return rules.Report{}, err
	}
	values, err := parseValues(calc, args[2:])
	if err != nil {
		return rules.Report{}, err
	}
	env := &rules.Env{}
	if game != diceGame {
		env, err = c.loadEnv(game)
		if err != nil {
			return rules.Report{}, err
		}
	}
	report, err := calc.Run(env, values)
	return report, env.Validate(rules.Record{Values: values}, calc.Fields, err)
}

func findGame(id string) (*rules.Game, error) {
	if strings.EqualFold(id, string(diceGame.ID)) {
		return diceGame, nil
	}
	return games.Find(rules.GameID(id))
}

func findCalc(args []string) (*rules.Game, rules.Calc, error) {
	if len(args) == 0 {
		return nil, rules.Calc{}, errors.New("calc needs a game and an action; see pavise --help")
	}
	game, err := findGame(args[0])
	if err != nil {
		return nil, rules.Calc{}, err
	}
	var actions []string
	for _, calc := range listCalcs(game) {
		if len(args) > 1 && strings.EqualFold(calc.Action, args[1]) {
			return game, calc, nil
		}
		actions = append(actions, calc.Action)
	}
	problem := "an action is needed"
	if len(args) > 1 {
		problem = fmt.Sprintf("no action is named %q", args[1])
	}
	return nil, rules.Calc{}, fmt.Errorf("%s; %s has %s", problem, game.ID, strings.Join(actions, ", "))
}

func parseValues(calc rules.Calc, args []string) (rules.Values, error) {
	values := make(rules.Values, len(args))
	var keys []rules.Key
	for _, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		key := rules.Key(strings.ToLower(name))
		_, isDuplicate := values[key]
		switch {
		case !ok:
			return nil, fmt.Errorf("%q is not key=value; quote a value that has spaces", arg)
		case isDuplicate:
			return nil, fmt.Errorf("%s: is given twice", key)
		case rules.FindField(calc.Fields, key) == nil:
			return nil, fmt.Errorf("%s: is not a key of %s; --help lists them", name, calc.Action)
		case strings.TrimSpace(value) == "":
			return nil, fmt.Errorf("%s: has no value", key)
		}
		values[key] = value
		keys = append(keys, key)
	}
	for _, key := range keys {
		isVisible := func(f *rules.Field) bool { return f.Key == key && (f.IsVisible == nil || f.IsVisible(values)) }
		if !slices.ContainsFunc(calc.Fields, isVisible) {
			return nil, fmt.Errorf("%s: does not go with the other keys given; see --help", key)
		}
	}
	return values, nil
}

type jsonOption struct {
	Title   string                    `json:"title"`
	Chosen  bool                      `json:"chosen,omitzero"`
	Note    string                    `json:"note,omitempty"`
	Figures map[rules.Key]rules.Value `json:"figures"`
}

type jsonResult struct {
	Error    string                    `json:"error,omitempty"`
	Figures  map[rules.Key]rules.Value `json:"figures,omitzero"`
	Steps    []string                  `json:"steps,omitzero"`
	Headline string                    `json:"headline,omitempty"`
	Notes    []string                  `json:"notes,omitempty"`
	House    []string                  `json:"house,omitempty"`
	Options  []jsonOption              `json:"options,omitempty"`
}

func indexFigures(figures []rules.Figure) map[rules.Key]rules.Value {
	byKey := make(map[rules.Key]rules.Value, len(figures))
	for _, f := range figures {
		if f.Key != "" {
			byKey[f.Key] = f.Value
		}
	}
	return byKey
}

func toJSON(report rules.Report) jsonResult {
	steps := report.Working.Steps()
	result := jsonResult{
		Figures: indexFigures(report.Figures), Steps: make([]string, len(steps)), Headline: report.Summary(),
		Notes: report.Notes, House: report.Working.House(),
	}
	for i, step := range steps {
		result.Steps[i] = step.String()
	}
	for _, o := range report.Options {
		result.Options = append(result.Options, jsonOption{o.Title, o.Chosen, o.Note, indexFigures(o.Figures)})
	}
	return result
}

func writeJSON[Line jsonResult | jsonSearchResult](out io.Writer, line Line) error {
	return json.MarshalEncode(jsontext.NewEncoder(out, store.EncodeOptions), line)
}

// writeResult prints report, or problem if that is not nil. It returns errReported after printing a problem.
func writeResult(out io.Writer, report rules.Report, problem error, asJSON bool) (err error) {
	switch {
	case asJSON && problem != nil:
		err = writeJSON(out, jsonResult{Error: problem.Error()})
	case asJSON:
		err = writeJSON(out, toJSON(report))
	case problem != nil:
		_, err = fmt.Fprintf(out, "error: %s\n\n", problem)
	default:
		_, err = fmt.Fprintln(out, report)
	}
	if err == nil && problem != nil {
		return errReported
	}
	return err
}
