package hitline

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
)

// resolveAction returns v's action with the fields that it has when it is switched on. An active toggle lists none.
func (r *lineReader) resolveAction(v verb) rules.Action {
	if !v.on {
		return rules.Action{ID: v.action.ID, Toggle: true}
	}
	if !v.action.Toggle || !v.action.On || v.action.Fields != nil {
		return *v.action
	}
	if ended, err := v.action.Apply(nil); err == nil {
		for _, action := range r.game.Actions(r.env, ended) {
			if action.ID == v.action.ID {
				return action
			}
		}
	}
	return *v.action
}

// readInputs parses action's inputs from start into command: numbers by position, and choices by name.
func (r *lineReader) readInputs(start int, action rules.Action, command *Command) (n int, err error) {
	inputs, pos := rules.Values{}, start
	for pos < len(r.tokens) {
		// Without a name before the verb, the "all" of "heal all" may be the group.
		if r.hasExplicitTargets && r.isWordAt(pos, allGroup) && action.All != nil && !hasAmount(action, inputs) {
			inputs, command.All = inputs.Merge(action.All), true
			pos++
			continue
		}
		field, value, n := r.matchInput(pos, action.Fields, inputs)
		if n == 0 {
			break
		}
		if takesAmount(field) {
			number, err := r.readNumber(pos, attackItem{length: n, text: value})
			if err != nil {
				return 0, err
			}
			value = number.text
		}
		inputs[field.Key] = value
		pos += n
	}
	if action.DisabledReason == "" && slices.ContainsFunc(action.Fields, isRequiredAmount) && !hasAmount(action, inputs) {
		return 0, r.newMissingAmountError(start, action)
	}
	if action.Fields != nil {
		command.Fields, command.Inputs = action.Fields, action.InitialValues.Merge(inputs)
	}
	return pos - start, nil
}

func isRequiredAmount(f *rules.Field) bool { return takesAmount(f) && !f.Optional && f.Default == "" }

func hasAmount(action rules.Action, inputs rules.Values) bool {
	return slices.ContainsFunc(action.Fields, func(f *rules.Field) bool { return takesAmount(f) && inputs[f.Key] != "" })
}

// newMissingAmountError is the error for a verb that ends before pos and has no amount.
func (r *lineReader) newMissingAmountError(pos int, action rules.Action) error {
	command := r.sourceText(0, pos)
	if action.All == nil {
		return fmt.Errorf("%q needs a number: %s", command, action.Fields[0].Label)
	}
	if !r.hasExplicitTargets {
		return fmt.Errorf("%q needs an amount: type %q, or a name and %q", command, command+" 5", command+" "+allGroup)
	}
	return fmt.Errorf("%q needs an amount: type %q or %q", command, command+" 5", command+" "+allGroup)
}

// matchInput returns the first unset field that accepts the tokens at pos.
func (r *lineReader) matchInput(pos int, fields []*rules.Field, inputs rules.Values) (field *rules.Field, value string, n int) {
	amount, amountLength := r.scanAmount(pos)
	for _, f := range fields {
		switch {
		case inputs[f.Key] != "":
		case takesAmount(f):
			if amountLength > 0 {
				return f, amount, amountLength
			}
		case f.Kind == rules.RangesField:
			if n := r.scanRange(pos); n > 0 {
				return f, r.sourceText(pos, n), n
			}
		case f.Kind == rules.ChoiceField && amountLength == 0:
			if value, n := r.matchChoice(pos, f); n > 0 {
				return f, value, n
			}
		}
	}
	return nil, "", 0
}

// scanRange returns the number of tokens in a range at pos, such as "4-8" or "none".
func (l line) scanRange(pos int) int {
	switch {
	case l.tokens[pos].folded == "none":
		return 1
	case l.isNumberAt(pos) && l.isNumberAt(pos+1) && strings.TrimSpace(l.punctuationBefore(pos+1)) == "-":
		return 2
	}
	return 0
}

func takesAmount(f *rules.Field) bool {
	return f.Kind == rules.NumberField || f.Kind == rules.DiceField
}

// matchChoice returns the only choice of f that the tokens at pos match, in full or as a prefix.
func (r *lineReader) matchChoice(pos int, f *rules.Field) (value string, n int) {
	var values []string
	exact := false
	for _, choice := range f.Choices {
		for _, wording := range slices.Concat([]string{choice.Value, choice.Label}, choice.Aliases) {
			tokens := r.tokenizeCached(wording)
			consumed := r.countPrefixMatches(pos, tokens)
			isExact := consumed > 0 && r.matchesAt(pos, tokens[:consumed])
			if consumed > n || consumed == n && isExact && !exact {
				values, n, exact = nil, consumed, isExact
			}
			if consumed > 0 && consumed == n && isExact == exact && !slices.Contains(values, choice.Value) {
				values = append(values, choice.Value)
			}
		}
	}
	if len(values) != 1 || !exact && r.matchName(r.names, pos).length >= n {
		return "", 0
	}
	return values[0], n
}
