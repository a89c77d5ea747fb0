// Package armourer is The Armourer: armour adds to Resistance, gives attackers Bane Dice for the types that it deflects, and
// loses its bonus against those that it is vulnerable to.
package armourer

import (
	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// Game describes The Armourer.
var Game = common.NewGame(rules.Game{
	ID:   "armourer",
	Name: "The Armourer",
	Credit: "From \"How Armour Works\" in The Armourer, a sourcebook at exodusnds.com. " +
		"The Mail Hauberk and the four damage types are the book's. Rows marked (house) are ours.",
	Units: rules.Units{Weight: "Encumbrance"},
	Tables: []*rules.Table{slots[body].newTable("Armour", "armor", "item"), slots[arm].newTable("Shields", "item"),
		slots[head].newTable("Helms", "helmet", "item"), typeTable},
	Pieces:  []*rules.PieceKind{slots[body].newPieceKind(mightField), slots[arm].newPieceKind(), slots[head].newPieceKind()},
	Hit:     rules.HitRules{Target: targetFields, Attack: attackFields, Vocabulary: buildVocabulary},
	Sheet:   append([]*rules.Field{mightField}, common.AdvancedFields(common.DamageField, injuriesField)...),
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
