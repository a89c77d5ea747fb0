package stamina

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

const spMissingNote = "Set SP on the sheet to see damage overflow into IP."

func (l loss) String() string {
	switch {
	case l.total() == 0:
		return "No loss"
	case l.ip == 0:
		return fmt.Sprintf("%d SP lost", l.sp)
	case l.sp == 0:
		return fmt.Sprintf("%d IP lost", l.ip)
	}
	return fmt.Sprintf("%d SP, %d IP lost", l.sp, l.ip)
}

func (l loss) tone(unhurt rules.Tone) rules.Tone {
	switch {
	case l.ip > 0:
		return rules.Bad
	case l.sp > 0:
		return rules.Fair
	}
	return unhurt
}

func (s hitResult) figures() []rules.Figure {
	return []rules.Figure{
		{Key: "sp_loss", Label: "SP lost", Value: rules.Int(s.lost.sp)},
		{Key: "ip_loss", Label: "IP lost", Value: rules.Int(s.lost.ip)},
		{Key: "stopped", Label: "Stopped", Value: rules.Int(s.stopped())},
	}
}

// remainingFigures returns what the wearer has, as far as it is known.
func (p wearer) remainingFigures() (figures []rules.Figure) {
	if p.sp.OK {
		figures = append(figures, rules.Figure{Key: "sp_left", Label: "SP left", Value: p.sp})
	}
	if p.ip.OK {
		figures = append(figures, rules.Figure{Key: "ip_left", Label: "IP left", Value: p.ip})
	}
	return figures
}

// meters returns the wearer's SP and IP, then each piece's Durability.
func (p wearer) meters() (meters []rules.Meter) {
	if p.maxSP.N > 0 {
		meters = append(meters, rules.Meter{Label: "SP", Filled: p.sp.N, Max: p.maxSP.N})
	}
	if p.maxIP.N > 0 {
		meters = append(meters, rules.Meter{Label: "IP", Filled: p.ip.N, Max: p.maxIP.N})
	}
	for _, g := range p.pieces {
		meters = append(meters, g.meters(g.name)...)
	}
	return meters
}

func (p wearer) buildHitReport(w *rules.Working, a attack, s hitResult) rules.Report {
	after := p.afterHit(s)
	destroyed := filterPieces(after.pieces, gear.isDestroyed)
	report := rules.Report{Headline: s.lost.String(), Tone: s.lost.tone(rules.Good), Meters: after.meters(), Working: w}
	report.Figures = slices.Concat(
		common.MarkScriptOnly(s.figures()...),
		common.MarkScriptOnly(after.remainingFigures()...),
		[]rules.Figure{
			{Key: "sp_at_risk", Label: "SP at risk", Value: rules.Int(s.risk.sp), ScriptOnly: true},
			{Key: "ip_at_risk", Label: "IP at risk", Value: rules.Int(s.risk.ip), ScriptOnly: true},
			{Key: "destroyed", Label: "Pieces destroyed", Value: rules.Int(len(destroyed)), ScriptOnly: true},
		})

	var details []string
	if len(destroyed) > 0 {
		warning := joinNames(destroyed) + " destroyed"
		if s.lost.total() == 0 {
			report.Headline, warning = warning, "no SP or IP lost"
		}
		details = append(details, warning)
		report.Tone = rules.Bad
		report.Notes = append(report.Notes, "A destroyed piece cannot be repaired.")
	}
	details = append(details, fmt.Sprintf("%d stopped", s.stopped()))
	if after.ip == rules.Known(0) {
		details = append(details, "no IP left")
	}
	report.Detail = strings.Join(details, ", ")
	if !p.sp.OK && a.damage > 0 {
		report.Notes = append(report.Notes, spMissingNote)
	}
	return report
}

// addChoiceOptions adds the undominated outcomes, the book's Protect SP, and the player's own.
func (p wearer) addChoiceOptions(report *rules.Report, b attack, chosen choice) {
	undominated := p.listUndominated(b)
	findDominator := func(other choice) int {
		return slices.IndexFunc(undominated, func(c choice) bool { return c.lost.dominates(other.lost) })
	}
	if better := findDominator(chosen); better >= 0 {
		report.Notes = append(report.Notes, fmt.Sprintf("%q does better: %s.", undominated[better].toIP, undominated[better].lost))
	}
	choices := slices.Clone(sampleEvenly(undominated))
	if bookChoice := (choice{protectSP, p.applyHit(nil, b, protectSP).lost}); p.hasChoice(b) && findDominator(bookChoice) >= 0 {
		choices = append(choices, bookChoice)
	}
	choices = slices.DeleteFunc(choices, func(c choice) bool { return c.lost == chosen.lost })
	choices = append(choices, chosen)
	if len(choices) == 1 {
		return
	}
	slices.SortFunc(choices, func(a, b choice) int { return cmp.Compare(a.toIP, b.toIP) })
	for _, c := range choices {
		s := p.applyHit(nil, b, c.toIP)
		after := p.afterHit(s)
		option := rules.Option{Title: c.toIP.String(), Chosen: c == chosen, Set: c.toIP.toValues()}
		notes := textutil.NonEmptyStrings(after.destructionWarning())
		if better := findDominator(c); better >= 0 && undominated[better].toIP.isCustom() {
			notes = append(notes, "a split does better")
		}
		option.Note = strings.Join(notes, ", ")
		option.Figures = append(s.figures(), after.remainingFigures()...)
		report.Options = append(report.Options, option)
	}
}

// destructionWarning names the wearer's destroyed pieces, or returns "" if there are none.
func (p wearer) destructionWarning() string {
	destroyed := filterPieces(p.pieces, gear.isDestroyed)
	if len(destroyed) == 0 {
		return ""
	}
	return "destroys " + joinNames(destroyed)
}
