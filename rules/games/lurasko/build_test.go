package lurasko_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

var game = gametest.NewGame(lurasko.Game)

func buildPiece(env *rules.Env, kind rules.PieceKindID, in string) (rules.Built, error) {
	return game.Piece(kind).Build(env, rules.Record{Values: gametest.ParseValues(in)}, gametest.Mira)
}

func TestSuits(t *testing.T) {
	for in, expected := range map[string]string{
		"type=Steel brigandine wgt=7 variant=reduced":                  "noise=Low limb_range=12-21 price=30",
		"type=Gambeson wgt=7 size=5":                                   "dex=-1",
		"type=Gambeson wgt=7 size=4":                                   "wearable=no",
		"type=Steel full plate wgt=7 size=2 reanimator=unbound own=no": "dex=0",
		"type=Steel full plate wgt=7 own=no variant=heavy":             "dex=-4",
		"type=Gambeson wgt=7 species=construct":                        "wearable=no",
		"type=Gambeson wgt=7 species=animal animal=Drake made_for=elk": "wearable=no",
		"type=Gambeson wgt=7 natural=12-26 variant=reduced":            "combined_range=14-34 combined_limb_range=13-30",
		"type=Adamant mail (house) wgt=1 standux=yes":                  "slots=1 price=1100 sleep=fine, folded",
		"type=Quartz scale (house) wgt=7":                              "telepathy=resists: quartz telekinesis=resists: quartz",
		"type=Gambeson wgt=7 headband=yes":                             "telepathy=resists: headband telekinesis=no help",
		"sheet=yes range=16-28 limb_range=9-12 dex_loss=1":             "limb_range=9-12 dex=-1 price=not stated",
	} {
		gametest.AssertFigures(t, assert.Must(buildPiece(game.Env, lurasko.SuitPiece, in)).Report, expected)
	}
}

func TestShields(t *testing.T) {
	for in, expected := range map[string]string{
		"type=Kite (house) wgt=7 competent=no weapon_defense=2": "melee_tn=+2 bonus=+10",
		"type=Kite (house) wgt=7 reanimator=bound":              "size=7",
		"type=Kite (house) wgt=7 str=3":                         "usable=yes",
		"type=Kite (house) wgt=8 str=3":                         "usable=no",
		"type=Kite (house) wgt=30 attacked=yes":                 "size=25 sr=8 defense=2 bonus=+6",
		"type=Pavise (house) wgt=7 attacked=yes":                "bonus=+12 cover_bonus=+18",
		"sheet=yes defense=3 bonus=7 size=6 wgt=7":              "defense=1 bonus=+3",
	} {
		gametest.AssertFigures(t, assert.Must(buildPiece(game.Env, lurasko.ShieldPiece, in)).Report, expected)
	}
}

func TestRoundingSwitchIsRecordedAndSkipsRanges(t *testing.T) {
	for rounding, expected := range map[string][2]string{
		"down":    {"price=8 weight=6 slots=5", "4 + 7/2, rounded down = 7 [ruling: Rounding]"},
		"nearest": {"price=10 weight=8 slots=5", "4 + 7/2, rounded up by your switch = 8 [ruling: Rounding]"},
		"up":      {"price=10 weight=8 slots=7", "2 + 7/3, rounded up by your switch = 5 [ruling: Rounding]"},
	} {
		env := game.NewEnv()
		env.Rulings = rules.Values{"rounding": rounding}
		report := assert.Must(buildPiece(env, lurasko.SuitPiece, "type=Gambeson wgt=7 variant=heavy")).Report
		gametest.AssertFigures(t, report, expected[0]+" range=12-33")
		assert.Contains(t, report.String(), expected[1])
	}
}

func TestHitTargetKeepsThePieceFigures(t *testing.T) {
	for _, c := range []struct {
		kind     rules.PieceKindID
		in, want string
	}{
		{lurasko.SuitPiece, "type=Gambeson wgt=7 variant=priority", "6-18"},
		{lurasko.SuitPiece, "sheet=yes range=16-28 limb_range=9-12", "9-12"},
		{lurasko.ShieldPiece, "type=Kite (house) material=Steel (house) wgt=7", "20-24"},
		{lurasko.ShieldPiece, "type=Kite (house) wgt=7 size=8", "10-14"},
		{lurasko.ShieldPiece, "type=Pavise (house) wgt=7 str=3", "23-27"}, // too heavy to hold, so set up
	} {
		in := assert.Must(buildPiece(game.Env, c.kind,
			c.in)).HitTarget.Merge(gametest.ParseValues("damage=9 drive=9 attack=ranged injury=arm"))
		gametest.AssertFigures(t, assert.Must(game.Hit.Resolve(game.Env, nil, in)).Report, "range="+c.want)
	}
}

func TestStrictSuitKeepsFittedToWhenEditedInTheStash(t *testing.T) {
	env, kind := game.NewEnv(), game.Piece(lurasko.SuitPiece)
	piece := assert.Must(buildPiece(env, lurasko.SuitPiece, "type=Coral plate wgt=7")).Piece
	piece = assert.Must(kind.Build(env, rules.Record{Values: kind.Reopen(piece, rules.CharacterRef{}).With("wgt", "7")},
		rules.CharacterRef{})).Piece
	for ref, dex := range map[rules.CharacterRef]string{gametest.Mira: "0", {ID: 2, Name: "Tull"}: "-2"} {
		piece.Equipped = true
		wearer := gametest.NewCharacter("wgt=7 dex=2", piece)
		wearer.CharacterRef = ref
		gametest.AssertFigures(t, game.GetStatus(t, wearer), fmt.Sprint("dex=", 2+assert.Must(strconv.Atoi(dex))))
	}
	assert.Equal(t, kind.Reopen(piece, gametest.Mira)["own"], "")
}

func TestAPieceOutlivesItsRow(t *testing.T) {
	env, bare := game.NewEnv(), game.NewEnv()
	for id := range bare.Tables {
		bare.Tables[id] = rules.NewRows(nil, nil)
	}
	for kind, c := range map[rules.PieceKindID][2]string{
		lurasko.SuitPiece: {"type=coral plate wgt=7 variant=priority",
			"Priority coral plate: 31-55, limbs 17-30, size 7, fitted to Mira"},
		lurasko.ShieldPiece: {"type=Round (house) wgt=7 spiked=yes", "Spiked round (house): Defense 3, bonus +8, size 7"},
	} {
		name, detail := game.Piece(kind).Describe(bare, assert.Must(buildPiece(env, kind, c[0])).Piece)
		assert.Equal(t, name+": "+detail, c[1])
	}
}

func TestEveryRowIsDescribedAndHouseRowsAreNamed(t *testing.T) {
	env := game.NewEnv()
	for _, table := range game.Tables {
		for _, row := range env.Rows(table.ID) {
			report := table.Describe(env, row, 7)
			assert.Contains(t, report.Subject, row.Name())
			assert.Equal(t, report.HouseNote() != "", row.Source == rules.House)
		}
	}
}

func TestImportedRowsInferCellsFromTheirNames(t *testing.T) {
	for name, expected := range map[string]string{
		"Bronze": "metallic no", "Ironwood": "plain no", "Standux adamant": "adamant yes", "Dira quartz": "quartz no",
	} {
		cells := game.NewRow(t, lurasko.MaterialsTable, rules.Mine, gametest.ParseValues("price=1 weight=1 bonus=1 name="+name)).Cells
		assert.Equal(t, cells["kind"]+" "+cells["standux"], expected)
	}
}

func TestShieldsAsWeaponsAndMounted(t *testing.T) {
	for in, expected := range map[string]string{
		"type=Kite (house) wgt=12 str=9 dex=8":             "sr=4 attack=yes: STR 9 is met dual_wield=yes: DEX 8 is met",
		"type=Kite (house) wgt=12":                         "mounted_defense=4",
		"type=Kite (house) wgt=12 str=9 dex=7":             "dual_wield=no: needs DEX 8, has 7 after armor",
		"type=Kite (house) wgt=12 str=8 dex=8":             "usable=yes attack=no: needs STR 9 dual_wield=no: needs STR 9",
		"type=Tower (house) wgt=7 str=9 dex=8 mounted=yes": "attack=no: it cannot be used dual_wield=no: it cannot be used",
		"type=Tower (house) wgt=7":                         "mounted_defense=cannot be used",
		"type=Round (house) wgt=7 size=8":                  "defense=2 mounted_defense=1",
		"sheet=yes defense=3 bonus=6 str=4":                "sr=not stated attack=not stated",
	} {
		gametest.AssertFigures(t, assert.Must(buildPiece(game.Env, lurasko.ShieldPiece, in)).Report, expected)
	}
}

func TestBuildExplainsWhatItRoundedAndLeftOut(t *testing.T) {
	for in, expected := range map[string]string{
		"type=Gambeson wgt=7 variant=heavy":        "6/5 of 10-28, rounded down = 12-33 [ruling: Rounding]",
		"type=Gambeson wgt=7 variant=reduced":      "2/3 of 10-28, rounded down = 6-18 [ruling: Rounding]",
		"type=Coral biomail wgt=7 variant=reduced": "2/3 of 18-36 = 12-24\n",
		"type=Coral biomail wgt=7 size=8":          "only a loose fit has any, and this one is moderate",
		"sheet=yes range=9-20 wgt=7 size=8":        "only a loose fit has any, and this one is not stated",
	} {
		assert.Contains(t, assert.Must(buildPiece(game.Env, lurasko.SuitPiece, in)).Report.String(), expected)
	}
	for in, expected := range map[string]string{
		"type=Heater (house) wgt=7 size=8":                    "Wrong size, Defense: half of 3, rounded down = 1",
		"type=Heater (house) wgt=7":                           "Weight limit ignored: no STR is given",
		"type=Heater (house) wgt=7 armor_dex_loss=1":          "Suit's DEX penalty ignored: no DEX is given",
		"type=Pavise (house) wgt=7 str=3":                     "Cannot be used (except set up as cover)",
		"sheet=yes defense=3 bonus=7 str=1":                   "Weight limit ignored: its weight is not stated",
		"sheet=yes defense=3 bonus=7 pavise=yes size=1 wgt=7": "half of 7, rounded down = +3 [ruling: Rounding]",
	} {
		assert.Contains(t, assert.Must(buildPiece(game.Env, lurasko.ShieldPiece, in)).Report.String(), expected)
	}
}

func TestBuildCountsTheDEXThatACharactersSuitCosts(t *testing.T) {
	env, kind := game.NewEnv(), game.Piece(lurasko.ShieldPiece)
	for variant, expected := range map[string]string{
		"normal": "yes: DEX 8 is met", "priority": "no: needs DEX 8, has 7 after armor",
	} {
		wearer := gametest.NewCharacter("wgt=7 str=5 dex=8", gametest.NewSuit("type=Gambeson size=7 variant="+variant))
		in := gametest.ParseValues("type=Heater (house) armor_dex_loss=5").Merge(game.SheetValues(env, wearer, kind.Wearer))
		gametest.AssertFigures(t, assert.Must(kind.Build(env, rules.Record{Values: in}, gametest.Mira)).Report, "dual_wield="+expected)
	}
}

func TestNamesReadWellWithImportedRows(t *testing.T) {
	env := game.NewEnv()
	add := func(table rules.TableID, names ...string) {
		rows := slices.Clone(env.Rows(table))
		for _, name := range names {
			cells := rows[0].Cells.Merge(gametest.ParseValues("material= kind= standux= spikes= name=" + name))
			rows = append(rows, game.NewRow(t, table, rules.Mine, cells))
		}
		env.Tables[table] = rules.NewRows(rows, nil)
	}
	add(lurasko.ShieldsTable, "Heater Shield", "Hal'Tayat Buckler", "Steel Targe")
	add(lurasko.MaterialsTable, "Adamant", "Standux Adamant", "Steel", "Dira Quartz", "Wooden")
	add(lurasko.ArmorTable, "Adamant Full Plate", "Dira Quartz Plate")
	for in, expected := range map[string]string{
		"type=Heater Shield material=Adamant standux=yes spiked=yes": "Spiked Standux heater shield",
		"type=Heater Shield material=Standux Adamant":                "Standux heater shield",
		"type=Heater Shield material=Dira Quartz spiked=yes":         "Spiked Dira quartz heater shield",
		"type=Heater Shield material=Wooden":                         "Heater Shield",
		"type=Heater Shield material=Steel (house)":                  "Steel heater shield (house)",
		"type=Kite (house) material=Steel (house)":                   "Steel kite (house)",
		"type=Hal'Tayat Buckler material=Steel":                      "Steel Hal'Tayat buckler",
		"type=Steel Targe material=Steel":                            "Steel Targe",
	} {
		assert.Equal(t, assert.Must(buildPiece(env, lurasko.ShieldPiece, "wgt=7 "+in)).Report.Subject, expected+", size 7")
	}
	for in, expected := range map[string]string{
		"type=Adamant Full Plate variant=heavy standux=yes": "Heavy Standux adamant full plate",
		"type=Dira Quartz Plate variant=reduced":            "Reduced Dira quartz plate",
	} {
		assert.Equal(t, assert.Must(buildPiece(env, lurasko.SuitPiece, "wgt=7 "+in)).Report.Subject, expected+", size 7")
	}
}

func TestFieldsWithNoEffectAreNamed(t *testing.T) {
	for in, expected := range map[string]string{
		"type=Gambeson own=no":                    "Fitted to wearer ignored: only a strict suit",
		"type=Coral plate fitted_to=Tull":         "Fitted to ignored: it is fitted to this wearer",
		"type=Gambeson animal=elk":                "Kind of animal ignored",
		"type=Gambeson natural_kind=adamant":      "Natural material ignored: no natural armor",
		"type=Gambeson arcanist=yes headband=yes": "Adamant headband ignored",
	} {
		assert.Contains(t, assert.Must(buildPiece(game.Env, lurasko.SuitPiece, "wgt=7 "+in)).Report.String(), expected)
	}
	for in, expected := range map[string]string{
		"margin=15":                                 "Clear Shot margin ignored: melee attack",
		"attack=ranged failed_by=3":                 "Failed by ignored: no shield or cover",
		"attack=ranged shield_bonus=4 margin=15":    "Clear Shot margin ignored: how far",
		"attack=ranged shield_bonus=4 guard=shield": "Shield or cover ignored",
		"direct=yes":                                "Drive ignored: the damage is direct",
		"direct=yes armor=Gambeson":                 "Suit, or its range ignored: the damage is direct",
		"armor=Gambeson clothing=none":              "Clothing ignored",
		"became_core=yes":                           "Became Core ignored",
	} {
		assert.Contains(t, game.ResolveHit(t, nil, "damage=9 drive=9 "+in).Report.String(), expected)
	}
}

func TestAWornSuitTakesNoSlots(t *testing.T) {
	worn := gametest.NewSuit("type=Gambeson size=6")
	spare := worn
	spare.Equipped = false
	assertBulk := func(piece rules.Piece, price, weight, slots int) {
		t.Helper()
		expected := rules.Bulk{Price: rules.Known(price), Weight: rules.Known(weight), Slots: rules.Known(slots)}
		assert.Equal(t, game.Piece(piece.Kind).Bulk(game.Env, piece), expected)
	}
	assertBulk(worn, 7, 5, 0)
	assertBulk(spare, 7, 5, 4)
	assertBulk(gametest.NewShield("type=Kite (house) size=6"), 10, 11, 4)
}
