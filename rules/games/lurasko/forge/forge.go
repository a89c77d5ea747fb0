// Package forge prices changes to Lur-Asko suits and shields, and their refit for a new owner.
package forge

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/games/lurasko/internal/phrase"
	"pavise/rules/textutil"
)

const (
	infraCost = "infra cost"
	noCost    = "free"
)

// step is one operation on a piece.
type step struct {
	label string            // "Upsize to 9"
	coins rules.OptionalInt // not stated if the piece has no formula to price it by
	infra bool              // it has the book's "infra cost", which counts as 0 coins
}

// Plan is the steps of a job, in their cheapest order.
type Plan []step

// Cost returns the whole job's price in coins.
func (p Plan) Cost() rules.OptionalInt {
	total := 0
	for _, s := range p {
		if !s.coins.OK {
			return rules.OptionalInt{}
		}
		total += s.coins.N
	}
	return rules.Known(total)
}

// formatPrice returns the whole job's price in words.
func (p Plan) formatPrice() string {
	switch cost := p.Cost(); {
	case cost != rules.Known(0):
		return phrase.FormatCoins(cost)
	case slices.ContainsFunc(p, func(s step) bool { return s.infra }):
		return infraCost
	}
	return noCost
}

// String lists the steps, with their prices if there are several.
func (p Plan) String() string {
	if len(p) == 1 {
		return p[0].label
	}
	parts := make([]string, len(p))
	for i, s := range p {
		parts[i] = s.label + " (" + Plan{s}.formatPrice() + ")"
	}
	return strings.Join(parts, ", ")
}

// reducedVariants is what each variant becomes when its limb protection is cut away.
var reducedVariants = map[lurasko.Variant]lurasko.Variant{lurasko.Normal: lurasko.Reduced, lurasko.Heavy: lurasko.Priority}

// findPairedVariant returns the one other variant that a forge can make of this one.
func findPairedVariant(v lurasko.Variant) lurasko.Variant {
	for whole, cut := range reducedVariants {
		if v == cut {
			return whole
		}
	}
	return reducedVariants[v]
}

// shape is the properties that a forge can change. A shield's variant is always Normal.
type shape struct {
	size    int
	variant lurasko.Variant
}

// job is a requested change of shape. The target variant must be reachable.
type job struct {
	from, to shape
	value    func(shape) rules.OptionalInt
	strict   bool
	newOwner bool
	unbound  bool // an unbound reanimator will wear it at the new size
}

// plan orders the steps so that each is paid while the piece is worth least: downsizing comes before any paid step, and an
// unbound reanimator's free upsizing after them.
func (j job) plan(w *rules.Working) Plan {
	p := planner{job: j, current: j.from, usedForge: j.newOwner && !j.unbound, w: w}
	if j.unbound && j.to.size < p.current.size {
		p.addSelfAdjustment()
	}
	if j.to.size < p.current.size {
		p.addInfraStep(fmt.Sprintf("Downsize to %d", j.to.size), shape{j.to.size, p.current.variant})
	}
	if reducedVariants[p.current.variant] == j.to.variant {
		p.addInfraStep("Make "+string(j.to.variant), shape{p.current.size, j.to.variant})
	}
	if j.to.size > p.current.size && !j.unbound {
		p.addValueGainStep(fmt.Sprintf("Upsize to %d", j.to.size), shape{j.to.size, p.current.variant})
	}
	if p.current.variant != j.to.variant {
		p.addValueGainStep("Make "+string(j.to.variant), shape{p.current.size, j.to.variant})
	}
	if j.strict && p.usedForge {
		p.addStrictFitting()
	}
	if j.unbound && (p.current.size != j.to.size || j.strict && j.newOwner && len(p.steps) == 0) {
		p.addSelfAdjustment()
	}
	if len(p.steps) > 1 {
		w.Step("In all", rules.Text(p.steps.formatPrice()), "%s", textutil.FormatCount(len(p.steps), "step")).See(card.Adjusting)
	}
	return p.steps
}

// planner tracks a piece's shape while it builds a job's steps.
type planner struct {
	job
	current   shape
	usedForge bool // a step needs a forge
	steps     Plan
	w         *rules.Working
}

func (p *planner) addSelfAdjustment() {
	label := "Self-adjust"
	if p.current.size != p.to.size {
		label = fmt.Sprintf("Self-adjust to %d", p.to.size)
	}
	p.w.Step(label, rules.Text(noCost), "an unbound reanimator needs no forge").See(card.Reanimators).Ruling(card.ForgeWork)
	p.steps = append(p.steps, step{label: label, coins: rules.Known(0)})
	p.current.size = p.to.size
}

func (p *planner) addInfraStep(label string, next shape) {
	p.w.Step(label, rules.Text(infraCost), "value %s becomes %s", p.value(p.current), p.value(next)).See(card.Adjusting)
	p.w.Ruling(card.ForgeWork)
	p.steps = append(p.steps, step{label: label, coins: rules.Known(0), infra: true})
	p.current = next
	p.usedForge = true
}

// addValueGainStep adds a step whose price is the increase in the piece's value.
func (p *planner) addValueGainStep(label string, next shape) {
	before, after := p.value(p.current), p.value(next)
	gain := rules.OptionalInt{N: after.N - before.N, OK: before.OK && after.OK}
	p.addPaidStep(label, gain, fmt.Sprintf("new value %s - old value %s", after, before))
	p.current = next
	p.usedForge = true
}

func (p *planner) addStrictFitting() {
	value := p.value(p.current)
	math := "25% of " + value.String()
	if value.N%4 != 0 {
		math += ", rounded down"
	}
	p.addPaidStep("Strict fitting", value.Map(func(n int) int { return n / 4 }), math)
	p.w.Ruling(card.ForgeWork)
}

func (p *planner) addPaidStep(label string, coins rules.OptionalInt, math string) {
	if !coins.OK {
		math = "the sheet gives no value to price it by"
	}
	p.w.Step(label, coins, "%s", math).See(card.Adjusting)
	p.steps = append(p.steps, step{label: label, coins: coins})
}
