package draw

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Layer is the window's content, or a dialog or menu over it. Only the top one takes input.
type Layer struct {
	Draw   func(p *Painter, area Box)
	Home   func() Key           // where the focus goes when nothing has it; may be nil
	OnKey  func(*fyne.KeyEvent) // takes keys that the focused widget had no use for; may be nil
	OnRune func(rune)           // takes letters likewise; may be nil
	OnUndo func()               // takes Undo while it is on top; may be nil
	OnNew  func()               // for Ctrl+N; may be nil

	board   *board
	focused fyne.Focusable // the last to have the focus here
}

// Window draws its layers again after every input.
type Window struct {
	// Revision moves whenever the user's data changes, so that a field can tell whether its typing is newer.
	Revision func() int
	// OnUpdated is called after each input has been handled and drawn. It may be nil.
	OnUpdated func()

	canvas     fyne.Canvas
	layers     []*Layer
	mounted    []*Layer // those over the content that the canvas has
	updating   bool
	afterwards []func()
	wanted     *Key // the focus that was asked for
	look       look
	colors     [len(palette)]color.Color
	marker     canvas.Rectangle
}

// look tells one setting of the theme from another.
type look struct {
	zoom float32
	page color.Color
}

func currentLook() look { return look{theme.Size(sizeZoom), theme.Color(palette[Page].name)} }

// NewWindow takes a canvas's keys. Content is to be set on it.
func NewWindow(on fyne.Canvas, content *Layer, least fyne.Size) *Window {
	w := &Window{canvas: on, layers: []*Layer{content}, Revision: func() int { return 0 }}
	content.board = w.newLayerBoard()
	content.board.least = least
	on.SetOnTypedKey(w.TypedKey)
	on.SetOnTypedRune(w.typedWithoutFocus)
	return w
}

// Content is the widget that shows the bottom layer.
func (w *Window) Content() fyne.CanvasObject { return w.layers[0].board }

func (w *Window) newLayerBoard() *board {
	b := &board{window: w, resized: func() { w.Update(nil) }}
	b.ExtendBaseWidget(b)
	return b
}

// Update runs a handler, which may be nil, and then draws the window again. Widgets and menus call
// it; anything else that changes state, such as a timer, must too.
func (w *Window) Update(handler func()) {
	outermost := !w.updating
	w.updating = true
	if handler != nil {
		handler()
	}
	if !outermost {
		return
	}
	w.mountLayers()
	w.redraw()
	if w.settleFocus() {
		w.redraw()
	}
	w.updating = false
	if w.OnUpdated != nil {
		w.OnUpdated()
	}
	afterwards := w.afterwards
	w.afterwards = nil
	for _, do := range afterwards {
		do()
	}
}

// AfterUpdate runs a function once the layers are as the present handler leaves them.
func (w *Window) AfterUpdate(do func()) {
	w.Update(func() { w.afterwards = append(w.afterwards, do) })
}

func (w *Window) redraw() {
	if look := currentLook(); look != w.look {
		w.look = look
		for i, swatch := range palette {
			w.colors[i] = theme.Color(swatch.name)
		}
	}
	for _, layer := range w.layers {
		size := layer.board.Size()
		if size.Width < 1 || size.Height < 1 {
			continue
		}
		layer.board.zoom = w.look.zoom
		layer.board.origin = layer.board.Position()
		layer.board.paint(func(p *Painter) { layer.Draw(p, p.View()) })
	}
	w.repaint()
}

// repaint asks for a new frame. Refreshing a board itself would throw away the textures of its icons.
func (w *Window) repaint() { w.canvas.Refresh(&w.marker) }

// Open puts a layer on top.
func (w *Window) Open(layer *Layer) {
	w.Update(func() {
		layer.board = w.newLayerBoard()
		w.layers = append(w.layers, layer)
	})
}

// Close takes a layer away, leaving any above it.
func (w *Window) Close(layer *Layer) {
	w.Update(func() {
		w.layers = slices.DeleteFunc(w.layers, func(open *Layer) bool { return open == layer })
	})
}

// IsOpen says whether a layer is still there.
func (w *Window) IsOpen(layer *Layer) bool { return slices.Contains(w.layers, layer) }

// Covered says whether a dialog or a menu lies over the content.
func (w *Window) Covered() bool { return len(w.layers) > 1 || w.canvas.Overlays().Top() != nil }

func (w *Window) top() *Layer { return w.layers[len(w.layers)-1] }

// fyneOverlay is one of Fyne's own on top of ours, such as its file picker, or nil.
func (w *Window) fyneOverlay() fyne.CanvasObject {
	overlay := w.canvas.Overlays().Top()
	if _, ours := overlay.(*board); ours {
		return nil
	}
	return overlay
}

// mountLayers brings the canvas's overlays into line with the layers.
func (w *Window) mountLayers() {
	over := w.layers[1:]
	same := 0
	for same < min(len(over), len(w.mounted)) && over[same] == w.mounted[same] {
		same++
	}
	if same < len(w.mounted) {
		w.canvas.Overlays().Remove(w.mounted[same].board) // and those above it
	}
	for _, layer := range over[same:] {
		w.canvas.Unfocus()
		w.canvas.Overlays().Add(layer.board)
		layer.board.Resize(w.canvas.Size())
	}
	w.mounted = slices.Clone(over)
}

// TypedKey takes a key that the focused widget had no use for.
func (w *Window) TypedKey(event *fyne.KeyEvent) {
	w.Update(func() {
		switch overlay := w.fyneOverlay(); {
		case overlay != nil && event.Name == fyne.KeyEscape:
			overlay.Hide()
		case overlay != nil:
		case event.Name == fyne.KeyPageDown:
			w.turnPage(1)
		case event.Name == fyne.KeyPageUp:
			w.turnPage(-1)
		case w.top().OnKey != nil:
			w.top().OnKey(event)
		}
	})
}

// Undo hands Undo to the top layer, and says whether that takes it.
func (w *Window) Undo() (taken bool) { return w.offer(w.top().OnUndo) }

// New hands Ctrl+N to the top layer, and says whether that takes it.
func (w *Window) New() (taken bool) { return w.offer(w.top().OnNew) }

func (w *Window) offer(handler func()) (taken bool) {
	if w.fyneOverlay() != nil || handler == nil {
		return false
	}
	w.Update(handler)
	return true
}

// TypedRune takes a letter that the focused widget had no use for.
func (w *Window) TypedRune(letter rune) {
	if w.fyneOverlay() == nil && w.top().OnRune != nil {
		w.Update(func() { w.top().OnRune(letter) })
	}
}

// typedWithoutFocus gives the focus back first, as after a scroll bar was dragged.
func (w *Window) typedWithoutFocus(letter rune) {
	w.Update(nil)
	if focused := w.canvas.Focused(); focused != nil {
		focused.TypedRune(letter)
		return
	}
	w.TypedRune(letter)
}

// turnPage scrolls the last pane that has more to show, which is a tab's answer.
func (w *Window) turnPage(direction float32) {
	var last *pane
	w.top().board.find(func(widget *kept) bool {
		if area, isPane := widget.object.(*pane); isPane && area.overflow() > 0 {
			last = area
		}
		return false
	})
	if last != nil {
		last.scrollBy(direction * last.Size().Height * 0.85)
	}
}
