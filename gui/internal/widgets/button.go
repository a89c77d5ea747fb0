// Package widgets is buttons, fields, lists and dialogs that know no game. Most are plain
// values: describe one as it should look now and draw it. There is nothing to keep in step.
package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
)

// Button does something, or opens a menu.
type Button struct {
	Label      string
	Icon       fyne.ThemeIconName
	Key        draw.Key // needed only if it has no label, or its label changes
	Primary    bool     // the one to press; in a dialog, Enter presses it
	Flat       bool
	Disabled   bool
	Do         func()
	Menu       func() []Item // instead of Do
	Searchable bool          // the menu may be long

	chosen bool
}

const (
	buttonPadding = 11
	buttonGap     = 6
	widestLabel   = 280
)

var buttonStyle = draw.Body.Strong()

// Width is the room the button wants.
func (b Button) Width(p *draw.Painter) float32 {
	if b.Label == "" {
		return draw.InputHeight
	}
	return b.contentWidth(p) + 2*buttonPadding
}

func (b Button) contentWidth(p *draw.Painter) float32 {
	width := min(p.Measure(b.Label, buttonStyle), widestLabel)
	switch {
	case b.Icon == "":
		return width
	case b.Label == "":
		return draw.IconSize
	}
	return draw.IconSize + draw.Tight + width
}

func (b Button) colors() (fill, ink draw.Color) {
	switch {
	case b.Disabled:
		return draw.DisabledButton, draw.Disabled
	case b.Primary || b.chosen:
		return draw.Primary, draw.OnPrimary
	}
	return draw.Button, draw.Ink
}

// Draw puts the button in a box.
func (b Button) Draw(p *draw.Painter, at draw.Box) {
	fill, ink := b.colors()
	if !b.Flat {
		p.Shape(at, draw.Shape{Fill: fill, Radius: draw.CornerRadius})
	}
	content := at.Centered(min(b.contentWidth(p), at.W-draw.Tight), at.H)
	if b.Icon != "" {
		icon, rest := content.CutLeft(draw.IconSize, draw.Tight)
		p.Icon(icon, b.Icon, ink)
		content = rest
	}
	p.Text(content, b.Label, buttonStyle.In(ink).Centered())

	do := b.Do
	if b.Menu != nil {
		window, anchor := p.Window(), p.OnWindow(at)
		do = func() { Menu{Items: b.Menu(), Searchable: b.Searchable}.Open(window, anchor) }
	}
	key := cmp.Or(b.Key, draw.Key(b.Label), draw.Key(b.Icon))
	p.Control(at, draw.Control{Key: key, Label: b.Label, On: b.chosen, Disabled: b.Disabled, Do: do})
}

// Buttons adds buttons to a column from the left, wrapping as needed.
func Buttons(c *draw.Column, buttons ...Button) {
	widths := make([]float32, len(buttons))
	for i, button := range buttons {
		widths[i] = button.Width(c.Painter)
	}
	for i, place := range c.Flow(widths, draw.InputHeight, buttonGap) {
		buttons[i].Draw(c.Painter, place)
	}
}

// ButtonsRight puts buttons at the right end of a row, in the order given.
func ButtonsRight(row *draw.Row, buttons ...Button) {
	width := float32(-buttonGap)
	for _, button := range buttons {
		width += button.Width(row.Painter) + buttonGap
	}
	places := row.TakeRight(width)
	if places.W < width {
		Buttons(row.Column(places), buttons...) // they wrap
		return
	}
	places = places.Centered(width, min(places.H, draw.InputHeight))
	for _, button := range buttons {
		place, rest := places.CutLeft(button.Width(row.Painter), buttonGap)
		button.Draw(row.Painter, place)
		places = rest
	}
}

// Footer puts buttons along the bottom of a box, and returns the room left above them.
func Footer(p *draw.Painter, area draw.Box, buttons ...Button) (above draw.Box) {
	if len(buttons) == 0 {
		return area
	}
	flow := func(c *draw.Column) { Buttons(c, buttons...) }
	strip, above := area.CutBottom(p.Height(area.W, flow), draw.Gap)
	flow(p.Column(strip))
	return above
}

// Link draws words that can be pressed, at the left of a box.
func Link(p *draw.Painter, at draw.Box, text string, style draw.Style, do func()) {
	at.W = min(at.W, p.Measure(text, style))
	p.Text(at, text, style.In(draw.Accent))
	p.Control(at, draw.Control{Key: draw.Key(text), Label: text, Do: do})
}

// Badge draws a word in a pill, in a box as wide as BadgeWidth.
func Badge(p *draw.Painter, at draw.Box, word string) {
	pill := at.Centered(at.W, BadgeHeight)
	p.Shape(pill, draw.Shape{Fill: draw.Stripe, Border: draw.Hairline, Radius: BadgeHeight / 2})
	p.Text(pill, word, draw.Caption.Centered())
}

// BadgeHeight is the height of a pill.
const BadgeHeight = 20

// BadgeWidth is the room a badge wants.
func BadgeWidth(p *draw.Painter, word string) float32 {
	return p.Measure(word, draw.Caption) + 2*draw.Gap
}
