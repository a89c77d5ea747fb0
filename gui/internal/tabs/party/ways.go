package party

import (
	"cmp"
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/textutil"
)

// detail is how much is said beside the words that take a way.
type detail int

const (
	wholeResult detail = iota
	labelAndHeadline
	headlineOnly
	wordsOnly
)

var wayStyle = draw.Small.Strong()

func wayText(way editor.ChoiceResult, shown detail) string {
	label := way.Label
	if textutil.Fold(label) == way.Words {
		label = ""
	}
	switch {
	case shown == wordsOnly:
		return ""
	case way.Report == nil:
		return label
	case shown == headlineOnly:
		return way.Report.Headline
	case shown == labelAndHeadline:
		return strings.Join(textutil.NonEmptyStrings(label, way.Report.Headline), ": ")
	}
	return strings.Join(textutil.NonEmptyStrings(label, way.Report.Summary()), ": ")
}

func wayWidths(p *draw.Painter, ways []editor.ChoiceResult, shown detail) []float32 {
	widths := make([]float32, len(ways))
	for i, way := range ways {
		widths[i] = p.Measure(way.Words, wayStyle) + draw.Gutter + 6
		if text := wayText(way, shown); text != "" {
			widths[i] += p.Measure(text, wayStyle) + 2*draw.Gap
		}
	}
	return widths
}

// mostDetail is as much as leaves room for the fighters.
func mostDetail(c *draw.Column, ways []editor.ChoiceResult) detail {
	for shown, mostRows := range []float32{wholeResult: 2, labelAndHeadline: 3, headlineOnly: 4} {
		widths := wayWidths(c.Painter, ways, detail(shown))
		height := c.Height(c.W, func(trial *draw.Column) { trial.Flow(widths, chipHeight, draw.Tight) })
		if height < mostRows*(chipHeight+draw.Tight) && slices.Max(widths) <= c.W {
			return detail(shown)
		}
	}
	return wordsOnly
}

// drawWays shows each way the hit could go, with the words that say it.
func (t *Tab) drawWays(c *draw.Column, line *editor.Line, ways []editor.ChoiceResult) {
	shown := mostDetail(c, ways)
	c.Skip(draw.Tight)
	for i, place := range c.Flow(wayWidths(c.Painter, ways, shown), chipHeight, draw.Tight) {
		text, picked := wayText(ways[i], shown), i == line.PickedIndex()
		drawChip(c.Painter, place, ways[i].Words, text, picked)
		c.Control(place, draw.Control{Key: "way", Label: cmp.Or(text, ways[i].Words), On: picked, Do: func() {
			line.Pick(i)
			t.host.Window.Focus(lineKey)
		}})
	}
	if picked := line.PickedIndex(); shown != wholeResult && picked >= 0 && picked < len(ways) {
		c.Paragraph(wayText(ways[picked], wholeResult), wayStyle)
	}
}

func drawChip(p *draw.Painter, at draw.Box, words, text string, picked bool) {
	chip, tag := draw.Shape{Fill: draw.Stripe, Border: draw.Hairline, Radius: 5}, draw.Shape{Fill: draw.Steel, Radius: 4}
	if picked {
		chip = draw.Shape{Fill: draw.Wash, Border: draw.Accent, Radius: 5}
		tag.Fill = draw.Accent
	}
	wordsPlace, textPlace := at.Inset(3, 3).CutLeft(p.Measure(words, wayStyle)+draw.Gutter, draw.Gap)
	p.Shape(at, chip)
	p.Shape(wordsPlace, tag)
	p.Text(wordsPlace, words, wayStyle.Centered().In(draw.Card))
	p.Text(textPlace, text, wayStyle)
}
