package editor

import (
	"slices"
	"strings"
)

// Completions is the texts that Tab would cycle through.
func (l *Line) Completions() []string {
	if l.completions != nil {
		return l.completions
	}
	isWordFinished := strings.HasSuffix(l.text, " ") || l.isRefused
	lines := l.getParser().Completions(l.getSelection(), l.text, l.listAnswersBeforeLastWord())
	if choices := l.getOpenChoices(); choices != nil && !l.isAnswer && (isWordFinished || len(lines) == 0) {
		lines = nil
		for _, choice := range choices {
			lines = append(lines, strings.TrimSpace(l.text)+" "+choice.Words)
		}
	}
	return lines
}

// listAnswersBeforeLastWord returns the words that would answer the line without its last word.
func (l *Line) listAnswersBeforeLastWord() (words []string) {
	prefix := l.text[:strings.LastIndex(l.text, " ")+1]
	if strings.TrimSpace(prefix) == "" {
		prefix = l.pending.text
	}
	preview, err := l.previewText(prefix)
	for _, choice := range preview.getOpenChoices() {
		words = append(words, choice.Words)
	}
	if err != nil || !preview.parsed.HasExplicitTargets {
		words = append(words, l.FollowUp().Words...)
	}
	return words
}

// Complete finishes the last word, or appends an answer to the open question. Each further call gives the next completion.
// It reports false if there is none.
func (l *Line) Complete() bool {
	lines := l.Completions()
	switch len(lines) {
	case 0:
		return false
	case 1:
		l.SetText(lines[0]+" ", l.selected)
	default:
		l.SetText(lines[(slices.Index(lines, l.text)+1)%len(lines)], l.selected)
		l.completions = lines
	}
	return true
}
