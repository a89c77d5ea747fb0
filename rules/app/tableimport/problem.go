package tableimport

import (
	"cmp"
	"fmt"
	"strings"

	"pavise/rules"
)

// Problem must be resolved before a page can be stored.
type Problem struct {
	SourcePosition
	Draft   *Draft
	Row     int          // in Draft.Rows; -1 if it concerns the headings
	Field   *rules.Field // nil if it concerns no one column
	Column  string       // what the source calls that column
	Message string
	Answers []Answer // there is always one

	// FirstIsSafe reports that the first answer alters no name or figure and loses no row, so that it may be the default.
	FirstIsSafe bool
}

// Answer is one way to resolve a problem.
type Answer struct {
	Label string
	Apply func()
}

func (p Problem) String() string {
	if p.Field == nil {
		return fmt.Sprintf("%s: %s", p.SourcePosition, p.Message)
	}
	return fmt.Sprintf("%s, %s: %s", p.SourcePosition, p.Column, p.Message)
}

// Problems is a page's problems as an error, one a line.
type Problems []Problem

func (list Problems) Error() string { return strings.Join(mapSlice(list, Problem.String), "\n") }

type rowName struct {
	table  rules.TableID
	folded string
}

type rowRef struct {
	draft *Draft
	index int
}

func (r rowRef) position() SourcePosition { return r.draft.Rows[r.index].SourcePosition }
func (r rowRef) skip()                    { r.draft.Skip(r.index, true) }

// listProblems returns the problems of the header, then of each included row. It adds the rows to rowsByName.
func (d *Draft) listProblems(rowsByName map[rowName]rowRef) Problems {
	if p, found := d.checkTable(); found {
		return Problems{p} // the other problems depend on its resolution
	}
	ambiguities := d.listAmbiguityProblems()
	if d.resolvesByRow && ambiguities != nil {
		return ambiguities // the other problems depend on the readings
	}
	problems := append(ambiguities, d.checkColumns()...)
	for i, row := range d.Rows {
		if row.Skipped {
			continue
		}
		name := rowName{d.Table.ID, strings.ToLower(row.Parsed.Name())}
		first, isDuplicate := rowsByName[name]
		switch {
		case name.folded == "" || row.IsUnparsed():
		case isDuplicate:
			problems = append(problems, d.newDuplicateNameProblem(first, rowRef{d, i}))
		default:
			rowsByName[name] = rowRef{d, i}
		}
		awaitsJoin := !row.IsUnparsed() && (row.isAligned || d.header.layout == spaceSeparated) &&
			i+1 < len(d.Rows) && d.Rows[i+1].IsUnparsed() && !d.Rows[i+1].Skipped
		if !awaitsJoin { // which may complete its cells
			problems = append(problems, row.problems...)
		}
	}
	return problems
}

func (d *Draft) newDuplicateNameProblem(first, duplicate rowRef) Problem {
	message := fmt.Sprintf("%q is repeated: it is also the name on %s", d.Rows[duplicate.index].Parsed.Name(), first.position())
	return d.newProblem(duplicate.index, d.nameField(), message,
		Answer{"Keep " + first.position().String(), duplicate.skip}, Answer{"Keep " + duplicate.position().String(), first.skip})
}

func (d *Draft) newProblem(row int, f *rules.Field, message string, answers ...Answer) Problem {
	p := Problem{SourcePosition: d.SourcePosition, Draft: d, Row: row, Field: f, Message: message, Answers: answers}
	if row >= 0 {
		p.SourcePosition = d.Rows[row].SourcePosition
	}
	if i := d.findColumn(f); f != nil && i >= 0 {
		p.Column = cmp.Or(d.Columns[i].Heading, f.Label)
	} else if f != nil {
		p.Column = f.Label
	}
	return p
}

// newRowProblem returns a problem whose last answer skips the row.
func (d *Draft) newRowProblem(row int, f *rules.Field, message string, answers ...Answer) Problem {
	return d.newProblem(row, f, message, append(answers, Answer{"Skip this row", rowRef{d, row}.skip})...)
}

// newAnswer returns an answer that applies change and then parses every row again.
func (d *Draft) newAnswer(label string, change func()) Answer {
	return Answer{label, func() {
		change()
		d.parseRows()
	}}
}

func (d *Draft) offerSkipTable() Answer {
	return Answer{"Skip this table", func() { d.Skipped = true }}
}
