package search

import (
	"math/bits"
	"strings"
	"unicode"

	"pavise/rules/textutil"
)

// The quality of a match between a term and a query word, from 0 to 1.
const (
	exactQuality      = 1
	stemQuality       = 0.95
	completionQuality = 0.75
	oneEditQuality    = 0.7
	synonymQuality    = 0.65
	prefixQuality     = 0.55
	twoEditsQuality   = 0.5
)

// matches maps each term that a query word matches to the quality of the match.
type matches map[*term]float64

// matchForms returns the terms with the same stem as word, whether indexed as one word or two.
func (x *Index) matchForms(word string) matches {
	found, root := matches{}, stem(word)
	for _, t := range x.byStem[root] {
		found[t] = stemQuality
	}
	if t := x.byText[word]; t != nil {
		found[t] = exactQuality
	}
	return found
}

// addSynonyms adds the terms for the synonyms of the stem root to found.
func (x *Index) addSynonyms(found matches, root string, quality float64) {
	for _, other := range loadSynonyms()[root] {
		for _, t := range x.byStem[other] {
			found[t] = max(found[t], quality)
		}
		if t := x.byText[other]; t != nil {
			found[t] = max(found[t], quality)
		}
	}
}

// matchWord is matchForms with synonyms, prefixes and, if word is not in the index, misspellings.
func (x *Index) matchWord(word string, isPartial bool) matches {
	const minPrefixLength, minStemLength = 4, 5
	found := x.matchForms(word)
	root := stem(word)
	known := len(found) > 0 || loadSynonyms()[root] != nil || loadWordLists().CommonWords[word]
	x.addSynonyms(found, root, synonymQuality)
	if strings.ContainsFunc(word, unicode.IsDigit) {
		return found
	}
	// A last word without matches may be the prefix of a term.
	isPartial = isPartial && (!known || len(found) == 0)
	for _, t := range x.terms {
		switch {
		case !t.isWord || found[t] > 0:
		case isPartial && strings.HasPrefix(t.text, word):
			found[t] = completionQuality
		case len(root) >= minPrefixLength && strings.HasPrefix(t.text, root),
			len(t.stem) >= minStemLength && strings.HasPrefix(word, t.stem):
			found[t] = prefixQuality
		}
	}
	if !known {
		x.addMisspellings(found, word)
		x.addMisspelledSynonyms(found, root)
	}
	return found
}

func (x *Index) addMisspelledSynonyms(found matches, root string) {
	const minLength = 6
	if len(root) < minLength {
		return
	}
	for other := range loadSynonyms() {
		if other[0] == root[0] && textutil.EditDistance(root, other) == 1 {
			x.addSynonyms(found, other, oneEditQuality*synonymQuality)
		}
	}
}

func (x *Index) addMisspellings(found matches, word string) {
	const minOneEditLength, maxShortLength, minTwoEditsLength = 4, 5, 7
	maxDistance := 1
	switch {
	case len(word) < minOneEditLength:
		return
	case len(word) >= minTwoEditsLength:
		maxDistance = 2
	}
	letters, root := getLetterMask(word), stem(word)
	for _, t := range x.terms {
		lengthDifference := len(t.stem) - len(root)
		if max(lengthDifference, -lengthDifference) > maxDistance+1 || bits.OnesCount64(letters^t.letters) > 2*maxDistance+1 {
			continue
		}
		distance := min(textutil.EditDistance(word, t.text), max(textutil.EditDistance(root, t.stem), 1))
		switch {
		case distance == 1 && (t.isWord || maxDistance == 2) && (len(word) > maxShortLength || isLikelyTypo(word, t.text)):
			found[t] = max(found[t], oneEditQuality)
		case distance <= maxDistance && t.isWord && t.text[0] == word[0]:
			found[t] = max(found[t], twoEditsQuality)
		}
	}
}

// isLikelyTypo rejects short words that differ in a consonant, such as "swim" and "slim".
func isLikelyTypo(typed, word string) bool {
	differing := getLetterMask(typed) ^ getLetterMask(word)
	return len(typed) != len(word) && typed[0] == word[0] || differing&^getLetterMask("aeiouy") == 0
}

// splitCompounds splits each word that is not in the index into two that are, where possible.
func (x *Index) splitCompounds(typed []token) (split []token) {
	const minLength = 3
	isWord := func(text string) bool { return x.byText[text] != nil && x.byText[text].isWord }
	for _, t := range typed {
		parts := []token{t}
		known := x.byText[t.word] != nil || loadSynonyms()[stem(t.word)] != nil ||
			isStopWord(t) || loadWordLists().CommonWords[t.word]
		for offset := minLength; offset <= len(t.word)-minLength && !known; offset++ {
			if isWord(t.word[:offset]) && isWord(t.word[offset:]) {
				parts = []token{{word: t.word[:offset]}, {word: t.word[offset:]}}
			}
		}
		split = append(split, parts...)
	}
	return split
}
