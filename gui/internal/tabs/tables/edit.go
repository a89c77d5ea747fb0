package tables

import (
	"bytes"

	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/store"
	"pavise/rules/app/tableimport"
	"pavise/rules/app/workspace"
)

// store makes a change to the tables, and selects any row that it stored.
func (t *Tab) store(edit workspace.TableEdit) error {
	change, err := t.host.EditTables(edit)
	if err != nil {
		return err
	}
	if name := change.Row.Name(); name != "" {
		t.selected = name
		t.search = ""
	}
	t.host.SetStatus(change.Warning)
	return nil
}

// change is store for a button, which has the status bar for its errors.
func (t *Tab) change(edit workspace.TableEdit) {
	t.host.RetryWhileLocked(func() error { return t.store(edit) }, t.host.SetError)
}

// rowEdit is one of the library's changes to a row.
type rowEdit func(*catalog.Library, *rules.Game, rules.Row) (catalog.Change, error)

func (t *Tab) changeRow(edit rowEdit, row rules.Row) {
	t.change(func(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
		return edit(tables, game, row)
	})
}

func (t *Tab) hideHouse(hide bool) {
	t.change(func(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
		return tables.HideHouse(game, hide)
	})
}

func (t *Tab) addRow() {
	table := t.table
	save := func(in rules.Record) error {
		return t.store(func(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
			return tables.Add(game, table, in.Values)
		})
	}
	t.host.Ask(shell.FormDialog{Title: "Add a row to " + table.Title, Verb: "Add", Fields: table.Columns, Save: save})
}

func (t *Tab) editRow(old rules.Row) {
	save := func(in rules.Record) error {
		return t.store(func(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
			return tables.Edit(game, old, in.Values)
		})
	}
	start := rules.Record{Values: old.Cells}
	t.host.Ask(shell.FormDialog{Title: "Edit " + old.Name(), Verb: "Save", Fields: t.table.Columns, Start: start, Save: save})
}

func (t *Tab) moreItems(row *rules.Row) (items []widgets.Item) {
	if row != nil {
		items = append(items,
			widgets.Item{Label: "Copy this row", Do: func() { t.changeRow((*catalog.Library).Copy, *row) }},
			widgets.Item{Label: "Delete this row", Do: func() { t.changeRow((*catalog.Library).Delete, *row) }})
	}
	restore := widgets.Item{Label: "Restore a built-in row…"}
	if restorable := t.restorableItems(); len(restorable) > 0 {
		restore.Menu = func() []widgets.Item { return restorable }
	}
	return append(items, restore)
}

func (t *Tab) restorableItems() (items []widgets.Item) {
	for _, row := range t.host.Tables.Restorable(t.host.Game(), t.table) {
		restore := func() {
			t.selected = row.Name()
			t.changeRow((*catalog.Library).Restore, row)
		}
		chosen := row.Name() == t.selected
		items = append(items, widgets.Item{Label: row.Name(), Detail: string(row.Source), Chosen: chosen, Do: restore})
	}
	return items
}

func (t *Tab) exportTable() {
	table, rows := t.table, t.host.Env().Rows(t.table.ID)
	t.host.Export("Export "+table.Title, string(t.host.Game().ID)+"-"+string(table.ID), ".csv", func(path string) error {
		var text bytes.Buffer
		if err := tableimport.Export(&text, table, rows); err != nil {
			return err
		}
		return store.WriteAtomic(t.host.DataDir.Fs, path, text.Bytes())
	})
}
