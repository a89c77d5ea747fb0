package workspace_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/store"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
	"pavise/rules/internal/assert"
)

// openWorkspace starts a run on directory, and fails if it has any notice.
func openWorkspace(t *testing.T, directory store.DataDirectory) *workspace.Workspace {
	t.Helper()
	w := workspace.New(directory, nil)
	assert.Equal(t, w.Resume(lurasko.Game), nil)
	t.Cleanup(func() { _ = w.Close() })
	return w
}

func openSample(t *testing.T) *workspace.Workspace {
	w := openWorkspace(t, apptest.NewRepository().Directory)
	w.Use(assert.Must(w.Campaigns.CreateSample(lurasko.Game)))
	return w
}

func hideHouse(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
	return tables.HideHouse(game, true)
}

func TestEveryChangeRaisesTheRevision(t *testing.T) {
	w := openSample(t)
	changes := []func() error{
		func() error { return w.Campaign().Execute(campaign.RenameCommand{Name: "Tuesday"}) },
		func() error { return w.SetRulings(rules.Values{"rounding": "up"}, true) },
		w.TablesHistory().Undo,
		w.TablesHistory().Redo,
		func() error {
			_, err := w.EditTables(hideHouse)
			return err
		},
		func() error {
			w.Resume(slots.Game)
			return nil
		},
		func() error {
			w.Resume(lurasko.Game)
			return nil
		},
	}
	for i, change := range changes {
		before := w.Revision()
		assert.NoError(t, change())
		if w.Revision() <= before {
			t.Errorf("change %d left the revision at %d", i, w.Revision())
		}
	}
}

func TestClosedCampaignIsUnlockedAndKeepsItsHistory(t *testing.T) {
	w := openSample(t)
	assert.NoError(t, w.Campaign().Execute(campaign.RenameCommand{Name: "Tuesday"}))
	session, file := w.Session(), string(w.Document().File())
	w.Resume(slots.Game)
	unlock, err := w.DataDir.AcquireLock(file)
	assert.NoError(t, err)
	unlock()
	w.Resume(lurasko.Game)
	assert.NoError(t, w.Campaign().Undo())
	assert.Equal(t, w.Session() == session, true)
	assert.Equal(t, w.Campaign().Name(), "Sample campaign")
}

func TestUndoFollowsStepsMadeWhileCampaignWasClosed(t *testing.T) {
	w := openSample(t)
	assert.NoError(t, w.Campaign().Execute(campaign.RenameCommand{Name: "Tuesday"}))
	file := w.Document().File()
	w.Resume(slots.Game)
	elsewhere, err := w.Campaigns.Open(file)
	assert.NoError(t, err)
	assert.NoError(t, errors.Join(elsewhere.Execute(campaign.RenameCommand{Name: "Friday"}), elsewhere.Close()))
	w.Resume(lurasko.Game)
	assert.Equal(t, w.Campaign().Name(), "Friday")
	assert.Equal(t, w.Campaign().UndoName(), "Rename campaign to Friday")
	assert.NoError(t, w.Campaign().Undo())
	assert.Equal(t, w.Campaign().Name(), "Tuesday")
}

func TestUndoingARulingUndoesTheDefaultToo(t *testing.T) {
	w := openSample(t)
	assert.NoError(t, w.SetRulings(rules.Values{"rounding": "up"}, true))
	assert.NoError(t, w.TablesHistory().Undo())
	assert.Equal(t, w.Env().Rulings, nil)
	assert.Equal(t, w.Tables.Env(w.Game()).Rulings, nil)
}

func TestALockedTableFailsAtOnceAndChangesNothing(t *testing.T) {
	w := openSample(t)
	unlock, err := w.DataDir.AcquireLock("tables/lurasko.json")
	assert.NoError(t, err)
	defer unlock()
	_, err = w.EditTables(hideHouse)
	assert.Equal(t, errors.Is(err, store.ErrLocked), true)
	assert.Equal(t, w.TablesHistory().UndoName(), "")
}

func TestInputsAreKeptPerWearer(t *testing.T) {
	w := openSample(t)
	bench, mira, brannoc := &w.Session().Bench, w.Campaign().Characters()[0], w.Campaign().Characters()[1]
	bench.Form().Set(rules.Values{"wgt": "30", "variant": "heavy"})
	bench.Wearer.Set(mira.ID)
	bench.Form().Set(rules.Values{"wgt": "12"})
	bench.Wearer.Set(brannoc.ID)
	values := bench.Form().Read().Usable.Values
	assert.Equal(t, []string{values["wgt"], values["variant"]}, []string{brannoc.Values["wgt"], "heavy"})
	bench.Wearer.SetNobody()
	assert.Equal(t, bench.Form().Read().Usable.Values["wgt"], "30")
}

func TestRollsApplyOnlyToTheRolledDice(t *testing.T) {
	w := openSample(t)
	form := workspace.Form{Env: w.Env(), Fields: w.Game().Hit.Attack, Inputs: &workspace.Inputs{}}
	form.Set(rules.Values{"damage": "1d2+16", "drive": "20"})
	var rolls workspace.Rolls
	rolls.Roll(form.Read(), rand.New(rand.NewPCG(1, 1)))
	form.Set(rules.Values{"drive": "9"})
	rolled, steps := rolls.Apply(form.Read())
	assert.Equal(t, len(steps), 1)
	assert.Equal(t, rolled["drive"], "9")
	assert.Equal(t, slices.Contains([]string{"17", "18"}, rolled["damage"]), true)
	form.Set(rules.Values{"damage": "2d6"})
	rolled, steps = rolls.Apply(form.Read())
	assert.Equal(t, steps, nil)
	assert.Equal(t, rolled, form.Read().Usable.Values)
}
