package lurasko

import (
	"cmp"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/games/lurasko/internal/phrase"
)

var (
	suitTypeField = common.NewPicker("type", "Type", ArmorTable, "Steel full plate")
	variantField  = &rules.Field{
		Key: "variant", Label: "Variant", Kind: rules.ChoiceField, Choices: common.NewChoices(Variants...),
		Default: string(Normal), IsVisible: suitTypeField.IsVisible,
	}
	suitStanduxField = &rules.Field{
		Key: "standux", Label: "Standux", Kind: rules.ToggleField, IsVisible: suitTypeField.IsVisible,
		DisabledReason: func(r *rules.Reader) string {
			t, _ := readPickedRow(r, suitTypeField, ReadSuitType)
			return getStanduxDisabledReason("suits", t.Traits, t.Standux)
		},
	}

	suitNameField = &rules.Field{
		Key: rules.NameKey, Label: "Name", Kind: rules.TextField, Max: rules.MaxName, Default: "My suit",
	}
	sheetRangeField = &rules.Field{Key: "range", Label: "Armor range", Kind: rules.RangeField, Example: "16-28"}
	sheetLimbField  = &rules.Field{
		Key: "limb_range", Label: "Range on limbs", Kind: rules.RangeField, Optional: true, Placeholder: "the same",
	}
	sheetKindField = &rules.Field{
		Key: "kind", Label: "Material", Kind: rules.ChoiceField, Choices: kindChoices, Default: string(plainKind),
	}
	sheetFitField   = newOptionalChoiceField("fit", "Fit", fitChoices)
	sheetNoiseField = newOptionalChoiceField("noise", "Noise", noiseChoices)
	sheetDEXField   = &rules.Field{Key: "dex_loss", Label: "DEX it costs", Max: maxRating, Default: "0"}

	ownFitField   = &rules.Field{Key: "own", Label: "Fitted to wearer", Kind: rules.ToggleField, Default: rules.Yes, Advanced: true}
	fittedToField = &rules.Field{
		Key: "fitted_to", Label: "Fitted to", Kind: rules.TextField, Max: rules.MaxName,
		Default: "someone else", Advanced: true, DisabledReason: common.DisableWhen(ownFitField, true, "this wearer"),
	}
	madeForField = &rules.Field{
		Key: "made_for", Label: "Made for species", Kind: rules.TextField, Max: rules.MaxName,
		Optional: true, Placeholder: "the wearer's", Advanced: true,
	}
	sameSpeciesField = hideUnlessSet(&rules.Field{
		Key: "same_species", Label: "Same species", Kind: rules.ToggleField, Default: rules.Yes,
	})

	suitFields = slices.Concat(
		[]*rules.Field{rules.SheetField, suitTypeField, common.WithExample(variantField, string(Reduced))},
		common.SheetOnlyFields(suitNameField, sheetRangeField, sheetLimbField, sheetKindField, sheetFitField, sheetNoiseField,
			sheetDEXField),
		common.SheetOnlyFields(sheetPriceField, sheetWeightField, sheetSlotsField),
		[]*rules.Field{sizeField, suitStanduxField},
		common.SheetOnlyFields(sheetStanduxField),
		[]*rules.Field{ownFitField, fittedToField, madeForField, sameSpeciesField})
	suitWearerFields = rules.GroupedFields(wearerGroup, slices.Concat(
		[]*rules.Field{common.WithExample(wgtField, "7"), reanimatorField, speciesField, animalField, naturalField},
		common.AdvancedFields(naturalKindField, arcanistField, headbandField))...)
)

func newOptionalChoiceField(key rules.Key, label string, choices []rules.Choice) *rules.Field {
	return &rules.Field{Key: key, Label: label, Kind: rules.ChoiceField, Choices: choices, Optional: true, Placeholder: rules.NotStated}
}

func getStanduxDisabledReason(pieces string, material Traits, already bool) string {
	if already {
		return "it is Standux already"
	}
	return common.ReasonIf(!material.Has(Adamant), "adamant "+pieces+" only")
}

func newSuitKind() *rules.PieceKind {
	return &rules.PieceKind{
		ID: SuitPiece, Title: "Suit", Fields: suitFields, Picker: suitTypeField, Wearer: suitWearerFields,
		Fitting: []*rules.Field{sizeField, ownFitField, fittedToField, madeForField, sameSpeciesField},
		Build:   buildSuit, Reopen: reopenSuit, Describe: describeSuit, Bulk: getSuitBulk,
	}
}

func reopenSuit(piece rules.Piece, owner rules.CharacterRef) rules.Values {
	if owner.ID != 0 && (Suit{FittedTo: piece.FittedTo}).IsFittedTo(owner) {
		return piece.Values
	}
	return piece.Values.Merge(rules.Values{ownFitField.Key: rules.No, fittedToField.Key: piece.FittedTo.Name})
}

func describeSuit(env *rules.Env, piece rules.Piece) (name, detail string) {
	suit, err := ReadSuit(env, piece)
	if err != nil {
		return "Unreadable suit", err.Error()
	}
	detail = phrase.AppendSize(phrase.FormatRanges(suit.armorRange(false, nil), suit.armorRange(true, nil)), suit.Size)
	if suit.Species != "" && suit.Species != antecessoroid {
		detail += ", for " + string(suit.Species)
	}
	if suit.Type.Fit == Strict && suit.FittedTo.Name != "" {
		detail += ", fitted to " + suit.FittedTo.Name
	}
	return suit.Name(), detail
}

// getSuitBulk gives a suit that is worn no carry slots.
func getSuitBulk(env *rules.Env, piece rules.Piece) rules.Bulk {
	suit, err := ReadSuit(env, piece)
	if err != nil {
		return rules.Bulk{}
	}
	if piece.Equipped {
		suit.Slots = rules.Known(0)
	}
	return rules.Bulk(suit.Cost)
}

// ReadSuit reads a stored suit.
func ReadSuit(env *rules.Env, piece rules.Piece) (Suit, error) {
	r := env.Read(piece.Record)
	suit := readSuit(r, r.Int(sizeField), Variant(r.Text(variantField)), ReadRulings(env), nil)
	suit.Species = Species(r.Text(madeForField))
	suit.FittedTo = piece.FittedTo
	return suit, r.Err()
}

func readSuit(r *rules.Reader, size int, variant Variant, rulings Rulings, w *rules.Working) Suit {
	if r.Bool(rules.SheetField) {
		return readSheetSuit(r, size)
	}
	t, ok := readPickedRow(r, suitTypeField, ReadSuitType)
	if !ok {
		return Suit{}
	}
	r.Fail(suitStanduxField, t.ValidateOptions(r.Bool(suitStanduxField)))
	return t.Make(size, variant, r.Bool(suitStanduxField), rulings, w)
}

func readSheetSuit(r *rules.Reader, size int) Suit {
	t := SuitType{
		Name: r.Text(suitNameField), Source: rules.Mine, Traits: readTraits(r, sheetKindField), Standux: r.Bool(sheetStanduxField),
		Range: r.Range(sheetRangeField), Fit: Fit(r.Text(sheetFitField)),
	}
	r.Fail(sheetStanduxField, t.ValidateOptions(t.Standux))
	suit := Suit{
		Type: t, Variant: Normal, Standux: t.Standux, Size: size,
		Noise: Noise(r.Text(sheetNoiseField)), DEX: -r.Int(sheetDEXField), Cost: readSheetCost(r), FromSheet: true,
	}
	if r.Has(sheetLimbField) {
		suit.sheetLimb = new(r.Range(sheetLimbField))
	}
	return suit
}

func buildSuit(env *rules.Env, in rules.Record, ref rules.CharacterRef) (rules.Built, error) {
	r, w, rulings := env.Read(in), env.Working(), ReadRulings(env)
	wearer := readWearer(r, ref)
	size := readSize(r, wearer.SuitSize(w))
	species := cmp.Or(Species(r.Text(madeForField)), wearer.Species)
	if !r.Bool(sameSpeciesField) && !r.Has(madeForField) {
		species = "another species"
	}
	fittedTo := ref
	if !r.Bool(ownFitField) {
		fittedTo = rules.CharacterRef{Name: r.Text(fittedToField)}
	}
	inVariant := func(variant Variant, w *rules.Working) Suit {
		suit := readSuit(r, size, variant, rulings, w)
		suit.Species, suit.FittedTo = species, fittedTo
		return suit
	}
	suit := inVariant(Variant(r.Text(variantField)), w)
	armor := readArmor(r, wearer.Species, w)
	armor.Suit = &suit
	ward := armor.Ward(false, r.Bool(headbandField), r.Bool(arcanistField))
	if err := r.Err(); err != nil {
		return rules.Built{}, err
	}
	report := buildSuitReport(armor, wearer, ward, w)
	recordUnusedSuitFields(r, armor, w)
	if !suit.FromSheet {
		for _, variant := range Variants {
			other := inVariant(variant, nil)
			report.Options = append(report.Options, rules.Option{
				Title: variant.title(), Figures: other.Figures(other.EvaluateFit(wearer, nil)),
				Chosen: variant == suit.Variant, Set: rules.Values{variantField.Key: string(variant)},
			})
		}
	}
	own := in.Set(rules.Values{
		madeForField.Key: string(species), ownFitField.Key: "", fittedToField.Key: "", sameSpeciesField.Key: "",
	})
	piece, err := newStoredPiece(env, SuitPiece, own, suitFields, size)
	piece.FittedTo = fittedTo
	return rules.Built{Piece: piece, Report: report, HitTarget: suitToHitTarget(suit, in.Values)}, err
}

func recordUnusedSuitFields(r *rules.Reader, armor Armor, w *rules.Working) {
	switch {
	case armor.Suit.Type.Fit != Strict:
		w.SkipFields(r, card.Fit, "only a strict suit is fitted to one wearer", ownFitField, fittedToField)
	case r.Bool(ownFitField):
		w.SkipFields(r, card.Fit, "it is fitted to this wearer", fittedToField)
	}
	if disableUnlessAnimal(r) != "" {
		w.SkipFields(r, card.Species, "the wearer is not an animal", animalField)
	}
	if r.Has(madeForField) {
		w.SkipFields(r, card.Species, "the species it was made for is named", sameSpeciesField)
	}
	switch {
	case r.Bool(arcanistField):
		w.SkipFields(r, card.Draconic, "an arcanist has no need of it", headbandField)
	case armor.Traits().Has(Adamant):
		w.SkipFields(r, card.Headband, "adamant armor does as much", headbandField)
	}
}

// suitToHitTarget returns the suit and its wearer in the Hit form's terms.
func suitToHitTarget(suit Suit, in rules.Values) rules.Values {
	target := rules.Values{
		armorField.Key:       suit.Type.Name,
		variantField.Key:     string(suit.Variant),
		hitLimbField.Key:     "",
		hitKindField.Key:     "",
		naturalField.Key:     in[naturalField.Key],
		naturalKindField.Key: in[naturalKindField.Key],
	}
	if suit.FromSheet {
		target[armorField.Key] = suit.Type.Range.String()
		target[hitKindField.Key] = string(suit.Type.Traits.kind())
		target[hitLimbField.Key] = suit.limbValue()
	}
	return target
}
