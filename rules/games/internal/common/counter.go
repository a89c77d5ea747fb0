package common

import (
	"fmt"
	"strconv"
	"strings"

	"pavise/rules"
)

// Counter is a number that play raises and lowers, such as damage taken. 0 is not stored.
type Counter struct {
	Field          *rules.Field
	EndsAfterFight bool

	// The rest describes the action that lowers it, if there is one.
	ActionID    rules.ActionID
	Words       []string
	Label       string // on the button: "Heal"
	AmountLabel string // of the input, and the step's name: "Damage healed"
	ZeroReason  string // why the action is disabled at 0: "Unhurt"
	Help        string
}

// DamageField is a sheet's total of damage taken.
var DamageField = &rules.Field{Key: "taken", Label: "Damage taken", Max: rules.MaxNumber, Default: "0", Group: rules.HarmGroup}

// Damage counts DamageField.
var Damage = Counter{Field: DamageField, ActionID: "heal", Words: []string{"heal"},
	Label: "Heal", AmountLabel: "Damage healed", ZeroReason: "Unhurt"}

// Get returns c's count.
func (k Counter) Get(c rules.Character) int { return new(rules.Env).Read(c.Record).Int(k.Field) }

// Set returns c with the count at n, limited to the field's range.
func (k Counter) Set(c rules.Character, n int) rules.Character {
	return c.With(rules.Values{k.Field.Key: FormatStoredCount(min(n, k.Field.Max))})
}

// Add returns c with the count changed by delta.
func (k Counter) Add(c rules.Character, delta int) rules.Character {
	if delta == 0 {
		return c
	}
	return k.Set(c, k.Get(c)+delta)
}

// FormatStoredCount returns n as it is stored: blank unless it is positive.
func FormatStoredCount(n int) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// NewAction returns the action that lowers the count, by all of it at first.
// describe formats the log entry; nil gives "5 damage healed, leaving 2".
func (k Counter) NewAction(env *rules.Env, c rules.Character, describe func(removed, remaining int) string) rules.Action {
	amount := &rules.Field{Key: "amount", Label: k.AmountLabel, Kind: rules.DiceField, Max: k.Field.Max}
	count := k.Get(c)
	action := rules.Action{ID: k.ActionID, Words: k.Words, Label: k.Label, Help: k.Help, StepName: c.Name + ": " + k.AmountLabel,
		Fields: []*rules.Field{amount}, All: rules.Values{amount.Key: strconv.Itoa(count)}}
	if count > 0 {
		action.InitialValues = action.All
	} else {
		action.DisabledReason = k.ZeroReason
	}
	action.Apply = func(in rules.Values) (rules.Character, error) {
		r := env.Read(rules.Record{Values: in})
		return k.Add(c, -r.Int(amount)), r.Err()
	}
	action.Describe = func(_ rules.Values, after rules.Character) string {
		remaining := k.Get(after)
		if describe != nil {
			return describe(count-remaining, remaining)
		}
		return fmt.Sprintf("%d %s, leaving %d", count-remaining, strings.ToLower(k.AmountLabel), remaining)
	}
	return action
}
