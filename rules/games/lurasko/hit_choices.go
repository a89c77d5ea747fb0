package lurasko

import (
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

// listChoices returns choices for a missing attack kind, injury type or failure margin, if it would change the band.
func listChoices(env *rules.Env, c Character, in rules.Values) []rules.HitChoice {
	r := env.Read(rules.Record{Values: in}, attackerField)
	a := readAttack(r, nil, nil)
	injuryMissing := a.injury == untypedInjury
	marginMissing := a.ranged && !a.failedBy.OK && !r.Has(bypassedField)
	kindMissing := isKindUnstated(r) && !a.powerDefense
	if r.Err() != nil || c.Body.NaturalNotStated || !a.drive.OK || !injuryMissing && !marginMissing && !kindMissing {
		return nil
	}
	d, rulings := c.toDefender(nil), ReadRulings(env)
	band := func(limb, bypassed bool) Band {
		trial := a
		if injuryMissing && limb {
			trial.injury = anyLimbInjury
		}
		trial.bypassed = a.bypassed || marginMissing && bypassed
		return applyHit(d, trial, rulings, nil).band
	}
	body, limb := band(false, false), band(true, false)
	bodyBypassed, limbBypassed := band(false, true), band(true, true)
	if kindMissing {
		a.ranged = true
		rangedBody, rangedLimb := band(false, false), band(true, false)
		if rangedBody != body || rangedLimb != limb {
			return []rules.HitChoice{
				common.NewHitChoice("Melee", melee, attackField, melee), common.NewHitChoice("Ranged", ranged, attackField, ranged),
			}
		}
	}
	choices := []rules.HitChoice{{}}
	if body != limb || bodyBypassed != limbBypassed {
		choices = combineChoices(choices,
			common.NewHitChoice("body", "body", injuryField, string(anyBodyInjury)),
			common.NewHitChoice("limb", "limb", injuryField, string(anyLimbInjury)))
	}
	if body != bodyBypassed || limb != limbBypassed {
		choices = combineChoices(choices,
			common.NewHitChoice(fmt.Sprintf("failed by under %d", a.margin), "guarded", bypassedField, rules.No),
			common.NewHitChoice(fmt.Sprintf("failed by %d or more", a.margin), "exposed", bypassedField, rules.Yes))
	}
	if len(choices) == 1 {
		return nil
	}
	for i := range choices {
		choices[i].Label = textutil.Capitalize(choices[i].Label)
	}
	return choices
}

// combineChoices returns the Cartesian product of choices and additions.
func combineChoices(choices []rules.HitChoice, additions ...rules.HitChoice) (combined []rules.HitChoice) {
	for _, choice := range choices {
		for _, next := range additions {
			combined = append(combined, rules.HitChoice{
				Label: strings.TrimPrefix(choice.Label+", "+next.Label, ", "),
				Words: strings.TrimSpace(choice.Words + " " + next.Words),
				Set:   choice.Set.Merge(next.Set),
			})
		}
	}
	return combined
}
