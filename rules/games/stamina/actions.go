package stamina

import (
	"cmp"
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

func listActions(env *rules.Env, c character) []rules.Action {
	helmet := c.newGearAction(env, helmetOff)
	helmet.DisabledReason = cmp.Or(helmet.DisabledReason, common.ReasonIf(armorOff.IsOn(c.stored), "The armor is off"))
	denyDEX := dexDenied.NewAction(env, c.stored, common.ReasonIf(!dexDenied.IsOn(c.stored) && c.dex == 0, "Has no DEX bonus"))
	recoverSP := lostSP.NewAction(env, c.stored, func(recovered, lost int) string {
		return describeChange("recovered", recovered, "SP", lost, c.maxSP)
	})
	healIP := lostIP.NewAction(env, c.stored, func(healed, lost int) string {
		return describeChange("healed", healed, "IP", lost, c.maxIP)
	})
	if healIP.DisabledReason != "" && c.lost.sp > 0 {
		healIP.DisabledReason += `; "recover" gives back SP`
	}
	return []rules.Action{
		c.newGearAction(env, armorOff), helmet, c.newGearAction(env, shieldStowed), denyDEX,
		c.newSpendAction(env), recoverSP, healIP, c.newCutAction(env), c.newRepairAction(env),
	}
}

// newGearAction adds to a gear toggle's step the rounds that it takes.
func (c character) newGearAction(env *rules.Env, toggle common.Toggle) rules.Action {
	toggle.StartText += fmt.Sprintf(" (%s)", donTime(c.filterByToggle(env, toggle, c.pieces)...))
	toggle.EndText += fmt.Sprintf(" (%s)", donTime(c.filterByToggle(env, toggle, c.wearable)...))
	return toggle.NewAction(env, c.stored,
		common.ReasonIf(!toggle.IsOn(c.stored) && !toggle.HasPiece(env, c.stored), "No "+toggle.Noun))
}

// newSpendAction uses up SP without a hit, as a spell does.
func (c character) newSpendAction(env *rules.Env) rules.Action {
	spent := &rules.Field{Key: "amount", Label: "SP spent", Min: 1, Max: rules.MaxNumber}
	action := rules.Action{ID: "spend", Label: "Spend SP", StepName: c.stored.Name + ": SP spent",
		Words: []string{"spend", "spend sp"},
		Help:  "Uses up SP without a hit, as a spell does", Fields: []*rules.Field{spent}, InitialValues: rules.Values{spent.Key: "1"}}
	if c.sp == rules.Known(0) {
		action.DisabledReason = "No SP is left"
	} else if c.sp.OK {
		spent.Max = c.sp.N
	}
	action.Apply = func(in rules.Values) (rules.Character, error) {
		r := env.Read(rules.Record{Values: in})
		return c.addLoss(c.stored, loss{sp: r.Int(spent)}), r.Err()
	}
	action.Describe = func(_ rules.Values, after rules.Character) string {
		return describeChange("spent", lostSP.Get(after)-c.lost.sp, "SP", lostSP.Get(after), c.maxSP)
	}
	return action
}

// describeChange formats a change of SP or IP: "healed 3 IP, now 11 of 14".
func describeChange(verb string, amount int, unit string, lost int, maximum rules.OptionalInt) string {
	text := fmt.Sprintf("%s %d %s", verb, amount, unit)
	if maximum.OK {
		text += fmt.Sprintf(", now %d of %d", maximum.N-lost, maximum.N)
	}
	return text
}

// newCutAction asks which worn piece to cut off, with the time each takes.
func (c character) newCutAction(env *rules.Env) rules.Action {
	picker := newPiecePicker("Cut off", "All armor", filterPieces(c.pieces, gear.isArmor), func(pieces ...gear) string {
		return cutTime(pieces...).String()
	})
	action := rules.Action{ID: "cut_free", Label: "Cut free", StepName: c.stored.Name + ": armor cut free",
		Words: []string{"cut", "cut free", "cut off"}, Fields: []*rules.Field{picker.field}, InitialValues: picker.initialValues()}
	action.Help = "Removes armor in half the time, leaving it Durability 1"
	action.DisabledReason = common.ReasonIf(len(picker.pieces) == 0, "No armor is worn")
	action.Apply = func(in rules.Values) (rules.Character, error) {
		r, after := env.Read(rules.Record{Values: in}), c.stored
		for _, g := range picker.readSelection(r) {
			after = storeWear(after, g.cutFree())
		}
		return after, r.Err()
	}
	action.Describe = func(in rules.Values, _ rules.Character) string {
		picked := picker.readSelection(env.Read(rules.Record{Values: in}))
		return fmt.Sprintf("cut off %s in %s, leaving Durability 1", joinNames(picked), cutTime(picked...))
	}
	return action
}
