package side

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/system"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/profile"
	"pavise/rules/app/workspace"
	"pavise/rules/textutil"
)

var (
	nameField = &rules.Field{Key: rules.NameKey, Label: "Name", Kind: rules.TextField, Max: rules.MaxName}
	sideField = &rules.Field{Key: campaign.SideKey, Label: "Side", Kind: rules.ChoiceField, Default: string(rules.Party),
		Choices: []rules.Choice{{Value: string(rules.Party), Label: "Party"}, {Value: string(rules.Foe), Label: "Foe"}}}
	copiesField = &rules.Field{Key: campaign.CopiesKey, Label: "How many", Min: 1, Max: campaign.MaxCharacters, Default: "1"}
	noteField   = &rules.Field{Key: campaign.NoteKey, Label: "Note", Kind: rules.TextField, Optional: true}
)

// Add asks for a new character, or several alike.
func (s *Panes) Add() {
	save := func(reading profileReading) error {
		isNamed := textutil.Normalize(reading.profile.Name) != ""
		err := s.addCharacters(campaign.AddCharactersCommand{Character: reading.character, Copies: reading.copies, ExactName: isNamed})
		if err == nil {
			s.lastSide = reading.profile.Side
		}
		return err
	}
	s.askProfile(profileRequest{title: "Add a character", verb: "Add", copies: 1, save: save})
}

// Edit asks for changes to a character, if there is one with that ID.
func (s *Panes) Edit(id rules.CharacterID) {
	if who, found := s.host.Campaign().Character(id); found {
		save := func(reading profileReading) error {
			return s.host.Campaign().Execute(campaign.EditCharacterCommand{Before: who, After: reading.character})
		}
		s.askProfile(profileRequest{title: "Edit " + who.Name, verb: "Save", who: who, save: save})
	}
}

type profileRequest struct {
	title, verb string
	who         rules.Character // the zero value for a newcomer
	copies      int             // 0 if their number is not asked
	alwaysFoe   bool
	justAdded   string // who came before, after "Add another"
	save        func(profileReading) error
}

// profileDialog is a character's name, sheet, gear, attacks and note, all in one.
type profileDialog struct {
	*Panes
	profileRequest
	dialog widgets.Dialog

	heading, remarks []*rules.Field // above the sheet, and below the gear
	inputs           *workspace.Inputs
	attacksOpened    string
	gear             []*gearRow
	unfolded         bool

	reading   shell.Memo[string, profileReading]
	submitted bool   // from then on a blank name is a fault
	refusal   error  // of the last save
	refusedAt string // the typing that it was about
}

// profileReading is what the dialog says as it stands.
type profileReading struct {
	profile   profile.Profile
	character rules.Character // as far as the profile is valid
	copies    int
	preview   []string
	faults    profile.Error
}

func (s *Panes) getProfileForm() profile.Form {
	return profile.Form{Game: s.host.Game(), Env: s.host.Env()}
}

func (s *Panes) askProfile(request profileRequest) {
	start := s.getProfileForm().Open(request.who)
	d := &profileDialog{Panes: s, profileRequest: request, attacksOpened: s.host.Session().Line.FormatAttacks(start.Attacks)}
	values := start.Sheet.Merge(rules.Values{
		nameField.Key: start.Name, sideField.Key: string(start.Side),
		campaign.AttacksKey: d.attacksOpened, noteField.Key: start.Note,
	})
	d.heading = []*rules.Field{nameField}
	if request.copies > 0 {
		d.heading = append(d.heading, copiesField)
	}
	if request.copies > 1 {
		values[copiesField.Key] = strconv.Itoa(request.copies)
	}
	if !request.alwaysFoe {
		d.heading = append(d.heading, sideField)
	}
	d.remarks = []*rules.Field{attacksField(s.host), noteField}
	d.inputs = workspace.InputsFrom(rules.Record{Values: values, Rows: request.who.Rows})
	for _, choice := range start.Gear {
		d.addGearRow(choice)
	}
	d.dialog = widgets.Dialog{Title: request.title, Width: 760, Body: inset(d.draw), Buttons: d.buttons}
	d.dialog.Home = d.home
	if d.isAdding() {
		d.dialog.OnNew = d.addAnother
	}
	if request.justAdded != "" {
		d.dialog.Title += " (" + request.justAdded + " added)"
	}
	d.dialog.Open(s.host.Window)
}

func (d *profileDialog) isAdding() bool { return d.who.ID == 0 }

// home is the name, from which Tab runs on through the sheet to the gear. An encounter's foe starts before it.
func (d *profileDialog) home() draw.Key {
	form := d.form()
	if d.alwaysFoe && d.isAdding() {
		return form.First()
	}
	return form.Key(nameField.Key)
}

// isOfKind says whether a field tells what kind of newcomer it is, and how many, rather than what is on their own sheet.
func (d *profileDialog) isOfKind(field *rules.Field) bool {
	return field == copiesField || field == sideField || field.Table != "" && !field.Advanced
}

func attacksField(in *shell.Host) *rules.Field {
	fields, words := in.Game().Hit.Attack, in.Game().Hit.Vocabulary(in.Env(), nil)
	numbers := rules.ExampleValues(words.Numbers)
	example := rules.Attack{Name: "sword", Values: numbers.With(fields[0].Key, "1d8+2")}
	for key := range words.AssumedForSaved { // what an attack should state
		example.Values[key] = rules.FindField(fields, key).Default
	}
	return &rules.Field{
		Key: campaign.AttacksKey, Label: "Attacks, with ; between them", Kind: rules.TextField, Max: 10 * rules.MaxText,
		Optional: true, Placeholder: "such as " + in.Session().Line.FormatAttacks([]rules.Attack{example}),
	}
}

// form is everything but the gear.
func (d *profileDialog) form() views.Form {
	sheet := d.host.Game().Sheet
	form := workspace.Form{Env: d.host.Env(), Fields: slices.Concat(d.heading, sheet, d.remarks), Inputs: d.inputs}
	form.Prefill = rules.Values{sideField.Key: string(d.lastSide)}
	typed := form.Read().Shown
	for _, field := range sheet {
		if field.Kind == rules.RowField && typed[field.Key] != "" { // a creature
			form.Prefill[sideField.Key] = string(rules.Foe)
			name := *nameField
			name.Placeholder = typed[field.Key]
			form.Fields[0] = &name
		}
	}
	slices.SortStableFunc(form.Fields, func(a, b *rules.Field) int { return d.place(a) - d.place(b) })
	return views.Form{Reading: form.Read(), Unfolded: true, MostColumns: 5, LeastColumn: 110}
}

// place orders the fields: the creature, the rest of its kind, then the character's own. Editing starts with the name.
func (d *profileDialog) place(field *rules.Field) int {
	switch {
	case field.Key == nameField.Key && !d.isAdding():
		return 0
	case d.isOfKind(field) && field.Kind == rules.RowField:
		return 1
	case d.isOfKind(field):
		return 2
	}
	return 3
}

// typing tells one state of the dialog's fields from another.
func (d *profileDialog) typing() string {
	all := []rules.Values{d.form().Shown}
	for _, row := range d.gear {
		all = append(all, row.choice.Values)
	}
	return fmt.Sprintf("%d %q", d.host.Revision(), all)
}

func (d *profileDialog) read() profileReading {
	d.settleGear()
	typing := d.typing()
	reading := d.reading.Get(typing, d.readAfresh)
	if refused, ofFields := errors.AsType[rules.FieldErrors](d.refusal); ofFields && d.refusedAt == typing {
		reading.faults.Fields = slices.Concat(reading.faults.Fields, refused)
	}
	return reading
}

func (d *profileDialog) readAfresh() profileReading {
	typed := d.form().Usable
	reader := d.host.Env().Read(typed)
	reading := profileReading{copies: reader.Int(copiesField)}
	reading.profile = profile.Profile{
		Name: typed.Values[nameField.Key], Side: rules.Side(typed.Values[sideField.Key]), Sheet: typed.Values,
		Attacks: d.who.Attacks, Note: typed.Values[noteField.Key],
	}
	if text := typed.Values[campaign.AttacksKey]; text != d.attacksOpened {
		attacks, err := d.host.Session().Line.ParseAttacks(text)
		reading.profile.Attacks = attacks
		reader.Fail(d.remarks[0], err)
	}
	for _, row := range d.gear {
		reading.profile.Gear = append(reading.profile.Gear, row.choice)
	}
	if d.alwaysFoe {
		reading.profile.Side = rules.Foe
	}
	who, err := d.getProfileForm().Apply(d.who, reading.profile)
	if faults, found := errors.AsType[*profile.Error](err); found {
		reading.faults = *faults
	}
	own, _ := errors.AsType[rules.FieldErrors](reader.Err())
	reading.faults.Fields = append(reading.faults.Fields, own...)
	reading.character = who
	reading.preview = d.describe(who)
	return reading
}

// describe is the pieces that someone would have in use, and then their figures.
func (d *profileDialog) describe(who rules.Character) (lines []string) {
	game, env := d.host.Game(), d.host.Env()
	for _, piece := range who.Pieces {
		if piece.Equipped {
			name, detail := game.Piece(piece.Kind).Describe(env, piece)
			lines = append(lines, name+": "+detail)
		}
	}
	return lines
}

func (d *profileDialog) draw(c *draw.Column) {
	reading := d.read()
	form := d.form()
	form.Problems.Fields = slices.DeleteFunc(slices.Clone(reading.faults.Fields), func(fault rules.FieldError) bool {
		return fault.Key == nameField.Key && !d.submitted && textutil.Normalize(reading.profile.Name) == ""
	})
	isRemark := func(field *rules.Field) bool { return slices.Contains(d.remarks, field) }
	kindHasALine := d.isAdding() && slices.ContainsFunc(d.host.Game().Sheet, d.isOfKind)
	isAbove := func(field *rules.Field) bool { return kindHasALine && d.isOfKind(field) }

	form.Only = isAbove
	form.Draw(c)
	form.Only = func(field *rules.Field) bool { return !isAbove(field) && !isRare(field) && !isRemark(field) }
	form.Draw(c)
	for i, row := range d.gear {
		row.draw(c, d.host.Env(), reading.faults.Gear[i])
	}
	c.Paragraph(strings.Join(reading.preview, "  ·  "), draw.Caption.In(draw.Accent))
	c.Skip(draw.Tight)
	remarks := form
	remarks.Only, remarks.MostColumns = isRemark, 2
	remarks.Draw(c)
	if slices.ContainsFunc(d.gear, func(row *gearRow) bool { return row.usesHouseRow(d.host.Env()) }) {
		d.drawHouseNote(c)
		c.Skip(draw.Tight)
	}

	form.Only, form.MostColumns = isRare, 4
	d.drawMore(c, form, reading)
	if _, ofFields := errors.AsType[rules.FieldErrors](d.refusal); d.refusal != nil && !ofFields {
		c.Paragraph(textutil.Capitalize(d.refusal.Error()), draw.Small.In(draw.Bad))
	}
}

func (d *profileDialog) drawHouseNote(c *draw.Column) {
	row := c.Row(c.Take(draw.LabelHeight))
	row.Add("(house) rows are our stand-ins. Paste the real ones on Tables.", draw.Caption)
	if d.host.Game().Page != "" {
		const open = "Open the game's page"
		widgets.Link(c.Painter, row.Take(c.Measure(open, draw.Caption)), open, draw.Caption, d.host.OpenGamePage)
	}
}

func isRare(field *rules.Field) bool { return field.Advanced }

// drawMore draws the one fold for the rare fields of the sheet and of each piece. It names any that are set.
func (d *profileDialog) drawMore(c *draw.Column, sheet views.Form, reading profileReading) {
	forms := []views.Form{sheet}
	titles := []string{""}
	for i, row := range d.gear {
		if !row.choice.IsBlank() {
			forms = append(forms, row.rareForm(d.host.Env(), reading.faults.Gear[i]))
			titles = append(titles, strings.ToUpper(row.title))
		}
	}
	if !views.More(c, &d.unfolded, forms...) {
		return
	}
	for i, form := range forms {
		if titles[i] != "" && form.First() != "" {
			c.Heading(titles[i])
		}
		form.Draw(c)
	}
}

func (d *profileDialog) buttons() []widgets.Button {
	buttons := []widgets.Button{d.dialog.Cancel()}
	if d.isAdding() {
		buttons = append(buttons, widgets.Button{Label: "Add another (" + system.ShortcutKeyName() + "+N)", Do: d.addAnother})
	}
	return append(buttons, widgets.Button{Label: d.verb, Primary: true, Do: d.submit})
}

// addAnother saves this newcomer, and goes on to a blank dialog for the next.
func (d *profileDialog) addAnother() {
	next := d.profileRequest
	next.justAdded = d.read().character.Name
	d.submit()
	if !d.dialog.IsOpen() {
		d.askProfile(next)
	}
}

func (d *profileDialog) submit() {
	d.submitted = true
	d.refusal = nil
	reading := d.read()
	if len(reading.faults.Fields) == 0 && len(reading.faults.Gear) == 0 {
		d.refusal = d.save(reading)
		d.refusedAt = d.typing()
		if d.refusal == nil {
			d.dialog.Close()
			return
		}
	}
	d.focusOnFault(d.read().faults)
}

func (d *profileDialog) focusOnFault(faults profile.Error) {
	if len(faults.Fields) > 0 {
		d.host.Window.Focus(d.form().Key(faults.Fields[0].Key))
		return
	}
	for i, row := range d.gear {
		if len(faults.Gear[i]) > 0 {
			d.unfolded = d.unfolded || !row.choice.IsPrimary(rules.FindField(row.choice.Kind.Fields, faults.Gear[i][0].Key))
			d.host.Window.Focus(row.form(d.host.Env(), nil).Key(faults.Gear[i][0].Key))
			return
		}
	}
}
