package armourer

import (
	"errors"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

// naturalWords are the natural attacks that the book names. It gives them no fixed type.
var naturalWords = []string{"natural", "natural attack",
	"bite", "bites", "claw", "claws", "slam", "slams", "tail", "tails", "horn", "horns", "hoof", "hooves", "paw", "paws"}

// typeSynonyms are other games' names for the book's damage types.
var typeSynonyms = map[string][]string{
	"cutting":   {"slashing", "slash"},
	"thrusting": {"piercing", "pierce"},
	"crushing":  {"bludgeoning", "blunt"},
}

// listTypeWords returns a type's name, then each synonym that is not the name of another type.
func listTypeWords(row rules.Row, types []rules.Row) []string {
	words := []string{textutil.Fold(row.Name())}
	for _, word := range typeSynonyms[words[0]] {
		if !slices.ContainsFunc(types, func(other rules.Row) bool { return textutil.Fold(other.Name()) == word }) {
			words = append(words, word)
		}
	}
	return words
}

func buildVocabulary(env *rules.Env, _ []rules.Character) rules.Vocabulary {
	var phrases []rules.Phrase
	types := env.Rows(typeTableID)
	for _, row := range types {
		for _, word := range listTypeWords(row, types) {
			phrases = append(phrases, typeField.Phrases(row.Name(), word)...)
			phrases = append(phrases, secondTypeField.Phrases(row.Name(), "or "+word)...)
		}
	}
	return rules.Vocabulary{
		Numbers: []*rules.Field{damageField},
		Labels: []rules.Label{
			{Field: damageField, Words: []string{"damage", "dmg"}},
			{Field: criticalField, Words: []string{"crit", "critical"}},
			{Field: viciousField, Words: []string{"vicious"}},
		},
		Phrases: slices.Concat(phrases,
			naturalField.Phrases(rules.Yes, naturalWords...),
			gapsField.Phrases(rules.Yes, "gaps", "finds gaps"),
			untypedField.Phrases(rules.Yes, "untyped"),
			directField.Phrases(rules.Yes, "direct"),
			declareField.Phrases(firstType, firstType),
			declareField.Phrases(secondType, secondType),
			rangeField.Phrases(string(melee), "melee"),
			rangeField.Phrases(string(ranged), "ranged", "shot"),
			rangeField.Phrases(string(engagedShot), "engaged shot")),
		Examples: []string{"NAME 7 bite", "NAME 7 cutting or crushing", "NAME 9 ballistic crit 64 vicious 20"},
		Type:     typeField,
	}
}

// validateWords rejects a choice between two types where there is only one.
func validateWords(env *rules.Env, _ character, explicit rules.Values) error {
	r := readForm(env, explicit)
	if r.Has(declareField) && len(readAttack(r, false).choices) < 2 {
		return errors.New(`"first" or "second" would not count (there is no second type); add one, as in "cutting or crushing"`)
	}
	return nil
}

// listChoices asks for the type when it could matter, and which of two was declared when they differ.
func listChoices(env *rules.Env, p character, in rules.Values) []rules.HitChoice {
	r := readForm(env, in)
	input := readAttack(r, false)
	if !r.Has(typeField) && input.needsType() && p.hasTypedQualities() {
		return listTypeChoices(env)
	}
	if len(input.choices) < 2 || r.Has(declareField) ||
		p.applyHit(nil, input.withDeclaredType(0)) == p.applyHit(nil, input.withDeclaredType(1)) {
		return nil
	}
	choices := make([]rules.HitChoice, len(input.choices))
	for i, a := range input.choices {
		value := declareField.Choices[i].Value
		choices[i] = common.NewHitChoice(string(a.kind), value, declareField, value)
	}
	return choices
}

func listTypeChoices(env *rules.Env) (choices []rules.HitChoice) {
	for _, row := range env.Rows(typeTableID) {
		choices = append(choices, common.NewHitChoice(row.Name(), textutil.Fold(row.Name()), typeField, row.Name()))
	}
	return append(choices, common.NewHitChoice("Untyped", "untyped", untypedField, rules.Yes))
}
