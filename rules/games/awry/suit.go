package awry

import (
	"fmt"

	"pavise/rules"
	"pavise/rules/textutil"
)

// category is how heavy a suit is.
type category string

const (
	light  category = "light"
	medium category = "medium"
	heavy  category = "heavy"
)

// categories holds the book's figures for every suit of a category.
var categories = map[category]struct {
	toHit, donMinutes, doffMinutes int
	helm                           bool
}{
	light:  {0, 2, 1, false},
	medium: {1, 5, 1, true},
	heavy:  {2, 10, 5, true},
}

// A shield is readied with movement rather than time, and put away for free.
const (
	shieldDon  = "5 feet of movement"
	shieldDoff = "free"
)

func (c category) donTime() rules.Text {
	return rules.Text(textutil.FormatCount(categories[c].donMinutes, "minute"))
}

func (c category) doffTime() rules.Text {
	return rules.Text(textutil.FormatCount(categories[c].doffMinutes, "minute"))
}

// damageType indexes a suit's reductions, in the order of the book's columns.
type damageType int

const (
	slash damageType = iota
	crush
	pierce
	energy
	damageTypes
)

func (t damageType) String() string { return reductionColumns[t].Label }

// gear is what suits and shields have in common.
type gear struct {
	name         string
	source       rules.Source
	awry         int
	cost, weight rules.OptionalInt
	wear
}

// suit is a suit of armour in its current condition.
type suit struct {
	gear
	category  category
	toHit     int
	reduction [damageTypes]rules.OptionalInt
	move      int
	fatigue   rules.OptionalInt
	helm      bool
	notes     string
}

// computeReduction returns the damage of one type that the suit stops in its present condition.
func (s suit) computeReduction(w *rules.Working, t damageType) int {
	if s.isDisintegrated() {
		return 0
	}
	listed := s.reduction[t]
	if !listed.OK {
		w.Skip(t.String()+" not reduced", "the suit has no figure for it").See(rulingEnergy).Ruling(rulingEnergy)
		return 0
	}
	w.Step(t.String()+" reduction", listed, "%s", s.name).See(cardReduction)
	loss := s.condition.reductionPenalty()
	if loss == 0 {
		return listed.N
	}
	remaining := max(listed.N-loss, 0)
	w.Step("Condition "+s.condition.String(), rules.Int(remaining), "%d - %d, at least 0", listed.N, loss).
		See(cardConditions).Ruling(rulingLoss)
	return remaining
}

// reductionSummary formats the suit's current reductions: "S 3 · C 2 · P 3".
func (s suit) reductionSummary() string {
	text := fmt.Sprintf("S %d · C %d · P %d", s.computeReduction(nil, slash), s.computeReduction(nil, crush),
		s.computeReduction(nil, pierce))
	if n := s.computeReduction(nil, energy); n > 0 {
		text += fmt.Sprintf(" · E %d", n)
	}
	return text
}

// listNotes returns the notes of a suit that is not the book's, which may hold a special property.
func (s suit) listNotes() []string {
	if s.source == rules.Book || s.notes == "" {
		return nil
	}
	return []string{s.notes}
}
