package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Add stores a new row from a form of the table's columns. Invalid cells return rules.FieldErrors.
func (l *Library) Add(game *rules.Game, table *rules.Table, cells rules.Values) (Change, error) {
	return l.applyChange(game, func(s *userTables, c *Change) (err error) {
		c.Row, err = s.storeRow(table, cells, nil)
		c.Label = "Add " + c.Row.Name()
		return err
	})
}

// Edit replaces a row with a form's cells, which may rename it. A built-in row
// becomes the user's, and Restore brings the original back.
func (l *Library) Edit(game *rules.Game, old rules.Row, cells rules.Values) (Change, error) {
	return l.withRow(game, old, "Edit", func(s *userTables, table *rules.Table, c *Change) (err error) {
		if row, err := table.NewRow(old.Source, cells); err == nil && maps.Equal(row.Cells, old.Cells) {
			c.Row = old
			return nil
		}
		c.Row, err = s.storeRow(table, cells, &old)
		if err != nil {
			return err
		}
		c.Warning = formatHouseWarning(table, old, c.Row)
		if from, to := getRowKey(old), getRowKey(c.Row); from != to {
			c.renamed = &[2]rowKey{from, to}
			if e, mine := s.entries[to]; mine && s.entries[from].order != 0 {
				e.order = s.entries[from].order
				s.entries[to] = e
			}
			if s.findSuccessor(old) == nil {
				return s.delete(old)
			}
		}
		return nil
	})
}

// Copy stores a duplicate of row under an unused name.
func (l *Library) Copy(game *rules.Game, row rules.Row) (Change, error) {
	return l.withRow(game, row, "Copy", func(s *userTables, table *rules.Table, c *Change) (err error) {
		name := []rune(row.Name())
		for n := 1; ; n++ {
			suffix := " copy"
			if n > 1 {
				suffix += " " + strconv.Itoa(n)
			}
			copyName := textutil.Normalize(string(name[:min(len(name), rules.MaxName-len(suffix))]) + suffix)
			if s.findRow(rowKey{table.ID, textutil.Fold(copyName)}) == nil {
				c.Row, err = s.storeRow(table, row.Cells.With(rules.NameKey, copyName), nil)
				c.Warning = formatHouseWarning(table, row, c.Row)
				return err
			}
		}
	})
}

// Delete removes a row. A built-in row can be restored.
func (l *Library) Delete(game *rules.Game, row rules.Row) (Change, error) {
	return l.withRow(game, row, "Delete", func(s *userTables, _ *rules.Table, _ *Change) error { return s.delete(row) })
}

// delete rejects a row that is a form's default, since no piece could be built without it.
func (s *userTables) delete(row rules.Row) error {
	for _, kind := range s.game.Pieces {
		for _, f := range kind.Inputs() {
			if f.Table == row.Table && strings.EqualFold(f.Default, row.Name()) {
				return fmt.Errorf("%s is what a blank %s means, so it cannot be deleted or renamed", row.Name(), f.Label)
			}
		}
	}
	s.remove(getRowKey(row))
	return nil
}

// Restorable returns the originals of the built-in rows that the user has changed or deleted.
func (l *Library) Restorable(game *rules.Game, table *rules.Table) []rules.Row {
	entries := l.getState(game).tables.entries
	return slices.DeleteFunc(slices.Clone(BuiltIn(game, table)), func(row rules.Row) bool {
		_, isOverridden := entries[getRowKey(row)]
		return !isOverridden
	})
}

// Restore restores the built-in row with row's name.
func (l *Library) Restore(game *rules.Game, row rules.Row) (Change, error) {
	return l.applyChange(game, func(s *userTables, c *Change) error {
		original, builtIn := s.builtIn[getRowKey(row)]
		if !builtIn {
			return fmt.Errorf("no built-in row is named %q", row.Name())
		}
		c.Label, c.Row = "Restore "+original.Name(), original
		s.put(original)
		return nil
	})
}

type rowEdit func(*userTables, *rules.Table, *Change) error

// withRow applies edit, provided that the stored row still equals row.
func (l *Library) withRow(game *rules.Game, row rules.Row, verb string, edit rowEdit) (Change, error) {
	return l.applyChange(game, func(s *userTables, c *Change) error {
		if current := s.findRow(getRowKey(row)); current == nil || !maps.Equal(current.Cells, row.Cells) {
			return fmt.Errorf("%q has been changed or deleted since it was shown", row.Name())
		}
		c.Label = verb + " " + row.Name()
		return edit(s, game.Table(row.Table), c)
	})
}

// storeRow stores cells as a row. Its name must be unused, or be that of old.
func (s *userTables) storeRow(table *rules.Table, cells rules.Values, old *rules.Row) (rules.Row, error) {
	row, err := newRow(table, cells)
	if err != nil {
		return rules.Row{}, err
	}
	key := getRowKey(row)
	if s.findRow(key) != nil && (old == nil || getRowKey(*old) != key) {
		return rules.Row{}, table.Columns[0].Errorf("%q is taken by another %s", row.Name(), table.Noun)
	}
	s.put(row)
	return *s.findRow(key), nil
}
