package armourer_test

import (
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

func TestActions(t *testing.T) {
	brenna := game.LoadSample(t, "Brenna")
	hurt := game.ResolveHit(t, &brenna, "damage=9 type=crushing critical=70").After
	gametest.AssertFigures(t, game.GetStatus(t, brenna), "taken=0 injuries=0")
	gametest.AssertFigures(t, game.GetStatus(t, hurt),
		"taken=6 injuries=1 resistance=5 melee_defense=2 ranged_defense=2 encumbrance=8 "+
			"critical_modifier=-20 deflecting=Cutting 2, Thrusting 2 vulnerable=Crushing 2")
	expected := map[string]string{
		"Armour off":     "resistance=2 deflecting=Cutting 1 vulnerable=none encumbrance=3",
		"Shield stowed":  "melee_defense=1 ranged_defense=1",
		"Helm off":       "critical_modifier=0",
		"Heal":           "taken=0 injuries=1",
		"Heal criticals": "taken=6 injuries=0",
	}
	for _, a := range game.Actions(env, hurt) {
		after, err := a.Apply(a.InitialValues)
		if err != nil || a.DisabledReason != "" || expected[a.Label] == "" {
			t.Fatal(a.Label, err, a.DisabledReason)
		}
		gametest.AssertFigures(t, game.GetStatus(t, after), expected[a.Label])
	}

	camped, _ := game.Rounds[0].Apply(env, brenna)
	gametest.AssertFigures(t, game.GetStatus(t, camped), "resistance=2 encumbrance=0")
	ready, _ := game.Rounds[1].Apply(env, camped)
	gametest.AssertFigures(t, game.GetStatus(t, ready), "resistance=5 encumbrance=8")
}

func TestEncumbranceNeverCountsAMissingFigureAsZero(t *testing.T) {
	gametest.AssertFigures(t, game.GetStatus(t, game.LoadSample(t, "Aldous")), "encumbrance=not stated")
	gametest.AssertFigures(t, game.GetStatus(t, game.LoadSample(t, "Sergeant")), "encumbrance=at least 4")
}

func TestPendingChoicesListTypesOnlyIfTheyMatter(t *testing.T) {
	for query, expected := range map[string]int{
		"Aldous damage=7":                                          5,
		"Aldous type=crushing natural=yes":                         0,
		"Aldous type=cutting second_type=thrusting":                2,
		"Aldous type=cutting second_type=thrusting declare=second": 0,
		"Aldous untyped=yes attack=ranged":                         0,
		"Dessa untyped=yes attack=ranged":                          2,
		"Wolf type=cutting second_type=ballistic":                  0,
		"Aldous damage=7 natural=yes":                              0,
		"Aldous natural=yes":                                       5,
		"Aldous damage=7 natural=yes finds_gaps=yes":               5,
		"Aldous damage=7 direct=yes":                               0,
		"Aldous critical=50":                                       0,
		"Wolf damage=7":                                            0,
	} {
		name, in, _ := strings.Cut(query, " ")
		c := game.LoadSample(t, name)
		ways := game.Hit.PendingChoices(env, c, gametest.ParseValues(in))
		if len(ways) != expected {
			t.Errorf("%s: %d ways, expected %d", query, len(ways), expected)
		}
		for _, way := range ways {
			if remaining := game.Hit.PendingChoices(env, c, gametest.ParseValues(in).Merge(way.Set)); remaining != nil {
				t.Errorf("%s: %s leaves %v", query, way.Label, remaining)
			}
		}
	}
}

func TestEmptySheetReportsMissingFigures(t *testing.T) {
	outcome := game.ResolveHit(t, &rules.Character{}, "damage=5")
	for _, report := range []rules.Report{outcome.Report, game.GetStatus(t, outcome.After)} {
		if !slices.ContainsFunc(report.Notes, func(note string) bool { return strings.Contains(note, "Might") }) {
			t.Errorf("Might is not asked for:\n%s", report)
		}
	}
	gametest.AssertFigures(t, game.GetStatus(t, outcome.After), "taken=5 resistance=0")
}

func TestHitLineVariants(t *testing.T) {
	for _, c := range [][2]string{
		{"aldous 7 crushing natural", "damage=7 type=Crushing natural=yes"},
		{"aldous 7 cutting or thrusting", "damage=7 type=Cutting second_type=Thrusting"},
		{"dessa 9 untyped engaged shot crit 64 vicious 20", "damage=9 untyped=yes attack=engaged critical=64 vicious=20"},
	} {
		game.AssertLine(t, c[0], c[1])
	}
	game.AssertLine(t, "aldous 6 direct", "damage=6 direct=yes")
	for word := range strings.FieldsSeq("claws claw bites bite slams slam tails tail horns horn hooves hoof") {
		game.AssertLine(t, "aldous 7 "+word, "damage=7 natural=yes")
	}
}
