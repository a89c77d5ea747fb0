package stamina

import (
	"cmp"
	"errors"
	"fmt"

	"pavise/rules"
)

func (g gear) needsRepair() bool {
	return !g.isDestroyed() && (g.strapsCut || g.remaining.N < g.durability.N)
}

// missingDurability returns the Durability that a whole repair puts back.
func (g gear) missingDurability() rules.OptionalInt {
	if !g.needsRepair() {
		return rules.Known(0)
	}
	return g.durability.Map(func(n int) int { return n - g.remaining.N })
}

// repair returns the piece with its straps repaired and points of Durability restored.
func (g gear) repair(points int) gear {
	g.strapsCut = false
	g.remaining = g.durability.Map(func(int) int { return g.remaining.N + points })
	return g
}

// compareByWear sorts pieces by the share of their Durability that is left.
func compareByWear(a, b gear) int {
	return cmp.Or(cmp.Compare(a.remaining.N*b.durability.N, b.remaining.N*a.durability.N), cmp.Compare(a.remaining.N, b.remaining.N))
}

// repairCost is the price of repairs: one coin a point, copper for your own work and silver for a craftsperson's.
type repairCost struct {
	points   int
	unpriced bool // a piece with no stated Durability is among them
}

func computeRepairCost(pieces ...gear) repairCost {
	var b repairCost
	for _, g := range pieces {
		b.points += g.missingDurability().N
		b.unpriced = b.unpriced || !g.missingDurability().OK
	}
	return b
}

func (b repairCost) String() string {
	price := fmt.Sprintf("%d cp, or %d sp hired", b.points, b.points)
	switch {
	case !b.unpriced:
		return price
	case b.points == 0:
		return "a price that is " + rules.NotStated
	}
	return "at least " + price
}

func (g gear) repairFigures(w *rules.Working) []rules.Figure {
	points := g.missingDurability()
	if points.N > 0 {
		w.Step("Durability to restore", points, "%d - %d left", g.durability.N, g.remaining.N).See(cardRepair)
	}
	return []rules.Figure{
		{Key: "repair_cp", Label: "Own repair, cp", Value: points, ScriptOnly: !g.needsRepair()},
		{Key: "repair_sp", Label: "Hired repair, sp", Value: points, ScriptOnly: !g.needsRepair()},
	}
}

var repairCalc = rules.Calc{
	Action:  "repair",
	Summary: "what it costs to restore a piece's Durability",
	Fields:  []*rules.Field{maxDurabilityField, remainingField},
	Run:     runRepair,
}

var (
	maxDurabilityField = &rules.Field{Key: durabilityColumn.Key, Label: durabilityColumn.Label, Min: 1, Max: rules.MaxNumber,
		Example: "20"}
	remainingField = &rules.Field{Key: leftField.Key, Label: leftField.Label, Max: rules.MaxNumber, Example: "8"}
)

func runRepair(env *rules.Env, in rules.Values) (rules.Report, error) {
	r := env.Read(rules.Record{Values: in})
	g := gear{durability: r.OptionalInt(maxDurabilityField), remaining: r.OptionalInt(remainingField)}
	validateRemaining(r, g.durability)
	if g.isDestroyed() {
		r.Fail(leftField, errors.New("at 0 a piece is destroyed and cannot be repaired"))
	}
	if err := r.Err(); err != nil {
		return rules.Report{}, err
	}
	w := env.Working()
	figures := g.repairFigures(w)
	w.Step("Cost", computeRepairCost(g), "1 cp a point, or 1 sp hired").See(cardRepair)
	return rules.Report{Headline: computeRepairCost(g).String(), Figures: figures, Working: w}, nil
}
