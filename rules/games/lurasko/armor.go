package lurasko

import (
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
)

// clothing gives a range to someone with no armor at all.
type clothing string

const (
	clothed   clothing = "clothed"
	coldGear  clothing = "cold"
	unclothed clothing = "none"
)

// layer is a range other than a suit's: natural armor, or one the user typed.
type layer struct {
	name       string
	body, limb rules.Range
	traits     Traits
}

// Armor is the components of a character's own armor range.
type Armor struct {
	Suit     *Suit // being worn, or nil
	layers   []layer
	clothing clothing
	bonuses  []rules.Amount
	// NaturalNotStated is for a creature whose row lacks its natural range. Its ranges are then not known.
	NaturalNotStated bool
}

// Protection is an armor range, or the lack of one.
type Protection struct {
	rules.Range
	Unarmored bool // no range at all
}

func (p Protection) String() string {
	if p.Unarmored {
		return "no armor"
	}
	return p.Range.String()
}

// MarshalText formats the range for scripts, or "none".
func (p Protection) MarshalText() ([]byte, error) {
	if p.Unarmored {
		return []byte("none"), nil
	}
	return p.Range.MarshalText()
}

// AddBonus adds an armor bonus; with no range, it counts from 0-0.
func (p Protection) AddBonus(label string, bonus int, w *rules.Working) Protection {
	if bonus == 0 {
		return p
	}
	raised := Protection{Range: p.Plus(bonus)}
	if w == nil {
		return raised
	}
	w.Step(label, raised, "%s, +%d to both", p.Range, bonus).See(card.Bonuses)
	if p.Unarmored {
		w.Ruling(card.HitOrder)
	}
	return raised
}

func (p Protection) toRuler(label string) rules.Ruler {
	return rules.Ruler{Label: label, Range: p.Range, Bare: p.Unarmored}
}

// ComputeRange returns the range on the body or on a limb, before any shield or cover.
func (a Armor) ComputeRange(limb bool, w *rules.Working) Protection {
	p := a.computeBaseRange(limb, w)
	for _, bonus := range a.bonuses {
		p = p.AddBonus(bonus.Name, bonus.N, w)
	}
	return p
}

func (a Armor) computeBaseRange(limb bool, w *rules.Working) Protection {
	ranges := make([]rules.Range, 0, 4)
	if a.Suit != nil {
		ranges = append(ranges, a.Suit.armorRange(limb, w))
	}
	for _, l := range a.layers {
		if limb && l.limb != l.body {
			w.Step(l.name, l.limb, "on a limb").See(card.Combining)
			ranges = append(ranges, l.limb)
		} else {
			w.Step(l.name, l.body, "its own range").See(card.Combining)
			ranges = append(ranges, l.body)
		}
	}
	var p Protection
	switch {
	case len(ranges) > 0:
		p.Range = combineRanges(ranges, w)
		if a.clothing == coldGear {
			w.Skip("Cold weather gear ignored", "it never combines with armor").See(card.Unarmored)
		}
	case a.clothing == clothed:
		p.Range = rules.Range{Low: 5, High: 9}
		w.Step("Clothed", p, "no armor").See(card.Unarmored)
	case a.clothing == coldGear:
		p.Range = rules.Range{Low: 7, High: 12}
		w.Step("Cold weather gear", p, "no armor").See(card.Unarmored)
	default:
		p.Unarmored = true
		w.Step("No armor range", nil, "no armor and no clothing").See(card.Unarmored)
	}
	return p
}

// Traits returns those of every range combined; bonuses never change them.
func (a Armor) Traits() Traits {
	var traits Traits
	if a.Suit != nil {
		traits = a.Suit.Type.Traits
	}
	for _, l := range a.layers {
		traits |= l.traits
	}
	return traits
}

// Rulers returns the body and limb ranges with a shield's or cover's bonus.
func (a Armor) Rulers(bonus int) []rules.Ruler {
	return []rules.Ruler{
		a.ComputeRange(false, nil).AddBonus("", bonus, nil).toRuler("Body"),
		a.ComputeRange(true, nil).AddBonus("", bonus, nil).toRuler("Limb"),
	}
}

// describeHeat returns what this armor does to its wearer in hot weather, or "".
func (a Armor) describeHeat() string {
	var effects []string
	if a.Suit != nil {
		effects = append(effects, a.Suit.describeHeat())
	}
	if a.clothing == coldGear {
		effects = append(effects, "one degree hotter")
	}
	return strings.Join(effects, "; ")
}

// combineRanges joins armor ranges, all at once: for each of the two numbers, the
// largest plus a quarter of the rest. There must be at least one range.
func combineRanges(ranges []rules.Range, w *rules.Working) rules.Range {
	if len(ranges) == 1 {
		return ranges[0]
	}
	lows, highs := make([]int, len(ranges)), make([]int, len(ranges))
	for i, r := range ranges {
		lows[i], highs[i] = r.Low, r.High
	}
	return rules.Range{
		Low:  combineNumbers("Combined, first number", lows, w),
		High: combineNumbers("Combined, second number", highs, w),
	}
}

func combineNumbers(label string, numbers []int, w *rules.Working) int {
	largest := slices.Max(numbers)
	index := slices.Index(numbers, largest)
	others := slices.Delete(numbers, index, index+1)
	sum := 0
	for _, n := range others {
		sum += n
	}
	result := largest + sum/4
	if w == nil {
		return result
	}
	terms := make([]string, len(others))
	for i, n := range others {
		terms[i] = strconv.Itoa(n)
	}
	rest := strings.Join(terms, " + ")
	if len(terms) > 1 {
		rest = "(" + rest + ")"
	}
	w.Step(label, rules.Int(result), "%d + %s / 4", largest, rest).See(card.Combining)
	return result
}
