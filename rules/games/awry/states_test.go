package awry_test

import (
	"slices"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

func TestTheRowShowsWhatChangesTheNextHit(t *testing.T) {
	bo := game.LoadSample(t, "Bo")
	camped, _ := game.Rounds[0].Apply(env, bo)
	game.AssertRow(t, bo, "3|2|3|0|+2|9|0|7 Battered|4 Standard")
	game.AssertRow(t, camped, "0|0|0|0|0|0|0|||armour off|shield stowed")
	game.AssertRow(t, game.LoadSample(t, "Sentry"), "2|1|1|0|+1|3|0|6 Dinged||partial +4")
	game.AssertRow(t, game.LoadSample(t, "Golem"), "3|2|3|0|+2|8|0|8 Damaged|")
}

func TestStatesEndWithTheirPiece(t *testing.T) {
	camped, _ := game.Rounds[0].Apply(env, game.LoadSample(t, "Bo"))
	swapFor := func(piece rules.Piece) rules.Character {
		after := camped
		after.Pieces = append(slices.Clone(camped.Pieces), piece)
		return game.Edited(env, camped, game.Equip(after, len(after.Pieces)-1))
	}
	game.AssertRow(t, swapFor(game.BuildPiece(t, "armor", "armor=Hide").Piece), "1|0|0|0|0|1|0|4 Standard||shield stowed")
	game.AssertRow(t, swapFor(game.LoadSample(t, "Bo").Pieces[1]), "0|0|0|0|0|2|0||4 Standard|armour off")

	dented := camped.Pieces[0]
	dented.Record = dented.Set(gametest.ParseValues("condition=broken"))
	game.AssertRow(t, game.Edited(env, camped, camped.WithPiece(0, dented)), "0|0|0|0|0|0|0|||armour off|shield stowed")
}

func TestPartialArmourEndsWithTheFightAndCampDoesNot(t *testing.T) {
	game.AssertRow(t, game.AfterFight(env, game.LoadSample(t, "Sentry")), "2|1|1|0|+1|3|0|6 Dinged|")
	camped, _ := game.Rounds[0].Apply(env, game.LoadSample(t, "Sentry"))
	game.AssertRow(t, game.AfterFight(env, camped), "0|0|0|0|0|0|0|||armour off")
}

func TestDisintegrationEndsTheSuitStates(t *testing.T) {
	sentry := game.LoadSample(t, "Sentry")
	for range 7 {
		sentry = game.ResolveHit(t, &sentry, "damage=0 type=slash check=pass telling=yes").After
	}
	game.AssertRow(t, sentry, "0|0|0|0|0|0|0|12 Disintegrated|")
	gametest.AssertFigures(t, game.GetStatus(t, sentry), "move=0 psionic_save=0")
	if asked := game.ListChoiceWords(sentry, "damage=7 telling=yes"); asked != "" {
		t.Errorf("the line still asks %q", asked)
	}
	if _, explicit := game.Rounds[0].Apply(env, sentry); explicit != "" {
		t.Errorf("camp says %q", explicit)
	}
}

func TestUnhurtRepairsGearToItsOwnQuality(t *testing.T) {
	isolde := game.ApplyAction(t, game.LoadSample(t, "Isolde"), "Partial armour", "partial_bonus=3")
	hurt := game.ResolveHit(t, &isolde, "damage=9 type=slash check=pass telling=yes").After
	game.AssertRow(t, hurt, "3|2|4|0|+1|3|6|3 Crafted||partial +3")
	game.AssertRow(t, game.Unhurt(env, hurt), "3|2|4|0|+1|3|0|2 Masterwork|")
}

func TestSmithActionsDescribeTheirResult(t *testing.T) {
	bo := game.LoadSample(t, "Bo")
	for label, expected := range map[string]string{
		"Repair armour":  "armour repaired from 7 Battered to 4 Standard, in 8 hours",
		"Improve shield": "shield improved from 4 Standard to 3 Crafted",
	} {
		action := game.FindAction(t, bo, label)
		if actual := action.Describe(action.InitialValues, game.ApplyAction(t, bo, label, "")); actual != expected {
			t.Errorf("%s says %q, expected %q", label, actual, expected)
		}
	}
}

func TestTheSheetIsOfTheGearAsWorn(t *testing.T) {
	camped, _ := game.Rounds[0].Apply(env, game.LoadSample(t, "Bo"))
	stats, err := game.Stats(env, camped)
	if err != nil {
		t.Fatal(err)
	}
	for _, expected := range []rules.Stat{
		{Section: "Damage reduction", Label: "Crush", Value: rules.Int(2), Score: rules.Known(2)},
		{Section: "While worn", Label: "Attackers to hit", Value: rules.Mod(2), Score: rules.Known(-2)},
		{Section: "While worn", Label: "Awry chance", Value: rules.Text("9 in 20"), Score: rules.Known(-9)},
	} {
		if !slices.Contains(stats, expected) {
			t.Errorf("%v is missing from %v", expected, stats)
		}
	}
	plate := rules.Bulk{Price: rules.Known(1100), Weight: rules.Known(55)}
	if actual := game.Piece("armor").Bulk(env, camped.Pieces[0]); actual != plate {
		t.Errorf("Plate's bulk is %v", actual)
	}
	if actual := game.Piece("shield").Bulk(env, camped.Pieces[1]); actual != (rules.Bulk{}) {
		t.Errorf("the book gives the shield no bulk, but it has %v", actual)
	}
}
