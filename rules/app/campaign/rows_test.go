package campaign_test

import (
	"errors"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func TestPiecesFollowEditedRowAndKeepDeletedRow(t *testing.T) {
	c := newSample()
	execute(t, c, campaign.GivePieceCommand{Piece: c.Gear(mira)[0], To: campaign.Stash})
	assert.NoError(t, c.UpdateTables(apptest.ReplaceRow(c.Env(), lurasko.ArmorTable, "Gambeson", rules.Values{"range": "12-30"})))
	assert.Equal(t, apptest.GetBodyRange(c, mira), "12-30")
	assert.Equal(t, c.UndoName(), "Update gear from Gambeson")

	renamed := apptest.ReplaceRow(c.Env(), lurasko.ArmorTable, "Gambeson", rules.Values{"name": "Aketon"})
	assert.NoError(t, c.UpdateTables(renamed, campaign.RowRename{Table: lurasko.ArmorTable, Old: "gambeson", New: "Aketon"}))
	assert.Equal(t, listGear(c, campaign.Stash), []string{"Aketon"})

	before := c.Data()
	assert.NoError(t, c.UpdateTables(apptest.ReplaceRow(c.Env(), lurasko.ArmorTable, "Aketon", nil)))
	assert.Equal(t, c.Data(), before)
	assert.Equal(t, apptest.GetBodyRange(c, mira), "12-30")
	assert.Equal(t, c.ListRowUpdates(), nil)
}

func TestLocalRowsChangeNothingInImportedCampaignUntilAdopted(t *testing.T) {
	r := apptest.NewRepository()
	sent := assert.Must(r.CreateSample(lurasko.Game))
	assert.NoError(t, errors.Join(sent.Export("/sent.json"), sent.Close()))
	local := &rules.Env{Tables: apptest.ReplaceRow(sent.Env(), lurasko.ArmorTable, "Gambeson", rules.Values{"range": "1-2"})}
	r.GetEnv = func(*rules.Game) *rules.Env { return local }
	imported := assert.Must(r.Import("/sent.json"))
	defer func() { assert.NoError(t, imported.Close()) }()

	c := imported.Campaign
	assert.NoError(t, c.UpdateTables(apptest.ReplaceRow(local, lurasko.ArmorTable, "Gambeson", rules.Values{"range": "3-4"})))
	assert.Equal(t, apptest.GetBodyRange(c, mira), "10-28")
	assert.Equal(t, c.ListRowUpdates()[0].String(), "Gambeson (Mira, Ember): Range 10-28 becomes 3-4")
	execute(t, c, campaign.ReplaceRowsCommand{Updates: c.ListRowUpdates()})
	assert.Equal(t, apptest.GetBodyRange(c, mira), "3-4")
	assert.Equal(t, c.ListRowUpdates(), nil)
}

func TestUserRowIsOfferedForHouseRow(t *testing.T) {
	c := newSample()
	tables := apptest.ReplaceRow(c.Env(), lurasko.ShieldsTable, "Round (house)", rules.Values{"name": "Round", "bonus": "9"})
	assert.NoError(t, c.UpdateTables(tables))
	assert.Equal(t, listGear(c, mira)[1], "*Round (house)")
	assert.Equal(t, strings.Split(c.ListRowUpdates()[0].Changes, "; ")[1], "Bonus +8 becomes +9")
	execute(t, c, campaign.ReplaceRowsCommand{Updates: c.ListRowUpdates()[:1]})
	assert.Equal(t, listGear(c, mira)[1], "*Round")
}

func TestCreaturesFollowTheirRow(t *testing.T) {
	c := newSample()
	cells := rules.Values{"natural": "5-9", "damage": "3", "drive": "99"}
	assert.NoError(t, c.UpdateTables(apptest.ReplaceRow(c.Env(), lurasko.CreaturesTable, "Goblin", cells)))
	assert.Equal(t, apptest.GetBodyRange(c, 6), "5-9")
	apptest.PlayLines(t, c, "mira goblin")
	assert.Equal(t, apptest.GetStatus(c, mira).Headline, "3 damage")
}
