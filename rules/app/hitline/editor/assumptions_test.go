package editor_test

import (
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
	"pavise/rules/games/stamina"
	"pavise/rules/internal/assert"
)

func TestSavedAttackAsksMeleeOrRangedWhereItMatters(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	attacks, err := newLine(c).ParseAttacks("shortbow 14 13; axe 14 13 melee")
	assert.NoError(t, err)
	assert.NoError(t, apptest.EditCharacter(c, brannoc, func(p *profile.Profile) { p.Attacks = attacks }))
	assert.Equal(t, newLine(c).FormatAttacks(attacks), "shortbow 14 13; axe 14 13 melee")

	line := submitText(newLine(c), "mira from brannoc shortbow core")
	choices := line.Preview().ComputeResult(0).Choices
	assert.Equal(t, []string{choices[0].Words, choices[1].Words}, []string{"melee", "ranged"})
	submitText(line, "ranged guarded")
	assert.Equal(t, c.LastStep().Entries[0].Text, "Mira: NONE: 0 damage (no new degree)")

	for text, expected := range map[string]string{
		"mira from brannoc axe core":            "Mira: HALF: 7 damage",
		"mira from brannoc shortbow power core": "Mira: NONE: 0 damage",
		"tull from brannoc shortbow core":       "Tull: ", // no shield or cover
		"mira from spider core":                 "Mira: FULL: 14 damage",
	} {
		apptest.PlayLines(t, c, text)
		assert.Equal(t, strings.HasPrefix(c.LastStep().Entries[0].Text, expected), true)
	}
	_, err = newLine(c).Interpreter.Preview("mira from brannoc shortbow by 21", 0)
	assert.ErrorContains(t, err, `add "ranged"`)
}

func TestAmountIsNeverAssumed(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	apptest.PlayLines(t, c, "party 9 99 core")
	assert.ErrorContains(t, submitText(newLine(c), "sefa heal").Problem(), `type "sefa heal 5" or "sefa heal all"`)
	assert.ErrorContains(t, assert.ErrorOf(newLine(c).Interpreter.Preview("heal all", sefa)), "needs an amount")
	apptest.PlayLines(t, c, "sefa heal all")
	assert.Equal(t, apptest.GetStatus(c, sefa).Headline, "Unhurt")
	assert.Equal(t, apptest.GetStatus(c, mira).Headline, "9 damage")
	apptest.PlayLines(t, c, "party heal all")
	assert.Equal(t, c.Characters(), apptest.NewSample(lurasko.Game).Characters())

	c = apptest.NewSample(stamina.Game)
	assert.ErrorContains(t, submitText(newLine(c), "jon recover").Problem(), "needs an amount")
	assert.ErrorContains(t, submitText(newLine(c), "jon spend").Problem(), "needs a number")
	apptest.PlayLines(t, c, "jon recover all")
	assert.Equal(t, c.LastStep().Entries[0].Text, "Jonbril: recovered 14 SP, now 24 of 24")

	c = apptest.NewSample(slots.Game)
	assert.ErrorContains(t, submitText(newLine(c), "kai temp").Problem(), "needs a number")
}

func TestTabKeepsCompleteWord(t *testing.T) {
	line := newLine(apptest.NewSample(lurasko.Game))
	for _, text := range []string{"mira 17 20 core", "mira 17 20 arm", "mira 17 20 core power", "mira"} {
		line.SetText(text, 0)
		line.Complete()
		assert.Equal(t, line.Text(), text)
	}
}

func TestPartOfANamePrefersAStandingCharacter(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	apptest.PlayLines(t, c, "gob1,2 down")
	for text, expected := range map[string]string{
		"gob 9 30 core": "Goblin 3", "gob2 9 30 core": "Goblin 2", "goblin 1, 9 30 core": "Goblin 1",
	} {
		hit, err := newLine(c).Interpreter.Preview(text, 0)
		assert.NoError(t, err)
		assert.Equal(t, len(hit.Targets), 1)
		assert.Equal(t, hit.Targets[0].Name, expected)
	}
	apptest.PlayLines(t, c, "gob1 up")
	apptest.PlayLines(t, c, "gob up")
	assert.Equal(t, c.LastStep().Entries[0].Text, "Goblin 2: up")
}

func TestNoMessageInventsAPlural(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: "Orc chief", Side: rules.Foe}, 2))
	assert.ErrorContains(t, submitText(newLine(c), "orc 9 30").Problem(), `"orc chief 1-2" is all of them`)
	apptest.PlayLines(t, c, "orc chief 1-2 9 30 core")
	assert.Equal(t, len(c.LastStep().Entries), 2)
}

func TestClearFoesKeepsTheirGearUnlessToldToLeaveIt(t *testing.T) {
	for text, pieceCount := range map[string]int{"clear foes": 1, "clear foes keep": 1, "clear the foes, leave gear": 0} {
		c := apptest.NewSample(lurasko.Game)
		apptest.PlayLines(t, c, text)
		assert.Equal(t, len(c.Characters()), 5)
		assert.Equal(t, len(c.Gear(campaign.Stash)), pieceCount)
	}
	c := apptest.NewSample(lurasko.Game)
	line := newLine(c)
	line.SetText("clear foes", 0)
	line.Down()
	assert.Equal(t, line.Enter(apptest.NewRand()), true)
	assert.Equal(t, len(c.Gear(campaign.Stash)), 0)
}
