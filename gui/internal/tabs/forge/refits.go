package forge

import (
	"fmt"
	"slices"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko/forge"
	"pavise/rules/textutil"
)

type refits struct {
	list []forge.Refit
	err  error
}

// drawRefits puts the party over the selected member's answer or, where room is short, beside it.
func (t *Tab) drawRefits(p *draw.Painter, area draw.Box, from rules.PieceID, piece rules.Piece) {
	const leastWidth, leastHeight, briefWidth = 760, 440, 236
	found := t.refits.Get(t.host.Question(nil, rules.Values{"piece": fmt.Sprint(piece)}), func() refits {
		list, err := forge.Refits(t.host.Env(), piece, workspace.OnSide(t.host.Campaign(), rules.Party))
		return refits{list, err}
	})
	switch {
	case found.err != nil:
		drawProblem(p, area, textutil.Capitalize(found.err.Error()))
		return
	case len(found.list) == 0:
		p.Column(area).Card(t.drawNoParty)
		return
	}
	list := found.list
	selected := max(slices.IndexFunc(list, func(refit forge.Refit) bool { return refit.Who.ID == t.wearer }), 0)
	grid := widgets.Grid{State: &t.grid,
		Key: "wearers", Count: len(list), Selected: selected, Select: func(i int) { t.wearer = list[i].Who.ID }}
	var party, answer draw.Box
	if area.W >= leastWidth && area.H >= leastHeight {
		grid.RowHeight, grid.Columns = min(max(area.H/20, 30), 44), fullColumns
		grid.Cells = func(i int) []widgets.Cell { return fullCells(list[i]) }
		party, answer = area.CutTop(min(grid.Height(), area.H*0.4), draw.Gutter)
	} else {
		grid.RowHeight, grid.Columns = 42, briefColumns
		grid.Cells = func(i int) []widgets.Cell { return briefCells(list[i]) }
		party, answer = area.CutLeft(briefWidth, draw.Gutter)
	}
	grid.Draw(p, party)
	report := views.Report{Report: list[selected].Report, ShowCard: t.host.Go.ShowCard}
	drawAnswer(p, widgets.Footer(p, answer, t.giveButtons(from, piece, list[selected])...), report)
}

func (t *Tab) drawNoParty(c *draw.Column) {
	c.Paragraph("Nobody is in the party yet", draw.Title.Sized(22))
	c.Paragraph("Forge says who can wear a piece as it is, and what it would cost to fit it to each of the others.", draw.Body)
	c.Skip(draw.Gap)
	widgets.Buttons(c, widgets.Button{Label: "Go to Party", Do: t.host.Go.ShowParty})
}

var (
	fullColumns = []widgets.Column{
		{Title: "Who", Wide: true}, {Title: "As it is"}, {Title: "Forge work", Wide: true},
		{Title: "Costs", Numeric: true}, {Title: "Bought new", Numeric: true},
	}
	briefColumns = []widgets.Column{{Title: "Who", Wide: true}, {Title: "Costs", Numeric: true}}
)

func priceCell(refit forge.Refit) widgets.Cell {
	if refit.Tone == rules.Bad {
		return widgets.Cell{Text: "impossible", Color: draw.Bad}
	}
	return widgets.Cell{Text: refit.Price, Bold: true, Color: views.ToneColor(refit.Tone)}
}

func fullCells(refit forge.Refit) []widgets.Cell {
	return []widgets.Cell{
		{Text: refit.Who.Name, Bold: true}, {Text: refit.AsIs, Bold: refit.UsableAsIs}, {Text: refit.Work},
		priceCell(refit), {Text: refit.New},
	}
}

func briefCells(refit forge.Refit) []widgets.Cell {
	return []widgets.Cell{{Text: refit.Who.Name, Under: "As it is: " + refit.AsIs, Bold: true}, priceCell(refit)}
}

func (t *Tab) giveButtons(from rules.PieceID, piece rules.Piece, refit forge.Refit) []widgets.Button {
	to, holder := refit.Who.ID, t.holder(from)
	reworked := widgets.Button{Label: "Refit and give", Primary: true, Disabled: refit.Piece == nil || len(refit.Plan) == 0}
	reworked.Do = func() {
		change := campaign.ChangePieceCommand{Before: piece, After: *refit.Piece, Price: refit.Plan.Cost()}
		t.give(from, to, *refit.Piece, func(equip bool) campaign.Command {
			return campaign.RefitPieceCommand{ChangePieceCommand: change, To: to, Equip: equip}
		})
	}
	asItIs := widgets.Button{Label: "Give as it is", Disabled: !refit.UsableAsIs || holder != nil && holder.ID == to}
	asItIs.Do = func() {
		t.give(from, to, piece, func(equip bool) campaign.Command { return campaign.MovePieceCommand{Piece: from, To: to, Equip: equip} })
	}
	return []widgets.Button{reworked, asItIs}
}

// give hands a piece over and keeps it selected. newMove makes the command for one that is already in the campaign.
func (t *Tab) give(from rules.PieceID, to rules.CharacterID, piece rules.Piece, newMove func(equip bool) campaign.Command) {
	c := t.host.Campaign()
	execute := func(equip bool) error {
		command := newMove(equip)
		if from == onBench {
			command = campaign.GivePieceCommand{Piece: piece, To: to, Equip: equip}
		}
		if err := c.Execute(command); err != nil {
			return err
		}
		gear := c.Gear(to)
		t.Open(gear[len(gear)-1].ID)
		return nil
	}
	if stored, owner, found := c.FindPiece(from); found && owner == to {
		t.host.SetError(execute(stored.Equipped))
		return
	}
	t.host.Hand(piece, to, execute)
}
