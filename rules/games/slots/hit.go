package slots

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

func resolveHit(env *rules.Env, w *rules.Working, target *character, in rules.Values) (rules.Outcome, error) {
	var r *rules.Reader
	var c character
	if target == nil {
		r = env.Read(rules.Record{Values: in}, wornArmorField, heldShieldField)
		c.wearer = readTarget(r)
	} else {
		r, c = env.Read(rules.Record{Values: in}), *target
	}
	a, mark := readAttack(r), 0
	if !a.direct && (target == nil || r.Has(markField) || c.hasChoice(a)) {
		mark = r.Int(markField)
	}
	if r.Err() == nil {
		r.Fail(markField, c.validateMarkCount(mark))
	}
	if err := r.Err(); err != nil {
		return rules.Outcome{}, err
	}
	s := c.applyHit(w, a, mark)
	if a.direct {
		w.SkipFields(r, rulingDirect, "the damage is direct", markField)
	}
	w.SkipFields(r, rulingTypes, "slots reduce both types alike", typeField)

	outcome := rules.Outcome{Measures: []rules.Measure{{Key: "damage", Label: "Damage", N: s.damage}}}
	if w != nil {
		outcome.Report = c.buildHitReport(w, a, s)
	}
	if c.hasThresholds() {
		outcome.Measures = append(outcome.Measures, rules.Measure{Key: "hp", Label: "HP marked", N: int(s.severity)})
	}
	if target != nil {
		outcome.After = c.storeHit(s)
	}
	return outcome, nil
}

func (c character) buildHitReport(w *rules.Working, a attack, s hitResult) rules.Report {
	after := c.afterHit(s)
	report := rules.Report{Headline: fmt.Sprintf("%d damage", s.damage), Tone: rules.Fair, Meters: after.meters(), Working: w}
	report.Detail = strings.ToLower(formatSlotCount(s.markCount)) + " marked, " + after.describeOpenSlots()
	report.Figures = []rules.Figure{
		{Key: "damage", Label: "Damage", Value: rules.Int(s.damage), ScriptOnly: true},
		{Key: "score", Label: "Armor Score", Value: rules.Int(c.computeScore(nil))},
		{Key: "stopped", Label: "Stopped", Value: rules.Int(a.damage - s.damage)},
		{Key: markedField.Key, Label: markedField.Label, Value: rules.Int(after.marked), ScriptOnly: true},
		{Key: "open", Label: "Slots open", Value: rules.Int(after.openSlots()), ScriptOnly: true},
		{Key: "broken", Label: "Broken", Value: rules.Bool(after.isBroken()), ScriptOnly: true},
	}
	if c.hasThresholds() {
		report.Headline = fmt.Sprintf("%d HP from %d %s damage", int(s.severity), s.damage, s.severity)
		hp := rules.Figure{Key: "hp", Label: "HP marked", Value: rules.Int(s.severity), ScriptOnly: true}
		report.Figures = append(report.Figures, hp)
	}
	switch {
	case s.damage == 0:
		report.Headline, report.Tone = "No damage", rules.Good
	case s.severity == severe || !c.hasThresholds() && s.damage == a.damage:
		report.Tone = rules.Bad
	}
	marked := c.addHPMarks(s)
	report.Meters = append(report.Meters, marked.hpMeters()...)
	if marked.allHPMarked() {
		report.Detail += ", all HP marked"
	}
	results := c.listMarkResults(a)
	report.Detail = strings.Join(textutil.NonEmptyStrings(report.Detail, results.describeSaving(s)), ", ")
	report.Options = c.buildMarkOptions(results, s)
	report.Notes = slices.Concat(textutil.NonEmptyStrings(c.buildAdvice(results, s), c.thresholdWarning), c.listFeatures())
	return report
}

func (p wearer) describeOpenSlots() string {
	if p.isBroken() {
		return "armor broken"
	}
	return fmt.Sprintf("%d open", p.openSlots())
}

// listFeatures returns the special rules that are the player's to apply.
func (p wearer) listFeatures() (notes []string) {
	for _, g := range p.listWorn() {
		if g.feature != "" {
			notes = append(notes, g.name+": "+g.feature)
		}
	}
	return notes
}
