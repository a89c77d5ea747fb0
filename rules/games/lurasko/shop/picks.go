package shop

import (
	"cmp"
	"math/big"
	"slices"

	"pavise/rules/games/lurasko/internal/phrase"
)

// maxPicks is how many picks fit side by side.
const maxPicks = 4

// Pick is a kit that is the best in one or more categories.
type Pick struct {
	Title string // "Most protection, quietest"
	Kit   Kit
}

// selectPicks returns the best of the ranked kits in each category. A kit that wins twice is listed once.
func (v *searchState) selectPicks(kits []Kit) []Pick {
	var picks []Pick
	add := func(title string, i int) {
		if i < 0 {
			return
		}
		if same := slices.IndexFunc(picks, func(p Pick) bool { return p.Kit.Is(kits[i]) }); same >= 0 {
			picks[same].Title += ", " + phrase.LowerCaseName(title)
		} else {
			picks = append(picks, Pick{title, kits[i]})
		}
	}
	noDEXLoss := slices.IndexFunc(kits, func(k Kit) bool { return k.dexLoss == 0 })
	if v.goal == leastDamage {
		add("Most protection", 0)
		add("Best with no DEX loss", noDEXLoss)
		add("Best value", v.bestValue(kits))
	} else {
		add("Cheapest", 0)
		add("Cheapest with no DEX loss", noDEXLoss)
		add("Most protection", indexOfMin(kits, func(a, b Kit) int { return compareProtection(a.pairing, b.pairing) }))
	}
	add("Your suit plus a shield", v.bestAddedShield(kits))
	add("Quietest", findQuietest(kits))
	return picks[:min(len(picks), maxPicks)]
}

// bestAddedShield returns the best kit that keeps the suit of a buyer who has no shield and adds one, or -1.
func (v *searchState) bestAddedShield(kits []Kit) int {
	if v.current.suit.isEmpty() || !v.current.shield.isEmpty() {
		return -1
	}
	best := -1
	for i, k := range kits {
		if !k.HasBoth() || !k.suit.equals(v.current.suit) {
			continue
		}
		if best < 0 || cmp.Or(k.damageSum.Cmp(kits[best].damageSum), kits[best].tn-k.tn) < 0 {
			best = i
		}
	}
	return best
}

// indexOfMin returns the index of the first minimal kit.
func indexOfMin(kits []Kit, compare func(a, b Kit) int) int {
	return slices.IndexFunc(kits, slices.MinFunc(kits, compare).Is)
}

// findQuietest returns the index of the best of the quietest suits, or -1. Kits with no suit would always win, so they are
// excluded.
func findQuietest(kits []Kit) int {
	best := -1
	for i, k := range kits {
		if k.suit.suit != nil && k.suit.suit.Noise != "" && (best < 0 || k.noise < kits[best].noise) {
			best = i
		}
	}
	return best
}

// bestValue returns the index of the kit that prevents most damage per coin, relative to the current kit; -1 if none
// prevents any.
func (v *searchState) bestValue(kits []Kit) int {
	best, bestPrevented, bestPrice := -1, new(big.Int), big.NewInt(1)
	var prevented, price, gain, bestGain big.Int
	for i, k := range kits {
		prevented.Sub(v.current.damageSum, k.damageSum)
		price.SetInt64(int64(k.suit.price + k.shield.price))
		if prevented.Sign() <= 0 {
			continue
		}
		if price.Sign() == 0 {
			return i
		}
		if gain.Mul(&prevented, bestPrice).Cmp(bestGain.Mul(bestPrevented, &price)) > 0 {
			best = i
			bestPrevented.Set(&prevented)
			bestPrice.Set(&price)
		}
	}
	return best
}
