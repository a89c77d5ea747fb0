package rules

import "slices"

// GameID names a game on the command line, in files and in assets/games.
type GameID string

// PieceKindID names a kind of piece; it is also its action on the command line.
type PieceKindID string

// Game describes one game to the tabs, the campaign and the command line.
// Every function in it is pure.
type Game struct {
	ID     GameID
	Name   string // short, for the picker
	Credit string
	Page   string // the address of the game's own page of armor tables; "" if it has none
	Units  Units

	Tables  []*Table
	Cards   func() []Card // the rules reference
	Rulings []*Field      // switches the user may set
	Pieces  []*PieceKind
	Hit     HitRules
	Calcs   []Calc // commands beyond the pieces and "hit"

	// Sheet is the character form; every field is optional.
	Sheet []*Field
	// States is the other values that a stored character may hold, such as wounds and cover.
	States []*Field
	// ValidateCharacter returns FieldErrors for the values required to add or edit a character, such as a figure that their row
	// does not state. It may be nil.
	ValidateCharacter func(*Env, Character) error
	// FromVersion1 and FromVersion2 each migrate a stored character to the next format version. They may be nil.
	FromVersion1 func(Character) Character
	FromVersion2 func(Character) Character
	// ImpliedValues returns the form values that a character's gear implies, such as their suit's DEX penalty. It may be nil.
	ImpliedValues func(*Env, Character) Values
	// Edited reconciles a character after their sheet or gear changed: it rescales wounds, and ends any state whose piece, by
	// Piece.ID, is no longer equipped.
	Edited func(env *Env, before, after Character) Character
	// AfterFight ends the states that last only while there are foes, such as cover.
	AfterFight func(*Env, Character) Character
	// Unhurt returns a character with no wounds, no states and no wear on their gear.
	Unhurt func(*Env, Character) Character
	// OwnAttacks is the attacks that a character's sheet implies, such as a creature's bite. It may be nil.
	OwnAttacks func(*Env, Character) []Attack

	Columns []Column // of the roster
	Status  func(*Env, Character) (Status, error)
	// Stats is every figure that a player would copy onto paper, apart from each piece's Bulk.
	Stats   func(*Env, Character) ([]Stat, error)
	Actions func(*Env, Character) []Action
	Rounds  []Round
	// Sample is the characters of the sample campaign, numbered from 1; Normalize adds their rows.
	Sample func() []Character
}

// Card is one entry of a game's rules reference.
type Card struct {
	Title    string
	Text     string
	Ruling   bool     // ours, where the book is silent
	Keywords []string // what a player might search for it by
}

// PieceKind describes one kind of piece that the Build tab builds.
type PieceKind struct {
	ID     PieceKindID
	Title  string
	Layers bool     // several can be equipped at once
	Fields []*Field // the piece's own choices
	Picker *Field   // the one among Fields that names the piece's row
	Wearer []*Field // the wearer's inputs; a character's sheet fills those whose keys it shares
	// Fitting is the subset of Fields that identifies whom a piece was made for. Left blank, it is made for the wearer.
	Fitting []*Field
	// Wear is the subset of Fields that hits change. A new piece does not copy them from an old one.
	Wear []*Field

	// Build reads both lists of fields. The piece is made for wearer, which may be the zero value.
	Build func(env *Env, in Record, wearer CharacterRef) (Built, error)
	// Reopen returns the form values for editing a stored piece; nil if they are the piece's own values.
	Reopen func(piece Piece, owner CharacterRef) Values
	// Describe returns a stored piece's name and a summary of its figures, for lists.
	Describe func(*Env, Piece) (name, detail string)
	// Bulk is a stored piece's price, weight and carry slots.
	Bulk func(*Env, Piece) Bulk
}

// Built is the result of PieceKind.Build.
type Built struct {
	Piece     Piece
	Report    Report
	HitTarget Values // the piece as HitRules.Target fields
}

// FormValues returns what the Build form holds for a stored piece.
func (k *PieceKind) FormValues(piece Piece, owner CharacterRef) Values {
	if k.Reopen == nil {
		return piece.Values
	}
	return k.Reopen(piece, owner)
}

// Inputs returns the whole Build form.
func (k *PieceKind) Inputs() []*Field { return slices.Concat(k.Wearer, k.Fields) }

// Table finds a table, or nil.
func (g *Game) Table(id TableID) *Table {
	if i := slices.IndexFunc(g.Tables, func(t *Table) bool { return t.ID == id }); i >= 0 {
		return g.Tables[i]
	}
	return nil
}

// Piece finds a kind of piece, or nil.
func (g *Game) Piece(id PieceKindID) *PieceKind {
	if i := slices.IndexFunc(g.Pieces, func(k *PieceKind) bool { return k.ID == id }); i >= 0 {
		return g.Pieces[i]
	}
	return nil
}

// Equip returns the character with piece i equipped, and any piece it displaces made spare.
func (g *Game) Equip(c Character, i int) Character {
	c.Pieces = slices.Clone(c.Pieces)
	kind := g.Piece(c.Pieces[i].Kind)
	for j := range c.Pieces {
		if c.Pieces[j].Kind == kind.ID && (j == i || !kind.Layers) {
			c.Pieces[j].Equipped, c.Pieces[j].Off = j == i, false
		}
	}
	return c
}

// SheetValues returns the values of fields from a character's sheet and states, ready to Merge into a form. A field that is
// blank on the sheet is cleared.
func (g *Game) SheetValues(env *Env, c Character, fields []*Field) Values {
	if g.ImpliedValues != nil {
		c = c.With(g.ImpliedValues(env, c))
	}
	phraseTexts, r := Values{}, env.Read(c.Record, g.Sheet...)
	for _, f := range fields {
		if value := r.rawValue(f); value != "" || slices.ContainsFunc(g.Sheet, func(own *Field) bool { return own.Key == f.Key }) {
			phraseTexts[f.Key] = value
		}
	}
	return phraseTexts
}

// ExampleValues returns what the Example button enters in a form of these fields.
func ExampleValues(fields []*Field) Values {
	values := Values{}
	for _, f := range fields {
		if f.Example != "" {
			values[f.Key] = f.Example
		}
	}
	return values
}
