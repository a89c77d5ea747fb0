package stamina

import (
	"errors"
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// The values of protectField.
const (
	spFirst     = "sp"
	ipFirst     = "ip"
	customSplit = "split"
)

// The attack, and the player's choice.
var (
	damageField = &rules.Field{Key: "damage", Label: "Damage", Kind: rules.DiceField, Example: "9", Placeholder: "number or dice"}
	directField = &rules.Field{Key: "direct", Label: "Direct damage", Kind: rules.DiceField, Optional: true,
		Example: "3", Placeholder: "straight to IP"}
	protectField = &rules.Field{Key: "protect", Label: "Protect", Kind: rules.ChoiceField, Example: ipFirst,
		Choices: []rules.Choice{
			{Value: spFirst, Label: "SP", Aliases: []string{"stamina"}},
			{Value: ipFirst, Label: "IP", Aliases: []string{"injury"}},
			{Value: customSplit, Label: "Split"},
		}}
	splitField = &rules.Field{Key: "split", Label: "Points to IP", Max: rules.MaxNumber, Default: "1",
		DisabledReason: disableUnlessSplit}
	dexLimitField = &rules.Field{Key: "dex_limit", Label: "DEX allowed", Max: maxPoints, Optional: true, Advanced: true,
		Placeholder: "all; 0 if surprised"}
	bypassField = &rules.Field{Key: "bypass", Label: "Bypasses armor", Kind: rules.ToggleField, Advanced: true}

	attackFields = rules.GroupedFields("Attack", damageField, directField, protectField, splitField, dexLimitField, bypassField)
)

func disableUnlessSplit(r *rules.Reader) string {
	return common.ReasonIf(r.Has(protectField) && r.Text(protectField) != customSplit, "Only for a split")
}

// pool is the typed Armor Points of one kind, which count as a single piece.
type pool struct {
	name               string
	points, durability *rules.Field
}

func newPool(key rules.Key, d defense, name, example string) pool {
	kind := d.String()
	if d == none { // the book's name would read as "no points"
		kind = "IP-only"
	}
	points := &rules.Field{Key: key, Label: kind + " points", Max: maxPoints, Default: "0", Example: example}
	left := &rules.Field{Key: key + "_durability", Label: kind + " Durability", Max: rules.MaxNumber, Optional: true,
		Placeholder: "not tracked"}
	return pool{name, points, left}
}

// A custom target: typed points, plus pieces from the tables.
var (
	spField  = &rules.Field{Key: "sp", Label: "SP now", Max: rules.MaxNumber, Example: "10"}
	ipField  = &rules.Field{Key: "ip", Label: "IP now", Max: rules.MaxNumber, Optional: true, Example: "14"}
	dexField = &rules.Field{Key: "dex", Label: "DEX bonus", Max: maxPoints, Signed: true, Default: "0"}

	pools = [...]pool{
		full:   newPool("full", full, "Full armor", ""),
		half:   newPool("half", half, "Half armor", "4"),
		none:   newPool("none", none, "IP-only armor", ""),
		shield: newPool("shield", shield, "Shield", ""),
	}
	armorRowFields = []*rules.Field{
		common.NewOptionalPicker("armor", "Add armor", armorTableID, nil),
		common.NewOptionalPicker("armor2", "Add a second", armorTableID, nil),
		common.NewOptionalPicker("armor3", "Add a third", armorTableID, nil),
	}
	shieldRowField = common.NewOptionalPicker("shield_type", "Add a shield", shieldTableID, nil)

	gearFields = slices.Concat(
		[]*rules.Field{pools[full].points, pools[half].points, pools[none].points, pools[shield].points},
		common.AdvancedFields(pools[full].durability, pools[half].durability, pools[none].durability, pools[shield].durability),
		common.AdvancedFields(armorRowFields...), common.AdvancedFields(shieldRowField))
	targetFields = rules.GroupedFields("Target",
		slices.Concat([]*rules.Field{spField, ipField}, gearFields, []*rules.Field{dexField})...)
)

func readTarget(r *rules.Reader, w *rules.Working) wearer {
	p := wearer{sp: r.OptionalInt(spField), ip: r.OptionalInt(ipField), dex: r.Int(dexField)}
	p.maxSP, p.maxIP = p.sp, p.ip
	for d, typed := range pools {
		g := gear{name: typed.name, defense: defense(d), points: r.Int(typed.points), remaining: r.OptionalInt(typed.durability)}
		g.durability = g.remaining
		switch {
		case g.points > 0 && g.isDestroyed():
			w.Skip(g.name+" ignored", "destroyed").See(cardDurability)
		case g.points > 0:
			p.pieces = append(p.pieces, g)
		case g.remaining.OK && !r.Has(typed.points):
			r.RequireTogether(typed.points, typed.durability)
		default:
			w.SkipFields(r, cardDurability, "there are no such points", typed.durability)
		}
	}
	for _, f := range armorRowFields {
		if row, ok := r.Row(f); ok {
			p.pieces = append(p.pieces, armorType.ReadPicked(r, f, row))
		}
	}
	if row, ok := r.Row(shieldRowField); ok {
		if p.sumPoints(shield) > 0 {
			r.Fail(shieldRowField, errors.New("give a shield or Shield points, not both"))
		}
		p.pieces = append(p.pieces, shieldType.ReadPicked(r, shieldRowField, row))
	}
	return p
}

// readAttack requires damage only if there is no Direct damage.
func readAttack(r *rules.Reader) attack {
	a := attack{direct: r.Int(directField), dexLimit: r.OptionalInt(dexLimitField), bypass: r.Bool(bypassField)}
	if r.Has(damageField) || !r.Has(directField) {
		a.damage = r.Int(damageField)
	}
	return a
}

func hasProtectChoice(r *rules.Reader) bool { return r.Has(protectField) || r.Has(splitField) }

// readSplit returns the player's choice. A number of points alone means a split.
func readSplit(r *rules.Reader, flexiblePoints int) split {
	value := customSplit
	if r.Has(protectField) || !r.Has(splitField) {
		value = r.Text(protectField)
	}
	points := r.Int(splitField)
	switch {
	case value != customSplit && r.Has(splitField):
		r.Fail(splitField, errors.New("goes only with a split, not with protecting SP or IP"))
	case r.Has(splitField) && points > flexiblePoints:
		r.Fail(splitField, fmt.Errorf("can be at most %d, the Full, Half and DEX points together", flexiblePoints))
	case value == customSplit:
		return split(points)
	case value == spFirst:
		return protectSP
	}
	return protectIP
}

// toValues returns a choice as the form holds it.
func (s split) toValues() rules.Values {
	switch s {
	case protectSP:
		return rules.Values{protectField.Key: spFirst, splitField.Key: ""}
	case protectIP:
		return rules.Values{protectField.Key: ipFirst, splitField.Key: ""}
	}
	return rules.Values{protectField.Key: customSplit, splitField.Key: rules.Int(s).String()}
}
