package rules

import (
	"cmp"
	"fmt"
	"slices"
)

// Step is one line of working. Keep each part short: it is shown on one row.
type Step struct {
	Label   string `json:"what"`
	Math    string `json:"math,omitempty"` // or, when skipped, the reason
	Result  string `json:"result,omitempty"`
	Skipped bool   `json:"skipped,omitzero"` // something that did not apply
	Ruling  string `json:"ruling,omitempty"` // the title of the ruling that it applies
	// Uncounted marks a skipped step about armor, a shield or cover that the target has. A preview repeats it.
	Uncounted bool   `json:"-"`
	Card      string `json:"-"` // the title of the reference card that explains it
}

func (s Step) String() string {
	text := s.Label
	if s.Math != "" {
		text += ": " + s.Math
	}
	if s.Result != "" {
		text += " = " + s.Result
	}
	if s.Ruling != "" {
		text += " [ruling: " + s.Ruling + "]"
	}
	return text
}

// Working is recorded by the function that computes a value, so the two cannot diverge. A nil Working records nothing, for
// searches that try many values.
type Working struct {
	steps     []Step
	houseRows []string
}

// Step records a calculation; result may be nil.
func (w *Working) Step(label string, result Value, math string, args ...any) *Working {
	if w != nil {
		step := Step{Label: label, Math: fmt.Sprintf(math, args...)}
		if result != nil {
			step.Result = result.String()
		}
		w.steps = append(w.steps, step)
	}
	return w
}

// Skip records what did not apply and why: Skip("Shield ignored", "melee attack").
func (w *Working) Skip(label, reason string, args ...any) *Working {
	if w.Step(label, nil, reason, args...) != nil {
		w.steps[len(w.steps)-1].Skipped = true
	}
	return w
}

// SkipProtection is Skip for armor, a shield or cover that the target has and that did not count.
func (w *Working) SkipProtection(label, reason string, args ...any) *Working {
	if w.Skip(label, reason, args...) != nil {
		w.steps[len(w.steps)-1].Uncounted = true
	}
	return w
}

// Ruling names the ruling that the last step applies. It is the step's card too, unless See named another.
func (w *Working) Ruling(title string) {
	if w != nil {
		step := &w.steps[len(w.steps)-1]
		step.Ruling = title
		step.Card = cmp.Or(step.Card, title)
	}
}

// See names the reference card that explains the step just recorded.
func (w *Working) See(title string) *Working {
	if w != nil {
		w.steps[len(w.steps)-1].Card = title
	}
	return w
}

// RecordRow records a table row that the result uses, so that the report can name house rows.
func (w *Working) RecordRow(name string, source Source) {
	if w != nil && source == House && !slices.Contains(w.houseRows, name) {
		w.houseRows = append(w.houseRows, name)
	}
}

// Prepend puts steps, such as dice rolls, before those recorded.
func (w *Working) Prepend(steps []Step) {
	if w != nil {
		w.steps = slices.Concat(steps, w.steps)
	}
}

// Steps returns the working in order.
func (w *Working) Steps() []Step {
	if w == nil {
		return nil
	}
	return w.steps
}

// House names the house rows the result is built on.
func (w *Working) House() []string {
	if w == nil {
		return nil
	}
	return w.houseRows
}

// SkipFields records as ignored each of fields that has a value; the caller has found that none can have an effect. card is
// the title of the card that explains why. A toggle at its default is omitted.
func (w *Working) SkipFields(r *Reader, card, reason string, fields ...*Field) {
	if w == nil {
		return
	}
	for _, f := range fields {
		if !r.Has(f) || f.Kind == ToggleField && r.Bool(f) == (f.Default == Yes) {
			continue
		}
		w.Skip(f.Label+" ignored", "%s", reason).See(card)
	}
}
