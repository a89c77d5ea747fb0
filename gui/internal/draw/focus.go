package draw

import "fyne.io/fyne/v2"

// Focus sends typing to a widget of the top layer, once the window has been drawn again.
// If there is none with that key, it goes to the layer's Home.
func (w *Window) Focus(key Key) { w.Update(func() { w.wanted = &key }) }

// FocusHome sends typing to the top layer's Home.
func (w *Window) FocusHome() { w.Focus("") }

// FocusNext does as Tab does, once the window has been drawn again.
func (w *Window) FocusNext() { w.AfterUpdate(w.canvas.FocusNext) }

// Focused is the widget that has the focus, or nil.
func (w *Window) Focused() fyne.Focusable { return w.canvas.Focused() }

// FocusNow sends typing to a widget that is already on the top layer, and returns it. It may be nil.
func (w *Window) FocusNow(key Key) fyne.Focusable {
	target := w.focusable(key)
	if target != nil {
		w.canvas.Focus(target)
	}
	return target
}

// TypeInto sends typing to a widget that is already on the top layer, starting with a letter.
func (w *Window) TypeInto(key Key, letter rune) {
	if target := w.FocusNow(key); target != nil {
		target.TypedRune(letter)
	}
}

// NoteFocus is called by a widget that has gained the focus, which scrolls it into view.
func (w *Window) NoteFocus(gained fyne.Focusable) {
	w.Update(func() {
		widget, within := w.top().board.find(holds(gained))
		if widget == nil {
			return
		}
		w.top().focused = gained
		if len(within) > 0 {
			within[0].reveal(widget.box.Inset(0, -LabelHeight))
		}
	})
}

func holds(target fyne.Focusable) func(*kept) bool {
	return func(widget *kept) bool {
		focusable, can := widget.object.(fyne.Focusable)
		return can && focusable == target && !isDisabled(widget.object)
	}
}

func isDisabled(object fyne.CanvasObject) bool {
	disableable, can := object.(fyne.Disableable)
	return can && disableable.Disabled()
}

func (w *Window) focusable(key Key) fyne.Focusable {
	widget, _ := w.top().board.find(func(widget *kept) bool {
		_, can := widget.object.(fyne.Focusable)
		return can && widget.key == key && !isDisabled(widget.object)
	})
	if widget == nil {
		return nil
	}
	return widget.object.(fyne.Focusable)
}

// settleFocus sees that typing always has somewhere to go, and says whether it moved the focus.
// A click on a button takes the focus from a field, and here the field gets it back.
func (w *Window) settleFocus() (moved bool) {
	if w.fyneOverlay() != nil || w.menuBarHasFocus() {
		return false
	}
	layer := w.top()
	var target fyne.Focusable
	if w.wanted != nil {
		target = w.focusable(*w.wanted)
	} else if widget, _ := layer.board.find(holds(layer.focused)); widget != nil {
		target = layer.focused
	}
	w.wanted = nil
	if target == nil && layer.Home != nil {
		target = w.focusable(layer.Home())
	}
	if target == w.canvas.Focused() {
		return false
	}
	w.canvas.Focus(target)
	return true
}

// menuBarHasFocus says whether one of the main menu's items has it, which is no widget of ours.
func (w *Window) menuBarHasFocus() bool {
	focused := w.canvas.Focused()
	_, isHotspot := focused.(*Hotspot)
	_, isEntry := focused.(fyne.Shortcutable)
	return focused != nil && !isHotspot && !isEntry
}

// HasFocus says whether the widget with a key has the focus.
func (w *Window) HasFocus(key Key) bool {
	switch focused := w.canvas.Focused().(type) {
	case nil:
		return false
	case *Hotspot:
		return focused.Control.Key == key
	default:
		return focused == w.focusable(key)
	}
}
