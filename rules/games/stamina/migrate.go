package stamina

import (
	"cmp"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// legacySeparator joined the names that version 2 stored. It was not escaped in a name.
const legacySeparator = " | "

// migrateFromVersion2 sets Piece.Off. In version 2 a gear toggle applied to every piece
// but those named under its key plus "_except", which had been equipped since it started.
func migrateFromVersion2(c rules.Character) rules.Character {
	// A stored piece holds a copy of its row, so empty tables suffice.
	env := &rules.Env{Tables: map[rules.TableID]*rules.Rows{armorTableID: {}, shieldTableID: {}}}
	for _, toggle := range gearToggles {
		exceptKey := toggle.Field.Key + "_except"
		excepted := legacySeparator + c.Values[exceptKey] + legacySeparator
		for _, g := range listLegacyPieces(env, c, toggle) {
			if entry := legacySeparator + g.name + legacySeparator; strings.Contains(excepted, entry) {
				excepted = strings.Replace(excepted, entry, legacySeparator, 1)
				continue
			}
			piece := c.Pieces[g.index]
			piece.Off = true
			c = c.WithPiece(g.index, piece)
		}
		c = c.With(rules.Values{exceptKey: ""})
	}
	return c
}

// listLegacyPieces returns the pieces that an active toggle could apply to, in the order that they claim a stored name:
// longest name first, because "Cap | hood" contains "Cap", and then last first, because the later of two twins is the newer.
func listLegacyPieces(env *rules.Env, c rules.Character, toggle common.Toggle) (pieces []gear) {
	if !toggle.IsOn(c) {
		return nil
	}
	for index, piece := range slices.Backward(c.Pieces) {
		// Loading reports a piece that cannot be read.
		if g, err := readPiece(env, piece); err == nil && piece.Equipped && toggle.AppliesTo(env, piece) {
			g.index = index
			pieces = append(pieces, g)
		}
	}
	slices.SortStableFunc(pieces, func(a, b gear) int { return cmp.Compare(len(b.name), len(a.name)) })
	return pieces
}
