package armourer

import (
	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

func (s slot) newTable(title string, headings ...string) *rules.Table {
	return s.NewTable(rules.Table{
		Title: title, Noun: s.offToggle.Noun,
		Columns: append([]*rules.Field{common.NewNameColumn(s.Picker.Label, headings...)}, s.columns...),
		Check:   s.validateRow,
	}, func(env *rules.Env, g *gear) rules.Report { return s.buildReport(env, g, rules.OptionalInt{}) })
}

func (s slot) validateRow(row rules.Row) error {
	_, err := s.ReadRow(row)
	return err
}

var typeTable = &rules.Table{
	ID: typeTableID, Title: "Damage types", Noun: "damage type",
	Columns:  []*rules.Field{common.NewNameColumn("Damage type"), shotColumn, examplesColumn},
	Describe: describeType,
}

// describeType counts the armours whose qualities name a type, and lists the first few.
func describeType(env *rules.Env, row rules.Row, _ int) rules.Report {
	const shown = 8
	report := rules.Report{Headline: row.Name(), Detail: "No armour names it", Working: env.Working()}
	t, matchCount := damageType(row.Name()), 0
	for _, armour := range env.Rows(slots[body].Picker.Table) {
		g, err := slots[body].ReadRow(armour)
		if err != nil {
			return common.NewRowErrorReport(armour, err)
		}
		strength, weakness := g.rating(deflecting, t), g.rating(vulnerable, t)
		if strength+weakness == 0 {
			continue
		}
		matchCount++
		if matchCount <= shown {
			report.Working.Step(g.name, nil, "Deflecting %d, Vulnerable %d", strength, weakness).See(rulingTypes)
			report.Working.RecordRow(g.name, g.source)
		}
		report.Detail = "Named by " + textutil.FormatCount(matchCount, "armour")
	}
	return report
}
