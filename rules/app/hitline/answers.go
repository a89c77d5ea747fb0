package hitline

import (
	"fmt"
	"slices"
	"strconv"

	"pavise/rules"
	"pavise/rules/textutil"
)

const lastHitGroup = "the last hit"

// distributeCommands flattens phrases. Every phrase applies to every target, except that answers are
// assigned in order, one to each unanswered target: "goblins core arm leg".
func (r *lineReader) distributeCommands(phrases []verbPhrase) (commands []Command, err error) {
	isPlural := len(r.targets) > 1 || r.targets[0].group != ""
	hasOnlyAnswers := !slices.ContainsFunc(phrases, func(phrase verbPhrase) bool { return !phrase.isAnswer })
	isOnePerTarget := isPlural && hasOnlyAnswers && (len(phrases) > 1 || !r.hasExplicitTargets)
	if !isOnePerTarget {
		for _, phrase := range phrases {
			commands = append(commands, phrase.commands...)
		}
		return commands, nil
	}
	unanswered := r.filterUnanswered(r.targets)
	if len(unanswered) == 0 {
		return nil, fmt.Errorf("none of them needs %q now", r.joinedText(len(r.tokens)-1))
	}
	if len(phrases) > len(unanswered) {
		return nil, fmt.Errorf("that is %s, one for each, but it is needed for only %d of them",
			textutil.FormatCount(len(phrases), "word"), len(unanswered))
	}
	for i, phrase := range phrases {
		id := r.characters[unanswered[i].index].ID
		commands = append(commands, slices.DeleteFunc(phrase.commands, func(c Command) bool { return c.Target != id })...)
	}
	return commands, nil
}

// filterUnanswered returns the targets that have an enabled answer.
func (r *lineReader) filterUnanswered(targets []target) []target {
	return slices.DeleteFunc(slices.Clone(targets), func(t target) bool {
		isAnswered := r.characters[t.index].Down || !slices.ContainsFunc(r.getVerbs(t.index), verb.isEnabledAnswer)
		return isAnswered || t.group == lastHitGroup && r.countPendingAnswers(t.index) <= 0
	})
}

// countPendingAnswers returns how many unanswered items, such as untyped degrees, the last hit gave the character at index.
func (r *lineReader) countPendingAnswers(index int) int {
	i := slices.IndexFunc(r.previousTargets, func(before rules.Character) bool { return before.ID == r.characters[index].ID })
	if i < 0 {
		return 0
	}
	current, previousCount := 0, 0
	for _, v := range r.getVerbs(index) {
		current = max(current, v.action.Count)
	}
	for _, action := range r.game.Actions(r.env, r.previousTargets[i]) {
		previousCount = max(previousCount, action.Count)
	}
	return current - previousCount
}

// limitToLastHit restricts command to the items from the last hit, so that earlier ones stay unanswered.
func (r *lineReader) limitToLastHit(command *Command, action rules.Action, index int) {
	if action.Count == 0 {
		return
	}
	if count := r.countPendingAnswers(index); count > 0 {
		command.Inputs = command.Inputs.With(rules.CountKey, strconv.Itoa(count))
	}
}

func (v verb) isEnabledAnswer() bool { return v.action.Group != "" && v.action.DisabledReason == "" }

func (r *lineReader) listAreaHitTargets() (targets []target) {
	if len(r.previousTargets) < 2 {
		return nil
	}
	for j := range r.previousTargets {
		if i := r.indexOf(r.previousTargets[j].ID); i >= 0 {
			targets = append(targets, target{index: i, group: lastHitGroup})
		}
	}
	return targets
}

// answersAreaHit reports whether a line without names follows an area hit and starts with an answer.
// Such a line never applies to the selected character.
func (r *lineReader) answersAreaHit(pos int) bool {
	targets := r.listAreaHitTargets()
	if len(targets) == 0 {
		return false
	}
	return slices.ContainsFunc(r.matchVerb(pos, targets[:1]).texts, func(text string) bool { return r.isAnswer(text, targets[0]) })
}

// FollowUp lists the answers that the targets of an area hit still need, such as a type for their degrees.
type FollowUp struct {
	Targets     []rules.Character // in the order in which answers are assigned
	IsTruncated bool              // Targets is truncated
	Words       []string
}

// FollowUp returns the characters in selection.JustHit that need an answer, and the possible answers.
func (p *Parser) FollowUp(selection Selection) (next FollowUp) {
	const maxListed, maxActionLookups = 6, 30 // maxActionLookups bounds the calls to Game.Actions
	r := &lineReader{Parser: p, previousTargets: selection.LastHitTargets}
	var unanswered []target
	for i, t := range r.listAreaHitTargets() {
		unanswered = append(unanswered, r.filterUnanswered([]target{t})...)
		if len(unanswered) > maxListed || i == maxActionLookups {
			unanswered, next.IsTruncated = unanswered[:min(len(unanswered), maxListed)], true
			break
		}
	}
	for _, t := range unanswered {
		next.Targets = append(next.Targets, r.characters[t.index])
	}
	if len(unanswered) > 0 {
		for _, v := range r.getVerbs(unanswered[0].index) {
			if v.isEnabledAnswer() && len(v.tokens) == 1 && v.on && v.text == v.action.Words[0] {
				next.Words = append(next.Words, v.text)
			}
		}
	}
	return next
}

// preferAnswers narrows wordings to the answers among them, if there are any: "ar" then means "arm".
func (r *lineReader) preferAnswers(wordings []string) []string {
	answers := slices.DeleteFunc(slices.Clone(wordings), func(wording string) bool { return !r.isAnswer(wording, r.targets[0]) })
	if len(answers) == 0 {
		return wordings
	}
	return answers
}

func (r *lineReader) isAnswer(wording string, t target) bool {
	return slices.ContainsFunc(r.getVerbs(t.index), func(v verb) bool { return v.text == wording && v.action.Group != "" })
}
