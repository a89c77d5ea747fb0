package hitline

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// AmbiguousWordError reports a word that is a prefix of several terms.
type AmbiguousWordError struct {
	Before, Word, After string // the line, in three parts
	Candidates          []string
}

func (e *AmbiguousWordError) Error() string {
	return fmt.Sprintf("%q could be %s", e.Word, formatAlternatives(e.Candidates))
}

// matchTermPrefix returns the label or phrase that the tokens at pos abbreviate: "perc", "pow def".
func (r *lineReader) matchTermPrefix(pos int) (termMatch, error) {
	partial, n := r.listTermsByPrefix(pos)
	numberFollows := r.isNumberAt(pos + n)
	isLabel := func(t lexiconEntry) bool { return t.label != nil }
	if !numberFollows && slices.ContainsFunc(partial, func(t lexiconEntry) bool { return !isLabel(t) }) {
		partial = slices.DeleteFunc(partial, isLabel) // with no number after it, "perc" is perception and not percent
	}
	var distinct []lexiconEntry
	var wordings []string
	for _, t := range partial {
		if !slices.ContainsFunc(distinct, t.isSynonym) {
			distinct = append(distinct, t)
			wordings = append(wordings, t.text)
		}
	}
	switch len(distinct) {
	case 0:
		return termMatch{}, nil
	case 1:
		return termMatch{length: n, label: distinct[0].label, values: distinct[0].values}, nil
	}
	before, after := r.text[:r.tokens[pos].start], r.text[r.tokens[pos+n-1].end:]
	return termMatch{}, &AmbiguousWordError{Before: before, Word: r.sourceText(pos, n), After: after, Candidates: wordings}
}

// listTermsByPrefix returns the terms with the longest prefix match at pos, and the length of that match.
func (r *lineReader) listTermsByPrefix(pos int) (partial []lexiconEntry, maxCount int) {
	for _, t := range r.terms {
		n := r.countPrefixMatches(pos, t.tokens)
		if n > maxCount {
			partial, maxCount = nil, n
		}
		if n > 0 && n == maxCount {
			partial = append(partial, t)
		}
	}
	return partial, maxCount
}

func (r *lineReader) isTermPrefix(pos int) bool {
	_, n := r.listTermsByPrefix(pos)
	return n > 0
}

// countPrefixMatches counts the consecutive tokens from pos that are prefixes of the corresponding tokens.
func (l line) countPrefixMatches(pos int, tokens []token) (n int) {
	for n < len(tokens) && pos+n < len(l.tokens) {
		typed := l.tokens[pos+n]
		if typed.isNumber || n > 0 && typed.separator == commaSeparator || !strings.HasPrefix(tokens[n].folded, typed.folded) {
			break
		}
		n++
	}
	return n
}

func (t lexiconEntry) isSynonym(other lexiconEntry) bool {
	return t.label == other.label && maps.Equal(t.values, other.values)
}
