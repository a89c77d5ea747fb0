package editor

import (
	"fmt"
	"strings"
	"unicode"

	"pavise/rules"
	"pavise/rules/textutil"
)

// ParseAttack parses one attack that has no target: "17 20 fire".
func (in *Interpreter) ParseAttack(text string) (rules.Values, error) {
	values, err := in.getParser().ParseAttack(text)
	if err != nil {
		return nil, err
	}
	return values, in.validateFieldsEnabled(values, values)
}

// ParseAttacks parses named attacks: "bite 1d6+2 12; claw 4 9 fire". A name ends at the first number, or at a colon.
func (in *Interpreter) ParseAttacks(text string) (attacks []rules.Attack, err error) {
	usedNames := map[string]bool{}
	for _, part := range in.splitAttacks(text) {
		name, words := cutAttackName(textutil.Normalize(part))
		switch {
		case name == "" && words == "":
			continue
		case name == "":
			return nil, fmt.Errorf("%q needs a name before its numbers", words)
		case usedNames[textutil.Fold(name)]:
			return nil, fmt.Errorf("two attacks are called %q", name)
		}
		values, err := in.ParseAttack(words)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		usedNames[textutil.Fold(name)] = true
		attacks = append(attacks, rules.Attack{Name: name, Values: values})
	}
	return attacks, nil
}

// splitAttacks splits at semicolons, and at any comma that is followed by a new name and its numbers.
func (in *Interpreter) splitAttacks(text string) (texts []string) {
	for part := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ';' || c == '\n' }) {
		clauses := strings.Split(part, ",")
		texts = append(texts, clauses[0])
		for _, clause := range clauses[1:] {
			last := &texts[len(texts)-1]
			_, previousWords := cutAttackName(*last)
			name, words := cutAttackName(textutil.Normalize(clause))
			if previousWords != "" && name != "" && words != "" && !in.getParser().IsHitWord(name) {
				texts = append(texts, clause)
			} else {
				*last += "," + clause
			}
		}
	}
	return texts
}

func cutAttackName(text string) (name, words string) {
	if name, words, found := strings.Cut(text, ":"); found {
		return textutil.Normalize(name), textutil.Normalize(words)
	}
	parts := strings.Fields(text)
	for i, part := range parts {
		if strings.IndexFunc(strings.TrimPrefix(strings.ToLower(part), "d"), unicode.IsDigit) == 0 {
			return strings.TrimRight(strings.Join(parts[:i], " "), ","), strings.Join(parts[i:], " ")
		}
	}
	return text, ""
}

// FormatAttacks is the inverse of ParseAttacks.
func (in *Interpreter) FormatAttacks(attacks []rules.Attack) string {
	parts := make([]string, len(attacks))
	for i, attack := range attacks {
		words := in.getParser().FormatAttack(attack.Values)
		parts[i] = attack.Name + " " + words
		if name, _ := cutAttackName(parts[i]); name != attack.Name {
			parts[i] = attack.Name + ": " + words
		}
	}
	return strings.Join(parts, "; ")
}
