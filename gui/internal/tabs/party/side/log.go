package side

import (
	"errors"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules/app/campaign"
	"pavise/rules/textutil"
)

// logPane lists what has happened, newest first, with the selected entry's working.
type logPane struct {
	*Panes
	row      int
	chosenAt int // the revision; after a change the newest entry is selected again
}

var logSplit = draw.Split{Share: 0.45, Least: 240, Most: 420, LeastMain: 280}

func (lp *logPane) home() draw.Key { return "log" }

func (lp *logPane) draw(p *draw.Painter, area draw.Box) {
	h := lp.host
	entries := h.Campaign().Log()
	indexOf := func(row int) int { return len(entries) - 1 - row }
	list := widgets.List{
		Key: lp.home(), Count: len(entries), Selected: within(0, len(entries)), RowHeight: twoLineRow,
		Empty:    "Hits and changes are listed here. A hit can be corrected later.",
		Row:      func(p *draw.Painter, row int, at draw.Box) { drawLogRow(p, at, entries[indexOf(row)]) },
		Select:   func(row int) { lp.row, lp.chosenAt = row, h.Revision() },
		Activate: func(row int) { lp.correct(indexOf(row), false) },
	}
	if list.Count == 0 {
		list.Draw(p, area)
		return
	}
	if lp.chosenAt == h.Revision() {
		list.Selected = within(lp.row, list.Count)
	}
	index := indexOf(list.Selected)
	list.OnKey = func(event *fyne.KeyEvent) bool {
		if event.Name == fyne.KeyDelete {
			lp.correct(index, true)
		}
		return event.Name == fyne.KeyDelete
	}
	buttons, above := area.CutBottom(draw.InputHeight, draw.Gap)
	rows, details := logSplit.Cut(above)
	list.Draw(p, rows)
	logged, notCorrectable := h.Campaign().FindLoggedCommand(index)
	drawEntry(p, details, entries[index], notCorrectable)
	widgets.Buttons(p.Column(buttons), lp.buttons(index, entries[index], logged.Command)...)
}

// buttons takes the command behind the entry, or nil if it cannot be corrected.
func (lp *logPane) buttons(index int, entry campaign.Entry, command campaign.TargetedCommand) []widgets.Button {
	h := lp.host
	_, isHit := command.(campaign.HitCommand)
	copyEntry := func() {
		h.Copy(strings.TrimSpace(strings.Join(append([]string{entry.Text, entry.Attack}, entry.Working...), "\n")), "the entry")
	}
	clearLog := func() { h.SetError(h.Campaign().ClearLog()) }
	return []widgets.Button{
		{Label: "Correct…", Disabled: !isHit, Do: func() { lp.correct(index, false) }},
		{Label: "Strike out…", Disabled: command == nil, Do: func() { lp.correct(index, true) }},
		{Key: "log menu", Icon: theme.IconNameMoreVertical, Menu: func() []widgets.Item {
			return []widgets.Item{{Label: "Copy entry", Do: copyEntry}, {Label: "Clear the log", Do: clearLog}}
		}},
	}
}

// drawLogRow makes hits stand out. Other entries may run on to the second line.
func drawLogRow(p *draw.Painter, at draw.Box, entry campaign.Entry) {
	lines := twoLines(at)
	style, under, underStyle := draw.Small.Strong(), entry.Attack, draw.Caption
	first := entry.Text
	if entry.Attack == "" {
		style, underStyle = draw.Small, draw.Small
		wrapped := append(p.Wrap(entry.Text, style, lines[0].W), "")
		first, under = wrapped[0], strings.TrimSpace(strings.Join(wrapped[1:], " "))
	}
	p.Text(lines[0], first, style)
	second := p.Row(lines[1])
	second.AddRight(logTime(entry.Time.Local()), draw.Caption)
	second.Add(under, underStyle)
}

// logTime leaves out today's date.
func logTime(when time.Time) string {
	if when.Format(time.DateOnly) == time.Now().Format(time.DateOnly) {
		return when.Format("15:04")
	}
	return when.Format("2 Jan 15:04")
}

func drawEntry(p *draw.Painter, at draw.Box, entry campaign.Entry, notCorrectable error) {
	p.Panel(at)
	options := draw.Pane{Key: "log entry", Subject: entry.Time.String() + entry.Text}
	p.Pane(at.Inset(draw.Gutter, draw.Gap), options, func(c *draw.Column) {
		c.Paragraph(entry.Text, draw.Small.Strong())
		c.Paragraph(entry.Attack, draw.Small)
		if errors.Is(notCorrectable, campaign.ErrEntryWithoutStep) || errors.Is(notCorrectable, campaign.ErrEntryTooOld) {
			c.Paragraph(textutil.Capitalize(notCorrectable.Error())+".", draw.Small.In(draw.Muted))
		}
		for _, step := range entry.Working {
			c.Skip(3)
			c.Paragraph(step, draw.Caption)
		}
	})
}
