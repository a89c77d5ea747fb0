package tableimport

import (
	"slices"
	"strings"

	"pavise/rules"
)

const maxHeaderLine = 4_000 // bytes

// header is the line or lines that name a table's columns.
type header struct {
	layout    layout
	cells     []string
	match     headingMatch // against the best matching table
	lineCount int          // lines

	isDoubleSpaced bool // with one cell a line, there is a blank line between cells
}

// section is a header and the lines from there to the next.
type section struct {
	header
	position SourcePosition
	title    string // the line before it
	lines    []line
	hasNext  bool // another section follows
}

// headerFinder finds a game's table headers among a file's other lines.
type headerFinder struct {
	layouts    []layout
	matchers   []*tableMatcher
	vocabulary map[string]bool // every word of every heading
}

func newHeaderFinder(game *rules.Game, forms []layout) *headerFinder {
	h := &headerFinder{layouts: forms, vocabulary: map[string]bool{}}
	for _, table := range game.Tables {
		t := newTableMatcher(game, table)
		h.matchers = append(h.matchers, t)
		for _, name := range t.names {
			for _, word := range append([]string{strings.Join(name.words, "")}, name.words...) {
				h.vocabulary[word] = true
			}
		}
	}
	return h
}

// splitSections splits lines at each header, and also returns the lines before the first.
func (h *headerFinder) splitSections(lines []line) (before []line, sections []section) {
	before = lines
	for i, start := 0, 0; i < len(lines); i++ {
		found, ok := h.findHeader(lines[i:])
		if !ok || found.layout == oneCellPerLine && h.isTitleAboveHeader(lines[i:], found) {
			continue
		}
		if len(sections) == 0 {
			before = lines[:i]
		} else {
			last := &sections[len(sections)-1]
			last.lines, last.hasNext = lines[start:i], true
		}
		next := section{header: found, position: lines[i].SourcePosition, lines: lines[i+found.lineCount:]}
		if i > 0 && len(lines[i-1].text) <= maxHeading {
			next.title = lines[i-1].text
		}
		sections = append(sections, next)
		start = i + found.lineCount
		i = start - 1
	}
	return before, sections
}

// isTitleAboveHeader reports whether the first line of found, a header with one cell a line, is a title instead.
func (h *headerFinder) isTitleAboveHeader(lines []line, found header) bool {
	for i := 1; i < found.lineCount; i++ {
		if later, ok := h.findHeader(lines[i:]); ok && later.layout == oneCellPerLine &&
			later.match.fieldCount >= found.match.fieldCount {
			return true
		}
	}
	return false
}

func (h *headerFinder) findHeader(lines []line) (best header, found bool) {
	if lines[0].isMergedTitle || !h.mayBeHeader(lines[0].text) {
		return best, false
	}
	for _, f := range h.layouts {
		if found && f == spaceSeparated {
			break
		}
		for _, t := range h.matchers {
			for _, candidate := range t.listHeaders(f, lines) {
				if candidate.match.isBetterThan(best.match) {
					best, found = candidate, true
				}
			}
		}
	}
	return best, found
}

// mayBeHeader is a fast filter that rejects prose and most rows.
func (h *headerFinder) mayBeHeader(text string) bool {
	if len(text) > maxHeaderLine {
		return false
	}
	all, known, numbers, linking := normalizeWords(text), 0, 0, 0
	for _, word := range all {
		if h.vocabulary[word] {
			known++
		} else if hasDigit(word[:1]) {
			numbers++
		} else if slices.Contains(linkingWords, word) {
			linking++
		}
	}
	if linking > 1 && !strings.ContainsAny(text, "\t|") && 4*linking > known {
		return false
	}
	separators := strings.Count(text, "\t") + strings.Count(text, "|") + strings.Count(text, ";") + strings.Count(text, ",")
	return known > numbers && (3*known >= len(all) || 4*separators >= len(all))
}

// listHeaders returns the ways that the first of lines could be this table's headings, the likeliest first.
func (t *tableMatcher) listHeaders(f layout, lines []line) []header {
	first := lines[0]
	switch {
	case (first.cells != nil) != (f == sheetCells || f == htmlCells),
		(f == oneCellPerLine || f == spaceSeparated) && first.hasSeparators(),
		f == spaceSeparated && !first.mayHoldHeadings(),
		f > 0 && !strings.ContainsRune(first.text, rune(f)):
		return nil
	case f == oneCellPerLine:
		return t.findStackedHeader(lines)
	}
	cells, lineCount := f.split(lines)
	if f == spaceSeparated {
		cells = t.splitHeadings(first.text)
	}
	candidates := []header{{layout: f, cells: cells, lineCount: lineCount}}
	if f != spaceSeparated && lineCount < len(lines) && countNonBlank(cells) > 1 {
		candidates = append(t.listTwoRowHeaders(candidates[0], lines[lineCount:]), candidates...)
	}
	for ; f.canWrap() && lineCount < min(len(lines), maxWrap) && !lines[lineCount].afterGap; lineCount++ {
		longer := t.extendHeadings(f, cells, lines[lineCount])
		if longer == nil || t.match(longer).unknownCount > t.match(cells).unknownCount {
			break
		}
		index := len(candidates)
		if strings.HasPrefix(strings.TrimSpace(lines[lineCount].text), "(") { // a parenthesis can only continue a heading
			index = 0
		}
		cells, candidates = longer, slices.Insert(candidates, index, header{layout: f, cells: longer, lineCount: lineCount + 1})
	}
	return t.filterHeaders(candidates)
}

// extendHeadings returns cells with next as their wrapped continuation, or nil if next cannot be one.
func (t *tableMatcher) extendHeadings(f layout, cells []string, next line) []string {
	nextCells, _ := f.split([]line{next})
	switch {
	case f == '\t' && countFigures(nextCells) == 0 && !slices.Contains(nextCells[1:], ""):
		return joinWrappedCells(cells, nextCells)
	case f == spaceSeparated && next.mayHoldHeadings() && !next.hasSeparators() && t.match(cells).fieldCount > 1:
		return t.splitHeadings(joinWords(strings.Join(cells, " "), next.text))
	}
	return nil
}

func (l line) mayHoldHeadings() bool {
	return len(l.text) <= maxHeaderLine && !hasDigit(bracketedText.ReplaceAllString(l.text, ""))
}

func (l line) hasSeparators() bool {
	return l.cells != nil || strings.ContainsAny(bracketedText.ReplaceAllString(strings.TrimSpace(l.text), ""), "\t|;,")
}

// filterHeaders removes the candidates that are rows or sentences which only contain heading words.
func (t *tableMatcher) filterHeaders(candidates []header) []header {
	var kept []header
	for _, h := range candidates {
		m, cells := t.match(h.cells), trimTrailingBlanks(h.cells)
		figures, hasName := countFigures(cells), slices.Contains(m.fields, t.nameField())
		punctuated := h.layout == ',' || h.layout == ';'
		switch {
		case m.fieldCount < 2 || m.exactCount == 0 && m.fieldCount < 3 || strings.HasPrefix(cells[0], "{"):
		case figures > 0 && (m.exactCount < 3 || 3*figures >= len(cells)):
		case slices.Contains(rules.Sources, rules.Source(cells[len(cells)-1])): // an export's row, whatever its name
		case punctuated && isListInSentence(cells):
		case punctuated && m.exactCount < 2 && cells[0] != "" && !startsNewCell(cells[0]):
		case h.layout == ',' && m.exactCount < 3 && !hasName:
		case h.layout == spaceSeparated && (!hasName || !t.isMostlyHeadings(cells, m)):
		default:
			h.match = m
			kept = append(kept, h)
		}
	}
	return kept
}

// isMostlyHeadings reports whether space-separated cells are mostly known headings, and not a single one.
// A repeated qualifier such as "Base" counts as one unknown word, and bracketed text as none.
func (t *tableMatcher) isMostlyHeadings(cells []string, m headingMatch) bool {
	unknownWords, lowerCase := map[string]bool{}, false
	for i, cell := range cells {
		if m.fields[i] == nil && !strings.HasPrefix(cell, "(") {
			unknownWords[cell] = true
			lowerCase = lowerCase || !startsNewCell(cell)
		}
	}
	if lowerCase && m.fieldCount < max(2*len(unknownWords), 3) {
		return false
	}
	return m.fieldCount > len(unknownWords) && (m.fieldCount > 2 || m.unknownCount == 0) &&
		t.findField(normalizeWords(strings.Join(cells, " "))) == nil
}

// listTwoRowHeaders parses the first line of below as the subheadings of upper.
func (t *tableMatcher) listTwoRowHeaders(upper header, below []line) []header {
	lower, lineCount := upper.layout.split(below)
	if below[0].afterGap || below[0].isMergedTitle || len(lower) < 2 || !below[0].mayHoldHeadings() {
		return nil
	}
	above := t.match(upper.cells)
	isPair := header{layout: upper.layout, cells: joinSubheadings(upper.cells, lower), lineCount: upper.lineCount + lineCount}
	// A browser copies no tabs for the columns that a merged heading spans.
	if group := slices.Index(above.fields, nil); above.unknownCount == 1 && t.match(lower).fieldCount == len(lower) {
		isPair.cells = slices.Concat(upper.cells[:group], lower, upper.cells[group+1:])
	}
	name, found := slices.Index(above.fields, t.nameField()), t.match(isPair.cells).fieldCount
	isNameBlank := name >= 0 && (getCell(lower, name) == "" || getCell(lower, name) == upper.cells[name])
	isRow := name >= 0 && !isNameBlank && len(lower) == len(upper.cells) && t.findField(normalizeWords(lower[name])) == nil
	if !isRow && found > max(above.fieldCount, t.match(lower).fieldCount) || isNameBlank && found >= above.fieldCount {
		return []header{isPair}
	}
	return nil
}

// joinSubheadings prefixes each subheading with the heading that is above it or spans it from the left.
func joinSubheadings(upper, lower []string) []string {
	cells, parent := make([]string, max(len(upper), len(lower))), ""
	for i := range cells {
		if getCell(upper, i) != "" || getCell(lower, i) == "" {
			parent = getCell(upper, i)
		}
		cells[i] = parent
		if getCell(lower, i) != parent {
			cells[i] = joinWords(parent, getCell(lower, i))
		}
	}
	return cells
}

// findStackedHeader parses a header with one cell a line. Only the first row shows where it ends.
func (t *tableMatcher) findStackedHeader(lines []line) []header {
	const maxUnknown = 3
	var cells []string
	for _, l := range lines[:min(len(lines), 2*(len(t.table.Columns)+maxUnknown))] {
		if strings.Contains(strings.TrimSpace(l.text), "\t") {
			break
		}
		cells = append(cells, strings.TrimSpace(l.text))
	}
	if len(t.listMentionedFields(normalizeWords(getCell(cells, 0)))) == 0 {
		return nil
	}
	var best []header
	for width, minInvalid := 2, 2; width < len(cells) && countFigures(cells[:width]) == 0; width++ {
		m := t.match(cells[:width])
		isEvenlySpaced := lines[width-1].afterGap == lines[1].afterGap && hasLetter(cells[width-1])
		if !isEvenlySpaced || m.fieldCount+m.unknownCount < width || m.unknownCount > maxUnknown || m.fields[0] == nil {
			break
		}
		candidate := []header{{layout: oneCellPerLine, cells: cells[:width], lineCount: width, isDoubleSpaced: lines[1].afterGap}}
		row := cells[width:min(2*width, len(cells))]
		valid, invalid := t.countValidCells(m.fields, row)
		switch {
		case t.match(row[:1]).exactCount > 0 && m.unknownCount == 0 && t.match(cells[:width+1]).fieldCount > m.fieldCount:
		case valid > invalid && invalid < minInvalid && (len(row) == width || m.unknownCount == 0):
			best, minInvalid = candidate, invalid
		case minInvalid == 2 && m.fields[width-1] != nil && m.fieldCount > 2 && (valid+countFigures(row) > 0 || m.exactCount == width):
			best = candidate // so that its rows are reported as problems
		}
	}
	return t.filterHeaders(best)
}

// findHeaderlessSection is the fallback when no heading is known. It starts at the first line of separated
// numbers, and treats a line of words just above it as headings in another language.
func (f *File) findHeaderlessSection() (before []line, s section, found bool) {
	const maxSearchLines = 100 // lines
	for i := range f.lines[:min(len(f.lines), maxSearchLines)] {
		for _, layout := range f.layouts {
			cells, _ := layout.split(f.lines[i:])
			if figures := countFigures(cells); figures == 0 || 3*figures < countNonBlank(cells) || !hasLetter(cells[0]) ||
				len(cells) < 2 || isProse(f.lines[i].text) || strings.ContainsAny(cells[0], "{[<=") {
				continue
			}
			s = section{position: f.lines[i].SourcePosition, lines: f.lines[i:]}
			s.layout, s.cells = layout, make([]string, len(cells))
			if above, _ := layout.split(f.lines[max(i-1, 0):]); len(above) == len(cells) && !hasFigures(above) {
				s.cells, s.position = above, f.lines[i-1].SourcePosition
				return f.lines[:i-1], s, true
			}
			return f.lines[:i], s, true
		}
	}
	return nil, s, false
}
