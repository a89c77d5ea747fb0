package shop

import (
	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/compare"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko/shop"
)

type detailsKey struct {
	question shell.Question
	kit      *shop.Kit
}

// details is all that is worked out for the selected kit alone.
type details struct {
	report      rules.Report
	chart       shop.Chart
	whyNotEquip error
}

func (v view) kitDetails() details {
	return v.details.Get(detailsKey{v.question, v.kit}, func() details {
		return details{v.kit.Report(), v.kit.Chart(), v.kit.WhyNotEquip()}
	})
}

func (v view) report() views.Report {
	kit := v.kitDetails()
	return views.Report{Report: kit.report, ShowCard: v.host.Go.ShowCard, Extra: func(c *draw.Column) {
		if winner, beaten := v.kit.BeatenBy(); beaten {
			c.Skip(draw.Gap)
			widgets.Buttons(c, widgets.Button{Label: "Show what beats it", Do: func() { v.show(winner) }})
		}
		c.Skip(draw.Gutter)
		c.Card(func(inside *draw.Column) { drawChart(inside, kit.chart) })
	}}
}

func (v view) drawDetails(p *draw.Painter, area draw.Box) {
	if v.noneListed {
		p.Column(area).Paragraph("No kit is selected.", draw.Body.In(draw.Muted))
		return
	}
	p.Pane(area, draw.Pane{Key: "kit", Subject: v.kit.Name()}, v.report().Draw)
}

func (v view) buttons() []widgets.Button {
	kit := v.kitDetails()
	copyKit := v.host.CopyButton(views.Report{Report: kit.report}, "the kit")
	copyKit.Label = "Copy"
	copyKit.Disabled = v.noneListed
	cannotEquip := v.kit.Worn() || v.noneListed || !v.ready
	return []widgets.Button{
		{Label: "Equip", Primary: true, Disabled: cannotEquip, Do: func() { v.equip(*v.kit, kit.whyNotEquip) }},
		{Label: "Pin to compare", Disabled: v.noneListed, Do: func() { v.pin(*v.kit) }},
		copyKit,
	}
}

func (v view) pin(kit shop.Kit) {
	pieces, err := kit.Pieces()
	if err != nil {
		v.host.SetError(err)
		return
	}
	pin := compare.Pin{Name: kit.Name(), WholeKit: len(pieces) == 0 && kit.SheetChanges() == nil}
	pin.Sheet, pin.SheetPrice = kit.SheetChanges(), kit.SheetPrice()
	for _, piece := range pieces {
		pin.Pieces = append(pin.Pieces, piece.Piece)
	}
	if buyer := v.buyer.Character(v.host.Campaign()); buyer != nil {
		pin.WholeKit = true
		v.host.Go.Pin(pin, buyer.ID, nil)
	} else {
		v.host.Go.Pin(pin, 0, v.form.Usable.Values.Only(shop.WearerFields))
	}
}

func (v view) equip(kit shop.Kit, whyNot error) {
	buyer := v.buyer.Character(v.host.Campaign())
	if buyer == nil {
		v.host.Window.Focus("character")
	}
	if whyNot != nil {
		v.host.SetError(whyNot)
		return
	}
	equipped, err := kit.Equip(v.host.Env(), *buyer)
	if err == nil {
		err = v.host.Campaign().Execute(campaign.EditCharacterCommand{Before: *buyer, After: equipped, Text: kit.EquipStep()})
	}
	if err != nil {
		v.host.SetError(err)
		return
	}
	v.budget().Pay(kit.Price())
	v.selectsWorn = true
	v.filter = ""
	v.host.SetStatus(kit.Receipt())
}

func (t *Tab) budget() *workspace.Budget {
	var id rules.CharacterID
	if buyer := t.buyer.Character(t.host.Campaign()); buyer != nil {
		id = buyer.ID
	}
	return t.host.Session().Budget(id, shop.BudgetField)
}
