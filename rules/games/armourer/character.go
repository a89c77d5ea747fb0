package armourer

import (
	"errors"
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

const mightMissingNote = "Set Might to add its share of Resistance."

var (
	injuriesField = &rules.Field{Key: "injuries", Label: "Criticals", Max: rules.MaxNumber, Default: "0", Group: rules.HarmGroup}

	criticalInjuries = common.Counter{Field: injuriesField, ActionID: "heal_criticals",
		Words: []string{"heal criticals", "heal critical", "heal crits", "heal crit"},
		Label: "Heal criticals", AmountLabel: "Criticals healed", ZeroReason: "No Critical Injury",
		Help: "Lowers the count of Critical Injuries"}

	states = common.States{
		Toggles:  []common.Toggle{slots[body].offToggle, slots[arm].offToggle, slots[head].offToggle},
		Counters: []common.Counter{common.Damage, criticalInjuries},
	}
)

// character is a stored character and the pieces that count now.
type character struct {
	stored rules.Character
	wearer
}

func readCharacter(env *rules.Env, w *rules.Working, stored rules.Character) (character, error) {
	r := env.Read(stored.Record)
	c := character{stored: stored, might: r.OptionalInt(mightField)}
	errs := []error{r.Err()}
	for _, s := range slots {
		g, err := s.ReadWorn(env, w, stored, s.offToggle, s.card)
		c.worn[s.location] = g
		errs = append(errs, err)
	}
	return c, errors.Join(errs...)
}

func listActions(env *rules.Env, c character) (actions []rules.Action) {
	for _, toggle := range states.Toggles {
		actions = append(actions, toggle.NewGearAction(env, c.stored))
	}
	healCriticals := criticalInjuries.NewAction(env, c.stored, func(healed, remaining int) string {
		return fmt.Sprintf("%s healed, leaving %d", textutil.FormatCount(healed, "critical"), remaining)
	})
	return append(actions, common.Damage.NewAction(env, c.stored, nil), healCriticals)
}

func makeCamp(env *rules.Env, c character) (rules.Character, string) {
	after := states.RemoveGear(env, c.stored)
	if len(states.ListRemovedGear(env, after)) == 0 {
		return after, ""
	}
	return after, "Gear taken off."
}

func armorUp(_ *rules.Env, c character) (rules.Character, string) {
	return states.WearGear(c.stored), ""
}
