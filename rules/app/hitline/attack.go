package hitline

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// attackItem is a number, a label or a phrase in an attack.
type attackItem struct {
	termMatch
	text       string
	separator  separator
	pos        int // of its first token
	isNumber   bool
	isIgnored  bool         // the game has no rule for it
	diceValues rules.Values // set by the labels of dice: "1d8[fire]"
	boundLabel *attackItem  // the label bound to this number
}

// readAttack parses the tokens from pos to the end of the line.
func (r *lineReader) readAttack(pos int) (_ rules.Values, err error) {
	r.source, r.attackStart = Source{}, pos
	var items []attackItem
	for pos < len(r.tokens) {
		item, err := r.readItem(pos)
		if err != nil {
			return nil, err
		}
		item.pos = pos
		if !item.isIgnored {
			items = append(items, item)
		}
		pos += item.length
	}
	a := attackBuilder{r, items, rules.Values{}}
	passes := []func() error{a.checkSingleType, a.bindLabels, a.checkHomonyms, a.assignPositionalNumbers, a.checkMixedDamage}
	for _, pass := range passes {
		if err := pass(); err != nil {
			return nil, err
		}
	}
	a.values, err = r.mergeSourceAttack(a.values)
	if err != nil {
		return nil, err
	}
	return a.values, a.checkFirstNumber()
}

// hasFirstNumber reports whether values has the damage, or a row that supplies it.
func (r *lineReader) hasFirstNumber(values rules.Values) bool {
	return values[r.Numbers[0].Key] != "" || len(values.Only(r.Rows)) > 0
}

func (r *lineReader) readItem(pos int) (attackItem, error) {
	if n, err := r.readSource(pos); n > 0 || err != nil {
		return attackItem{length: n, separator: r.tokens[pos].separator}, err
	}
	item := attackItem{termMatch: r.matchTerm(pos), separator: r.tokens[pos].separator}
	text, n := r.scanAmount(pos)
	field, row := r.matchRow(pos)
	partial, ambiguity := r.matchTermPrefix(pos)
	if n == 0 && item.length > 0 && partial.length > item.length { // "power def"
		item.termMatch = partial
	}
	switch {
	case row.length > max(item.length, n) && len(row.indexes) > 1:
		return item, r.newAmbiguityError(r.getRowNames(field.Table), pos, row)
	case row.length > max(item.length, n):
		rowName := r.getRowNames(field.Table)[row.indexes[0]].displayName
		item.termMatch = termMatch{length: row.length, values: rules.Values{field.Key: rowName}}
	case n > 0 && n >= item.length:
		return r.readNumber(pos, attackItem{length: n, text: text, separator: item.separator, isNumber: true})
	case item.length > 0:
	case r.isWordAt(pos, andKeyword):
		item.length = 1
	case slices.Contains(r.IgnoredWords, r.tokens[pos].folded):
		item.length, item.isIgnored = 1, true
	case r.matchName(r.names, pos).quality == exactMatch && !r.allowsNewKinds:
		return item, fmt.Errorf("put %q first: names come before the hit", r.joinedText(pos))
	case ambiguity != nil:
		return item, ambiguity
	case partial.length > 0:
		item.termMatch = partial
	case r.allowsNewKinds && r.DamageName != nil && r.findNearest(pos, r.listTerms()) == nil:
		item.termMatch = termMatch{length: 1, values: rules.Values{r.DamageName.Key: r.sourceText(pos, 1)}}
	case r.scanExactVerb(pos) > 0:
		return item, fmt.Errorf("%q is not part of a hit; give it a line of its own", r.sourceText(pos, r.scanExactVerb(pos)))
	case r.expectsType(pos):
		return item, r.newUnknownTypeError(pos)
	default:
		return item, fmt.Errorf("%q is not a name or a word known here%s", r.joinedText(pos), r.suggestAttackWord(pos))
	}
	item.text = r.sourceText(pos, item.length)
	return item, nil
}

// attackBuilder converts items to field values.
type attackBuilder struct {
	*lineReader
	items  []attackItem
	values rules.Values
}

// bindLabels sets the values of the phrases and of the labeled numbers.
func (a attackBuilder) bindLabels() error {
	for i, item := range a.items {
		var err error
		switch number := a.findLabeledNumber(i); {
		case number >= 0:
			a.items[number].boundLabel = &a.items[i]
			err = a.setNumber(item.label, a.items[number].text)
		case item.isNumber:
			err = a.setValues(item.diceValues)
		case a.isRedundantLabel(i):
		case item.label != nil && item.values == nil:
			err = fmt.Errorf("%q needs a number", item.text)
		default:
			err = a.setValues(item.values)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isRedundantLabel reports whether item i is a label that repeats the field of the preceding
// number: "mark 2 slots", "7 slashing damage".
func (a attackBuilder) isRedundantLabel(i int) bool {
	item := a.items[i]
	switch {
	case item.label == nil || i < 2:
		return false
	case a.items[i-1].boundLabel != nil:
		return a.items[i-1].boundLabel.isSynonym(item)
	}
	return item.label == a.Numbers[0] && a.items[i-1].values != nil && a.items[i-2].isNumber && a.items[i-2].boundLabel == nil &&
		!slices.ContainsFunc(a.items[:i-2], func(other attackItem) bool { return other.isNumber && other.boundLabel == nil })
}

func (item attackItem) isSynonym(other attackItem) bool {
	return item.label == other.label && item.text != other.text
}

// findLabeledNumber returns the index of the number that item i labels, or -1. The weaker separator
// wins. On a tie, a label binds to the next number ("17 drive 20"), unless it is the
// damage label or the next label needs that number ("20 drive 17 dmg").
func (a attackBuilder) findLabeledNumber(i int) int {
	if i >= len(a.items) || a.items[i].label == nil {
		return -1
	}
	isUnbound := func(j int) bool {
		return j >= 0 && j < len(a.items) && a.items[j].isNumber && a.items[j].boundLabel == nil
	}
	// A label that is also a phrase binds to the previous number only if they are joined.
	before, after := isUnbound(i-1) && (a.items[i].values == nil || a.items[i].separator == noSeparator), isUnbound(i+1)
	if before && after {
		switch remaining, right := a.items[i].separator, a.items[i+1].separator; {
		case remaining != right:
			before = remaining < right
		default:
			isClaimedByNext := a.findLabeledNumber(i+2) == i+1 && !a.items[i].isSynonym(a.items[i+2])
			before = a.items[i].label == a.Numbers[0] || isClaimedByNext
		}
	}
	switch {
	case before:
		return i - 1
	case after:
		return i + 1
	}
	return -1
}

// assignPositionalNumbers assigns the unlabeled numbers to the unset fields, in order.
func (a attackBuilder) assignPositionalNumbers() error {
	unset := slices.DeleteFunc(slices.Clone(a.Numbers), func(f *rules.Field) bool { return a.values[f.Key] != "" })
	grouped := ""
	for _, item := range a.items {
		if !item.isNumber || item.boundLabel != nil {
			continue
		}
		if damage := a.values[a.Numbers[0].Key]; len(unset) == 0 && a.acceptsSecondDamage() {
			return fmt.Errorf("is the %s %s damage? Type %q if so, or %q if not",
				item.text, a.SecondDamage, damage+" "+a.SecondDamage+" "+item.text, damage+" + "+item.text)
		}
		if item.pos > a.items[0].pos && strings.Contains(a.punctuationBefore(item.pos), "+") {
			return fmt.Errorf("%q follows a plus, but not a number; enter damage of two kinds as two hits", item.text)
		}
		if len(unset) == 0 {
			return fmt.Errorf("%q is one number too many; say what it is", item.text)
		}
		if err := a.setNumber(unset[0], item.text); err != nil {
			return err
		}
		unset = unset[1:]
		if strings.Contains(item.text, ",") {
			grouped = item.text
		}
	}
	if grouped != "" && len(unset) > 0 {
		return fmt.Errorf("%q could be one number or two; put a space after the comma, or leave the comma out", grouped)
	}
	return nil
}

// checkFirstNumber rejects an attack whose damage may have been bound to the label after it:
// "9 + 3 direct", and "7 crit" in a game where the damage is optional.
func (a attackBuilder) checkFirstNumber() error {
	if a.hasFirstNumber(a.values) {
		return nil
	}
	for i, item := range a.items {
		if i+1 == len(a.items) || item.boundLabel != &a.items[i+1] {
			continue
		}
		if strings.Contains(item.text, "+") {
			first, second := splitSum(item.text)
			return fmt.Errorf("%q could be one amount or two; type %q or %q",
				item.text, first+" "+item.boundLabel.text+" "+second, item.boundLabel.text+" "+item.text)
		}
		if first := a.Numbers[0]; first.Optional {
			return fmt.Errorf("%q could be %s or %s; put %q before its own number",
				item.text, first.Label, item.boundLabel.label.Label, item.boundLabel.text)
		}
	}
	return nil
}

// checkMixedDamage rejects "4 + 10 fire", where the kind could apply to the sum or to its last term.
func (a attackBuilder) checkMixedDamage() error {
	for i, sum := range a.items {
		plus := strings.LastIndex(sum.text, "+")
		if !sum.isNumber || plus < 0 || strings.ContainsAny(sum.text, "([") || singleRollPattern.MatchString(sum.text) {
			continue
		}
		next := i + 1
		if next < len(a.items) && sum.boundLabel == &a.items[next] { // "4 + 10 dmg fire"
			next++
		}
		if next == len(a.items) || !a.isDamageKind(a.items[next]) {
			continue
		}
		kind := a.items[next]
		before := a.text[:a.tokens[sum.pos].start]
		between := a.text[a.tokens[sum.pos+sum.length-1].end:a.tokens[kind.pos].start]
		after := a.text[a.tokens[kind.pos+kind.length-1].end:]
		formatLine := func(parts ...string) string { return textutil.Normalize(before + strings.Join(parts, " ") + after) }
		return fmt.Errorf("is it all %s, or only the %s? Type %q for all of it, or %q and then %q",
			kind.text, textutil.Normalize(sum.text[plus+1:]), formatLine(kind.text, sum.text, between),
			formatLine(sum.text[:plus], between), formatLine(sum.text[plus+1:], between, kind.text))
	}
	return nil
}

// isDamageKind reports whether item is a user-defined kind of damage, such as "fire".
func (a attackBuilder) isDamageKind(item attackItem) bool {
	return a.DamageName != nil && item.values[a.DamageName.Key] != ""
}

func (a attackBuilder) setNumber(f *rules.Field, text string) error {
	value, err := f.Canonicalize(text)
	if err != nil {
		return fmt.Errorf("%s: %w", f.Label, err)
	}
	return a.setField(f, value)
}

func (a attackBuilder) setValues(set rules.Values) error {
	for _, key := range slices.Sorted(maps.Keys(set)) {
		f := rules.FindField(a.game.Hit.Attack, key)
		if f == nil {
			f = &rules.Field{Key: key, Label: string(key)}
		}
		if err := a.setField(f, set[key]); err != nil {
			return err
		}
	}
	return nil
}

func (a attackBuilder) setField(f *rules.Field, value string) error {
	switch old := a.values[f.Key]; {
	case old == "":
		a.values[f.Key] = value
	case old == value:
	case f.Kind != rules.TextField:
		return fmt.Errorf("%s is given twice: %s and %s", f.Label, f.Format(old), f.Format(value))
	case !slices.Contains(rules.Split(old), value):
		a.values[f.Key] = old + ", " + value
	}
	return nil
}
