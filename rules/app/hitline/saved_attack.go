package hitline

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// ParseAttack parses an attack without targets, such as a character's saved attack.
// It accepts kinds of damage that no character resists yet.
func (p *Parser) ParseAttack(text string) (rules.Values, error) {
	r, err := p.newReader(Selection{}, text)
	if err != nil {
		return nil, err
	}
	r.allowsNewKinds = true
	values, err := r.readAttack(0)
	if err == nil && !r.hasFirstNumber(values) {
		return nil, fmt.Errorf("%s is needed", r.Numbers[0].Label)
	}
	return values, err
}

// IsHitWord reports whether text consists only of labels and phrases: "ranged by", but not "fire bolt".
func (p *Parser) IsHitWord(text string) bool {
	r := &lineReader{Parser: p, line: tokenize(text)}
	pos := 0
	for pos < len(r.tokens) && r.matchTerm(pos).length > 0 {
		pos += r.matchTerm(pos).length
	}
	return pos == len(r.tokens)
}

// FormatAttack is the inverse of ParseAttack.
func (p *Parser) FormatAttack(attack rules.Values) string {
	tokens, remaining := p.Vocabulary, maps.Clone(attack)
	var parts []string
	emit := func(key rules.Key, text string) {
		parts = append(parts, text)
		delete(remaining, key)
	}
	for _, f := range tokens.Numbers {
		if remaining[f.Key] == "" {
			break
		}
		emit(f.Key, strings.ReplaceAll(remaining[f.Key], " ", ""))
	}
	for _, f := range tokens.Rows {
		if remaining[f.Key] != "" {
			emit(f.Key, textutil.Fold(remaining[f.Key]))
		}
	}
	for _, f := range p.game.Hit.Attack {
		value := remaining[f.Key]
		label := slices.IndexFunc(tokens.Labels, func(l rules.Label) bool { return l.Field.Key == f.Key })
		phrase := slices.IndexFunc(tokens.Phrases, func(phrase rules.Phrase) bool {
			return phrase.Set[f.Key] == value && maps.Equal(attack.Merge(phrase.Set), attack)
		})
		switch {
		case value == "":
		case f.Kind == rules.TextField:
			emit(f.Key, textutil.Fold(value))
		case label >= 0:
			emit(f.Key, tokens.Labels[label].Words[0]+" "+strings.ReplaceAll(value, " ", ""))
		case phrase >= 0:
			parts = append(parts, tokens.Phrases[phrase].Text)
			maps.DeleteFunc(remaining, func(key rules.Key, _ string) bool { return tokens.Phrases[phrase].Set[key] != "" })
		}
	}
	return strings.Join(parts, " ")
}
