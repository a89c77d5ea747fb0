package awry

import "pavise/rules"

// attack is an attack that has hit, with the wearer's choices and check result.
type attack struct {
	damage   int
	kind     damageType
	direct   bool // ignores armour
	telling  bool
	onShield bool              // the wearer lets the shield degrade
	hitBy    rules.OptionalInt // how far the attack roll beat its target
	passed   bool              // the AGL check for partial armour
}

// hitResult is the result of one attack.
type hitResult struct {
	damage, reduction int
	suit, shield      wear // afterwards
	suitDegraded      bool
	shieldDegraded    bool
}

// canHitSuit reports whether the suit, and so the damage type, could matter.
func (p wearer) canHitSuit(a attack) bool { return p.hasSuit() && !a.direct }

// needsCheck reports whether an AGL check decides if the attack hits the suit.
func (p wearer) needsCheck(a attack) bool { return p.canHitSuit(a) && p.partial }

// checkMatters reports whether passing that check would change the damage or the wear.
func (p wearer) checkMatters(a attack) bool {
	return p.needsCheck(a) && (a.telling || p.suit.computeReduction(nil, a.kind) > 0)
}

// hasDegradeChoice reports whether a telling blow could degrade either the suit or the shield.
func (p wearer) hasDegradeChoice(a attack) bool {
	return a.telling && p.hasShield() && p.hitsSuit(nil, a)
}

// checkModifier returns the net modifier of the AGL check for partial armour.
func (p wearer) checkModifier(a attack) rules.OptionalInt {
	if !p.needsCheck(a) || !a.hitBy.OK {
		return rules.OptionalInt{}
	}
	return rules.Known(p.partialBonus - a.hitBy.N)
}

func (p wearer) recordCheck(w *rules.Working, a attack) {
	if net := p.checkModifier(a); net.OK {
		w.Step("AGL check modifier", rules.Mod(net.N), "GM's bonus %d - hit by %d", p.partialBonus, a.hitBy.N).See(cardPartial)
	}
}

// hitsSuit reports whether the suit applies to the attack.
func (p wearer) hitsSuit(w *rules.Working, a attack) bool {
	switch {
	case a.direct:
		w.Skip("No reduction", "direct damage").See(rulingDirect).Ruling(rulingDirect)
		return false
	case !p.hasSuit():
		w.Skip("No reduction", "no armour is worn").See(cardReduction)
		return false
	case !p.partial:
		return true
	}
	p.recordCheck(w, a)
	if a.passed {
		w.Step("Partial armour struck", nil, "the AGL check passed").See(cardPartial).Ruling(rulingPartial)
	} else {
		w.Skip("Partial armour missed", "the AGL check did not pass").See(cardPartial).Ruling(rulingPartial)
	}
	return a.passed
}

// applyHit resolves one attack. The armour stops what it can before it degrades.
func (p wearer) applyHit(w *rules.Working, a attack) hitResult {
	result := hitResult{damage: a.damage}
	if p.suit != nil {
		result.suit = p.suit.wear
	}
	if p.shield != nil {
		result.shield = p.shield.wear
	}
	hitSuit := p.hitsSuit(w, a)
	if hitSuit {
		result.reduction = p.suit.computeReduction(w, a.kind)
		result.damage = max(a.damage-result.reduction, 0)
		w.Step("Damage", rules.Int(result.damage), "%d - %d, at least 0", a.damage, result.reduction).See(cardReduction)
		if a.damage < result.reduction {
			w.Ruling(rulingLoss)
		}
	}
	if !a.telling {
		return result
	}
	if a.onShield && p.hasShield() {
		result.shield = result.shield.degrade(w, "Shield")
		result.shieldDegraded = true
		return result
	}
	if a.onShield {
		w.Skip("Shield not degraded", "no shield is in hand").See(cardTelling)
	}
	if !hitSuit {
		w.Skip("Armour not degraded", "the telling blow met no armour").See(cardTelling)
		return result
	}
	result.suit = result.suit.degrade(w, "Armour")
	result.suitDegraded = true
	return result
}
