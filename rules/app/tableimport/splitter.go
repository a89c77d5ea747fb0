package tableimport

import (
	"regexp"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

const (
	maxSplitBytes  = 1_000 // of a line that is split into cells
	maxValueWords  = 12    // in a cell that is not text
	maxChoiceWords = 4
	maxReadings    = 4 // kept for one row
)

// Penalties rank a row's readings.
const (
	blankNotePenalty = 1
	blankPenalty     = 4
	unusualPenalty   = 6 // a cell that is valid, but is seldom written so
	invalidPenalty   = 1_000
)

var (
	wideGap          = regexp.MustCompile(`[\s\x{a0}]{2,}|\t`)
	operatorWord     = regexp.MustCompile(`(?i)^([-+x*/×÷·–—−~]|to)$`)
	trailingOperator = regexp.MustCompile(`[+*/×÷(,]$`)
	leadingOperator  = regexp.MustCompile(`(?i)^([-+*/×÷–—−(]|x?a?wgt|\d/\d)`)
)

// reading is one way to assign words to consecutive columns.
type reading struct {
	cells   []string
	penalty int
}

// rowSplitter lists the readings of a line whose tabs were lost. In a reading, every
// cell is valid for its column, or is blank in a column that is not required.
type rowSplitter struct {
	draft  *Draft
	fields []*rules.Field // in source order; nil for an ignored column
	// knownText holds the short text cells of the table's existing rows, and the first word of their notes.
	knownText map[cellKey]bool

	words        []string
	allowInvalid bool
	memo         map[[2]int][]reading // by column index and word index
}

func (d *Draft) getSplitter() *rowSplitter {
	if d.splitter != nil {
		return d.splitter
	}
	s := &rowSplitter{draft: d, fields: d.listFields(), knownText: map[cellKey]bool{}, memo: map[[2]int][]reading{}}
	for _, f := range s.fields {
		if f == nil || !isText(f) || f == d.nameField() {
			continue
		}
		for _, row := range d.page.env.Rows(d.Table.ID) {
			text := row.Cells[f.Key]
			if isNote(f) {
				text, _, _ = strings.Cut(text, " ")
			}
			s.knownText[cellKey{f, text}] = hasLetter(text)
		}
	}
	d.splitter = s
	return s
}

// listReadings returns up to maxReadings readings of text, the likeliest first. With allowInvalid, one
// cell of each may be invalid. Text that can only be a name has none, since it may as well be a title.
func (s *rowSplitter) listReadings(text string, allowInvalid bool) [][]string {
	wordsOnly := !hasDigit(text) && !strings.ContainsAny(textutil.FoldSigns(text), "?-")
	if len(text) > maxSplitBytes || wordsOnly && slices.ContainsFunc(s.fields, needsFigure) {
		return nil
	}
	if cells := wideGap.Split(strings.TrimSpace(text), -1); len(cells) == len(s.fields) && s.draft.isValidRow(cells) {
		return [][]string{cells} // the columns are aligned with spaces
	}
	s.words, s.allowInvalid = strings.Fields(text), allowInvalid
	clear(s.memo)
	var readings [][]string
	hasValue := !slices.ContainsFunc(s.fields, func(f *rules.Field) bool { return !isText(f) })
	for _, r := range s.readFrom(0, 0) {
		if r.penalty < invalidPenalty*3/2 {
			validCount, _ := s.draft.countValidCells(s.fields, r.cells)
			readings, hasValue = append(readings, r.cells), hasValue || validCount > 0
		}
	}
	switch {
	case !hasValue || readings == nil:
		return nil
	case !allowInvalid && s.readFrom(0, 0)[0].penalty >= blankPenalty:
		// A blank or unusual cell may as well be the effect of a missing or mistyped one elsewhere.
		return s.listReadings(text, true)
	}
	return readings
}

func needsFigure(f *rules.Field) bool { return isFigure(f) && isRequired(f) }

// readFrom returns the likeliest readings of the words from index start as the fields from index column.
func (s *rowSplitter) readFrom(column, start int) []reading {
	if column == len(s.fields) && start == len(s.words) {
		return []reading{{}}
	}
	readings, cached := s.memo[[2]int{column, start}]
	if cached || column == len(s.fields) {
		return readings
	}
	for end := s.findMaxEnd(s.fields[column], start); end >= start; end-- { // a tie goes to the longer cell
		if isText(s.fields[column]) && s.readFrom(column+1, end) == nil {
			continue // before the words are joined, which for every index would take cubic time
		}
		cell := strings.Join(s.words[start:end], " ")
		penalty, allowed := s.rateCell(column, cell)
		if !allowed || column == 1 && s.contradictsKnownText(start, end) {
			continue
		}
		for _, rest := range s.readFrom(column+1, end) {
			readings = append(readings, reading{append([]string{cell}, rest.cells...), penalty + rest.penalty})
		}
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return a.penalty - b.penalty })
	readings = readings[:min(len(readings), maxReadings)]
	s.memo[[2]int{column, start}] = readings
	return readings
}

// findMaxEnd returns the word index at which the longest possible cell of f from start ends.
func (s *rowSplitter) findMaxEnd(f *rules.Field, start int) int {
	end, limit := start+1, min(start+maxValueWords, len(s.words))
	switch {
	case isText(f) || start == len(s.words):
		return len(s.words)
	case f.Kind == rules.ChoiceField || f.Kind == rules.ToggleField:
		return min(start+maxChoiceWords, limit)
	case operatorWord.MatchString(s.words[start]) && !strings.EqualFold(s.words[start], "x"):
		return end
	}
	for end < limit && (!isFigure(f) || s.continuesFigure(f, start, end)) {
		end++
	}
	return end
}

// continuesFigure reports whether the word at index i may belong to the figure that begins at start.
func (s *rowSplitter) continuesFigure(f *rules.Field, start, i int) bool {
	if unit := normalizeWords(s.words[i]); len(unit) == 1 && slices.Contains(s.draft.units[f], unit[0]) {
		return true
	}
	before := strings.Join(s.words[start:i], " ")
	return operatorWord.MatchString(s.words[i-1]) || operatorWord.MatchString(s.words[i]) ||
		trailingOperator.MatchString(s.words[i-1]) || leadingOperator.MatchString(s.words[i]) ||
		strings.Count(before, "(") > strings.Count(before, ")")
}

// contradictsKnownText reports whether the second column's cell, if it ends at end, must begin
// elsewhere than at start: the longest known material settles where the name before it ends.
func (s *rowSplitter) contradictsKnownText(start, end int) bool {
	f := s.fields[1]
	if f == nil || !isText(f) || isNote(f) || s.fields[0] != s.draft.nameField() {
		return false
	}
	for i := max(end-maxChoiceWords, 1); i < end; i++ {
		// A known word after a capitalized one is one material, as in "Dira quartz".
		last := s.words[end-1]
		isQualified := i == end-2 && !hasDigit(s.words[i]) && startsNewCell(s.words[i]) && !startsNewCell(last) &&
			s.knownText[cellKey{f, textutil.Capitalize(last)}]
		if isQualified || s.knownText[cellKey{f, strings.Join(s.words[i:end], " ")}] {
			return i != start
		}
	}
	return false
}

// rateCell returns the penalty for cell in a column, and whether it may stand there at all.
func (s *rowSplitter) rateCell(column int, cell string) (penalty int, allowed bool) {
	f, rows := s.fields[column], s.draft.Rows
	switch {
	case cell == "" && isRequired(f):
		return invalidPenalty, s.allowInvalid && f != s.draft.nameField()
	case cell == "" && f != nil && isNote(f):
		return blankNotePenalty, true
	case cell == "":
		return blankPenalty, true
	case f == nil:
		return strings.Count(cell, " "), true
	case f == s.draft.nameField():
		nameWords := strings.Fields(cell)
		last := nameWords[len(nameWords)-1]
		if isPunctuation(last) || operatorWord.MatchString(last) {
			penalty = unusualPenalty
		}
		return penalty + unusualPenalty*countFigures(nameWords), hasLetter(cell)
	case isText(f):
		firstWord, _, _ := strings.Cut(cell, " ")
		if s.knownText[cellKey{f, firstWord}] {
			return -blankPenalty, true
		}
		if !startsNewCell(cell) || unfinishedText.MatchString(cell) || !isNote(f) && hasDigit(cell) {
			penalty = unusualPenalty
		}
		return penalty, true
	case !s.draft.accepts(f, cell):
		return invalidPenalty, s.allowInvalid
	case cell[0] == '+' && len(rows) > 0 && isUnsigned(getCell(rows[len(rows)-1].raw, column)):
		return 2 * unusualPenalty, true // a column has plus signs throughout or not at all
	}
	return 0, true
}
