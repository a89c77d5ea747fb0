package slots_test

import (
	"slices"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

func TestPlainFeaturesAreReadAndConditionalOnesLeftAlone(t *testing.T) {
	for feature, expected := range map[string][2]string{
		"Heavy (-1 to Evasion)":                         {"-1", "0"},
		"Flexible: +1 Evasion":                          {"1", "0"},
		"Very Heavy: \u22122 to Evasion; -1 to Agility": {"-2", "-1"},
		"Barrier (+3 to Armor Score, -2 to Evasion)":    {"-2", "0"},
		"Mark a slot to gain +2 to Evasion":             {"0", "0"},
		"+2 to Evasion while hidden":                    {"0", "0"},
		"-":                                             {"0", "0"},
	} {
		typed := rules.Values{"name": "Suit", "score": "4", "feature": feature}
		row, err := game.Table("armor").NewRow(rules.Mine, typed)
		if actual := [2]string{row.Cells["evasion"], row.Cells["agility"]}; err != nil || actual != expected {
			t.Errorf("%s: a row reads %v, %v", feature, actual, err)
		}
		built := game.BuildPiece(t, "armor", "sheet=yes score=4 feature="+feature)
		gametest.AssertFigures(t, built.Report, "evasion="+expected[0]+" agility="+expected[1])
	}
	gametest.AssertFigures(t, game.BuildPiece(t, "armor", "sheet=yes score=4 feature=-1 to Evasion evasion=0").Report, "evasion=0")
}

func TestHitTargetMatchesTheBuiltPiece(t *testing.T) {
	for _, c := range []struct {
		kind      rules.PieceKindID
		in, score string
	}{
		{"armor", "armor=Full Plate Armor bonus=1", "7"},
		{"armor", "sheet=yes score=9", "9"},
		{"shield", "shield=Tower Shield", "8"},
		{"shield", "sheet=yes score=2", "7"},
	} {
		form := rules.ExampleValues(game.Hit.Inputs()).Merge(game.BuildPiece(t, c.kind, c.in).HitTarget)
		outcome, err := game.Hit.Resolve(game.Env, nil, form)
		if err != nil {
			t.Fatal(c.in, err)
		}
		gametest.AssertFigures(t, outcome.Report, "score="+c.score)
	}
}

func TestStatesChangeTheScore(t *testing.T) {
	marrow := game.LoadSample(t, "Marrow")
	gametest.AssertFigures(t, game.GetStatus(t, marrow), "score=7 stops=21 total_evasion=6 agility=-1")
	for label, expected := range map[string]string{
		"Armor off":       "score=1 total_evasion=8 marked=4",
		"Shield stowed":   "score=6",
		"Temporary score": "score=10",
		"Mark a slot":     "marked=5",
		"Repair":          "marked=0",
		"Clear HP":        "hp_marked=0",
	} {
		gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, marrow, label, "temporary=3")), expected)
	}
	gametest.AssertFigures(t, game.GetStatus(t, game.ApplyAction(t, marrow, "Repair", "amount=1")), "marked=3")

	ishbel := game.LoadSample(t, "Ishbel")
	gametest.AssertFigures(t, game.GetStatus(t, ishbel), "score=4")
	ishbel.Pieces = game.LoadSample(t, "Kai").Pieces
	gametest.AssertFigures(t, game.GetStatus(t, ishbel), "score=5")
}

func TestSlotsMarkedUnderATemporaryScoreStayMarked(t *testing.T) {
	c := game.ApplyAction(t, rules.Character{}, "Temporary score", "temporary=4")
	c = game.ApplyAction(t, game.ResolveHit(t, &c, "damage=9 mark=2").After, "Temporary score", "")
	gametest.AssertFigures(t, game.GetStatus(t, c), "score=0 marked=2")
	_, err := game.Hit.Resolve(game.Env, &c, gametest.ParseValues("damage=9 mark=1"))
	gametest.AssertFieldError(t, err, "mark")
}

func TestHitsCountHitPointsOrElseDamage(t *testing.T) {
	for sheet, expected := range map[string]string{
		"major=5 severe=9":          "3 HP marked",
		"major=5 severe=9 max_hp=2": "All 2 HP marked",
		"":                          "12 damage",
		"major=5":                   "12 damage",
		"major=9 severe=5":          "12 damage",
	} {
		c := rules.Character{}.With(gametest.ParseValues(sheet))
		status := game.GetStatus(t, game.ResolveHit(t, &c, "damage=12").After)
		warned := slices.Contains(status.Notes, "Hit Points need both thresholds, with Severe no lower than Major.")
		if status.Headline != expected || warned != (sheet != "" && expected == "12 damage") {
			t.Errorf("%s:\n%s", sheet, status)
		}
	}
}

func TestFewerSlotsLeaveTheArmorBroken(t *testing.T) {
	marrow := game.LoadSample(t, "Marrow")
	game.AssertRow(t, game.Edited(game.Env, marrow, marrow.With(gametest.ParseValues("slots=3"))), "7|6|8, 16|3/3|2/7|broken")
}

func TestHitPointsReadAsMarked(t *testing.T) {
	kai := game.LoadSample(t, "Kai").With(gametest.ParseValues("hp_marked=6"))
	status := game.GetStatus(t, kai)
	if status.Headline != "All 6 HP marked" || status.Meters[0].Label != "Slots marked" || status.Meters[1].Label != "HP marked" {
		t.Error(status, status.Meters)
	}
	game.AssertRow(t, rules.Character{}.With(gametest.ParseValues("taken=9")), "0|||0/6|9 damage")
}

func TestStatesEndWithTheirCause(t *testing.T) {
	marrow := game.LoadSample(t, "Marrow")
	for _, label := range []string{"Armor off", "Shield stowed", "Temporary score"} {
		marrow = game.ApplyAction(t, marrow, label, "temporary=3")
	}
	game.AssertRow(t, game.Edited(game.Env, marrow, marrow), "3|8|8, 16|4/7|2/7|temporary +3|armor off|shield stowed")
	game.AssertRow(t, game.AfterFight(game.Env, marrow), "0|8|8, 16|4/7|2/7|armor off|shield stowed")
	rested, _ := game.Rounds[1].Apply(game.Env, marrow)
	game.AssertRow(t, rested, "0|8|8, 16|0/7|2/7|armor off|shield stowed")
	game.AssertRow(t, game.Unhurt(game.Env, marrow), "7|6|8, 16|0/7|0/7")
	gametest.AssertFigures(t, game.GetStatFigures(t, marrow),
		"armor_score=7 all_slots_together_stop=49 evasion=6 to_agility=-1 major_threshold=8")

	reequipped := marrow
	reequipped.Pieces = game.LoadSample(t, "Warden").Pieces
	game.AssertRow(t, game.Edited(game.Env, marrow, reequipped), "10|6|8, 16|4/7|2/7|temporary +3")
}

func TestOnlyChainmailIsTheBooks(t *testing.T) {
	for _, table := range game.Tables {
		for _, row := range game.Env.Rows(table.ID) {
			if (row.Source == rules.Book) != (row.Name() == "Chainmail Armor") {
				t.Errorf("%s is from %q", row.Name(), row.Source)
			}
		}
	}
}
