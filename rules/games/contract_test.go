package games_test

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/internal/assert"
)

func runForEachGame(t *testing.T, test func(*testing.T, gametest.Game)) {
	for _, game := range games.All {
		t.Run(string(game.ID), func(t *testing.T) { test(t, gametest.NewGame(game)) })
	}
}

// drawForm returns a form's examples with some fields changed to values that they can hold.
func drawForm(t *rapid.T, env *rules.Env, fields []*rules.Field) rules.Values {
	in := rules.ExampleValues(fields)
	if len(fields) == 0 {
		return in
	}
	for _, field := range rapid.SliceOfN(rapid.SampledFrom(fields), 0, len(fields)).Draw(t, "changed") {
		values := append(field.VisibleChoices(), "")
		switch field.Kind {
		case rules.ToggleField:
			values = []string{rules.Yes, rules.No}
		case rules.NumberField, rules.DiceField:
			values = []string{strconv.Itoa(field.Min), "1", "3", "9"}
		case rules.RowField:
			for _, row := range env.Rows(field.Table) {
				values = append(values, row.Name())
			}
		default:
		}
		in = in.With(field.Key, gametest.DrawOne(t, values...))
	}
	return in
}

func drawSample(t *rapid.T, game gametest.Game) rules.Character {
	return game.LoadSample(t, gametest.DrawOne(t, game.Sample()...).Name)
}

// applyRandomStep returns c after an action, a hit or a round, or unchanged if the drawn input is rejected.
func applyRandomStep(t *rapid.T, game gametest.Game, c rules.Character) rules.Character {
	switch gametest.DrawOne(t, "action", "action", "hit", "round") {
	case "action":
		enabled := slices.DeleteFunc(game.Actions(game.Env, c), func(action rules.Action) bool { return action.DisabledReason != "" })
		if len(enabled) == 0 {
			return c
		}
		action := gametest.DrawOne(t, enabled...)
		if after, err := action.Apply(action.InitialValues.Merge(drawForm(t, game.Env, action.Fields))); err == nil {
			return after
		}
	case "hit":
		if outcome, err := game.Hit.Resolve(game.Env, &c,
			drawForm(t, game.Env, game.Hit.Attack)); err == nil && outcome.Pending == nil {
			return outcome.After
		}
	default:
		c, _ = gametest.DrawOne(t, game.Rounds...).Apply(game.Env, c)
	}
	return c
}

func assertDeclared(t assert.T, env *rules.Env, record rules.Record, fields []*rules.Field) {
	t.Helper()
	assert.Equal(t, record.Values, record.Values.Only(fields))
	assert.NoError(t, env.Validate(record, fields, nil))
}

func TestEveryWrittenKeyIsDeclared(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		rapid.Check(t, func(t *rapid.T) {
			c := drawSample(t, game)
			for range 20 {
				c = applyRandomStep(t, game, c)
				assertDeclared(t, game.Env, c.Record, slices.Concat(game.Sheet, game.States))
				for _, piece := range c.Pieces {
					assertDeclared(t, game.Env, piece.Record, game.Piece(piece.Kind).Fields)
				}
			}
		})
	})
}

func TestUnhurtClearsEveryState(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		rapid.Check(t, func(t *rapid.T) {
			c := drawSample(t, game)
			for range 10 {
				c = applyRandomStep(t, game, c)
			}
			c = game.Unhurt(game.Env, c)
			assert.Equal(t, c.Values.Only(game.States), nil)
			assert.Equal(t, slices.ContainsFunc(c.Pieces, func(piece rules.Piece) bool { return piece.Off }), false)
		})
	})
}

// findGearActions returns the enabled actions that take off armor or stow a shield.
func findGearActions(game gametest.Game, c rules.Character) []rules.Action {
	return slices.DeleteFunc(game.Actions(game.Env, c), func(action rules.Action) bool {
		removesGear := slices.Contains(action.Words, "doff") || slices.Contains(action.Words, "stow")
		return !removesGear || action.On || action.DisabledReason != ""
	})
}

func TestHitPreviewNamesRemovedGear(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		testedActions := map[rules.ActionID]bool{}
		attack := rules.ExampleValues(game.Hit.Attack).Merge(rules.Values{"mark": "0"})
		for _, sample := range game.Sample() {
			c := game.Unhurt(game.Env, game.LoadSample(t, sample.Name))
			for _, action := range findGearActions(game, c) {
				outcome := assert.Must(game.Hit.Resolve(game.Env, new(assert.Must(action.Apply(nil))), attack))
				expected := " off"
				if slices.Contains(action.Words, "stow") {
					expected = "stowed"
				}
				assert.Contains(t, outcome.Report.UncountedNote(), expected)
				testedActions[action.ID] = true
			}
		}
		assert.Equal(t, len(testedActions), 2)
	})
}

func TestGearToggleFollowsThePieceID(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		for _, sample := range game.Sample() {
			c := game.Unhurt(game.Env, game.LoadSample(t, sample.Name))
			for _, action := range findGearActions(game, c) {
				before := assert.Must(action.Apply(nil))
				edited := before
				edited.Pieces = slices.Clone(before.Pieces)
				slices.Reverse(edited.Pieces)
				assert.Equal(t, game.Edited(game.Env, before, edited).Values, before.Values)

				for i := range edited.Pieces { // identical pieces that have just been added
					edited.Pieces[i].ID, edited.Pieces[i].Off = 0, false
				}
				assert.Equal(t, game.Edited(game.Env, before, edited).Values, c.Values)
			}
		}
	})
}

func TestUnreadableCharacterHasAnErrorAndNoActions(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		for _, state := range game.States {
			if state.Kind != rules.TextField {
				c := gametest.NewCharacter(string(state.Key) + "=invalid")
				assert.ErrorContains(t, assert.ErrorOf(game.Status(game.Env, c)), string(state.Key))
				assert.Equal(t, len(game.Actions(game.Env, c)), 0)
			}
		}
	})
}

func TestEveryStepNamesACard(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		rapid.Check(t, func(t *rapid.T) {
			c := applyRandomStep(t, game, drawSample(t, game))
			reports := []rules.Report{game.GetStatus(t, c)}
			addValid := func(report rules.Report, err error) {
				if err == nil {
					reports = append(reports, report)
				}
			}
			for _, target := range []*rules.Character{nil, &c} {
				outcome, err := game.Hit.Resolve(game.Env, target, drawForm(t, game.Env, game.Hit.Inputs()))
				addValid(outcome.Report, err)
			}
			for _, kind := range game.Pieces {
				built, err := kind.Build(game.Env, rules.Record{Values: drawForm(t, game.Env, kind.Inputs())}, rules.CharacterRef{})
				addValid(built.Report, err)
			}
			for _, calc := range game.Calcs {
				addValid(calc.Run(game.Env, drawForm(t, game.Env, calc.Fields)))
			}
			for _, table := range game.Tables {
				reports = append(reports, table.Describe(game.Env, gametest.DrawOne(t, game.Env.Rows(table.ID)...), 6))
			}
			for _, report := range reports {
				for _, step := range report.Working.Steps() {
					if !hasCard(game, step.Card) {
						t.Fatalf("step %q names the unknown card %q", step, step.Card)
					}
				}
			}
		})
	})
}
