package slots

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

var (
	scoreCell      = rules.Column{Key: "score", Title: "Score"}
	evasionCell    = rules.Column{Key: "evasion", Title: "Evasion"}
	thresholdsCell = rules.Column{Key: "thresholds", Title: "Thresholds"}
	slotsCell      = rules.Column{Key: "marked", Title: "Slots marked", Harm: true}
	hpCell         = rules.Column{Key: "hp_marked", Title: "HP marked", Harm: true}

	columns = []rules.Column{scoreCell, evasionCell, thresholdsCell, slotsCell, hpCell}
)

func (p wearer) meters() []rules.Meter {
	if p.slots == 0 {
		return nil
	}
	return []rules.Meter{{Label: markedField.Label, Filled: p.marked, Max: p.slots, Boxes: true}}
}

func (c character) hpMeters() []rules.Meter {
	if !c.hp.OK {
		return nil
	}
	return []rules.Meter{{Label: hpMarkedField.Label, Filled: c.hpMarked, Max: c.hp.N, Boxes: true}}
}

func getStatus(env *rules.Env, w *rules.Working, c character) rules.Status {
	score := c.computeScore(w)
	report := rules.Report{Detail: fmt.Sprintf("Armor Score %d", score), Working: w}
	report.Headline, report.Tone = c.describeHealth()
	report.Meters = append(c.meters(), c.hpMeters()...)
	report.Notes = append(textutil.NonEmptyStrings(c.thresholdWarning), c.listFeatures()...)
	report.Figures = slices.Concat([]rules.Figure{
		{Key: "score", Label: "Armor Score", Value: rules.Int(score), ScriptOnly: true},
		{Key: "stops", Label: "Can still stop", Value: rules.Int(c.maxStoppable())},
		{Key: markedField.Key, Label: markedField.Label, Value: rules.Int(c.marked), ScriptOnly: true},
		{Key: hpMarkedField.Key, Label: hpMarkedField.Label, Value: rules.Int(c.hpMarked), ScriptOnly: true},
	}, c.sheetFigures(w), c.featureFigures())
	return rules.Status{Report: report, Gear: c.describeGear(), Cells: c.buildCells(), States: c.listStates(env)}
}

func (c character) describeHealth() (string, rules.Tone) {
	var parts []string
	if c.hpMarked > 0 {
		parts = append(parts, fmt.Sprintf("%d HP marked", c.hpMarked))
	}
	if c.damageTaken > 0 {
		parts = append(parts, fmt.Sprintf("%d damage", c.damageTaken))
	}
	switch {
	case c.allHPMarked():
		return fmt.Sprintf("All %d HP marked", c.hpMarked), rules.Bad
	case len(parts) > 0:
		return strings.Join(parts, ", "), rules.Fair
	}
	return "Unhurt", rules.Neutral
}

func (p wearer) describeGear() string {
	names := "No armor"
	if p.armor != nil {
		names = p.armor.name
	}
	if p.shield != nil {
		names += ", " + p.shield.name
	}
	return names
}

// totalEvasion returns the sheet's Evasion as the features change it.
func (c character) totalEvasion() rules.OptionalInt {
	change, _ := c.sumModifiers()
	return c.evasion.Map(func(n int) int { return n + change })
}

// sheetFigures returns the thresholds and the total Evasion, where the sheet gives them.
func (c character) sheetFigures(w *rules.Working) (figures []rules.Figure) {
	if c.hasThresholds() {
		figures = []rules.Figure{
			{Key: majorField.Key, Label: majorField.Label, Value: rules.Int(c.major)},
			{Key: severeField.Key, Label: severeField.Label, Value: rules.Int(c.severe)},
		}
	}
	if total := c.totalEvasion(); total.OK {
		w.Step("Evasion", total, "%d, features %s", c.evasion.N, rules.Mod(total.N-c.evasion.N)).See(cardFeatures)
		figures = append(figures, rules.Figure{Key: "total_evasion", Label: "Evasion", Value: total})
	}
	return figures
}

func (c character) buildCells() rules.Values {
	cells := rules.Values{scoreCell.Key: rules.Int(c.computeScore(nil)).String()}
	if total := c.totalEvasion(); total.OK {
		cells[evasionCell.Key] = total.String()
	}
	if c.hasThresholds() {
		cells[thresholdsCell.Key] = fmt.Sprintf("%d, %d", c.major, c.severe)
	}
	if c.slots > 0 {
		cells[slotsCell.Key] = fmt.Sprintf("%d/%d", c.marked, c.slots)
	}
	switch {
	case !c.hasThresholds() && (c.damageTaken > 0 || !c.hp.OK):
		cells[hpCell.Key] = fmt.Sprintf("%d damage", c.damageTaken)
	case c.hp.OK:
		cells[hpCell.Key] = fmt.Sprintf("%d/%d", c.hpMarked, c.hp.N)
	default:
		cells[hpCell.Key] = rules.Int(c.hpMarked).String()
	}
	return cells
}

func (c character) listStates(env *rules.Env) (labels []string) {
	if c.isBroken() {
		labels = append(labels, "broken")
	}
	if c.temporary > 0 {
		labels = append(labels, fmt.Sprintf("temporary +%d", c.temporary))
	}
	return append(labels, states.ListRemovedGear(env, c.stored)...)
}

func listStats(_ *rules.Env, c character) []rules.Stat {
	evasion, agility := c.sumModifiers()
	list := common.StatList{Section: "Armor"}
	list.AddCount("Armor Score", c.computeScore(nil))
	list.AddCount(slotsField.Label, c.slots)
	list.AddCount("All slots together stop", c.maxStoppable())
	list.AddScored("To Evasion", rules.Mod(evasion), evasion)
	list.AddScored("To Agility", rules.Mod(agility), agility)
	if features := c.listFeatures(); len(features) > 0 {
		list.Add("Features", rules.Text(strings.Join(features, "; ")))
	}
	list.Section = "Character"
	list.AddOptional("Evasion", c.totalEvasion(), c.totalEvasion())
	list.Add(hpField.Label, c.hp)
	list.Add(majorField.Label, rules.OptionalInt{N: c.major, OK: c.hasThresholds()})
	list.Add(severeField.Label, rules.OptionalInt{N: c.severe, OK: c.hasThresholds()})
	return list.Stats
}
