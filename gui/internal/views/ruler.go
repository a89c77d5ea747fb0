package views

import (
	"strconv"

	"pavise/gui/internal/draw"
	"pavise/rules"
)

// Scale is how much drive a ruler spans.
type Scale int

// ScaleFor spans every range, with room for the full band and for the drive.
func ScaleFor(rulers []rules.Ruler, drive rules.OptionalInt) Scale {
	top := 10
	for _, ruler := range rulers {
		top = max(top, ruler.Range.High)
	}
	return Scale(max(top+top/3+2, min(drive.N+drive.N/8+2, 3*top)))
}

// bands parts a bar into none, half and full. Each whole drive gets
// an equal share of the width, so both ends of the range lie inside the half band.
func (s Scale) bands(bar draw.Box, span rules.Range) (none, half, full draw.Box) {
	width := func(drive int) float32 { return bar.W * min(float32(drive)/float32(s), 1) }
	none, rest := bar.CutLeft(width(span.Low), 0)
	half, full = rest.CutLeft(width(span.High+1)-none.W, 0)
	return none, half, full
}

// drawBands draws a range as three colours, with no words.
func drawBands(p *draw.Painter, bar draw.Box, ruler rules.Ruler, scale Scale) {
	if ruler.Bare {
		p.Fill(bar, draw.BandFull)
		return
	}
	none, half, full := scale.bands(bar, ruler.Range)
	if none.W > 0 {
		p.Fill(none, draw.BandNone)
	}
	p.Fill(half, draw.BandHalf)
	if full.W > 0 {
		p.Fill(full, draw.BandFull)
	}
}

var rangeStyle = draw.Small.Strong()

// holdsNumbers says whether a half band is wide enough for its range to be written in it.
func holdsNumbers(p *draw.Painter, half draw.Box, span rules.Range) bool {
	return p.Measure(span.String(), rangeStyle)+draw.Tight <= half.W
}

// DrawRuler draws the bands with their words. Each word or number stands in its own band, or is left out.
func DrawRuler(p *draw.Painter, bar draw.Box, ruler rules.Ruler, scale Scale) {
	name := func(band draw.Box, word string) {
		if p.Measure(word, draw.Caption)+draw.Gap <= band.W {
			p.Text(band, word, draw.Caption.In(draw.Ink).Centered())
		}
	}
	drawBands(p, bar, ruler, scale)
	if ruler.Bare {
		name(bar, "no armor: always full")
		return
	}
	none, half, full := scale.bands(bar, ruler.Range)
	name(none, "none")
	name(full, "full")
	switch {
	case p.Measure(ruler.Range.String(), rangeStyle)+2*draw.Gutter <= half.W:
		row := p.Row(half.Inset(draw.Tight, 0))
		row.Add(strconv.Itoa(ruler.Range.Low), rangeStyle)
		row.AddRight(strconv.Itoa(ruler.Range.High), rangeStyle)
		name(row.Rest, "half")
	case holdsNumbers(p, half, ruler.Range):
		p.Text(half, ruler.Range.String(), rangeStyle.Centered())
	}
}

// rulerLabels gives each ruler its range too, if a band is too narrow to hold it.
func rulerLabels(p *draw.Painter, rulers []rules.Ruler, scale Scale, room float32) (labels []string, width float32) {
	withRanges := false
	for _, ruler := range rulers {
		width = max(width, p.Measure(ruler.Label, rangeStyle))
	}
	for _, ruler := range rulers {
		_, half, _ := scale.bands(draw.Box{W: room - width - draw.Gutter}, ruler.Range)
		withRanges = withRanges || !ruler.Bare && !holdsNumbers(p, half, ruler.Range)
	}
	for _, ruler := range rulers {
		label := ruler.Label
		if withRanges && !ruler.Bare {
			label += " " + ruler.Range.String()
		}
		labels = append(labels, label)
		width = max(width, p.Measure(label, rangeStyle))
	}
	return labels, width
}

// Rulers adds a report's ranges on one scale, with the drive marked.
func Rulers(c *draw.Column, rulers []rules.Ruler, drive rules.OptionalInt) {
	RulersOn(c, ScaleFor(rulers, drive), rulers, drive)
}

// RulersOn is Rulers on a scale that is shared with others.
func RulersOn(c *draw.Column, scale Scale, rulers []rules.Ruler, drive rules.OptionalInt) {
	const height, tick = 28, 6
	labels, labelWidth := rulerLabels(c.Painter, rulers, scale, c.W)
	_, track := c.Here().CutLeft(labelWidth, draw.Gutter)
	driveX := track.X + track.W*min((float32(drive.N)+0.5)/float32(scale), 0.995)
	if drive.OK {
		_, strip := c.Take(draw.LabelHeight).CutLeft(labelWidth, draw.Gutter)
		drawDriveTag(c.Painter, strip, driveX, drive)
	}
	for i, ruler := range rulers {
		if i > 0 || drive.OK {
			c.Skip(tick)
		}
		label, bar := c.Take(height).CutLeft(labelWidth, draw.Gutter)
		style := draw.Small.In(draw.Muted)
		if ruler.Active {
			style = rangeStyle
			c.Outline(bar.Inset(-c.Pixel(), -c.Pixel()), draw.Ink)
			c.Outline(bar.Inset(-2*c.Pixel(), -2*c.Pixel()), draw.Ink)
		}
		c.Text(label, labels[i], style)
		DrawRuler(c.Painter, bar, ruler, scale)
		if drive.OK { // a tick at each edge, clear of the numbers between
			c.Fill(draw.Box{X: driveX - 1.5, Y: bar.Y - tick, W: 3, H: 2 * tick}, draw.Ink)
			c.Fill(draw.Box{X: driveX - 1.5, Y: bar.Bottom() - tick, W: 3, H: tick}, draw.Ink)
		}
	}
}

func drawDriveTag(p *draw.Painter, strip draw.Box, x float32, drive rules.OptionalInt) {
	label, style := "drive "+drive.String(), draw.Caption.Strong().In(draw.Card).Centered()
	tag, _ := strip.CutLeft(p.Measure(label, style)+2*draw.Gap, 0)
	tag.X = max(min(x-tag.W/2, strip.Right()-tag.W), strip.X)
	p.Shape(tag, draw.Shape{Fill: draw.Ink, Radius: 5})
	p.Text(tag, label, style)
}
