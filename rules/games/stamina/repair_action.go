package stamina

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

var restoreField = &rules.Field{Key: "points", Label: "Points", Min: 1, Max: rules.MaxNumber, Optional: true, Placeholder: "all"}

// repairPlan is the result and cost of some repairs.
type repairPlan struct {
	repaired []gear
	cutOff   []gear // those of them whose straps were cut
	cost     repairCost
}

// planRepair spends up to a number of points, on the most worn piece first.
func planRepair(pieces []gear, limit rules.OptionalInt) repairPlan {
	var plan repairPlan
	budget := math.MaxInt
	if limit.OK {
		budget = limit.N
	}
	for _, g := range slices.SortedStableFunc(slices.Values(pieces), compareByWear) {
		if plan.cost.points == budget {
			break
		}
		points := min(g.missingDurability().N, budget-plan.cost.points)
		plan.cost.points += points
		plan.cost.unpriced = plan.cost.unpriced || !g.missingDurability().OK
		plan.repaired = append(plan.repaired, g.repair(points))
		if g.strapsCut {
			plan.cutOff = append(plan.cutOff, g)
		}
	}
	return plan
}

// apply makes a piece that was cut off a spare, because putting it on takes time.
func (plan repairPlan) apply(c rules.Character) rules.Character {
	for _, g := range plan.repaired {
		c = storeWear(c, g)
	}
	for _, g := range plan.cutOff {
		spare := c.Pieces[g.index]
		spare.Equipped, spare.Off = false, false
		c = c.WithPiece(g.index, spare)
	}
	return c
}

func (plan repairPlan) String() string {
	parts := make([]string, len(plan.repaired))
	for i, g := range plan.repaired {
		parts[i] = g.name
		if g.durability.OK {
			parts[i] += fmt.Sprintf(" to %d of %d", g.remaining.N, g.durability.N)
		}
	}
	text := fmt.Sprintf("repair for %s: %s", plan.cost, strings.Join(parts, ", "))
	if len(plan.cutOff) > 0 {
		text += "; not put back on: " + joinNames(plan.cutOff)
	}
	return text
}

func (c character) newRepairAction(env *rules.Env) rules.Action {
	picker := newPiecePicker("Piece", "All, most worn first", c.damaged, func(pieces ...gear) string {
		if b := computeRepairCost(pieces...); b.points > 0 {
			return textutil.FormatCount(b.points, "point")
		}
		return "straps"
	})
	action := rules.Action{ID: "repair", Label: "Repair", StepName: c.stored.Name + ": repair",
		Words: []string{"repair", "fix", "mend"}, Fields: []*rules.Field{restoreField,
			picker.field}, InitialValues: picker.initialValues()}
	action.Help = "Restores all Durability, or that many points"
	action.DisabledReason = common.ReasonIf(len(picker.pieces) == 0, "Nothing to repair")
	plan := func(r *rules.Reader) repairPlan {
		return planRepair(picker.readSelection(r), r.OptionalInt(restoreField))
	}
	action.Apply = func(in rules.Values) (rules.Character, error) {
		r := env.Read(rules.Record{Values: in})
		return plan(r).apply(c.stored), r.Err()
	}
	action.Describe = func(in rules.Values, _ rules.Character) string {
		return plan(env.Read(rules.Record{Values: in})).String()
	}
	return action
}
