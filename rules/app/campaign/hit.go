package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// HitCommand is a hit on one character.
type HitCommand struct {
	Target rules.CharacterID `json:"target"`
	Attack rules.Values      `json:"attack"`           // of HitRules.Attack, with its dice rolled and its choices made
	Source string            `json:"source,omitempty"` // whose attack it is, for the log: "Bandit 4's spear"
	Rolls  []rules.Step      `json:"rolls,omitempty"`
	// Assumed is the keys of Attack that the user did not state. The log entry omits them.
	Assumed []rules.Key `json:"assumed,omitempty"`
	// RequireChoices makes a pending choice an error, where a form would use the field's default.
	RequireChoices bool `json:"require_choices,omitzero"`
}

func (c HitCommand) apply(d *draft) error {
	return d.applyTargeted(c, c.Target, func(entry *Entry, effect Effect) {
		entry.Attack = c.Describe(d.game)
		entry.Working = formatLines(slices.Concat(c.Rolls, effect.Report.Working.Steps()))
		if note := effect.Report.HouseNote(); note != "" {
			entry.Working = append(entry.Working, note)
		}
	})
}

// Evaluate implements TargetedCommand.
func (c HitCommand) Evaluate(s Snapshot, target rules.Character) (Effect, error) {
	if c.RequireChoices {
		var labels []string
		for _, choice := range s.FindPendingChoices(target, c.Attack) {
			labels = append(labels, choice.Label)
		}
		if labels != nil {
			return Effect{}, fmt.Errorf("%s: the hit needs a choice: %s", target.Name, strings.Join(labels, " or "))
		}
	}
	outcome, err := s.game.Hit.Resolve(s.env, &target, c.Attack)
	if err := cmp.Or(err, outcome.Pending); err != nil {
		return Effect{}, newCharacterError(target, slices.Concat(s.game.Hit.Attack, s.game.Sheet), err)
	}
	return Effect{After: outcome.After, Text: outcome.Report.Summary(), Report: &outcome.Report}, nil
}

// FindPendingChoices returns the answers to the next question that attack leaves open, or nil.
func (s Snapshot) FindPendingChoices(target rules.Character, attack rules.Values) []rules.HitChoice {
	if s.game.Hit.PendingChoices == nil {
		return nil
	}
	if choices := s.game.Hit.PendingChoices(s.env, target, attack); len(choices) > 0 {
		return choices
	}
	return nil
}

// Describe returns the source and the stated fields: "Bandit 4's spear, Damage 17, Drive 20".
func (c HitCommand) Describe(game *rules.Game) string {
	stated := slices.DeleteFunc(slices.Clone(game.Hit.Attack), func(field *rules.Field) bool { return slices.Contains(c.Assumed, field.Key) })
	return strings.Join(textutil.NonEmptyStrings(c.Source, DescribeValues(stated, c.Attack)), ", ")
}

// withChanges returns the hit with some fields changed. A typed total replaces the dice in its working.
func (c HitCommand) withChanges(changes rules.Values, fields []*rules.Field) HitCommand {
	c.Attack = c.Attack.Merge(changes)
	for key := range changes {
		c.Assumed = slices.DeleteFunc(slices.Clone(c.Assumed), func(assumed rules.Key) bool { return assumed == key })
		if rules.FindField(fields, key).Kind == rules.DiceField {
			c.Rolls = nil
		}
	}
	return c
}

// copyAttackRows adds to rows each table row that a hit among commands names, unless rows has one of that name.
func (s Snapshot) copyAttackRows(rows []rules.Row, commands []Command) []rules.Row {
	for _, command := range commands {
		hit, _ := command.(HitCommand)
		for _, field := range s.game.Hit.Attack {
			if field.Table == "" || hit.Attack[field.Key] == "" {
				continue
			}
			row, found := s.env.Lookup(field.Table, hit.Attack[field.Key])
			isCopy := func(other rules.Row) bool { return other.Table == row.Table && other.Name() == row.Name() }
			if found && !slices.ContainsFunc(rows, isCopy) {
				rows = append(slices.Clip(rows), row)
			}
		}
	}
	return rows
}

// DescribeValues returns values with the labels of their fields: "Damage 17, Drive 20, Ranged".
func DescribeValues(fields []*rules.Field, values rules.Values) string {
	var parts []string
	for _, field := range fields {
		isToggle := field.Kind == rules.ToggleField
		switch value := values[field.Key]; {
		case value == "" || isToggle && value == rules.No && field.Default != rules.Yes:
		case isToggle && value == rules.Yes:
			parts = append(parts, field.Label)
		default:
			parts = append(parts, field.Label+" "+field.Format(value))
		}
	}
	return strings.Join(parts, ", ")
}
