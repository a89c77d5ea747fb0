package lurasko

import (
	"cmp"
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// isNaturalArmorMissing reports whether neither a character's creature row nor their sheet gives their natural armor.
func isNaturalArmorMissing(env *rules.Env, c rules.Character) bool {
	creature, found := env.Read(c.Record).Row(creatureField)
	return found && isNaturalNotStated(creature) && c.Values[naturalField.Key] == ""
}

// validateCharacter requires natural armor when a character is added, so that the first hit is not rejected.
func validateCharacter(env *rules.Env, c rules.Character) error {
	if !isNaturalArmorMissing(env, c) {
		return nil
	}
	return naturalField.Errorf(`needs a range, or "none": the table does not state it`)
}

// migrateFromVersion1 keeps a creature with a blank Natural cell unarmored, as version 1 took it to be.
func migrateFromVersion1(c rules.Character) rules.Character {
	creature, found := c.Rows[creatureField.Key]
	if found && isNaturalNotStated(creature) && c.Values[naturalField.Key] == "" {
		return c.With(rules.Values{naturalField.Key: rules.Dash})
	}
	return c
}

// adoptRowNaturalArmor clears a sheet's placeholder "none" once the creature's row states a range.
func adoptRowNaturalArmor(before, after rules.Character) rules.Character {
	previous, current := before.Rows[creatureField.Key], after.Rows[creatureField.Key]
	gained := previous.Cells != nil && current.Cells != nil && isNaturalNotStated(previous) && getNaturalArmor(current) != ""
	if gained && previous.Name() == current.Name() && after.Values[naturalField.Key] == rules.Dash {
		return common.ClearFields(after, naturalField)
	}
	return after
}

// newNaturalAction sets natural armor that is not stated, so that a fight need not stop for an edit.
func (c Character) newNaturalAction(env *rules.Env) rules.Action {
	field := *naturalField
	field.Optional = false
	action := rules.Action{
		ID: "natural", Label: field.Label, StepName: c.Name + ": natural armor given", Fields: []*rules.Field{&field},
		Words: []string{"natural", "natural armor"}, Help: "A range or none, where the table does not state it",
		Apply: func(in rules.Values) (rules.Character, error) {
			r := env.Read(rules.Record{Values: in})
			after := c.stored.With(rules.Values{field.Key: cmp.Or(r.Text(&field), rules.Dash)})
			return after, r.Err()
		},
		Describe: func(_ rules.Values, after rules.Character) string {
			if natural := after.Values[field.Key]; natural != rules.Dash {
				return "has natural armor " + natural
			}
			return "has no natural armor"
		},
	}
	action.DisabledReason = common.ReasonIf(!c.Body.NaturalNotStated, "their natural armor is known; Edit changes it")
	return action
}

// newMissingNaturalError returns an error that names the hit line that sets natural armor for c's side.
func newMissingNaturalError(c rules.Character) error {
	group := "party"
	if c.Side == rules.Foe {
		group = "foes"
	}
	return fmt.Errorf(`natural armor is not stated; enter "%s natural none", or a range such as "%[1]s natural 4-8"`, group)
}

// NaturalNotStatedError returns the same error for a form that has no hit line.
func NaturalNotStatedError(name string) error {
	return fmt.Errorf(`%s's natural armor is not stated; edit them to give its range, or "none"`, name)
}
