package slots

import (
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

var (
	armorOff = common.Toggle{Field: rules.Toggle("armor_off", "Armor off"), Kind: common.ArmorKind, Noun: "armor",
		SkipReason: "taken off", Words: common.ArmorWords}
	shieldStowed = common.Toggle{Field: rules.Toggle("shield_stowed", "Shield stowed"), Kind: common.ShieldKind, Noun: "shield",
		SkipReason: "stowed", Words: common.ShieldWords}

	markedSlots = common.Counter{Field: markedField, ActionID: "repair", Words: []string{"repair", "fix"},
		Label: "Repair", AmountLabel: "Slots cleared", ZeroReason: "No slot is marked",
		Help: "Clears some marked Armor Slots, or all of them"}
	markedHP = common.Counter{Field: hpMarkedField, ActionID: "clear_hp", Words: []string{"clear hp"},
		Label: "Clear HP", AmountLabel: "HP cleared", ZeroReason: "No HP is marked", Help: "Clears marked Hit Points"}
	// Slots marked under a temporary score stay marked when it ends.
	temporaryScore = common.Counter{Field: temporaryField, EndsAfterFight: true}

	states = common.States{
		Toggles:  []common.Toggle{armorOff, shieldStowed},
		Counters: []common.Counter{markedSlots, markedHP, common.Damage, temporaryScore},
	}
)

// clampMarks keeps the marks within a lowered number of slots or Hit Points.
func clampMarks(_ *rules.Env, _ rules.Character, c character) rules.Character {
	return markedHP.Set(markedSlots.Set(c.stored, c.marked), c.hpMarked)
}

var rounds = []rules.Round{
	{ID: "end_temporary", Label: "End temporary scores", Apply: endTemporaryScore},
	{ID: "repair_all", Label: "Repair all", PartyOnly: true, Apply: repairAll},
}

func endTemporaryScore(_ *rules.Env, c rules.Character) (rules.Character, string) {
	score := temporaryScore.Get(c)
	if score == 0 {
		return c, ""
	}
	return temporaryScore.Set(c, 0), fmt.Sprintf("Loses a temporary score of %d.", score)
}

// repairAll takes downtime, so it also ends a temporary score.
func repairAll(env *rules.Env, c rules.Character) (rules.Character, string) {
	c, sentence := endTemporaryScore(env, c)
	if marked := markedSlots.Get(c); marked > 0 {
		sentence = strings.TrimSpace("Clears " + formatSlotCount(marked) + ". " + sentence)
	}
	return markedSlots.Set(c, 0), sentence
}
