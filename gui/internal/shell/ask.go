package shell

import (
	"slices"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/workspace"
)

// FormDialog is a form in a dialog. It stays open, with the problems beside their fields, until Save succeeds.
type FormDialog struct {
	Title  string
	Verb   string // on the button that Enter presses
	Fields []*rules.Field
	Start  rules.Record
	Folds  bool // rare fields go under More

	Save func(rules.Record) error
	// Below adds live text under the form, such as what Save would do. It may be nil.
	Below func(c *draw.Column, in rules.Record)
}

type openForm struct {
	FormDialog
	host    *Host
	dialog  widgets.Dialog
	inputs  *workspace.Inputs
	refusal error    // of the last Save
	refused Question // what that was about, so that it goes when the form changes
	saving  bool
}

// Ask shows the dialog.
func (h *Host) Ask(form FormDialog) {
	open := &openForm{FormDialog: form, host: h, inputs: workspace.InputsFrom(form.Start)}
	open.dialog = widgets.Dialog{Title: form.Title, Width: 460, Body: open.draw, Buttons: open.buttons}
	open.dialog.Home = func() draw.Key { return open.view().First() }
	if len(form.Fields) > 10 {
		open.dialog.Width = 800
	}
	open.dialog.Open(h.Window)
}

func (o *openForm) view() views.Form {
	form := workspace.Form{Env: o.host.Env(), Fields: o.Fields, Inputs: o.inputs}.Read()
	view := views.Form{Reading: form, Unfolded: !o.Folds, Problems: form.Check(nil)}
	if o.refused == o.host.Question(nil, form.Usable.Values) {
		view.Problems = form.Check(o.refusal)
	}
	switch {
	case len(o.Fields) <= 3:
		view.MostColumns = 1
	case len(o.Fields) > 10:
		view.MostColumns = 4
	}
	return view
}

func (o *openForm) draw(outer *draw.Column) {
	c := outer.Column(outer.Here().Inset(2, 0))
	view := o.view()
	view.Draw(c)
	hasNoField := func(problem rules.FieldError) bool { return rules.FindField(o.Fields, problem.Key) == nil }
	if len(view.Problems.Fields) == 0 || slices.ContainsFunc(view.Problems.Fields, hasNoField) {
		for _, sentence := range view.Problems.Sentences {
			c.Paragraph(sentence, draw.Small.In(draw.Bad))
		}
	}
	if o.Below != nil && !view.Problems.Any() {
		o.Below(c, view.Usable)
	}
	outer.Y = c.Y
}

func (o *openForm) buttons() []widgets.Button {
	return []widgets.Button{o.dialog.Cancel(), {Label: o.Verb, Primary: true, Disabled: o.saving, Do: o.submit}}
}

func (o *openForm) submit() {
	view := o.view()
	in := view.Usable
	if problems := view.Check(nil); problems.Any() {
		o.focusOn(problems)
		return
	}
	o.saving = true
	save := func() error {
		if !o.dialog.IsOpen() {
			return nil // it was cancelled while it waited
		}
		return o.Save(in)
	}
	o.host.RetryWhileLocked(save, func(err error) {
		o.saving = false
		if err == nil {
			o.dialog.Close()
			return
		}
		o.refusal = err
		o.refused = o.host.Question(nil, in.Values)
		o.focusOn(view.Check(err))
	})
}

func (o *openForm) focusOn(problems workspace.Problems) {
	if len(problems.Fields) > 0 {
		o.host.Window.Focus(o.view().Key(problems.Fields[0].Key))
	}
}

// AskRulings shows the game's switches.
func (h *Host) AskRulings() {
	everywhere := rules.Toggle("everywhere", "Use for new campaigns and the command line too")
	h.Ask(FormDialog{
		Title: "Rulings for " + h.Campaign().Name(), Verb: "Use these",
		Fields: append(slices.Clip(h.Game().Rulings), everywhere), Start: rules.Record{Values: h.Env().Rulings},
		Save: func(in rules.Record) error { return h.SetRulings(in.Values, in.Values[everywhere.Key] == rules.Yes) },
	})
}
