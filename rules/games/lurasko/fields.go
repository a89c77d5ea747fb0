package lurasko

import (
	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// Fields are the inputs that Shop and Forge share with the core's forms.
var Fields = struct {
	WGT, STR, Reanimator, Headband        *rules.Field
	RestOfWearer                          []*rules.Field // the other sheet fields that affect a kit
	ShieldUse                             []*rules.Field // those that matter only with a shield
	SuitType, Variant, SuitStandux, Noise *rules.Field
	ShieldType, Material, Spiked          *rules.Field
	Size, Attack                          *rules.Field
}{
	WGT: wgtField, STR: strField, Reanimator: reanimatorField, Headband: headbandField,
	RestOfWearer: []*rules.Field{weaponDefenseField, reanimatorField, speciesField, animalField, naturalField,
		clothingField, bonusesField, mountedField, competentField, arcanistField, headbandField},
	ShieldUse: []*rules.Field{strField, mountedField, competentField},
	SuitType:  suitTypeField, Variant: variantField, SuitStandux: suitStanduxField, Noise: sheetNoiseField,
	ShieldType: shieldTypeField, Material: materialField, Spiked: spikedField,
	Size: sizeField, Attack: attackField,
}

// hideUnlessSet returns a copy of f that is visible only while it has a value.
func hideUnlessSet(f *rules.Field) *rules.Field { return common.WithVisibility(f, common.WhenSet(f)) }

// disableWithout returns a Field.DisabledReason that applies while f is blank.
func disableWithout(f *rules.Field, reason string) func(*rules.Reader) string {
	return func(r *rules.Reader) string { return common.ReasonIf(!r.Has(f), reason) }
}
