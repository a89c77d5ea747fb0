package dice

import (
	"context"
	"math/big"
)

// keepSeries counts the ways to reach each sum of a group's kept dice.
//
// Keeping the highest k of n dice with s sides, sort the rolls by the lowest
// kept face f and by how many dice, a < k, show more than f. Those a dice are
// free among the s-f higher faces, so such rolls contribute
//
//	C(n,a) * rest(f,a) * x^(k(f-1)+a) * (1-x^(s-f))^a / (1-x)^a
//
// where rest(f,a) counts the ways for the other n-a dice to show at most f with
// no more than n-k of them below it. Each numerator has only a+1 terms, and
// Horner's rule shares the divisions among all faces, so the whole takes about
// s*k*k operations however many dice are dropped.
func keepSeries(ctx context.Context, t term) (series, error) {
	sum := newSeries(t.spread()+1, t.countOutcomes())
	remainders := newRemainders(t)
	var ways big.Int
	for above := t.keep - 1; above >= 0; above-- {
		sum.accumulate(1, sum.width)
		remainders.addDie()
		factors := binomials(t.count, above)
		for face := 1; face <= t.sides; face++ {
			if err := ctx.Err(); err != nil {
				return series{}, err
			}
			first, step := t.keep*(face-1)+above, t.sides-face
			for j := range factors {
				words := ways.Mul(&factors[j], &remainders.ways[face]).Bits()
				sum.addSigned(first+j*step, j, words)
				if mirror := above - j; mirror != j {
					sum.addSigned(first+mirror*step, mirror, words)
				}
			}
		}
	}
	// Keeping the lowest mirrors the odds, and so does subtracting the group.
	if t.keepsLowest != t.isNegative {
		sum.reverse()
	}
	return sum, nil
}

// binomials is C(n,a) * C(a,j) for j from 0 to a/2. The rest mirror them.
func binomials(n, a int) []big.Int {
	row := make([]big.Int, a/2+1)
	row[0].Binomial(int64(n), int64(a))
	for j := 1; j < len(row); j++ {
		scale(&row[j], &row[j-1], a-j+1, j)
	}
	return row
}

// scale sets z to x * times / divisor, which must be an integer.
func scale(z, x *big.Int, times, divisor int) {
	z.Mul(x, big.NewInt(int64(times)))
	z.Quo(z, big.NewInt(int64(divisor)))
}

// remainders counts, for each face, the ways for some dice to show at most that
// face with no more than dropped of them below it.
type remainders struct {
	dice, dropped int
	ways          []big.Int // by face
	below         []big.Int // by face: the ways for dropped+1 dice to show less
	choices       *big.Int  // C(dice, dropped)
}

// newRemainders starts with only the dropped dice, which may show anything up to
// the face.
func newRemainders(t term) *remainders {
	dropped := t.count - t.keep
	r := &remainders{
		dice: dropped, dropped: dropped, choices: big.NewInt(1),
		ways: make([]big.Int, t.sides+1), below: make([]big.Int, t.sides+1),
	}
	for face := 1; face <= t.sides; face++ {
		setPower(&r.ways[face], face, dropped)
		r.below[face].Mul(&r.ways[face-1], big.NewInt(int64(face-1)))
	}
	return r
}

// addDie lets one more die show anything up to the face, then removes the
// rolls in which that puts one die too many below it.
func (r *remainders) addDie() {
	var allowed, excess big.Int
	for face := 1; face < len(r.ways); face++ {
		allowed.Mul(&r.ways[face], big.NewInt(int64(face)))
		r.ways[face].Sub(&allowed, excess.Mul(r.choices, &r.below[face]))
	}
	r.dice++
	scale(r.choices, r.choices, r.dice, r.dice-r.dropped)
}
