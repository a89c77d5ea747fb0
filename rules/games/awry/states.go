package awry

import (
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// storedPartialBonusField takes no dice: they are rolled before the bonus is stored.
var storedPartialBonusField = &rules.Field{Key: partialBonusField.Key, Max: maxPartialBonus, Default: "0"}

var (
	suitOffField = rules.Toggle("armour_off", "Armour off")

	suitOff = common.Toggle{Field: suitOffField, Kind: common.ArmorKind, AppliesTo: isIntact, Noun: "armour",
		SkipReason: "taken off",
		Resets:     []*rules.Field{helmOff.Field, partialField, storedPartialBonusField},
		Words:      common.ArmourWords, StartText: "armour off", EndText: "armour on"}
	// The end of a fight leaves time to don the rest.
	partialArmour = common.Toggle{Field: partialField, Kind: common.ArmorKind, AppliesTo: isIntact, Noun: "armour",
		EndsAfterFight: true,
		Resets:         []*rules.Field{suitOffField, helmOff.Field, storedPartialBonusField},
		Words:          common.Words{Start: []string{"partial", "partial armour", "partial armor"}, End: []string{"full armour", "full armor"}},
		Help:           "Half dressed, with the GM's bonus to the AGL check", EndText: "the rest of the armour on"}
	helmOff = common.Toggle{Field: rules.Toggle("helm_off", "Helm off"), Kind: common.ArmorKind, AppliesTo: isIntact,
		Words: common.HelmWords, StartText: "helm off", EndText: "helm on"}
	shieldStowed = common.Toggle{Field: rules.Toggle("shield_stowed", "Shield stowed"), Kind: common.ShieldKind, AppliesTo: isIntact,
		Noun: "shield", SkipReason: "stowed", Words: common.ShieldWords,
		StartText: "shield stowed (" + shieldDoff + ")", EndText: "shield readied (" + shieldDon + ")"}

	states = common.States{
		Toggles:  []common.Toggle{suitOff, partialArmour, helmOff, shieldStowed},
		Counters: []common.Counter{common.Damage},
		Others:   []*rules.Field{storedPartialBonusField},
		ResetWear: func(env *rules.Env, piece rules.Piece) rules.Piece {
			if current := readWear(env.Read(piece.Record)); current.condition != current.quality {
				piece.Record = piece.Set(current.repair(nil, 0).toValues())
			}
			return piece
		},
	}
)

// isIntact reports whether a piece is not Disintegrated.
func isIntact(env *rules.Env, piece rules.Piece) bool {
	return !readWear(env.Read(piece.Record)).isDisintegrated()
}

func makeCamp(env *rules.Env, c character) (rules.Character, string) {
	c.stored = states.RemoveGear(env, c.stored)
	return c.stored, c.describeDonning(env, "Gear taken off. Needs")
}

func armorUp(env *rules.Env, c character) (rules.Character, string) {
	return states.WearGear(c.stored), c.describeDonning(env, "Takes")
}

// describeDonning returns a sentence on the time to don the gear that is off, or "" if none is.
func (c character) describeDonning(env *rules.Env, prefix string) string {
	var parts []string
	if suitOff.HasPiece(env, c.stored) && (suitOff.IsOn(c.stored) || partialArmour.IsOn(c.stored)) {
		parts = append(parts, fmt.Sprintf("%s to don %s", c.equippedSuit.category.donTime(), c.equippedSuit.name))
	}
	if shieldStowed.HasPiece(env, c.stored) && shieldStowed.IsOn(c.stored) {
		parts = append(parts, shieldDon+" to ready a shield")
	}
	if parts == nil {
		return ""
	}
	return prefix + " " + strings.Join(parts, " and ") + "."
}
