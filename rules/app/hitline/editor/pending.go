package editor

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pavise/rules"
	"pavise/rules/app/hitline"
	"pavise/rules/textutil"
)

// pendingLine is the last line that Enter could not apply.
type pendingLine struct {
	text         string
	pickedValues map[rules.CharacterID]rules.Values // the values of the choices picked so far
}

// applyPickedChoices adds the choices picked so far to a preview of the pending line.
func (l *Line) applyPickedChoices(preview *Preview) {
	if preview == nil || !preview.IsAttack() {
		return
	}
	preview.isEntered = true
	for i, target := range preview.Targets {
		if pickedValues := l.pending.pickedValues[target.ID]; pickedValues != nil {
			preview.mergeAttack(i, pickedValues)
		}
	}
}

// classifyAgainstPending decides whether text answers the pending line, might be meant for it, or is a line of its own.
func (l *Line) classifyAgainstPending() {
	answered := l.previewAnswered()
	switch {
	case answered != nil && l.preview != nil && l.preview.parsed.HasExplicitTargets: // "mark 2", with a Mark in the party
		l.problem = fmt.Errorf("that could answer %q or be a hit on %s; press Up to finish that line, or Escape to drop it",
			l.pending.text, l.preview.describeTargets())
		l.preview, l.isAmbiguous = nil, true
	case answered != nil:
		l.preview, l.problem, l.isAnswer = answered, nil, true
	case l.hasNoName(l.text) && !l.isPendingForSelected():
		l.preview, l.isAmbiguous = nil, true
		l.problem = fmt.Errorf("%q is not finished: press Up to finish it, or start this line with a name", l.pending.text)
	}
}

// previewAnswered returns the pending line with text appended, if text does nothing but answer its question.
func (l *Line) previewAnswered() *Preview {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(l.text, " ,;"))
	if !unicode.IsLetter(first) {
		return nil
	}
	asked, err := l.previewText(l.pending.text)
	if err != nil {
		return nil
	}
	answered, err := l.previewText(l.pending.text + ", " + l.text)
	if err != nil || !answered.IsAttack() || asked.getTargetsKey() != answered.getTargetsKey() {
		return nil
	}
	namesAttack := asked.parsed.Source.Candidates != nil && !strings.ContainsFunc(l.text, unicode.IsDigit)
	if !namesAttack && !maps.Equal(asked.parsed.Damage, answered.parsed.Damage) {
		return nil
	}
	l.applyPickedChoices(asked)
	l.applyPickedChoices(answered)
	target, isPending := asked.FindQuestion()
	equalChoices := func(a, b rules.HitChoice) bool { return a.Words == b.Words }
	if !isPending || slices.EqualFunc(asked.getChoices(target), answered.getChoices(target), equalChoices) {
		return nil
	}
	return answered
}

func (l *Line) hasNoName(text string) bool {
	if parsed, err := l.getParser().Parse(l.getSelection(), text); err == nil {
		return !parsed.HasExplicitTargets
	}
	_, err := l.getParser().Parse(hitline.Selection{}, text)
	return errors.Is(err, hitline.ErrNoTarget)
}

// isPendingForSelected reports whether the pending line was itself for the selected row, and is not asking anything.
// Otherwise a line without a name may be meant as the rest of it, and must not hit that row.
func (l *Line) isPendingForSelected() bool {
	_, err := l.previewText(l.pending.text)
	return err != nil && l.hasNoName(l.pending.text)
}

// markPending makes text the pending line, joined to the one that it answers.
func (l *Line) markPending() {
	l.isRefused, l.completions = true, nil
	switch {
	case l.isAmbiguous:
		if _, err := l.previewText(l.text); err != nil { // not a line of its own
			return
		}
	case l.isAnswer:
		l.editedText = l.pending.text
		l.text = textutil.Normalize(l.pending.text + " " + strings.TrimLeft(l.text, " ,;"))
		l.pending.text, l.isAnswer = l.text, false
	case l.text != l.pending.text:
		l.pending = pendingLine{text: l.text, pickedValues: map[rules.CharacterID]rules.Values{}}
	}
	l.history.addUnapplied(l.getEnteredLine(), l.editedText)
	l.editedText = l.text
}

func (l *Line) getEnteredLine() EnteredLine {
	if l.hasNoName(l.text) {
		return EnteredLine{Text: l.text, Selected: l.selected}
	}
	return EnteredLine{Text: l.text}
}

func (l *Line) applyPickedChoice() {
	choices := l.getOpenChoices()
	if l.pickedIndex >= 0 && l.pickedIndex < len(choices) {
		target, _ := l.preview.FindQuestion()
		id := l.preview.Targets[target].ID
		l.pending.pickedValues[id] = l.pending.pickedValues[id].Merge(choices[l.pickedIndex].Set)
		l.applyPickedChoices(l.preview)
	}
	l.pickedIndex = -1
}
