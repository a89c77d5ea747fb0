package campaign

import (
	"cmp"
	"errors"
	"slices"

	"pavise/rules"
)

// State is everything that undo restores besides the log.
type State struct {
	Properties
	Characters []rules.Character `json:"characters"`
	Stash      []rules.Piece     `json:"stash,omitempty"`
	Encounters []Encounter       `json:"encounters,omitempty"`
}

// Properties is the part of a State that belongs to no character or piece.
type Properties struct {
	Name       string            `json:"name"`
	Rulings    rules.Values      `json:"rulings,omitempty"`
	Settings   rules.Values      `json:"settings,omitempty"` // preferences that change no figure
	StashCoins rules.OptionalInt `json:"stash_coins,omitzero"`
}

var (
	errCharacterNotFound = errors.New("that character is no longer in the campaign")
	errPieceNotFound     = errors.New("that piece is no longer in the campaign")
)

func (s State) findCharacter(id rules.CharacterID) (index int, err error) {
	for i := range s.Characters {
		if s.Characters[i].ID == id {
			return i, nil
		}
	}
	return 0, errCharacterNotFound
}

// getStashHolder returns the stash as a character, so that the same code moves pieces to and from both.
func (s State) getStashHolder() rules.Character {
	return rules.Character{ID: Stash, Name: "the stash", Pieces: s.Stash}
}

func (s State) findHolder(owner rules.CharacterID) (rules.Character, error) {
	if owner == Stash {
		return s.getStashHolder(), nil
	}
	index, err := s.findCharacter(owner)
	if err != nil {
		return rules.Character{}, err
	}
	return s.Characters[index], nil
}

func (s State) findPiece(id rules.PieceID) (holder rules.Character, index int, err error) {
	for _, character := range s.Characters {
		if index := indexOfPiece(character.Pieces, id); index >= 0 {
			return character, index, nil
		}
	}
	if index := indexOfPiece(s.Stash, id); index >= 0 {
		return s.getStashHolder(), index, nil
	}
	return rules.Character{}, 0, errPieceNotFound
}

func indexOfPiece(pieces []rules.Piece, id rules.PieceID) int {
	return slices.IndexFunc(pieces, func(piece rules.Piece) bool { return piece.ID == id })
}

// listHolders returns the characters, the members of encounters, and the stash.
func (s State) listHolders() []rules.Character {
	holders := slices.Clone(s.Characters)
	for _, encounter := range s.Encounters {
		for _, member := range encounter.Members {
			holders = append(holders, member.Character)
		}
	}
	return append(holders, s.getStashHolder())
}

func (s State) findHighestID() (highest int) {
	for _, holder := range s.listHolders() {
		highest = max(highest, int(holder.ID))
		for _, piece := range holder.Pieces {
			highest = max(highest, int(piece.ID), int(piece.FittedTo.ID))
		}
	}
	return highest
}

// withUniquePieceIDs returns a copy in which each piece with a missing or duplicate ID has a new one.
// Of two characters with the same piece ID, the one with the lower ID is the original and keeps it, since steps refer to it.
func (s State) withUniquePieceIDs(allocateID func() int) State {
	owners := map[rules.PieceID]rules.CharacterID{}
	for _, character := range s.Characters {
		for _, piece := range character.Pieces {
			owners[piece.ID] = min(cmp.Or(owners[piece.ID], character.ID), character.ID)
		}
	}
	s.Characters = mapSlice(s.Characters, func(character rules.Character) rules.Character {
		for index, piece := range character.Pieces {
			if owners[piece.ID] != character.ID {
				piece.ID = 0
				character = character.WithPiece(index, piece)
			}
		}
		return character
	})
	used := map[rules.PieceID]bool{0: true}
	return s.MapPieces(func(piece rules.Piece) rules.Piece {
		if used[piece.ID] {
			piece.ID = rules.PieceID(allocateID())
		}
		used[piece.ID] = true
		return piece
	})
}

// MapCharacters returns a copy with transform applied to every character, the members of encounters included.
func (s State) MapCharacters(transform func(rules.Character) rules.Character) State {
	s.Characters = mapSlice(s.Characters, transform)
	s.Encounters = mapSlice(s.Encounters, func(encounter Encounter) Encounter {
		encounter.Members = mapSlice(encounter.Members, func(member Member) Member {
			return Member{member.Copies, transform(member.Character)}
		})
		return encounter
	})
	return s
}

// MapPieces returns a copy with transform applied to every piece, the stash's included.
func (s State) MapPieces(transform func(rules.Piece) rules.Piece) State {
	s = s.MapCharacters(func(character rules.Character) rules.Character {
		character.Pieces = mapSlice(character.Pieces, transform)
		return character
	})
	s.Stash = mapSlice(s.Stash, transform)
	return s
}

func mapSlice[T any](items []T, transform func(T) T) []T {
	items = slices.Clone(items)
	for i, item := range items {
		items[i] = transform(item)
	}
	return items
}
