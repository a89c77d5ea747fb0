package hitline

import (
	"slices"

	"pavise/rules"
)

// verb is one wording of an action.
type verb struct {
	text   string
	tokens []token
	action *rules.Action // zero for "down" and "up"
	on     bool
}

func (v verb) isDownOrUp() bool { return v.action.ID == "" }

// variesByCharacter reports whether the verb's effect or fields may differ between characters. A toggle's do not.
func (v verb) variesByCharacter() bool { return !v.isDownOrUp() && !v.action.Toggle }

// getVerbs returns the verbs of the character at index.
func (p *Parser) getVerbs(index int) []verb {
	verbs, cached := p.verbCache[index]
	if cached {
		return verbs
	}
	add := func(action *rules.Action, on bool, wordings ...string) {
		for _, wording := range wordings {
			verbs = append(verbs, verb{text: wording, tokens: p.tokenizeCached(wording), action: action, on: on})
		}
	}
	for _, action := range p.game.Actions(p.env, p.characters[index]) {
		add(&action, true, action.Words...)
		add(&action, false, action.EndWords...)
	}
	add(&rules.Action{}, true, "down")
	add(&rules.Action{}, false, "up")
	p.verbCache[index] = verbs
	return verbs
}

// verbMatch is the set of verbs that best match the tokens at some position.
type verbMatch struct {
	length  int
	isExact bool
	texts   []string // more than one is ambiguous
}

// matchVerb matches the tokens at pos, in full or as prefixes, against the verbs of targets.
func (r *lineReader) matchVerb(pos int, targets []target) (best verbMatch) {
	if pos == len(r.tokens) || r.isAmount(pos) {
		return best
	}
	var matched []verb
	for _, t := range targets {
		for _, v := range r.getVerbs(t.index) {
			n, exact := r.countPrefixMatches(pos, v.tokens), r.matchesAt(pos, v.tokens)
			if exact {
				n = len(v.tokens)
			}
			if n > best.length || n == best.length && exact && !best.isExact {
				best, matched = verbMatch{length: n, isExact: exact}, nil
			}
			isSameVerb := func(other verb) bool {
				return other.text == v.text || other.action.ID == v.action.ID && other.on == v.on
			}
			if n > 0 && n == best.length && exact == best.isExact && !slices.ContainsFunc(matched, isSameVerb) {
				matched = append(matched, v)
				best.texts = append(best.texts, v.text)
			}
		}
		if best.length > 0 || r.isReservedWord(pos) { // Game.Actions is slow for hundreds of targets, and adds only their own verbs
			break
		}
	}
	return best
}

// getSampleTargets returns at most one target, whose verbs represent all characters' while names are being parsed.
func (r *lineReader) getSampleTargets() []target {
	switch {
	case len(r.targets) > 0:
		return r.targets[:1]
	case len(r.selected) > 0:
		return r.selected
	case len(r.characters) > 0:
		return []target{{index: 0}}
	}
	return nil
}

// scanExactVerb returns the number of tokens in the longest complete verb at pos.
func (r *lineReader) scanExactVerb(pos int) (n int) {
	if pos == len(r.tokens) || r.tokens[pos].isNumber {
		return 0
	}
	for _, t := range r.getSampleTargets() {
		for _, v := range r.getVerbs(t.index) {
			if r.matchesAt(pos, v.tokens) {
				n = max(n, len(v.tokens))
			}
		}
	}
	return n
}

// isReservedWord reports whether a complete term, verb or "from" is at pos.
func (r *lineReader) isReservedWord(pos int) bool {
	return r.matchTerm(pos).length > 0 || r.scanExactVerb(pos) > 0 || r.isWordAt(pos, fromKeyword)
}
