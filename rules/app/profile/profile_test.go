package profile_test

import (
	"errors"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func describeSuit(c *campaign.Campaign, id rules.CharacterID) string {
	name, detail := c.Game().Pieces[0].Describe(c.Env(), c.Gear(id)[0])
	return name + ": " + detail
}

func TestSixArmoredFoesAreOneStepInEveryGame(t *testing.T) {
	for _, game := range games.All {
		c := apptest.NewBlank(game)
		apptest.AssertUndoable(t, c, func() error { return apptest.AddCharacters(c, apptest.NewArmoredProfile(c, "Bandit"), 6) })
		assert.Equal(t, c.UndoName(), "Add Bandit 1 to Bandit 6")
		for _, character := range c.Characters() {
			assert.Equal(t, len(character.Pieces), len(game.Pieces))
			for _, piece := range character.Pieces {
				assert.Equal(t, piece.Equipped, true)
				assert.Equal(t, piece.FittedTo == character.CharacterRef || piece.FittedTo == rules.CharacterRef{}, true)
			}
		}
	}
}

func TestSavingAnUntouchedProfileChangesNothing(t *testing.T) {
	for _, game := range games.All {
		c := apptest.NewSample(game)
		before := c.Data()
		for _, character := range c.Characters() {
			assert.NoError(t, apptest.SetProfile(c, character.ID, apptest.NewForm(c).Open(character)))
		}
		assert.Equal(t, c.Data(), before)
	}
}

func TestGearIsSizedToFit(t *testing.T) {
	c := apptest.NewBlank(lurasko.Game)
	p := apptest.NewArmoredProfile(c, "Ana")
	p.Gear[0] = p.Gear[0].With(rules.Values{"type": "gambeson", "variant": "heavy"})
	p.Gear[1] = p.Gear[1].With(rules.Values{"sheet": "yes", "defense": "3", "bonus": "6"})
	assert.NoError(t, apptest.AddCharacters(c, p, 1))
	id := c.Characters()[0].ID
	assert.Equal(t, describeSuit(c, id), "Heavy gambeson: 12-33, size 7")
	assert.Equal(t, c.Gear(id)[1].Values["bonus"], "6")

	assert.NoError(t, apptest.EditCharacter(c, id, func(p *profile.Profile) { p.Sheet = p.Sheet.With("wgt", "9") }))
	assert.Equal(t, describeSuit(c, id), "Heavy gambeson: 12-33, size 9")

	assert.NoError(t, apptest.EditCharacter(c, id, func(p *profile.Profile) {
		p.Gear[0] = p.Gear[0].With(p.Gear[0].Values.With("size", "5"))
	}))
	assert.NoError(t, apptest.EditCharacter(c, id, func(p *profile.Profile) { p.Sheet = p.Sheet.With("wgt", "8") }))
	assert.Equal(t, describeSuit(c, id), "Heavy gambeson: 12-33, size 5")

	assert.NoError(t, apptest.EditCharacter(c, id, func(p *profile.Profile) {
		p.Gear[0] = p.Gear[0].With(p.Gear[0].Values.With("type", "Steel chainmail"))
		p.Gear[1] = p.Gear[1].With(nil)
	}))
	assert.Equal(t, describeSuit(c, id), "Heavy steel chainmail: 19-33, size 8")
	assert.Equal(t, len(c.Gear(id)), 1)
}

func TestErrorsAreKeyedByField(t *testing.T) {
	c := apptest.NewBlank(lurasko.Game)
	p := apptest.NewArmoredProfile(c, "Ana")
	p.Sheet, p.Note = nil, strings.Repeat("x", rules.MaxText+1)
	p.Attacks = []rules.Attack{{Name: "bite", Values: rules.Values{"damage": "lots"}}}
	p.Gear[1] = p.Gear[1].With(rules.Values{"sheet": "yes", "defense": "x", "bonus": "6"})
	err := apptest.AddCharacters(c, p, 1)
	profileErr, _ := errors.AsType[*profile.Error](err)
	var keys []rules.Key
	for _, fieldError := range profileErr.Fields {
		keys = append(keys, fieldError.Key)
	}
	assert.Equal(t, keys, []rules.Key{campaign.AttacksKey, campaign.NoteKey, "wgt"})
	assert.Equal(t, profileErr.Gear[1][0].Key, "defense")
	assert.Equal(t, len(c.Characters()), 0)
}

func TestNameThatConflictsWithHitLineIsRefused(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	for _, name := range []string{"All", "Foes", "D6", "17"} {
		assert.ErrorContains(t, apptest.AddCharacters(c, profile.Profile{Name: name}, 1), "on the hit line")
		assert.ErrorContains(t, apptest.SetProfile(c, apptest.Mira, profile.Profile{Name: name}), "on the hit line")
	}
}

func TestUnstatedNaturalRangeIsRequired(t *testing.T) {
	newWolf := func(natural string) profile.Profile {
		return profile.Profile{Side: rules.Foe, Sheet: rules.Values{"creature": "Wolf", "natural": natural}}
	}
	c := apptest.NewSample(lurasko.Game)
	assert.ErrorContains(t, apptest.AddCharacters(c, newWolf(""), 3), "needs a range")
	assert.ErrorContains(t, assert.ErrorOf(apptest.NewForm(c).Apply(rules.Character{}, newWolf(""))), "needs a range")
	member := campaign.Member{Copies: 3, Character: assert.Must(apptest.NewForm(c).Apply(rules.Character{}, newWolf("4-8")))}
	assert.NoError(t, c.Execute(campaign.SetMemberCommand{Encounter: "Ambush", Member: member}))
	assert.NoError(t, apptest.AddCharacters(c, newWolf("none"), 1))
	assert.ErrorContains(t, apptest.SetProfile(c, apptest.GetLastCharacter(c).ID, newWolf("")), "needs a range")
}
