package campaign

import (
	"slices"

	"pavise/rules"
)

// Patch turns one State into another. It refers to items by ID, so it keeps what was added in a text editor since.
type Patch struct {
	Properties *Properties `json:"campaign,omitzero"`
	// Most steps change only a few values, so those are stored without the rest of their character or piece.
	// A blank value removes its key.
	CharacterValues map[rules.CharacterID]rules.Values            `json:"values,omitempty"`
	PieceValues     map[rules.PieceID]rules.Values                `json:"piece_values,omitempty"`
	Characters      listPatch[rules.CharacterID, rules.Character] `json:"characters,omitzero"`
	Stash           listPatch[rules.PieceID, rules.Piece]         `json:"stash,omitzero"`
	Encounters      listPatch[string, Encounter]                  `json:"encounters,omitzero"`
}

func getCharacterID(character rules.Character) rules.CharacterID { return character.ID }
func getPieceID(piece rules.Piece) rules.PieceID                 { return piece.ID }
func getEncounterName(encounter Encounter) string                { return encounter.Name }

// diffStates returns the patch that turns source into target.
func diffStates(source, target State) *Patch {
	patch := &Patch{CharacterValues: map[rules.CharacterID]rules.Values{}, PieceValues: map[rules.PieceID]rules.Values{}}
	if !equalProperties(source.Properties, target.Properties) {
		patch.Properties = &target.Properties
	}
	indexes := indexByKey(source.Characters, getCharacterID)
	for _, character := range target.Characters {
		if index, found := indexes[character.ID]; found {
			patch.addValues(source.Characters[index], character)
		}
	}
	patch.Characters = diffLists(patch.applyValues(source.Characters), target.Characters, getCharacterID, equalCharacters)
	patch.Stash = diffLists(source.Stash, target.Stash, getPieceID, equalPieces)
	patch.Encounters = diffLists(source.Encounters, target.Encounters, getEncounterName, equalEncounters)
	return patch
}

func (p *Patch) addValues(source, target rules.Character) {
	if changes := diffValues(source.Values, target.Values); changes != nil {
		p.CharacterValues[target.ID] = changes
	}
	for _, piece := range target.Pieces {
		if index := indexOfPiece(source.Pieces, piece.ID); index >= 0 {
			if changes := diffValues(source.Pieces[index].Values, piece.Values); changes != nil {
				p.PieceValues[piece.ID] = changes
			}
		}
	}
}

func (p *Patch) applyValues(characters []rules.Character) []rules.Character {
	return mapSlice(characters, func(character rules.Character) rules.Character {
		if changes := p.CharacterValues[character.ID]; changes != nil {
			character = character.With(changes)
		}
		for index, piece := range character.Pieces {
			if changes := p.PieceValues[piece.ID]; changes != nil {
				piece.Record = piece.Set(changes)
				character = character.WithPiece(index, piece)
			}
		}
		return character
	})
}

func (p *Patch) apply(state State) State {
	if p.Properties != nil {
		state.Properties = *p.Properties
	}
	state.Characters = p.Characters.apply(p.applyValues(state.Characters), getCharacterID)
	state.Stash = p.Stash.apply(state.Stash, getPieceID)
	state.Encounters = p.Encounters.apply(state.Encounters, getEncounterName)
	return state
}

// diffValues returns the values that Merge needs to turn source into target, or nil if they are equal.
func diffValues(source, target rules.Values) (changes rules.Values) {
	for _, values := range []rules.Values{source, target} {
		for key := range values {
			if source[key] == target[key] {
				continue
			}
			if changes == nil {
				changes = rules.Values{}
			}
			changes[key] = target[key]
		}
	}
	return changes
}

// listPatch turns one list of items with unique keys into another.
type listPatch[K comparable, T any] struct {
	Remove []K              `json:"remove,omitempty"`
	Put    []indexedItem[T] `json:"put,omitempty"` // in ascending order; each replaces any item with its key
}

type indexedItem[T any] struct {
	Index int `json:"index"`
	Item  T   `json:"item"`
}

func diffLists[K comparable, T any](source, target []T, getKey func(T) K, equal func(a, b T) bool) (patch listPatch[K, T]) {
	unmatched, lastKept := indexByKey(source, getKey), -1
	for index, item := range target {
		sourceIndex, found := unmatched[getKey(item)]
		delete(unmatched, getKey(item))
		if found && sourceIndex > lastKept && equal(source[sourceIndex], item) {
			lastKept = sourceIndex
		} else {
			patch.Put = append(patch.Put, indexedItem[T]{index, item})
		}
	}
	for _, item := range source {
		if _, removed := unmatched[getKey(item)]; removed {
			patch.Remove = append(patch.Remove, getKey(item))
		}
	}
	return patch
}

func (p listPatch[K, T]) apply(items []T, getKey func(T) K) []T {
	removed := map[K]bool{}
	for _, key := range p.Remove {
		removed[key] = true
	}
	for _, put := range p.Put {
		removed[getKey(put.Item)] = true
	}
	items = slices.DeleteFunc(slices.Clone(items), func(item T) bool { return removed[getKey(item)] })
	for _, put := range p.Put {
		items = slices.Insert(items, min(max(put.Index, 0), len(items)), put.Item)
	}
	return items
}

func indexByKey[K comparable, T any](items []T, getKey func(T) K) map[K]int {
	indexes := make(map[K]int, len(items))
	for index, item := range items {
		indexes[getKey(item)] = index
	}
	return indexes
}

// mergeThreeWay returns edited, with each value that the edit left as in base taken from current.
// current differs from base only when a correction has changed wounds or wear before the edit.
func mergeThreeWay(current, base, edited rules.Record) rules.Record {
	for key, value := range diffValues(base.Values, current.Values) {
		if edited.Values[key] == base.Values[key] {
			edited = edited.Set(rules.Values{key: value})
		}
	}
	return edited
}
