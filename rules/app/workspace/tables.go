package workspace

import (
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
)

// TableEdit is one change to a game's tables.
type TableEdit func(*catalog.Library, *rules.Game) (catalog.Change, error)

// EditTables makes a change as one step of the tables' history. Characters follow their rows.
// It never waits: while another program is changing the tables it gives store.ErrLocked, and can be tried again.
func (w *Workspace) EditTables(edit TableEdit) (catalog.Change, error) {
	if _, err := w.ReloadTables(); err != nil {
		return catalog.Change{}, err
	}
	change, err := edit(w.Tables, w.Game())
	w.changes++ // even a failure may have found the file unusable
	if err != nil {
		return change, err
	}
	if change.CanUndo() {
		w.historyOfTables().record(tableStep{name: change.Label, change: change})
	}
	return change, w.followRows(change)
}

// SetRulings switches the campaign's rulings, and with everywhere those of new campaigns and the command line too.
// It changes what the tables show, so it is a step of their history as well as the campaign's.
func (w *Workspace) SetRulings(rulings rules.Values, everywhere bool) error {
	step := tableStep{name: "Change rulings"}
	if everywhere {
		change, err := w.Tables.SetRulings(w.Game(), rulings.Only(w.Game().Rulings))
		if err != nil {
			return err
		}
		w.changes++
		step.change = change
	}
	before := w.Env().Rulings
	if err := w.Campaign().Execute(campaign.SetRulingsCommand{Rulings: rulings}); err != nil {
		return err
	}
	if after := w.Env().Rulings; !maps.Equal(before, after) {
		step.rulings = &rulingSwitch{session: w.session, name: w.Campaign().UndoName(), from: before, to: after}
	}
	if step.rulings != nil || step.change.CanUndo() {
		w.historyOfTables().record(step)
	}
	return nil
}

// ReloadTables takes in what the command line or another window has stored, and says whether there was anything.
func (w *Workspace) ReloadTables() (found bool, err error) {
	wasUnusable := w.areTablesUnusable()
	change, found := w.Tables.Reload(w.Game())
	if !found {
		return false, nil
	}
	w.changes++
	isUnusable := w.areTablesUnusable()
	if wasUnusable || isUnusable || slices.ContainsFunc(change.Rows, revertsToBuiltIn) {
		// The file was lost or replaced rather than edited, so characters keep their stored rows.
		w.Campaign().ReplaceTables(w.Tables.Env(w.Game()).Tables)
		return !isUnusable, nil
	}
	return true, w.followRows(change)
}

func (w *Workspace) areTablesUnusable() bool { return w.Tables.LoadError(w.Game()) != nil }

func revertsToBuiltIn(row catalog.RowChange) bool {
	return row.Before != nil && row.After != nil && row.Before.Source == rules.Mine && row.After.Source != rules.Mine
}

// RecoverTables restores or discards an unusable tables file. That is no edit, so characters keep their stored rows.
func (w *Workspace) RecoverTables(recoverFile func(*catalog.Library, *rules.Game) error) error {
	err := recoverFile(w.Tables, w.Game())
	w.Campaign().ReplaceTables(w.Tables.Env(w.Game()).Tables)
	return err
}

// followRows hands the changed tables to the campaign.
func (w *Workspace) followRows(change catalog.Change) error {
	var renames []campaign.RowRename
	for _, row := range change.Rows {
		if row.Before != nil && row.After != nil && row.Before.Name() != row.After.Name() {
			renames = append(renames, campaign.RowRename{Table: row.After.Table, Old: row.Before.Name(), New: row.After.Name()})
		}
	}
	w.session.Comparison.Pins.RenameRows(w.Game(), renames)
	w.session.Bench.renameRows(renames)
	return w.Campaign().UpdateTables(w.Tables.Env(w.Game()).Tables, renames...)
}
