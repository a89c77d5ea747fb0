package lurasko

import (
	"cmp"
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

// getBashDisabledReason returns "" while a bash is in effect, so that it can always be ended.
func (c Character) getBashDisabledReason() string {
	switch {
	case c.Shield != nil && c.attacked:
		return ""
	case c.stowed:
		return "the shield is stowed"
	case c.isShieldInHand() && !c.evaluateShield(nil).Usable():
		return "the shield cannot be used"
	}
	return c.getStowDisabledReason()
}

func (c Character) getStowDisabledReason() string {
	return cmp.Or(common.ReasonIf(c.Shield == nil, "no shield"), common.ReasonIf(c.paviseUp, "the pavise is set up"))
}

func (c Character) hasWardingHelmet() bool {
	return c.Suit != nil && c.Suit.Type.Traits.Has(Adamant|quartz)
}
func (c Character) hasStanduxSuit() bool { return c.Suit != nil && c.Suit.Standux }
func (c Character) hasPavise() bool      { return c.Shield != nil && c.Shield.Type.Pavise }

func listActions(env *rules.Env, c Character) []rules.Action {
	const usualCount = 28 // a hit line on every character builds this list for each
	list := make([]rules.Action, 0, usualCount)
	addToggle := func(toggle common.Toggle, disabledReason string) {
		action := toggle.NewAction(env, c.stored, disabledReason)
		action.On = action.On && disabledReason == "" // a stored file may hold a state whose piece is missing
		list = append(list, action)
	}
	addToggle(suitOff, common.ReasonIf(c.Suit == nil, "no suit"))
	addToggle(helmetOff, common.ReasonIf(!c.hasWardingHelmet(), "only an adamant or quartz helmet matters"))
	addToggle(suitFolded, common.ReasonIf(!c.hasStanduxSuit(), "no Standux suit"))
	addToggle(shieldStowed, c.getStowDisabledReason())
	addToggle(shieldBash, c.getBashDisabledReason())
	addToggle(paviseUp, common.ReasonIf(!c.hasPavise(), "no pavise"))
	addToggle(mounted, common.ReasonIf(c.Shield == nil && !c.Mounted, "it matters only with a shield"))
	list = append(list, c.newCoverAction(env))
	for _, bonus := range env.Read(c.stored.Record).Amounts(bonusesField) {
		list = append(list, c.newBonusAction(bonus))
	}
	list = append(list, listWoundActions(env, c.stored, c.wounds)...)
	return append(list, c.newNaturalAction(env))
}

// newCoverAction takes cover or, with no amount, leaves it.
func (c Character) newCoverAction(env *rules.Env) rules.Action {
	amount := *inCoverField
	amount.Optional = c.cover > 0
	action := rules.Action{
		ID: rules.ActionID(amount.Key), Label: "Cover", StepName: c.Name + ": takes cover", Toggle: true,
		Fields: []*rules.Field{&amount}, Help: "An armor bonus against ranged attacks",
		Words: []string{"cover"}, EndWords: []string{"uncover", "no cover", "cover off"},
		Apply: func(in rules.Values) (rules.Character, error) {
			r := env.Read(rules.Record{Values: in})
			after := coverBonus.Set(c.stored, r.Int(&amount))
			return after, r.Err()
		},
		Describe: func(_ rules.Values, after rules.Character) string {
			if bonus := after.Values[amount.Key]; bonus != "" {
				return "takes cover, +" + bonus + " against ranged attacks"
			}
			return fmt.Sprintf("leaves cover %d", c.cover)
		},
	}
	if c.cover > 0 {
		action.Label = fmt.Sprintf("Cover %d", c.cover)
		action.StepName = c.Name + ": leaves cover"
		action.On = true
		action.Fields = nil
	}
	return action
}

func (c Character) newBonusAction(bonus rules.Amount) rules.Action {
	name := textutil.Fold(bonus.Name)
	action := rules.Action{
		ID: rules.ActionID("bonus " + name), Label: fmt.Sprintf("%s +%d", bonus.Name, bonus.N),
		Toggle: true, On: !slices.Contains(c.disabledBonuses, bonus),
		Words: []string{name + " on"}, EndWords: []string{name + " off"},
	}
	disabled := slices.DeleteFunc(slices.Clone(c.disabledBonuses), func(other rules.Amount) bool { return other == bonus })
	action.StepName = c.Name + ": " + action.Label + " on"
	if action.On {
		action.StepName = c.Name + ": " + action.Label + " off"
		disabled = append(disabled, bonus)
	}
	action.Apply = func(rules.Values) (rules.Character, error) { return storeDisabledBonuses(c.stored, disabled), nil }
	return action
}
