package hitline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
)

// ErrNoTarget is returned for a line without names when no character is selected.
var ErrNoTarget = errors.New("start with a name, or select a character")

const (
	andKeyword = "and"
	namePrefix = "@" // forces the next word to be parsed as a name

	// These could mean "except" or "attacks" as well as "and".
	ambiguousSigns = "-!~^<>=\\←→⇒"
)

// target is a character that the line applies to.
type target struct {
	index int
	group string // the text of the group that included it; "" if it was named explicitly
}

// readTargets parses the names at start and returns their end position. Without names, the target is the selected character.
func (r *lineReader) readTargets(start int) (pos int, err error) {
	for pos = start; pos < len(r.tokens); {
		previousCount := len(r.targets)
		n, err := r.readTarget(pos, pos > start)
		if err != nil {
			return 0, err
		}
		if n == 0 {
			break
		}
		if signs := r.punctuationBefore(pos); pos > start && strings.ContainsAny(signs, ambiguousSigns) {
			return 0, fmt.Errorf("%q is not understood between names; list just those who are hit", strings.TrimSpace(signs))
		}
		if r.changesSide(pos, previousCount) {
			return 0, r.newAttackerOrTargetError(start, pos, n)
		}
		pos += n
	}
	switch {
	case pos > start && r.isMalformedNumberList(pos):
		listed := r.sourceText(start, pos-start+1)
		return 0, fmt.Errorf("%q could be more targets or the damage; name each target, or put a space after the last", listed)
	case len(r.targets) > 0:
	case !r.canOmitTargets(start):
		return 0, r.newUnknownNameError(start)
	case len(r.selected) > 0:
		r.targets = r.selected
	default:
		return 0, ErrNoTarget
	}
	return pos, nil
}

// changesSide reports whether a name follows one of the other side without a conjunction: "odo chief".
func (r *lineReader) changesSide(pos, previousCount int) bool {
	if previousCount == 0 || previousCount == len(r.targets) || r.isGroup(pos) && r.isGroup(pos-1) {
		return false
	}
	joined := r.followsComma(pos) || r.isWordAt(pos-1, andKeyword) || strings.ContainsAny(r.punctuationBefore(pos), "&+/")
	return !joined && r.characters[r.targets[previousCount-1].index].Side != r.characters[r.targets[previousCount].index].Side
}

func (r *lineReader) newAttackerOrTargetError(start, pos, n int) error {
	first, rest := r.sourceText(start, pos-start), r.text[r.tokens[pos].start:]
	keyword, attacker := fromKeyword, r.sourceText(pos, n)
	if r.characters[r.targets[0].index].Side == rules.Foe {
		keyword, attacker = attackVerbs[0], first
	}
	return fmt.Errorf("is %s attacking? Type %q if so, or %q for both", attacker, first+" "+keyword+" "+rest, first+", "+rest)
}

// canOmitTargets reports whether a line without names may start at pos. It must start with an amount or a complete word:
// a row name or a prefix could be the name of a character who does not exist.
func (r *lineReader) canOmitTargets(pos int) bool {
	_, row := r.matchRow(pos)
	wordLength := max(r.matchTerm(pos).length, r.scanExactVerb(pos))
	return row.length <= wordLength && (r.startsAttack(pos) || wordLength > 0) || r.answersAreaHit(pos)
}

// isMalformedNumberList reports whether the targets continue into a number: "gob1-9" with no Goblin 9, "gob 1 and 2".
func (r *lineReader) isMalformedNumberList(pos int) bool {
	if !r.isNumberAt(pos) {
		return false
	}
	last, signs := r.tokens[pos-1], r.punctuationBefore(pos)
	joins := signs == "-" || signs == "," || strings.ContainsAny(signs, "&/+") || strings.Contains(signs, "..")
	return last.isNumber && joins || last.folded == andKeyword && pos > 1 && r.tokens[pos-2].isNumber
}

// readTarget parses one name or group. n is 0 if the names end at pos, which requires a previous or selected target.
func (r *lineReader) readTarget(pos int, followsTarget bool) (n int, err error) {
	m := r.matchCharacter(pos)
	if m.quality == exactMatch && strings.HasSuffix(r.punctuationBefore(pos), namePrefix) {
		return r.readName(pos, m)
	}
	if m.quality == exactMatch {
		if err := r.checkNameConflict(pos, m); err != nil {
			return 0, err
		}
	}
	if n, err := r.readMultiTarget(pos, m); n > 0 || err != nil {
		return n, err
	}
	hasTarget := followsTarget || len(r.selected) > 0
	wordLength := max(r.matchTerm(pos).length, r.scanExactVerb(pos))
	switch {
	case m.quality == exactMatch && followsTarget && r.endsInCommand(pos, m):
		return 0, nil
	case m.quality == exactMatch && followsTarget && wordLength >= m.length:
		return 0, fmt.Errorf("%q is both a name and a hit word; put the name first, or the word after the numbers",
			r.sourceText(pos, m.length))
	case m.quality == exactMatch:
	case r.isWordAt(pos, andKeyword) && followsTarget:
		return 1, nil
	case m.quality == noMatch:
		return 0, r.checkUnknownNumberedName(pos)
	case followsTarget && (r.scanExactVerb(pos) >= m.length || r.isWordAt(pos, fromKeyword)):
		return 0, nil // "sefa heal 5" is never a hit on the Healer
	case hasTarget && (wordLength >= m.length || wordLength == 0 && r.startsAttack(pos)):
		return 0, r.checkNameOrTerm(pos, m, wordLength, followsTarget)
	}
	if followsTarget && r.isRowAttack(pos, m) {
		return 0, nil
	}
	return r.readName(pos, m)
}

// endsInCommand reports whether the name m is also a verb and ends the line, as in "mira bash".
func (r *lineReader) endsInCommand(pos int, m nameMatch) bool {
	return pos+m.length == len(r.tokens) && r.scanExactVerb(pos) == m.length
}

func (r *lineReader) readName(pos int, m nameMatch) (n int, err error) {
	if len(m.indexes) > 1 {
		return 0, r.newAmbiguousNameError(pos, m)
	}
	character := r.characters[m.indexes[0]]
	if last := pos + m.length - 1; m.quality != exactMatch && m.length > 1 && !r.tokens[last].isNumber {
		if other := r.matchName(r.names, last); other.quality >= prefixMatch && !slices.Equal(other.indexes, m.indexes) {
			return 0, fmt.Errorf("%q could be %s or two names; type more of it, or a comma",
				r.sourceText(pos, m.length), character.Name)
		}
	}
	if slices.Contains(groupSides[r.group], character.Side) && !character.Down { // "all orc" may mean all the orcs
		return 0, fmt.Errorf("%q already includes %s; give the group or the names", r.group, character.Name)
	}
	r.recordShorterMatch(pos, m)
	r.addTarget(target{index: m.indexes[0]})
	listed, err := r.readNumberList(pos, pos+m.length, m.indexes[0])
	return m.length + listed, err
}

// newAmbiguousNameError also suggests a number range if all the matches are in one series.
func (r *lineReader) newAmbiguousNameError(pos int, m nameMatch) error {
	err := r.newAmbiguityError(r.names, pos, m)
	for series, members := range r.members {
		if !slices.ContainsFunc(m.indexes, func(i int) bool { return !slices.Contains(members, i) }) {
			return fmt.Errorf("%w; %q is all of them", err, r.formatNumberRange(series))
		}
	}
	return err
}

// recordShorterMatch records that "orc 2" matched Orc 2 although Orc exists too.
func (r *lineReader) recordShorterMatch(pos int, m nameMatch) {
	r.pendingAmbiguity = nil
	if m.quality != exactMatch || m.shorterLength == 0 {
		return
	}
	short, end := r.sourceText(pos, m.shorterLength), pos+m.length
	r.hint = fmt.Sprintf(" (if you mean %q, put a comma after it)", short)
	last := r.tokens[end-1]
	differsByNumber := m.shorterLength == m.length-1 && last.isNumber && last.separator == spaceSeparator
	if differsByNumber && end < len(r.tokens) && !r.followsComma(end) {
		r.pendingAmbiguity = fmt.Errorf("%q could be a name, or %q and the damage; put a comma after the name",
			r.sourceText(pos, m.length), short)
	}
}

// checkNameOrTerm rejects a term that is also a prefix of a name, as "per" is of Per Olsson.
// The hit would otherwise apply to the selected character.
func (r *lineReader) checkNameOrTerm(pos int, m nameMatch, wordLength int, followsTarget bool) error {
	if wordLength == 0 || followsTarget && m.quality != prefixMatch {
		return nil
	}
	for _, i := range m.indexes {
		if !r.isTarget(i) {
			return fmt.Errorf("%q could be %s or a hit word; type more of the name, or put the word after a number",
				r.sourceText(pos, m.length), r.characters[i].Name)
		}
	}
	return nil
}

// startsAttack reports whether a term, "from" or an amount is at pos.
func (r *lineReader) startsAttack(pos int) bool {
	_, n := r.scanAmount(pos)
	// "2nd" may be a prefix of 2nd Guard.
	return r.matchTerm(pos).length > 0 || r.isWordAt(pos, fromKeyword) || n > 0 && (r.isBoundary(pos+n) || r.isTermPrefix(pos+n))
}

// isRowAttack resolves a word that matches both a character and a row, as "goblin" does once
// goblins have been added. It means the row's attack unless the line has its own numbers.
func (r *lineReader) isRowAttack(pos int, character nameMatch) bool {
	_, row := r.matchRow(pos)
	if row.length < character.length || row.quality != exactMatch && character.quality == exactMatch {
		return false
	}
	end := pos + row.length
	if r.isWordAt(end, fromKeyword) || r.scanExactVerb(end) > r.matchTerm(end).length {
		return false
	}
	if r.countAmounts(end) == 0 {
		return true
	}
	values, err := r.readAttack(end)
	return err == nil && len(values.Only(r.Numbers)) == 0
}

// addTarget adds t unless it is a duplicate. An explicit name overrides membership of a group.
func (r *lineReader) addTarget(t target) {
	i := slices.IndexFunc(r.targets, func(other target) bool { return other.index == t.index })
	if i < 0 {
		r.targets = append(r.targets, t)
	} else if t.group == "" {
		r.targets[i] = t
	}
}

func (r *lineReader) isTarget(index int) bool {
	return slices.ContainsFunc(r.targets, func(t target) bool { return t.index == index })
}

// excludeDown removes the targets that are down, unless they were named explicitly.
func (r *lineReader) excludeDown(targets []target) ([]target, error) {
	active := slices.DeleteFunc(slices.Clone(targets), func(t target) bool {
		return t.group != "" && r.characters[t.index].Down
	})
	if len(active) == 0 {
		return nil, fmt.Errorf("everyone in %q is down", targets[0].group)
	}
	return active, nil
}
