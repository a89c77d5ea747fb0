package armourer_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/armourer"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/internal/assert"
)

var (
	game = gametest.NewGame(armourer.Game)
	env  = game.Env
)

const aldous = "armor=Mail Hauberk might=3 "

func TestTheBooksExample(t *testing.T) {
	knight := game.LoadSample(t, "Aldous")
	for attack, expected := range map[string]string{
		"type=cutting":              "bane=2 resistance=4",
		"type=thrusting":            "bane=0 resistance=4",
		"type=crushing":             "bane=0 resistance=3",
		"type=crushing natural=yes": "bane=0 resistance=4",
	} {
		gametest.AssertFigures(t, game.ResolveHit(t, &knight, attack).Report, expected)
	}
}

func TestHits(t *testing.T) {
	const (
		harness = "armor=Steel Harness (house) might=4 shield=Wall Shield (house) "
		own     = "sheet=yes might=1 type=cutting "
	)
	for _, c := range [][2]string{
		{aldous + "type=cutting natural=yes", "bane=2"},
		{aldous + "type=crushing natural=yes finds_gaps=yes", "resistance=3"},
		{aldous + "type=thrusting shield_deflecting=1 damage=2", "bane=1 damage=0"},
		{aldous + "untyped=yes", "resistance=3"},
		{aldous + "untyped=yes type=ballistic", "resistance=3"},
		{aldous + "untyped=yes attack=ranged", "resistance=4"},
		{aldous + "type=cutting second_type=crushing declare=second", "resistance=3 bane=0"},
		{aldous + "type=cutting critical=64 vicious=20 helm=2", "critical=64"},
		{aldous + "type=cutting critical=5 helmet=Iron Cap (house)", "critical=1"},
		{aldous + "type=cutting vicious=30 helm=1", "critical_modifier=+20"},
		{harness + "type=thrusting", "bane=4 resistance=5"},
		{harness + "type=thrusting attack=ranged", "bane=5"},
		{harness + "type=thrusting attack=engaged", "bane=7"},
		{harness + "type=ballistic", "bane=3"},
		{harness + "type=ballistic attack=melee", "bane=2"},
		{harness + "type=cutting second_type=ballistic declare=second", "bane=3"},
		{harness + "type=ballistic second_type=crushing declare=second", "bane=2"},
		{harness + "type=crushing second_type=ballistic declare=second attack=melee", "bane=2"},
		{own + "resistance=5", "resistance=4"},
		{own + "resistance=5 qualities=Vulnerable 1 Cutting", "resistance=3"},
		{own + "resistance=1 qualities=Vulnerable 3 Cutting", "resistance=1"},
		{aldous + "direct=yes damage=6", "resistance=2 bane=0 damage=4"},
		{harness + "direct=yes type=cutting damage=6 critical=50 helm=1", "resistance=2 bane=0 damage=4 critical=40"},
		{aldous + "natural=yes damage=7", "resistance=4 damage=3"},
		{"unarmoured=yes might=5 type=cutting damage=9", "resistance=3 damage=6"},
	} {
		gametest.AssertFigures(t, game.ResolveHit(t, nil, c[0]).Report, c[1])
	}
}

func TestTheWorkingExplainsEachFigureAndUnusedField(t *testing.T) {
	for in, expected := range map[string]string{
		"type=ballistic":                           "Ranged attack: Ballistic is usually shot",
		"type=cutting vicious=30 helm=1":           "Crit roll modifier: Vicious 30 - Helm 1 × 10 = +20",
		"type=crushing natural=yes finds_gaps=yes": "Natural attack finds gaps",
		"type=cutting vicious=10 helm=1":           "Vicious 10 - Helm 1 × 10 = 0",

		"type=crushing finds_gaps=yes":     "Finds gaps ignored",
		"type=cutting natural=yes":         "Natural attack ignored",
		"type=cutting declare=second":      "Declared ignored",
		"type=cutting second_type=cutting": "Second type ignored",
		"type=cutting untyped=yes":         "Type ignored",
		"type=cutting attack=ranged":       "Attack ignored",
		"type=cutting unarmoured=yes":      "Armour ignored",
		"direct=yes natural=yes":           "Natural attack ignored: direct damage",

		"type=cutting shield=Board Shield (house) shield_deflecting=0": "Shield deflects ignored",
	} {
		if report := game.ResolveHit(t, nil, aldous+in).Report; !strings.Contains(report.String(), expected) {
			t.Errorf("%q is missing from\n%s", expected, report)
		}
	}
}

func TestACriticalRollAloneIsNotAboutDamage(t *testing.T) {
	brenna := game.LoadSample(t, "Brenna")
	outcome := game.ResolveHit(t, &brenna, "critical=64")
	if outcome.Report.Headline != "Critical Injury 44" {
		t.Error(outcome.Report)
	}
	gametest.AssertFigures(t, game.GetStatus(t, outcome.After), "taken=0 injuries=1")

	report, _, err := game.Hit.OddsReport(t.Context(), env, nil, gametest.ParseValues(aldous+"type=cutting critical=d100"))
	if err != nil {
		t.Fatal(err)
	}
	if actual := report.Summary(); actual != "Critical Injury 50.5 on average (1 to 100)" {
		t.Error(actual)
	}
}

func TestTwoTypesAreCompared(t *testing.T) {
	for in, expected := range map[string]string{
		aldous + "damage=7 type=cutting second_type=crushing":                  "Cutting 2 3, Crushing 0 4",
		"armor=Bullet Vest (house) might=2 damage=7 untyped=yes attack=ranged": "Thrusting 1 5, Ballistic 3 4",
	} {
		var actual []string
		for _, o := range game.ResolveHit(t, nil, in).Report.Options {
			actual = append(actual, fmt.Sprint(o.Title, " ", o.Figures[0].Value, " ", o.Figures[2].Value))
		}
		assert.Equal(t, actual, strings.Split(expected, ", "))
	}
}

func TestErrorsNameTheirField(t *testing.T) {
	for key, in := range map[rules.Key]string{
		"might":            "armor=Mail Hauberk type=cutting",
		"armor":            "might=3 type=cutting",
		"type":             aldous,
		"second_type":      aldous + "type=cutting second_type=fire",
		"damage":           aldous + "type=cutting damage=-2",
		"shield_qualities": aldous + "type=cutting shield_qualities=Vulnerable 1 Cutting",
		"qualities":        "might=3 type=cutting sheet=yes resistance=1 qualities=Deflecting 1 Cuting",
	} {
		_, err := game.Hit.Resolve(env, nil, gametest.ParseValues(in))
		gametest.AssertFieldError(t, err, key)
	}
}

func TestTheFiveRulesHoldForAnyArmour(t *testing.T) {
	types := rapid.SampledFrom([]string{"Cutting", "Thrusting", "Crushing", "Ballistic"})
	rapid.Check(t, func(t *rapid.T) {
		n := func(label string) int { return rapid.IntRange(0, 7).Draw(t, label) }
		might, defense, natural := n("might"), n("defense"), rapid.Bool().Draw(t, "natural")
		bonus := n("bonus")
		report := game.ResolveHit(t, nil, fmt.Sprintf(
			"sheet=yes might=%d resistance=%d melee_defense=%d qualities=Deflecting %d %s; Vulnerable %d %s "+
				"shield_deflecting=%d type=%s natural=%t attack=melee",
			might, bonus, defense, n("deflecting"), types.Draw(t, "good"), n("vulnerable"), types.Draw(t, "bad"),
			n("shield"), types.Draw(t, "type"), natural)).Report
		fromArmour := int(report.Figure("resistance").(rules.Int)) - (might/2 + might%2)
		deflected := int(report.Figure("bane").(rules.Int)) - defense
		capped := min(bonus, 3)
		if fromArmour < 0 || fromArmour > capped || natural && fromArmour != capped || deflected < 0 || deflected > 2 {
			t.Fatal(report)
		}
	})
}

func BenchmarkResolve(b *testing.B) {
	quiet, in := env.WithoutWorking(), gametest.ParseValues("damage=7 type=crushing")
	for _, name := range []string{"Aldous", "Brenna"} {
		c := game.LoadSample(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = game.Hit.Resolve(quiet, &c, in)
			}
		})
	}
}
