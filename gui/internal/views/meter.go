package views

import (
	"fmt"

	"pavise/gui/internal/draw"
	"pavise/rules"
)

// drawGauge draws a meter's bar or boxes alone.
func drawGauge(p *draw.Painter, at draw.Box, meter rules.Meter) {
	const gap, barHeight = 3, 10
	side := min(at.H, (at.W+gap)/float32(max(meter.Max, 1))-gap)
	if meter.Boxes && side >= 4 {
		for i := range meter.Max {
			box, rest := at.CutLeft(side, gap)
			box = box.Centered(side, side)
			p.Shape(box, draw.Shape{Fill: draw.Card, Border: draw.Steel, Radius: 3})
			if i < meter.Filled {
				p.Shape(box.Inset(side/6, side/6), draw.Shape{Fill: draw.Accent, Radius: 2})
			}
			at = rest
		}
		return
	}
	bar := at.Centered(at.W, min(at.H, barHeight))
	p.Fill(bar, draw.Hairline)
	if meter.Filled <= 0 || meter.Max <= 0 {
		return
	}
	bar.W *= min(float32(meter.Filled)/float32(meter.Max), 1)
	if meter.Boxes {
		p.Fill(bar, draw.Accent)
	} else {
		p.Fill(bar, draw.Steel)
	}
}

// meterReading is a meter in figures.
func meterReading(meter rules.Meter) string {
	if meter.Reading != "" {
		return meter.Reading
	}
	return fmt.Sprintf("%d / %d", meter.Filled, meter.Max)
}

// Meters adds a report's meters. Where its words leave no room, a gauge goes under them.
func Meters(c *draw.Column, meters []rules.Meter) {
	const height, leastGauge = 24, 70
	label, reading := draw.Small.In(draw.Muted), draw.Small.Strong().Right()
	var labelWidth, readingWidth float32
	for _, meter := range meters {
		labelWidth = max(labelWidth, c.Measure(meter.Label, label))
		readingWidth = max(readingWidth, c.Measure(meterReading(meter), reading))
	}
	for _, meter := range meters {
		row := c.Row(c.Take(height))
		if c.W < labelWidth+readingWidth+leastGauge+2*draw.Gap {
			row.AddRight(meterReading(meter), reading)
			row.Add(meter.Label, label)
			drawGauge(c.Painter, c.Take(draw.Gutter), meter)
			continue
		}
		c.Text(row.TakeRight(readingWidth), meterReading(meter), reading)
		c.Text(row.Take(labelWidth), meter.Label, label)
		drawGauge(c.Painter, row.Rest.Inset(0, 3), meter)
	}
}
