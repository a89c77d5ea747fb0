package stamina

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

func buildVocabulary(*rules.Env, []rules.Character) rules.Vocabulary {
	return rules.Vocabulary{
		Numbers: []*rules.Field{damageField},
		Labels: []rules.Label{
			{Field: damageField, Words: []string{"damage", "dmg"}},
			{Field: directField, Words: []string{"direct", "dir"}},
			{Field: splitField, Words: []string{"split"}},
			{Field: dexLimitField, Words: []string{"dex"}},
		},
		Phrases: slices.Concat(
			protectField.Phrases(spFirst, "protect sp", "sp", "protect stamina", "save sp", "sp first"),
			protectField.Phrases(ipFirst, "protect ip", "ip", "protect injury", "save ip", "ip first"),
			dexLimitField.Phrases("0", "no dex", "surprise", "surprised", "sneak", "sneak attack"),
			bypassField.Phrases(rules.Yes, "bypass", "bypass armor", "ignore armor", "ignores armor")),
		Examples:     []string{"NAME 9 direct 3", "NAME 2d8 direct 1d6 protect ip", "NAME 9 direct 3 split 1", "NAME 5 bypass"},
		IgnoredWords: []string{"slashing", "piercing", "bludgeoning", "crushing", "fire", "cold", "acid", "lightning", "poison"},
		SecondDamage: "direct",
		Homonyms: []rules.Homonym{
			{Text: "ip", AsPhrase: "protect ip", AsLabel: "direct"},
			{Text: "sp", AsPhrase: "protect sp", AsLabel: "damage"},
		},
	}
}

// validateWords rejects a choice with no points to spend, and a DEX limit that reads as a bonus the target lacks.
func validateWords(env *rules.Env, c character, explicit rules.Values) error {
	target := c.stored
	r := env.Read(rules.Record{Values: explicit})
	bypass, limit := r.Bool(bypassField), r.OptionalInt(dexLimitField).N
	switch {
	case bypass && (hasProtectChoice(r) || limit > 0):
		return errors.New(`the points would not count (the damage bypasses them); leave out "bypass" or the other words`)
	case limit > 0 && c.dexDenied:
		return fmt.Errorf(`"dex %d" would not count (the bonus is denied); enter "%s allow dex" first, or leave it out`,
			limit, textutil.Fold(target.Name))
	case limit > max(c.dex, 0):
		return fmt.Errorf(`"dex %d" would not count (it limits the DEX bonus, and %s has %+d); leave it out`,
			limit, target.Name, c.dex)
	case hasProtectChoice(r) && c.flexiblePoints(attack{}) == 0 && armorOff.IsOn(target):
		return fmt.Errorf(`the choice would not count (%s has no points to divide); enter "%s armor on" first, or leave it out`,
			target.Name, textutil.Fold(target.Name))
	case hasProtectChoice(r) && c.flexiblePoints(attack{}) == 0:
		return fmt.Errorf("the choice would not count (%s has no points to divide); leave it out", target.Name)
	}
	return nil
}

// listChoices returns the undominated outcomes, if there are several and the input picks none.
func listChoices(env *rules.Env, c character, in rules.Values) (choices []rules.HitChoice) {
	r := env.Read(rules.Record{Values: in})
	a := readAttack(r)
	if r.Err() != nil || hasProtectChoice(r) || !c.hasChoice(a) {
		return nil
	}
	for _, option := range sampleEvenly(c.listUndominated(a)) {
		hitChoice := option.toIP.toHitChoice()
		if warning := c.afterHit(c.applyHit(nil, a, option.toIP)).destructionWarning(); warning != "" {
			hitChoice.Label += ", " + warning
		}
		choices = append(choices, hitChoice)
	}
	return choices
}

func (s split) toHitChoice() rules.HitChoice {
	label := s.String()
	if s.isCustom() {
		label = fmt.Sprintf("Split %d", int(s))
	}
	return rules.HitChoice{Label: label, Words: strings.ToLower(label), Set: s.toValues()}
}
