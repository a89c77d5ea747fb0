package tableimport

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const (
	maxContinuations = 8     // ways to join a line to a row that are offered
	maxSteps         = 2_000 // of a search through one line
)

var formulaWord = regexp.MustCompile(`(?i)^[-+x/×÷]$|^\+|wgt`)

// newStrayProblem asks about text inside the table that is not a row: a title, part of a cell, or a row typed with spaces.
func (d *Draft) newStrayProblem(i int) Problem {
	text := d.Rows[i].unparsedText
	if readings := d.splitAtSpaces(text); readings != nil {
		p := d.newRowProblem(i, nil, "it has spaces between its cells, unlike the other rows", d.offerReadings(i, readings)...)
		p.FirstIsSafe = len(readings) == 1
		return p
	}
	message := fmt.Sprintf("%q is in the table, but could not be read as a row", truncate(text, 80))
	joins := d.offerJoins(i)
	if joins != nil {
		message = fmt.Sprintf("%q is in the table on a line of its own. Where does it belong?", truncate(text, 80))
	}
	answers := append(joins, Answer{"Leave it out", rowRef{d, i}.skip}, d.offerCells(i, "It is a row", d.Rows[i].raw))
	p := d.newProblem(i, nil, message, answers...)
	p.FirstIsSafe = joins == nil && !hasDigit(text) && d.requiresMoreThanName()
	return p
}

// requiresMoreThanName reports whether a name alone is not a valid row.
func (d *Draft) requiresMoreThanName() bool {
	return slices.ContainsFunc(d.Table.Columns[1:], isRequired)
}

// splitAtSpaces returns the readings of a row whose separators were typed as spaces.
func (d *Draft) splitAtSpaces(text string) [][]string {
	if d.header.layout < 0 || !looksLikeRow(text, len(d.Columns)/3) {
		return nil
	}
	return d.getSplitter().listReadings(text, false)
}

// offerJoins returns the ways to join the stray at index i to the row above or below it.
func (d *Draft) offerJoins(i int) (answers []Answer) {
	if !d.header.layout.canWrap() && d.header.layout != oneCellPerLine {
		return nil
	}
	text := d.Rows[i].unparsedText
	if above := d.findNearestRow(i, -1); above >= 0 {
		for _, cells := range d.listContinuations(d.Rows[above].raw, text) {
			answers = append(answers, d.offerJoin(i, above, "Join above", cells))
		}
	}
	if below := d.findNearestRow(i, 1); below >= 0 && isText(d.Columns[0].Field) {
		cells := slices.Clone(d.Rows[below].raw)
		cells[0] = joinWords(text, cells[0])
		if d.acceptsJoinedCell(0, cells[0], text) {
			answers = append(answers, d.offerJoin(i, below, "Join below", cells))
		}
	}
	return answers
}

// findNearestRow returns the index of the first row from start, in the direction of step, that is not a stray, or -1.
func (d *Draft) findNearestRow(start, step int) int {
	for i := start + step; i >= max(start-maxWrap, 0) && i < min(start+maxWrap, len(d.Rows)); i += step {
		if !d.Rows[i].IsUnparsed() {
			return i
		}
	}
	return -1
}

// offerJoin returns an answer that gives the row at index destination these cells, which include the text of row i.
func (d *Draft) offerJoin(i, destination int, verb string, cells []string) Answer {
	var changes []string
	for column, c := range d.Columns {
		if getCell(cells, column) != getCell(d.Rows[destination].raw, column) && c.Field != nil {
			changes = append(changes, fmt.Sprintf("%s %q", c.Field.Label, truncate(cells[column], 80)))
		}
	}
	return d.newAnswer(verb+": "+strings.Join(changes, ", "), func() {
		d.Rows[i].Skipped, d.Rows[i].Joined = true, true
		d.Rows[destination].raw, d.Rows[destination].readings = cells, nil
	})
}

// listContinuations returns the valid ways to append the words of text to the cells of row, from left to right.
func (d *Draft) listContinuations(row []string, text string) (results [][]string) {
	steps := 0
	var search func(cells, rest []string, firstColumn int, afterText bool)
	search = func(cells, rest []string, firstColumn int, afterText bool) {
		if len(rest) == 0 {
			results = append(results, cells)
			return
		}
		for column := firstColumn; column < min(len(cells), len(d.Columns)); column++ {
			holdsText := isText(d.Columns[column].Field)
			if holdsText && afterText { // any words could be split between two text cells
				continue
			}
			for n := len(rest); n > 0 && len(results) < maxContinuations && steps < maxSteps; n-- {
				steps++
				suffix := strings.Join(rest[:n], " ")
				if cell := joinWords(cells[column], suffix); d.acceptsJoinedCell(column, cell, suffix) {
					search(slices.Replace(slices.Clone(cells), column, column+1, cell), rest[n:], column+1, holdsText)
				}
			}
		}
	}
	if len(text) <= maxSplitBytes {
		search(row, strings.Fields(text), 0, false)
	}
	return results
}

// acceptsJoinedCell reports whether cell, which includes addition, is valid in a column. A name takes no part of a formula.
func (d *Draft) acceptsJoinedCell(column int, cell, addition string) bool {
	f := d.Columns[column].Field
	if f == nil || isText(f) && !isNote(f) && slices.ContainsFunc(strings.Fields(addition), formulaWord.MatchString) {
		return false
	}
	return d.accepts(f, cell)
}
