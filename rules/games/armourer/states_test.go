package armourer_test

import (
	"slices"
	"testing"

	"pavise/rules"
)

func TestTheRowsBaneDiceIncludeDefense(t *testing.T) {
	for name, expected := range map[string]string{
		"Aldous": "4|0 Bane|0 Bane|0|0|Cutting 2 Bane; Crushing Res. 3",
		"Brenna": "5|2 Bane|2 Bane|0|0|Cutting, Thrusting 4 Bane; Crushing Res. 3",
		"Outlaw": "3|2 Bane|0 Bane|0|0|Cutting 3/1 Bane",
		"Wolf":   "1|0 Bane|0 Bane|0|0|",
	} {
		game.AssertRow(t, game.LoadSample(t, name), expected)
	}
}

func TestStatesEndWithTheirPiece(t *testing.T) {
	camped, _ := game.Rounds[0].Apply(env, game.LoadSample(t, "Brenna"))
	game.AssertRow(t, game.Edited(env, camped, camped), "2|0 Bane|0 Bane|0|0||armour off|shield stowed|helm off")
	swapped := camped
	swapped.Pieces = append(slices.Clone(camped.Pieces), game.BuildPiece(t, "shield", "shield=Fist Shield (house)").Piece)
	game.AssertRow(t, game.Edited(env, camped, game.Equip(swapped, 3)), "2|1 Bane|0 Bane|0|0||armour off|helm off")
}

func TestHealingAndUnhurt(t *testing.T) {
	corin := game.ApplyAction(t, game.LoadSample(t, "Corin"), "Armour off", "")
	hurt := game.ResolveHit(t, &corin, "damage=9 critical=30").After
	game.AssertRow(t, hurt, "1|0 Bane|0 Bane|8|1||armour off")
	if actual := game.FindAction(t, hurt, "Heal criticals").Describe(nil, corin); actual != "1 critical healed, leaving 0" {
		t.Error(actual)
	}
	game.AssertRow(t, game.Unhurt(env, hurt), "2|0 Bane|0 Bane|0|0|Crushing 1 Bane; Thrusting Res. 1")
}

func TestTheSheetIsOfTheGearAsWorn(t *testing.T) {
	camped, _ := game.Rounds[0].Apply(env, game.LoadSample(t, "Brenna"))
	stats, err := game.Stats(env, camped)
	if err != nil {
		t.Fatal(err)
	}
	for _, expected := range []rules.Stat{
		{Section: "Protection", Label: "Crit roll modifier", Value: rules.Mod(-20), Score: rules.Known(2)},
		{Section: "Resistance by type", Label: "Against Crushing", Value: rules.Int(3), Score: rules.Known(3)},
		{Section: "Bane Dice by type", Label: "Cutting attacks", Value: rules.Text("4 melee, 4 ranged"), Score: rules.Known(8)},
	} {
		if !slices.Contains(stats, expected) {
			t.Errorf("%v is missing from %v", expected, stats)
		}
	}
	if actual := game.Piece("armor").Bulk(env, camped.Pieces[0]); actual != (rules.Bulk{Weight: rules.Known(5)}) {
		t.Errorf("the harness's bulk is %v", actual)
	}
}
