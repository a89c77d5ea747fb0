package tableimport

import (
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Draft is one table of a Page, for the user to review and correct. Apart from
// Skipped, change it only through its methods and a problem's answers.
type Draft struct {
	SourcePosition // of the headings
	Table          *rules.Table
	Columns        []Column // the source's
	Rows           []Row
	Skipped        bool
	Foreign        bool // it is probably a table that the game does not have, such as weapons

	*tableMatcher
	page          *Page
	header        header
	sections      []section
	tiedTables    []*rules.Table // that match the headings equally well, until the user picks one
	isHeaderless  bool           // no heading was known, and the table's own order is yet to be confirmed
	embeddedPairs []columnPair   // the pairs whose secondary is parsed from the primary's cells
	splitter      *rowSplitter
	resolvesByRow bool // the user chose to be asked about each ambiguous row
	footnotes     []line
	passages      [][]line // runs of lines that were left out
}

// Column is one column of the source.
type Column struct {
	Heading string
	Field   *rules.Field // what it is read as; nil if it is ignored

	isConfirmed    bool                  // the user has confirmed its mapping
	isAppended     bool                  // its text follows that of another column read as the same field
	acceptsAnyUnit bool                  // the user accepts its values in any unit
	conversions    []func(string) string // that the user chose for its cells
}

// Row is one row of the source.
type Row struct {
	SourcePosition
	Cells   []Cell    // as they were read, by Table.Columns
	Parsed  rules.Row // the valid cells, for Table.Cell to evaluate
	Skipped bool
	Joined  bool // it is Skipped only because its text is now part of another row

	raw          []string // as the source has them, by Draft.Columns; a faulty row may have more or fewer
	wrapped      []line   // the lines after its first, which were joined without asking
	overrides    rules.Values
	readings     [][]string // the likeliest first, while it is ambiguous
	unparsedText string     // its text, if it may be no row at all
	isAligned    bool       // the user has confirmed the cells' alignment
	problems     []Problem
}

// Origin is the source of a cell's value, as a preview displays it.
type Origin string

// The origins.
const (
	Given   Origin = ""
	Assumed Origin = "assumed" // from the row's other cells, or by default
	Kept    Origin = "kept"    // from the row that it overrides
)

// Cell is how one of the table's columns was read for a row.
type Cell struct {
	Text      string // what was read, and what the box for editing it opens with
	Origin    Origin
	IsInvalid bool // it has a problem
}

func newDraft(p *Page, t *tableMatcher, s section) *Draft {
	d := &Draft{SourcePosition: s.position, Table: t.table, tableMatcher: t, page: p, header: s.header, isHeaderless: s.match.fieldCount == 0}
	headings := s.cells[:min(len(s.cells), maxColumns)]
	for i, f := range t.match(headings).fields {
		if d.isHeaderless && i < len(t.table.Columns) {
			f = t.table.Columns[i]
		}
		d.Columns = append(d.Columns, Column{Heading: textutil.Normalize(headings[i]), Field: f})
	}
	d.detectNameColumn(s)
	d.detectPairedColumn(s)
	d.addSection(s)
	return d
}

// detectNameColumn maps a column under a blank first heading to the name field.
func (d *Draft) detectNameColumn(s section) {
	first := slices.IndexFunc(d.Columns, func(c Column) bool { return c.Heading != "" })
	if first > 0 && d.findColumn(d.nameField()) < 0 && hasLetter(d.firstCell(s, first-1)) {
		d.Columns[first-1].Field = d.nameField()
	}
}

// detectPairedColumn remaps a lone "Defense (mounted)" column to Defense if its cells hold both values.
func (d *Draft) detectPairedColumn(s section) {
	for _, p := range d.pairs {
		i := d.findColumn(p.secondary)
		if i < 0 || d.findColumn(p.primary) >= 0 {
			continue
		}
		if _, _, isPair := p.split(d.firstCell(s, i)); isPair || d.findFieldWithoutBrackets(d.Columns[i].Heading) == p.primary {
			d.Columns[i].Field = p.primary
		}
	}
}

func (d *Draft) firstCell(s section, column int) string {
	if len(s.lines) == 0 {
		return ""
	}
	cells, _ := s.layout.split(s.lines)
	return getCell(cells, column)
}

// IsValid reports whether the row has no problem of its own.
func (r Row) IsValid() bool {
	return len(r.problems) == 0 && !slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.IsInvalid })
}

// Source is one of the row's cells as the source has it, by Draft.Columns.
func (r Row) Source(column int) string { return getCell(r.raw, column) }

// IsUnparsed reports whether the row is unparsed text that was found among the rows.
func (r Row) IsUnparsed() bool { return r.unparsedText != "" }

// Title returns the table's title, or the first heading of a skipped foreign table.
func (d *Draft) Title() string {
	if first := slices.IndexFunc(d.header.cells, hasLetter); d.Foreign && d.Skipped && first >= 0 {
		return abbreviate(d.header.cells[first])
	}
	return d.Table.Title
}

// ReadAs resets the draft and parses it as table.
func (d *Draft) ReadAs(table *rules.Table) {
	sections := d.sections
	*d = *newDraft(d.page, d.page.getMatcher(table), sections[0])
	for _, s := range sections[1:] {
		d.addSection(s)
	}
	d.parseRows()
}

// Remap maps a source column to f, and unmaps any other column from f. A nil f ignores the column.
func (d *Draft) Remap(column int, f *rules.Field) {
	for i := range d.Columns {
		if c := &d.Columns[i]; i == column {
			c.Field, c.isConfirmed, c.isAppended, c.conversions = f, true, false, nil
		} else if f != nil && c.Field == f {
			c.Field, c.isConfirmed, c.isAppended = nil, false, false
		}
	}
	d.parseRows()
}

// OverrideCell sets one cell of a row, whether or not the source has such a column.
func (d *Draft) OverrideCell(row int, f *rules.Field, text string) {
	overrides := rules.Values{} // a copy, since checkpoints share the old map
	maps.Copy(overrides, d.Rows[row].overrides)
	overrides[f.Key] = text
	d.Rows[row].overrides = overrides
	d.parseRow(row)
}

// Skip excludes or includes a row.
func (d *Draft) Skip(row int, skip bool) { d.Rows[row].Skipped = skip }

// findColumn returns the index of the source column that is mapped to f, or -1.
func (d *Draft) findColumn(f *rules.Field) int {
	return slices.IndexFunc(d.Columns, func(c Column) bool { return c.Field == f })
}

func (d *Draft) listFields() []*rules.Field {
	return mapSlice(d.Columns, func(c Column) *rules.Field { return c.Field })
}

// listMissingFields returns the table's columns that the source lacks.
func (d *Draft) listMissingFields() []*rules.Field {
	return slices.DeleteFunc(slices.Clone(d.Table.Columns), func(f *rules.Field) bool {
		return d.findColumn(f) >= 0 || slices.ContainsFunc(d.embeddedPairs, func(p columnPair) bool { return p.secondary == f })
	})
}

// isRequired reports whether a new row cannot be made without this column.
func isRequired(f *rules.Field) bool {
	return f != nil && !f.Optional && f.Default == "" && f.Infer == nil && f.Kind != rules.ToggleField
}

func isText(f *rules.Field) bool {
	return f == nil || f.Kind == rules.TextField
}

// isNote reports whether a column holds free text, rather than a name.
func isNote(f *rules.Field) bool { return f.Kind == rules.TextField && f.Max == 0 }

func isFigure(f *rules.Field) bool {
	return f != nil && slices.Contains(figureKinds, f.Kind)
}

var figureKinds = []rules.Kind{rules.NumberField, rules.DiceField, rules.RangeField, rules.FormulaField, rules.MultiplierField}
