package lurasko

import "pavise/rules"

// HeadbandPrice is what an adamant headband costs, in coins.
const HeadbandPrice = 80

// Warding is a character's protection against draconic Abilities.
type Warding struct {
	telepathy, telekinesis      string
	wardsMind, wardsTelekinesis bool
}

// Ward computes the Warding. Natural armor counts as a suit does, but has no helmet to remove.
func (a Armor) Ward(helmetOff, headband, arcanist bool) Warding {
	if arcanist {
		return Warding{"resists: arcanist", "resists: arcanist", true, true}
	}
	body := a.Traits()
	if helmetOff {
		a.Suit = nil
	}
	head := a.Traits()
	ward := Warding{describeResistance(head), describeResistance(body), head.Has(Adamant | quartz), body.Has(Adamant | quartz)}
	switch {
	case headband && !head.Has(Adamant):
		ward.telepathy, ward.wardsMind = "resists: headband", true
	case ward.wardsTelekinesis && !ward.wardsMind:
		ward.telepathy = "none: helmet off"
	}
	return ward
}

func describeResistance(traits Traits) string {
	switch {
	case traits.Has(Adamant):
		return "resists: adamant"
	case traits.Has(quartz):
		return "resists: quartz"
	}
	return "no help"
}

// Figures returns the warding as report figures.
func (ward Warding) Figures() []rules.Figure {
	return []rules.Figure{
		{Key: "telepathy", Label: "Draconic telepathy", Value: rules.Text(ward.telepathy)},
		{Key: "telekinesis", Label: "Draconic telekinesis", Value: rules.Text(ward.telekinesis)},
	}
}
