package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
)

// thing is a text, a field or a control, and where it is.
type thing struct {
	object  fyne.CanvasObject
	text    string
	box     draw.Box
	clip    draw.Box // what its panes and the window let be seen
	scrolls bool     // one of those panes has a scroll bar
}

const pixel = 1.01

func (t thing) cutAcross() bool {
	return t.box.X < t.clip.X-pixel || t.box.Right() > t.clip.Right()+pixel
}
func (t thing) cutDown() bool {
	return t.box.Y < t.clip.Y-pixel || t.box.Bottom() > t.clip.Bottom()+pixel
}
func (t thing) whole() bool { return !t.cutAcross() && !t.cutDown() }

func (t thing) centre() fyne.Position { return fyne.NewPos(t.box.X+t.box.W/2, t.box.Middle()) }

func (t thing) isText() bool {
	_, is := t.object.(*canvas.Text)
	return is
}

// control is the zero value for a text or a field.
func (t thing) control() draw.Control {
	if spot, is := t.object.(*draw.Hotspot); is {
		return spot.Control
	}
	return draw.Control{}
}

func (t thing) key() draw.Key {
	if entry, is := t.object.(*widgets.Entry); is {
		return entry.Field.Key
	}
	return t.control().Key
}

func (t thing) isInput() bool {
	_, isEntry := t.object.(*widgets.Entry)
	return isEntry || t.control().Role == draw.PickerRole
}

func intersection(a, b draw.Box) draw.Box {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return draw.Box{X: x, Y: y, W: min(a.Right(), b.Right()) - x, H: min(a.Bottom(), b.Bottom()) - y}
}

// everything lists what is placed on the topmost dialog or menu, or else the window, whether or not it can be seen.
func (u *user) everything() (all []thing) {
	var walk func(object fyne.CanvasObject, parent thing)
	walk = func(object fyne.CanvasObject, parent thing) {
		if !object.Visible() {
			return
		}
		at, size := object.Position(), object.Size()
		found := parent
		found.object = object
		found.box = draw.Box{X: parent.box.X + at.X, Y: parent.box.Y + at.Y, W: size.Width, H: size.Height}
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *canvas.Text:
			found.text = object.Text
			all = append(all, found)
		case *widgets.Entry:
			found.text = object.Text
			all = append(all, found)
		case *draw.Hotspot:
			found.text = object.Control.Label
			all = append(all, found)
		case *fyne.Container:
			children = object.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		}
		if _, clips := object.(fyne.Scrollable); clips {
			found.clip = intersection(found.clip, found.box)
			found.scrolls = found.scrolls || slices.ContainsFunc(children, isScrollBar)
		}
		for _, child := range children {
			walk(child, found)
		}
	}
	screen := u.Native.Canvas()
	root := screen.Overlays().Top()
	if root == nil {
		root = screen.Content()
	}
	walk(root, thing{clip: draw.Box{W: screen.Size().Width, H: screen.Size().Height}})
	return all
}

func isScrollBar(object fyne.CanvasObject) bool {
	_, drags := object.(fyne.Draggable)
	_, isEntry := object.(*widgets.Entry)
	return drags && !isEntry
}

// look lists what a person can see whole.
func (u *user) look() []thing {
	return slices.DeleteFunc(u.everything(), func(t thing) bool { return !t.whole() })
}

// screen is the words that can be read. A control's label counts only where it is drawn.
func (u *user) screen() string {
	var words []string
	for _, t := range u.look() {
		if _, isControl := t.object.(*draw.Hotspot); !isControl {
			words = append(words, t.text)
		}
	}
	return strings.Join(words, " ")
}

// sees fails unless these words are on screen now.
func (u *user) sees(texts ...string) {
	u.Helper()
	u.settle()
	for _, text := range texts {
		if !strings.Contains(u.screen(), text) {
			u.Fatalf("%q is not shown in:\n%s", text, u.screen())
		}
	}
}

// reads is sees for words that may take scrolling to.
func (u *user) reads(texts ...string) {
	u.Helper()
	u.settle()
	for _, text := range texts {
		if !u.scrollUntil(func() bool { return strings.Contains(u.screen(), text) }) {
			u.Fatalf("%q is not to be found by scrolling from:\n%s", text, u.screen())
		}
	}
}

// lacks fails if any of these words is on screen now.
func (u *user) lacks(texts ...string) {
	u.Helper()
	for _, text := range texts {
		if strings.Contains(u.screen(), text) {
			u.Fatalf("%q is shown in:\n%s", text, u.screen())
		}
	}
}

// scrollUntil turns the wheel over each pane in turn, from its top to its bottom.
func (u *user) scrollUntil(found func() bool) bool {
	const step, mostSteps, farthest = 60, 200, 1e6
	if found() {
		return true
	}
	var panes []draw.Box
	for _, t := range u.everything() {
		if t.scrolls && !slices.Contains(panes, t.clip) {
			panes = append(panes, t.clip)
		}
	}
	for _, pane := range panes {
		over := fyne.NewPos(pane.Right()-2, pane.Middle()) // clear of any long field, which would take the wheel
		test.Scroll(u.Native.Canvas(), over, 0, farthest)
		var before []thing
		for range mostSteps {
			if found() {
				return true
			}
			now := u.everything()
			if slices.Equal(now, before) {
				break
			}
			before = now
			test.Scroll(u.Native.Canvas(), over, 0, -step)
		}
		test.Scroll(u.Native.Canvas(), over, 0, farthest)
	}
	return false
}

// findWhere scrolls to the first thing that matches.
func (u *user) findWhere(matches func(thing) bool) (thing, bool) {
	var found thing
	exists := u.scrollUntil(func() bool {
		visible := u.look()
		i := slices.IndexFunc(visible, matches)
		if i >= 0 {
			found = visible[i]
		}
		return i >= 0
	})
	return found, exists
}

// find prefers a control with these words to plain text.
func (u *user) find(text string) thing {
	u.Helper()
	u.settle()
	isControl := func(t thing) bool { return t.text == text && !t.isText() }
	matches := func(t thing) bool { return t.text == text }
	if slices.ContainsFunc(u.everything(), isControl) {
		matches = isControl
	}
	found, exists := u.findWhere(matches)
	if !exists {
		u.Fatalf("there is no %q in:\n%s", text, u.screen())
	}
	return found
}

// field is the input nearest to the right of a label, or under it.
func (u *user) field(label string) thing {
	u.Helper()
	var best thing
	exists := u.scrollUntil(func() bool {
		nearest, visible := float32(260), u.look()
		for _, words := range visible {
			if !words.isText() || words.text != label {
				continue
			}
			for _, input := range visible {
				across, down := input.box.X-words.box.X, input.box.Y-words.box.Y
				if input.isInput() && across >= -2 && down > -12 && down < 30 && across < nearest {
					best = input
					nearest = across
				}
			}
		}
		return best.object != nil
	})
	if !exists {
		u.Fatalf("there is no field labelled %q in:\n%s", label, u.screen())
	}
	return best
}
