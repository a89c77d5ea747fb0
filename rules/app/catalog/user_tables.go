package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
)

// rowKey identifies a row in a game's tables.
type rowKey struct {
	table rules.TableID
	name  string // folded
}

func getRowKey(row rules.Row) rowKey { return rowKey{row.Table, strings.ToLower(row.Name())} }

// entry is the user's change to one rowKey: a row, or the deletion of the
// built-in one. The zero value is no change.
type entry struct {
	row     rules.Row
	deleted bool
	order   int // the sort key of the user's rows
}

func (e entry) equal(other entry) bool {
	return e.deleted == other.deleted && maps.Equal(e.row.Cells, other.row.Cells)
}

// userTables is the user's rows and settings for one game. Only a new clone may be modified.
type userTables struct {
	settings
	game     *rules.Game
	builtIn  map[rowKey]rules.Row
	entries  map[rowKey]entry
	maxOrder int // the highest entry.order
}

type settings struct {
	hideHouse bool
	rulings   rules.Values
}

func newUserTables(game *rules.Game) *userTables {
	s := &userTables{game: game, builtIn: map[rowKey]rules.Row{}, entries: map[rowKey]entry{}}
	for _, table := range game.Tables {
		for _, row := range BuiltIn(game, table) {
			s.builtIn[getRowKey(row)] = row
		}
	}
	return s
}

func (s *userTables) clone() *userTables {
	next := *s
	next.entries = maps.Clone(s.entries)
	return &next
}

// findRow returns the row with key, or nil.
func (s *userTables) findRow(key rowKey) *rules.Row {
	e, found := s.entries[key]
	if !found {
		e.row, found = s.builtIn[key]
	}
	if !found || e.deleted {
		return nil
	}
	return new(e.row)
}

// put stores row under its name. A row that equals the built-in one removes the override.
func (s *userTables) put(row rules.Row) {
	key := getRowKey(row)
	if maps.Equal(row.Cells, s.builtIn[key].Cells) {
		delete(s.entries, key)
		return
	}
	order := s.entries[key].order
	if order == 0 {
		s.maxOrder++
		order = s.maxOrder
	}
	s.entries[key] = entry{row: row, order: order}
}

// remove deletes the row with key.
func (s *userTables) remove(key rowKey) {
	if row, builtIn := s.builtIn[key]; builtIn {
		s.entries[key] = entry{row: row, deleted: true}
	} else {
		delete(s.entries, key)
	}
}

// listEntries returns table's entries that are not in excluded, in order of creation.
func (s *userTables) listEntries(table rules.TableID, excluded map[rowKey]bool) []*entry {
	var list []*entry
	for key, e := range s.entries {
		if key.table == table && !excluded[key] {
			list = append(list, new(e))
		}
	}
	slices.SortFunc(list, func(a, b *entry) int {
		return cmp.Or(a.order-b.order, cmp.Compare(a.row.Name(), b.row.Name()))
	})
	return list
}

func (s *userTables) buildEnv() *rules.Env {
	env := &rules.Env{Tables: map[rules.TableID]*rules.Rows{}, Rulings: s.rulings}
	for _, table := range s.game.Tables {
		env.Tables[table.ID] = s.buildRows(table)
	}
	return env
}

// buildRows lists the built-in rows or their replacements, and then the user's
// other rows. Hidden house rows can still be looked up by name.
func (s *userTables) buildRows(table *rules.Table) *rules.Rows {
	var listed, hidden []rules.Row
	isListed, successors := map[rowKey]bool{}, map[string]rules.Row{}
	for _, original := range BuiltIn(s.game, table) {
		if original.Source == rules.House && s.findRow(getRowKey(original)) != nil {
			hidden = append(hidden, original)
		}
		successor := s.findSuccessor(original)
		if successor != nil {
			successors[original.Name()] = *successor
		}
		row := cmp.Or(successor, s.findRow(getRowKey(original)))
		if row != nil && !isListed[getRowKey(*row)] && (row.Source != rules.House || !s.hideHouse) {
			listed, isListed[getRowKey(*row)] = append(listed, *row), true
		}
	}
	for _, e := range s.listEntries(table.ID, isListed) {
		if !e.deleted {
			listed = append(listed, e.row)
		}
	}
	return rules.NewRows(listed, hidden).WithSuccessors(successors)
}
