package editor

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline"
	"pavise/rules/textutil"
)

// Line is the hit line as it is being typed. Pass each change of text to SetText and the keys to the
// methods named for them, then show Text, Preview and Problem.
//
// No key changes its meaning while a question is open, so lines can be typed without looking. A line that
// Enter could not apply is pending: the next text either answers its question or is a line of its own.
type Line struct {
	*Interpreter
	text     string
	selected rules.CharacterID

	preview     *Preview
	request     *Request
	problem     error
	isAnswer    bool // text answers the pending line's question
	isAmbiguous bool // text may be meant for the pending line, but does not answer it
	isRefused   bool // text is as Enter left it
	pickedIndex int  // the choice that Enter would take, or -1

	editedText string // the unapplied line that text is, or is an edit of
	pending    pendingLine
	rolls      []KeptRoll
	history    lineHistory

	completions    []string          // while Tab is cycling through them
	lastHitTargets []rules.Character // the targets of the last hit, as they were before it
	revision       int               // of the campaign, when the line last changed it
}

// SavedLines is what is kept of a Line across restarts.
type SavedLines struct {
	Unapplied []EnteredLine `json:"unapplied,omitempty"`
	Archived  []EnteredLine `json:"archived,omitempty"`
	Rolls     []KeptRoll    `json:"rolls,omitempty"`
}

// New returns a blank line for a campaign.
func New(c *campaign.Campaign, saved SavedLines) *Line {
	history := lineHistory{unapplied: saved.Unapplied, archived: saved.Archived}
	return &Line{Interpreter: &Interpreter{campaign: c}, pickedIndex: -1, rolls: saved.Rolls, history: history}
}

// Save returns the history and the kept rolls. Text that is being typed counts as an unapplied line,
// so that it is neither lost nor prefixed to the next line.
func (l *Line) Save() SavedLines {
	history := lineHistory{unapplied: slices.Clone(l.history.unapplied)}
	if strings.TrimSpace(l.text) != "" && !l.isAnswer && !l.isRefused && l.history.recallDepth == 0 {
		history.addUnapplied(l.getEnteredLine(), l.editedText)
	}
	return SavedLines{Unapplied: history.unapplied, Archived: slices.Clone(l.history.archived), Rolls: slices.Clone(l.rolls)}
}

// Text is what the field should hold.
func (l *Line) Text() string { return l.text }

// Preview is what Enter would do; nil while the line is blank or cannot be read.
func (l *Line) Preview() *Preview { return l.preview }

// Problem is why the line cannot be read or applied, or nil. There may still be a Preview.
func (l *Line) Problem() error { return l.problem }

// IsRefused reports whether Text is as Enter left it. The field must then select it, so that typing replaces it.
func (l *Line) IsRefused() bool { return l.isRefused }

// AnsweredText is the pending line, while Text is an answer to it; otherwise "".
func (l *Line) AnsweredText() string {
	if l.isAnswer {
		return l.pending.text
	}
	return ""
}

// Unapplied is the lines that were entered and then typed over, in the order that Up goes back to them.
func (l *Line) Unapplied() (texts []string) {
	currentText := cmp.Or(l.AnsweredText(), l.editedText)
	for _, line := range l.history.unapplied {
		if line.Text == currentText {
			currentText = ""
			continue
		}
		texts = append(texts, line.Text)
	}
	return texts
}

// SetText parses text. A line that names nobody is for the selected character (0 for none).
func (l *Line) SetText(text string, selected rules.CharacterID) {
	if text != l.text {
		switch {
		case !isEdit(l.text, text):
			l.editedText = ""
		case l.isRefused && !l.isAmbiguous:
			l.pending = pendingLine{}
		}
		l.pickedIndex, l.isRefused, l.completions = -1, false, nil
		l.history.recallDepth = 0
	}
	l.text, l.selected = text, selected
	l.refresh()
}

// RejectPaste reports that text of several lines was pasted. The line's own text stays.
func (l *Line) RejectPaste(lineCount int) {
	l.preview, l.request = nil, nil
	l.problem = fmt.Errorf("the hit line takes one line at a time, and the pasted text has %d", lineCount)
}

// isEdit distinguishes one insertion or deletion from replacing the text.
func isEdit(before, after string) bool {
	short, long := before, after
	if len(short) > len(long) {
		short, long = long, short
	}
	prefixLength := 0
	for prefixLength < len(short) && short[prefixLength] == long[prefixLength] {
		prefixLength++
	}
	return utf8.RuneCountInString(after) > 1 && strings.HasSuffix(long, short[prefixLength:])
}

func (l *Line) refresh() {
	l.preview, l.request, l.problem, l.isAnswer, l.isAmbiguous = nil, nil, nil, false, false
	if strings.TrimSpace(l.text) == "" {
		return
	}
	line := l.parse(l.getSelection(), l.text)
	l.preview, l.problem = l.previewParsed(line)
	switch {
	case l.text == l.pending.text:
		l.applyPickedChoices(l.preview)
	case l.pending.text != "":
		l.classifyAgainstPending()
	}
	if request, err := l.parseRequest(line); !l.isAnswer && (request != nil || err != nil) {
		l.preview, l.request, l.problem, l.isAmbiguous = nil, request, err, false
	}
	if l.preview != nil && !l.preview.parsed.IsComplete() { // some games show what the armor does before damage is rolled
		l.problem = errors.New("add the damage to apply it")
	}
}

// MadeLastStep reports whether the campaign is as the last line left it.
func (l *Line) MadeLastStep() bool { return l.revision > 0 && l.revision == l.campaign.Revision() }

func (l *Line) getSelection() hitline.Selection {
	selection := hitline.Selection{Selected: l.selected}
	if l.MadeLastStep() {
		selection.LastHitTargets = l.lastHitTargets
	}
	return selection
}

// FollowUp is what the targets of an area hit still need: one word each, typed in a row with no names.
func (l *Line) FollowUp() hitline.FollowUp { return l.getParser().FollowUp(l.getSelection()) }

func (l *Line) previewText(text string) (*Preview, error) {
	return l.previewParsed(l.parse(l.getSelection(), text))
}

func (l *Line) previewParsed(line parseResult) (*Preview, error) {
	preview, err := l.newPreview(line)
	if err == nil {
		l.applyKeptRolls(preview)
	}
	return preview, err
}

// PickedIndex is the picked choice of the open question, or -1.
func (l *Line) PickedIndex() int {
	if l.pickedIndex < 0 && l.request != nil && l.request.Choices != nil {
		return l.request.typedChoiceIndex
	}
	return l.pickedIndex
}

// Pick marks one choice of the open question, for Enter to take.
func (l *Line) Pick(choiceIndex int) {
	if choiceIndex >= 0 && choiceIndex < len(l.getOpenChoices()) {
		l.pickedIndex = choiceIndex
		l.history.recallDepth = 0
	}
}

func (l *Line) getOpenChoices() []rules.HitChoice {
	if l.request != nil {
		return l.request.Choices
	}
	return l.preview.getOpenChoices()
}

// Up picks the previous choice, or else recalls an earlier line.
func (l *Line) Up() {
	if l.pickedIndex >= 0 {
		l.pickedIndex--
		return
	}
	depth := l.history.recallDepth + 1
	if l.isAmbiguous && l.isRefused { // the message offers the pending line
		depth = 1 + slices.IndexFunc(l.history.unapplied, func(line EnteredLine) bool { return line.Text == l.pending.text })
	}
	l.recall(depth)
}

// Down goes back towards the newest line, or else picks the next choice. It reports false if it had neither to do.
func (l *Line) Down() bool {
	if l.history.recallDepth > 0 {
		l.recall(l.history.recallDepth - 1)
		return true
	}
	choices := len(l.getOpenChoices())
	if choices > 0 {
		l.pickedIndex = (l.PickedIndex() + 1) % choices
	}
	return choices > 0
}

// recall adds the name to a line that was for a row which is no longer selected.
func (l *Line) recall(depth int) {
	line, found := l.history.recall(depth)
	if !found {
		return
	}
	l.text, l.editedText, l.pending = line.Text, "", pendingLine{}
	if depth <= len(l.history.unapplied) {
		l.editedText = line.Text
		if character, found := l.campaign.Character(line.Selected); found && character.ID != l.selected {
			l.text = textutil.Fold(character.Name) + ", " + line.Text
		}
	}
	l.isRefused, l.completions = false, nil
	l.refresh()
}

// Clear empties the line, and drops the unapplied one that it holds or answers. On a blank line it drops the newest.
// Dice that were rolled for one stay rolled.
func (l *Line) Clear() {
	if l.text == "" && len(l.history.unapplied) > 0 {
		l.editedText = l.history.unapplied[0].Text
	}
	l.history.archive(cmp.Or(l.AnsweredText(), l.editedText))
	l.reset()
}

func (l *Line) reset() {
	l.text, l.editedText, l.pending = "", "", pendingLine{}
	l.pickedIndex, l.isRefused, l.completions = -1, false, nil
	l.history.recallDepth = 0
	l.refresh()
}

// Enter rolls any dice, once for all targets, takes the picked choice, and applies the hit if nothing is left open.
func (l *Line) Enter(rng *rand.Rand) (applied bool) {
	l.refresh()
	if l.request != nil && l.request.Select == nil {
		l.problem = l.executeRequest()
		if l.problem == nil {
			l.lastHitTargets, l.revision = nil, l.campaign.Revision()
			l.Finish()
			return true
		}
		l.request = nil
	}
	if l.preview == nil && l.problem == nil {
		return false
	}
	isRetry := l.editedText != "" || l.isAnswer
	l.appendPickedAttack()
	l.markPending()
	if l.preview == nil {
		return false
	}
	l.rollDice(l.preview, rng)
	l.applyPickedChoice()
	if _, isPending := l.preview.FindQuestion(); isPending || l.problem != nil {
		return false
	}
	lastHitTargets := l.getSelection().LastHitTargets
	if err := l.preview.execute(rng); err != nil {
		l.preview.isEntered = true
		if _, isPending := l.preview.FindQuestion(); !isPending {
			l.problem = err
		}
		return false
	}
	if l.preview.IsAttack() {
		lastHitTargets = l.preview.Targets
	}
	l.lastHitTargets, l.revision = lastHitTargets, l.campaign.Revision()
	l.removeUsedRolls(l.preview)
	l.history.archive(l.text)
	if !isRetry { // it may be an earlier line typed again in full
		l.history.removeUnapplied(func(earlier string) bool { return hasWordPrefix(l.text, earlier) })
	}
	l.reset()
	return true
}

// appendPickedAttack writes the attack that is picked on the line, since it is for every target and may bring dice.
func (l *Line) appendPickedAttack() {
	if l.preview != nil && l.preview.parsed.Source.Candidates != nil && l.pickedIndex >= 0 {
		l.SetText(l.text+" "+l.getOpenChoices()[l.pickedIndex].Words, l.selected)
	}
}
