package party

import (
	"strings"

	"pavise/gui/internal/draw"
)

// ShowWords lists everything that the hit line understands in this campaign.
func (t *Tab) ShowWords() {
	sections := t.host.Session().Line.Glossary()
	examples := t.host.Session().Line.ListExamples()
	t.tell("Words for the hit line", func(c *draw.Column) {
		c.Paragraph("Type who, then what happens, and press Enter. Any clear start of a word will do, and Tab finishes it. "+
			"Up brings back a line, Down picks an outcome or a row, Page Down goes through the results, and Escape clears.", draw.Small)
		c.Skip(draw.Tight)
		widths := make([]float32, len(examples))
		for i, example := range examples {
			widths[i] = c.Measure(example, draw.Small) + draw.Gutter
		}
		for i, place := range c.Flow(widths, chipHeight, draw.Tight) {
			c.Fill(place, draw.Stripe)
			c.Text(place, examples[i], draw.Small.Centered())
		}
		for _, section := range sections {
			c.Skip(draw.Gutter)
			c.Heading(strings.ToUpper(section.Title))
			for _, entry := range section.Entries {
				c.Divider()
				c.Skip(2)
				says, meaning := c.Here().CutLeft(c.W*0.4, draw.Gutter)
				c.Beside([]draw.Box{says, meaning}, func(i int, strip *draw.Column) {
					if i == 0 {
						strip.Paragraph(strings.Join(entry.Words, ", "), draw.Small.Strong())
						return
					}
					strip.Paragraph(entry.Meaning, draw.Small)
					if entry.EndWords != nil {
						strip.Paragraph("To end it: "+strings.Join(entry.EndWords, ", "), draw.Small.In(draw.Muted))
					}
				})
				c.Skip(2)
			}
		}
	})
}
