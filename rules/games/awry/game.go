// Package awry is Slash, Crush and Pierce: armour reduces each type of damage, makes its wearer easier to hit, makes spells
// go awry, and degrades.
package awry

import (
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// Game describes Slash, Crush and Pierce.
var Game = common.NewGame(rules.Game{
	ID:   "awry",
	Name: "Slash, Crush and Pierce",
	Credit: "The armour rules of a game whose name and authors we do not know; the title is ours. " +
		"The 12 suits and the medium shield's Awry are the book's. Rows marked (house) are ours.",
	Units:   rules.Units{Price: "Cost", Weight: "weight"}, // the book names neither unit
	Tables:  []*rules.Table{suitTable, shieldTable},
	Pieces:  []*rules.PieceKind{suitKind, shieldKind},
	Hit:     rules.HitRules{Target: targetFields, Attack: attackFields, Vocabulary: buildVocabulary},
	Calcs:   []rules.Calc{repairCalc},
	Sheet:   common.AdvancedFields(append(slices.Clone(proficiencyFields), common.DamageField)...),
	Columns: columns,
}, common.Definition[character]{
	States:        states,
	ReadCharacter: readCharacter,
	ResolveHit:    resolveHit,
	ListChoices:   listChoices,
	ValidateWords: validateWords,
	GetStatus:     getStatus,
	ListActions:   listActions,
	ListStats:     listStats,
	MakeCamp:      makeCamp,
	ArmorUp:       armorUp,
	ArmorUpLabel:  "Armour up",
})
