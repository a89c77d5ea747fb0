package lurasko

import (
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/phrase"
)

// statList adds Lur-Asko's sections to a common.StatList.
type statList struct{ common.StatList }

func (l *statList) addWarning(kind rules.PieceKindID, label, reason string) {
	l.Stats = append(l.Stats, rules.Stat{Section: l.Section, Label: label, Value: rules.Text(reason), Unusable: kind})
}

func (l *statList) addFigures(figures []rules.Figure) {
	for _, f := range figures {
		l.Add(f.Label, f.Value)
	}
}

func listStats(_ *rules.Env, c Character) []rules.Stat {
	var list statList
	d := c.toDefender(nil)
	list.addRanges(c, d)
	list.addShield(c)
	list.addWearing(c, d)
	list.Section = "Injuries"
	list.Add("Injury factor", rules.OptionalInt{N: c.wounds.factor, OK: c.wounds.factor > 0})
	list.Add("Degrees at", rules.Text(c.wounds.describeThresholds()))
	list.addFigures(buildResistanceFigures(c.resistances))
	return list.Stats
}

func (l *statList) addRanges(c Character, d defender) {
	l.Section = "Armor range"
	if d.NaturalNotStated {
		l.Add("Body", rules.Text(rules.NotStated))
		return
	}
	body, limb := d.computeBaseRange(false, nil), d.computeBaseRange(true, nil)
	l.AddScored("Body", body, body.Low+body.High)
	l.AddScored("Limbs", limb, limb.Low+limb.High)
	addRaised := func(label string, bonus int) {
		body, limb := body.AddBonus("", bonus, nil), limb.AddBonus("", bonus, nil)
		l.AddScored(label, rules.Text(phrase.FormatRanges(body, limb)), body.Low+body.High+limb.Low+limb.High)
	}
	total := 0
	for _, bonus := range d.bonuses {
		addRaised(fmt.Sprintf("With %s +%d", bonus.Name, bonus.N), bonus.N)
		total += bonus.N
	}
	if len(d.bonuses) > 1 {
		addRaised("With every bonus", total)
	}
	if d.shield > 0 {
		addRaised("Ranged, with shield", d.shield)
	}
	if d.shield > 0 && total > 0 {
		addRaised("Ranged, with shield and bonuses", d.shield+total)
	}
	if c.hasPavise() {
		addRaised("Behind the pavise", c.Shield.computeCoverBonus(c.Wearer, nil))
	}
	if traits := d.Traits().Names(); len(traits) > 0 {
		l.Add("Counts as", rules.Text(strings.Join(traits, ", ")))
	}
}

func (l *statList) addShield(c Character) {
	in := c.evaluateShield(nil)
	l.Section = "Defense"
	tn := c.MeleeTN(in.Defense, nil)
	l.AddScored("Melee +TN", rules.Mod(tn), tn)
	if c.Shield == nil {
		return
	}
	if !in.Usable() {
		l.addWarning(ShieldPiece, "Shield cannot be used", in.UnusableReason)
		return
	}
	l.AddScored("Shield Defense", rules.Int(in.Defense), in.Defense)
	mounted := c.Shield.mountedDefense(c.Wearer)
	l.AddOptional("Mounted Defense", describeMountedDefense(mounted), mounted)
	l.AddScored("Shield armor bonus", rules.Mod(in.Bonus), in.Bonus)
	l.Add("Shield SR", c.Shield.computeSR(nil))
	_, fit := c.findWornSuit(nil)
	attack, dualWield := c.Shield.describeWeaponUse(c.withDEXLoss(-fit.DEX), in)
	l.Add("Attacking with it", rules.Text(attack))
	l.Add("Dual-wielding it", rules.Text(dualWield))
}

func (l *statList) addWearing(c Character, d defender) {
	l.Section = "Wearing it"
	worn, fit := c.findWornSuit(nil)
	if !fit.Wearable() {
		l.addWarning(SuitPiece, "Suit cannot be worn", fit.UnusableReason)
	}
	dex := rules.Mod(fit.DEX).String()
	switch {
	case c.DEX.OK && fit.DEX < 0:
		dex = fmt.Sprintf("%d (%d less %d)", c.DEX.N+fit.DEX, c.DEX.N, -fit.DEX)
	case c.DEX.OK:
		dex = c.DEX.String()
	case fit.DEX == 0:
		dex = "no loss"
	}
	l.AddOptional("DEX", rules.Text(dex), rules.OptionalInt{N: fit.DEX, OK: fit.Wearable()})
	if worn != nil {
		l.AddOptional("Noise", worn.Noise, rules.OptionalInt{N: -worn.Noise.Loudness(), OK: worn.Noise != ""})
		alone, _ := worn.donningMinutes()
		l.AddOptional("Donning", rules.Text(worn.describeDonning()), rules.OptionalInt{N: -alone.N, OK: alone.OK})
		l.Add("Sleeping in it", rules.Text(worn.describeSleep()))
	}
	if heat := d.describeHeat(); heat != "" {
		l.Add("In heat", rules.Text(heat))
	}
	if ward := d.Ward(false, c.Headband, c.Arcanist); ward.wardsMind || ward.wardsTelekinesis {
		l.addFigures(ward.Figures())
	}
}
