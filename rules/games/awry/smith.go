package awry

import (
	"fmt"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

var rankField = &rules.Field{Key: "rank", Label: "Armoursmith rank", Min: 1, Max: maxRank, Example: "1", Placeholder: "1 to 3"}

// smithActions builds the Armoursmith's actions for the equipped piece of one kind.
type smithActions struct {
	kind                      rules.PieceKindID
	noun                      string
	repairWords, improveWords []string
}

var (
	suitSmithing = smithActions{kind: common.ArmorKind, noun: "armour",
		repairWords:  []string{"repair", "repair armour", "repair armor"},
		improveWords: []string{"improve", "improve armour", "improve armor"}}
	shieldSmithing = smithActions{kind: common.ShieldKind, noun: "shield",
		repairWords:  []string{"repair shield"},
		improveWords: []string{"improve shield"}}
)

func (smithing smithActions) readEquippedWear(env *rules.Env, c rules.Character) wear {
	return readWear(env.Read(c.Pieces[c.Equipped(smithing.kind)].Record))
}

func (smithing smithActions) newRepairAction(env *rules.Env, c rules.Character) rules.Action {
	action := rules.Action{ID: rules.ActionID("repair_" + smithing.kind), Label: "Repair " + smithing.noun,
		Words:    smithing.repairWords,
		StepName: c.Name + ": " + smithing.noun + " repaired"}
	if c.Equipped(smithing.kind) < 0 {
		action.DisabledReason = "No " + smithing.noun
		return action
	}
	current := smithing.readEquippedWear(env, c)
	action.DisabledReason = common.ReasonIf(current.condition == current.quality, "Needs no repair")
	action.Apply = func(rules.Values) (rules.Character, error) {
		return storeWear(c, smithing.kind, current.repair(nil, 0)), nil
	}
	action.Describe = func(rules.Values, rules.Character) string {
		return fmt.Sprintf("%s repaired from %s to %s, in %s", smithing.noun, current.condition, current.quality, repairTime)
	}
	return action
}

func (smithing smithActions) newImproveAction(env *rules.Env, c rules.Character) rules.Action {
	action := rules.Action{ID: rules.ActionID("improve_" + smithing.kind), Label: "Improve " + smithing.noun,
		Words:    smithing.improveWords,
		StepName: c.Name + ": " + smithing.noun + " improved", Fields: []*rules.Field{rankField}}
	if c.Equipped(smithing.kind) < 0 {
		action.DisabledReason = "No " + smithing.noun
		return action
	}
	current := smithing.readEquippedWear(env, c)
	rankNeeded := int(standard-current.quality) + 1
	action.DisabledReason = common.ReasonIf(rankNeeded > maxRank, "Already "+peerless.name())
	action.InitialValues = rules.Values{rankField.Key: strconv.Itoa(min(rankNeeded, maxRank))}
	action.Apply = func(in rules.Values) (rules.Character, error) {
		r := env.Read(rules.Record{Values: in})
		rank := r.Int(rankField)
		if rank < rankNeeded {
			r.Fail(rankField, fmt.Errorf("improving on %s takes rank %d", current.quality.name(), rankNeeded))
		}
		return storeWear(c, smithing.kind, current.repair(nil, rank)), r.Err()
	}
	action.Describe = func(_ rules.Values, after rules.Character) string {
		return fmt.Sprintf("%s improved from %s to %s", smithing.noun, current.condition,
			smithing.readEquippedWear(env, after).condition)
	}
	return action
}

var repairCalc = rules.Calc{Action: "repair", Summary: "what an Armoursmith makes of a piece",
	Fields: []*rules.Field{conditionField, qualityField, rankField}, Run: runRepair}

func runRepair(env *rules.Env, in rules.Values) (rules.Report, error) {
	r := env.Read(rules.Record{Values: in})
	before := readWear(r)
	var rank int
	if r.Has(rankField) {
		rank = r.Int(rankField)
	}
	if err := r.Err(); err != nil {
		return rules.Report{}, err
	}
	w := env.Working()
	after := before.repair(w, rank)
	recordOverriddenQuality(w, r)
	report := rules.Report{Headline: after.condition.String(), Detail: repairTime + ", with tools", Working: w,
		Figures: []rules.Figure{{Key: conditionField.Key, Label: "Condition", Value: after.condition, ScriptOnly: true}}}
	if before.condition >= destroyed {
		report.Notes = []string{repairUncertainNote}
	}
	return report, nil
}
