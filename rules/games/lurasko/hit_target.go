package lurasko

import (
	"errors"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/card"
)

var errNeedsSuit = errors.New("needs a suit")

func disableUnlessTypedRange(r *rules.Reader) string {
	_, isRow := r.Row(armorField)
	return common.ReasonIf(isRow || !r.Has(armorField), "for a typed range")
}

func disableUnlessPavise(r *rules.Reader) string {
	t, isRow := readPickedRow(r, hitShieldField, ReadShieldType)
	if isRow && t.Pavise || !isRow && r.Has(shieldBonusField) {
		return ""
	}
	return "pavises only"
}

// A custom target.
var (
	armorField = &rules.Field{
		Key: "armor", Label: "Suit, or its range", Kind: rules.RowOrRangeField, Table: ArmorTable,
		Optional: true, Example: "Gambeson", Placeholder: "no suit",
	}
	hitVariantField = &rules.Field{
		Key: variantField.Key, Label: "Variant", Kind: rules.ChoiceField, Choices: variantField.Choices,
		Default: string(Normal), Example: string(Reduced), DisabledReason: disableWithout(armorField, "no suit"),
	}
	hitClothingField = &rules.Field{
		Key: clothingField.Key, Label: "Clothing", Kind: rules.ChoiceField, Choices: clothingField.Choices,
		Default: string(clothed),
	}
	hitLimbField = &rules.Field{
		Key: "limb_range", Label: "Range on limbs", Kind: rules.RangeField,
		Optional: true, Placeholder: "by variant", Advanced: true, DisabledReason: disableUnlessTypedRange,
	}
	hitKindField = &rules.Field{
		Key: "kind", Label: "Suit material", Kind: rules.ChoiceField, Choices: kindChoices,
		Default: string(plainKind), Advanced: true, DisabledReason: disableUnlessTypedRange,
	}
	hitShieldField = &rules.Field{
		Key: "shield", Label: "Shield", Kind: rules.RowField, Table: ShieldsTable, Optional: true, Placeholder: "none, or by bonus",
	}
	hitMaterialField = &rules.Field{
		Key: "shield_material", Label: "Shield material", Kind: rules.RowField, Table: MaterialsTable,
		Default: defaultMaterial, Advanced: true, DisabledReason: disableWithout(hitShieldField, "no shield picked"),
	}
	shieldBonusField = &rules.Field{
		Key: "shield_bonus", Label: "Shield bonus", Max: maxRating * rules.MaxMultiplier,
		Optional: true, Example: "8", Placeholder: "the shield's own",
	}
	paviseUpField = &rules.Field{
		Key: "pavise_up", Label: "Pavise set up", Kind: rules.ToggleField, Advanced: true, DisabledReason: disableUnlessPavise,
	}
	bonusField = &rules.Field{Key: "bonus", Label: "Armor bonus", Max: maxRating, Default: "0", Advanced: true}
	takenField = &rules.Field{Key: "taken", Label: "Damage so far", Max: rules.MaxNumber, Default: "0", Advanced: true}

	targetFields = append(
		rules.GroupedFields("Target", armorField, hitVariantField, naturalField, hitClothingField,
			hitShieldField, shieldBonusField, common.WithExample(conField, "4"), common.WithExample(wgtField, "7")),
		bonusField, takenField, hitLimbField, hitKindField, hitMaterialField, naturalKindField, paviseUpField)
)

// readDefender reads a custom target.
func readDefender(r *rules.Reader, w *rules.Working) defender {
	d := defender{Armor: readArmor(r, antecessoroid, w), wounds: woundState{damage: r.Int(takenField)}}
	d.bonuses = []rules.Amount{{Name: "Armor bonus", N: r.Int(bonusField)}}
	d.Suit = readTargetSuit(r)
	if (d.Suit != nil || len(d.layers) > 0) && d.clothing == unclothed {
		w.SkipFields(r, card.Unarmored, "it counts only with no armor", hitClothingField)
	}
	shield := readTargetShield(r, w)
	if r.Bool(paviseUpField) {
		if disableUnlessPavise(r) != "" {
			r.Fail(paviseUpField, errors.New("needs a pavise, or its bonus"))
		}
		d.pavise = rules.Known(shield)
	} else {
		d.shield = shield
	}
	if r.Has(conField) { // WGT may come alone, from Build
		r.RequireTogether(conField, wgtField)
	}
	if r.Has(conField) && r.Has(wgtField) {
		d.wounds.factor = computeInjuryFactor(r.Int(conField), r.Int(wgtField), w)
	} else {
		w.SkipFields(r, card.Injuries, noFactorText, takenField, wgtField)
	}
	return d
}

// readTargetSuit returns nil if the target wears none.
func readTargetSuit(r *rules.Reader) *Suit {
	for _, f := range []*rules.Field{hitLimbField, hitKindField} {
		if r.Has(f) && disableUnlessTypedRange(r) != "" {
			r.Fail(f, errors.New("needs a suit given as a range"))
		}
	}
	variant := Variant(r.Text(hitVariantField))
	if !r.Has(armorField) {
		if variant != Normal {
			r.Fail(hitVariantField, errNeedsSuit)
		}
		return nil
	}
	if t, ok := readPickedRow(r, armorField, ReadSuitType); ok {
		return &Suit{Type: t, Variant: variant}
	}
	suit := &Suit{Type: SuitType{Name: "Suit", Range: r.Range(armorField), Traits: readTraits(r, hitKindField)}, Variant: variant}
	if r.Has(hitLimbField) {
		suit.sheetLimb = new(r.Range(hitLimbField))
	}
	return suit
}

// readTargetShield returns the armor bonus of the target's shield.
func readTargetShield(r *rules.Reader, w *rules.Working) int {
	if r.Has(hitMaterialField) && !r.Has(hitShieldField) {
		r.Fail(hitMaterialField, errors.New("needs a shield"))
	}
	typed := r.Int(shieldBonusField)
	t, ok := readPickedRow(r, hitShieldField, ReadShieldType)
	if !ok {
		return typed
	}
	material, ok := readPickedRow(r, hitMaterialField, ReadShieldMaterial)
	if !ok {
		return typed
	}
	shield := t.Make(1, material, false, false, Rulings{}, nil)
	shield.RecordRows(w)
	if r.Has(shieldBonusField) {
		w.Step(shield.Name(), rules.Mod(typed), "its bonus as typed").See(card.ShieldMaterial)
		return typed
	}
	w.Step(shield.Name(), rules.Mod(shield.Bonus), "its armor bonus").See(card.ShieldMaterial)
	return shield.Bonus
}
