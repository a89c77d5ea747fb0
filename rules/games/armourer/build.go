package armourer

import (
	"fmt"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

func (s slot) newPieceKind(wearerFields ...*rules.Field) *rules.PieceKind {
	return s.NewKind(rules.PieceKind{Wearer: wearerFields}, common.Builder[*gear]{
		Validate: func(env *rules.Env, r *rules.Reader, g *gear) {
			validateSheetTypes(env, r, g)
			r.Validate([]*rules.Field{mightField})
		},
		Build: func(env *rules.Env, r *rules.Reader, g *gear, stored rules.Values) (rules.Report, rules.Values) {
			might := r.OptionalInt(mightField)
			return s.buildReport(env, g, might), s.toHitTarget(stored, g, might)
		},
		Summarize: s.summarize,
		GetBulk:   func(g *gear) rules.Bulk { return rules.Bulk{Weight: g.encumbrance} },
	})
}

// toHitTarget returns the Hit form's target wearing this piece alone. Might stays as it is there unless Build was given one.
func (s slot) toHitTarget(piece rules.Values, g *gear, might rules.OptionalInt) rules.Values {
	switch s.location {
	case arm:
		piece = rules.Values{
			unarmouredField.Key:      rules.Yes,
			heldShieldField.Key:      piece[s.Picker.Key],
			shieldMeleeField.Key:     piece[meleeColumn.Key],
			shieldQualitiesField.Key: piece[qualitiesColumn.Key],
		}
	case head:
		piece = rules.Values{unarmouredField.Key: rules.Yes, wornHelmField.Key: piece[s.Picker.Key]}
		if g.source == rules.Mine {
			piece[helmField.Key] = strconv.Itoa(g.rating(helm, ""))
		}
	default:
	}
	target := piece.Replacing(targetFields)
	delete(target, mightField.Key)
	if might.OK {
		target[mightField.Key] = might.String()
	}
	return target
}

func (s slot) newWearer(g *gear, might rules.OptionalInt) wearer {
	p := wearer{might: might}
	p.worn[s.location] = g
	return p
}

// summarize returns the piece's main effect in a few words.
func (s slot) summarize(g *gear) string {
	p := s.newWearer(g, rules.OptionalInt{})
	switch s.location {
	case body:
		return fmt.Sprintf("Resistance %+d", g.computeBonus(nil, attack{}))
	case arm:
		return fmt.Sprintf("Melee %d · Ranged %d", p.meleeDefense(nil), p.rangedDefense(nil))
	default:
		return "Critical Injury " + rules.Mod(p.criticalModifier(nil, 0)).String()
	}
}

func (s slot) buildReport(env *rules.Env, g *gear, might rules.OptionalInt) rules.Report {
	p := s.newWearer(g, might)
	w := env.Working()
	report := rules.Report{Subject: g.name, Headline: s.summarize(g), Notes: p.listNotes(env, w), Working: w}
	switch s.location {
	case body:
		p.describeArmour(&report)
		report.Options = p.buildTypeOptions(env)
	case arm:
		p.describeShield(&report)
	default:
		p.describeHelm(&report)
	}
	report.Figures = append(report.Figures, rules.Figure{Key: encumbranceColumn.Key, Label: "Encumbrance", Value: g.encumbrance})
	return report
}

func (p wearer) describeArmour(report *rules.Report) {
	armour, w := p.worn[body], report.Working
	bonus := armour.computeBonus(nil, attack{})
	if p.might.OK {
		total := p.computeResistance(w, attack{})
		report.Headline = "Resistance " + strconv.Itoa(total)
		report.Detail = fmt.Sprintf("%d from Might, %d from armour", total-bonus, bonus)
		report.Figures = []rules.Figure{{Key: "resistance", Label: "Resistance", Value: rules.Int(total)}}
	} else {
		armour.computeBonus(w, attack{})
		report.Detail = "plus half Might, rounded up"
	}
	// These calls only record the working: the figures below keep a Defense that is not stated distinct from 0.
	p.meleeDefense(w)
	p.rangedDefense(w)
	report.Figures = append(report.Figures,
		rules.Figure{Key: "bonus", Label: "Armour bonus", Value: rules.Mod(bonus)},
		rules.Figure{Key: meleeColumn.Key, Label: "Melee Defense", Value: armour.melee},
		rules.Figure{Key: rangedColumn.Key, Label: "Ranged Defense", Value: armour.ranged},
		rules.Figure{Key: "deflecting", Label: string(deflecting), Value: armour.formatRatings(deflecting)},
		rules.Figure{Key: "vulnerable", Label: string(vulnerable), Value: armour.formatRatings(vulnerable)})
}

func (p wearer) describeShield(report *rules.Report) {
	shield, w := p.worn[arm], report.Working
	p.meleeDefense(w)
	report.Detail = "Bane Dice on attacks"
	report.Figures = []rules.Figure{
		{Key: meleeColumn.Key, Label: "Melee Defense", Value: shield.melee},
		{Key: rangedColumn.Key, Label: "Ranged Defense", Value: rules.Int(p.rangedDefense(w))},
		{Key: "deflecting", Label: string(deflecting), Value: shield.formatRatings(deflecting)},
	}
	report.Notes = append(report.Notes, fmt.Sprintf("Deflecting from shield and armour together stops at %d.", maxDeflecting))
}

func (p wearer) describeHelm(report *rules.Report) {
	rating := p.helmRating()
	report.Working.Step("Off Critical Injury rolls", rules.Int(rating*helmStep), "Helm %d × %d", rating, helmStep).See(cardHelm)
	report.Detail = "never below 1"
	report.Figures = []rules.Figure{
		{Key: "helm", Label: string(helm), Value: rules.Int(rating)},
		{Key: "critical_modifier", Label: "Critical Injury", Value: rules.Mod(p.criticalModifier(nil, 0))},
	}
	report.Notes = append(report.Notes, "It softens a Critical Injury but never prevents one.")
}

// buildTypeOptions returns the wearer's Resistance and Bane Dice against each damage type.
func (p wearer) buildTypeOptions(env *rules.Env) []rules.Option {
	var options []rules.Option
	for _, t := range p.listDamageTypes(env) {
		n := p.computeResistance(nil, attack{kind: t})
		var resistance rules.Value = rules.Int(n)
		if !p.might.OK {
			resistance = rules.Mod(n)
		}
		options = append(options, rules.Option{Title: string(t), Figures: []rules.Figure{
			{Key: "resistance", Label: "Resistance", Value: resistance},
			{Key: meleeBaneKey, Label: "Melee Bane", Value: rules.Int(p.computeBane(nil, attack{kind: t, attackRange: melee}))},
			{Key: rangedBaneKey, Label: "Ranged Bane", Value: rules.Int(p.computeBane(nil, attack{kind: t, attackRange: ranged}))},
		}})
	}
	return options
}
