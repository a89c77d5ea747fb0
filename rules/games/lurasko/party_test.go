package lurasko_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/forge"
	"pavise/rules/games/lurasko/shop"
	"pavise/rules/internal/assert"
)

func applyRound(c rules.Character, label string) (rules.Character, string) {
	rounds := game.Rounds
	return rounds[slices.IndexFunc(rounds, func(r rules.Round) bool { return r.Label == label })].Apply(game.Env, c)
}

func TestStatus(t *testing.T) {
	round := gametest.NewShield("type=Round (house) size=6")
	for expected, c := range map[string]rules.Character{
		"5-9|5-9||0|0||":    gametest.NewCharacter(""),
		"bare|bare||0|0|3|": gametest.NewCharacter("creature=Cougar"),
		"14-34|14-34||0|0||": gametest.NewCharacter("creature=Drake wgt=30",
			gametest.NewSuit("type=Gambeson size=25 made_for=drake")),
		"5-9|5-9||0|0|||suit does not fit": gametest.NewCharacter("wgt=6", gametest.NewSuit("type=Coral plate size=7")),
		"5-9|5-9||0|0|||shield unusable":   gametest.NewCharacter("wgt=7 str=1", gametest.NewShield("type=Tower (house) size=7")),
		"10-28|6-18|+8|4|9|12|2 untyped": gametest.NewCharacter("wgt=6 con=4 damage=9",
			gametest.NewSuit("type=Gambeson size=6 variant=reduced"),
			round),
	} {
		game.AssertRow(t, c, expected)
	}
	heavy := gametest.NewSuit("type=Gambeson size=8 variant=heavy")
	gametest.AssertFigures(t, game.GetStatus(t, gametest.NewCharacter("wgt=7 dex=9 weapon_defense=5", heavy,
		gametest.NewShield("type=Kite (house) size=7"))), "dex=6 melee_tn=+8")
	gametest.AssertFigures(t, game.GetStatus(t, gametest.NewCharacter("clothing=cold")), "heat=one degree hotter")
	gametest.AssertFigures(t, game.GetStatus(t, gametest.NewCharacter("clothing=cold", heavy)),
		"heat=+50% exhaustion; one degree hotter")
}

func TestStates(t *testing.T) {
	c := gametest.NewCharacter("wgt=7 bonuses=Ward 4", gametest.NewSuit("type=Adamant mail (house) size=7 standux=yes"),
		gametest.NewShield("type=Pavise (house) size=7"))
	for label, expected := range map[string]string{
		"Suit off":       "9-13|9-13|+18|4|0|||suit off",
		"Standux folded": "9-13|9-13|+18|4|0|||folded",
		"Helmet off":     "30-50|30-50|+18|4|0|||helmet off",
		"Shield stowed":  "30-50|30-50||0|0|||shield stowed",
		"Shield bash":    "30-50|30-50|+12|2|0|||bashed",
		"Pavise set up":  "30-50|30-50|+18|0|0|||pavise up",
		"Mounted":        "30-50|30-50||0|0|||shield unusable|mounted",
		"Ward +4":        "26-46|26-46|+18|4|0|||Ward off",
	} {
		after := assert.Must(game.FindAction(t, c, label).Apply(nil))
		game.AssertRow(t, after, expected)
		assert.Equal(t, game.GetRow(t, assert.Must(game.FindAction(t, after, label).Apply(nil))), game.GetRow(t, c))
		assert.Equal(t, game.GetRow(t, game.Unhurt(game.Env, after.With(gametest.ParseValues("damage=9")))), game.GetRow(t, c))
	}
	covered := assert.Must(game.FindAction(t, gametest.NewCharacter(""), "Cover").Apply(gametest.ParseValues("cover=6")))
	game.AssertRow(t, covered, "5-9|5-9|+6|0|0|||cover 6")
	assert.Equal(t, game.GetRow(t, assert.Must(game.FindAction(t, covered, "Cover 6").Apply(nil))),
		game.GetRow(t, gametest.NewCharacter("")))
	assert.Equal(t, game.FindAction(t, covered, "Suit off").DisabledReason, "no suit")
}

func TestRounds(t *testing.T) {
	knight := gametest.NewCharacter("wgt=7", gametest.NewSuit("type=Steel full plate size=7"),
		gametest.NewShield("type=Heater (house) size=7"))
	camped, message := applyRound(knight.With(gametest.ParseValues("attacked=yes cover=9 mounted=yes")), "Make camp")
	game.AssertRow(t, camped, "5-9|5-9||0|0|||suit off|shield stowed")
	gametest.AssertFigures(t, game.ResolveHit(t, &camped, "damage=9 drive=12 attack=ranged").Report, "damage=9")
	assert.Contains(t, message, "15 min, 2 with help", "+2 exhaustion")
	armed, _ := applyRound(camped, "Armor up")
	assert.Equal(t, game.GetRow(t, armed), game.GetRow(t, knight))
	folded, _ := applyRound(gametest.NewCharacter("wgt=7", gametest.NewSuit("type=Adamant mail (house) size=7 standux=yes")),
		"Make camp")
	game.AssertRow(t, folded, "5-9|5-9||0|0|||folded")
}

func TestAFightsStatesEndWithIt(t *testing.T) {
	c := gametest.NewCharacter("wgt=7 cover=6 attacked=yes pavise_up=yes suit_off=yes", gametest.NewSuit("type=Gambeson size=7"),
		gametest.NewShield("type=Pavise (house) size=7"))
	game.AssertRow(t, game.AfterFight(game.Env, c), "5-9|5-9|+18|4|0|||suit off")
}

func TestStatesNeverPassToALaterPieceOrBonus(t *testing.T) {
	const states = "suit_off=yes helmet_off=yes folded=yes stowed=yes attacked=yes pavise_up=yes bonuses_off=ward"
	before := gametest.NewCharacter("wgt=7 bonuses=Ward 4 "+states, gametest.NewSuit("type=Adamant mail (house) size=7 standux=yes"),
		gametest.NewShield("type=Pavise (house) size=7"))
	assert.Equal(t, game.Edited(game.Env, before, before).Values, before.Values)
	after := before.WithPiece(0, gametest.NewSuit("type=Adamant plate (house) size=7 standux=yes")).WithPiece(1,
		gametest.NewShield("type=Kite (house) size=7")).With(gametest.ParseValues("bonuses="))
	assert.Equal(t, game.Edited(game.Env, before, after).Values, rules.Values{"wgt": "7"})
}

func TestStats(t *testing.T) {
	c := gametest.NewCharacter("wgt=6 con=5 str=4 dex=8 bonuses=Ward 4, Bolster 2 suit_off=yes attacked=yes resistances=fire 50",
		gametest.NewSuit("type=Steel chainmail size=6 variant=priority"), gametest.NewShield("type=Round (house) size=6"))
	var sheet strings.Builder
	for _, stat := range assert.Must(game.Stats(game.Env, c)) {
		fmt.Fprintf(&sheet, "%s: %s\n", stat.Label, stat.Value)
	}
	assert.Contains(t, sheet.String(), "Body: 19-33\nLimbs: 10-18\nWith Ward +4: 23-37, limbs 14-22",
		"With every bonus: 25-39, limbs 16-24",
		"Ranged, with shield: 27-41, limbs 18-26", "Shield Defense: 4\nMounted Defense: 2\nShield armor bonus: +8\nShield SR: 2",
		"Dual-wielding it: no: needs DEX 8, has 7 after armor",
		"DEX: 7 (8 less 1)", "Noise: Medium", "Degrees at: 6, 12, 18", "Fire: takes 50%")
}

func TestHealingAndEditingWounds(t *testing.T) {
	c := gametest.NewCharacter("wgt=5 con=5")
	for _, in := range []string{"damage=6 injury=arm", "damage=5 injury=core", "damage=4 injury=untyped"} {
		c = game.ResolveHit(t, &c, "drive=30 "+in).After
	}
	assert.Equal(t, game.GetStatus(t, c).Summary(), "15 damage (1 Core, 1 Hand/Arm, 1 untyped)")
	assert.Equal(t, game.GetStatus(t,
		assert.Must(game.FindAction(t, c, "Heal").Apply(gametest.ParseValues("healed=1 first=arm")))).Summary(),
		"14 damage (1 Core, 1 untyped)")
	heal := game.FindAction(t, c, "Heal")
	for in, expected := range map[string]string{
		"healed=1":            "healed 1: damage 15 to 14, removing 1 Core degree",
		"healed=6 first=hand": "healed 6: damage 15 to 9, removing 1 Hand/Arm, 1 untyped degrees",
	} {
		assert.Equal(t, heal.Describe(gametest.ParseValues(in), assert.Must(heal.Apply(gametest.ParseValues(in)))), expected)
	}
	assert.Equal(t, game.GetStatus(t,
		assert.Must(game.FindAction(t, c, "Heal").Apply(gametest.ParseValues("healed=99")))).Summary(), "Unhurt")
	assert.Equal(t, game.GetStatus(t, assert.Must(game.FindAction(t, c, "Core").Apply(nil))).Detail, "2 Core, 1 Hand/Arm")
	assert.Equal(t, game.GetStatus(t, c.With(gametest.ParseValues("con=10"))).Summary(), "30 damage (1 Core, 1 Hand/Arm, 1 untyped)")
	_, err := game.FindAction(t, c, "Edit wounds").Apply(gametest.ParseValues("damage=5 degrees_core=2"))
	gametest.AssertFieldMessage(t, err, "damage", "only 1 degree")
}

func newSampleCampaign() *campaign.Campaign {
	return assert.Must(campaign.NewSample(lurasko.Game, game.Env, "Sample"))
}

func TestHitWords(t *testing.T) {
	interpreter := editor.New(newSampleCampaign(), editor.SavedLines{}).Interpreter
	for line, expected := range map[string]string{
		"Mira 17, 12 drive":                       "HALF: 8 damage (2 degrees, untyped)",
		"mira 17 20 hand":                         "FULL: 17 damage (4 degrees, Hand/Arm)",
		"Mira 15dmg 26drv ranged by 21 mob":       "FULL: 15 damage (3 degrees, Mobility)",
		"Mira 9 drv18 ranged cover 12 by 3 sup":   "NONE: 0 damage (no new degree)",
		"Mira 9 17 power core":                    "NONE: 0 damage (no new degree)",
		"Mira 16 12 fire per":                     "HALF: 4 damage (1 degree, Perception)",
		"Mira 9 20 limb became core":              "FULL: 9 damage (2 degrees, Core)",
		"Mira 9 17 ranged by 15 margin 15 core":   "HALF: 4 damage (1 degree, Core)",
		"Mira 9 17 ranged cover 2 use cover core": "HALF: 4 damage (1 degree, Core)",
		"Brannoc 6 direct core":                   "DIRECT: 6 damage (no new degree)",
		"Goblin 1 4dmg leg":                       "FULL: 4 damage (1 degree, Mobility)",
		"Brannoc hellroach core":                  "HALF: 7 damage (no new degree)",
	} {
		result := assert.Must(interpreter.Preview(line, 0)).ComputeResult(0)
		if result.Report == nil {
			t.Errorf("%s: %+v", line, result)
			continue
		}
		assert.Equal(t, result.Report.Summary(), expected)
	}
	for _, line := range interpreter.ListExamples() {
		_, err := interpreter.Preview(line, 0)
		assert.NoError(t, err)
	}
}

func TestRefitAndEquipAreOneStepEach(t *testing.T) {
	c := newSampleCampaign()
	wearing := func() string { return assert.Must(game.Status(game.Env, c.Characters()[0])).Gear }
	before := wearing()

	plate := c.Characters()[1].Pieces[0]
	refit := assert.Must(forge.Refits(c.Env(), plate, c.Characters()))[0]
	change := campaign.ChangePieceCommand{Before: plate, After: *refit.Piece, Price: refit.Plan.Cost()}
	assert.NoError(t, c.Execute(campaign.RefitPieceCommand{ChangePieceCommand: change, To: refit.Who.ID, Equip: true}))
	assert.Equal(t, wearing(), "Steel full plate · Round (house)")
	gametest.AssertFigures(t, game.GetStatus(t, c.Characters()[0]), "dex=9")
	assert.NoError(t, c.Undo())
	assert.Equal(t, wearing(), before)

	buyer := c.Characters()[0]
	in := game.SheetValues(c.Env(), buyer, shop.WearerFields).Merge(gametest.ParseValues("house=yes suit=standux shield=spiked"))
	kit := assert.Must(shop.Search(t.Context(), c.Env(), &buyer, in)).Kits[0]
	equipped := assert.Must(kit.Equip(c.Env(), buyer))
	assert.NoError(t, c.Execute(campaign.EditCharacterCommand{Before: buyer, After: equipped, Text: kit.EquipStep()}))
	assert.Equal(t, wearing(), "Heavy Standux adamant plate (house) · Spiked heater (house)")
	assert.NoError(t, c.Undo())
	assert.Equal(t, wearing(), before)
}

func TestDraconicAbilities(t *testing.T) {
	adamant, quartz := gametest.NewSuit("type=Adamant mail (house) size=7 standux=yes"), gametest.NewSuit("type=Quartz scale (house) size=7")
	for _, c := range []struct {
		who                    rules.Character
		telepathy, telekinesis string
	}{
		{gametest.NewCharacter("headband=yes", adamant), "resists: adamant", "resists: adamant"},
		{gametest.NewCharacter("helmet_off=yes", adamant), "none: helmet off", "resists: adamant"},
		{gametest.NewCharacter("helmet_off=yes headband=yes", adamant), "resists: headband", "resists: adamant"},
		{gametest.NewCharacter("folded=yes headband=yes", adamant), "resists: headband", "no help"},
		{gametest.NewCharacter("headband=yes", quartz), "resists: headband", "resists: quartz"},
		{gametest.NewCharacter("arcanist=yes"), "resists: arcanist", "resists: arcanist"},
		{gametest.NewCharacter("natural=9-12 natural_kind=adamant", gametest.NewSuit("type=Gambeson size=7")), "resists: adamant",
			"resists: adamant"},
		{gametest.NewCharacter("natural=9-12 natural_kind=quartz helmet_off=yes", adamant), "resists: quartz", "resists: adamant"},
	} {
		gametest.AssertFigures(t, game.GetStatus(t, c.who), "telepathy="+c.telepathy+" telekinesis="+c.telekinesis)
	}
}

func TestArmorsDEXLossCountsAgainstDualWielding(t *testing.T) {
	for variant, expected := range map[string]string{
		"normal": "yes: DEX 8 is met", "priority": "no: needs DEX 8, has 7 after armor",
	} {
		c := gametest.NewCharacter("wgt=7 str=5 dex=8", gametest.NewSuit("type=Gambeson size=7 variant="+variant),
			gametest.NewShield("type=Heater (house) size=7"))
		assert.Contains(t, game.GetStatus(t, c).String(), "Dual-wielding it: "+expected)
	}
}

func TestEditingAPieceEndsOnlyTheStatesItCanNoLongerHave(t *testing.T) {
	before := gametest.NewCharacter("wgt=7 suit_off=yes helmet_off=yes folded=yes pavise_up=yes",
		gametest.NewSuit("type=Adamant mail (house) size=7 standux=yes"), gametest.NewShield("type=Pavise (house) size=7"))
	suit, shield := before.Pieces[0], before.Pieces[1]
	suit.Values = gametest.ParseValues("type=Gambeson size=7")
	shield.Values = gametest.ParseValues("type=Kite (house) size=7")
	after := game.Edited(game.Env, before, before.WithPiece(0, suit).WithPiece(1, shield))
	assert.Equal(t, after.Values, gametest.ParseValues("wgt=7 suit_off=yes"))
}

func TestStatesFollowTheGearInUse(t *testing.T) {
	plate, heater := gametest.NewSuit("type=Steel full plate size=7"), gametest.NewShield("type=Heater (house) size=7")
	gametest.AssertFigures(t, game.GetStatus(t, gametest.NewCharacter("wgt=7", plate)), "noise=High")
	assert.Equal(t, game.GetStatus(t, gametest.NewCharacter("wgt=7 suit_off=yes", plate)).Figure("noise"), nil)
	assert.Equal(t, game.FindAction(t, gametest.NewCharacter("stowed=yes", heater), "Shield bash").DisabledReason,
		"the shield is stowed")
	assert.Equal(t, game.FindAction(t, gametest.NewCharacter("folded=yes", plate), "Standux folded").On, false)
	_, message := applyRound(gametest.NewCharacter("wgt=5", plate), "Make camp")
	assert.Equal(t, message, "No suit to take off: theirs does not fit.")
}

func TestDegreesStayWhenTheFactorChanges(t *testing.T) {
	edit := func(c rules.Character, sheet string) rules.Character {
		return game.Edited(game.Env, c, c.With(gametest.ParseValues(sheet)))
	}
	c := edit(game.ResolveHit(t, new(gametest.NewCharacter("")), "damage=12 drive=30").After, "wgt=5 con=5")
	assert.Equal(t, game.GetStatus(t, c).Summary(), "12 damage (2 untyped)")
	c = edit(c, "con=8")
	assert.Equal(t, game.GetStatus(t, c).Summary(), "19 damage (2 untyped)")
	assert.Contains(t, game.GetStatus(t, c).String(), "Damage rescaled to keep the degrees: 12 × 8 / 5, rounded down = 19")
	assert.Equal(t, game.GetStatus(t, edit(c, "con=5")).Summary(), "12 damage (2 untyped)")
	assert.Contains(t, game.GetStatus(t, edit(c, "con=")).String(), "Injury factor: as it was when the sheet gave WGT and bCON = 5")
}

func TestEveryActionHasAWord(t *testing.T) {
	c := newSampleCampaign()
	for _, step := range []struct{ line, mira, sefa string }{
		{line: "mira cover 12", mira: "10-28|6-18|+12|7|0|4||cover 12"},
		{line: "mira cover 9", mira: "10-28|6-18|+9|7|0|4||cover 9"},
		{line: "mira uncover", mira: "10-28|6-18|+8|7|0|4|"},
		{line: "mira bash", mira: "10-28|6-18|+5|5|0|4||bashed"},
		{line: "party turn", mira: "10-28|6-18|+8|7|0|4|"},
		{line: "mira 13 direct", mira: "10-28|6-18|+8|7|13|16|3 untyped"},
		{line: "mira one leg", mira: "10-28|6-18|+8|7|13|16|1 Mobility, 2 untyped"},
		{line: "mira perc", mira: "10-28|6-18|+8|7|13|16|2 Perception, 1 Mobility"},
		{line: "mira heal 2 leg", mira: "10-28|6-18|+8|7|11|12|2 Perception"},
		{line: "mira wounds 9", mira: "10-28|6-18|+8|7|9|12|2 Perception"},
		{line: "party heal 9", mira: "10-28|6-18|+8|7|0|4|"},
		{line: "mira mount", mira: "10-28|6-18|+8|5|0|4||mounted"},
		{line: "mira dismount", mira: "10-28|6-18|+8|7|0|4|"},
		{line: "mira stow", mira: "10-28|6-18||3|0|4||shield stowed"},
		{line: "mira suit off", mira: "5-9|5-9||3|0|4||suit off|shield stowed"},
		{line: "sefa ward off", sefa: "18-36|18-36||0|0|3||Ward off"},
		{line: "sefa from spider core", sefa: "18-36|18-36||0|7|9|2 Core|Ward off"},
	} {
		line := editor.New(c, editor.SavedLines{})
		line.SetText(step.line, 0)
		if !line.Enter(rand.New(rand.NewPCG(1, 2))) {
			t.Fatalf("%s: %v", step.line, line.Problem())
		}
		if step.mira != "" {
			game.AssertRow(t, c.Characters()[0], step.mira)
		} else {
			game.AssertRow(t, c.Characters()[2], step.sefa)
		}
	}
}

func TestTypingDegreesTakesHowMany(t *testing.T) {
	hurt := gametest.NewCharacter("wgt=6 con=4 damage=12")
	core := game.FindAction(t, hurt, "Core")
	assert.Equal(t, core.Count, 3)
	for count, expected := range map[string]string{"": "3 Core", "2": "2 Core, 1 untyped", "9": "3 Core"} {
		assert.Equal(t, game.GetStatus(t, assert.Must(core.Apply(rules.Values{rules.CountKey: count}))).Detail, expected)
	}
}
