package workspace

import (
	"errors"
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Inputs is what the user has typed or chosen in one form, blanks included. The zero value is untouched.
type Inputs struct {
	Unfolded bool                               `json:"unfolded,omitzero"` // More is open
	Edits    rules.Values                       `json:"edits,omitempty"`
	Personal map[rules.CharacterID]rules.Values `json:"personal,omitempty"` // edits to what one character's sheet says; 0 is nobody's
	Rows     map[rules.Key]rules.Row            `json:"-"`                  // a stored record's copies of its rows
}

// InputsFrom is a form opened on a stored record.
func InputsFrom(record rules.Record) *Inputs { return &Inputs{Rows: record.Rows, Edits: record.Values} }

// Form is a form as it is seen just now. Its values are worked out from two layers each time, so none can go stale:
// what the user typed, over what a character's sheet says.
type Form struct {
	Env    *rules.Env
	Fields []*rules.Field
	Inputs *Inputs

	Prefill rules.Values

	// Edits to the Personal fields count only while the form is about this Person.
	Personal []*rules.Field
	Person   rules.CharacterID

	Budget *Budget // if not nil, it holds its field's value in place of Inputs
}

// About is the form with some of its fields filled from a character's sheet and states, or with nil from nobody's.
func (f Form) About(game *rules.Game, who *rules.Character, personal []*rules.Field) Form {
	f.Personal = personal
	if who == nil {
		return f
	}
	f.Person = who.ID
	f.Prefill = f.Prefill.Merge(game.SheetValues(f.Env, *who, personal))
	return f
}

// Reading is what a form holds at one moment. Take a new one for each pass of drawing, and after any change.
type Reading struct {
	Form
	Shown  rules.Values         // what the fields hold, whether or not they can be used
	Usable rules.Record         // the same, without fields that are hidden or disabled
	Off    map[rules.Key]string // why each disabled field is
}

// Read works the form's values out from its layers.
func (f Form) Read() Reading {
	layers := []rules.Values{f.Budget.shown(), f.Inputs.Personal[f.Person], f.Inputs.Edits, f.Prefill}
	reading := Reading{Form: f, Shown: make(rules.Values, len(f.Prefill)+len(f.Inputs.Edits))}
	for _, field := range f.Fields {
		if value := topmost(layers, field.Key); value != "" {
			reading.Shown[field.Key] = value
		}
	}
	reading.Usable, reading.Off = f.Env.ActiveValues(rules.Record{Values: reading.Shown, Rows: f.Inputs.Rows}, f.Fields)
	return reading
}

// topmost is the value in the first layer that has the key, even if it is blank there.
func topmost(layers []rules.Values, key rules.Key) string {
	for _, layer := range layers {
		if value, has := layer[key]; has {
			return value
		}
	}
	return ""
}

// Set changes values as if they had been typed.
func (f Form) Set(values rules.Values) {
	for key, value := range values {
		if f.Budget != nil && key == f.Budget.field.Key {
			f.Budget.set(value)
			continue
		}
		if rules.FindField(f.Personal, key) == nil {
			f.Inputs.Edits = withBlanks(f.Inputs.Edits, key, value)
			continue
		}
		if f.Inputs.Personal == nil {
			f.Inputs.Personal = map[rules.CharacterID]rules.Values{}
		}
		f.Inputs.Personal[f.Person] = withBlanks(f.Inputs.Personal[f.Person], key, value)
	}
}

// withBlanks is Values.With, but that a blank is kept: it hides the layers under it.
func withBlanks(values rules.Values, key rules.Key, value string) rules.Values {
	changed := rules.Values{}
	maps.Copy(changed, values)
	changed[key] = value
	return changed
}

// Fill is Set for values that come from elsewhere. It opens More if one of them lies there.
func (f Form) Fill(values rules.Values) {
	f.Set(values)
	for _, field := range f.Fields {
		if value := values[field.Key]; field.Advanced && value != "" && value != field.Default {
			f.Inputs.Unfolded = true
		}
	}
}

// Edit is the user changing one field. Picking a row clears the fields that it fills, so that its own figures show.
// Where it has none, what the user typed stays.
func (f Form) Edit(field *rules.Field, value string) {
	f.Set(rules.Values{field.Key: value})
	if field.FillValues == nil {
		return
	}
	if row, found := f.Env.Lookup(field.Table, value); found {
		for key, figure := range field.FillValues(row) {
			if figure != "" || !f.isEdited(key) {
				f.Set(rules.Values{key: ""})
			}
		}
	}
}

func (f Form) isEdited(key rules.Key) bool {
	_, edited := f.Inputs.Edits[key]
	_, editedForPerson := f.Inputs.Personal[f.Person][key]
	return edited || editedForPerson
}

// Replace enters values in some fields, and clears those among them that it has no value for.
func (f Form) Replace(fields []*rules.Field, values rules.Values) { f.Fill(values.Replacing(fields)) }

// EnterExample replaces the form's contents with its example, as if typed. A picked character's own figures stay.
func (f Form) EnterExample() {
	fields := slices.DeleteFunc(slices.Clone(f.Fields), func(field *rules.Field) bool {
		return f.Person != 0 && rules.FindField(f.Personal, field.Key) != nil
	})
	example := rules.ExampleValues(fields)
	for _, field := range fields {
		if field.Kind == rules.RowField && example[field.Key] != "" {
			example[field.Key] = f.findExampleRow(field)
		}
	}
	f.Replace(fields, example)
}

// findExampleRow returns the example's row, the user's row that replaced it, or else the table's first.
func (f Form) findExampleRow(field *rules.Field) string {
	if successor, found := f.Env.Successor(field.Table, field.Example); found {
		return successor.Name()
	}
	rows := f.Env.Rows(field.Table)
	if len(rows) == 0 {
		return ""
	}
	return rows[max(slices.IndexFunc(rows, func(row rules.Row) bool { return row.Name() == field.Example }), 0)].Name()
}

// Problems is what stands between a form and its answer.
type Problems struct {
	Fields    rules.FieldErrors
	Sentences []string // every problem, those of no field included
	OnlyBlank bool     // nothing is wrong but that fields are yet to be filled in
}

// Any says whether there is a problem.
func (p Problems) Any() bool { return len(p.Sentences) > 0 }

// Check is a calculation's problems, which may be nil, along with any other mistakes in the form.
func (r Reading) Check(err error) Problems {
	err = r.Env.Validate(r.Usable, r.Fields, err)
	if err == nil {
		return Problems{}
	}
	faults, ofFields := errors.AsType[rules.FieldErrors](err)
	if !ofFields {
		return Problems{Sentences: []string{textutil.Capitalize(err.Error())}}
	}
	problems := Problems{Fields: faults, OnlyBlank: true}
	for _, fault := range faults {
		problems.Sentences = append(problems.Sentences, fault.Describe(r.Fields))
		problems.OnlyBlank = problems.OnlyBlank && fault.Missing
	}
	return problems
}
