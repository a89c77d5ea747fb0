package rules

import "slices"

// CloneFields returns copies of fields with change applied to each.
func CloneFields(fields []*Field, change func(*Field)) []*Field {
	clones := make([]*Field, len(fields))
	for i, f := range fields {
		clones[i] = new(*f)
		change(clones[i])
	}
	return clones
}

// HarmGroup is the Group of a sheet's fields that hits change.
const HarmGroup = "Harm"

// GroupedFields returns copies of fields with this Group.
func GroupedFields(group string, fields ...*Field) []*Field {
	return CloneFields(fields, func(f *Field) { f.Group = group })
}

// Toggle returns a plain yes-or-no field.
func Toggle(key Key, label string) *Field {
	return &Field{Key: key, Label: label, Kind: ToggleField}
}

// Replacing returns what to merge into a form so that these fields hold v and nothing else.
func (v Values) Replacing(fields []*Field) Values {
	all := make(Values, len(fields))
	for _, f := range fields {
		all[f.Key] = v[f.Key]
	}
	return all
}

// Phrases returns a hit-line phrase for each text, all of which set this field to value.
func (f *Field) Phrases(value string, phraseTexts ...string) []Phrase {
	phrases := make([]Phrase, len(phraseTexts))
	for i, text := range phraseTexts {
		phrases[i] = Phrase{Text: text, Set: Values{f.Key: value}}
	}
	return phrases
}

// ChoiceIndex returns the index of a choice field's value in Choices, or 0 if it has none.
func (r *Reader) ChoiceIndex(f *Field) int {
	value := r.Text(f)
	return max(slices.IndexFunc(f.Choices, func(c Choice) bool { return c.Value == value }), 0)
}

// SheetField chooses typed figures in place of a piece's table row.
var SheetField = Toggle("sheet", "From my sheet")

// IsFromSheet reports whether SheetField is on. An invalid value counts as off; the form's own reader reports it.
func IsFromSheet(values Values) bool { return new(Env).Read(Record{Values: values}).Bool(SheetField) }
