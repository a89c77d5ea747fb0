package campaign

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Characters and pieces keep copies of the table rows they were built from, so opening a campaign
// never changes a figure. A copy changes only when the row that it equals is edited,
// or when the user replaces it with the local row.

// RowRename records that a table's row was renamed.
type RowRename struct {
	Table    rules.TableID
	Old, New string
}

// RowRenames is the renames of one change to the tables.
type RowRenames []RowRename

func (renames RowRenames) findNewName(table rules.TableID, name string) (newName string, found bool) {
	for _, rename := range renames {
		if rename.Table == table && textutil.Fold(rename.Old) == textutil.Fold(name) {
			return rename.New, true
		}
	}
	return name, false
}

// FindChanges returns the new name for each of fields whose value names a renamed row.
func (renames RowRenames) FindChanges(fields []*rules.Field, values rules.Values) rules.Values {
	changes := rules.Values{}
	for _, field := range fields {
		if newName, found := renames.findNewName(field.Table, values[field.Key]); found {
			changes[field.Key] = newName
		}
	}
	return changes
}

// ReplaceTables gives the campaign other tables, and changes no stored row.
func (c *Campaign) ReplaceTables(tables map[rules.TableID]*rules.Rows) {
	c.Snapshot = newSnapshot(c.game, tables, c.state)
	c.revision++
}

// UpdateTables gives the campaign the tables as they are after an edit or import. Each stored row that
// equalled its table's row is updated, in one step. One that already differed, or was deleted, stays.
func (c *Campaign) UpdateTables(tables map[rules.TableID]*rules.Rows, renames ...RowRename) error {
	previous := c.env
	c.ReplaceTables(tables)
	updates := c.findRowUpdates(c.state.listHolders(), func(stored rules.Row) (rules.Row, bool) {
		if original, found := previous.Lookup(stored.Table, stored.Name()); !found || !original.HasSameCells(stored) {
			return stored, false
		}
		name, _ := RowRenames(renames).findNewName(stored.Table, stored.Name())
		return c.env.Lookup(stored.Table, name)
	})
	return c.Execute(ReplaceRowsCommand{Updates: updates})
}

// RowUpdate is a local row that could replace a stored one: one of the same name with
// other figures, or the user's own "Heater" for "Heater (house)".
type RowUpdate struct {
	Stored  rules.Row `json:"stored"`
	Local   rules.Row `json:"local"`
	Holders []string  `json:"-"` // who has the stored row, "the stash" included
	Changes string    `json:"-"` // "Range 10-28 becomes 12-30; Price 5 becomes 6"
}

func (u RowUpdate) String() string {
	return fmt.Sprintf("%s (%s): %s", u.Stored.Name(), strings.Join(u.Holders, ", "), u.Changes)
}

// ListRowUpdates returns the stored rows that differ from the local tables.
func (s Snapshot) ListRowUpdates() []RowUpdate {
	return s.findRowUpdates(s.state.listHolders(), s.findLocalRow)
}

// CompareRows returns a character's rows that differ from the local tables, and those that the tables lack.
func (s Snapshot) CompareRows(character rules.Character) (updates []RowUpdate, missing []rules.Row) {
	updates = s.findRowUpdates([]rules.Character{character}, func(stored rules.Row) (rules.Row, bool) {
		local, found := s.findLocalRow(stored)
		if !found && !slices.ContainsFunc(missing, stored.HasSameCells) {
			missing = append(missing, stored)
		}
		return local, found
	})
	return updates, missing
}

func (s Snapshot) findRowUpdates(holders []rules.Character, findLocal func(rules.Row) (rules.Row, bool)) (updates []RowUpdate) {
	for _, holder := range holders {
		for _, stored := range listStoredRows(holder) {
			local, found := findLocal(stored)
			if !found || stored.HasSameCells(local) {
				continue
			}
			index := indexOfUpdate(updates, stored)
			if index < 0 {
				index = len(updates)
				updates = append(updates, RowUpdate{Stored: stored, Local: local, Changes: strings.Join(s.compareCells(stored, local), "; ")})
			}
			updates[index].Holders = slices.Compact(append(updates[index].Holders, holder.Name))
		}
	}
	return updates
}

func listStoredRows(holder rules.Character) (rows []rules.Row) {
	add := func(record rules.Record) {
		for _, key := range slices.Sorted(maps.Keys(record.Rows)) {
			rows = append(rows, record.Rows[key])
		}
	}
	add(holder.Record)
	for _, piece := range holder.Pieces {
		add(piece.Record)
	}
	return rows
}

func (s Snapshot) findLocalRow(stored rules.Row) (rules.Row, bool) {
	if successor, found := s.env.Successor(stored.Table, stored.Name()); found {
		return successor, true
	}
	return s.env.Lookup(stored.Table, stored.Name())
}

func indexOfUpdate(updates []RowUpdate, stored rules.Row) int {
	return slices.IndexFunc(updates, func(update RowUpdate) bool { return update.Stored.HasSameCells(stored) })
}

func (s Snapshot) compareCells(before, after rules.Row) (changes []string) {
	for _, column := range s.game.Table(before.Table).Columns {
		if oldCell, newCell := before.Cells[column.Key], after.Cells[column.Key]; oldCell != newCell {
			changes = append(changes, fmt.Sprintf("%s %s becomes %s", column.Label,
				cmp.Or(column.Format(oldCell), rules.NotStated), cmp.Or(column.Format(newCell), rules.NotStated)))
		}
	}
	return changes
}

// ReplaceRowsCommand replaces stored rows by local ones, wherever they are held.
type ReplaceRowsCommand struct {
	Updates []RowUpdate `json:"updates"`
}

func (c ReplaceRowsCommand) apply(d *draft) error {
	for _, update := range c.Updates {
		if err := d.validateRow(update.Local); err != nil {
			return err
		}
	}
	replacedNames := map[string]bool{}
	replaceRows := func(record rules.Record) rules.Record {
		for key, stored := range record.Rows {
			if index := indexOfUpdate(c.Updates, stored); index >= 0 {
				local := c.Updates[index].Local
				record = rules.Record{Values: record.Values.With(key, local.Name()), Rows: maps.Clone(record.Rows)}
				record.Rows[key] = local
				replacedNames[local.Name()] = true
			}
		}
		return record
	}
	d.state = d.state.MapPieces(func(piece rules.Piece) rules.Piece {
		piece.Record = replaceRows(piece.Record)
		return piece
	})
	d.state = d.state.MapCharacters(func(before rules.Character) rules.Character {
		after := before
		after.Record = replaceRows(before.Record)
		if equalRecords(before.Record, after.Record) {
			return before
		}
		return d.reconcileEdit(before, after)
	})
	if names := slices.Collect(maps.Keys(replacedNames)); len(names) == 1 {
		d.addEntry("Update gear from " + names[0])
	} else if len(names) > 1 {
		d.addEntry(fmt.Sprintf("Update gear from %d table rows", len(names)))
	}
	return nil
}
