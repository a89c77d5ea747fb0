package awry

import (
	"cmp"
	"fmt"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

func listActions(env *rules.Env, c character) []rules.Action {
	timedSuitOff := suitOff
	timedSuitOff.StartText += fmt.Sprintf(" (%s)", c.equippedSuit.category.doffTime())
	timedSuitOff.EndText += fmt.Sprintf(" (%s)", c.equippedSuit.category.donTime())
	noHelm := cmp.Or(common.ReasonIf(!c.equippedSuit.helm, "No helm"), common.ReasonIf(suitOff.IsOn(c.stored), "The armour is off"))
	return []rules.Action{
		timedSuitOff.NewGearAction(env, c.stored),
		newPartialAction(env, c.stored),
		helmOff.NewAction(env, c.stored, noHelm),
		shieldStowed.NewGearAction(env, c.stored),
		suitSmithing.newRepairAction(env, c.stored),
		suitSmithing.newImproveAction(env, c.stored),
		shieldSmithing.newRepairAction(env, c.stored),
		shieldSmithing.newImproveAction(env, c.stored),
		common.Damage.NewAction(env, c.stored, nil),
	}
}

// newPartialAction asks for the GM's bonus when it starts partial armour.
func newPartialAction(env *rules.Env, c rules.Character) rules.Action {
	action := partialArmour.NewGearAction(env, c)
	if action.On {
		return action
	}
	action.Fields = []*rules.Field{partialBonusField}
	action.Apply = func(in rules.Values) (rules.Character, error) {
		r := env.Read(rules.Record{Values: in})
		bonus := strconv.Itoa(r.Int(partialBonusField))
		return partialArmour.Start(env, c).With(rules.Values{partialBonusField.Key: bonus}), r.Err()
	}
	action.Describe = func(_ rules.Values, after rules.Character) string {
		return fmt.Sprintf("partial armour, GM's bonus %+d", env.Read(after.Record).Int(partialBonusField))
	}
	return action
}
