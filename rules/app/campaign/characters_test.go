package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func TestAddNamesAndNumbersCharacters(t *testing.T) {
	c := apptest.NewBlank(lurasko.Game)
	add := func(p profile.Profile, copies int) error { return apptest.AddCharacters(c, p, copies) }
	goblin := profile.Profile{Side: rules.Foe, Sheet: rules.Values{"creature": "goblin"}}
	assert.NoError(t, add(profile.Profile{Name: "  Mira\u200b "}, 1))
	assert.NoError(t, add(goblin, 3))
	assert.Equal(t, c.UndoName(), "Add Goblin 1 to Goblin 3")
	execute(t, c, campaign.RemoveCharacterCommand{Character: c.Characters()[1].ID})
	assert.NoError(t, add(goblin, 1))
	assert.NoError(t, add(profile.Profile{Sheet: rules.Values{"creature": "Viper"}}, 1))
	assert.NoError(t, add(profile.Profile{Name: "viper"}, 2))
	assert.Equal(t, joinNames(c), "Mira,Goblin 2,Goblin 3,Goblin 4,Viper,viper 2,viper 3")
	assert.Equal(t, c.Characters()[0].Side, rules.Party)

	before := c.Data()
	assert.ErrorContains(t, add(profile.Profile{Name: "MIRA"}, 1), "Mira is already here")
	assert.ErrorContains(t, add(profile.Profile{Side: "both", Sheet: rules.Values{"wgt": "heavy"}}, 1),
		`name: is needed; side: must be party or foe; wgt: "heavy" is not a number`)
	assert.ErrorContains(t, add(goblin, 0), "copies: must be from 1")
	assert.ErrorContains(t, add(goblin, campaign.MaxCharacters), "at most 1,000 characters")
	assert.Equal(t, c.Data(), before)

	long := profile.Profile{Name: strings.Repeat("é", rules.MaxName)}
	assert.NoError(t, add(long, 2))
	assert.NoError(t, add(long, 2))
	reload(t, c, nil)
}

func TestAddAppendsCopiesInOrder(t *testing.T) {
	c := newSample()
	firstIndex := len(c.Characters())
	assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: "Wolf"}, 3))
	assert.Equal(t, c.Characters()[firstIndex].Name, "Wolf 1")
}

func TestEditKeepsWoundsAndFittings(t *testing.T) {
	c := newSample()
	apptest.PlayLines(t, c, "brannoc 12 99 core")
	execute(t, c, campaign.MovePieceCommand{Piece: c.Gear(brannoc)[0].ID, To: campaign.Stash})
	assert.NoError(t, apptest.EditCharacter(c, brannoc, func(*profile.Profile) {}))
	assert.Equal(t, c.UndoName(), "Move Steel full plate to the stash")

	sheetValues := apptest.GetCharacter(c, brannoc).Values.With("dex", "").With("damage", "0")
	assert.NoError(t, apptest.SetProfile(c, brannoc, profile.Profile{Name: "Bran", Sheet: sheetValues}))
	edited := apptest.GetCharacter(c, brannoc)
	assert.Equal(t, apptest.GetStatus(c, brannoc).Summary(), "12 damage (1 Core)")
	assert.Equal(t, edited.Values["dex"], "")
	assert.Equal(t, c.Gear(campaign.Stash)[0].FittedTo, edited.CharacterRef)
	assert.ErrorContains(t, apptest.SetProfile(c, brannoc, profile.Profile{Name: "mira"}), "Mira is already here")
	assert.ErrorContains(t, apptest.SetProfile(c, 99, profile.Profile{Name: "Ghost"}), "no longer")

	execute(t, c, campaign.DuplicateCharacterCommand{Character: mira})
	duplicate := apptest.GetLastCharacter(c)
	assert.Equal(t, duplicate.Pieces[0].FittedTo, rules.CharacterRef{ID: duplicate.ID, Name: "Mira 2"})
	assert.Equal(t, c.Gear(mira)[0].FittedTo, rules.CharacterRef{ID: mira, Name: "Mira"})
}

func TestDuplicateIsUnhurt(t *testing.T) {
	c := newSample()
	apptest.PlayLines(t, c, "brannoc 12 99 core")
	execute(t, c, campaign.SetDownCommand{Target: brannoc, Down: true})
	execute(t, c, campaign.DuplicateCharacterCommand{Character: brannoc})
	duplicate := apptest.GetLastCharacter(c)
	assert.Equal(t, duplicate.Down, false)
	assert.Equal(t, apptest.GetStatus(c, duplicate.ID).Headline, "Unhurt")
}

func TestStatesEndWithLastFoeAndWithTheirPiece(t *testing.T) {
	c := newSample()
	isInCover := func() bool {
		actions := c.Game().Actions(c.Env(), apptest.GetCharacter(c, mira))
		return slices.ContainsFunc(actions, func(action rules.Action) bool { return action.ID == "cover" && action.On })
	}
	execute(t, c, campaign.ActionCommand{Target: mira, Action: "cover", On: true, Inputs: rules.Values{"cover": "6"}})
	for c.HasFoes() {
		assert.Equal(t, isInCover(), true)
		execute(t, c, campaign.RemoveCharacterCommand{Character: apptest.GetLastCharacter(c).ID})
	}
	assert.Equal(t, isInCover(), false)

	execute(t, c, campaign.RoundCommand{Round: c.Game().Rounds[1].ID})
	execute(t, c, campaign.GivePieceCommand{Piece: c.Gear(mira)[0], To: brannoc, Equip: true})
	assert.Equal(t, apptest.GetStatus(c, brannoc).Rulers[0].Bare, false)
}
