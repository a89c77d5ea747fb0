package rules

import (
	"strings"
	"testing"
)

var rangeCases = map[string]string{
	"10-28": "10-28", "10–28": "10-28", "10 - 28": "10-28", "10 to 28": "10-28", "10 TO 28": "10-28", " 10—28 ": "10-28",
	"10−28":  "10-28",
	"10..28": "10-28", "10--28": "10-28", "１０～２８": "10-28", "0-0": "0-0", "1,000-1,200": "1000-1200",
	"":                              "!is not a range",
	"10":                            "!is not a range",
	"10-":                           "!is not a range",
	"-5-10":                         "!is not a range",
	"5 - -10":                       "!is not a range",
	"10.5-28":                       "!whole numbers",
	"10-1000001":                    "!0 to 1,000,000",
	"1-" + strings.Repeat("9", 400): "!0 to 1,000,000",
	"28-10":                         "!is reversed; did you mean 10-28?",
	"28-Oct":                        "!is a date",
	"Oct-28":                        "!is a date",
	"28. Okt":                       "!is a date",
	"2026-10-28":                    "!is a date",
	"2026-10-28 00:00:00":           "!is a date",
	"10/28/2026":                    "!is a date",
	"28.10.2026":                    "!is a date",
}

func TestParseRange(t *testing.T) { assertParsed(t, ParseRange, rangeCases) }

func TestParseRanges(t *testing.T) {
	assertParsed(t, parseRanges, map[string]string{
		"12-26,7-11": "[12-26 7-11]", "12 to 26; 7–11,": "[12-26 7-11]", "10-100,200-300": "[10-100 200-300]",
		" , ":                                   "!lists nothing",
		"12-26 7-11":                            "!is not a range",
		"Tough  Conditioning 7 – 11, 12-26":     "[Tough Conditioning 7-11 12-26]",
		"Hide: 12 to 26; 7-11 (Tough 2)":        "[Hide 12-26 Tough 2 7-11]",
		"Hide 12-26 Tough 7-11":                 "!has two ranges",
		"12-26, 11-7":                           "!is reversed",
		strings.Repeat("1-2,", maxListLength+1): "!more than 100 entries",
	})
}

func TestParseAmounts(t *testing.T) {
	assertParsed(t, func(text string) ([]Amount, error) { return parseAmounts(text, -10, 200) }, map[string]string{
		"fire 50%, cold: 150": "[fire 50 cold 150]", "50% fire": "[fire 50]", "old wound (-2)": "[old wound -2]",
		"curse −2": "[curse -2]", "curse –2": "[curse -2]", "curse - 2": "!could be", "10 ring )": "[ring 10]",
		"10 ring:": "[ring 10]", "ring + 2": "[ring 2]",
		"fire":            "!needs a name and a number",
		"50":              "!needs a name and a number",
		"fire 1, Fire 2":  "!is there twice",
		"fire 201":        "!fire must be at most 200",
		"fire 1.5":        "!not a whole number",
		"fire 50 cold 20": "!comma",
	})
}

func FuzzRange(f *testing.F) {
	for text := range rangeCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := ParseRange(text); err == nil {
			if again, _ := ParseRange(r.String()); again != r || r.Low < 0 || r.Low > r.High || r.High > MaxNumber {
				t.Errorf("%q is %v, and then %v", text, r, again)
			}
		}
	})
}
