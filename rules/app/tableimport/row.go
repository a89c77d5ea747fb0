package tableimport

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"pavise/rules"
	"pavise/rules/textutil"
)

var (
	sheetError     = regexp.MustCompile(`^#[A-Z/0]+[!?]$|^#N/A$|^###+$`)
	letterForDigit = regexp.MustCompile(`\d[OolI]+|[OolI]+\d`)
	asDigits       = strings.NewReplacer("O", "0", "o", "0", "l", "1", "I", "1")
)

func (d *Draft) parseRows() {
	d.embeddedPairs = d.listEmbeddedPairs()
	d.splitter = nil // the columns may have changed
	for i := range d.Rows {
		d.parseRow(i)
	}
}

// parseRow recomputes row i from its raw cells and the user's overrides.
func (d *Draft) parseRow(i int) {
	row := &d.Rows[i]
	values, origins := d.collectValues(row)
	parsed, err := d.Table.NewRow(rules.Mine, values)
	errs, listed := errors.AsType[rules.FieldErrors](err)
	if err != nil && !listed {
		errs = rules.FieldErrors{{Key: rules.NameKey, Message: err.Error()}}
	}
	row.Parsed, row.Cells, row.problems = parsed, make([]Cell, len(d.Table.Columns)), nil
	for n, f := range d.Table.Columns {
		text, isPresent := values[f.Key]
		cell := Cell{Text: text, Origin: origins[f]}
		if value := row.Parsed.Cells[f.Key]; value != "" && value != text && f.IsBlank(text) {
			cell = Cell{Text: value, Origin: Assumed}
		}
		if p, found := d.checkCell(i, f, text, errs); found {
			delete(row.Parsed.Cells, f.Key)
			cell = Cell{Text: text, IsInvalid: true}
			if problem, _ := errs.Find(f.Key); isPresent || !problem.Missing || d.listUnparsedValues(row.Parsed.Cells, f) != nil {
				row.problems = append(row.problems, p) // but a missing column is one problem, not one a row
			}
		}
		row.Cells[n] = cell
	}
	if p, found := d.checkAlignment(i, errs); found {
		row.problems = []Problem{p} // it causes the other problems
	}
	if row.IsUnparsed() { // it has no cells to validate
		clear(row.Cells)
		row.Parsed.Cells = row.Parsed.Cells.Only(d.Table.Columns[:1])
	}
}

func (d *Draft) listUnparsedValues(cells rules.Values, f *rules.Field) []string {
	if d.Table.Unread == nil {
		return nil
	}
	return d.Table.Unread(cells, f)
}

func (d *Draft) checkCell(i int, f *rules.Field, text string, errs rules.FieldErrors) (Problem, bool) {
	row := &d.Rows[i]
	if _, overrides := row.overrides[f.Key]; !overrides {
		if message := d.findSourceError(row, f); message != "" {
			return d.newRowProblem(i, f, message), true
		}
		if p, found := d.checkAmbiguousNumber(i, f, text); found {
			return p, true
		}
		if figures := d.listUnparsedValues(row.Parsed.Cells, f); figures != nil && f.IsBlank(text) {
			message := "the row's text names this in words that could not be read; give the figure that always applies"
			return d.newRowProblem(i, f, message, d.offerValues(i, f, figures...)...), true
		}
	}
	problem, found := errs.Find(f.Key)
	if !found {
		return Problem{}, false
	}
	if figure, unit := cutUnit(text); unit != "" && isFigure(f) && d.findColumn(f) >= 0 && d.accepts(f, figure) && isUnit(unit) {
		message := fmt.Sprintf("%q is %s", text, d.describeWrongUnit(f, unit))
		return d.newRowProblem(i, f, message, d.offerUnconverted(d.findColumn(f))), true
	}
	message := problem.Message
	digits := letterForDigit.ReplaceAllStringFunc(text, asDigits.Replace)
	switch {
	case digits != text && isFigure(f) && d.accepts(f, digits):
		letter := strings.Trim(letterForDigit.FindString(text), "0123456789")[:1]
		message = fmt.Sprintf("%q has the letter %s in place of a digit", text, letter)
		return d.newRowProblem(i, f, message, d.offerValues(i, f, digits)...), true
	case problem.Missing:
		message = "this row has none, and every " + d.Table.Noun + " needs one"
	case strings.HasPrefix(message, "is "):
		message = "the cell " + message
	}
	return d.newRowProblem(i, f, message, d.offerValues(i, f, d.suggestValues(i, f, text)...)...), true
}

// findSourceError returns why the source cells of f hold no usable value, whatever the type of f, or "".
func (d *Draft) findSourceError(row *Row, f *rules.Field) string {
	for i, c := range d.Columns {
		switch cell := getCell(row.raw, i); {
		case c.Field != f || unescapeCell(cell) != cell: // an export escapes text that only resembles an error
		case cell == uncalculatedFormula:
			return "the cell's formula has no stored value; retype it, or save the workbook again in a spreadsheet"
		case sheetError.MatchString(cell):
			return "the cell holds a spreadsheet's error, " + cell + "; retype it"
		case strings.ContainsRune(cell, utf8.RuneError):
			return "a letter could not be read; retype it, or save the file as UTF-8"
		case strings.Contains(cell, "~~") && removeStruckText(cell) == "" && !d.isExported(row.raw):
			return fmt.Sprintf("%q is struck through, and has no replacement", abbreviate(strings.ReplaceAll(cell, "~~", "")))
		}
	}
	return ""
}

// suggestValues returns possible corrections of an invalid cell.
func (d *Draft) suggestValues(i int, f *rules.Field, text string) []string {
	switch {
	case f.Kind == rules.MultiplierField && strings.HasSuffix(text, "%"): // +50% may mean x1.5 or x0.5
		percent, err := strconv.Atoi(strings.TrimSuffix(text, "%"))
		if err != nil {
			return nil
		}
		return []string{strconv.Itoa(100+percent) + "%", strconv.Itoa(percent) + "%"}
	case f.Kind == rules.MultiplierField && !hasDigit(text):
		return []string{"x1"}
	case f.Kind == rules.ChoiceField:
		return f.VisibleChoices()
	case text == "" && i > 0: // a merged cell is copied once
		return []string{d.Rows[i-1].Parsed.Cells[f.Key]}
	case f.Kind == rules.NumberField && (strings.HasPrefix(text, "(") || strings.HasSuffix(text, "-")): // accounting notation for -1
		return []string{"-" + strings.Trim(text, "()-"), strings.Trim(text, "()-")}
	case f.Kind != rules.RangeField:
		return nil
	}
	ends := strings.Fields(strings.ReplaceAll(textutil.FoldSigns(text), "-", " "))
	if len(ends) < 2 {
		return nil
	}
	for n, end := range ends {
		if date, err := time.Parse("Jan", end); err == nil {
			ends[n] = strconv.Itoa(int(date.Month()))
		}
	}
	return []string{ends[0] + "-" + ends[1], ends[1] + "-" + ends[0]}
}

// offerValues returns an answer for each value that is valid for f.
func (d *Draft) offerValues(i int, f *rules.Field, values ...string) []Answer {
	var answers []Answer
	for _, text := range values {
		if value, err := f.Canonicalize(text); err == nil && value != "" && f != d.nameField() {
			label := "Use " + f.Format(value)
			if value == rules.Dash {
				label = "It has none"
			}
			answers = append(answers, Answer{label, func() { d.OverrideCell(i, f, value) }})
		}
	}
	return answers
}

// isExported reports whether cells end in a Source, as an export's do, and so must be parsed literally.
func (d *Draft) isExported(cells []string) bool {
	last := len(d.Columns) - 1
	return len(cells) == last+1 && d.Columns[last].Heading == sourceHeading &&
		slices.Contains(rules.Sources, rules.Source(cells[last]))
}

// collectValues returns row's text by field key, and the origins of the values that the source lacks.
func (d *Draft) collectValues(row *Row) (values rules.Values, origins map[*rules.Field]Origin) {
	values, origins = make(rules.Values, len(d.Table.Columns)), map[*rules.Field]Origin{}
	exported := d.isExported(row.raw)
	for i, c := range slices.Backward(d.Columns) {
		if c.Field == nil || c.isAppended {
			continue
		}
		cell := unescapeCell(getCell(row.raw, i))
		if !exported || !isText(c.Field) {
			cell = d.cleanCell(c, cell)
		}
		for _, convert := range c.conversions {
			cell = convert(cell)
		}
		values[c.Field.Key] = cell
	}
	for i, c := range d.Columns {
		if c.isAppended {
			values[c.Field.Key] = strings.Trim(strings.TrimSuffix(values[c.Field.Key], ":")+": "+getCell(row.raw, i), ": ")
		}
	}
	for _, p := range d.embeddedPairs {
		primary, secondary, isPair := p.split(values[p.primary.Key])
		if !isPair && p.secondary.AllowsNone {
			secondary, origins[p.secondary] = rules.Dash, Assumed
		}
		values[p.primary.Key], values[p.secondary.Key] = primary, secondary
	}
	for key, text := range row.overrides {
		values[key] = text
		delete(origins, rules.FindField(d.Table.Columns, key))
	}
	for _, f := range d.inheritValues(values) {
		origins[f] = Kept
	}
	return values, origins
}

// inheritValues copies the overridden row's values for the columns that the source lacks,
// unless they were inferred from cells that the source changes.
func (d *Draft) inheritValues(values rules.Values) (kept []*rules.Field) {
	old, found := d.page.env.Lookup(d.Table.ID, values[rules.NameKey])
	if !found {
		return nil
	}
	updated := old.Cells.Merge(values)
	for _, f := range d.Table.Columns {
		if _, isPresent := values[f.Key]; isPresent || old.Cells[f.Key] == "" {
			continue
		}
		sameUnread := slices.Equal(d.listUnparsedValues(old.Cells, f), d.listUnparsedValues(updated, f))
		if f.Infer == nil || f.Infer(old.Cells) == f.Infer(updated) && sameUnread {
			values[f.Key], kept = old.Cells[f.Key], append(kept, f)
		}
	}
	return kept
}
