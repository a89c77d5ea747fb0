package tableimport

import (
	"fmt"
	"regexp"
	"strings"

	"pavise/rules"
)

var numeral = regexp.MustCompile(`\d[\d.,]*`)

// findAmbiguousSeparator returns the comma or dot of a numeral such as 1,200, or 0 if number is unambiguous.
func findAmbiguousSeparator(number string) byte {
	i := strings.IndexAny(number, ".,")
	if i < 1 || i > 3 || i != len(number)-4 || number[0] == '0' || strings.ContainsAny(number[i+1:], ".,") {
		return 0
	}
	return number[i]
}

// disambiguateNumerals rewrites each numeral in which sign is ambiguous, as a thousands separator or else a decimal point.
func disambiguateNumerals(text string, sign byte, isThousands bool) string {
	return numeral.ReplaceAllStringFunc(text, func(number string) string {
		switch {
		case findAmbiguousSeparator(number) != sign:
			return number
		case isThousands:
			return strings.Replace(number, string(sign), "", 1)
		}
		number = strings.Replace(number, string(sign), ".", 1)
		if strings.HasSuffix(number, "0") {
			return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
		}
		return number + "0"
	})
}

// checkAmbiguousNumber returns a problem for a numeral that could be thousands or a decimal. A semicolon-separated
// file may have decimal commas, so there both marks are ambiguous.
// Elsewhere a comma marks thousands, except in a multiplier, and a
// dot is ambiguous unless the numeral is a factor.
func (d *Draft) checkAmbiguousNumber(i int, f *rules.Field, text string) (Problem, bool) {
	column := d.findColumn(f)
	if !isFigure(f) || column < 0 || !strings.ContainsAny(text, ".,") {
		return Problem{}, false
	}
	for _, span := range numeral.FindAllStringIndex(text, -1) {
		number, rest := text[span[0]:span[1]], strings.TrimSpace(text[span[1]:])
		sign := findAmbiguousSeparator(number)
		multiplier := f.Kind == rules.MultiplierField
		factor := multiplier || rest != "" && rest[0] != '+' && !strings.HasSuffix(number, "0")
		if sign != 0 && (d.header.layout == ';' || sign == '.' && !factor || sign == ',' && multiplier) {
			return d.newSeparatorProblem(i, column, text, number), true
		}
	}
	return Problem{}, false
}

func (d *Draft) newSeparatorProblem(i, column int, text, number string) Problem {
	sign, f := findAmbiguousSeparator(number), d.Columns[column].Field
	var answers []Answer
	for n, name := range []string{"Thousands", "Decimal"} {
		convert := func(cell string) string { return disambiguateNumerals(cell, sign, n == 0) }
		if value, err := f.Canonicalize(convert(text)); err == nil {
			answers = append(answers, d.offerConversion(column, name+": "+value, convert))
		}
	}
	return d.newRowProblem(i, f, fmt.Sprintf("%q could be thousands or a decimal; write %s or %s",
		number, disambiguateNumerals(number, sign, true), disambiguateNumerals(number, sign, false)), answers...)
}
