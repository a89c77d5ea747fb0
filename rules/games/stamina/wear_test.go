package stamina_test

import (
	"slices"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

func newWearer(pieces ...string) rules.Character {
	c := rules.Character{}.With(gametest.ParseValues("max_sp=20 max_ip=10"))
	for _, values := range pieces {
		c.Pieces = append(c.Pieces, gametest.NewPiece("armor", values))
	}
	return c
}

const (
	lastCap    = "armor=Arming Cap (house) left=1"
	lastHelmet = "armor=Steel Helmet (house) left=1"
	brigandine = "armor=Brigandine Armor (house) left=21"
	mailShirt  = "armor=Chain Mail Shirt (house)"
)

func TestWhichPieceTakesTheWear(t *testing.T) {
	for _, c := range []struct {
		pieces     []string
		attack     string
		want, left string
	}{
		{[]string{lastHelmet, brigandine}, "damage=1", "No loss (1 stopped)", "1 20"},
		{[]string{lastCap, brigandine}, "damage=1", "No loss (1 stopped)", "1 20"},
		{[]string{lastCap, brigandine}, "damage=2", "Arming Cap (house) destroyed (no SP or IP lost, 2 stopped)", "20"},
		{[]string{lastCap, brigandine}, "damage=5", "3 SP lost (Arming Cap (house) destroyed, 2 stopped)", "20"},
		{[]string{brigandine, mailShirt}, "damage=1", "No loss (1 stopped)", "20 30"},
		{[]string{mailShirt, brigandine}, "damage=1", "No loss (1 stopped)", "29 21"},
	} {
		before := newWearer(c.pieces...)
		outcome := game.ResolveHit(t, &before, c.attack)
		if actual := describeDurability(t, outcome.After); outcome.Report.Summary() != c.want || actual != c.left {
			t.Errorf("%v: Durability is %s after\n%s", c, actual, outcome.Report)
		}
		if readFigure(outcome.Report, "destroyed") > 0 && outcome.Report.Tone != rules.Bad {
			t.Errorf("%v does not warn", c)
		}
	}
}

func TestOptionNamesDestroyedPieces(t *testing.T) {
	c := newWearer("sheet=yes name=Coif sp_defense=half points=2 durability=9 left=2")
	var notes []string
	for _, option := range game.ResolveHit(t, &c, "damage=5 direct=5 protect=sp").Report.Options {
		notes = append(notes, option.Note)
	}
	if !slices.Equal(notes, []string{"a split does better", "destroys Coif", "destroys Coif"}) {
		t.Errorf("%q", notes)
	}
	choices := game.Hit.PendingChoices(game.Env, c, gametest.ParseValues("damage=5 direct=5"))
	if len(choices) != 2 || choices[0].Label != "Split 1, destroys Coif" {
		t.Error(choices)
	}
}

func TestRepairDescribesItsPriceAndAcceptsPoints(t *testing.T) {
	hurt := newWearer(brigandine, lastCap)
	for in, expected := range map[string][2]string{
		"": {"25 6",
			"repair for 9 cp, or 9 sp hired: Arming Cap (house) to 6 of 6, Brigandine Armor (house) to 25 of 25"},
		"points=2": {"21 3", "repair for 2 cp, or 2 sp hired: Arming Cap (house) to 3 of 6"},
		"points=6": {"22 6",
			"repair for 6 cp, or 6 sp hired: Arming Cap (house) to 6 of 6, Brigandine Armor (house) to 22 of 25"},
		"points=9 piece=brigandine": {"25 1", "repair for 4 cp, or 4 sp hired: Brigandine Armor (house) to 25 of 25"},
	} {
		after := game.ApplyAction(t, hurt, "Repair", in)
		actual := [2]string{describeDurability(t, after), game.FindAction(t, hurt, "Repair").Describe(gametest.ParseValues(in), after)}
		if actual != expected {
			t.Errorf("%s: %q", in, actual)
		}
	}
	_, err := game.FindAction(t, hurt, "Repair").Apply(gametest.ParseValues("points=0"))
	gametest.AssertFieldError(t, err, "points")
}

func TestCuttingFree(t *testing.T) {
	hesper := game.LoadSample(t, "Hesper")
	if all := game.FindAction(t, hesper, "Cut free").Fields[0].Choices[0].Label; all != "All armor: 2½ rounds" {
		t.Error(all)
	}
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, hesper, "Cut free", "")), "full=0 half=0 none=0 shield=5")

	cut := game.ApplyAction(t, hesper, "Cut free", "piece=breastplate")
	gametest.AssertFigures(t, game.GetStatus(t, cut), "full=1 none=0 repairs=47 cp, or 47 sp hired")
	game.AssertRow(t, cut, "30|16|2 SP or 7 IP|12/20 on Medium Shield (house)|Breastplate (house) cut off")

	repaired := game.ApplyAction(t, cut, "Repair", "piece=2 points=9")
	gametest.AssertFigures(t, game.GetStatus(t, repaired), "none=0")
	if actual := describeDurability(t, game.Equip(repaired, 1)); actual != "12 10 15 12" {
		t.Error(actual)
	}
}
