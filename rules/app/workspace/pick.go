package workspace

import (
	"pavise/rules"
	"pavise/rules/app/campaign"
)

// CharacterPick is whom a form is about. The zero value is nobody.
type CharacterPick struct {
	// StartsOnOnlyMember picks the party's only member, if there is just one, until the user chooses.
	StartsOnOnlyMember bool `json:"-"`

	Chosen *rules.CharacterID `json:"chosen,omitzero"` // nil until the user chooses; 0 is nobody
}

// Set picks a character.
func (p *CharacterPick) Set(id rules.CharacterID) { p.Chosen = &id }

// SetNobody picks a wearer who is described in the form.
func (p *CharacterPick) SetNobody() { p.Set(0) }

// Character is the one picked, or nil if there is none or they have gone.
func (p CharacterPick) Character(in *campaign.Campaign) *rules.Character {
	switch {
	case p.Chosen != nil:
		if character, found := in.Character(*p.Chosen); found {
			return &character
		}
	case p.StartsOnOnlyMember:
		if party := OnSide(in, rules.Party); len(party) == 1 {
			return &party[0]
		}
	}
	return nil
}

// OnSide is the party, or the foes.
func OnSide(in *campaign.Campaign, side rules.Side) (characters []rules.Character) {
	for _, character := range in.Characters() {
		if character.Side == side {
			characters = append(characters, character)
		}
	}
	return characters
}
