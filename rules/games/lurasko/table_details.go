package lurasko

import (
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

func describeSuitRow(env *rules.Env, row rules.Row, wgt int) rules.Report {
	built, err := buildSuit(env, newRowForm(suitTypeField, row, wgt), rules.CharacterRef{})
	if err != nil {
		return common.NewRowErrorReport(row, err)
	}
	report := built.Report
	report.Detail, report.Tone = "", rules.Neutral
	report.Options = nil
	report.Rulers = report.Rulers[:1]
	report.Rulers[0].Label = "Range"
	return report
}

func describeShieldRow(env *rules.Env, row rules.Row, wgt int) rules.Report {
	built, err := buildShield(env, newRowForm(shieldTypeField, row, wgt), rules.CharacterRef{})
	if err != nil {
		return common.NewRowErrorReport(row, err)
	}
	built.Report.Detail, built.Report.Tone = "", rules.Neutral
	return built.Report
}

func newRowForm(picker *rules.Field, row rules.Row, wgt int) rules.Record {
	return rules.Record{
		Values: rules.Values{picker.Key: row.Name(), wgtField.Key: strconv.Itoa(wgt)},
		Rows:   map[rules.Key]rules.Row{picker.Key: row},
	}
}

func describeMaterialRow(env *rules.Env, row rules.Row, _ int) rules.Report {
	m, err := ReadShieldMaterial(row)
	if err != nil {
		return common.NewRowErrorReport(row, err)
	}
	w := env.Working()
	w.RecordRow(m.Name, m.Source)
	return rules.Report{Subject: m.Name, Headline: "Armor bonus ×" + m.bonus.String(), Badges: m.Traits.Names(), Working: w,
		Notes: []string{"Multiplies a wooden shield's figures. Defense is unchanged."},
		Figures: []rules.Figure{
			{Label: "Price", Value: rules.Text("×" + m.price.String())},
			{Label: "Weight", Value: rules.Text("×" + m.weight.String())},
			{Label: "Can be Standux", Value: rules.Bool(m.Traits.Has(Adamant))},
		}}
}

func describeCreatureRow(env *rules.Env, row rules.Row, _ int) rules.Report {
	r, w := row.Read(), env.Working()
	report := rules.Report{Subject: row.Name(), Working: w}
	switch {
	case isNaturalNotStated(row):
		report.Headline = "Armor " + rules.NotStated
	case getNaturalArmor(row) == "":
		report.Headline = "No armor"
	default:
		natural := r.Range(naturalColumn)
		report.Headline = "Armor " + natural.String()
		report.Rulers = []rules.Ruler{{Label: "Natural", Range: natural}}
	}
	var factor rules.OptionalInt
	if r.Has(conField) && r.Has(wgtColumn) {
		factor = rules.Known(computeInjuryFactor(r.Int(conField), r.Int(wgtColumn), w))
	}
	report.Figures = append([]rules.Figure{
		{Label: getAttackName(row), Value: rules.Text(describeAttack(row))},
		{Label: "Injury factor", Value: factor},
		{Label: "Suit size", Value: r.OptionalInt(wgtColumn).Map(awgt)},
	}, buildResistanceFigures(r.Amounts(resistanceColumn))...)
	return report
}
