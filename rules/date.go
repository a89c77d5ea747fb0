package rules

import (
	"errors"
	"regexp"
	"strings"
)

// Spreadsheets convert ranges and fractions to dates. Parsed as a sum, 2026-01-02 would equal 2023.
var (
	errDate = errors.New("is a date, as spreadsheets make of a fraction or a range; retype it")

	fullDatePattern  = regexp.MustCompile(`^(\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d{4}|\d+/\d\d?/\d+|\d\d?\.\d\d?\.\d+)([ t][\d:]+)?$`)
	monthDatePattern = regexp.MustCompile(`^(\d\d?[-./ ]+` + monthPattern + `([-./ ]+\d+)?|` + monthPattern + `[-./ ]+\d+([-./, ]+\d+)?)$`)
	// shortDatePattern could be a sum, so it is a date only where no sum is allowed.
	shortDatePattern = regexp.MustCompile(`^(\d\d?-\d\d?-\d\d|\d\d?[-./ ]+\pL{3,9}\.?|\pL{3,9}\.?[-./ ]+\d\d)$`)
)

const monthPattern = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`

// isDate reports whether folded text is unambiguously a date.
func isDate(text string) bool {
	isCandidate := strings.ContainsAny(text, "-./ ") && !strings.Contains(text, "wgt")
	return isCandidate && (fullDatePattern.MatchString(text) || monthDatePattern.MatchString(text))
}
