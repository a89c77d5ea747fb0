package lurasko

import (
	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

// Band is where a drive falls against an armor range.
type Band string

// The bands.
const (
	None Band = "none"
	Half Band = "half"
	Full Band = "full"
)

func (b Band) String() string { return string(b) }

// Band returns what a drive does against this range; both ends count as half.
func (p Protection) Band(drive int) Band {
	switch {
	case p.Unarmored || drive > p.High:
		return Full
	case drive < p.Low:
		return None
	}
	return Half
}

// ReduceDamage returns how much of some damage gets through in this band.
func (b Band) ReduceDamage(damage int) int {
	switch b {
	case None:
		return 0
	case Half:
		return damage / 2
	default:
		return damage
	}
}

// attack is one attack and the result of the defense roll.
type attack struct {
	damage       int
	drive        rules.OptionalInt // needed only if armor applies
	direct       bool              // ignores armor
	ranged       bool
	kindUnstated bool       // the input gives neither melee nor ranged
	injury       injuryType // as rolled
	becameCore   bool
	failedBy     rules.OptionalInt
	bypassed     bool // failed by the margin or more, by an unspecified amount
	margin       int
	powerDefense bool
	cover        rules.OptionalInt // in place of the defender's own
	guard        guardChoice
	resistance   *rules.Amount // a percentage
}

// defender is a target's defenses and wounds.
type defender struct {
	Armor
	shield int               // the armor bonus of a shield in hand
	cover  int               // natural cover's bonus
	pavise rules.OptionalInt // a set-up pavise's bonus
	wounds woundState
}

// hitResult is the result of one attack.
type hitResult struct {
	protection Protection
	guard      int // the part of it that a shield or cover gave
	band       Band
	damage     int
	degrees    int        // gained by this hit
	injury     injuryType // their type
	wounds     woundState // afterwards
}

// applyHit resolves one attack.
func applyHit(d defender, a attack, rulings Rulings, w *rules.Working) hitResult {
	r := hitResult{protection: Protection{Unarmored: true}, injury: a.injury}
	if !a.direct {
		own := d.ComputeRange(a.injury.onLimb(), w)
		guard, bonus := d.computeGuard(a, rulings, w)
		r.protection = own.AddBonus(guard, bonus, w)
		r.guard = bonus
	}
	r.band = r.protection.Band(a.drive.N)
	r.damage = r.band.ReduceDamage(a.damage)
	recordBand(a, r, w)
	if a.resistance != nil {
		before, percent := r.damage, a.resistance.N
		r.damage = before * percent / 100
		label := textutil.Capitalize(a.resistance.Name)
		recordRoundedStep(w, before*percent%100 != 0, label, rules.Int(r.damage), "%d%% of %d", percent, before).See(card.Resistance)
	}
	if a.becameCore && d.wounds.factor == 0 {
		w.Skip("Became Core ignored", noFactorText).See(card.Injuries)
	} else if a.becameCore {
		r.injury = coreInjury
		w.Step("Became Core", nil, "the range stays that of the type rolled").Ruling(card.Degrees)
	}
	r.wounds, r.degrees = d.wounds.addDamage(r.damage, r.injury, w)
	return r
}

func recordBand(a attack, r hitResult, w *rules.Working) {
	damage := rules.Int(r.damage)
	switch {
	case w == nil:
	case a.direct:
		w.Step("Direct damage", damage, "no armor, shield or cover meets it").Ruling(card.Direct)
	case r.protection.Unarmored:
		w.Step("Full damage", damage, "nothing stops it, whatever the drive").Ruling(card.HitOrder)
	case r.band == None:
		w.Step("No damage", damage, "drive %s is below %s", a.drive, r.protection).See(card.Drive)
	case r.band == Half:
		w.Step("Half damage", damage, "drive %s is within %s: %d / 2", a.drive, r.protection, a.damage).See(card.Drive)
	default:
		w.Step("Full damage", damage, "drive %s is above %s", a.drive, r.protection).See(card.Drive)
	}
}
