package side

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/compare"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko"
	"pavise/rules/textutil"
)

func (cp *characterPane) drawGear(c *draw.Column, who rules.Character) {
	c.Heading("GEAR")
	if len(who.Pieces) == 0 {
		c.Paragraph("No pieces yet.", draw.Small.In(draw.Muted))
		c.Skip(draw.Tight)
	}
	for i := range who.Pieces {
		cp.drawPiece(c, who, i)
	}
	build := func() {
		cp.host.Session().Bench.StartFor(who.ID)
		cp.host.Go.ShowBench()
	}
	widgets.Buttons(c,
		widgets.Button{Label: "Build a piece…", Icon: theme.IconNameContentAdd, Do: build},
		widgets.Button{Label: "Full sheet", Do: func() { cp.host.Go.ShowSheet(who.ID) }})
}

func (cp *characterPane) drawPiece(c *draw.Column, owner rules.Character, index int) {
	h, piece := cp.host, owner.Pieces[index]
	name, detail := h.Game().Piece(piece.Kind).Describe(h.Env(), piece)
	if !piece.Equipped {
		detail = "Spare · " + detail
	}
	tick, rest := c.Take(draw.InputHeight).CutLeft(widgets.CheckIndent, draw.Tight)
	menu, text := rest.CutRight(draw.InputHeight, 0)
	widgets.Check{Key: draw.Key("use " + name), On: piece.Equipped, Changed: func(on bool) {
		h.SetError(h.Campaign().Execute(campaign.SetEquippedCommand{Piece: piece.ID, Equipped: on}))
	}}.Draw(c.Painter, tick)
	widgets.Button{Key: draw.Key("menu of " + name), Icon: theme.IconNameMoreVertical, Flat: true, Menu: func() []widgets.Item {
		move := widgets.Item{Label: "Move to…", Menu: func() []widgets.Item { return cp.moveItems(piece, owner.ID) }}
		return slices.Concat([]widgets.Item{move}, cp.reorderItems(owner, index), cp.pieceItems(piece, owner.ID))
	}}.Draw(c.Painter, menu)
	c.Beside([]draw.Box{text}, func(_ int, lines *draw.Column) {
		lines.Paragraph(name, draw.Small.Strong())
		lines.Paragraph(detail, draw.Caption)
	})
	c.Skip(draw.Gap)
}

func (s *Panes) reorderItems(owner rules.Character, index int) (items []widgets.Item) {
	moveTo := func(newIndex int) func() {
		return func() { s.execute(campaign.ReorderPieceCommand{Piece: owner.Pieces[index].ID, Index: newIndex}) }
	}
	if index > 0 {
		items = append(items, widgets.Item{Label: "Move up", Do: moveTo(index - 1)})
	}
	if index < len(owner.Pieces)-1 {
		items = append(items, widgets.Item{Label: "Move down", Do: moveTo(index + 1)})
	}
	return items
}

// moveItems is everyone who could be handed a piece.
func (s *Panes) moveItems(piece rules.Piece, owner rules.CharacterID) []widgets.Item {
	h := s.host
	items := h.OwnerItems(nil, func(to rules.CharacterID) {
		if to != owner {
			h.Hand(piece, to, func(equip bool) error {
				return h.Campaign().Execute(campaign.MovePieceCommand{Piece: piece.ID, To: to, Equip: equip})
			})
		}
	})
	if owner == campaign.Stash {
		return items[1:]
	}
	return items
}

// pieceItems is what can be done with a piece wherever it is kept.
func (s *Panes) pieceItems(piece rules.Piece, owner rules.CharacterID) []widgets.Item {
	h := s.host
	items := []widgets.Item{
		{Label: "Change in Build", Do: func() {
			h.Session().Bench.Change(piece.ID)
			h.Go.ShowBench()
		}},
		{Label: "Pin to compare", Do: func() { h.Go.Pin(compare.Pin{Pieces: []rules.Piece{piece}}, owner, nil) }},
	}
	if h.Game() == lurasko.Game {
		items = append(items, widgets.Item{Label: "Take to the Forge", Do: func() { h.Go.OpenForge(piece.ID) }})
	}
	discard := func() { s.execute(campaign.DiscardPiecesCommand{Pieces: []rules.PieceID{piece.ID}}) }
	return append(items, widgets.Item{Label: "Discard", Do: discard})
}

// ClearFoes removes every foe, first asking about their gear.
func (s *Panes) ClearFoes() {
	s.askAboutGear("Clear the foes", workspace.OnSide(s.host.Campaign(), rules.Foe), func(keepGear bool) {
		s.execute(campaign.ClearFoesCommand{KeepGear: keepGear})
	})
}

func (s *Panes) remove(who rules.Character) {
	s.askAboutGear("Remove "+who.Name, []rules.Character{who}, func(keepGear bool) {
		s.execute(campaign.RemoveCharacterCommand{Character: who.ID, KeepGear: keepGear})
	})
}

// askAboutGear removes characters, first asking what becomes of any gear that they have.
func (s *Panes) askAboutGear(title string, leaving []rules.Character, remove func(keepGear bool)) {
	pieces := 0
	for _, who := range leaving {
		pieces += len(who.Pieces)
	}
	if pieces == 0 {
		remove(false)
		return
	}
	text := "They have " + textutil.FormatCount(pieces, "piece") + " of gear, which the party can keep in the stash."
	widgets.Ask(s.host.Window, title, text,
		widgets.Button{Label: "Cancel"},
		widgets.Button{Label: "Leave the gear", Do: func() { remove(false) }},
		widgets.Button{Label: "Keep the gear", Primary: true, Do: func() {
			s.shown = &s.stash
			remove(true)
		}})
}
