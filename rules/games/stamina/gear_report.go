package stamina

import (
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

func (p wearer) stopFigures() []rules.Figure {
	maximum := p.maxStopped()
	return []rules.Figure{
		{Key: "stops_sp", Label: "Most SP stopped", Value: rules.Int(maximum.sp)},
		{Key: "stops_ip", Label: "Most IP stopped", Value: rules.Int(maximum.ip)},
	}
}

// buildReport returns the report that Build and Tables show for a piece.
func (g gear) buildReport(w *rules.Working) rules.Report {
	w.RecordRow(g.name, g.source)
	report := rules.Report{Subject: g.name, Headline: g.summary(), Detail: g.describeState(), Working: w}
	report.Meters = g.meters(durabilityColumn.Label)
	if g.helmet {
		report.Badges = []string{"helmet"}
	}
	report.Badges = append(report.Badges, textutil.NonEmptyStrings(g.size, g.unusableReason())...)
	switch {
	case g.isDestroyed():
		report.Tone, report.Notes = rules.Bad, []string{"A destroyed piece stops nothing and cannot be repaired."}
	case g.strapsCut:
		report.Tone, report.Notes = rules.Bad, []string{"It cannot be worn until it is repaired."}
	case g.needsRepair():
		report.Tone = rules.Fair
	}

	var soleWearer wearer
	if reason := g.unusableReason(); reason != "" {
		w.Skip("Stops nothing", "%s", reason).See(cardDurability)
	} else {
		soleWearer.pieces = []gear{g}
		g.recordStops(w, soleWearer.maxStopped())
	}
	report.Figures = append(soleWearer.stopFigures(), common.MarkScriptOnly(
		rules.Figure{Key: pointsColumn.Key, Label: pointsColumn.Label, Value: rules.Int(g.points)},
		rules.Figure{Key: durabilityColumn.Key, Label: durabilityColumn.Label, Value: g.durability},
		rules.Figure{Key: leftField.Key, Label: leftField.Label, Value: g.remaining},
		rules.Figure{Key: "wearable", Label: "Wearable", Value: rules.Bool(g.unusableReason() == "")})...)
	report.Figures = append(report.Figures, g.timeFigures(w)...)
	if !g.isDestroyed() {
		report.Figures = append(report.Figures, g.repairFigures(w)...)
	}
	if g.material != "" {
		craft := rules.Figure{Key: materialColumn.Key, Label: "Craft to repair", Value: rules.Text(g.material)}
		report.Figures = append(report.Figures, craft)
	}
	return report
}

func (g gear) timeFigures(w *rules.Working) []rules.Figure {
	if g.isShield() {
		return []rules.Figure{{Key: "don", Label: "To ready or drop", Value: donTime(g)}}
	}
	w.Step("To cut free", cutTime(g), "half of %s", donTime(g)).See(cardCutting)
	return []rules.Figure{
		{Key: "don", Label: "To don or doff", Value: donTime(g)},
		{Key: "cut_free", Label: "To cut free", Value: cutTime(g)},
	}
}

func (g gear) recordStops(w *rules.Working, maximum loss) {
	points, limit := textutil.FormatCount(g.points, "point"), ""
	if maximum.ip < g.points {
		limit = ", up to its Durability"
	}
	switch g.defense {
	case full:
		w.Step("Against SP", rules.Int(maximum.sp), "%s, one for one%s", points, limit).See(cardDefense)
	case half:
		w.Step("Against SP", rules.Int(maximum.sp), "%s / 2, rounded up%s", points, limit).See(cardDefense).Ruling(rulingHalf)
	case none:
		w.Skip("Stops no SP", "its SP Defense is None").See(cardDefense)
	default:
		w.Skip("Stops no SP", "a shield guards only IP").See(cardShields)
	}
	w.Step("Against IP", rules.Int(maximum.ip), "%s, one for one%s", points, limit).See(cardPoints)
}

// summary returns the piece's points in a few words.
func (g gear) summary() string {
	if g.defense.protectsSP() {
		return textutil.FormatCount(g.points, g.defense.String()+" point")
	}
	return textutil.FormatCount(g.points, "point") + ", IP only"
}

func (g gear) describeState() string {
	switch {
	case g.unusableReason() != "":
		return g.unusableReason()
	case !g.remaining.OK:
		return "Durability not tracked"
	case g.needsRepair():
		return fmt.Sprintf("Durability %d of %d", g.remaining.N, g.durability.N)
	}
	return "Durability " + g.remaining.String()
}

func (g gear) meters(label string) []rules.Meter {
	if !g.remaining.OK {
		return nil
	}
	return []rules.Meter{{Label: label, Filled: g.remaining.N, Max: max(g.durability.N, g.remaining.N)}}
}
