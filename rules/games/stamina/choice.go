package stamina

import (
	"fmt"
	"math"
	"slices"
)

// split is how many of the points that could stop either loss go to IP before any go to SP.
type split int

const (
	protectSP split = 0
	protectIP split = math.MaxInt
)

func (s split) String() string {
	switch s {
	case protectSP:
		return "Protect SP"
	case protectIP:
		return "Protect IP"
	}
	return fmt.Sprintf("Split: %d to IP", int(s))
}

// isCustom distinguishes the player's own split from the book's two.
func (s split) isCustom() bool { return s != protectSP && s != protectIP }

// choice is a split and what it loses.
type choice struct {
	toIP split
	lost loss
}

// maxChoices is the most outcomes that are offered; any other split can be typed.
const maxChoices = 12

// hasChoice reports whether SP can be saved at the cost of IP. If not, protecting IP dominates.
func (p wearer) hasChoice(a attack) bool {
	all, risk := poolLayers(p.layers(a)), p.computeRisk(nil, a)
	return all.computeLoss(risk, protectSP).sp < all.computeLoss(risk, protectIP).sp
}

// listUndominated returns one choice for each undominated outcome, from the least SP lost to the least IP.
func (p wearer) listUndominated(a attack) []choice {
	all, risk := poolLayers(p.layers(a)), p.computeRisk(nil, a)
	leastSP := all.computeLoss(risk, protectSP)
	choices := []choice{{protectIP, all.computeLoss(risk, protectIP)}}
	stops := all.divide(risk, protectIP)
	for toIP := split(stops[half].ip + stops[full].ip); toIP >= protectSP; toIP-- {
		lost := all.computeLoss(risk, toIP)
		switch {
		case lost.sp == choices[len(choices)-1].lost.sp:
		case lost == leastSP:
			choices = append(choices, choice{protectSP, lost})
		default:
			choices = append(choices, choice{toIP, lost})
		}
	}
	slices.Reverse(choices)
	return choices
}

// sampleEvenly returns at most maxChoices of choices, the first and last included.
func sampleEvenly(choices []choice) []choice {
	if len(choices) <= maxChoices {
		return choices
	}
	spaced := make([]choice, maxChoices)
	for i := range spaced {
		spaced[i] = choices[i*(len(choices)-1)/(maxChoices-1)]
	}
	return spaced
}
