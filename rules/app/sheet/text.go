package sheet

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
)

// String is the sheet as text that reads well in any font, since chat and notes do not keep columns.
func (s Sheet) String() string {
	lines := slices.DeleteFunc([]string{s.Name, s.About(), s.Condition}, func(line string) bool { return line == "" })
	for _, meter := range s.Meters {
		lines = append(lines, meter.Label+": "+Reading(meter))
	}
	if len(s.Gear.Lines) > 0 {
		lines = append(lines, "", "Gear")
	}
	for _, line := range s.Gear.Lines {
		lines = append(lines, "- "+s.Gear.text(line))
	}
	for _, section := range s.Sections {
		lines = append(lines, "", section.Title)
		for _, stat := range section.Stats {
			lines = append(lines, fmt.Sprintf("- %s: %s", stat.Label, stat.Value))
		}
	}
	for _, note := range s.Notes {
		lines = append(lines, "", note)
	}
	return strings.Join(lines, "\n") + "\n"
}

// Reading is a meter in words.
func Reading(meter rules.Meter) string {
	if meter.Boxes {
		return fmt.Sprintf("%d of %d marked", meter.Filled, meter.Max)
	}
	return fmt.Sprintf("%d of %d", meter.Filled, meter.Max)
}

func (g Gear) text(line Line) string {
	var text strings.Builder
	text.WriteString(line.Name)
	if line.Detail != "" {
		text.WriteString(" (" + line.Detail + ")")
	}
	separator := ": "
	for i, heading := range g.Headings {
		text.WriteString(separator + heading + " " + line.Figures[i])
		separator = ", "
	}
	return text.String()
}
