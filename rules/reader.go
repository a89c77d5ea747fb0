package rules

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules/dice"
	"pavise/rules/textutil"
)

// Reader converts a record's text to typed values. An invalid or missing value reads as zero and is recorded, so a caller
// reads everything and then checks Err.
type Reader struct {
	env    *Env
	record Record
	filled Values
	errs   FieldErrors
}

// Read returns a Reader for record. fields need include only those with FillValues.
func (e *Env) Read(record Record, fields ...*Field) *Reader {
	r := &Reader{env: e, record: record}
	for _, f := range fields {
		if f.FillValues != nil && r.Has(f) {
			if row, ok := r.Row(f); ok {
				r.filled = r.filled.Merge(f.FillValues(row))
			}
		}
	}
	return r
}

// Err returns the FieldErrors recorded so far, or nil.
func (r *Reader) Err() error {
	if len(r.errs) == 0 {
		return nil
	}
	return r.errs
}

// Fail records err on a field, unless the field already has an error or err is nil.
func (r *Reader) Fail(f *Field, err error) {
	if err != nil && r.errs.MessageFor(f.Key) == "" {
		r.errs = append(r.errs, f.NewError(err))
	}
}

// Filled returns what a picked row gives for a field left blank.
func (r *Reader) Filled(f *Field) string { return r.filled[f.Key] }

func (r *Reader) rawValue(f *Field) string {
	if text := strings.TrimSpace(r.record.Values[f.Key]); text != "" {
		return text
	}
	return r.filled[f.Key]
}

// Has reports whether the field was given a value: not a blank, a default or a dash.
func (r *Reader) Has(f *Field) bool {
	text := r.rawValue(f)
	return text != "" && (!f.AllowsNone || text != Dash)
}

// RequireTogether records an error on each of these fields that is blank while another is not.
func (r *Reader) RequireTogether(fields ...*Field) {
	if i := slices.IndexFunc(fields, r.Has); i >= 0 {
		for _, f := range fields {
			if !r.Has(f) {
				r.Fail(f, fmt.Errorf("%w with %s", ErrRequired, fields[i].Label))
			}
		}
	}
}

// textOrDefault returns the field's value or default; "" when there is nothing to parse.
func (r *Reader) textOrDefault(f *Field) string {
	text := r.rawValue(f)
	switch {
	case f.AllowsNone && text == Dash:
		return ""
	case text != "":
		return text
	case f.Default == "" && !f.Optional && f.Kind != ToggleField:
		r.Fail(f, ErrRequired)
	}
	return f.Default
}

// readField takes a method expression, since binding a method to its field would allocate for every value read.
func readField[T any](r *Reader, f *Field, parse func(*Field, string) (T, error)) (value T) {
	if text := r.textOrDefault(f); text != "" {
		parsed, err := parse(f, text)
		if err == nil {
			return parsed
		}
		r.Fail(f, err)
	}
	return value
}

// Int reads a number, or a dice field once it has been rolled.
func (r *Reader) Int(f *Field) int { return readField(r, f, (*Field).parseInt) }

// OptionalInt reads a number that may be missing.
func (r *Reader) OptionalInt(f *Field) OptionalInt {
	return OptionalInt{N: r.Int(f), OK: r.Has(f) || f.Default != ""}
}

// Dice reads a dice field as it was typed.
func (r *Reader) Dice(f *Field) dice.Expr { return readField(r, f, (*Field).parseDice) }

// Bool reads a toggle; a blank with no default is no.
func (r *Reader) Bool(f *Field) bool {
	return readField(r, f, func(_ *Field, text string) (bool, error) { return parseToggle(text) })
}

// Text reads a text or choice field in its stored form.
func (r *Reader) Text(f *Field) string { return readField(r, f, (*Field).Canonicalize) }

// Range reads a range.
func (r *Reader) Range(f *Field) Range {
	return readField(r, f, func(_ *Field, text string) (Range, error) { return ParseRange(text) })
}

// Ranges reads a list of ranges.
func (r *Reader) Ranges(f *Field) []NamedRange {
	return readField(r, f, func(_ *Field, text string) ([]NamedRange, error) { return parseRanges(text) })
}

// Formula reads a formula.
func (r *Reader) Formula(f *Field) Formula {
	return readField(r, f, func(_ *Field, text string) (Formula, error) { return ParseFormula(text) })
}

// Multiplier reads a multiplier.
func (r *Reader) Multiplier(f *Field) Ratio {
	return readField(r, f, func(_ *Field, text string) (Ratio, error) { return parseMultiplier(text) })
}

// Amounts reads a list of named numbers.
func (r *Reader) Amounts(f *Field) []Amount {
	return readField(r, f, func(f *Field, text string) ([]Amount, error) { return parseAmounts(text, f.Min, f.Max) })
}

// Row finds the row a field names: the record's own copy, or else the table's.
// For a RowOrRangeField holding a range it reports false with no error.
func (r *Reader) Row(f *Field) (Row, bool) {
	name := r.textOrDefault(f)
	if name == "" {
		return Row{}, false
	}
	if row, ok := r.record.Rows[f.Key]; ok && strings.EqualFold(row.Name(), name) {
		return row, true
	}
	row, err := r.env.Find(f.Table, name)
	if err != nil && f.Kind == RowOrRangeField && strings.IndexAny(textutil.FoldSigns(name), "-0123456789") == 0 {
		_, err = ParseRange(name)
		r.Fail(f, err)
		return Row{}, false
	}
	r.Fail(f, err)
	return row, err == nil
}

// Validate reads every field that has a value, used or not, so that all of a form's errors are reported at once.
func (r *Reader) Validate(fields []*Field) {
	for _, f := range fields {
		switch {
		case !r.Has(f):
		case f.Kind == RowField || f.Kind == RowOrRangeField:
			r.Row(f)
		default:
			r.Text(f)
		}
	}
}
