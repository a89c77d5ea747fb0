package campaign

import (
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Fit is what putting a piece to use would do to a character.
type Fit struct {
	Wearer    string
	Displaced *rules.Piece // the piece that would become a spare, or nil
	Warnings  []string     // why the piece is of no use to them
	Changes   []Difference // of the stats that can be better or worse
}

// PreviewFit returns the effect of owner using piece. It is the zero Fit for the Stash.
func (s Snapshot) PreviewFit(owner rules.CharacterID, piece rules.Piece) Fit {
	before, found := s.Character(owner)
	if !found {
		return Fit{}
	}
	fit := Fit{Wearer: before.Name}
	if index := before.Equipped(piece.Kind); index >= 0 && !s.game.Piece(piece.Kind).Layers {
		fit.Displaced = &before.Pieces[index]
	}
	after := before
	after.Pieces = append(slices.Clip(before.Pieces), piece)
	after = s.game.Equip(after, len(before.Pieces))

	statsAfter, err := s.game.Stats(s.env, after)
	if err != nil {
		fit.Warnings = []string{textutil.Capitalize(err.Error())}
	}
	previousTexts := map[string]string{}
	if statsBefore, err := s.game.Stats(s.env, before); err == nil { // unreadable gear has no stats to compare with
		for _, stat := range slices.Backward(statsBefore) {
			previousTexts[stat.Label] = stat.Value.String()
		}
	}
	for _, stat := range statsAfter {
		switch previous, text := previousTexts[stat.Label], stat.Value.String(); {
		case stat.Unusable == piece.Kind:
			fit.Warnings = append(fit.Warnings, stat.Label+": "+text+".")
		case stat.Score.OK && previous != "" && text != previous:
			fit.Changes = append(fit.Changes, Difference{stat.Label, previous, text})
		}
	}
	return fit
}
