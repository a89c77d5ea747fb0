package slots

import (
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

const (
	maxScore = 1_000 // a score or any modifier
	maxSlots = 100
)

var (
	scoreColumn = &rules.Field{Key: "score", Label: "Base Score", Max: maxScore, Example: "5",
		Headings: []string{"score", "base value", "armor score", "base armor score"}}
	bonusColumn = &rules.Field{Key: "score", Label: "Score Bonus", Max: maxScore, Signed: true, Example: "1",
		Headings: []string{"score", "bonus", "armor score", "armor bonus"}, Infer: newFeatureInference("score")}
	featureColumn = &rules.Field{Key: "feature", Label: "Feature", Kind: rules.TextField, Optional: true, AllowsNone: true,
		Placeholder: "such as Heavy (-1 to Evasion)", Headings: []string{"features", "special"}}
	evasionColumn = newModifierColumn("evasion", "Evasion")
	agilityColumn = newModifierColumn("agility", "Agility")
	notesColumn   = &rules.Field{Key: "notes", Label: "Notes", Kind: rules.TextField, Optional: true, AllowsNone: true, Advanced: true,
		Infer: func(rules.Values) string { return rules.Dash }}
)

// newModifierColumn returns the column of a statistic that features change. Left blank, it is inferred from the feature.
func newModifierColumn(key rules.Key, label string) *rules.Field {
	return &rules.Field{Key: key, Label: label, Min: -maxScore, Max: maxScore, Signed: true, Default: "0",
		Placeholder: "as the feature says", Infer: newFeatureInference(key)}
}

// kind is armor or a shield, which differ only in their score column.
type kind struct {
	common.PieceType[*gear]
	score   *rules.Field
	columns []*rules.Field // after the name
}

var (
	armorKind  = newKind(common.ArmorKind, common.NewPicker("armor", "Armor", "armor", "Chainmail Armor"), scoreColumn)
	shieldKind = newKind(common.ShieldKind, common.NewPicker("shield", "Shield", "shields", "Round Shield"), bonusColumn)
)

func newKind(id rules.PieceKindID, picker, score *rules.Field) kind {
	k := kind{ID: id, Picker: picker, score: score}
	k.columns = []*rules.Field{score, featureColumn, evasionColumn, agilityColumn, notesColumn}
	k.ReadFigures = k.readFigures
	k.Fields = common.NewPieceFields(picker, rules.CloneFields(k.columns, func(f *rules.Field) {
		if f.Infer != nil && f.Default != "" { // a blank follows the feature, so the form must not show it as 0
			f.Default, f.Optional = "", true
		}
	})...)
	return k
}

func (k kind) newTable(title string, headings ...string) *rules.Table {
	return k.NewTable(rules.Table{
		Title: title, Noun: strings.ToLower(k.Picker.Label), Unread: listModifierCandidates,
		Columns: append([]*rules.Field{common.NewNameColumn(k.Picker.Label, headings...)}, k.columns...),
		Foreign: map[string]string{"threshold": "this looks like the released game's table, whose scores mean something else: " +
			"there a score is a number of slots, and here it is the damage that each slot takes away"},
	}, func(env *rules.Env, g *gear) rules.Report {
		if g.source == rules.Fan { // its note only repeats the source, which Tables shows
			g.notes = ""
		}
		return k.buildReport(env.Working(), g, wearer{slots: startingSlots})
	})
}

// readFigures reads a row's cells, or a form's.
func (k kind) readFigures(r *rules.Reader, name string, source rules.Source) *gear {
	g := &gear{name: name, source: source, score: r.Int(k.score), feature: r.Text(featureColumn), notes: r.Text(notesColumn)}
	if g.feature == rules.Dash {
		g.feature = ""
	}
	g.evasion, g.agility = g.readModifier(r, evasionColumn), g.readModifier(r, agilityColumn)
	return g
}

func (g *gear) readModifier(r *rules.Reader, column *rules.Field) int {
	if r.Has(column) {
		return r.Int(column)
	}
	text := column.Infer(rules.Values{featureColumn.Key: g.feature})
	if text == "" {
		return 0
	}
	n, err := rules.ParseInt(text, column.Min, column.Max)
	r.Fail(featureColumn, err)
	return n
}
