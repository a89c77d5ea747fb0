package party

import (
	"cmp"
	"fmt"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/views"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/textutil"
)

const (
	separator     = "  ·  "
	applyPrompt   = "Enter applies"
	previewHeight = 55
	chipHeight    = 26
)

var (
	resultStyle = draw.Title.Sized(21)
	promptStyle = draw.Small.Strong().In(draw.Accent)
)

// drawLine adds the card with the line and what it would do. A brief one has no room kept for a preview.
func (t *Tab) drawLine(outer *draw.Column, brief bool) {
	line := t.hitLine()
	blank := line.Preview() == nil && line.Problem() == nil && line.Request() == nil
	if brief && blank {
		t.drawField(outer.Row(outer.Take(draw.InputHeight)))
		return
	}
	outer.Card(func(c *draw.Column) {
		t.drawField(c.Row(c.Take(draw.InputHeight)))
		c.Skip(draw.Tight)
		least := c.Y + previewHeight
		if t.isNewToHits() { // so that the fighters stay put as the examples come and go
			least += draw.Caption.LineHeight() + draw.Tight
		}
		switch {
		case blank:
			t.drawLatest(c)
		case line.Request() != nil:
			t.drawRequest(c, line.Request())
		case line.Preview() == nil:
			t.drawProblem(c, line)
		default:
			t.drawPreview(c, line)
		}
		c.Y = max(c.Y, least)
		drawUnapplied(c, line.Unapplied())
		c.Skip(-draw.Tight)
	})
}

// drawUnapplied keeps to one line, and counts what does not fit.
func drawUnapplied(c *draw.Column, lines []string) {
	if len(lines) == 0 {
		return
	}
	style, keys := draw.Small.Strong().In(draw.Bad), "Up goes back to it; Escape drops it"
	if len(lines) > 1 {
		keys = "Up goes back; Escape drops the first"
	}
	row := c.Row(c.Take(style.LineHeight()))
	c.Text(row.TakeRight(c.Measure(keys, draw.Small)), keys, draw.Small.In(draw.Muted))
	row.Add("Not applied: "+listWhatFits(lines, func(list string) bool {
		return c.Measure("Not applied: "+list, style) <= row.Rest.W
	}), style)
}

// listWhatFits joins the first of some texts, and counts the rest.
func listWhatFits(texts []string, fits func(list string) bool) string {
	const mostListed = 12
	for count := min(len(texts), mostListed); count > 0; count-- {
		list := strings.Join(texts[:count], separator)
		if count < len(texts) {
			list += fmt.Sprintf("%sand %d more", separator, len(texts)-count)
		}
		if fits(list) {
			return list
		}
	}
	return textutil.FormatCount(len(texts), "line")
}

func (t *Tab) drawRequest(c *draw.Column, request *editor.Request) {
	switch {
	case request.Select != nil:
		c.Pair(draw.Gutter, request.Select.Name, draw.Body.Strong(), "Type the hit, or Enter to select", promptStyle.Right())
		t.drawCompletions(c)
	case request.Round != nil:
		c.Pair(draw.Gutter, request.Round.Label, draw.Title, "Enter does it", promptStyle.Right())
	default:
		c.Pair(draw.Gutter, "Clear the foes", draw.Body.Strong(), "Enter does it", promptStyle.Right())
		var ways []editor.ChoiceResult
		for _, choice := range request.Choices {
			ways = append(ways, editor.ChoiceResult{HitChoice: choice})
		}
		if ways != nil {
			t.drawWays(c, t.hitLine(), ways)
		}
	}
}

// drawProblem raises no alarm over a line that is still being typed.
func (t *Tab) drawProblem(c *draw.Column, line *editor.Line) {
	problem := textutil.Capitalize(line.Problem().Error())
	if line.IsRefused() {
		c.Paragraph(problem, draw.Body.Strong().In(draw.Bad))
		c.Paragraph("Not applied. Type over it, or press End to mend it.", draw.Small.In(draw.Muted))
		return
	}
	c.Paragraph(problem, draw.Body)
	t.drawCompletions(c)
}

func (t *Tab) drawCompletions(c *draw.Column) {
	if completions := t.completions(); len(completions) > 0 {
		row := c.Row(c.Take(draw.Small.LineHeight()))
		row.Add("Tab", promptStyle)
		addWhatFits(row, completions, draw.Small.In(draw.Muted))
	}
}

// addWhatFits adds whole texts until the row is full.
func addWhatFits(row *draw.Row, texts []string, style draw.Style) {
	count := 0
	for count < len(texts) && row.Measure(strings.Join(texts[:count+1], separator), style) <= row.Rest.W {
		count++
	}
	row.Add(strings.Join(texts[:count], separator), style)
}

func (t *Tab) drawPreview(c *draw.Column, line *editor.Line) {
	hit := line.Preview()
	asked, open := hit.FindQuestion()
	result := t.previews.result(hit, asked)
	var reading strings.Builder
	reading.WriteString(hit.Describe())
	for _, roll := range hit.Rolls {
		reading.WriteString(". " + roll.String())
	}
	prompt, style := promptFor(line, result, open), promptStyle
	if line.Problem() != nil {
		prompt, style = textutil.Capitalize(line.Problem().Error()), style.In(draw.Bad)
	}
	fallen := hit.ListDown()
	switch {
	case len(fallen) > 0 && line.Problem() == nil:
		prompt, style = strings.Join(textutil.NonEmptyStrings(areDown(fallen), prompt), ". "), style.In(draw.Bad)
	case prompt == applyPrompt && c.Measure(reading.String(), draw.Small)+draw.Margin+c.Measure(prompt, style) > c.W:
		prompt = "" // not worth moving the fighters for
	}
	c.Pair(draw.Gutter, reading.String(), draw.Small, prompt, style.Right())
	switch {
	case open:
		t.drawWays(c, line, result.Choices)
		c.Skip(2)
	case len(hit.Targets) > 1 && result.ToRoll == "":
		t.drawTally(c, hit)
	case result.Problem != "" && line.Problem() != nil: // said above
	case result.Report == nil:
		c.Paragraph(cmp.Or(result.ToRoll, textutil.Capitalize(result.Problem)), resultStyle.In(draw.Muted))
	case hit.IsAttack() || result.Skipped:
		toned := resultStyle.In(views.ToneColor(result.Report.Tone))
		c.Pair(draw.Gutter, result.Report.Headline, toned, result.Report.Detail, draw.Body.Strong())
		c.Paragraph(result.Report.UncountedNote(), draw.Caption.In(draw.Ink))
	default:
		c.Paragraph(result.Report.Headline, draw.Title)
	}
}

func areDown(names []string) string {
	if len(names) == 1 {
		return names[0] + " is down"
	}
	return strings.Join(names, ", ") + " are down"
}

func promptFor(line *editor.Line, result editor.Result, open bool) string {
	hit := line.Preview()
	asked, _ := hit.FindQuestion()
	switch {
	case open && line.PickedIndex() >= 0:
		return "Enter takes it for " + hit.Targets[asked].Name
	case open && len(hit.Targets) > 1:
		return "Down picks for " + hit.Targets[asked].Name + "; a word answers for all"
	case open:
		return "Type the word, or pick with Down"
	case result.ToRoll != "":
		return ""
	}
	return applyPrompt
}

// drawTally gathers a group's results by headline: "3 targets: FULL: 30 damage". A large group's are left to the list.
func (t *Tab) drawTally(c *draw.Column, hit *editor.Preview) {
	const mostTallied, mostNamed = 20, 2
	var headlines []string
	names := map[string][]string{}
	for i := 0; i < len(hit.Targets) && len(hit.Targets) <= mostTallied; i++ {
		result := t.previews.result(hit, i)
		headline := cmp.Or(result.ToRoll, "cannot take it")
		if result.Report != nil {
			headline = result.Report.Headline
		}
		if names[headline] == nil {
			headlines = append(headlines, headline)
		}
		names[headline] = append(names[headline], hit.Targets[i].Name)
	}
	for i, headline := range headlines {
		who := strings.Join(names[headline], ", ")
		if len(names[headline]) > mostNamed {
			who = textutil.FormatCount(len(names[headline]), "target")
		}
		headlines[i] = who + ": " + headline
	}
	text, style := strings.Join(headlines, separator), draw.Body.Sized(16).Strong()
	if c.Measure(text, style) > c.W {
		style = draw.Small.Strong()
	}
	if text == "" || len(c.Wrap(text, style, c.W)) > 2 {
		text = textutil.FormatCount(len(hit.Targets), "target") + ": each result is on its row"
	}
	c.Skip(2)
	c.Paragraph(text, style)
}
