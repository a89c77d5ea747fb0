package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
)

// Item is one line of a menu. With neither Do nor Menu it is shown disabled.
type Item struct {
	Label  string
	Detail string
	Chosen bool
	Do     func()
	Menu   func() []Item // a list to search, which opens in this one's place
}

// Menu is a list that opens under something.
type Menu struct {
	Items      []Item
	Searchable bool
	Search     string // typed already
	InForm     bool   // Tab goes on to the next field
}

const (
	menuRowHeight = 30
	menuMostRows  = 11
	menuSearchKey = "menu search"
	menuListKey   = "menu"
)

type openMenu struct {
	Menu
	window   *draw.Window
	layer    draw.Layer
	anchor   draw.Box
	shown    []Item
	selected int
}

// Open shows the menu by a box that Painter.OnWindow gave.
func (m Menu) Open(window *draw.Window, anchor draw.Box) {
	open := &openMenu{Menu: m, window: window, anchor: anchor, shown: m.Items}
	open.selected = max(slices.IndexFunc(m.Items, func(item Item) bool { return item.Chosen }), 0)
	if m.Search != "" {
		open.filter(m.Search)
	}
	open.layer = draw.Layer{Draw: open.draw, Home: open.home, OnKey: open.typedKey, OnRune: open.jumpTo}
	window.Open(&open.layer)
}

func (m *openMenu) home() draw.Key {
	if m.Searchable {
		return menuSearchKey
	}
	return menuListKey
}

func (m *openMenu) close() { m.window.Close(&m.layer) }

func (m *openMenu) typedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		m.close()
	}
}

// jumpTo selects the next item that starts with a letter.
func (m *openMenu) jumpTo(letter rune) {
	for step := range m.shown {
		i := (m.selected + 1 + step) % len(m.shown)
		if strings.HasPrefix(strings.ToLower(m.shown[i].Label), strings.ToLower(string(letter))) {
			m.selected = i
			return
		}
	}
}

// filter keeps the items that hold every word of the text, those that start with it first.
func (m *openMenu) filter(text string) {
	words := strings.Fields(strings.ToLower(text))
	var starting, holding []Item
	for _, item := range m.Items {
		label := strings.ToLower(item.Label)
		switch {
		case strings.HasPrefix(label, strings.Join(words, " ")):
			starting = append(starting, item)
		case !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(label, word) }):
			holding = append(holding, item)
		}
	}
	m.Search = text
	m.shown = append(starting, holding...)
	m.selected = min(0, len(m.shown)-1)
}

func (m *openMenu) activate(i int) {
	item := m.shown[i]
	switch {
	case item.Menu != nil:
		m.close()
		Menu{Items: item.Menu(), Searchable: true}.Open(m.window, m.anchor)
	case item.Do != nil:
		m.close()
		item.Do()
	}
}

// takesTab picks the match and moves on to the next field, as Tab does in a form.
func (m *openMenu) takesTab(event *fyne.KeyEvent) bool {
	if event.Name != fyne.KeyTab || m.selected < 0 || m.selected >= len(m.shown) {
		return false
	}
	m.activate(m.selected)
	if !m.window.IsOpen(&m.layer) && m.InForm {
		m.window.FocusNext()
	}
	return true
}

// place is under the anchor, or over it where there is too little room. It keeps to one side while it is searched.
func (m *openMenu) place(p *draw.Painter, window draw.Box) draw.Box {
	const sample, widest = 100, 480
	const enoughRoom = 6 * menuRowHeight
	rows := min(max(len(m.shown), 1), menuMostRows)
	at := draw.Box{W: max(m.anchor.W, 180), H: float32(rows)*menuRowHeight + 2*draw.Tight}
	for _, item := range m.Items[:min(len(m.Items), sample)] {
		wanted := p.Measure(item.Label, draw.Body) + p.Measure(item.Detail, draw.Caption) + 3*draw.Margin
		at.W = max(at.W, min(wanted, widest))
	}
	if m.Searchable {
		at.H += draw.InputHeight + draw.Tight
	}
	at.W = min(at.W, window.W)
	at.X = max(min(m.anchor.X, window.W-at.W-draw.Tight), 0)
	below, above := window.H-m.anchor.Bottom(), m.anchor.Y
	if below >= enoughRoom || below >= above {
		at.H = min(at.H, below)
		at.Y = m.anchor.Bottom()
	} else {
		at.H = min(at.H, above)
		at.Y = above - at.H
	}
	return at
}

func (m *openMenu) draw(p *draw.Painter, window draw.Box) {
	at := m.place(p, window)
	p.Click(window, m.close)
	p.Click(at, func() {})
	p.Shape(at, draw.Shape{Fill: draw.Menu, Border: draw.InputBorder})
	list := List{
		Key: menuListKey, Subject: m.Search, Count: len(m.shown), Selected: min(m.selected, len(m.shown)-1),
		RowHeight: menuRowHeight, Empty: "Nothing matches.", Row: m.drawItem,
		Select: func(i int) { m.selected = i }, Activate: m.activate, Clicked: m.activate,
	}
	rows := at.Inset(1, draw.Tight)
	if m.Searchable {
		search, rest := rows.CutTop(draw.InputHeight, draw.Tight)
		field := Field{Key: menuSearchKey, Text: m.Search, Hint: "Type to search", Changed: m.filter, KeepsCursor: true}
		field.TakesTab = true
		field.OnKey = func(event *fyne.KeyEvent) bool { return m.takesTab(event) || list.Steer(event) }
		field.Draw(p, search.Inset(3, 0))
		rows = rest
	}
	list.drawRows(p, rows)
}

func (m *openMenu) drawItem(p *draw.Painter, i int, at draw.Box) {
	item, style := m.shown[i], draw.Body
	if item.Do == nil && item.Menu == nil {
		style = style.In(draw.Disabled)
	}
	row := p.Row(at.Inset(draw.Gutter, 0))
	row.Add(item.Label, style)
	row.AddRight(item.Detail, draw.Caption)
}
