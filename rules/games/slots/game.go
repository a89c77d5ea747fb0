// Package slots is Armor Slots, from the Daggerheart open beta: each slot that a
// player marks takes their Armor Score off one hit's damage.
package slots

import (
	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// Game describes Armor Slots.
var Game = common.NewGame(rules.Game{
	ID:   "slots",
	Name: "Armor Slots (Daggerheart beta)",
	Credit: "From the Daggerheart open beta, by Darrington Press, not the released game, whose armor works differently. " +
		"Chainmail Armor is the book's. Rows with the source \"fan\" are from a fan's copy of the beta; " +
		"those marked (house) are ours.",
	Tables:  []*rules.Table{armorKind.newTable("Armor", "armour"), shieldKind.newTable("Shields")},
	Pieces:  []*rules.PieceKind{armorKind.newPieceKind(bonusField, slotsField, majorField, severeField), shieldKind.newPieceKind()},
	Hit:     rules.HitRules{Target: targetFields, Attack: attackFields, Vocabulary: buildVocabulary},
	Sheet:   sheetFields,
	Columns: columns,
	Rounds:  rounds,
}, common.Definition[character]{
	States:        states,
	ReadCharacter: readCharacter,
	ResolveHit:    resolveHit,
	ListChoices:   listChoices,
	GetStatus:     getStatus,
	ListActions:   listActions,
	ListStats:     listStats,
	ReconcileEdit: clampMarks,
})
