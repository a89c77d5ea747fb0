package shop

import (
	"strconv"

	"pavise/gui/internal/draw"
	"pavise/rules/games/lurasko/shop"
)

// drawChart adds two staircases of damage against drive.
// The kit is solid and what is worn now is dashed, so colour is not needed to tell them apart.
func drawChart(c *draw.Column, chart shop.Chart) {
	const height, axisWidth = 120, 30
	c.Paragraph(chart.Title, draw.Small.Strong())
	legend := c.Row(c.Take(draw.LabelHeight))
	stroke(c.Painter, legend.Take(22).Centered(22, 3), false)
	legend.Add(chart.Kit.Label, draw.Caption)
	stroke(c.Painter, legend.Take(22).Centered(22, 3), true)
	legend.Add(chart.Current.Label, draw.Caption)
	c.Skip(draw.Gutter)

	axis, area := c.Take(height).CutLeft(axisWidth, draw.Tight)
	levels := axis.Inset(0, -draw.Gap)
	top, _ := levels.CutTop(2*draw.Gap, 0)
	bottom, _ := levels.CutBottom(2*draw.Gap, 0)
	c.Text(top, chart.MaxDamageText, draw.Caption.Right())
	c.Text(bottom, "0", draw.Caption.Right())
	plot := plot{Painter: c.Painter, area: area, chart: chart}
	plot.drawGrid()
	plot.drawCurve(chart.Current, true)
	plot.drawCurve(chart.Kit, false)
	c.Skip(draw.Gap)
	plot.drawDrives(c.Take(draw.Caption.LineHeight()))
	c.Paragraph("Drive. The ticks mark the threat's own drives.", draw.Caption.Centered())
}

type plot struct {
	*draw.Painter
	area  draw.Box
	chart shop.Chart
}

func (p plot) x(drive int) float32 {
	return p.area.X + p.area.W*float32(drive)/float32(p.chart.MaxDrive+1)
}

func (p plot) y(damage float64) float32 {
	return p.area.Bottom() - p.area.H*float32(damage/max(p.chart.MaxDamage, 1e-9))
}

func (p plot) drawGrid() {
	const mostTicks = 100
	for _, level := range []float32{p.area.Y, p.area.Middle(), p.area.Bottom()} {
		p.Rule(draw.Box{X: p.area.X, Y: level, W: p.area.W})
	}
	for _, drive := range p.chart.Drives[:min(len(p.chart.Drives), mostTicks)] {
		p.Fill(draw.Box{X: (p.x(drive)+p.x(drive+1))/2 - 1, Y: p.area.Bottom() + 2, W: 2, H: 6}, draw.Bad)
	}
}

func (p plot) drawDrives(axis draw.Box) {
	const labelWidth = 30
	step := 5 * (int(labelWidth/(p.x(5)-p.x(0))) + 1)
	for drive := 0; drive <= p.chart.MaxDrive && p.x(drive)+labelWidth/2 <= axis.Right(); drive += step {
		under := draw.Box{X: p.x(drive), Y: axis.Y, H: axis.H}
		p.Text(under.Centered(labelWidth, axis.H), strconv.Itoa(drive), draw.Caption.Centered())
	}
}

func (p plot) drawCurve(curve shop.Curve, dashed bool) {
	for i, step := range curve.Steps {
		level := p.y(step.Damage)
		stroke(p.Painter, draw.Box{X: p.x(step.From), Y: level - 1.5, W: p.x(step.To+1) - p.x(step.From), H: 3}, dashed)
		if i > 0 {
			rise := p.y(curve.Steps[i-1].Damage) - level
			stroke(p.Painter, draw.Box{X: p.x(step.From) - 1, Y: level - 1.5, W: 2, H: rise + 3}, dashed)
		}
	}
}

// stroke draws an upright or level line, solid in the accent or dashed in steel.
func stroke(p *draw.Painter, line draw.Box, dashed bool) {
	const dash, gap = 7, 5
	if !dashed {
		p.Fill(line, draw.Accent)
		return
	}
	level := line.W > line.H
	for line.W > 0 && line.H > 0 {
		piece, rest := line.CutTop(min(dash, line.H), gap)
		if level {
			piece, rest = line.CutLeft(min(dash, line.W), gap)
		}
		p.Fill(piece, draw.Steel)
		line = rest
	}
}
