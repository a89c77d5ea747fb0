package armourer

import (
	"fmt"
	"slices"

	"pavise/rules"
)

const (
	maxDeflecting = 2
	helmStep      = 10 // subtracted from a Critical Injury roll for each point of Helm
)

// wearer is a Might and the pieces currently worn.
type wearer struct {
	might rules.OptionalInt
	worn  [locationCount]*gear
}

func (p wearer) rating(index location, name qualityName, t damageType) int {
	if p.worn[index] == nil {
		return 0
	}
	return p.worn[index].rating(name, t)
}

// computeResistance returns the amount subtracted from this attack's damage.
func (p wearer) computeResistance(w *rules.Working, a attack) int {
	fromMight := (p.might.N + 1) / 2
	if p.might.OK {
		w.Step("Resistance from Might", rules.Int(fromMight), "%d / 2, rounded up", p.might.N).See(cardResistance)
	} else {
		w.Skip("Might not counted", "it is not set").See(cardResistance)
	}
	if a.direct {
		w.Skip("No armour bonus", "direct damage").See(rulingDirect).Ruling(rulingDirect)
		return fromMight
	}
	if p.worn[body] == nil {
		w.Skip("No armour bonus", "no body armour is worn").See(cardResistance)
		return fromMight
	}
	bonus := p.worn[body].computeBonus(w, a)
	w.Step("Resistance", rules.Int(fromMight+bonus), "%d from Might + %d from armour", fromMight, bonus).See(cardResistance)
	return fromMight + bonus
}

// computeBane returns the number of Bane Dice this attack adds.
func (p wearer) computeBane(w *rules.Working, a attack) int {
	if a.direct {
		w.Skip("No Bane Dice", "direct damage").See(rulingDirect).Ruling(rulingDirect)
		return 0
	}
	fromType := p.computeDeflecting(w, a.kind)
	defense := 0
	if a.attackRange != ranged {
		defense += p.meleeDefense(w)
	} else if p.meleeDefense(nil) > 0 {
		w.Skip("Melee Defense ignored", "not at Engaged range").See(cardDefense)
	}
	if a.attackRange != melee {
		defense += p.rangedDefense(w)
	} else if p.rangedDefense(nil) > 0 {
		w.Skip("Ranged Defense ignored", "melee attack").See(cardDefense)
	}
	w.Step("Bane Dice", rules.Int(fromType+defense), "Deflecting %d + Defense %d", fromType, defense).See(cardBane)
	if a.attackRange == engagedShot {
		w.Ruling(rulingEngaged)
	}
	return fromType + defense
}

func (p wearer) computeDeflecting(w *rules.Working, t damageType) int {
	armour, shield := p.rating(body, deflecting, t), p.rating(arm, deflecting, t)
	total := min(armour+shield, maxDeflecting)
	if total > 0 {
		w.Step("Deflecting "+string(t), rules.Int(total), "armour %d + shield %d, at most %d", armour, shield, maxDeflecting).
			See(cardDeflecting)
	} else if t != "" {
		w.Skip("No Deflecting", "nothing worn deflects %s", t).See(cardDeflecting)
	}
	return total
}

func (p wearer) meleeDefense(w *rules.Working) int {
	var armour, shield rules.OptionalInt
	if p.worn[body] != nil {
		armour = p.worn[body].melee
	}
	if p.worn[arm] != nil {
		shield = p.worn[arm].melee
	}
	return p.sumDefense(w, "Melee Defense", armour, "shield", shield.N)
}

func (p wearer) rangedDefense(w *rules.Working) int {
	var armour rules.OptionalInt
	if p.worn[body] != nil {
		armour = p.worn[body].ranged
	}
	return p.sumDefense(w, "Ranged Defense", armour, "shield's Deflection", p.rating(arm, deflection, ""))
}

func (p wearer) sumDefense(w *rules.Working, name string, armour rules.OptionalInt, shieldPart string, shield int) int {
	if p.worn[body] != nil && !armour.OK {
		w.Skip("Armour's "+name, "not stated, so it adds none").See(rulingUnstated).Ruling(rulingUnstated)
	}
	total := armour.N + shield
	if total > 0 {
		w.Step(name, rules.Int(total), "armour %d + %s %d", armour.N, shieldPart, shield).See(cardDefense)
	}
	return total
}

// computeDamage returns a hit's damage after Resistance.
func computeDamage(w *rules.Working, damage, resistance int) int {
	taken := max(damage-resistance, 0)
	w.Step("Damage", rules.Int(taken), "%d - %d, at least 0", damage, resistance).See(rulingDamage).Ruling(rulingDamage)
	return taken
}

func (p wearer) helmRating() int { return p.rating(head, helm, "") }

// criticalModifier returns the net change to a Critical Injury roll that is not yet made.
func (p wearer) criticalModifier(w *rules.Working, vicious int) int {
	net := vicious - helmStep*p.helmRating()
	if vicious > 0 || p.helmRating() > 0 {
		w.Step("Crit roll modifier", rules.Mod(net), "Vicious %d - Helm %d × %d", vicious, p.helmRating(), helmStep).
			See(cardHelm).Ruling(rulingVicious)
	}
	return net
}

// computeCritical returns the Critical Injury result of a roll.
func (p wearer) computeCritical(w *rules.Working, roll, vicious int) int {
	result := max(roll+p.criticalModifier(nil, vicious), 1)
	w.Step("Critical Injury", rules.Int(result), "%d + Vicious %d - Helm %d × %d, at least 1",
		roll, vicious, p.helmRating(), helmStep).See(cardHelm).Ruling(rulingVicious)
	return result
}

// encumbrance returns the total of the worn pieces. If any piece does not state one, the total is a lower bound and not OK.
func (p wearer) encumbrance() rules.OptionalInt {
	total := rules.Known(0)
	for _, g := range p.worn {
		if g != nil {
			total.N += g.encumbrance.N
			total.OK = total.OK && g.encumbrance.OK
		}
	}
	return total
}

// typedQualities returns the effective Deflecting and Vulnerable of armour and shield, after caps.
func (p wearer) typedQualities() qualities {
	var all qualities
	for _, g := range p.worn {
		if g == nil {
			continue
		}
		for _, q := range g.rated {
			switch q.name {
			case deflecting:
				q.rating = p.computeDeflecting(nil, q.damageType)
			case vulnerable:
				q.rating = g.computeBonus(nil, attack{}) - g.computeBonus(nil, attack{kind: q.damageType})
			default:
				continue
			}
			if q.rating > 0 && !slices.ContainsFunc(all.rated, q.hasSameKey) {
				all.rated = append(all.rated, q)
			}
		}
	}
	return all
}

// listNotes records the house rows in w, and returns a note for each quality that has no effect.
func (p wearer) listNotes(env *rules.Env, w *rules.Working) []string {
	if w == nil {
		return nil
	}
	var notes []string
	for _, g := range p.worn {
		if g == nil {
			continue
		}
		w.RecordRow(g.name, g.source)
		if err := g.validateTypes(env); err != nil {
			notes = append(notes, err.Error()+".")
		}
		for _, other := range g.unrecognized {
			notes = append(notes, fmt.Sprintf("%q is not a quality Pavise applies.", other))
		}
	}
	return notes
}
