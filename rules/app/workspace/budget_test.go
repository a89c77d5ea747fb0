package workspace_test

import (
	"fmt"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
	"pavise/rules/internal/assert"
)

// buySuit gives Mira a budget of 100, and buys her a suit for 30.
func buySuit(t *testing.T, w *workspace.Workspace) *workspace.Budget {
	field := &rules.Field{Key: "budget", Label: "Budget", Max: 1000, Optional: true}
	budget := w.Session().Budget(apptest.Mira, field)
	form := workspace.Form{Env: w.Env(), Fields: []*rules.Field{field}, Inputs: &workspace.Inputs{}, Budget: budget}
	form.Set(rules.Values{"budget": "100"})
	assert.NoError(t, w.Campaign().Execute(campaign.GivePieceCommand{Piece: w.Campaign().Gear(apptest.Mira)[0], To: apptest.Mira}))
	budget.Pay(30)
	return budget
}

func TestBudgetFollowsUndoAndRedo(t *testing.T) {
	w := openSample(t)
	budget := buySuit(t, w)
	assert.Equal(t, budget.Left(), rules.Known(70))
	assert.NoError(t, w.Campaign().Undo())
	assert.Equal(t, budget.Left(), rules.Known(100))

	w.Resume(slots.Game)
	w.Resume(lurasko.Game)
	assert.NoError(t, w.Campaign().Redo())
	assert.Equal(t, budget.Left(), rules.Known(70))
	assert.NoError(t, w.Campaign().Undo())
	apptest.PlayLines(t, w.Campaign(), "mira 5 99")
	assert.Equal(t, budget.Left(), rules.Known(100))
}

func TestBudgetIsUnchangedWhenPurchaseLeavesTheHistory(t *testing.T) {
	w := openSample(t)
	c, budget := w.Campaign(), buySuit(t, w)
	assert.NoError(t, c.ClearLog())
	for week := range campaign.MaxUndo + 1 {
		assert.NoError(t, c.Execute(campaign.RenameCommand{Name: fmt.Sprint("Week ", week)}))
	}
	assert.Equal(t, budget.Left(), rules.Known(70))
	assert.NoError(t, c.Undo())
	assert.Equal(t, budget.Left(), rules.Known(70))
}

func TestUndonePurchaseIsNotChargedWhenItLeavesTheHistory(t *testing.T) {
	w := openSample(t)
	c, budget := w.Campaign(), buySuit(t, w)
	assert.NoError(t, c.Undo())
	apptest.PlayLines(t, c, "mira 5 99")
	w.Session().Save()
	assert.NoError(t, c.ClearLog())
	for week := range campaign.MaxUndo + 1 {
		assert.NoError(t, c.Execute(campaign.RenameCommand{Name: fmt.Sprint("Week ", week)}))
	}
	assert.Equal(t, budget.Left(), rules.Known(100))
}
