package rules

import "slices"

// CharacterID identifies a character within a campaign; 0 is no character.
type CharacterID int

// PieceID identifies a piece within a campaign, even after it is moved or edited; 0 is a piece not yet added to one.
type PieceID int

// Side is whom a character fights for.
type Side string

// The sides.
const (
	Party Side = "party"
	Foe   Side = "foe"
)

// CharacterRef identifies a character, even one who has since left the campaign.
type CharacterRef struct {
	ID   CharacterID `json:"id,omitzero"`
	Name string      `json:"name"`
}

// Piece is one suit, shield or helm. Its record holds the choices it was built
// from and any wear it has taken.
type Piece struct {
	ID       PieceID     `json:"id,omitzero"`
	Kind     PieceKindID `json:"kind"`
	Equipped bool        `json:"equipped,omitzero"` // false for a spare
	// Off marks an equipped piece that has been taken off, in a game that tracks this piece by piece.
	Off      bool         `json:"off,omitzero"`
	FittedTo CharacterRef `json:"fitted_to,omitzero"`
	Record
}

// Character is a wearer. Its record holds the game's sheet, states and wounds. Like Values it is immutable, which makes undo
// cheap.
type Character struct {
	CharacterRef
	Side Side `json:"side"`
	Record
	Pieces  []Piece     `json:"pieces,omitempty"`
	Attacks []Attack    `json:"attacks,omitempty"`
	Note    string      `json:"note,omitempty"`
	Coins   OptionalInt `json:"coins,omitzero"` // not set if the character's coins are not tracked
	Down    bool        `json:"down,omitzero"`  // group commands skip the character, who keeps their gear
	// Encounter names the prepared encounter that brought a foe in, for a heading in the roster.
	Encounter string `json:"encounter,omitempty"`
}

// Attack is a character's named, saved attack.
type Attack struct {
	Name   string `json:"name"`
	Values Values `json:"values"` // of HitRules.Attack
}

// With returns a copy with these values changed.
func (c Character) With(values Values) Character {
	c.Record = c.Set(values)
	return c
}

// WithPiece returns a copy with one piece replaced.
func (c Character) WithPiece(i int, piece Piece) Character {
	c.Pieces = slices.Clone(c.Pieces)
	c.Pieces[i] = piece
	return c
}

// Equipped returns the index of the first equipped piece of a kind, or -1.
func (c Character) Equipped(kind PieceKindID) int {
	return slices.IndexFunc(c.Pieces, func(p Piece) bool { return p.Kind == kind && p.Equipped })
}
