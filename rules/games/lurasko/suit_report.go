package lurasko

import (
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/phrase"
	"pavise/rules/textutil"
)

// Figures returns what differs between a suit's variants.
func (s Suit) Figures(fit FitResult) []rules.Figure {
	dex := rules.Figure{Label: "DEX", Value: rules.Text(rules.Dash)}
	if fit.Wearable() {
		dex = rules.Figure{Key: "dex", Label: "DEX", Value: rules.Mod(fit.DEX)}
	}
	ranges := []rules.Figure{
		{Key: "range", Label: "Armor range", Value: s.armorRange(false, nil)},
		{Key: "limb_range", Label: "On limbs", Value: s.armorRange(true, nil)},
	}
	return slices.Concat(ranges, s.Cost.Figures(), []rules.Figure{{Key: "noise", Label: "Noise", Value: s.Noise}, dex})
}

func (s Suit) describeDonning() string {
	alone, helped := s.donningMinutes()
	switch {
	case !alone.OK:
		return rules.NotStated
	case alone == helped:
		return fmt.Sprintf("%d min", alone.N)
	}
	return fmt.Sprintf("%d min, %d with help", alone.N, helped.N)
}

func (s Suit) describeSleep() string {
	if s.Standux {
		return "fine, folded"
	}
	return "no rest, +2 exhaustion"
}

func (s Suit) describeHeat() string {
	if s.Standux {
		return "+50% unless folded"
	}
	return "+50% exhaustion"
}

// buildSuitReport requires armor.Suit to be set.
func buildSuitReport(armor Armor, wearer Wearer, ward Warding, w *rules.Working) rules.Report {
	suit := *armor.Suit
	body := armor.ComputeRange(false, w)
	if suit.differsOnLimbs() {
		armor.ComputeRange(true, w)
	}
	fit := suit.EvaluateFit(wearer, w)
	report := rules.Report{
		Subject: phrase.AppendSize(suit.Name(), suit.Size), Headline: suit.armorRange(false, nil).String(), Detail: "Wearable",
		Tone:   rules.Good,
		Badges: armor.Traits().Names(), Rulers: armor.Rulers(0), Working: w,
	}
	if suit.Price.OK {
		report.Headline += " · " + phrase.FormatCoins(suit.Price)
	}
	switch {
	case !fit.Wearable():
		report.Detail, report.Tone = "Cannot be worn", rules.Bad
		report.Notes = append(report.Notes, textutil.Capitalize(fit.UnusableReason)+".")
		report.Figures = append(report.Figures, common.NewScriptFigure("reason", rules.Text(fit.UnusableReason)))
	case fit.DEX < 0:
		report.Detail, report.Tone = fmt.Sprintf("Wearable at %d DEX", fit.DEX), rules.Fair
	}
	for _, f := range suit.Figures(fit) {
		f.ScriptOnly = !suit.FromSheet // the variants' columns show them
		report.Figures = append(report.Figures, f)
	}
	if len(armor.layers) > 0 {
		limb := armor.ComputeRange(true, nil)
		report.Notes = append(report.Notes, "With natural armor, as drawn: "+phrase.FormatRanges(body, limb)+".")
		report.Figures = append(report.Figures, common.NewScriptFigure("combined_range", body),
			common.NewScriptFigure("combined_limb_range", limb))
	}
	alone, helped := suit.donningMinutes()
	report.Figures = append(report.Figures,
		common.NewScriptFigure("size", toOptionalSize(suit.Size)),
		common.NewScriptFigure("don_minutes", alone),
		common.NewScriptFigure("don_minutes_helped", helped),
		common.NewScriptFigure("wearable", rules.Bool(fit.Wearable())),
		rules.Figure{Key: "fit", Label: "Fit", Value: rules.Text(suit.Type.Fit.String())},
		rules.Figure{Label: "Donning", Value: rules.Text(suit.describeDonning())},
		rules.Figure{Key: "sleep", Label: "Sleeping in it", Value: rules.Text(suit.describeSleep())},
		rules.Figure{Key: "heat", Label: "In heat", Value: rules.Text(armor.describeHeat())})
	report.Figures = append(report.Figures, ward.Figures()...)
	return report
}
