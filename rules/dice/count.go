package dice

import (
	"cmp"
	"context"
	"math/big"
	"math/bits"
	"slices"
)

// Odds computes the exact distribution. Its weights count the equally likely
// rolls. The only error is ctx.Err(), returned soon after cancellation.
func (e Expr) Odds(ctx context.Context) (Odds, error) {
	if err := ctx.Err(); err != nil {
		return Odds{}, err
	}
	keeps, sums := e.splitGroups()
	counts, total := series{[]big.Word{1}, 1}, big.NewInt(1)
	for _, t := range keeps {
		kept, err := keepSeries(ctx, t.unscaled())
		if err != nil {
			return Odds{}, err
		}
		total.Mul(total, t.countOutcomes())
		counts, err = counts.multiply(ctx, kept.stretched(t.multiplier), total)
		if err != nil {
			return Odds{}, err
		}
	}

	size := total.BitLen()
	for _, t := range sums {
		total.Mul(total, t.countOutcomes())
	}
	length := counts.len()
	counts = counts.grown(e.Totals(), total)
	// A plain die is symmetric, so its sign only moves the lowest total.
	for _, t := range sums {
		for range t.count {
			if err := ctx.Err(); err != nil {
				return Odds{}, err
			}
			length += (t.sides - 1) * t.multiplier
			size += bits.Len(uint(t.sides - 1))
			counts.head(length).addDie(t.sides, t.multiplier, size)
		}
	}

	outcomes, weights := make([]int, 0, length), make([]big.Int, length)
	lowest, stride := e.Min(), e.stride()
	for i := range length {
		weight := &weights[len(outcomes)]
		weight.SetBits(counts.at(i))
		if weight.Sign() > 0 { // multiplied dice leave gaps
			outcomes = append(outcomes, lowest+i*stride)
		}
	}
	return Odds{outcomes, weights[:len(outcomes)], total}, nil
}

// splitGroups separates the groups that drop dice from the plain sums, with their multipliers
// divided by the stride. Small dice come first, which keeps the series short for longest.
func (e Expr) splitGroups() (keeps, sums []term) {
	stride := e.stride()
	for _, t := range e.terms {
		t.multiplier /= stride
		if t.dropsDice() {
			keeps = append(keeps, t)
		} else if !t.isNumber() {
			sums = append(sums, t)
		}
	}
	slices.SortFunc(sums, func(a, b term) int { return cmp.Compare(a.sides*a.multiplier, b.sides*b.multiplier) })
	return keeps, sums
}

// countOutcomes returns the number of equally likely rolls of the group.
func (t term) countOutcomes() *big.Int { return setPower(new(big.Int), t.sides, t.count) }

// setPower sets z to base^exponent. Exp takes many allocations even for a result that fits in a word.
func setPower(z *big.Int, base, exponent int) *big.Int {
	if exponent*bits.Len(uint(base)) > 64 {
		return z.Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
	}
	power := uint64(1)
	for range exponent {
		power *= uint64(base)
	}
	return z.SetUint64(power)
}
