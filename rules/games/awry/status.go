package awry

import (
	"fmt"
	"slices"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

var columns = []rules.Column{
	{Key: reductionColumns[slash].Key, Title: "S"},
	{Key: reductionColumns[crush].Key, Title: "C"},
	{Key: reductionColumns[pierce].Key, Title: "P"},
	{Key: reductionColumns[energy].Key, Title: "E"},
	{Key: toHitColumn.Key, Title: "To hit"},
	{Key: awryColumn.Key, Title: "Awry"},
	{Key: common.DamageField.Key, Title: "Damage", Harm: true},
	{Key: conditionField.Key, Title: "Condition", Harm: true, Prose: true},
	{Key: shieldConditionField.Key, Title: "Shield", Harm: true, Prose: true},
}

func getStatus(env *rules.Env, w *rules.Working, c character) rules.Status {
	taken := common.Damage.Get(c.stored)
	return rules.Status{Report: c.buildStatusReport(w, taken), Gear: c.describeGear(), Cells: c.buildCells(taken),
		States: c.listStates(env)}
}

func (p wearer) buildStatusReport(w *rules.Working, taken int) rules.Report {
	p.recordGear(w)
	report := rules.Report{Headline: "Unhurt", Detail: "No reduction", Working: w}
	if taken > 0 {
		report.Headline = strconv.Itoa(taken) + " damage"
		report.Tone = rules.Fair
	}
	var reductions, donning []rules.Figure
	if p.hasSuit() {
		report.Detail = "armour stops " + p.suit.reductionSummary()
		report.Notes = p.suit.listNotes()
		reductions = common.MarkScriptOnly(p.suit.reductionFigures(w)...)
		donning = buildDonningFigures(p.suit.category.donTime(), p.suit.category.doffTime())
	}
	if p.suit != nil {
		report.Meters = append(report.Meters, p.suit.meter("Armour"))
	}
	if p.shield != nil {
		report.Meters = append(report.Meters, p.shield.meter("Shield"))
	}
	if p.lacksProficiency() {
		report.Badges = []string{notProficient}
	}
	takenFigure := rules.Figure{Key: common.DamageField.Key, Label: common.DamageField.Label, Value: rules.Int(taken),
		ScriptOnly: true}
	report.Figures = slices.Concat(reductions, p.computePenalties(w).figures(), []rules.Figure{p.helmFigure(w), takenFigure},
		donning)
	return report
}

func (p wearer) describeGear() string {
	names := "No armour"
	if p.hasSuit() {
		names = p.suit.name
	}
	if p.hasShield() {
		names += ", " + p.shield.name
	}
	return names
}

func (p wearer) buildCells(taken int) rules.Values {
	penalties := p.computePenalties(nil)
	cells := rules.Values{
		toHitColumn.Key:        rules.Mod(penalties.toHit).String(),
		awryColumn.Key:         strconv.Itoa(penalties.awry),
		common.DamageField.Key: strconv.Itoa(taken),
	}
	for t, column := range reductionColumns {
		cells[column.Key] = strconv.Itoa(p.computeReduction(nil, damageType(t)))
	}
	if p.suit != nil {
		cells[conditionField.Key] = p.suit.condition.String()
	}
	if p.shield != nil {
		cells[shieldConditionField.Key] = p.shield.condition.String()
	}
	return cells
}

func (c character) listStates(env *rules.Env) (labels []string) {
	if c.inPartialArmour() {
		labels = append(labels, fmt.Sprintf("partial %+d", c.partialBonus))
	}
	if c.hasSuit() && c.suit.helm && c.helmOff {
		labels = append(labels, "helm off")
	}
	return append(labels, states.ListRemovedGear(env, c.stored)...)
}

func listStats(_ *rules.Env, c character) []rules.Stat {
	list := common.StatList{Section: "Damage reduction"}
	for t, column := range reductionColumns {
		list.AddCount(column.Label, c.computeReduction(nil, damageType(t)))
	}
	list.Section = "While worn"
	penalties := c.computePenalties(nil)
	list.AddScored("Attackers to hit", rules.Mod(penalties.toHit), -penalties.toHit)
	list.AddScored("Movement", rules.Mod(penalties.move), penalties.move)
	list.AddScored("Awry chance", rules.Text(awryChance(penalties.awry).String()), -min(penalties.awry, awryDie))
	list.AddScored("Wearer's attack rolls", rules.Mod(penalties.attack), penalties.attack)
	list.AddScored("Moving provokes", rules.Bool(penalties.provokes), penalties.attack)
	list.AddScored("WIL vs Psionic", rules.Mod(c.psionicSave(nil)), c.psionicSave(nil))
	if s := c.suit; c.hasSuit() {
		list.Section = "Armour"
		list.Add("Category", rules.Text(categoryColumn.Format(string(s.category))))
		list.AddScored("Condition", s.condition, -int(s.condition))
		list.AddScored("Repairs to", s.quality, -int(s.quality))
		list.AddScored("To don", s.category.donTime(), -categories[s.category].donMinutes)
		list.AddScored("To doff", s.category.doffTime(), -categories[s.category].doffMinutes)
		if s.fatigue.OK {
			list.Add("Fatigue", s.fatigue)
		}
		for _, note := range s.listNotes() {
			list.Add("Notes", rules.Text(note))
		}
	}
	if c.hasShield() {
		list.Section = "Shield"
		list.AddScored("Shield condition", c.shield.condition, -int(c.shield.condition))
		list.AddScored("Shield repairs to", c.shield.quality, -int(c.shield.quality))
	}
	return list.Stats
}
