// Package sheet shows all that a player would copy onto paper.
package sheet

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/sheet"
)

// Show opens a character's sheet. Nothing can change them while it is open.
func Show(host *shell.Host, id rules.CharacterID) {
	who, _ := host.Campaign().Character(id)
	paper, err := sheet.New(host.Game(), host.Env(), who)
	if err != nil {
		host.SetError(err)
		return
	}
	dialog := &widgets.Dialog{Title: paper.Name, Width: 1180, Body: func(c *draw.Column) { drawSheet(c, paper) }}
	copyText := func() { host.Copy(paper.String(), paper.Name+"'s sheet") }
	dialog.Buttons = func() []widgets.Button {
		return []widgets.Button{
			dialog.Closing(widgets.Button{Label: "Copy as text", Icon: theme.IconNameContentCopy, Do: copyText}),
			{Label: "Print the party card", Disabled: who.Side != rules.Party, Do: host.ShowPartyCard},
			dialog.Closing(widgets.Button{Label: "Close", Primary: true}),
		}
	}
	dialog.Open(host.Window)
}

func drawSheet(c *draw.Column, paper sheet.Sheet) {
	c.Paragraph(paper.About(), draw.Body)
	c.Paragraph(paper.Condition, draw.Small.In(draw.Muted))
	c.Skip(draw.Gap)
	drawGear(c, paper.Gear)
	drawRulers(c, paper.Rulers)
	var cards []func(*draw.Column)
	if len(paper.Meters) > 0 {
		cards = append(cards, func(card *draw.Column) { views.Meters(card, paper.Meters) })
	}
	for _, section := range paper.Sections {
		cards = append(cards, func(card *draw.Column) { drawSection(card, section) })
	}
	const leastCard = 270
	c.Masonry(leastCard, len(cards), func(i int, card *draw.Column) { cards[i](card) })
	for _, note := range paper.Notes {
		c.Skip(draw.Tight)
		c.Paragraph(note, draw.Caption)
	}
}

// drawRulers gives each bar the width to hold its numbers and words.
func drawRulers(c *draw.Column, rulers []rules.Ruler) {
	if len(rulers) == 0 {
		return
	}
	const leastWidth = 440
	abreast := min(max(int(c.W/leastWidth), 1), 2, len(rulers))
	groups := slices.Collect(slices.Chunk(rulers, (len(rulers)+abreast-1)/abreast))
	scale := views.ScaleFor(rulers, rules.OptionalInt{})
	c.Beside(c.Here().Columns(len(groups), draw.Margin), func(i int, strip *draw.Column) {
		views.RulersOn(strip, scale, groups[i], rules.OptionalInt{})
	})
	c.Skip(draw.Gap)
}

func drawGear(c *draw.Column, gear sheet.Gear) {
	if len(gear.Lines) == 0 {
		return
	}
	var widths []float32
	for i, heading := range gear.Headings {
		width := c.Measure(heading, draw.Heading)
		for _, line := range gear.Lines {
			width = max(width, c.Measure(line.Figures[i], draw.Small.Strong()))
		}
		widths = append(widths, width+draw.Gap)
	}
	// figures draws a line's numbers, and returns the column left for its words.
	figures := func(texts []string, style draw.Style) *draw.Column {
		row := c.Row(draw.Box{X: c.X, Y: c.Y, W: c.W, H: draw.Small.LineHeight()})
		for i, text := range slices.Backward(texts) {
			c.Text(row.TakeRight(widths[i]), text, style.Right())
		}
		return c.Column(row.Rest)
	}
	figures(gear.Headings, draw.Heading).Line("GEAR", draw.Heading)
	c.Skip(draw.Small.LineHeight())
	for _, line := range gear.Lines {
		style := draw.Small
		if line.Total {
			style = style.Strong()
		}
		c.Divider()
		c.Skip(2)
		words := figures(line.Figures, style)
		words.Pair(draw.Gap, line.Name, draw.Small.Strong(), line.Detail, draw.Small.In(draw.Muted))
		c.Skip(words.Y - c.Y + 2)
	}
	c.Skip(draw.Gap)
}

func drawSection(c *draw.Column, section sheet.Section) {
	c.Heading(strings.ToUpper(section.Title))
	for _, stat := range section.Stats {
		style := draw.Small.Strong().Right()
		if stat.Unusable != "" {
			style = style.In(draw.Bad)
		}
		c.Pair(draw.Gap, stat.Label, draw.Small.In(draw.Muted), stat.Value.String(), style)
		c.Skip(2)
	}
}
