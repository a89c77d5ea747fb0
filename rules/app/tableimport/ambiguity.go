package tableimport

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules/textutil"
)

// IsAmbiguous reports whether the row's tabs were lost and its cells are only the likeliest reading.
func (r Row) IsAmbiguous() bool { return r.readings != nil && !r.Skipped }

// AcceptLikeliestReadings resolves every ambiguous row as it is shown, and no other problem.
func (p *Page) AcceptLikeliestReadings() {
	for _, d := range p.listIncludedDrafts() {
		d.acceptLikeliestReadings()
	}
}

func (d *Draft) acceptLikeliestReadings() {
	for i, row := range d.Rows {
		if row.IsAmbiguous() {
			d.Rows[i].readings = nil
		}
	}
}

// DescribeReading returns the row at index i as it is now split, each cell after its heading.
func (d *Draft) DescribeReading(i int) string {
	parts := make([]string, len(d.Columns))
	for column := range d.Columns {
		parts[column] = d.getHeading(column) + " blank"
		if cell := getCell(d.Rows[i].raw, column); cell != "" {
			parts[column] = fmt.Sprintf("%s %q", d.getHeading(column), cell)
		}
	}
	return strings.Join(parts, ", ")
}

// listAmbiguityProblems returns one problem for all the ambiguous rows, or one for each if the user chose that.
func (d *Draft) listAmbiguityProblems() Problems {
	first := slices.IndexFunc(d.Rows, Row.IsAmbiguous)
	if first < 0 {
		return nil
	}
	if !d.resolvesByRow {
		message := fmt.Sprintf("the tabs are lost, so %s can be read in more than one way, starting on %s; the likeliest reading is shown",
			textutil.FormatCount(count(d.Rows, Row.IsAmbiguous), "row"), d.Rows[first].SourcePosition)
		return Problems{d.newProblem(-1, nil, message, Answer{"Use the likeliest reading", d.acceptLikeliestReadings},
			Answer{"Choose for each row", func() { d.resolvesByRow = true }}, d.offerSkipTable())}
	}
	var problems Problems
	message := "which reading is right? The columns are " + strings.Join(d.header.cells, " | ")
	for i, row := range d.Rows {
		if row.IsAmbiguous() {
			problems = append(problems, d.newRowProblem(i, nil, message, d.offerReadings(i, row.readings)...))
		}
	}
	return problems
}
