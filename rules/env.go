package rules

import (
	"fmt"
	"maps"
	"strings"

	"pavise/rules/textutil"
)

// Rows is one table's rows. It is immutable.
type Rows struct {
	visibleRows []Row
	lowerNames  []string // of visibleRows
	byName      map[string]Row

	successors map[string]Row // by the name of the house row that each replaced
}

// NewRows indexes the rows that lists show, and hidden rows that Lookup still finds.
func NewRows(visibleRows, hidden []Row) *Rows {
	rows := &Rows{visibleRows: visibleRows, byName: make(map[string]Row, len(visibleRows)+len(hidden))}
	for _, row := range hidden {
		rows.byName[strings.ToLower(row.Name())] = row
	}
	for _, row := range visibleRows {
		name := strings.ToLower(row.Name())
		rows.byName[name] = row
		rows.lowerNames = append(rows.lowerNames, name)
	}
	return rows
}

// WithSuccessors returns a copy that maps the name of each replaced house row to its replacement.
func (r Rows) WithSuccessors(successors map[string]Row) *Rows {
	r.successors = successors
	return &r
}

// Env is a calculation's context besides its inputs. It is immutable, so goroutines can share it.
type Env struct {
	Tables       map[TableID]*Rows
	Rulings      Values // the switches of Game.Rulings
	skipsWorking bool
}

// WithoutWorking returns a copy that records no working, for speed.
func (e *Env) WithoutWorking() *Env {
	return &Env{Tables: e.Tables, Rulings: e.Rulings, skipsWorking: true}
}

// Working returns an empty working, or nil if e records none.
func (e *Env) Working() *Working {
	if e.skipsWorking {
		return nil
	}
	return &Working{}
}

// Rows returns a table's visible rows.
func (e *Env) Rows(table TableID) []Row { return e.Tables[table].visibleRows }

// Lookup returns the row with this whole name, in any letter case.
func (e *Env) Lookup(table TableID, name string) (Row, bool) {
	row, ok := e.Tables[table].byName[textutil.Fold(name)]
	return row, ok
}

// Successor returns the user's row that replaced a house row.
func (e *Env) Successor(table TableID, house string) (Row, bool) {
	row, ok := e.Tables[table].successors[house]
	return row, ok
}

// Find is Lookup with an error that suggests a similar name.
func (e *Env) Find(table TableID, name string) (Row, error) {
	if row, ok := e.Lookup(table, name); ok {
		return row, nil
	}
	part, rows := textutil.Fold(name), e.Tables[table]
	for i, lowerName := range rows.lowerNames {
		if strings.Contains(lowerName, part) {
			return Row{}, fmt.Errorf("no row is named %.80q; did you mean %q?", name, rows.visibleRows[i].Name())
		}
	}
	return Row{}, fmt.Errorf("no row is named %.80q in the %s table", name, table)
}

// Record is a set of choices with a copy of each table row they name, so it
// gives the same numbers if the row is deleted or on another computer.
type Record struct {
	Values Values      `json:"values,omitempty"`
	Rows   map[Key]Row `json:"rows,omitempty"`
}

// Set returns a copy with these values changed.
func (r Record) Set(values Values) Record { return Record{r.Values.Merge(values), r.Rows} }

// Normalize prepares a record for storage: the values of fields are validated and canonicalized, and their rows copied in.
// Other values pass through.
func (e *Env) Normalize(record Record, fields []*Field) (Record, error) {
	r := e.Read(record)
	result := Record{Values: record.Values.Merge(nil), Rows: map[Key]Row{}}
	maps.Copy(result.Rows, record.Rows)
	for _, f := range fields {
		delete(result.Rows, f.Key)
		switch {
		case r.rawValue(f) == "" && (f.Kind != RowField || f.Default == ""):
			delete(result.Values, f.Key)
		case f.Kind == RowField || f.Kind == RowOrRangeField:
			if row, ok := r.Row(f); ok {
				result.Values[f.Key], result.Rows[f.Key] = row.Name(), row
			}
		case r.Has(f):
			result.Values[f.Key] = r.Text(f)
		}
	}
	if len(result.Rows) == 0 {
		result.Rows = nil
	}
	return result, r.Err()
}

// ActiveValues returns record without the values of hidden or disabled fields, and the reason for each disabled one. Fields
// are evaluated in order, so one may depend only on those before it.
func (e *Env) ActiveValues(record Record, fields []*Field) (Record, map[Key]string) {
	record.Values = record.Values.Merge(nil)
	disabledReasons := map[Key]string{}
	r := e.Read(record, fields...)
	for _, f := range fields {
		if f.IsVisible != nil && !f.IsVisible(record.Values) {
			delete(record.Values, f.Key)
		} else if f.DisabledReason != nil {
			if reason := f.DisabledReason(r); reason != "" {
				disabledReasons[f.Key] = reason
				delete(record.Values, f.Key)
			}
		}
	}
	return record, disabledReasons
}
