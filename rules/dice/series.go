package dice

import (
	"context"
	"math/big"
	"math/bits"
	"slices"
)

// series is a polynomial in x whose coefficient of x^i counts the ways to roll
// i above the lowest total. Coefficients lie end to end in one slice, width
// words each, so that arithmetic is a plain loop with no allocation.
//
// Each coefficient wraps around like a machine integer. Intermediate values may
// be negative or overflow; the final counts are right because they fit.
type series struct {
	words []big.Word
	width int
}

// newSeries is length zeros, each wide enough for any count up to total.
func newSeries(length int, total *big.Int) series {
	width := len(total.Bits())
	return series{make([]big.Word, length*width), width}
}

func (s series) len() int { return len(s.words) / s.width }

func (s series) at(i int) []big.Word {
	return s.words[i*s.width : (i+1)*s.width : (i+1)*s.width]
}

// head is the first length coefficients, sharing their memory.
func (s series) head(length int) series { return series{s.words[:length*s.width], s.width} }

// grown returns a copy with the length and width that newSeries gives, which must be no smaller.
func (s series) grown(length int, total *big.Int) series {
	wide := newSeries(length, total)
	for i := range s.len() {
		copy(wide.at(i), s.at(i))
	}
	return wide
}

// reverse reverses the order of the coefficients.
func (s series) reverse() {
	slices.Reverse(s.words)
	for i := range s.len() {
		slices.Reverse(s.at(i))
	}
}

// stretched substitutes x^step for x, as multiplying a roll by step does.
func (s series) stretched(step int) series {
	if step == 1 {
		return s
	}
	long := series{make([]big.Word, ((s.len()-1)*step+1)*s.width), s.width}
	for i := range s.len() {
		copy(long.at(i*step), s.at(i))
	}
	return long
}

// addSigned adds (-1)^power times a number to the coefficient of x^i, if the series is that long.
func (s series) addSigned(i, power int, number []big.Word) {
	number = number[:min(len(number), s.width)]
	switch {
	case i*s.width >= len(s.words):
	case power%2 == 0:
		add(s.at(i), number)
	default:
		subtract(s.at(i), number)
	}
}

// accumulate divides by 1-x^step: each coefficient becomes a running sum, of which only the low used words are kept up.
func (s series) accumulate(step, used int) {
	gap := step * s.width
	for i := gap; i < len(s.words); i += s.width {
		add(s.words[i:i+used], s.words[i-gap:i-gap+used])
	}
}

// addDie multiplies by 1 + y + ... + y^(sides-1), where y is x^step. That is
// (1-y^sides)/(1-y), so its cost does not depend on the number of sides. The
// series must already end in (sides-1)*step zeros, and the product's counts fit in size bits.
func (s series) addDie(sides, step, size int) {
	gap, used := sides*step*s.width, min(size/bits.UintSize+1, s.width)
	for i := len(s.words) - s.width; i >= gap; i -= s.width {
		subtract(s.words[i:i+used], s.words[i-gap:i-gap+used])
	}
	s.accumulate(step, used)
}

// blockWords bounds a single multiplication, which cannot be interrupted, to a
// few milliseconds.
const blockWords = 1 << 13

// multiply multiplies two series whose product has counts up to total. Once the
// coefficients are wide enough that none carries into the next, that is one
// product of two long integers (Kronecker substitution).
func (s series) multiply(ctx context.Context, other series, total *big.Int) (series, error) {
	product := newSeries(s.len()+other.len()-1, total)
	a, b := s.grown(s.len(), total).words, other.grown(other.len(), total).words
	var x, y, part big.Int
	for i := 0; i < len(a); i += blockWords {
		x.SetBits(a[i:min(i+blockWords, len(a))])
		for j := 0; j < len(b); j += blockWords {
			if err := ctx.Err(); err != nil {
				return series{}, err
			}
			y.SetBits(b[j:min(j+blockWords, len(b))])
			if part.Mul(&x, &y).Sign() != 0 {
				add(product.words[i+j:], part.Bits())
			}
		}
	}
	return product, nil
}

// add does z += x, wrapping around. x is no longer than z.
func add(z, x []big.Word) {
	var sum, carry uint
	for i, word := range x {
		sum, carry = bits.Add(uint(z[i]), uint(word), carry)
		z[i] = big.Word(sum)
	}
	for i := len(x); carry != 0 && i < len(z); i++ {
		sum, carry = bits.Add(uint(z[i]), 0, carry)
		z[i] = big.Word(sum)
	}
}

// subtract does z -= x, wrapping around. x is no longer than z.
func subtract(z, x []big.Word) {
	var rest, borrow uint
	for i, word := range x {
		rest, borrow = bits.Sub(uint(z[i]), uint(word), borrow)
		z[i] = big.Word(rest)
	}
	for i := len(x); borrow != 0 && i < len(z); i++ {
		rest, borrow = bits.Sub(uint(z[i]), 0, borrow)
		z[i] = big.Word(rest)
	}
}
