package draw

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// board is the widget that a painter draws on: a layer, or a pane within one.
type board struct {
	widget.BaseWidget
	window   *Window
	origin   fyne.Position // in the window
	zoom     float32
	scrolls  bool
	scrolled float32 // in pixels
	resized  func()  // set on a layer's board, whose size Fyne decides
	least    fyne.Size

	rectangles pool[canvas.Rectangle]
	texts      pool[canvas.Text]
	placed     []*kept
	unplaced   []*kept // in a pass, the last one's widgets that have yet to come; after it, panes that are out of view
	clicks     []click
	objects    []fyne.CanvasObject
	pointing   bool
}

// kept is a widget that lasts from pass to pass.
type kept struct {
	key    Key
	object fyne.CanvasObject
	box    Box
	look   look
}

type click struct {
	Box
	do func()
}

// pool reuses canvas objects from one pass to the next.
type pool[T canvas.Rectangle | canvas.Text] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

// keep is the first widget of a key and a kind that this pass has not placed. It is nearly always the very next.
func (b *board) keep(key Key, isOfKind func(fyne.CanvasObject) bool) *kept {
	var widget *kept
	matches := func(widget *kept) bool { return widget.key == key && isOfKind(widget.object) }
	if i := slices.IndexFunc(b.unplaced, matches); i >= 0 {
		widget = b.unplaced[i]
		copy(b.unplaced[1:], b.unplaced[:i])
		b.unplaced = b.unplaced[1:]
	} else {
		widget = &kept{key: key}
	}
	b.placed = append(b.placed, widget)
	return widget
}

// paint runs one pass.
func (b *board) paint(content func(*Painter)) {
	b.rectangles.used = 0
	b.texts.used = 0
	b.unplaced = slices.Concat(b.placed, b.unplaced)
	b.placed = b.placed[:0]
	b.clicks = b.clicks[:0]
	view := Box{0, b.scrolled / b.zoom, b.Size().Width / b.zoom, b.Size().Height / b.zoom}
	content(&Painter{window: b.window, board: b, zoom: b.zoom, view: view})
	b.forgetUnplaced()
	b.gatherObjects()
}

// forgetUnplaced keeps panes, so that one which comes back is scrolled as it was left.
func (b *board) forgetUnplaced() {
	b.unplaced = slices.DeleteFunc(b.unplaced, func(widget *kept) bool {
		_, isPane := widget.object.(*pane)
		return !isPane
	})
}

// gatherObjects lists shapes, then text, then widgets in the order that Tab visits them.
func (b *board) gatherObjects() {
	b.objects = b.objects[:0]
	for _, rectangle := range b.rectangles.items[:b.rectangles.used] {
		b.objects = append(b.objects, rectangle)
	}
	for _, text := range b.texts.items[:b.texts.used] {
		b.objects = append(b.objects, text)
	}
	for _, widget := range b.placed {
		b.objects = append(b.objects, widget.object)
	}
}

// find is the first widget that matches, here or in a pane, and the panes that it lies in, innermost first.
func (b *board) find(matches func(*kept) bool) (found *kept, within []*pane) {
	for _, widget := range b.placed {
		if matches(widget) {
			return widget, nil
		}
		inner, isPane := widget.object.(*pane)
		if !isPane {
			continue
		}
		found, within = inner.find(matches)
		if found != nil {
			return found, append(within, inner)
		}
	}
	return nil, nil
}

func (b *board) clickAt(at fyne.Position) func() {
	for _, target := range slices.Backward(b.clicks) {
		if target.contains(at.X/b.zoom, (at.Y+b.scrolled)/b.zoom) {
			return target.do
		}
	}
	return nil
}

func (b *board) Tapped(event *fyne.PointEvent) { b.window.Update(b.clickAt(event.Position)) }

func (b *board) MouseIn(event *desktop.MouseEvent)    { b.MouseMoved(event) }
func (b *board) MouseMoved(event *desktop.MouseEvent) { b.pointing = b.clickAt(event.Position) != nil }
func (b *board) MouseOut()                            { b.pointing = false }

func (b *board) Cursor() desktop.Cursor {
	if b.pointing && b.resized == nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (b *board) MinSize() fyne.Size { return b.least }

func (b *board) Resize(size fyne.Size) {
	changed := size != b.Size()
	b.BaseWidget.Resize(size)
	if changed && b.resized != nil {
		b.resized()
	}
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return boardRenderer{b} }

type boardRenderer struct{ *board }

func (r boardRenderer) Layout(fyne.Size)             {}
func (r boardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r boardRenderer) Destroy()                     {}

// Refresh is called when the theme may have changed.
func (r boardRenderer) Refresh() {
	if r.window.look != currentLook() {
		r.window.Update(nil)
	}
}
