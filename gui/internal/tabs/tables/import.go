package tables

import (
	"cmp"
	"context"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/textutil"
)

// OfferImport opens a table and says how to bring rows into it.
func (t *Tab) OfferImport(table rules.TableID) {
	t.open(t.host.Game().Table(table))
	t.askImport()
}

func (t *Tab) askImport() {
	const pasteKey draw.Key = "paste"
	dialog := &widgets.Dialog{Title: "Import tables", Width: 540, Home: func() draw.Key { return pasteKey }}
	paste := func(text string) bool {
		dialog.Close()
		t.importText(text)
		return true
	}
	dialog.Body = func(c *draw.Column) {
		c.Paragraph("Copy a whole page of rules, or one table with its headings, and paste it here. "+
			"Or open a saved page, or a CSV, Markdown or .xlsx file. Nothing is stored until you have seen how it was read.",
			draw.Body)
		c.Skip(draw.Gap)
		field := widgets.Field{Key: pasteKey, Hint: "Paste here", Changed: func(string) {}, OnPaste: paste}
		field.Draw(c.Painter, c.Take(draw.InputHeight).Inset(2, 0))
		c.Skip(draw.Gap)
		var columns []string
		for _, column := range t.table.Columns {
			columns = append(columns, column.Label)
		}
		c.Paragraph("Columns for "+t.table.Title+", in any order: "+strings.Join(columns, ", ")+".", draw.Caption)
		if t.host.Game().Page != "" {
			widgets.Link(c.Painter, c.Take(draw.LabelHeight), "Open the game's page", draw.Small, t.host.OpenGamePage)
		}
	}
	dialog.Buttons = func() []widgets.Button {
		return []widgets.Button{
			dialog.Cancel(),
			dialog.Closing(widgets.Button{Label: "Open a file…", Do: func() { t.host.ChooseFile(t.ImportFile) }}),
			{Label: "Paste", Primary: true, Do: func() { paste(t.host.App.Clipboard().Content()) }},
		}
	}
	dialog.Open(t.host.Window)
}

func (t *Tab) importText(text string) {
	t.startImport(func() (*tableimport.File, error) { return tableimport.Paste(text) })
}

// ImportFile previews a saved page or table.
func (t *Tab) ImportFile(path string) {
	disk := t.host.DataDir.Fs
	t.startImport(func() (*tableimport.File, error) {
		source, err := disk.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = source.Close() }() // it was only read
		return tableimport.Open(source)
	})
}

// found is what a file holds.
type found struct {
	page     *tableimport.Page // nil if it has none of the game's tables
	likelier *rules.Game       // whose tables it seems to hold instead, or nil
}

// startImport finds the game's tables in a file, and previews them.
func (t *Tab) startImport(read func() (*tableimport.File, error)) {
	game, env := t.host.Game(), t.host.Env()
	likely := cmp.Or(t.table, game.Tables[0])
	shell.Await(t.host, "Looking for tables…", func(context.Context) (found, error) {
		file, err := read()
		if err != nil {
			return found{}, err
		}
		page, err := file.Tables(game, env, likely)
		return found{page, file.FindBetterGame(game, games.All)}, err
	}, func(in found, err error) {
		switch {
		case in.likelier != nil:
			t.tellOtherGame(in)
		case err != nil:
			widgets.Tell(t.host.Window, "That cannot be read as a table", textutil.Capitalize(err.Error())+".\nNothing was stored.")
		default:
			t.showPreview(in.page)
		}
	})
}

func (t *Tab) tellOtherGame(in found) {
	var buttons []widgets.Button
	if in.page != nil {
		buttons = append(buttons, widgets.Button{Label: "Read it here anyway", Do: func() { t.showPreview(in.page) }})
	}
	text := "You are in " + t.host.Game().Name + ". Choose " + in.likelier.Name + " under Game, and import it there."
	widgets.Ask(t.host.Window, "This looks like "+in.likelier.Name+"'s", text+"\nNothing was stored.",
		append(buttons, widgets.Button{Label: "Close", Primary: true})...)
}
