package campaign

import (
	"slices"

	"pavise/rules"
)

// draft is a Snapshot that commands modify. It owns its state's Characters and Encounters slices,
// and is discarded if a command fails.
type draft struct {
	Snapshot
	allocateID func() int
	isReplay   bool // an action that is no longer possible is skipped instead of refused

	commandIndex int
	stepName     string
	entries      []Entry  // empty if nothing changed
	skipped      []string // why each skipped command changed nothing
}

// run applies commands in order.
func (d *draft) run(commands []Command) error {
	hadFoes := d.HasFoes()
	d.state.Characters = slices.Clone(d.state.Characters)
	d.state.Encounters = slices.Clone(d.state.Encounters)
	for index, command := range commands {
		d.commandIndex = index
		if err := command.apply(d); err != nil {
			return err
		}
	}
	if hadFoes && !d.HasFoes() && d.game.AfterFight != nil {
		for index, character := range d.state.Characters {
			d.state.Characters[index] = d.game.AfterFight(d.env, character)
		}
	}
	return d.state.validateLimits()
}

// addEntry logs text, and returns the entry for its caller to complete. The first text names the step.
func (d *draft) addEntry(text string) *Entry {
	if d.entries == nil {
		d.stepName = text
	}
	d.entries = append(d.entries, Entry{Text: text, CommandIndex: d.commandIndex})
	return &d.entries[len(d.entries)-1]
}

// storeHolder stores the stash, or a character whose sheet or gear was edited.
func (d *draft) storeHolder(holder rules.Character) {
	index, err := d.state.findCharacter(holder.ID)
	if err != nil {
		d.state.Stash = holder.Pieces
		return
	}
	d.state.Characters[index] = d.reconcileEdit(d.state.Characters[index], holder)
}

// reconcileEdit lets the game adjust a character's states after an edit of their sheet or gear.
func (s Snapshot) reconcileEdit(before, after rules.Character) rules.Character {
	if s.game.Edited == nil {
		return after
	}
	return s.game.Edited(s.env, before, after)
}

// instantiate returns a copy of template with this name, and with new IDs for it and its pieces.
func (d *draft) instantiate(template rules.Character, name string) rules.Character {
	character := withIdentity(template, rules.CharacterRef{ID: rules.CharacterID(d.allocateID()), Name: name})
	for index := range character.Pieces {
		character.Pieces[index].ID = rules.PieceID(d.allocateID())
	}
	return character
}

// withIdentity returns a copy of character with another ID and name. Pieces fitted to them stay so.
func withIdentity(character rules.Character, identity rules.CharacterRef) rules.Character {
	previousID := character.ID
	character.CharacterRef = identity
	character.Pieces = mapSlice(character.Pieces, func(piece rules.Piece) rules.Piece {
		if piece.FittedTo.ID == previousID {
			piece.FittedTo = identity
		}
		return piece
	})
	return character
}
