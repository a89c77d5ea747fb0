package catalog

import (
	"encoding/csv"
	"fmt"
	"path"

	"pavise/assets"
	"pavise/rules"
)

// BuiltIn returns the rows that table ships with.
func BuiltIn(game *rules.Game, table *rules.Table) []rules.Row {
	rows, err := readBuiltIn(path.Join("games", string(game.ID), "tables", string(table.ID)+".csv"), table)
	if err != nil {
		panic(err) // the files are compiled in, and a test reads each
	}
	return rows
}

// readBuiltIn reads a file whose columns are the table's, in order, then the source.
func readBuiltIn(name string, table *rules.Table) ([]rules.Row, error) {
	file, err := assets.Games.Open(name)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(file)
	reader.FieldsPerRecord = len(table.Columns) + 1
	records, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	rows := make([]rules.Row, len(records)-1)
	for i, record := range records[1:] {
		cells := rules.Values{}
		for j, column := range table.Columns {
			cells[column.Key] = record[j]
		}
		rows[i], err = table.NewRow(rules.Source(record[len(record)-1]), cells)
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", name, record[0], err)
		}
	}
	return rows, nil
}

// NewBuiltInEnv returns game's environment without the user's rows or settings.
func NewBuiltInEnv(game *rules.Game) *rules.Env {
	env := &rules.Env{Tables: map[rules.TableID]*rules.Rows{}}
	for _, table := range game.Tables {
		env.Tables[table.ID] = rules.NewRows(BuiltIn(game, table), nil)
	}
	return env
}
