package editor_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/games"
	"pavise/rules/games/armourer"
	"pavise/rules/games/awry"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
	"pavise/rules/games/stamina"
	"pavise/rules/internal/assert"
)

func TestLineIsParsedAsIntendedOrRefused(t *testing.T) {
	for game, cases := range map[*rules.Game]map[string]string{
		lurasko.Game: {
			"mira 17 20 cover 6":        `Cover bonus 6 would not count (ranged only); add "ranged", or leave it out`,
			"mira 17 20 melee by 21":    "Failed by 21 would not count (ranged only)",
			"mira 17 20 ranged power":   "Power Defense would not count (melee only)",
			"mira 17 20 cover 6 ranged": "Mira: Damage 17, Drive 20, Attack Ranged, Cover bonus 6",
			"mira 17 20 l":              "Mira: Damage 17, Drive 20, Injury limb",
			"mira 17 20 b":              "Mira: Damage 17, Drive 20, Injury body",
			"sefa 17 20 l":              `"l" could be leg or limb`,
			"sefa 9 30 fire":            "Sefa: Damage 9, Drive 30, Named resistance fire",
			"orc 2 17":                  `"orc 2" could be a name, or "orc" and the damage; put a comma after the name`,
			"orc 2 viper":               "Orc 2: Creature's attack Viper",
		},
		stamina.Game: {
			"jon 2d8 + 1d6 direct":  `"2d8 + 1d6" could be one amount or two; type "2d8 direct 1d6" or "direct 2d8 + 1d6"`,
			"jon direct 2d8 + 1d6":  "Jonbril: Direct damage 2d8 + 1d6",
			"jon 9, 1d6 + 1 direct": "Jonbril: Damage 9, Direct damage 1d6 + 1",
			"jon 9 direct":          "Jonbril: Direct damage 9",
			"orc 2 direct 3":        `"orc 2" could be a name, or "orc" and the damage; put a comma after the name`,
			"orc 2, direct 3":       "Orc 2: Direct damage 3",
			"orc, 2 direct 3":       "Orc: Damage 2, Direct damage 3",
			"orc2 direct 3":         "Orc 2: Direct damage 3",
			"orc 2 9 direct 3":      "Orc 2: Damage 9, Direct damage 3",
		},
		awry.Game: {
			"bo 7 slash shield": `Piece to degrade Shield would not count (only on a telling blow); ` +
				`add "telling", or leave it out`,
			"bo 7 slashing damage":    "Bo: Damage 7, Type Slash",
			"bo slash damage":         `"damage" needs a number`,
			"sentry 7 slash hit by 3": "Sentry: Damage 7, Type Slash, Hit by 3",
			"s 7 slash":               `"s" could be Sentry or a hit word; type more of the name, or put the word after a number`,
		},
		armourer.Game: {
			"aldous crushing":          "Aldous: Type Crushing",
			"aldous":                   "type the hit after the name",
			"aldous cutting 7 crit":    `"7" could be Damage or Critical roll; put "crit" before its own number`,
			"aldous cutting crit 7":    "Aldous: Type Cutting, Critical roll 7",
			"aldous 7 crushing gaps":   `Finds gaps would not count (only for natural attacks); add "natural", or leave it out`,
			"aldous 7 untyped cutting": "Type Cutting would not count (the attack is untyped)",
			"orc 2 cutting":            `"orc 2" could be a name, or "orc" and the damage; put a comma after the name`,
		},
		slots.Game: {
			"kai 12 mark 2 slots": "Kai: Damage 12, Slots to mark 2",
			"kai 1 mark 2 mark":   "Slots to mark is given twice: 1 and 2",
		},
	} {
		c := apptest.NewSample(game)
		for _, name := range []string{"Orc", "Orc 2"} {
			assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: name}, 1))
		}
		for line, expected := range cases {
			assert.Equal(t, describeLine(c, line, 1), expected)
		}
	}
}

// FuzzHitLine checks that any line, in any game, is refused or does just what it previewed, and can be undone.
func FuzzHitLine(f *testing.F) {
	var campaigns []*campaign.Campaign
	for _, game := range games.All {
		c := apptest.NewSample(game)
		for _, name := range []string{"Zoë", "R2-D2", "???", "Goblin"} {
			_ = apptest.AddCharacters(c, profile.Profile{Name: name}, 1) // the sample may have the name already
		}
		campaigns = append(campaigns, c)
		for _, line := range newLine(c).ListExamples() {
			f.Add(line)
		}
	}
	f.Add("zoe, r2d2 & gob 2: 4d6kh3+-1dmg, 1,000drv 50%")
	f.Fuzz(func(t *testing.T, line string) {
		for _, c := range campaigns {
			preview, err := newLine(c).Interpreter.Preview(line, 1)
			if err != nil {
				continue
			}
			before, revision, previewed := c.Data().State, c.Revision(), preview.ComputeResult(0).Report
			if apptest.EnterLine(newLine(c), line, 1) == nil && c.Revision() != revision {
				if previewed != nil {
					assert.Equal(t, c.Log()[len(c.Log())-len(preview.Targets)].Text, preview.Targets[0].Name+": "+previewed.Summary())
				}
				assert.NoError(t, c.Undo())
			}
			assert.Equal(t, c.Data().State, before)
		}
	})
}

func TestWordAppliesOrErrorSuggestsAnother(t *testing.T) {
	cases := map[rules.GameID]map[string]string{
		"awry": {
			"bo 7 slash by 3 fail":          `(Bo is not in partial armour); enter "bo partial 0" first`,
			"bo 7 slash pass":               "Bo is not in partial armour",
			"foes 7 slash by 3 fail":        "AGL check Failed",
			"sentry 7 direct fail":          "direct damage meets no armour",
			"isolde 7 slash telling shield": `"shield" would not count (Isolde holds none); leave it out`,
			"bo 7 bludgeoning":              "Type Crush",
			"bo 7 fire":                     "Type Energy",
			"bo 7 acid":                     `"acid" is not a damage type (slash, crush, pierce or energy)`,
			"bo 7 teling":                   "did you mean telling?",
			"bo 7 slash 3 energy":           "enter the slash and the energy each as a hit of its own",
		},
		"armourer": {
			"aldous 7 slashing":                "Type Cutting",
			"aldous 7 piercing or bludgeoning": "Type Thrusting, Second type Crushing",
			"aldous 7 fire":                    "(cutting, thrusting, crushing or ballistic)",
			"aldous 7 cutting second":          "there is no second type",
		},
		"slots": {
			"kai 9 direct mark 2": "would not count (the damage is direct)",
			"kai 12 2 slots":      "Damage 12",
		},
		"stamina": {
			"jon 9 ip":                     `type "direct 9" or "9 protect ip"`,
			"jon 9 sp":                     `type "damage 9" or "9 protect sp"`,
			"jon 9 protect ip":             "Damage 9, Protect IP",
			"jon 9 direct 3 ip":            "Direct damage 3, Protect IP",
			"jon 9 slashing":               "Jonbril: Damage 9",
			"jon 9 slashing 3 direct fire": "Damage 9, Direct damage 3",
			"jon 9 slashing 3 fire":        `Type "9 direct 3" if so, or "9 + 3" if not`,
			"jon 2d8+2 + 1d6+1 direct":     `type "2d8+2 direct 1d6+1"`,
			"jon 9 dex 2":                  "Jonbril has +0",
			"jon 9 bypass protect sp":      "the damage bypasses them",
		},
	}
	for _, game := range games.All {
		c := apptest.NewSample(game)
		for line, expected := range cases[game.ID] {
			assert.Contains(t, describeLine(c, line, 0), expected)
		}
	}
}

func TestExampleNamesValidTarget(t *testing.T) {
	c := apptest.NewSample(awry.Game)
	assert.Equal(t, newLine(c).ListExamples(), []string{"bo 7 slash", "bo 7 crush telling shield", "sentry 2d6 pierce by 3 pass"})
	apptest.PlayLines(t, c, "bo stow")
	apptest.PlayLines(t, c, "sentry full armour")
	assert.Equal(t, newLine(c).ListExamples(), []string{"bo 7 slash", "wren 7 crush telling shield"})
}
