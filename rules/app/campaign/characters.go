package campaign

import (
	"errors"
	"fmt"
	"slices"

	"pavise/rules"
)

// ErrNoFoes is the error of a command that needs foes.
var ErrNoFoes = errors.New("no foes are in the fight")

// AddCharactersCommand appends copies of a character. Several are numbered after any of that name.
type AddCharactersCommand struct {
	Character rules.Character `json:"character"`
	Copies    int             `json:"copies"`
	// ExactName makes a single copy keep its name, and be refused if that is taken, instead of being numbered.
	ExactName bool `json:"exact_name,omitzero"`
}

func (c AddCharactersCommand) apply(d *draft) error {
	if err := ValidateCopies(c.Copies); err != nil {
		return err
	}
	if err := d.validateCharacter(c.Character); err != nil {
		return err
	}
	names := nameCopies(d.state.listNames(), c.Character.Name, c.Copies)
	if c.Copies == 1 && c.ExactName {
		names[0] = c.Character.Name
		if err := d.state.validateNameIsFree(rules.CharacterRef{Name: names[0]}); err != nil {
			return err
		}
	}
	for _, name := range names {
		d.addCharacter(c.Character, name)
	}
	if c.Copies == 1 {
		d.addEntry("Add " + names[0])
	} else {
		d.addEntry(fmt.Sprintf("Add %s to %s", names[0], names[c.Copies-1]))
	}
	return nil
}

func (d *draft) addCharacter(template rules.Character, name string) {
	d.state.Characters = append(d.state.Characters, d.instantiate(template, name))
}

// DuplicateCharacterCommand appends a numbered, unhurt copy of a character.
type DuplicateCharacterCommand struct {
	Character rules.CharacterID `json:"character"`
}

func (c DuplicateCharacterCommand) apply(d *draft) error {
	original, found := d.Character(c.Character)
	if !found {
		return errCharacterNotFound
	}
	d.addCharacter(d.makeUnhurt(original), numberNames(d.state.listNames(), original.Name, 1)[0])
	d.addEntry("Duplicate " + original.Name)
	return nil
}

func (s Snapshot) makeUnhurt(character rules.Character) rules.Character {
	character.Down = false
	return s.game.Unhurt(s.env, character)
}

// EditCharacterCommand applies the differences between two versions of a character, so that
// a replay keeps corrected wounds and wear. A piece with no ID is new; one that another owner has is moved.
type EditCharacterCommand struct {
	Before rules.Character `json:"before"`
	After  rules.Character `json:"after"`
	// Text is the log entry. If it is blank, the entry lists the differences.
	Text string `json:"text,omitempty"`
}

func (c EditCharacterCommand) apply(d *draft) error {
	current, found := d.Character(c.Before.ID)
	if !found {
		return errCharacterNotFound
	}
	edited := c.After
	edited.ID, edited.Down = current.ID, current.Down
	edited.Record = mergeThreeWay(current.Record, c.Before.Record, c.After.Record)
	edited.Pieces = d.mergeGear(current, c.Before.Pieces, c.After.Pieces)
	if equalCharacters(current, edited) {
		return nil
	}
	if err := errors.Join(d.validateCharacter(edited), d.state.validateNameIsFree(edited.CharacterRef)); err != nil {
		return err
	}
	d.storeHolder(edited)
	switch {
	case c.Text != "":
		d.addEntry(c.Text)
	case edited.Name == current.Name:
		d.addEntry("Edit " + edited.Name).Working = formatLines(d.CompareCharacters(current, edited))
	default:
		d.addEntry("Rename " + current.Name + " to " + edited.Name).Working = formatLines(d.CompareCharacters(current, edited))
		d.state = d.state.MapPieces(func(piece rules.Piece) rules.Piece {
			if piece.FittedTo.ID == edited.ID {
				piece.FittedTo = edited.CharacterRef
			}
			return piece
		})
	}
	return nil
}

// mergeGear returns holder's pieces with the changes from base to edited, and removes from other owners those that it takes.
func (d *draft) mergeGear(holder rules.Character, base, edited []rules.Piece) (merged []rules.Piece) {
	for _, piece := range edited {
		baseIndex := indexOfPiece(base, piece.ID)
		owner, index, err := d.state.findPiece(piece.ID)
		switch {
		case piece.ID == 0:
			piece.ID = rules.PieceID(d.allocateID())
		case err != nil:
			continue
		case owner.ID != holder.ID:
			isEquipped := piece.Equipped
			piece = makeSpare(owner.Pieces[index])
			piece.Equipped = isEquipped
			d.storeHolder(withoutPiece(owner, index))
		case baseIndex >= 0:
			piece = mergePiece(owner.Pieces[index], base[baseIndex], piece)
		}
		merged = append(merged, piece)
	}
	for _, piece := range holder.Pieces {
		if indexOfPiece(base, piece.ID) < 0 && indexOfPiece(edited, piece.ID) < 0 { // gained since base
			merged = append(merged, piece)
		}
	}
	return merged
}

// ImportCharacterCommand appends a character from another campaign, numbered if their name is taken.
// Their ID, and those in their pieces' fittings, are that campaign's.
type ImportCharacterCommand struct {
	Character rules.Character `json:"character"`
	// Replaces is the character here who becomes like them instead, or 0.
	Replaces rules.CharacterID `json:"replaces,omitzero"`
}

func (c ImportCharacterCommand) apply(d *draft) error {
	if err := d.validateCharacter(c.Character); err != nil {
		return err
	}
	if c.Replaces == 0 {
		identity := rules.CharacterRef{ID: rules.CharacterID(d.allocateID()), Name: FindFreeName(d.state.listNames(), c.Character.Name)}
		d.state.Characters = append(d.state.Characters, d.adoptIDs(c.Character, rules.Character{CharacterRef: identity}))
		d.addEntry("Paste " + identity.Name)
		return nil
	}
	index, err := d.state.findCharacter(c.Replaces)
	if err != nil {
		return err
	}
	local := d.state.Characters[index]
	updated := d.adoptIDs(c.Character, local)
	if isFoe(updated) {
		updated.Encounter = local.Encounter
	}
	d.state.Characters[index] = updated
	d.addEntry("Update " + local.Name).Working = formatLines(d.CompareCharacters(local, updated))
	return nil
}

// adoptIDs gives an imported character the identity of local. Their pieces, and the people whom
// those are fitted to, take the IDs of matching ones in local's gear, or else new IDs.
func (d *draft) adoptIDs(imported, local rules.Character) rules.Character {
	fittings := map[rules.CharacterID]rules.CharacterRef{imported.ID: local.CharacterRef}
	unmatched := slices.Clone(local.Pieces)
	imported.CharacterRef = local.CharacterRef
	imported.Pieces = mapSlice(imported.Pieces, func(piece rules.Piece) rules.Piece {
		if foreign := piece.FittedTo; foreign.ID != 0 {
			if _, isMapped := fittings[foreign.ID]; !isMapped {
				fittings[foreign.ID] = d.findFitting(local, foreign.Name)
			}
			piece.FittedTo = fittings[foreign.ID]
		}
		index := slices.IndexFunc(unmatched, func(other rules.Piece) bool { return d.game.HaveSameRow(piece, other) })
		if index < 0 {
			piece.ID = rules.PieceID(d.allocateID())
			return piece
		}
		piece.ID = unmatched[index].ID
		unmatched = slices.Delete(unmatched, index, index+1)
		return piece
	})
	return imported
}

// findFitting returns the companion of this name whom one of local's pieces is fitted to, or else a new ID.
func (d *draft) findFitting(local rules.Character, name string) rules.CharacterRef {
	for _, piece := range local.Pieces {
		if piece.FittedTo.Name == name && piece.FittedTo.ID != local.ID {
			return piece.FittedTo
		}
	}
	return rules.CharacterRef{ID: rules.CharacterID(d.allocateID()), Name: name}
}

// RemoveCharacterCommand removes a character.
type RemoveCharacterCommand struct {
	Character rules.CharacterID `json:"character"`
	KeepGear  bool              `json:"keep_gear,omitzero"` // in the stash
}

func (c RemoveCharacterCommand) apply(d *draft) error {
	removed, found := d.Character(c.Character)
	if !found {
		return errCharacterNotFound
	}
	d.removeCharacters("Remove "+removed.Name, c.KeepGear, func(other rules.Character) bool { return other.ID == removed.ID })
	return nil
}

// ClearFoesCommand removes every foe.
type ClearFoesCommand struct {
	KeepGear bool `json:"keep_gear,omitzero"` // in the stash
}

func (c ClearFoesCommand) apply(d *draft) error {
	if !d.HasFoes() {
		return ErrNoFoes
	}
	d.removeCharacters("Clear the foes", c.KeepGear, isFoe)
	return nil
}

func (d *draft) removeCharacters(text string, keepGear bool, isRemoved func(rules.Character) bool) {
	var kept []rules.Piece
	for _, character := range d.state.Characters {
		if keepGear && isRemoved(character) {
			kept = append(kept, mapSlice(character.Pieces, makeSpare)...)
		}
	}
	if len(kept) > 0 {
		text += ", keeping their gear"
		d.state.Stash = slices.Concat(d.state.Stash, kept)
	}
	d.state.Characters = slices.DeleteFunc(d.state.Characters, isRemoved)
	d.addEntry(text)
}
