package party

import (
	"cmp"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/textutil"
)

// previews is the results of the hit on the line, each worked out when it first comes into view.
type previews struct {
	hit     *editor.Preview
	results map[int]editor.Result
	index   map[rules.CharacterID]int
	reading int // the target whose result has been paged to, or -1
}

func (ps *previews) follow(hit *editor.Preview) {
	if hit == ps.hit {
		return
	}
	*ps = previews{hit: hit, results: map[int]editor.Result{}, index: map[rules.CharacterID]int{}, reading: -1}
	if hit != nil {
		for i := range hit.Targets {
			ps.index[hit.Targets[i].ID] = i
		}
	}
}

func (ps *previews) result(hit *editor.Preview, target int) editor.Result {
	ps.follow(hit)
	if _, known := ps.results[target]; !known {
		ps.results[target] = hit.ComputeResult(target)
	}
	return ps.results[target]
}

// targetIndex is a character's place among the hit's targets. The hit may be nil.
func (ps *previews) targetIndex(hit *editor.Preview, id rules.CharacterID) (target int, aimed bool) {
	ps.follow(hit)
	target, aimed = ps.index[id]
	return target, aimed
}

// turnPage moves through a group's results. For one target it turns to the working and back, where they take turns.
func (t *Tab) turnPage(direction int) {
	const page = 5
	hit := t.hitLine().Preview()
	t.previews.follow(hit)
	switch {
	case !t.hasResults():
	case len(hit.Targets) == 1:
		t.side.InFront = direction > 0
	default:
		t.previews.reading = min(max(t.previews.reading+direction*page, 0), len(hit.Targets)-1)
	}
}

// inFocus is the target who has been paged to or is being asked about, or -1.
func (ps *previews) inFocus(hit *editor.Preview) int {
	ps.follow(hit)
	if asked, open := hit.FindQuestion(); open && ps.reading < 0 {
		return asked
	}
	return ps.reading
}

// shownResult is a target's result, with the way that is picked for them taken.
func (t *Tab) shownResult(hit *editor.Preview, target int) editor.Result {
	result, picked := t.previews.result(hit, target), t.hitLine().PickedIndex()
	if picked < 0 || picked >= len(result.Choices) {
		return result
	}
	if asked, _ := hit.FindQuestion(); asked == target && result.Choices[picked].Report != nil {
		return editor.Result{Report: result.Choices[picked].Report, After: result.Choices[picked].After}
	}
	return result
}

// drawWorking shows one target's whole answer. Until there is one, it shows what the hit will meet, and never their old total.
func (t *Tab) drawWorking(p *draw.Painter, area draw.Box, hit *editor.Preview) {
	who, result := hit.Targets[0], t.shownResult(hit, 0)
	if result.Report != nil {
		p.Pane(area, draw.Pane{Key: "result"}, views.Report{Report: *result.Report, ShowCard: t.host.Go.ShowCard}.Draw)
		return
	}
	status := t.statusOf(who)
	p.Pane(area, draw.Pane{Key: "result"}, func(outer *draw.Column) {
		outer.Card(func(c *draw.Column) {
			c.Paragraph(who.Name, draw.Body.Strong())
			c.Paragraph(status.Gear, draw.Caption)
			if len(status.Rulers) > 0 {
				c.Skip(draw.Gap)
				views.Rulers(c, status.Rulers, driveOf(result.Choices))
			}
			for _, way := range result.Choices {
				drawWay(c, way)
			}
		})
	})
}

func driveOf(ways []editor.ChoiceResult) rules.OptionalInt {
	if len(ways) == 0 || ways[0].Report == nil {
		return rules.OptionalInt{}
	}
	return ways[0].Report.Drive
}

func drawWay(c *draw.Column, way editor.ChoiceResult) {
	c.Skip(draw.Gap)
	c.Divider()
	c.Skip(draw.Gap)
	c.Pair(draw.Gutter, way.Label, draw.Body.Strong(), "type "+way.Words, promptStyle.Right())
	if way.Report != nil {
		c.Paragraph(way.Report.Headline, resultStyle.In(views.ToneColor(way.Report.Tone)))
		c.Paragraph(way.Report.Detail, draw.Small)
	}
}

// drawResults lists what happens to each of several.
func (t *Tab) drawResults(p *draw.Painter, area draw.Box, hit *editor.Preview) {
	const lines = 3
	widgets.List{
		Key: "results", Count: len(hit.Targets), RowHeight: lines*draw.Small.LineHeight() + draw.Gap,
		Selected: t.previews.inFocus(hit), Select: func(i int) { t.previews.reading = i },
		Row: func(p *draw.Painter, i int, row draw.Box) {
			text, style := resultText(t.shownResult(hit, i))
			inside := row.Inset(draw.Gutter, draw.Tight)
			wrapped := p.Wrap(text, style, inside.W)
			if len(wrapped) >= lines {
				wrapped = []string{wrapped[0], strings.Join(wrapped[1:], " ")}
			}
			c := p.Column(inside.Centered(inside.W, float32(1+len(wrapped))*style.LineHeight()))
			c.Line(fitName(p, hit.Targets[i].Name, draw.Small.Strong(), c.W), draw.Small.Strong())
			for _, line := range wrapped {
				c.Line(line, style)
			}
		},
	}.Draw(p, area)
}

func resultText(result editor.Result) (string, draw.Style) {
	switch {
	case result.Skipped:
		return result.Report.Summary(), draw.Small.In(draw.Muted)
	case result.Report != nil:
		text := strings.Join(textutil.NonEmptyStrings(result.Report.Summary(), result.Report.UncountedNote()), ". ")
		return text, draw.Small.Strong().In(views.ToneColor(result.Report.Tone))
	case result.Problem != "":
		return result.Problem, draw.Small.In(draw.Bad)
	}
	var words []string
	for _, way := range result.Choices {
		words = append(words, way.Words)
	}
	return cmp.Or(result.ToRoll, "Needs an answer: "+strings.Join(words, " or ")), draw.Small.In(draw.Accent)
}
