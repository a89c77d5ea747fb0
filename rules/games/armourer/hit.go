package armourer

import (
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// hitResult is the defenses against an attack and, once it has been rolled, its damage and Critical Injury.
type hitResult struct {
	resistance, bane int
	damage, critical rules.OptionalInt
}

func (p wearer) applyHit(w *rules.Working, input attackInput) hitResult {
	switch {
	case input.untyped && input.attackRange == melee:
		w.Step("Untyped attack", rules.Text(input.kind), "the default when hand to hand").See(cardUntyped)
	case input.untyped:
		w.Step("Untyped attack", rules.Text(input.kind), "the default when shot").See(cardUntyped)
	case input.rangedByType:
		w.Step("Ranged attack", nil, "%s is usually shot", input.kind).See(rulingTypes).Ruling(rulingTypes)
	}
	result := hitResult{bane: p.computeBane(w, input.attack), resistance: p.computeResistance(w, input.attack)}
	if input.damage.OK {
		result.damage = rules.Known(computeDamage(w, input.damage.N, result.resistance))
	}
	if input.critical.OK {
		result.critical = rules.Known(p.computeCritical(w, input.critical.N, input.vicious))
	}
	return result
}

// hasTypedQualities reports whether an attack's type could matter.
func (p wearer) hasTypedQualities() bool { return len(p.typedQualities().rated) > 0 }

func resolveHit(env *rules.Env, w *rules.Working, target *character, in rules.Values) (rules.Outcome, error) {
	r := readForm(env, in)
	var p wearer
	if target == nil {
		p = readTarget(env, r)
	} else {
		p = target.wearer
	}
	input := readAttack(r, !r.Has(typeField) && p.hasTypedQualities())
	if err := r.Err(); err != nil {
		return rules.Outcome{}, err
	}

	result := p.applyHit(w, input)
	outcome := rules.Outcome{Measures: result.measures()}
	if w != nil {
		outcome.Report = buildHitReport(env, w, p, input, result)
	}
	recordUnusedAttackFields(w, r, p, input)
	if target == nil {
		recordUnusedTargetFields(w, r, p, input)
		return outcome, nil
	}
	outcome.After = common.Damage.Add(target.stored, result.damage.N)
	if result.critical.OK {
		outcome.After = criticalInjuries.Add(outcome.After, 1)
	}
	return outcome, nil
}

// measures leaves out the damage when only a Critical Injury was rolled.
func (result hitResult) measures() []rules.Measure {
	var measures []rules.Measure
	if result.damage.OK || !result.critical.OK {
		measures = append(measures, rules.Measure{Key: "damage", Label: "Damage", N: result.damage.N})
	}
	if result.critical.OK {
		measures = append(measures, rules.Measure{Key: "critical", Label: "Critical Injury", N: result.critical.N})
	}
	return measures
}

func formatBaneDice(n int) string {
	switch n {
	case 0:
		return "no Bane Dice"
	case 1:
		return "1 Bane Die"
	}
	return strconv.Itoa(n) + " Bane Dice"
}

func (result hitResult) figures() []rules.Figure {
	figures := []rules.Figure{
		{Key: "bane", Label: "Bane Dice", Value: rules.Int(result.bane)},
		{Key: "resistance", Label: "Resistance", Value: rules.Int(result.resistance)},
	}
	if result.damage.OK {
		figures = append(figures, rules.Figure{Key: "damage", Label: "Damage", Value: rules.Int(result.damage.N)})
	}
	return figures
}

// summarizeHit returns a report with a hit's headline, detail and tone.
func (p wearer) summarizeHit(input attackInput, result hitResult) rules.Report {
	resistance := "Resistance " + strconv.Itoa(result.resistance)
	dice := formatBaneDice(result.bane)
	if input.direct {
		dice = "from Might alone"
	}
	switch {
	case !result.damage.OK && result.critical.OK:
		return rules.Report{Headline: "Critical Injury " + result.critical.String(), Detail: "rolled " + input.critical.String(),
			Tone: rules.Bad}
	case !result.damage.OK:
		return rules.Report{Headline: resistance, Detail: dice}
	}
	report := rules.Report{Headline: result.damage.String() + " damage", Detail: resistance + ", " + dice, Tone: rules.Fair}
	if input.untyped && input.natural && p.hasTypedQualities() {
		report.Detail += " as " + string(input.kind)
	}
	if result.damage.N == 0 {
		report.Headline = "No damage"
		report.Tone = rules.Good
	}
	if result.critical.OK {
		report.Headline += ", crit result " + result.critical.String()
		report.Tone = rules.Bad
	}
	return report
}

func buildHitReport(env *rules.Env, w *rules.Working, p wearer, input attackInput, result hitResult) rules.Report {
	report := p.summarizeHit(input, result)
	report.Working = w
	report.Notes = p.listNotes(env, w)
	report.Figures = common.MarkScriptOnly(result.figures()...)
	switch {
	case result.critical.OK:
		report.Figures = append(report.Figures,
			rules.Figure{Key: "critical", Label: "Critical Injury", Value: rules.Int(result.critical.N), ScriptOnly: true})
	case input.vicious > 0 || p.helmRating() > 0:
		report.Figures = append(report.Figures, p.criticalFigure(w, input.vicious))
	}
	if !p.might.OK {
		report.Notes = append(report.Notes, mightMissingNote)
	}
	if len(input.choices) > 1 {
		report.Notes = append(report.Notes, "The attacker declares the type before rolling.")
		for i, choice := range input.choices {
			report.Options = append(report.Options, rules.Option{
				Title:   string(choice.kind),
				Figures: p.applyHit(nil, input.withDeclaredType(i)).figures(),
				Chosen:  choice == input.attack,
				Set:     rules.Values{declareField.Key: declareField.Choices[i].Value},
			})
		}
	}
	return report
}

func (p wearer) criticalFigure(w *rules.Working, vicious int) rules.Figure {
	return rules.Figure{Key: "critical_modifier", Label: "Crit roll modifier", Value: rules.Mod(p.criticalModifier(w, vicious))}
}
