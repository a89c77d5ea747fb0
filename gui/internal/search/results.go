package search

import (
	"strings"

	"pavise/gui/internal/draw"
	"pavise/rules/app/search"
)

// drawResults shows each result whole, so that none needs a click to be read.
func (v *View) drawResults(p *draw.Painter, area draw.Box, results []search.Result) {
	places := make([]draw.Box, len(results))
	stack := p.Column(draw.Box{W: area.W})
	for i, result := range results {
		height := p.Height(area.W-2*draw.Gutter, func(c *draw.Column) { drawResult(c, result) })
		places[i] = stack.Take(height + 2*draw.Gap)
	}
	selected := min(v.selected, len(results)-1)
	options := draw.Pane{Key: "results", Subject: v.card + v.query, Reveal: places[selected], Overlap: true}
	p.Pane(area, options, func(c *draw.Column) {
		c.Skip(stack.Y)
		for i, place := range places {
			if place.Bottom() <= c.View().Y || place.Y >= c.View().Bottom() {
				continue
			}
			if i == selected {
				mark, _ := place.CutLeft(3, 0)
				c.Fill(place, draw.Stripe)
				c.Fill(mark, draw.Accent)
			}
			c.Rule(place)
			c.Click(place, func() { v.choose(i) })
			drawResult(c.Column(place.Inset(draw.Gutter, draw.Gap)), results[i])
		}
	})
}

func drawResult(c *draw.Column, result search.Result) {
	tag, style := result.Origin(), draw.Caption.Right()
	if result.Kind == search.Ruling {
		style = draw.Heading.Right()
	}
	corner, title := c.Here().CutRight(c.Measure(tag, style), draw.Gap)
	c.Beside([]draw.Box{title, corner}, func(i int, strip *draw.Column) {
		if i == 0 {
			markedParagraph(strip, result.Title, result.TitleHighlights, draw.Body.Strong())
		} else {
			strip.Line(tag, style)
		}
	})
	markedParagraph(c, result.Text, result.TextHighlights, draw.Body)
}

// markedParagraph adds wrapped text with some spans tinted and underlined.
func markedParagraph(c *draw.Column, text string, marks []search.Span, style draw.Style) {
	start := 0
	for _, line := range c.Wrap(text, style, c.W) {
		start += strings.Index(text[start:], line)
		place := c.Take(style.LineHeight())
		for _, mark := range marks {
			from, to := max(mark.Start-start, 0), min(mark.End-start, len(line))
			if from >= to {
				continue
			}
			_, rest := place.CutLeft(c.Measure(line[:from], style), 0)
			words, _ := rest.CutLeft(c.Measure(line[from:to], style), 0)
			underline, _ := words.CutBottom(1, 0)
			c.Fill(words, draw.Wash)
			c.Fill(underline, draw.Accent)
		}
		c.Text(place, line, style)
		start += len(line)
	}
}
