package hitline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
)

const (
	allGroup   = "all"
	foesGroup  = "foes"
	partyGroup = "party"

	// minPrefixLength stops a typo from matching a group, a series or a row.
	minPrefixLength = 3
)

var groupSides = map[string][]rules.Side{foesGroup: {rules.Foe}, partyGroup: {rules.Party}, allGroup: {rules.Party, rules.Foe}}

var emptyGroupErrors = map[string]string{
	foesGroup:  "no foes are in the fight",
	partyGroup: "nobody is in the party",
	allGroup:   "nobody is here yet",
}

// readMultiTarget parses a number range, group or plural, unless name is an exact match at least as long.
func (r *lineReader) readMultiTarget(pos int, name nameMatch) (n int, err error) {
	exactLength := 0
	if name.quality == exactMatch {
		exactLength = name.length
	}
	if members, n := r.matchNumberRange(pos); n > exactLength {
		r.addTargets(members, r.sourceText(pos, n))
		return n, nil
	}
	if exactLength == 0 && r.matchGroup(pos, name) != "" {
		return r.readGroup(pos, name)
	}
	series := r.matchPlural(pos)
	if series.length == 0 || series.length <= exactLength || series.length < name.length || r.isReservedWord(pos) {
		return 0, nil
	}
	if series.length == name.length && name.quality == prefixMatch { // "orcs" also matches Orcslayer
		singleName, isPlural := r.characters[name.indexes[0]].Name, r.series[series.indexes[0]].displayName
		if series.quality != exactMatch {
			return 0, nil
		}
		return 0, fmt.Errorf("%q could be %s or every %s; type more of the name, or give their numbers",
			r.sourceText(pos, name.length), singleName, isPlural)
	}
	if len(series.indexes) > 1 {
		return 0, r.newAmbiguityError(r.series, pos, series)
	}
	r.addTargets(r.members[series.indexes[0]], r.sourceText(pos, series.length))
	return series.length, nil
}

func (r *lineReader) addTargets(members []int, group string) {
	r.pendingAmbiguity = nil
	for _, i := range members {
		r.addTarget(target{index: i, group: group})
	}
}

func (l line) isGroup(pos int) bool {
	return pos < len(l.tokens) && groupSides[l.tokens[pos].folded] != nil && l.isBoundary(pos+1)
}

// matchGroup returns the group whose keyword, or an unambiguous prefix of it, is at pos.
func (r *lineReader) matchGroup(pos int, name nameMatch) string {
	if r.isGroup(pos) {
		return r.tokens[pos].folded
	}
	typed := r.tokens[pos].folded
	for _, group := range []string{foesGroup, partyGroup} {
		isPrefix := len(typed) >= minPrefixLength && strings.HasPrefix(group, typed) && r.isBoundary(pos+1)
		if isPrefix && name.quality == noMatch && !r.isTermPrefix(pos) &&
			(pos == 0 || r.matchVerb(pos, r.getSampleTargets()).length == 0) {
			return group
		}
	}
	return ""
}

// readGroup parses a group keyword. Next to another group, "all" adds no targets: "all foes" and "all goblins" exclude the party.
func (r *lineReader) readGroup(pos int, name nameMatch) (n int, err error) {
	group := r.matchGroup(pos, name)
	n = 1
	if next := pos + 1; next < len(r.tokens) && !strings.ContainsAny(r.punctuationBefore(next), ambiguousSigns) {
		switch {
		case group == allGroup && r.isGroup(next):
			group, n = r.tokens[next].folded, 2
		case r.isWordAt(next, allGroup):
			n = 2
		case group == allGroup && !r.followsComma(next) && !r.isReservedWord(next) && r.matchPlural(next).length > 0:
			return 1, nil
		}
	}
	var members []int
	for i := range r.characters {
		if slices.Contains(groupSides[group], r.characters[i].Side) {
			members = append(members, i)
		}
	}
	if members == nil {
		return 0, errors.New(emptyGroupErrors[group])
	}
	r.group = group
	r.addTargets(members, group)
	return n, nil
}

// matchNumberRange returns the character indexes that "gob1-3" selects. Both bounds must exist.
func (r *lineReader) matchNumberRange(pos int) (members []int, n int) {
	series, first, found := r.matchNumberedSeries(pos)
	last := first + 1
	if !found || last >= len(r.tokens) || !r.tokens[last].isNumber || r.punctuationBefore(last) != "-" || !r.isBoundary(last+1) {
		return nil, 0
	}
	low, hasLow := r.findMember(series, r.tokens[first].folded)
	high, hasHigh := r.findMember(series, r.tokens[last].folded)
	if !hasLow || !hasHigh || r.getOrdinal(low) > r.getOrdinal(high) {
		return nil, 0
	}
	for _, i := range r.members[series] {
		if r.getOrdinal(low) <= r.getOrdinal(i) && r.getOrdinal(i) <= r.getOrdinal(high) {
			members = append(members, i)
		}
	}
	return members, last - pos + 1
}

// matchSeries matches tokens, as a separate line, against the series names.
func (r *lineReader) matchSeries(tokens []token) nameMatch {
	subReader := *r
	subReader.tokens = tokens
	return subReader.matchName(r.series, 0)
}

// matchPlural matches a plural series name at pos: "goblins", "giant spiders", "wolves".
func (r *lineReader) matchPlural(pos int) (best nameMatch) {
	for end := pos; end < len(r.tokens) && !r.tokens[end].isNumber && (end == pos || !r.followsComma(end)); end++ {
		if !r.isBoundary(end + 1) {
			break
		}
		for _, singular := range listSingulars(r.tokens[end].folded) {
			tokens := slices.Clone(r.tokens[pos : end+1])
			tokens[end-pos].folded = singular
			m := r.matchSeries(tokens)
			if m.length == len(tokens) && (m.length > best.length || m.quality > best.quality) && r.canBePlural(singular, m) {
				best = m
			}
		}
	}
	return best
}

// canBePlural accepts "gobs" for numbered goblins, but not "rats" for Ratko.
func (r *lineReader) canBePlural(singular string, m nameMatch) bool {
	return slices.ContainsFunc(m.indexes, func(series int) bool {
		isExact := slices.ContainsFunc(r.series[series].tokens, func(tok token) bool { return tok.folded == singular })
		return isExact || len(singular) >= minPrefixLength && r.isNumbered(series)
	})
}

// pluralSuffixes pairs each plural suffix with its singular.
var pluralSuffixes = [][2]string{
	{"men", "man"}, {"lves", "lf"}, {"rves", "rf"}, {"ieves", "ief"}, {"ives", "ife"},
	{"ies", "y"}, {"s", ""}, {"es", ""},
}

func listSingulars(plural string) (tokens []string) {
	for _, suffix := range pluralSuffixes {
		if stem, ok := strings.CutSuffix(plural, suffix[0]); ok && stem != "" {
			tokens = append(tokens, stem+suffix[1])
		}
	}
	return tokens
}

// formatNumberRange formats a whole series as "goblin 1-3". Plurals are parsed but never generated, since many are irregular.
func (r *lineReader) formatNumberRange(series int) string {
	var numbers []int
	for _, i := range r.members[series] {
		numbers = append(numbers, r.getOrdinal(i))
	}
	return fmt.Sprintf("%s %d-%d", r.series[series].text, slices.Min(numbers), slices.Max(numbers))
}
