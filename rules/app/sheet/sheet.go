// Package sheet gathers all that a player would copy onto paper. The window,
// the copied text and the printed card each show the one value.
package sheet

import (
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/hitline"
)

// Sheet is one character.
type Sheet struct {
	Name      string
	Facts     []string // what the user said of them: "WGT 7"
	Condition string   // the harm taken
	Gear      Gear
	Rulers    []rules.Ruler
	Meters    []rules.Meter
	Sections  []Section
	Notes     []string
}

// Section is stats under one heading.
type Section struct {
	Title string
	Stats []rules.Stat
}

// New computes a character's sheet.
func New(game *rules.Game, env *rules.Env, character rules.Character) (Sheet, error) {
	s := Sheet{Name: character.Name, Facts: listFacts(game, character), Gear: gearOf(game, env, character)}
	status, err := game.Status(env, character)
	if err != nil {
		return s, err
	}
	unhurt, err := game.Status(env, game.Unhurt(env, character))
	if err != nil {
		return s, err
	}
	stats, err := game.Stats(env, character)
	if err != nil {
		return s, err
	}
	for _, attack := range character.Attacks {
		text := hitline.NewParser(game, env, nil).FormatAttack(attack.Values)
		stats = append(stats, rules.Stat{Section: "Attacks", Label: attack.Name, Value: rules.Text(text)})
	}
	s.Condition = status.Headline
	if unhurt.Detail == "" { // else the aside gives a figure for the present state, beside those for full kit
		s.Condition = status.Summary()
	}
	if len(status.States) > 0 {
		s.Condition += ". The figures below are for full kit, whatever applies just now."
	}
	s.Rulers = unhurt.Rulers // paper outlasts cover and the like
	isAlsoAStat := func(meter rules.Meter) bool { return meter.Reading != "" }
	s.Meters = slices.DeleteFunc(slices.Clone(status.Meters), isAlsoAStat)
	s.Sections = groupBySection(stats)
	s.Notes = slices.DeleteFunc([]string{character.Note, status.HouseNote()}, func(note string) bool { return note == "" })
	return s, nil
}

func listFacts(game *rules.Game, character rules.Character) (facts []string) {
	for _, field := range game.Sheet {
		value := character.Values[field.Key]
		switch {
		case value == "" || value == field.Default || field.Group == rules.HarmGroup:
		case field.Kind == rules.NumberField:
			facts = append(facts, field.Label+" "+field.Format(value))
		case field.Kind != rules.ToggleField:
			facts = append(facts, field.Label+": "+field.Format(value))
		case value == rules.Yes:
			facts = append(facts, field.Label)
		}
	}
	return facts
}

func groupBySection(stats []rules.Stat) (all []Section) {
	for _, stat := range stats {
		i := slices.IndexFunc(all, func(s Section) bool { return s.Title == stat.Section })
		if i < 0 {
			i = len(all)
			all = append(all, Section{Title: stat.Section})
		}
		all[i].Stats = append(all[i].Stats, stat)
	}
	return all
}

// About is the facts on one line.
func (s Sheet) About() string { return strings.Join(s.Facts, " · ") }
