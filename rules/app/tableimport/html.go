package tableimport

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"pavise/rules/textutil"
)

var (
	errHTMLDepth = errors.New("its HTML elements are nested too deeply; copy the table and paste that")

	blockElements = []atom.Atom{atom.P, atom.Div, atom.Br, atom.Li, atom.Dt, atom.Dd, atom.Pre, atom.Caption, atom.Body,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Section, atom.Figcaption, atom.Nav, atom.Footer}
)

// htmlReader converts a page to lines: each table row with its cells, and the text between tables.
// They are numbered as rendered, since a saved page often has all its markup on one source line.
type htmlReader struct {
	file   *File
	styles styleSheet
	text   strings.Builder // of the current cell, or else of the current block
	table  *htmlTable      // the innermost enclosing table, or nil
	err    error
}

type htmlTable struct {
	cells    []string // of the current row
	inCell   bool
	rowSpans [maxColumns]rowSpan // by column
}

// rowSpan is a merged cell that extends into the rows below.
type rowSpan struct {
	text          string
	remainingRows int
}

func readHTML(page string) (*File, error) {
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		return nil, errHTMLDepth
	}
	r := htmlReader{file: &File{layouts: append([]layout{htmlCells}, textLayouts...)}, styles: parseStyleSheet(root)}
	r.readChildren(root, textFormat{})
	if len(r.file.lines) > maxLines {
		return nil, errTooManyLines
	}
	return r.file, r.err
}

func findAttribute(node *html.Node, key string) (value string, found bool) {
	for _, attribute := range node.Attr {
		if attribute.Key == key {
			return attribute.Val, true
		}
	}
	return "", false
}

// getSpan returns the value of the attribute colspan or rowspan, or 1 if it is absent, invalid or less than 1.
func getSpan(node *html.Node, key string) int {
	value, _ := findAttribute(node, key)
	if span, err := strconv.Atoi(value); err == nil && span > 1 {
		return span
	}
	return 1
}

// extractHTMLText returns the visible text of an HTML fragment, on one line.
func extractHTMLText(fragment string) string {
	file, err := readHTML(fragment)
	if err != nil {
		return fragment
	}
	return textutil.Normalize(strings.Join(mapSlice(file.lines, func(l line) string { return l.text }), " "))
}

func (r *htmlReader) readChildren(parent *html.Node, format textFormat) {
	for node := range parent.ChildNodes() {
		switch {
		case r.err != nil:
			return
		case node.Type == html.TextNode:
			r.text.WriteString(format.apply(node.Data))
		case node.Type == html.ElementNode && !slices.Contains(unrenderedElements, node.DataAtom):
			r.readElement(node, r.styles.computeFormat(node, format, r.table != nil))
		}
	}
}

func (r *htmlReader) readElement(node *html.Node, format textFormat) {
	switch {
	case node.DataAtom == atom.Table:
		r.endBlock()
		outer, outerText := r.table, r.takeText()
		r.table, r.file.gap = &htmlTable{}, true
		r.readChildren(node, format)
		r.table, r.file.gap = outer, true
		r.text.WriteString(outerText)
	case node.DataAtom == atom.Tr && r.table != nil:
		r.readRow(node, format)
	case slices.Contains(blockElements, node.DataAtom) && !format.hidden:
		r.endBlock()
		r.readChildren(node, format)
		r.endBlock()
	default:
		r.readChildren(node, format)
	}
}

func (r *htmlReader) takeText() string {
	defer r.text.Reset()
	return r.text.String()
}

// endBlock adds the text before a block boundary to the file. Inside a cell, a boundary is a space.
func (r *htmlReader) endBlock() {
	if r.table != nil && r.table.inCell {
		r.text.WriteString(" ")
		return
	}
	for text := range strings.Lines(strings.TrimSpace(r.takeText())) {
		r.file.addText(r.getNextPosition(), strings.TrimSuffix(text, "\n"))
	}
}

// getNextPosition counts hidden rows too, each of which has left a note.
func (r *htmlReader) getNextPosition() SourcePosition {
	return SourcePosition{Line: len(r.file.lines) + len(r.file.notes) + 1}
}

// readRow repeats a merged cell in every column and row that it spans.
func (r *htmlReader) readRow(row *html.Node, format textFormat) {
	table, hidden, cellCount := r.table, format.hidden, 0
	format.hidden = false // so that the note about a hidden row can quote it
	r.endBlock()
	table.cells, table.inCell = nil, true
	for cell := range row.ChildNodes() {
		if cell.DataAtom != atom.Td && cell.DataAtom != atom.Th || len(table.cells) > maxColumns {
			continue
		}
		if cellFormat := r.styles.computeFormat(cell, format, true); !cellFormat.hidden {
			cellCount++
			r.readChildren(cell, cellFormat)
			table.addCell(r.takeText(), getSpan(cell, "colspan"), getSpan(cell, "rowspan"))
		}
	}
	table.inCell = false
	isMergedTitle := cellCount == 1 && len(table.cells) > 1 && table.cells[0] == table.cells[len(table.cells)-1]
	table.addRowSpans()
	switch position := r.getNextPosition(); {
	case len(table.cells) > maxColumns:
		r.err = errTooWide
	case hidden:
		r.file.noteHiddenRow(position, table.cells)
	case cellCount > 0:
		r.file.addCells(position, table.cells, isMergedTitle)
	}
}

func (t *htmlTable) addCell(text string, columnCount, rowCount int) {
	t.addRowSpans()
	for range min(columnCount, maxColumns/2) {
		if len(t.cells) < maxColumns {
			t.rowSpans[len(t.cells)] = rowSpan{text, rowCount - 1}
		}
		t.cells = append(t.cells, text)
	}
}

func (t *htmlTable) addRowSpans() {
	for len(t.cells) < maxColumns && t.rowSpans[len(t.cells)].remainingRows > 0 {
		above := &t.rowSpans[len(t.cells)]
		above.remainingRows--
		t.cells = append(t.cells, above.text)
	}
}
