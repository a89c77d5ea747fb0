package views

import (
	"slices"

	"pavise/gui/internal/draw"
	"pavise/rules"
)

const optionRowHeight = 23

// optionWidths is the width of the labels, and the least width of a column.
func optionWidths(p *draw.Painter, options []rules.Option) (labels, column float32) {
	const padding = 18
	column = 64
	for _, option := range options {
		column = max(column, p.Measure(option.Title, draw.Small.Strong())+padding)
		for _, figure := range option.Figures {
			labels = max(labels, p.Measure(figure.Label, draw.Small)+draw.Gap)
			column = max(column, p.Measure(figure.Value.String(), draw.Small.Strong())+padding)
		}
	}
	return labels, column
}

func optionsWidth(p *draw.Painter, options []rules.Option) float32 {
	labels, column := optionWidths(p, options)
	return labels + column*float32(len(options))
}

// Options adds columns side by side, in several tiers if they do not fit in one. picked may be nil.
func Options(c *draw.Column, options []rules.Option, picked func(rules.Option)) {
	const widest = 260
	labelsWidth, least := optionWidths(c.Painter, options)
	fit := max(int((c.W-labelsWidth)/least), 1)
	tiers := (len(options) + fit - 1) / fit
	each := (len(options) + tiers - 1) / tiers
	for i, tier := range slices.Collect(slices.Chunk(options, each)) {
		if i > 0 {
			c.Skip(draw.Gap)
		}
		columns, labels := c.Here().CutRight(min(c.W-labelsWidth, widest*float32(each)), 0)
		drawOptionLabels(c.Column(labels), tier[0].Figures)
		places := columns.Columns(each, 0)
		height := float32(0)
		for _, option := range tier {
			height = max(height, c.Height(places[0].W, func(trial *draw.Column) { drawOption(trial, option) }))
		}
		for j, option := range tier {
			places[j].H = height
			placeOption(c.Painter, places[j], option, picked)
		}
		c.Skip(height)
	}
}

func drawOptionLabels(c *draw.Column, figures []rules.Figure) {
	c.Skip(draw.Tight + optionRowHeight)
	for _, figure := range figures {
		c.Text(c.Take(optionRowHeight), figure.Label, draw.Small.In(draw.Muted))
	}
}

func placeOption(p *draw.Painter, at draw.Box, option rules.Option, picked func(rules.Option)) {
	if option.Chosen {
		p.Fill(at.Inset(1, 1), draw.Wash)
		p.Outline(at, draw.Accent)
	}
	drawOption(p.Column(at), option)
	if option.Set != nil && picked != nil {
		pick := func() { picked(option) }
		p.Control(at, draw.Control{Key: draw.Key("option " + option.Title), Label: option.Title, On: option.Chosen, Do: pick})
	}
}

func drawOption(outer *draw.Column, option rules.Option) {
	title, value := draw.Small.Strong().Right(), draw.Small.Right()
	if option.Chosen {
		title = title.In(draw.Accent)
		value = value.Strong()
	}
	c := outer.Column(outer.Here().Inset(draw.Gap, draw.Tight))
	c.Text(c.Take(optionRowHeight), option.Title, title)
	for _, figure := range option.Figures {
		c.Text(c.Take(optionRowHeight), figure.Value.String(), value)
	}
	c.Paragraph(option.Note, draw.Caption.Right().In(draw.Accent))
	outer.Y = c.Y + draw.Tight
}
