package campaign

import (
	"slices"

	"pavise/rules"
)

const (
	// Stash is the owner ID of the party's stash, wherever a piece's owner is given.
	Stash rules.CharacterID = 0
	// UnassignedID is the ID of a character who is yet to be added, so that pieces can be fitted to them.
	UnassignedID rules.CharacterID = maxID
)

// Snapshot is a State with the game and tables that apply to it. It is immutable.
type Snapshot struct {
	game  *rules.Game
	env   *rules.Env
	state State
}

func newSnapshot(game *rules.Game, tables map[rules.TableID]*rules.Rows, state State) Snapshot {
	return Snapshot{game, &rules.Env{Tables: tables, Rulings: state.Rulings}, state}
}

// Name is the campaign's name.
func (s Snapshot) Name() string { return s.state.Name }

// Game is the campaign's game.
func (s Snapshot) Game() *rules.Game { return s.game }

// Env is the game's tables with the campaign's rulings.
func (s Snapshot) Env() *rules.Env { return s.env }

// Characters is in the order they were added.
func (s Snapshot) Characters() []rules.Character { return s.state.Characters }

// Encounters is in the order they were made. Their names are unique.
func (s Snapshot) Encounters() []Encounter { return s.state.Encounters }

// Character returns the character with this ID.
func (s Snapshot) Character(id rules.CharacterID) (character rules.Character, found bool) {
	index, err := s.state.findCharacter(id)
	if err != nil {
		return rules.Character{}, false
	}
	return s.state.Characters[index], true
}

// Gear returns the pieces of a character or of the Stash.
func (s Snapshot) Gear(owner rules.CharacterID) []rules.Piece {
	if owner == Stash {
		return s.state.Stash
	}
	character, _ := s.Character(owner)
	return character.Pieces
}

// FindPiece returns the piece with this ID, and its owner: a character or the Stash.
func (s Snapshot) FindPiece(id rules.PieceID) (piece rules.Piece, owner rules.CharacterID, found bool) {
	holder, index, err := s.state.findPiece(id)
	if err != nil {
		return rules.Piece{}, Stash, false
	}
	return holder.Pieces[index], holder.ID, true
}

// HasFoes reports whether any character is a foe.
func (s Snapshot) HasFoes() bool { return slices.ContainsFunc(s.state.Characters, isFoe) }

func isFoe(character rules.Character) bool { return character.Side == rules.Foe }

func (s Snapshot) getPieceName(piece rules.Piece) string {
	name, _ := s.game.Piece(piece.Kind).Describe(s.env, piece)
	return name
}

func (s Snapshot) getBulk(piece rules.Piece) rules.Bulk {
	return s.game.Piece(piece.Kind).Bulk(s.env, piece)
}
