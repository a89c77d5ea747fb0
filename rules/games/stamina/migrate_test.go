package stamina_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/internal/assert"
)

func TestMigrateFromVersion2(t *testing.T) {
	armor := func(name string) rules.Piece {
		return gametest.NewPiece("armor", "sheet=yes sp_defense=full points=2 name="+name)
	}
	helmet := gametest.NewPiece("armor", "sheet=yes sp_defense=full points=1 helmet=yes name=Sallet")
	buckler := gametest.NewShield("sheet=yes points=2 name=Buckler")
	spare := armor("Spare")
	spare.Equipped = false
	for name, test := range map[string]struct {
		states, except string
		pieces         []rules.Piece
		expectedOff    []bool
	}{
		"no state":  {"", "", []rules.Piece{armor("Mail"), buckler}, []bool{false, false}},
		"all armor": {"armor_off=yes", "", []rules.Piece{armor("Mail"), helmet, spare, buckler}, []bool{true, true, false, false}},
		"helmet":    {"helmet_off=yes", "", []rules.Piece{armor("Mail"), helmet}, []bool{false, true}},
		"shield":    {"shield_stowed=yes", "", []rules.Piece{armor("Mail"), buckler}, []bool{false, true}},
		"two later": {"armor_off=yes", "armor_off_except=Jack | Sallet", []rules.Piece{armor("Mail"), armor("Jack"), helmet},
			[]bool{true, false, false}},
		"later twin": {"armor_off=yes", "armor_off_except=Mail", []rules.Piece{armor("Mail"), armor("Mail")}, []bool{true, false}},
		"stale list": {"", "helmet_off_except=Sallet", []rules.Piece{helmet}, []bool{false}},
		"name has |": {"armor_off=yes", "armor_off_except=Cap | hood", []rules.Piece{armor("Cap | hood"), armor("Cap")},
			[]bool{false, true}},
		"| piece off": {"armor_off=yes", "armor_off_except=Cap", []rules.Piece{armor("Cap | hood"), armor("Cap")}, []bool{true, false}},
	} {
		t.Run(name, func(t *testing.T) {
			migrated := game.FromVersion2(gametest.NewCharacter(test.states+" "+test.except, test.pieces...))
			var off []bool
			for _, piece := range migrated.Pieces {
				off = append(off, piece.Off)
			}
			assert.Equal(t, off, test.expectedOff)
			assert.Equal(t, migrated.Values, gametest.ParseValues(test.states))
		})
	}
}

func TestMigrationReadsStoredRowCopies(t *testing.T) {
	stored := game.LoadSample(t, "Hesper")
	camped, _ := game.Rounds[0].Apply(game.Env, stored)
	assert.Equal(t, game.FromVersion2(stored.With(gametest.ParseValues("armor_off=yes shield_stowed=yes"))), camped)
}

func TestMigrationLeavesAnUnreadablePieceUnchanged(t *testing.T) {
	stored := gametest.NewCharacter("armor_off=yes", gametest.NewPiece("armor", "armor=Missing row"))
	assert.Equal(t, game.FromVersion2(stored), stored)
}
