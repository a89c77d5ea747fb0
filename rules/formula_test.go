package rules

import (
	"math/big"
	"strings"
	"testing"

	"pavise/rules/internal/assert"
)

var formulaCases = map[string]string{
	"8 + 1.5xWGT": "8 + 1.5xWGT", "8+1,5×wgt": "8 + 1.5xWGT", "WGT * 1.5 + 8": "8 + 1.5xWGT", "8 + 1½ WGT": "8 + 1.5xWGT",
	"8 + (3 x AWGT) / 2": "8 + 1.5xWGT", "8 + 1 1/2 x WGT": "8 + 1.5xWGT", "1 1/2": "1.5", "1 - 1/2": "0.5", "2 1/3": "7/3",
	"2 + WGT/3": "2 + WGT/3", "2 + WGT ÷ 3": "2 + WGT/3", "2 + ⅓WGT": "2 + WGT/3", "(6 + WGT)/3": "2 + WGT/3",
	"2xWGT/3": "2xWGT/3", "15+4WGT": "15 + 4xWGT", "WGT − 1": "WGT - 1", "1,200": "1200", "1,200 + 1,5WGT": "1200 + 1.5xWGT",
	"0": "0", ".5": "0.5", "1/3": "1/3",
	"":                       "!is not a number or a formula",
	"8 +":                    "!is not a number or a formula",
	"(8 + WGT":               "!is not a number or a formula",
	"8 + STR":                "!is not a number or a formula",
	"WGT 2":                  "!is not a number or a formula",
	"1 3/2":                  "!is not a number",
	"12-8":                   "!is a range",
	"1-1/2":                  "!a sum or a difference",
	"-3":                     "!goes below 0",
	"20 - WGT":               "!goes below 0",
	"3 + WGT/0":              "!divides by zero",
	"3/WGT":                  "!divides by WGT",
	"WGT x WGT":              "!by itself",
	"0.33333":                "!more than 4 decimal places",
	"1000001":                "!is past the limit",
	"999999x999999x999999":   "!too large",
	"WGT/9973/9973":          "!too finely divided",
	strings.Repeat("(", 1e4): "!too large",
	"2026-01-02":             "!is a date",
	"1/2/2026":               "!is a date",
	"2-Jan":                  "!is a date",
}

func TestParseFormula(t *testing.T) { assertParsed(t, ParseFormula, formulaCases) }

func TestFormulasAreExact(t *testing.T) {
	for text, expected := range map[string]string{"8 + 1.5xWGT": "18.5", "2 + WGT/3": "13/3", "WGT/3 + 2/3": "3",
		"0.1xWGT + 0.3": "1"} {
		if f, _ := ParseFormula(text); f.At(7).String() != expected {
			t.Errorf("%s at 7 is %s, expected %s", text, f.At(7), expected)
		}
	}
}

func TestRounding(t *testing.T) {
	type rounded struct {
		text                 string
		floor, nearest, ceil int
	}
	for r, expected := range map[Ratio]rounded{
		Frac(7, 2): {"3.5", 3, 4, 4}, Frac(7, -2): {"-3.5", -4, -3, -3}, Frac(14, 6): {"7/3", 2, 2, 3},
		Frac(-1, 3): {"-1/3", -1, 0, 0}, Frac(6, 3): {"2", 2, 2, 2}, Frac(0, 5): {"0", 0, 0, 0}, Frac(1, 16): {"0.0625", 0, 0, 1},
	} {
		assert.Equal(t, rounded{r.String(), r.Floor(), r.Nearest(), r.Ceil()}, expected)
	}
}

func (r Ratio) big() *big.Rat { return big.NewRat(r.num, r.den) }

// FuzzFormula checks that a formula reads back as it is written, and does not overflow at the largest WGT.
func FuzzFormula(f *testing.F) {
	for text := range formulaCases {
		f.Add(text[:min(len(text), MaxText)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if by, err := parseMultiplier(text); err == nil {
			if again, err := parseMultiplier("x" + by.String()); again != by {
				t.Errorf("%q is x%v, and then %v, %v", text, by, again, err)
			}
		}
		formula, err := ParseFormula(text)
		if err != nil {
			return
		}
		if again, err := ParseFormula(formula.String()); again != formula {
			t.Errorf("%q is %v, and then %v, %v", text, formula, again, err)
		}
		exact := new(big.Rat).Mul(formula.perWGT.big(), big.NewRat(10_000, 1))
		if actual := formula.At(10_000); actual.big().Cmp(exact.Add(exact, formula.base.big())) != 0 || actual.Nearest() < 0 {
			t.Errorf("%q at the largest WGT is %v, expected %v", text, actual, exact)
		}
	})
}
