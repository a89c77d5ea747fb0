package tableimport

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pavise/rules"
	"pavise/rules/textutil"
)

const (
	maxHeading      = 80 // bytes
	maxHeadingWords = 7
)

var bracketedText = regexp.MustCompile(`\(.*?\)|\[.*?\]`)

// normalizeWords splits text into words, ignoring case, accents, punctuation, plurals and British spelling.
func normalizeWords(text string) []string {
	text = textutil.FoldSpelling(textutil.FoldForSearch(text))
	list := strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	for i, word := range list {
		if len(word) > 3 {
			list[i] = strings.TrimSuffix(word, "s")
		}
	}
	return list
}

func isSubset(part, whole []string) bool {
	return !slices.ContainsFunc(part, func(word string) bool { return !slices.Contains(whole, word) })
}

// columnName is one heading that a source may use for a column.
type columnName struct {
	field *rules.Field
	words []string
}

// tableMatcher matches headings and cells against one of a game's tables.
type tableMatcher struct {
	game          *rules.Game
	table         *rules.Table
	names         []columnName
	fieldsByName  map[string]*rules.Field // by each name's concatenated words, both in order and sorted
	pairs         []columnPair
	units         map[*rules.Field][]string
	validityCache map[cellKey]bool
}

func newTableMatcher(game *rules.Game, table *rules.Table) *tableMatcher {
	t := &tableMatcher{game: game, table: table, fieldsByName: map[string]*rules.Field{}, pairs: listColumnPairs(table),
		units: map[*rules.Field][]string{}, validityCache: map[cellKey]bool{}}
	for _, f := range table.Columns { // first, so that labels take precedence
		t.addName(f, f.Label)
	}
	for _, f := range table.Columns {
		for _, name := range append([]string{string(f.Key)}, f.Headings...) {
			t.addName(f, name)
		}
		t.units[f] = slices.Concat(t.units[f], normalizeWords(getUnit(game, f)), findUnitSpellings(getUnit(game, f)))
	}
	return t
}

func (t *tableMatcher) addName(f *rules.Field, name string) {
	list := normalizeWords(name)
	t.names = append(t.names, columnName{f, list})
	t.units[f] = append(t.units[f], list...) // as in "2 slots" and "15dmg"
	for _, spelling := range listNameKeys(list) {
		t.fieldsByName[spelling] = cmp.Or(t.fieldsByName[spelling], f)
	}
}

func listNameKeys(list []string) [2]string {
	return [2]string{strings.Join(list, ""), strings.Join(slices.Sorted(slices.Values(list)), "")}
}

func (t *tableMatcher) nameField() *rules.Field { return t.table.Columns[0] }

// findField returns the column whose name is exactly the words in list, or nil.
func (t *tableMatcher) findField(list []string) *rules.Field {
	keys := listNameKeys(list)
	return cmp.Or(t.fieldsByName[keys[0]], t.fieldsByName[keys[1]])
}

// findFieldWithoutBrackets is findField for heading without its bracketed text.
func (t *tableMatcher) findFieldWithoutBrackets(heading string) *rules.Field {
	return t.findField(normalizeWords(bracketedText.ReplaceAllString(heading, " ")))
}

// listMentionedFields returns the columns with a name whose words are all in list. "Mounted Defense" excludes Defense.
func (t *tableMatcher) listMentionedFields(list []string) []*rules.Field {
	var found []columnName
	for _, name := range t.names {
		if isSubset(name.words, list) && len(strings.Join(name.words, "")) > 1 {
			found = append(found, name)
		}
	}
	var fields []*rules.Field
	for _, name := range found {
		covered := slices.ContainsFunc(found, func(other columnName) bool {
			return len(other.words) > len(name.words) && isSubset(name.words, other.words)
		})
		if !covered && !slices.Contains(fields, name.field) {
			fields = append(fields, name.field)
		}
	}
	return fields
}

// headingMatch maps a line of headings to a table's columns.
type headingMatch struct {
	table        *rules.Table
	fields       []*rules.Field // for each heading; nil if it is not known
	fieldCount   int            // different columns
	exactCount   int            // headings without extra words
	unknownCount int
}

// isBetterThan compares by fieldCount. On a tie, it keeps the first match for the same table, and otherwise the more exact.
func (m headingMatch) isBetterThan(other headingMatch) bool {
	if m.fieldCount != other.fieldCount {
		return m.fieldCount > other.fieldCount
	}
	return m.table != other.table && m.exactCount-m.unknownCount > other.exactCount-other.unknownCount
}

func (t *tableMatcher) match(headings []string) headingMatch {
	m := headingMatch{table: t.table, fields: make([]*rules.Field, len(headings))}
	lists := make([][]string, len(headings))
	for i, heading := range headings {
		if len(heading) <= maxHeading {
			lists[i] = normalizeWords(heading)
			m.fields[i] = t.findField(lists[i])
		}
	}
	assigned := slices.Clone(m.fields)
	first := slices.IndexFunc(headings, hasLetter)
	for i, heading := range headings {
		if m.fields[i] == nil && len(lists[i]) > 0 && len(lists[i]) <= maxHeadingWords {
			m.fields[i] = t.findUniqueField(heading, lists[i], assigned, i == first)
		}
		f := m.fields[i]
		switch {
		case f == nil && heading != "":
			m.unknownCount++
		case f != nil && !slices.Contains(m.fields[:i], f):
			m.fieldCount++
			if f == assigned[i] || f == t.findFieldWithoutBrackets(heading) {
				m.exactCount++
			}
		}
	}
	return m
}

// findUniqueField returns the only column that a heading with extra words can mean, or nil.
// The name column's words, such as "armor" and "type", are common, so they count only in the first heading.
func (t *tableMatcher) findUniqueField(heading string, list []string, assigned []*rules.Field, first bool) *rules.Field {
	fields := t.listMentionedFields(list)
	if len(fields) > 1 || !first {
		fields = slices.DeleteFunc(fields, func(f *rules.Field) bool { return f == t.nameField() })
	}
	if field := t.findFieldWithoutBrackets(heading); field != nil && len(fields) != 1 {
		fields = []*rules.Field{field}
	}
	fields = slices.DeleteFunc(fields, func(f *rules.Field) bool { return slices.Contains(assigned, f) })
	if len(fields) != 1 {
		return nil
	}
	return fields[0]
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// qualifiers are words that belong to the heading after them, where only spaces divide the headings.
var qualifiers = []string{"base", "basic", "wood", "wooden", "total", "standard", "unworn", "max", "item"}

// splitHeadings splits a line whose tabs were lost into the headings that name the most columns.
func (t *tableMatcher) splitHeadings(text string) []string {
	const maxWords = 50
	if cells := wideGap.Split(strings.TrimSpace(text), -1); len(cells) > 2 && t.match(cells).unknownCount == 0 {
		return cells
	}
	list := strings.Fields(text)
	if len(list) > maxWords {
		return nil
	}
	splits := map[int][][]string{len(list): {nil}} // of the words from each index
	nextKnown := len(list)
	for start := range slices.Backward(list) {
		var ends []int
		for end := start + 1; end <= min(start+maxHeadingWords, len(list)) && list[start][0] != '('; end++ {
			if t.isHeading(list[start:end]) {
				ends, nextKnown = append(ends, end), start
			}
		}
		if ends == nil { // an unknown heading runs up to the next known one
			ends = []int{nextKnown}
		}
		for _, end := range ends {
			for _, rest := range splits[end][:min(len(splits[end]), maxSteps/8)] {
				splits[start] = append(splits[start], append([]string{strings.Join(list[start:end], " ")}, rest...))
			}
		}
	}
	score := func(cells []string) int { return 3*t.match(cells).fieldCount - 2*len(cells) }
	return slices.MaxFunc(splits[0], func(a, b []string) int { return score(a) - score(b) })
}

// isHeading reports whether the words in list are one heading, with balanced brackets.
func (t *tableMatcher) isHeading(list []string) bool {
	text := strings.Join(list, " ")
	if strings.Count(text, "(") != strings.Count(text, ")") {
		return false
	}
	if strings.Contains(text, "(") && t.findFieldWithoutBrackets(text) != nil || t.findField(normalizeWords(text)) != nil {
		return true
	}
	return len(list) > 1 && slices.Contains(qualifiers, strings.ToLower(list[0])) && t.isHeading(list[1:])
}
