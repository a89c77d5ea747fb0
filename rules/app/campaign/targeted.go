package campaign

import (
	"errors"
	"fmt"
	"strings"

	"pavise/rules"
)

// TargetedCommand changes one character, and can be struck out later: a HitCommand, an ActionCommand or a SetDownCommand.
type TargetedCommand interface {
	Command
	// Evaluate returns the command's effect on target, and changes nothing. Its error names the target.
	Evaluate(snapshot Snapshot, target rules.Character) (Effect, error)
}

// Effect is the result of a TargetedCommand.
type Effect struct {
	After   rules.Character
	Text    string        // without the name: "HALF: 8 damage (1 degree)", "healed 5"
	Report  *rules.Report // for a hit
	Skipped bool          // nothing changes, and Text says why
}

func newSkippedEffect(target rules.Character, reason string) Effect {
	return Effect{After: target, Text: reason, Skipped: true}
}

// applyTargeted applies and logs a command's effect. complete adds details to the log entry, and may be nil.
func (d *draft) applyTargeted(command TargetedCommand, id rules.CharacterID, complete func(*Entry, Effect)) error {
	index, err := d.state.findCharacter(id)
	if err != nil {
		return err
	}
	effect, err := command.Evaluate(d.Snapshot, d.state.Characters[index])
	if err != nil {
		return err
	}
	text := effect.After.Name + ": " + effect.Text
	if effect.Skipped {
		d.skipped = append(d.skipped, text)
		return nil
	}
	d.state.Characters[index] = effect.After
	if entry := d.addEntry(text); complete != nil {
		complete(entry, effect)
	}
	return nil
}

// SetDownCommand marks a character as down, or as up again.
type SetDownCommand struct {
	Target rules.CharacterID `json:"target"`
	Down   bool              `json:"down"`
}

func (c SetDownCommand) apply(d *draft) error { return d.applyTargeted(c, c.Target, nil) }

// Evaluate implements TargetedCommand.
func (c SetDownCommand) Evaluate(_ Snapshot, target rules.Character) (Effect, error) {
	text := "up"
	if c.Down {
		text = "down"
	}
	if target.Down == c.Down {
		return newSkippedEffect(target, "already "+text), nil
	}
	target.Down = c.Down
	return Effect{After: target, Text: text}, nil
}

// characterError names a character, and wraps the rules.FieldErrors that a form shows beside its fields.
type characterError struct {
	message string
	cause   error
}

func (e characterError) Error() string { return e.message }
func (e characterError) Unwrap() error { return e.cause }

func newCharacterError(character rules.Character, fields []*rules.Field, err error) error {
	fieldErrors, isOfFields := errors.AsType[rules.FieldErrors](err)
	if !isOfFields {
		return fmt.Errorf("%s: %w", character.Name, err)
	}
	messages := make([]string, len(fieldErrors))
	for i, fieldError := range fieldErrors {
		messages[i] = fieldError.Describe(fields)
	}
	return characterError{character.Name + ": " + strings.Join(messages, "; "), err}
}

func formatLines[T fmt.Stringer](items []T) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
}
