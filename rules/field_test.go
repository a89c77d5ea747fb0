package rules

import (
	"strings"
	"testing"
)

var fieldCases = map[*Field]map[string]string{
	{Kind: NumberField, Max: 9, AllowsNone: true}: {"+3": "3", "—": "-", "None": "-", "10": "!at most 9"},
	{Kind: DiceField}: {"1,200": "1200", "2D6+3": "2d6 + 3", "-1": "!negative", "1-3": "!negative", "+-0": "0",
		"2.5": "!whole number", "2026-05-10": "!is a date", "1000001": "!at most", "2d6×2": "2d6*2", "7*2": "14", "[[7]]": "7",
		"/r 1d8[fire]": "1d8", "d6*200000": "!at most", "2d6!": "!exploding"},
	{Kind: DiceField, Max: 10}:              {"d10": "1d10", "d12": "!at most 10", "11": "!at most 10"},
	{Kind: RangeField}:                      {"10 to 28": "10-28", "-": "!not a range"},
	{Kind: RangesField}:                     {"1–2;3-4": "1-2, 3-4"},
	{Kind: AmountsField, Min: -9, Max: 200}: {"fire=50%": "fire 50"},
	{Kind: FormulaField}:                    {"wgt*2": "2xWGT"},
	{Kind: MultiplierField}:                 {"150%": "x1.5"},
	{Kind: ToggleField}:                     {"YES": "yes", "TRUE": "yes", "✓": "yes", "0": "no", "maybe": "!not yes or no"},
	{Kind: TextField, Max: 5}:               {" a \n b ": "a b", "ЖЖЖЖЖ": "ЖЖЖЖЖ", "abcdef": "!longer than 5 characters"},
	{Kind: TextField}:                       {strings.Repeat("a", MaxText+1): "!longer than 500"},
	{Kind: ChoiceField, Choices: []Choice{
		{Value: "low", Label: "Quiet", Aliases: []string{"l"}}, {Value: "old", Hidden: true},
	}}: {
		"LOW": "low", "quiet": "low", "L": "low", "old": "old", "loud": "!is not one of: low"},
}

func TestCanonical(t *testing.T) {
	for f, cases := range fieldCases {
		assertParsed(t, f.Canonicalize, cases)
	}
}

// FuzzCanonical checks that a stored value is stored the same way again, or a saved file would not load.
func FuzzCanonical(f *testing.F) {
	for _, cases := range fieldCases {
		for text := range cases {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for field := range fieldCases {
			if stored, err := field.Canonicalize(text); err == nil && stored != "" {
				if again, err := field.Canonicalize(stored); again != stored {
					t.Errorf("kind %d: %q is %q, and then %q, %v", field.Kind, text, stored, again, err)
				}
			}
		}
	})
}

func TestValuesAreNeverChangedInPlace(t *testing.T) {
	before := Values{"a": "1", "b": "2"}
	after := before.Merge(Values{"a": "", "c": "3"})
	if len(after) != 2 || after["c"] != "3" || len(before) != 2 || before["a"] != "1" {
		t.Error(before, after)
	}
}
