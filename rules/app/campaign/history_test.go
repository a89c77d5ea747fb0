package campaign_test

import (
	"fmt"
	"slices"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/internal/assert"
)

func TestUndoRestoresEveryState(t *testing.T) {
	c := newSample()
	checkpoints := []apptest.Checkpoint{apptest.NewCheckpoint(c)}
	for _, change := range []func(){
		func() { assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: "Wolf", Side: rules.Foe}, 1)) },
		func() { apptest.PlayLines(t, c, "all 30 29") },
		func() { execute(t, c, campaign.RenameCommand{Name: "Tuesday"}) },
		func() { assert.NoError(t, c.ClearLog()) },
		func() { execute(t, c, campaign.SetRulingsCommand{Rulings: rules.Values{"bypass_cover": "Y"}}) },
		func() {
			execute(t, c, campaign.RoundCommand{Round: c.Game().Rounds[0].ID})
			assert.Equal(t, len(c.LastStep().Entries[0].Working), 5)
			assertHasPrefix(t, c.LastStep().Entries[0].Working[0], "Mira: ")
		},
		func() { execute(t, c, campaign.RemoveCharacterCommand{Character: mira}) },
	} {
		change()
		checkpoints = append(checkpoints, apptest.NewCheckpoint(c))
	}
	assert.Equal(t, c.Env().Rulings, rules.Values{"bypass_cover": rules.Yes})
	for _, expected := range slices.Backward(checkpoints) {
		apptest.AssertAt(t, c, expected)
		assert.NoError(t, c.Undo())
	}
	assert.Equal(t, []string{c.UndoName(), c.RedoName()}, []string{"", "Add Wolf"})
	assert.Equal(t, len(c.Env().Rulings), 0)
	for _, expected := range checkpoints {
		apptest.AssertAt(t, c, expected)
		assert.NoError(t, c.Redo())
	}
	assert.NoError(t, c.Undo())
	execute(t, c, campaign.RemoveCharacterCommand{Character: sefa})
	assert.Equal(t, c.RedoName(), "")
}

func TestUndoIsBoundedAndLogIsNeverTruncated(t *testing.T) {
	c := newSample()
	for week := range campaign.MaxUndo + 5 {
		execute(t, c, campaign.RenameCommand{Name: fmt.Sprint("Week ", week)})
	}
	for c.UndoName() != "" {
		assert.NoError(t, c.Undo())
	}
	assert.Equal(t, c.Name(), "Week 4")
	assert.Equal(t, len(c.Log()), 5)

	c = reload(t, c, func(data *campaign.Data) {
		data.Steps = []*campaign.Step{{Entries: make([]campaign.Entry, campaign.MaxLogEntries)}}
	})
	assert.ErrorContains(t, c.Execute(campaign.RemoveCharacterCommand{Character: mira}), "the log is full")
	assert.NoError(t, c.ClearLog())
	execute(t, c, campaign.RemoveCharacterCommand{Character: mira})
}

func TestEveryChangeIncreasesRevision(t *testing.T) {
	c := newSample()
	for _, change := range []func() error{
		func() error { return c.Execute(campaign.SetDownCommand{Target: mira, Down: true}) },
		c.Undo, c.Redo, c.ClearLog,
		func() error { return c.UpdateTables(c.Env().Tables) },
	} {
		before := c.Revision()
		assert.NoError(t, change())
		assert.Equal(t, c.Revision() > before, true)
	}
}

func TestUndoneIDsAreNotReused(t *testing.T) {
	c := newSample()
	execute(t, c, campaign.DuplicateCharacterCommand{Character: mira})
	undone := apptest.GetLastCharacter(c)
	assert.NoError(t, c.Undo())
	execute(t, c, campaign.DuplicateCharacterCommand{Character: mira})
	assert.Equal(t, int(apptest.GetLastCharacter(c).ID) > int(undone.Pieces[1].ID), true)
}
