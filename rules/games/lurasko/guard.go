package lurasko

import (
	"strconv"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
)

// guardChoice is which of shield and cover a defender relies on.
type guardChoice string

const (
	bestGuard   guardChoice = "best"
	shieldGuard guardChoice = "shield"
	coverGuard  guardChoice = "cover"
)

// DefaultMargin is the failure margin at which a ranged attack bypasses a shield.
const DefaultMargin = 20

// ComputeShieldGuard returns how much of a shield's armor bonus counts against an ordinary attack, and why.
func ComputeShieldGuard(bonus int, ranged bool, w *rules.Working) (label string, counted int) {
	return defender{shield: bonus}.computeGuard(attack{ranged: ranged, margin: DefaultMargin}, Rulings{}, w)
}

// computeGuard returns the armor bonus from shield or cover, never both, and what gave it.
func (d defender) computeGuard(a attack, rulings Rulings, w *rules.Working) (label string, bonus int) {
	shield := d.shieldBonus(a, w)
	coverName, cover := d.coverBonus(a, rulings, w)
	switch {
	case a.guard == coverGuard && a.ranged && shield > 0:
		w.SkipProtection("Shield ignored", "%s", describeChoice("cover", cover)).See(card.Cover)
		return coverName, cover
	case a.guard == shieldGuard && cover > 0:
		w.SkipProtection(coverName+" ignored", "%s", describeChoice("the shield", shield)).See(card.Cover)
	case cover > shield:
		if shield > 0 {
			w.SkipProtection("Shield ignored", "cover's +%d beats its +%d", cover, shield).Ruling(card.ShieldOrCover)
		}
		return coverName, cover
	case cover > 0:
		w.SkipProtection(coverName+" ignored", "its +%d is no better than the shield's +%d", cover, shield).Ruling(card.ShieldOrCover)
	}
	switch {
	case !a.ranged:
		return "Shield, with Power Defense", shield
	case a.failedBy.OK:
		return "Shield, failed by under " + strconv.Itoa(a.margin), shield
	}
	return "Shield, against a ranged attack", shield
}

func describeChoice(label string, bonus int) string {
	if bonus == 0 {
		return label + " was chosen, though it gives nothing"
	}
	return label + " was chosen"
}

func (d defender) shieldBonus(a attack, w *rules.Working) int {
	switch {
	case d.shield == 0:
		if a.powerDefense {
			w.Skip("Power Defense ignored", "no shield bonus to use").See(card.ShieldMelee)
		}
	case !a.ranged && !a.powerDefense:
		w.SkipProtection("Shield ignored", "%s", a.describeNotRanged()).See(card.ShieldMelee)
	case a.ranged && a.bypasses():
		w.SkipProtection("Shield ignored", "the defense failed by %d or more", a.margin).See(card.ShieldRanged)
	default:
		if a.ranged && a.powerDefense {
			w.Skip("Power Defense ignored", "ranged attack").See(card.ShieldMelee)
		}
		return d.shield
	}
	return 0
}

func (d defender) coverBonus(a attack, rulings Rulings, w *rules.Working) (name string, bonus int) {
	name, bonus = "Cover", d.cover
	if a.cover.OK {
		bonus = a.cover.N
	}
	if d.pavise.OK {
		if bonus > 0 {
			w.SkipProtection("Cover ignored", "a set-up pavise replaces it").See(card.Pavises).Ruling(card.ShieldOrCover)
		}
		name, bonus = "Pavise", d.pavise.N
	}
	switch {
	case bonus == 0:
	case !a.ranged:
		w.SkipProtection(name+" ignored", "%s", a.describeNotRanged()).Ruling(card.ShieldOrCover)
		return name, 0
	case a.bypasses() && rulings.bypassCover:
		w.SkipProtection(name+" ignored", "failed by %d or more, by your switch", a.margin).Ruling(card.Bypass)
		return name, 0
	case a.bypasses() && a.guard != shieldGuard:
		w.Step(name+" still counts", nil, "a failed defense gets past shields only").Ruling(card.Bypass)
	}
	return name, bonus
}

func (a attack) bypasses() bool { return a.bypassed || a.failedBy.OK && a.failedBy.N >= a.margin }

func (a attack) describeNotRanged() string {
	if a.kindUnstated {
		return "melee or ranged, the result is the same"
	}
	return "melee attack"
}
