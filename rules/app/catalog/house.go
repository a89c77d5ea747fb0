package catalog

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
)

// editedSuffix marks a house row that the user has changed. The row's source is now
// the user, but its other values are still not the book's.
const editedSuffix = " (house, edited)"

// cutSuffixFold is strings.CutSuffix, ignoring case.
func cutSuffixFold(name, suffix string) (string, bool) {
	if n := len(name) - len(suffix); n >= 0 && strings.EqualFold(name[n:], suffix) {
		return name[:n], true
	}
	return name, false
}

var armorNouns = []string{"armor", "armour", "suit"}

// listNameVariants returns the folded names of the same item, with and without the table's noun:
// Heater, Heater Shield and "Shield, heater".
func listNameVariants(table *rules.Table, name string) []string {
	base, nouns := strings.ToLower(name), armorNouns
	if noun := strings.ToLower(table.Columns[0].Label); !slices.Contains(nouns, noun) {
		nouns = []string{noun, noun + "s"}
	}
	for _, noun := range nouns {
		base = strings.TrimPrefix(strings.TrimSuffix(base, " "+noun), noun+", ")
	}
	names := []string{strings.ToLower(name), base}
	for _, noun := range nouns {
		names = append(names, base+" "+noun, noun+", "+base)
	}
	return names
}

// findSuccessor returns the user's row that replaces house, as Heater Shield does Heater (house), or nil.
func (s *userTables) findSuccessor(house rules.Row) *rules.Row {
	if house.Source != rules.House {
		return nil
	}
	name, _ := cutSuffixFold(house.Name(), rules.HouseSuffix)
	for _, name := range append(listNameVariants(s.game.Table(house.Table), name), strings.ToLower(name+editedSuffix)) {
		if row := s.findRow(rowKey{house.Table, name}); row != nil && row.Source == rules.Mine {
			return row
		}
	}
	return nil
}

// findPredecessor returns the house row that row would replace, or nil.
func (s *userTables) findPredecessor(table *rules.Table, row rules.Row) *rules.Row {
	name, _ := cutSuffixFold(row.Name(), editedSuffix)
	for _, name := range listNameVariants(table, name) {
		if house := s.findRow(rowKey{row.Table, name + rules.HouseSuffix}); house != nil {
			return house
		}
	}
	return nil
}

// ShowsHouse reports whether a table lists any house row.
func ShowsHouse(env *rules.Env, table rules.TableID) bool {
	return slices.ContainsFunc(env.Rows(table), func(row rules.Row) bool { return row.Source == rules.House })
}

// renameHouseRow replaces the house suffix in the name of a user's row with editedSuffix.
func renameHouseRow(table *rules.Table, row rules.Row) (rules.Row, error) {
	if name, house := cutSuffixFold(row.Name(), rules.HouseSuffix); house {
		return table.NewRow(rules.Mine, row.Cells.With(rules.NameKey, name+editedSuffix))
	}
	return row, nil
}

// formatHouseWarning lists the numeric cells that row still shares with the house row that it came from.
func formatHouseWarning(table *rules.Table, house, row rules.Row) string {
	var kept []string
	for _, f := range table.Columns[1:] {
		value := row.Cells[f.Key]
		if house.Source == rules.House && value == house.Cells[f.Key] && strings.ContainsAny(value, "0123456789") {
			kept = append(kept, f.Label)
		}
	}
	if kept == nil {
		return ""
	}
	return fmt.Sprintf("%s still has house figures, not the book's, for: %s", row.Name(), strings.Join(kept, ", "))
}
