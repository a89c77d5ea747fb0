package gui

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/shop"
)

// checkFresh reads the form off the screen, works its answer out anew, and fails unless that is the answer shown.
func (u *user) checkFresh() {
	u.Helper()
	u.settle()
	if u.Window.Covered() {
		return
	}
	switch u.navigator.currentName() {
	case hitTab:
		u.checkFreshHit()
	case buildTab:
		u.checkFreshPiece()
	case shopTab:
		u.checkFreshShop()
	case tablesTab:
		u.checkFreshRows()
	case partyTab:
		u.checkFreshPreview()
	}
}

// visibleForm is what the widgets hold. It reports false if a field under More is set but folded away.
func (u *user) visibleForm(fields []*rules.Field) (rules.Record, bool) {
	values, all := rules.Values{}, u.everything()
	for _, field := range fields {
		for _, widget := range all {
			if widget.key() == draw.Key("field "+field.Key) {
				values = values.With(field.Key, cmp.Or(u.valueOf(widget, field), values[field.Key]))
			}
		}
	}
	record, _ := u.Env().ActiveValues(rules.Record{Values: values}, fields)
	folded := slices.ContainsFunc(all, func(t thing) bool { return t.key() == "more" && t.text == "More" })
	foldedInView := slices.ContainsFunc(u.look(), func(t thing) bool { return t.key() == "more" })
	return record, !folded || foldedInView && !strings.Contains(u.screen(), "Also counted: ")
}

func (u *user) valueOf(widget thing, field *rules.Field) string {
	control := widget.control()
	choice, isChoice := field.Choice(control.Label)
	_, isEntry := widget.object.(*widgets.Entry)
	switch {
	case isEntry:
		return widget.text
	case field.Kind == rules.ToggleField:
		return rules.YesNo(control.On)
	case field.Kind == rules.RowField:
		row, _ := u.Env().Lookup(field.Table, control.Label)
		return row.Name()
	case isChoice && (control.Role == draw.PickerRole || control.On):
		return choice.Value
	}
	return ""
}

// visibleCharacter is the one that the form's first line names, or nil.
func (u *user) visibleCharacter() *rules.Character {
	all := u.everything()
	picker := all[slices.IndexFunc(all, func(t thing) bool { return t.key() == "character" })]
	for _, who := range u.Campaign().Characters() {
		if who.Name == picker.text {
			return &who
		}
	}
	return nil
}

func (u *user) showsAnswer(headline string, err error) {
	u.Helper()
	if err != nil {
		headline = "No answer yet"
	}
	u.reads(headline)
}

func (u *user) checkFreshHit() {
	u.Helper()
	hit, env, who := u.Game().Hit, u.Env(), u.visibleCharacter()
	record, known := u.visibleForm(hit.Inputs())
	showsOdds := func(t thing) bool { return t.text == "Odds" && t.control().Disabled }
	if !known || slices.ContainsFunc(u.everything(), showsOdds) {
		return
	}
	values := record.Values
	for _, field := range env.FindUnrolled(hit.Inputs(), values) {
		if strings.Contains(u.screen(), "No answer yet") {
			values, _ = env.RollDice(hit.Inputs(), values, u.Dice) // any roll has the same problem
			break
		}
		u.reads(field.Label + " rolled")
		roll := regexp.MustCompile(regexp.QuoteMeta(field.Label) + ` rolled:.*?= (-?\d+)`).FindStringSubmatch(u.screen())
		if roll == nil || strings.HasPrefix(roll[1], "-") {
			return
		}
		values = values.With(field.Key, roll[1])
	}
	outcome, err := hit.Resolve(env, who, values)
	u.showsAnswer(outcome.Report.Headline, env.Validate(rules.Record{Values: values}, hit.Inputs(), err))
}

func (u *user) hasControl(label string) bool {
	return slices.ContainsFunc(u.everything(), func(t thing) bool { return !t.isText() && t.text == label })
}

func (u *user) checkFreshPiece() {
	u.Helper()
	kind := u.Game().Pieces[0]
	for _, other := range u.Game().Pieces {
		if slices.ContainsFunc(u.everything(), func(t thing) bool { return t.text == other.Title && t.control().On }) {
			kind = other
		}
	}
	fields := slices.Concat(kind.Fields, kind.Wearer)
	record, known := u.visibleForm(fields)
	if !known || u.hasControl("Save changes") { // a stored piece has its own copies of its rows
		return
	}
	var person rules.CharacterRef
	if who := u.visibleCharacter(); who != nil {
		person = who.CharacterRef
		record.Values = u.Game().SheetValues(u.Env(), *who, kind.Wearer).Merge(record.Values)
	}
	built, err := kind.Build(u.Env(), record, person)
	u.showsAnswer(built.Report.Headline, u.Env().Validate(record, fields, err))
}

func (u *user) checkFreshShop() {
	u.Helper()
	record, known := u.visibleForm(shop.Fields)
	if !known {
		return
	}
	advice, err := shop.Search(context.Background(), u.Env(), u.visibleCharacter(), record.Values)
	headline := "No kit will do"
	if len(advice.Picks) > 0 {
		headline = advice.Picks[0].Kit.Summary()
	}
	u.showsAnswer(headline, u.Env().Validate(record, shop.Fields, err))
}

// checkFreshRows compares each figure that stands under a column's heading with the table's own.
func (u *user) checkFreshRows() {
	u.Helper()
	visible, wgt := u.look(), 7
	var table *rules.Table
	for _, seen := range visible {
		if seen.key() == "wgt" {
			wgt, _ = rules.ParseInt(strings.TrimSpace(seen.text), 1, lurasko.MaxWGT)
		}
		if i := slices.IndexFunc(u.Game().Tables, func(t *rules.Table) bool { return t.Title == seen.text }); i >= 0 && seen.control().On {
			table = cmp.Or(table, u.Game().Tables[i])
		}
	}
	if table == nil || wgt == 0 {
		return
	}
	list := visible[max(slices.IndexFunc(visible, func(t thing) bool { return t.control().Role == draw.ListRole }), 0)]
	for _, name := range visible {
		row, isRow := u.Env().Lookup(table.ID, name.text)
		inFirstColumn := name.box.X < list.box.X+2*draw.Margin && name.box.Y > list.box.Y+draw.Gutter
		if isRow && name.isText() && inFirstColumn && name.box.Bottom() < list.box.Bottom()-draw.Gutter {
			u.checkFreshRow(visible, name, table, row, wgt)
		}
	}
}

func (u *user) checkFreshRow(visible []thing, name thing, table *rules.Table, row rules.Row, wgt int) {
	u.Helper()
	for _, column := range table.Columns {
		heading := slices.IndexFunc(visible, func(t thing) bool { return t.key() == draw.Key("sort by "+column.Label) })
		want := table.Cell(u.Env(), row, column, wgt)
		if heading < 0 || column.Kind != rules.FormulaField || want.Missing {
			continue
		}
		isCell := func(t thing) bool {
			down := t.box.Middle() - name.box.Middle()
			return t.text == want.Text && down > -12 && down < 12 && intersection(t.box, visible[heading].box).W > 0
		}
		if !slices.ContainsFunc(visible, isCell) {
			u.Fatalf("%s's %s is not shown as %s in:\n%s", row.Name(), column.Label, want.Text, u.screen())
		}
	}
}

func (u *user) checkFreshPreview() {
	u.Helper()
	all := u.everything()
	line := slices.IndexFunc(all, func(t thing) bool { return t.key() == "hit line" })
	if line < 0 || u.Session().Line.Preview() == nil || u.Session().Line.AnsweredText() != "" {
		return
	}
	hit, err := u.Session().Line.Interpreter.Preview(all[line].text, u.Session().Line.Preview().Targets[0].ID)
	if err == nil && len(hit.Targets) == 1 && hit.ComputeResult(0).Report != nil {
		u.reads(hit.ComputeResult(0).Report.Headline)
	}
}
