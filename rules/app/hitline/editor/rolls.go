package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"pavise/rules"
)

// RollKey identifies some dice aimed at some targets.
type RollKey struct {
	Targets string    `json:"targets"`
	Field   rules.Key `json:"field"`
	Dice    string    `json:"dice"`
}

// KeptRoll is kept until a hit uses it, so that a question, Escape or another line neither loses it nor allows a reroll.
type KeptRoll struct {
	RollKey
	Total string       `json:"total"`
	Steps []rules.Step `json:"steps"`
}

func (p *Preview) getTargetsKey() string {
	var ids []rules.CharacterID
	for _, target := range p.Targets {
		ids = append(ids, target.ID)
	}
	slices.Sort(ids)
	return fmt.Sprint(ids)
}

// listRollKeys returns the dice that the line calls for.
func (p *Preview) listRollKeys() (keys []RollKey) {
	hit, env, attack := p.campaign.Game().Hit, p.campaign.Env(), p.parsed.Assumed.Merge(p.parsed.Explicit)
	reader := env.Read(rules.Record{Values: attack}, hit.Attack...)
	for _, field := range hit.FindUnrolled(env, attack) {
		keys = append(keys, RollKey{Targets: p.getTargetsKey(), Field: field.Key, Dice: reader.Dice(field).String()})
	}
	return keys
}

func (l *Line) indexOfRoll(key RollKey) int {
	return slices.IndexFunc(l.rolls, func(roll KeptRoll) bool { return roll.RollKey == key })
}

// rollDice rolls those of a preview's dice that have no kept roll.
func (l *Line) rollDice(p *Preview, rng *rand.Rand) {
	for _, key := range p.listRollKeys() {
		if l.indexOfRoll(key) < 0 {
			rolled, steps := l.campaign.Game().Hit.Roll(l.campaign.Env(), rules.Values{key.Field: key.Dice}, rng)
			l.rolls = append(l.rolls, KeptRoll{key, rolled[key.Field], steps})
		}
	}
	l.applyKeptRolls(p)
}

// applyKeptRolls replaces a preview's dice by their totals, if all of them have been rolled.
func (l *Line) applyKeptRolls(p *Preview) {
	if !p.hasUnrolled {
		return
	}
	totals := rules.Values{}
	var steps []rules.Step
	for _, key := range p.listRollKeys() {
		index := l.indexOfRoll(key)
		if index < 0 {
			return
		}
		totals[key.Field] = l.rolls[index].Total
		steps = append(steps, l.rolls[index].Steps...)
	}
	p.Rolls, p.hasUnrolled = steps, false
	for i := range p.attacks {
		p.mergeAttack(i, totals)
	}
}

func (l *Line) removeUsedRolls(p *Preview) {
	used := p.listRollKeys()
	l.rolls = slices.DeleteFunc(l.rolls, func(roll KeptRoll) bool { return slices.Contains(used, roll.RollKey) })
}
