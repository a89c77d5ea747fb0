package awry

import (
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// The values of the Hit form's choices.
const (
	onArmour = "armour"
	onShield = "shield"
	pass     = "pass"
	fail     = "fail"
)

// The attack.
var (
	damageField = &rules.Field{Key: "damage", Label: "Damage", Kind: rules.DiceField, Example: "7", Placeholder: "number or dice"}
	typeField   = &rules.Field{Key: "type", Label: "Type", Kind: rules.ChoiceField, Example: "slash", Choices: []rules.Choice{
		slash:  {Value: "slash", Label: "Slash", Aliases: []string{"slashing", "s"}},
		crush:  {Value: "crush", Label: "Crush", Aliases: []string{"crushing", "bludgeoning", "blunt", "c"}},
		pierce: {Value: "pierce", Label: "Pierce", Aliases: []string{"piercing", "p"}},
		energy: {Value: "energy", Label: "Energy", Aliases: []string{"fire", "cold", "lightning", "e"}},
	}}
	directField = &rules.Field{Key: "direct", Label: "Direct", Kind: rules.ToggleField, Advanced: true,
		Placeholder: "armour does not meet it"}
	tellingField = &rules.Field{Key: "telling", Label: "Telling blow", Kind: rules.ToggleField,
		DisabledReason: common.DisableWhen(directField, true, "Direct damage meets no armour")}
	degradeField = &rules.Field{Key: "degrade", Label: "Piece to degrade", Kind: rules.ChoiceField, Default: onArmour,
		Choices: []rules.Choice{
			{Value: onArmour, Label: "Armour", Aliases: []string{"armor"}},
			{Value: onShield, Label: "Shield"},
		},
		DisabledReason: common.DisableWhen(tellingField, false, "Only on a telling blow")}
	hitByField = &rules.Field{Key: "hit_by", Label: "Hit by", Max: maxFigure, Optional: true, Advanced: true,
		Placeholder: "for partial armour"}
	checkField = &rules.Field{Key: "check", Label: "AGL check", Kind: rules.ChoiceField, Optional: true, Advanced: true,
		Placeholder: "for partial armour",
		Choices: []rules.Choice{
			{Value: pass, Label: "Passed", Aliases: []string{"success"}},
			{Value: fail, Label: "Failed", Aliases: []string{"failure"}},
		}}

	attackFields = rules.GroupedFields("Attack",
		damageField, typeField, directField, tellingField, degradeField, hitByField, checkField)
)

// A custom target. The suit has the same keys as a stored one.
var (
	unarmouredField = rules.Toggle("unarmoured", "No armour")
	proficientField = &rules.Field{Key: "proficient", Label: "Proficient", Kind: rules.ToggleField, Default: rules.Yes}
	heldShieldField = common.NewOptionalPicker("shield", "Shield", shieldTableID, func(row rules.Row) rules.Values {
		return rules.Values{shieldAwryField.Key: row.Cells[awryColumn.Key]}
	})
	shieldAwryField = &rules.Field{Key: "shield_awry", Label: "Shield's Awry", Max: awryDie, Signed: true, Optional: true,
		Advanced: true, Placeholder: "from your sheet"}
	shieldConditionField = newConditionField("shield_condition", "Shield condition")
	partialField         = &rules.Field{Key: "partial", Label: "Partial armour", Kind: rules.ToggleField, Advanced: true}
	partialBonusField    = &rules.Field{Key: "partial_bonus", Label: "GM's bonus", Kind: rules.DiceField, Max: maxPartialBonus,
		Default: "0", Placeholder: "0 to 10, d10 or 2d6-2"}

	wornSuitFields = slices.Concat(
		[]*rules.Field{rules.SheetField, suitPicker}, suitHitFields, []*rules.Field{conditionField, proficientField})

	disableIfUnarmoured  = common.DisableWhen(unarmouredField, true, "No armour is worn")
	disableUnlessPartial = common.DisableWhen(partialField, false, "Only in partial armour")
	targetFields         = rules.GroupedFields("Target", slices.Concat(
		[]*rules.Field{unarmouredField},
		common.DisabledFields(disableIfUnarmoured, wornSuitFields...),
		[]*rules.Field{heldShieldField, shieldAwryField},
		common.AdvancedFields(shieldConditionField),
		common.DisabledFields(disableIfUnarmoured, partialField),
		common.AdvancedFields(common.DisabledFields(disableUnlessPartial, partialBonusField)...))...)
)

func readTarget(r *rules.Reader) wearer {
	p := wearer{proficient: r.Bool(proficientField), partial: r.Bool(partialField), partialBonus: r.Int(partialBonusField)}
	if !r.Bool(unarmouredField) {
		p.suit = suitType.Read(r)
	}
	if r.Has(shieldAwryField) {
		row, _ := r.Row(heldShieldField)
		p.shield = &gear{name: row.Name(), source: row.Source, awry: r.Int(shieldAwryField),
			wear: newWear(readCondition(r, shieldConditionField), standard)}
	}
	return p
}

// readAttack requires the damage type only if a suit can apply.
func readAttack(r *rules.Reader, p wearer) attack {
	a := attack{
		damage:   r.Int(damageField),
		direct:   r.Bool(directField),
		hitBy:    r.OptionalInt(hitByField),
		onShield: r.Text(degradeField) == onShield,
		passed:   r.Text(checkField) == pass,
	}
	a.telling = r.Bool(tellingField) && !a.direct
	if p.canHitSuit(a) || r.Has(typeField) {
		a.kind = damageType(r.ChoiceIndex(typeField))
	}
	return a
}

// recordUnusedAttackFields records the attack inputs that had no effect.
func recordUnusedAttackFields(w *rules.Working, r *rules.Reader, p wearer, a attack) {
	switch {
	case a.direct:
		w.SkipFields(r, rulingDirect, "direct damage", typeField, tellingField, hitByField, checkField)
	case !p.hasSuit():
		w.SkipFields(r, cardReduction, "no armour is worn", typeField, hitByField, checkField)
	case !p.partial:
		w.SkipFields(r, cardPartial, "the whole suit is worn", hitByField, checkField)
	}
	if !a.telling && r.Has(degradeField) {
		w.Skip("Nothing degrades", "not a telling blow").See(cardTelling)
	}
}

// recordUnusedTargetFields records the custom target's inputs that had no effect.
func recordUnusedTargetFields(w *rules.Working, r *rules.Reader, p wearer) {
	switch {
	case p.suit == nil:
		w.SkipFields(r, cardReduction, "no armour is worn", wornSuitFields...)
		w.SkipFields(r, cardPartial, "no armour is worn", partialField, partialBonusField)
	case p.suit.isDisintegrated():
		w.SkipFields(r, rulingDisintegrated, "the suit is Disintegrated", proficientField, partialField, partialBonusField)
	case !p.partial:
		w.SkipFields(r, cardPartial, "the whole suit is worn", partialBonusField)
	}
	if p.shield == nil {
		w.SkipFields(r, rulingShields, "no shield is held", shieldConditionField)
	}
}
