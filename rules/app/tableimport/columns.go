package tableimport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// ignorableHeadings are the words of headings that never hold a game's values, whatever their cells contain.
var ignorableHeadings = []string{"source", "page", "pg", "book", "tier", "level", "rarity", "id", "no", "number", "index", "row",
	"note", "comment", "description"}

// checkTable returns a problem if the draft's table is not identified with certainty.
func (d *Draft) checkTable() (Problem, bool) {
	if d.isHeaderless {
		confirm := d.newAnswer("Read them as shown", func() { d.isHeaderless = false })
		return d.newProblem(-1, nil, d.describeColumnsByPosition(), confirm, d.offerSkipTable()), true
	}
	if d.tiedTables != nil {
		titles := mapSlice(d.tiedTables, func(t *rules.Table) string { return t.Title })
		answers := mapSlice(d.tiedTables, func(t *rules.Table) Answer { return Answer{"Read as " + t.Title, func() { d.ReadAs(t) }} })
		return d.newProblem(-1, nil, "these headings could be those of "+strings.Join(titles, " or "),
			append(answers, d.offerSkipTable())...), true
	}
	for i, c := range d.Columns {
		for _, word := range normalizeWords(c.Heading) {
			if reason := d.Table.Foreign[word]; reason != "" && !c.isConfirmed {
				message := fmt.Sprintf("it has %q; %s", c.Heading, reason)
				return d.newProblem(-1, nil, message, d.offerSkipTable(),
					Answer{"Use its figures anyway", func() { d.Remap(i, nil) }}), true
			}
		}
	}
	return Problem{}, false
}

// describeColumnsByPosition lists the unknown headings, and the field that each column is read as.
func (d *Draft) describeColumnsByPosition() string {
	var unknown, mappings []string
	for i, c := range d.Columns {
		if c.Heading != "" && d.findField(normalizeWords(c.Heading)) == nil {
			unknown = append(unknown, abbreviate(c.Heading))
		}
		if c.Field != nil {
			mappings = append(mappings, d.getHeading(i)+" as "+c.Field.Label)
		}
	}
	cause := "no heading is known"
	if unknown != nil {
		cause = "these are not this game's headings: " + strings.Join(unknown, ", ")
	}
	return cause + "; read the columns by position? " + strings.Join(mappings, ", ")
}

func (d *Draft) checkColumns() Problems {
	var problems Problems
	var offered []*rules.Field
	ignored := d.listIgnoredColumns()
	if n := slices.IndexFunc(ignored, d.hasMissingFigure); n > 0 { // resolving that one may resolve the rest
		ignored[0], ignored[n] = ignored[n], ignored[0]
	}
	for _, i := range ignored {
		if fields, needsPrompt := d.listCandidateFields(i); needsPrompt {
			problems = append(problems, d.newUnknownColumnProblem(i, fields))
			offered = append(offered, fields...)
		}
	}
	for _, f := range d.Table.Columns {
		var indexes []int
		for i, c := range d.Columns {
			if c.Field == f && !c.isAppended {
				indexes = append(indexes, i)
			}
		}
		if len(indexes) > 1 {
			problems = append(problems, d.newDuplicateColumnProblem(f, indexes))
		} else if len(indexes) == 1 {
			problems = append(problems, d.checkHeading(indexes[0])...)
		} else if rows := d.listRowsMissing(f); rows != nil && !slices.Contains(offered, f) {
			problems = append(problems, d.newMissingColumnProblem(f, rows))
		}
	}
	return problems
}

// listIgnoredColumns lists the non-empty source columns that are not mapped, except an export's Source.
func (d *Draft) listIgnoredColumns() []int {
	var list []int
	for i, c := range d.Columns {
		if c.Field == nil && !strings.EqualFold(c.Heading, sourceHeading) &&
			(d.header.layout == spaceSeparated || d.sampleCells(i, 1) != nil) {
			list = append(list, i)
		}
	}
	return list
}

// sampleCells returns up to limit non-blank cells of a source column.
func (d *Draft) sampleCells(column, limit int) []string {
	var cells []string
	for _, row := range d.Rows {
		if cell := getCell(row.raw, column); len(cells) < limit && !row.IsUnparsed() && !isBlankMark(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func isBlankMark(cell string) bool { return strings.Trim(textutil.FoldSigns(cell), "-? ") == "" }

func (d *Draft) describeColumn(i int) string {
	if heading := d.Columns[i].Heading; heading != "" {
		return fmt.Sprintf("column %d, %q", i+1, abbreviate(heading))
	}
	return fmt.Sprintf("column %d", i+1)
}

// getHeading returns the source's heading of column i, or else its number.
func (d *Draft) getHeading(i int) string {
	return cmp.Or(abbreviate(d.Columns[i].Heading), d.describeColumn(i))
}

// listCandidateFields returns the missing fields that unknown column i could be, and whether to prompt the user about it.
func (d *Draft) listCandidateFields(i int) (fields []*rules.Field, needsPrompt bool) {
	const sampleSize = 50
	column, cells := d.Columns[i], d.sampleCells(i, sampleSize)
	if column.isConfirmed {
		return nil, false
	}
	heading := normalizeWords(column.Heading)
	hasFigure := d.hasMissingFigure(i)
	if !hasFigure && column.Heading != "" && isSubset(heading, ignorableHeadings) && d.header.layout != spaceSeparated {
		return nil, false
	}
	for _, f := range d.listMissingFields() {
		if d.acceptsMost(f, cells) || slices.Contains(d.listMentionedFields(heading), f) {
			fields = append(fields, f)
		}
	}
	isDissimilar := func(f *rules.Field) bool {
		shared := func(word string) bool { return len(word) > 3 && slices.Contains(heading, word) }
		return !slices.ContainsFunc(normalizeWords(f.Label), shared)
	}
	if similar := slices.DeleteFunc(slices.Clone(fields), isDissimilar); len(similar) > 0 {
		fields = similar
	}
	return fields, fields != nil || hasFigure || slices.Contains(heading, "per") || d.header.layout == spaceSeparated
}

// acceptsMost reports whether at least half of cells are valid for f.
func (d *Draft) acceptsMost(f *rules.Field, cells []string) bool {
	validCount := count(cells, func(cell string) bool {
		unlikely := isText(f) && (f.Advanced || !hasLetter(cell)) || f.Kind == rules.ToggleField && hasDigit(cell)
		return !unlikely && d.accepts(f, cell)
	})
	return 2*validCount >= max(len(cells), 1)
}

func (d *Draft) hasMissingFigure(column int) bool {
	return slices.ContainsFunc(d.sampleCells(column, maxRows), d.namesMissingFigure)
}

// namesMissingFigure reports whether ignored text has a value for a column that would be assumed.
func (d *Draft) namesMissingFigure(text string) bool {
	return hasDigit(text) && d.mentionsFigure(text)
}

func (d *Draft) mentionsFigure(text string) bool {
	mentioned := d.listMentionedFields(normalizeWords(text))
	return slices.ContainsFunc(mentioned, func(f *rules.Field) bool { return isFigure(f) && d.findColumn(f) < 0 })
}

func (d *Draft) newUnknownColumnProblem(i int, fields []*rules.Field) Problem {
	answers := mapSlice(fields, func(f *rules.Field) Answer { return Answer{"Read as " + f.Label, func() { d.Remap(i, f) }} })
	for _, c := range d.Columns {
		if f := c.Field; f != nil && isNote(f) && !f.Advanced && !c.isAppended && d.hasMissingFigure(i) {
			answers = append(answers, d.newAnswer("Add it to "+f.Label, func() { d.Columns[i].Field, d.Columns[i].isAppended = f, true }))
		}
	}
	message := d.describeColumn(i) + ", is not known, and may change the figures"
	if fields != nil {
		message = d.describeColumn(i) + ", is not known; it may be " + strings.Join(listLabels(fields), " or ")
	}
	return d.newProblem(-1, nil, message, append(answers, d.offerIgnore(i))...)
}

func (d *Draft) offerIgnore(i int) Answer {
	return Answer{"Ignore this column", func() { d.Remap(i, nil) }}
}

func (d *Draft) newDuplicateColumnProblem(f *rules.Field, columns []int) Problem {
	names := mapSlice(columns, d.describeColumn)
	answers := mapSlice(columns, func(i int) Answer { return Answer{"Use " + d.describeColumn(i), func() { d.Remap(i, f) }} })
	p := d.newProblem(-1, f, "more than one column could be this: "+strings.Join(names, " or "), answers...)
	p.Column = f.Label
	return p
}

// checkHeading returns a problem for extra words that may change the meaning of column i's values.
func (d *Draft) checkHeading(i int) Problems {
	c := &d.Columns[i]
	heading := normalizeWords(c.Heading)
	if !isFigure(c.Field) || c.acceptsAnyUnit || d.findField(heading) == c.Field {
		return nil
	}
	if slices.Contains(heading, "penalty") && c.Field.Min < 0 && c.conversions == nil &&
		slices.ContainsFunc(d.sampleCells(i, maxRows), isUnsigned) {
		negate := d.offerConversion(i, "Make them negative", func(cell string) string {
			if isUnsigned(cell) {
				return "-" + cell
			}
			return cell
		})
		return Problems{d.newProblem(-1, c.Field, "these penalties have no minus sign", negate, d.offerUnconverted(i))}
	}
	for _, word := range heading {
		var message string
		switch {
		case changesMeaning(c.Field, word):
			message = fmt.Sprintf("%q in the heading may mean that these are not each %s's own %s",
				word, d.Table.Noun, c.Field.Label)
		case !c.isConfirmed && isUnit(word) && isUnit(getUnit(d.game, c.Field)) && !slices.Contains(d.units[c.Field], word):
			message = "the figures are " + d.describeWrongUnit(c.Field, word)
		default:
			continue
		}
		return Problems{d.newProblem(-1, c.Field, message, d.offerUnconverted(i), d.offerIgnore(i))}
	}
	return nil
}

// changesMeaning reports whether a heading's word makes its values a rate, a multiple or a modifier of another value.
func changesMeaning(f *rules.Field, word string) bool {
	switch word {
	case "per", "hundred", "thousand":
		return true
	case "penalty":
		return f.Min >= 0
	case "wgt":
		return f.Kind == rules.FormulaField
	}
	return strings.HasSuffix(word, "00")
}

func isUnsigned(cell string) bool { return cell != "" && cell[0] >= '1' && cell[0] <= '9' }

func (d *Draft) offerUnconverted(i int) Answer {
	return d.newAnswer("Use the figures as they are", func() { d.Columns[i].acceptsAnyUnit = true })
}

// offerConversion returns an answer that applies convert to every cell of the source column at index i.
func (d *Draft) offerConversion(i int, label string, convert func(string) string) Answer {
	return d.newAnswer(label, func() { d.Columns[i].conversions = append(slices.Clip(d.Columns[i].conversions), convert) })
}

// listRowsMissing lists the rows that require a value for f and have none.
func (d *Draft) listRowsMissing(f *rules.Field) []int {
	var rows []int
	n := slices.Index(d.Table.Columns, f)
	for i, row := range d.Rows {
		if cell := row.Cells[n]; !row.Skipped && !row.IsUnparsed() && cell.IsInvalid && cell.Text == "" && len(row.problems) == 0 {
			rows = append(rows, i)
		}
	}
	return rows
}

func (d *Draft) newMissingColumnProblem(f *rules.Field, rows []int) Problem {
	message := "this column is needed, and is missing"
	answers := mapSlice(f.VisibleChoices(), func(value string) Answer {
		return Answer{"All are " + f.Format(value), func() {
			for _, i := range rows {
				d.OverrideCell(i, f, value)
			}
		}}
	})
	if len(rows) < len(d.Rows) {
		message = fmt.Sprintf("this column is missing, and %q needs it", d.Rows[rows[0]].Parsed.Name())
		answers = append(answers, Answer{"Skip the " + textutil.FormatCount(len(rows), "row") + " without it", func() {
			for _, i := range rows {
				d.Skip(i, true)
			}
		}})
	}
	return d.newProblem(-1, f, message, append(answers, d.offerSkipTable())...)
}
