package awry

import (
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

var suitKind = newPieceKind(suitType, proficiencyFields, common.Builder[*suit]{
	Build:     buildSuit,
	Summarize: func(s *suit) string { return s.reductionSummary() + ", " + s.condition.String() },
	GetBulk:   (*suit).bulk,
})

var shieldKind = newPieceKind(shieldType, nil, common.Builder[*gear]{
	Build: buildShield,
	Summarize: func(shield *gear) string {
		return fmt.Sprintf("Awry %s, %s", rules.Mod(wearer{shield: shield}.computeAwry(nil)), shield.condition)
	},
	GetBulk: (*gear).bulk,
})

// newPieceKind gives a piece that is built with a quality and no condition that quality as its condition.
func newPieceKind[G any](pieceType common.PieceType[G], wearerFields []*rules.Field, builder common.Builder[G]) *rules.PieceKind {
	kind := pieceType.NewKind(rules.PieceKind{Wearer: wearerFields, Wear: []*rules.Field{conditionField}, Reopen: reopenWear},
		builder)
	build := kind.Build
	kind.Build = func(env *rules.Env, in rules.Record, owner rules.CharacterRef) (rules.Built, error) {
		if quality, err := qualityField.Canonicalize(in.Values[qualityField.Key]); err == nil && in.Values[conditionField.Key] == "" {
			in = in.Set(rules.Values{conditionField.Key: quality})
		}
		return build(env, in, owner)
	}
	return kind
}

func (g gear) bulk() rules.Bulk {
	if g.isDisintegrated() {
		return rules.Bulk{Price: rules.Known(0), Weight: rules.Known(0)}
	}
	return rules.Bulk{Price: g.cost, Weight: g.weight}
}

func buildSuit(env *rules.Env, r *rules.Reader, s *suit, stored rules.Values) (rules.Report, rules.Values) {
	proficient := r.Bool(proficiencyByCategory[s.category])
	w := env.Working()
	report := buildSuitReport(w, *s, proficient)
	recordOverriddenQuality(w, r)
	for _, f := range proficiencyFields {
		if f != proficiencyByCategory[s.category] {
			w.SkipFields(r, cardProficiency, "this suit needs the "+string(s.category)+" proficiency", f)
		}
	}
	return report, stored.With(proficientField.Key, rules.YesNo(proficient)).Replacing(targetFields)
}

func buildShield(env *rules.Env, r *rules.Reader, shield *gear, stored rules.Values) (rules.Report, rules.Values) {
	report := buildShieldReport(env.Working(), *shield)
	recordOverriddenQuality(report.Working, r)
	target := rules.Values{
		unarmouredField.Key:      rules.Yes,
		heldShieldField.Key:      stored[shieldPicker.Key],
		shieldAwryField.Key:      stored[awryColumn.Key],
		shieldConditionField.Key: shield.condition.storedValue(),
	}
	return report, target.Replacing(targetFields)
}

func (s suit) reductionFigures(w *rules.Working) []rules.Figure {
	figures := make([]rules.Figure, damageTypes)
	for t, column := range reductionColumns {
		figures[t] = rules.Figure{Key: column.Key, Label: column.Label, Value: rules.Int(s.computeReduction(w, damageType(t)))}
	}
	return figures
}

func (p penalties) figures() []rules.Figure {
	return []rules.Figure{
		{Key: "to_hit", Label: "Attackers to hit", Value: rules.Mod(p.toHit)},
		{Key: "move", Label: "Movement", Value: rules.Mod(p.move)},
		{Key: "awry", Label: "Awry chance", Value: awryChance(p.awry)},
		{Key: "attack", Label: "Wearer's attack rolls", Value: rules.Mod(p.attack), ScriptOnly: p.attack == 0},
		{Key: "provokes", Label: "Moving provokes", Value: rules.Bool(p.provokes), ScriptOnly: !p.provokes},
	}
}

func (p wearer) helmFigure(w *rules.Working) rules.Figure {
	return rules.Figure{Key: "psionic_save", Label: "WIL vs Psionic", Value: rules.Mod(p.psionicSave(w))}
}

func buildDonningFigures(don, doff rules.Text) []rules.Figure {
	return []rules.Figure{{Key: "don", Label: "To don", Value: don}, {Key: "doff", Label: "To doff", Value: doff}}
}

func (g gear) figures() []rules.Figure {
	return []rules.Figure{
		{Key: "cost", Label: "Cost", Value: g.cost},
		{Key: "weight", Label: "Weight", Value: g.weight},
		{Key: "condition", Label: "Condition", Value: g.condition, ScriptOnly: true},
		{Key: "quality", Label: "Repairs to", Value: g.quality},
	}
}

func (p wear) notes() []string {
	var notes []string
	if p.quality < standard {
		notes = append(notes, fmt.Sprintf("%s quality takes Armoursmith rank %d.", p.quality.name(), int(standard-p.quality)))
	}
	switch {
	case p.condition >= destroyed:
		notes = append(notes, repairUncertainNote)
	case p.condition != p.quality:
		notes = append(notes, "A repair takes an Armoursmith, tools and "+repairTime+".")
	}
	return notes
}

func buildSuitReport(w *rules.Working, s suit, proficient bool) rules.Report {
	p := wearer{suit: &s, proficient: proficient}
	p.recordGear(w)
	report := rules.Report{
		Subject:  s.name,
		Headline: s.reductionSummary(),
		Detail:   string(s.category) + " armour, " + s.condition.String(),
		Meters:   []rules.Meter{s.meter("Condition")},
		Options:  s.buildConditionOptions(),
		Notes:    s.wear.notes(),
		Working:  w,
		Figures: slices.Concat(
			common.MarkScriptOnly(s.reductionFigures(w)...),
			p.computePenalties(w).figures(),
			[]rules.Figure{p.helmFigure(w)},
			buildDonningFigures(s.category.donTime(), s.category.doffTime()),
			s.figures(),
			[]rules.Figure{{Key: "fatigue", Label: "Fatigue", Value: s.fatigue, ScriptOnly: !s.fatigue.OK}}),
	}
	if s.notes != "" {
		report.Notes = append(report.Notes, s.notes)
	}
	if p.hasSuit() && s.helm {
		report.Badges = append(report.Badges, "helm")
	}
	if p.lacksProficiency() {
		report.Badges = append(report.Badges, notProficient)
		report.Tone = rules.Fair
	}
	return report
}

// buildConditionOptions compares the undamaged suit with the first three conditions that reduce it.
func (s suit) buildConditionOptions() []rules.Option {
	current := s.condition
	var options []rules.Option
	for _, c := range []condition{s.quality, damaged, broken, ruined} {
		s.condition = c
		options = append(options, rules.Option{
			Title:   c.name(),
			Note:    fmt.Sprintf("condition %d", int(c)),
			Figures: s.reductionFigures(nil),
			Chosen:  c.reductionPenalty() == current.reductionPenalty(),
			Set:     s.toValues(),
		})
	}
	options[0].Note = fmt.Sprintf("conditions %d to %d", int(s.quality), int(battered))
	return options
}

func buildShieldReport(w *rules.Working, shield gear) rules.Report {
	p := wearer{shield: &shield}
	p.recordGear(w)
	awry := p.computeAwry(w)
	w.Skip("No reduction", "a shield only takes telling blows").See(rulingShields).Ruling(rulingShields)
	report := rules.Report{
		Subject:  shield.name,
		Headline: "Awry " + rules.Mod(awry).String(),
		Detail:   "shield, " + shield.condition.String(),
		Meters:   []rules.Meter{shield.meter("Condition")},
		Notes:    shield.notes(),
		Working:  w,
		Figures: slices.Concat(buildDonningFigures(shieldDon, shieldDoff), shield.figures(),
			[]rules.Figure{{Key: "awry", Label: "Awry", Value: rules.Int(awry), ScriptOnly: true}}),
	}
	if !shield.isDisintegrated() {
		report.Notes = append(report.Notes, "It can degrade in place of the armour.")
	}
	return report
}
