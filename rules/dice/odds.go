package dice

import (
	"iter"
	"maps"
	"math/big"
	"slices"
)

// Odds is an exact distribution: each outcome has a whole-number weight, and
// its chance is that weight over the total. It never changes once made. The
// zero value has no outcomes, and all its figures are 0.
type Odds struct {
	outcomes []int // ascending
	weights  []big.Int
	total    *big.Int
}

// All yields the outcomes that can happen, ascending, with their weights. The
// weights are shared, so the caller must not change them.
func (o Odds) All() iter.Seq2[int, *big.Int] {
	return func(yield func(int, *big.Int) bool) {
		for i, outcome := range o.outcomes {
			if !yield(outcome, &o.weights[i]) {
				return
			}
		}
	}
}

// Len returns the number of possible outcomes.
func (o Odds) Len() int { return len(o.outcomes) }

// Total is the sum of the weights. The caller may change it.
func (o Odds) Total() *big.Int {
	if o.Len() == 0 {
		return new(big.Int)
	}
	return new(big.Int).Set(o.total)
}

// Min is the lowest outcome.
func (o Odds) Min() int {
	if o.Len() == 0 {
		return 0
	}
	return o.outcomes[0]
}

// Max is the highest outcome.
func (o Odds) Max() int {
	if o.Len() == 0 {
		return 0
	}
	return o.outcomes[o.Len()-1]
}

// Mean is the average outcome.
func (o Odds) Mean() *big.Rat {
	if o.Len() == 0 {
		return new(big.Rat)
	}
	var sum, value, share big.Int
	for outcome, weight := range o.All() {
		sum.Add(&sum, share.Mul(weight, value.SetInt64(int64(outcome))))
	}
	return new(big.Rat).SetFrac(&sum, o.total)
}

// Probability is the probability of exactly this outcome.
func (o Odds) Probability(outcome int) *big.Rat {
	i, found := slices.BinarySearch(o.outcomes, outcome)
	if !found {
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(&o.weights[i], o.total)
}

// Tally accumulates the weights of derived outcomes, such as the damage after
// armor. The outcomes may be sparse. The zero value is ready to use.
type Tally struct {
	weights map[int]*big.Int
}

// Add adds weight, which must not be negative, to outcome. It does not retain weight.
func (t *Tally) Add(outcome int, weight *big.Int) {
	if weight.Sign() == 0 {
		return
	}
	if sum, found := t.weights[outcome]; found {
		sum.Add(sum, weight)
		return
	}
	if t.weights == nil {
		t.weights = map[int]*big.Int{}
	}
	t.weights[outcome] = new(big.Int).Set(weight)
}

// Odds is the distribution of what has been added so far.
func (t *Tally) Odds() Odds {
	o := Odds{
		outcomes: slices.Sorted(maps.Keys(t.weights)),
		weights:  make([]big.Int, len(t.weights)),
		total:    new(big.Int),
	}
	for i, outcome := range o.outcomes {
		o.total.Add(o.total, o.weights[i].Set(t.weights[outcome]))
	}
	return o
}
