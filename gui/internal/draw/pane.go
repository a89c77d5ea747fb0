package draw

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Pane is an area that clips its content, and scrolls when there is too much. Each key has its own scrolling.
type Pane struct {
	Key     Key
	Subject string // what it is showing; it goes back to the top when this changes
	Reveal  Box    // a part of the content, which is scrolled into view whenever this changes
	Magnify bool   // the content is drawn larger when the pane is wide; it must hold no entries
	Overlap bool   // the scroll bar lies over the content's margin instead of narrowing it

	fixed bool
}

const scrollBarWidth = 10

// Pane draws content in a scrolling area.
func (p *Painter) Pane(b Box, options Pane, content func(*Column)) {
	area, placed := Place(p, options.Key, b, func() *pane { return newPane(p.window) })
	if !placed {
		return
	}
	area.BaseWidget.MinSize() // brings back its renderer, which Fyne drops after a minute out of view and cannot focus through
	area.origin = p.board.origin.Add(area.Position())
	area.zoom = p.zoom
	if options.Magnify {
		area.zoom *= min(max(min(b.W/900, b.H/620), 1), 1.45)
	}
	if options.Subject != area.options.Subject {
		area.scrolled = 0
	}
	if options.Reveal != area.options.Reveal && options.Reveal != (Box{}) {
		area.reveal(options.Reveal)
	}
	area.scrolls = !options.fixed
	area.options = options
	area.content = content
	area.redraw()
}

// Region draws content that does not scroll in a box of its own, whose widgets are kept while it is out of view.
func (p *Painter) Region(b Box, key Key, content func(p *Painter, area Box)) {
	p.Pane(b, Pane{Key: key, fixed: true}, func(c *Column) { content(c.Painter, Box{W: b.W, H: b.H}) })
}

type pane struct {
	board
	options  Pane
	content  func(*Column)
	height   float32 // of the content, in pixels
	narrowed bool    // by the scroll bar
}

func newPane(window *Window) *pane {
	area := &pane{window: window}
	area.ExtendBaseWidget(area)
	return area
}

func (a *pane) overflow() float32 { return max(round(a.height-a.Size().Height), 0) }

// redraw takes a second pass if the first shows that the scroll bar has come or gone, or the content has shrunk.
func (a *pane) redraw() {
	a.paint(a.paintContent)
	narrowed := a.overflow() > 0 && !a.options.Overlap
	if narrowed != a.narrowed || a.scrolled > a.overflow() {
		a.narrowed = narrowed
		a.scrolled = min(a.scrolled, a.overflow())
		a.paint(a.paintContent)
	}
}

func (a *pane) paintContent(p *Painter) {
	view := p.View()
	column := p.Column(Box{W: view.W})
	if a.narrowed {
		column.W -= scrollBarWidth
	}
	a.content(column)
	a.height = column.Y * a.zoom
	if a.overflow() == 0 {
		return
	}
	track, _ := view.CutRight(scrollBarWidth, 0)
	track.H = max(view.H*a.Size().Height/a.height, min(24, view.H))
	track.Y += (view.H - track.H) * a.scrolled / a.overflow()
	Place(p, "scroll bar", track, func() *scrollBar { return newScrollBar(a) })
}

func (a *pane) reveal(b Box) {
	top, bottom := round(b.Y*a.zoom), round(b.Bottom()*a.zoom)
	a.scrolled = max(min(max(a.scrolled, bottom-a.Size().Height), top), 0)
}

func (a *pane) scrollBy(pixels float32) {
	scrolled := min(max(round(a.scrolled+pixels), 0), a.overflow())
	if scrolled != a.scrolled {
		a.scrolled = scrolled
		a.redraw()
		a.window.repaint()
	}
}

// Scrolled answers the wheel. It is also how Fyne knows to clip the pane.
func (a *pane) Scrolled(event *fyne.ScrollEvent) { a.scrollBy(-event.Scrolled.DY) }

// scrollBar is the thumb, which can be dragged.
type scrollBar struct {
	widget.BaseWidget
	pane *pane
}

func newScrollBar(of *pane) *scrollBar {
	bar := &scrollBar{pane: of}
	bar.ExtendBaseWidget(bar)
	return bar
}

func (s *scrollBar) Dragged(event *fyne.DragEvent) {
	travel := max(s.pane.Size().Height-s.Size().Height, 1)
	s.pane.scrollBy(event.Dragged.DY * s.pane.overflow() / travel)
}

func (s *scrollBar) DragEnd()                {}
func (s *scrollBar) Tapped(*fyne.PointEvent) {}

func (s *scrollBar) CreateRenderer() fyne.WidgetRenderer {
	thumb := &canvas.Rectangle{}
	return &rectangleRenderer{rectangle: thumb, update: func() {
		thumb.FillColor = s.pane.window.colors[scrollThumb]
		thumb.Move(fyne.NewPos(s.Size().Width-6, 0))
		thumb.Resize(fyne.NewSize(5, s.Size().Height))
	}}
}

// rectangleRenderer draws a widget that is one rectangle.
type rectangleRenderer struct {
	rectangle *canvas.Rectangle
	update    func()
}

func (r *rectangleRenderer) Layout(fyne.Size)             { r.update() }
func (r *rectangleRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *rectangleRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.rectangle} }
func (r *rectangleRenderer) Destroy()                     {}

func (r *rectangleRenderer) Refresh() {
	r.update()
	r.rectangle.Refresh()
}
