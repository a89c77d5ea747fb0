package textutil

import (
	"strings"
	"unicode"

	"github.com/hbollon/go-edlib"
	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"
)

var removeMarks = runes.Remove(runes.In(unicode.Mn))

// letterFolds covers the letters that NFD does not decompose.
var letterFolds = strings.NewReplacer(
	"ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i", "ς", "σ")

// FoldForSearch returns the form in which text is searched: in lower case, without accents, with ASCII signs.
func FoldForSearch(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(text)
	}
	return letterFolds.Replace(FoldSigns(removeMarks.String(norm.NFD.String(text))))
}

var britishSpellings = strings.NewReplacer(
	"mour", "mor", "lour", "lor", "nour", "nor", "vour", "vor", "iour", "ior", "bour", "bor", "fence", "fense",
	"isation", "ization", "ising", "izing", "ised", "ized", "centre", "center", "metre", "meter", "grey", "gray")

// FoldSpelling gives the British and American spellings of lower-case text one form. It is for comparison, not display.
func FoldSpelling(text string) string { return britishSpellings.Replace(text) }

// EditDistance counts the insertions, deletions, substitutions and adjacent transpositions that turn a into b.
func EditDistance(a, b string) int { return edlib.OSADamerauLevenshteinDistance(a, b) }
