package dice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Roll is one evaluation of an expression.
type Roll struct {
	Total int
	expr  Expr
	faces [][]int // for each term, its kept dice and then its dropped ones
}

// Roll rolls every die.
func (e Expr) Roll(r *rand.Rand) Roll {
	roll := Roll{expr: e, faces: make([][]int, len(e.terms))}
	for i, t := range e.terms {
		value := t.count
		if !t.isNumber() {
			roll.faces[i], value = t.roll(r)
		}
		if t.isNegative {
			value = -value
		}
		roll.Total += value * t.multiplier
	}
	return roll
}

func (t term) roll(r *rand.Rand) (faces []int, sum int) {
	faces = make([]int, t.count)
	for i := range faces {
		faces[i] = 1 + r.IntN(t.sides)
	}
	if t.dropsDice() {
		slices.Sort(faces)
		if !t.keepsLowest {
			slices.Reverse(faces)
		}
	}
	for _, face := range faces[:t.keep] {
		sum += face
	}
	return faces, sum
}

// String shows each die, dropped ones in parentheses:
// "4d6kh3 [6 4 3 (1)] + 2 = 15". A lone number is shown as itself.
func (r Roll) String() string {
	if r.expr.isSingleNumber() {
		return strconv.Itoa(r.Total)
	}
	text := r.expr.join(func(i int, t term) string {
		if t.isNumber() {
			return t.String()
		}
		faceTexts := make([]string, t.count)
		for j, face := range r.faces[i] {
			faceTexts[j] = strconv.Itoa(face)
			if j >= t.keep {
				faceTexts[j] = "(" + faceTexts[j] + ")"
			}
		}
		return fmt.Sprintf("%v [%s]%s", t, strings.Join(faceTexts, " "), t.formatMultiplier(" x "))
	})
	return fmt.Sprintf("%s = %d", text, r.Total)
}
