package slots

import "pavise/rules"

// thresholds turn damage into Hit Points. Both are 0 when they are not known.
type thresholds struct{ major, severe int }

func (t thresholds) hasThresholds() bool { return t.major > 0 }

// severity is a hit's threshold band; its value is the Hit Points that it marks.
type severity int

const (
	noSeverity severity = iota
	minor
	major
	severe
)

func (s severity) String() string { return [...]string{"None", "Minor", "Major", "Severe"}[s] }

func (t thresholds) classifyDamage(w *rules.Working, damage int) severity {
	var s severity
	switch {
	case !t.hasThresholds():
		w.Skip("No Hit Points", "the thresholds are not given").See(rulingThresholds)
		return noSeverity
	case damage == 0:
		w.Step("Hit Points marked", rules.Int(noSeverity), "no damage")
	case damage >= t.severe:
		s = severe
		w.Step("Hit Points marked", rules.Int(s), "%d reaches Severe %d", damage, t.severe)
	case damage >= t.major:
		s = major
		w.Step("Hit Points marked", rules.Int(s), "%d reaches Major %d", damage, t.major)
	default:
		s = minor
		w.Step("Hit Points marked", rules.Int(s), "%d is under Major %d", damage, t.major)
	}
	w.See(rulingThresholds).Ruling(rulingThresholds)
	return s
}

// attack is an attack's damage.
type attack struct {
	damage int
	direct bool // armor cannot reduce it
}

// hitResult is a hit once the slots are marked.
type hitResult struct {
	markCount int
	damage    int
	severity  severity
}

// applyHit marks slots against damage; mark must pass validateMarkCount.
func (p wearer) applyHit(w *rules.Working, a attack, mark int) hitResult {
	if a.direct {
		w.Skip("Armor ignored", "the damage is direct").See(rulingDirect).Ruling(rulingDirect)
		return hitResult{damage: a.damage, severity: p.classifyDamage(w, a.damage)}
	}
	score := p.computeScore(w)
	s := hitResult{markCount: mark, damage: max(a.damage-mark*score, 0)}
	switch {
	case p.markDisabledReason() != "":
		p.recordMarkDisabled(w)
	case mark == 0:
		w.Skip("No reduction", "no slot is marked").See(cardMarking)
	default:
		floorNote := ""
		if mark*score > a.damage {
			floorNote = ", not below 0"
		}
		w.Step("Damage", rules.Int(s.damage), "%d - %d × %d%s", a.damage, mark, score, floorNote).See(cardMarking)
		w.Step("Slots marked", rules.Int(p.marked+mark), "%d + %d, of %d", p.marked, mark, p.slots).See(cardSlots)
	}
	s.severity = p.classifyDamage(w, s.damage)
	return s
}

func (p wearer) afterHit(s hitResult) wearer {
	p.marked += s.markCount
	return p
}

// hasChoice reports whether marking a slot could reduce the damage.
func (p wearer) hasChoice(a attack) bool { return !a.direct && a.damage > 0 && p.markableSlots() > 0 }
