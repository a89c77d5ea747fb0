package side

import (
	"cmp"
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules/app/campaign"
)

// drawDifferences adds a table of what would change.
func drawDifferences(c *draw.Column, beforeTitle, afterTitle string, differences []campaign.Difference) {
	const labelWidth = 116
	drawRow := func(texts [3]string, styles [3]draw.Style) {
		label, rest := c.Here().CutLeft(labelWidth, draw.Gap)
		c.Beside(append([]draw.Box{label}, rest.Columns(2, draw.Gutter)...), func(i int, cell *draw.Column) {
			cell.Skip(3)
			cell.Paragraph(texts[i], styles[i])
			cell.Skip(3)
		})
	}
	titles := [3]string{"", strings.ToUpper(beforeTitle), strings.ToUpper(afterTitle)}
	drawRow(titles, [3]draw.Style{1: draw.Heading, 2: draw.Heading})
	for _, difference := range differences {
		c.Divider()
		drawRow([3]string{difference.Label, cmp.Or(difference.Before, "–"), cmp.Or(difference.After, "–")},
			[3]draw.Style{draw.Small, draw.Small.In(draw.Muted), draw.Small.Strong()})
	}
}

// drawChecks adds tick boxes in as many even columns as fit.
func drawChecks(c *draw.Column, checks []widgets.Check) {
	const height, mostColumns = 28, 4
	widest := float32(1)
	for _, check := range checks {
		widest = max(widest, check.Width(c.Painter))
	}
	columns := min(max(int(c.W/widest), 1), mostColumns)
	for row := range slices.Chunk(checks, columns) {
		places := c.Take(height).Columns(columns, 0)
		for i, check := range row {
			check.Draw(c.Painter, places[i])
		}
	}
}

// twoLineRow is the height of a row that drawTwoLines fills.
const twoLineRow = 44

func twoLines(row draw.Box) []draw.Box { return row.Inset(draw.Gutter, 3).Rows(2, 0) }

// drawTwoLines fills a list's row with a title and a caption, each with an optional figure at the right.
func drawTwoLines(p *draw.Painter, at draw.Box, title, titleFigure, caption, captionFigure string) {
	lines := twoLines(at)
	first, second := p.Row(lines[0]), p.Row(lines[1])
	first.AddRight(titleFigure, draw.Small)
	first.Add(title, draw.Small.Strong())
	second.AddRight(captionFigure, draw.Caption)
	second.Add(caption, draw.Caption)
}

// within keeps a selection inside a list of count rows; it is -1 in an empty one.
func within(selected, count int) int { return min(max(selected, 0), count-1) }

// inset leaves room at the sides of a dialog's body for a focus ring.
func inset(body func(*draw.Column)) func(*draw.Column) {
	return func(outer *draw.Column) {
		c := outer.Column(outer.Here().Inset(2, 0))
		body(c)
		outer.Y = c.Y
	}
}
