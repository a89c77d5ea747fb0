package campaign_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

// listForms returns every form a game has, as a calculation.
func (g contract) listForms() []rules.Calc {
	forms := append(slices.Clone(games.ListCalcs(g.Game)), rules.Calc{Action: "hit", Fields: g.Hit.Inputs(), Run: g.resolveHit})
	for _, kind := range g.Pieces {
		forms = append(forms, rules.Calc{Action: string(kind.ID), Fields: kind.Inputs(),
			Run: func(env *rules.Env, in rules.Values) (rules.Report, error) {
				built, err := kind.Build(env, rules.Record{Values: in}, rules.CharacterRef{})
				return built.Report, err
			}})
	}
	return forms
}

func (g contract) resolveHit(env *rules.Env, in rules.Values) (rules.Report, error) {
	rolled, _ := g.Hit.Roll(env, in, apptest.NewRand())
	outcome, err := g.Hit.Resolve(env, nil, rolled)
	return outcome.Report, err
}

// getActiveValues returns what a form submits: no value of a hidden or disabled field.
func (g contract) getActiveValues(fields []*rules.Field, in rules.Values) rules.Values {
	record, _ := g.env.ActiveValues(rules.Record{Values: in.Only(fields)}, fields)
	return record.Values
}

func assertOnlyFieldErrors(t assert.T, err error) {
	t.Helper()
	if _, ok := errors.AsType[rules.FieldErrors](err); err != nil && !ok {
		t.Fatalf("not a field error: %v", err)
	}
}

// assertValidReport fails on what a view could not draw, or a reader could not look up.
func (g contract) assertValidReport(t assert.T, report rules.Report) {
	t.Helper()
	require := func(ok bool, problem string) {
		t.Helper()
		if !ok {
			t.Fatalf("%s in\n%v", problem, report)
		}
	}
	require(report.Headline != "", "no headline")
	require(!strings.Contains(report.String(), "%!"), "a bad format")
	require(!strings.ContainsAny(report.String(), "\u2212\u2192\u2190\u2264\u2265\u2713"), "a sign that the font lacks")
	keys := map[rules.Key]bool{}
	for _, f := range report.Figures {
		require(f.Key == "" || !keys[f.Key], "two figures named "+string(f.Key))
		keys[f.Key] = true
	}
	for _, m := range report.Meters {
		require(m.Filled >= 0 && m.Filled <= m.Max, fmt.Sprint("the meter ", m))
	}
	for _, o := range report.Options {
		sameLabel := func(a, b rules.Figure) bool { return a.Label == b.Label }
		require(slices.EqualFunc(o.Figures, report.Options[0].Figures, sameLabel), "uneven columns")
	}
	for _, step := range report.Working.Steps() {
		cited := func(topic rules.Card) bool { return topic.Ruling && topic.Title == step.Ruling }
		require(step.Ruling == "" || slices.ContainsFunc(g.Cards(), cited), "no ruling titled "+step.Ruling)
	}
}

func (g contract) runForm(t *testing.T, form rules.Calc, in rules.Values) rules.Report {
	t.Helper()
	in = g.getActiveValues(form.Fields, in)
	report, err := form.Run(g.env, in)
	err = g.env.Validate(rules.Record{Values: in}, form.Fields, err)
	if err != nil {
		t.Fatalf("%s %v: %v", form.Action, in, err)
	}
	g.assertValidReport(t, report)
	return report
}

func (g contract) testExampleValues(t *testing.T) {
	for _, form := range g.listForms() {
		in := rules.ExampleValues(form.Fields)
		report := g.runForm(t, form, in)
		if len(report.Working.Steps()) == 0 {
			t.Errorf("%s shows no working", form.Action)
		}
		for i, o := range report.Options {
			if o.Set != nil && !g.runForm(t, form, in.Merge(o.Set)).Options[i].Chosen {
				t.Errorf("%s: picking %s does not choose it", form.Action, o.Title)
			}
		}
		for _, f := range form.Fields {
			if f.Key == rules.SheetField.Key {
				g.runForm(t, form, in.With(f.Key, rules.Yes))
			}
			if _, err := f.Canonicalize(f.Default); f.Default != "" && err != nil {
				t.Errorf("%s: the default of %s %v", form.Action, f.Key, err)
			}
		}
	}
}

func (g contract) testRows(t *testing.T) {
	c := apptest.NewSample(g.Game)
	for _, table := range g.Tables {
		for _, row := range g.env.Rows(table.ID) {
			g.assertValidReport(t, table.Describe(g.env, row, 6))
			if strings.HasSuffix(row.Name(), rules.HouseSuffix) != (row.Source == rules.House) {
				t.Errorf("%s is a %s row", row.Name(), row.Source)
			}
			if table.Build == nil {
				continue
			}
			id, picked := table.Build(row)
			kind, wearer := g.Piece(id), c.Characters()[0]
			in := g.getActiveValues(kind.Inputs(), rules.ExampleValues(kind.Inputs()).Merge(picked))
			built, err := kind.Build(g.env, rules.Record{Values: in}, wearer.CharacterRef)
			if err != nil {
				t.Fatal(row.Name(), err)
			}
			if row.Source == rules.House && built.Report.HouseNote() == "" {
				t.Errorf("%s has no note about its house figures", row.Name())
			}
			if name, detail := kind.Describe(g.env, built.Piece); name == "" || detail == "" {
				t.Errorf("%s is described as %q, %q", row.Name(), name, detail)
			}
			hit := rules.Calc{Action: "try " + row.Name(), Fields: g.Hit.Inputs(), Run: g.resolveHit}
			g.runForm(t, hit, rules.ExampleValues(g.Hit.Inputs()).Merge(built.HitTarget))
			assert.NoError(t, c.Execute(campaign.GivePieceCommand{Piece: built.Piece, To: wearer.ID, Equip: true}))
			g.assertValidReport(t, apptest.GetStatus(c, wearer.ID))
		}
	}
}

// drawValues returns a form's examples with a few fields changed, mostly to things that they could hold.
func (g contract) drawValues(t *rapid.T, fields []*rules.Field) rules.Values {
	in := rules.ExampleValues(fields)
	for range rapid.IntRange(0, 5).Draw(t, "changes") {
		f := fields[rapid.IntRange(0, len(fields)-1).Draw(t, "field")]
		likely := append(f.VisibleChoices(), "")
		switch f.Kind {
		case rules.ToggleField:
			likely = append(likely, rules.Yes, rules.Yes, rules.No)
		case rules.NumberField:
			likely = append(likely, "1", "2", "3", "9", strconv.Itoa(f.Min), strconv.Itoa(f.Max))
		case rules.DiceField:
			likely = append(likely, "0", "4", "25", "2d6-3", strconv.Itoa(rules.MaxNumber))
		case rules.RowField, rules.RowOrRangeField:
			for _, row := range g.env.Rows(f.Table) {
				likely = append(likely, row.Name())
			}
		default:
			likely = append(likely, f.Placeholder, f.Example)
		}
		if rapid.IntRange(0, 4).Draw(t, "invalid") == 4 {
			likely = []string{"-1", "0", "?", "-", " ", "1.5", "1d6", "12-26",
				"99999999999999999999", "yes", "fire 50", "<b>\x00"}
		}
		in = in.With(f.Key, rapid.SampledFrom(likely).Draw(t, string(f.Key)))
	}
	return in
}

func (g contract) testRandomInput(t *testing.T) {
	for _, form := range g.listForms() {
		rapid.Check(t, func(t *rapid.T) {
			typed := g.drawValues(t, form.Fields)
			// The command line passes values that a form would omit.
			for _, in := range []rules.Values{typed, g.getActiveValues(form.Fields, typed)} {
				report, err := form.Run(g.env, in)
				assertOnlyFieldErrors(t, err)
				if err == nil {
					g.assertValidReport(t, report)
				}
				problems, _ := errors.AsType[rules.FieldErrors](err)
				for _, problem := range problems {
					if !slices.ContainsFunc(form.Fields, func(f *rules.Field) bool { return f.Key == problem.Key }) {
						t.Fatalf("%s has no field to put this beside: %v", form.Action, problem)
					}
				}
			}
		})
	}
}

// testOdds puts dice in every dice field and resolves every combination of faces, with the working on.
func (g contract) testOdds(t *testing.T) {
	in, combinations := g.getActiveValues(g.Hit.Inputs(), rules.ExampleValues(g.Hit.Inputs())), []rules.Values{nil}
	notDice := func(f *rules.Field) bool { return f.Kind != rules.DiceField }
	for i, f := range slices.DeleteFunc(slices.Clone(g.Hit.Attack), notDice) {
		plus := []int{5, -3}[i%2]
		in = in.With(f.Key, fmt.Sprintf("d8+d3%+d", plus))
		var more []rules.Values
		for _, combination := range combinations {
			for faces := range 8 * 3 {
				more = append(more, combination.With(f.Key, strconv.Itoa(max(faces/3+1+faces%3+1+plus, 0))))
			}
		}
		combinations = more
	}
	for _, target := range []*rules.Character{nil, &apptest.NewSample(g.Game).Characters()[0]} {
		counts := map[rules.Key]map[int]int64{}
		for _, combination := range combinations {
			outcome, err := g.Hit.Resolve(g.env, target, in.Merge(combination))
			assert.NoError(t, err)
			for _, m := range outcome.Measures {
				if counts[m.Key] == nil {
					counts[m.Key] = map[int]int64{}
				}
				counts[m.Key][m.N]++
			}
		}
		all, err := g.Hit.Odds(context.Background(), g.env, target, in)
		assert.NoError(t, err)
		assert.Equal(t, len(all), len(counts))
		for _, chances := range all {
			assert.Equal(t, chances.Len(), len(counts[chances.Key]))
			for n, count := range counts[chances.Key] {
				assert.Equal(t, chances.Probability(n).RatString(), big.NewRat(count, int64(len(combinations))).RatString())
			}
		}
	}
}
