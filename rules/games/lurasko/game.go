// Package lurasko is the armor rules of Legends of Lur-Asko.
package lurasko

import (
	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// Game describes Lur-Asko to the tabs, the campaign and the command line.
var Game = common.NewGame(rules.Game{
	ID:   "lurasko",
	Name: "Lur-Asko",
	Credit: "Legends of Lur-Asko (legendsoflurasko.com). Seven suits, thirteen creatures and Wood are the book's figures; " +
		"rows marked (house) are ours.",
	Page:              "https://legendsoflurasko.com/armor.html",
	Units:             rules.Units{Price: "coins", Weight: "lb", Slots: "slots"},
	Tables:            newTables(),
	Rulings:           []*rules.Field{roundingField, bypassCoverField},
	Pieces:            []*rules.PieceKind{newSuitKind(), newShieldKind()},
	Hit:               rules.HitRules{Target: targetFields, Attack: attackFields, Vocabulary: buildVocabulary},
	Calcs:             []rules.Calc{newCombineCalc()},
	Sheet:             sheetFields,
	ValidateCharacter: validateCharacter,
	FromVersion1:      migrateFromVersion1,
	ImpliedValues:     getImpliedValues,
	OwnAttacks:        listOwnAttacks,
	Columns:           columns,
}, common.Definition[Character]{
	States: states,
	ReadCharacter: func(env *rules.Env, _ *rules.Working, stored rules.Character) (Character, error) {
		return ReadCharacter(env, stored) // its skips depend on fit, so toDefender records them
	},
	ResolveHit:    resolveHit,
	ListChoices:   listChoices,
	GetStatus:     getStatus,
	ListActions:   listActions,
	ListStats:     listStats,
	ReconcileEdit: reconcileEdit,
	MakeCamp:      makeCamp,
	ArmorUp:       armorUp,
	ArmorUpLabel:  "Armor up",
})
