package profile

import (
	"errors"
	"maps"
	"slices"

	"pavise/rules"
)

// PieceChoice is one piece in use, as a Profile describes it. It is built to fit its wearer.
type PieceChoice struct {
	Kind *rules.PieceKind
	rules.Record

	pieceID       rules.PieceID // 0 if the character does not have it yet
	initialValues rules.Values
}

// IsBlank reports whether the choice is no piece: it has neither a row nor figures from a sheet.
func (p PieceChoice) IsBlank() bool {
	return !rules.IsFromSheet(p.Values) && p.Values[p.Kind.Picker.Key] == ""
}

// IsPrimary reports whether a field belongs in the short form: the piece's row and one more
// choice, such as its variant, or else the figures from a sheet.
func (p PieceChoice) IsPrimary(field *rules.Field) bool {
	if field.Key == rules.SheetField.Key || field.Key == p.Kind.Picker.Key {
		return true
	}
	if rules.IsFromSheet(p.Values) {
		isSheetFigure := field.IsVisible != nil && !field.IsVisible(nil)
		return isSheetFigure && !field.Advanced && (field.Key == rules.NameKey || !field.Optional && field.Kind != rules.ToggleField)
	}
	for _, other := range p.Kind.Fields {
		isShown := !other.Advanced && (other.IsVisible == nil || other.IsVisible(nil))
		if isShown && other.Key != p.Kind.Picker.Key && (other.Kind == rules.ChoiceField || other.Kind == rules.RowField) {
			return other.Key == field.Key
		}
	}
	return false
}

// With returns the choice with other values. Another row is another piece, so it takes
// none of the old one's size, fitting or wear.
func (p PieceChoice) With(values rules.Values) PieceChoice {
	next := p
	next.Values = p.Values.Merge(values.Replacing(p.Kind.Fields))
	picker := p.Kind.Picker.Key
	if !p.IsBlank() && (values[picker] != p.Values[picker] || rules.IsFromSheet(next.Values) != rules.IsFromSheet(p.Values)) {
		secondary := slices.DeleteFunc(slices.Clone(p.Kind.Fields), next.IsPrimary)
		next.Values = values.Merge(rules.Values{}.Replacing(secondary))
	}
	return next
}

// listPieceChoices returns the pieces in use, by kind, and a blank choice wherever one more could be used.
func (f Form) listPieceChoices(character rules.Character) (choices []PieceChoice) {
	for _, kind := range f.Game.Pieces {
		for _, piece := range character.Pieces {
			if piece.Kind == kind.ID && piece.Equipped {
				record := f.openPiece(kind, piece, character)
				choices = append(choices, PieceChoice{kind, record, piece.ID, record.Values})
			}
		}
		if kind.Layers || character.Equipped(kind.ID) < 0 {
			choices = append(choices, PieceChoice{Kind: kind})
		}
	}
	return choices
}

// openPiece omits each value that is derived from the wearer, such as the size that fits, so that it stays derived.
func (f Form) openPiece(kind *rules.PieceKind, piece rules.Piece, wearer rules.Character) rules.Record {
	record := piece.Record
	record.Values = kind.FormValues(piece, wearer.CharacterRef)
	for _, field := range kind.Fields {
		if record.Values[field.Key] == "" || !field.Optional {
			continue
		}
		without := record.Set(rules.Values{field.Key: ""})
		if rebuilt, err := f.buildPiece(kind, without, wearer); err == nil && maps.Equal(rebuilt.Values, piece.Values) {
			record = without
		}
	}
	return record
}

func (f Form) buildPiece(kind *rules.PieceKind, choice rules.Record, wearer rules.Character) (rules.Piece, error) {
	inputs := choice.Set(f.Game.SheetValues(f.Env, wearer, kind.Wearer))
	inputs, _ = f.Env.ActiveValues(inputs, kind.Inputs())
	built, err := kind.Build(f.Env.WithoutWorking(), inputs, wearer.CharacterRef)
	built.Piece.Equipped = true
	return built.Piece, f.Env.Validate(inputs, kind.Fields, err)
}

// applyPieceChoices returns the gear that choices describe, given the wearer before and after the rest of the profile.
func (f Form) applyPieceChoices(before, after rules.Character, choices []PieceChoice, profileErr *Error) []rules.Piece {
	pieces := slices.Clone(before.Pieces)
	for choiceIndex, choice := range choices {
		index := slices.IndexFunc(pieces, func(piece rules.Piece) bool { return piece.ID != 0 && piece.ID == choice.pieceID })
		if choice.IsBlank() {
			if index >= 0 {
				pieces = slices.Delete(pieces, index, index+1)
			}
			continue
		}
		piece, err := f.buildPiece(choice.Kind, choice.Record, after)
		isUnedited := index >= 0 && maps.Equal(choice.Values, choice.initialValues)
		switch {
		case isUnedited && (err != nil || f.buildsSamePiece(choice, before, piece)):
		case err != nil:
			profileErr.addGearError(choiceIndex, choice.Kind, err)
		case index < 0:
			pieces = append(pieces, piece)
		default:
			if piece.FittedTo.Name == pieces[index].FittedTo.Name {
				piece.FittedTo = pieces[index].FittedTo
			}
			if f.Game.HaveSameRow(piece, pieces[index]) {
				piece.ID, piece.Off = pieces[index].ID, pieces[index].Off
			}
			pieces[index] = piece
		}
	}
	return pieces
}

func (f Form) buildsSamePiece(choice PieceChoice, wearer rules.Character, piece rules.Piece) bool {
	other, err := f.buildPiece(choice.Kind, choice.Record, wearer)
	return err != nil || maps.Equal(other.Values, piece.Values)
}

// addGearError files a piece's field errors under its choice, and those about its wearer under the sheet.
func (e *Error) addGearError(choiceIndex int, kind *rules.PieceKind, err error) {
	fieldErrors, isOfFields := errors.AsType[rules.FieldErrors](err)
	if !isOfFields {
		fieldErrors = rules.FieldErrors{kind.Picker.NewError(err)}
	}
	for _, fieldError := range fieldErrors {
		if rules.FindField(kind.Fields, fieldError.Key) == nil {
			e.add(rules.FieldErrors{fieldError})
			continue
		}
		if e.Gear == nil {
			e.Gear = map[int]rules.FieldErrors{}
		}
		e.Gear[choiceIndex] = append(e.Gear[choiceIndex], fieldError)
	}
}
