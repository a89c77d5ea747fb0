package tableimport

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// SourcePosition is a position in the source.
type SourcePosition struct {
	Sheet string // set only in a workbook with several sheets
	Line  int    // from 1
}

func (p SourcePosition) String() string {
	if p.Sheet == "" {
		return "line " + strconv.Itoa(p.Line)
	}
	return fmt.Sprintf("sheet %q, line %d", p.Sheet, p.Line)
}

// layout is how a table's cells are delimited: a separator character, or one of these constants.
type layout rune

const (
	sheetCells layout = -1 - iota // a workbook's
	htmlCells
	spaceSeparated // the tabs were lost
	oneCellPerLine // one cell a line
)

// textLayouts lists the separators first, so that they take precedence.
var textLayouts = []layout{'\t', '|', ';', ',', spaceSeparated, oneCellPerLine}

// canWrap reports whether a line break inside a cell is indistinguishable from one between rows.
func (f layout) canWrap() bool { return f == '\t' || f == spaceSeparated }

// line is a non-blank line of text, or a row that is already split into cells.
type line struct {
	SourcePosition
	text          string
	cells         []string // set by a workbook or an HTML table
	afterGap      bool     // a blank line, or the edge of a sheet or an HTML table, comes before it
	isMergedTitle bool     // it is one cell merged across its table, so a title
}

func (f *File) addText(position SourcePosition, text string) {
	content := strings.Trim(strings.ReplaceAll(text, `""`, ""), " \t\u00a0\f,;|")
	isRule := len(content) > 1 && strings.Trim(content, "-=+|: \t") == ""
	switch {
	case content == "" || strings.HasPrefix(content, "```"):
		f.gap = true
	case !isRule:
		f.add(line{SourcePosition: position, text: text})
	}
}

func (f *File) addCells(position SourcePosition, cells []string, isMergedTitle bool) {
	cells = mapSlice(cells, strings.TrimSpace)
	if countNonBlank(cells) == 0 {
		f.gap = true
		return
	}
	// A long cell may be merged across thousands of cells.
	displayed := mapSlice(cells, func(cell string) string { return cell[:min(len(cell), 4*maxHeading)] })
	f.add(line{SourcePosition: position, text: strings.Join(displayed, "\t"), cells: cells, isMergedTitle: isMergedTitle})
}

func (f *File) noteHiddenRow(position SourcePosition, cells []string) {
	if text := abbreviate(strings.Join(cells, " ")); text != "" {
		f.notes = append(f.notes, fmt.Sprintf("Left out, as hidden: %s, %q", position, text))
	}
}

func (f *File) add(l line) {
	l.afterGap, f.gap = f.gap, false
	f.lines = append(f.lines, l)
}

// split returns the cells of the record that starts at the first of lines, and its line count.
func (f layout) split(lines []line) (cells []string, lineCount int) {
	text := lines[0].text
	switch {
	case lines[0].cells != nil:
		return lines[0].cells, 1
	case f < 0:
		return []string{strings.TrimSpace(text)}, 1
	case f == '|' && !strings.Contains("|"+text, `|"`):
		return splitMarkdownRow(text), 1
	case strings.Contains(text, `"`):
		return f.splitQuoted(lines)
	}
	return f.splitPlain(text), 1
}

func (f layout) splitPlain(text string) []string {
	return mapSlice(strings.Split(text, string(rune(f))), strings.TrimSpace)
}

// splitQuoted parses CSV. If the quotes are not valid CSV, as in a browser's 6" spikes, it
// splits only the first line, so that it cannot consume the lines below.
func (f layout) splitQuoted(lines []line) (cells []string, lineCount int) {
	const maxQuotedLines = 20
	text, quotes := lines[0].text, strings.Count(lines[0].text, `"`)
	for lineCount = 1; quotes%2 == 1 && lineCount < min(len(lines), maxQuotedLines); lineCount++ {
		text += "\n" + lines[lineCount].text
		quotes += strings.Count(lines[lineCount].text, `"`)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.TrimLeadingSpace = rune(f), f != '\t'
	if cells, err := reader.Read(); err == nil && int(reader.InputOffset()) == len(text) {
		return mapSlice(cells, strings.TrimSpace), lineCount
	}
	cells = f.splitPlain(lines[0].text)
	for i, cell := range cells {
		if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
			cells[i] = strings.TrimSpace(cell[1 : len(cell)-1])
		}
	}
	return cells, 1
}

// joinWrappedCells joins the cells of two lines that were wrapped inside a cell.
func joinWrappedCells(first, second []string) []string {
	last := len(first) - 1
	return slices.Concat(first[:last], []string{joinWords(first[last], second[0])}, second[1:])
}

func joinWords(first, second string) string { return strings.TrimSpace(first + " " + second) }

// joinCells joins cells with spaces, without repeating a merged cell.
func joinCells(cells []string) string {
	merged := func(a, b string) bool { return a == b && hasLetter(a) }
	return strings.Join(slices.CompactFunc(slices.Clone(cells), merged), " ")
}

func count[T any](list []T, counts func(T) bool) int {
	n := 0
	for _, item := range list {
		if counts(item) {
			n++
		}
	}
	return n
}

func mapSlice[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// countNonBlank counts the cells that are not blank.
func countNonBlank(cells []string) int {
	return count(cells, func(cell string) bool { return cell != "" })
}

// trimTrailingBlanks returns cells without the blank ones at the end.
func trimTrailingBlanks(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// getCell returns cells[i], or "" if i is out of range.
func getCell(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return cells[i]
}
