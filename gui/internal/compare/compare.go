// Package compare shows the pinned pieces and kits side by side, over any tab.
package compare

import (
	"context"
	"fmt"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/compare"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko/shop"
	"pavise/rules/textutil"
)

const attackKey draw.Key = "attack"

// View shows the session's Comparison.
type View struct {
	*workspace.Comparison
	host     *shell.Host
	dialog   *widgets.Dialog
	pinEdits int  // rises whenever the pins change
	equipped bool // since it was opened

	table   shell.Memo[question, compare.Table]
	against shell.Job[question, attackAnswer]
}

type question struct {
	shell.Question
	pinEdits int
	attack   string
}

// attackAnswer is the rows for the attack, or what to say in their place.
type attackAnswer struct {
	section compare.Section
	reading string
	problem string
}

// New makes the view, closed.
func New(host *shell.Host) *View {
	v := &View{Comparison: &host.Session().Comparison, host: host}
	v.dialog = &widgets.Dialog{Title: "Compare", Width: 1100, Fill: v.draw, Buttons: v.buttons}
	v.dialog.OnClose = v.closed
	v.dialog.Home = func() draw.Key { return attackKey }
	return v
}

// Open shows the comparison.
func (v *View) Open() { v.dialog.Open(v.host.Window) }

// Count is how many are pinned.
func (v *View) Count() int { return len(v.Pins) }

// Pin adds one. The first pin that is for a character makes them the wearer.
func (v *View) Pin(pin compare.Pin, wearer rules.CharacterID, customWearer rules.Values) {
	if err := v.Pins.Add(pin); err != nil {
		v.host.SetError(err)
		return
	}
	v.pinEdits++
	if wearer != 0 && (len(v.Pins) == 1 || v.Wearer.Character(v.host.Campaign()) == nil) {
		v.Wearer.Set(wearer)
	}
	v.form().Set(customWearer.Only(compare.WearerFields(v.host.Game())))
	v.host.SetStatus(fmt.Sprintf("Pinned %d of %d. Pin another, or press Compare.", len(v.Pins), compare.MaxPins))
}

func (v *View) unpin(i int) {
	v.Pins.Remove(i)
	v.pinEdits++
}

func (v *View) unpinAll() {
	v.Pins = nil
	v.pinEdits++
}

func (v *View) buttons() []widgets.Button {
	return []widgets.Button{
		v.dialog.Closing(widgets.Button{Label: "Unpin all", Disabled: len(v.Pins) == 0, Do: v.unpinAll}),
		v.dialog.Closing(widgets.Button{Label: "Close"}),
	}
}

// form describes the wearer when no character is picked.
func (v *View) form() workspace.Reading {
	fields := compare.WearerFields(v.host.Game())
	return workspace.Form{Env: v.host.Env(), Fields: fields, Inputs: &v.CustomWearer}.Read()
}

func (v *View) currentWearer() rules.Character {
	if who := v.Wearer.Character(v.host.Campaign()); who != nil {
		return *who
	}
	return rules.Character{Name: "The wearer", Side: rules.Party, Record: v.form().Usable}
}

func (v *View) draw(p *draw.Painter, area draw.Box) {
	if len(v.Pins) == 0 {
		const help = `Nothing is pinned. Press "Pin to compare" on up to four things: a table's row, a piece on Build, ` +
			"or a character's gear."
		p.Column(area).Paragraph(help, draw.Body.In(draw.Muted))
		return
	}
	wearer := v.currentWearer()
	asked := question{Question: v.host.Question(&wearer, wearer.Values), pinEdits: v.pinEdits}
	table := v.table.Get(asked, func() compare.Table { return compare.WithCurrent(v.host.Campaign(), wearer, v.Pins) })
	asked.attack = v.Attack
	answer := v.answer(asked, table)

	// The names stay in view where there is height to spare for them.
	const leastToFixHeader = 420
	header := func(c *draw.Column) {
		v.drawInputs(c, wearer)
		v.drawNames(c, table, wearer)
	}
	fixed := area.H >= leastToFixHeader
	if fixed {
		top := p.Column(area)
		top.W -= draw.Gutter
		header(top)
		_, area = area.CutTop(top.Y-area.Y, 0)
	}
	p.Pane(area, draw.Pane{Key: "comparison", Overlap: true}, func(c *draw.Column) {
		c.W -= draw.Gutter
		if !fixed {
			header(c)
		}
		v.drawFigures(c, table, answer, !fixed)
	})
}

func (v *View) answer(asked question, table compare.Table) attackAnswer {
	if textutil.Normalize(v.Attack) == "" {
		return attackAnswer{}
	}
	attack, err := v.host.Session().Line.ParseAttack(v.Attack)
	if err != nil {
		return attackAnswer{problem: textutil.Capitalize(err.Error())}
	}
	game, env := v.host.Game(), v.host.Env()
	answer, _ := v.against.Get(v.host, asked, func(ctx context.Context) attackAnswer {
		section, err := table.Against(ctx, game, env, attack)
		if err != nil {
			return attackAnswer{problem: textutil.Capitalize(err.Error())}
		}
		return attackAnswer{section: section, reading: compare.AttackReading(game, attack)}
	})
	return answer
}

func (v *View) drawInputs(c *draw.Column, wearer rules.Character) {
	halves := c.Here().Columns(2, draw.Margin)
	c.Beside(halves, func(i int, half *draw.Column) {
		if i == 0 {
			views.CharacterPicker(half, "Who wears it", v.host.Campaign(), &v.Wearer)
			return
		}
		row := half.Row(half.Take(draw.InputHeight))
		row.Add("Attack", draw.Body.Strong())
		field := widgets.Field{Key: attackKey, Text: v.Attack, Hint: compare.AttackHint(v.host.Game(), v.host.Env())}
		field.Changed = func(text string) { v.Attack = text }
		field.Draw(c.Painter, row.Rest)
	})
	switch form := v.form(); {
	case wearer.ID != 0:
		about := wearer.Name + " is taken as rested and unhurt. Wear on a piece counts."
		if left := v.budget(wearer).Left(); left.OK {
			about += " " + textutil.FormatCount(left.N, "coin") + " to spend."
		}
		c.Paragraph(about, draw.Caption)
		c.Skip(draw.Tight)
	case len(form.Fields) == 0:
		c.Paragraph("An unhurt wearer with no other gear.", draw.Caption)
		c.Skip(draw.Gap)
	default:
		views.Form{Reading: form, Problems: form.Check(nil), MostColumns: 6}.Draw(c)
	}
}

// budget is the one that Shop shows. In a game with no Shop it has no limit.
func (v *View) budget(wearer rules.Character) *workspace.Budget {
	return v.host.Session().Budget(wearer.ID, shop.BudgetField)
}

func (v *View) offerEquip(wearer rules.Character, i, price int) {
	left := v.budget(wearer).Left()
	if !left.OK || price <= left.N {
		v.equip(wearer, i, price)
		return
	}
	widgets.Ask(v.host.Window, textutil.FormatCount(price-left.N, "coin")+" over budget",
		fmt.Sprintf("It costs %s, and %s has %d to spend.", textutil.FormatCount(price, "coin"), wearer.Name, left.N),
		widgets.Button{Label: "Cancel", Primary: true},
		widgets.Button{Label: "Equip anyway", Do: func() { v.equip(wearer, i, price) }})
}

func (v *View) equip(wearer rules.Character, i, price int) {
	if err := compare.Equip(v.host.Campaign(), wearer, v.Pins, i); err != nil {
		widgets.Tell(v.host.Window, "Not equipped", textutil.Capitalize(err.Error())+".")
		return
	}
	v.budget(wearer).Pay(price)
	v.equipped = true
}

// closed goes to where the new gear is seen, and where Undo takes it back.
func (v *View) closed() {
	if v.equipped {
		v.equipped = false
		v.host.Go.ShowParty()
	}
}
