package slots

import (
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

var temporaryInputField = &rules.Field{Key: temporaryField.Key, Label: temporaryField.Label, Min: 1, Max: maxScore, Example: "3"}

func listActions(env *rules.Env, c character) []rules.Action {
	repair := markedSlots.NewAction(env, c.stored, func(cleared, marked int) string {
		return fmt.Sprintf("cleared %s, leaving %d of %d marked", textutil.FormatCount(cleared, "slot"), marked, c.slots)
	})
	repair.Fields[0].Default = repair.All[repair.Fields[0].Key]
	clearHP := markedHP.NewAction(env, c.stored, func(cleared, marked int) string {
		return fmt.Sprintf("cleared %d HP, leaving %d marked", cleared, marked)
	})
	heal := common.Damage.NewAction(env, c.stored, nil)
	if c.hasThresholds() { // "heal" lowers the counter that this character's hits raise
		clearHP.Words, heal.Words = []string{"heal", "clear hp"}, []string{"clear damage"}
	}
	return []rules.Action{
		armorOff.NewGearAction(env, c.stored), shieldStowed.NewGearAction(env, c.stored),
		c.newTemporaryScoreAction(env), c.newMarkAction(), repair, clearHP, heal,
	}
}

// newTemporaryScoreAction asks for the score when it starts.
func (c character) newTemporaryScoreAction(env *rules.Env) rules.Action {
	action := rules.Action{ID: "temporary", Label: temporaryInputField.Label, Toggle: true, On: c.temporary > 0,
		Words: []string{"temporary", "temp"}, EndWords: []string{"end temporary", "end temp", "temporary off", "temp off"}}
	if action.On {
		action.StepName = c.stored.Name + ": temporary score ended"
		action.Apply = func(rules.Values) (rules.Character, error) { return temporaryScore.Set(c.stored, 0), nil }
		return action
	}
	action.StepName, action.Fields = c.stored.Name+": temporary score", []*rules.Field{temporaryInputField}
	action.Apply = func(in rules.Values) (rules.Character, error) {
		r := env.Read(rules.Record{Values: in})
		return temporaryScore.Set(c.stored, r.Int(temporaryInputField)), r.Err()
	}
	action.Describe = func(_ rules.Values, after rules.Character) string {
		raised := c.wearer
		raised.temporary = temporaryScore.Get(after)
		return fmt.Sprintf("temporary score +%d, for an Armor Score of %d", raised.temporary, raised.computeScore(nil))
	}
	return action
}

// newMarkAction spends a slot on something other than a hit, such as a feature.
func (c character) newMarkAction() rules.Action {
	return rules.Action{
		ID: "mark_slot", Label: "Mark a slot", StepName: c.stored.Name + ": slot marked",
		Words:          []string{"spend", "spend slot", "mark a slot"},
		DisabledReason: textutil.Capitalize(c.markDisabledReason()),
		Apply: func(rules.Values) (rules.Character, error) {
			return markedSlots.Set(c.stored, c.marked+1), c.validateMarkCount(1)
		},
		Describe: func(rules.Values, rules.Character) string {
			return "marked a slot, " + c.afterHit(hitResult{markCount: 1}).describeOpenSlots()
		},
	}
}
