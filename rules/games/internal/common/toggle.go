package common

import (
	"cmp"
	"slices"

	"pavise/rules"
)

// Words are the hit line's commands that start and end a toggle.
type Words struct{ Start, End []string }

// The commands that several games use.
var (
	ArmorWords  = Words{[]string{"armor off", "armour off", "doff"}, []string{"armor on", "armour on", "don"}}
	ArmourWords = Words{
		[]string{"armour off", "armor off", "suit off", "doff"}, []string{"armour on", "armor on", "suit on", "don"},
	}
	HelmWords   = Words{[]string{"helm off", "helmet off"}, []string{"helm on", "helmet on"}}
	ShieldWords = Words{
		[]string{"stow", "stow shield", "shield stowed", "shield off"}, []string{"ready", "ready shield", "shield on"},
	}
)

// Toggle is a yes-or-no state of a character. Its field's key is also its action's ID.
type Toggle struct {
	Field          *rules.Field
	Resets         []*rules.Field // cleared whenever the toggle starts or ends
	EndsAfterFight bool

	Kind      rules.PieceKindID                  // the toggle ends with the equipped piece of this kind; "" if it has none
	AppliesTo func(*rules.Env, rules.Piece) bool // narrows the pieces of Kind; nil is all
	PerPiece  bool                               // starting it sets Piece.Off, so pieces equipped later still count
	// SkipReason makes it a gear toggle: it takes the piece out of a hit, camp starts it and armoring up ends it.
	SkipReason string

	Noun               string // the piece, in the reason "No shield"
	Words              Words
	Help               string
	StartText, EndText string // in the log; by default the label, and the label with "ended"
}

// IsOn reports whether c has the state.
func (t Toggle) IsOn(c rules.Character) bool { return new(rules.Env).Read(c.Record).Bool(t.Field) }

// Start returns c with the state on.
func (t Toggle) Start(env *rules.Env, c rules.Character) rules.Character {
	c = t.End(c).With(rules.Values{t.Field.Key: rules.Yes})
	for i, piece := range c.Pieces {
		if t.PerPiece && t.matchesPiece(env, piece) {
			piece.Off = true
			c = c.WithPiece(i, piece)
		}
	}
	return c
}

// End returns c with the state off.
func (t Toggle) End(c rules.Character) rules.Character {
	for i, piece := range c.Pieces {
		if t.PerPiece && piece.Kind == t.Kind && piece.Off {
			piece.Off = false
			c = c.WithPiece(i, piece)
		}
	}
	return ClearFields(c, append([]*rules.Field{t.Field}, t.Resets...)...)
}

func (t Toggle) matchesPiece(env *rules.Env, piece rules.Piece) bool {
	return piece.Equipped && piece.Kind == t.Kind && (t.AppliesTo == nil || t.AppliesTo(env, piece))
}

// HasPiece reports whether c has an equipped piece that the toggle applies to.
func (t Toggle) HasPiece(env *rules.Env, c rules.Character) bool {
	return slices.ContainsFunc(c.Pieces, func(piece rules.Piece) bool { return t.matchesPiece(env, piece) })
}

// keepsPiece reports whether a piece that the toggle applied to before an edit is still equipped after it.
func (t Toggle) keepsPiece(env *rules.Env, before, after rules.Character) bool {
	previous := before.Equipped(t.Kind)
	return slices.ContainsFunc(after.Pieces, func(piece rules.Piece) bool {
		if t.PerPiece {
			return piece.Off && t.matchesPiece(env, piece)
		}
		return previous >= 0 && piece.ID == before.Pieces[previous].ID && t.matchesPiece(env, piece)
	})
}

// RecordSkip records that a gear toggle took the named piece out of a hit. The hit line's preview repeats it.
func (t Toggle) RecordSkip(w *rules.Working, name string) *rules.Working {
	return w.SkipProtection(name+" ignored", "%s", t.SkipReason)
}

// NewAction returns the action that flips the toggle.
func (t Toggle) NewAction(env *rules.Env, c rules.Character, disabledReason string) rules.Action {
	action := rules.Action{ID: rules.ActionID(t.Field.Key), Label: t.Field.Label, Help: t.Help, Toggle: true, On: t.IsOn(c),
		Words: t.Words.Start, EndWords: t.Words.End, DisabledReason: disabledReason}
	if action.On {
		action.StepName = c.Name + ": " + cmp.Or(t.EndText, t.Field.Label+" ended")
		action.Apply = func(rules.Values) (rules.Character, error) { return t.End(c), nil }
	} else {
		action.StepName = c.Name + ": " + cmp.Or(t.StartText, t.Field.Label)
		action.Apply = func(rules.Values) (rules.Character, error) { return t.Start(env, c), nil }
	}
	return action
}

// NewGearAction is NewAction, disabled if c has no piece for the toggle.
func (t Toggle) NewGearAction(env *rules.Env, c rules.Character) rules.Action {
	return t.NewAction(env, c, ReasonIf(!t.HasPiece(env, c), "No "+t.Noun))
}
