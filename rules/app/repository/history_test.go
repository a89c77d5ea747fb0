package repository_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/repository"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

// openFullHistory returns a reopened campaign whose log is MaxUndo+1 hits, each a step.
func openFullHistory(t *testing.T) (*repository.Repository, *repository.Document) {
	r := apptest.NewRepository()
	document := assert.Must(r.CreateSample(lurasko.Game))
	for range campaign.MaxUndo + 1 {
		hit := campaign.HitCommand{Target: apptest.Brannoc, Attack: rules.Values{"damage": "1", "drive": "99"}}
		assert.NoError(t, document.Execute(hit))
	}
	return r, reopenDocument(t, r, document)
}

func TestUndoReaches200StepsAfterReopening(t *testing.T) {
	r, document := openFullHistory(t)
	before := apptest.NewCheckpoint(document.Campaign)
	assert.Equal(t, countSteps(t, document.UndoName, document.Undo), 200)
	assert.Equal(t, apptest.GetStatus(document.Campaign, apptest.Brannoc).Headline, "1 damage")
	assert.Equal(t, document.Log(), before.Log[:1])

	document = reopenDocument(t, r, document)
	assert.Equal(t, countSteps(t, document.RedoName, document.Redo), 200)
	apptest.AssertAt(t, document.Campaign, before)
}

func TestCorrectionsReach200StepsAfterReopening(t *testing.T) {
	for damage, expected := range map[string]string{"9": "209 damage", "": "200 damage"} {
		r, document := openFullHistory(t)
		before := apptest.NewCheckpoint(document.Campaign)
		assert.Equal(t, correctEntry(document.Campaign, 0, damage), campaign.ErrEntryTooOld)
		assert.NoError(t, correctEntry(document.Campaign, 1, damage))
		assert.Equal(t, apptest.GetStatus(document.Campaign, apptest.Brannoc).Headline, expected)
		corrected := apptest.NewCheckpoint(document.Campaign)

		document = reopenDocument(t, r, document)
		assert.NoError(t, document.Undo())
		apptest.AssertAt(t, document.Campaign, before)
		document = reopenDocument(t, r, document)
		assert.NoError(t, document.Redo())
		apptest.AssertAt(t, document.Campaign, corrected)
		assert.Equal(t, countSteps(t, document.UndoName, document.Undo) >= 200, true)
		assert.Equal(t, document.Log(), before.Log[:1])
	}
}

// setGoblinDamage changes the Goblin row for each campaign that r opens from now on.
func setGoblinDamage(r *repository.Repository, damage string) {
	cells := rules.Values{"damage": damage, "drive": "99"}
	tables := apptest.ReplaceRow(catalog.NewBuiltInEnv(lurasko.Game), lurasko.CreaturesTable, "Goblin", cells)
	r.GetEnv = func(*rules.Game) *rules.Env { return &rules.Env{Tables: tables} }
}

func TestHitKeepsTheCreatureRowThatItNamed(t *testing.T) {
	r := apptest.NewRepository()
	setGoblinDamage(r, "3")
	document := assert.Must(r.CreateSample(lurasko.Game))
	apptest.PlayLines(t, document.Campaign, "brannoc 1 99 core", "brannoc goblin core")
	before := apptest.NewCheckpoint(document.Campaign)

	setGoblinDamage(r, "20")
	c := reopenDocument(t, r, document).Campaign
	apptest.AssertAt(t, c, before)
	assert.NoError(t, correctEntry(c, 0, "2"))
	assert.Equal(t, apptest.GetStatus(c, apptest.Brannoc).Headline, "5 damage")
	apptest.PlayLines(t, c, "brannoc goblin core")
	assert.Equal(t, apptest.GetStatus(c, apptest.Brannoc).Headline, "25 damage")

	assert.NoError(t, c.UpdateTables(apptest.ReplaceRow(c.Env(), lurasko.CreaturesTable, "Goblin", nil)))
	assert.NoError(t, correctEntry(c, 0, ""))
	assert.Equal(t, apptest.GetStatus(c, apptest.Brannoc).Headline, "23 damage")
}

func TestOpeningDoesNotReplayAnEditedCommand(t *testing.T) {
	document := assert.Must(apptest.NewRepository().CreateSample(lurasko.Game))
	before := apptest.NewCheckpoint(document.Campaign)
	apptest.PlayLines(t, document.Campaign, "brannoc 12 99 core")
	assert.NoError(t, document.Close())

	_, edited := openText(t, editJSON(encodeDocument(document), func(root jsonObject) {
		getObject(root, "history", 0, "commands", 1, "attack")["damage"] = "40"
	}))
	apptest.AssertAt(t, edited.Campaign, apptest.NewCheckpoint(document.Campaign))
	assert.NoError(t, edited.Undo())
	apptest.AssertAt(t, edited.Campaign, before)
	assert.NoError(t, edited.Redo())
	apptest.AssertAt(t, edited.Campaign, apptest.NewCheckpoint(document.Campaign))
}
