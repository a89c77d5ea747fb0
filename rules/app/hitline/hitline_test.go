package hitline

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

// newCharacters returns characters with IDs from 1. A name that starts with "-" is a foe.
func newCharacters(names ...string) []rules.Character {
	characters := make([]rules.Character, len(names))
	for i, name := range names {
		characters[i] = rules.Character{Side: rules.Party}
		characters[i].CharacterRef = rules.CharacterRef{ID: rules.CharacterID(i + 1), Name: strings.TrimPrefix(name, "-")}
		characters[i].Values = rules.Values{"resistances": "fire 50, holy water 150"}
		if name[0] == '-' {
			characters[i].Side = rules.Foe
		}
	}
	return characters
}

// assertParses parses each line and compares "targets: key=value ...", or a prefix of the error after a "!".
func assertParses(t *testing.T, characters []rules.Character, selected rules.CharacterID, cases map[string]string) {
	t.Helper()
	parser := NewParser(lurasko.Game, catalog.NewBuiltInEnv(lurasko.Game), characters)
	for line, expected := range cases {
		parsed, err := parser.Parse(Selection{Selected: selected}, line)
		actual := fmt.Sprint("!", err)
		if err == nil {
			var names []string
			for _, character := range parsed.Targets {
				names = append(names, character.Name)
			}
			actual = strings.Join(names, ", ") + ":"
			for _, key := range slices.Sorted(maps.Keys(parsed.Explicit)) {
				actual += fmt.Sprintf(" %s=%s", key, parsed.Explicit[key])
			}
		}
		if actual != expected && (expected[0] != '!' || !strings.HasPrefix(actual, expected)) {
			t.Errorf("%q\n  actual %s\nexpected %s", line, actual, expected)
		}
	}
}

var goblinFight = newCharacters("Mira", "Jon", "-Goblin 1", "-Goblin 2", "-Goblin 3")

func TestEquivalentAttackSyntaxes(t *testing.T) {
	cases := map[string]string{}
	for _, attack := range []string{"17 20", "17,20", "17, 20 drive", "17 20drv", "17dmg 20drv", "17dmg20drv",
		"17 drv20", "17 drive 20", "17 dmg 20",
		"17 dmg 20 drive", "17 dmg drive 20", "20 drive, 17", "20drv 17",
		"20 drive 17 dmg", "20 drive 17dmg", "drive 20 17", "drive 20 damage 17",
		"dmg17 drv20", "damage: 17; drive: 20.", "(17) (20)!", "17/20",
		"17-20", "17 - 20", "- 17 20", "17 damage and 20 drive", "17 DMG, 20 Drive",
		"17, drive, 20", "１７　２０", "17\u00a020\t", "17. 20.", "017 20"} {
		for _, name := range []string{"mira ", "MI, ", "@Mira: ", "  “Mira” "} {
			cases[name+attack] = "Mira: damage=17 drive=20"
		}
		cases[attack] = "Jon: damage=17 drive=20"
	}
	assertParses(t, goblinFight, 2, cases)
}

func TestAttackWords(t *testing.T) {
	assertParses(t, goblinFight, 0, map[string]string{
		"mi 17 20 arm":                    "Mira: damage=17 drive=20 injury=arm",
		"mi hand/arm 17 20":               "Mira: damage=17 drive=20 injury=arm",
		"gob2 15dmg 26drv ranged by 21":   "Goblin 2: attack=ranged damage=15 drive=26 failed_by=21",
		"mira 17 20 drive failed by 21":   "Mira: damage=17 drive=20 failed_by=21",
		"mira 17 20 cover 6 margin 15":    "Mira: cover=6 damage=17 drive=20 margin=15",
		"mira 17 20 drive 6 cover":        "Mira: cover=6 damage=17 drive=20",
		"mira 17 dmg 20 cover 6":          "Mira: cover=6 damage=17 drive=20",
		"mira cover 6 17 20":              "Mira: cover=6 damage=17 drive=20",
		"mira 9 18 power became core":     "Mira: became_core=yes damage=9 drive=18 power_defense=yes",
		"mira 9 18 Holy Water fire, fire": "Mira: damage=9 drive=18 resistance=holy water, fire",
		"mira 17 20 50%":                  "Mira: damage=17 drive=20 percent=50",
		"mira 2d6 + 3 20":                 "Mira: damage=2d6 + 3 drive=20",
		"mira 2D6-1dmg 20":                "Mira: damage=2d6 - 1 drive=20",
		"mira 3 + d10, 20":                "Mira: damage=3 + 1d10 drive=20",
		"mira 4d6kh3 20":                  "Mira: damage=4d6kh3 drive=20",
		"mira 1d20+-5 20":                 "Mira: damage=1d20 - 5 drive=20",
		"mira 1,000 20":                   "Mira: damage=1000 drive=20",
		"mira 120, 150":                   "Mira: damage=120 drive=150",

		"mira 120,150":           `!"120,150" could be one number or two`,
		"mira 17 20 amr":         `!"amr" is not a name or a word`,
		"mira 17 20 co":          "Mira: damage=17 drive=20 injury=core",
		"mira 17 20 co 6":        `!"co" could be cover or core`,
		"mira 17 20 perc":        "Mira: damage=17 drive=20 injury=perception",
		"mira 17dam 20 leg ran":  "Mira: attack=ranged damage=17 drive=20 injury=mobility",
		"mira 9 18 pow def holy": "Mira: damage=9 drive=18 power_defense=yes resistance=holy water",
		"mira 2d6+3 fire 50":     "Mira: damage=2d6 + 3 drive=50 resistance=fire",
		"mira fire 4 + 10 50":    "Mira: damage=4 + 10 drive=50 resistance=fire",
		"mira 4 + 10 fire 50 arm": `!is it all fire, or only the 10? Type "mira fire 4 + 10 50 arm" for all of it, ` +
			`or "mira 4 50 arm" and then "mira 10 fire 50 arm"`,
		"mira d8+d6 dmg fire 50":  "!is it all fire, or only the d6?",
		"mira 4 fire + 10 arm":    `!"10" follows a plus`,
		"mira 17 20 5":            `!"5" is one number too many`,
		"mira 17 20 arm core":     "!Injury is given twice: Hand/Arm and Core",
		"mira 17dmg 18dmg 20":     "!Damage is given twice",
		"mira 17 20 ranged cover": `!"cover" needs a number`,
		"mira 17.5 20":            `!Damage: "17.5" is not a whole number`,
		"mira .5 20":              `!Damage: ".5" is not a whole number`,
		"mira -5 20":              "!Damage: cannot be negative",
		"mira 17 −20":             "!Drive: cannot be negative",
		"mira 17 2d6":             `!Drive: "2d6" is not a number`,
		"mira 17*2 20":            "Mira: damage=34 drive=20",
		"mira 17÷2 20":            `!"17" cannot be worked out with "÷"`,
		"mira d8+d6[fire] 20":     `!only part of "d8+d6[fire]" is fire`,
		"mira 99999999999999 1":   "!Damage: ",
		"mira 17 20 jon":          `!put "jon" first`,
		"17 20":                   "!start with a name",
		"?":                       "!type a name",
		strings.Repeat("1 ", 300): "!the line is longer than 500",
	})
}

func TestTargets(t *testing.T) {
	const hit = ": damage=1 drive=2"
	assertParses(t, goblinFight, 0, map[string]string{
		"foes 1 2":              "Goblin 1, Goblin 2, Goblin 3" + hit,
		"party, gob3 1 2":       "Mira, Jon, Goblin 3" + hit,
		"mira, all 1 2":         "Mira, Jon, Goblin 1, Goblin 2, Goblin 3" + hit,
		"jo and mi & g1 1 2":    "Jon, Mira, Goblin 1" + hit,
		"goblin 2 goblin 3 1 2": "Goblin 2, Goblin 3" + hit,
		"gob #2 1 2":            "Goblin 2" + hit,
		"gob2, 1,2":             "Goblin 2" + hit,
		"gob 17 20":             `!"gob" could be Goblin 1, Goblin 2 or Goblin 3`,
		"goblin 2d6 20":         `!"goblin" could be`,
		"gob4 20":               "!there is no Goblin 4",
		"mria 1 2":              `!nobody is called "mria"`,
	})
	assertParses(t, newCharacters("Sir Aldous", "Zoë", "Zoe", "Rémy", "Rex", "Bjørn", "Мира", "米拉",
		"R2-D2", "2nd Guard", "O'Hara", "🐉", "Allan",
		"Ann", "Anna", "Bo", "Boar 7", "Dog 6", "Orc Archer 2", "Kit Armstrong", "Power", "Ivy Rexford"), 0, map[string]string{
		"aldous 1 2":    "Sir Aldous" + hit,
		"sir ald 1 2":   "Sir Aldous" + hit,
		"zoe 1 2":       "Zoe" + hit,
		"ZOE\u0308 1 2": "Zoë" + hit,
		"remy 1 2":      "Rémy" + hit,
		"ré 1 2":        "Rémy" + hit,
		"re 1 2":        `!"re" could be Rémy or Rex`,
		"bjorn 1 2":     "Bjørn" + hit,
		"МИ 米 1 2":      "Мира, 米拉" + hit,
		"r2d2 1 2":      "R2-D2" + hit,
		"2nd 1 2":       "2nd Guard" + hit,
		"ann 2nd 1 2":   "Ann, 2nd Guard" + hit,
		"o’hara 🐉 1 2":  "O'Hara, 🐉" + hit,
		"ohara 1 2":     "O'Hara" + hit,
		"alla 1 2":      "Allan" + hit,
		"orc2 1 2":      "Orc Archer 2" + hit,
		"bo 7 2":        "Bo: damage=7 drive=2",
		"bo7 1 2":       "Boar 7" + hit,
		"ann d6 2":      "Ann: damage=1d6 drive=2",
		"kit arm 1 2":   "Kit Armstrong" + hit + " injury=arm",
		"power 1 2":     "Power" + hit,
		"ann 1 2 power": "Ann" + hit + " power_defense=yes",
		"ann power 1 2": `!"power" is both a name and a hit word`,
		"ivy rex 1 2":   `!"ivy rex" could be Ivy Rexford or two names`,
		"ivy, rex 1 2":  "Ivy Rexford, Rex" + hit,
		"foes 1 2":      "!no foes are in the fight",
	})
}

func TestCreatureOrCharacter(t *testing.T) {
	assertParses(t, goblinFight, 1, map[string]string{
		"mira goblin":              "Mira: attacker=Goblin",
		"mira gob ranged cover 6":  "Mira: attack=ranged attacker=Goblin cover=6",
		"from viper":               "Mira: attacker=Viper",
		"goblin 1 giant spider":    "Goblin 1: attacker=Giant Spider",
		"jon hell arm":             "Jon: attacker=Hellroach injury=arm",
		"jon viper 9":              "Jon: attacker=Viper damage=9",
		"mira, goblin 2 17 20":     "Mira, Goblin 2: damage=17 drive=20",
		"mira, goblin 2":           "Mira, Goblin 2:",
		"mira, gob2 goblin":        "Mira, Goblin 2: attacker=Goblin",
		"mira goblin 17 20":        `!"goblin" could be Goblin 1`,
		"goblin 17 20":             `!"goblin" could be Goblin 1`,
		"mira goblin ranged 17 20": `!"goblin" could be Goblin 1`,
		"mira viper raptor":        "!Creature's attack is given twice",
	})
	assertParses(t, newCharacters("Mira", "-Goblin", "-Goblin 2"), 0, map[string]string{
		"mira goblin":        "Mira: attacker=Goblin",
		"goblin goblin":      "Goblin: attacker=Goblin",
		"mira, goblin 17 20": "Mira, Goblin: damage=17 drive=20",
		"goblin 2 17 20":     "Goblin 2: damage=17 drive=20",
		"goblin, 2 17":       "Goblin: damage=2 drive=17",
		"goblin 2 drive":     `!"drive" needs a number (if you mean "goblin", put a comma after it)`,
	})
}

func TestAmbiguousTargetsAreRejected(t *testing.T) {
	const hit = ": damage=1 drive=2"
	assertParses(t, goblinFight, 0, map[string]string{
		"all foes 1 2":      "Goblin 1, Goblin 2, Goblin 3" + hit,
		"foes, all 1 2":     "Goblin 1, Goblin 2, Goblin 3" + hit,
		"all party 1 2":     "Mira, Jon" + hit,
		"party foes 1 2":    "Mira, Jon, Goblin 1, Goblin 2, Goblin 3" + hit,
		"gob1+gob2/jon 1 2": "Goblin 1, Goblin 2, Jon" + hit,
		"gob1 - 1 2":        "Goblin 1" + hit,
		"all -mira 1 2":     `!"all" already includes Mira`,
		"foes gob1 1 2":     `!"foes" already includes Goblin 1`,
		"all -foes 1 2":     `!"-" is not understood between names`,
		"gob1 -> mira 1 2":  `!"->" is not understood between names`,
		"mira ← gob1 1 2":   `!"←" is not understood between names`,
		"gob1-9 viper":      `!"gob1-9" could be more targets`,
		"gob 1 and 2 viper": `!"gob 1 and 2" could be more targets`,
		"mira 17½":          `!"½" is not a whole number`,
		"mira 17² 20":       `!"²" is not a whole number`,
	})
	assertParses(t, newCharacters("Mira", "Per Olsson", "Mob Boss"), 1, map[string]string{
		"per 1 2":        `!"per" could be Per Olsson or a hit word`,
		"mira mob 1 2":   `!"mob" could be Mob Boss or a hit word`,
		"per ol 1 2":     "Per Olsson" + hit,
		"per olsson 1 2": "Per Olsson" + hit,
		"1 2 per":        "Mira" + hit + " injury=perception",
		"arm 1 2":        "Mira" + hit + " injury=arm",
	})
}

var ambushFight = newCharacters("Gorm", "Brother Odo",
	"-Wolf 1", "-Wolf 2", "-Wolf 3", "-Bandit 4", "-Bandit 5", "-Bandit 6", "-Chief")

func TestUnknownNameDoesNotFallBackToSelection(t *testing.T) {
	assertParses(t, ambushFight, 1, map[string]string{
		"gob 4 20":      `!nobody is called "gob"; for that creature's attack, name who is hit first, or type "from gob"`,
		"goblin":        `!nobody is called "goblin"`,
		"hea 5":         `!nobody is called "hea"`,
		"ran 5 20":      `!nobody is called "ran"`,
		"arm2 20":       `!nobody is called "arm2"`,
		"w4":            "!there is no Wolf 4",
		"w4 9 20":       "!there is no Wolf 4",
		"w1 w4":         "!there is no Wolf 4",
		"gorm from w4":  "!there is no Wolf 4",
		"gorm gob4 20":  `!"gob4" is not a name`,
		"odo from gob4": `!nobody is called "gob4"`,
		"17 20":         "Gorm: damage=17 drive=20",
		"heal 5":        "Gorm:",
		"odo goblin":    "Brother Odo: attacker=Goblin",
	})
}

func TestTargetsOnBothSidesRequireConjunction(t *testing.T) {
	const both = "Brother Odo, Chief: damage=9 drive=20"
	assertParses(t, ambushFight, 1, map[string]string{
		"odo chief 9 20":      `!is chief attacking? Type "odo from chief 9 20" if so, or "odo, chief 9 20" for both`,
		"chief odo 9 20":      `!is chief attacking? Type "chief hits odo 9 20" if so`,
		"gorm b5 spear":       `!is b5 attacking? Type "gorm from b5 spear"`,
		"party wolves 9 20":   "!is wolves attacking?",
		"odo, chief 9 20":     both,
		"odo and chief 9 20":  both,
		"chief hits odo 9 20": "Brother Odo: damage=9 drive=20",
	})
}

func TestNumberListSelectsTargets(t *testing.T) {
	const hit = ": damage=9 drive=20"
	assertParses(t, ambushFight, 1, map[string]string{
		"b4,5 9 20":   "Bandit 4, Bandit 5" + hit,
		"w1,2,3 9 20": "Wolf 1, Wolf 2, Wolf 3" + hit,
		"b4-6 9 20":   "Bandit 4, Bandit 5, Bandit 6" + hit,
		"w1,3 down":   "Wolf 1, Wolf 3:",
		"b4, 9 20":    "Bandit 4" + hit,
		"b4,5 12":     `!"b4,5" could be several targets, or one and the damage`,
		"b4,9 20":     "!there is no Bandit 9",
		"b4/5 12":     `!"b4/5" could be more targets`,
		"b4 & 5 12":   `!"b4 & 5" could be more targets`,
		"w1-2,3 12":   `!"w1-2,3" could be more targets`,
	})
}

func TestSentenceOrder(t *testing.T) {
	assertParses(t, ambushFight, 1, map[string]string{
		"heal odo 5":           "Brother Odo:",
		"down w1 w2":           "Wolf 1, Wolf 2:",
		"odo heals 5":          "Brother Odo:",
		"b4 dead":              "Bandit 4:",
		"b4 dies":              "Bandit 4:",
		"b4 takes 15":          "Bandit 4: damage=15",
		"b4 hits odo for 9 20": "Brother Odo: damage=9 drive=20",
		"viper hits odo":       "Brother Odo: attacker=Viper",
		"b4 hits nobody 9 20":  `!"hits" is not`,
		"heal nobody 5":        `!"nobody" is not understood`,
		"b4 bash 6 14":         `!"bash" takes no number; type "b4 6 14" for a hit on them, or "b4 hits NAME 6 14"`,
		"odo 12 20 head":       `!"head" is not a name or a word known here; the words for injury are superficial, perception,`,
	})
}

func TestNameConflicts(t *testing.T) {
	parser := NewParser(lurasko.Game, catalog.NewBuiltInEnv(lurasko.Game), nil)
	for name, expected := range map[string]string{
		"All": "a group", "FOES": "a group", "Party 2": "a group", "D6": "dice", "d 6": "dice", "2d6+1": "dice", "17": "a number",
		"17 arm": "a number", "And": "a joining word", "Allan": "", "Party Wagon": "",
		"2nd Guard": "", "7 Dwarves": "", "Dog 6": "", "Per": "",
	} {
		if actual := parser.FindNameConflict(name); actual != expected {
			t.Errorf("%s conflicts with %q, expected %q", name, actual, expected)
		}
	}
	assertParses(t, newCharacters("Mira", "All", "-D6", "-17"), 1, map[string]string{
		"all 1 2":       `!"all" could be the character All or a group; rename them, or type @all for the character`,
		"mira d6 20":    `!"d6" could be the character D6 or dice`,
		"17 20":         `!"17" could be the character 17 or a number`,
		"mira 17 20":    `!"17" could be the character 17`,
		"@all, @17 1 2": "All, 17: damage=1 drive=2",
		"mira dmg 17 2": "Mira: damage=17 drive=2",
		"mira 2 17":     "Mira: damage=2 drive=17",
	})
}

func TestPluralsAndNumberRanges(t *testing.T) {
	const hit = ": damage=1 drive=2"
	characters := newCharacters("Mira", "-Wolf", "-Wolf 2", "-Wolf 4", "-Orc 1", "-Orc Archer 1",
		"-Orc Archer 2", "-Harpy 1", "-Spearman 1", "Ross", "-Ratko")
	assertParses(t, characters, 1, map[string]string{
		"wolves 1 2":      "Wolf, Wolf 2, Wolf 4" + hit,
		"all wolves 1 2":  "Wolf, Wolf 2, Wolf 4" + hit,
		"wolf 1-2 1 2":    "Wolf, Wolf 2" + hit,
		"wo2-4, mi 1 2":   "Wolf 2, Wolf 4, Mira" + hit,
		"orcs 1 2":        "Orc 1" + hit,
		"orc archers 1 2": "Orc Archer 1, Orc Archer 2" + hit,
		"archers 1 2":     "Orc Archer 1, Orc Archer 2" + hit,
		"harpies 1 2":     "Harpy 1" + hit,
		"spearmen 1 2":    "Spearman 1" + hit,
		"rats 1 2":        `!nobody is called "rats"`,
		"ros 1 2":         "Ross" + hit,
		"part 1 2":        "Mira, Ross" + hit,
		"mira 1-2":        "Mira" + hit,
		"wolf 2-3 1 2":    `!"wolf 2-3" could be more targets`,
		"wol 1 2":         `!"wol" could be Wolf, Wolf 2 or Wolf 4; "wolf 1-4" is all of them`,
	})
}

func TestDiceRollerNotation(t *testing.T) {
	parser := NewParser(lurasko.Game, catalog.NewBuiltInEnv(lurasko.Game), goblinFight)
	for written, plain := range map[string]string{
		"d% 20": "1d100 20", "4d6dl1 20": "4d6kh3 20", "[[2d6+3]] 20": "2d6+3 20",
		"/r 2d6 20": "2d6 20", "1d20--6 20": "1d20+6 20",
		"1d8[fire] 20": "1d8 20 fire", "1d8[sword]+2, 20": "1d8+2 20", "(2d6) (20)": "2d6 20", "(2d6 fire) 20": "2d6 20 fire",
		"(1d6 + 1)*2 20": "(1d6+1) * 2, 20",
	} {
		actual, err := parser.Parse(Selection{}, "mira "+written)
		expected := assert.Must(parser.Parse(Selection{}, "mira "+plain))
		if err != nil || len(actual.Explicit) < 2 || !maps.Equal(actual.Explicit, expected.Explicit) {
			t.Errorf("%s: %v, %v; expected %v", written, actual.Explicit, err, expected.Explicit)
		}
	}
	rejected := map[string]string{"2d6! 20": "explod", "2d6r1 20": "eroll", "2d6/2 20": "ivid", "5d10>7 20": "success"}
	for written, expected := range rejected {
		assert.ErrorContains(t, assert.ErrorOf(parser.Parse(Selection{}, "mira "+written)), expected)
	}
}

func TestCompletionsIncludeTheAttackersAttacks(t *testing.T) {
	characters := newCharacters("Mira", "-Chief")
	characters[1].Attacks = []rules.Attack{{Name: "Zweihänder"}, {Name: "Sling"}}
	parser := NewParser(lurasko.Game, catalog.NewBuiltInEnv(lurasko.Game), characters)
	assert.Equal(t, parser.Completions(Selection{}, "mira from chief zweiha", nil), []string{"mira from chief zweihänder"})
	assert.Equal(t, parser.Completions(Selection{}, "mira zweiha", nil), nil)
}

// BenchmarkParse measures one keystroke with 200 characters and 10,000 creatures, after the first has indexed the rows.
func BenchmarkParse(b *testing.B) {
	env := catalog.NewBuiltInEnv(lurasko.Game)
	rows := slices.Clone(env.Rows(lurasko.CreaturesTable))
	for i := range 10_000 {
		cells := rows[0].Cells.With(rules.NameKey, fmt.Sprint("Goblin kin ", i))
		rows = append(rows, rules.Row{Table: lurasko.CreaturesTable, Cells: cells})
	}
	env.Tables[lurasko.CreaturesTable] = rules.NewRows(rows, nil)
	names := []string{"Mira"}
	for i := range 199 {
		names = append(names, fmt.Sprint("-Goblin ", i+1))
	}
	parser, characters := NewParser(lurasko.Game, env, nil), newCharacters(names...)
	for _, text := range []string{"mira goblin ranged cover 6", "foes heal 1", "mira 17 20 wibble"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				_, err := parser.WithCharacters(env, characters).Parse(Selection{}, text)
				assert.Equal(b, err != nil, strings.HasSuffix(text, "wibble"))
			}
		})
	}
}
