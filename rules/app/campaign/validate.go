package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"pavise/rules"
	"pavise/rules/textutil"
)

// The same validation applies to a loaded file and to the input of commands, so a saved campaign always loads.

// Limits. A command that would exceed one is refused.
const (
	MaxCharacters = 1_000
	MaxPieces     = 100 // on one character
	MaxLogEntries = 100_000
	maxStash      = 5_000
	maxEncounters = 200
	maxAttacks    = 20 // on one character
	maxID         = 1 << 30
)

// The keys of field errors about a character's other parts, and about a number of copies.
const (
	SideKey    rules.Key = "side"
	CopiesKey  rules.Key = "copies"
	AttacksKey rules.Key = "attacks"
	NoteKey    rules.Key = "note"
)

func newFieldError(key rules.Key, format string, args ...any) error {
	return (&rules.Field{Key: key}).Errorf(format, args...)
}

func (s State) validateLimits() error {
	switch {
	case len(s.Characters) > MaxCharacters:
		return fmt.Errorf("a campaign holds at most %s characters", textutil.FormatThousands(MaxCharacters))
	case len(s.Stash) > maxStash:
		return fmt.Errorf("the stash holds at most %s pieces", textutil.FormatThousands(maxStash))
	case len(s.Encounters) > maxEncounters:
		return fmt.Errorf("a campaign holds at most %d encounters", maxEncounters)
	}
	for _, encounter := range s.Encounters {
		if encounter.CountFoes() > MaxCharacters {
			return fmt.Errorf("an encounter holds at most %s foes", textutil.FormatThousands(MaxCharacters))
		}
	}
	for _, holder := range s.listHolders() {
		if holder.ID != Stash && len(holder.Pieces) > MaxPieces {
			return fmt.Errorf("%s can hold at most %d pieces", holder.Name, MaxPieces)
		}
	}
	return nil
}

// validate returns the first error in a state that came from a file.
func (s Snapshot) validate() error {
	_, nameErr := NormalizeName(s.state.Name)
	if err := cmp.Or(s.state.validateLimits(), nameErr); err != nil {
		return err
	}
	if err := s.validateRecord(rules.Record{Values: s.state.Rulings}, s.game.Rulings); err != nil {
		return fmt.Errorf("rulings: %w", err)
	}
	usedIDs, usedNames := map[rules.CharacterID]bool{}, map[string]bool{}
	for index, character := range s.state.Characters {
		err := s.validateStoredCharacter(character, usedIDs)
		if usedNames[textutil.Fold(character.Name)] {
			err = errDuplicateName
		}
		if err != nil {
			return fmt.Errorf("character %d (%.80s): %w", index+1, character.Name, err)
		}
		usedNames[textutil.Fold(character.Name)] = true
	}
	for index, encounter := range s.state.Encounters {
		if err := s.validateEncounter(index, usedIDs); err != nil {
			return fmt.Errorf("encounter %d (%.80s): %w", index+1, encounter.Name, err)
		}
	}
	for _, piece := range s.state.Stash {
		if err := s.validatePiece(piece); err != nil {
			return fmt.Errorf("stash: %w", err)
		}
	}
	return nil
}

var errDuplicateName = errors.New("that name is used twice")

// validateStoredCharacter also adds the character's ID to usedIDs.
func (s Snapshot) validateStoredCharacter(character rules.Character, usedIDs map[rules.CharacterID]bool) error {
	if character.ID < 1 || character.ID > maxID {
		return errors.New("its id is missing or out of range")
	}
	if usedIDs[character.ID] {
		return fmt.Errorf("id %d is used twice", character.ID)
	}
	usedIDs[character.ID] = true
	return s.validateCharacter(character)
}

func (s Snapshot) validateEncounter(index int, usedIDs map[rules.CharacterID]bool) error {
	encounter := s.state.Encounters[index]
	if _, err := NormalizeName(encounter.Name); err != nil {
		return err
	}
	if s.state.indexOfEncounter(encounter.Name) != index {
		return errDuplicateName
	}
	for _, member := range encounter.Members {
		if !isFoe(member.Character) {
			return fmt.Errorf("%.80s is not a foe", member.Name)
		}
		if err := cmp.Or(ValidateCopies(member.Copies), s.validateStoredCharacter(member.Character, usedIDs)); err != nil {
			return fmt.Errorf("%.80s: %w", member.Name, err)
		}
	}
	return nil
}

// ValidateCopies returns a field error if count is no valid number of copies.
func ValidateCopies(count int) error {
	if count < 1 || count > MaxCharacters {
		return newFieldError(CopiesKey, "must be from 1 to %s", textutil.FormatThousands(MaxCharacters))
	}
	return nil
}

// ValidateDetails returns the field errors in a character's side, attacks and note.
// It does not look up the rows that attacks name, since this computer may lack them.
func ValidateDetails(game *rules.Game, character rules.Character) (fieldErrors rules.FieldErrors) {
	add := func(key rules.Key, message string) {
		fieldErrors = append(fieldErrors, rules.FieldError{Key: key, Message: message})
	}
	if character.Side != rules.Party && character.Side != rules.Foe {
		add(SideKey, fmt.Sprintf("must be %s or %s", rules.Party, rules.Foe))
	}
	if err := validateAttacks(game, character.Attacks); err != nil {
		add(AttacksKey, err.Error())
	}
	if utf8.RuneCountInString(character.Note) > rules.MaxText {
		add(NoteKey, fmt.Sprintf("at most %d characters", rules.MaxText))
	}
	return fieldErrors
}

func validateAttacks(game *rules.Game, attacks []rules.Attack) error {
	if len(attacks) > maxAttacks {
		return fmt.Errorf("at most %d attacks", maxAttacks)
	}
	for _, attack := range attacks {
		if _, err := NormalizeName(attack.Name); err != nil {
			return fmt.Errorf("each needs a name of at most %d characters", rules.MaxName)
		}
		for key, value := range attack.Values {
			field := rules.FindField(game.Hit.Attack, key)
			if field == nil {
				return fmt.Errorf("%s: no attack has a field %.80q", attack.Name, key)
			}
			if _, err := field.Canonicalize(value); err != nil {
				return fmt.Errorf("%s: %s: %w", attack.Name, field.Label, err)
			}
		}
	}
	return nil
}

func (s Snapshot) validateCharacter(character rules.Character) error {
	if _, err := NormalizeName(character.Name); err != nil {
		return err
	}
	if fieldErrors := ValidateDetails(s.game, character); fieldErrors != nil {
		return fieldErrors
	}
	for index, piece := range character.Pieces {
		if err := s.validatePiece(piece); err != nil {
			return err
		}
		if piece.Equipped && !s.game.Piece(piece.Kind).Layers && character.Equipped(piece.Kind) != index {
			return fmt.Errorf("more than one %s is in use", piece.Kind)
		}
	}
	return s.validateRecord(character.Record, slices.Concat(s.game.Sheet, s.game.States))
}

func (s Snapshot) validatePiece(piece rules.Piece) error {
	kind := s.game.Piece(piece.Kind)
	if kind == nil {
		return fmt.Errorf("%s has no kind of piece named %.80q", s.game.Name, piece.Kind)
	}
	if piece.ID < 0 || piece.ID > maxID || piece.FittedTo.ID < 0 || piece.FittedTo.ID > maxID {
		return fmt.Errorf("%s: id or fitted_to is out of range", piece.Kind)
	}
	if err := s.validateRecord(piece.Record, kind.Fields); err != nil {
		return fmt.Errorf("%s: %w", piece.Kind, err)
	}
	return nil
}

func (s Snapshot) validateRecord(record rules.Record, fields []*rules.Field) error {
	for key, row := range record.Rows {
		if field := rules.FindField(fields, key); field != nil && field.Table != row.Table {
			return newFieldError(key, "cannot hold a row of the table %.80q", row.Table)
		}
		if err := s.validateRow(row); err != nil {
			return newFieldError(key, "%v", err)
		}
	}
	return s.env.Validate(record, fields, nil)
}

// validateRow requires a row's cells to be complete and canonical, since games read them without checking.
func (s Snapshot) validateRow(row rules.Row) error {
	table := s.game.Table(row.Table)
	if table == nil {
		return fmt.Errorf("cannot hold a row of the table %.80q", row.Table)
	}
	if !slices.Contains(rules.Sources, row.Source) {
		return errors.New("its row has no source")
	}
	if local, found := s.env.Lookup(row.Table, row.Name()); found && local.HasSameCells(row) {
		return nil
	}
	canonical, err := table.NewRow(row.Source, row.Cells)
	if err != nil {
		return fmt.Errorf("its row is wrong: %w", err)
	}
	if changes := s.compareCells(row, canonical); changes != nil {
		return fmt.Errorf("its row should be written otherwise: %s", changes[0])
	}
	return nil
}
