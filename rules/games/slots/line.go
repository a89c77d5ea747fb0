package slots

import (
	"slices"
	"strings"

	"pavise/rules"
)

func buildVocabulary(*rules.Env, []rules.Character) rules.Vocabulary {
	return rules.Vocabulary{
		Numbers: []*rules.Field{damageField},
		Labels: []rules.Label{
			{Field: damageField, Words: []string{"damage", "dmg"}},
			{Field: markField, Words: []string{"mark", "marks", "slot", "slots"}},
		},
		Phrases: slices.Concat(
			markField.Phrases("0", "no slots", "no slot", "mark none", "no armor"),
			directField.Phrases(rules.Yes, "direct"),
			typeField.Phrases(physical, "phy", "physical"),
			typeField.Phrases(magic, "mag", "magic", "magical")),
		Examples: []string{"NAME 12", "NAME 12 mark 2", "NAME 2d10+4 phy no slots", "NAME 6 direct"},
	}
}

// listChoices offers each number of slots, up to the first that stops all the damage.
func listChoices(env *rules.Env, c character, in rules.Values) (choices []rules.HitChoice) {
	r := env.Read(rules.Record{Values: in})
	a := readAttack(r)
	if r.Has(markField) || !c.hasChoice(a) {
		return nil
	}
	results := c.listMarkResults(a)
	for _, s := range results {
		if results.isListed(s) {
			label := formatSlotCount(s.markCount)
			choices = append(choices, rules.HitChoice{Label: label, Words: strings.ToLower(label), Set: s.toValues()})
		}
		if s.damage == 0 {
			break
		}
	}
	return choices
}
