package lurasko

import (
	"cmp"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/card"
)

const wearerGroup = "Wearer"

// A character's sheet. Build's wearer has the same fields.
var (
	creatureField = common.NewOptionalPicker("creature", "Creature", CreaturesTable, getCreatureSheet)
	wgtField      = &rules.Field{
		Key: "wgt", Label: "WGT", Min: 1, Max: MaxWGT, Optional: true, Placeholder: "1 per 25 lb", Annotate: FormatPounds,
	}
	strField = &rules.Field{Key: "str", Label: "STR", Max: maxRating, Optional: true}
	dexField = &rules.Field{Key: "dex", Label: "DEX", Max: maxRating, Optional: true}
	conField = &rules.Field{Key: "con", Label: "bCON", Max: maxRating, Optional: true}

	speciesField = &rules.Field{
		Key: "species", Label: "Species", Kind: rules.ChoiceField, Default: string(antecessoroid),
		Choices: []rules.Choice{
			{Value: string(antecessoroid), Label: "Antecessoroid"},
			{Value: string(animal), Label: "Animal or beast"},
			{Value: string(Construct), Label: "Construct", Aliases: []string{"amalgamator"}},
		},
	}
	animalField = &rules.Field{
		Key: "animal", Label: "Kind of animal", Kind: rules.TextField, Max: rules.MaxName,
		Optional: true, Placeholder: "such as drake", DisabledReason: disableUnlessAnimal,
	}
	reanimatorField = &rules.Field{
		Key: "reanimator", Label: "Reanimator", Kind: rules.ChoiceField, Default: string(notReanimator),
		Choices: []rules.Choice{
			{Value: string(notReanimator), Label: "No"},
			{Value: string(bound), Label: "Bound", Aliases: []string{rules.Yes}},
			{Value: string(Unbound), Label: "Unbound"},
		},
	}

	naturalField = &rules.Field{
		Key: "natural", Label: "Natural armor", Kind: rules.RangesField, Table: CreaturesTable, Suggest: getNaturalArmor,
		Optional: true, AllowsNone: true, Placeholder: "such as 7-11",
	}
	naturalKindField = &rules.Field{
		Key: "natural_kind", Label: "Natural material", Kind: rules.ChoiceField, Choices: kindChoices,
		Default: string(plainKind), Advanced: true,
	}
	clothingField = &rules.Field{
		Key: "clothing", Label: "Clothing", Kind: rules.ChoiceField, Optional: true, Placeholder: "Usual for species",
		Choices: []rules.Choice{
			{Value: string(clothed), Label: "Clothed"},
			{Value: string(coldGear), Label: "Cold weather"},
			{Value: string(unclothed), Label: "None"},
		},
	}
	bonusesField = &rules.Field{
		Key: "bonuses", Label: "Armor bonuses", Kind: rules.AmountsField, Max: maxRating, Optional: true,
		Placeholder: "such as Bolster 8, Stoneskin 4",
	}
	resistancesField = &rules.Field{
		Key: "resistances", Label: "Resistances, % taken", Kind: rules.AmountsField, Max: maxPercent,
		Optional: true, Placeholder: "such as fire 50, cold 150",
	}

	arcanistField      = rules.Toggle("arcanist", "Arcanist")
	headbandField      = rules.Toggle("headband", "Adamant headband")
	competentField     = &rules.Field{Key: "competent", Label: "Shield competency", Kind: rules.ToggleField, Default: rules.Yes}
	weaponDefenseField = &rules.Field{Key: "weapon_defense", Label: "Weapon Defense", Max: maxRating, Default: "0"}
	mountedField       = rules.Toggle("mounted", "Mounted")
	attackedField      = rules.Toggle("attacked", "Attacked with it")

	sheetFields = append(
		[]*rules.Field{creatureField, wgtField, conField, strField, dexField, naturalField},
		common.AdvancedFields(weaponDefenseField, bonusesField, resistancesField, speciesField, animalField, clothingField,
			reanimatorField, naturalKindField, competentField, arcanistField, headbandField)...)
)

func disableUnlessAnimal(r *rules.Reader) string {
	return common.ReasonIf(Species(r.Text(speciesField)) != animal, "animals only")
}

// ReadWearer reads only the part of a character that decides what they can wear and wield.
func ReadWearer(env *rules.Env, c rules.Character) (Wearer, error) {
	r := env.Read(c.Record, creatureField)
	wearer := readWearer(r, c.CharacterRef)
	return wearer, r.Err()
}

func readWearer(r *rules.Reader, ref rules.CharacterRef) Wearer {
	wearer := Wearer{
		CharacterRef:  ref,
		WGT:           r.Int(wgtField),
		STR:           r.OptionalInt(strField),
		DEX:           r.OptionalInt(dexField),
		Species:       Species(r.Text(speciesField)),
		Reanimator:    Reanimator(r.Text(reanimatorField)),
		competent:     r.Bool(competentField),
		weaponDefense: r.Int(weaponDefenseField),
		Mounted:       r.Bool(mountedField),
		attacked:      r.Bool(attackedField),
	}
	if wearer.Species == animal {
		wearer.Species = cmp.Or(Species(r.Text(animalField)), animal)
	}
	return wearer
}

// readArmor reads the natural armor and clothing.
func readArmor(r *rules.Reader, species Species, w *rules.Working) Armor {
	armor := Armor{clothing: clothing(r.Text(clothingField))}
	switch {
	case armor.clothing != "":
	case species == antecessoroid:
		armor.clothing = clothed
	default:
		armor.clothing = unclothed
	}
	if r.Text(naturalField) != rules.Dash { // the stored form of "none"
		for _, natural := range r.Ranges(naturalField) {
			name := cmp.Or(natural.Name, "Natural armor")
			armor.layers = append(armor.layers, layer{name, natural.Range, natural.Range, readTraits(r, naturalKindField)})
		}
	}
	if len(armor.layers) == 0 {
		w.SkipFields(r, card.Metallic, "no natural armor", naturalKindField)
	}
	return armor
}
