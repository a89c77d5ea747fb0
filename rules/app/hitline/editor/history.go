package editor

import (
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

const maxArchivedLines = 100

// lineHistory is the lines that were entered, newest first.
type lineHistory struct {
	unapplied   []EnteredLine // each stays until it is applied, edited or dropped
	archived    []EnteredLine // applied or dropped
	recallDepth int           // how far back Up has gone
}

// EnteredLine is a line on which Enter was pressed.
type EnteredLine struct {
	Text     string            `json:"text"`
	Selected rules.CharacterID `json:"selected,omitzero"` // its target, if it names nobody
}

// addUnapplied adds a line, and removes the one that it is an edit of.
func (h *lineHistory) addUnapplied(line EnteredLine, replacedText string) {
	h.recallDepth = 0
	h.removeUnapplied(func(text string) bool { return text == replacedText })
	h.unapplied = slices.Insert(h.unapplied, 0, line)
}

// removeUnapplied removes the newest unapplied line that matches.
func (h *lineHistory) removeUnapplied(matches func(text string) bool) (removed EnteredLine, found bool) {
	index := slices.IndexFunc(h.unapplied, func(line EnteredLine) bool { return matches(line.Text) })
	if index < 0 {
		return EnteredLine{}, false
	}
	removed = h.unapplied[index]
	h.unapplied = slices.Delete(h.unapplied, index, index+1)
	return removed, true
}

// archive moves an unapplied line to the archived ones.
func (h *lineHistory) archive(text string) {
	line, found := h.removeUnapplied(func(other string) bool { return other == text })
	if found && (len(h.archived) == 0 || h.archived[0] != line) {
		h.archived = slices.Insert(h.archived[:min(len(h.archived), maxArchivedLines-1)], 0, line)
	}
}

// hasWordPrefix reports whether text is prefix, or prefix with words appended.
func hasWordPrefix(text, prefix string) bool {
	return strings.HasPrefix(textutil.Normalize(text)+" ", textutil.Normalize(prefix)+" ")
}

// recall returns the line at a depth; 0 is a blank one. Unapplied lines come first,
// so that Up and Enter applies a missing hit rather than repeating an applied one.
func (h *lineHistory) recall(depth int) (line EnteredLine, found bool) {
	lines := slices.Concat([]EnteredLine{{}}, h.unapplied, h.archived)
	if depth >= len(lines) {
		return EnteredLine{}, false
	}
	h.recallDepth = depth
	return lines[depth], true
}
