package widgets

import "pavise/gui/internal/draw"

const (
	cellPadding    = 14
	enoughForAName = 150
	widestColumn   = 420
	arrowsWidth    = 56
	sampleRows     = 40
)

// gridLayout is where a grid's columns go.
type gridLayout struct {
	places    []draw.Box // from the left of the rows; one out of view has no width
	sample    [][]Cell   // the first screenful of rows, which the widths are judged by
	skipped   int
	shown     int // columns in view after the first
	moreRight bool
}

func (g Grid) wantedWidths(p *draw.Painter, sample [][]Cell) []float32 {
	widths := make([]float32, len(g.Columns))
	for i, column := range g.Columns {
		widths[i] = p.Measure(column.Title, draw.Caption.Strong())
	}
	for _, cells := range sample {
		for i, cell := range cells {
			if !cell.Blank {
				widths[i] = max(widths[i], p.Measure(cell.Text, cell.style()), p.Measure(cell.Under, draw.Caption))
			}
		}
	}
	for i := range widths {
		widths[i] = min(widths[i], widestColumn) + cellPadding
	}
	return widths
}

func (g Grid) layOut(p *draw.Painter, width float32) gridLayout {
	room := width - draw.Margin
	sample := make([][]Cell, min(g.Count, sampleRows))
	for row := range sample {
		sample[row] = g.Cells(row)
	}
	wanted := g.wantedWidths(p, sample)
	least := make([]float32, len(wanted))
	for i, column := range g.Columns {
		least[i] = wanted[i]
		if column.Wide {
			least[i] = min(wanted[i], enoughForAName+cellPadding)
		}
	}
	layout := gridLayout{places: make([]draw.Box, len(wanted)), sample: sample}
	if sum(least) > room {
		room -= arrowsWidth
		layout.skipped = min(g.State.skipped, mostSkipped(least, room))
	}
	widths := make([]float32, len(wanted))
	widths[0] = least[0]
	for i := 1 + layout.skipped; i < len(widths) && !layout.moreRight; i++ {
		layout.moreRight = layout.shown > 0 && sum(widths)+least[i] > room
		if !layout.moreRight {
			widths[i] = min(least[i], room-sum(widths))
			layout.shown++
		}
	}
	widen(widths, wanted, room)
	g.place(widths, room, layout)
	return layout
}

// mostSkipped is how many columns go out of view to bring the last one in.
func mostSkipped(widths []float32, room float32) (skipped int) {
	for skipped < len(widths)-2 && widths[0]+sum(widths[1+skipped:]) > room {
		skipped++
	}
	return skipped
}

// widen gives spare room to the columns that were cut short, from the left.
func widen(widths, wanted []float32, room float32) {
	for i := range widths {
		if widths[i] > 0 {
			widths[i] += max(min(wanted[i]-widths[i], room-sum(widths)), 0)
		}
	}
}

// place spreads what is still spare evenly.
func (g Grid) place(widths []float32, room float32, layout gridLayout) {
	share := max(room-sum(widths), 0) / float32(layout.shown+1)
	x := float32(draw.Margin)
	afterNumber := false
	for i, width := range widths {
		if width <= 0 {
			continue
		}
		place := draw.Box{X: x, W: width + share - cellPadding}
		if afterNumber && !g.Columns[i].Numeric {
			_, place = place.CutLeft(share*0.6, 0) // words keep clear of a number on their left
		}
		layout.places[i] = place
		x += width + share
		afterNumber = g.Columns[i].Numeric
	}
}

func sum(widths []float32) (total float32) {
	for _, width := range widths {
		total += width
	}
	return total
}
