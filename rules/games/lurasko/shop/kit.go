package shop

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/phrase"
)

// Kit is a suit and a shield, either of which may be absent or owned already.
type Kit struct {
	search *searchState
	*pairing
	dominator *pairing // nil if the kit is undominated
}

// newKit computes the names of a pairing's items, which most items never need. It mutates them, so only Search may call it.
func (v *searchState) newKit(p *pairing) Kit {
	p.suit.setName()
	p.shield.setName()
	return Kit{search: v, pairing: p}
}

// Name returns "Reduced gambeson (owned) + round (house) + adamant headband".
func (k Kit) Name() string {
	first, rest := k.NameLines()
	return strings.TrimSpace(first + " " + rest)
}

// NameLines returns Name on two lines: "Reduced gambeson (owned)", then "+ round (house) + adamant headband" or "".
func (k Kit) NameLines() (first, rest string) {
	parts := k.Parts()
	switch {
	case k.headband && k.suit.isEmpty() && k.shield.isEmpty():
		return "Adamant headband", ""
	case k.headband:
		parts = append(parts, "adamant headband")
	case len(parts) == 1:
		return parts[0], ""
	}
	return parts[0], "+ " + strings.Join(parts[1:], " + ")
}

// HasBoth reports whether it has a suit and a shield.
func (k Kit) HasBoth() bool { return !k.suit.isEmpty() && !k.shield.isEmpty() }

// Parts returns the suit's name and the shield's, or the one that there is, or "No armor".
func (k Kit) Parts() []string {
	if k.HasBoth() {
		return []string{k.suit.name, phrase.LowerCaseName(k.shield.name)}
	}
	return []string{cmp.Or(k.suit.name, k.shield.name, "No armor")}
}

// Is reports whether two kits are of the same pieces, even from different searches.
func (k Kit) Is(other Kit) bool {
	return k.suit.equals(other.suit) && k.shield.equals(other.shield) && k.headband == other.headband
}

// Worn reports whether it is what the buyer has equipped now, with nothing to buy.
func (k Kit) Worn() bool { return k.Is(Kit{pairing: k.search.current}) }

// House reports whether the kit uses a house row.
func (k Kit) House() bool { return k.suit.house || k.shield.house }

// Summary returns "10-28, limbs 6-18 · 16.3 damage · 4 coins".
func (k Kit) Summary() string {
	price := phrase.FormatCoins(rules.Known(k.price))
	if k.Worn() {
		price = "worn now"
	}
	return fmt.Sprintf("%s · %s damage · %s", phrase.FormatRanges(k.body, k.limb), k.Damage(), price)
}

// Damage returns the mean damage of a hit: "5.9".
func (k Kit) Damage() string { return k.search.threat.formatMean(k.damageSum) }

// priceText returns "for 30 coins", or "with nothing to buy".
func (k Kit) priceText() string {
	if k.price == 0 {
		return "with nothing to buy"
	}
	return "for " + phrase.FormatCoins(rules.Known(k.price))
}

func (k Kit) noiseText() string {
	if k.suit.suit == nil {
		return "None"
	}
	return k.suit.suit.Noise.String()
}

// Difference returns how it differs from what is worn now: "damage -4.2, TN +3, +12 lb, louder".
func (k Kit) Difference() string {
	if k.Worn() {
		return "worn now"
	}
	return cmp.Or(strings.Join(k.listChanges(k.search.current), ", "), "no difference")
}

func (k Kit) listChanges(other *pairing) (changes []string) {
	gap := new(big.Int).Sub(k.damageSum, other.damageSum)
	size := k.search.threat.formatMean(new(big.Int).Abs(gap))
	switch {
	case gap.Sign() < 0:
		changes = append(changes, "damage -"+size)
	case gap.Sign() > 0:
		changes = append(changes, "damage +"+size)
	case k.armorTotal() > other.armorTotal():
		changes = append(changes, "higher range")
	case k.armorTotal() < other.armorTotal():
		changes = append(changes, "lower range")
	}
	if k.tn != other.tn {
		changes = append(changes, fmt.Sprintf("TN %+d", k.tn-other.tn))
	}
	if k.dexLoss != other.dexLoss {
		changes = append(changes, fmt.Sprintf("DEX %+d", other.dexLoss-k.dexLoss))
	}
	if k.weight != other.weight && max(k.weight, other.weight) < unknownFigure {
		changes = append(changes, fmt.Sprintf("%+d lb", k.weight-other.weight))
	}
	switch {
	case max(k.noise, other.noise) == lurasko.Noise("").Loudness(): // one of them is not stated
	case k.noise < other.noise:
		changes = append(changes, "quieter")
	case k.noise > other.noise:
		changes = append(changes, "louder")
	}
	return changes
}

func toOptionalTotal(n int) rules.OptionalInt { return rules.OptionalInt{N: n, OK: n < unknownFigure} }
