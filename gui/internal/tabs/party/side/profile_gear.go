package side

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/views"
	"pavise/rules"
	"pavise/rules/app/profile"
	"pavise/rules/app/workspace"
)

// gearRow is one piece in a profileDialog.
type gearRow struct {
	title  string // "Suit", "Armor 2"
	choice profile.PieceChoice
	inputs *workspace.Inputs
}

// addGearRow puts a row after the others of its kind.
func (d *profileDialog) addGearRow(choice profile.PieceChoice) {
	row := &gearRow{title: choice.Kind.Title, choice: choice, inputs: workspace.InputsFrom(choice.Record)}
	at, count := len(d.gear), 1
	for i, other := range d.gear {
		if other.choice.Kind == choice.Kind {
			at = i + 1
			count++
		}
	}
	if count > 1 {
		row.title = fmt.Sprint(row.title, " ", count)
	}
	d.gear = slices.Insert(d.gear, at, row)
}

// settleGear brings each row's choice up to date with its fields, and keeps a blank row for a kind that is worn in layers.
func (d *profileDialog) settleGear() {
	hasBlank := map[*rules.PieceKind]bool{}
	for _, row := range d.gear {
		typed := row.form(d.host.Env(), nil).Shown
		turnedToSheet := typed[rules.SheetField.Key] == rules.Yes && row.choice.Values[rules.SheetField.Key] != rules.Yes
		row.choice = row.choice.With(typed)
		if turnedToSheet { // the figures come before the tick box, so typing goes back to them
			d.host.Window.Focus(row.form(d.host.Env(), nil).First())
		}
		if !maps.Equal(row.choice.Values.Only(row.choice.Kind.Fields), typed) {
			row.inputs = workspace.InputsFrom(row.choice.Record)
		}
		hasBlank[row.choice.Kind] = hasBlank[row.choice.Kind] || row.choice.IsBlank()
	}
	for _, kind := range d.host.Game().Pieces {
		if kind.Layers && !hasBlank[kind] {
			d.addGearRow(profile.PieceChoice{Kind: kind})
		}
	}
}

// fields is the kind's, under labels that name the piece, and with "from my sheet" at the end of the first line.
func (r *gearRow) fields() []*rules.Field {
	picker := r.choice.Kind.Picker.Key
	fields := rules.CloneFields(r.choice.Kind.Fields, func(field *rules.Field) {
		field.Group = ""
		switch field.Key {
		case picker:
			field.Label, field.Optional = r.title, true
		case rules.NameKey:
			field.Label = r.title
		case rules.SheetField.Key:
			field.Label = "Numbers from a sheet"
		default:
			if r.choice.IsBlank() {
				field.DisabledReason = func(*rules.Reader) string { return "no " + strings.ToLower(r.choice.Kind.Title) }
			}
		}
	})
	toggle := rules.FindField(fields, rules.SheetField.Key)
	fields = slices.DeleteFunc(fields, func(field *rules.Field) bool { return field == toggle })
	at, inLine := 0, 0
	for i, field := range fields {
		if inLine < 2 && r.choice.IsPrimary(field) && (field.IsVisible == nil || field.IsVisible(r.choice.Values)) {
			at = i + 1
			inLine++
		}
	}
	return slices.Insert(fields, at, toggle)
}

func (r *gearRow) form(env *rules.Env, faults rules.FieldErrors) views.Form {
	return views.Form{
		Reading:  workspace.Form{Env: env, Fields: r.fields(), Inputs: r.inputs}.Read(),
		Problems: workspace.Problems{Fields: faults},
		Name:     r.title, Unfolded: true, MostColumns: 3, Only: r.choice.IsPrimary,
	}
}

func (r *gearRow) draw(c *draw.Column, env *rules.Env, faults rules.FieldErrors) {
	r.form(env, faults).Draw(c)
}

func (r *gearRow) rareForm(env *rules.Env, faults rules.FieldErrors) views.Form {
	form := r.form(env, faults)
	form.Only = func(field *rules.Field) bool { return !r.choice.IsPrimary(field) }
	form.MostColumns = 4
	return form
}

func (r *gearRow) usesHouseRow(env *rules.Env) bool {
	picker := r.choice.Kind.Picker
	row, found := env.Lookup(picker.Table, r.form(env, nil).Usable.Values[picker.Key])
	return found && row.Source == rules.House
}
