package armourer

import (
	"slices"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// Which of a weapon's two types was declared.
const (
	firstType  = "first"
	secondType = "second"
)

// The attack.
var (
	damageField = &rules.Field{Key: "damage", Label: "Damage", Kind: rules.DiceField, Optional: true, Example: "7",
		Placeholder: "blank before the roll"}
	directField = &rules.Field{Key: "direct", Label: "Direct", Kind: rules.ToggleField, Advanced: true,
		Placeholder: "armour does not meet it"}
	untypedField     = rules.Toggle("untyped", "Untyped attack")
	disableIfUntyped = common.DisableWhen(untypedField, true, "The attack is untyped")
	typeField        = &rules.Field{Key: "type", Label: "Type", Kind: rules.RowField, Table: typeTableID, Example: string(crushing),
		DisabledReason: disableIfUntyped,
		FillValues: func(row rules.Row) rules.Values {
			if row.Read().Bool(shotColumn) {
				return rules.Values{rangeField.Key: string(ranged)}
			}
			return nil
		}}
	secondTypeField = &rules.Field{Key: "second_type", Label: "Second type", Kind: rules.RowField, Table: typeTableID,
		Optional: true, Placeholder: "none", DisabledReason: disableIfUntyped}
	declareField = &rules.Field{Key: "declare", Label: "Declared", Kind: rules.ChoiceField, Default: firstType, Advanced: true,
		Choices: []rules.Choice{{Value: firstType, Label: "First type"}, {Value: secondType, Label: "Second type"}}}
	rangeField = &rules.Field{Key: "attack", Label: "Attack", Kind: rules.ChoiceField, Default: string(melee),
		Choices: []rules.Choice{
			{Value: string(melee), Label: "Melee"},
			{Value: string(ranged), Label: "Ranged"},
			{Value: string(engagedShot), Label: "Engaged shot"},
		}}
	naturalField = rules.Toggle("natural", "Natural attack")
	gapsField    = &rules.Field{Key: "finds_gaps", Label: "Finds gaps", Kind: rules.ToggleField, Advanced: true,
		Placeholder: "its entry triggers Vulnerable", DisabledReason: common.DisableWhen(naturalField, false,
			"Only for natural attacks")}
	criticalField = &rules.Field{Key: "critical", Label: "Critical roll", Kind: rules.DiceField, Optional: true, Advanced: true,
		Placeholder: "the Critical Injury roll"}
	viciousField = &rules.Field{Key: "vicious", Label: "Vicious", Max: rules.MaxNumber, Signed: true, Optional: true, Advanced: true,
		Placeholder: "what it adds to that roll"}

	attackFields = rules.GroupedFields("Attack", damageField, untypedField, typeField, secondTypeField, declareField, rangeField,
		naturalField, gapsField, directField, criticalField, viciousField)
)

// A custom target. The body armour has the same keys as a stored one.
var (
	mightField       = &rules.Field{Key: "might", Label: "Might", Max: maxRating, Optional: true, Example: "3"}
	targetMightField = &rules.Field{Key: mightField.Key, Label: mightField.Label, Max: maxRating, Example: mightField.Example}
	unarmouredField  = rules.Toggle("unarmoured", "No armour")

	heldShieldField = common.NewOptionalPicker(slots[arm].Picker.Key, "Shield", slots[arm].Picker.Table,
		func(row rules.Row) rules.Values {
			return rules.Values{
				shieldMeleeField.Key:     row.Cells[meleeColumn.Key],
				shieldQualitiesField.Key: row.Cells[qualitiesColumn.Key],
			}
		})
	shieldMeleeField = &rules.Field{Key: "shield_melee_defense", Label: "Shield Defense", Max: maxRating, Optional: true,
		Advanced: true, Placeholder: "its Melee Defense"}
	shieldQualitiesField = &rules.Field{Key: "shield_qualities", Label: "Shield qualities", Kind: rules.TextField, Optional: true,
		AllowsNone: true, Advanced: true, Placeholder: "such as " + slots[arm].example}
	shieldDeflectingField = &rules.Field{Key: "shield_deflecting", Label: "Shield deflects", Max: maxRating, Optional: true,
		Advanced: true, Placeholder: "Deflecting, for this type"}

	wornHelmField = common.NewOptionalPicker(slots[head].Picker.Key, "Helm", slots[head].Picker.Table,
		func(row rules.Row) rules.Values {
			g, err := slots[head].ReadRow(row)
			if err != nil {
				return nil // readWornHelm reports it
			}
			return rules.Values{helmField.Key: strconv.Itoa(g.rating(helm, ""))}
		})
	helmField = &rules.Field{Key: "helm", Label: "Helm rating", Max: maxRating, Optional: true, Advanced: true,
		Placeholder: "the X of Helm X"}

	wornArmourFields = slices.DeleteFunc(slices.Clone(slots[body].Fields), func(f *rules.Field) bool {
		return f.Key == encumbranceColumn.Key
	})

	targetFields = rules.GroupedFields("Target", slices.Concat(
		[]*rules.Field{targetMightField, unarmouredField},
		common.DisabledFields(common.DisableWhen(unarmouredField, true, "No armour is worn"), wornArmourFields...),
		[]*rules.Field{heldShieldField, shieldMeleeField, shieldQualitiesField, shieldDeflectingField},
		[]*rules.Field{wornHelmField, helmField})...)
)

func readTarget(env *rules.Env, r *rules.Reader) wearer {
	p := wearer{might: r.OptionalInt(targetMightField)}
	if !r.Bool(unarmouredField) {
		p.worn[body] = slots[body].Read(r)
		validateSheetTypes(env, r, p.worn[body])
	}
	p.worn[arm] = readHeldShield(env, r)
	p.worn[head] = readWornHelm(r)
	return p
}

func readHeldShield(env *rules.Env, r *rules.Reader) *gear {
	row, _ := r.Row(heldShieldField)
	shield := &gear{name: row.Name(), source: row.Source, melee: r.OptionalInt(shieldMeleeField),
		qualities: slots[arm].readQualities(r, shieldQualitiesField)}
	if !r.Has(heldShieldField) {
		r.Fail(shieldQualitiesField, shield.validateTypes(env))
	}
	shield.rated = append(shield.rated, quality{name: deflecting, rating: r.Int(shieldDeflectingField)})
	return shield
}

func readWornHelm(r *rules.Reader) *gear {
	row, picked := r.Row(wornHelmField)
	if picked {
		r.Fail(wornHelmField, slots[head].validateRow(row))
	}
	rating := quality{name: helm, rating: r.Int(helmField)}
	return &gear{name: row.Name(), source: row.Source, rated: []quality{rating}}
}
