package awry_test

import (
	"encoding/json/v2"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/awry"
	"pavise/rules/games/internal/gametest"
)

var (
	game = gametest.NewGame(awry.Game)
	env  = game.Env

	conditionNames = strings.Fields(`Peerless Masterwork Crafted Standard Scratched Dinged
		Battered Damaged Broken Ruined Destroyed Disintegrated`)
)

func TestHits(t *testing.T) {
	const (
		plate   = "armor=Plate type=slash "
		partial = "armor=Mail type=slash partial=yes "
		blocked = plate + "telling=yes degrade=shield "
	)
	for _, c := range [][2]string{
		{"armor=Leather shield=Medium shield type=slash", "awry=3"},
		{"armor=Plate type=Slashing proficient=no", "damage=4 to_hit=3 move=-2 attack=-1 provokes=yes"},
		{plate + "condition=battered telling=yes", "damage=4 condition=8 Damaged"},
		{blocked, "condition=5 Scratched"},
		{blocked + "shield_awry=0", "condition=4 Standard shield_condition=5 Scratched"},
		{blocked + "shield_awry=2 shield_condition=disintegrated", "condition=5 Scratched"},
		{partial + "partial_bonus=4 hit_by=6", "check_modifier=-2"},
		{partial + "partial_bonus=4 hit_by=6 check=fail", "damage=7 check_modifier=-2"},
		{partial + "check=pass telling=yes", "damage=5 condition=5 Scratched"},
		{partial + "check=fail telling=yes", "damage=7 condition=4 Standard"},
		{"armor=Warded plate (house) type=energy condition=damaged", "damage=5"},
		{"sheet=yes category=heavy slash=1 crush=5 pierce=2 awry=4 type=c", "damage=2 to_hit=2 awry=4 move=0"},
		{"unarmoured=yes shield_awry=2 telling=yes", "damage=7 awry=2 shield_condition=4 Standard"},
		{"armor=Plate direct=yes", "damage=7 reduction=0"},
		{plate + "direct=yes telling=yes", "damage=7 condition=4 Standard"},
	} {
		gametest.AssertFigures(t, game.ResolveHit(t, nil, "damage=7 "+c[0]).Report, c[1])
	}
}

func TestDisintegratedGearHasNoEffect(t *testing.T) {
	const nothing = "damage=7 to_hit=0 move=0 awry=0 attack=0 provokes=no condition=12 Disintegrated"
	for _, in := range []string{
		"armor=Stone telling=yes",
		"armor=Plate proficient=no partial=yes check=pass",
		"armor=Plate shield_awry=2 shield_condition=12",
		"sheet=yes category=heavy slash=9 crush=9 pierce=9 awry=4 type=slash",
	} {
		gametest.AssertFigures(t, game.ResolveHit(t, nil, "damage=7 condition=disintegrated "+in).Report, nothing)
	}
	gametest.AssertFigures(t, game.BuildPiece(t, "armor", "armor=Plate condition=12").Report,
		"slash=0 awry=0 to_hit=0 move=0 psionic_save=0")
	gametest.AssertFigures(t, game.BuildPiece(t, "armor", "armor=Plate condition=11").Report,
		"awry=7 to_hit=2 move=-1 psionic_save=2")
	gametest.AssertFigures(t, game.BuildPiece(t, "shield", "shield=Medium shield condition=12").Report, "awry=0")
}

func TestConditionsAreNumberedAsInTheBookAndStoredByName(t *testing.T) {
	for i, name := range conditionNames {
		number := strconv.Itoa(i + 1)
		for _, typed := range []string{number, name, number + " " + name} {
			built := game.BuildPiece(t, "armor", "armor=Plate condition="+typed)
			shown := built.Report.Figure("condition")
			scripted, err := json.Marshal(shown)
			stored := built.Piece.Values["condition"]
			byName := string(scripted) == strconv.Quote(name) && stored == strings.ToLower(name)
			if err != nil || shown.String() != number+" "+name || !byName {
				t.Errorf("%s is shown as %s, stored as %s and given to scripts as %s (%v)", typed, shown, stored, scripted, err)
			}
		}
	}
}

func TestThePartialArmourBonusTakesDice(t *testing.T) {
	for dice, expected := range map[string][2]int{"d10": {-2, 7}, "2D6-2": {-3, 7}} {
		in := gametest.ParseValues("damage=7 type=slash armor=Mail partial=yes check=fail hit_by=3 partial_bonus=" + dice)
		odds, err := game.Hit.Odds(t.Context(), env, nil, in)
		if err != nil {
			t.Fatal(err)
		}
		if actual := [2]int{odds[1].Min(), odds[1].Max()}; actual != expected {
			t.Errorf("%s: the check's modifier spans %v, expected %v", dice, actual, expected)
		}
		rolled, _ := game.Hit.Roll(env, in, rand.New(rand.NewPCG(1, 2)))
		bonus, _ := strconv.Atoi(rolled["partial_bonus"])
		outcome, err := game.Hit.Resolve(env, nil, rolled)
		if err != nil || outcome.Report.Figure("check_modifier") != rules.Mod(bonus-3) {
			t.Errorf("%s rolled %d: %v\n%s", dice, bonus, err, outcome.Report)
		}
	}
}

func TestDiceAboveTheBonusLimitAreRejectedBeforeRolling(t *testing.T) {
	bonus := game.FindAction(t, game.LoadSample(t, "Bo"), "Partial armour").Fields[0]
	if _, err := bonus.Canonicalize("d12"); err == nil || !strings.Contains(err.Error(), "at most 10") {
		t.Errorf("d12 gives %v", err)
	}
}

func TestTheWorkingExplainsEachFigureAndUnusedField(t *testing.T) {
	hit := func(in string) rules.Report { return game.ResolveHit(t, nil, "damage=7 type=slash "+in).Report }
	suit := func(in string) rules.Report { return game.BuildPiece(t, "armor", "armor=Plate "+in).Report }
	bo := game.LoadSample(t, "Bo")
	for expected, report := range map[string]rules.Report{
		"Wearer's attack rolls: not proficient": hit("armor=Plate proficient=no"),
		"the suit's own figure":                 hit("sheet=yes category=heavy slash=1 crush=1 pierce=1 awry=1 to_hit=0"),
		"a helm is worn = +2":                   game.GetStatus(t, bo),
		"the helm is off":                       game.GetStatus(t, game.ApplyAction(t, bo, "Helm off", "")),

		"AGL check ignored":        hit("armor=Plate check=pass"),
		"Hit by ignored":           hit("armor=Plate hit_by=2"),
		"GM's bonus ignored":       hit("armor=Plate partial_bonus=2"),
		"not a telling blow":       hit("armor=Plate shield_awry=2 degrade=shield"),
		"Shield condition ignored": hit("armor=Plate shield_condition=broken"),
		"Suit ignored":             hit("unarmoured=yes armor=Plate"),
		"Condition ignored":        hit("unarmoured=yes condition=broken"),
		"Partial armour ignored":   hit("unarmoured=yes partial=yes"),
		"Proficient ignored":       hit("armor=Plate condition=12 proficient=no"),
		"Type ignored":             hit("armor=Plate direct=yes"),
		"Light armour ignored":     suit("light_proficiency=no"),
		"Quality ignored":          suit("condition=peerless quality=crafted"),
	} {
		if !strings.Contains(report.String(), expected) {
			t.Errorf("%q is missing from\n%s", expected, report)
		}
	}
	if report := hit("armor=Plate proficient=yes telling=no"); strings.Contains(report.String(), "ignored") {
		t.Errorf("nothing was left unused in\n%s", report)
	}
}

func TestErrorsNameTheirField(t *testing.T) {
	for in, key := range map[string]rules.Key{
		"damage=7 type=slash":                             "armor",
		"damage=7 type=slash armor=Paper":                 "armor",
		"damage=7 armor=Plate":                            "type",
		"damage=-1 type=slash armor=Plate":                "damage",
		"damage=7 type=slash armor=Plate condition=shiny": "condition",
		"damage=7 type=slash armor=Mail partial_bonus=11": "partial_bonus",
		"damage=7 type=slash armor=Mail shield=Door":      "shield",
		"damage=7 type=slash sheet=yes category=light":    "slash",
	} {
		_, err := game.Hit.Resolve(env, nil, gametest.ParseValues(in))
		found, _ := errors.AsType[rules.FieldErrors](err)
		if found.MessageFor(key) == "" {
			t.Errorf("%s: got %v, expected an error on %s", in, err, key)
		}
	}
}

func TestWorseArmourNeverStopsMore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		damage := rapid.IntRange(0, 12).Draw(t, "damage")
		suit := rapid.SampledFrom(env.Rows("armor")).Draw(t, "suit")
		kind := rapid.SampledFrom([]string{"slash", "crush", "pierce", "energy"}).Draw(t, "type")
		in := fmt.Sprintf("damage=%d armor=%s type=%s", damage, suit.Name(), kind)
		last := game.ResolveHit(t, nil, in).Measures[0].N
		for i, condition := range conditionNames {
			actual := game.ResolveHit(t, nil, in+" condition="+condition).Measures[0].N
			if actual < last || actual > last+1 || actual > damage || actual != last && i < slices.Index(conditionNames, "Damaged") {
				t.Fatalf("%s lets %d through after %d", condition, actual, last)
			}
			last = actual
		}
	})
}

func BenchmarkResolve(b *testing.B) {
	bo, quiet, in := game.LoadSample(b, "Bo"), env.WithoutWorking(), gametest.ParseValues("damage=7 type=slash")
	for b.Loop() {
		if _, err := game.Hit.Resolve(quiet, &bo, in); err != nil {
			b.Fatal(err)
		}
	}
}

func TestThePartialArmourCheckIsNeverAssumed(t *testing.T) {
	in := gametest.ParseValues("damage=7 type=slash armor=Mail partial=yes")
	outcome, err := game.Hit.Resolve(env, nil, in)
	if err != nil || outcome.Pending == nil || outcome.Report.Headline != "5 or 7 damage" || outcome.Report.Figure("damage") != nil {
		t.Errorf("got %v, pending %v, error %v", outcome.Report, outcome.Pending, err)
	}
	odds, _, err := game.Hit.OddsReport(t.Context(), env, nil, in.With("damage", "1d2+4"))
	if err != nil || odds.Figure("damage_mean") != nil {
		t.Fatal(odds, err)
	}
	gametest.AssertFigures(t, odds, "damage_passed_mean=7/2 damage_failed_mean=11/2")

	// Mail stops no Energy, so the check changes nothing.
	outcome, err = game.Hit.Resolve(env, nil, in.With("type", "energy"))
	if err != nil || outcome.Pending != nil || outcome.Report.Headline != "7 damage" {
		t.Errorf("got %v, pending %v, error %v", outcome.Report, outcome.Pending, err)
	}
}
