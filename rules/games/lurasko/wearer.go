package lurasko

import (
	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

// MaxWGT is the largest WGT or size that can be typed.
const MaxWGT = 10_000

// FormatPounds returns the Field.Annotate of a WGT.
func FormatPounds(wgt int) string { return "about " + textutil.FormatThousands(25*wgt) + " lb" }

// awgt returns the adjusted WGT, which replaces a large creature's own.
func awgt(wgt int) int {
	return min(wgt, 20) + max(min(wgt, 50)-20, 0)/2 + max(wgt-50, 0)/4
}

// recordAWGT returns awgt, and records its working where it differs from WGT.
func recordAWGT(wgt int, w *rules.Working) int {
	adjusted := awgt(wgt)
	switch {
	case wgt > 50:
		w.Step("AWGT", rules.Int(adjusted), "20 + 30/2 + %d/4", wgt-50).See(card.AWGT)
	case wgt > 20:
		w.Step("AWGT", rules.Int(adjusted), "20 + %d/2", wgt-20).See(card.AWGT)
	}
	return adjusted
}

// Species is what a suit is cut for: antecessoroids, or one kind of animal.
type Species string

// The species that are not one kind of animal.
const (
	antecessoroid Species = "antecessoroid"
	animal        Species = "animal" // of no stated kind
	Construct     Species = "construct"
)

// Reanimator is the kind of reanimator that a wearer is, if any.
type Reanimator string

// The kinds of reanimator.
const (
	notReanimator Reanimator = "no"
	bound         Reanimator = "bound"
	Unbound       Reanimator = "unbound"
)

// Wearer is everything about a character that decides what they can wear and wield.
type Wearer struct {
	rules.CharacterRef
	WGT        int // 0 if not given: everything then fits
	STR, DEX   rules.OptionalInt
	Species    Species
	Reanimator Reanimator
	Mounted    bool
	attacked   bool // with the shield, since their last turn

	competent     bool // with shields, in melee
	weaponDefense int
}

// ShieldSize returns the size of shield that fits.
func (wearer Wearer) ShieldSize(w *rules.Working) int { return recordAWGT(wearer.WGT, w) }

// SuitSize returns the size of suit that fits.
func (wearer Wearer) SuitSize(w *rules.Working) int {
	size := recordAWGT(wearer.WGT, w)
	if wearer.WGT > 0 && (wearer.Reanimator == bound || wearer.Reanimator == Unbound) {
		w.Step("Reanimator's size", rules.Int(size+2), "%d + 2", size).See(card.Reanimators).Ruling(card.Size)
		return size + 2
	}
	return size
}

// withDEXLoss returns the wearer with the DEX that their armor leaves them.
func (wearer Wearer) withDEXLoss(loss int) Wearer {
	wearer.DEX = wearer.DEX.Map(func(dex int) int { return dex - loss })
	return wearer
}

// WithoutCombatStates returns the wearer on foot, with no attack just made.
func (wearer Wearer) WithoutCombatStates() Wearer {
	wearer.Mounted = false
	wearer.attacked = false
	return wearer
}
