package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"pavise/rules"
	"pavise/rules/dice"
	"pavise/rules/games"
)

// listCalcs returns every action of game: its pieces, its hit, and its own.
func listCalcs(game *rules.Game) (calcs []rules.Calc) {
	for _, kind := range game.Pieces {
		calcs = append(calcs, newPieceCalc(kind))
	}
	if game.Hit.Resolve != nil {
		calcs = append(calcs, newHitCalc(game.Hit))
	}
	return append(calcs, games.ListCalcs(game)...)
}

var rollField = &rules.Field{Key: "roll", Label: "Roll any dice, rather than give their odds", Kind: rules.ToggleField}

func newRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

func newPieceCalc(kind *rules.PieceKind) rules.Calc {
	build := func(env *rules.Env, input rules.Values) (rules.Report, error) {
		built, err := kind.Build(env, rules.Record{Values: input}, rules.CharacterRef{})
		return built.Report, err
	}
	summary := "build one " + strings.ToLower(kind.Title)
	return rules.Calc{Action: string(kind.ID), Summary: summary, Fields: kind.Inputs(), Run: build}
}

func newHitCalc(hit rules.HitRules) rules.Calc {
	run := func(env *rules.Env, input rules.Values) (rules.Report, error) {
		report, err := resolveHit(hit, env, input)
		if ignored := listIgnoredInputs(hit, env, input); ignored != nil {
			report.Working = cmp.Or(report.Working, env.Working())
			report.Working.Prepend(ignored)
		}
		return report, err
	}
	return rules.Calc{Action: "hit", Summary: "resolve a hit", Fields: append(hit.Inputs(), rollField), Run: run}
}

func resolveHit(hit rules.HitRules, env *rules.Env, input rules.Values) (rules.Report, error) {
	if len(hit.FindUnrolled(env, input)) == 0 {
		outcome, err := hit.Resolve(env, nil, input)
		return outcome.Report, err
	}
	if !env.Read(rules.Record{Values: input}).Bool(rollField) {
		report, _, err := hit.OddsReport(context.Background(), env, nil, input)
		return report, err
	}
	rolled, rolls := hit.Roll(env, input, newRand())
	outcome, err := hit.Resolve(env, nil, rolled)
	outcome.Report.Working.Prepend(rolls)
	return outcome.Report, err
}

// listIgnoredInputs returns a step for each input that has no effect and that the game never sees.
func listIgnoredInputs(hit rules.HitRules, env *rules.Env, input rules.Values) []rules.Step {
	w, r := env.Working(), env.Read(rules.Record{Values: input})
	if r.Bool(rollField) && len(hit.FindUnrolled(env, input)) == 0 {
		w.Skip("Roll ignored", "there are no dice")
	}
	for _, f := range hit.Attack {
		if f.Kind != rules.DiceField || !r.Has(f) {
			continue
		}
		for _, label := range r.Dice(f).Labels() {
			w.Skip("Label ignored", "%q in %s sets no damage type", label, f.Key)
		}
	}
	return w.Steps()
}

var exprField = &rules.Field{Key: "expr", Label: "Dice, such as 2d6+3 or 4d6kh3", Kind: rules.TextField}

// diceGame exposes dice through the same interface as a game.
var diceGame = &rules.Game{ID: "dice", Name: "Dice", Calcs: []rules.Calc{
	newDiceCalc("odds", "the exact range and mean of some dice", func(expr dice.Expr) (rules.Report, error) {
		odds, err := expr.Odds(context.Background())
		if err != nil {
			return rules.Report{}, err
		}
		headline := fmt.Sprintf("%d to %d, mean %s", odds.Min(), odds.Max(), odds.Mean().FloatString(2))
		return rules.Report{Headline: headline, Figures: []rules.Figure{
			{Key: "min", Value: rules.Int(odds.Min()), ScriptOnly: true}, {Key: "max", Value: rules.Int(odds.Max()), ScriptOnly: true},
			{Key: "mean", Label: "Exact mean", Value: rules.Text(odds.Mean().RatString())}}}, nil
	}),
	newDiceCalc("roll", "roll some dice", func(expr dice.Expr) (rules.Report, error) {
		roll := expr.Roll(newRand())
		total := rules.Figure{Key: "total", Value: rules.Int(roll.Total), ScriptOnly: true}
		return rules.Report{Headline: roll.String(), Figures: []rules.Figure{total}}, nil
	}),
}}

func newDiceCalc(action, summary string, run func(dice.Expr) (rules.Report, error)) rules.Calc {
	return rules.Calc{Action: action, Summary: summary, Fields: []*rules.Field{exprField},
		Run: func(env *rules.Env, input rules.Values) (rules.Report, error) {
			expr, err := dice.Parse(input[exprField.Key])
			if err != nil {
				return rules.Report{}, exprField.Errorf("%s", err)
			}
			report, err := run(expr)
			report.Working = env.Working().Step("Read as", nil, "%s", expr.Describe())
			return report, err
		}}
}
