package lurasko

import (
	"strconv"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
)

// Cost is a piece's price, weight and carry slots.
type Cost rules.Bulk

// Figures returns the cost as a report shows it.
func (c Cost) Figures() []rules.Figure {
	return []rules.Figure{
		{Key: "price", Label: "Price, coins", Value: c.Price},
		{Key: "weight", Label: "Weight, lb", Value: c.Weight},
		{Key: "slots", Label: "Carry slots", Value: c.Slots},
	}
}

// costFormulas is a table row's three formulas.
type costFormulas struct{ price, weight, slots rules.Formula }

// costCalculator computes a Cost step by step, rounding after each.
type costCalculator struct {
	Cost
	rounding Rounding
	w        *rules.Working
}

func (f costFormulas) evaluate(size int, rounding Rounding, w *rules.Working) *costCalculator {
	c := &costCalculator{rounding: rounding, w: w}
	evaluate := func(label string, formula rules.Formula) rules.OptionalInt {
		math := ""
		if w != nil {
			math = formula.With(strconv.Itoa(size))
		}
		return c.round(label, card.Size, formula.At(size), math)
	}
	c.Price = evaluate("Price", f.price)
	c.Weight = evaluate("Weight", f.weight)
	c.Slots = evaluate("Slots", f.slots)
	return c
}

// scale multiplies one of the three figures, by the rule on a card.
func (c *costCalculator) scale(label, cardTitle string, figure *rules.OptionalInt, by rules.Ratio) {
	if by == rules.Whole(1) {
		return
	}
	math := ""
	if c.w != nil {
		math = figure.String() + " × " + by.String()
	}
	*figure = c.round(label, cardTitle, by.Of(figure.N), math)
}

func (c *costCalculator) round(label, cardTitle string, exact rules.Ratio, math string) rules.OptionalInt {
	n := c.rounding.round(exact)
	switch {
	case c.w == nil:
	case n != exact.Floor():
		c.w.Step(label, rules.Int(n), "%s, rounded up by your switch", math).See(cardTitle).Ruling(card.Rounding)
	case n != exact.Ceil():
		c.w.Step(label, rules.Int(n), "%s, rounded down", math).See(cardTitle).Ruling(card.Rounding)
	default:
		c.w.Step(label, rules.Int(n), "%s", math).See(cardTitle)
	}
	return rules.Known(n)
}

// applyStanduxSlots reduces the carry slots to a third, and at least 1.
func (c *costCalculator) applyStanduxSlots() {
	c.scale("Standux slots", card.Standux, &c.Slots, third)
	if c.Slots.N < 1 {
		c.Slots.N = 1
		c.w.Step("Standux slots", c.Slots, "never below 1").See(card.Standux)
	}
}
