package hitline

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// getDamageType returns the damage type in set, or "".
func (r *lineReader) getDamageType(set rules.Values) string {
	if r.Type == nil {
		return ""
	}
	return set[r.Type.Key]
}

// expectsType reports whether pos follows a number in a line that has no damage type.
func (r *lineReader) expectsType(pos int) bool {
	for i := range r.tokens {
		if r.getDamageType(r.matchTerm(i).values) != "" {
			return false
		}
	}
	return r.Type != nil && pos > 0 && r.tokens[pos-1].isNumber
}

func (r *lineReader) newUnknownTypeError(pos int) error {
	wordings := r.listChoicePhrases(r.Type)
	if len(wordings) == 0 {
		return fmt.Errorf("%q is not a word known here, and there are no damage types", r.joinedText(pos))
	}
	return fmt.Errorf("%q is not a damage type (%s) or a word known here%s",
		r.joinedText(pos), formatAlternatives(wordings), formatSuggestion(r.findNearest(pos, r.listTerms())))
}

// checkSingleType rejects "7 slash 3 energy".
func (a attackBuilder) checkSingleType() error {
	var typed []attackItem
	for i, item := range a.items {
		if i > 0 && a.items[i-1].isNumber && a.getDamageType(item.values) != "" {
			typed = append(typed, item)
		}
	}
	if len(typed) > 1 && a.getDamageType(typed[0].values) != a.getDamageType(typed[1].values) {
		return fmt.Errorf("a hit has one damage type; enter the %s and the %s each as a hit of its own",
			typed[0].text, typed[1].text)
	}
	return nil
}

// checkHomonyms rejects "9 ip", where the word could be a label for the number or a phrase.
func (a attackBuilder) checkHomonyms() error {
	for i := 1; i < len(a.items); i++ {
		number, item := a.items[i-1], a.items[i]
		if !number.isNumber || number.boundLabel != nil || item.values == nil || item.separator == commaSeparator {
			continue
		}
		for _, h := range a.Homonyms {
			if strings.HasPrefix(h.Text, item.text) {
				return fmt.Errorf("%q could be an amount or a choice; type %q or %q",
					number.text+" "+h.Text, h.AsLabel+" "+number.text, number.text+" "+h.AsPhrase)
			}
		}
	}
	return nil
}

func (a attackBuilder) acceptsSecondDamage() bool {
	return slices.ContainsFunc(a.Labels, func(label rules.Label) bool {
		return slices.Contains(label.Words, a.SecondDamage) && a.values[label.Field.Key] == ""
	})
}

// splitSum splits sum before its last dice term, so that each roll keeps its bonus, or else before its last number.
func splitSum(sum string) (first, second string) {
	plus := strings.LastIndex(sum[:max(strings.LastIndex(sum, "d"), 0)], "+")
	if plus < 0 {
		plus = strings.LastIndex(sum, "+")
	}
	return textutil.Normalize(sum[:plus]), textutil.Normalize(sum[plus+1:])
}
