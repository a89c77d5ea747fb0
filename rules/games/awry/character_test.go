package awry_test

import (
	"fmt"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

func TestTellingBlowsDegradeAndRepairRestores(t *testing.T) {
	c := game.LoadSample(t, "Isolde")
	for i, name := range conditionNames[2:] {
		c = game.ResolveHit(t, &c, "damage=0 type=slash telling=yes").After
		expected := fmt.Sprint(i+3, " ", name)
		if actual := game.GetStatus(t, c).Meters[0].Reading; actual != expected {
			t.Fatalf("got %s, expected %s", actual, expected)
		}
	}
	c = game.ApplyAction(t, c, "Repair armour", "")
	gametest.AssertFigures(t, game.ResolveHit(t, &c, "damage=7 type=pierce").Report, "condition=2 Masterwork damage=3")
	if _, err := game.FindAction(t, c, "Improve armour").Apply(gametest.ParseValues("rank=2")); err == nil {
		t.Error("rank 2 improved Masterwork armour")
	}
	c = game.ApplyAction(t, c, "Improve armour", "")
	gametest.AssertFigures(t, game.ResolveHit(t, &c, "damage=7 type=pierce").Report, "condition=1 Peerless")
}

func TestTheShieldTakesATellingBlow(t *testing.T) {
	bo := game.LoadSample(t, "Bo")
	after := game.ResolveHit(t, &bo, "damage=7 type=slash telling=yes degrade=shield").After
	gametest.AssertFigures(t, game.ResolveHit(t, &after, "damage=0 type=slash").Report,
		"condition=7 Battered shield_condition=5 Scratched")
	gametest.AssertFigures(t, game.ResolveHit(t, &bo, "damage=0 type=slash").Report, "shield_condition=4 Standard")
	after = game.ApplyAction(t, after, "Repair shield", "")
	gametest.AssertFigures(t, game.ResolveHit(t, &after, "damage=0 type=slash").Report, "shield_condition=4 Standard")
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, after, "Heal", "amount=3")), "taken=1")
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, after, "Heal", "")), "taken=0")
}

func TestStatesChangeTheNumbers(t *testing.T) {
	bo := game.LoadSample(t, "Bo")
	gametest.AssertFigures(t, game.GetStatus(t, bo), "awry=9 to_hit=2 psionic_save=2 slash=3")
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, bo, "Helm off", "")), "psionic_save=0")
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, bo, "Shield stowed", "")), "awry=7")
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, bo, "Armour off", "")), "awry=2 to_hit=0 move=0")
	gametest.AssertFigures(t, game.GetStatus(t, game.LoadSample(t, "Tamsin")), "to_hit=2 move=-2 provokes=yes")

	camped, note := game.Rounds[0].Apply(env, bo)
	gametest.AssertFigures(t, game.GetStatus(t, camped), "awry=0")
	if !strings.Contains(note, "10 minutes") {
		t.Errorf("camp says %q", note)
	}
	partial := game.ApplyAction(t, camped, "Partial armour", "partial_bonus=6")
	gametest.AssertFigures(t, game.ResolveHit(t, &partial, "damage=7 type=slash hit_by=2 check=pass").Report,
		"damage=4 check_modifier=4")
	ready, _ := game.Rounds[1].Apply(env, partial)
	gametest.AssertFigures(t, game.ResolveHit(t, &ready, "damage=7 type=slash").Report, "damage=4 awry=9")
}

func TestPendingChoicesListOnlyMissingInputs(t *testing.T) {
	for _, c := range []struct{ name, in, answers string }{
		{"Bo", "", "slash, crush, pierce, energy"},
		{"Bo", "type=slash", ""},
		{"Bo", "type=slash telling=yes", "armour, shield"},
		{"Bo", "type=slash telling=yes degrade=armour", ""},
		{"Isolde", "type=slash telling=yes", ""},
		{"Sentry", "type=slash", "pass, fail"},
		{"Sentry", "direct=yes", ""},
	} {
		if answers := game.ListChoiceWords(game.LoadSample(t, c.name), "damage=7 "+c.in); answers != c.answers {
			t.Errorf("%s %s: offers %q, expected %q", c.name, c.in, answers, c.answers)
		}
	}
}

func TestOnlyANameIsNeeded(t *testing.T) {
	var c rules.Character
	for _, a := range game.Actions(env, c) {
		if a.DisabledReason == "" {
			t.Errorf("%s is offered with nothing to act on", a.Label)
		}
	}
	if answers := game.ListChoiceWords(c, "damage=7 telling=yes"); answers != "" {
		t.Errorf("offers %q", answers)
	}
	gametest.AssertFigures(t, game.GetStatus(t, game.ResolveHit(t, &c, "damage=5").After), "taken=5 awry=0")
}

func TestHitLineWords(t *testing.T) {
	for line, expected := range map[string]string{
		"bo 6 direct":                 "damage=6 direct=yes",
		"bo 7 slash telling":          "damage=7 type=slash telling=yes",
		"wren 7 c telling on shield":  "damage=7 type=crush telling=yes degrade=shield",
		"sentry 5 piercing by 3 pass": "damage=5 type=pierce hit_by=3 check=pass",
	} {
		game.AssertLine(t, line, expected)
	}
}

func TestArmouringUpTakesTimeOnlyForWhatIsOff(t *testing.T) {
	bo := game.LoadSample(t, "Bo")
	for states, expected := range map[string]string{
		"":                                 "",
		"shield_stowed=yes":                "Takes 5 feet of movement to ready a shield.",
		"partial=yes":                      "Takes 10 minutes to don Plate.",
		"armour_off=yes shield_stowed=yes": "Takes 10 minutes to don Plate and 5 feet of movement to ready a shield.",
	} {
		if _, actual := game.Rounds[1].Apply(env, bo.With(gametest.ParseValues(states))); actual != expected {
			t.Errorf("%s: says %q, expected %q", states, actual, expected)
		}
	}
}
