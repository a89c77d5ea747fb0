package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
)

// Dialog is a panel over the window that Escape closes and Enter confirms.
type Dialog struct {
	Title string
	Width float32 // given room

	// Body makes the dialog as tall as it needs, and scrolls if the window is too short.
	Body func(*draw.Column)
	// Fill, in place of Body, is given all the height that the window has.
	Fill func(p *draw.Painter, area draw.Box)

	Buttons  func() []Button // they do not close the dialog unless made by Closing
	Home     func() draw.Key // where the focus starts; may be nil
	OnClose  func()          // may be nil
	OnEscape func()          // in place of closing; may be nil
	OnUndo   func()          // may be nil
	OnNew    func()          // for Ctrl+N; may be nil

	window *draw.Window
	layer  draw.Layer
}

// Open shows the dialog.
func (d *Dialog) Open(window *draw.Window) {
	d.window = window
	d.layer = draw.Layer{Draw: d.draw, Home: d.Home, OnKey: d.typedKey, OnUndo: d.OnUndo, OnNew: d.OnNew}
	window.Open(&d.layer)
}

// IsOpen says whether the dialog is showing.
func (d *Dialog) IsOpen() bool { return d.window != nil && d.window.IsOpen(&d.layer) }

// Close takes the dialog away, if it is showing.
func (d *Dialog) Close() {
	if !d.IsOpen() {
		return
	}
	d.window.Close(&d.layer)
	if d.OnClose != nil {
		d.OnClose()
	}
}

// Closing is a button that closes the dialog before it acts, if it has anything to do.
func (d *Dialog) Closing(button Button) Button {
	do := button.Do
	button.Do = func() {
		d.Close()
		if do != nil {
			do()
		}
	}
	return button
}

// Cancel is the button that only closes the dialog.
func (d *Dialog) Cancel() Button { return d.Closing(Button{Label: "Cancel"}) }

func (d *Dialog) typedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape && d.OnEscape != nil {
		d.OnEscape()
		return
	}
	if event.Name == fyne.KeyEscape {
		d.Close()
		return
	}
	buttons := d.Buttons()
	primary := slices.IndexFunc(buttons, func(b Button) bool { return b.Primary && !b.Disabled && b.Do != nil })
	if draw.IsEnter(event) && primary >= 0 {
		buttons[primary].Do()
	}
}

func (d *Dialog) draw(p *draw.Painter, window draw.Box) {
	const titleHeight = 28
	room := window.Inset(draw.Gap, draw.Gap)
	width := min(d.Width, room.W)
	buttons := d.Buttons()
	flow := func(c *draw.Column) { Buttons(c, buttons...) }
	footerHeight := p.Height(width-2*draw.Margin, flow)
	height := room.H
	if d.Body != nil {
		chrome := 2*draw.Gutter + titleHeight + draw.Gap + draw.Gutter + footerHeight
		height = min(height, p.Height(width-2*draw.Margin, d.Body)+chrome+1)
	}
	panel := room.Centered(width, height)
	dimAround(p, window, panel)
	p.Shape(panel, draw.Shape{Fill: draw.Dialog, Border: draw.InputBorder})

	title, rest := panel.Inset(draw.Margin, draw.Gutter).CutTop(titleHeight, draw.Gap)
	footer, body := rest.CutBottom(footerHeight, draw.Gutter)
	p.Text(title, d.Title, draw.Title)
	if d.Body != nil {
		p.Pane(body, draw.Pane{Key: "dialog"}, d.Body)
	} else {
		d.Fill(p, body)
	}
	ButtonsRight(p.Row(footer), buttons...)
}

// dimAround leaves out what the panel will cover anyway.
func dimAround(p *draw.Painter, window, panel draw.Box) {
	above, rest := window.CutTop(panel.Y-window.Y, 0)
	level, below := rest.CutTop(panel.H, 0)
	left, _ := level.CutLeft(panel.X-window.X, 0)
	right, _ := level.CutRight(window.Right()-panel.Right(), 0)
	for _, strip := range []draw.Box{above, below, left, right} {
		p.Fill(strip, draw.Shadow)
	}
}

// Ask shows a message with buttons, each of which closes it.
func Ask(window *draw.Window, title, text string, buttons ...Button) *Dialog {
	dialog := &Dialog{Title: title, Width: 540, Body: func(c *draw.Column) { c.Paragraph(text, draw.Body) }}
	closing := make([]Button, len(buttons))
	for i, button := range buttons {
		closing[i] = dialog.Closing(button)
	}
	dialog.Buttons = func() []Button { return closing }
	dialog.Open(window)
	return dialog
}

// Tell shows a message with one button.
func Tell(window *draw.Window, title, text string) {
	Ask(window, title, text, Button{Label: "Close", Primary: true})
}
