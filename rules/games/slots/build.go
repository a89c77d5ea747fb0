package slots

import (
	"fmt"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

func (k kind) newPieceKind(wearerFields ...*rules.Field) *rules.PieceKind {
	return k.NewKind(rules.PieceKind{Wearer: wearerFields}, common.Builder[*gear]{
		Validate: func(_ *rules.Env, r *rules.Reader, _ *gear) { readBuildWearer(r) },
		Build: func(env *rules.Env, r *rules.Reader, g *gear, _ rules.Values) (rules.Report, rules.Values) {
			p := readBuildWearer(r)
			return k.buildReport(env.Working(), g, p), k.toHitTarget(g, p)
		},
		Summarize: func(g *gear) string {
			score := k.score.Label + " " + k.score.Format(strconv.Itoa(g.score))
			return strings.Join(textutil.NonEmptyStrings(score, g.feature), ", ")
		},
	})
}

func readBuildWearer(r *rules.Reader) wearer {
	return wearer{bonus: r.Int(bonusField), slots: r.Int(slotsField), thresholds: readThresholds(r)}
}

// toHitTarget returns the Hit form's target with this piece. A shield is added to the target's current armor.
func (k kind) toHitTarget(g *gear, p wearer) rules.Values {
	rowOrScore := func(row, score *rules.Field) rules.Values {
		if g.source == rules.Mine {
			return rules.Values{row.Key: "", score.Key: rules.Int(g.score).String()}
		}
		return rules.Values{row.Key: g.name, score.Key: ""}
	}
	if k.ID == common.ShieldKind {
		return rowOrScore(heldShieldField, shieldScoreField)
	}
	target := rowOrScore(wornArmorField, scoreField)
	for _, f := range []*rules.Field{heldShieldField, shieldScoreField, bonusField, temporaryField, markedField} {
		target[f.Key] = ""
	}
	target[slotsField.Key] = rules.Int(p.slots).String()
	if p.bonus != 0 {
		target[bonusField.Key] = rules.Int(p.bonus).String()
	}
	if p.hasThresholds() {
		target[majorField.Key], target[severeField.Key] = rules.Int(p.major).String(), rules.Int(p.severe).String()
	}
	return target
}

// buildReport returns the report that Build and Tables show for a piece on this wearer.
func (k kind) buildReport(w *rules.Working, g *gear, p wearer) rules.Report {
	report := rules.Report{Subject: g.name, Working: w}
	if g.feature != "" {
		report.Notes = []string{"Feature: " + g.feature}
	}
	report.Notes = append(report.Notes, textutil.NonEmptyStrings(g.notes)...)
	if k.ID == common.ShieldKind {
		p = wearer{shield: g}
		report.Headline, report.Detail = "Armor Score "+rules.Mod(p.computeScore(w)).String(), "on every slot marked"
		bonus := rules.Figure{Key: k.score.Key, Label: k.score.Label, Value: rules.Mod(g.score), ScriptOnly: true}
		report.Figures = append(p.featureFigures(), bonus)
		return report
	}
	p.armor = g
	score := p.computeScore(w)
	report.Headline, report.Options = fmt.Sprintf("Armor Score %d", score), p.buildSlotOptions()
	if p.markDisabledReason() != "" {
		p.recordMarkDisabled(w)
		report.Detail, report.Tone = "no slot can be marked", rules.Bad
	} else {
		w.Step("Stopped between repairs", rules.Int(p.maxStoppable()), "%s × %d", formatSlotCount(p.slots), score).See(cardMarking)
		report.Detail = fmt.Sprintf("stops up to %d between repairs", p.maxStoppable())
	}
	report.Figures = append(p.featureFigures(),
		rules.Figure{Key: "base_score", Label: k.score.Label, Value: rules.Int(g.score)},
		rules.Figure{Key: k.score.Key, Label: "Armor Score", Value: rules.Int(score), ScriptOnly: true},
		rules.Figure{Key: "stops", Label: "Most stopped", Value: rules.Int(p.maxStoppable()), ScriptOnly: true})
	return report
}

func (p wearer) featureFigures() []rules.Figure {
	evasion, agility := p.sumModifiers()
	return []rules.Figure{
		{Key: evasionColumn.Key, Label: "To Evasion", Value: rules.Mod(evasion)},
		{Key: agilityColumn.Key, Label: "To Agility", Value: rules.Mod(agility), ScriptOnly: agility == 0},
	}
}

// buildSlotOptions returns what each number of slots stops, and the damage it then takes to reach each threshold.
func (p wearer) buildSlotOptions() (options []rules.Option) {
	const maxRows = 12
	for n := 1; n <= min(p.markableSlots(), maxRows); n++ {
		stops := n * p.computeScore(nil)
		figures := []rules.Figure{{Key: "stops", Label: "Stops", Value: rules.Int(stops)}}
		if p.hasThresholds() {
			figures = append(figures,
				rules.Figure{Key: majorField.Key, Label: "Major from", Value: rules.Int(stops + p.major)},
				rules.Figure{Key: severeField.Key, Label: "Severe from", Value: rules.Int(stops + p.severe)})
		}
		options = append(options, rules.Option{Title: formatSlotCount(n), Figures: figures})
	}
	return options
}
