package lurasko

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

// The columns of the roster.
const (
	bodyCell    rules.Key = "body"
	limbCell    rules.Key = "limb"
	rangedCell  rules.Key = "ranged"
	tnCell      rules.Key = "melee_tn"
	damageCell  rules.Key = "damage"
	nextCell    rules.Key = "next"
	degreesCell rules.Key = "degrees"
)

var columns = []rules.Column{
	{Key: bodyCell, Title: "Body"},
	{Key: limbCell, Title: "Limb"},
	{Key: rangedCell, Title: "Ranged"},
	{Key: tnCell, Title: "+TN"},
	{Key: damageCell, Title: "Damage", Harm: true},
	{Key: nextCell, Title: "Next"},
	{Key: degreesCell, Title: "Degrees", Harm: true, Prose: true},
}

func getStatus(_ *rules.Env, w *rules.Working, c Character) rules.Status {
	d := c.toDefender(w)
	ward := d.Ward(c.helmetOff, c.Headband, c.Arcanist)
	report := c.wounds.report()
	report.Working = w
	report.Badges = d.Traits().Names()
	if ward.wardsMind {
		report.Badges = append(report.Badges, "mind warded")
	}
	if d.NaturalNotStated {
		report.Notes = []string{textutil.Capitalize(newMissingNaturalError(c.stored).Error()) + "."}
	} else {
		report.Rulers = buildStatusRulers(d, w)
	}
	report.Figures = c.statusFigures(d, w)
	if ward.wardsMind || ward.wardsTelekinesis {
		report.Figures = append(report.Figures, ward.Figures()...)
	}
	return rules.Status{Report: report, Gear: c.describeGear(), Cells: c.buildCells(d), States: c.listStates()}
}

func (ws woundState) report() rules.Report {
	report := rules.Report{Headline: fmt.Sprintf("%d damage", ws.damage), Detail: ws.describeDegrees(), Tone: rules.Fair}
	switch {
	case ws.damage == 0:
		report.Headline, report.Tone = "Unhurt", rules.Neutral
	case ws.factor == 0:
		report.Detail = noFactorText
	case ws.degrees() > 0:
		report.Tone = rules.Bad
	}
	return report
}

// computeRangedGuard returns the armor bonus of shield or cover against an ordinary ranged attack.
func (d defender) computeRangedGuard() (label string, bonus int) {
	return d.computeGuard(attack{ranged: true, margin: DefaultMargin}, Rulings{}, nil)
}

// buildStatusRulers returns the body range, and the limb and ranged ranges only where they differ.
func buildStatusRulers(d defender, w *rules.Working) []rules.Ruler {
	body, limb := d.ComputeRange(false, w), d.ComputeRange(true, nil)
	rulers := []rules.Ruler{body.toRuler("Body")}
	if limb != body {
		rulers = append(rulers, d.ComputeRange(true, w).toRuler("Limb"))
	}
	if label, bonus := d.computeRangedGuard(); bonus > 0 {
		rulers = append(rulers, body.AddBonus(label, bonus, w).toRuler("Ranged"))
		if limb != body {
			rulers = append(rulers, limb.AddBonus(label, bonus, nil).toRuler("Ranged limb"))
		}
	}
	return rulers
}

func (c Character) statusFigures(d defender, w *rules.Working) []rules.Figure {
	worn, fit := c.findWornSuit(nil)
	in := c.evaluateShield(nil)
	if worn != nil {
		worn.EvaluateFit(c.Wearer, w)
	}
	figures := []rules.Figure{
		{Key: "melee_tn", Label: "Melee defense bonus (+TN)", Value: rules.Mod(c.MeleeTN(in.Defense, w))},
		{Label: "Degrees at", Value: rules.Text(c.wounds.describeThresholds())},
	}
	if c.wounds.factor > 0 {
		next := fmt.Sprintf("at %d damage", c.wounds.nextDegreeAt())
		figures = append(figures, rules.Figure{Label: "Next degree of injury", Value: rules.Text(next)})
	}
	switch {
	case c.DEX.OK && fit.DEX < 0:
		figures = append(figures, rules.Figure{Key: "dex", Label: "DEX in armor", Value: rules.Int(c.DEX.N + fit.DEX)})
	case c.DEX.OK:
		figures = append(figures, rules.Figure{Key: "dex", Label: "DEX", Value: c.DEX})
	case fit.DEX < 0:
		figures = append(figures, rules.Figure{Label: "DEX", Value: rules.Mod(fit.DEX)})
	}
	if c.isShieldInHand() && in.Usable() {
		attack, dualWield := c.Shield.describeWeaponUse(c.withDEXLoss(-fit.DEX), in)
		w.Step("Attacking with the shield", nil, "%s", attack).See(card.ShieldWeapon)
		w.Step("Dual-wielding it", nil, "%s", dualWield).See(card.DualWielding)
	}
	if worn != nil {
		figures = append(figures, rules.Figure{Key: "noise", Label: "Noise", Value: worn.Noise})
	}
	if c.Suit != nil {
		figures = append(figures, rules.Figure{Label: "Donning", Value: rules.Text(c.Suit.describeDonning())})
	}
	if d.clothing == coldGear {
		figures = append(figures, rules.Figure{Key: "heat", Label: "In heat", Value: rules.Text(d.describeHeat())})
	}
	return append(figures, buildResistanceFigures(c.resistances)...)
}

func buildResistanceFigures(resistances []rules.Amount) []rules.Figure {
	var figures []rules.Figure
	for _, resistance := range resistances {
		takes := fmt.Sprintf("takes %d%%", resistance.N)
		figures = append(figures, rules.Figure{Label: textutil.Capitalize(resistance.Name), Value: rules.Text(takes)})
	}
	return figures
}

func (c Character) buildCells(d defender) rules.Values {
	cells := rules.Values{
		bodyCell:    formatRangeCell(d, false),
		limbCell:    formatRangeCell(d, true),
		tnCell:      strconv.Itoa(c.MeleeTN(c.evaluateShield(nil).Defense, nil)),
		damageCell:  strconv.Itoa(c.wounds.damage),
		degreesCell: c.wounds.describeDegrees(),
	}
	if _, bonus := d.computeRangedGuard(); bonus > 0 {
		cells[rangedCell] = rules.Mod(bonus).String()
	}
	if c.wounds.factor > 0 {
		cells[nextCell] = strconv.Itoa(c.wounds.nextDegreeAt())
	}
	return cells
}

// formatRangeCell returns text no wider than a range.
func formatRangeCell(d defender, limb bool) string {
	p := d.ComputeRange(limb, nil)
	switch {
	case d.NaturalNotStated:
		return "?"
	case p.Unarmored:
		return "bare"
	}
	return p.String()
}

func (c Character) describeGear() string {
	var gear []string
	if c.Suit != nil {
		gear = append(gear, c.Suit.Name())
	}
	for _, natural := range c.Body.layers {
		if !slices.Contains(gear, natural.name) {
			gear = append(gear, natural.name)
		}
	}
	if c.Body.NaturalNotStated {
		gear = append(gear, "Natural armor "+rules.NotStated)
	}
	if len(gear) == 0 {
		gear = append(gear, clothingNames[c.Body.clothing])
	}
	if c.Shield != nil {
		gear = append(gear, c.Shield.Name())
	}
	return strings.Join(gear, " · ")
}

var clothingNames = map[clothing]string{clothed: "Clothed", coldGear: "Cold weather gear", unclothed: "No armor"}

// listStates returns the states that make the next hit differ from what the gear suggests.
func (c Character) listStates() []string {
	worn, fit := c.findWornSuit(nil)
	var states []string
	for _, state := range []struct {
		holds bool
		text  string
	}{
		{c.Body.NaturalNotStated, "armor " + rules.NotStated},
		{!fit.Wearable(), "suit does not fit"},
		{!c.evaluateShield(nil).Usable(), "shield unusable"},
		{c.suitOff, "suit off"},
		{c.folded && !c.suitOff, "folded"},
		{c.helmetOff && worn != nil && c.hasWardingHelmet(), "helmet off"},
		{c.stowed, "shield stowed"},
		{c.paviseUp, "pavise up"},
		{c.cover > 0, "cover " + strconv.Itoa(c.cover)},
		{c.Mounted, "mounted"},
		{c.attacked && c.Shield != nil, "bashed"},
	} {
		if state.holds {
			states = append(states, state.text)
		}
	}
	for _, bonus := range c.disabledBonuses {
		states = append(states, bonus.Name+" off")
	}
	return states
}
