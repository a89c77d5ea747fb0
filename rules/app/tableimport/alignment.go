package tableimport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// checkAlignment returns a problem if the cells of the row at index i may not be under their own headings.
func (d *Draft) checkAlignment(i int, errs rules.FieldErrors) (Problem, bool) {
	row, width := &d.Rows[i], len(d.Columns)
	switch {
	case row.IsUnparsed():
		return d.newStrayProblem(i), true
	case row.isAligned || d.header.layout == sheetCells || len(row.raw) == width:
		return Problem{}, false
	}
	message := fmt.Sprintf("it has %s under %d headings", textutil.FormatCount(len(row.raw), "cell"), width)
	if len(row.raw) > width {
		answers := d.offerReadings(i, d.listMergedReadings(row.raw))
		return d.newRowProblem(i, nil, message+"; a cell that holds the separator needs quotes",
				append(answers, d.offerCells(i, "Drop the last cells", row.raw[:width]))...),
			len(answers) > 0 || len(trimTrailingBlanks(row.raw)) > width
	}
	answers := d.offerReadings(i, d.listPaddedReadings(row))
	if d.header.layout == '\t' && i > 0 && len(row.raw) > 1 {
		if joined := joinWrappedCells(d.Rows[i-1].raw, row.raw); len(joined) == width && d.isValidRow(joined) {
			answers = append(answers, d.offerJoin(i, i-1, "Join above", joined))
		}
	}
	return d.newRowProblem(i, nil, message, append(answers, d.offerCells(i, "The last cells are blank", row.raw))...),
		len(answers) > 0 || len(errs) > 1
}

// offerCells returns an answer that replaces the cells of the row at index i.
func (d *Draft) offerCells(i int, label string, cells []string) Answer {
	return d.newAnswer(label, func() {
		row := &d.Rows[i]
		row.raw, row.readings, row.unparsedText, row.isAligned = cells, nil, "", true
	})
}

func (d *Draft) offerReadings(i int, readings [][]string) []Answer {
	return mapSlice(readings, func(cells []string) Answer {
		displayed := mapSlice(cells, func(cell string) string { return cmp.Or(cell, "(blank)") })
		return d.offerCells(i, strings.Join(displayed, " | "), cells)
	})
}

// isValidRow reports whether every non-blank cell is valid in its column.
func (d *Draft) isValidRow(cells []string) bool {
	_, invalid := d.countValidCells(d.listFields(), cells)
	return invalid == 0
}

// listPaddedReadings returns the valid readings of a row with too few cells: spaces were typed for separators, or blanks omitted.
func (d *Draft) listPaddedReadings(row *Row) [][]string {
	readings := slices.DeleteFunc(d.splitAtSpaces(strings.Join(row.raw, " ")), func(cells []string) bool {
		return countNonBlank(cells) <= countNonBlank(row.raw)
	})
	for column, cell := range row.raw {
		padded := slices.Insert(slices.Clone(row.raw), column, make([]string, len(d.Columns)-len(row.raw))...)
		// A row that is valid as it stands is not questioned for a reading that lacks a required cell.
		if cell != "" && d.isValidRow(padded) && (!row.IsValid() || !isRequired(d.Columns[column].Field)) {
			readings = append(readings, padded)
		}
	}
	return readings
}

// listMergedReadings returns the valid readings of too many cells, of which one run is a cell that holds the separator.
func (d *Draft) listMergedReadings(cells []string) (readings [][]string) {
	runLength := len(cells) - len(d.Columns) + 1
	for column := 0; column < len(d.Columns) && d.header.layout > '\t'; column++ {
		parts, separator := cells[column:column+runLength], string(rune(d.header.layout))
		if countNonBlank(parts) < len(parts) {
			continue
		}
		if !hasDigit(parts[1][:1]) {
			separator += " "
		}
		if merged := slices.Replace(slices.Clone(cells), column, column+runLength, strings.Join(parts, separator)); d.isValidRow(merged) {
			readings = append(readings, merged)
		}
	}
	return readings
}
