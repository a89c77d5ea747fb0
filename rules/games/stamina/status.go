package stamina

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

var (
	spCell       = rules.Column{Key: "sp", Title: "SP", Harm: true}
	ipCell       = rules.Column{Key: "ip", Title: "IP", Harm: true}
	stopsCell    = rules.Column{Key: "stops", Title: "Stops", Prose: true}
	mostWornCell = rules.Column{Key: "most_worn", Title: "Durability", Prose: true}

	columns = []rules.Column{spCell, ipCell, stopsCell, mostWornCell}
)

func getStatus(env *rules.Env, w *rules.Working, c character) rules.Status {
	for _, g := range c.pieces {
		w.Step(g.name, nil, "%s, %s", g.summary(), g.describeState()).See(cardPoints)
		w.RecordRow(g.name, g.source)
	}
	report := rules.Report{Headline: c.describeHealth(), Detail: "Stops " + c.describeStops(), Tone: c.lost.tone(rules.Neutral),
		Working: w}
	report.Meters = c.meters()
	report.Figures = c.statusFigures(computeRepairCost(c.damaged...))
	if !c.sp.OK {
		report.Notes = []string{spMissingNote}
	}
	gearNames := cmp.Or(joinNames(c.pieces), "No armor")
	return rules.Status{Report: report, Gear: gearNames, Cells: c.buildCells(), States: c.listStates(env)}
}

func (c character) statusFigures(repairs repairCost) (figures []rules.Figure) {
	for d, typed := range pools {
		n, field := c.sumPoints(defense(d)), typed.points
		figures = append(figures, rules.Figure{Key: field.Key, Label: field.Label, Value: rules.Int(n), ScriptOnly: n == 0})
	}
	figures = append(figures, rules.Figure{Key: dexField.Key, Label: dexField.Label, Value: rules.Mod(c.dex)})
	figures = append(figures, common.MarkScriptOnly(append(c.stopFigures(), c.remainingFigures()...)...)...)
	if len(c.wearable) > 0 {
		figures = append(figures, rules.Figure{Key: "don", Label: "To armor up", Value: donTime(c.wearable...)})
	}
	if repairs.points > 0 {
		figures = append(figures, rules.Figure{Key: "repairs", Label: "Repairs", Value: rules.Text(repairs.String())})
	}
	return figures
}

// describeHealth returns the points left, or those lost where the sheet gives no total.
func (c character) describeHealth() string {
	var parts []string
	add := func(unit string, left rules.OptionalInt, lost int) {
		if left.OK {
			parts = append(parts, fmt.Sprintf("%d %s", left.N, unit))
		} else if lost > 0 {
			parts = append(parts, fmt.Sprintf("%d %s lost", lost, unit))
		}
	}
	add("SP", c.sp, c.lost.sp)
	add("IP", c.ip, c.lost.ip)
	return cmp.Or(strings.Join(parts, ", "), "Unhurt")
}

func (p wearer) describeStops() string {
	maximum := p.maxStopped()
	if maximum.total() == 0 {
		return "nothing"
	}
	return fmt.Sprintf("%d SP or %d IP", maximum.sp, maximum.ip)
}

func (c character) buildCells() rules.Values {
	points := func(left rules.OptionalInt, lost int) string {
		if left.OK {
			return left.String()
		}
		return fmt.Sprintf("%d lost", lost)
	}
	cells := rules.Values{
		spCell.Key:    points(c.sp, c.lost.sp),
		ipCell.Key:    points(c.ip, c.lost.ip),
		stopsCell.Key: c.describeStops(),
	}
	if damaged := filterPieces(c.pieces, gear.needsRepair); len(damaged) > 0 {
		g := slices.MinFunc(damaged, compareByWear)
		// The figures come first, so that a narrow cell keeps them.
		cells[mostWornCell.Key] = fmt.Sprintf("%d/%d on %s", g.remaining.N, g.durability.N, g.name)
	}
	return cells
}

func (c character) listStates(env *rules.Env) (labels []string) {
	for _, toggle := range gearToggles {
		if toggle.IsOn(c.stored) && toggle.HasPiece(env, c.stored) {
			label := strings.ToLower(toggle.Field.Label)
			if len(c.filterByToggle(env, toggle, c.pieces)) > 0 {
				label = "other " + label
			}
			labels = append(labels, label)
		}
	}
	if c.dexDenied {
		labels = append(labels, "no DEX")
	}
	for _, g := range c.unwearable {
		if g.isDestroyed() {
			labels = append(labels, g.name+" destroyed")
		} else {
			labels = append(labels, g.name+" cut off")
		}
	}
	return labels
}

func listStats(_ *rules.Env, c character) []rules.Stat {
	list := common.StatList{Section: "Character"}
	list.Add(maxSPField.Label, c.maxSP)
	list.Add(maxIPField.Label, c.maxIP)
	list.Add(dexField.Label, rules.Mod(c.dex))

	list.Section = "Armor Points"
	for d, typed := range pools {
		list.AddCount(typed.points.Label, c.sumPoints(defense(d)))
	}
	maximum := c.maxStopped()
	list.AddCount("Most SP stopped", maximum.sp)
	list.AddCount("Most IP stopped", maximum.ip)

	list.Section = "Upkeep"
	durability, time := sumDurability(c.wearable), donTime(c.wearable...)
	list.AddOptional("Total Durability", durability, durability)
	list.AddScored("To armor up", time, -int(time))
	return list.Stats
}

// sumDurability returns what the pieces have left. It is not stated unless each one's is.
func sumDurability(pieces []gear) rules.OptionalInt {
	total := 0
	for _, g := range pieces {
		if !g.remaining.OK {
			return rules.OptionalInt{}
		}
		total += g.remaining.N
	}
	return rules.Known(total)
}
