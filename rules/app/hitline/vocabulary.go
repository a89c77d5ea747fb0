package hitline

import (
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

// vocabulary is a game's rules.Vocabulary, tokenized for matching.
type vocabulary struct {
	rules.Vocabulary
	terms []lexiconEntry
}

// lexiconEntry is a label or a phrase.
type lexiconEntry struct {
	text   string
	tokens []token
	label  *rules.Field
	values rules.Values
}

func (p *Parser) buildVocabulary() vocabulary {
	v := vocabulary{Vocabulary: p.game.Hit.Vocabulary(p.env, p.characters)}
	for _, label := range v.Labels {
		for _, wording := range label.Words {
			v.terms = append(v.terms, lexiconEntry{text: wording, tokens: p.tokenizeCached(wording), label: label.Field})
		}
	}
	v.Phrases = slices.Concat(v.Phrases, listDamageKindPhrases(v.DamageName, p.characters))
	for _, phrase := range v.Phrases {
		v.terms = append(v.terms, lexiconEntry{text: phrase.Text, tokens: p.tokenizeCached(phrase.Text), values: phrase.Set})
	}
	return v
}

// listDamageKindPhrases returns a phrase for each value of field in the characters' attacks.
func listDamageKindPhrases(field *rules.Field, characters []rules.Character) []rules.Phrase {
	if field == nil {
		return nil
	}
	kinds := map[string]bool{}
	for i := range characters {
		for _, attack := range characters[i].Attacks {
			for _, kind := range rules.Split(attack.Values[field.Key]) {
				kinds[textutil.Fold(kind)] = true
			}
		}
	}
	var phrases []rules.Phrase
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		phrases = append(phrases, field.Phrases(kind, kind)...)
	}
	return phrases
}

func (p *Parser) tokenizeCached(wording string) []token {
	if _, ok := p.tokenCache[wording]; !ok {
		p.tokenCache[wording] = tokenize(wording).tokens
	}
	return p.tokenCache[wording]
}

// termMatch is a label or phrase found in a line. It may be both, because users
// name some phrases: a resistance may be called "cover".
type termMatch struct {
	length int // in tokens; 0 for no match
	label  *rules.Field
	values rules.Values
}

// matchTerm returns the longest label or phrase at pos.
func (r *lineReader) matchTerm(pos int) (m termMatch) {
	for _, t := range r.terms {
		if len(t.tokens) < m.length || !r.matchesAt(pos, t.tokens) {
			continue
		}
		if len(t.tokens) > m.length {
			m = termMatch{length: len(t.tokens)}
		}
		if t.label != nil {
			m.label = t.label
		} else if m.values == nil {
			m.values = t.values
		}
	}
	return m
}

// matchRow returns the table row whose name best matches at pos, and the field that it fills.
func (r *lineReader) matchRow(pos int) (field *rules.Field, best nameMatch) {
	for _, f := range r.Rows {
		m := r.matchName(r.getRowNames(f.Table), pos)
		isLongPrefix := m.quality == prefixMatch && len(r.sourceText(pos, m.length)) >= minPrefixLength
		if m.quality != exactMatch && (!isLongPrefix || m.length == 1 && r.isTermPrefix(pos)) {
			continue
		}
		if m.length > best.length || m.length == best.length && m.quality > best.quality {
			field, best = f, m
		}
	}
	return field, best
}
