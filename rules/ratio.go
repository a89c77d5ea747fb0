package rules

import (
	"strconv"
	"strings"
)

// Ratio is an exact fraction. The readers bound every figure they accept, so
// no product of them overflows.
type Ratio struct{ num, den int64 }

// Frac is num/den in lowest terms; den must not be 0.
func Frac(num, den int64) Ratio {
	if den == 1 {
		return Ratio{num, 1}
	}
	if den < 0 {
		num, den = -num, -den
	}
	a, b := max(num, -num), den
	for b != 0 {
		a, b = b, a%b
	}
	return Ratio{num / a, den / a}
}

// Whole is n as a fraction.
func Whole(n int) Ratio { return Ratio{int64(n), 1} }

// Of returns this share of n.
func (r Ratio) Of(n int) Ratio { return r.multiply(Whole(n)) }

func (r Ratio) multiply(o Ratio) Ratio { return Frac(r.num*o.num, r.den*o.den) }
func (r Ratio) add(o Ratio) Ratio      { return Frac(r.num*o.den+o.num*r.den, r.den*o.den) }

// Floor rounds down.
func (r Ratio) Floor() int {
	q := r.num / r.den
	if r.num%r.den < 0 {
		q--
	}
	return int(q)
}

// Ceil rounds up.
func (r Ratio) Ceil() int { return -Ratio{-r.num, r.den}.Floor() }

// Nearest rounds to the nearest whole number, halves up.
func (r Ratio) Nearest() int { return Ratio{2*r.num + r.den, 2 * r.den}.Floor() }

// String returns a decimal where four places are exact, and a fraction otherwise.
func (r Ratio) String() string {
	whole := strconv.FormatInt(r.num/r.den, 10)
	switch {
	case r.den == 1:
		return whole
	case r.num < 0:
		return "-" + Ratio{-r.num, r.den}.String()
	case maxDenominator%r.den != 0:
		return strconv.FormatInt(r.num, 10) + "/" + strconv.FormatInt(r.den, 10)
	}
	decimals := strconv.FormatInt(maxDenominator+r.num%r.den*(maxDenominator/r.den), 10)
	return whole + "." + strings.TrimRight(decimals[1:], "0")
}
