package stamina

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

var (
	helmetOff = common.Toggle{Field: rules.Toggle("helmet_off", "Helmet off"), Kind: common.ArmorKind, PerPiece: true,
		AppliesTo: newWearableFilter(gear.isHelmet), Noun: "helmet", SkipReason: "taken off",
		Words:     common.Words{Start: []string{"helmet off", "helm off"}, End: []string{"helmet on", "helm on"}},
		StartText: "helmet off", EndText: "helmet on"}
	armorOff = common.Toggle{Field: rules.Toggle("armor_off", "Armor off"), Kind: common.ArmorKind, PerPiece: true,
		AppliesTo: newWearableFilter(gear.isArmor), Noun: "armor", SkipReason: "taken off", Resets: []*rules.Field{helmetOff.Field},
		Words: common.ArmorWords, StartText: "armor off", EndText: "armor on"}
	shieldStowed = common.Toggle{Field: rules.Toggle("shield_stowed", "Shield stowed"), Kind: common.ShieldKind, PerPiece: true,
		AppliesTo: newWearableFilter(gear.isShield), Noun: "shield", SkipReason: "stowed",
		Words:     common.Words{Start: slices.Concat(common.ShieldWords.Start, []string{"drop shield"}), End: common.ShieldWords.End},
		StartText: "shield dropped", EndText: "shield readied"}
	dexDenied = common.Toggle{Field: rules.Toggle("no_dex", "No DEX bonus"), EndsAfterFight: true,
		Words: common.Words{Start: []string{"deny dex", "dex off"}, End: []string{"allow dex", "dex on"}}}

	lostSP = common.Counter{Field: spLostField, ActionID: "recover", Words: []string{"recover", "recover sp", "heal sp"},
		Label: "Recover SP", AmountLabel: "SP recovered", ZeroReason: "No SP is lost", Help: "Gives back lost SP"}
	lostIP = common.Counter{Field: ipLostField, ActionID: "heal", Words: []string{"heal", "heal ip"},
		Label: "Heal IP", AmountLabel: "IP healed", ZeroReason: "No IP is lost", Help: "Gives back lost IP"}

	gearToggles = []common.Toggle{armorOff, helmetOff, shieldStowed}
	states      = common.States{
		Toggles:  append(slices.Clip(gearToggles), dexDenied),
		Counters: []common.Counter{lostSP, lostIP},
		ResetWear: func(_ *rules.Env, piece rules.Piece) rules.Piece {
			piece.Record = piece.Set(rules.Values{cutField.Key: "", leftField.Key: ""})
			return piece
		},
	}
)

// newWearableFilter returns a Toggle.AppliesTo for the pieces that match and are neither destroyed nor cut.
func newWearableFilter(matches func(gear) bool) func(*rules.Env, rules.Piece) bool {
	return func(env *rules.Env, piece rules.Piece) bool {
		g, err := readPiece(env, piece)
		return err == nil && g.unusableReason() == "" && matches(g)
	}
}

// filterByToggle returns those of pieces that a gear toggle applies to.
func (c character) filterByToggle(env *rules.Env, toggle common.Toggle, pieces []gear) []gear {
	return filterPieces(pieces, func(g gear) bool { return toggle.AppliesTo(env, c.stored.Pieces[g.index]) })
}

// reconcileEdit keeps the losses within a lowered SP or IP, and stops denying a DEX bonus that has gone.
func reconcileEdit(_ *rules.Env, _ rules.Character, c character) rules.Character {
	if !c.dexDenied {
		c.stored = dexDenied.End(c.stored)
	}
	return c.addLoss(c.stored, loss{})
}

func makeCamp(env *rules.Env, c character) (rules.Character, string) {
	var sentences []string
	if len(c.wearable) > 0 {
		sentences = append(sentences, fmt.Sprintf("Gear taken off. Needs %s to armor up.", donTime(c.wearable...)))
	}
	if repairs := computeRepairCost(c.damaged...); repairs.points > 0 {
		sentences = append(sentences, fmt.Sprintf("Repairs come to %s.", repairs))
	}
	return states.RemoveGear(env, c.stored), strings.Join(sentences, " ")
}

func armorUp(_ *rules.Env, c character) (rules.Character, string) {
	after := states.WearGear(c.stored)
	if time := donTime(c.wearable...) - donTime(c.pieces...); time > 0 {
		return after, fmt.Sprintf("Takes %s.", time)
	}
	return after, ""
}

func refillSP(_ *rules.Env, c rules.Character) (rules.Character, string) {
	lost := lostSP.Get(c)
	if lost == 0 {
		return c, ""
	}
	return lostSP.Set(c, 0), fmt.Sprintf("Recovers %d SP.", lost)
}
