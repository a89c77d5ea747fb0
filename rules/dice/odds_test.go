package dice

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules/internal/assert"
)

func mustParse(t assert.T, text string) Expr {
	t.Helper()
	e, err := Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return e
}

func mustComputeOdds(t assert.T, text string) Odds {
	t.Helper()
	o, err := mustParse(t, text).Odds(context.Background())
	if err != nil {
		t.Fatalf("odds of %q: %v", text, err)
	}
	return o
}

// expressions draws the text of up to three terms.
func expressions(dice, sides int) *rapid.Generator[string] {
	part := rapid.Custom(func(t *rapid.T) string {
		sign := rapid.SampledFrom([]string{"+", "-"}).Draw(t, "sign")
		count := rapid.IntRange(1, dice).Draw(t, "count")
		kind := rapid.SampledFrom([]string{"kh", "kl", "sum", "number"}).Draw(t, "kind")
		if kind == "number" {
			return fmt.Sprint(sign, count)
		}
		group := fmt.Sprintf("%s%dd%d", sign, count, rapid.IntRange(1, sides).Draw(t, "sides"))
		if kind != "sum" {
			group += fmt.Sprint(kind, rapid.IntRange(1, count).Draw(t, "keep"))
		}
		return group + rapid.SampledFrom([]string{"", "", "*2", "*3", "*-4", "*10"}).Draw(t, "times")
	})
	return rapid.Map(rapid.SliceOfN(part, 1, 3), func(parts []string) string { return strings.Join(parts, "") })
}

// bruteForceOdds enumerates every roll of a group.
func bruteForceOdds(t term) Odds {
	var tally Tally
	var enumerate func(faces []int)
	enumerate = func(faces []int) {
		if len(faces) < t.count {
			for face := 1; face <= t.sides; face++ {
				enumerate(append(faces, face))
			}
			return
		}
		sorted, sum := slices.Sorted(slices.Values(faces)), 0
		if !t.keepsLowest {
			slices.Reverse(sorted)
		}
		for _, face := range sorted[:t.keep] {
			sum += face
		}
		tally.Add(sum, big.NewInt(1))
	}
	enumerate(nil)
	return tally.Odds()
}

// countByFace chooses how many dice show each face, best face first. It is slow,
// but reaches weights of several words.
func countByFace(t term) Odds {
	byDiceCount := make([]Tally, t.count+1)
	byDiceCount[0].Add(0, big.NewInt(1))
	for rank := range t.sides {
		face := t.sides - rank
		if t.keepsLowest {
			face = rank + 1
		}
		next := make([]Tally, t.count+1)
		for used := range byDiceCount {
			sums := byDiceCount[used].Odds()
			for n := 0; used+n <= t.count; n++ {
				choices := new(big.Int).Binomial(int64(t.count-used), int64(n))
				for sum, ways := range sums.All() {
					next[used+n].Add(sum+face*min(n, max(t.keep-used, 0)), new(big.Int).Mul(ways, choices))
				}
			}
		}
		byDiceCount = next
	}
	return byDiceCount[t.count].Odds()
}

func newConstantOdds(outcome int) Odds {
	var tally Tally
	tally.Add(outcome, big.NewInt(1))
	return tally.Odds()
}

// checkOdds compares Odds with every pairing of the groups' outcomes.
func checkOdds(t assert.T, text string, group func(term) Odds) {
	e, expected := mustParse(t, text), newConstantOdds(0)
	for _, term := range e.terms {
		values := newConstantOdds(term.count)
		if !term.isNumber() {
			values = group(term)
		}
		var next Tally
		for value, ways := range values.All() {
			if term.isNegative {
				value = -value
			}
			for sum, weight := range expected.All() {
				next.Add(sum+value*term.multiplier, new(big.Int).Mul(ways, weight))
			}
		}
		expected = next.Odds()
	}
	actual := mustComputeOdds(t, text)
	isEqual := func(a, b *big.Int) bool { return a.Cmp(b) == 0 }
	if !maps.EqualFunc(maps.Collect(actual.All()), maps.Collect(expected.All()), isEqual) ||
		!isEqual(actual.Total(), expected.Total()) {
		t.Fatalf("%s: got %v, expected %v", text, maps.Collect(actual.All()), maps.Collect(expected.All()))
	}
	if e.Min() != expected.Min() || e.Max() != expected.Max() {
		t.Fatalf("%s: %d to %d, expected %d to %d", text, e.Min(), e.Max(), expected.Min(), expected.Max())
	}
}

func TestOddsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkOdds(t, expressions(5, 7).Draw(t, "text"), bruteForceOdds) })
}

func TestLargeOddsAgreeWithCountingFaceByFace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkOdds(t, expressions(40, 7).Draw(t, "text"), countByFace) })
	// The powers of two have totals at the very edge of a word.
	for _, text := range []string{"20d20kh10", "20d12", "63d2", "64d2", "64d2kh63", "32d4kl1", "127d2kh100", "90d3kl80-30d6kh9"} {
		checkOdds(t, text, countByFace)
	}
}

func TestWorkedExamples(t *testing.T) {
	for text, expected := range map[string][]string{
		"17":        {"17", "17", "17"},
		"2d6 + 3":   {"5", "15", "10"},
		"2D6-2":     {"0", "10", "5"},
		"d6+2":      {"3", "8", "11/2"},
		"1d8+2d6":   {"3", "20", "23/2"},
		"1d20+-5":   {"-4", "15", "11/2"},
		"4d6kh3":    {"3", "18", "15869/1296"},
		"2d20kl1":   {"1", "20", "287/40"},
		"4d6dl1":    {"3", "18", "15869/1296"},
		"2d20dh1":   {"1", "20", "287/40"},
		"d%":        {"1", "100", "101/2"},
		"(2d6+3)*2": {"10", "30", "20"},
		"10-(d4-1)": {"7", "10", "17/2"},
		"d6*100000": {"100000", "600000", "350000"},
		"100d20":    {"100", "2000", "1050"},
		"100d100":   {"100", "10000", "5050"},
		// Long enough to be multiplied in several blocks.
		"60d100kh30 + 60d100kl30": {"60", "6000", "3030"},
	} {
		o := mustComputeOdds(t, text)
		assert.Equal(t, []string{strconv.Itoa(o.Min()), strconv.Itoa(o.Max()), o.Mean().RatString()}, expected)
	}
}

func TestChance(t *testing.T) {
	o := mustComputeOdds(t, "2d6")
	for outcome, expected := range map[int]string{1: "0", 2: "1/36", 7: "1/6", 12: "1/36", 13: "0"} {
		if actual := o.Probability(outcome).RatString(); actual != expected {
			t.Errorf("chance of %d is %s, expected %s", outcome, actual, expected)
		}
	}
}

// countdown is a context that is cancelled after a number of calls to Err.
type countdown struct {
	context.Context
	remaining int
}

func (c *countdown) Err() error {
	c.remaining--
	if c.remaining < 0 {
		return context.Canceled
	}
	return nil
}

func TestOddsCanBeCancelledAtEveryStage(t *testing.T) {
	e := mustParse(t, "4d6kh3 - 3d8kl2 + 5d10")
	full := &countdown{t.Context(), 1000}
	if _, err := e.Odds(full); err != nil {
		t.Fatal(err)
	}
	checks := 1000 - full.remaining
	if checks < e.diceCount() {
		t.Fatalf("looked at the context only %d times", checks)
	}
	for left := range checks {
		ctx := &countdown{t.Context(), left}
		if _, err := e.Odds(ctx); !errors.Is(err, context.Canceled) || ctx.remaining != -1 {
			t.Errorf("cancelled at check %d: got %v after %d more", left, err, -1-ctx.remaining)
		}
	}
}

func TestTally(t *testing.T) {
	var tally Tally
	summarize := func(o Odds) string {
		return fmt.Sprint(o.Len(), o.Min(), o.Max(), o.Total(), o.Mean(), o.Probability(0))
	}
	for _, empty := range []Odds{{}, tally.Odds()} {
		if actual := summarize(empty); actual != "0 0 0 0 0/1 0/1" {
			t.Errorf("empty odds: %s", actual)
		}
	}
	weight := big.NewInt(1)
	for _, outcome := range []int{1e9, 0, -4, 0} {
		tally.Add(outcome, weight)
	}
	tally.Add(2e9, new(big.Int))
	o := tally.Odds()
	tally.Add(0, weight.SetInt64(9))
	o.Total().SetInt64(7)
	if actual, expected := summarize(o), "3 -4 1000000000 4 249999999/1 1/2"; actual != expected {
		t.Errorf("got %s, expected %s", actual, expected)
	}
	for first := range o.All() {
		if first != -4 {
			t.Errorf("first outcome is %d, expected -4", first)
		}
		break
	}
}
