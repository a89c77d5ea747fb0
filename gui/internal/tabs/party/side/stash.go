package side

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/textutil"
)

// stashPane lists the pieces that nobody holds, like with like.
type stashPane struct {
	*Panes
	summary shell.Memo[shell.Question, campaign.StashSummary]
	row     int
}

func (sp *stashPane) home() draw.Key { return "stash" }

func (sp *stashPane) draw(p *draw.Painter, area draw.Box) {
	h := sp.host
	stash := sp.summary.Get(h.Question(nil, nil), h.Campaign().SummarizeStash)
	list := widgets.List{
		Key: sp.home(), Count: len(stash.Groups), Selected: within(sp.row, len(stash.Groups)), RowHeight: twoLineRow,
		Empty:  "The stash is empty. Loot and spare pieces can be moved here.",
		Row:    func(p *draw.Painter, i int, at draw.Box) { sp.drawGroup(p, at, stash.Groups[i]) },
		Select: func(i int) { sp.row = i },
	}
	if list.Count == 0 {
		list.Draw(p, area)
		return
	}
	group := stash.Groups[list.Selected]
	piece, _, _ := h.Campaign().FindPiece(group.Pieces[len(group.Pieces)-1])
	buttons, _ := area.CutBottom(draw.InputHeight, 0)
	anchor := p.OnWindow(buttons)
	give := func() {
		widgets.Menu{Items: sp.moveItems(piece, campaign.Stash), Searchable: true}.Open(h.Window, anchor)
	}
	list.Activate = func(int) { give() }
	footer := func(c *draw.Column) {
		sp.drawTotals(c, stash)
		more := func() []widgets.Item { return sp.commands(piece, group) }
		widgets.Buttons(c, widgets.Button{Label: "Give one to…", Icon: theme.IconNameAccount, Do: give},
			widgets.Button{Key: "stash menu", Icon: theme.IconNameMoreVertical, Menu: more})
	}
	below, rows := area.CutBottom(p.Height(area.W, footer), draw.Gap)
	list.Draw(p, rows)
	footer(p.Column(below))
}

func (sp *stashPane) commands(piece rules.Piece, group campaign.PieceGroup) []widgets.Item {
	items := sp.pieceItems(piece, campaign.Stash)
	if count := len(group.Pieces); count > 1 {
		discard := func() { sp.execute(campaign.DiscardPiecesCommand{Pieces: group.Pieces}) }
		items = append(items, widgets.Item{Label: fmt.Sprintf("Discard all %d", count), Do: discard})
	}
	return items
}

func (sp *stashPane) drawGroup(p *draw.Painter, at draw.Box, group campaign.PieceGroup) {
	count, units := len(group.Pieces), sp.host.Game().Units
	title := group.Name
	if count > 1 {
		title = fmt.Sprintf("%d × %s", count, group.Name)
	}
	ofAll := func(each rules.OptionalInt, unit string) string {
		if !each.OK || unit == "" {
			return ""
		}
		return textutil.FormatThousands(each.N*count) + " " + unit
	}
	drawTwoLines(p, at, title, ofAll(group.Each.Price, units.Price), group.Detail, ofAll(group.Each.Weight, units.Weight))
}

func (sp *stashPane) drawTotals(c *draw.Column, stash campaign.StashSummary) {
	units := sp.host.Game().Units
	parts := []string{textutil.FormatCount(stash.PieceCount, "piece")}
	unstated := 0
	add := func(total campaign.Total, unit string) {
		if unit == "" {
			return
		}
		unstated = max(unstated, total.UnstatedCount)
		if total.UnstatedCount < stash.PieceCount {
			parts = append(parts, textutil.FormatThousands(total.Sum)+" "+unit)
		}
	}
	add(stash.Price, units.Price)
	add(stash.Weight, units.Weight)
	add(stash.Slots, units.Slots)
	c.Paragraph(strings.Join(parts, " · "), draw.Body.Strong())
	if unstated > 0 {
		c.Paragraph("Figures that are not stated are left out ("+textutil.FormatCount(unstated, "piece")+").", draw.Caption)
	}
	c.Skip(draw.Gap)
}
