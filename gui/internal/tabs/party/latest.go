package party

import (
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules/app/campaign"
	"pavise/rules/textutil"
)

// drawLatest shows the last step's result, so that it stays in view after Enter.
func (t *Tab) drawLatest(c *draw.Column) {
	latest, next := t.host.Campaign().LastStep().Entries, t.hitLine().FollowUp()
	isHit := len(latest) > 0 && latest[0].Attack != ""
	switch {
	case isHit && len(latest) == 1:
		c.Paragraph("Last hit: "+latest[0].Attack, draw.Small.In(draw.Muted))
		c.Paragraph(latest[0].Text, draw.Title)
	case isHit:
		title := "Last hit, on " + textutil.FormatCount(len(latest), "target")
		differs := func(entry campaign.Entry) bool { return entry.Attack != latest[0].Attack }
		if !slices.ContainsFunc(latest, differs) { // each may have had an answer of their own
			title += ": " + latest[0].Attack
		}
		t.drawLatestOfSeveral(c, title, entryTexts(latest))
	case len(latest) == 1 && t.host.Campaign().LastStep().IsRound():
		t.drawRoundSummary(c, latest[0])
		return
	case len(latest) > 0 && t.hitLine().MadeLastStep():
		t.drawLatestOfSeveral(c, "Done", entryTexts(latest))
	case t.selected() != nil:
		c.Skip(2)
		c.Paragraph("Start with a name, or give just the numbers to hit "+t.selected().Name+".", draw.Small.In(draw.Muted))
	}
	if len(next.Targets) > 0 {
		var names []string
		for _, who := range next.Targets {
			names = append(names, who.Name)
		}
		if next.IsTruncated {
			names = append(names, "and so on")
		}
		c.Pair(draw.Gutter, "Type one word each, in this order: "+strings.Join(names, ", "), promptStyle,
			"("+strings.Join(next.Words, ", ")+")", draw.Small.In(draw.Muted))
	} else if t.isNewToHits() {
		t.drawExamples(c)
	}
}

func entryTexts(entries []campaign.Entry) []string {
	texts := make([]string, len(entries))
	for i, entry := range entries {
		texts[i] = entry.Text
	}
	return texts
}

// drawRoundSummary lists what a round did to each character, as far as the fighters can spare the height.
func (t *Tab) drawRoundSummary(c *draw.Column, entry campaign.Entry) {
	const maxLines = 6
	if len(entry.Working) > maxLines || len(entry.Working) > 0 && c.W < 560 {
		t.drawLatestOfSeveral(c, "Done: "+entry.Text, entry.Working)
		return
	}
	c.Paragraph("Done: "+entry.Text, draw.Body.Strong())
	for _, line := range entry.Working {
		c.Paragraph(line, draw.Small)
	}
}

func (t *Tab) drawLatestOfSeveral(c *draw.Column, title string, texts []string) {
	titleStyle, style := draw.Small.In(draw.Muted), draw.Body.Strong()
	if all := strings.Join(texts[:min(len(texts), 9)], separator); len(texts) == 1 || c.Measure(all, style) <= c.W {
		c.Paragraph(title, titleStyle)
		c.Skip(draw.Tight)
		c.Paragraph(all, style)
		return
	}
	style = draw.Small.Strong()
	link := "Read all " + textutil.FormatCount(len(texts), "result")
	row := c.Row(c.Take(style.LineHeight()))
	widgets.Link(c.Painter, row.TakeRight(c.Measure(link, style)), link, style, func() {
		t.tell(title, func(inside *draw.Column) {
			for _, text := range texts {
				inside.Paragraph(text, draw.Body)
			}
		})
	})
	row.Add(c.Shorten(title, titleStyle, row.Rest.W), titleStyle)
	c.Paragraph(listWhatFits(texts, func(list string) bool { return len(c.Wrap(list, style, c.W)) <= 2 }), style)
}

// isNewToHits says whether examples are still worth their room.
func (t *Tab) isNewToHits() bool {
	const enough = 3
	hits := 0
	for _, entry := range slices.Backward(t.host.Campaign().Log()) {
		if entry.Attack != "" {
			hits++
		}
		if hits == enough {
			return false
		}
	}
	return len(t.fighters()) > 0
}

// drawExamples shows as many example lines as fit on one row. Pressing one puts it on the line.
func (t *Tab) drawExamples(c *draw.Column) {
	c.Skip(draw.Tight)
	row := c.Row(c.Take(draw.Caption.LineHeight() + draw.Tight))
	row.Add("Try", draw.Caption)
	for _, example := range t.line.examples.Get(t.host.Revision(), t.host.Session().Line.ListExamples) {
		width := c.Measure(example, draw.Caption) + draw.Gutter
		if width > row.Rest.W {
			continue
		}
		place := row.Take(width)
		c.Fill(place, draw.Stripe)
		c.Text(place, example, draw.Caption.Centered())
		c.Control(place, draw.Control{Key: "example", Label: example, Do: func() {
			t.setLine(example)
			t.host.Window.Focus(lineKey)
		}})
	}
}
