package awry

import (
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

const (
	suitTableID   rules.TableID = "armor"
	shieldTableID rules.TableID = "shields"

	maxFigure = 1_000 // the limit of a suit's reductions and modifiers
)

// The columns. A piece typed from a sheet has fields with the same keys, so one reader serves both.
var (
	categoryColumn = &rules.Field{Key: "category", Label: "Category", Kind: rules.ChoiceField, Example: string(medium),
		Headings: []string{"armour category", "armor category", "class"},
		Choices: []rules.Choice{
			newCategoryChoice(light, "Light"), newCategoryChoice(medium, "Medium"), newCategoryChoice(heavy, "Heavy"),
		}}
	toHitColumn = &rules.Field{Key: "to_hit", Label: "To hit", Min: -maxFigure, Max: maxFigure, Signed: true, Optional: true,
		Placeholder: "by category", Headings: []string{"incoming hit bonus", "hit bonus", "incoming hit"},
		Infer: func(cells rules.Values) string {
			return strconv.Itoa(categories[category(cells[categoryColumn.Key])].toHit)
		}}
	reductionColumns = [damageTypes]*rules.Field{
		slash:  {Key: "slash", Label: "Slash", Max: maxFigure, Example: "2", Headings: []string{"s", "slashing"}},
		crush:  {Key: "crush", Label: "Crush", Max: maxFigure, Example: "1", Headings: []string{"c", "crushing"}},
		pierce: {Key: "pierce", Label: "Pierce", Max: maxFigure, Example: "1", Headings: []string{"p", "piercing"}},
		energy: {Key: "energy", Label: "Energy", Max: maxFigure, Optional: true, Placeholder: "none", Headings: []string{"e"}},
	}
	awryColumn = &rules.Field{Key: "awry", Label: "Awry", Max: awryDie, Signed: true, Example: "2",
		Headings: []string{"awry chance"}}
	fatigueColumn = &rules.Field{Key: "fatigue", Label: "Fatigue", Min: -maxFigure, Max: maxFigure, Optional: true}
	moveColumn    = &rules.Field{Key: "move", Label: "Move", Min: -maxFigure, Max: maxFigure, Signed: true, Default: "0",
		Headings: []string{"move modifier", "movement"}}
	costColumn   = &rules.Field{Key: "cost", Label: "Cost", Max: rules.MaxNumber, Optional: true, Headings: []string{"price"}}
	weightColumn = &rules.Field{Key: "weight", Label: "Weight", Max: rules.MaxNumber, Optional: true, Headings: []string{"wt"}}
	notesColumn  = &rules.Field{Key: "notes", Label: "Notes", Kind: rules.TextField, Optional: true,
		Placeholder: "special properties", Headings: []string{"special", "properties", "description"}}
)

func newCategoryChoice(c category, label string) rules.Choice {
	return rules.Choice{Value: string(c), Label: label, Aliases: []string{label + " armour", label + " armor", label[:1]}}
}

var suitTable = suitType.NewTable(rules.Table{
	Title: "Suits", Noun: "suit",
	Columns: []*rules.Field{
		common.NewNameColumn("Armour", "armor", "suit"), categoryColumn, toHitColumn,
		reductionColumns[slash], reductionColumns[crush], reductionColumns[pierce], reductionColumns[energy],
		awryColumn, fatigueColumn, moveColumn, costColumn, weightColumn, notesColumn,
	},
}, func(env *rules.Env, s *suit) rules.Report {
	report := buildSuitReport(env.Working(), *s, true)
	report.Options = nil // they pick a condition, which a row does not have
	return report
})

var shieldTable = shieldType.NewTable(rules.Table{
	Title: "Shields", Noun: "shield",
	Columns: []*rules.Field{common.NewNameColumn("Shield", "shield type"), awryColumn, costColumn, weightColumn},
}, func(env *rules.Env, shield *gear) rules.Report { return buildShieldReport(env.Working(), *shield) })

// readGearFigures reads the columns that suits and shields share, for a piece in Standard condition.
func readGearFigures(r *rules.Reader, name string, source rules.Source) *gear {
	return &gear{name: name, source: source, wear: wear{standard, standard},
		awry: r.Int(awryColumn), cost: r.OptionalInt(costColumn), weight: r.OptionalInt(weightColumn)}
}

func readSuitFigures(r *rules.Reader, name string, source rules.Source) *suit {
	s := &suit{gear: *readGearFigures(r, name, source), category: category(r.Text(categoryColumn)), move: r.Int(moveColumn),
		fatigue: r.OptionalInt(fatigueColumn), notes: r.Text(notesColumn)}
	s.toHit = categories[s.category].toHit
	s.helm = categories[s.category].helm
	if r.Has(toHitColumn) {
		s.toHit = r.Int(toHitColumn)
	}
	for t, column := range reductionColumns {
		s.reduction[t] = r.OptionalInt(column)
	}
	return s
}
