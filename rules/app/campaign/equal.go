package campaign

import (
	"maps"
	"slices"

	"pavise/rules"
)

// These functions report whether two values would be saved alike.

func equalRecords(a, b rules.Record) bool {
	equalRows := func(a, b rules.Row) bool { return a.Source == b.Source && a.HasSameCells(b) }
	return maps.Equal(a.Values, b.Values) && maps.EqualFunc(a.Rows, b.Rows, equalRows)
}

func equalPieces(a, b rules.Piece) bool {
	return a.ID == b.ID && a.Kind == b.Kind && a.Equipped == b.Equipped && a.Off == b.Off && a.FittedTo == b.FittedTo &&
		equalRecords(a.Record, b.Record)
}

func equalCharacters(a, b rules.Character) bool {
	equalAttacks := func(a, b rules.Attack) bool { return a.Name == b.Name && maps.Equal(a.Values, b.Values) }
	return a.CharacterRef == b.CharacterRef && a.Side == b.Side && a.Note == b.Note && a.Coins == b.Coins &&
		a.Down == b.Down && a.Encounter == b.Encounter && equalRecords(a.Record, b.Record) &&
		slices.EqualFunc(a.Pieces, b.Pieces, equalPieces) && slices.EqualFunc(a.Attacks, b.Attacks, equalAttacks)
}

func equalEncounters(a, b Encounter) bool {
	equalMembers := func(a, b Member) bool { return a.Copies == b.Copies && equalCharacters(a.Character, b.Character) }
	return a.Name == b.Name && slices.EqualFunc(a.Members, b.Members, equalMembers)
}

func equalProperties(a, b Properties) bool {
	return a.Name == b.Name && a.StashCoins == b.StashCoins && maps.Equal(a.Rulings, b.Rulings) && maps.Equal(a.Settings, b.Settings)
}
