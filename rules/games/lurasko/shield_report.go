package lurasko

import (
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/phrase"
	"pavise/rules/textutil"
)

func buildShieldReport(shield Shield, wearer Wearer, w *rules.Working) rules.Report {
	in := shield.EvaluateUse(wearer, w)
	report := rules.Report{Subject: phrase.AppendSize(shield.Name(), shield.Size), Badges: shield.badges(), Working: w}
	add := func(key rules.Key, label string, value rules.Value) {
		report.Figures = append(report.Figures, rules.Figure{Key: key, Label: label, Value: value})
	}
	report.Figures = []rules.Figure{
		common.NewScriptFigure("size", toOptionalSize(shield.Size)), common.NewScriptFigure("usable", rules.Bool(in.Usable())),
	}
	report.Figures = append(report.Figures, shield.Figures()...)
	if in.Usable() {
		report.Headline = fmt.Sprintf("Defense %d · bonus +%d", in.Defense, in.Bonus)
		report.Detail, report.Tone = "Usable", rules.Good
		if shield.SizeDifference(wearer) > 0 {
			report.Detail, report.Tone = "Wrong size: half effect", rules.Fair
		}
		report.Figures = append(report.Figures, common.NewScriptFigure("defense", rules.Int(in.Defense)))
		add("melee_tn", "Melee +TN", rules.Mod(wearer.MeleeTN(in.Defense, w)))
		add("bonus", "Ranged armor bonus", rules.Mod(in.Bonus))
	} else {
		report.Headline, report.Tone = "Cannot be used", rules.Bad
		if shield.Type.Pavise {
			report.Detail = "except set up as cover"
		}
		report.Notes = append(report.Notes, textutil.Capitalize(in.UnusableReason)+".")
		report.Figures = append(report.Figures, common.NewScriptFigure("reason", rules.Text(in.UnusableReason)))
	}
	add("mounted_defense", "Mounted Defense", describeMountedDefense(shield.mountedDefense(wearer)))
	if shield.Type.Pavise {
		add("cover_bonus", "Set up as cover", rules.Mod(shield.computeCoverBonus(wearer, w)))
		if shield.SizeDifference(wearer) > 0 {
			add("", "Weapon Bracing", rules.Text("as normal cover"))
		} else {
			add("", "Weapon Bracing", rules.Text("better than cover"))
		}
	}
	if shield.Spiked {
		add("sr", "SR as Spiked Shield", shield.computeSR(w))
	} else {
		add("sr", "SR as a weapon", shield.computeSR(w))
	}
	attack, dualWield := shield.describeWeaponUse(wearer, in)
	add("attack", "Attacking with it", rules.Text(attack))
	add("dual_wield", "Dual-wielding it", rules.Text(dualWield))
	return report
}

func (s Shield) badges() []string {
	var badges []string
	if s.Spiked {
		badges = append(badges, "spiked")
	}
	if s.Standux {
		badges = append(badges, "Standux")
	}
	if s.Type.Pavise {
		badges = append(badges, "pavise")
	}
	return badges
}

// mountedDefense returns wearer's Defense while mounted; it is not stated if they could not use the shield mounted.
func (s Shield) mountedDefense(wearer Wearer) rules.OptionalInt {
	wearer.Mounted = true
	in := s.EvaluateUse(wearer, nil)
	return rules.OptionalInt{N: in.Defense, OK: in.Usable()}
}

func describeMountedDefense(defense rules.OptionalInt) rules.Value {
	if !defense.OK {
		return rules.Text("cannot be used")
	}
	return defense
}
