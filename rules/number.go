package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"pavise/rules/textutil"
)

// Limits on typed figures.
const (
	MaxNumber      = 1_000_000 // damage, drive, prices and the like
	MaxMultiplier  = 1_000
	MaxName        = 80  // characters in a name
	MaxText        = 500 // characters in any other field
	maxDenominator = 10_000
	maxNumerator   = 1_000_000_000
)

var errTooLarge = errors.New("is too large or too finely divided")

// A comma before exactly three digits marks thousands, as do a space and an
// apostrophe; any other comma is a decimal one. Dots mark thousands only where
// they could not be a decimal point.
var (
	groupedPattern       = regexp.MustCompile(`^[1-9]\d{0,2}([, ']\d{3})+(\.\d+)?$`)
	groupedCommaPattern  = regexp.MustCompile(`^[1-9]\d{0,2}(([. ']\d{3})+,\d+|(\.\d{3}){2,})$`)
	dottedIntegerPattern = regexp.MustCompile(`^[-+]? *[1-9]\d{0,2}\.\d{3}$`)
)

// parseDecimal parses an unsigned number exactly.
func parseDecimal(text string) (Ratio, error) {
	digits := text
	if strings.ContainsAny(text, ",' ") || strings.Count(text, ".") > 1 {
		switch {
		case groupedPattern.MatchString(text):
			digits = strings.NewReplacer(",", "", " ", "", "'", "").Replace(text)
		case groupedCommaPattern.MatchString(text):
			digits = strings.NewReplacer(".", "", " ", "", "'", "", ",", ".").Replace(text)
		default:
			digits = strings.Replace(text, ",", ".", 1)
		}
	}
	whole, decimals, _ := strings.Cut(digits, ".")
	if whole+decimals == "" || strings.Trim(whole+decimals, "0123456789") != "" {
		return Ratio{}, errors.New("is not a number")
	}
	decimals = strings.TrimRight(decimals, "0")
	if len(decimals) > 4 {
		return Ratio{}, errors.New("has more than 4 decimal places; write a fraction such as 1/3")
	}
	num, err := strconv.ParseInt("0"+whole+decimals, 10, 64)
	if err != nil || num > maxNumerator*maxDenominator {
		return Ratio{}, errors.New("is too large")
	}
	den := int64(1)
	for range decimals {
		den *= 10
	}
	return Frac(num, den), nil
}

// ParseInt parses an integer from minimum to maximum.
func ParseInt(text string, minimum, maximum int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		n, err = parseFormattedInt(textutil.FoldSigns(text))
	}
	switch {
	case err != nil:
		return 0, fmt.Errorf("%q %w", text, err)
	case n < 0 && minimum == 0:
		return 0, errors.New("cannot be negative")
	case n < minimum:
		return 0, fmt.Errorf("must be at least %s", textutil.FormatThousands(minimum))
	case n > maximum:
		return 0, fmt.Errorf("must be at most %s", textutil.FormatThousands(maximum))
	}
	return n, nil
}

func parseFormattedInt(text string) (int, error) {
	if dottedIntegerPattern.MatchString(text) {
		return 0, errors.New("could be a fraction or thousands; write it without the dot")
	}
	digits, negative := strings.CutPrefix(text, "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	r, err := parseDecimal(strings.TrimSpace(digits))
	switch {
	case err != nil:
		return 0, err
	case r.den != 1:
		return 0, errors.New("is not a whole number")
	case negative:
		return -int(r.num), nil
	}
	return int(r.num), nil
}

var multiplierWords = map[string]Ratio{"half": {1, 2}, "normal": {1, 1}, "same": {1, 1}, "double": {2, 1}, "triple": {3, 1}}

// parseMultiplier parses x1.5, 1.5x, 150%, 3/2, 1.5 or a word such as double.
func parseMultiplier(text string) (Ratio, error) {
	if by, ok := multiplierWords[textutil.FoldSigns(text)]; ok {
		return by, nil
	}
	body, percent := strings.CutSuffix(strings.Trim(textutil.FoldSigns(text), "x* "), "%")
	if strings.HasPrefix(body, "+") {
		return Ratio{}, fmt.Errorf("%q could be a share or an increase; write it like x1.5 or 150%%", text)
	}
	f, err := parseLinear(body)
	if errors.Is(err, errDate) {
		return Ratio{}, fmt.Errorf("%q %w", text, err)
	}
	if err != nil || f.perWGT.num != 0 {
		return Ratio{}, fmt.Errorf("%q is not a multiplier such as x1.5 or 150%%", text)
	}
	r := f.base
	if percent {
		r = r.multiply(Frac(1, 100))
	}
	if r.num < 0 || r.Ceil() > MaxMultiplier || r.den > maxDenominator {
		return Ratio{}, fmt.Errorf("must be from x0 to x%d, with at most 4 decimal places", MaxMultiplier)
	}
	return r, nil
}
