package workspace

import (
	"cmp"
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/app/campaign"
)

// Bench is the piece being built: a new one, or a stored one that is being changed.
type Bench struct {
	Wearer CharacterPick                 `json:"wearer"`
	KindID rules.PieceKindID             `json:"kind"`
	Inputs map[rules.PieceKindID]*Inputs `json:"inputs,omitempty"`
	Stored *StoredPiece                  `json:"stored,omitzero"`

	campaign *campaign.Campaign
}

// StoredPiece is a piece in the campaign that is being changed.
type StoredPiece struct {
	ID       rules.PieceID `json:"id"`
	Original rules.Values  `json:"original"`
	Inputs   Inputs        `json:"inputs"`
}

// attach connects a new or restored bench to its campaign.
func (b *Bench) attach(c *campaign.Campaign) {
	b.campaign = c
	b.Wearer.StartsOnOnlyMember = true
	if c.Game().Piece(b.KindID) == nil {
		b.KindID = c.Game().Pieces[0].ID
	}
	restored := b.Inputs
	b.Inputs = map[rules.PieceKindID]*Inputs{}
	for _, kind := range c.Game().Pieces {
		b.Inputs[kind.ID] = cmp.Or(restored[kind.ID], &Inputs{})
	}
}

// renameRows makes each new piece that names a renamed table row follow it.
func (b *Bench) renameRows(renames campaign.RowRenames) {
	for kind, inputs := range b.Inputs {
		for key, newName := range renames.FindChanges(b.campaign.Game().Piece(kind).Fields, inputs.Edits) {
			inputs.Edits = withBlanks(inputs.Edits, key, newName)
		}
	}
}

// Kind is the kind of piece.
func (b *Bench) Kind() *rules.PieceKind { return b.campaign.Game().Piece(b.KindID) }

// SetKind turns to a new piece of a kind, as it was last left.
func (b *Bench) SetKind(kind rules.PieceKindID) {
	b.KindID = kind
	b.Stored = nil
}

// Start replaces the piece being built with one that has only these values. If they describe a wearer, it is for that wearer.
func (b *Bench) Start(kind rules.PieceKindID, values rules.Values) {
	b.SetKind(kind)
	if len(values.Only(b.Kind().Wearer)) > 0 {
		b.Wearer.SetNobody()
	}
	b.Form().Replace(b.Kind().Fields, values)
	b.Form().Fill(values)
}

// StartFor opens an untouched form for a character.
func (b *Bench) StartFor(id rules.CharacterID) {
	for _, inputs := range b.Inputs {
		*inputs = Inputs{}
	}
	b.SetKind(b.KindID)
	b.Wearer.Set(id)
}

// Change opens a stored piece, for Save to replace.
func (b *Bench) Change(id rules.PieceID) {
	piece, ownerID, found := b.campaign.FindPiece(id)
	if !found {
		return
	}
	owner, _ := b.campaign.Character(ownerID) // nobody, for the stash
	b.Wearer.Set(owner.ID)
	b.KindID = piece.Kind
	b.Stored = &StoredPiece{ID: id, Original: piece.Values}
	b.Form().Fill(b.Kind().FormValues(piece, owner.CharacterRef))
}

// Changing is the stored piece being changed, unless it has been changed or removed since.
func (b *Bench) Changing() (piece rules.Piece, changing bool) {
	if b.Stored == nil {
		return rules.Piece{}, false
	}
	piece, _, found := b.campaign.FindPiece(b.Stored.ID)
	return piece, found && piece.Kind == b.KindID && maps.Equal(piece.Values, b.Stored.Original)
}

// Form is the Build form as it is seen.
func (b *Bench) Form() Form {
	kind, env := b.Kind(), b.campaign.Env()
	character := b.Wearer.Character(b.campaign)
	form := Form{Env: env, Fields: slices.Concat(kind.Fields, kind.Wearer)}
	if piece, changing := b.Changing(); changing {
		form.Inputs = &b.Stored.Inputs
		form.Inputs.Rows = piece.Rows
		return form.About(b.campaign.Game(), character, kind.Wearer)
	}
	form.Inputs = b.Inputs[b.KindID]
	form.Prefill = b.wornRows(character)
	form.Prefill = b.wornChoices(character, form).Merge(form.Prefill)
	return form.About(b.campaign.Game(), character, kind.Wearer)
}

// wornRows is the rows of the piece that the wearer has in use, which a new piece starts on.
func (b *Bench) wornRows(character *rules.Character) rules.Values {
	if character == nil || character.Equipped(b.KindID) < 0 {
		return nil
	}
	rows := rules.Values{}
	for _, field := range b.requiredRowFields() {
		if row, listed := b.campaign.Env().Lookup(field.Table, character.Pieces[character.Equipped(b.KindID)].Values[field.Key]); listed {
			rows[field.Key] = row.Name()
		}
	}
	return rows
}

func (b *Bench) requiredRowFields() []*rules.Field {
	return slices.DeleteFunc(slices.Clone(b.Kind().Fields), func(field *rules.Field) bool {
		return field.Kind != rules.RowField || field.Optional || field.Default != ""
	})
}

// wornChoices is how the piece in use was made, such as its variant, for as long as the form is on that piece's row.
func (b *Bench) wornChoices(character *rules.Character, form Form) rules.Values {
	if character == nil || character.Equipped(b.KindID) < 0 {
		return nil
	}
	worn, shown := b.Kind().FormValues(character.Pieces[character.Equipped(b.KindID)], character.CharacterRef), form.Read().Shown
	for _, field := range b.requiredRowFields() {
		if worn[field.Key] != shown[field.Key] || worn[field.Key] == "" {
			return nil
		}
	}
	return worn.Only(b.choiceFields())
}

// choiceFields is those that are picked or ticked, and say neither whom a piece is for nor how worn it is.
func (b *Bench) choiceFields() []*rules.Field {
	return slices.DeleteFunc(slices.Clone(b.Kind().Fields), func(field *rules.Field) bool {
		picked := field.Kind == rules.ChoiceField || field.Kind == rules.ToggleField || field.Kind == rules.RowField
		return !picked || rules.FindField(slices.Concat(b.Kind().Fitting, b.Kind().Wear), field.Key) != nil
	})
}

// Build is the piece that a reading of the form describes. It is not to be used if there are problems.
func (b *Bench) Build(form Reading) (rules.Built, Problems) {
	var person rules.CharacterRef
	if character := b.Wearer.Character(b.campaign); character != nil {
		person = character.CharacterRef
	}
	built, err := b.Kind().Build(b.campaign.Env(), form.Usable, person)
	return built, form.Check(err)
}

// FitTo makes the same piece for a character.
func (b *Bench) FitTo(id rules.CharacterID) {
	before := b.Form().Read().Shown
	b.Wearer.Set(id)
	form := b.Form()
	form.Set(before.Replacing(b.requiredRowFields()))
	after := b.Form().Read().Shown
	for _, field := range b.choiceFields() {
		if after[field.Key] != before[field.Key] {
			form.Set(rules.Values{field.Key: before[field.Key]})
		}
	}
}

// Save puts a piece in the place of the one being changed.
func (b *Bench) Save(piece rules.Piece) error {
	original, _ := b.Changing()
	if piece.FittedTo.Name == original.FittedTo.Name {
		piece.FittedTo = original.FittedTo
	}
	if err := b.campaign.Execute(campaign.ChangePieceCommand{Before: original, After: piece}); err != nil {
		return err
	}
	b.Stored = nil
	return nil
}
