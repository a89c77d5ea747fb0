package hitline

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
)

// Command is an action other than a hit, applied to one character.
type Command struct {
	Target         rules.CharacterID
	Action         rules.ActionID // "" for "down" and "up"
	On             bool           // switch the toggle on, or set the character down
	Fields         []*rules.Field
	Inputs         rules.Values
	All            bool // the amount in Inputs was given as "all"
	SkipIfDisabled bool // the line has several targets, so a disabled action is not an error
}

// verbPhrase is a verb and its arguments, as one command for each target that has the verb.
type verbPhrase struct {
	commands []Command
	isAnswer bool // the action is in a Group whose choice differs by target, such as a degree's type
}

// readCommands parses alternating targets and verbs to the end of the line: "gob1 down, gob2 heal 5".
// It returns nil, nil if there is no verb at pos.
func (r *lineReader) readCommands(pos int) (commands []Command, err error) {
	if r.matchVerb(pos, r.targets).length == 0 {
		return nil, nil
	}
	clause := *r
	clause.hasExplicitTargets = pos > 0
	if !clause.hasExplicitTargets && clause.answersAreaHit(pos) {
		clause.targets = clause.listAreaHitTargets()
	}
	for {
		phrases, end, err := clause.readVerbPhrases(pos)
		if err != nil {
			return nil, err
		}
		distributed, err := clause.distributeCommands(phrases)
		if err != nil {
			return nil, err
		}
		commands = append(commands, distributed...)
		if end == len(r.tokens) {
			return commands, nil
		}
		clause.targets, clause.selected, clause.group, clause.hasExplicitTargets = nil, nil, "", true
		if r.tokens[end].isNumber && pos > 0 && r.countAmounts(pos) == r.countAmounts(end) {
			character, numbers := strings.TrimRight(r.text[:r.tokens[pos].start], " ,"), r.text[r.tokens[end].start:]
			return nil, fmt.Errorf("%q takes no number; type %q for a hit on them, or %q for one by them",
				r.sourceText(pos, end-pos), character+" "+numbers, character+" "+attackVerbs[0]+" NAME "+numbers)
		}
		if r.tokens[end].isNumber {
			return nil, fmt.Errorf("%q is one number too many after %q", r.joinedText(end), r.sourceText(pos, end-pos))
		}
		pos, err = clause.readTargets(end)
		if err != nil {
			return nil, fmt.Errorf("%q is not understood after %q%s",
				r.joinedText(end), r.sourceText(0, end), r.suggestAnyWord(end))
		}
		if clause.matchVerb(pos, clause.targets).length == 0 {
			return nil, fmt.Errorf("say what happens to %q; a hit needs a line of its own", r.sourceText(end, pos-end))
		}
	}
}

// readVerbPhrases parses verb phrases up to a name or the end of the line.
func (r *lineReader) readVerbPhrases(pos int) (phrases []verbPhrase, end int, err error) {
	for pos < len(r.tokens) {
		if r.isWordAt(pos, andKeyword) {
			pos++
			continue
		}
		m := r.matchVerb(pos, r.targets)
		if m.length == 0 || phrases != nil && r.prefersName(pos, m) {
			break
		}
		if len(phrases) > 0 && phrases[0].isAnswer {
			m.texts = r.preferAnswers(m.texts)
		}
		if meanings := slices.Concat(m.texts, r.listCompetingPhrases(pos, m)); len(meanings) > 1 {
			return nil, 0, fmt.Errorf("%q could be %s", r.sourceText(pos, m.length), formatAlternatives(meanings))
		}
		next, n, err := r.readVerbPhrase(pos+m.length, m.texts[0])
		if err != nil {
			return nil, 0, err
		}
		phrases = append(phrases, next)
		pos += m.length + n
	}
	return phrases, pos, nil
}

// listCompetingPhrases returns the attack phrases that share a partial verb's prefix: "b" may be "body" or "bash".
func (r *lineReader) listCompetingPhrases(pos int, m verbMatch) (wordings []string) {
	partial, n := r.listTermsByPrefix(pos)
	if m.isExact || n < m.length {
		return nil
	}
	for _, t := range partial {
		isSameVerb := func(other lexiconEntry) bool { return slices.Contains(m.texts, other.text) && other.isSynonym(t) }
		if t.label == nil && !slices.ContainsFunc(r.terms, isSameVerb) {
			wordings = append(wordings, t.text)
		}
	}
	return wordings
}

// prefersName reports whether the tokens at pos match a name better than they match the verb m.
func (r *lineReader) prefersName(pos int, m verbMatch) bool {
	name := r.matchName(r.names, pos)
	winsTie := (name.quality == exactMatch || !m.isExact) && pos+name.length < len(r.tokens)
	return name.length > m.length || name.length == m.length && winsTie || r.isGroup(pos)
}

// findVerbs returns the verbs with this wording of the character at index, with their actions resolved.
func (r *lineReader) findVerbs(wording string, index int) (verbs []verb) {
	for _, v := range r.getVerbs(index) {
		if v.text == wording {
			v.action = new(r.resolveAction(v))
			verbs = append(verbs, v)
		}
	}
	return verbs
}

// readVerbPhrase parses the arguments at pos for each target's verb. n is the most that any target consumed.
func (r *lineReader) readVerbPhrase(pos int, wording string) (phrase verbPhrase, n int, err error) {
	targets := r.targets
	if wording != "up" {
		targets, err = r.excludeDown(targets)
		if err != nil {
			return phrase, 0, err
		}
	}
	var consumed []int
	var verbs []verb
	for _, t := range targets {
		character, isPlural := r.characters[t.index], len(targets) > 1 || t.group != ""
		if verbs == nil || slices.ContainsFunc(verbs, verb.variesByCharacter) {
			verbs = r.findVerbs(wording, t.index)
		}
		for _, v := range verbs {
			command := Command{Target: character.ID, Action: v.action.ID, On: v.on, SkipIfDisabled: isPlural}
			count, err := r.readInputs(pos, *v.action, &command)
			if err != nil {
				return phrase, 0, err
			}
			r.limitToLastHit(&command, *v.action, t.index)
			phrase.commands = append(phrase.commands, command)
			phrase.isAnswer = phrase.isAnswer || v.action.Group != ""
			consumed = append(consumed, count)
			n = max(n, count)
		}
	}
	// "party repair helmet" skips the targets that have no helmet.
	var complete []Command
	for i, command := range phrase.commands {
		if consumed[i] == n {
			complete = append(complete, command)
		}
	}
	phrase.commands = complete
	return phrase, n, nil
}
