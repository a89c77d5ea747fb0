package textutil

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FormatThousands writes n with commas, for limits and other large numbers in prose.
func FormatThousands(n int) string {
	if n < 0 {
		return "-" + FormatThousands(-n)
	}
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return FormatThousands(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}

// FormatCount writes "1 degree" or "2 degrees".
func FormatCount(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Capitalize converts the first letter of text to upper case.
func Capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// NonEmptyStrings returns the texts that are not "".
func NonEmptyStrings(texts ...string) []string {
	var nonEmpty []string
	for _, text := range texts {
		if text != "" {
			nonEmpty = append(nonEmpty, text)
		}
	}
	return nonEmpty
}

// SplitNumber splits "Goblin 3" into its series and number. A name with no number has 0.
func SplitNumber(name string) (series string, number int) {
	if series, digits, found := strings.CutLast(name, " "); found && series != "" {
		if number, err := strconv.ParseUint(digits, 10, 31); err == nil {
			return series, int(number)
		}
	}
	return name, 0
}
