// Package migrate converts characters and pieces from earlier format versions, in campaigns and in copied text alike.
package migrate

import (
	"maps"

	"pavise/rules"
)

// Migration converts from one format version to the current one. It changes no figure.
type Migration struct {
	Game        *rules.Game
	Env         *rules.Env
	FromVersion int
}

// ConvertCharacter converts a character and their gear.
func (m Migration) ConvertCharacter(character rules.Character) rules.Character {
	character.Record = m.convertRecord(character.Record)
	for index, piece := range character.Pieces {
		character = character.WithPiece(index, m.ConvertPiece(piece))
	}
	if m.FromVersion <= 1 && m.Game.FromVersion1 != nil {
		character = m.Game.FromVersion1(character)
	}
	if m.FromVersion <= 2 && m.Game.FromVersion2 != nil {
		character = m.Game.FromVersion2(character)
	}
	return character
}

// ConvertPiece converts a piece that no character holds.
func (m Migration) ConvertPiece(piece rules.Piece) rules.Piece {
	piece.Record = m.convertRecord(piece.Record)
	return piece
}

func (m Migration) convertRecord(record rules.Record) rules.Record {
	if m.FromVersion > 1 {
		return record
	}
	record.Rows = maps.Clone(record.Rows)
	for key, row := range record.Rows {
		if m.Game.Table(row.Table) != nil {
			record.Rows[key] = m.convertVersion1Row(row)
		}
	}
	return record
}

// convertVersion1Row corrects two things: version 1 gave rows from a fan's copy the source "book", and it lacked
// some columns, which must not make a row differ from its table where the table's cell is a dash.
func (m Migration) convertVersion1Row(row rules.Row) rules.Row {
	local, found := m.Env.Lookup(row.Table, row.Name())
	if !found {
		return row
	}
	if row.Source == rules.Book && local.Source == rules.Fan {
		row.Source = rules.Fan
	}
	completed := row
	for key, cell := range local.Cells {
		if row.Cells[key] == "" && cell == rules.Dash {
			completed.Cells = completed.Cells.With(key, cell)
		}
	}
	if completed.HasSameCells(local) {
		return completed
	}
	return row
}
