package views

import (
	"slices"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/workspace"
)

// Report draws any game's answer. With any problem it draws that instead, so that no answer looks current that is not.
type Report struct {
	rules.Report
	Problems workspace.Problems

	PickOption func(rules.Option) // may be nil
	ShowCard   func(title string) // leads from a step to its rule; may be nil
	Reference  []rules.Card       // in a tall pane, the cards of the working's steps fill what room is left
	Extra      func(*draw.Column) // drawn under the answer; may be nil
}

// DrawPane puts the report in a scrolling pane, which is magnified in a large window.
func (r Report) DrawPane(p *draw.Painter, at draw.Box, key draw.Key) {
	const tall = 760
	p.Pane(at, draw.Pane{Key: key, Magnify: true}, func(c *draw.Column) {
		r.Draw(c)
		if at.H >= tall && !r.Problems.Any() {
			r.drawCardsThatFit(c)
		}
	})
}

func (r Report) drawCardsThatFit(c *draw.Column) {
	var topics []rules.Card
	for _, topic := range r.Reference {
		if slices.ContainsFunc(r.Working.Steps(), func(step rules.Step) bool { return cardOf(step) == topic.Title }) {
			topics = append(topics, topic)
		}
	}
	cards := func(c *draw.Column) {
		c.Skip(draw.Gutter)
		c.Masonry(300, len(topics), func(i int, card *draw.Column) {
			card.Paragraph(topics[i].Title, draw.Small.Strong())
			card.Paragraph(topics[i].Text, draw.Caption)
		})
	}
	for len(topics) > 0 && c.Y+c.Height(c.W, cards) > c.View().H {
		topics = topics[:len(topics)-1]
	}
	if len(topics) > 0 {
		cards(c)
	}
}

// Draw adds the report's cards to a column.
func (r Report) Draw(c *draw.Column) {
	if r.Problems.Any() {
		c.Card(r.drawProblems)
		return
	}
	if r.Headline == "" {
		return
	}
	c.Card(func(inside *draw.Column) { Answer(inside, r.Report) })
	if r.Extra != nil {
		r.Extra(c)
	}
	r.drawDetails(c)
	if steps := r.Working.Steps(); len(steps) > 0 {
		c.Skip(draw.Gutter)
		c.Card(func(inside *draw.Column) { Working(inside, steps, r.ShowCard) })
	}
}

func (r Report) drawProblems(c *draw.Column) {
	style := draw.Body.In(draw.Bad)
	if r.Problems.OnlyBlank {
		style = draw.Body
	}
	c.Paragraph("No answer yet", draw.Title.Sized(22).In(draw.Muted))
	for _, sentence := range r.Problems.Sentences {
		c.Skip(draw.Tight)
		c.Paragraph(sentence, style)
	}
}

// drawDetails draws the options and the figures, side by side where there is room.
func (r Report) drawDetails(c *draw.Column) {
	const figuresWidth = 288
	figures := SpokenFigures(r.Figures)
	var cards []func(*draw.Column)
	if len(r.Options) > 0 {
		cards = append(cards, func(inside *draw.Column) { Options(inside, r.Options, r.PickOption) })
	}
	if len(figures) > 0 {
		cards = append(cards, func(inside *draw.Column) { Figures(inside, figures) })
	}
	roomForBoth := len(cards) == 2 && c.W-figuresWidth-draw.Gutter >= optionsWidth(c.Painter, r.Options)+2*draw.Margin
	if roomForBoth && len(figures) <= len(r.Options[0].Figures)+2 {
		c.Skip(draw.Gutter)
		right, left := c.Here().CutRight(figuresWidth, draw.Gutter)
		c.Beside([]draw.Box{left, right}, func(i int, strip *draw.Column) { strip.Card(cards[i]) })
		return
	}
	for _, card := range cards {
		c.Skip(draw.Gutter)
		c.Card(card)
	}
}

// SpokenFigures leaves out those that are only for scripts.
func SpokenFigures(figures []rules.Figure) []rules.Figure {
	return slices.DeleteFunc(slices.Clone(figures), func(figure rules.Figure) bool { return figure.ScriptOnly })
}

// ToneColor is the colour that repeats what a result's words say.
func ToneColor(tone rules.Tone) draw.Color {
	switch tone {
	case rules.Good:
		return draw.Good
	case rules.Fair:
		return draw.Fair
	case rules.Bad:
		return draw.Bad
	default:
		return draw.Ink
	}
}

// Answer adds the part of a report that is read at a glance.
func Answer(c *draw.Column, report rules.Report) {
	c.Paragraph(report.Subject, draw.Body.Strong().In(draw.Muted))
	drawHeadline(c, report)
	if len(report.Rulers) > 0 {
		c.Skip(draw.Gap)
		Rulers(c, report.Rulers, report.Drive)
		c.Skip(draw.Tight)
	}
	if len(report.Meters) > 0 {
		c.Skip(draw.Tight)
		Meters(c, report.Meters)
	}
	for _, note := range report.Notes {
		c.Skip(draw.Tight)
		c.Paragraph(note, draw.Body)
	}
	if note := report.HouseNote(); note != "" {
		c.Skip(draw.Tight)
		c.Paragraph(note, draw.Small.In(draw.Accent))
	}
	if len(report.Badges) > 0 {
		c.Skip(draw.Tight)
		Badges(c, report.Badges)
	}
}

func drawHeadline(c *draw.Column, report rules.Report) {
	large, aside := draw.Title.Sized(42).In(ToneColor(report.Tone)), draw.Title
	switch {
	case c.W < 480:
		large.Size = 24
		aside.Size = 15
	case len(report.Options) > 0:
		large.Size = 34
	}
	for large.Size > 18 && c.Measure(report.Headline, large) > c.W {
		large.Size -= 2
	}
	if report.Headline == "" || c.Measure(report.Headline, large)+2*draw.Gutter+c.Measure(report.Detail, aside) > c.W {
		c.Paragraph(report.Headline, large)
		c.Paragraph(report.Detail, aside)
		return
	}
	row := c.Row(c.Take(large.LineHeight()))
	row.Add(report.Headline, large)
	row.AddRight(report.Detail, aside)
}

// Badges adds words in pills, wrapping as needed.
func Badges(c *draw.Column, words []string) {
	widths := make([]float32, len(words))
	for i, word := range words {
		widths[i] = widgets.BadgeWidth(c.Painter, word)
	}
	for i, place := range c.Flow(widths, widgets.BadgeHeight, draw.Tight) {
		widgets.Badge(c.Painter, place, words[i])
	}
}

// Figures adds label and value pairs in as many columns as fit.
func Figures(c *draw.Column, figures []rules.Figure) {
	const leastWidth, spacing = 250, 32
	if len(figures) == 0 {
		return
	}
	most := max(int((c.W+spacing)/(leastWidth+spacing)), 1)
	groups := slices.Collect(slices.Chunk(figures, (len(figures)+most-1)/most))
	c.Beside(c.Here().Columns(len(groups), spacing), func(i int, strip *draw.Column) {
		for j, figure := range groups[i] {
			if j > 0 {
				strip.Divider()
			}
			drawFigure(strip, figure)
		}
	})
}

func drawFigure(c *draw.Column, figure rules.Figure) {
	value, style := figure.Value.String(), draw.Small.Strong().Right()
	row := c.Row(c.Take(26))
	row.Add(figure.Label, draw.Small.In(draw.Muted))
	if c.Measure(value, style) <= row.Rest.W {
		row.AddRight(value, style)
		return
	}
	c.Paragraph(value, style)
	c.Skip(draw.Tight)
}
