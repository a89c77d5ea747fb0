package tableimport

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pavise/rules/textutil"
)

var (
	footnote       = regexp.MustCompile(`^\s*((\\?\*)+ ?[^*]*$|[†‡§¶¹²³⁴⁵⁶⁷⁸⁹]|\[\^?\w\])`)
	totalName      = regexp.MustCompile(`(?i)^((grand |sub)?totals?|sum):?$`)
	unfinishedText = regexp.MustCompile(`([,;:]|\([^)]*|\b(to|and|or|of|the|an?|in|for|with))\s*$`)
	numberedTitle  = regexp.MustCompile(`(?i)^(#|(page|chapter|tier|level|table|part) \d)`)
)

// linkingWords are common in sentences and rare in headings.
var linkingWords = []string{"a", "an", "the", "and", "or", "is", "are", "has", "have", "that", "it", "its", "with", "for",
	"you", "your"}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// isPunctuation reports whether text has neither digits nor letters.
func isPunctuation(text string) bool { return !hasDigit(text) && !hasLetter(text) }

func hasFigures(cells []string) bool { return slices.ContainsFunc(cells, hasDigit) }

func startsWithFigure(text string) bool {
	rest := strings.TrimLeft(text, "+-−–x× ")
	return rest != "" && rest[0] >= '0' && rest[0] <= '9'
}

// countFigures counts the cells that begin with a figure.
func countFigures(cells []string) int { return count(cells, startsWithFigure) }

// startsNewCell reports whether text begins a cell or a sentence, rather than continuing the line above.
func startsNewCell(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " "))
	return text != "" && !unicode.IsLower(first) && first != '(' && first != '\t'
}

// isProse reports whether text is mostly lower-case words, and is either long or punctuated as a sentence.
func isProse(text string) bool {
	text = strings.TrimRight(text, " \t,;\"')”*_")
	all, lowerCaseCount := 0, 0
	for word := range strings.FieldsSeq(text) {
		all++
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) {
			lowerCaseCount++
		}
	}
	ended := all >= 3 && strings.ContainsAny(text[len(text)-1:], ".!?:")
	return 2*lowerCaseCount >= all && (ended || all >= 9) && !strings.Contains(text, "\t")
}

// isListInSentence reports whether cells are a sentence that was split at its commas.
func isListInSentence(cells []string) bool {
	last := cells[len(cells)-1]
	return isProse(last) || slices.ContainsFunc(cells, func(cell string) bool {
		return strings.HasPrefix(cell, "and ") || strings.HasPrefix(cell, "or ") || strings.HasPrefix(cell, "but ")
	})
}

// looksLikeRow reports whether unsplit text has at least minCount numbers, and is not mostly words.
func looksLikeRow(text string, minCount int) bool {
	pieces := strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || c == ';' || c == ',' || c == '|' })
	figures := countFigures(pieces)
	return figures >= max(2, minCount) && 4*figures >= len(pieces)
}

// abbreviate truncates text to a length that fits a message.
func abbreviate(text string) string { return truncate(text, 40) }

func truncate(text string, limit int) string {
	text = textutil.Normalize(strings.ToValidUTF8(text[:min(len(text), 8*limit)], ""))
	if utf8.RuneCountInString(text) > limit {
		return string([]rune(text)[:limit]) + "…"
	}
	return text
}
