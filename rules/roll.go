package rules

import (
	"math/rand/v2"
	"strconv"
)

// FindUnrolled returns those of fields whose values are dice rather than a number.
func (e *Env) FindUnrolled(fields []*Field, in Values) []*Field {
	var unrolled []*Field
	r := e.Read(Record{Values: in}, fields...)
	for _, f := range fields {
		if f.Kind == DiceField && r.Has(f) {
			if _, fixed := r.Dice(f).Fixed(); !fixed && r.errs.MessageFor(f.Key) == "" {
				unrolled = append(unrolled, f)
			}
		}
	}
	return unrolled
}

// RollDice returns in with a total in place of each field's dice, and a step that shows each roll.
func (e *Env) RollDice(fields []*Field, in Values, rng *rand.Rand) (Values, []Step) {
	var steps []Step
	r := e.Read(Record{Values: in}, fields...)
	for _, f := range e.FindUnrolled(fields, in) {
		roll := r.Dice(f).Roll(rng)
		in = in.With(f.Key, strconv.Itoa(max(roll.Total, 0)))
		step := Step{Label: f.Label + " rolled", Math: roll.String()}
		if roll.Total < 0 {
			step.Math += ", which counts as 0"
		}
		steps = append(steps, step)
	}
	return in, steps
}
