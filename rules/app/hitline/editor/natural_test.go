package editor_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

// newUnstatedWolves returns a fight whose wolves have no natural range, as when their row has lost it.
func newUnstatedWolves(t *testing.T) *campaign.Campaign {
	c := apptest.NewSample(lurasko.Game)
	wolf := profile.Profile{Side: rules.Foe, Sheet: rules.Values{"creature": "Wolf", "natural": "none"}}
	assert.NoError(t, apptest.AddCharacters(c, wolf, 2))
	data := c.Data()
	data.State = data.MapCharacters(func(character rules.Character) rules.Character { return character.With(rules.Values{"natural": ""}) })
	return assert.Must(campaign.Load(c.Game(), c.Env().Tables, data))
}

func TestOneLineGivesNaturalArmorToAllWhoLackIt(t *testing.T) {
	for text, expected := range map[string]string{
		"wolves natural none": "-", "wolves natural 4-8": "4-8", "foes natural none": "-", "foes natural armor 4 - 8": "4-8",
	} {
		c := newUnstatedWolves(t)
		assert.ErrorContains(t, apptest.EnterLine(newLine(c), "foes 4 20 core", 0), `"foes natural none"`)
		apptest.PlayLines(t, c, text)
		for _, character := range c.Characters() {
			assert.Equal(t, character.Values["natural"] == expected, character.Values["creature"] == "Wolf")
		}
		apptest.PlayLines(t, c, "foes 4 20 core")
	}
	assert.ErrorContains(t, apptest.EnterLine(newLine(newUnstatedWolves(t)), "wolves natural", 0), "needed")
}
