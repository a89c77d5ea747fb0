package campaign

import (
	"fmt"
	"strings"

	"pavise/rules"
)

// ActionCommand performs one of a character's rules.Actions.
type ActionCommand struct {
	Target rules.CharacterID `json:"target"`
	Action rules.ActionID    `json:"action"`
	Inputs rules.Values      `json:"inputs,omitempty"` // of the action's Fields, with their dice rolled
	Rolls  []rules.Step      `json:"rolls,omitempty"`
	On     bool              `json:"on,omitzero"` // for a toggle: the requested setting
	// All takes the amount from Action.All, so that "heal all" still heals everything after a correction.
	All bool `json:"all,omitzero"`
	// SkipIfDisabled is for one of a group of targets, where a disabled action is no error.
	SkipIfDisabled bool `json:"skip_if_disabled,omitzero"`
}

func (c ActionCommand) apply(d *draft) error {
	c.SkipIfDisabled = c.SkipIfDisabled || d.isReplay
	return d.applyTargeted(c, c.Target, func(entry *Entry, _ Effect) { entry.Working = formatLines(c.Rolls) })
}

// Evaluate implements TargetedCommand.
func (c ActionCommand) Evaluate(s Snapshot, target rules.Character) (Effect, error) {
	action := s.findAction(target, c.Action)
	if action.Toggle && action.On && c.On && len(c.Inputs) > 0 {
		// To change the amount of a state, end it and start it again.
		ended, err := action.Apply(nil)
		if err != nil {
			return Effect{}, newCharacterError(target, action.Fields, err)
		}
		action = s.findAction(ended, c.Action)
	}
	switch {
	case action.Toggle && action.On && c.On:
		return newSkippedEffect(target, action.Label+" is already on"), nil
	case action.Toggle && !action.On && !c.On:
		return newSkippedEffect(target, action.Label+" is already off"), nil
	case action.DisabledReason != "" && c.SkipIfDisabled:
		return newSkippedEffect(target, action.DisabledReason), nil
	case action.DisabledReason != "":
		return Effect{}, fmt.Errorf("%s: %s", target.Name, action.DisabledReason)
	}
	if c.All {
		c.Inputs = c.Inputs.Merge(action.All)
	}
	after, err := action.Apply(c.Inputs)
	if err != nil {
		return Effect{}, newCharacterError(target, action.Fields, err)
	}
	return Effect{After: after, Text: describeAction(action, c.Inputs, after)}, nil
}

// findAction returns a disabled action if the character has none with this ID.
func (s Snapshot) findAction(character rules.Character, id rules.ActionID) rules.Action {
	for _, action := range s.game.Actions(s.env, character) {
		if action.ID == id {
			return action
		}
	}
	return rules.Action{DisabledReason: "That does not apply to them"}
}

func describeAction(action rules.Action, inputs rules.Values, after rules.Character) string {
	if action.Describe != nil {
		return action.Describe(inputs, after)
	}
	text := strings.TrimPrefix(action.StepName, after.Name+": ")
	if amounts := DescribeValues(action.Fields, inputs); amounts != "" {
		text += " (" + amounts + ")"
	}
	return text
}

// RoundCommand applies one of Game.Rounds. Its log entry has a line for each character that it affects.
// It makes a step even if nobody changes, since after a correction somebody might.
type RoundCommand struct {
	Round rules.RoundID `json:"round"`
}

func (c RoundCommand) apply(d *draft) error {
	for _, round := range d.game.Rounds {
		if round.ID == c.Round {
			d.applyRound(round)
			return nil
		}
	}
	return fmt.Errorf("%s has no round %.80q", d.game.Name, c.Round)
}

func (d *draft) applyRound(round rules.Round) {
	entry := d.addEntry(round.Label)
	for index, character := range d.state.Characters {
		if round.PartyOnly && character.Side != rules.Party {
			continue
		}
		after, summary := round.Apply(d.env, character)
		d.state.Characters[index] = after
		if summary != "" {
			entry.Working = append(entry.Working, after.Name+": "+summary)
		}
	}
}

// IsRound reports whether the step applied one of Game.Rounds.
func (s Step) IsRound() bool {
	if len(s.Commands) == 0 {
		return false
	}
	_, isRound := s.Commands[0].(RoundCommand)
	return isRound
}
