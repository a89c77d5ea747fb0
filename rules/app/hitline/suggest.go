package hitline

import (
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// listNames returns every name, number range and group keyword, ordered by series.
func (r *lineReader) listNames() (wordings []string) {
	for series, members := range r.members {
		for _, i := range members {
			wordings = append(wordings, r.names[i].text)
		}
		if len(members) > 1 {
			wordings = append(wordings, r.formatNumberRange(series))
		}
	}
	return append(wordings, foesGroup, partyGroup, allGroup)
}

// listTerms returns every word that an attack accepts, except row names.
func (r *lineReader) listTerms() (wordings []string) {
	for _, attack := range r.source.Candidates {
		wordings = append(wordings, textutil.Fold(attack.Name))
	}
	for _, t := range r.terms {
		wordings = append(wordings, t.text)
	}
	return append(wordings, fromKeyword)
}

func (r *lineReader) listVerbs() (wordings []string) {
	for _, t := range r.getSampleTargets() {
		for _, v := range r.getVerbs(t.index) {
			wordings = append(wordings, v.text)
		}
	}
	return wordings
}

// listApplicableVerbs returns the verbs that would change the target's current state.
func (r *lineReader) listApplicableVerbs() (wordings []string) {
	for _, t := range r.getSampleTargets() {
		for _, v := range r.getVerbs(t.index) {
			isNoOp := v.action.Toggle && v.action.On == v.on || v.isDownOrUp() && r.characters[t.index].Down == v.on
			if v.action.DisabledReason == "" && !isNoOp {
				wordings = append(wordings, v.text)
			}
		}
	}
	return wordings
}

func (r *lineReader) listRowNames() (wordings []string) {
	for _, f := range r.Rows {
		for _, row := range r.getRowNames(f.Table) {
			wordings = append(wordings, row.text)
		}
	}
	return wordings
}

// suggestAnyWord returns an error suffix with the known words closest to the token at pos.
func (r *lineReader) suggestAnyWord(pos int) string {
	return formatSuggestion(r.findNearest(pos, slices.Concat(r.listTerms(), r.listVerbs(), r.listNames(), r.listRowNames())))
}

// suggestAttackWord is suggestAnyWord inside an attack. After a number or an attacker, it omits verbs and names.
func (r *lineReader) suggestAttackWord(pos int) string {
	if r.countAmounts(r.attackStart) == r.countAmounts(pos) && r.source.Attacker == "" {
		return r.suggestAnyWord(pos)
	}
	if nearest := r.findNearest(pos, slices.Concat(r.listTerms(), r.listRowNames())); nearest != nil {
		return formatSuggestion(nearest)
	}
	return r.describeChoices()
}

// describeChoices returns an error suffix that lists the attack's largest choice field, such as the injury type, or "".
func (r *lineReader) describeChoices() (suggestion string) {
	maxCount := 2
	for _, f := range r.game.Hit.Attack {
		if wordings := r.listChoicePhrases(f); f.Kind == rules.ChoiceField && len(wordings) > maxCount {
			maxCount = len(wordings)
			suggestion = "; the words for " + strings.ToLower(f.Label) + " are " + strings.Join(wordings, ", ")
		}
	}
	return suggestion
}

// listChoicePhrases returns the first phrase for each value of field.
func (r *lineReader) listChoicePhrases(field *rules.Field) (wordings []string) {
	var values []string
	for _, phrase := range r.Phrases {
		if value := phrase.Set[field.Key]; value != "" && !slices.Contains(values, value) {
			values = append(values, value)
			wordings = append(wordings, phrase.Text)
		}
	}
	return wordings
}

func formatSuggestion(nearest []string) string {
	if nearest == nil {
		return ""
	}
	return "; did you mean " + formatAlternatives(nearest) + "?"
}

// findNearest returns the candidates with the least edit distance from the token at pos, if that is small.
func (r *lineReader) findNearest(pos int, candidates []string) (nearest []string) {
	typed := r.tokens[pos].folded
	minDistance := min((len([]rune(typed))+1)/3, 2)
	distances := map[string]int{} // 10,000 row names share most of their words
	for _, wording := range candidates {
		distance := minDistance + 1
		for word := range strings.FieldsSeq(textutil.FoldForSearch(wording)) {
			if distances[word] == 0 {
				distances[word] = textutil.EditDistance(typed, word)
			}
			distance = min(distance, distances[word])
		}
		if distance < minDistance {
			nearest, minDistance = nil, distance
		}
		if distance == minDistance && !slices.Contains(nearest, wording) {
			nearest = append(nearest, wording)
		}
	}
	if slices.ContainsFunc(nearest, isOneWord) {
		return slices.DeleteFunc(nearest, func(wording string) bool { return !isOneWord(wording) })
	}
	return nearest
}

func isOneWord(wording string) bool { return !strings.Contains(wording, " ") }
