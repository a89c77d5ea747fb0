// Package textutil normalizes, compares and formats text. It is not named text, since that is the commonest variable name here.
package textutil

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// FoldPunctuation maps a full-width character or a typographic dash, apostrophe, comma or space to ASCII.
func FoldPunctuation(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
		return r
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case r == '’':
		return '\''
	case r == '、':
		return ','
	case unicode.IsSpace(r):
		return ' '
	}
	return cmp.Or(width.LookupRune(r).Folded(), r)
}

// FoldSign is FoldPunctuation that also maps multiplication signs to timesSign and division signs to '/'.
func FoldSign(r, timesSign rune) rune {
	switch r {
	case '×', '·', '✕':
		return timesSign
	case '÷', '⁄':
		return '/'
	}
	return FoldPunctuation(r)
}

// FoldSigns returns text as the number parsers expect it: trimmed, in lower case, with ASCII signs and 'x' for times.
func FoldSigns(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(FoldSign(r, 'x'))
	}, text))
}

// Normalize returns text as it is stored: in NFC, with single spaces and no invisible characters.
func Normalize(text string) string {
	if isNormalizedASCII(text) { // saves a third of the time to load 10,000 rows
		return text
	}
	visible := strings.Map(func(r rune) rune {
		if r == '\u200b' || r == '\ufeff' || r == '\u00ad' {
			return -1
		}
		return r
	}, text)
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(norm.NFC.String(visible), isSeparator), " ")
}

func isNormalizedASCII(text string) bool {
	previous := byte(' ')
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == ' ' && previous == ' ' {
			return false
		}
		previous = c
	}
	return previous != ' '
}

// Fold returns the form in which names are compared.
func Fold(name string) string { return strings.ToLower(Normalize(name)) }
