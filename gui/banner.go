package gui

import (
	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/repository"
	"pavise/rules/app/store"
	"pavise/rules/textutil"
)

// drawSaveBanner reports that changes are not reaching the disk.
func (w *window) drawSaveBanner(p *draw.Painter, page draw.Box, saving repository.SaveStatus) draw.Box {
	text := "Not saved. " + textutil.Capitalize(saving.Problem) + "."
	if saving.RescuePath != "" {
		text += " Your changes are kept in a rescue copy."
	}
	return drawBanner(p, page, text, widgets.Button{Label: "Export…", Do: w.exportCampaign})
}

// drawTablesBanner reports a damaged or missing tables file, and offers to restore or discard it.
func (w *window) drawTablesBanner(p *draw.Painter, page draw.Box, loadError *catalog.LoadError) draw.Box {
	text := textutil.Capitalize(loadError.Error()) + ". Characters keep their own figures."
	if store.IsNewer(loadError.Err) {
		text += " Update Pavise to use the file."
	}
	restore := widgets.Button{Label: "Restore the backup", Disabled: loadError.Backup == nil}
	restore.Do = func() {
		w.recoverTables((*catalog.Library).RestoreBackup, "Your tables are restored from their backup.")
	}
	return drawBanner(p, page, text, restore, widgets.Button{Label: "Discard my tables…", Do: w.confirmDiscardTables})
}

func (w *window) confirmDiscardTables() {
	discard := func() { w.recoverTables((*catalog.Library).DiscardFile, "Your tables are discarded.") }
	widgets.Ask(w.Window, "Discard your "+w.Game().Name+" tables?",
		"Only the built-in rows will be listed. Characters keep their own figures, "+
			"and what is left of your tables moves to the folder named deleted in the data folder.",
		widgets.Button{Label: "Cancel", Primary: true}, widgets.Button{Label: "Discard", Do: discard})
}

func (w *window) recoverTables(recoverFile func(*catalog.Library, *rules.Game) error, status string) {
	w.RetryWhileLocked(func() error { return w.RecoverTables(recoverFile) }, func(err error) {
		w.SetStatus(status)
		w.SetError(err)
	})
}

// drawBanner draws a warning along the bottom of page, and returns the remaining area.
func drawBanner(p *draw.Painter, page draw.Box, text string, buttons ...widgets.Button) draw.Box {
	var buttonsWidth float32
	for _, button := range buttons {
		buttonsWidth += button.Width(p) + draw.Gap
	}
	paragraph := func(c *draw.Column) { c.Paragraph(text, draw.Small.Strong()) }
	height := p.Height(page.W-buttonsWidth-3*draw.Margin, paragraph)
	banner, rest := page.CutBottom(max(height, draw.InputHeight)+draw.Gutter, 0)
	p.Fill(banner, draw.BandFull)
	buttonArea, textArea := banner.Inset(draw.Margin, 0).CutRight(buttonsWidth, draw.Margin)
	paragraph(p.Column(textArea.Centered(textArea.W, height)))
	widgets.ButtonsRight(p.Row(buttonArea.Centered(buttonArea.W, draw.InputHeight)), buttons...)
	return rest
}
