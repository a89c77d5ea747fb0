package views

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/textutil"
)

// edit keeps More open while the user works in it, even if only a problem had opened it.
func (l *formLayout) edit(field *rules.Field, value string) {
	l.Inputs.Unfolded = l.Inputs.Unfolded || field.Advanced
	l.Edit(field, value)
}

// whenBlank is what a blank field means.
func (l *formLayout) whenBlank(field *rules.Field) string {
	return cmp.Or(l.reader.Filled(field), field.Default)
}

func (l *formLayout) value(field *rules.Field) string {
	return cmp.Or(l.Shown[field.Key], l.whenBlank(field))
}

func (l *formLayout) drawInput(p *draw.Painter, at draw.Box, field *rules.Field) {
	key, disabled := l.Key(field.Key), l.Off[field.Key] != ""
	switch {
	case field.Kind == rules.ToggleField:
		check := widgets.Check{Label: field.Label, Key: key, On: !disabled && l.value(field) == rules.Yes, Disabled: disabled}
		check.Changed = func(on bool) { l.edit(field, rules.YesNo(on)) }
		check.Draw(p, at)
	case isEitherOr(field) && l.segments(field).Width(p) <= at.W+2*draw.Gap:
		l.segments(field).Draw(p, at)
	case field.Kind == rules.ChoiceField || field.Kind == rules.RowField:
		items := func() []widgets.Item { return l.choices(field) }
		widgets.Picker{Key: key, Shown: l.chosenLabel(field), Disabled: disabled, Items: items}.Draw(p, at)
	default:
		l.drawTyped(p, at, field)
	}
}

func isEitherOr(field *rules.Field) bool {
	return field.Kind == rules.ChoiceField && len(field.VisibleChoices()) == 2 && field.Default != ""
}

func (l *formLayout) segments(field *rules.Field) widgets.Segments {
	offered := field.VisibleChoices()
	return widgets.Segments{
		Key: l.Key(field.Key), Labels: []string{field.Format(offered[0]), field.Format(offered[1])},
		Chosen: slices.Index(offered, l.value(field)), Disabled: l.Off[field.Key] != "",
		Changed: func(i int) { l.edit(field, offered[i]) },
	}
}

func unsetLabel(field *rules.Field) string {
	switch {
	case field.Placeholder != "":
		return textutil.Capitalize(field.Placeholder)
	case field.Optional:
		return "None"
	}
	return "Choose"
}

func (l *formLayout) chosenLabel(field *rules.Field) string {
	return cmp.Or(field.Format(l.value(field)), unsetLabel(field))
}

// pickerWidth is the room for any of a field's few choices, or for the row that is picked.
func (l *formLayout) pickerWidth(field *rules.Field) float32 {
	const longName = 200
	widest := widgets.Picker{Shown: l.chosenLabel(field)}.Width(l.column.Painter)
	for _, value := range field.VisibleChoices() {
		widest = max(widest, widgets.Picker{Shown: field.Format(value)}.Width(l.column.Painter))
	}
	if field.Kind == rules.RowField && !field.Optional && field.Default == "" {
		return max(widest, longName) // so that the form does not shift as one name follows another
	}
	return widest
}

func (l *formLayout) choices(field *rules.Field) (items []widgets.Item) {
	add := func(value, label, detail string) {
		choose := func() { l.edit(field, value) }
		items = append(items, widgets.Item{Label: label, Detail: detail, Chosen: value == l.value(field), Do: choose})
	}
	if field.Default == "" && (field.Optional || field.Infer != nil) {
		add("", unsetLabel(field), "")
	}
	for _, value := range field.VisibleChoices() {
		choice, _ := field.Choice(value)
		add(value, choice.Label, choice.Note)
	}
	if field.Kind == rules.RowField {
		for _, row := range l.Env.Rows(field.Table) {
			add(row.Name(), row.Name(), ownRowNote(row))
		}
	}
	return items
}

func ownRowNote(row rules.Row) string {
	if row.Source == rules.Mine {
		return string(rules.Mine)
	}
	return ""
}

func (l *formLayout) drawTyped(p *draw.Painter, at draw.Box, field *rules.Field) {
	typed := widgets.Field{Key: l.Key(field.Key), Text: l.Shown[field.Key], Hint: field.Placeholder, Disabled: l.Off[field.Key] != ""}
	typed.Changed = func(text string) { l.edit(field, text) }
	if blank := l.whenBlank(field); blank != "" && blank != rules.Dash {
		typed.Hint = blank
	}
	if typed.Hint == "" && field.Example != "" {
		typed.Hint = "such as " + field.Example
	}
	if field.Table == "" {
		typed.Draw(p, at)
		return
	}

	window, anchor := p.Window(), p.OnWindow(at)
	suggest := func() { widgets.Menu{Items: l.suggestions(field), Searchable: true, InForm: true}.Open(window, anchor) }
	typed.OnKey = func(event *fyne.KeyEvent) bool {
		if event.Name == fyne.KeyDown {
			suggest()
		}
		return event.Name == fyne.KeyDown
	}
	arrow, rest := at.CutRight(draw.IconSize+draw.Tight, 2)
	typed.Draw(p, rest)
	// Down opens the list from the field, so Tab need not stop here.
	p.Shape(arrow, draw.Shape{Fill: draw.Button, Radius: draw.CornerRadius})
	p.Icon(arrow, theme.IconNameArrowDropDown, draw.Ink)
	if !typed.Disabled {
		p.Click(arrow, suggest)
	}
}

// suggestions is a table's rows, as a typed field would take them.
func (l *formLayout) suggestions(field *rules.Field) (items []widgets.Item) {
	for _, row := range l.Env.Rows(field.Table) {
		item, value := widgets.Item{Label: row.Name(), Detail: ownRowNote(row)}, row.Name()
		if field.Suggest != nil {
			value = field.Suggest(row)
		}
		if value == "" {
			continue
		}
		if value != row.Name() {
			item.Detail = value
		}
		item.Chosen = value == l.Shown[field.Key]
		if field.Kind != rules.RowOrRangeField {
			value = strings.Join(append(rules.Split(l.Shown[field.Key]), value), ", ")
		}
		item.Do = func() { l.edit(field, value) }
		items = append(items, item)
	}
	return items
}
