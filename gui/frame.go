package gui

import (
	"fmt"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
)

const (
	barHeight    = 40
	statusHeight = 30

	gamePickerKey     draw.Key = "game"
	campaignPickerKey draw.Key = "campaign"
)

// drawFrame draws the tab in view, and what surrounds every tab. The tab comes first, as it does for the Tab key.
func (w *window) drawFrame(p *draw.Painter, area draw.Box) {
	bar, rest := area.CutTop(barHeight, 0)
	status, page := rest.CutBottom(statusHeight, 0)
	if saving := w.Document().SaveStatus(); saving.Problem != "" {
		page = w.drawSaveBanner(p, page, saving)
	}
	if loadError := w.Tables.LoadError(w.Game()); loadError != nil {
		page = w.drawTablesBanner(p, page, loadError)
	}
	// The region is a little larger than the tab, to leave room for focus rings.
	region := page.Inset(draw.Gap, draw.Tight)
	key := draw.Key(fmt.Sprintf("%p %s", w.Session(), w.navigator.currentName()))
	p.Region(region, key, func(p *draw.Painter, area draw.Box) {
		w.navigator.current().Draw(p, area.Inset(draw.Tight, draw.Tight))
	})
	namesGame := w.drawBar(p, bar)
	w.drawStatus(p, status, namesGame)
}

func (w *window) drawBar(p *draw.Painter, bar draw.Box) (namesGame bool) {
	line, _ := bar.CutBottom(1, 0)
	p.Rule(line)
	row := p.Row(bar.Inset(draw.Gap, 0))
	padding := min(max(bar.W/50-draw.Tight, 6), 26)
	for _, tab := range w.navigator.offered() {
		style := draw.Body.Strong().Centered().In(draw.Muted)
		at := row.Take(p.Measure(string(tab), style) + padding)
		current := tab == w.navigator.currentName()
		if current {
			style = style.In(draw.Accent)
			underline, _ := at.CutBottom(3, 0)
			p.Fill(underline, draw.Accent)
		}
		p.Text(at, string(tab), style)
		visit := func() { w.navigator.visit(tab) }
		p.Control(at.Inset(-2, draw.Tight), draw.Control{Key: draw.Key(tab), Label: string(tab), On: current, Do: visit})
	}
	tools := p.Row(row.Rest.Inset(draw.Tight, draw.Tight))
	search := widgets.Button{Key: "open search", Icon: theme.IconNameSearch, Flat: true, Do: w.navigator.showSearch}
	search.Draw(p, tools.Take(search.Width(p)))
	return w.drawPickers(tools)
}

// drawPickers has room for both in a wide window. In a narrow one, the campaign's list ends with the games.
func (w *window) drawPickers(row *draw.Row) (namesGame bool) {
	const leastForBoth, leastForLabels, leastGame, widest = 330, 620, 150, 230
	game := widgets.Picker{Key: gamePickerKey, Shown: w.Game().Name, Items: w.gameItems}
	open := widgets.Picker{Key: campaignPickerKey, Shown: w.Campaign().Name(), Items: w.campaignItems}
	room := row.Rest.W
	if room < leastForBoth {
		open.Items = func() []widgets.Item {
			return append(w.campaignItems(), widgets.Item{Label: "Another game…", Menu: w.gameItems})
		}
		open.Draw(row.Painter, row.TakeRight(widest))
		return false
	}
	label := func(text string) {
		if room >= leastForLabels {
			row.AddRight(text, draw.Caption)
		}
	}
	campaignPlace := row.TakeRight(min(room*0.4, widest))
	label("Campaign")
	game.Draw(row.Painter, row.TakeRight(max(game.Width(row.Painter), leastGame)))
	label("Game")
	open.Draw(row.Painter, campaignPlace)
	return true
}

func (w *window) drawStatus(p *draw.Painter, bar draw.Box, gameIsNamed bool) {
	p.Rule(bar)
	row := p.Row(bar.Inset(draw.Gutter, 1))
	if pinned := w.navigator.tabs().compare.Count(); pinned > 0 {
		open := widgets.Button{Label: fmt.Sprintf("Compare %d", pinned), Key: "compare", Primary: true, Do: w.navigator.showCompare}
		open.Draw(p, row.Take(open.Width(p)).Inset(0, 1))
	}
	history := w.navigator.history()
	text, style := w.statusText()
	if text == "" && !gameIsNamed {
		text = w.Game().Name
		style = draw.Caption
	}
	undo := widgets.Button{Label: "Undo", Key: "undo", Icon: theme.IconNameContentUndo, Flat: true, Do: w.undo}
	redo := widgets.Button{Label: "Redo", Key: "redo", Icon: theme.IconNameContentRedo, Flat: true, Do: w.redo}
	// A message matters more than the steps' names.
	nameRoom := min((row.Rest.W-p.Measure(text, style)-undo.Width(p)-redo.Width(p))/2-3*draw.Gap, 230)
	widgets.ButtonsRight(row, naming(p, undo, history.UndoName(), nameRoom), naming(p, redo, history.RedoName(), nameRoom))
	p.Text(row.Rest, text, style)
	if p.Measure(text, style) > row.Rest.W {
		p.Control(row.Rest, draw.Control{Key: "status", Label: text, Do: func() { widgets.Tell(w.Window, "In full", text) }})
	}
}

func naming(p *draw.Painter, button widgets.Button, step string, room float32) widgets.Button {
	const leastRoom = 60
	button.Disabled = step == ""
	if step != "" && room >= leastRoom {
		button.Label += ": " + p.Shorten(step, draw.Body.Strong(), room)
	}
	return button
}

func (w *window) statusText() (string, draw.Style) {
	status := w.Status()
	switch note := w.Document().SaveStatus().Note; {
	case status.Failed:
		return status.Text, draw.Small.Strong().In(draw.Bad)
	case status.Text != "":
		return status.Text, draw.Small
	case note != "":
		return note, draw.Small.In(draw.Accent)
	}
	return "", draw.Small
}

func (w *window) undo() {
	w.step("Undone: ", w.navigator.history().UndoName(), w.navigator.history().Undo)
}
func (w *window) redo() {
	w.step("Redone: ", w.navigator.history().RedoName(), w.navigator.history().Redo)
}

func (w *window) step(said, name string, take func() error) {
	if name == "" {
		return
	}
	w.RetryWhileLocked(take, func(err error) {
		w.SetStatus(said + name)
		w.SetError(err)
	})
}
