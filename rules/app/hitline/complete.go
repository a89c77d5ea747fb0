package hitline

import (
	"slices"
	"strings"

	"pavise/rules/textutil"
)

// maxCompletions bounds the list that Tab cycles through.
const maxCompletions = 30

// Completions returns the completions of the last word of text, each as a full line, best first.
// Matches among preferred come before the others.
func (p *Parser) Completions(selection Selection, text string, preferred []string) (lines []string) {
	typed := textutil.Fold(text)
	if typed == "" || strings.TrimRight(text, " ,;") != text {
		return nil
	}
	// Names and phrases may have several words, so try the longest suffix first.
	for start := range typed {
		if start > 0 && !strings.ContainsAny(typed[start-1:start], " ,;@") {
			continue
		}
		before, partial := typed[:start], textutil.FoldForSearch(typed[start:])
		var prefixMatches, wordMatches []string
		for _, wording := range slices.Concat(preferred, p.listCandidates(selection, before)) {
			folded := textutil.FoldForSearch(wording)
			if folded == partial {
				return nil // the word is complete
			}
			if strings.HasPrefix(folded, partial) {
				prefixMatches = append(prefixMatches, before+wording)
			} else if len(partial) > 1 && strings.Contains(folded, " "+partial) {
				wordMatches = append(wordMatches, before+wording)
			}
		}
		for _, line := range slices.Concat(prefixMatches, wordMatches) {
			if len(lines) < maxCompletions && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		if lines != nil {
			break
		}
	}
	return lines
}

// listCandidates returns the words that may follow text.
func (p *Parser) listCandidates(selection Selection, text string) []string {
	r, err := p.newReader(selection, text)
	if err != nil {
		return nil
	}
	if len(r.tokens) == 0 {
		return slices.Concat(r.listNames(), r.listApplicableVerbs(), r.listTerms())
	}
	if r.tokens[len(r.tokens)-1].folded == fromKeyword {
		names := slices.DeleteFunc(r.listNames(), func(wording string) bool { return groupSides[wording] != nil })
		return slices.Concat(names, r.listRowNames())
	}
	pos, err := r.readTargets(0)
	if err != nil {
		return nil
	}
	if pos == len(r.tokens) {
		return slices.Concat(r.listApplicableVerbs(), r.listTerms(), r.listNames(), r.listRowNames())
	}
	if commands, err := r.readCommands(pos); err == nil && commands != nil {
		return slices.Concat(r.listNames(), r.listApplicableVerbs())
	}
	for pos < len(r.tokens) { // the names of the attacker's attacks are candidates too
		n, err := r.readSource(pos)
		if err != nil {
			break
		}
		pos += max(n, 1)
	}
	return slices.Concat(r.listTerms(), r.listRowNames())
}
