package dice

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pavise/rules/internal/assert"
)

var accepted = []struct{ text, canonical, description string }{
	{"17", "17", "17"},
	{" +007 ", "7", "7"},
	{"0", "0", "0"},
	{"-3", "-3", "-3"},
	{"3+4", "3 + 4", "3 + 4: 7"},
	{"1000000", "1000000", "1000000"},
	{"D10", "1d10", "1d10: 1 to 10"},
	{"2d1", "2d1", "2d1: 2"},
	{"2d6+3", "2d6 + 3", "2d6 + 3: 5 to 15"},
	{"\t2 D 6\u00a0+\u202f3\r\n", "2d6 + 3", "2d6 + 3: 5 to 15"},
	{"\ufeff2d6\u200b+3", "2d6 + 3", "2d6 + 3: 5 to 15"},
	{"２Ｄ６＋３", "2d6 + 3", "2d6 + 3: 5 to 15"},
	{"1d20+-5", "1d20 - 5", "1d20 - 5: -4 to 15"},
	{"1d20 + - 5", "1d20 - 5", "1d20 - 5: -4 to 15"},
	{"1d20\u22125", "1d20 - 5", "1d20 - 5: -4 to 15"},
	{"1d20 – 5", "1d20 - 5", "1d20 - 5: -4 to 15"},
	{"-d4+10-2d6", "-1d4 + 10 - 2d6", "-1d4 + 10 - 2d6: -6 to 7"},
	{"4d6kh3+2", "4d6kh3 + 2", "4d6 keep highest 3, + 2: 5 to 20"},
	{"4d6 KH 3", "4d6kh3", "4d6 keep highest 3: 3 to 18"},
	{"2d20kl", "2d20kl1", "2d20 keep lowest 1: 1 to 20"},
	{"2d20kh-1", "2d20kh1 - 1", "2d20 keep highest 1, - 1: 0 to 19"},
	{"3d6kl3", "3d6", "3d6: 3 to 18"},
	{"d%", "1d100", "1d100: 1 to 100"},
	{"4d6k3", "4d6kh3", "4d6 keep highest 3: 3 to 18"},
	{"4d6dl1", "4d6kh3", "4d6 keep highest 3: 3 to 18"},
	{"4d6d1", "4d6kh3", "4d6 keep highest 3: 3 to 18"},
	{"4d6 dl", "4d6kh3", "4d6 keep highest 3: 3 to 18"},
	{"2d20dh1", "2d20kl1", "2d20 keep lowest 1: 1 to 20"},
	{"1d20--6", "1d20 + 6", "1d20 + 6: 7 to 26"},
	{"1d20++6", "1d20 + 6", "1d20 + 6: 7 to 26"},
	{"1d20+(-2)", "1d20 - 2", "1d20 - 2: -1 to 18"},
	{"10 - (d4 - 1)", "10 - 1d4 + 1", "10 - 1d4 + 1: 7 to 10"},
	{"2d6*2+1", "2d6*2 + 1", "2d6 x 2 + 1: 5 to 25"},
	{"2 * (2d6 + 3)", "2d6*2 + 6", "2d6 x 2 + 6: 10 to 30"},
	{"(2d6+3)x2", "2d6*2 + 6", "2d6 x 2 + 6: 10 to 30"},
	{"2d6 x 2", "2d6*2", "2d6 x 2: 4 to 24"},
	{"2d6×2", "2d6*2", "2d6 x 2: 4 to 24"},
	{"4d6kh3*2", "4d6kh3*2", "4d6 keep highest 3, x 2: 6 to 36"},
	{"7*2", "14", "14"},
	{"1d8[fire]", "1d8", "1d8: 1 to 8 (labels change nothing)"},
	{"1d8 [cold iron] + 1[+1 sword] # axe", "1d8 + 1", "1d8 + 1: 2 to 9 (labels change nothing)"},
	{"/r 2d6", "2d6", "2d6: 2 to 12"},
	{"/roll d6", "1d6", "1d6: 1 to 6"},
	{"[[ 2d6 + 3 ]]", "2d6 + 3", "2d6 + 3: 5 to 15"},
	{"[[/r 2d6]]", "2d6", "2d6: 2 to 12"},
	{"[[1d8[fire]]]", "1d8", "1d8: 1 to 8 (labels change nothing)"},
	{"1000d6", "1000d6", "1000d6: 1000 to 6000"},
	{"10d10000", "10d10000", "10d10000: 10 to 100000"},
}

var rejected = []struct {
	text    string
	pos     int
	message string
}{
	{"", 0, "enter a number or dice"},
	{"  ", 2, "enter a number or dice"},
	{"2d6+", 4, `must follow "+"`},
	{"2d6\u00a0\u2212x", 5, `must follow "-"`},
	{"2d6 3", 4, `can come next`},
	{"2d6\u200b3", 4, `can come next`},
	{"1 2", 2, `can come next`},
	{"2d6 d8", 4, `can come next`},
	{"2d6\xff", 3, `can come next`},
	{"2d6\x00", 3, `can come next`},
	{"3d6!", 3, "exploding"},
	{"3d6!!>5", 3, "exploding"},
	{"3d6e6", 3, "exploding"},
	{"3d6x6", 3, `to multiply, write "*"`},
	{"2d6r1", 3, "rerolls"},
	{"4d6kh3 ro<2", 7, "rerolls"},
	{"4d6r1kh3", 3, "rerolls"},
	{"5d10>=8", 4, "counting successes"},
	{"5d10cs>7", 4, "counting successes"},
	{"2d6min2", 3, "minimum or maximum"},
	{"4dF", 2, "Fudge"},
	{"2d6/2", 3, "dividing"},
	{"d6*d6", 3, "not by other dice"},
	{"d6*0", 3, "by 0"},
	{"d6*", 3, "enter a number"},
	{"d6*1.5", 4, "whole numbers"},
	{"d6*1000*1001", 8, "limit for a number"},
	{"(2d6", 4, "close the bracket"},
	{"[[2d6]", 6, "close the bracket"},
	{"2d6)", 3, "never opened"},
	{"2(d6)", 1, "can come next"},
	{"d8[fire", 7, "close the label"},
	{"d8[+2]", 2, `put "+" before`},
	{"4d6dl4", 5, "at least 1 die"},
	{"2.5", 1, "whole numbers"},
	{"1,000", 1, "whole numbers"},
	{"2d", 2, "number of sides"},
	{"2d-6", 2, "number of sides"},
	{"d0", 1, "at least 1 side"},
	{"0d6", 0, "at least 1 die"},
	{"4d6kh0", 5, "at least 1 die"},
	{"4d6kh5", 5, "the 4 rolled"},
	{"4kh3", 1, "right after dice"},
	{"4d6kh3kl1", 6, "goes once"},
	{"1000001", 0, "limit for a number is 1000000"},
	{"18446744073709551617", 0, "limit for a number is 1000000"},
	{"999999d999999", 7, "sides: the limit is 10000"},
	{"18446744073709551617d6", 0, "dice: the limit is 1000"},
	{"600d2+401d2", 6, "dice: the limit is 1000"},
	{"11d10000", 0, "totals: the limit is 100000"},
	{"d6+900d100", 3, "the limit is 500 million"},
	{"1000d100kh500", 0, "the limit is 500 million"},
	{strings.Repeat("1+", 50) + "1", 100, "parts: the limit is 50"},
	{strings.Repeat(" ", 1000) + "1", 1000, "limit is 1000 characters"},
}

func TestParseAcceptsCommonNotation(t *testing.T) {
	for _, c := range accepted {
		if e := mustParse(t, c.text); e.String() != c.canonical || e.Describe() != c.description {
			t.Errorf("%q reads as %q and %q, expected %q and %q", c.text, e, e.Describe(), c.canonical, c.description)
		}
	}
}

func TestParseReportsErrorPosition(t *testing.T) {
	for _, c := range rejected {
		_, err := Parse(c.text)
		if diceErr, ok := errors.AsType[*Error](err); !ok || diceErr.Pos != c.pos || !strings.Contains(diceErr.Msg, c.message) {
			t.Errorf("%q: got %v, expected %q at index %d", c.text, err, c.message, c.pos)
		}
	}
}

func TestErrorIsOneShortLine(t *testing.T) {
	ones := strings.Repeat("+1", 10)
	for text, expected := range map[string]string{
		"2d6+":             `a number or dice must follow "+" (after "2d6+")`,
		"2d6\n\u2212\x1b3": `a number or dice must follow "-" (after "2d6 -")`,
		ones + ones + "^" + ones + ones: `only "+", "-" or "*" can come next (after "…` +
			ones + `")`,
		"2d6 (3, 4) + 2 = 9": `this looks like a finished roll; type only the dice, or only the total (after "2d6 ")`,
	} {
		if _, err := Parse(text); err == nil || err.Error() != expected {
			t.Errorf("%q: got %v, expected %s", text, err, expected)
		}
	}
}

func TestCutStopsAtOtherWords(t *testing.T) {
	for line, expected := range map[string]string{
		"2d6+3 20 core":          "2d6+3",
		"2d6 + 3, 20":            "2d6 + 3",
		"2d6+1,20":               "2d6+1",
		"2d6 - core":             "2d6",
		"2d6 + direct":           "2d6",
		"2d6dmg":                 "2d6",
		"2d6 drive 20":           "2d6",
		"2d6 d20":                "2d6",
		"2d6 xbow":               "2d6",
		"2d6 r":                  "2d6",
		"2d6 kick":               "2d6",
		"2d20kh 30":              "2d20kh",
		"4d6 dl1 30":             "4d6 dl1",
		"3 + d% (core)":          "3 + d%",
		"7*2 20":                 "7*2",
		"/r (1d8[fire] + 2)*2 9": "/r (1d8[fire] + 2)*2",
		"[[2d6]] [[d20]]":        "[[2d6]]",
		"17 - 20":                "",
		"17 d20":                 "",
		"17/20":                  "",
		"15dmg":                  "",
		"1,200 drive":            "",
		"drive 20":               "",
		"(core)":                 "",
		"":                       "",
	} {
		if _, length, err := Cut(line); err != nil || line[:length] != expected {
			t.Errorf("%q: cut %q, %v; expected %q", line, line[:length], err, expected)
		}
	}
	for line, expected := range map[string]string{
		"2d6! 20": "exploding", "2d6r1 20": "rerolls", "5d10>7 20": "successes", "2d6/2 20": "dividing",
		"1,000+2d6": "whole numbers", "2d6+1.5 20": "whole numbers",
		"(2d6 20": "close the bracket", "2d6* core": "enter a number",
	} {
		if _, _, err := Cut(line); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%q: got %v, expected %q", line, err, expected)
		}
	}
}

func TestLabels(t *testing.T) {
	assert.Equal(t, mustParse(t, "d8[Fire] + (d6+1) [ cold ] # axe").Labels(), []string{"Fire", "cold", "axe"})
}

func TestFixed(t *testing.T) {
	if n, fixed := mustParse(t, "10 - 13").Fixed(); n != -3 || !fixed {
		t.Errorf("10 - 13 gives %d, %v", n, fixed)
	}
	if _, fixed := mustParse(t, "3 + d1").Fixed(); fixed {
		t.Error("3 + d1 has a die")
	}
	var zero Expr
	if n, fixed := zero.Fixed(); n != 0 || !fixed || zero.Describe() != "0" {
		t.Errorf("the zero value gives %d, %v, %q", n, fixed, zero.Describe())
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range accepted {
		f.Add(c.text)
	}
	for _, c := range rejected {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if cut, length, err := Cut(text); length > 0 && err == nil {
			if full := mustParse(t, text[:length]); !slices.Equal(full.terms, cut.terms) {
				t.Fatalf("%q is %q from Cut, and %q from Parse", text[:length], cut, full)
			}
		}
		e, err := Parse(text)
		if err != nil {
			diceErr, ok := errors.AsType[*Error](err)
			if !ok || diceErr.Pos < 0 || diceErr.Pos > utf8.RuneCountInString(text) || strings.ContainsAny(err.Error(), "\r\n") {
				t.Fatalf("bad error %#v", err)
			}
			return
		}
		if reparsed := mustParse(t, e.String()); !slices.Equal(reparsed.terms, e.terms) {
			t.Fatalf("%q parses back as %q", e, reparsed)
		}
		if roll := e.Roll(rand.New(rand.NewPCG(1, 2))); roll.Total < e.Min() || roll.Total > e.Max() {
			t.Fatalf("rolled %v, outside %s", roll, e.Describe())
		}
		if e.estimateWork() > million {
			return
		}
		o, sum := mustComputeOdds(t, text), new(big.Int)
		for outcome, weight := range o.All() {
			if weight.Sign() <= 0 {
				t.Fatalf("%d has weight %v", outcome, weight)
			}
			sum.Add(sum, weight)
		}
		if sum.Cmp(o.Total()) != 0 || o.Min() != e.Min() || o.Max() != e.Max() {
			t.Fatalf("%s: odds run %d to %d and weigh %v of %v", e.Describe(), o.Min(), o.Max(), sum, o.Total())
		}
	})
}
