package gametest

import (
	"flag"
	"os"
	"sync/atomic"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// Property tests use a fixed seed unless RAPID_SEED is set.
func init() {
	if os.Getenv("RAPID_SEED") == "" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			panic(err)
		}
	}
}

// Mira is the character that NewCharacter returns.
var Mira = rules.CharacterRef{ID: 1, Name: "Mira"}

var lastPieceID atomic.Int64

// NewCharacter returns Mira with this sheet and these pieces.
func NewCharacter(sheet string, pieces ...rules.Piece) rules.Character {
	return rules.Character{CharacterRef: Mira, Side: rules.Party, Values: ParseValues(sheet), Pieces: pieces}
}

// NewPiece returns an equipped piece with a new ID.
func NewPiece(kind rules.PieceKindID, pairs string) rules.Piece {
	return rules.Piece{ID: rules.PieceID(lastPieceID.Add(1)), Kind: kind, Equipped: true, Values: ParseValues(pairs)}
}

// NewSuit returns a Lur-Asko suit that is fitted to Mira.
func NewSuit(pairs string) rules.Piece {
	piece := NewPiece(common.ArmorKind, "made_for=antecessoroid "+pairs)
	piece.FittedTo = Mira
	return piece
}

// NewShield returns a shield.
func NewShield(pairs string) rules.Piece { return NewPiece(common.ShieldKind, pairs) }

// DrawInt draws a number from 0 to maximum.
func DrawInt(t *rapid.T, maximum int) int { return rapid.IntRange(0, maximum).Draw(t, "n") }

// DrawOne draws one of values.
func DrawOne[V any](t *rapid.T, values ...V) V { return rapid.SampledFrom(values).Draw(t, "choice") }

// DrawRange draws an armor range.
func DrawRange(t *rapid.T) rules.Range {
	low := DrawInt(t, 25)
	return rules.Range{Low: low, High: low + DrawInt(t, 15)}
}
