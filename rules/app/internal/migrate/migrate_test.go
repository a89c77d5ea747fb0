package migrate_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/internal/migrate"
	"pavise/rules/app/profile"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func TestVersion1CreatureWithBlankNaturalCellStaysUnarmored(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	wolves := profile.Profile{Side: rules.Foe, Sheet: rules.Values{"creature": "Wolf", "natural": "none"}}
	assert.NoError(t, apptest.AddCharacters(c, wolves, 2))
	migration, data := migrate.Migration{Game: c.Game(), Env: c.Env(), FromVersion: 1}, c.Data()
	data.State = data.MapCharacters(func(character rules.Character) rules.Character {
		return migration.ConvertCharacter(character.With(rules.Values{"natural": ""}))
	})
	c = assert.Must(campaign.Load(c.Game(), c.Env().Tables, data))
	assert.Equal(t, c.ListRowUpdates(), nil)
	apptest.PlayLines(t, c, "wolf1 4 20 core")

	assert.NoError(t, c.UpdateTables(apptest.ReplaceRow(c.Env(), lurasko.CreaturesTable, "Wolf", rules.Values{"natural": "4-8"})))
	status := apptest.GetStatus(c, apptest.GetLastCharacter(c).ID)
	assert.Equal(t, status.Summary(), "Unhurt")
	assert.Equal(t, len(status.Rulers), 1)
	assert.Equal(t, status.Rulers[0].Range.String(), "4-8")
}
