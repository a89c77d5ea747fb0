package awry

import (
	"errors"
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

func buildVocabulary(*rules.Env, []rules.Character) rules.Vocabulary {
	var phrases []rules.Phrase
	for _, choice := range typeField.Choices {
		phrases = append(phrases, typeField.Phrases(choice.Value, choice.Value)...)
		phrases = append(phrases, typeField.Phrases(choice.Value, choice.Aliases...)...)
	}
	return rules.Vocabulary{
		Numbers: []*rules.Field{damageField},
		Labels: []rules.Label{
			{Field: damageField, Words: []string{"damage", "dmg"}},
			{Field: hitByField, Words: []string{"by", "hit by", "margin"}},
		},
		Phrases: slices.Concat(phrases,
			directField.Phrases(rules.Yes, "direct"),
			tellingField.Phrases(rules.Yes, "telling", "telling blow"),
			degradeField.Phrases(onArmour, "armour", "armor", "on armour", "on armor"),
			degradeField.Phrases(onShield, "shield", "on shield"),
			checkField.Phrases(pass, "pass", "passed"),
			checkField.Phrases(fail, "fail", "failed")),
		Examples: []string{"NAME 7 slash", "NAME 7 crush telling shield", "NAME 2d6 pierce by 3 pass"},
		Type:     typeField,
	}
}

// validateWords rejects an AGL check or a piece to degrade that cannot apply to this wearer.
func validateWords(env *rules.Env, p character, explicit rules.Values) error {
	target := p.stored
	r := env.Read(rules.Record{Values: explicit})
	checks := r.Has(checkField) || r.Has(hitByField)
	degrades := explicit[degradeField.Key]
	reject := func(label, reason, word string) error {
		if word == "" {
			return fmt.Errorf("%s would not count (%s %s); leave it out", label, target.Name, reason)
		}
		return fmt.Errorf("%s would not count (%s %s); enter %q first, or leave it out",
			label, target.Name, reason, textutil.Fold(target.Name)+" "+word)
	}
	var wearCommand, readyCommand string
	if p.suit == nil && suitOff.HasPiece(env, target) {
		wearCommand = "armour on"
	}
	if p.shield == nil && shieldStowed.HasPiece(env, target) {
		readyCommand = "ready"
	}
	switch {
	case checks && r.Bool(directField):
		return errors.New(`the AGL check would not count (direct damage meets no armour); leave out one or the other`)
	case checks && !p.hasSuit():
		return reject("the AGL check", "wears no armour", wearCommand)
	case checks && !p.partial:
		return reject("the AGL check", "is not in partial armour", "partial 0")
	case degrades == onArmour && !p.hasSuit():
		return reject(`"armour"`, "wears none", wearCommand)
	case degrades == onShield && !p.hasShield():
		return reject(`"shield"`, "holds none", readyCommand)
	}
	return nil
}

// listChoices returns the choices for one missing input, in the order that play decides them.
func listChoices(env *rules.Env, p character, in rules.Values) []rules.HitChoice {
	r := env.Read(rules.Record{Values: in})
	a := readAttack(r, p.wearer)
	switch {
	case p.canHitSuit(a) && !r.Has(typeField):
		return listFieldChoices(typeField, "")
	case p.checkMatters(a) && !r.Has(checkField):
		return listFieldChoices(checkField, " "+p.describeCheck(a))
	case p.hasDegradeChoice(a) && !r.Has(degradeField):
		return listFieldChoices(degradeField, " degrades")
	}
	return nil
}

// listFieldChoices returns a hit choice for each of a field's choices.
func listFieldChoices(f *rules.Field, suffix string) (choices []rules.HitChoice) {
	for _, choice := range f.Choices {
		choices = append(choices, common.NewHitChoice(choice.Label+suffix, choice.Value, f, choice.Value))
	}
	return choices
}
