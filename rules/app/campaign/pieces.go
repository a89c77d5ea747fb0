package campaign

import (
	"errors"
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

// GivePieceCommand adds a new piece to the gear of a character or the Stash.
type GivePieceCommand struct {
	Piece rules.Piece       `json:"piece"`
	To    rules.CharacterID `json:"to"`
	Equip bool              `json:"equip,omitzero"` // a character puts it to use; see PreviewFit
}

func (c GivePieceCommand) apply(d *draft) error {
	if err := d.validatePiece(c.Piece); err != nil {
		return err
	}
	c.Piece.ID = rules.PieceID(d.allocateID())
	return d.addPiece("Give", c.Piece, c.To, c.Equip, d.formatPrice("worth", d.getBulk(c.Piece).Price))
}

// MovePieceCommand moves a piece to a character or the Stash.
type MovePieceCommand struct {
	Piece rules.PieceID     `json:"piece"`
	To    rules.CharacterID `json:"to"`
	Equip bool              `json:"equip,omitzero"`
}

func (c MovePieceCommand) apply(d *draft) error {
	holder, index, err := d.state.findPiece(c.Piece)
	if err != nil || holder.ID == c.To {
		return err
	}
	d.storeHolder(withoutPiece(holder, index))
	return d.addPiece("Move", holder.Pieces[index], c.To, c.Equip, "")
}

// RefitPieceCommand changes a piece and moves it. To may be its current owner.
type RefitPieceCommand struct {
	ChangePieceCommand
	To    rules.CharacterID `json:"to"`
	Equip bool              `json:"equip,omitzero"`
}

func (c RefitPieceCommand) apply(d *draft) error {
	holder, index, changed, err := c.merge(d)
	if err != nil {
		return err
	}
	d.storeHolder(withoutPiece(holder, index))
	return d.addPiece("Refit and give", changed, c.To, c.Equip, d.formatPrice("for", c.Price))
}

// ChangePieceCommand applies the differences between two versions of a piece. It keeps its ID, owner and use.
type ChangePieceCommand struct {
	Before rules.Piece       `json:"before"`
	After  rules.Piece       `json:"after"`
	Price  rules.OptionalInt `json:"price,omitzero"` // for the log
}

func (c ChangePieceCommand) apply(d *draft) error {
	holder, index, changed, err := c.merge(d)
	if err != nil {
		return err
	}
	d.storeHolder(holder.WithPiece(index, changed))
	d.addEntry("Change " + d.getPieceName(holder.Pieces[index]) + " for " + holder.Name).Text += d.formatPrice("for", c.Price)
	return nil
}

func (c ChangePieceCommand) merge(d *draft) (holder rules.Character, index int, changed rules.Piece, err error) {
	holder, index, err = d.state.findPiece(c.Before.ID)
	if err != nil {
		return holder, index, changed, err
	}
	if c.After.Kind != holder.Pieces[index].Kind {
		return holder, index, changed, errors.New("a piece can only be replaced by one of its own kind")
	}
	c.After.Equipped, c.After.Off = c.Before.Equipped, c.Before.Off
	changed = mergePiece(holder.Pieces[index], c.Before, c.After)
	return holder, index, changed, d.validatePiece(changed)
}

// mergePiece is mergeThreeWay for a piece and whether it is in use.
func mergePiece(current, base, edited rules.Piece) rules.Piece {
	edited.ID = current.ID
	edited.Record = mergeThreeWay(current.Record, base.Record, edited.Record)
	if edited.Equipped == base.Equipped && edited.Off == base.Off {
		edited.Equipped, edited.Off = current.Equipped, current.Off
	}
	edited.Off = edited.Off && edited.Equipped
	return edited
}

// SetEquippedCommand puts a character's piece to use, making spare any that it displaces, or makes it spare.
type SetEquippedCommand struct {
	Piece    rules.PieceID `json:"piece"`
	Equipped bool          `json:"equipped"`
}

func (c SetEquippedCommand) apply(d *draft) error {
	holder, index, err := d.state.findPiece(c.Piece)
	if err != nil {
		return err
	}
	switch piece := holder.Pieces[index]; {
	case piece.Equipped == c.Equipped:
	case holder.ID == Stash:
		return errors.New("a piece in the stash cannot be in use; move it to a character")
	case c.Equipped:
		d.storeHolder(d.game.Equip(holder, index))
		d.addEntry(holder.Name + ": use " + d.getPieceName(piece))
	default:
		d.storeHolder(holder.WithPiece(index, makeSpare(piece)))
		d.addEntry(holder.Name + ": put away " + d.getPieceName(piece))
	}
	return nil
}

// ReorderPieceCommand moves a piece to another index in its owner's gear. In some games the first takes wear first.
type ReorderPieceCommand struct {
	Piece rules.PieceID `json:"piece"`
	Index int           `json:"index"`
}

func (c ReorderPieceCommand) apply(d *draft) error {
	holder, index, err := d.state.findPiece(c.Piece)
	newIndex := min(max(c.Index, 0), len(holder.Pieces)-1)
	if err != nil || newIndex == index {
		return err
	}
	piece := holder.Pieces[index]
	holder.Pieces = slices.Insert(withoutPiece(holder, index).Pieces, newIndex, piece)
	d.storeHolder(holder)
	d.addEntry(fmt.Sprintf("%s: move %s to place %d", holder.Name, d.getPieceName(piece), newIndex+1))
	return nil
}

// DiscardPiecesCommand removes one piece, or several that are alike.
type DiscardPiecesCommand struct {
	Pieces []rules.PieceID `json:"pieces"`
}

func (c DiscardPiecesCommand) apply(d *draft) error {
	if len(c.Pieces) == 0 {
		return nil
	}
	holder, index, err := d.state.findPiece(c.Pieces[0])
	if err != nil {
		return err
	}
	first, countBefore := holder.Pieces[index], len(holder.Pieces)
	holder.Pieces = slices.DeleteFunc(slices.Clone(holder.Pieces), func(piece rules.Piece) bool { return slices.Contains(c.Pieces, piece.ID) })
	d.storeHolder(holder)
	count, name := countBefore-len(holder.Pieces), d.getPieceName(first)
	if count > 1 {
		name = fmt.Sprintf("%d × %s", count, name)
	}
	d.addEntry("Discard " + name).Text += d.formatPrice("worth", d.getBulk(first).Price.Map(func(each int) int { return each * count }))
	return nil
}

func (d *draft) addPiece(verb string, piece rules.Piece, to rules.CharacterID, equip bool, priceText string) error {
	holder, err := d.state.findHolder(to)
	if err != nil {
		return err
	}
	holder.Pieces = append(slices.Clip(holder.Pieces), makeSpare(piece))
	if equip && to != Stash {
		holder = d.game.Equip(holder, len(holder.Pieces)-1)
	}
	d.storeHolder(holder)
	d.addEntry(verb + " " + d.getPieceName(piece) + " to " + holder.Name).Text += priceText
	return nil
}

// formatPrice returns the end of a log entry, such as ", for 12 coins", or "" if price is not stated.
func (s Snapshot) formatPrice(preposition string, price rules.OptionalInt) string {
	if !price.OK {
		return ""
	}
	unit := s.game.Units.Price
	if rules.NamesMeasure(unit) {
		unit = ""
	}
	return textutil.Normalize(fmt.Sprintf(", %s %s %s", preposition, textutil.FormatThousands(price.N), unit))
}

func makeSpare(piece rules.Piece) rules.Piece {
	piece.Equipped, piece.Off = false, false
	return piece
}

func withoutPiece(holder rules.Character, index int) rules.Character {
	holder.Pieces = slices.Delete(slices.Clone(holder.Pieces), index, index+1)
	return holder
}
