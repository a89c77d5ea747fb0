package party

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/tabs/party/side"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
)

const fightersTitle = "Fighters"

// drawTools is one row of buttons. The game's rounds that do not fit go under More.
func (t *Tab) drawTools(row *draw.Row, wide bool) {
	turns := t.turns()
	var turnsPlace draw.Box
	if !wide {
		widest := widgets.Segments{Labels: slices.Concat([]string{fightersTitle}, side.Titles)} // so that typing moves no button
		turnsPlace, _ = row.TakeRight(widest.Width(row.Painter)).CutRight(turns.Width(row.Painter), 0)
	}
	add := widgets.Button{Label: "Add…", Icon: theme.IconNameContentAdd, Do: t.side.Add}
	more := widgets.Button{Label: "More", Key: "more commands", Icon: theme.IconNameMoreVertical}
	add.Draw(row.Painter, row.Take(add.Width(row.Painter)))
	var overflow []widgets.Item
	for _, round := range t.host.Game().Rounds {
		button := widgets.Button{Label: round.Label, Disabled: len(t.fighters()) == 0, Do: func() { t.runRound(round) }}
		if button.Width(row.Painter)+draw.Gap+more.Width(row.Painter) > row.Rest.W {
			overflow = append(overflow, widgets.Item{Label: button.Label, Do: button.Do})
			continue
		}
		button.Draw(row.Painter, row.Take(button.Width(row.Painter)))
	}
	more.Menu = func() []widgets.Item {
		return slices.Concat(overflow, t.side.Commands(), []widgets.Item{{Label: "Party card", Do: t.host.ShowPartyCard}})
	}
	if more.Width(row.Painter) > row.Rest.W {
		more.Label = ""
	}
	more.Draw(row.Painter, row.Take(more.Width(row.Painter)))
	if !wide {
		turns.Draw(row.Painter, turnsPlace)
	}
}

// turns switches between the fighters and the side pane, where there is no room for both.
func (t *Tab) turns() widgets.Segments {
	titles, current, turn := side.Titles, t.side.Current(), t.side.Turn
	if t.hasResults() {
		titles, current, turn = []string{"Results"}, 0, func(int) {}
	}
	turns := widgets.Segments{Labels: slices.Concat([]string{fightersTitle}, titles), Changed: func(i int) {
		if i > 0 {
			turn(i - 1)
		}
		t.side.InFront = i > 0
	}}
	if t.side.InFront {
		turns.Chosen = current + 1
	}
	return turns
}

// runRound makes a round's step, whose summary appears in the hit line's result area.
func (t *Tab) runRound(round rules.Round) {
	t.host.SetError(t.host.Campaign().Execute(campaign.RoundCommand{Round: round.ID}))
}

// tell opens a dialog that is only to be read.
func (t *Tab) tell(title string, body func(*draw.Column)) {
	dialog := &widgets.Dialog{Title: title, Width: 720, Body: body}
	dialog.Buttons = func() []widgets.Button {
		return []widgets.Button{dialog.Closing(widgets.Button{Label: "Close", Primary: true})}
	}
	dialog.Open(t.host.Window)
}
