package views

import (
	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/workspace"
)

// Workbench is the layout most tabs share: inputs on the left, the answer on the right, and buttons under it.
type Workbench struct {
	Inputs  func(*draw.Column)
	Answer  Report
	Buttons []widgets.Button
}

// inputsSplit parts the inputs from the answer.
var inputsSplit = draw.Split{Share: 0.3, Least: 264, Most: 460, LeastMain: 280, SideFirst: true}

// Draw lays the tab out.
func (w Workbench) Draw(p *draw.Painter, area draw.Box) {
	answer, inputs := inputsSplit.Cut(area)
	InputsPane(p, inputs, w.Inputs)
	w.Answer.DrawPane(p, widgets.Footer(p, answer, w.Buttons...), "answer")
}

// InputsPane draws forms in a scrolling pane, with room at the sides for a focus ring.
func InputsPane(p *draw.Painter, at draw.Box, inputs func(*draw.Column)) {
	p.Pane(at.Inset(-3, 0), draw.Pane{Key: "inputs"}, func(outer *draw.Column) {
		c := outer.Column(outer.Here().Inset(3, 0))
		inputs(c)
		outer.Y = c.Y
	})
}

// CharacterPicker adds a form's first line, which picks a character or nobody.
func CharacterPicker(c *draw.Column, label string, in *campaign.Campaign, pick *workspace.CharacterPick) {
	const nobody = "Described below"
	picked := pick.Character(in)
	picker := widgets.Picker{Key: "character", Shown: nobody, Items: func() []widgets.Item {
		first := widgets.Item{Label: nobody, Chosen: picked == nil, Do: pick.SetNobody}
		return append([]widgets.Item{first}, CharacterItems(in, picked, pick.Set)...)
	}}
	if picked != nil {
		picker.Shown = picked.Name
	}
	row := c.Row(c.Take(draw.InputHeight))
	row.Add(label, draw.Body.Strong())
	picker.Draw(c.Painter, row.Rest)
	c.Skip(draw.Gap)
}

// CharacterItems is everyone in a campaign, for a menu. chosen may be nil.
func CharacterItems(in *campaign.Campaign, chosen *rules.Character, picked func(rules.CharacterID)) (items []widgets.Item) {
	for _, who := range in.Characters() {
		items = append(items, widgets.Item{
			Label: who.Name, Detail: string(who.Side), Chosen: chosen != nil && chosen.ID == who.ID, Do: func() { picked(who.ID) },
		})
	}
	return items
}
