package rules

import (
	"fmt"
	"strings"
	"testing"

	"pavise/rules/internal/assert"

	"pavise/rules/textutil"
)

// assertParsed checks the text of each parsed value. An expected value that begins with ! is part of the error.
func assertParsed[T any](t *testing.T, parse func(string) (T, error), cases map[string]string) {
	t.Helper()
	for text, expected := range cases {
		t.Run(fmt.Sprintf("%.60s", text), func(t *testing.T) {
			value, err := parse(text)
			if cause, isError := strings.CutPrefix(expected, "!"); isError {
				assert.ErrorContains(t, err, cause)
				return
			}
			assert.NoError(t, err)
			assert.Equal(t, fmt.Sprint(value), expected)
		})
	}
}

func TestParseInt(t *testing.T) {
	assertParsed(t, func(text string) (int, error) { return ParseInt(text, 0, MaxNumber) }, map[string]string{
		"0": "0", " 7 ": "7", "+7": "7", "007": "7", "7.0": "7", "7,00": "7", "１２": "12", "\u200e7": "7",
		"1,200": "1200", "1 200": "1200", "1\u202f200": "1200", "1’200": "1200", "1.200,00": "1200", "1.000.000": "1000000",
		"":                      "!is not a number",
		"seven":                 "!is not a number",
		"1e3":                   "!is not a number",
		"1 2":                   "!is not a number",
		"1,20,000":              "!is not a number",
		"-1":                    "!cannot be negative",
		"−1":                    "!cannot be negative",
		"7.5":                   "!is not a whole number",
		"7,5":                   "!is not a whole number",
		"0,500":                 "!is not a whole number",
		"1.200":                 "!could be a fraction or thousands",
		"1000001":               "!at most 1,000,000",
		strings.Repeat("9", 40): "!is too large",
	})
	assertParsed(t, func(text string) (int, error) { return ParseInt(text, -5, 5) },
		map[string]string{"– 5": "-5", "-6": "!at least -5", "--5": "!not a number"})
}

func TestParseMultiplier(t *testing.T) {
	assertParsed(t, parseMultiplier, map[string]string{
		"x1.5": "1.5", "1.5x": "1.5", "× 1,5": "1.5", "150%": "1.5", "150 %": "1.5", "1.5": "1.5", "3/2": "1.5", "1½": "1.5",
		"x2/3": "2/3", "0": "0",
		"":           "!is not a multiplier",
		"WGT":        "!is not a multiplier",
		"1/0":        "!is not a multiplier",
		"+50%":       "!a share or an increase",
		"+1":         "!a share or an increase",
		"-50%":       "!from x0 to x1000",
		"1,250":      "!from x0 to x1000",
		"03/02/2026": "!is a date",
	})
}

func TestNames(t *testing.T) {
	const typed = "\ufeff E\u0301pe\u0301e\u00a0\t Stra\u00adße\n"
	normalized, folded, bare := textutil.Normalize(typed), textutil.Fold(typed), textutil.FoldForSearch(textutil.Normalize(typed))
	if normalized != "Épée Straße" || folded != "épée straße" || bare != "epee strasse" {
		t.Errorf("%q, %q, %q", normalized, folded, bare)
	}
}

func TestThousands(t *testing.T) {
	for n, expected := range map[int]string{0: "0", 999: "999", 1005: "1,005", -1_000_000: "-1,000,000"} {
		if actual := textutil.FormatThousands(n); actual != expected {
			t.Errorf("%d is %s", n, actual)
		}
	}
}
