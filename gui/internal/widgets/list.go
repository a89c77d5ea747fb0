package widgets

import (
	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
)

// List is any number of rows of one height. Only those in view are drawn. Its owner keeps the selection.
type List struct {
	Key       draw.Key
	Subject   string // what is listed; it goes back to the top when this changes
	Count     int
	Selected  int // -1 for none
	RowHeight float32
	Empty     string // said when there are no rows
	Row       func(p *draw.Painter, i int, row draw.Box)

	// Reveal is a row to scroll into view in place of the selected one. It may be nil.
	Reveal *int

	Select   func(i int)                       // may be nil
	Activate func(i int)                       // Enter; may be nil
	Clicked  func(i int)                       // after Select, for a click only; may be nil
	OnKey    func(*fyne.KeyEvent) (taken bool) // has first refusal; may be nil
	OnRune   func(rune)                        // may be nil
}

// Draw puts the list on a card.
func (l List) Draw(p *draw.Painter, at draw.Box) {
	p.Panel(at)
	l.drawRows(p, at.Inset(1, draw.Tight))
}

// drawRows puts the rows alone in a box.
func (l List) drawRows(p *draw.Painter, at draw.Box) {
	control := draw.Control{Key: l.Key, Role: draw.ListRole, Disabled: l.Count == 0, OnKey: l.TypedKey, OnRune: l.OnRune}
	focused := p.Control(at, control)
	options := draw.Pane{Key: l.Key + " rows", Subject: l.Subject, Overlap: true}
	revealed := l.Selected
	if l.Reveal != nil {
		revealed = *l.Reveal
	}
	if revealed >= 0 && at.H >= l.RowHeight {
		options.Reveal = draw.Box{Y: float32(revealed) * l.RowHeight, H: l.RowHeight}
	}
	p.Pane(at, options, func(c *draw.Column) { l.drawVisible(c, focused) })
}

func (l List) drawVisible(c *draw.Column, focused bool) {
	if l.Count == 0 {
		c.Column(c.Here().Inset(draw.Margin, draw.Gap)).Paragraph(l.Empty, draw.Small.In(draw.Muted))
		return
	}
	all, view := c.Take(float32(l.Count)*l.RowHeight), c.View()
	for i := int(view.Y / l.RowHeight); i < l.Count && float32(i)*l.RowHeight < view.Bottom(); i++ {
		row := draw.Box{X: all.X, Y: float32(i) * l.RowHeight, W: all.W, H: l.RowHeight}
		l.DrawBackground(c.Painter, i, row, focused)
		c.Click(row, func() { l.click(c.Window(), i) })
		l.Row(c.Painter, i, row)
	}
}

// DrawBackground stripes a row, or marks it as the one selected.
func (l List) DrawBackground(p *draw.Painter, i int, row draw.Box, focused bool) {
	if i != l.Selected {
		if i > 0 && i != l.Selected+1 {
			line, _ := row.CutTop(1, 0)
			p.Fill(line, draw.Stripe)
		}
		return
	}
	mark, _ := row.CutLeft(3, 0)
	if focused {
		mark.W *= 2
	}
	p.Fill(row, draw.Wash)
	p.Fill(mark, draw.Accent)
}

func (l List) click(window *draw.Window, i int) {
	window.FocusNow(l.Key)
	l.choose(i)
	if l.Clicked != nil {
		l.Clicked(i)
	}
}

func (l List) choose(i int) {
	if l.Count > 0 && l.Select != nil {
		l.Select(min(max(i, 0), l.Count-1))
	}
}

// Steer moves the selection by key, and says whether the key was one of the list's.
// A search field passes its keys here, so that the arrows work while typing.
func (l List) Steer(event *fyne.KeyEvent) bool {
	const page = 10
	step, moves := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}[event.Name]
	switch {
	case moves:
		l.choose(l.Selected + step)
	case draw.IsEnter(event) && l.Activate != nil && l.Selected >= 0:
		l.Activate(l.Selected)
	default:
		return false
	}
	return true
}

// TypedKey is Steer for the list itself, which also takes Home and End.
func (l List) TypedKey(event *fyne.KeyEvent) bool {
	switch {
	case l.OnKey != nil && l.OnKey(event):
	case event.Name == fyne.KeyHome:
		l.choose(0)
	case event.Name == fyne.KeyEnd:
		l.choose(l.Count - 1)
	default:
		return l.Steer(event)
	}
	return true
}
