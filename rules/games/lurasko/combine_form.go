package lurasko

import (
	"errors"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/card"
)

// PartKind is where one part of a combined range comes from.
type PartKind int

// The kinds of part.
const (
	TypedRange PartKind = iota
	SuitRange
	CreatureRange
)

// Part is one range in a combination, as its form holds it.
type Part struct {
	Kind   PartKind
	Values rules.Values
}

var (
	partRangeField    = &rules.Field{Key: "range", Label: "Range", Kind: rules.RangeField, Placeholder: "such as 10-28"}
	partLimbField     = &rules.Field{Key: "limb_range", Label: "On limbs", Kind: rules.RangeField, Optional: true, Placeholder: "same"}
	partSuitField     = &rules.Field{Key: "armor", Label: "Suit", Kind: rules.RowField, Table: ArmorTable, Example: "Gambeson"}
	partVariantField  = common.WithVisibility(variantField, nil)
	partCreatureField = &rules.Field{
		Key: "creature", Label: "Creature", Kind: rules.RowField, Table: CreaturesTable, Example: "Drake",
	}

	rangesField    = &rules.Field{Key: "ranges", Label: "Ranges", Kind: rules.RangesField, Optional: true}
	materialsField = &rules.Field{
		Key: "materials", Label: "Each range's material", Kind: rules.TextField, Optional: true, Placeholder: "such as plain, metallic",
	}
)

// BonusFields is the form for a combination's armor bonuses.
var BonusFields = rules.CloneFields([]*rules.Field{bonusField, bonusesField}, func(f *rules.Field) {
	f.Group = "Bonuses"
	f.Advanced = false
	if f.Key == bonusesField.Key {
		f.Label = "Named bonuses"
	}
})

// Fields returns the form for a part of this kind.
func (k PartKind) Fields() []*rules.Field {
	switch k {
	case SuitRange:
		return []*rules.Field{partSuitField, partVariantField}
	case CreatureRange:
		return []*rules.Field{partCreatureField, sheetKindField}
	default:
		return []*rules.Field{partRangeField, partLimbField, sheetKindField}
	}
}

// Combination gathers the parts of a combined range.
type Combination struct {
	env   *rules.Env
	armor Armor
	parts []rules.Ruler
}

// NewCombination starts with no parts.
func NewCombination(env *rules.Env) *Combination { return &Combination{env: env} }

// Add reads one part.
func (c *Combination) Add(part Part) error {
	r := c.env.Read(rules.Record{Values: part.Values})
	switch part.Kind {
	case SuitRange:
		c.addSuit(r)
	case CreatureRange:
		c.addCreature(r)
	case TypedRange:
		c.addRange(r, "")
	}
	return r.Err()
}

func (c *Combination) addSuit(r *rules.Reader) {
	if c.armor.Suit != nil {
		r.Fail(partSuitField, errors.New("only one suit can be worn"))
		return
	}
	if t, ok := readPickedRow(r, partSuitField, ReadSuitType); ok {
		suit := &Suit{Type: t, Variant: Variant(r.Text(partVariantField))}
		c.armor.Suit = suit
		c.parts = append(c.parts, rules.Ruler{Label: suit.Name(), Range: suit.armorRange(false, nil)})
	}
}

func (c *Combination) addCreature(r *rules.Reader) {
	creature, ok := r.Row(partCreatureField)
	switch {
	case !ok:
	case isNaturalNotStated(creature):
		r.Fail(partCreatureField, errors.New("its natural armor is not stated; add it as a range"))
	case getNaturalArmor(creature) == "":
		r.Fail(partCreatureField, errors.New("it has no natural armor"))
	default:
		natural := creature.Read().Range(naturalColumn)
		c.addLayer(layer{creature.Name(), natural, natural, readTraits(r, sheetKindField)})
	}
}

func (c *Combination) addRange(r *rules.Reader, name string) {
	typed := layer{name: name, body: r.Range(partRangeField), traits: readTraits(r, sheetKindField)}
	if name == "" {
		typed.name = "Range " + typed.body.String()
	}
	typed.limb = typed.body
	if r.Has(partLimbField) {
		typed.limb = r.Range(partLimbField)
	}
	c.addLayer(typed)
}

func (c *Combination) addLayer(l layer) {
	c.armor.layers = append(c.armor.layers, l)
	c.parts = append(c.parts, rules.Ruler{Label: l.name, Range: l.body})
}

// Parts returns each part's own range on the body, in the order added.
func (c *Combination) Parts() []rules.Ruler { return c.parts }

// Report combines the parts and adds the bonuses, given as BonusFields.
func (c *Combination) Report(bonuses rules.Values) (rules.Report, error) {
	r, w := c.env.Read(rules.Record{Values: bonuses}), c.env.Working()
	armor := c.armor
	armor.bonuses = append([]rules.Amount{{Name: "Armor bonus", N: r.Int(bonusField)}}, r.Amounts(bonusesField)...)
	if err := r.Err(); err != nil {
		return rules.Report{}, err
	}
	if len(c.parts) == 0 {
		return rules.Report{}, errors.New("there are no ranges to combine")
	}
	body, limb := armor.ComputeRange(false, w), armor.ComputeRange(true, nil)
	traits := armor.Traits()
	report := rules.Report{
		Subject: "Combined armor range", Headline: body.String(), Detail: "the same on limbs",
		Badges: traits.Names(), Rulers: armor.Rulers(0), Working: w,
		Figures: []rules.Figure{
			common.NewScriptFigure("range", body),
			common.NewScriptFigure("limb_range", limb),
			common.NewScriptFigure("metallic", rules.Bool(traits.Has(Metallic))),
			common.NewScriptFigure("adamant", rules.Bool(traits.Has(Adamant))),
			common.NewScriptFigure("quartz", rules.Bool(traits.Has(quartz))),
		},
	}
	if limb != body {
		w.Step("On limbs", nil, "again, with each part's limb range").See(card.Reduced)
		report.Detail = armor.ComputeRange(true, w).String() + " on limbs"
	}
	if traits == 0 {
		report.Notes = []string{"Not metallic, adamant or quartz: no part of it is."}
	}
	return report, nil
}

// SuitAsPart returns a built suit as a part of a combination.
func SuitAsPart(env *rules.Env, piece rules.Piece) (Part, error) {
	suit, err := ReadSuit(env, piece)
	if !suit.FromSheet {
		return Part{SuitRange, rules.Values{partSuitField.Key: suit.Type.Name, partVariantField.Key: string(suit.Variant)}}, err
	}
	return Part{TypedRange, rules.Values{
		partRangeField.Key: suit.Type.Range.String(),
		partLimbField.Key:  suit.limbValue(),
		sheetKindField.Key: string(suit.Type.Traits.kind()),
	}}, err
}

func newCombineCalc() rules.Calc {
	fields := []*rules.Field{rangesField, materialsField, partSuitField, partVariantField, partCreatureField}
	return rules.Calc{
		Action: "combine", Summary: "combine armor ranges and add bonuses", Fields: append(fields, BonusFields...),
		Run: runCombine,
	}
}

func runCombine(env *rules.Env, in rules.Values) (rules.Report, error) {
	r, c := env.Read(rules.Record{Values: in}), NewCombination(env)
	ranges, materials := r.Ranges(rangesField), rules.Split(r.Text(materialsField))
	if materials == nil {
		materials = make([]string, len(ranges))
	}
	if len(materials) != len(ranges) {
		return rules.Report{}, materialsField.Errorf("needs one material for each range")
	}
	for i, typed := range ranges {
		values := rules.Values{partRangeField.Key: typed.Range.String(), sheetKindField.Key: materials[i]}
		part := env.Read(rules.Record{Values: values})
		c.addRange(part, typed.Name)
		r.Fail(materialsField, part.Err())
	}
	if r.Has(partSuitField) {
		c.addSuit(r)
	} else if Variant(r.Text(partVariantField)) != Normal {
		r.Fail(partVariantField, errNeedsSuit)
	}
	if r.Has(partCreatureField) {
		c.addCreature(r)
	}
	if !slices.ContainsFunc([]*rules.Field{rangesField, partSuitField, partCreatureField}, r.Has) {
		r.Fail(rangesField, rules.ErrRequired)
	}
	if err := r.Err(); err != nil {
		return rules.Report{}, err
	}
	return c.Report(in)
}
