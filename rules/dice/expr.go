// Package dice parses dice expressions such as "4d6kh3 + 2", rolls them, and
// computes their exact distributions.
package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// Expr is an immutable sum of numbers and groups of dice. The zero value is the number 0.
type Expr struct {
	terms  []term
	labels []string
}

// Number is the expression that is always n, which must not be negative.
func Number(n int) Expr { return Expr{terms: []term{{count: n, keep: n, multiplier: 1}}} }

// term is a number or a group of identical dice. A number n is stored as n kept dice
// with no sides.
type term struct {
	count       int
	sides       int
	keep        int // how many of count are added up
	multiplier  int // what the kept dice are multiplied by; 1 for a number
	isNegative  bool
	keepsLowest bool // whether the kept dice are the lowest
}

func (t term) isNumber() bool { return t.sides == 0 }

func (t term) diceCount() int {
	if t.isNumber() {
		return 0
	}
	return t.count
}

func (t term) dropsDice() bool { return t.keep < t.count }

// spread is the term's maximum minus its minimum.
func (t term) spread() int { return t.keep * max(t.sides-1, 0) * t.multiplier }

// scaled is the term multiplied by a whole number.
func (t term) scaled(by int) term {
	if by < 0 {
		t.isNegative, by = !t.isNegative, -by
	}
	if t.isNumber() {
		t.count *= by
		t.keep = t.count
	} else {
		t.multiplier *= by
	}
	return t
}

// unscaled is the group without its multiplier.
func (t term) unscaled() term {
	t.multiplier = 1
	return t
}

func (t term) min() int {
	if t.isNegative {
		return -t.keep*t.multiplier - t.spread()
	}
	return t.keep * t.multiplier
}

// format returns the term without its sign or multiplier. highest and lowest are the notations for keeping.
func (t term) format(highest, lowest string) string {
	if t.isNumber() {
		return strconv.Itoa(t.count)
	}
	group := strconv.Itoa(t.count) + "d" + strconv.Itoa(t.sides)
	switch {
	case !t.dropsDice():
		return group
	case t.keepsLowest:
		return group + lowest + strconv.Itoa(t.keep)
	default:
		return group + highest + strconv.Itoa(t.keep)
	}
}

func (t term) String() string { return t.format("kh", "kl") }

// formatMultiplier returns sign and the multiplier, or "" for a multiplier of 1.
func (t term) formatMultiplier(sign string) string {
	if t.multiplier == 1 {
		return ""
	}
	return sign + strconv.Itoa(t.multiplier)
}

// join formats each term with formatTerm, with the signs between.
func (e Expr) join(formatTerm func(i int, t term) string) string {
	if len(e.terms) == 0 {
		return "0"
	}
	var b strings.Builder
	for i, t := range e.terms {
		switch {
		case i == 0 && t.isNegative:
			b.WriteString("-")
		case t.isNegative:
			b.WriteString(" - ")
		case i > 0:
			b.WriteString(" + ")
		}
		b.WriteString(formatTerm(i, t))
	}
	return b.String()
}

// String is the canonical form, without labels. It parses back to the same dice.
func (e Expr) String() string {
	return e.join(func(_ int, t term) string { return t.String() + t.formatMultiplier("*") })
}

// Describe returns the expression in words, with its range:
// "4d6 keep highest 3, + 2: 5 to 20".
func (e Expr) Describe() string {
	text := e.join(func(i int, t term) string {
		words := t.format(" keep highest ", " keep lowest ")
		if t.dropsDice() && (t.multiplier > 1 || i < len(e.terms)-1) {
			words += "," // or "keep highest 3 + 2" reads as keeping 5
		}
		return words + t.formatMultiplier(" x ")
	})
	switch {
	case e.isSingleNumber():
	case e.spread() == 0:
		text += fmt.Sprintf(": %d", e.Min())
	default:
		text += fmt.Sprintf(": %d to %d", e.Min(), e.Max())
	}
	if len(e.labels) > 0 {
		text += " (labels change nothing)"
	}
	return text
}

// Labels returns the text that was in square brackets or after "#".
func (e Expr) Labels() []string { return e.labels }

func (e Expr) isSingleNumber() bool { return len(e.terms) <= 1 && e.diceCount() == 0 }

// Fixed gives the value of an expression that has no dice.
func (e Expr) Fixed() (int, bool) {
	if e.diceCount() > 0 {
		return 0, false
	}
	return e.Min(), true
}

// Min is the lowest possible total, which may be negative.
func (e Expr) Min() int { return e.sum(term.min) }

// Max is the highest possible total.
func (e Expr) Max() int { return e.Min() + e.spread() }

func (e Expr) spread() int { return e.sum(term.spread) }

// Totals is an upper bound on the number of distinct totals.
func (e Expr) Totals() int { return e.spread()/e.stride() + 1 }

// stride is the greatest common divisor of the differences between totals: 10 for "2d6*10 + 3".
func (e Expr) stride() int {
	stride := 0
	for _, t := range e.terms {
		for rest := t.multiplier; rest != 0 && !t.isNumber(); {
			stride, rest = rest, stride%rest
		}
	}
	return max(stride, 1)
}

func (e Expr) diceCount() int { return e.sum(term.diceCount) }

func (e Expr) sum(getValue func(term) int) int {
	total := 0
	for _, t := range e.terms {
		total += getValue(t)
	}
	return total
}
