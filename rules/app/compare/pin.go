// Package compare puts pieces and kits side by side on one wearer.
package compare

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/app/campaign"
)

// MaxPins is how many things can be compared at once.
const MaxPins = 4

// Pin is a piece or a kit to compare. It stores choices, so its figures are always current.
type Pin struct {
	Name string `json:"name,omitempty"` // "" names it after its pieces
	// Pieces with an ID are in the campaign, and keep their size. The others are built for the wearer.
	Pieces     []rules.Piece `json:"pieces,omitempty"`
	WholeKit   bool          `json:"whole_kit,omitzero"` // it is all that the wearer uses, where a piece joins the rest of their gear
	Sheet      rules.Values  `json:"sheet,omitempty"`    // what it adds to the wearer's sheet, such as a headband
	SheetPrice int           `json:"sheet_price,omitzero"`
}

// NewPiece pins a piece that is yet to be made.
func NewPiece(kind rules.PieceKindID, choices rules.Values) Pin {
	return Pin{Pieces: []rules.Piece{{Kind: kind, Values: choices}}}
}

// Pins is what is being compared. Its methods leave earlier copies of the slice unchanged.
type Pins []Pin

// Add pins one more.
func (pins *Pins) Add(pin Pin) error {
	switch {
	case slices.ContainsFunc(*pins, pin.equal):
		return errors.New("that is pinned already")
	case len(*pins) == MaxPins:
		return fmt.Errorf("%d are pinned already: unpin one first", MaxPins)
	}
	pin.Pieces = slices.Clone(pin.Pieces)
	for index := range pin.Pieces {
		pin.Pieces[index].Rows = nil
	}
	*pins = append(slices.Clip(*pins), pin)
	return nil
}

// Remove unpins one.
func (pins *Pins) Remove(index int) { *pins = slices.Concat((*pins)[:index], (*pins)[index+1:]) }

// RenameRows makes the pins that name a renamed table row follow it.
func (pins *Pins) RenameRows(game *rules.Game, renames campaign.RowRenames) {
	*pins = slices.Clone(*pins)
	for pinIndex := range *pins {
		pin := &(*pins)[pinIndex]
		pin.Pieces = slices.Clone(pin.Pieces)
		for index := range pin.Pieces {
			piece := &pin.Pieces[index]
			if changes := renames.FindChanges(game.Piece(piece.Kind).Fields, piece.Values); len(changes) > 0 {
				piece.Values, pin.Name = piece.Values.Merge(changes), ""
			}
		}
	}
}

// AreValid reports whether pins that were read from a file can be used in game.
func (pins Pins) AreValid(game *rules.Game) bool {
	isInvalid := func(piece rules.Piece) bool { return game.Piece(piece.Kind) == nil || piece.Rows != nil }
	return len(pins) <= MaxPins && !slices.ContainsFunc(pins, func(pin Pin) bool { return slices.ContainsFunc(pin.Pieces, isInvalid) })
}

func (p Pin) equal(other Pin) bool {
	equalPieces := func(a, b rules.Piece) bool { return a.ID == b.ID && isSamePiece(a, b) }
	return p.WholeKit == other.WholeKit && maps.Equal(p.Sheet, other.Sheet) && slices.EqualFunc(p.Pieces, other.Pieces, equalPieces)
}

// isSamePiece compares IDs where both pieces have one. A piece yet to be made is the same as any that is like it.
func isSamePiece(a, b rules.Piece) bool {
	if a.ID != 0 && b.ID != 0 {
		return a.ID == b.ID
	}
	return a.Kind == b.Kind && a.FittedTo == b.FittedTo && maps.Equal(a.Values, b.Values)
}

func indexOfPiece(pieces []rules.Piece, piece rules.Piece) int {
	return slices.IndexFunc(pieces, func(other rules.Piece) bool { return isSamePiece(piece, other) })
}
