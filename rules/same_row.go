package rules

import "maps"

// HasSameCells reports whether two rows are of one table and hold the same cells, whatever their sources.
func (r Row) HasSameCells(other Row) bool {
	return r.Table == other.Table && maps.Equal(r.Cells, other.Cells)
}

// HaveSameRow reports whether two pieces are of one kind and name the same table row, or none.
func (g *Game) HaveSameRow(a, b Piece) bool {
	key := g.Piece(a.Kind).Picker.Key
	return a.Kind == b.Kind && a.Values[key] == b.Values[key]
}
