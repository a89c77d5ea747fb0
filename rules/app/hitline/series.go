package hitline

import (
	"fmt"
	"slices"
)

// matchNumberedSeries returns the only numbered series whose name precedes a number,
// as "w" does in "w4", and the position of that number.
func (r *lineReader) matchNumberedSeries(pos int) (series, numberPos int, found bool) {
	numberPos = pos + 1
	for numberPos < len(r.tokens) && !r.tokens[numberPos].isNumber {
		numberPos++
	}
	if numberPos == len(r.tokens) || r.followsComma(numberPos) {
		return 0, 0, false
	}
	m := r.matchSeries(r.tokens[pos:numberPos])
	numbered := slices.DeleteFunc(m.indexes, func(series int) bool { return !r.isNumbered(series) })
	if m.length != numberPos-pos || len(numbered) != 1 {
		return 0, 0, false
	}
	return numbered[0], numberPos, true
}

// checkUnknownNumberedName rejects "w4" or "gob4" if no character has that name.
// It would otherwise parse as the prefix of a term, followed by an amount.
func (r *lineReader) checkUnknownNumberedName(pos int) error {
	takesNumber := r.matchTerm(pos).label != nil || pos > 0 && r.scanExactVerb(pos) > 0
	if r.tokens[pos].isNumber || r.isBoundary(pos+1) || r.isAmount(pos) || takesNumber {
		return nil
	}
	_, _, numbered := r.matchNumberedSeries(pos)
	if numbered || pos == 0 || len(r.tokens[pos].folded) < minPrefixLength && r.matchTerm(pos).length == 0 {
		return r.newUnknownNameError(pos)
	}
	return nil
}

// readNumberList parses the comma-joined numbers after a numbered name: "b4,5" is Bandit 4 and Bandit 5.
func (r *lineReader) readNumberList(start, end, first int) (n int, err error) {
	series := slices.IndexFunc(r.members, func(members []int) bool { return slices.Contains(members, first) })
	if r.numbers[first] == 0 || !r.tokens[end-1].isNumber {
		return 0, nil
	}
	for pos := end; r.isNumberAt(pos) && r.punctuationBefore(pos) == "," && r.isBoundary(pos+1); pos++ {
		digits := r.tokens[pos].folded
		member, found := r.findMember(series, digits)
		if !found {
			return 0, fmt.Errorf("there is no %s %s; if that is the damage, put a space before it",
				r.series[series].displayName, digits)
		}
		r.addTarget(target{index: member})
		n++
	}
	if n > 0 {
		listed, rest := r.sourceText(start, end+n-start), r.text[r.tokens[end].start:]
		r.pendingAmbiguity = fmt.Errorf(
			"%q could be several targets, or one and the damage; give the hit's other number, or type %q",
			listed, r.sourceText(start, end-start)+" "+rest)
	}
	return n, nil
}

// newUnknownNameError is the error for an unknown word at pos where a name is expected.
func (r *lineReader) newUnknownNameError(pos int) error {
	if series, numberPos, found := r.matchNumberedSeries(pos); found && !r.isBoundary(numberPos) {
		return fmt.Errorf("there is no %s %s", r.series[series].displayName, r.tokens[numberPos].folded)
	}
	suggestion := formatSuggestion(r.findNearest(pos, r.listNames()))
	if _, row := r.matchRow(pos); row.length > 0 && pos == 0 && suggestion == "" {
		suggestion = fmt.Sprintf("; for that creature's attack, name who is hit first, or type %q",
			fromKeyword+" "+r.sourceText(pos, row.length))
	}
	return fmt.Errorf("nobody is called %q%s", r.joinedText(pos), suggestion)
}
