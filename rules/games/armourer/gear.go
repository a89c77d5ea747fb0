package armourer

import "pavise/rules"

const maxArmourBonus = 3

// gear is a body armour, a shield or a helm.
type gear struct {
	name                       string
	source                     rules.Source
	resistance                 int
	melee, ranged, encumbrance rules.OptionalInt
	qualities
}

// location is where a piece is worn; each holds one piece.
type location int

const (
	body location = iota
	arm
	head
	locationCount
)

// computeBonus returns what a body armour adds to Resistance against this attack.
func (g gear) computeBonus(w *rules.Working, a attack) int {
	bonus := min(g.resistance, maxArmourBonus)
	if bonus < g.resistance {
		w.Step("Armour bonus", rules.Mod(bonus), "+%d is capped at +%d", g.resistance, bonus).
			See(cardResistance).Ruling(rulingCap)
	} else {
		w.Step("Armour bonus", rules.Mod(bonus), "%s", g.name).See(cardResistance)
	}
	loss := g.rating(vulnerable, a.kind)
	if loss == 0 {
		return bonus
	}
	if a.ignoresVulnerable() {
		w.Skip("Vulnerable ignored", "natural attack").See(cardNatural)
		return bonus
	}
	if a.natural {
		w.Step("Natural attack finds gaps", nil, "the creature's entry says so").See(cardNatural)
	}
	remaining := max(bonus-loss, 0)
	w.Step("Vulnerable to "+string(a.kind), rules.Mod(remaining), "%d - %d, at least 0", bonus, loss).See(cardVulnerable)
	return remaining
}
