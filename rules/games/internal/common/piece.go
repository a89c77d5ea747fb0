package common

import (
	"cmp"
	"strings"

	"pavise/rules"
)

// The kinds of piece that every game has.
const (
	ArmorKind  rules.PieceKindID = "armor"
	ShieldKind rules.PieceKindID = "shield"
)

// PieceType reads one kind of piece as G, the game's own type. A piece's figures come from a table row or,
// with "From my sheet", from form fields that have the columns' keys, so ReadFigures serves both.
type PieceType[G any] struct {
	ID          rules.PieceKindID
	Picker      *rules.Field
	Fields      []*rules.Field // the Build form, which begins with NewPieceFields
	ReadFigures func(r *rules.Reader, name string, source rules.Source) G
	// ReadWear adds the stored values that no row has, such as a condition. It may be nil.
	ReadWear func(r *rules.Reader, gear G) G
}

// Read returns the piece that a form or a stored record describes.
func (t PieceType[G]) Read(r *rules.Reader) G {
	gear, _ := t.readWithName(r)
	return gear
}

func (t PieceType[G]) readWithName(r *rules.Reader) (gear G, name string) {
	if r.Bool(rules.SheetField) {
		name = cmp.Or(r.Text(nameField), "Own "+strings.ToLower(t.Picker.Label))
		gear = t.ReadFigures(r, name, rules.Mine)
	} else {
		row, _ := r.Row(t.Picker)
		name, gear = row.Name(), t.ReadPicked(r, t.Picker, row)
	}
	if t.ReadWear != nil {
		gear = t.ReadWear(r, gear)
	}
	return gear, name
}

// ReadRow returns a new piece of a row.
func (t PieceType[G]) ReadRow(row rules.Row) (G, error) {
	cells := row.Read()
	gear := t.ReadFigures(cells, row.Name(), row.Source)
	return gear, cells.Err()
}

// ReadPicked is ReadRow with any error recorded in r, on the field that named the row.
func (t PieceType[G]) ReadPicked(r *rules.Reader, picker *rules.Field, row rules.Row) G {
	gear, err := t.ReadRow(row)
	r.Fail(picker, err)
	return gear
}

// ReadEquipped returns c's equipped piece, worn or not, or the zero G if there is none.
func (t PieceType[G]) ReadEquipped(env *rules.Env, c rules.Character) (gear G, err error) {
	index := c.Equipped(t.ID)
	if index < 0 {
		return gear, nil
	}
	r := env.Read(c.Pieces[index].Record)
	gear = t.Read(r)
	return gear, r.Err()
}

// ReadWorn is ReadEquipped, but while the toggle is on it records the skip under card and returns the zero G.
func (t PieceType[G]) ReadWorn(env *rules.Env, w *rules.Working, c rules.Character, off Toggle, card string) (none G, err error) {
	index := c.Equipped(t.ID)
	if index < 0 || !off.IsOn(c) {
		return t.ReadEquipped(env, c)
	}
	r := env.Read(c.Pieces[index].Record)
	_, name := t.readWithName(r)
	off.RecordSkip(w, name).See(card)
	return none, r.Err()
}

// Builder is what Build and the lists of gear show of a G.
type Builder[G any] struct {
	// Validate records in r the errors of the form beyond those of reading the piece. It may be nil.
	Validate func(env *rules.Env, r *rules.Reader, gear G)
	// Build returns the report and Built.HitTarget of a valid form. stored is the piece's normalized values.
	Build     func(env *rules.Env, r *rules.Reader, gear G, stored rules.Values) (rules.Report, rules.Values)
	Summarize func(G) string
	GetBulk   func(G) rules.Bulk // nil if the game has no prices or weights
}

// NewKind returns kind with its identity, its form and its functions filled in.
func (t PieceType[G]) NewKind(kind rules.PieceKind, builder Builder[G]) *rules.PieceKind {
	kind.ID, kind.Title, kind.Picker, kind.Fields = t.ID, t.Picker.Label, t.Picker, t.Fields
	kind.Build = func(env *rules.Env, in rules.Record, _ rules.CharacterRef) (rules.Built, error) {
		r := env.Read(in)
		gear := t.Read(r)
		if builder.Validate != nil {
			builder.Validate(env, r, gear)
		}
		if err := r.Err(); err != nil {
			return rules.Built{}, err
		}
		piece, err := NewPiece(env, t.ID, in, t.Fields)
		report, target := builder.Build(env, r, gear, piece.Values)
		return rules.Built{Piece: piece, Report: report, HitTarget: target}, cmp.Or(r.Err(), err)
	}
	kind.Describe = func(env *rules.Env, piece rules.Piece) (name, detail string) {
		r := env.Read(piece.Record)
		gear, name := t.readWithName(r)
		if err := r.Err(); err != nil {
			return "Unreadable " + strings.ToLower(kind.Title), err.Error()
		}
		return name, builder.Summarize(gear)
	}
	kind.Bulk = func(env *rules.Env, piece rules.Piece) rules.Bulk {
		r := env.Read(piece.Record)
		if gear := t.Read(r); r.Err() == nil && builder.GetBulk != nil {
			return builder.GetBulk(gear)
		}
		return rules.Bulk{}
	}
	return &kind
}

// NewTable returns table with its ID, its detail pane and its link to Build filled in.
func (t PieceType[G]) NewTable(table rules.Table, buildReport func(*rules.Env, G) rules.Report) *rules.Table {
	table.ID, table.Build = t.Picker.Table, LinkToBuild(t.ID, t.Picker)
	table.Describe = func(env *rules.Env, row rules.Row, _ int) rules.Report {
		gear, err := t.ReadRow(row)
		if err != nil {
			return NewRowErrorReport(row, err)
		}
		return buildReport(env, gear)
	}
	return &table
}

// LinkToBuild returns a Table.Build that opens a kind of piece with the row picked.
func LinkToBuild(kind rules.PieceKindID, picker *rules.Field) func(rules.Row) (rules.PieceKindID, rules.Values) {
	return func(row rules.Row) (rules.PieceKindID, rules.Values) {
		return kind, rules.Values{picker.Key: row.Name(), rules.SheetField.Key: ""}
	}
}

// NewPiece returns a piece that stores the active fields: a row's name or the typed figures, never both.
func NewPiece(env *rules.Env, kind rules.PieceKindID, in rules.Record, fields []*rules.Field) (rules.Piece, error) {
	in, _ = env.ActiveValues(rules.Record{Values: in.Values.Only(fields), Rows: in.Rows}, fields)
	record, err := env.Normalize(in, fields)
	return rules.Piece{Kind: kind, Record: record}, err
}
