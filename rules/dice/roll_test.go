package dice

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestRollShowsEachDie(t *testing.T) {
	for text, expected := range map[string]string{
		"17":           "17",
		"3+4":          "3 + 4 = 7",
		"4d6":          "4d6 [5 4 5 5] = 19",
		"4d6kh3+2":     "4d6kh3 [5 5 5 (4)] + 2 = 17",
		"(2d6+1)*2":    "2d6 [5 4] x 2 + 2 = 20",
		"4d6kl":        "4d6kl1 [4 (5) (5) (5)] = 4",
		"-2d6+10-d6kh": "-2d6 [5 4] + 10 - 1d6 [5] = -4",
	} {
		if actual := mustParse(t, text).Roll(rand.New(rand.NewPCG(1, 2))).String(); actual != expected {
			t.Errorf("%s: got %q, expected %q", text, actual, expected)
		}
	}
}

func TestRollsFollowTheOdds(t *testing.T) {
	const rolls = 20_000
	r := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{"d20", "4d6kh3 + 2", "2d8 - 3d4kl2", "d6*3 - d4*2"} {
		e, seen := mustParse(t, text), map[int]float64{}
		for range rolls {
			seen[e.Roll(r).Total]++
		}
		o := mustComputeOdds(t, text)
		for outcome := o.Min() - 1; outcome <= o.Max()+1; outcome++ {
			chance, _ := o.Probability(outcome).Float64()
			if expected := chance * rolls; math.Abs(seen[outcome]-expected) > 5*math.Sqrt(expected) {
				t.Errorf("%s: rolled %d %.0f times, expected about %.0f", text, outcome, seen[outcome], expected)
			}
		}
	}
}
