package tableimport

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

const maxNotes = 20 // of one kind

// Page is all the tables of one game in a file.
type Page struct {
	Drafts []*Draft

	env      *rules.Env
	matchers []*tableMatcher
	notes    []string
	preamble []line // the lines before the first table
}

// Tables finds all of game's tables in the file. env supplies the rows that they may override.
// If the headings match several tables equally, preferred is used. It may be nil.
func (f *File) Tables(game *rules.Game, env *rules.Env, preferred *rules.Table) (*Page, error) {
	finder := newHeaderFinder(game, f.layouts)
	before, sections := finder.splitSections(f.lines)
	p := &Page{env: env, matchers: finder.matchers, notes: f.notes, preamble: before}
	if len(sections) == 0 {
		if before, headerless, found := f.findHeaderlessSection(); found {
			p.preamble, sections = before, []section{headerless}
		}
	}
	if err := p.readSections(sections, preferred); err != nil {
		return nil, err
	}
	if len(p.Drafts) == 0 && len(sections) > 0 && len(sections[len(sections)-1].lines) == 0 {
		return nil, errors.New("there are no rows under its headings")
	}
	if len(p.Drafts) == 0 {
		example := listLabels(cmp.Or(preferred, game.Tables[0]).Columns)
		return nil, fmt.Errorf("no table was found; it needs a line of headings, such as: %s", strings.Join(example, ", "))
	}
	if slices.ContainsFunc(p.Drafts, func(d *Draft) bool { return !d.isForeignTable() }) {
		for _, d := range p.Drafts {
			d.Foreign = d.isForeignTable()
			d.Skipped = d.Foreign
		}
	}
	return p, nil
}

// Table is Tables for one table alone. Any others are skipped.
func (f *File) Table(game *rules.Game, env *rules.Env, table *rules.Table) (*Page, error) {
	p, err := f.Tables(game, env, table)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(p.Drafts, func(d *Draft) bool { return d.Table == table && !d.Skipped }) {
		for _, d := range p.Drafts {
			if p.getMatcher(table).match(d.header.cells).fieldCount >= d.header.match.fieldCount {
				d.ReadAs(table)
			}
		}
	}
	for _, d := range p.Drafts {
		d.Skipped = d.Skipped || d.Table != table
	}
	if len(p.listIncludedDrafts()) == 0 {
		return nil, fmt.Errorf("the headings fit the %s table better", p.Drafts[0].Table.ID)
	}
	return p, nil
}

func (p *Page) getMatcher(table *rules.Table) *tableMatcher {
	return p.matchers[slices.IndexFunc(p.matchers, func(t *tableMatcher) bool { return t.table == table })]
}

// readSections makes one draft of all the sections that repeat the same headings for the same table.
func (p *Page) readSections(sections []section, preferred *rules.Table) error {
	if count(sections, func(s section) bool { return len(s.lines) > 0 }) > maxTables {
		return errTooManyTables
	}
	rows := 0
	for _, s := range sections {
		if len(trimTrailingBlanks(s.cells)) > maxColumns {
			return errTooWide
		}
		d := p.newBestDraft(s, preferred)
		rows += len(d.Rows)
		same := slices.IndexFunc(p.Drafts, func(other *Draft) bool {
			return other.Table == d.Table && other.header.layout == s.layout && slices.Equal(other.header.cells, s.cells)
		})
		switch {
		case slices.ContainsFunc(d.Rows, func(r Row) bool { return len(trimTrailingBlanks(r.raw)) > maxColumns }):
			return errTooWide
		case rows > maxRows:
			return errTooManyRows
		case len(d.Rows) == 0:
			p.preamble = append(slices.Clip(p.preamble), s.lines[:min(len(s.lines), 1)]...)
		case same >= 0:
			p.Drafts[same].addSection(s)
		default:
			p.Drafts = append(p.Drafts, d)
		}
	}
	for _, d := range p.Drafts {
		d.parseRows()
	}
	return nil
}

// newBestDraft parses s as the table that it matches best.
func (p *Page) newBestDraft(s section, preferred *rules.Table) *Draft {
	if s.match.fieldCount == 0 {
		return newDraft(p, p.getMatcher(cmp.Or(preferred, p.matchers[0].table)), s)
	}
	var drafts []*Draft
	for _, t := range p.matchers {
		if t.match(s.cells).fieldCount == s.match.fieldCount {
			drafts = append(drafts, newDraft(p, t, s))
		}
	}
	slices.SortStableFunc(drafts, func(a, b *Draft) int { return a.scoreTable().compare(b.scoreTable()) })
	isTied := func(d *Draft) bool { return d.scoreTable() == drafts[0].scoreTable() }
	if i := slices.IndexFunc(drafts, func(d *Draft) bool { return d.Table == preferred && isTied(d) }); i >= 0 {
		return drafts[i]
	}
	if count(drafts, isTied) > 1 {
		drafts[0].tiedTables = mapSlice(drafts, func(d *Draft) *rules.Table { return d.Table })
	}
	return drafts[0]
}

// tableScore ranks the candidate tables of a section. Its fields are in order of priority.
type tableScore struct {
	existingRows   int // rows that the table has already
	exactHeadings  int // headings
	nounMentions   int // occurrences of the table's noun in the title or the row names
	missingColumns int // needed columns
}

func (e tableScore) compare(other tableScore) int {
	return cmp.Or(other.existingRows-e.existingRows, other.exactHeadings-e.exactHeadings,
		other.nounMentions-e.nounMentions, e.missingColumns-other.missingColumns)
}

func (d *Draft) scoreTable() tableScore {
	const sampleSize = 20
	existingRows, nameWords := 0, normalizeWords(d.sections[0].title)
	for _, row := range d.Rows[:min(len(d.Rows), sampleSize)] {
		name := removeFootnoteMarks(getCell(row.raw, d.findColumn(d.nameField())))
		if _, ok := d.page.env.Lookup(d.Table.ID, name); ok {
			existingRows++
		}
		nameWords = append(nameWords, normalizeWords(name)...)
	}
	tableWords := normalizeWords(d.Table.Title + " " + d.nameField().Label)
	isTableWord := func(word string) bool { return slices.Contains(tableWords, word) }
	return tableScore{existingRows, d.match(d.header.cells).exactCount, count(nameWords, isTableWord),
		count(d.listMissingFields(), isRequired)}
}

// isForeignTable reports whether the draft is probably a table that the game does not have, such as weapons.
func (d *Draft) isForeignTable() bool {
	m, name := d.match(d.header.cells), d.findColumn(d.nameField())
	hasSpecificHeading := name >= 0 && !isSubset(normalizeWords(d.Columns[name].Heading), []string{"name", "type", "item"})
	e := d.scoreTable()
	if hasSpecificHeading || e.existingRows > 0 || e.nounMentions > 0 {
		return false
	}
	return m.unknownCount >= m.fieldCount || e.missingColumns >= m.fieldCount-1 ||
		e.missingColumns > 0 && m.unknownCount > 1 || name < 0 && m.fieldCount < 4
}

func (p *Page) listIncludedDrafts() []*Draft {
	return slices.DeleteFunc(slices.Clone(p.Drafts), func(d *Draft) bool { return d.Skipped })
}

// Checkpoint returns a function that restores the page's current state. Call it at most once.
func (p *Page) Checkpoint() (restore func()) {
	saved := mapSlice(p.Drafts, func(d *Draft) Draft {
		clone := *d
		clone.Columns, clone.Rows = slices.Clone(d.Columns), slices.Clone(d.Rows)
		return clone
	})
	return func() {
		for i, d := range p.Drafts {
			*d = saved[i]
		}
	}
}

// Problems returns all unresolved problems, by table.
func (p *Page) Problems() Problems {
	var problems Problems
	rowsByName := map[rowName]rowRef{}
	for _, d := range p.listIncludedDrafts() {
		problems = append(problems, d.listProblems(rowsByName)...)
	}
	return problems
}

// Result is the rows that are not skipped, or Problems.
func (p *Page) Result() ([]rules.Row, error) {
	if problems := p.Problems(); len(problems) > 0 {
		return nil, problems
	}
	var rows []rules.Row
	for _, d := range p.listIncludedDrafts() {
		for _, row := range d.Rows {
			if !row.Skipped {
				rows = append(rows, row.Parsed)
			}
		}
	}
	return rows, nil
}

// Notes describes what was ignored in the tables and what was assumed, one sentence each.
func (p *Page) Notes() []string {
	notes := slices.Clone(truncateNotes(p.notes))
	var joins, footnotes []string
	for _, d := range p.Drafts {
		if d.Skipped {
			notes = append(notes, fmt.Sprintf("Left out: the table at %s, %q", d.SourcePosition, abbreviate(joinCells(d.header.cells))))
			continue
		}
		for _, i := range d.listIgnoredColumns() {
			notes = append(notes, fmt.Sprintf("Not read: %s, %s", d.SourcePosition, d.describeColumn(i)))
		}
		notes = append(notes, d.describeMissingColumns()...)
		for _, row := range d.Rows {
			if len(row.wrapped) > 0 && !row.Skipped {
				note := fmt.Sprintf("Joined to %q on %s: %s", row.Parsed.Name(), row.SourcePosition, describeLines(row.wrapped))
				joins = append(joins, note)
			}
		}
		for _, l := range d.footnotes {
			footnotes = append(footnotes, fmt.Sprintf("Footnote, not stored: %s, %q", l.SourcePosition, truncate(l.text, 200)))
		}
	}
	return slices.Concat(notes, truncateNotes(joins), truncateNotes(footnotes))
}

// describeMissingColumns returns a note for each optional column that the source lacks and that has no inferred value.
func (d *Draft) describeMissingColumns() []string {
	var notes []string
	for _, f := range d.listMissingFields() {
		var names []string
		for _, row := range d.Rows {
			if !row.Skipped && !row.IsUnparsed() && row.Parsed.Cells[f.Key] == "" {
				names = append(names, row.Parsed.Name())
			}
		}
		if len(names) > 3 {
			names = []string{textutil.FormatCount(len(names), d.Table.Noun)}
		}
		if names != nil && f.Optional && !f.Advanced {
			notes = append(notes, fmt.Sprintf("No %s column, so not stated for %s", f.Label, strings.Join(names, ", ")))
		}
	}
	return notes
}

// ListIgnoredText lists the titles and other text around the tables.
func (p *Page) ListIgnoredText() []string {
	runs := [][]line{p.preamble}
	for _, d := range p.listIncludedDrafts() {
		runs = append(runs, d.passages...)
	}
	var notes []string
	for _, run := range runs {
		if len(run) > 0 {
			notes = append(notes, "Left out, as a title or other text: "+describeLines(run))
		}
	}
	return truncateNotes(notes)
}

func describeLines(run []line) string {
	text := run[0].text
	if run[0].cells != nil {
		text = joinCells(run[0].cells)
	}
	first := fmt.Sprintf("%s, %q", run[0].SourcePosition, abbreviate(text))
	if len(run) == 1 {
		return first
	}
	return first + ", and " + textutil.FormatCount(len(run)-1, "more line")
}

func truncateNotes(notes []string) []string {
	if len(notes) <= maxNotes {
		return notes
	}
	return append(slices.Clip(notes[:maxNotes]), "And "+textutil.FormatThousands(len(notes)-maxNotes)+" more like those")
}

func listLabels(fields []*rules.Field) []string {
	return mapSlice(fields, func(f *rules.Field) string { return f.Label })
}
