package catalog

import (
	"cmp"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// SourceKey sorts a Listing by the rows' source.
const SourceKey rules.Key = "source"

// Listing is a table evaluated for one WGT, ready to filter and sort on each
// keystroke. Make a new one when the environment or the WGT changes.
type Listing struct {
	table *rules.Table
	rows  []ListingRow
	keys  [][]sortKey // by column, with the source last, and then by row
}

type sortKey struct {
	rank    int64
	text    string // without case or accents
	missing bool
}

// ListingRow is a row with its cells as a list shows them, in the order of the table's columns.
type ListingRow struct {
	rules.Row
	Cells []rules.Cell

	searchText string // the source, cells and formulas, without case or accents
}

// NewListing evaluates the rows that env lists.
func NewListing(env *rules.Env, table *rules.Table, wgt int) *Listing {
	rows, width := env.Rows(table.ID), len(table.Columns)
	l := &Listing{table: table, rows: make([]ListingRow, len(rows)), keys: make([][]sortKey, width+1)}
	for i := range l.keys {
		l.keys[i] = make([]sortKey, len(rows))
	}
	for n, row := range rows {
		cells := make([]rules.Cell, width)
		texts := []string{string(row.Source)}
		for i, column := range table.Columns {
			cells[i] = table.Cell(env, row, column, wgt)
			folded := textutil.FoldForSearch(cells[i].Text)
			l.keys[i][n] = sortKey{cells[i].Rank, folded, cells[i].Missing}
			texts = append(texts, folded, strings.ToLower(cells[i].Formula))
		}
		l.keys[width][n] = sortKey{text: string(row.Source)}
		l.rows[n] = ListingRow{row, cells, strings.Join(texts, "\n")}
	}
	return l
}

// Rows returns the rows that contain every word of query, ignoring case and
// accents. They are sorted by a column or SourceKey, with missing values last
// in both directions; any other key keeps the table's order.
func (l *Listing) Rows(query string, by rules.Key, descending bool) []*ListingRow {
	words := strings.Fields(textutil.FoldForSearch(query))
	var found []int
	for n := range l.rows {
		isAbsent := func(word string) bool { return !strings.Contains(l.rows[n].searchText, word) }
		if !slices.ContainsFunc(words, isAbsent) {
			found = append(found, n)
		}
	}
	if column := slices.IndexFunc(l.table.Columns, func(f *rules.Field) bool { return f.Key == by }); column >= 0 {
		sortByKeys(found, l.keys[column], descending)
	} else if by == SourceKey {
		sortByKeys(found, l.keys[len(l.table.Columns)], descending)
	}
	rows := make([]*ListingRow, len(found))
	for i, n := range found {
		rows[i] = &l.rows[n]
	}
	return rows
}

// sortByKeys sorts row indexes. Ties, and the missing values at the end, keep the table's order.
func sortByKeys(indexes []int, keys []sortKey, descending bool) {
	direction := 1
	if descending {
		direction = -1
	}
	slices.SortFunc(indexes, func(i, j int) int {
		a, b := &keys[i], &keys[j]
		switch {
		case a.missing && b.missing:
			return i - j
		case a.missing:
			return 1
		case b.missing:
			return -1
		case a.rank != b.rank:
			return direction * cmp.Compare(a.rank, b.rank)
		}
		return cmp.Or(direction*strings.Compare(a.text, b.text), i-j)
	})
}
