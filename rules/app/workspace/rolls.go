package workspace

import (
	"maps"
	"math/rand/v2"

	"pavise/rules"
)

// Rolls is the dice that were last rolled in a form. Only the dice are kept, never the rest of the form.
type Rolls struct {
	dice, totals rules.Values
	steps        []rules.Step
}

// Roll rolls every field that holds dice.
func (r *Rolls) Roll(form Reading, rng *rand.Rand) {
	values := form.Usable.Values
	fields := form.Env.FindUnrolled(form.Fields, values)
	rolled, steps := form.Env.RollDice(form.Fields, values, rng)
	*r = Rolls{dice: diceIn(form, values), totals: rolled.Only(fields), steps: steps}
}

// Clear goes back to the dice.
func (r *Rolls) Clear() { *r = Rolls{} }

// Apply is the form's values with the totals in place of their dice, while it holds just the dice that were rolled.
func (r *Rolls) Apply(form Reading) (rules.Values, []rules.Step) {
	values := form.Usable.Values
	if r.steps == nil || !maps.Equal(diceIn(form, values), r.dice) {
		return values, nil
	}
	return values.Merge(r.totals), r.steps
}

// diceIn is the dice that a form holds, those that a picked row gives included.
func diceIn(form Reading, values rules.Values) rules.Values {
	dice, reader := rules.Values{}, form.Env.Read(rules.Record{Values: values}, form.Fields...)
	for _, field := range form.Env.FindUnrolled(form.Fields, values) {
		dice[field.Key] = reader.Dice(field).String()
	}
	return dice
}
