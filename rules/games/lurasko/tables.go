package lurasko

import (
	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// The tables.
const (
	ArmorTable     rules.TableID = "armor"
	ShieldsTable   rules.TableID = "shields"
	MaterialsTable rules.TableID = "materials"
	CreaturesTable rules.TableID = "creatures"
)

const (
	defaultMaterial = "Wood"
	maxRating       = 1000 // STR, bCON, Defense, bonuses and the like
)

var (
	noiseChoices = []rules.Choice{
		{Value: string(lowNoise), Label: "Low"},
		{Value: string(mediumNoise), Label: "Medium", Aliases: []string{"med", "med."}},
		{Value: string(highNoise), Label: "High"},
	}
	fitChoices  = common.NewChoices(loose, moderate, Strict)
	kindChoices = common.NewChoices(plainKind, metallicKind, adamantKind, quartzKind)
)

// The columns of suits, some of which the other tables share.
var (
	materialColumn = &rules.Field{Key: "material", Label: "Material", Kind: rules.TextField, Max: rules.MaxName, Optional: true}
	rangeColumn    = &rules.Field{Key: "range", Label: "Range", Kind: rules.RangeField, Headings: []string{"armor range"}}
	noiseColumn    = &rules.Field{
		Key: "noise", Label: "Noise", Kind: rules.ChoiceField, Choices: noiseChoices,
		Headings: []string{"noise level", "noise category"},
	}
	fitColumn    = &rules.Field{Key: "fit", Label: "Fit", Kind: rules.ChoiceField, Choices: fitChoices}
	weightColumn = &rules.Field{
		Key: "weight", Label: "Weight", Kind: rules.FormulaField, Placeholder: "such as 7 + 3xWGT", Headings: []string{"wt"},
	}
	slotsColumn = &rules.Field{
		Key: "slots", Label: "Slots", Kind: rules.FormulaField, Placeholder: "such as 2 + WGT/3", Headings: []string{"carry slots"},
	}
	priceColumn = &rules.Field{
		Key: "price", Label: "Price", Kind: rules.FormulaField, Placeholder: "such as 8 + 1.5xWGT", Headings: []string{"cost"},
	}
	kindColumn = &rules.Field{
		Key: "kind", Label: "Kind", Kind: rules.ChoiceField, Choices: kindChoices, Advanced: true, Placeholder: "from the name",
		Infer: inferKind,
	}
	standuxColumn = &rules.Field{
		Key: "standux", Label: "Standux", Kind: rules.ToggleField, Advanced: true,
		Infer: func(cells rules.Values) string { return rules.YesNo(isNamedStandux(cells)) },
	}
)

// The columns of shields and their materials.
var (
	defenseColumn = &rules.Field{Key: "defense", Label: "Defense", Max: maxRating, Headings: []string{"defense rating"}}
	mountedColumn = &rules.Field{
		Key: "mounted", Label: "Mounted", Max: maxRating, AllowsNone: true, Default: rules.Dash, Placeholder: "not usable mounted",
		Headings: []string{"mounted defense", "defense mounted"},
	}
	bonusColumn  = &rules.Field{Key: "bonus", Label: "Bonus", Max: maxRating, Signed: true, Headings: []string{"armor bonus"}}
	spikesColumn = &rules.Field{
		Key: "spikes", Label: "Can be spiked", Kind: rules.ToggleField, Advanced: true, Headings: []string{"spiked"},
		Infer: inferFromName("heater", "round", "kite"),
	}
	paviseColumn = &rules.Field{
		Key: "pavise", Label: "Stands as cover", Kind: rules.ToggleField, Advanced: true, Infer: inferFromName("pavise"),
	}

	priceFactorColumn  = newMultiplierColumn("price", "Price", "price multiplier", "cost")
	weightFactorColumn = newMultiplierColumn("weight", "Weight", "weight multiplier")
	bonusFactorColumn  = newMultiplierColumn("bonus", "Armor bonus", "armor bonus multiplier", "bonus multiplier")
)

// The columns of creatures.
var (
	wgtColumn     = &rules.Field{Key: "wgt", Label: "WGT", Min: 1, Max: MaxWGT, Optional: true, Annotate: FormatPounds}
	strColumn     = &rules.Field{Key: "str", Label: "bSTR", Max: maxRating, Optional: true}
	naturalColumn = &rules.Field{
		Key: "natural", Label: "Natural", Kind: rules.RangeField, Optional: true, AllowsNone: true, Placeholder: "such as 12-26, or none",
		Headings: []string{"natural armor range", "natural armor", "armor range", "range"},
	}
	resistanceColumn = &rules.Field{
		Key: "resistance", Label: "Resistance", Kind: rules.AmountsField, Max: maxPercent, Optional: true, AllowsNone: true,
		Placeholder: "such as energy 25", Headings: []string{"resistances"},
	}
	attackColumn = &rules.Field{Key: "attack", Label: "Attack", Kind: rules.TextField, Max: rules.MaxName, Optional: true}
	damageColumn = &rules.Field{Key: "damage", Label: "Damage", Kind: rules.DiceField, Optional: true, Headings: []string{"dmg"}}
	driveColumn  = &rules.Field{Key: "drive", Label: "Drive", Max: rules.MaxNumber, Optional: true, Headings: []string{"drv"}}
)

func newMultiplierColumn(key rules.Key, label string, headings ...string) *rules.Field {
	return &rules.Field{Key: key, Label: label, Kind: rules.MultiplierField, Placeholder: "such as x1.5", Headings: headings}
}

func inferKind(cells rules.Values) string {
	material := cells[materialColumn.Key]
	if material != "" && !isNamedStandux(cells) {
		return string(inferKindFromName(material))
	}
	return string(inferKindFromName(cells[rules.NameKey] + " " + material))
}

func isNamedStandux(cells rules.Values) bool {
	return hasWord(cells[rules.NameKey]+" "+cells[materialColumn.Key], "standux")
}

// inferFromName returns a Field.Infer that is yes for a row with one of these words in its name.
func inferFromName(words ...string) func(rules.Values) string {
	return func(cells rules.Values) string { return rules.YesNo(hasWord(cells[rules.NameKey], words...)) }
}

func newTables() []*rules.Table {
	return []*rules.Table{{
		ID: ArmorTable, Title: "Suits", Noun: "suit", Check: validateStandux, Evaluate: evaluateFormula, Describe: describeSuitRow,
		Build: common.LinkToBuild(SuitPiece, suitTypeField),
		Columns: []*rules.Field{
			common.NewNameColumn("Suit", "armor type", "armor"), materialColumn, rangeColumn, noiseColumn, fitColumn,
			weightColumn, slotsColumn, priceColumn, kindColumn, standuxColumn,
		},
	}, {
		ID: ShieldsTable, Title: "Shields", Noun: "shield", Evaluate: evaluateFormula, Describe: describeShieldRow,
		Build: common.LinkToBuild(ShieldPiece, shieldTypeField),
		Columns: []*rules.Field{
			common.NewNameColumn("Shield", "shield type"), defenseColumn, mountedColumn, bonusColumn,
			weightColumn, slotsColumn, priceColumn, spikesColumn, paviseColumn,
		},
	}, {
		ID: MaterialsTable, Title: "Materials", Noun: "material", Check: validateStandux, Describe: describeMaterialRow,
		Build: common.LinkToBuild(ShieldPiece, materialField),
		Columns: []*rules.Field{
			common.NewNameColumn("Material", "shield material"), priceFactorColumn, weightFactorColumn, bonusFactorColumn,
			kindColumn, standuxColumn,
		},
	}, {
		ID: CreaturesTable, Title: "Creatures", Noun: "creature", Describe: describeCreatureRow, Build: buildForCreature,
		Columns: []*rules.Field{
			common.NewNameColumn("Creature", "monster", "animal"), wgtColumn, conField, strColumn, naturalColumn, resistanceColumn,
			attackColumn, damageColumn, driveColumn,
		},
	}}
}

func buildForCreature(creature rules.Row) (rules.PieceKindID, rules.Values) {
	wearer := getCreatureSheet(creature).Only(suitWearerFields)
	wearer[naturalField.Key] = getNaturalArmor(creature)
	return SuitPiece, wearer
}

func evaluateFormula(env *rules.Env, formula rules.Formula, wgt int) int {
	return ReadRulings(env).Rounding.round(formula.At(awgt(wgt)))
}

func validateStandux(row rules.Row) error {
	if r := row.Read(); r.Bool(standuxColumn) && !readTraits(r, kindColumn).Has(Adamant) {
		return standuxColumn.Errorf("only adamant can be Standux")
	}
	return nil
}
