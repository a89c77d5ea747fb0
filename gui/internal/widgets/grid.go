package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
)

// headerHeight is the height of a grid's headings.
const headerHeight = 30

// Column is one column of a grid.
type Column struct {
	Title   string
	Numeric bool // right-aligned
	Wide    bool // it gives up width when there is too little
}

// Cell is what one row shows in one column.
type Cell struct {
	Text  string
	Under string // a smaller second line
	Color draw.Color
	Bold  bool
	Blank bool // it says only that there is no figure, and a dash will do where room is short
}

// GridState is what a grid keeps from one pass to the next. The zero value is unsorted.
type GridState struct {
	Sorted     bool
	SortColumn int
	Descending bool

	skipped int // columns after the first that are scrolled out of view
	cursor  int // the column that Enter opens
}

// ShowColumn scrolls to a column, if they do not all fit, and puts the cursor on it.
func (s *GridState) ShowColumn(column int) {
	s.skipped = max(column-1, 0)
	s.cursor = column
}

// Grid is a list with columns. Those that do not fit are a press of Right away; the first always stays.
type Grid struct {
	List     // without its Row
	State    *GridState
	Columns  []Column
	Cells    func(row int) []Cell
	OnSorted func()                // nil if it is not sortable; its owner orders the rows by State
	OpenCell func(row, column int) // a click on a cell, or Enter on it; may be nil
}

// Height is the room that shows every row.
func (g Grid) Height() float32 { return headerHeight + 1 + float32(g.Count)*g.RowHeight + draw.Tight }

// Draw puts the grid on a card.
func (g Grid) Draw(p *draw.Painter, at draw.Box) {
	p.Panel(at)
	header, rows := at.Inset(1, 0).CutTop(headerHeight, 1)
	_, rows = rows.CutBottom(draw.Tight, 0)
	layout := g.layOut(p, rows.W)
	g.drawHeader(p, header, layout)
	p.Rule(draw.Box{X: at.X, Y: header.Bottom(), W: at.W})

	list := g.List
	list.Row = func(p *draw.Painter, i int, row draw.Box) { g.drawRow(p, i, row, layout) }
	list.OnKey = func(event *fyne.KeyEvent) bool { return g.typedKey(event, layout) }
	list.drawRows(p, rows)
}

func (g Grid) typedKey(event *fyne.KeyEvent, layout gridLayout) bool {
	step, moves := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[event.Name]
	switch {
	case moves && g.OpenCell != nil:
		g.State.cursor = min(max(g.State.cursor+step, 0), len(g.Columns)-1)
		if layout.places[g.State.cursor].W == 0 {
			g.scrollColumns(step, layout)
		}
	case moves:
		g.scrollColumns(step, layout)
	case draw.IsEnter(event) && g.OpenCell != nil && g.Selected >= 0:
		g.OpenCell(g.Selected, g.State.cursor)
	default:
		return g.OnKey != nil && g.OnKey(event)
	}
	return true
}

func (g Grid) scrollColumns(step int, layout gridLayout) {
	if step < 0 || layout.moreRight {
		g.State.skipped = max(layout.skipped+step, 0)
	}
}

func (g Grid) drawHeader(p *draw.Painter, header draw.Box, layout gridLayout) {
	for i, column := range g.Columns {
		place := layout.places[i]
		if place.W > 0 {
			g.drawHeading(p, draw.Box{X: header.X + place.X, Y: header.Y, W: place.W, H: header.H}, i, column)
		}
	}
	if layout.skipped == 0 && !layout.moreRight {
		return
	}
	arrows, _ := header.Inset(2, 3).CutRight(arrowsWidth-draw.Tight, 0)
	places := arrows.Columns(2, 2)
	earlier := func() { g.State.skipped = max(layout.skipped-layout.shown, 0) }
	later := func() { g.State.skipped = layout.skipped + layout.shown }
	Button{Key: "earlier columns", Icon: theme.IconNameNavigateBack, Disabled: layout.skipped == 0, Do: earlier}.Draw(p, places[0])
	Button{Key: "later columns", Icon: theme.IconNameNavigateNext, Disabled: !layout.moreRight, Do: later}.Draw(p, places[1])
}

func (g Grid) drawHeading(p *draw.Painter, at draw.Box, i int, column Column) {
	style := draw.Caption.Strong()
	sorted := g.State.Sorted && g.State.SortColumn == i
	if sorted {
		style = style.In(draw.Accent)
	}
	title, arrow := at.CutLeft(min(p.Measure(column.Title, style), at.W), 0)
	arrow, _ = arrow.CutLeft(cellPadding, 0)
	if column.Numeric {
		title, arrow = at.CutRight(title.W, 0)
		arrow, _ = arrow.CutRight(cellPadding, 0)
	}
	p.Text(title, column.Title, style)
	switch {
	case sorted && g.State.Descending:
		p.Icon(arrow, theme.IconNameArrowDropDown, draw.Accent)
	case sorted:
		p.Icon(arrow, theme.IconNameArrowDropUp, draw.Accent)
	}
	if g.OnSorted == nil {
		return
	}
	key, state := draw.Key("sort by "+column.Title), g.State
	p.Control(at.Inset(-draw.Tight, 3), draw.Control{Key: key, Label: column.Title, On: sorted, Do: func() {
		state.Descending = sorted && !state.Descending
		state.Sorted = true
		state.SortColumn = i
		g.OnSorted()
	}})
}

func (g Grid) drawRow(p *draw.Painter, i int, row draw.Box, layout gridLayout) {
	var cells []Cell
	if i < len(layout.sample) {
		cells = layout.sample[i]
	} else {
		cells = g.Cells(i)
	}
	for j, cell := range cells {
		at := draw.Box{X: layout.places[j].X, Y: row.Y, W: layout.places[j].W, H: row.H}
		if at.W == 0 {
			continue
		}
		if g.OpenCell != nil {
			g.drawCursor(p, at, i, j)
		}
		cell.draw(p, at, g.Columns[j].Numeric)
	}
}

func (g Grid) drawCursor(p *draw.Painter, at draw.Box, row, column int) {
	window := p.Window()
	p.Click(at, func() {
		g.click(window, row)
		g.State.cursor = column
		g.OpenCell(row, column)
	})
	if row == g.Selected && column == g.State.cursor && window.HasFocus(g.Key) {
		p.Shape(at.Inset(-draw.Tight, 2), draw.Shape{Fill: draw.Card, Border: draw.Accent, Radius: 4})
	}
}

func (c Cell) style() draw.Style {
	style := draw.Small
	style.Bold = c.Bold
	if c.Color != draw.NoColor {
		style.Color = c.Color
	}
	return style
}

func (c Cell) draw(p *draw.Painter, at draw.Box, numeric bool) {
	style, under := c.style(), draw.Caption
	if numeric {
		style = style.Right()
		under = under.Right()
	}
	if c.Blank && p.Measure(c.Text, style) > at.W {
		c.Text = "–"
	}
	if c.Under == "" {
		p.Text(at, c.Text, style)
		return
	}
	lines := at.Centered(at.W, style.LineHeight()+under.LineHeight()).Rows(2, 0)
	p.Text(lines[0], c.Text, style)
	p.Text(lines[1], c.Under, under)
}
