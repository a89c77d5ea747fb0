package draw

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Role is what kind of thing a control is.
type Role int

// The roles.
const (
	ButtonRole Role = iota
	CheckRole
	PickerRole
	ListRole // it shows its own focus, and its rows take the clicks
)

// Control makes something drawn answer both the mouse and the keyboard: Tab reaches it, and Space presses it.
type Control struct {
	Key      Key
	Role     Role
	Label    string // the words drawn on it
	On       bool   // ticked, or the chosen one of several
	Disabled bool
	Do       func()

	OnKey  func(*fyne.KeyEvent) (taken bool) // has first refusal while it is focused; may be nil
	OnRune func(rune)                        // takes letters; if nil, they go to the layer
}

// Control lays a control over a box, and says whether it has the focus.
func (p *Painter) Control(b Box, control Control) (focused bool) {
	spot, placed := Place(p, control.Key, b, func() *Hotspot { return newHotspot(p.window) })
	if !placed {
		return false
	}
	spot.Control = control
	return spot.focused
}

// Hotspot is a control's widget. It draws only the hover and the focus ring.
type Hotspot struct {
	widget.BaseWidget
	Control          Control
	window           *Window
	hovered, focused bool
}

func newHotspot(window *Window) *Hotspot {
	spot := &Hotspot{window: window}
	spot.ExtendBaseWidget(spot)
	return spot
}

// Tapped presses the control.
func (h *Hotspot) Tapped(*fyne.PointEvent) {
	if h.Control.Disabled {
		h.window.Update(nil)
		return
	}
	h.window.Update(h.Control.Do)
}

// TypedKey presses a button on Enter, and hands on what the control has no use for.
func (h *Hotspot) TypedKey(event *fyne.KeyEvent) {
	h.window.Update(func() {
		switch {
		case h.Control.OnKey != nil && h.Control.OnKey(event):
		case IsEnter(event) && h.Control.Role == ButtonRole:
			h.Tapped(nil)
		default:
			h.window.TypedKey(event)
		}
	})
}

// TypedRune presses the control on Space.
func (h *Hotspot) TypedRune(letter rune) {
	switch {
	case letter == ' ' && h.Control.Do != nil:
		h.Tapped(nil)
	case h.Control.OnRune != nil:
		h.window.Update(func() { h.Control.OnRune(letter) })
	default:
		h.window.TypedRune(letter)
	}
}

// FocusGained shows the focus ring.
func (h *Hotspot) FocusGained() {
	h.focused = true
	h.Refresh()
	h.window.NoteFocus(h)
}

// FocusLost hides it.
func (h *Hotspot) FocusLost() {
	h.focused = false
	h.Refresh()
}

// MouseIn shows the hover.
func (h *Hotspot) MouseIn(*desktop.MouseEvent) {
	h.hovered = true
	h.Refresh()
}

// MouseOut hides it.
func (h *Hotspot) MouseOut() {
	h.hovered = false
	h.Refresh()
}

// MouseMoved completes desktop.Hoverable.
func (h *Hotspot) MouseMoved(*desktop.MouseEvent) {}

// Disabled keeps Tab from stopping at a control that cannot be used.
func (h *Hotspot) Disabled() bool { return h.Control.Disabled }

// Enable completes fyne.Disableable.
func (h *Hotspot) Enable() { h.Control.Disabled = false }

// Disable completes fyne.Disableable.
func (h *Hotspot) Disable() { h.Control.Disabled = true }

// CreateRenderer completes fyne.Widget.
func (h *Hotspot) CreateRenderer() fyne.WidgetRenderer {
	ring := &canvas.Rectangle{CornerRadius: CornerRadius, StrokeWidth: 2}
	return &rectangleRenderer{rectangle: ring, update: func() {
		ring.Hidden = h.Control.Role == ListRole || h.Control.Disabled || !h.hovered && !h.focused
		ring.FillColor = color.Transparent
		ring.StrokeColor = color.Transparent
		ring.Resize(h.Size())
		if h.hovered {
			ring.FillColor = h.window.colors[hover]
		}
		if h.focused {
			ring.StrokeColor = h.window.colors[focusRing(h.Control)]
		}
	}}
}

// focusRing matches a field's on a picker, and stands out against a button of any colour.
func focusRing(control Control) Color {
	if control.Role == PickerRole {
		return Primary
	}
	return Ink
}

// IsEnter says whether a key is either Enter key.
func IsEnter(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
}
