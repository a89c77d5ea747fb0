package tableimport

import (
	"regexp"
	"slices"
	"strings"
)

const maxWrap = 12 // lines that one row may be wrapped over

// figureContinuation matches a line that can only be the rest of a figure.
var figureContinuation = regexp.MustCompile(`(?i)^ *([+/×÷(]|x ?\d|x? ?a?wgt)`)

// readWrappedRow is readRow for the forms in which a line break may be inside a cell.
func (b *bodyReader) readWrappedRow(lines []line) (Row, int) {
	maxLineCount := min(len(lines), maxWrap)
	if len(b.pending) > maxWrap { // this far into prose, only a row on one line is looked for
		maxLineCount = 1
		if isProse(lines[0].text) {
			return Row{}, 0
		}
	}
	for n := 1; n <= maxLineCount && (n == 1 || !lines[n-1].afterGap); n++ {
		readings := b.listReadings(lines[:n])
		if readings == nil {
			continue
		}
		rest := b.listReadings(lines[1:n])
		if rest != nil && countNonBlank(rest[0]) >= countNonBlank(readings[0]) &&
			(startsNewCell(lines[1].text) || b.hasRow && isContinuation(lines[0])) {
			break // the first line is a title, a row of its own, or the end of the row above
		}
		if n > 2 && hasDigit(lines[0].text) && startsNewCell(lines[n-1].text) && b.listReadings(lines[n-1:n]) != nil {
			break // or a name would absorb an invalid row and its continuation
		}
		for n < len(lines) && b.continuesLastCell(lines[:n], readings[0], lines[n]) {
			n++
			readings = b.listReadings(lines[:n])
		}
		if b.layout == spaceSeparated {
			return b.newSpacedRow(lines[:n], readings, rest != nil)
		}
		return Row{SourcePosition: lines[0].SourcePosition, raw: readings[0], wrapped: lines[1:n]}, n
	}
	return Row{}, 0
}

// newSpacedRow marks a row as ambiguous unless its lines have exactly one reading. To be a
// sentence, a title or the end of the row above also counts as a reading of the first line.
func (b *bodyReader) newSpacedRow(lines []line, readings [][]string, mayBeTitle bool) (Row, int) {
	first := lines[0]
	row := Row{SourcePosition: first.SourcePosition, raw: readings[0], wrapped: lines[1:]}
	valid, _ := b.countValidCells(b.fields, row.raw)
	mayBeSentence := valid < 3 && (isProse(first.text) || isProse(joinLines(lines)))
	mayContinue := b.hasRow && len(b.pending) == 0 && isContinuation(first) && startsNewCell(getCell(b.Rows[len(b.Rows)-1].raw, 0))
	detached := first.afterGap || len(b.pending) > 0
	if mayBeSentence && detached && !b.hasNote(row.raw) || valid < 2 && numberedTitle.MatchString(first.text) {
		return Row{}, 0
	}
	if len(readings) > 1 || mayBeSentence || mayBeTitle || mayContinue {
		row.readings = readings
	}
	return row, len(lines)
}

// hasNote reports whether a free-text cell begins as a sentence does.
func (b *bodyReader) hasNote(cells []string) bool {
	for i, f := range b.fields {
		if f != nil && isNote(f) && startsNewCell(cells[i]) {
			return true
		}
	}
	return false
}

func joinLines(lines []line) string {
	return strings.Join(mapSlice(lines, func(l line) string { return strings.TrimSpace(l.text) }), " ")
}

// listReadings returns the ways that lines make one complete row, the likeliest first.
func (b *bodyReader) listReadings(lines []line) [][]string {
	if len(lines) == 0 {
		return nil
	}
	if b.layout == spaceSeparated {
		return b.getSplitter().listReadings(joinLines(lines), false)
	}
	cells, _ := b.layout.split(lines)
	for i := range lines[1:] {
		next, _ := b.layout.split(lines[i+1:])
		if b.isShortRow(cells) && b.isShortRow(next) && startsNewCell(next[0]) && !startsWithFigure(next[0]) {
			return nil
		}
		cells = joinWrappedCells(cells, next)
	}
	if b.isCompleteRow(cells) && b.isValidRow(cells) && (len(lines) == 1 || len(cells) == len(b.fields)) {
		return [][]string{cells}
	}
	return nil
}

// isShortRow reports whether cells are a valid row whose trailing optional cells were omitted.
func (b *bodyReader) isShortRow(cells []string) bool {
	omitted := b.fields[min(len(cells), len(b.fields)):]
	return countNonBlank(cells) > 1 && b.isValidRow(cells) && !slices.ContainsFunc(omitted, isRequired)
}

// isContinuation reports whether l looks like the wrapped end of a cell in the line above.
func isContinuation(l line) bool {
	return !l.afterGap && (!startsNewCell(l.text) || figureContinuation.MatchString(l.text))
}

// continuesLastCell reports whether next is the rest of the last cell of row, and of no other cell.
func (b *bodyReader) continuesLastCell(row []line, cells []string, next line) bool {
	isUnfinished := b.endsInText() && unfinishedText.MatchString(row[len(row)-1].text)
	continuesText := isUnfinished || b.endsInText() && !startsNewCell(next.text)
	if next.afterGap || len(row) == maxWrap || !continuesText && !figureContinuation.MatchString(next.text) {
		return false
	}
	if b.listReadings([]line{next}) != nil || b.listReadings(append(slices.Clip(row), next)) == nil {
		return false
	}
	return isUnfinished || len(b.listContinuations(cells, next.text)) < 2
}
