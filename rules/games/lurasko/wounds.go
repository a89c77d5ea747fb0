package lurasko

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

// injuryType is the type of injury the GM rolled.
type injuryType string

// The book's five types, and three values for a type that is not fully specified.
const (
	superficialInjury injuryType = "superficial"
	perceptionInjury  injuryType = "perception"
	coreInjury        injuryType = "core"
	armInjury         injuryType = "arm"
	mobilityInjury    injuryType = "mobility"

	untypedInjury injuryType = "untyped" // not known yet
	anyBodyInjury injuryType = "body"    // one of the first three
	anyLimbInjury injuryType = "limb"    // Hand/Arm or Mobility
)

// injuryTypes lists the book's types.
var injuryTypes = [...]injuryType{superficialInjury, perceptionInjury, coreInjury, armInjury, mobilityInjury}

// onLimb reports whether reduced armor's lower range applies.
func (i injuryType) onLimb() bool { return i == armInjury || i == mobilityInjury || i == anyLimbInjury }

func (i injuryType) index() int { return slices.Index(injuryTypes[:], i) }

// title returns the book's name for the type.
func (i injuryType) title() string {
	switch {
	case i == armInjury:
		return "Hand/Arm"
	case i.index() < 0:
		return string(untypedInjury)
	}
	return textutil.Capitalize(string(i))
}

// words returns the type's words on the hit line.
func (i injuryType) words() []string {
	switch i {
	case armInjury:
		return []string{string(i), "hand", "hand/arm"}
	case mobilityInjury:
		return []string{string(i), "leg"}
	default:
		return []string{string(i)}
	}
}

func (i injuryType) choice() rules.Choice {
	return rules.Choice{Value: string(i), Label: textutil.Capitalize(i.title()), Aliases: i.words()[1:]}
}

// computeInjuryFactor returns the damage that makes one degree of injury.
func computeInjuryFactor(con, wgt int, w *rules.Working) int {
	size := recordAWGT(wgt, w)
	factor := con * size / 5
	if factor < 2 {
		w.Step("Injury factor", rules.Int(2), "bCON %d × AWGT %d / 5, at least 2", con, size).See(card.Injuries)
		return 2
	}
	recordRoundedStep(w, con*size%5 != 0, "Injury factor", rules.Int(factor), "bCON %d × AWGT %d / 5", con, size).See(card.Injuries)
	return factor
}

// woundState is the damage a character has taken. Their number of degrees follows
// from it; those not among typed are untyped.
type woundState struct {
	damage int
	factor int // 0 if WGT or bCON is not known
	typed  [len(injuryTypes)]int
}

// degrees returns how many multiples of the factor the damage has reached.
func (ws woundState) degrees() int {
	if ws.factor == 0 {
		return 0
	}
	return ws.damage / ws.factor
}

// untyped returns how many degrees have no type yet; below 0, too many were typed.
func (ws woundState) untyped() int {
	n := ws.degrees()
	for _, typed := range ws.typed {
		n -= typed
	}
	return n
}

func (ws woundState) degreesOf(injury injuryType) int {
	if i := injury.index(); i >= 0 {
		return ws.typed[i]
	}
	return ws.untyped()
}

// describeDegrees returns "1 Core, 2 untyped", or "" if there are none.
func (ws woundState) describeDegrees() string {
	var parts []string
	for _, injury := range append(injuryTypes[:], untypedInjury) {
		if n := ws.degreesOf(injury); n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, injury.title()))
		}
	}
	return strings.Join(parts, ", ")
}

// describeThresholds returns the totals of damage at which the first few degrees come.
func (ws woundState) describeThresholds() string {
	if ws.factor == 0 {
		return "needs WGT and bCON"
	}
	f := ws.factor
	return fmt.Sprintf("%d, %d, %d, %d, %d…", f, 2*f, 3*f, 4*f, 5*f)
}

// nextDegreeAt returns the total damage that makes one more degree.
func (ws woundState) nextDegreeAt() int { return (ws.degrees() + 1) * ws.factor }

// subtract returns the degrees that ws has and other lacks.
func (ws woundState) subtract(other woundState) woundState {
	ws.damage = (ws.degrees() - other.degrees()) * ws.factor
	for i := range ws.typed {
		ws.typed[i] -= other.typed[i]
	}
	return ws
}

// addDamage adds damage, and reports the degrees gained.
func (ws woundState) addDamage(damage int, injury injuryType, w *rules.Working) (woundState, int) {
	before := ws
	ws.damage += damage
	gained := ws.degrees() - before.degrees()
	if i := injury.index(); i >= 0 {
		ws.typed[i] += gained
	}
	if ws.factor > 0 && damage > 0 {
		w.Step("Degrees gained", rules.Int(gained),
			"damage goes from %d to %d; one at each multiple of %d", before.damage, ws.damage, ws.factor).See(card.Injuries)
	}
	return ws, gained
}

// heal removes damage. Degrees go first from the type chosen, then from the
// untyped ones, then in the book's order.
func (ws woundState) heal(damage int, first injuryType) woundState {
	before := ws.degrees()
	ws.damage = max(ws.damage-damage, 0)
	if ws.damage == 0 {
		return woundState{factor: ws.factor}
	}
	if i := first.index(); i >= 0 {
		ws.typed[i] -= min(ws.typed[i], before-ws.degrees())
	}
	for i := range ws.typed {
		tooMany := max(-ws.untyped(), 0)
		ws.typed[i] -= min(ws.typed[i], tooMany)
	}
	return ws
}

// rescale returns the same degrees under another factor.
func (ws woundState) rescale(factor int) woundState {
	if ws.factor > 0 {
		ws.damage = ws.damage * factor / ws.factor
	}
	ws.factor = factor
	return ws
}
