package tableimport

import (
	"regexp"
	"slices"
	"strings"

	"pavise/rules"
)

// endsInBlankMark matches a line that ends as no title does: in the mark for a blank cell.
var endsInBlankMark = regexp.MustCompile(`\s[-–—?]\s*$`)

// bodyReader separates a section's rows from the titles, text and other tables that follow its headings.
type bodyReader struct {
	*Draft
	section         section
	layout          layout
	fields          []*rules.Field
	pending         []line // since the last row; the next row, or the end, shows whether they are inside the table
	hasRow          bool   // in this section
	otherTableWidth int    // of the unrelated table that is being skipped, or 0
}

// addSection appends a section's rows, without parsing their cells.
func (d *Draft) addSection(s section) {
	d.sections = append(d.sections, s)
	b := &bodyReader{Draft: d, section: s, layout: s.layout, fields: d.listFields()}
	for lines := s.lines; len(lines) > 0 && len(d.Rows) <= maxRows; {
		lines = lines[b.readLine(lines):]
	}
	b.addContinuationStrays()
	strayCount := b.countTrailingStrays()
	b.addStray(b.pending[:strayCount])
	b.passages = append(b.passages, b.pending[strayCount:])
}

// readLine classifies the first of lines, and returns the number of lines consumed.
func (b *bodyReader) readLine(lines []line) int {
	l := lines[0]
	cells, lineCount := b.layout.split(lines)
	detached := l.afterGap || len(b.pending) > 0
	if l.afterGap {
		b.otherTableWidth = 0
	}
	row, rowLineCount := b.readRow(lines, cells, lineCount)
	switch {
	case b.isExported(cells):
		b.addRow(Row{SourcePosition: l.SourcePosition, raw: cells})
	case l.isMergedTitle || b.hasRow && totalName.MatchString(getCell(cells, b.findColumn(b.nameField()))):
		b.passages = append(b.passages, lines[:1])
	case b.otherTableWidth > 0 && len(cells) == b.otherTableWidth, detached && b.isSplitSentence(cells):
		b.pending = append(b.pending, l)
	case detached && b.hasRow && b.isOtherHeader(lines, cells):
		b.otherTableWidth, b.pending = len(cells), append(b.pending, l)
	case rowLineCount > 0:
		b.addRow(row)
		return rowLineCount
	case b.isFootnote(l.text, cells):
		b.footnotes = append(b.footnotes, l)
	case b.otherTableWidth == 0 && b.isInvalidRow(l, cells, detached):
		b.addRow(b.newInvalidRow(l, cells))
	default:
		b.pending = append(b.pending, lines[:lineCount]...)
	}
	return lineCount
}

// isSplitSentence reports whether a sheet's few cells are a sentence that was split at its commas.
func (b *bodyReader) isSplitSentence(cells []string) bool {
	return b.layout == sheetCells && 2*countNonBlank(cells) < len(b.fields) &&
		!footnote.MatchString(cells[0]) && isProse(joinCells(cells))
}

// isFootnote excludes one that gives a figure which would otherwise be assumed: that needs a question.
func (b *bodyReader) isFootnote(text string, cells []string) bool {
	return b.hasRow && footnote.MatchString(text) && !b.namesMissingFigure(text) && 2*countFigures(cells) < max(len(b.fields), 3)
}

// isOtherHeader reports whether cells, from the first of lines, are the headings of an unrelated table.
func (b *bodyReader) isOtherHeader(lines []line, cells []string) bool {
	if len(lines) == 1 || countNonBlank(cells) < 2 || hasFigures(cells) || isProse(lines[0].text) {
		return false
	}
	below, _ := b.layout.split(lines[1:])
	valid, invalid := b.countValidCells(b.fields, cells)
	sameWidth := len(below) == len(cells) || b.layout == sheetCells
	return valid == 0 && invalid > 0 && sameWidth && !lines[1].afterGap &&
		(countNonBlank(cells) >= countNonBlank(below) || !b.isValidRow(below))
}

// readRow returns the row that starts at the first of lines and its line count, which is 0 if
// there is none. cells and lineCount are the results of form.split.
func (b *bodyReader) readRow(lines []line, cells []string, lineCount int) (Row, int) {
	switch {
	case b.layout == oneCellPerLine:
		return b.readStackedRow(lines)
	case b.layout.canWrap() && (b.layout == spaceSeparated || !strings.Contains("\t"+lines[0].text, "\t\"")):
		return b.readWrappedRow(lines)
	case !b.isCompleteRow(cells) || b.isDetachedText(lines[0], cells):
		return Row{}, 0
	}
	return Row{SourcePosition: lines[0].SourcePosition, raw: cells}, lineCount
}

// isDetachedText reports whether a line away from the rows holds only words, although they would make a valid row.
func (b *bodyReader) isDetachedText(l line, cells []string) bool {
	if (!l.afterGap || !b.hasRow) && len(b.pending) == 0 {
		return false
	}
	valid, _ := b.countValidCells(b.fields, cells)
	return valid == 0 && (countNonBlank(cells) < len(b.fields) && len(b.Columns) > 2 || countNonBlank(cells) == 1 || isProse(l.text))
}

func (b *bodyReader) readStackedRow(lines []line) (Row, int) {
	width := len(b.fields)
	if len(lines) < width {
		return Row{}, 0
	}
	cells := make([]string, width)
	for i, l := range lines[:width] {
		cells[i] = strings.TrimSpace(l.text)
		mayFollowBlankCell := i > 0 && l.afterGap && !b.section.isDoubleSpaced
		isInvalidName := b.fields[i] == b.nameField() && (isProse(l.text) || !hasLetter(l.text))
		if mayFollowBlankCell || isInvalidName || strings.Contains(cells[i], "\t") {
			return Row{}, 0
		}
	}
	if valid, invalid := b.countValidCells(b.fields, cells); invalid > 1 || valid <= invalid || invalid > 0 && len(b.pending) > 0 {
		return Row{}, 0
	}
	return Row{SourcePosition: lines[0].SourcePosition, raw: cells}, width
}

// isCompleteRow reports whether there is a cell for every heading, and most of them are valid.
func (b *bodyReader) isCompleteRow(cells []string) bool {
	if b.layout != sheetCells && (len(cells) < len(b.fields) || len(trimTrailingBlanks(cells)) > len(b.fields)) {
		return false
	}
	name := getCell(cells, b.findColumn(b.nameField()))
	if countNonBlank(cells) == 1 { // a title, unless a name is all that a row requires
		return name != "" && !b.requiresMoreThanName() && !isProse(name) && !footnote.MatchString(name) && b.Table.Unread == nil
	}
	valid, invalid := b.countValidCells(b.fields, cells)
	return valid > invalid || invalid == 0 && name != ""
}

// isInvalidRow reports whether a line that does not parse as a row was meant to be one.
func (b *bodyReader) isInvalidRow(l line, cells []string, detached bool) bool {
	switch {
	case b.layout == oneCellPerLine:
		return false
	case countNonBlank(cells) < 2:
		return looksLikeRow(l.text, len(b.fields)/3) && !isProse(l.text) && !numberedTitle.MatchString(l.text)
	case (b.layout == ',' || b.layout == ';') && isProse(l.text) && countFigures(cells) < 2:
		return false
	}
	valid, _ := b.countValidCells(b.fields, cells)
	return !detached || valid > 0 || countFigures(cells) > 0 && 2*len(cells) > len(b.fields)
}

func (b *bodyReader) newInvalidRow(l line, cells []string) Row {
	if countNonBlank(cells) > 1 {
		return Row{SourcePosition: l.SourcePosition, raw: cells}
	}
	if readings := b.getSplitter().listReadings(l.text, true); readings != nil && b.layout == spaceSeparated {
		return Row{SourcePosition: l.SourcePosition, raw: readings[0], readings: readings}
	}
	return b.newStrayRow([]line{l})
}

func (b *bodyReader) newStrayRow(lines []line) Row {
	var text string
	for _, l := range lines[:min(len(lines), maxWrap)] {
		cells, _ := b.layout.split([]line{l})
		text = joinWords(text, joinCells(cells))
	}
	raw := make([]string, len(b.fields))
	raw[max(b.findColumn(b.nameField()), 0)] = abbreviate(text)
	return Row{SourcePosition: lines[0].SourcePosition, raw: raw, unparsedText: text}
}

func (b *bodyReader) addStray(lines []line) {
	if len(lines) > 0 {
		b.Rows = append(b.Rows, b.newStrayRow(lines))
	}
}

// addRow first adds the pending lines as strays, since row shows that they are inside the table.
func (b *bodyReader) addRow(row Row) {
	b.addContinuationStrays()
	b.addStray(b.pending)
	if b.layout == sheetCells { // a sheet omits a row's trailing blanks, and may have notes beside the table
		row.raw = append(slices.Clip(row.raw), make([]string, max(len(b.Columns)-len(row.raw), 0))...)
		b.Columns = append(b.Columns, make([]Column, len(row.raw)-len(b.Columns))...)
	}
	b.Rows, b.pending, b.hasRow, b.otherTableWidth = append(b.Rows, row), nil, true, 0
}

// addContinuationStrays adds a separate stray for each pending line that may end a cell of the last row.
func (b *bodyReader) addContinuationStrays() {
	for n := 0; n < maxWrap && b.hasRow && b.layout.canWrap() && len(b.pending) > 0 && isContinuation(b.pending[0]); n++ {
		b.addStray(b.pending[:1])
		b.pending = b.pending[1:]
	}
}

// countTrailingStrays returns how many of the lines after the last row may belong to the table.
func (b *bodyReader) countTrailingStrays() int {
	for i, l := range slices.Backward(b.pending) {
		if b.layout == oneCellPerLine && b.isValueCell(strings.TrimSpace(l.text)) {
			return i + 1
		}
	}
	for i, l := range b.pending[:min(len(b.pending), maxWrap)] {
		text := strings.TrimSpace(l.text)
		switch {
		case footnote.MatchString(text) && b.namesMissingFigure(text):
			return i + 1
		case l.afterGap || strings.HasPrefix(text, "#"):
			return 0
		case b.layout == spaceSeparated && (hasDigit(text) && !strings.HasSuffix(text, ".") || endsInBlankMark.MatchString(text)),
			b.layout == spaceSeparated && b.listReadings([]line{l}) != nil:
			return i + 1
		case i == 0 && (b.hasRow || b.layout == oneCellPerLine || hasDigit(text)) && !b.isSentenceOrTitle(text):
			return 1
		}
	}
	return 0
}

// isValueCell reports whether text is valid in a column that does not hold text.
func (b *bodyReader) isValueCell(text string) bool {
	return len(text) < maxHeading && slices.ContainsFunc(b.fields, func(f *rules.Field) bool { return !isText(f) && b.accepts(f, text) })
}

// isSentenceOrTitle reports whether text, the line directly after the last row, is clearly not part of the table.
func (b *bodyReader) isSentenceOrTitle(text string) bool {
	switch {
	case !startsNewCell(text) || startsWithFigure(text):
		return false
	case isProse(text):
		return !b.endsInText() || !b.namesMissingFigure(text)
	}
	mayBeName := b.layout == oneCellPerLine && !b.requiresMoreThanName()
	mayEndCell := b.endsInText() && b.layout.canWrap() && b.mentionsFigure(text)
	return !hasDigit(text) && !mayBeName && !mayEndCell && (len(b.pending) > 1 || b.section.hasNext)
}

func (b *bodyReader) endsInText() bool { return isText(b.fields[len(b.fields)-1]) }
