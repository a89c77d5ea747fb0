package search

import (
	"strings"
	"unicode"

	"pavise/rules/textutil"
)

// Span is a range of byte offsets in a text.
type Span struct{ Start, End int }

// token is a normalized word and its position.
type token struct {
	Span
	word string
}

func tokenize(text string) []token {
	var tokens []token
	start := -1
	for offset, c := range text + " " {
		inWord := unicode.In(c, unicode.L, unicode.N, unicode.M) || start >= 0 && (c == '\'' || c == '’')
		switch {
		case inWord && start < 0:
			start = offset
		case !inWord && start >= 0:
			tokens = append(tokens, token{Span{start, offset}, normalizeWord(text[start:offset])})
			start = -1
		}
	}
	return tokens
}

func normalizeWord(word string) string {
	word = strings.TrimSuffix(textutil.FoldForSearch(word), "'s")
	return textutil.FoldSpelling(strings.ReplaceAll(word, "'", ""))
}

// suffixRules pairs each suffix with its replacement.
var suffixRules = [][2]string{
	{"ie", "y"}, {"ied", "y"}, {"ier", "y"}, {"iest", "y"}, {"ing", ""}, {"ed", ""}, {"ly", ""}, {"e", ""},
}

// stem removes common suffixes, so that "fits", "fitted" and "fitting" are equal.
func stem(word string) string {
	const minLength = 3
	cut := func(suffix, replacement string) bool {
		rest, found := strings.CutSuffix(word, suffix)
		if !found || len(rest+replacement) < minLength || !strings.ContainsAny(rest+replacement, "aeiouy") {
			return false
		}
		word = rest + replacement
		return true
	}
	if !strings.HasSuffix(word, "ss") {
		cut("s", "")
	}
	for _, suffix := range suffixRules {
		if cut(suffix[0], suffix[1]) {
			break
		}
	}
	if n := len(word); n > minLength && word[n-1] == word[n-2] && word[n-1] >= 'a' && word[n-1] <= 'z' {
		return word[:n-1]
	}
	return word
}

func isStopWord(t token) bool { return loadWordLists().StopWords[t.word] }

// isArmor detects "armor", which distinguishes no card from another.
func isArmor(t token) bool { return stem(t.word) == "armor" }

// isCommonWord includes numbers: those in a query are the player's own values, and seldom a card's.
func isCommonWord(t token) bool {
	return loadWordLists().CommonWords[t.word] || strings.Trim(t.word, "0123456789") == ""
}

// isPhrase reports whether two adjacent words may form a phrase: "put on" and "too big" do, "a shield" does not.
func isPhrase(first, second token) bool {
	switch {
	case isStopWord(first):
		return !isStopWord(second) && loadWordLists().PhraseStarts[first.word]
	case isStopWord(second):
		return loadWordLists().PhraseEnds[second.word]
	default:
		return true
	}
}

// getLetterMask sets a bit for each letter of word. Words with very different masks cannot be within a small edit distance.
func getLetterMask(word string) (set uint64) {
	for _, c := range word {
		set |= 1 << (c % 64)
	}
	return set
}
