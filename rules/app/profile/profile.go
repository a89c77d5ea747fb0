// Package profile is the model of the form that adds or edits a character: name, sheet, gear in use, attacks and note.
package profile

import (
	"errors"
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline"
	"pavise/rules/textutil"
)

// Profile is the form's contents.
type Profile struct {
	Name    string       // blank takes the name of a row picked on the sheet, such as a creature
	Side    rules.Side   // blank is the party
	Sheet   rules.Values // the fields of Game.Sheet; other keys are ignored
	Gear    []PieceChoice
	Attacks []rules.Attack
	Note    string
}

// Error is every field error in a Profile.
type Error struct {
	Fields rules.FieldErrors         // under a sheet field's key, or one of the campaign package's
	Gear   map[int]rules.FieldErrors // by index in Profile.Gear
}

func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap returns all the field errors as one rules.FieldErrors.
func (e *Error) Unwrap() error {
	all := slices.Clone(e.Fields)
	for _, index := range slices.Sorted(maps.Keys(e.Gear)) {
		all = append(all, e.Gear[index]...)
	}
	return all
}

// add appends the field errors in err, except for fields that have one already.
func (e *Error) add(err error) {
	fieldErrors, _ := errors.AsType[rules.FieldErrors](err)
	for _, fieldError := range fieldErrors {
		if e.Fields.MessageFor(fieldError.Key) == "" {
			e.Fields = append(e.Fields, fieldError)
		}
	}
}

// Form converts between characters and profiles.
type Form struct {
	Game *rules.Game
	Env  *rules.Env
}

// Open returns the profile of a character; pass the zero Character for a new one.
func (f Form) Open(character rules.Character) Profile {
	return Profile{
		Name: character.Name, Side: character.Side, Sheet: character.Values.Only(f.Game.Sheet),
		Gear: f.listPieceChoices(character), Attacks: character.Attacks, Note: character.Note,
	}
}

// Apply returns a character as a profile describes them. Their states and wounds stay, and so does gear that
// it does not mention. With an *Error, the character holds as much of the profile as is valid.
func (f Form) Apply(original rules.Character, profile Profile) (rules.Character, error) {
	if original.ID == 0 {
		original.ID = campaign.UnassignedID
	}
	edited := original
	active, _ := f.Env.ActiveValues(rules.Record{Values: profile.Sheet, Rows: original.Rows}, f.Game.Sheet)
	var nameErr, sheetErr error
	edited.Record, sheetErr = f.Env.Normalize(original.Set(active.Values.Replacing(f.Game.Sheet)), f.Game.Sheet)
	edited.Name, nameErr = f.resolveName(edited, profile.Name)
	edited.Side = rules.Side(textutil.Fold(string(profile.Side)))
	if edited.Side == "" {
		edited.Side = rules.Party
	}
	if edited.Side != rules.Foe {
		edited.Encounter = ""
	}
	edited.Attacks, edited.Note = profile.Attacks, textutil.Normalize(profile.Note)

	var profileErr Error
	profileErr.add(nameErr)
	profileErr.add(campaign.ValidateDetails(f.Game, edited))
	profileErr.add(sheetErr)
	if f.Game.ValidateCharacter != nil {
		profileErr.add(f.Game.ValidateCharacter(f.Env, edited))
	}
	edited.Pieces = f.applyPieceChoices(original, edited, profile.Gear, &profileErr)
	if profileErr.Fields != nil || profileErr.Gear != nil {
		return edited, &profileErr
	}
	return edited, nil
}

// resolveName returns the typed name, or else that of a row picked on the sheet. It refuses
// a new name that would change the meaning of other hit lines, such as "All" or "17".
func (f Form) resolveName(character rules.Character, typed string) (string, error) {
	name := textutil.Normalize(typed)
	for _, field := range f.Game.Sheet {
		if row, found := character.Rows[field.Key]; found && name == "" && character.Values[field.Key] != "" {
			name = row.Name()
		}
	}
	name, err := campaign.NormalizeName(name)
	if err != nil || name == character.Name {
		return name, err
	}
	if meaning := hitline.NewParser(f.Game, f.Env, nil).FindNameConflict(name); meaning != "" {
		return "", (&rules.Field{Key: rules.NameKey}).Errorf("%q means %s on the hit line; add a word to it, or choose another", name, meaning)
	}
	return name, nil
}
