package lurasko

import (
	"cmp"
	"errors"
	"slices"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/games/lurasko/internal/phrase"
	"pavise/rules/textutil"
)

// Variant is how much of a suit there is, and how thick.
type Variant string

// The variants.
const (
	Normal   Variant = "normal"
	Reduced  Variant = "reduced"
	Heavy    Variant = "heavy"
	Priority Variant = "priority"
)

// Variants lists them in the book's order.
var Variants = []Variant{Normal, Reduced, Heavy, Priority}

func (v Variant) title() string { return textutil.Capitalize(string(v)) }

var variantCards = map[Variant]string{Normal: card.ArmorTypes, Reduced: card.Reduced, Heavy: card.Heavy, Priority: card.Priority}

// Noise is how loud a suit is; "" if not stated.
type Noise string

const (
	lowNoise    Noise = "Low"
	mediumNoise Noise = "Medium"
	highNoise   Noise = "High"
)

func (n Noise) String() string { return cmp.Or(string(n), rules.NotStated) }

// Loudness orders the levels from 1. One that is not stated comes last.
func (n Noise) Loudness() int {
	return slices.Index([]Noise{lowNoise, mediumNoise, highNoise, ""}, n) + 1
}

// SuitType is a row of the armor table.
type SuitType struct {
	Name    string
	Source  rules.Source
	Traits  Traits
	Standux bool // the row's figures are already those of a Standux suit
	Range   rules.Range
	Fit     Fit
	noise   Noise
	costFormulas
}

// Suit is one suit of armor.
type Suit struct {
	Type    SuitType // for a suit from the user's sheet, only what they stated
	Variant Variant
	Standux bool
	Size    int // 0 if not stated: it then fits anyone
	Noise   Noise
	DEX     int // before any penalty for fit; 0 or less
	Cost
	FromSheet bool
	sheetLimb *rules.Range

	Species  Species // "" if not stated
	FittedTo rules.CharacterRef
}

// ValidateOptions returns an error if a suit of this type cannot be Standux as asked.
func (t SuitType) ValidateOptions(standux bool) error {
	if standux && !t.Traits.Has(Adamant) {
		return errors.New("only an adamant suit can be Standux")
	}
	return nil
}

// Make returns a suit of this type. Options that a user typed must pass ValidateOptions.
func (t SuitType) Make(size int, variant Variant, standux bool, rulings Rulings, w *rules.Working) Suit {
	w.RecordRow(t.Name, t.Source)
	suit := Suit{Type: t, Variant: variant, Standux: standux || t.Standux, Size: size, Noise: t.noise}
	c := t.evaluate(size, rulings.Rounding, w)
	scaleAll := func(by rules.Ratio) {
		title, cardTitle := variant.title(), variantCards[variant]
		c.scale(title+" price", cardTitle, &c.Price, by)
		c.scale(title+" weight", cardTitle, &c.Weight, by)
		c.scale(title+" slots", cardTitle, &c.Slots, by)
	}
	switch variant {
	case Reduced:
		scaleAll(twoThirds)
		suit.Noise = reduceNoise(t.noise, w)
	case Heavy:
		scaleAll(rules.Frac(5, 4))
		suit.DEX = -2
		w.Step("DEX", rules.Mod(suit.DEX), "heavy armor").See(card.Heavy)
	case Priority:
		suit.DEX = -1
		w.Skip("Price and weight unchanged", "priority is both reduced and heavy").See(card.Priority)
		w.Step("DEX", rules.Mod(suit.DEX), "priority armor").See(card.Priority)
	case Normal:
	}
	switch {
	case t.Standux:
		w.Skip("Standux price not doubled", "the row is Standux already").Ruling(card.StanduxSuits)
	case standux:
		c.scale("Standux price", card.Standux, &c.Price, rules.Whole(2))
		w.Ruling(card.StanduxSuits)
		c.applyStanduxSlots()
	}
	suit.Cost = c.Cost
	return suit
}

func reduceNoise(noise Noise, w *rules.Working) Noise {
	reduced := lowNoise
	switch noise {
	case lowNoise:
		w.Skip("Noise unchanged", "it is Low already").Ruling(card.PriorityRanges)
		return noise
	case highNoise:
		reduced = mediumNoise
	}
	w.Step("Reduced noise", reduced, "one step below %s", noise).See(card.Reduced)
	return reduced
}

// Name returns what the suit is called: "Reduced gambeson".
func (s Suit) Name() string {
	name := s.Type.Name
	if s.Standux && !s.Type.Standux {
		name = addPrefix("Standux", name)
	}
	if s.Variant != Normal {
		name = s.Variant.title() + " " + phrase.LowerCaseName(name)
	}
	return name
}

// armorRange returns the suit's range on the body, or against a Hand/Arm or Mobility injury.
func (s Suit) armorRange(limb bool, w *rules.Working) rules.Range {
	table := s.Type.Range
	w.RecordRow(s.Type.Name, s.Type.Source)
	name := ""
	if w != nil {
		name = s.Name()
	}
	switch {
	case limb && s.sheetLimb != nil:
		w.Step(name, *s.sheetLimb, "on a limb, from the sheet").See(card.Reduced)
		return *s.sheetLimb
	case limb && (s.Variant == Reduced || s.Variant == Priority):
		reduced := table.Times(twoThirds)
		recordRoundedStep(w, hasRemainder(twoThirds, table.Low, table.High), name, reduced,
			"on a limb, 2/3 of %s", table).See(variantCards[s.Variant])
		if s.Variant == Priority {
			w.Ruling(card.PriorityRanges)
		}
		return reduced
	case s.Variant == Heavy || s.Variant == Priority:
		heavy := table.Times(sixFifths)
		recordRoundedStep(w, hasRemainder(sixFifths, table.Low, table.High), name, heavy, "6/5 of %s",
			table).See(variantCards[s.Variant])
		return heavy
	}
	w.Step(name, table, "its own range").See(card.ArmorTypes)
	return table
}

func (s Suit) differsOnLimbs() bool { return s.armorRange(true, nil) != s.armorRange(false, nil) }

// limbValue returns the range on limbs as a form takes it: blank where it is the same.
func (s Suit) limbValue() string {
	if !s.differsOnLimbs() {
		return ""
	}
	return s.armorRange(true, nil).String()
}

// donningMinutes returns the minutes it takes to put on or take off, alone and with help.
func (s Suit) donningMinutes() (alone, helped rules.OptionalInt) {
	switch {
	case s.Standux || s.Type.Fit == loose:
		return rules.Known(1), rules.Known(1)
	case s.Type.Fit == moderate:
		return rules.Known(5), rules.Known(1)
	case s.Type.Fit == Strict:
		return rules.Known(15), rules.Known(2)
	}
	return alone, helped
}
