package lurasko

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/games/lurasko/internal/phrase"
)

var (
	shieldTypeField = common.NewPicker("type", "Type", ShieldsTable, "Heater (house)")
	materialField   = &rules.Field{
		Key: "material", Label: "Material", Kind: rules.RowField, Table: MaterialsTable,
		Default: defaultMaterial, IsVisible: shieldTypeField.IsVisible,
	}
	spikedField        = &rules.Field{Key: "spiked", Label: "Spiked", Kind: rules.ToggleField, DisabledReason: disableUnlessSpikable}
	shieldStanduxField = &rules.Field{
		Key: "standux", Label: "Standux", Kind: rules.ToggleField, IsVisible: shieldTypeField.IsVisible,
		DisabledReason: func(r *rules.Reader) string {
			material, _ := readPickedRow(r, materialField, ReadShieldMaterial)
			return getStanduxDisabledReason("shields", material.Traits, material.Standux)
		},
	}

	shieldNameField = &rules.Field{
		Key: rules.NameKey, Label: "Name", Kind: rules.TextField, Max: rules.MaxName, Default: "My shield",
	}
	sheetDefenseField = &rules.Field{Key: "defense", Label: "Defense", Max: maxRating, Example: "3"}
	sheetBonusField   = &rules.Field{Key: "bonus", Label: "Armor bonus", Max: maxRating, Example: "6"}
	sheetMountedField = &rules.Field{
		Key: "mounted_defense", Label: "Mounted Defense", Max: maxRating, Optional: true, Placeholder: "not usable",
	}
	sheetPaviseField = rules.Toggle("pavise", "Stands as cover")
	armorDEXField    = &rules.Field{Key: "armor_dex_loss", Label: "Suit's DEX penalty", Max: maxRating + 2, Default: "0"}

	shieldFields = slices.Concat(
		[]*rules.Field{rules.SheetField, shieldTypeField, materialField},
		common.SheetOnlyFields(shieldNameField, sheetDefenseField, sheetBonusField, sheetMountedField),
		common.SheetOnlyFields(sheetPriceField, sheetWeightField, sheetSlotsField),
		[]*rules.Field{spikedField, shieldStanduxField},
		common.SheetOnlyFields(sheetStanduxField, sheetPaviseField),
		[]*rules.Field{sizeField})
	shieldWearerFields = rules.GroupedFields(wearerGroup, slices.Concat(
		[]*rules.Field{common.WithExample(wgtField, "7"), common.WithExample(strField, "5"), weaponDefenseField, dexField},
		[]*rules.Field{competentField, mountedField},
		common.AdvancedFields(armorDEXField, attackedField))...)
)

func disableUnlessSpikable(r *rules.Reader) string {
	if r.Bool(rules.SheetField) {
		return ""
	}
	t, _ := readPickedRow(r, shieldTypeField, ReadShieldType)
	return common.ReasonIf(!t.Spikable, "not on this type")
}

func newShieldKind() *rules.PieceKind {
	return &rules.PieceKind{
		ID: ShieldPiece, Title: "Shield", Fields: shieldFields, Picker: shieldTypeField, Wearer: shieldWearerFields,
		Fitting: []*rules.Field{sizeField},
		Build:   buildShield, Describe: describeShield, Bulk: getShieldBulk,
	}
}

func describeShield(env *rules.Env, piece rules.Piece) (name, detail string) {
	shield, err := ReadShield(env, piece)
	if err != nil {
		return "Unreadable shield", err.Error()
	}
	return shield.Name(), phrase.AppendSize(fmt.Sprintf("Defense %d, bonus +%d", shield.defense, shield.Bonus), shield.Size)
}

func getShieldBulk(env *rules.Env, piece rules.Piece) rules.Bulk {
	shield, err := ReadShield(env, piece)
	if err != nil {
		return rules.Bulk{}
	}
	return rules.Bulk(shield.Cost)
}

// ReadShield reads a stored shield.
func ReadShield(env *rules.Env, piece rules.Piece) (Shield, error) {
	r := env.Read(piece.Record)
	shield := readShield(r, r.Int(sizeField), ReadRulings(env), nil)
	return shield, r.Err()
}

func readShield(r *rules.Reader, size int, rulings Rulings, w *rules.Working) Shield {
	if r.Bool(rules.SheetField) {
		return readSheetShield(r, size)
	}
	t, hasType := readPickedRow(r, shieldTypeField, ReadShieldType)
	material, hasMaterial := readPickedRow(r, materialField, ReadShieldMaterial)
	if !hasType || !hasMaterial {
		return Shield{}
	}
	spiked, standux := r.Bool(spikedField), r.Bool(shieldStanduxField)
	if err := t.ValidateOptions(material, spiked, standux); errors.Is(err, errSpikes) {
		r.Fail(spikedField, err)
	} else {
		r.Fail(shieldStanduxField, err)
	}
	return t.Make(size, material, spiked, standux, rulings, w)
}

func readSheetShield(r *rules.Reader, size int) Shield {
	shield := Shield{
		Type:   ShieldType{Name: r.Text(shieldNameField), Source: rules.Mine, Pavise: r.Bool(sheetPaviseField)},
		Spiked: r.Bool(spikedField), Standux: r.Bool(sheetStanduxField), Size: size, Cost: readSheetCost(r), FromSheet: true,
		Bonus: r.Int(sheetBonusField), defense: r.Int(sheetDefenseField), mounted: r.OptionalInt(sheetMountedField),
	}
	if shield.Type.Pavise && shield.Spiked {
		r.Fail(spikedField, errSpikes)
	}
	if shield.Standux {
		shield.Material.Traits = adamantKind.traits()
	}
	return shield
}

func buildShield(env *rules.Env, in rules.Record, ref rules.CharacterRef) (rules.Built, error) {
	r, w := env.Read(in), env.Working()
	wearer := readWearer(r, ref)
	size := readSize(r, wearer.ShieldSize(w))
	shield := readShield(r, size, ReadRulings(env), w)
	loss := r.Int(armorDEXField)
	if err := r.Err(); err != nil {
		return rules.Built{}, err
	}
	armored := wearer.withDEXLoss(loss)
	switch {
	case !shield.EvaluateUse(wearer, nil).Usable():
		w.SkipFields(r, card.ShieldMelee, "the shield cannot be used", weaponDefenseField, competentField, dexField, attackedField)
	case loss > 0 && wearer.DEX.OK:
		w.Step("DEX in armor", armored.DEX, "%s less %d", wearer.DEX, loss).See(card.DualWielding)
	case loss > 0:
		w.SkipFields(r, card.DualWielding, "no DEX is given", armorDEXField)
	}
	piece, err := newStoredPiece(env, ShieldPiece, in, shieldFields, size)
	return rules.Built{Piece: piece, Report: buildShieldReport(shield, armored, w),
		HitTarget: shieldToHitTarget(shield, wearer)}, err
}

// shieldToHitTarget returns the shield in the Hit form's terms: by name where that gives the
// same bonus, and else as the bonus this wearer gets.
func shieldToHitTarget(shield Shield, wearer Wearer) rules.Values {
	target := rules.Values{hitShieldField.Key: "", hitMaterialField.Key: "", shieldBonusField.Key: "", paviseUpField.Key: ""}
	in := shield.EvaluateUse(wearer, nil)
	bonus := in.Bonus
	if shield.Type.Pavise && !in.Usable() {
		bonus = shield.computeCoverBonus(wearer, nil)
		target[paviseUpField.Key] = rules.Yes
	}
	if !shield.FromSheet {
		target[hitShieldField.Key] = shield.Type.Name
		target[hitMaterialField.Key] = shield.Material.Name
	}
	if shield.FromSheet || bonus != shield.Bonus {
		target[shieldBonusField.Key] = strconv.Itoa(bonus)
	}
	return target
}
