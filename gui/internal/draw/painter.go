package draw

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Painter draws on one board.
type Painter struct {
	window *Window
	board  *board // nil when content is only being measured
	zoom   float32
	view   Box
}

// Window is the window being drawn.
func (p *Painter) Window() *Window { return p.window }

// View is the part of a scrolling pane's content that can be seen.
func (p *Painter) View() Box { return p.view }

// OnWindow is where a box lies in the window, as a layer would draw it.
func (p *Painter) OnWindow(b Box) Box {
	if p.board == nil {
		return b
	}
	x := p.board.origin.X + b.X*p.zoom
	y := p.board.origin.Y + b.Y*p.zoom - p.board.scrolled
	zoom := p.window.look.zoom
	return Box{x / zoom, y / zoom, b.W * p.zoom / zoom, b.H * p.zoom / zoom}
}

// shows says whether a box is to be drawn. What is scrolled out of view is never shaped or painted.
func (p *Painter) shows(b Box) bool {
	return p.board != nil && (!p.board.scrolls || b.Bottom() >= p.view.Y && b.Y <= p.view.Bottom())
}

func (p *Painter) put(object fyne.CanvasObject, b Box) {
	x, y := round(b.X*p.zoom), round(b.Y*p.zoom)
	position := fyne.NewPos(x, y-p.board.scrolled)
	if position != object.Position() {
		object.Move(position)
	}
	object.Resize(fyne.NewSize(max(round(b.Right()*p.zoom)-x, 1), max(round(b.Bottom()*p.zoom)-y, 1)))
}

// Shape is how a rectangle is drawn.
type Shape struct {
	Fill   Color
	Border Color
	Radius float32
}

// Shape draws a rectangle.
func (p *Painter) Shape(b Box, shape Shape) {
	if !p.shows(b) {
		return
	}
	rectangle := p.board.rectangles.next()
	rectangle.FillColor = p.window.colors[shape.Fill]
	rectangle.CornerRadius = shape.Radius * p.zoom
	rectangle.StrokeColor = p.window.colors[shape.Border]
	rectangle.StrokeWidth = 0
	if shape.Border != NoColor {
		rectangle.StrokeWidth = 1
	}
	p.put(rectangle, b)
}

// Fill draws a plain rectangle.
func (p *Painter) Fill(b Box, fill Color) { p.Shape(b, Shape{Fill: fill}) }

// Pixel is the length of one, at any zoom.
func (p *Painter) Pixel() float32 { return 1 / p.zoom }

// Rule draws a hairline along the top of a box.
func (p *Painter) Rule(b Box) { p.Fill(Box{b.X, b.Y, b.W, p.Pixel()}, Hairline) }

// Panel draws the edge of a card. It has no fill: Fyne paints the whole window
// at every key, and without a graphics card that costs what the shapes cover.
func (p *Painter) Panel(b Box) { p.Outline(b, Hairline) }

// Outline draws four hairlines, which leave the corners open so that they look soft.
func (p *Painter) Outline(b Box, color Color) {
	line := p.Pixel()
	across, down := b.Inset(line, 0), b.Inset(0, line)
	p.Fill(Box{across.X, b.Y, across.W, line}, color)
	p.Fill(Box{across.X, b.Bottom() - line, across.W, line}, color)
	p.Fill(Box{b.X, down.Y, line, down.H}, color)
	p.Fill(Box{b.Right() - line, down.Y, line, down.H}, color)
}

// Text draws one line, centred vertically in b and cut to its width.
func (p *Painter) Text(b Box, text string, style Style) {
	if text == "" || b.W < style.Size/4 || !p.shows(b) {
		return
	}
	width, source := p.measure(text, style)
	if width > b.W+slack {
		text = p.Shorten(text, style, b.W)
		width, source = p.measure(text, style)
	}
	switch style.align {
	case fyne.TextAlignTrailing:
		b.X += b.W - width
	case fyne.TextAlignCenter:
		b.X += (b.W - width) / 2
	case fyne.TextAlignLeading:
	}
	object := p.board.texts.next()
	object.Text = text
	object.Color = p.window.colors[style.Color]
	object.TextSize = p.textSize(style)
	object.TextStyle.Bold = style.Bold
	object.FontSource = source
	object.Alignment = style.align
	p.put(object, Box{b.X, b.Middle() - style.LineHeight()/2, width, style.LineHeight()})
}

// IconSize is the side of an icon.
const IconSize = 18

// Icon draws one of Fyne's icons in the middle of a box.
func (p *Painter) Icon(b Box, name fyne.ThemeIconName, tint Color) {
	if !p.shows(b) {
		return
	}
	tinted := func() fyne.Resource { return theme.NewColoredResource(theme.Icon(name), palette[tint].name) }
	icon, _ := Place(p, Key(name), b.Centered(IconSize, IconSize), func() *canvas.Image {
		return canvas.NewImageFromResource(tinted())
	})
	if icon.Resource.(*theme.ThemedResource).ColorName != palette[tint].name {
		icon.Resource = tinted()
		icon.Refresh()
	}
}

// Click has a box answer the mouse alone. It is for what the keyboard reaches
// another way, such as a list's row; everything else is a Control.
func (p *Painter) Click(b Box, do func()) {
	if p.shows(b) {
		p.board.clicks = append(p.board.clicks, click{b, do})
	}
}

// Key names a widget from one pass to the next, so that it keeps its focus, its cursor or its scrolling.
// Keys that repeat within a pane are told apart by their widgets' kind, and then by their order.
type Key string

// Place puts a widget in a box, creating it if the last pass had none under this key.
// While content is only being measured there is no widget, and it reports false.
func Place[T fyne.CanvasObject](p *Painter, key Key, b Box, create func() T) (widget T, placed bool) {
	if p.board == nil {
		return widget, false
	}
	kept := p.board.keep(key, func(object fyne.CanvasObject) bool {
		_, is := object.(T)
		return is
	})
	widget, exists := kept.object.(T)
	switch {
	case !exists:
		widget = create()
		kept.object = widget
	case kept.look != p.window.look:
		widget.Refresh()
	}
	kept.look = p.window.look
	kept.box = b
	p.put(widget, b)
	return widget, true
}
