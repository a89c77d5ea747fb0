package lurasko

import (
	"fmt"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
)

// maxMeleeTN is the cap on Melee Competency's +TN.
const maxMeleeTN = 8

// ShieldEffect is what a shield does for one user.
type ShieldEffect struct {
	UnusableReason string // "" if it can be used as a shield
	Defense        int
	Bonus          int
}

// Usable reports whether it can be used as a shield at all.
func (in ShieldEffect) Usable() bool { return in.UnusableReason == "" }

// SizeDifference returns how far the shield is from the size that fits.
func (s Shield) SizeDifference(wearer Wearer) int {
	return computeSizeDifference(s.Size, wearer.ShieldSize(nil))
}

// EvaluateUse returns whether wearer can use the shield, and its Defense and bonus if so.
func (s Shield) EvaluateUse(wearer Wearer, w *rules.Working) ShieldEffect {
	if reason, cardTitle := s.findUnusableReason(wearer); reason != "" {
		w.SkipProtection("Shield cannot be used", "%s", reason).See(cardTitle)
		return ShieldEffect{UnusableReason: reason}
	}
	switch {
	case !wearer.STR.OK:
		w.Skip("Weight limit ignored", "no STR is given").See(card.ShieldWeight)
	case !s.Weight.OK:
		w.Skip("Weight limit ignored", "its weight is not stated").See(card.ShieldWeight)
	}
	in := ShieldEffect{Defense: s.defense, Bonus: s.Bonus}
	if wearer.Mounted {
		in.Defense = s.mounted.N
		w.Step("Mounted Defense", rules.Int(in.Defense), "in place of %d", s.defense).See(card.Mounted)
	}
	reduce := func(label, cardTitle string, by rules.Ratio, share string, n int) int {
		remaining := by.Of(n).Floor()
		recordRoundedStep(w, hasRemainder(by, n), label, rules.Int(remaining), "%s of %d", share,
			n).See(cardTitle).Ruling(card.ShieldOrder)
		return remaining
	}
	if s.SizeDifference(wearer) > 0 {
		in.Defense = reduce("Wrong size, Defense", card.ShieldSize, oneHalf, "half", in.Defense)
		in.Bonus = reduce("Wrong size, bonus", card.ShieldSize, oneHalf, "half", in.Bonus)
	}
	if wearer.attacked {
		in.Defense = reduce("Defense after a shield bash", card.ShieldWeapon, twoThirds, "2/3", in.Defense)
		in.Bonus = reduce("Armor bonus after a shield bash", card.ShieldWeapon, twoThirds, "2/3", in.Bonus)
	}
	return in
}

// findUnusableReason returns a reason and the card that has its rule, or "".
func (s Shield) findUnusableReason(wearer Wearer) (reason, cardTitle string) {
	switch {
	case s.SizeDifference(wearer) > SizeTolerance:
		return fmt.Sprintf("size %d is more than 2 from size %d", s.Size, wearer.ShieldSize(nil)), card.ShieldSize
	case wearer.STR.OK && s.Weight.N > 4*wearer.STR.N:
		return fmt.Sprintf("%d lb is over 4 × STR %d", s.Weight.N, wearer.STR.N), card.ShieldWeight
	case wearer.Mounted && !s.mounted.OK:
		return "it has no mounted Defense", card.Mounted
	}
	return "", ""
}

// MeleeTN returns the +TN on melee defense rolls, with a shield of this Defense.
func (wearer Wearer) MeleeTN(defense int, w *rules.Working) int {
	if !wearer.competent && defense > 0 {
		w.Skip("Shield's Defense ignored", "no shield melee competency").See(card.ShieldMelee)
		defense = 0
	}
	tn := defense + wearer.weaponDefense
	if tn > maxMeleeTN {
		w.Step("Melee +TN", rules.Mod(maxMeleeTN),
			"shield %d + weapon %d, capped at %d", defense, wearer.weaponDefense, maxMeleeTN).See(card.ShieldMelee)
		return maxMeleeTN
	}
	w.Step("Melee +TN", rules.Mod(tn), "shield %d + weapon %d", defense, wearer.weaponDefense).See(card.ShieldMelee)
	return tn
}

// computeCoverBonus returns a set-up pavise's armor bonus, however heavy it is.
func (s Shield) computeCoverBonus(wearer Wearer, w *rules.Working) int {
	if s.SizeDifference(wearer) > 0 {
		halved := s.Bonus / 2
		recordRoundedStep(w, hasRemainder(oneHalf, s.Bonus), "Pavise as cover", rules.Mod(halved),
			"wrong size: half of %d", s.Bonus).See(card.Pavises)
		return halved
	}
	w.Step("Pavise as cover", rules.Mod(s.Bonus), "its whole bonus, whatever the STR").See(card.Pavises)
	return s.Bonus
}

// dualWieldDEX is the DEX needed to attack with a shield and another weapon.
const dualWieldDEX = 8

// computeSR returns the shield's rating as a melee weapon, which follows from its size.
func (s Shield) computeSR(w *rules.Working) rules.OptionalInt {
	if s.Size == 0 {
		w.Skip("No SR", "the shield's size is not stated").See(card.ShieldWeapon)
		return rules.OptionalInt{}
	}
	sr := max(2, s.Size/3)
	w.Step("SR as a weapon", rules.Int(sr), "size %d / 3, at least 2", s.Size).See(card.ShieldWeapon)
	w.Step("STR to attack with it", rules.Int(attackSTR(sr)), "3 × %d - 3", sr).See(card.ShieldWeapon)
	return rules.Known(sr)
}

func attackSTR(sr int) int { return 3*sr - 3 }

// describeWeaponUse returns whether wearer can attack with the shield, alone and with another weapon.
func (s Shield) describeWeaponUse(wearer Wearer, in ShieldEffect) (attack, dualWield string) {
	sr := s.computeSR(nil)
	str := attackSTR(sr.N)
	switch {
	case !in.Usable():
		attack = "no: it cannot be used"
		return attack, attack
	case !sr.OK:
		attack = rules.NotStated
	case wearer.STR.OK && wearer.STR.N < str:
		attack = describeRequirement("STR", str, wearer.STR)
		return attack, attack
	default:
		attack = describeRequirement("STR", str, wearer.STR)
	}
	if wearer.DEX.OK && wearer.DEX.N < dualWieldDEX {
		return attack, fmt.Sprintf("no: needs DEX %d, has %d after armor", dualWieldDEX, wearer.DEX.N)
	}
	return attack, describeRequirement("DEX", dualWieldDEX, wearer.DEX)
}

func describeRequirement(stat string, required int, actual rules.OptionalInt) string {
	switch {
	case !actual.OK:
		return fmt.Sprintf("needs %s %d", stat, required)
	case actual.N < required:
		return fmt.Sprintf("no: needs %s %d", stat, required)
	}
	return fmt.Sprintf("yes: %s %d is met", stat, required)
}
