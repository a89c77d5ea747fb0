// Package common is what the games share: declarations of toggles, counters and row-or-sheet
// pieces, and NewGame, which derives the rest of a rules.Game from them.
package common

import (
	"cmp"
	"slices"

	"pavise/rules"
)

// Definition is a game's behavior in terms of C, its own type for a stored character.
// No function but ReadCharacter is called for a character that cannot be read.
type Definition[C any] struct {
	States States
	// ReadCharacter records in the working any gear that the character has and that does not count.
	ReadCharacter func(*rules.Env, *rules.Working, rules.Character) (C, error)

	// ResolveHit is HitRules.Resolve. A nil target is a custom one, given by the Target fields in the input.
	ResolveHit  func(env *rules.Env, w *rules.Working, target *C, in rules.Values) (rules.Outcome, error)
	ListChoices func(env *rules.Env, target C, in rules.Values) []rules.HitChoice
	// ValidateWords may be nil.
	ValidateWords func(env *rules.Env, target C, explicit rules.Values) error

	GetStatus   func(*rules.Env, *rules.Working, C) rules.Status
	ListActions func(*rules.Env, C) []rules.Action
	// ListStats is given the character with every state cleared, because a paper sheet outlasts them.
	ListStats func(*rules.Env, C) []rules.Stat
	// ReconcileEdit runs after the toggles of replaced pieces have ended. It may be nil.
	ReconcileEdit func(env *rules.Env, before rules.Character, after C) rules.Character

	// MakeCamp and ArmorUp are the game's first two rounds. Both are nil in a game with no camp.
	MakeCamp, ArmorUp func(*rules.Env, C) (rules.Character, string)
	ArmorUpLabel      string
}

// NewGame returns game with its content files, its state schema and its functions filled in from definition.
func NewGame[C any](game rules.Game, definition Definition[C]) *rules.Game {
	adapter := adapter[C]{definition, definition.States.listFields()}
	game.Cards = newCardLoader(game.ID)
	game.Sample = newSampleLoader(game.ID)
	game.States = slices.DeleteFunc(slices.Clone(adapter.stateFields), func(field *rules.Field) bool {
		return rules.FindField(game.Sheet, field.Key) != nil
	})
	game.AfterFight = definition.States.EndFight
	game.Unhurt = definition.States.resetCharacter
	game.Edited = adapter.reconcileEdit
	game.Status = adapter.getStatus
	game.Stats = adapter.listStats
	game.Actions = adapter.listActions
	game.Hit.Resolve = adapter.resolveHit
	game.Hit.PendingChoices = adapter.listChoices
	if definition.ValidateWords != nil {
		game.Hit.ValidateWords = adapter.validateWords
	}
	if definition.MakeCamp != nil {
		game.Rounds = slices.Insert(game.Rounds, 0,
			adapter.newPartyRound("camp", "Make camp", definition.MakeCamp),
			adapter.newPartyRound("armor_up", definition.ArmorUpLabel, definition.ArmorUp))
	}
	return &game
}

// adapter implements the functions of a rules.Game. Those that return no error do nothing
// for a character that cannot be read; getStatus returns the error.
type adapter[C any] struct {
	Definition[C]
	stateFields []*rules.Field
}

// read validates every declared state, so that Toggle.IsOn and Counter.Get need return no error.
func (a adapter[C]) read(env *rules.Env, w *rules.Working, stored rules.Character) (C, error) {
	character, err := a.ReadCharacter(env, w, stored)
	r := env.Read(stored.Record)
	r.Validate(a.stateFields)
	return character, cmp.Or(err, r.Err())
}

func (a adapter[C]) resolveHit(env *rules.Env, target *rules.Character, in rules.Values) (rules.Outcome, error) {
	w := env.Working()
	if target == nil {
		return a.ResolveHit(env, w, nil, in)
	}
	character, err := a.read(env, w, *target)
	if err != nil {
		return rules.Outcome{}, err
	}
	return a.ResolveHit(env, w, &character, in)
}

func (a adapter[C]) listChoices(env *rules.Env, target rules.Character, in rules.Values) []rules.HitChoice {
	character, err := a.read(env, nil, target)
	if err != nil {
		return nil
	}
	return a.ListChoices(env, character, in)
}

func (a adapter[C]) validateWords(env *rules.Env, target rules.Character, explicit rules.Values) error {
	character, err := a.read(env, nil, target)
	if err != nil {
		return err
	}
	return a.ValidateWords(env, character, explicit)
}

func (a adapter[C]) getStatus(env *rules.Env, stored rules.Character) (rules.Status, error) {
	w := env.Working()
	character, err := a.read(env, w, stored)
	if err != nil {
		return rules.Status{}, err
	}
	return a.GetStatus(env, w, character), nil
}

func (a adapter[C]) listStats(env *rules.Env, stored rules.Character) ([]rules.Stat, error) {
	character, err := a.read(env, nil, a.States.clearAll(stored))
	if err != nil {
		return nil, err
	}
	return a.ListStats(env, character), nil
}

func (a adapter[C]) listActions(env *rules.Env, stored rules.Character) []rules.Action {
	character, err := a.read(env, nil, stored)
	if err != nil {
		return nil
	}
	return a.ListActions(env, character)
}

func (a adapter[C]) reconcileEdit(env *rules.Env, before, after rules.Character) rules.Character {
	after = a.States.endOrphanedToggles(env, before, after)
	character, err := a.read(env, nil, after)
	if err != nil || a.ReconcileEdit == nil {
		return after
	}
	return a.ReconcileEdit(env, before, character)
}

func (a adapter[C]) newPartyRound(id rules.RoundID, label string, apply func(*rules.Env, C) (rules.Character, string)) rules.Round {
	round := rules.Round{ID: id, Label: label, PartyOnly: true}
	round.Apply = func(env *rules.Env, stored rules.Character) (rules.Character, string) {
		character, err := a.read(env, nil, stored)
		if err != nil {
			return stored, err.Error()
		}
		return apply(env, character)
	}
	return round
}
