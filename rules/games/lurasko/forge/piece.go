package forge

import (
	"cmp"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/games/lurasko/internal/phrase"
)

// forgePiece is a stored suit or shield and its parsed form.
type forgePiece struct {
	stored  rules.Piece
	rulings lurasko.Rulings
	suit    *lurasko.Suit // one of the two is nil
	shield  *lurasko.Shield
}

func readForgePiece(env *rules.Env, piece rules.Piece) (forgePiece, error) {
	p := forgePiece{stored: piece, rulings: lurasko.ReadRulings(env)}
	if piece.Kind == lurasko.ShieldPiece {
		shield, err := lurasko.ReadShield(env, piece)
		p.shield = &shield
		return p, err
	}
	suit, err := lurasko.ReadSuit(env, piece)
	p.suit = &suit
	return p, err
}

func (p forgePiece) shape() shape {
	if p.suit != nil {
		return shape{p.suit.Size, p.suit.Variant}
	}
	return shape{p.shield.Size, lurasko.Normal}
}

func (p forgePiece) isFromSheet() bool {
	return p.suit != nil && p.suit.FromSheet || p.shield != nil && p.shield.FromSheet
}

func (p forgePiece) isStrict() bool { return p.suit != nil && p.suit.Type.Fit == lurasko.Strict }

func (p forgePiece) cost() lurasko.Cost {
	if p.suit != nil {
		return p.suit.Cost
	}
	return p.shield.Cost
}

func (p forgePiece) sizedName() string {
	if p.suit != nil {
		return phrase.AppendSize(p.suit.Name(), p.suit.Size)
	}
	return phrase.AppendSize(p.shield.Name(), p.shield.Size)
}

func (p forgePiece) recordRows(w *rules.Working) {
	if p.suit != nil {
		w.RecordRow(p.suit.Type.Name, p.suit.Type.Source)
	} else {
		p.shield.RecordRows(w)
	}
}

// withShape returns the piece after a forge's work. One from a sheet has no formulas, so it keeps its figures.
func (p forgePiece) withShape(to shape) forgePiece {
	set := rules.Values{sharedFields.Size.Key: common.FormatStoredCount(to.size)}
	switch {
	case p.suit != nil && p.suit.FromSheet:
		p.suit = new(*p.suit)
		p.suit.Size = to.size
	case p.suit != nil:
		suit := p.suit.Type.Make(to.size, to.variant, p.suit.Standux, p.rulings, nil)
		suit.Species, suit.FittedTo = p.suit.Species, p.suit.FittedTo
		p.suit = &suit
		set[sharedFields.Variant.Key] = string(to.variant)
	case p.shield.FromSheet:
		p.shield = new(*p.shield)
		p.shield.Size = to.size
	default:
		p.shield = new(p.shield.Type.Make(to.size, p.shield.Material, p.shield.Spiked, p.shield.Standux, p.rulings, nil))
	}
	p.stored.Record = p.stored.Set(set)
	return p
}

// computeValue returns what the piece is worth in a shape, and so what a new one costs.
func (p forgePiece) computeValue(s shape) rules.OptionalInt {
	if p.isFromSheet() && s != p.shape() {
		return rules.OptionalInt{}
	}
	return p.withShape(s).cost().Price
}

var roundingLabels = map[lurasko.Rounding]string{lurasko.Nearest: "to nearest", lurasko.Up: "up"}

// planWork returns the plan and the resulting piece. A suit is fitted to wearer, unless that is nil.
func (p forgePiece) planWork(to shape, wearer *lurasko.Wearer, w *rules.Working) (Plan, forgePiece) {
	j := job{from: p.shape(), to: to, value: p.computeValue, strict: p.isStrict()}
	j.from.size = cmp.Or(j.from.size, to.size) // a size that was never stated needs no work
	after := p.withShape(to)
	p.recordRows(w)
	if rounded, ok := roundingLabels[p.rulings.Rounding]; ok && !p.isFromSheet() {
		w.Step("Values", nil, "rounded %s by your switch", rounded).Ruling(card.Rounding)
	}
	if wearer != nil && p.suit != nil {
		j.newOwner = !p.suit.IsFittedTo(wearer.CharacterRef)
		j.unbound = wearer.Reanimator == lurasko.Unbound && (to.size == 0 || to.size == wearer.SuitSize(nil))
		after.suit.FittedTo = wearer.CharacterRef
		after.stored.FittedTo = wearer.CharacterRef
	}
	return j.plan(w), after
}
