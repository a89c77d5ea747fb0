package dice

import (
	"fmt"
	"math"
	"math/bits"
)

const (
	// maxLength leaves room for the canonical form of any maxTerms terms.
	maxLength = 1000
	maxTerms  = 50
	maxNumber = 1_000_000
	maxDice   = 1000
	maxSides  = 10_000
	// maxOutcomes bounds callers' work too: they resolve a hit for each one.
	maxOutcomes = 100_000
	// maxWork is in steps, each about one addition of machine words, or a
	// nanosecond.
	maxWork = 500 * million
	million = 1e6
)

// checkLimits rejects an expression whose terms together exceed a limit.
func (e Expr) checkLimits() error {
	switch {
	case len(e.terms) > maxTerms:
		return fmt.Errorf("too many parts: the limit is %d numbers and groups of dice", maxTerms)
	case e.diceCount() > maxDice:
		return fmt.Errorf("too many dice: the limit is %d", maxDice)
	case e.Totals() > maxOutcomes:
		return fmt.Errorf("too many possible totals: the limit is %d", maxOutcomes)
	}
	if work := e.estimateWork(); work > maxWork {
		return fmt.Errorf("too much work for exact odds: about %.0f million steps, and the limit is %.0f million",
			math.Ceil(work/million), maxWork/million)
	}
	return nil
}

// estimateWork estimates the steps that Odds takes, stage by stage.
func (e Expr) estimateWork() float64 {
	keeps, sums := e.splitGroups()
	work, length, size := 0.0, 1.0, 0.0
	for _, t := range keeps {
		termBits := t.outcomeBits()
		work += keepWork(t.unscaled(), countWords(termBits))
		size += termBits
		work += productWork(length*countWords(size), float64(t.spread()+1)*countWords(size))
		length += float64(t.spread())
	}
	for _, t := range sums {
		size += t.outcomeBits()
	}
	for _, t := range sums {
		// Two passes a die, over a series that grows evenly.
		spread := float64(t.spread())
		work += 2 * float64(t.count) * (length + spread/2) * countWords(size)
		length += spread
	}
	return work
}

// outcomeBits is the bit length of countOutcomes.
func (t term) outcomeBits() float64 { return float64(t.count) * math.Log2(float64(t.sides)) }

func countWords(size float64) float64 { return math.Floor(size/bits.UintSize) + 1 }

// keepWork counts the passes and the products of keepSeries. A product costs a
// fixed overhead, and a step for each word of the weight by each of the binomial.
func keepWork(t term, width float64) float64 {
	const overhead = 30
	keep, sides := float64(t.keep), float64(t.sides)
	passes := keep * float64(t.spread()) * width
	products := sides * keep * (keep + 7) / 2 * (overhead + width*(2+countWords(float64(t.count))/2))
	powers := sides * width * width
	return passes + products + powers
}

// productWork is the cost of Karatsuba multiplication of a words by b words,
// done in blocks.
func productWork(a, b float64) float64 {
	const overhead = 6
	block := min(a, b, blockWords)
	return a * b / (block * block) * overhead * math.Pow(block, math.Log2(3))
}
