package lurasko

import (
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

func buildVocabulary(env *rules.Env, characters []rules.Character) rules.Vocabulary {
	var phrases []rules.Phrase
	for _, injury := range append(injuryTypes[:], anyBodyInjury, anyLimbInjury) {
		phrases = append(phrases, injuryField.Phrases(string(injury), injury.words()...)...)
	}
	phrases = slices.Concat(phrases,
		injuryField.Phrases(string(superficialInjury), "sup"),
		injuryField.Phrases(string(perceptionInjury), "per"),
		injuryField.Phrases(string(mobilityInjury), "mob"),
		attackField.Phrases(melee, melee),
		attackField.Phrases(ranged, ranged),
		directField.Phrases(rules.Yes, "direct"),
		bypassedField.Phrases(rules.No, "guarded"),
		bypassedField.Phrases(rules.Yes, "exposed", "clear", "clear shot"),
		becameCoreField.Phrases(rules.Yes, "became core"),
		powerField.Phrases(rules.Yes, "power", "power defense"),
		guardField.Phrases(string(shieldGuard), "use shield"),
		guardField.Phrases(string(coverGuard), "use cover"),
	)
	for _, name := range listDamageTypes(env, characters) {
		phrases = append(phrases, resistanceField.Phrases(name, name)...)
	}
	return rules.Vocabulary{
		Numbers: []*rules.Field{damageField, driveField},
		Labels: []rules.Label{
			{Field: damageField, Words: []string{"damage", "dmg"}},
			{Field: driveField, Words: []string{"drive", "drv"}},
			{Field: failedByField, Words: []string{"by", "failed by", "failed"}},
			{Field: coverField, Words: []string{"cover"}},
			{Field: marginField, Words: []string{"margin"}},
			{Field: percentField, Words: []string{"percent", "%"}},
		},
		DamageName:      resistanceField,
		Phrases:         phrases,
		Rows:            []*rules.Field{attackerField},
		Assumed:         rules.Values{injuryField.Key: string(untypedInjury)},
		AssumedForSaved: rules.Values{attackField.Key: unstatedKind},
		Examples: []string{
			"NAME 17, 20 drive", "NAME 17 20 arm", "NAME 15dmg 26drv ranged by 21", "NAME goblin", "foes 30 12",
			"NAME 6 direct core", "NAME 9 18 ranged cover 6 margin 15", "NAME 9 18 power became core",
		},
	}
}

// listDamageTypes returns every type that someone in the campaign resists, or is weak to.
func listDamageTypes(env *rules.Env, characters []rules.Character) []string {
	var types []string
	for _, c := range characters {
		r := env.Read(c.Record)
		resistances := r.Amounts(resistancesField)
		if creature, ok := r.Row(creatureField); ok && resistances == nil {
			resistances = creature.Read().Amounts(resistanceColumn)
		}
		for _, resistance := range resistances {
			types = append(types, textutil.Fold(resistance.Name))
		}
	}
	slices.Sort(types)
	return slices.Compact(types)
}
