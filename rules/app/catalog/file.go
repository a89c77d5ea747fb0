package catalog

import (
	"fmt"

	"pavise/rules"
	"pavise/rules/app/store"
	"pavise/rules/textutil"
)

var fileHeader = store.Header{Format: "pavise tables", Version: 1}

// tablesFile is the file format of a game's userTables.
type tablesFile struct {
	store.Header
	HideHouse bool                         `json:"hide_house_rows,omitzero"`
	Rulings   rules.Values                 `json:"rulings,omitempty"`
	Tables    map[rules.TableID]savedTable `json:"tables,omitempty"`
}

type savedTable struct {
	Rows    []rules.Values `json:"rows,omitempty"`
	Deleted []string       `json:"deleted,omitempty"` // built-in rows, by name
}

func fileName(game *rules.Game) string { return "tables/" + string(game.ID) + ".json" }

func (s *userTables) toFile() *tablesFile {
	f := &tablesFile{Header: fileHeader, HideHouse: s.hideHouse, Rulings: s.rulings, Tables: map[rules.TableID]savedTable{}}
	for _, table := range s.game.Tables {
		for _, e := range s.listEntries(table.ID, nil) {
			saved := f.Tables[table.ID]
			if e.deleted {
				saved.Deleted = append(saved.Deleted, e.row.Name())
			} else {
				saved.Rows = append(saved.Rows, e.row.Cells)
			}
			f.Tables[table.ID] = saved
		}
	}
	return f
}

// loadUserTables reads the file name. Any data that the next save would drop counts as damage.
func loadUserTables(dataDir store.DataDirectory, game *rules.Game, name string) (*userTables, error) {
	var f tablesFile
	if err := dataDir.Load(name, fileHeader, &f); err != nil {
		return nil, err
	}
	s := newUserTables(game)
	s.hideHouse = f.HideHouse
	err := s.setRulings(f.Rulings)
	for id, saved := range f.Tables {
		if err == nil {
			err = s.loadTable(id, saved)
		}
	}
	if err != nil {
		return nil, &store.FileError{Path: dataDir.Path(name), Problem: store.Damaged, Cause: err}
	}
	return s, nil
}

func (s *userTables) loadTable(id rules.TableID, saved savedTable) error {
	table := s.game.Table(id)
	if table == nil {
		return fmt.Errorf("no table is named %q", id)
	}
	for _, name := range saved.Deleted {
		s.remove(rowKey{id, textutil.Fold(name)})
	}
	for i, cells := range saved.Rows {
		row, err := newRow(table, cells)
		if err == nil && s.entries[getRowKey(row)].order != 0 {
			err = fmt.Errorf("%q is there twice", row.Name())
		}
		if err != nil {
			return fmt.Errorf("%s, row %d: %w", id, i+1, err)
		}
		s.put(row)
	}
	return nil
}

// newRow validates typed or saved cells as a row of the user's.
func newRow(table *rules.Table, cells rules.Values) (rules.Row, error) {
	if err := checkKnownKeys(cells, table.Columns); err != nil {
		return rules.Row{}, err
	}
	row, err := table.NewRow(rules.Mine, cells)
	if err != nil {
		return row, err
	}
	return renameHouseRow(table, row)
}

func (s *userTables) setRulings(values rules.Values) error {
	if err := checkKnownKeys(values, s.game.Rulings); err != nil {
		return err
	}
	kept, err := new(rules.Env).Normalize(rules.Record{Values: values}, s.game.Rulings)
	s.rulings = kept.Values
	return err
}

func checkKnownKeys(values rules.Values, fields []*rules.Field) error {
	for key := range values {
		if rules.FindField(fields, key) == nil {
			return rules.FieldErrors{{Key: key, Message: "is not known"}}
		}
	}
	return nil
}
