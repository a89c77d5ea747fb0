package shop

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/games/lurasko/internal/phrase"
)

var topField = &rules.Field{Key: "top", Label: "Most kits to list", Min: 1, Max: rules.MaxNumber, Optional: true, Placeholder: "all"}

// inferThreat sets the threat kind from drive=20 or drives=10-40, so that a script can omit it.
func inferThreat(in rules.Values) rules.Values {
	switch {
	case in[threatField.Key] != "":
	case in[driveField.Key] != "":
		return in.With(threatField.Key, string(typedAttack))
	case in[drivesField.Key] != "":
		return in.With(threatField.Key, string(driveSpread))
	}
	return in
}

// Calc returns the command line's shop action.
func Calc() rules.Calc {
	fields := append(slices.Clone(Fields), BeatenField, topField)
	for i, f := range fields {
		if f.IsVisible != nil {
			fields[i] = common.WithVisibility(f, func(in rules.Values) bool { return f.IsVisible(inferThreat(in)) })
		}
	}
	return rules.Calc{Action: "shop", Summary: "rank the suits and shields worth buying", Fields: fields, Run: runCalc}
}

// runCalc lists the kits, and gives the first one's figures and working.
func runCalc(env *rules.Env, in rules.Values) (rules.Report, error) {
	advice, err := Search(context.Background(), env, nil, inferThreat(in))
	if err != nil {
		return rules.Report{}, err
	}
	kits := advice.Kits
	report := rules.Report{Subject: advice.Title, Figures: []rules.Figure{common.NewScriptFigure("kits", rules.Int(len(kits)))}}
	if len(kits) == 0 {
		report.Headline = "No kit will do"
		report.Notes = append([]string{advice.WhyNone}, advice.listCLINotes()...)
		report.Working = env.Working().Skip("No kit", "%s", advice.WhyNone).See(card.ShopRanking)
		return report, nil
	}
	best := kits[0].Report()
	report.Headline = kits[0].Name()
	report.Detail = best.Headline + " " + best.Detail
	report.Notes = advice.listCLINotes()
	report.Figures = append(report.Figures, best.Figures...)
	report.Working = best.Working
	if top := env.Read(rules.Record{Values: in}).Int(topField); top > 0 {
		kits = kits[:min(top, len(kits))]
	}
	for _, kit := range kits {
		report.Options = append(report.Options, kit.toOption())
	}
	report.Options[0].Chosen = true
	return report, nil
}

// listCLINotes returns as text what the window shows around the list.
func (a Advice) listCLINotes() []string {
	var notes []string
	for _, p := range a.Picks {
		notes = append(notes, fmt.Sprintf("%s: %s, %s.", p.Title, phrase.LowerCaseName(p.Kit.Name()), p.Kit.priceText()))
	}
	if a.NoShields {
		notes = append(notes, "No shields are listed, because Pavise does not have the book's shield table. "+
			"Give house=yes, or save "+
			lurasko.Game.Page+" and run: pavise import lurasko all FILE")
	}
	return append(notes, a.Notes...)
}

func (k Kit) toOption() rules.Option {
	option := rules.Option{Title: k.Name(), Note: k.describeDominator()}
	option.Figures = append([]rules.Figure{
		{Key: "mean_damage", Label: "Damage", Value: rules.Text(k.Damage())},
		{Key: "range", Label: "Range", Value: kitRange{k.body, k.limb}},
	}, k.shownFigures()...)
	if k.House() {
		option.Note = strings.TrimSuffix("house figures; "+option.Note, "; ")
	}
	return option
}
