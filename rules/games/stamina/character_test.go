package stamina_test

import (
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

func TestBuild(t *testing.T) {
	for _, c := range []struct {
		kind     rules.PieceKindID
		in, want string
	}{
		{"armor", "armor=Brigandine Armor (house) left=4",
			"stops_sp=1 stops_ip=2 don=2 rounds cut_free=1 round repair_cp=21 repair_sp=21"},
		{"armor", "armor=Steel Helmet (house)", "stops_sp=1 don=1 round cut_free=½ round repair_cp=0"},
		{"armor", "armor=Breastplate (house) left=3", "stops_sp=0 stops_ip=3"},
		{"armor", "armor=Breastplate (house) cut=yes", "wearable=no left=1 stops_ip=0 repair_cp=39"},
		{"armor", "armor=Breastplate (house) left=0", "wearable=no repair_cp=absent"},
		{"armor", "sheet=yes sp_defense=Full points=3", "stops_sp=3 durability=not stated"},
		{"shield", "shield=Tower Shield (house)", "stops_sp=0 stops_ip=8 don=1 round cut_free=absent"},
		{"shield", "sheet=yes points=6 durability=9 left=2", "stops_ip=2 repair_sp=7"},
	} {
		built := game.BuildPiece(t, c.kind, c.in)
		gametest.AssertFigures(t, built.Report, c.want)

		form := rules.ExampleValues(game.Hit.Inputs()).Merge(built.HitTarget).Merge(gametest.ParseValues("damage=0 direct=99"))
		custom, err := game.Hit.Resolve(game.Env, nil, form)
		if err != nil || custom.Report.Figure("stopped") != built.Report.Figure("stops_ip") {
			t.Errorf("%s: %v, custom as\n%s", c.in, err, custom.Report)
		}
	}
	for _, in := range []string{"armor=Breastplate (house) left=41", "sheet=yes sp_defense=half points=2 left=3"} {
		_, err := game.Piece("armor").Build(game.Env, rules.Record{Values: gametest.ParseValues(in)}, rules.CharacterRef{})
		gametest.AssertFieldError(t, err, "left")
	}
}

func TestRepairCommand(t *testing.T) {
	report, _ := game.Calcs[0].Run(game.Env, gametest.ParseValues("durability=20 left=3"))
	gametest.AssertFigures(t, report, "repair_cp=17 repair_sp=17")
	_, err := game.Calcs[0].Run(game.Env, gametest.ParseValues("durability=20 left=0"))
	gametest.AssertFieldError(t, err, "left")
}

func TestDestroyedPieceCannotBeRepaired(t *testing.T) {
	bandit := game.LoadSample(t, "Bandit")
	var last rules.Outcome
	for range 3 {
		last = game.ResolveHit(t, &bandit, "damage=2")
		bandit = last.After
	}
	if !strings.Contains(last.Report.Headline, "Padded Jack (house) destroyed") {
		t.Error(last.Report)
	}
	gametest.AssertFigures(t, game.ResolveHit(t, &bandit, "damage=2").Report, "sp_loss=1")
	if game.FindAction(t, bandit, "Repair").DisabledReason == "" {
		t.Error("a destroyed piece can be repaired")
	}
}

func TestDEXIsSpentBeforeArmorWears(t *testing.T) {
	lark := game.LoadSample(t, "Lark")
	for in, expected := range map[string]string{"damage=3": "20", "damage=4": "19", "damage=3 dex_limit=0": "18"} {
		if actual := describeDurability(t, game.ResolveHit(t, &lark, in).After); actual != expected {
			t.Errorf("%s leaves Durability %s, expected %s", in, actual, expected)
		}
	}
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, lark, "No DEX bonus", "")), "stops_sp=2")
}

func TestStatesAndRounds(t *testing.T) {
	hesper := game.LoadSample(t, "Hesper")
	for label, expected := range map[string]string{
		"Armor off":     "stops_sp=0 stops_ip=5",
		"Helmet off":    "stops_sp=1 stops_ip=10",
		"Shield stowed": "stops_sp=2 stops_ip=6",
		"Spend SP":      "sp_left=29",
	} {
		gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, hesper, label, "")), expected)
	}
	camped, note := game.Rounds[0].Apply(game.Env, hesper)
	gametest.AssertFigures(t, game.GetStatus(t, camped), "stops_ip=0")
	if note != "Gear taken off. Needs 6 rounds to armor up. Repairs come to 8 cp, or 8 sp hired." {
		t.Error(note)
	}
	ready, note := game.Rounds[1].Apply(game.Env, camped)
	gametest.AssertFigures(t, game.GetStatus(t, ready), "stops_ip=11")
	if note != "Takes 6 rounds." {
		t.Error(note)
	}
}

func TestLossesStayWithinTheSheet(t *testing.T) {
	odo := game.LoadSample(t, "Odo")
	down := game.ResolveHit(t, &odo, "damage=99 protect=ip").After
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, down, "Heal IP", "amount=3")), "sp_left=0 ip_left=3")
	lowered := game.Edited(game.Env, down, down.With(gametest.ParseValues("max_sp=5")))
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, lowered, "Recover SP", "amount=2")), "sp_left=2")
}

func TestEmptySheetReportsMissingFigures(t *testing.T) {
	outcome := game.ResolveHit(t, &rules.Character{}, "damage=5 direct=2")
	asks := func(note string) bool { return strings.Contains(note, "Set SP") }
	status := game.GetStatus(t, outcome.After)
	if status.Headline != "5 SP lost, 2 IP lost" || !slices.ContainsFunc(outcome.Report.Notes, asks) {
		t.Error(outcome.Report, status)
	}
}

func TestRepairCostNeverCountsAMissingFigureAsZero(t *testing.T) {
	jonbril := game.LoadSample(t, "Jonbril")
	gametest.AssertFigures(t, game.GetStatus(t, jonbril), "repairs=6 cp, or 6 sp hired")
	jonbril.Pieces = append(jonbril.Pieces, gametest.NewPiece("armor", "sheet=yes sp_defense=full points=1 cut=yes"))
	gametest.AssertFigures(t, game.GetStatus(t, jonbril), "repairs=at least 6 cp, or 6 sp hired")
}
