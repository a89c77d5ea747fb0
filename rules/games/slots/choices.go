package slots

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// maxListed is the most slots that are listed one by one. Above it, only a count that saves a Hit Point is listed.
const maxListed = 9

// markResults is a hit with no slot marked, one, two and so on, up to all that are open.
type markResults []hitResult

func (p wearer) listMarkResults(a attack) markResults {
	if a.direct {
		return markResults{p.applyHit(nil, a, 0)}
	}
	results := make(markResults, p.markableSlots()+1)
	for n := range results {
		results[n] = p.applyHit(nil, a, n)
	}
	return results
}

// savesHP reports whether this is the fewest slots that bring the hit down to its severity.
func (results markResults) savesHP(s hitResult) bool {
	return s.markCount > 0 && s.severity < results[s.markCount-1].severity
}

func (results markResults) isListed(s hitResult) bool {
	return s.markCount <= maxListed || results.savesHP(s)
}

// describeSaving returns what a number of slots saves, if fewer would not; or else "".
func (results markResults) describeSaving(s hitResult) string {
	if !results.savesHP(s) {
		return ""
	}
	return fmt.Sprintf("saves %d HP", int(results[0].severity-s.severity))
}

// buildAdvice notes marked slots that have no effect, or else the fewest that save a Hit Point.
func (p wearer) buildAdvice(results markResults, chosen hitResult) string {
	fewest := slices.IndexFunc(results, func(s hitResult) bool { return s.damage == chosen.damage })
	measure := "damage"
	if p.hasThresholds() {
		fewest = slices.IndexFunc(results, func(s hitResult) bool { return s.severity == chosen.severity })
		measure = "Hit Points"
	}
	if fewest < chosen.markCount {
		return fmt.Sprintf("Marking %s would cost the same %s.", strings.ToLower(formatSlotCount(fewest)), measure)
	}
	if !p.hasThresholds() || chosen.damage == 0 || len(results) == 1 {
		return ""
	}
	saving := slices.IndexFunc(results, results.savesHP)
	if saving < 0 {
		return "No number of slots saves a Hit Point."
	}
	return "The fewest that save a Hit Point: " + formatSlotCount(saving) + "."
}

// buildMarkOptions returns the hit for each number of slots.
func (p wearer) buildMarkOptions(results markResults, chosen hitResult) (options []rules.Option) {
	if len(results) == 1 {
		return nil
	}
	for _, s := range results {
		if s != chosen && !results.isListed(s) {
			continue
		}
		option := rules.Option{Title: formatSlotCount(s.markCount), Chosen: s == chosen, Set: s.toValues()}
		option.Figures = []rules.Figure{{Key: "damage", Label: "Damage", Value: rules.Int(s.damage)}}
		if p.hasThresholds() {
			option.Figures = append(option.Figures, rules.Figure{Key: "hp", Label: "HP marked", Value: rules.Int(s.severity)})
		}
		notes := textutil.NonEmptyStrings(results.describeSaving(s))
		if p.afterHit(s).isBroken() {
			notes = append(notes, "breaks armor")
		}
		option.Note = strings.Join(notes, ", ")
		options = append(options, option)
	}
	return options
}

// toValues returns a choice as the form holds it.
func (s hitResult) toValues() rules.Values {
	return rules.Values{markField.Key: rules.Int(s.markCount).String()}
}

func formatSlotCount(n int) string {
	if n == 0 {
		return "No slots"
	}
	return textutil.FormatCount(n, "slot")
}
