package campaign_test

import (
	"context"
	"encoding/json/v2"
	"errors"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/app/share"
	"pavise/rules/app/store"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/stamina"
	"pavise/rules/internal/assert"
)

var strikeOut = campaign.Amendment{StrikeOut: true}

// newAmendment returns the hit behind Log()[entryIndex] with some values changed.
func newAmendment(c *campaign.Campaign, entryIndex int, values rules.Values) campaign.Amendment {
	hit := assert.Must(c.FindLoggedCommand(entryIndex)).Command.(campaign.HitCommand)
	return campaign.Amendment{Target: hit.Target, Attack: hit.Attack.Merge(values)}
}

func planCorrection(c *campaign.Campaign, entryIndex int, amendment campaign.Amendment) (*campaign.Correction, error) {
	logged, err := c.FindLoggedCommand(entryIndex)
	if err != nil {
		return nil, err
	}
	return logged.Plan(context.Background(), amendment)
}

// correctEntry also asserts that planning changes nothing, and that the correction can be undone.
func correctEntry(t assert.T, c *campaign.Campaign, entryIndex int, amendment campaign.Amendment) *campaign.Correction {
	t.Helper()
	before := assert.Must(json.Marshal(c.Data(), store.EncodeOptions))
	plan, err := planCorrection(c, entryIndex, amendment)
	assert.NoError(t, err)
	assert.Equal(t, string(assert.Must(json.Marshal(c.Data(), store.EncodeOptions))), string(before))
	apptest.AssertUndoable(t, c, func() error { return c.Correct(plan) })
	return plan
}

func TestHitIsChangedMovedAndStruckOut(t *testing.T) {
	c := newSample()
	execute(t, c, campaign.RenameCommand{Name: "Tuesday"})
	apptest.PlayLines(t, c, "brannoc 12 99 core", "brannoc 1d2 99 core")
	rolled := c.Log()[2]
	assert.Equal(t, assert.ErrorOf(c.FindLoggedCommand(0)), campaign.ErrNotCorrectable)

	plan := correctEntry(t, c, 1, newAmendment(c, 1, rules.Values{"damage": "2"}))
	assert.Equal(t, plan.LaterStepCount, 1)
	assert.Equal(t, plan.Differences[0].Label, "Brannoc")
	assert.Equal(t, c.Log()[1].Attack, "Damage 2, Drive 99, Injury Core")
	assert.Equal(t, c.Log()[2].Working[0], rolled.Working[0])

	moved := newAmendment(c, 2, nil)
	moved.Target = sefa
	correctEntry(t, c, 2, moved)
	assert.Equal(t, apptest.GetStatus(c, brannoc).Headline, "2 damage")

	correctEntry(t, c, 1, strikeOut)
	assert.Equal(t, apptest.GetStatus(c, brannoc).Headline, "Unhurt")
	assertHasPrefix(t, c.Log()[1].Text, "Sefa: ")
	assertHasPrefix(t, c.LastStep().Entries[0].Text, "Struck out: Brannoc: ")
}

func TestAreaHitIsCorrectedForOneOrAllTargets(t *testing.T) {
	c := newSample()
	apptest.PlayLines(t, c, "party 4 99 core")
	amendment := newAmendment(c, 1, rules.Values{"damage": "2"})
	assert.Equal(t, len(correctEntry(t, c, 1, amendment).Differences), 1)
	assert.NoError(t, c.Undo())
	amendment.AllTargets = true
	assert.Equal(t, len(correctEntry(t, c, 1, amendment).Differences), 5)
	correctEntry(t, c, 1, campaign.Amendment{StrikeOut: true, AllTargets: true})
	assert.Equal(t, c.Characters(), newSample().Characters())
}

func TestLaterStepThatChangesNothingIsSkipped(t *testing.T) {
	c := newSample()
	apptest.PlayLines(t, c, "mira 17 20 arm", "mira heal 5")
	healing := c.Log()[1].Text
	assert.Equal(t, correctEntry(t, c, 0, newAmendment(c, 0, rules.Values{"damage": "0"})).Skipped, []string{healing})
	correctEntry(t, c, 0, newAmendment(c, 0, rules.Values{"damage": "17"}))
	assert.Equal(t, c.Log()[1].Text, healing)

	assert.Equal(t, correctEntry(t, c, 0, strikeOut).Skipped, []string{healing})
	assert.Equal(t, c.Characters(), newSample().Characters())
	assert.Equal(t, slices.Contains(c.LastStep().Entries[0].Working, "Skipped: "+healing), true)
}

func TestReplayErrorNamesTheStep(t *testing.T) {
	c := newSample()
	apptest.PlayLines(t, c, "mira suit off", "mira 17 20")
	before := c.Data()
	_, err := planCorrection(c, 0, strikeOut)
	assert.ErrorContains(t, err, `could not be played again: "Mira: FULL: 17 damage`)
	assert.ErrorContains(t, err, "needs a choice: Body or Limb")
	assert.Equal(t, c.Data(), before)

	plan := assert.Must(planCorrection(c, 1, newAmendment(c, 1, rules.Values{"damage": "9"})))
	correctEntry(t, c, 1, strikeOut)
	assert.ErrorContains(t, c.Correct(plan), "has changed")
}

// The race detector fails this test if a replayed step writes to anything outside its own draft.
func TestCorrectionsCanBePlannedConcurrently(t *testing.T) {
	c := newSample()
	apptest.PlayLines(t, c, "mira 17 20 arm", "camp", "clear foes")
	logged := assert.Must(c.FindLoggedCommand(0))
	plans, errs := make([]*campaign.Correction, 4), make([]error, 4)
	var planners sync.WaitGroup
	for index := range plans {
		planners.Go(func() { plans[index], errs[index] = logged.Plan(t.Context(), strikeOut) })
	}
	apptest.PlayLines(t, c, "armor up")
	planners.Wait()
	assert.NoError(t, errors.Join(errs...))
	for _, plan := range plans {
		assert.Equal(t, plan.LaterStepCount, 2)
	}
}

func TestLaterEditDoesNotRestoreCorrectedWounds(t *testing.T) {
	c := apptest.NewSample(stamina.Game)
	unhurt := c.Characters()[1]
	execute(t, c, campaign.HitCommand{Target: unhurt.ID, Attack: rules.Values{"damage": "9", "protect": "sp"}})
	assert.NoError(t, apptest.EditCharacter(c, unhurt.ID, func(p *profile.Profile) { p.Note = "Brave" }))
	correctEntry(t, c, 0, strikeOut)
	unhurt.Note = "Brave"
	assert.Equal(t, c.Characters()[1], unhurt)
}

func TestDownAndUpCanBeStruckOut(t *testing.T) {
	c := newSample()
	apptest.PlayLines(t, c, "brannoc down", "brannoc up")
	correctEntry(t, c, 1, strikeOut)
	assert.Equal(t, apptest.GetCharacter(c, brannoc).Down, true)
	correctEntry(t, c, 0, strikeOut)
	assert.Equal(t, apptest.GetCharacter(c, brannoc).Down, false)
}

// retypeCommands returns commands as the user would have entered them in c: an edit of a note starts from the character in c.
func retypeCommands(c *campaign.Campaign, commands []campaign.Command) []campaign.Command {
	edit, isEdit := commands[0].(campaign.EditCharacterCommand)
	if !isEdit || edit.Text != "" {
		return commands
	}
	return []campaign.Command{newEditNoteCommand(c, apptest.GetCharacter(c, edit.Before.ID), edit.After.Note)}
}

func (g contract) testCorrectionEqualsCorrectEntry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		corrected := apptest.NewSample(g.Game)
		for range rapid.IntRange(0, 3).Draw(t, "earlier step count") {
			_ = corrected.Execute(g.drawCommands(t, corrected)...) // a refused command changes nothing
		}
		expected := reload(t, corrected, nil)

		entryIndex := len(corrected.Log())
		mistaken, intended := g.drawHit(t, corrected), g.drawHit(t, corrected)
		amendment := campaign.Amendment{StrikeOut: rapid.Bool().Draw(t, "strike out"), Target: intended.Target, Attack: intended.Attack}
		if corrected.Execute(mistaken) != nil || !amendment.StrikeOut && expected.Execute(intended) != nil {
			return
		}
		var expectedErr error
		for range rapid.IntRange(0, 10).Draw(t, "later step count") {
			commands, revision, lastID := g.drawCommands(t, corrected), corrected.Revision(), corrected.Data().LastID
			if corrected.Execute(commands...) != nil || corrected.Revision() == revision {
				continue
			}
			// Commands refer to IDs, so both campaigns must allocate the same ones.
			expected = reload(t, expected, func(data *campaign.Data) { data.LastID = lastID })
			err := expected.Execute(retypeCommands(expected, commands)...)
			if _, isSkipped := errors.AsType[campaign.NoChangeError](err); !isSkipped {
				expectedErr = errors.Join(expectedErr, err)
			}
			if expected.Data().LastID > corrected.Data().LastID {
				break // the replay takes its extra IDs after those of every logged step
			}
		}

		plan, err := planCorrection(corrected, entryIndex, amendment)
		if _, isReplayError := errors.AsType[*campaign.ReplayError](err); isReplayError != (expectedErr != nil) {
			t.Fatalf("the replay returned %v, but the correct entries returned %v", err, expectedErr)
		} else if isReplayError {
			return
		}
		assert.NoError(t, err)
		hasExtraIDs := expected.Data().LastID > corrected.Data().LastID
		apptest.AssertUndoable(t, corrected, func() error { return corrected.Correct(plan) })
		assert.Equal(t, apptest.ListTexts(corrected.Log()[:len(corrected.Log())-1]), apptest.ListTexts(expected.Log()))
		actualState, expectedState := reload(t, corrected, nil).Data().State, expected.Data().State
		if hasExtraIDs {
			actualState, expectedState = removeIDs(actualState), removeIDs(expectedState)
		}
		assert.Equal(t, actualState, expectedState)
	})
}

func removeIDs(state campaign.State) campaign.State {
	return state.MapCharacters(func(character rules.Character) rules.Character {
		character.ID = 0
		return character
	}).MapPieces(func(piece rules.Piece) rules.Piece {
		piece.ID, piece.FittedTo.ID = 0, 0
		return piece
	})
}

// BenchmarkPlanCorrection replays every step that Undo can reach.
func BenchmarkPlanCorrection(b *testing.B) {
	c := newSample()
	apptest.PlayLines(b, c, slices.Repeat([]string{"mira 17 20 arm"}, campaign.MaxUndo)...)
	amendment := newAmendment(c, 0, rules.Values{"damage": "3"})
	for b.Loop() {
		assert.Must(planCorrection(c, 0, amendment))
	}
}

func TestHealAllHealsEverythingAfterCorrection(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	apptest.PlayLines(t, c, "sefa 10 99 core", "sefa heal all")
	correctEntry(t, c, 0, newAmendment(c, 0, rules.Values{"damage": "30"}))
	assert.Equal(t, apptest.GetStatus(c, c.Characters()[2].ID).Headline, "Unhurt")
	assertHasPrefix(t, c.Log()[1].Text, "Sefa: healed 30")
}

func TestCorrectionNamesCharacterOverwrittenByLaterPaste(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	apptest.PlayLines(t, c, "sefa 10 99 core", "mira 5 99 core")
	assert.NoError(t, c.Execute(assert.Must(share.Parse(c, share.Format(c, c.Characters()[2]))).Update))
	assert.Equal(t, assert.Must(planCorrection(c, 0, strikeOut)).Overwritten, []string{"Sefa"})
	assert.Equal(t, assert.Must(planCorrection(c, 1, strikeOut)).Overwritten, nil)
}

func TestCorrectionOfAllTargetsListsEachEntry(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	apptest.PlayLines(t, c, "goblins 4 50 core")
	texts := apptest.ListTexts(c.Log())
	plan := correctEntry(t, c, 2, campaign.Amendment{StrikeOut: true, AllTargets: true})
	assert.Equal(t, plan.Entries, []campaign.Difference{
		{Label: "Log entry", Before: texts[2]}, {Label: "Log entry", Before: texts[0]}, {Label: "Log entry", Before: texts[1]},
	})
	assert.Equal(t, c.Log()[0].Text, "Struck out: "+texts[2]+", and the same for 2 other targets")
}
