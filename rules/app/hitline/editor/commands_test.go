package editor_test

import (
	"fmt"
	"slices"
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

func TestFightFromTheLine(t *testing.T) {
	newLineField(apptest.NewSample(lurasko.Game), mira).assertLogged(t,
		"sefa 20 90 core", "Sefa: FULL: 20 damage (6 degrees, Core)",
		"sefa heal 5", "Sefa: healed 5: damage 20 to 15, removing 1 Core degree",
		"party heal 2", "Sefa: healed 2",
		"sefa heal 2 3", `! "3" is one number too many after "heal 2"`,
		"sefa heal -3", "! Sefa: Damage healed",
		"mira heal 1", "! Mira: unhurt",
		"gob2 down", "Goblin 2: down",
		"goblins 4 50 core", "Goblin 1: FULL: 4 | Goblin 3: FULL: 4",
		"gob1-3 4 50 core", "Goblin 1: FULL: 4 | Goblin 3: FULL: 4",
		"gob1-2 4 50 core", "Goblin 1: FULL: 4",
		"gob2 1 50", "Goblin 2: FULL: 1",
		"gob1 down, gob3 down mira stow cover 2", "Goblin 1: down | Goblin 3: down | Mira: shield stowed | Mira: takes cover, +2",
		"goblins 4 50", `! everyone in "goblins" is down`,
		"foes up", "Goblin 1: up | Goblin 2: up | Goblin 3: up",
		"gob1 cover 6", "Goblin 1: takes cover, +6",
		"all goblins cover 3", "Goblin 1: takes cover, +3 | Goblin 2: takes cover, +3 | Goblin 3: takes cover, +3",
		"gob1 cover 6 17 20 ranged core", "Goblin 1: FULL: 17",
		"mira ready, bash", "Mira: shield in hand | Mira: shield bash",
		"party bash", "Brannoc: shield bash",
		"mira turn", "Mira: new turn",
		"mira turn", "",
		"brannoc 6 direct core", "Brannoc: DIRECT: 6 damage",
		"mira 17 20 heal", `! "heal" is not part of a hit`,
		"gob1 down mira 5 5", `! say what happens to "mira"; a hit needs a line of its own`,
		"b", `! "b" could be`,
		"mira b", `! "b" could be`,
		"mira hael 3", `! "hael" is not a name or a word known here; did you mean heal?`,
		"mria 1 2", `! nobody is called "mria"; did you mean mira?`,
	)
}

func TestActionWordIsNeverTakenForAName(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	for _, name := range []string{"Healer", "Turnip", "Sefa Upton", "Bash"} {
		assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: name}, 1))
	}
	newLineField(c, mira).assertLogged(t,
		"sefa 20 90 core", "Sefa: FULL",
		"sefa heal 5", "Sefa: healed 5",
		"heal 5", `! "heal" could be Healer or a hit word`,
		"healer 5 50", "Healer: FULL: 5",
		"mira bash", "Mira: shield bash",
		"bash 5 50", "Bash: FULL: 5",
		"mira turn", "Mira: new turn",
		"sefa down", "Sefa: down",
		"sefa up", "Sefa: up",
	)
}

func TestDegreesOfAnAreaHitAreTypedInOnePass(t *testing.T) {
	line := newLineField(apptest.NewSample(lurasko.Game), mira)
	line.assertLogged(t,
		"mira 30 50", "Mira: FULL", "goblins 4 50", "Goblin 1 | Goblin 2 | Goblin 3")
	assert.Equal(t, len(line.FollowUp().Targets), 3)
	assert.Equal(t, line.FollowUp().Words, []string{"superficial", "perception", "core", "arm", "mobility"})
	line.assertLogged(t,
		"core arm leg per", "! that is 4 words, one for each, but it is needed for only 3 of them",
		"core", "Goblin 1: an untyped degree is Core",
		"perc ar", "Goblin 2: an untyped degree is Perception | Goblin 3: an untyped degree is Hand/Arm",
		"core", `! none of them needs "core" now`, // and Mira, who is selected, keeps hers
		"goblins 3 50", "Goblin 1 | Goblin 2 | Goblin 3",
		"gob3 arm gob1 core", "Goblin 3: an untyped degree is Hand/Arm | Goblin 1: an untyped degree is Core",
	)
}

func TestTypeAfterAHitIsForThatHitsDegreesOnly(t *testing.T) {
	newLineField(apptest.NewSample(lurasko.Game), mira).assertLogged(t,
		"gob1 6 50", "Goblin 1: FULL: 6 damage (2 degrees",
		"gob1-2 3 50", "Goblin 1 | Goblin 2",
		"core arm", "Goblin 1: an untyped degree is Core | Goblin 2: an untyped degree is Hand/Arm",
		"gob1 3 50", "Goblin 1: FULL",
		"gob1 leg", "Goblin 1: an untyped degree is Mobility",
		"gob1 perc", "Goblin 1: 2 untyped degrees are Perception",
		"gob1 heals 1d6", "Goblin 1: healed",
	)
}

func TestHitFromSomeonesOwnAttack(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	attacks, err := newLine(c).ParseAttacks("sword 9 50; Fire Breath 20d100, 60 lava ranged")
	assert.NoError(t, err)
	assert.NoError(t, apptest.EditCharacter(c, sefa, func(p *profile.Profile) { p.Attacks = attacks }))
	newLineField(c, mira).assertLogged(t,
		"sefa from spider core", "Sefa: HALF: 7 damage (2 degrees, Core)",
		"mira from gob core", "Mira: HALF: 8 damage",
		"mira from viper core", "Mira: ",
		"mira from tull", "! Tull has no attacks",
		"mira from spidr", `! nobody is called "spidr"; did you mean giant spider?`,
		"gob1 from sefa sw core", "Goblin 1: FULL: 9 damage",
		"gob1 from sefa sword 3 core", "Goblin 1: FULL: 3 damage",
		"gob1 from sefa core", "",
		"gob1 from sefa core\nsword", "Goblin 1: FULL: 9 damage",
		"gob1 2 50 lava", "Goblin 1: FULL: 2 damage",
	)
	line := newLineField(c, 0)
	line.typeText("goblins from sefa core\n")
	line.Pick(1)
	line.typeText("\n")
	assert.Equal(t, len(c.LastStep().Entries), 3)
	assert.Equal(t, strings.HasPrefix(c.LastStep().Entries[2].Attack, "Sefa's Fire Breath, Damage"), true)
}

func TestFormatAttacksInvertsParseAttacks(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	attacks, err := newLine(c).ParseAttacks("bite 1d6 + 2, 12;Claw 2: 4dmg 9 fire ranged by 3\ndagger d4 direct;")
	assert.NoError(t, err)
	assert.Equal(t, newLine(c).FormatAttacks(attacks), "bite 1d6+2 12; Claw 2: 4 9 ranged by 3 fire; dagger 1d4 direct")
	attacks, err = newLine(c).ParseAttacks("spear 1d8, 14, bow 6, drive 20, ranged by 3, long knife d4")
	assert.NoError(t, err)
	assert.Equal(t, newLine(c).FormatAttacks(attacks), "spear 1d8 14; bow 6 20 ranged by 3; long knife 1d4")
	for text, expected := range map[string]string{
		"4 9": "needs a name", "bite": "bite: Damage is needed",
		"a 1; A 2": "two attacks", "bow 4 9 rnaged": "did you mean ranged?",
	} {
		_, err := newLine(c).ParseAttacks(text)
		assert.ErrorContains(t, err, expected)
	}
	for _, game := range games.All {
		c := apptest.NewSample(game)
		for _, example := range game.Hit.Vocabulary(c.Env(), nil).Examples {
			attacks, err := newLine(c).ParseAttacks(strings.Replace(example, "NAME", "it:", 1))
			if err != nil || !strings.HasPrefix(example, "NAME") {
				continue // not a hit, or not on one target
			}
			again, err := newLine(c).ParseAttacks(newLine(c).FormatAttacks(attacks))
			assert.NoError(t, err)
			assert.Equal(t, again, attacks)
		}
	}
}

// Whatever a character's buttons do, each of its words does the same from the line.
func TestEveryActionHasAWord(t *testing.T) {
	hits := map[rules.GameID]string{
		"lurasko": "all 30 90", "stamina": "all 30 direct 2 sp", "awry": "all 9 crush telling armour fail",
		"armourer": "all 20 crushing", "slots": "all 9 mark 0",
	}
	for _, game := range games.All {
		c := apptest.NewSample(game)
		apptest.PlayLines(t, c, hits[game.ID])
		for _, character := range c.Characters() {
			for _, action := range game.Actions(c.Env(), character) {
				assertWordsApplyAction(t, c, character, action)
			}
		}
	}
}

func assertWordsApplyAction(t *testing.T, c *campaign.Campaign, character rules.Character, action rules.Action) {
	words, inputs, amount := action.Words, action.InitialValues, ""
	if action.On {
		words = action.EndWords
	}
	if len(words) == 0 {
		t.Errorf("%s: %s has no word", c.Game().Name, action.Label)
	}
	isAmount := func(f *rules.Field) bool { return f.Kind == rules.NumberField || f.Kind == rules.DiceField }
	if i := slices.IndexFunc(action.Fields, isAmount); i >= 0 && !action.On {
		inputs, amount = inputs.With(action.Fields[i].Key, "1"), "1"
	}
	command := campaign.ActionCommand{Target: character.ID, Action: action.ID, Inputs: inputs, On: !action.On}
	pressed, err := command.Evaluate(c.Snapshot, character)
	if err != nil {
		return
	}
	for _, word := range words {
		line := fmt.Sprintf("%s %s %s", character.Name, word, amount)
		preview, err := newLine(c).Interpreter.Preview(line, 0)
		if err != nil {
			t.Errorf("%s: %s: %v", c.Game().Name, line, err)
			continue
		}
		assert.Equal(t, preview.ComputeResult(0).After, pressed.After)
	}
}

func TestTabCompletes(t *testing.T) {
	line := newLine(apptest.NewSample(lurasko.Game))
	for typed, expected := range map[string][]string{
		"gob":           {"goblin 1", "goblin 2", "goblin 3", "goblin 1-3", "goblin 1"},
		"giant s":       {"giant spider "},
		"sefa from spi": {"sefa from giant spider "},
		"mira 17 20":    {"mira 17 20 body", "mira 17 20 limb", "mira 17 20 body"},
		"mira 17 20 l":  {"mira 17 20 limb", "mira 17 20 leg"},
		"mira 9 9 ran":  {"mira 9 9 ranged "},
		"mira ba":       {"mira bash"},
		"gob1 down, mi": {"gob1 down, mira "},
	} {
		line.SetText(typed, 0)
		for _, text := range expected {
			line.Complete()
			assert.Equal(t, line.Text(), text)
		}
	}
	line.SetText("", 0)
	assert.Equal(t, line.Complete(), false)
}

func TestGlossaryListsEveryWord(t *testing.T) {
	for _, game := range games.All {
		c := apptest.NewSample(game)
		var texts []string
		for _, section := range newLine(c).Glossary() {
			for _, entry := range section.Entries {
				texts = append(append(texts, entry.Words...), entry.Meaning)
			}
		}
		glossary := strings.Join(texts, "\n")
		for _, phrase := range game.Hit.Vocabulary(c.Env(), c.Characters()).Phrases {
			assert.Contains(t, glossary, phrase.Text)
		}
		for _, action := range game.Actions(c.Env(), c.Characters()[0]) {
			assert.Contains(t, glossary, action.Words[0])
		}
	}
}
