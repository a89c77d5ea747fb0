package campaign

import (
	"errors"
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Encounter is a named group of foes that is prepared for a later fight.
type Encounter struct {
	Name    string   `json:"name"`
	Members []Member `json:"members,omitempty"`
}

// Member is one kind of foe in an encounter.
type Member struct {
	Copies int `json:"copies"`
	rules.Character
}

// CountFoes returns how many foes the encounter brings in.
func (e Encounter) CountFoes() (count int) {
	for _, member := range e.Members {
		count += member.Copies
	}
	return count
}

// CreateEncounterCommand appends an encounter with no members.
type CreateEncounterCommand struct {
	Name string `json:"name"`
}

func (c CreateEncounterCommand) apply(d *draft) error {
	return d.addEncounter("Make the encounter ", Encounter{Name: c.Name})
}

// SaveFoesCommand appends an encounter of the current foes, unhurt. They stay in the fight.
type SaveFoesCommand struct {
	Name string `json:"name"`
}

func (c SaveFoesCommand) apply(d *draft) error {
	if !d.HasFoes() {
		return ErrNoFoes
	}
	var members []Member
	for _, character := range d.state.Characters {
		if !isFoe(character) {
			continue
		}
		series, _ := textutil.SplitNumber(character.Name)
		template := withIdentity(d.makeUnhurt(character), rules.CharacterRef{ID: UnassignedID, Name: series})
		template.Encounter = ""
		for index := range template.Pieces {
			template.Pieces[index].ID = 0
		}
		if index := slices.IndexFunc(members, func(member Member) bool { return equalCharacters(member.Character, template) }); index >= 0 {
			members[index].Copies++
		} else {
			members = append(members, Member{1, template})
		}
	}
	return d.addEncounter("Save the foes as ", Encounter{c.Name, members})
}

// CopyEncounterCommand appends a numbered copy of an encounter.
type CopyEncounterCommand struct {
	Encounter string `json:"encounter"`
}

func (c CopyEncounterCommand) apply(d *draft) error {
	original, err := d.editEncounter(c.Encounter)
	if err != nil {
		return err
	}
	var names []string
	for _, encounter := range d.state.Encounters {
		names = append(names, encounter.Name)
	}
	return d.addEncounter("Copy "+original.Name+" as ", Encounter{FindFreeName(names, original.Name), original.Members})
}

// RenameEncounterCommand changes an encounter's name.
type RenameEncounterCommand struct {
	Encounter string `json:"encounter"`
	NewName   string `json:"new_name"`
}

func (c RenameEncounterCommand) apply(d *draft) error {
	encounter, err := d.editEncounter(c.Encounter)
	if err != nil {
		return err
	}
	name, err := d.state.normalizeEncounterName(c.NewName, encounter.Name)
	if err != nil || name == encounter.Name {
		return err
	}
	d.addEntry("Rename " + encounter.Name + " to " + name)
	encounter.Name = name
	return nil
}

// DeleteEncounterCommand removes an encounter. Foes that it brought in stay.
type DeleteEncounterCommand struct {
	Encounter string `json:"encounter"`
}

func (c DeleteEncounterCommand) apply(d *draft) error {
	index := d.state.indexOfEncounter(c.Encounter)
	if index < 0 {
		return errEncounterNotFound
	}
	d.addEntry("Delete the encounter " + d.state.Encounters[index].Name)
	d.state.Encounters = slices.Delete(d.state.Encounters, index, index+1)
	return nil
}

// SetMemberCommand replaces the member of an encounter with the same ID, or appends one with UnassignedID.
type SetMemberCommand struct {
	Encounter string `json:"encounter"`
	Member    Member `json:"member"`
}

func (c SetMemberCommand) apply(d *draft) error {
	encounter, err := d.editEncounter(c.Encounter)
	if err != nil {
		return err
	}
	member := c.Member
	member.Side = rules.Foe
	if err := errors.Join(ValidateCopies(member.Copies), d.validateCharacter(member.Character)); err != nil {
		return err
	}
	if member.ID == UnassignedID {
		encounter.Members = append(encounter.Members, Member{member.Copies, d.instantiate(member.Character, member.Name)})
		d.addEntry("Add " + member.Name + " to " + encounter.Name)
		return nil
	}
	index, err := encounter.findMember(member.ID)
	if err != nil {
		return err
	}
	before := encounter.Members[index]
	member.Character = withIdentity(member.Character, member.CharacterRef)
	for i, piece := range member.Pieces {
		if piece.ID == 0 {
			member.Pieces[i].ID = rules.PieceID(d.allocateID())
		}
	}
	member.Character = d.reconcileEdit(before.Character, member.Character)
	if member.Copies != before.Copies || !equalCharacters(before.Character, member.Character) {
		encounter.Members[index] = member
		d.addEntry("Edit " + member.Name + " in " + encounter.Name)
	}
	return nil
}

// RemoveMemberCommand removes a member from an encounter.
type RemoveMemberCommand struct {
	Encounter string            `json:"encounter"`
	Member    rules.CharacterID `json:"member"`
}

func (c RemoveMemberCommand) apply(d *draft) error {
	encounter, err := d.editEncounter(c.Encounter)
	if err != nil {
		return err
	}
	index, err := encounter.findMember(c.Member)
	if err != nil {
		return err
	}
	d.addEntry("Remove " + encounter.Members[index].Name + " from " + encounter.Name)
	encounter.Members = slices.Delete(encounter.Members, index, index+1)
	return nil
}

// BringInCommand appends numbered copies of an encounter's members to the characters.
type BringInCommand struct {
	Encounter string `json:"encounter"`
}

func (c BringInCommand) apply(d *draft) error {
	encounter, err := d.editEncounter(c.Encounter)
	if err != nil {
		return err
	}
	if len(encounter.Members) == 0 {
		return fmt.Errorf("%s has no foes yet", encounter.Name)
	}
	countByName := map[string]int{} // members that share a name are numbered as one series
	for _, member := range encounter.Members {
		countByName[textutil.Fold(member.Name)] += member.Copies
	}
	var added []string
	for _, member := range encounter.Members {
		member.Encounter = encounter.Name
		for _, name := range nameCopies(d.state.listNames(), member.Name, countByName[textutil.Fold(member.Name)])[:member.Copies] {
			d.addCharacter(member.Character, name)
			added = append(added, name)
		}
	}
	entry := d.addEntry("Bring in " + encounter.Name)
	entry.Text += ": " + textutil.FormatCount(len(added), "foe")
	entry.Working = added
	return nil
}

// addEncounter appends an encounter whose members are new instances of those given.
func (d *draft) addEncounter(textPrefix string, encounter Encounter) error {
	name, err := d.state.normalizeEncounterName(encounter.Name, "")
	if err != nil {
		return err
	}
	members := mapSlice(encounter.Members, func(member Member) Member {
		return Member{member.Copies, d.instantiate(member.Character, member.Name)}
	})
	d.state.Encounters = append(d.state.Encounters, Encounter{name, members})
	d.addEntry(textPrefix + name)
	return nil
}

// normalizeEncounterName returns name as it is stored. currentName is "" for a new encounter.
func (s State) normalizeEncounterName(name, currentName string) (string, error) {
	name, err := NormalizeName(name)
	if err != nil {
		return "", err
	}
	if index := s.indexOfEncounter(name); index >= 0 && s.Encounters[index].Name != currentName {
		return "", newFieldError(rules.NameKey, "there is already an encounter named %s", s.Encounters[index].Name)
	}
	return name, nil
}

func (s State) indexOfEncounter(name string) int {
	name = textutil.Fold(name)
	return slices.IndexFunc(s.Encounters, func(encounter Encounter) bool { return textutil.Fold(encounter.Name) == name })
}

var errEncounterNotFound = errors.New("that encounter is no longer in the campaign")

// editEncounter returns the draft's own copy of an encounter, which the caller may modify.
func (d *draft) editEncounter(name string) (*Encounter, error) {
	index := d.state.indexOfEncounter(name)
	if index < 0 {
		return nil, errEncounterNotFound
	}
	encounter := &d.state.Encounters[index]
	encounter.Members = slices.Clone(encounter.Members)
	return encounter, nil
}

func (e Encounter) findMember(id rules.CharacterID) (index int, err error) {
	index = slices.IndexFunc(e.Members, func(member Member) bool { return member.ID == id })
	if index < 0 {
		return 0, errors.New("that foe is no longer in the encounter")
	}
	return index, nil
}
