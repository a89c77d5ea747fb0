package stamina

import (
	"errors"
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

var pieceBuilder = common.Builder[gear]{
	Validate: func(_ *rules.Env, r *rules.Reader, g gear) { validateRemaining(r, g.durability) },
	Build: func(env *rules.Env, r *rules.Reader, g gear, _ rules.Values) (rules.Report, rules.Values) {
		report := g.buildReport(env.Working())
		if g.strapsCut {
			report.Working.SkipFields(r, cardCutting, "cutting it free leaves 1", leftField)
		}
		return report, g.toHitTarget()
	},
	Summarize: func(g gear) string { return g.summary() + ", " + g.describeState() },
}

func validateRemaining(r *rules.Reader, durability rules.OptionalInt) {
	if r.Err() != nil {
		return
	}
	left := r.OptionalInt(leftField)
	switch {
	case left.OK && !durability.OK:
		r.Fail(leftField, errors.New("needs the piece's whole Durability"))
	case left.N > durability.N:
		r.Fail(leftField, fmt.Errorf("cannot be more than its whole Durability of %d", durability.N))
	}
}

// toHitTarget returns the Hit form's target wearing this piece alone. SP, IP and DEX stay as they are there.
func (g gear) toHitTarget() rules.Values {
	target := rules.Values{}
	switch {
	case g.unusableReason() != "":
	case g.source == rules.Mine || g.needsRepair():
		target[pools[g.defense].points.Key] = rules.Int(g.points).String()
		if g.remaining.OK {
			target[pools[g.defense].durability.Key] = g.remaining.String()
		}
	case g.isShield():
		target[shieldRowField.Key] = g.name
	default:
		target[armorRowFields[0].Key] = g.name
	}
	return target.Replacing(gearFields)
}
