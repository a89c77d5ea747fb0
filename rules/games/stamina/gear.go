package stamina

import (
	"slices"
	"strings"

	"pavise/rules"
)

// defense is what a piece's Armor Points can stop: its SP Defense, or that it is a shield.
type defense int

const (
	full defense = iota
	half
	none
	shield
	defenseCount
)

// spendingOrder puts first the points that are of least use against SP.
var spendingOrder = [...]defense{shield, none, half, full}

func (d defense) String() string { return [...]string{"Full", "Half", "None", "Shield"}[d] }

// protectsSP reports whether the points can stop SP as well as IP.
func (d defense) protectsSP() bool { return d == full || d == half }

func (d defense) pointsPerSP() int {
	if d == half {
		return 2
	}
	return 1
}

// gear is one piece of armor or a shield.
type gear struct {
	name       string
	source     rules.Source
	defense    defense
	points     int
	durability rules.OptionalInt // the maximum
	remaining  rules.OptionalInt // a piece with none stated never wears out
	helmet     bool
	strapsCut  bool
	size       string
	material   string
	index      int // among a character's stored pieces
}

func (g gear) isShield() bool { return g.defense == shield }
func (g gear) isArmor() bool  { return g.defense != shield }
func (g gear) isHelmet() bool { return g.helmet }

func (g gear) isDestroyed() bool { return g.remaining.OK && g.remaining.N == 0 }

// unusableReason returns why the piece cannot be worn, or "".
func (g gear) unusableReason() string {
	switch {
	case g.isDestroyed():
		return "destroyed"
	case g.strapsCut:
		return "straps cut"
	}
	return ""
}

// cutFree returns the piece after its straps are cut.
func (g gear) cutFree() gear {
	g.strapsCut, g.remaining = true, rules.Known(1)
	return g
}

// withWear returns the piece after it has stopped this much damage.
func (g gear) withWear(stopped int) gear {
	g.remaining = g.remaining.Map(func(n int) int { return n - stopped })
	return g
}

func joinNames(pieces []gear) string {
	list := make([]string, len(pieces))
	for i, g := range pieces {
		list[i] = g.name
	}
	return strings.Join(list, ", ")
}

func filterPieces(pieces []gear, matches func(gear) bool) []gear {
	return slices.DeleteFunc(slices.Clone(pieces), func(g gear) bool { return !matches(g) })
}
