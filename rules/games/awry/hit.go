package awry

import (
	"fmt"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

const notProficient = "not proficient"

func resolveHit(env *rules.Env, w *rules.Working, target *character, in rules.Values) (rules.Outcome, error) {
	var r *rules.Reader
	var p wearer
	if target == nil {
		r = env.Read(rules.Record{Values: in}, heldShieldField)
		p = readTarget(r)
	} else {
		r, p = env.Read(rules.Record{Values: in}), target.wearer
	}
	a := readAttack(r, p)
	if err := r.Err(); err != nil {
		return rules.Outcome{}, err
	}

	p.recordGear(w)
	var outcome rules.Outcome
	if p.checkMatters(a) && !r.Has(checkField) {
		outcome = buildPendingOutcome(w, p, a)
	} else {
		result := p.applyHit(w, a)
		outcome.Measures = []rules.Measure{{Key: "damage", Label: "Damage", N: result.damage}}
		if w != nil {
			outcome.Report = buildHitReport(w, p, a, result)
		}
		if target != nil {
			outcome.After = target.storeHit(result)
		}
	}
	if net := p.checkModifier(a); net.OK {
		outcome.Measures = append(outcome.Measures, rules.Measure{Key: "check_modifier", Label: "AGL check modifier", N: net.N})
	}
	recordUnusedAttackFields(w, r, p, a)
	if target == nil {
		recordUnusedTargetFields(w, r, p)
	}
	return outcome, nil
}

// buildPendingOutcome gives both results of an AGL check that has not been made.
func buildPendingOutcome(w *rules.Working, p wearer, a attack) rules.Outcome {
	a.passed = true
	passed := p.applyHit(nil, a).damage
	p.recordCheck(w, a)
	p.suit.computeReduction(w, a.kind)
	outcome := rules.Outcome{
		Pending: rules.FieldErrors{checkField.NewError(rules.ErrRequired)},
		Measures: []rules.Measure{
			{Key: "damage_passed", Label: "Damage if the check passes", N: passed},
			{Key: "damage_failed", Label: "Damage if it fails", N: a.damage},
		},
	}
	if w == nil {
		return outcome
	}
	outcome.Report = rules.Report{
		Headline: fmt.Sprintf("%d or %d damage", passed, a.damage), Detail: "check " + p.describeCheck(a),
		Notes:   []string{"Partial armour counts only on a passed check. Say whether it passed or failed."},
		Options: buildOptions(p, a), Figures: append(p.computePenalties(w).figures(), p.checkFigures(a)...), Working: w,
	}
	for i := range outcome.Report.Options {
		outcome.Report.Options[i].Chosen = false
	}
	return outcome
}

func (p wearer) checkFigures(a attack) []rules.Figure {
	if net := p.checkModifier(a); net.OK {
		return []rules.Figure{{Key: "check_modifier", Label: "AGL check", Value: rules.Mod(net.N)}}
	}
	return nil
}

func (c character) storeHit(result hitResult) rules.Character {
	after := common.Damage.Add(c.stored, result.damage)
	if result.suitDegraded {
		after = storeWear(after, common.ArmorKind, result.suit)
		if result.suit.isDisintegrated() {
			after = suitOff.End(after) // which resets the suit's other states
		}
	}
	if result.shieldDegraded {
		after = storeWear(after, common.ShieldKind, result.shield)
	}
	return after
}

func buildHitReport(w *rules.Working, p wearer, a attack, result hitResult) rules.Report {
	report := rules.Report{
		Headline: strconv.Itoa(result.damage) + " damage",
		Detail:   result.describeDetail(a),
		Tone:     rules.Fair,
		Notes:    result.notes(),
		Working:  w,
	}
	switch {
	case result.damage == 0:
		report.Headline = "No damage"
		report.Tone = rules.Good
	case result.reduction == 0:
		report.Tone = rules.Bad
	}
	report.Figures = append(p.computePenalties(w).figures(),
		rules.Figure{Key: "damage", Label: "Damage", Value: rules.Int(result.damage), ScriptOnly: true},
		rules.Figure{Key: "reduction", Label: "Reduction", Value: rules.Int(result.reduction), ScriptOnly: true})
	if p.suit != nil {
		report.Meters = append(report.Meters, result.suit.meter("Armour"))
		report.Figures = append(report.Figures,
			rules.Figure{Key: conditionField.Key, Label: "Armour", Value: result.suit.condition, ScriptOnly: true})
	}
	if p.shield != nil {
		report.Meters = append(report.Meters, result.shield.meter("Shield"))
		report.Figures = append(report.Figures,
			rules.Figure{Key: shieldConditionField.Key, Label: "Shield", Value: result.shield.condition, ScriptOnly: true})
	}
	if p.hasSuit() {
		report.Notes = append(report.Notes, p.suit.listNotes()...)
	}
	if p.lacksProficiency() {
		report.Badges = append(report.Badges, notProficient)
	}
	if p.needsCheck(a) {
		report.Notes = append(report.Notes, "Partial armour counts on a passed check of "+p.describeCheck(a)+".")
	}
	report.Figures = append(report.Figures, p.checkFigures(a)...)
	report.Options = buildOptions(p, a)
	return report
}

func (result hitResult) describeDetail(a attack) string {
	if a.direct {
		return "direct"
	}
	text := strconv.Itoa(a.damage-result.damage) + " stopped"
	switch {
	case result.suitDegraded:
		text += ", armour now " + result.suit.condition.String()
	case result.shieldDegraded:
		text += ", shield now " + result.shield.condition.String()
	}
	return text
}

// notes describes the effect of this hit's wear on the next hit.
func (result hitResult) notes() []string {
	switch {
	case result.shieldDegraded && result.shield.isDisintegrated():
		return []string{"This blow leaves nothing of the shield."}
	case result.suitDegraded && result.suit.isDisintegrated():
		return []string{"This blow leaves nothing of the armour."}
	case result.suitDegraded && result.suit.condition.reductionPenalty() > 0:
		return []string{fmt.Sprintf("From the next hit, every reduction is %d lower.", result.suit.condition.reductionPenalty())}
	}
	return nil
}

// describeCheck returns the AGL check as far as it is known.
func (p wearer) describeCheck(a attack) string {
	if net := p.checkModifier(a); net.OK {
		return fmt.Sprintf("AGL %+d", net.N)
	}
	return fmt.Sprintf("AGL %+d less the hit's margin", p.partialBonus)
}

// buildOptions compares the results of the wearer's check or choice or, if there is neither, of the four damage types.
func buildOptions(p wearer, a attack) []rules.Option {
	var options []rules.Option
	add := func(title string, other attack, f *rules.Field, choice rules.Choice) {
		options = append(options, rules.Option{Title: title, Figures: p.outcomeFigures(other),
			Chosen: other == a, Set: rules.Values{f.Key: choice.Value}})
	}
	other := a
	switch {
	case p.needsCheck(a):
		for _, choice := range checkField.Choices {
			other.passed = choice.Value == pass
			add(choice.Label+" check", other, checkField, choice)
		}
	case p.hasDegradeChoice(a):
		for _, choice := range degradeField.Choices {
			other.onShield = choice.Value == onShield
			add(choice.Label+" degrades", other, degradeField, choice)
		}
	case p.canHitSuit(a):
		for i, choice := range typeField.Choices {
			other.kind = damageType(i)
			add(choice.Label, other, typeField, choice)
		}
	}
	return options
}

func (p wearer) outcomeFigures(a attack) []rules.Figure {
	result := p.applyHit(nil, a)
	figures := []rules.Figure{{Key: "damage", Label: "Damage", Value: rules.Int(result.damage)}}
	if !a.telling {
		return figures
	}
	figures = append(figures, rules.Figure{Key: conditionField.Key, Label: "Armour", Value: result.suit.condition})
	if p.shield != nil {
		figures = append(figures, rules.Figure{Key: shieldConditionField.Key, Label: "Shield", Value: result.shield.condition})
	}
	return figures
}
