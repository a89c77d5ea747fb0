// Package stamina is Laurels & Loot: layered pieces give Armor Points, which
// the player spends on each hit to save Stamina Points or Injury Points.
package stamina

import (
	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// Game describes Laurels & Loot. It has no Page or Units, as its published rules hold no table.
var Game = common.NewGame(rules.Game{
	ID:   "stamina",
	Name: "Laurels & Loot",
	Credit: "The armor and shield rules of Laurels & Loot, from cartyrion.com/a/armor-and-shields. " +
		"That page has no table, so every row is ours and marked (house).",
	Tables: []*rules.Table{armorTable, shieldTable},
	Pieces: []*rules.PieceKind{
		armorType.NewKind(rules.PieceKind{Layers: true}, pieceBuilder), shieldType.NewKind(rules.PieceKind{}, pieceBuilder),
	},
	Hit:          rules.HitRules{Target: targetFields, Attack: attackFields, Vocabulary: buildVocabulary},
	Calcs:        []rules.Calc{repairCalc},
	Sheet:        []*rules.Field{maxSPField, maxIPField, dexField, spLostField, ipLostField},
	FromVersion2: migrateFromVersion2,
	Columns:      columns,
	Rounds:       []rules.Round{{ID: "refill_sp", Label: "Refill SP", PartyOnly: true, Apply: refillSP}},
}, common.Definition[character]{
	States:        states,
	ReadCharacter: readCharacter,
	ResolveHit:    resolveHit,
	ListChoices:   listChoices,
	ValidateWords: validateWords,
	GetStatus:     getStatus,
	ListActions:   listActions,
	ListStats:     listStats,
	ReconcileEdit: reconcileEdit,
	MakeCamp:      makeCamp,
	ArmorUp:       armorUp,
	ArmorUpLabel:  "Armor up",
})
