package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
)

// Change is the effect of one operation on a game's tables.
type Change struct {
	Game    *rules.Game
	Label   string      // for Undo and a message: "Delete Gambeson"
	Rows    []RowChange // every row that differs from the Env before, another program's changes included
	Row     rules.Row   // the row that Add, Edit or Copy stored; its name may not be the one typed
	Warning string      // to be shown, if not ""

	entryChanges  []entryChange
	before, after settings
	renamed       *[2]rowKey
}

// RowChange is a row before and after. Before is nil for a new row and After for a
// deleted one; the names differ if it was renamed.
type RowChange struct{ Before, After *rules.Row }

type entryChange struct {
	key           rowKey
	before, after entry
}

// CanUndo reports whether the change modified anything.
func (c Change) CanUndo() bool {
	return len(c.entryChanges) > 0 || c.before.hideHouse != c.after.hideHouse || !maps.Equal(c.before.rulings, c.after.rulings)
}

// Undo reverts change, and keeps later changes to other rows and settings.
// Undoing the returned Change is redo.
func (l *Library) Undo(change Change) (Change, error) {
	if !change.CanUndo() {
		return Change{}, errors.New("there is nothing to undo")
	}
	return l.applyChange(change.Game, func(s *userTables, c *Change) error {
		c.Label = change.Label
		if change.renamed != nil {
			c.renamed = &[2]rowKey{change.renamed[1], change.renamed[0]}
		}
		if change.before.hideHouse != change.after.hideHouse {
			s.hideHouse = change.before.hideHouse
		}
		if !maps.Equal(change.before.rulings, change.after.rulings) {
			s.rulings = change.before.rulings
		}
		for _, step := range change.entryChanges {
			if !s.entries[step.key].equal(step.after) {
				return fmt.Errorf("%q has been changed since", cmp.Or(step.after.row.Name(), step.before.row.Name()))
			}
			s.entries[step.key] = step.before
			if step.before.equal(entry{}) {
				delete(s.entries, step.key)
			}
		}
		return nil
	})
}

func listChangedKeys(before, after *userTables) []rowKey {
	var keys []rowKey
	for key, e := range after.entries {
		if !e.equal(before.entries[key]) {
			keys = append(keys, key)
		}
	}
	for key := range before.entries {
		if _, kept := after.entries[key]; !kept {
			keys = append(keys, key)
		}
	}
	return keys
}

func listRowChanges(before, after *userTables, renamed *[2]rowKey) []RowChange {
	var changes []RowChange
	keys := listChangedKeys(before, after)
	if renamed != nil {
		changes = append(changes, RowChange{before.findRow(renamed[0]), after.findRow(renamed[1])})
		keys = slices.DeleteFunc(keys, func(key rowKey) bool { return key == renamed[0] || key == renamed[1] })
	}
	slices.SortFunc(keys, func(a, b rowKey) int {
		return cmp.Or(strings.Compare(string(a.table), string(b.table)), strings.Compare(a.name, b.name))
	})
	for _, key := range keys {
		changes = append(changes, RowChange{before.findRow(key), after.findRow(key)})
	}
	return changes
}
