package common

import (
	"slices"
	"strings"

	"pavise/rules"
)

// States declares every value that play writes to a character.
type States struct {
	Toggles  []Toggle // one that another Resets is listed after it
	Counters []Counter
	Others   []*rules.Field // values that only the game's own code sets
	// ResetWear returns a piece as it was made. It is nil if the game's pieces take no wear.
	ResetWear func(*rules.Env, rules.Piece) rules.Piece
}

func (s States) listFields() []*rules.Field {
	fields := slices.Clone(s.Others)
	for _, toggle := range s.Toggles {
		fields = append(fields, toggle.Field)
	}
	for _, counter := range s.Counters {
		fields = append(fields, counter.Field)
	}
	return fields
}

// ClearFields returns c with no value for any of fields.
func ClearFields(c rules.Character, fields ...*rules.Field) rules.Character {
	return c.With(rules.Values{}.Replacing(fields))
}

func (s States) clearAll(c rules.Character) rules.Character {
	return ClearFields(s.WearGear(c), s.listFields()...)
}

// resetCharacter is Game.Unhurt.
func (s States) resetCharacter(env *rules.Env, c rules.Character) rules.Character {
	c = s.clearAll(c)
	if s.ResetWear != nil {
		for i, piece := range c.Pieces {
			c = c.WithPiece(i, s.ResetWear(env, piece))
		}
	}
	return c
}

// EndFight is Game.AfterFight.
func (s States) EndFight(_ *rules.Env, c rules.Character) rules.Character {
	for _, toggle := range s.Toggles {
		if toggle.EndsAfterFight && toggle.IsOn(c) {
			c = toggle.End(c)
		}
	}
	for _, counter := range s.Counters {
		if counter.EndsAfterFight && counter.Get(c) > 0 {
			c = counter.Set(c, 0)
		}
	}
	return c
}

// endOrphanedToggles ends each toggle whose piece an edit has replaced, made spare or removed.
func (s States) endOrphanedToggles(env *rules.Env, before, after rules.Character) rules.Character {
	for _, toggle := range s.Toggles {
		if toggle.Kind != "" && toggle.IsOn(after) && !toggle.keepsPiece(env, before, after) {
			after = toggle.End(after)
		}
	}
	return after
}

// RemoveGear ends the fight, and starts each gear toggle that c has a piece for.
func (s States) RemoveGear(env *rules.Env, c rules.Character) rules.Character {
	c = s.EndFight(env, c)
	for _, toggle := range slices.Backward(s.Toggles) { // so that armor off resets helmet off
		if toggle.SkipReason != "" && toggle.HasPiece(env, c) {
			c = toggle.Start(env, c)
		}
	}
	return c
}

// WearGear ends every gear toggle.
func (s States) WearGear(c rules.Character) rules.Character {
	for _, toggle := range s.Toggles {
		if toggle.SkipReason != "" {
			c = toggle.End(c)
		}
	}
	return c
}

// ListRemovedGear returns the lower-case labels of the gear toggles that are on, for Status.States.
func (s States) ListRemovedGear(env *rules.Env, c rules.Character) (labels []string) {
	for _, toggle := range s.Toggles {
		if toggle.SkipReason != "" && toggle.IsOn(c) && toggle.HasPiece(env, c) {
			labels = append(labels, strings.ToLower(toggle.Field.Label))
		}
	}
	return labels
}
