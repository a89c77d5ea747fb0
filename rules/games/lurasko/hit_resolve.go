package lurasko

import (
	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

func resolveHit(env *rules.Env, w *rules.Working, target *Character, in rules.Values) (rules.Outcome, error) {
	r := env.Read(rules.Record{Values: in}, attackerField)
	var (
		d           defender
		resistances []rules.Amount
	)
	if target == nil {
		d = readDefender(r, w)
	} else {
		d, resistances = target.toDefender(w), target.resistances
	}
	a := readAttack(r, resistances, w)
	if d.NaturalNotStated && !a.direct {
		return rules.Outcome{}, newMissingNaturalError(target.stored)
	}
	recordUnusedAttackFields(r, d, a, w)
	if a.direct && target == nil {
		w.SkipFields(r, card.Direct, "the damage is direct", armorField, naturalField, hitShieldField, shieldBonusField, bonusField)
	}
	result := applyHit(d, a, ReadRulings(env), w)
	if !a.drive.OK && !result.protection.Unarmored && r.Has(damageField) {
		r.Fail(driveField, rules.ErrRequired)
	}
	if err := r.Err(); err != nil {
		return rules.Outcome{}, err
	}
	outcome := rules.Outcome{Measures: []rules.Measure{{Key: "damage", Label: "Damage", N: result.damage}}}
	if w != nil {
		outcome.Report = buildHitReport(d, a, result, w)
	}
	if result.wounds.factor > 0 {
		outcome.Measures = append(outcome.Measures, rules.Measure{Key: "degrees", Label: "Degrees", N: result.degrees})
	}
	if target == nil {
		return outcome, nil
	}
	if result.wounds.damage > maxWounds {
		return rules.Outcome{}, damageField.Errorf("would take the total past %s", textutil.FormatThousands(maxWounds))
	}
	outcome.After = target.stored.With(encodeWounds(result.wounds))
	return outcome, nil
}
