package party

import (
	"slices"

	"pavise/gui/internal/draw"
	"pavise/rules"
)

const rowMargin = draw.Gutter

// layout is where the roster's columns and rows go. It does not follow the preview, so nothing jumps during typing.
type layout struct {
	columns   []rules.Column
	names     draw.Box
	cells     []draw.Box // of each column
	gearX     float32
	right     float32
	rowHeight float32
	style     draw.Style
	tops      []float32 // of each row with any heading over it, and then the end
}

type layoutKey struct {
	revision int
	width    float32
	roomy    bool
}

func (t *Tab) layoutFor(p *draw.Painter, area draw.Box) layout {
	key := layoutKey{revision: t.host.Revision(), width: area.W, roomy: area.W > 1050 && area.H > 600}
	return t.roster.layout.Get(key, func() layout {
		plan := layout{right: area.W - rowMargin, rowHeight: 24, style: draw.Small}
		fighters := t.fighters()
		switch {
		case key.roomy:
			plan.rowHeight, plan.style = 32, draw.Body.Sized(16)
		case area.W > 800 && len(fighters) <= 12:
			plan.rowHeight, plan.style = 28, draw.Body
		}
		plan.columns = usedColumns(t.host.Game().Columns, fighters)
		plan.placeColumns(p, fighters)
		plan.tops = make([]float32, len(fighters)+1)
		var placed placedRow
		for i, who := range fighters {
			placed = plan.place(p, plainRow(who), placed)
			plan.tops[i+1] = plan.tops[i] + placed.height
			if startsGroup(fighters, i) {
				plan.tops[i+1] += headingHeight
			}
		}
		return plan
	})
}

// usedColumns leaves out any that is blank for everyone, unless a hit could fill it.
func usedColumns(columns []rules.Column, fighters []*fighter) []rules.Column {
	return slices.DeleteFunc(slices.Clone(columns), func(column rules.Column) bool {
		fills := func(who *fighter) bool { return who.status.Cells[column.Key] != "" }
		return !column.Harm && !slices.ContainsFunc(fighters, fills)
	})
}

// placeColumns gives figures all the room they need, and shares the rest between the name and the words.
func (l *layout) placeColumns(p *draw.Painter, fighters []*fighter) {
	const leastName, leastWords = 84, 70
	widths := make([]float32, len(l.columns))
	var figures, words, name float32
	for i, column := range l.columns {
		widths[i] = l.naturalWidth(p, column, fighters)
		if column.Prose {
			words += widths[i]
		} else {
			figures += widths[i]
		}
	}
	for i := range fighters {
		name = max(name, leastName, p.Measure(fighters[i].Name, l.style.Strong()), p.Measure(fighters[i].heading, draw.Heading))
	}
	spare := l.right - rowMargin - name - figures - words - l.right/6 // some is kept for states
	gap := min(max(spare/float32(len(l.columns)), draw.Gap), max(l.right/50, draw.Margin))
	free := l.right - rowMargin - figures - gap*float32(len(l.columns))
	name = min(name, max(free-max(words, leastWords), free*0.45), l.right/3)
	wordShare := min((free-name)/max(words, 1), 1)

	rest := draw.Box{X: rowMargin, W: l.right - rowMargin}
	l.names, rest = rest.CutLeft(name, gap)
	l.cells = make([]draw.Box, len(l.columns))
	for i, column := range l.columns {
		if column.Prose {
			widths[i] *= wordShare
		}
		l.cells[i], rest = rest.CutLeft(widths[i], gap)
	}
	l.gearX = rest.X
}

func (l *layout) naturalWidth(p *draw.Painter, column rules.Column, fighters []*fighter) float32 {
	var width float32
	var last string
	for i := range fighters {
		if cell := fighters[i].status.Cells[column.Key]; cell != last {
			width = max(width, p.Measure(cell, l.style.Strong()))
			last = cell
		}
	}
	switch {
	case column.Harm && column.Prose:
		width = min(max(width, 6*l.style.Size), 12*l.style.Size)
	case column.Harm:
		width = max(width, p.Measure("00", l.style.Strong())) + p.Measure("00"+becomes, l.style) + draw.Tight
	}
	return max(width, p.Measure(column.Title, draw.Caption))
}

func (l *layout) drawTitles(p *draw.Painter, at draw.Box, heading string) {
	place := func(cell draw.Box) draw.Box { return draw.Box{X: at.X + cell.X, Y: at.Y, W: cell.W, H: at.H} }
	p.Text(place(l.names), heading, draw.Heading)
	for i, column := range l.columns {
		style := draw.Caption.Right()
		if column.Prose {
			style = draw.Caption
		}
		p.Text(place(l.cells[i]), column.Title, style)
	}
	under, _ := at.CutBottom(1, 0)
	p.Rule(under)
}
