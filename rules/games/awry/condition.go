package awry

import (
	"strconv"

	"pavise/rules"
)

// condition is one of the book's twelve conditions, by the book's number: 1 is the best.
type condition int

const (
	peerless condition = iota + 1
	masterwork
	crafted
	standard
	scratched
	dinged
	battered
	damaged
	broken
	ruined
	destroyed
	disintegrated
)

func (c condition) name() string {
	return [...]string{"Peerless", "Masterwork", "Crafted", "Standard", "Scratched", "Dinged",
		"Battered", "Damaged", "Broken", "Ruined", "Destroyed", "Disintegrated"}[c-peerless]
}

func (c condition) String() string { return strconv.Itoa(int(c)) + " " + c.name() }

// MarshalText gives scripts the name alone.
func (c condition) MarshalText() ([]byte, error) { return []byte(c.name()), nil }

// reductionPenalty returns the amount that the condition subtracts from every reduction.
func (c condition) reductionPenalty() int { return max(int(c-battered), 0) }

// Each Armoursmith rank allows one more quality above Standard.
const (
	maxRank    = int(standard - peerless)
	repairTime = "8 hours"

	repairUncertainNote = "The GM says whether so badly worn a piece can be repaired."
)

// wear is the condition a piece is in, and the quality a repair brings it back to.
type wear struct{ condition, quality condition }

// newWear raises quality to the condition: a piece found Masterwork was made at least that well.
func newWear(current, quality condition) wear { return wear{current, min(current, quality)} }

// isDisintegrated reports whether the piece no longer has any effect, good or bad.
func (p wear) isDisintegrated() bool { return p.condition == disintegrated }

// degrade returns the wear after a telling blow. The piece must not be Disintegrated.
func (p wear) degrade(w *rules.Working, label string) wear {
	before := p.condition
	p.condition++
	w.Step(label+" degrades", p.condition, "telling blow: one step from %s", before).See(cardTelling).Ruling(rulingTelling)
	return p
}

// repair returns the wear after an Armoursmith's work. Rank 0 is a plain repair.
func (p wear) repair(w *rules.Working, rank int) wear {
	bestQuality := standard - condition(rank)
	if bestQuality < p.quality {
		w.Step("Quality raised", bestQuality, "Armoursmith rank %d, from %s", rank, p.quality).See(cardRepair)
		p.quality = bestQuality
	} else if rank > 0 {
		w.Skip("Quality not raised", "rank %d reaches only %s", rank, bestQuality).See(cardRepair)
	}
	w.Step("Condition restored", p.quality, "from %s to its quality", p.condition).See(cardRepair).Ruling(rulingRepair)
	p.condition = p.quality
	return p
}

// meter returns the telling blows a piece can still take, out of those it could when whole.
func (p wear) meter(label string) rules.Meter {
	return rules.Meter{Label: label, Reading: p.condition.String(),
		Filled: int(disintegrated - p.condition), Max: int(disintegrated - p.quality)}
}
