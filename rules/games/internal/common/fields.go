package common

import (
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

var nameField = &rules.Field{Key: rules.NameKey, Label: "Name", Kind: rules.TextField, Max: rules.MaxName, Optional: true}

// NewNameColumn returns a table's first column.
func NewNameColumn(label string, headings ...string) *rules.Field {
	return &rules.Field{Key: rules.NameKey, Label: label, Kind: rules.TextField, Max: rules.MaxName,
		Headings: append(headings, "name", "type")}
}

// NewPicker returns the field that names a piece's row. "From my sheet" hides it.
func NewPicker(key rules.Key, label string, table rules.TableID, example string) *rules.Field {
	return &rules.Field{Key: key, Label: label, Kind: rules.RowField, Table: table, Example: example,
		IsVisible: func(values rules.Values) bool { return !rules.IsFromSheet(values) }}
}

// NewOptionalPicker returns a field that may name a row. fill gives the row's values for blank fields, and may be nil.
func NewOptionalPicker(key rules.Key, label string, table rules.TableID, fill func(rules.Row) rules.Values) *rules.Field {
	return &rules.Field{Key: key, Label: label, Kind: rules.RowField, Table: table, Optional: true, Placeholder: "none",
		FillValues: fill}
}

// NewPieceFields returns the form of a piece that is either a row or a name with typed columns.
func NewPieceFields(picker *rules.Field, columns ...*rules.Field) []*rules.Field {
	return slices.Concat([]*rules.Field{rules.SheetField, picker}, SheetOnlyFields(nameField), SheetOnlyFields(columns...))
}

// SheetOnlyFields returns copies of columns that are visible with "From my sheet".
func SheetOnlyFields(columns ...*rules.Field) []*rules.Field {
	return rules.CloneFields(columns, func(f *rules.Field) { f.IsVisible = rules.IsFromSheet })
}

// AdvancedFields returns copies of fields that are folded under "More".
func AdvancedFields(fields ...*rules.Field) []*rules.Field {
	return rules.CloneFields(fields, func(f *rules.Field) { f.Advanced = true })
}

// DisabledFields returns copies of fields with this DisabledReason.
func DisabledFields(getReason func(*rules.Reader) string, fields ...*rules.Field) []*rules.Field {
	return rules.CloneFields(fields, func(f *rules.Field) { f.DisabledReason = getReason })
}

// DisableWhen returns a Field.DisabledReason that gives reason while toggle has this value.
func DisableWhen(toggle *rules.Field, value bool, reason string) func(*rules.Reader) string {
	return func(r *rules.Reader) string { return ReasonIf(r.Bool(toggle) == value, reason) }
}

// ReasonIf returns reason if disabled is true, and otherwise "".
func ReasonIf(disabled bool, reason string) string {
	if disabled {
		return reason
	}
	return ""
}

// WithExample returns a copy of field with this Example.
func WithExample(field *rules.Field, example string) *rules.Field {
	field = new(*field)
	field.Example = example
	return field
}

// WithVisibility returns a copy of field with this IsVisible.
func WithVisibility(field *rules.Field, isVisible func(rules.Values) bool) *rules.Field {
	field = new(*field)
	field.IsVisible = isVisible
	return field
}

// WhenSet returns a Field.IsVisible that is true while field has a value.
func WhenSet(field *rules.Field) func(rules.Values) bool {
	return func(values rules.Values) bool { return values[field.Key] != "" }
}

// WhenBlank returns a Field.IsVisible that is true while field has no value.
func WhenBlank(field *rules.Field) func(rules.Values) bool {
	return func(values rules.Values) bool { return values[field.Key] == "" }
}

// NewChoices returns a choice for each value, labelled with the value capitalized.
func NewChoices[T ~string](values ...T) []rules.Choice {
	choices := make([]rules.Choice, len(values))
	for i, value := range values {
		choices[i] = rules.Choice{Value: string(value), Label: textutil.Capitalize(string(value))}
	}
	return choices
}

// NewHitChoice returns the choice that word makes on the hit line, which sets field to value.
func NewHitChoice(label, word string, field *rules.Field, value string) rules.HitChoice {
	return rules.HitChoice{Label: label, Words: word, Set: rules.Values{field.Key: value}}
}
