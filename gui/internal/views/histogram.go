package views

import (
	"math/big"
	"strconv"

	"pavise/gui/internal/draw"
	"pavise/rules"
)

// Histogram is one measure's exact chances, gathered into few enough bars to draw.
type Histogram struct {
	title   string
	summary string
	bars    []bar
}

type bar struct {
	label    string
	percent  string
	share    float32
	possible bool
	harmless bool // its only outcome is 0
}

const mostBars = 48

// NewHistogram does the big-number work, so call it in the background.
func NewHistogram(chances rules.Distribution) Histogram {
	h := Histogram{title: chances.Label}
	h.summary = "mean " + chances.Mean().FloatString(2)
	canBeNone := chances.Min() == 0 // a modifier that can fall below 0 is not an amount
	if canBeNone {
		none := chances.Probability(0)
		h.summary += " · chance of none " + rules.Percent(none.Num(), none.Denom())
	}
	span := chances.Max() - chances.Min() + 1
	each := (span + mostBars - 1) / mostBars
	weights := make([]big.Int, (span+each-1)/each)
	for outcome, weight := range chances.All() {
		total := &weights[(outcome-chances.Min())/each]
		total.Add(total, weight)
	}
	all := new(big.Float).SetInt(chances.Total())
	for i := range weights {
		ways := &weights[i]
		share, _ := new(big.Float).SetPrec(24).Quo(new(big.Float).SetInt(ways), all).Float32()
		first := chances.Min() + i*each
		last := min(first+each-1, chances.Max())
		label := strconv.Itoa(first)
		if last > first {
			label += "-" + strconv.Itoa(last)
		}
		percent := rules.Percent(ways, chances.Total())
		h.bars = append(h.bars, bar{label, percent, share, ways.Sign() > 0, canBeNone && last == 0})
	}
	return h
}

// Histograms adds the charts, two abreast where they fit.
func Histograms(c *draw.Column, charts []Histogram) {
	for first := true; len(charts) > 0; first = false {
		abreast := 1
		// The first chart, all the damage, has a row to itself unless there are just two.
		if c.W >= 700 && len(charts) > 1 && (!first || len(charts) == 2) {
			abreast = 2
		}
		c.Skip(draw.Gutter)
		c.Beside(c.Here().Columns(abreast, draw.Gutter), func(i int, strip *draw.Column) { strip.Card(charts[i].draw) })
		charts = charts[abreast:]
	}
}

func (h Histogram) draw(c *draw.Column) {
	const height, widestBar = 110, 72
	heading := c.Row(c.Take(draw.Body.LineHeight()))
	heading.Add(h.title, draw.Body.Strong())
	if summary := draw.Small.In(draw.Muted); c.Measure(h.summary, summary) <= heading.Rest.W {
		heading.AddRight(h.summary, summary)
	} else {
		c.Paragraph(h.summary, summary)
	}
	c.Skip(draw.LabelHeight + draw.Tight)
	plot := c.Take(height)
	places := plot.Centered(min(plot.W, widestBar*float32(len(h.bars))), plot.H).Columns(len(h.bars), 0)
	h.drawBars(c.Painter, places)
	c.Divider()
	h.drawAxis(c.Painter, c.Take(draw.LabelHeight+2), places)
}

// drawBars writes each bar's chance over it, or only the tallest's where they are narrow.
func (h Histogram) drawBars(p *draw.Painter, places []draw.Box) {
	style := draw.Caption.Sized(11).Centered()
	tallest := 0
	for i, bar := range h.bars {
		if bar.share > h.bars[tallest].share {
			tallest = i
		}
	}
	for i, bar := range h.bars {
		if !bar.possible {
			continue
		}
		shape, above := places[i].Inset(1, 0).CutBottom(max(places[i].H*bar.share/h.bars[tallest].share, 1), 0)
		if bar.harmless {
			p.Fill(shape, draw.Good)
		} else {
			p.Fill(shape, draw.Steel)
		}
		if places[i].W >= 38 || i == tallest {
			label, _ := above.CutBottom(style.LineHeight(), 0)
			p.Text(label.Centered(60, label.H), bar.percent, style)
		}
	}
}

func (h Histogram) drawAxis(p *draw.Painter, axis draw.Box, places []draw.Box) {
	widest := float32(0)
	for _, bar := range h.bars {
		widest = max(widest, p.Measure(bar.label, draw.Caption)+draw.Gap)
	}
	for i := 0; i < len(h.bars); i += int(widest/places[0].W) + 1 {
		under := draw.Box{X: places[i].X, Y: axis.Y, W: places[i].W, H: axis.H}
		p.Text(under.Centered(widest, under.H), h.bars[i].label, draw.Caption.Centered())
	}
}
