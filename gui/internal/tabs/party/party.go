// Package party is the tab that runs a fight: the hit line, one line a fighter, and a side pane.
package party

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/tabs/party/side"
	"pavise/gui/internal/widgets"
	"pavise/rules"
)

// Tab is the Party tab.
type Tab struct {
	host     *shell.Host
	roster   roster
	line     line
	previews previews
	side     *side.Panes
}

// New opens on the first character.
func New(host *shell.Host) *Tab {
	t := &Tab{host: host}
	t.side = side.New(host, t.selectedID, func(id rules.CharacterID) { t.roster.selectOnly(id) })
	return t
}

// Side is the side panes, and the dialogs that add and change characters.
func (t *Tab) Side() *side.Panes { return t.side }

// Home is the hit line.
func (t *Tab) Home() draw.Key { return lineKey }

// TypedRune goes to the hit line, wherever the focus is.
func (t *Tab) TypedRune(letter rune) { t.host.Window.TypeInto(lineKey, letter) }

// TypedKey goes back to the fighters and the hit line on Escape.
func (t *Tab) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		t.side.InFront = false
		t.host.Window.Focus(lineKey)
	}
}

// Pasted adds a copied character.
func (t *Tab) Pasted(text string) { t.interceptPaste(text) }

// Draw shows the fight as it stands. In a narrow window the fighters and the side pane take turns.
func (t *Tab) Draw(p *draw.Painter, area draw.Box) {
	split := draw.Split{Share: 0.3, Least: 330, Most: 520, LeastMain: 590}
	wide := split.Fits(area)
	main, aside := area, draw.Box{}
	if wide {
		main, aside = split.Cut(area)
	}
	sideInstead := !wide && t.side.InFront
	top := p.Column(main)
	t.drawLine(top, sideInstead || len(t.fighters()) == 0)
	_, below := main.CutTop(top.Y-main.Y, draw.Gap)
	tools, body := below.CutBottom(draw.InputHeight, draw.Gap)
	switch {
	case sideInstead:
		t.drawSide(p, body, t.side.DrawPane)
	case len(t.fighters()) == 0:
		t.drawEmpty(p, body)
	default:
		t.drawRoster(p, body)
	}
	t.drawTools(p.Row(tools), wide)
	if wide {
		t.drawSide(p, aside, t.side.Draw)
	}
}

// hasResults says whether there is more to the line's results than the line shows. They then take the side pane.
func (t *Tab) hasResults() bool {
	hit := t.hitLine().Preview()
	return hit != nil && (hit.IsAttack() || len(hit.Targets) > 1)
}

func (t *Tab) drawSide(p *draw.Painter, area draw.Box, drawPanes func(*draw.Painter, draw.Box)) {
	switch hit := t.hitLine().Preview(); {
	case !t.hasResults():
		drawPanes(p, area)
	case len(hit.Targets) > 1:
		t.drawResults(p, area, hit)
	default:
		t.drawWorking(p, area, hit)
	}
}

func (t *Tab) drawEmpty(p *draw.Painter, area draw.Box) {
	content := func(c *draw.Column) {
		c.Paragraph("Nobody is here yet", draw.Title.Sized(22))
		c.Paragraph("Add the party and its foes, and each hit takes one short line.", draw.Body.In(draw.Muted))
		c.Skip(draw.Gutter)
		widgets.Buttons(c,
			widgets.Button{Label: "Try a sample campaign", Primary: true, Do: t.host.Go.OpenSample},
			widgets.Button{Label: "Add a character…", Icon: theme.IconNameContentAdd, Do: t.side.Add})
	}
	p.Panel(area)
	width := min(area.W-2*draw.Margin, 420)
	content(p.Column(area.Centered(width, p.Height(width, content))))
}
