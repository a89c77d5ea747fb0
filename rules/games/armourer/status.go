package armourer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

const (
	meleeBaneKey  rules.Key = "bane_melee"
	rangedBaneKey rules.Key = "bane_ranged"
	byTypeKey     rules.Key = "by_type"
)

var columns = []rules.Column{
	{Key: resistanceColumn.Key, Title: "Res."},
	{Key: meleeBaneKey, Title: "Melee"},
	{Key: rangedBaneKey, Title: "Ranged"},
	{Key: common.DamageField.Key, Title: "Damage", Harm: true},
	{Key: injuriesField.Key, Title: "Crits", Harm: true},
	{Key: byTypeKey, Title: "By damage type", Prose: true},
}

func getStatus(env *rules.Env, w *rules.Working, c character) rules.Status {
	taken, injuries := common.Damage.Get(c.stored), criticalInjuries.Get(c.stored)
	labels := states.ListRemovedGear(env, c.stored)
	if !c.might.OK {
		labels = append(labels, "Might not set")
	}
	return rules.Status{
		Report: c.buildStatusReport(env, w, taken, injuries),
		Gear:   c.describeGear(),
		States: labels,
		Cells: rules.Values{
			resistanceColumn.Key:   strconv.Itoa(c.computeResistance(nil, attack{})),
			meleeBaneKey:           strconv.Itoa(c.meleeDefense(nil)) + " Bane",
			rangedBaneKey:          strconv.Itoa(c.rangedDefense(nil)) + " Bane",
			common.DamageField.Key: strconv.Itoa(taken),
			injuriesField.Key:      strconv.Itoa(injuries),
			byTypeKey:              c.typeSummary(),
		},
	}
}

func (p wearer) buildStatusReport(env *rules.Env, w *rules.Working, taken, injuries int) rules.Report {
	resistance := p.computeResistance(w, attack{})
	report := rules.Report{Headline: "Unhurt", Detail: "Resistance " + strconv.Itoa(resistance),
		Notes: p.listNotes(env, w), Working: w}
	if taken > 0 || injuries > 0 {
		report.Headline = strconv.Itoa(taken) + " damage"
		report.Tone = rules.Fair
	}
	if injuries > 0 {
		report.Detail += ", " + textutil.FormatCount(injuries, "critical")
		report.Tone = rules.Bad
	}
	if !p.might.OK {
		report.Notes = append(report.Notes, mightMissingNote)
	}
	typed := p.typedQualities()
	report.Figures = []rules.Figure{
		{Key: "resistance", Label: "Resistance", Value: rules.Int(resistance)},
		{Key: meleeColumn.Key, Label: "Melee Defense", Value: rules.Int(p.meleeDefense(w))},
		{Key: rangedColumn.Key, Label: "Ranged Defense", Value: rules.Int(p.rangedDefense(w))},
		{Key: "deflecting", Label: string(deflecting), Value: typed.formatRatings(deflecting)},
		{Key: "vulnerable", Label: string(vulnerable), Value: typed.formatRatings(vulnerable)},
		p.criticalFigure(w, 0),
		{Key: encumbranceColumn.Key, Label: "Encumbrance", Value: p.encumbranceValue()},
		{Key: common.DamageField.Key, Label: common.DamageField.Label, Value: rules.Int(taken), ScriptOnly: true},
		{Key: injuriesField.Key, Label: injuriesField.Label, Value: rules.Int(injuries), ScriptOnly: injuries == 0},
	}
	return report
}

func (p wearer) describeGear() string {
	var names []string
	if p.worn[body] == nil {
		names = append(names, "No armour")
	}
	for _, g := range p.worn {
		if g != nil {
			names = append(names, g.name)
		}
	}
	return strings.Join(names, ", ")
}

func (p wearer) encumbranceValue() rules.Value {
	total := p.encumbrance()
	if !total.OK && total.N > 0 {
		return rules.Text("at least " + strconv.Itoa(total.N))
	}
	return total
}

// typeSummary returns the total, Defense and Might included, for each type that is not neutral: "Cutting, Thrusting 4 Bane;
// Crushing Res. 3".
func (p wearer) typeSummary() string {
	var effects []string
	typesWith := map[string][]string{}
	for _, q := range p.typedQualities().rated {
		effect := p.describeEffect(q)
		if !slices.Contains(effects, effect) {
			effects = append(effects, effect)
		}
		typesWith[effect] = append(typesWith[effect], string(q.damageType))
	}
	parts := make([]string, len(effects))
	for i, effect := range effects {
		parts[i] = strings.Join(typesWith[effect], ", ") + " " + effect
	}
	return strings.Join(parts, "; ")
}

// describeEffect formats the Resistance or Bane Dice against a quality's type. Bane Dice that differ are melee, then ranged.
func (p wearer) describeEffect(q quality) string {
	if q.name == vulnerable {
		return "Res. " + strconv.Itoa(p.computeResistance(nil, attack{kind: q.damageType}))
	}
	inMelee := p.computeBane(nil, attack{kind: q.damageType, attackRange: melee})
	atRange := p.computeBane(nil, attack{kind: q.damageType, attackRange: ranged})
	if inMelee == atRange {
		return fmt.Sprintf("%d Bane", inMelee)
	}
	return fmt.Sprintf("%d/%d Bane", inMelee, atRange)
}
