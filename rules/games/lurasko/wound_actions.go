package lurasko

import (
	"cmp"
	"fmt"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

const maxWounds = 1_000_000_000

// A character's wounds, stored beside their sheet.
var (
	woundsField = &rules.Field{Key: "damage", Label: "Damage", Max: maxWounds, Default: "0"}
	// The factor that the damage was counted under, so that it can be rescaled.
	factorField  = &rules.Field{Key: "factor", Max: maxWounds, Default: "0"}
	degreeFields = newDegreeFields()

	healedField = &rules.Field{Key: "healed", Label: "Damage healed", Kind: rules.DiceField, Max: maxWounds}
	countField  = &rules.Field{Key: rules.CountKey, Label: "Degrees", Min: 1, Max: maxWounds, Optional: true}
)

func newDegreeFields() []*rules.Field {
	var fields []*rules.Field
	for _, injury := range injuryTypes {
		fields = append(fields, &rules.Field{
			Key: rules.Key("degrees_" + injury), Label: injury.title(), Max: maxWounds, Default: "0",
		})
	}
	return fields
}

func readWounds(r *rules.Reader) woundState {
	wounds := woundState{damage: r.Int(woundsField), factor: r.Int(factorField)}
	for i, f := range degreeFields {
		wounds.typed[i] = r.Int(f)
	}
	return wounds
}

func encodeWounds(wounds woundState) rules.Values {
	values := rules.Values{woundsField.Key: common.FormatStoredCount(wounds.damage), factorField.Key: ""}
	if wounds.damage > 0 {
		values[factorField.Key] = common.FormatStoredCount(wounds.factor)
	}
	for i, f := range degreeFields {
		values[f.Key] = common.FormatStoredCount(wounds.typed[i])
	}
	return values
}

func listWoundActions(env *rules.Env, stored rules.Character, wounds woundState) []rules.Action {
	list := make([]rules.Action, 0, 2+2*len(injuryTypes))
	list = append(list, newHealAction(env, stored, wounds), newEditWoundsAction(env, stored, wounds))
	for _, injury := range injuryTypes {
		list = append(list, newTypeAllAction(env, stored, wounds, injury))
	}
	for _, injury := range injuryTypes {
		list = append(list, newTypeOneAction(env, stored, wounds, injury))
	}
	return list
}

func newHealAction(env *rules.Env, stored rules.Character, wounds woundState) rules.Action {
	first := newFirstHealedField(wounds)
	action := rules.Action{
		ID: "heal", Label: "Heal", StepName: stored.Name + ": healed", Words: []string{"heal"},
		Help:          "Heals a number, dice or all, and says which degrees go",
		Fields:        []*rules.Field{healedField, first},
		InitialValues: rules.Values{healedField.Key: common.FormatStoredCount(wounds.damage)},
		All:           rules.Values{healedField.Key: strconv.Itoa(wounds.damage)},
		Apply: func(in rules.Values) (rules.Character, error) {
			r := env.Read(rules.Record{Values: in})
			healed := wounds.heal(r.Int(healedField), injuryType(r.Text(first)))
			return stored.With(encodeWounds(healed)), r.Err()
		},
		Describe: func(_ rules.Values, after rules.Character) string {
			return describeHealing(wounds, readWounds(env.Read(after.Record)))
		},
	}
	action.DisabledReason = common.ReasonIf(wounds.damage == 0, "unhurt")
	return action
}

// newFirstHealedField accepts any type, but offers only those that wounds has, and is visible only if there are several.
func newFirstHealedField(wounds woundState) *rules.Field {
	first := &rules.Field{Key: "first", Label: "Degrees to remove first", Kind: rules.ChoiceField, Optional: true}
	for _, injury := range append(injuryTypes[:], untypedInjury) {
		choice := injury.choice()
		choice.Hidden = wounds.degreesOf(injury) <= 0
		first.Choices = append(first.Choices, choice)
	}
	offered := first.VisibleChoices()
	if len(offered) > 1 {
		first.Default = offered[0]
	} else {
		first.IsVisible = common.WhenSet(first)
	}
	return first
}

// describeHealing returns "healed 5: damage 17 to 12, removing 1 Core degree".
func describeHealing(before, after woundState) string {
	text := fmt.Sprintf("healed %d: damage %d to %d", before.damage-after.damage, before.damage, after.damage)
	removed := before.subtract(after)
	switch {
	case before.degrees() == 0:
		return text
	case removed.degrees() == 0:
		return text + ", too little to remove a degree"
	case removed.degrees() == 1:
		return text + ", removing " + removed.describeDegrees() + " degree"
	}
	return text + ", removing " + removed.describeDegrees() + " degrees"
}

func newEditWoundsAction(env *rules.Env, stored rules.Character, wounds woundState) rules.Action {
	return rules.Action{
		ID: "wounds", Label: "Edit wounds", StepName: stored.Name + ": wounds edited", Words: []string{"wounds"},
		Help:   "Sets the total damage",
		Fields: append([]*rules.Field{woundsField}, degreeFields...), InitialValues: encodeWounds(wounds).With(factorField.Key, ""),
		Apply: func(in rules.Values) (rules.Character, error) {
			r := env.Read(rules.Record{Values: in})
			edited := readWounds(r)
			edited.factor = wounds.factor
			if r.Err() == nil && edited.untyped() < 0 {
				return stored, woundsField.Errorf("makes only %s", textutil.FormatCount(edited.degrees(), "degree"))
			}
			return stored.With(encodeWounds(edited)), r.Err()
		},
		Describe: func(_ rules.Values, after rules.Character) string {
			edited := readWounds(env.Read(after.Record))
			degrees := cmp.Or(edited.describeDegrees(), "no degrees")
			return fmt.Sprintf("damage set from %d to %d, with %s", wounds.damage, edited.damage, degrees)
		},
	}
}

// newTypeAllAction gives every untyped degree a type: all the degrees of one hit share theirs.
func newTypeAllAction(env *rules.Env, stored rules.Character, wounds woundState, injury injuryType) rules.Action {
	action := newTypeAction(env, stored, wounds, injury, wounds.untyped())
	action.ID = rules.ActionID("all " + injury)
	action.Words = injury.words()
	action.Count = wounds.untyped()
	action.Group = "The untyped degrees are"
	if wounds.untyped() == 1 {
		action.Group = "The untyped degree is"
	}
	return action
}

// newTypeOneAction is for untyped degrees that came from several hits.
func newTypeOneAction(env *rules.Env, stored rules.Character, wounds woundState, injury injuryType) rules.Action {
	action := newTypeAction(env, stored, wounds, injury, 1)
	action.ID = rules.ActionID("one " + injury)
	action.Group = "Just one is"
	for _, word := range injury.words() {
		action.Words = append(action.Words, "one "+word)
	}
	if wounds.untyped() == 1 {
		action.DisabledReason = "only one degree is untyped, so leave out the word \"one\""
	}
	return action
}

// newTypeAction assigns a type to untyped degrees: maximum of them, or the input's count if that is lower.
func newTypeAction(env *rules.Env, stored rules.Character, wounds woundState, injury injuryType, maximum int) rules.Action {
	action := rules.Action{Label: injury.title(), StepName: stored.Name + ": " + describeTyping(maximum, injury)}
	action.DisabledReason = common.ReasonIf(wounds.untyped() <= 0, "no untyped degrees")
	action.Apply = func(in rules.Values) (rules.Character, error) {
		r := env.Read(rules.Record{Values: in})
		typed := wounds
		typed.typed[injury.index()] += min(maximum, cmp.Or(r.Int(countField), maximum))
		return stored.With(encodeWounds(typed)), r.Err()
	}
	action.Describe = func(_ rules.Values, after rules.Character) string {
		return describeTyping(readWounds(env.Read(after.Record)).degreesOf(injury)-wounds.degreesOf(injury), injury)
	}
	return action
}

func describeTyping(degrees int, injury injuryType) string {
	if degrees == 1 {
		return "an untyped degree is " + injury.title()
	}
	return fmt.Sprintf("%d untyped degrees are %s", degrees, injury.title())
}
