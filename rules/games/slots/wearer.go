package slots

import (
	"fmt"

	"pavise/rules"
)

const startingSlots = 6

// gear is a suit of armor or a shield.
type gear struct {
	name             string
	source           rules.Source
	score            int // a suit's base score, or what a shield adds
	evasion, agility int
	feature, notes   string
}

// wearer is the pieces currently worn, and the slots and thresholds.
type wearer struct {
	armor, shield  *gear
	unarmoredScore int // replaces a base score while unarmored
	bonus          int // permanent
	temporary      int
	slots, marked  int
	thresholds
}

// computeScore returns the Armor Score: what each marked slot takes off the damage.
func (p wearer) computeScore(w *rules.Working) int {
	total, parts := 0, 0
	add := func(label string, n int, detail, card string) *rules.Working {
		total += n
		parts++
		return w.Step(label, rules.Int(n), "%s", detail).See(card)
	}
	if p.armor != nil {
		add(p.armor.name, p.armor.score, "base score", cardScore)
		w.RecordRow(p.armor.name, p.armor.source)
	}
	if p.unarmoredScore > 0 && p.armor != nil {
		w.Skip("Unarmored score ignored", "armor is worn").See(rulingScore)
	} else if p.unarmoredScore > 0 {
		add("Unarmored score", p.unarmoredScore, "no armor is worn", cardUnarmored).Ruling(rulingScore)
	}
	if p.shield != nil {
		add(p.shield.name, p.shield.score, "while in hand", rulingScore)
		w.RecordRow(p.shield.name, p.shield.source)
	}
	if p.bonus != 0 {
		add("Bonus", p.bonus, "from other abilities", cardScore)
	}
	if p.temporary > 0 {
		add("Temporary score", p.temporary, "while it lasts", cardTemporary).Ruling(rulingScore)
	}
	switch {
	case total < 0:
		w.Step("Armor Score", rules.Int(0), "%d, but never below 0", total).See(rulingScore)
	case parts == 0:
		w.Step("Armor Score", rules.Int(0), "nothing gives one").See(cardUnarmored)
	case parts > 1:
		w.Step("Armor Score", rules.Int(total), "all of these").See(cardScore)
	}
	return max(total, 0)
}

// maxStoppable returns the damage that the open slots could take off.
func (p wearer) maxStoppable() int { return p.markableSlots() * p.computeScore(nil) }

func (p wearer) openSlots() int { return p.slots - p.marked }

func (p wearer) isBroken() bool { return p.slots > 0 && p.openSlots() == 0 }

// markDisabledReason returns why no slot can be marked, or "".
func (p wearer) markDisabledReason() string {
	switch {
	case p.isBroken():
		return "the armor is broken"
	case p.slots == 0:
		return "there are no Armor Slots"
	case p.computeScore(nil) == 0:
		return "the Armor Score is 0"
	}
	return ""
}

func (p wearer) recordMarkDisabled(w *rules.Working) {
	card := cardUnarmored
	if p.isBroken() {
		card = cardBroken
	} else if p.slots == 0 {
		card = cardSlots
	}
	w.Skip("No slot can be marked", "%s", p.markDisabledReason()).See(card)
}

// markableSlots returns the most slots that can be marked currently.
func (p wearer) markableSlots() int {
	if p.markDisabledReason() != "" {
		return 0
	}
	return p.openSlots()
}

// validateMarkCount returns an error if n slots cannot be marked.
func (p wearer) validateMarkCount(n int) error {
	if n <= p.markableSlots() {
		return nil
	}
	if reason := p.markDisabledReason(); reason != "" {
		return fmt.Errorf("must be 0, as %s", reason)
	}
	return fmt.Errorf("can be at most %d, the slots still open", p.openSlots())
}

// sumModifiers returns what the features do to Evasion and Agility.
func (p wearer) sumModifiers() (evasion, agility int) {
	for _, g := range p.listWorn() {
		evasion, agility = evasion+g.evasion, agility+g.agility
	}
	return evasion, agility
}

func (p wearer) listWorn() (pieces []*gear) {
	for _, g := range []*gear{p.armor, p.shield} {
		if g != nil {
			pieces = append(pieces, g)
		}
	}
	return pieces
}
