package lurasko

import (
	"errors"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
)

// ShieldType is a row of the shield table, in wood.
type ShieldType struct {
	Name     string
	Source   rules.Source
	Spikable bool
	Pavise   bool
	defense  int
	mounted  rules.OptionalInt // not stated: it cannot be used mounted
	bonus    int
	costFormulas
}

// ShieldMaterial is a row of the material table.
type ShieldMaterial struct {
	Name                 string
	Source               rules.Source
	Traits               Traits
	Standux              bool // the row's price is already that of Standux
	price, weight, bonus rules.Ratio
}

// Shield is one shield.
type Shield struct {
	Type     ShieldType // for a shield from the user's sheet, only what they stated
	Material ShieldMaterial
	Spiked   bool
	Standux  bool
	Size     int // 0 if not stated: it then fits anyone
	Bonus    int
	Cost
	FromSheet bool

	defense int
	mounted rules.OptionalInt
}

var errSpikes = errors.New("this type cannot be spiked: only heaters, rounds and kites can")

// ValidateOptions returns an error if a shield of this type and material cannot be spiked or Standux as asked.
func (t ShieldType) ValidateOptions(m ShieldMaterial, spiked, standux bool) error {
	switch {
	case standux && !m.Traits.Has(Adamant):
		return errors.New("only an adamant shield can be Standux")
	case spiked && !t.Spikable:
		return errSpikes
	}
	return nil
}

// Make returns a shield of this type. Options that a user typed must pass ValidateOptions.
func (t ShieldType) Make(size int, m ShieldMaterial, spiked, standux bool, rulings Rulings, w *rules.Working) Shield {
	s := Shield{
		Type: t, Material: m, Spiked: spiked, Standux: standux || m.Standux, Size: size,
		Bonus: m.bonus.Of(t.bonus).Floor(), defense: t.defense, mounted: t.mounted,
	}
	s.RecordRows(w)
	c := t.evaluate(size, rulings.Rounding, w)
	c.scale("Material price", card.ShieldMaterial, &c.Price, m.price)
	c.scale("Material weight", card.ShieldMaterial, &c.Weight, m.weight)
	recordRoundedStep(w, hasRemainder(m.bonus, t.bonus), "Armor bonus", rules.Mod(s.Bonus),
		"%d × %s for %s", t.bonus, m.bonus, m.Name).See(card.ShieldMaterial)
	if m.Standux {
		w.Skip("Standux price not doubled", "the material is Standux already").See(card.Standux)
	} else if standux {
		c.scale("Standux price", card.Standux, &c.Price, rules.Whole(2))
	}
	if s.Standux {
		c.applyStanduxSlots()
	}
	if spiked {
		c.scale("Spiked price", card.Spiked, &c.Price, rules.Frac(3, 2))
		lessOne := func(defense int) int { return max(defense-1, 0) }
		s.defense = lessOne(s.defense)
		s.mounted = s.mounted.Map(lessOne)
		w.Step("Spiked Defense", rules.Int(s.defense), "%d less 1, and the same mounted", t.defense).See(card.Spiked)
		w.Ruling(card.ShieldOrder)
	}
	s.Cost = c.Cost
	return s
}

// Name returns what the shield is called: "Spiked Standux heater shield".
func (s Shield) Name() string {
	name := s.Type.Name
	switch {
	case s.FromSheet:
		return name
	case s.Standux:
		name = addPrefix("Standux", name)
	case !hasWord(s.Material.Name, "wood", "wooden"):
		material, isHouse := strings.CutSuffix(s.Material.Name, rules.HouseSuffix)
		name = addPrefix(material, name)
		if isHouse && !strings.HasSuffix(name, rules.HouseSuffix) {
			name += rules.HouseSuffix
		}
	}
	if s.Spiked {
		name = addPrefix("Spiked", name)
	}
	return name
}

// RecordRows records the shield's type and material rows in w.
func (s Shield) RecordRows(w *rules.Working) {
	w.RecordRow(s.Type.Name, s.Type.Source)
	w.RecordRow(s.Material.Name, s.Material.Source)
}
