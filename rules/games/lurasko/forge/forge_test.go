package forge_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/forge"
	"pavise/rules/internal/assert"
)

var game = gametest.NewGame(lurasko.Game)

type form struct {
	size    int
	variant lurasko.Variant
}

// findCheapestCosts tries every sequence of single legal steps, detours included.
func findCheapestCosts(value func(form) int, from form, largest int) map[form]int {
	cuts := map[lurasko.Variant]lurasko.Variant{lurasko.Normal: lurasko.Reduced, lurasko.Heavy: lurasko.Priority}
	best := map[form]int{}
	var reach func(at form, paid int)
	reach = func(at form, paid int) {
		if known, ok := best[at]; ok && known <= paid {
			return
		}
		best[at] = paid
		for size := 1; size <= largest; size++ {
			if next := (form{size, at.variant}); size < at.size {
				reach(next, paid)
			} else {
				reach(next, paid+value(next)-value(at))
			}
		}
		for whole, cut := range cuts {
			if next := (form{at.size, whole}); at.variant == cut {
				reach(next, paid+value(next)-value(at))
			} else if at.variant == whole {
				reach(form{at.size, cut}, paid)
			}
		}
	}
	reach(from, 0)
	return best
}

func TestForgeFindsTheCheapestOrderOfSteps(t *testing.T) {
	const largest = 8
	rapid.Check(t, func(t *rapid.T) {
		env := game.NewEnv()
		env.Rulings = rules.Values{"rounding": gametest.DrawOne(t, "down", "nearest", "up")}
		row := gametest.DrawOne(t, env.Rows(lurasko.ArmorTable)...)
		standux := rules.YesNo(row.Cells["kind"] == "adamant" && gametest.DrawOne(t, false, true))
		made := func(f form) rules.Piece {
			return gametest.NewSuit(fmt.Sprintf("type=%s size=%d variant=%s standux=%s", row.Name(), f.size, f.variant, standux))
		}
		prices := map[form]int{}
		value := func(f form) int {
			if _, ok := prices[f]; !ok {
				prices[f] = assert.Must(lurasko.ReadSuit(env, made(f))).Price.N
			}
			return prices[f]
		}
		from := form{1 + gametest.DrawInt(t, largest-1), gametest.DrawOne(t, lurasko.Variants...)}
		best := findCheapestCosts(value, from, largest)
		for size := 1; size <= largest; size++ {
			for _, variant := range lurasko.Variants {
				to := form{size, variant}
				expected, legal := best[to]
				change, err := forge.PlanChange(env, made(from), nil,
					gametest.ParseValues(fmt.Sprintf("to_size=%d to_variant=%s", size, variant)))
				if !legal {
					gametest.AssertFieldMessage(t, err, "to_variant", "never")
					continue
				}
				fee := 0
				if row.Cells["fit"] == "Strict" {
					fee = value(to) / 4
				}
				if to != from {
					assert.Equal(t, change.Plan.Cost(), rules.Known(expected+fee))
				}
				assert.Equal(t, assert.Must(lurasko.ReadSuit(env, change.Piece)), assert.Must(lurasko.ReadSuit(env, made(to))))
				if variant == from.variant {
					stranger := gametest.NewCharacter(fmt.Sprint("wgt=", size))
					stranger.CharacterRef = rules.CharacterRef{ID: 2, Name: "Tull"}
					refit := assert.Must(forge.Refits(env, made(from), []rules.Character{stranger}))[0]
					assert.Equal(t, refit.Plan.Cost(), rules.Known(expected+fee))
					after := assert.Must(lurasko.ReadSuit(env, *refit.Piece))
					assert.Equal(t, after.EvaluateFit(assert.Must(lurasko.ReadCharacter(env, stranger)).Wearer, nil),
						lurasko.FitResult{DEX: after.DEX})
				}
			}
		}
	})
}

func TestForgeRows(t *testing.T) {
	looted := func(text string) rules.Piece {
		piece := gametest.NewSuit(text)
		piece.FittedTo = rules.CharacterRef{ID: 9, Name: "Bandit captain"}
		return piece
	}
	plate, mail := looted("type=Steel full plate size=7"), looted("type=Steel chainmail size=4")
	for _, c := range []struct {
		piece       rules.Piece
		sheet, want string // as it is; work; price; new
		note        string
	}{
		{gametest.NewSuit("type=Steel full plate size=7"), "wgt=7", "Fits; None needed; -; 170 coins", "No work needed"},
		{gametest.NewSuit("type=Gambeson size=7 variant=heavy"), "wgt=7", "Fits, -2 DEX; None needed; -; 8 coins", ""},
		{plate, "wgt=7", "-2 DEX; Strict fitting; 42 coins; 170 coins",
			"made reduced first, with weaker limbs, it comes to 28 coins"},
		{plate, "wgt=6", "No; Downsize to 6 (infra cost), Strict fitting (40 coins); 40 coins; 160 coins", ""},
		{plate, "wgt=7 reanimator=bound", "No; Upsize to 9 (20 coins), Strict fitting (47 coins); 67 coins; 190 coins", ""},
		{plate, "wgt=7 reanimator=unbound", "Fits; Self-adjust to 9; free; 190 coins", ""},
		{plate, "wgt=5 reanimator=unbound", "Fits; Self-adjust; free; 170 coins", ""},
		{plate, "creature=Cougar", "No; Made for antecessoroid, not cougar; -; 160 coins", "Impossible"},
		{plate, "wgt=7 species=construct", "No; Constructs and amalgamators wear no armor; -; -", ""},
		{plate, "", "-; Their sheet needs a WGT; -; -", ""},
		{mail, "wgt=3", "-1 DEX; Downsize to 3; infra cost; 16 coins", ""},
		{mail, "wgt=9", "No; Upsize to 9; 10 coins; 28 coins", "size 7 would do at -1 DEX, for 6 coins"},
		{mail, "wgt=50", "No; Upsize to 35; 62 coins; 80 coins", "AWGT"},
		{looted("sheet=yes range=9-20 size=4 fit=Moderate"), "wgt=6", "No; Upsize to 6; price not stated; -", "stay as typed"},
		{looted("sheet=yes range=9-20 size=6 fit=Strict price=90"), "wgt=6", "-2 DEX; Strict fitting; 22 coins; 90 coins", ""},
		{looted("sheet=yes range=9-20 fit=Strict"), "wgt=6 reanimator=unbound", "Fits; Self-adjust; free; -", ""},
		{looted("sheet=yes range=9-20"), "wgt=6", "Fits; None needed; -; -", "Size ignored"},
		{gametest.NewShield("type=Kite (house) size=6 material=Steel (house) spiked=yes"), "wgt=7",
			"Half effect; Upsize to 7; 4 coins; 49 coins", "house figures"},
		{gametest.NewShield("type=Kite (house) size=6"), "wgt=7 reanimator=unbound", "Half effect; Upsize to 7; 1 coin; 11 coins", ""},
		{gametest.NewShield("type=Tower (house) size=7"), "wgt=7 mounted=yes", "Fits; None needed; -; 13 coins", ""},
		{gametest.NewShield("type=Tower (house) size=7"), "wgt=7 str=4", "No; Downsize to 5; infra cost; 11 coins", "half effect"},
		{gametest.NewShield("type=Tower (house) size=7"), "wgt=7 str=3", "No; Too heavy: 20 lb is over 4 × STR 3; -; -",
			"house figures"},
		{gametest.NewShield("type=Pavise (house) size=3"), "wgt=7 str=4", "Cover only, at half; Upsize to 7; 6 coins; 18 coins",
			"only set up as cover"},
		{gametest.NewShield("sheet=yes defense=3 bonus=6 weight=30 size=12"), "wgt=7 str=4", "No; Downsize to 7; infra cost; -",
			"must come out lighter"},
	} {
		refit := assert.Must(forge.Refits(game.NewEnv(), c.piece, []rules.Character{gametest.NewCharacter(c.sheet)}))[0]
		assert.Equal(t, fmt.Sprintf("%s; %s; %s; %s", refit.AsIs, refit.Work, refit.Price, refit.New), c.want)
		assert.Equal(t, refit.Piece != nil, refit.Price != rules.Dash || refit.UsableAsIs)
		assert.Contains(t, refit.Report.String(), c.note)
	}
}

func TestPlanChangeForAHolder(t *testing.T) {
	env, plate := game.NewEnv(), gametest.NewSuit("type=Steel full plate size=9 variant=reduced")
	for _, c := range [][3]string{
		{"wgt=9", "", "Nothing to change (fits Mira)"},
		{"wgt=9", "to_variant=normal", "111 coins (fits Mira)"},
		{"wgt=9", "to_size=8", "30 coins (Mira cannot use it)"},
		{"wgt=8 reanimator=unbound", "to_size=10", "Free (fits Mira)"},
		{"wgt=8 reanimator=unbound", "to_size=10 to_variant=normal", "111 coins (fits Mira)"},
		{"wgt=6 reanimator=unbound", "to_size=8 to_variant=normal", "105 coins (fits Mira)"},
	} {
		assert.Equal(t, assert.Must(forge.PlanChange(env, plate, new(gametest.NewCharacter(c[0])),
			gametest.ParseValues(c[1]))).Report.Summary(), c[2])
	}
	fields, current := forge.ChangeFields(env, plate)
	assert.Equal(t, fields[1].VisibleChoices(), []string{"normal", "reduced", "heavy", "priority"})
	assert.Equal(t, fields[1].Choices[2].Note, "not from reduced")
	assert.Equal(t, len(assert.Must(forge.PlanChange(env, plate, nil, current)).Plan), 0)
	_, err := forge.PlanChange(env, gametest.NewShield("type=Kite (house) size=6"), nil,
		gametest.ParseValues("to_variant=reduced to_size=0"))
	gametest.AssertFieldMessage(t, err, "to_variant", "no variants")
	gametest.AssertFieldMessage(t, err, "to_size", "1")
}

func TestForgeOnTheCommandLine(t *testing.T) {
	env := game.NewEnv()
	gametest.AssertFigures(t, assert.Must(game.RunCalc(env, "forge", "shield=round (house) size=6 to_size=10")),
		"cost=2 new_price=8")
	gametest.AssertFigures(t, assert.Must(game.RunCalc(env, "forge", "type=Coral plate size=7 wgt=6")), "cost=120 usable_as_is=no")
	_, err := game.RunCalc(env, "forge", "to_size=3")
	gametest.AssertFieldMessage(t, err, "type", "is needed")
	gametest.AssertFieldMessage(t, err, "size", "is needed")
	env.Rulings = gametest.ParseValues("rounding=up")
	report := assert.Must(game.RunCalc(env, "forge", "type=Gambeson size=6 to_size=7"))
	gametest.AssertFigures(t, report, "cost=1")
	assert.Contains(t, report.String(), "rounded up by your switch [ruling: Rounding]")
}

func BenchmarkForge(b *testing.B) {
	env := game.NewEnv()
	party := lurasko.Game.Sample()
	for b.Loop() {
		assert.Must(forge.Refits(env, party[1].Pieces[0], party))
	}
}
