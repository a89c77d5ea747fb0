package party

import (
	"slices"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
)

const rosterKey draw.Key = "roster"

const headingHeight = 22

// roster is the list of fighters.
type roster struct {
	selected rules.CharacterID
	inView   span // the rows last selected or hit

	lineup shell.Memo[int, []*fighter]
	last   lineup
	layout shell.Memo[layoutKey, layout]
}

// span is the first and last of some rows.
type span struct{ first, last rules.CharacterID }

func spanOf(targets []rules.Character) span { return span{targets[0].ID, targets[len(targets)-1].ID} }

func (r *roster) selectOnly(id rules.CharacterID) {
	r.selected = id
	r.inView = span{id, id}
}

func (t *Tab) selectRow(row int) {
	t.roster.selectOnly(t.fighters()[row].ID)
	t.side.FollowSelection()
}

// enterRoster moves from the line to the row after the one selected.
func (t *Tab) enterRoster() {
	if len(t.fighters()) > 0 {
		t.side.InFront = false
		t.steering().Steer(&fyne.KeyEvent{Name: fyne.KeyDown})
		t.host.Window.Focus(rosterKey)
	}
}

// steering is the roster as the keyboard knows it. Its rows differ in height, so it draws them itself.
func (t *Tab) steering() widgets.List {
	return widgets.List{
		Count: len(t.fighters()), Selected: t.rowOf(t.selectedID()), Select: t.selectRow,
		Activate: func(row int) { t.side.Edit(t.fighters()[row].ID) },
		OnKey: func(event *fyne.KeyEvent) bool {
			if event.Name == fyne.KeyRight {
				t.side.ShowCharacter()
			}
			return event.Name == fyne.KeyRight
		},
	}
}

func (t *Tab) drawRoster(p *draw.Painter, at draw.Box) {
	p.Panel(at)
	titles, rows := at.Inset(1, draw.Tight).CutTop(headingHeight, 0)
	plan := t.layoutFor(p, rows)
	focused := p.Control(rows, draw.Control{Key: rosterKey, Role: draw.ListRole, OnKey: t.steering().TypedKey})
	var topHeading string
	p.Pane(rows, draw.Pane{Key: "fighters", Overlap: true, Reveal: t.rowsToReveal(plan)}, func(c *draw.Column) {
		topHeading = t.drawRows(c, plan, focused)
	})
	plan.drawTitles(p, titles, topHeading)
}

// rowsToReveal is the line's targets, or else the rows last selected or hit.
func (t *Tab) rowsToReveal(plan layout) draw.Box {
	wanted, line := t.roster.inView, t.hitLine()
	if hit := line.Preview(); hit != nil {
		wanted = spanOf(hit.Targets)
		if i := t.previews.inFocus(hit); i >= 0 {
			wanted = spanOf(hit.Targets[i : i+1])
		}
	}
	first, last := t.rowOf(wanted.first), t.rowOf(wanted.last)
	if first < 0 || last < 0 {
		return draw.Box{}
	}
	first, last = min(first, last), max(first, last)
	rows := draw.Box{Y: plan.tops[first], H: plan.tops[last+1] - plan.tops[first]}
	rows.W = float32(len(line.Text())) // so that any typing brings them back, however the list was scrolled since
	return rows
}

// drawRows draws the rows in view, and returns the heading that the topmost stands under.
func (t *Tab) drawRows(c *draw.Column, plan layout, focused bool) (topHeading string) {
	fighters, view, stripes := t.fighters(), c.View(), t.steering()
	if t.hitLine().Preview() != nil && !focused {
		stripes.Selected = -1 // only those whom the line is for stand out
	}
	var placed placedRow
	for i, who := range fighters {
		height := plan.tops[i+1] - plan.tops[i]
		if c.Y+height <= view.Y || c.Y >= view.Bottom() {
			c.Skip(height)
			continue
		}
		if topHeading == "" {
			topHeading = fighters[max(i-1, 0)].heading
			if !startsGroup(fighters, i) || c.Y+headingHeight/2 < view.Y {
				topHeading = who.heading
			}
		}
		if startsGroup(fighters, i) {
			c.Text(c.Take(headingHeight).Inset(rowMargin, 0), who.heading, draw.Heading)
		}
		row := t.rowFor(who)
		placed = plan.place(c.Painter, row, placed)
		at := c.Take(placed.height)
		if row.aimed {
			c.Fill(at, draw.Wash)
		} else {
			stripes.DrawBackground(c.Painter, i, at, focused)
		}
		placed.draw(c.Painter, at)
		c.Click(at, func() {
			t.host.Window.FocusNow(rosterKey)
			t.selectRow(i)
		})
	}
	return topHeading
}

// startsGroup is false for the first row, whose heading stands with the columns' titles.
func startsGroup(fighters []*fighter, i int) bool {
	return i > 0 && fighters[i].heading != fighters[i-1].heading
}

// rowFor is a fighter as the line would leave them.
func (t *Tab) rowFor(who *fighter) row {
	shown := plainRow(who)
	hit := t.hitLine().Preview()
	target, aimed := t.previews.targetIndex(hit, who.ID)
	if !aimed {
		return shown
	}
	shown.aimed = true
	if result := t.shownResult(hit, target); result.Report != nil {
		shown.after = t.statusOf(result.After)
		shown.down = result.After.Down
	} else {
		shown.undecided = true
	}
	if shown.down && hit.IsAttack() { // a hit on the fallen still has its figures
		shown.down = false
		shown.after.States = slices.Concat([]string{"down"}, shown.after.States)
	}
	return shown
}
