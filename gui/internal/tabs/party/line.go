package party

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/share"
)

const lineKey draw.Key = "hit line"

// line is the field that takes a hit as people say it. Its text is the campaign's.
type line struct {
	read        shell.Memo[shell.Question, *editor.Line]
	examples    shell.Memo[int, []string]
	completions shell.Memo[typing, []string]
}

// typing is all that the line's completions depend on.
type typing struct {
	shell.Question
	text    string
	refused bool
}

// hitLine is the line, read again if the campaign or the selection has changed.
func (t *Tab) hitLine() *editor.Line {
	return t.line.read.Get(t.host.Question(t.selected(), nil), func() *editor.Line {
		line := t.host.Session().Line
		line.SetText(line.Text(), t.selectedID())
		return line
	})
}

func (t *Tab) completions() []string {
	line := t.hitLine()
	return t.line.completions.Get(typing{t.host.Question(t.selected(), nil), line.Text(), line.IsRefused()}, line.Completions)
}

// drawField fills a row with the field. While it is answering an earlier line, that line stands before it.
func (t *Tab) drawField(row *draw.Row) {
	line := t.hitLine()
	words := widgets.Button{Label: "Words", Icon: theme.IconNameHelp, Flat: true, Do: t.ShowWords}
	wordsPlace := row.TakeRight(words.Width(row.Painter))
	if earlier := line.AnsweredText(); earlier != "" {
		style := draw.Body.Strong().In(draw.Muted)
		row.Add(row.Shorten(earlier, style, row.Rest.W/2), style)
	}
	widgets.Field{
		Key: lineKey, Text: line.Text(), Hint: "Type a hit: who, then the numbers", KeepsCursor: true,
		Selected: line.IsRefused(),  // so that the next line is never joined to this one
		TakesTab: line.Text() != "", // even with nothing to complete, so that Enter still applies it
		Changed:  t.setLine,
		OnKey:    t.typedOnLine,
		OnPaste:  t.interceptPaste,
	}.Draw(row.Painter, row.Rest)
	words.Draw(row.Painter, wordsPlace)
}

func (t *Tab) setLine(text string) {
	t.side.InFront = false
	t.hitLine().SetText(text, t.selectedID())
}

func (t *Tab) typedOnLine(event *fyne.KeyEvent) bool {
	line := t.hitLine()
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		t.enter()
	case fyne.KeyTab:
		line.Complete()
	case fyne.KeyEscape:
		line.Clear()
		t.side.InFront = false
	case fyne.KeyUp:
		line.Up()
	case fyne.KeyDown:
		if !line.Down() {
			t.enterRoster()
		}
	case fyne.KeyPageUp:
		t.turnPage(-1)
	case fyne.KeyPageDown:
		t.turnPage(1)
	default:
		return false
	}
	return true
}

// interceptPaste takes a copied character, and refuses several lines. It reports false for text that the field should take.
func (t *Tab) interceptPaste(text string) bool {
	lineCount := strings.Count(strings.TrimSpace(text), "\n") + 1
	switch {
	case share.LooksLikeCharacter(text):
		t.side.Paste(text)
	case lineCount > 1:
		t.hitLine().RejectPaste(lineCount)
	default:
		return false
	}
	return true
}

// SelectNamed selects the character whose name alone is on the line, and reports whether there is one.
func (t *Tab) SelectNamed() bool {
	request := t.hitLine().Request()
	if request == nil || request.Select == nil {
		return false
	}
	t.hitLine().Finish()
	t.selectRow(t.rowOf(request.Select.ID))
	return true
}

// enter applies the line. One target becomes the selected row, so that their next hit needs no name.
func (t *Tab) enter() {
	line := t.hitLine()
	if t.SelectNamed() {
		return
	}
	hit, revision := line.Preview(), t.host.Revision()
	if !line.Enter(t.host.Dice) {
		return
	}
	t.side.InFront = false
	if hit == nil { // it was for the whole table
		return
	}
	t.roster.inView = spanOf(hit.Targets)
	if len(hit.Targets) == 1 {
		t.roster.selected = hit.Targets[0].ID
	}
	if t.host.Revision() == revision {
		t.host.SetStatus("Nothing needed changing.")
	}
}
