package stamina

import (
	"math"

	"pavise/rules"
)

// wearer is the SP, IP and DEX of a target, and the pieces currently worn, in the order listed.
type wearer struct {
	sp, ip       rules.OptionalInt // what is left
	maxSP, maxIP rules.OptionalInt
	dex          int
	pieces       []gear
}

// sumPoints returns the Armor Points of one kind, excluding DEX.
func (p wearer) sumPoints(d defense) (total int) {
	for _, g := range p.pieces {
		if g.defense == d {
			total += g.points
		}
	}
	return total
}

// attack is an attack's damage and its limits on the defense.
type attack struct {
	damage, direct int
	dexLimit       rules.OptionalInt
	bypass         bool // nothing reduces it
}

// hitResult is the result of one attack.
type hitResult struct {
	risk, lost loss
	wear       []int // on each of the wearer's pieces
}

func (s hitResult) stopped() int { return s.risk.total() - s.lost.total() }

// allowedDEX returns the part of the DEX bonus that counts against an attack.
func (p wearer) allowedDEX(a attack) int {
	if a.dexLimit.OK {
		return min(p.dex, a.dexLimit.N)
	}
	return p.dex
}

// flexiblePoints returns the points that the player may put toward SP or IP.
func (p wearer) flexiblePoints(a attack) int {
	return p.allowedDEX(a) + p.sumPoints(full) + p.sumPoints(half)
}

// layers returns the defenses against an attack: the DEX bonus, then each piece.
func (p wearer) layers(a attack) []layer {
	if a.bypass {
		return nil
	}
	layers := make([]layer, 0, 1+len(p.pieces))
	layers = append(layers, layer{defense: full, points: p.allowedDEX(a), maxWear: math.MaxInt})
	for _, g := range p.pieces {
		l := layer{defense: g.defense, points: g.points, maxWear: math.MaxInt}
		if g.remaining.OK {
			l.maxWear = g.remaining.N
		}
		layers = append(layers, l)
	}
	return layers
}

// computeRisk divides an attack between SP and IP, before any armor.
func (p wearer) computeRisk(w *rules.Working, a attack) loss {
	risk := loss{sp: a.damage}
	if p.sp.OK {
		risk.sp = min(a.damage, p.sp.N)
		w.Step("SP at risk", rules.Int(risk.sp), "%d damage, up to the %d SP left", a.damage, p.sp.N).
			See(rulingRisk).Ruling(rulingRisk)
	} else {
		w.Step("SP at risk", rules.Int(risk.sp), "all the damage, as SP is not set").See(rulingRisk)
	}
	overflow := a.damage - risk.sp
	risk.ip = overflow + a.direct
	w.Step("IP at risk", rules.Int(risk.ip), "%d overflow + %d Direct", overflow, a.direct).See(cardDirect)
	return risk
}

func (p wearer) applyHit(w *rules.Working, a attack, toIP split) hitResult {
	s := hitResult{risk: p.computeRisk(w, a), wear: make([]int, len(p.pieces))}
	if a.bypass {
		w.Skip("Armor Points and DEX ignored", "the damage bypasses armor").See(rulingBypass).Ruling(rulingBypass)
	} else if p.allowedDEX(a) < p.dex {
		w.Skip("DEX bonus limited", "this attack allows %d of %d", p.allowedDEX(a), p.dex).See(cardDEX)
	}
	layers := p.layers(a)
	allocated := allocate(layers, s.risk, toIP)
	stopped := sumLosses(allocated.stops)
	s.lost = s.risk.minus(stopped)
	allocated.recordSteps(w, p, layers, s.lost)
	w.Step("SP lost", rules.Int(s.lost.sp), "%d at risk - %d stopped", s.risk.sp, stopped.sp).See(cardDamage)
	w.Step("IP lost", rules.Int(s.lost.ip), "%d at risk - %d stopped", s.risk.ip, stopped.ip).See(cardDamage)
	if a.bypass {
		return s
	}
	for i, g := range p.pieces {
		s.wear[i] = allocated.stops[1+i].total()
		if w != nil && s.wear[i] > 0 && g.remaining.OK {
			w.Step(g.name+", Durability", g.withWear(s.wear[i]).remaining, "%d - %d stopped", g.remaining.N, s.wear[i]).See(cardDurability)
		}
	}
	return s
}

// maxStopped returns the most SP that the wearer can stop of one attack, and the most IP, each with every point.
func (p wearer) maxStopped() loss {
	all := poolLayers(p.layers(attack{}))
	againstSP := all.divide(loss{sp: math.MaxInt}, protectSP)
	againstIP := all.divide(loss{ip: math.MaxInt}, protectIP)
	return sumLosses(againstSP[:]).plus(sumLosses(againstIP[:]))
}

// afterHit returns the wearer with a hit's losses and wear applied.
func (p wearer) afterHit(s hitResult) wearer {
	p.sp = p.sp.Map(func(n int) int { return n - s.lost.sp })
	p.ip = p.ip.Map(func(n int) int { return max(n-s.lost.ip, 0) })
	pieces := make([]gear, len(p.pieces))
	for i, g := range p.pieces {
		pieces[i] = g.withWear(s.wear[i])
	}
	p.pieces = pieces
	return p
}
