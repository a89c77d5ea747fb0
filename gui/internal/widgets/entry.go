package widgets

import (
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"pavise/gui/internal/draw"
)

// Field is one line of typing. Its owner keeps the text, and has first refusal of keys and pastes.
type Field struct {
	Key      draw.Key
	Text     string
	Hint     string
	Disabled bool
	Changed  func(text string)

	KeepsCursor bool // it does not select its text on gaining the focus
	Selected    bool // it selects its text whenever this becomes true, so that typing replaces it
	TakesTab    bool // Tab comes to OnKey instead of moving on

	OnKey   func(*fyne.KeyEvent) (taken bool) // may be nil
	OnPaste func(text string) (taken bool)    // may be nil
}

// Draw puts the field in a box.
func (f Field) Draw(p *draw.Painter, at draw.Box) {
	f.Hint = p.Shorten(f.Hint, draw.Body, at.W-2*draw.Gap)
	outgrown := p.Measure(f.Text, draw.Body) > at.W-3*draw.Gap
	entry, placed := draw.Place(p, f.Key, at, func() *Entry { return newEntry(p.Window(), f, outgrown) })
	if !placed {
		return
	}
	entry.show(f)
	if outgrown && entry.Scroll == fyne.ScrollNone {
		entry.Scroll = fyne.ScrollBoth
		entry.Refresh()
	}
	switch {
	case f.Disabled:
		p.Outline(at, draw.Hairline)
	case p.Window().Focused() == fyne.Focusable(entry):
		p.Outline(at, draw.Primary)
		p.Outline(at.Inset(p.Pixel(), p.Pixel()), draw.Primary)
	default:
		p.Outline(at, draw.InputBorder)
	}
}

// Entry is a field's widget. The focused one is at Window.Focused.
type Entry struct {
	widget.Entry
	Field   Field
	window  *draw.Window
	setting bool
	typedAt int // the window's revision at the last typing
}

// newEntry has no scroller until its text outgrows it: Fyne's costs every key, and takes the wheel from the pane.
func newEntry(window *draw.Window, field Field, outgrown bool) *Entry {
	e := &Entry{window: window, typedAt: -1}
	e.Text = field.Text
	e.CursorColumn = utf8.RuneCountInString(field.Text)
	e.PlaceHolder = field.Hint
	e.Wrapping = fyne.TextWrapOff
	if !outgrown {
		e.Scroll = fyne.ScrollNone
	}
	e.OnChanged = e.changed
	e.ExtendBaseWidget(e)
	return e
}

// CreateRenderer leaves out Fyne's box and border, which cost more to paint than the field's own outline.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer { return borderless{e.Entry.CreateRenderer()} }

type borderless struct{ fyne.WidgetRenderer }

func (r borderless) Objects() []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(r.WidgetRenderer.Objects()), func(object fyne.CanvasObject) bool {
		_, isBox := object.(*canvas.Rectangle)
		return isBox
	})
}

func (e *Entry) changed(text string) {
	if e.setting {
		return
	}
	e.window.Update(func() {
		e.Field.Changed(text)
		e.typedAt = e.window.Revision()
	})
}

func (e *Entry) show(field Field) {
	wasSelected := e.Field.Selected && field.Text == e.Text
	e.Field = field
	if field.Text != e.Text {
		e.setting = true
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // Fyne would keep the selection, and lose the next letter to it
		e.CursorColumn = utf8.RuneCountInString(field.Text)
		e.SetText(field.Text)
		e.setting = false
	}
	if field.Selected && !wasSelected {
		e.SelectAll()
	}
	if field.Hint != e.PlaceHolder {
		e.SetPlaceHolder(field.Hint)
	}
	if field.Disabled && !e.Disabled() {
		e.Disable()
	}
	if !field.Disabled && e.Disabled() {
		e.Enable()
	}
}

// HoldsNewTyping says whether its text is newer than the last change to the user's data, so that Undo means the typing.
func (e *Entry) HoldsNewTyping() bool { return e.Text != "" && e.typedAt == e.window.Revision() }

// SelectAll has the next typing replace the text.
func (e *Entry) SelectAll() { e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// FocusGained selects the text, so that Tab and a new number replace the old one.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if !e.Field.KeepsCursor || e.Field.Selected {
		e.SelectAll()
	}
	e.window.NoteFocus(e)
}

// AcceptsTab is how Fyne asks whether Tab is typing.
func (e *Entry) AcceptsTab() bool { return e.Field.TakesTab }

// TypedKey hands the window the keys that mean nothing on one line.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if !steers(event) {
		e.Entry.TypedKey(event)
		return
	}
	e.window.Update(func() {
		if e.Field.OnKey == nil || !e.Field.OnKey(event) {
			e.window.TypedKey(event)
		}
		if draw.IsEnter(event) {
			e.Field.Selected = false // so that a field which asks to be selected is selected afresh
		}
	})
}

func steers(event *fyne.KeyEvent) bool {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape, fyne.KeyTab, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown,
		fyne.KeyF1:
		return true
	}
	return false
}

// maxPaste keeps a stray paste from stalling Fyne, which lays all of it out on every key.
const maxPaste = 5_000

// TypedShortcut offers a paste to the owner, and refuses one that is far too long.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	paste, isPaste := shortcut.(*fyne.ShortcutPaste)
	if !isPaste {
		e.Entry.TypedShortcut(shortcut)
		return
	}
	text := paste.Clipboard.Content()
	e.window.Update(func() {
		switch {
		case e.Field.OnPaste != nil && e.Field.OnPaste(text):
		case utf8.RuneCountInString(e.Text+text) > maxPaste:
			Tell(e.window, "That is too long to paste here", "A field takes 5,000 characters.")
		default:
			e.Entry.TypedShortcut(shortcut)
		}
	})
}
