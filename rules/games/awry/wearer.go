package awry

import (
	"fmt"

	"pavise/rules"
)

const (
	awryDie         = 20
	helmSave        = 2  // on WIL saves against Psionic attacks
	maxPartialBonus = 10 // the most a GM grants for time spent armouring up
)

// wearer is the pieces currently worn and their states. A piece may be Disintegrated: see hasSuit and hasShield.
type wearer struct {
	suit         *suit
	shield       *gear
	proficient   bool // with this suit's category
	partial      bool
	partialBonus int
	helmOff      bool
}

func (p wearer) hasSuit() bool { return p.suit != nil && !p.suit.isDisintegrated() }

func (p wearer) hasShield() bool { return p.shield != nil && !p.shield.isDisintegrated() }

// inPartialArmour reports whether an attack might miss the suit.
func (p wearer) inPartialArmour() bool { return p.hasSuit() && p.partial }

func (p wearer) lacksProficiency() bool { return p.hasSuit() && !p.proficient }

// recordGear records the house rows and the Disintegrated pieces in w.
func (p wearer) recordGear(w *rules.Working) {
	if p.suit != nil {
		p.suit.recordPiece(w, "Armour")
	}
	if p.shield != nil {
		p.shield.recordPiece(w, "Shield")
	}
}

func (g gear) recordPiece(w *rules.Working, label string) {
	w.RecordRow(g.name, g.source)
	if g.isDisintegrated() {
		w.Skip(label+" not counted", "it is Disintegrated").See(rulingDisintegrated).Ruling(rulingDisintegrated)
	}
}

// penalties is the armour's modifiers, which apply whether or not an attack hits.
type penalties struct {
	toHit    int // the attacker's bonus
	move     int
	attack   int // on the wearer's own attacks
	provokes bool
	awry     int
}

func (p wearer) computePenalties(w *rules.Working) penalties {
	total := penalties{awry: p.computeAwry(w)}
	if !p.hasSuit() {
		return total
	}
	s := p.suit
	total.toHit = s.toHit
	total.move = s.move
	cause := string(s.category) + " armour"
	if s.toHit != categories[s.category].toHit {
		cause = "the suit's own figure"
	}
	if p.proficient {
		w.Step("Attackers' bonus to hit", rules.Mod(total.toHit), "%s, proficient", cause).See(cardStruck)
		w.Step("Movement", rules.Mod(total.move), "%s", s.name).See(cardMovement)
		return total
	}
	total.toHit++
	total.move--
	total.attack = -1
	total.provokes = true
	w.Step("Attackers' bonus to hit", rules.Mod(total.toHit), "%s %d + 1, not proficient", cause, s.toHit).
		See(rulingProficiency).Ruling(rulingProficiency)
	w.Step("Movement", rules.Mod(total.move), "%d - 1, not proficient", s.move).
		See(rulingProficiency).Ruling(rulingProficiency)
	w.Step("Wearer's attack rolls", rules.Mod(total.attack), "not proficient, so moving also provokes").
		See(rulingProficiency).Ruling(rulingProficiency)
	return total
}

// computeAwry returns the d20 roll at or under which a spell may go awry.
func (p wearer) computeAwry(w *rules.Working) int {
	var fromSuit, fromShield int
	if p.hasSuit() {
		fromSuit = p.suit.awry
	}
	if p.hasShield() {
		fromShield = p.shield.awry
	}
	total := fromSuit + fromShield
	if total > 0 {
		w.Step("Awry chance", awryChance(total), "armour %d + shield %d", fromSuit, fromShield).
			See(cardCasting).Ruling(rulingAwry)
	}
	return total
}

// awryChance is displayed as "3 in 20". Its JSON form is the number alone.
type awryChance int

func (n awryChance) String() string { return fmt.Sprintf("%d in %d", min(int(n), awryDie), awryDie) }

// psionicSave returns the helm's bonus.
func (p wearer) psionicSave(w *rules.Working) int {
	if !p.hasSuit() || !p.suit.helm {
		return 0
	}
	if p.helmOff {
		w.Skip("No bonus against Psionic attacks", "the helm is off").See(cardHelms)
		return 0
	}
	w.Step("WIL saves against Psionic attacks", rules.Mod(helmSave), "a helm is worn").See(cardHelms)
	return helmSave
}

// computeReduction returns what the wearer's suit, if any, stops of one type.
func (p wearer) computeReduction(w *rules.Working, t damageType) int {
	if p.suit == nil {
		return 0
	}
	return p.suit.computeReduction(w, t)
}
