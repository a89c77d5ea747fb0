package tables

import (
	"fmt"
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/tableimport"
	"pavise/rules/textutil"
)

const (
	questionKey draw.Key = "asked"
	answerKey   draw.Key = "answer"
	safeKey     draw.Key = "safe answer"
	importKey   draw.Key = "import"
)

// preview is every table found in a paste or a file, before any is stored.
type preview struct {
	widgets.Dialog
	tab  *Tab
	page *tableimport.Page

	earlier []func() // each puts the page back as it was before a change

	// Worked out again by review.
	verdicts catalog.Preview
	problems tableimport.Problems
	notes    []string

	table, row int // selected
	grids      []widgets.GridState
	failure    string
}

func (t *Tab) showPreview(page *tableimport.Page) {
	v := &preview{tab: t, page: page, grids: make([]widgets.GridState, len(page.Drafts))}
	v.table = max(slices.IndexFunc(page.Drafts, func(draft *tableimport.Draft) bool { return !draft.Skipped }), 0)
	v.Dialog = widgets.Dialog{Title: "Import: nothing is stored yet", Width: 1300, Fill: v.draw, Buttons: v.buttons, Home: v.next}
	v.OnEscape = v.cancel
	v.OnUndo = v.back
	v.review()
	v.Open(t.host.Window)
}

func (v *preview) draft() *tableimport.Draft { return v.page.Drafts[v.table] }

// next is where the focus belongs, and so what Enter does. It never rests on a guess.
func (v *preview) next() draw.Key {
	if len(v.problems) == 0 {
		return importKey
	}
	if problem := v.question(); problem.FirstIsSafe || canBeTyped(problem) {
		return safeKey
	}
	return questionKey
}

func canBeTyped(problem tableimport.Problem) bool { return problem.Row >= 0 && problem.Field != nil }

// change edits the page, in a way that back can take back.
func (v *preview) change(edit func()) {
	v.earlier = append(v.earlier, v.page.Checkpoint())
	edit()
	v.review()
}

func (v *preview) back() {
	last := len(v.earlier) - 1
	if last < 0 {
		return
	}
	v.earlier[last]()
	v.earlier = v.earlier[:last]
	v.review()
	v.tab.host.Window.Focus(v.next())
}

func (v *preview) cancel() {
	if len(v.earlier) == 0 {
		v.Close()
		return
	}
	widgets.Ask(v.tab.host.Window, "Discard this import?", "Nothing has been stored, and your answers would be lost.",
		widgets.Button{Label: "Discard", Do: v.Close}, widgets.Button{Label: "Keep going", Primary: true})
}

// review judges the page, and turns to the first problem that is left.
func (v *preview) review() {
	v.verdicts = v.tab.host.Tables.Compare(v.tab.host.Game(), v.page)
	v.problems = v.page.Problems()
	v.notes = v.page.Notes()
	v.failure = ""
	if len(v.problems) > 0 {
		v.table, v.row = slices.Index(v.page.Drafts, v.problems[0].Draft), max(v.problems[0].Row, 0)
	}
	v.row = min(v.row, len(v.draft().Rows)-1)
	v.showAskedColumn()
}

// showAskedColumn scrolls to the column that the question is about, or else back to the first.
func (v *preview) showAskedColumn() {
	column := 0
	if len(v.problems) > 0 && v.question().Draft == v.draft() {
		column = max(slices.Index(v.draft().Table.Columns, v.question().Field), 0)
	}
	if column >= resultColumn {
		column++
	}
	v.grids[v.table].ShowColumn(column)
}

// kept is the verdicts of the tables that are not skipped.
func (v *preview) kept() (kept catalog.Preview) {
	for i, draft := range v.page.Drafts {
		if !draft.Skipped {
			kept = append(kept, v.verdicts[i])
		}
	}
	return kept
}

func (v *preview) buttons() []widgets.Button {
	blocked := len(v.problems) > 0 || v.kept() == nil
	return []widgets.Button{
		{Label: "Back", Disabled: len(v.earlier) == 0, Do: v.back},
		{Label: "Cancel", Do: v.cancel},
		{Label: "Import", Key: importKey, Primary: true, Disabled: blocked, Do: v.store},
	}
}

func (v *preview) store() {
	host := v.tab.host
	edit := func(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
		return tables.Import(game, v.page)
	}
	host.RetryWhileLocked(func() error { return v.tab.store(edit) }, func(err error) {
		if err != nil {
			v.failure = textutil.Capitalize(err.Error())
			return
		}
		v.Close()
		v.tab.ShowRow(v.firstImported())
		host.SetStatus("Imported: " + v.kept().String() + ".")
	})
}

// firstImported is the first row that the import changes, or else its first row.
func (v *preview) firstImported() rules.Row {
	verdicts := slices.Concat(v.kept()...)
	stored := []catalog.Effect{catalog.New, catalog.Changed, catalog.ReplacesHouse}
	first := slices.IndexFunc(verdicts, func(verdict catalog.RowPreview) bool { return slices.Contains(stored, verdict.Effect) })
	return verdicts[max(first, 0)].Row
}

func (v *preview) draw(p *draw.Painter, area draw.Box) {
	const questionShare, remarksShare = 0.42, 0.2
	remarks := p.Height(area.W, v.drawNotes) + 2*draw.Small.LineHeight() // the same for every row, so that nothing jumps
	top, rest := area.CutTop(min(p.Height(area.W, v.drawQuestion), area.H*questionShare), draw.Gap)
	bottom, rest := rest.CutBottom(min(remarks, area.H*remarksShare), draw.Gap)
	p.Pane(top, draw.Pane{Key: "question", Subject: fmt.Sprint(len(v.problems))}, v.drawQuestion)
	v.drawTables(p, rest)
	p.Pane(bottom, draw.Pane{Key: "remarks", Subject: fmt.Sprint(v.table, v.row)}, func(c *draw.Column) {
		v.drawDifferences(c)
		v.drawNotes(c)
	})
}

// question is the selected row's problem, or else the first. A problem with a whole table comes before its rows'.
func (v *preview) question() tableimport.Problem {
	selected := func(problem tableimport.Problem) bool {
		return problem.Draft == v.draft() && (problem.Row < 0 || problem.Row == v.row)
	}
	if v.problems[0].Row < 0 { // it may be the cause of the rows' problems
		return v.problems[0]
	}
	return v.problems[max(slices.IndexFunc(v.problems, selected), 0)]
}

// drawQuestion asks one thing at a time. When nothing is left to ask, it says what importing will do.
func (v *preview) drawQuestion(c *draw.Column) {
	c.Paragraph(v.failure, draw.Body.Strong().In(draw.Bad))
	if len(v.problems) == 0 {
		summary := "Every table is skipped."
		if kept := v.kept(); kept != nil {
			summary = textutil.FormatCount(len(kept), "table") + " read: " + kept.String() + "."
		}
		c.Paragraph(summary, draw.Body.Strong())
		return
	}
	problem := v.question()
	heading := c.Take(draw.Heading.LineHeight())
	c.Text(heading, textutil.FormatCount(len(v.problems), "question")+" to settle", draw.Heading.In(draw.Bad))
	if v.next() == questionKey {
		c.Control(heading, draw.Control{Key: questionKey, Role: draw.ListRole})
		_, hint := heading.CutLeft(heading.W/2, 0)
		c.Text(hint, "Click an answer, or Tab to it", draw.Caption.Right())
	}
	c.Paragraph(textutil.Capitalize(problem.String()), draw.Body)
	c.Skip(draw.Tight)
	drawAnswers(c, v.answers(problem))
}

// answers is the ways to settle a problem, typing the cell among them.
func (v *preview) answers(problem tableimport.Problem) (buttons []widgets.Button) {
	for _, answer := range problem.Answers {
		buttons = append(buttons, widgets.Button{Label: answer.Label, Key: answerKey, Do: func() {
			v.change(answer.Apply)
			v.tab.host.Window.Focus(v.next())
		}})
	}
	if problem.FirstIsSafe {
		buttons[0].Key = safeKey
	}
	if !canBeTyped(problem) {
		return buttons
	}
	retype := func() {
		v.editCell(problem.Draft, problem.Row, slices.Index(problem.Draft.Table.Columns, problem.Field))
	}
	return slices.Insert(buttons, len(buttons)-1, widgets.Button{Label: "Type it…", Key: safeKey, Do: retype})
}

// drawAnswers keeps the answers in order and whole: one that is wider than the dialog wraps.
func drawAnswers(c *draw.Column, answers []widgets.Button) {
	style, room := draw.Body.Strong(), c.Here().W
	for len(answers) > 0 {
		var widths []float32
		for _, answer := range answers {
			width := c.Measure(answer.Label, style) + 2*draw.Gutter
			if width > room {
				break
			}
			widths = append(widths, width+1)
		}
		var places []draw.Box
		if widths == nil {
			text := func(inner *draw.Column) { inner.Paragraph(answers[0].Label, style) }
			places = []draw.Box{c.Take(c.Height(room-2*draw.Gutter, text) + draw.InputHeight - style.LineHeight())}
		} else {
			places = c.Flow(widths, draw.InputHeight, draw.Tight)
		}
		for i, place := range places {
			c.Shape(place, draw.Shape{Fill: draw.Button, Radius: draw.CornerRadius})
			c.Column(place.Inset(draw.Gutter, (draw.InputHeight-style.LineHeight())/2)).Paragraph(answers[i].Label, style)
			c.Control(place, draw.Control{Key: answers[i].Key, Label: answers[i].Label, Do: answers[i].Do})
		}
		c.Skip(draw.Tight)
		answers = answers[len(places):]
	}
}

// drawDifferences says how the selected row differs from ours.
func (v *preview) drawDifferences(c *draw.Column) {
	verdict := v.verdicts[v.table][v.row]
	if verdict.Differences != nil {
		c.Paragraph(verdict.Row.Name()+": "+verdict.String()+".", draw.Small)
	} else {
		c.Paragraph("To change a cell, click it or press Enter on it.", draw.Caption)
	}
	c.Paragraph(verdict.Warning, draw.Small.In(draw.Accent))
}

// drawNotes says what was not read.
func (v *preview) drawNotes(c *draw.Column) {
	for _, note := range v.notes {
		c.Paragraph(note, draw.Caption)
	}
	if passages := v.page.ListIgnoredText(); passages != nil {
		show := func() { widgets.Tell(v.tab.host.Window, "Text around the tables", strings.Join(passages, "\n")) }
		widgets.Link(c.Painter, c.Take(draw.LabelHeight), "Titles and other text were left out: show which", draw.Caption, show)
	}
}
