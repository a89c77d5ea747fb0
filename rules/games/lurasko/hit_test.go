package lurasko_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/internal/assert"
)

func resolveCustomHit(env *rules.Env, in string) rules.Outcome {
	return assert.Must(game.Hit.Resolve(env, nil, gametest.ParseValues(in)))
}

func TestTheBooksExamples(t *testing.T) {
	env := game.NewEnv()
	gametest.AssertFigures(t, assert.Must(game.RunCalc(env, "combine", "ranges=24-40 bonus=8")), "range=32-48")
	gametest.AssertFigures(t, assert.Must(game.RunCalc(env, "combine", "armor=Gambeson creature=Drake")), "range=14-34 metallic=no")
	gametest.AssertFigures(t, resolveCustomHit(env, "armor=16-28 damage=17 drive=20").Report, "outcome=half damage=8")
	gametest.AssertFigures(t, resolveCustomHit(env, "damage=12 drive=30 con=5 wgt=5").Report, "factor=5 degrees=2")
	gametest.AssertFigures(t, resolveCustomHit(env, "damage=1 drive=30 con=3 wgt=1").Report, "factor=2")
}

func TestTraitsComeFromRangesAndNeverFromBonuses(t *testing.T) {
	gametest.AssertFigures(t, assert.Must(game.RunCalc(game.Env, "combine", "ranges=9-9,1-2 materials=plain,adamant")),
		"metallic=yes adamant=yes quartz=no")
	const target = "armor=Gambeson shield=Kite (house) shield_material=Steel (house)"
	report := game.ResolveHit(t, nil, target+" attack=ranged damage=9 drive=9").Report
	gametest.AssertFigures(t, report, "range=25-43")
	assert.Equal(t, report.Badges, nil)
}

func TestMoreArmorNeverMeansMoreDamage(t *testing.T) {
	env := game.NewEnv()
	rapid.Check(t, func(t *rapid.T) {
		worn, natural, bonus, guard := gametest.DrawRange(t), gametest.DrawRange(t), gametest.DrawInt(t, 5), gametest.DrawInt(t, 9)
		base := fmt.Sprintf("damage=%d drive=%d attack=%s injury=%s failed_by=%d percent=%d ",
			gametest.DrawInt(t, 40), gametest.DrawInt(t, 60), gametest.DrawOne(t, "ranged", "melee"),
			gametest.DrawOne(t, "core", "perception", "arm", "mobility"),
			gametest.DrawInt(t, 30), gametest.DrawInt(t, 200))
		base += fmt.Sprintf("armor=%s natural=%s bonus=%d shield_bonus=%d cover=%d ", worn, natural, bonus, guard, guard/2)
		damage := func(change string) int { return resolveCustomHit(env, base+change).Measures[0].N }
		for _, pair := range [][2]string{
			{"", "armor=" + worn.Plus(1+gametest.DrawInt(t, 5)).String()},
			{"", fmt.Sprintf("natural=%s,%s", natural, gametest.DrawRange(t))},
			{"armor=", ""}, {"natural=", ""},
			{"", fmt.Sprint("bonus=", bonus+1)}, {"", fmt.Sprint("shield_bonus=", guard+1)}, {"", "cover=10"},
			{"", "power_defense=yes"},
			{"variant=reduced", ""}, {"variant=reduced", "variant=priority"}, {"variant=priority", "variant=heavy"},
			{"", "variant=heavy"},
		} {
			if less, more := damage(pair[0]), damage(pair[1]); more > less {
				t.Errorf("%s: %d damage with %q, but %d with %q", base, less, pair[0], more, pair[1])
			}
		}
	})
}

func TestShieldOrCover(t *testing.T) {
	for _, c := range [][3]string{
		{"", "10-28", "Shield ignored: melee attack"},
		{"cover=12 power_defense=yes failed_by=25", "18-36", "Cover ignored: melee attack [ruling: Shield or cover]"},
		{"guard=cover power_defense=yes", "18-36", "with Power Defense"},
		{"attack=ranged cover=12", "22-40", "cover's +12 beats its +8"},
		{"attack=ranged cover=12 guard=shield", "18-36", "the shield was chosen"},
		{"attack=ranged cover=2 guard=cover", "12-30", "cover was chosen"},
		{"attack=ranged guard=cover", "10-28", "cover was chosen, though it gives nothing"},
		{"attack=ranged cover=6 guard=shield failed_by=20", "10-28",
			"20 or more\n  Cover ignored: the shield was chosen, though it gives nothing"},
		{"attack=ranged cover=12 pavise_up=yes", "18-36", "a set-up pavise replaces it"},
		{"attack=ranged pavise_up=yes failed_by=20", "18-36", "Pavise still counts"},
		{"pavise_up=yes power_defense=yes", "10-28", "Power Defense ignored"},
	} {
		report := game.ResolveHit(t, nil, "armor=Gambeson shield_bonus=8 damage=9 drive=9 "+c[0]).Report
		gametest.AssertFigures(t, report, "range="+c[1])
		assert.Contains(t, report.String(), c[2])
	}
}

func TestTheBypassSwitchIsNamed(t *testing.T) {
	for fit, expected := range map[string]string{"no": "16-34", "yes": "10-28"} {
		env := game.NewEnv()
		env.Rulings = rules.Values{"bypass_cover": fit}
		report := resolveCustomHit(env, "armor=Gambeson attack=ranged cover=6 failed_by=20 damage=9 drive=9").Report
		gametest.AssertFigures(t, report, "range="+expected)
		assert.Contains(t, report.String(), "[ruling: Bypass]")
	}
}

func TestTheNearestChangeIsTrue(t *testing.T) {
	for drive, expected := range map[int]string{10: "6 more drive and it is half damage.", 30: "2 less drive and it is half damage.",
		20: "9 more drive and it is full damage; 5 less and it is none."} {
		assert.Equal(t, game.ResolveHit(t, nil,
			fmt.Sprint("armor=16-28 damage=9 drive=", drive)).Report.Notes[0], expected)
	}
}

func TestHitErrors(t *testing.T) {
	for _, c := range [][3]string{
		{"damage=9 drive=9 pavise_up=yes cover=6", "pavise_up", "needs a pavise"},
		{"damage=9 drive=9 pavise_up=yes shield=Heater (house)", "pavise_up", "needs a pavise"},
		{"damage=9 drive=9 variant=heavy", "variant", "needs a suit"},
		{"damage=9 drive=9 limb_range=1-2", "limb_range", "given as a range"},
		{"damage=9 drive=9 armor=Gambeson limb_range=1-2", "limb_range", "given as a range"},
		{"damage=9 drive=9 armor=Gambeson kind=adamant", "kind", "given as a range"},
		{"damage=9 drive=9 shield_bonus=4 shield_material=Steel (house)", "shield_material", "needs a shield"},
		{"damage=9 drive=9 con=4", "wgt", "is needed"},
		{"damage=9 drive=9 percent=50 resistance=fire", "resistance", "one resistance"},
		{"damage=9", "drive", "is needed"},
		{"attacker=Drake", "attacker", "not stated"},
	} {
		_, err := game.Hit.Resolve(game.Env, nil, gametest.ParseValues(c[0]))
		gametest.AssertFieldMessage(t, err, rules.Key(c[1]), c[2])
	}
	_, err := game.RunCalc(game.Env, "combine", "ranges=10-28 variant=heavy")
	gametest.AssertFieldMessage(t, err, "variant", "needs a suit")
}

func TestHitsOnACharacter(t *testing.T) {
	target := gametest.NewCharacter("wgt=5 con=5 resistances=fire 50", gametest.NewSuit("type=Gambeson size=5 variant=reduced"))
	for in, expected := range map[string]string{
		"attacker=Goblin":                               "HALF: 8 damage (1 degree, Core)",
		"damage=17 drive=20 resistance=Fire":            "HALF: 4 damage (no new degree)",
		"damage=17 drive=20 injury=arm":                 "FULL: 17 damage (3 degrees, Hand/Arm)",
		"damage=17 drive=20 injury=arm became_core=yes": "FULL: 17 damage (3 degrees, Core)",
	} {
		assert.Equal(t, game.ResolveHit(t, &target, in).Report.Summary(), expected)
	}
}

func TestPendingChoicesListOnlyInputsThatChangeTheOutcome(t *testing.T) {
	target := gametest.NewCharacter("wgt=6", gametest.NewSuit("type=Gambeson size=6 variant=reduced"),
		gametest.NewShield("type=Round (house) size=6"))
	for in, expected := range map[string]string{
		"drive=12":                           "",
		"drive=20":                           "Body: half; Limb: full; ",
		"drive=20 injury=arm":                "",
		"drive=30 attack=ranged injury=core": "Failed by under 20: half; Failed by 20 or more: full; ",
		"drive=30 attack=ranged failed_by=3": "Body: half; Limb: full; ",
		"drive=20 attack=ranged margin=15": "Body, failed by under 15: half; Body, failed by 15 or more: half; " +
			"Limb, failed by under 15: half; Limb, failed by 15 or more: full; ",
	} {
		attack, actual := gametest.ParseValues("damage=9 injury=untyped "+in), ""
		for _, choice := range game.Hit.PendingChoices(game.Env, target, attack) {
			answered := attack.Merge(choice.Set)
			report := assert.Must(game.Hit.Resolve(game.Env, &target, answered)).Report
			actual += fmt.Sprintf("%s: %s; ", choice.Label, report.Figure("outcome"))
			assert.Equal(t, len(game.Hit.PendingChoices(game.Env, target, answered)), 0)
		}
		assert.Equal(t, actual, expected)
	}
}

func TestAHitExplainsItsFigures(t *testing.T) {
	for in, expected := range map[string]string{
		"attacker=Goblin":                  "Goblin: Hatchet: 16 damage, 18 drive\n  Half",
		"attacker=Goblin damage=30":        "Goblin: Hatchet: 16 damage, 18 drive\n  This hit: 30 damage, 18 drive",
		"attacker=Drake damage=9 drive=20": "Drake: Attack: not stated\n  This hit: 9 damage, 20 drive",
		"damage=9 drive=30 percent=50":     "50% of 9, rounded down = 4 [ruling: Rounding]",
		"damage=9 drive=9 con=4 wgt=35":    "AWGT: 20 + 15/2 = 27\n  Injury factor: bCON 4 × AWGT 27 / 5, rounded down = 21",
		"damage=9 drive=9 taken=4":         "Damage so far ignored",
	} {
		assert.Contains(t, strings.Replace(game.ResolveHit(t, nil, "armor=16-28 "+in).Report.String(),
			"  Suit: its own range = 16-28\n",
			"", 1), expected)
	}
}

func TestDirectDamageAndNoArmorNeedNoDrive(t *testing.T) {
	knight := gametest.NewCharacter("wgt=5 con=5 resistances=fire 50 cover=6", gametest.NewSuit("type=Steel full plate size=5"))
	assert.Equal(t, game.ResolveHit(t, &knight, "damage=6 direct=yes").Report.Summary(), "DIRECT: 6 damage (1 degree, Core)")
	gametest.AssertFigures(t, game.ResolveHit(t, &knight, "damage=6 direct=yes resistance=fire attack=ranged").Report, "damage=3")
	goblin := gametest.NewCharacter("creature=Goblin cover=6")
	assert.Equal(t, game.ResolveHit(t, &goblin, "damage=7").Report.Summary(), "FULL: 7 damage (2 degrees, Core)")
	_, err := game.Hit.Resolve(game.Env, &goblin, gametest.ParseValues("damage=7 attack=ranged"))
	gametest.AssertFieldMessage(t, err, "drive", "is needed")
}

func TestCreaturesBringTheirResistanceAndAttack(t *testing.T) {
	scarab := gametest.NewCharacter("creature=Null Scarab")
	gametest.AssertFigures(t, game.ResolveHit(t, &scarab, "damage=20 drive=30 resistance=energy").Report, "damage=5")
	gametest.AssertFigures(t, game.ResolveHit(t, &scarab, "damage=20 drive=30").Report, "damage=20")
	assert.Equal(t, game.OwnAttacks(game.Env, scarab),
		[]rules.Attack{{Name: "Bite", Values: gametest.ParseValues("attack=melee damage=15 drive=26")}})
	assert.Equal(t, len(game.OwnAttacks(game.Env, gametest.NewCharacter("creature=Wolf"))), 0)
}

func TestUnstatedNaturalRangeIsNotUnarmored(t *testing.T) {
	wolf := gametest.NewCharacter("creature=Wolf")
	_, err := game.Hit.Resolve(game.Env, &wolf, gametest.ParseValues("damage=9 drive=9"))
	assert.ErrorContains(t, err, "natural armor is not stated")
	game.AssertRow(t, wolf, "?|?||0|0|5||armor not stated")
	gametest.AssertFigures(t, game.ResolveHit(t, &wolf, "damage=9 direct=yes").Report, "damage=9")
	for natural, expected := range map[string]string{"none": "9", "-": "9", "Hide 8-12": "4"} {
		gametest.AssertFigures(t, game.ResolveHit(t, new(wolf.With(gametest.ParseValues("natural="+natural))),
			"damage=9 drive=9").Report, "damage="+expected)
	}
	_, err = game.RunCalc(game.Env, "combine", "armor=Gambeson creature=Wolf")
	gametest.AssertFieldMessage(t, err, "creature", "not stated")
}

func TestNaturalArmorTakesAName(t *testing.T) {
	athlete := gametest.NewCharacter("wgt=6 natural=Tough Conditioning 7-11, 4-8", gametest.NewSuit("type=Gambeson size=6"))
	report := game.ResolveHit(t, &athlete, "damage=9 drive=9").Report
	gametest.AssertFigures(t, report, "range=12-32")
	assert.Contains(t, report.String(), "Tough Conditioning: its own range = 7-11", "Natural armor: its own range = 4-8")
}
