package stamina

import (
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

const (
	armorTableID  rules.TableID = "armor"
	shieldTableID rules.TableID = "shields"

	maxPoints = 10_000 // Armor Points, or a DEX bonus
)

var (
	defenseColumn = &rules.Field{Key: "sp_defense", Label: "SP Defense", Kind: rules.ChoiceField, Example: "half",
		Headings: []string{"sp def", "sp defence", "defense", "stamina defense"},
		Choices: []rules.Choice{
			full: {Value: "full", Label: full.String()},
			half: {Value: "half", Label: half.String(), Aliases: []string{"1/2", "½"}},
			none: {Value: "none", Label: none.String(), Aliases: []string{rules.Dash}},
		}}
	pointsColumn = &rules.Field{Key: "points", Label: "Armor Points", Max: maxPoints, Example: "2",
		Headings: []string{"ap", "armour points", "armor pts"}}
	durabilityColumn = &rules.Field{Key: "durability", Label: "Durability", Min: 1, Max: rules.MaxNumber, Optional: true,
		Example: "20", Placeholder: "not tracked", Headings: []string{"dur"}}
	helmetColumn = &rules.Field{Key: "helmet", Label: "Helmet", Kind: rules.ToggleField, Headings: []string{"helm"},
		Infer: func(cells rules.Values) string {
			return rules.YesNo(strings.Contains(textutil.Fold(cells[rules.NameKey]), "helm"))
		}}
	sizeColumn = &rules.Field{Key: "size", Label: "Size", Kind: rules.ChoiceField, Optional: true, Example: "medium",
		Choices: []rules.Choice{
			{Value: "small", Label: "Small", Aliases: []string{"buckler"}},
			{Value: "medium", Label: "Medium"},
			{Value: "large", Label: "Large", Aliases: []string{"tower"}},
		}}
	materialColumn = &rules.Field{Key: "material", Label: "Material", Kind: rules.TextField, Max: rules.MaxName, Optional: true,
		Advanced: true, Placeholder: "the craft to repair it", Headings: []string{"made of"}}
)

var armorTable = armorType.NewTable(rules.Table{
	Title: "Armor", Noun: "piece",
	Columns: append([]*rules.Field{common.NewNameColumn("Armor", "armour", "item", "piece")}, armorColumns...),
}, buildRowReport)

var shieldTable = shieldType.NewTable(rules.Table{
	Title: "Shields", Noun: "shield",
	Columns: append([]*rules.Field{common.NewNameColumn("Shield", "item")}, shieldColumns...),
}, buildRowReport)

func buildRowReport(env *rules.Env, g gear) rules.Report { return g.buildReport(env.Working()) }
