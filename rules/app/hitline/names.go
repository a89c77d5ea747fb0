package hitline

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules/textutil"
)

// name is the tokenized name of a character, row or attack.
type name struct {
	displayName string
	line
}

func newName(displayNames string) name { return name{displayNames, tokenize(displayNames)} }

// matchQuality ranks how closely tokens match a name.
type matchQuality int

const (
	noMatch          matchQuality = iota
	subsequenceMatch              // prefixes of some of its tokens, in order: "aldous" for Sir Aldous, "orc2" for Orc Archer 2
	prefixMatch                   // prefixes of its first tokens: "mi", "gob2"
	exactMatch
)

// nameMatch is the set of names that best match the tokens at some position.
type nameMatch struct {
	quality       matchQuality
	length        int   // in tokens
	indexes       []int // more than one is ambiguous
	shorterLength int   // the length of an exact match that lost to a longer one, or 0
}

// matchName matches the tokens at pos against names. The longest match wins, then the highest quality.
func (r *lineReader) matchName(names []name, pos int) nameMatch {
	limit := r.findNameLimit(pos)
	var exact, partial nameMatch
	for i := range names {
		if tokens := names[i].tokens; r.matchesAt(pos, tokens) && r.isBoundary(pos+len(tokens)) {
			exact.addCandidate(i, exactMatch, len(tokens))
		} else if quality, n := r.matchPartialName(tokens, pos, limit); quality != noMatch {
			partial.addCandidate(i, quality, n)
		}
	}
	// "bo 7" is 7 damage to Bo, even if Boar 7 exists.
	partialLength := partial.length
	if partialLength > 0 && r.tokens[pos+partialLength-1].isNumber && r.tokens[pos+partialLength-1].separator != noSeparator {
		partialLength--
	}
	best := partial
	if exact.quality != noMatch && exact.length >= partialLength {
		best = exact
	}
	if len(best.indexes) > 1 {
		best.indexes = breakTie(names, best.indexes, r.sourceText(pos, best.length), best.quality)
	}
	return best
}

// matchCharacter is matchName for characters. A partial match prefers those who are not down, or the reverse before "up".
func (r *lineReader) matchCharacter(pos int) nameMatch {
	m := r.matchName(r.names, pos)
	if m.quality == noMatch || m.quality == exactMatch {
		return m
	}
	prefersDown := r.isWordAt(pos+m.length, "up")
	isExcluded := func(i int) bool { return r.characters[i].Down != prefersDown }
	if !slices.ContainsFunc(m.indexes, isExcluded) {
		return m
	}
	candidates := slices.Clone(r.names)
	for i := range candidates {
		if isExcluded(i) {
			candidates[i] = name{}
		}
	}
	if preferred := r.matchName(candidates, pos); preferred.length == m.length {
		return preferred
	}
	return m
}

// findNameLimit returns where a partial name must end. It stops at a reserved word: "mira arm" is not Mira Armstrong.
func (r *lineReader) findNameLimit(pos int) int {
	limit := pos + 1
	for limit < len(r.tokens) && !r.followsComma(limit) && !r.isReservedWord(limit) {
		limit++
	}
	return limit
}

func (m *nameMatch) addCandidate(i int, quality matchQuality, n int) {
	switch {
	case n > m.length || n == m.length && quality > m.quality:
		*m = nameMatch{quality, n, append(m.indexes[:0], i), max(m.shorterLength, m.length)}
	case n == m.length && quality == m.quality:
		m.indexes = append(m.indexes, i)
	case n < m.length:
		m.shorterLength = max(m.shorterLength, n)
	}
}

// matchPartialName matches the tokens from pos to limit as prefixes of a name's tokens. Numbers must match exactly.
func (r *lineReader) matchPartialName(tokens []token, pos, limit int) (best matchQuality, n int) {
	next, skipped, hasLetters := pos, false, false
	for i := 0; i < len(tokens) && next < limit; i++ {
		typed := &r.tokens[next]
		isWrongNumber := typed.isNumber && (typed.folded != tokens[i].folded || next == pos && i > 0)
		if isWrongNumber || !strings.HasPrefix(tokens[i].folded, typed.folded) {
			skipped = true
			continue
		}
		next, hasLetters = next+1, hasLetters || !typed.isNumber
		if hasLetters && r.isBoundary(next) {
			best, n = prefixMatch, next-pos
			if skipped {
				best = subsequenceMatch
			}
		}
	}
	return best, n
}

// breakTie narrows found to the names with the accents and punctuation of typed, if there are any.
func breakTie(names []name, found []int, typed string, quality matchQuality) []int {
	exact := slices.DeleteFunc(slices.Clone(found), func(i int) bool {
		if quality == exactMatch {
			return names[i].text != typed
		}
		return textutil.FoldForSearch(typed) == typed || !strings.HasPrefix(names[i].text, typed)
	})
	if len(exact) == 0 {
		return found
	}
	return exact
}

func (r *lineReader) newAmbiguityError(names []name, pos int, m nameMatch) error {
	displayNames := make([]string, len(m.indexes))
	for i, found := range m.indexes {
		displayNames[i] = names[found].displayName
	}
	return fmt.Errorf("%q could be %s", r.sourceText(pos, m.length), formatAlternatives(displayNames))
}

// formatAlternatives lists the first few alternatives, and counts the rest.
func formatAlternatives(alternatives []string) string {
	const maxListed = 4
	if len(alternatives) > maxListed {
		alternatives = append(alternatives[:maxListed:maxListed], fmt.Sprintf("%d more", len(alternatives)-maxListed))
	}
	last := len(alternatives) - 1
	if last == 0 {
		return alternatives[0]
	}
	return strings.Join(alternatives[:last], ", ") + " or " + alternatives[last]
}
