package lurasko

import (
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

var bandTones = map[Band]rules.Tone{None: rules.Good, Half: rules.Fair, Full: rules.Bad}

const noFactorText = "degrees need WGT and bCON"

func buildHitReport(d defender, a attack, result hitResult, w *rules.Working) rules.Report {
	report := rules.Report{
		Tone: bandTones[result.band], Working: w,
		Figures: []rules.Figure{
			common.NewScriptFigure("range", result.protection), common.NewScriptFigure("outcome", result.band),
			common.NewScriptFigure("damage", rules.Int(result.damage)),
		},
	}
	if a.direct {
		report.Headline = fmt.Sprintf("DIRECT: %d damage", result.damage)
	} else {
		report.Headline = fmt.Sprintf("%s: %d damage", strings.ToUpper(string(result.band)), result.damage)
		report.Badges = d.Traits().Names()
		report.Notes = []string{describeNearestChange(result, a.drive.N)}
		report.Drive = a.drive
		report.Rulers = d.Rulers(result.guard)
		report.Rulers[0].Active = !a.injury.onLimb()
		report.Rulers[1].Active = a.injury.onLimb()
	}
	if result.wounds.factor == 0 {
		if result.damage > 0 {
			report.Detail = noFactorText
		}
		return report
	}
	report.Detail = "no new degree"
	if result.degrees > 0 {
		report.Detail = textutil.FormatCount(result.degrees, "degree") + ", " + result.injury.title()
	}
	report.Figures = append(report.Figures,
		common.NewScriptFigure("factor", rules.Int(result.wounds.factor)), common.NewScriptFigure("degrees", rules.Int(result.degrees)))
	return report
}

// describeNearestChange returns how much more or less drive would change the outcome.
func describeNearestChange(result hitResult, drive int) string {
	bounds := result.protection
	switch {
	case bounds.Unarmored:
		return "With no armor range, every drive does full damage."
	case result.band == None:
		return fmt.Sprintf("%d more drive and it is half damage.", bounds.Low-drive)
	case result.band == Full:
		return fmt.Sprintf("%d less drive and it is half damage.", drive-bounds.High)
	case bounds.Low == 0:
		return fmt.Sprintf("%d more drive and it is full damage.", bounds.High+1-drive)
	}
	return fmt.Sprintf("%d more drive and it is full damage; %d less and it is none.", bounds.High+1-drive, drive-bounds.Low+1)
}
