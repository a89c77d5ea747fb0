package shop_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/shop"
	"pavise/rules/internal/assert"
)

var game = gametest.NewGame(lurasko.Game)

func runSearch(t *testing.T, buyer *rules.Character, in string) shop.Advice {
	return assert.Must(shop.Search(t.Context(), game.NewEnv(), buyer, gametest.ParseValues(in)))
}

func findKit(t *testing.T, advice shop.Advice, name string) shop.Kit {
	t.Helper()
	i := slices.IndexFunc(advice.Kits, func(k shop.Kit) bool { return k.Name() == name })
	if i < 0 {
		t.Fatalf("no kit is named %q", name)
	}
	return advice.Kits[i]
}

func TestShopFormAndCommandLineAgree(t *testing.T) {
	advice := assert.Must(shop.Search(t.Context(), game.NewEnv(), nil, rules.ExampleValues(shop.Fields).With("budget", "60")))
	report := assert.Must(game.RunCalc(game.NewEnv(), "shop", "wgt=7 str=5 budget=60"))
	assert.Equal(t, len(report.Options), len(advice.Kits))
	for i, kit := range advice.Kits {
		assert.Equal(t, report.Options[i].Title, kit.Name())
		assert.Equal(t, kit.House(), false)
	}
	// 21-38 stops four of the ten creatures and halves 15, 34, 15, 74, 14 and 13.
	gametest.AssertFigures(t, report, "kit=Heavy steel brigandine damage=81/10 price=57 left=3 dex=-2")
	assert.Contains(t, report.String(), "No shields are listed", "Best value, quietest: heavy gambeson, for 8 coins.")
	gametest.AssertFigures(t, assert.Must(game.RunCalc(game.NewEnv(), "shop", "wgt=7 budget=7 drive=20 damage=17")),
		"kit=Gambeson damage=8")
	assert.Equal(t, len(assert.Must(game.RunCalc(game.NewEnv(), "shop", "wgt=7 drives=5-50 top=2")).Options), 2)
}

func TestShopThreats(t *testing.T) {
	for in, expected := range map[string]string{
		"creatures=goblin, Viper":             "11/2", // 16 and 7, both halved
		"threat=attack drive=12 damage=1d6":   "3/2",
		"threat=spread drives=9-10 damage=10": "5/2",
		"threat=attack drive=12 damage=1d4-2": "1/4",
	} {
		gametest.AssertFigures(t, runSearch(t, new(gametest.NewCharacter("wgt=7", gametest.NewSuit("type=Gambeson size=7"))),
			in).Current.Report(), "damage="+expected)
	}
	env := game.NewEnv()
	env.Tables[lurasko.CreaturesTable] = rules.NewRows([]rules.Row{
		game.NewRow(t, lurasko.CreaturesTable, rules.Mine, gametest.ParseValues("name=Wolf, dire damage=1d6 drive=50")),
		game.NewRow(t, lurasko.CreaturesTable, rules.Mine, gametest.ParseValues("name=Wolf damage=1d4 drive=50"))}, nil)
	gametest.AssertFigures(t, assert.Must(shop.Search(t.Context(), env, nil,
		gametest.ParseValues("wgt=7 creatures=Wolf, dire, wolf"))).Current.Report(), "damage=3")
}

func formatPicks(advice shop.Advice) string {
	var lines []string
	for _, p := range advice.Picks {
		lines = append(lines, p.Title+": "+p.Kit.Name())
	}
	return strings.Join(lines, "\n")
}

func TestPicksDifferAndRangeBreaksATie(t *testing.T) {
	assert.Equal(t, formatPicks(runSearch(t, nil, "wgt=7 budget=150")),
		"Most protection, quietest: Heavy coral biomail\nBest with no DEX loss: Coral biomail\nBest value: Heavy gambeson")
}

func TestDominatedKitNamesItsDominator(t *testing.T) {
	buyer := gametest.NewCharacter("wgt=7", gametest.NewSuit("type=Coral biomail size=7"))
	advice := runSearch(t, &buyer, "budget=150 beaten=yes")
	assert.Equal(t, len(advice.Kits), 23)
	assert.Equal(t, findKit(t, advice, "Steel brigandine").Report().Notes[0],
		"Beaten by coral biomail (owned): higher range, -10 lb, quieter, 46 coins less.")
	_, dominated := findKit(t, advice, "Heavy coral biomail").BeatenBy()
	assert.Equal(t, dominated, false)
}

func TestKitsSortByAnyColumn(t *testing.T) {
	kits := runSearch(t, nil, "wgt=7 budget=150").Kits
	var actual []string
	for _, column := range shop.Columns {
		actual = append(actual, column.Text(column.Sorted(kits, false)[0])+" to "+column.Text(column.Sorted(kits, true)[0]))
	}
	assert.Equal(t, strings.Join(actual, "; "),
		"Coral biomail to Steel lamellar; 21-43 to 5-9; 21-43 to 5-9; "+
			"8.1 to 21.2; 0 to 0; 0 to -2; 0 to 53; None to Medium; 0 to 113")
}

func TestShopForTheCheapestKitThatStopsADrive(t *testing.T) {
	for in, expected := range map[string]string{
		"goal=stop drive=17":               "Steel lamellar",
		"goal=halve drive=28":              "Gambeson",
		"goal=halve drive=28 limb_share=0": "Reduced gambeson",
	} {
		assert.Equal(t, runSearch(t, nil, "wgt=7 "+in).Picks[0].Kit.Name(), expected)
	}
	for in, expected := range map[string]string{
		"goal=stop drive=27 budget=100": "Over budget: the cheapest is heavy steel full plate, for 212 coins.",
		"goal=stop drive=99":            "at any price. House rows are left out.",
		"budget=60 buy_headband=yes":    "Over budget: the cheapest is adamant headband, for 80 coins.",
	} {
		assert.Contains(t, runSearch(t, nil, "wgt=7 "+in).WhyNone, expected)
	}
}

func TestShopForACharacter(t *testing.T) {
	buyer := gametest.NewCharacter("wgt=6 str=4 weapon_defense=3", gametest.NewSuit("type=Gambeson size=6 variant=reduced"),
		gametest.NewShield("type=Round (house) size=6"))
	advice := runSearch(t, &buyer, "budget=200 threat=attack drive=20 buy_headband=yes")
	assert.Equal(t, advice.Current.Name(), "Reduced gambeson (owned) + round (house, owned)")
	kit := findKit(t, advice, "Heavy steel lamellar + round (house, owned) + adamant headband")
	gametest.AssertFigures(t, kit.Report(), "range=21-26 damage=0 melee_tn=+7 price=101 left=99 house=yes")
	assert.Equal(t, kit.Difference(), "damage -14.0, DEX -2, +28 lb, louder")
	assert.Contains(t, kit.Report().String(), "suit 21 + shield 0 + headband 80 = 101", "Shield ignored: melee attack",
		"house figures")

	assert.Equal(t, kit.EquipStep(), "Mira: buy heavy steel lamellar + adamant headband for 101 coins")
	assert.Equal(t, kit.BudgetLeft(), rules.Known(99))
	pieces := assert.Must(kit.Pieces())
	assert.Equal(t, []bool{pieces[0].Owned, pieces[1].Owned}, []bool{false, true})
	assert.Equal(t, kit.SheetChanges(), rules.Values{"headband": rules.Yes})
	after := assert.Must(kit.Equip(game.NewEnv(), buyer))
	c := assert.Must(lurasko.ReadCharacter(game.NewEnv(), after))
	assert.Equal(t, c.Suit.Name(), "Heavy steel lamellar")
	assert.Equal(t, len(after.Pieces), 3)
	assert.Equal(t, c.Headband, true)
	assert.Equal(t, buyer.Pieces[0].Equipped, true)
	_, err := kit.Equip(game.NewEnv(), after)
	assert.ErrorContains(t, err, "gear has changed")
	swapped := buyer.WithPiece(1, gametest.NewShield("type=Kite (house) size=6"))
	assert.ErrorContains(t, assert.ErrorOf(kit.Equip(game.Env, swapped)), "gear has changed")

	for _, kit := range runSearch(t, &buyer, "all_new=yes").Kits {
		assert.Equal(t, strings.Contains(kit.Name(), "round"), false)
	}
	for cause, kit := range map[string]shop.Kit{
		"already":          advice.Current,
		"pick a character": runSearch(t, nil, "wgt=6").Kits[0],
		"its WGT is 6":     runSearch(t, &buyer, "wgt=7").Kits[0],
	} {
		assert.ErrorContains(t, kit.WhyNotEquip(), cause)
	}
}

func TestShopKeepsUnstatedFiguresUnstated(t *testing.T) {
	buyer := gametest.NewCharacter("wgt=6", gametest.NewSuit("sheet=yes range=40-60"))
	advice := runSearch(t, &buyer, "")
	gametest.AssertFigures(t, advice.Kits[0].Report(), "kit=My suit (owned) weight=not stated noise=not stated")
	assert.Equal(t, findKit(t, advice, "Gambeson").Difference(), "damage +14.7")
	assert.Equal(t, runSearch(t, &buyer, "max_weight=5").Kits[0].Name(), "Priority gambeson")
}

func TestShopForBeasts(t *testing.T) {
	drake := gametest.NewCharacter("creature=Drake wgt=30")
	assert.Equal(t, lurasko.Game.SheetValues(game.NewEnv(), drake, shop.WearerFields)["natural"], "12-26")
	kit := findKit(t, runSearch(t, &drake, ""), "Gambeson")
	gametest.AssertFigures(t, kit.Report(), "range=14-34 price=16")
	assert.Equal(t, assert.Must(kit.Equip(game.NewEnv(), drake)).Pieces[0].Values["made_for"], "drake")
	assert.Equal(t, len(runSearch(t, nil, "wgt=7 species=construct").Kits), 1)
	_, err := shop.Search(t.Context(), game.NewEnv(), new(gametest.NewCharacter("creature=Wolf")), nil)
	assert.ErrorContains(t, err, "natural armor is not stated")
}

func TestShopNamesFieldsWithNoEffect(t *testing.T) {
	report := assert.Must(game.RunCalc(game.NewEnv(), "shop", "wgt=7 mounted=yes all_new=yes animal=elk"))
	assert.Contains(t, report.String(), "Mounted ignored", "Buy all new ignored", "Kind of animal ignored: animals only")
}

// listSteps returns each step's first drive, last drive and damage.
func listSteps(curve shop.Curve) (steps [][3]float64) {
	for _, step := range curve.Steps {
		steps = append(steps, [3]float64{float64(step.From), float64(step.To), step.Damage})
	}
	return steps
}

func TestShopChart(t *testing.T) {
	advice := runSearch(t, nil, "wgt=7 threat=attack drive=20 damage=10")
	chart := findKit(t, advice, "Gambeson").Chart()
	assert.Equal(t, listSteps(chart.Kit), [][3]float64{{0, 9, 0}, {10, 28, 5}, {29, 40, 10}})
	assert.Equal(t, listSteps(chart.Current), [][3]float64{{0, 4, 0}, {5, 9, 5}, {10, 40, 10}})
	chart = findKit(t, advice, "Reduced gambeson").Chart()
	assert.Equal(t, listSteps(chart.Kit), [][3]float64{{0, 5, 0}, {6, 9, 2}, {10, 18, 5}, {19, 28, 7}, {29, 40, 10}})
}

func TestShopErrors(t *testing.T) {
	for _, c := range [][3]string{
		{"", "wgt", "is needed"}, {"wgt=7 budget=-1", "budget", ""}, {"wgt=7 limb_share=101", "limb_share", "100"},
		{"wgt=7 creatures=Drake", "creatures", "not stated"}, {"wgt=7 creatures=Gob", "creatures", "Goblin"},
		{"wgt=7 goal=stop", "drive", "is needed"},
		{"wgt=7 threat=spread drives=0-1000", "drives", "1,000"}, {"wgt=7 threat=dragons", "threat", "not one of"},
		{"wgt=7 natural=9-2", "natural", "reversed"},
	} {
		_, err := shop.Search(t.Context(), game.NewEnv(), nil, gametest.ParseValues(c[0]))
		gametest.AssertFieldMessage(t, err, rules.Key(c[1]), c[2])
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := shop.Search(ctx, game.NewEnv(), nil, gametest.ParseValues("wgt=7")); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

func TestAStanduxShieldFromASheetIsMetal(t *testing.T) {
	for folds, expected := range map[string]string{"no": "My shield (owned)", "yes": "No armor"} {
		buyer := gametest.NewCharacter("wgt=6", gametest.NewShield("sheet=yes defense=3 bonus=6 folds="+folds))
		assert.Equal(t, runSearch(t, &buyer, "no_metal=yes suit=none").Kits[0].Name(), expected)
	}
}
