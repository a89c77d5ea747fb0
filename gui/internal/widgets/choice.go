package widgets

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
)

// Check is a tick box.
type Check struct {
	Label    string
	Key      draw.Key // needed only if it has no label, or its label changes
	On       bool
	Disabled bool
	Changed  func(on bool)
}

// CheckIndent is how far a tick box's label stands from its left.
const CheckIndent = 26

// Width is the room the tick box wants.
func (c Check) Width(p *draw.Painter) float32 {
	return CheckIndent + p.Measure(c.Label, draw.Body) + draw.Tight
}

// Height is the room it wants at a width, where its label may take several lines.
func (c Check) Height(p *draw.Painter, width float32) float32 {
	lines := max(len(p.Wrap(c.Label, draw.Body, width-CheckIndent)), 1)
	return draw.InputHeight + float32(lines-1)*draw.Body.LineHeight()
}

// Draw puts the tick box at the left of a box.
func (c Check) Draw(p *draw.Painter, at draw.Box) {
	at.W = min(at.W, c.Width(p))
	mark, label := at.CutLeft(CheckIndent, 0)
	mark = mark.Centered(draw.IconSize, mark.H)
	shape, style := draw.Shape{Fill: draw.Input, Border: draw.InputBorder, Radius: 4}, draw.Body
	switch {
	case c.Disabled:
		shape = draw.Shape{Fill: draw.DisabledButton, Border: draw.Hairline, Radius: 4}
		style = style.In(draw.Disabled)
	case c.On:
		shape = draw.Shape{Fill: draw.Primary, Radius: 4}
	}
	p.Shape(mark.Centered(draw.IconSize, draw.IconSize), shape)
	if c.On {
		p.Icon(mark, theme.IconNameConfirm, draw.OnPrimary)
	}
	words := func(column *draw.Column) { column.Paragraph(c.Label, style) }
	if height := p.Height(label.W, words); height <= label.H {
		words(p.Column(label.Centered(label.W, height)))
	} else {
		p.Text(label, c.Label, style)
	}
	p.Control(at.Inset(0, 2), draw.Control{
		Key: cmp.Or(c.Key, draw.Key(c.Label)), Role: draw.CheckRole, Label: c.Label, On: c.On, Disabled: c.Disabled,
		Do: func() { c.Changed(!c.On) },
	})
}

// Segments is a row of buttons of which one is chosen.
type Segments struct {
	Key      draw.Key // so that the focus can be sent to the first button; may be ""
	Labels   []string
	Chosen   int
	Disabled bool
	Changed  func(chosen int)
}

const segmentGap = 2

// Width is the room the buttons want.
func (s Segments) Width(p *draw.Painter) float32 {
	total := float32(-segmentGap)
	for _, label := range s.Labels {
		total += Button{Label: label}.Width(p) + segmentGap
	}
	return total
}

// Draw shares a box out between the buttons.
func (s Segments) Draw(p *draw.Painter, at draw.Box) {
	spare := (at.W - s.Width(p)) / float32(len(s.Labels))
	for i, label := range s.Labels {
		button := Button{Label: label, Key: s.Key, Disabled: s.Disabled, chosen: i == s.Chosen, Do: func() { s.Changed(i) }}
		place, rest := at.CutLeft(button.Width(p)+spare, segmentGap)
		button.Draw(p, place)
		at = rest
	}
}

// Picker shows one choice, and opens a list of them that can be searched and may be thousands long.
type Picker struct {
	Key      draw.Key
	Shown    string
	Disabled bool
	Items    func() []Item
}

// Width is the room that shows the choice whole.
func (k Picker) Width(p *draw.Painter) float32 {
	return draw.Gap + p.Measure(k.Shown, draw.Body) + draw.IconSize + draw.Tight
}

// Draw puts the picker in a box.
func (k Picker) Draw(p *draw.Painter, at draw.Box) {
	border, ink := draw.InputBorder, draw.Ink
	if k.Disabled {
		border = draw.Hairline
		ink = draw.Disabled
	}
	p.Outline(at, border)
	arrow, label := at.CutRight(draw.IconSize+draw.Tight, 0)
	_, label = label.CutLeft(draw.Gap, 0)
	p.Text(label, k.Shown, draw.Body.In(ink))
	p.Icon(arrow, theme.IconNameArrowDropDown, ink)

	window, anchor := p.Window(), p.OnWindow(at)
	open := func(search string) {
		window.FocusNow(k.Key)
		Menu{Items: k.Items(), Searchable: true, InForm: true, Search: strings.TrimSpace(search)}.Open(window, anchor)
	}
	p.Control(at, draw.Control{
		Key: k.Key, Role: draw.PickerRole, Label: k.Shown, Disabled: k.Disabled,
		Do:     func() { open("") },
		OnRune: func(letter rune) { open(string(letter)) },
		OnKey:  k.step,
	})
}

// step moves through the choices without opening the list.
func (k Picker) step(event *fyne.KeyEvent) bool {
	step, moves := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[event.Name]
	if !moves {
		return false
	}
	items := k.Items()
	next := slices.IndexFunc(items, func(item Item) bool { return item.Chosen }) + step
	if next >= 0 && next < len(items) && items[next].Do != nil {
		items[next].Do()
	}
	return true
}

// Labelled draws a caption, and returns the place for an input under it.
func Labelled(c *draw.Column, label string) draw.Box {
	c.Text(c.Take(draw.LabelHeight), label, draw.Caption)
	return c.Take(draw.InputHeight)
}
