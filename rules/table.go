package rules

import (
	"cmp"
	"strconv"
	"strings"

	"pavise/rules/textutil"
)

// TableID names one of a game's tables.
type TableID string

// Source is the origin of a row's figures.
type Source string

// The sources.
const (
	Book  Source = "book"  // the game's own
	Fan   Source = "fan"   // from a fan's copy of the book, which we could not check
	House Source = "house" // ours, where the book's are not available
	Mine  Source = "mine"  // typed or imported by the user
)

// Sources is every source.
var Sources = []Source{Book, Fan, House, Mine}

// HouseSuffix ends the name of every house row.
const HouseSuffix = " (house)"

// NameKey is the key of every table's first column.
const NameKey Key = "name"

// Row is one line of a table. Its cells are canonical; a missing one is not stated.
type Row struct {
	Table  TableID `json:"table"`
	Source Source  `json:"source"`
	Cells  Values  `json:"cells"`
}

// Name returns the row's name.
func (r Row) Name() string { return r.Cells[NameKey] }

// Read returns a Reader for the row's cells.
func (r Row) Read() *Reader { return &Reader{record: Record{Values: r.Cells}} }

// Table describes one of a game's tables. Its built-in rows are in
// assets/games/GAME/tables/ID.csv, with the columns in order and then the source.
type Table struct {
	ID      TableID
	Title   string // "Suits"
	Noun    string // "suit"
	Columns []*Field

	// Check validates a row's cells against each other, as FieldErrors; it may be nil.
	Check func(Row) error
	// Unread returns the candidate values for a blank column that Field.Infer cannot determine; it may be nil.
	Unread func(cells Values, column *Field) []string
	// Foreign is words whose presence in a heading marks a table as another game's, each with the reason to give.
	Foreign map[string]string
	// Evaluate gives a formula's figure for a wearer's WGT; nil if the table has no formulas.
	Evaluate func(env *Env, formula Formula, wgt int) int
	// Describe is the row's detail pane.
	Describe func(env *Env, row Row, wgt int) Report
	// Build returns the form that "Build this" opens; nil if the table has none.
	Build func(Row) (PieceKindID, Values)
}

// NewRow validates typed cells and returns a row of them. A blank or "?" is not stated, and is inferred from the other cells
// where possible.
func (t *Table) NewRow(source Source, typed Values) (Row, error) {
	row := Row{Table: t.ID, Source: source, Cells: make(Values, len(t.Columns))}
	var errs FieldErrors
	set := func(column *Field, text string) {
		if value, err := column.Canonicalize(text); err != nil {
			errs = append(errs, column.NewError(err))
		} else {
			row.Cells[column.Key] = value
		}
	}
	var blank []*Field
	for _, column := range t.Columns {
		if text := textutil.Normalize(typed[column.Key]); column.IsBlank(text) {
			blank = append(blank, column)
		} else {
			set(column, text)
		}
	}
	for _, column := range blank {
		if text := column.inferValue(row.Cells); text != "" {
			set(column, text)
		} else if !column.Optional {
			errs = append(errs, column.NewError(ErrRequired))
		}
	}
	if errs != nil {
		return row, errs
	}
	if t.Check != nil {
		return row, t.Check(row)
	}
	return row, nil
}

// inferValue returns what a blank cell means, given the row's others; "" if nothing.
func (f *Field) inferValue(cells Values) string {
	if f.Infer != nil {
		if text := f.Infer(cells); text != "" {
			return text
		}
	}
	if f.Kind == ToggleField {
		return cmp.Or(f.Default, No)
	}
	return f.Default
}

// Cell is a row's figure as a list shows and sorts it.
type Cell struct {
	Text    string
	Formula string // the formula that Text was computed from, if any
	Rank    int64  // the order of anything that is not plain text
	Missing bool   // sorts last in both directions
}

// DescribeResult describes the value of a cell's Formula at the WGT that the cell was computed for.
func (c Cell) DescribeResult(wgt int) string {
	if !strings.Contains(c.Formula, "WGT") {
		return "rounds to " + c.Text
	}
	return c.Text + " at WGT " + strconv.Itoa(wgt)
}

// Cell evaluates one column of a row for a wearer's WGT.
func (t *Table) Cell(env *Env, row Row, column *Field, wgt int) Cell {
	text := row.Cells[column.Key]
	switch {
	case text == "":
		return Cell{Text: NotStated, Missing: true}
	case text == Dash && column.AllowsNone:
		return Cell{Text: "none", Missing: true}
	}
	cell := Cell{Text: column.Format(text)}
	r := row.Read()
	switch column.Kind {
	case NumberField:
		cell.Rank = int64(r.Int(column))
	case DiceField:
		expr := r.Dice(column)
		cell.Rank = int64(expr.Min() + expr.Max())
	case RangeField:
		bounds := r.Range(column)
		cell.Rank = int64(bounds.Low)*(MaxNumber+1) + int64(bounds.High)
	case MultiplierField:
		cell.Rank = int64(r.Multiplier(column).Of(maxDenominator).Floor())
	case FormulaField:
		n := t.Evaluate(env, r.Formula(column), wgt)
		cell = Cell{Text: strconv.Itoa(n), Rank: int64(n)}
		if text != cell.Text {
			cell.Formula = text
		}
	case ChoiceField:
		for i, c := range column.Choices {
			if c.Value == text {
				cell.Rank = int64(i)
			}
		}
	default:
	}
	return cell
}
