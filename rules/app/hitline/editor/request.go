package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline"
	"pavise/rules/textutil"
)

// Request is a line that has no command for named targets: it selects a character, or applies to everyone.
type Request struct {
	Select    *rules.Character
	Round     *rules.Round
	ClearFoes bool
	// Choices is what may be done with the foes' gear, if they have any. The first is the default.
	Choices []rules.HitChoice

	typedChoiceIndex int
}

var gearChoices = []rules.HitChoice{
	{Label: "Put their gear in the stash", Words: "keep"}, {Label: "Leave their gear", Words: "leave"},
}

var clearFoesWords = []string{"clear the foes", "clear foes"}

// unsupportedHints says, for a command that the line does not have, what to use instead.
var unsupportedHints = map[string]string{
	"undo":       "to undo, clear the line and use Undo in the Edit menu",
	"redo":       "to redo, clear the line and use Redo in the Edit menu",
	"loot":       `type "clear foes", which keeps their gear in the Stash`,
	"next round": noRoundsHint, "next turn": noRoundsHint, "new round": noRoundsHint, "end round": noRoundsHint,
}

const noRoundsHint = "Pavise keeps no rounds or turn order; a state lasts until its own word ends it, and Words lists those"

func listRoundWords(round rules.Round) []string {
	label := textutil.Fold(round.Label)
	return slices.Compact([]string{label, strings.TrimPrefix(label, "make ")})
}

// Request is set if the line has no Preview for that reason. The window handles Select and calls Finish; Enter handles the rest.
func (l *Line) Request() *Request { return l.request }

// Finish empties the line after its Request, and adds it to the history.
func (l *Line) Finish() {
	l.history.addUnapplied(EnteredLine{Text: l.text}, l.editedText)
	l.history.archive(l.text)
	l.reset()
}

func (l *Line) executeRequest() error {
	if l.request.Round != nil {
		return l.campaign.Execute(campaign.RoundCommand{Round: l.request.Round.ID})
	}
	return l.campaign.Execute(campaign.ClearFoesCommand{KeepGear: l.PickedIndex() <= 0})
}

// parseClearFoes parses "clear foes", with or without a word for their gear. It returns nil for any other text.
func (in *Interpreter) parseClearFoes(text string) *Request {
	request := &Request{ClearFoes: true}
	for index, choice := range gearChoices {
		if command, found := strings.CutSuffix(strings.TrimSuffix(text, " gear"), " "+choice.Words); found {
			text, request.typedChoiceIndex = strings.TrimSuffix(command, ","), index
		}
	}
	if !slices.Contains(clearFoesWords, text) {
		return nil
	}
	isFoeWithGear := func(character rules.Character) bool { return character.Side == rules.Foe && len(character.Pieces) > 0 }
	if slices.ContainsFunc(in.campaign.Characters(), isFoeWithGear) {
		request.Choices = gearChoices
	}
	return request
}

// parseRequest returns nil, nil for a line that is no Request. Its error says what to use instead of an unsupported command.
func (in *Interpreter) parseRequest(line parseResult) (*Request, error) {
	parsed := line.parsed
	if line.err == nil && parsed.HasExplicitTargets && !parsed.IsComplete() && len(parsed.Explicit) == 0 && len(parsed.Targets) == 1 && parsed.Hint == "" {
		return &Request{Select: &parsed.Targets[0]}, nil
	}
	text := textutil.Fold(line.text)
	for _, round := range in.campaign.Game().Rounds {
		if slices.Contains(listRoundWords(round), text) {
			return &Request{Round: &round}, nil
		}
	}
	switch clearFoes := in.parseClearFoes(text); {
	case clearFoes != nil && in.campaign.HasFoes():
		return clearFoes, nil
	case clearFoes != nil:
		return nil, campaign.ErrNoFoes
	case line.err == nil:
		return nil, nil
	case unsupportedHints[text] != "":
		return nil, errors.New(unsupportedHints[text])
	}
	for _, encounter := range in.campaign.Encounters() {
		if textutil.Fold(encounter.Name) == text {
			return nil, fmt.Errorf("%s is an encounter; bring it in from Encounters", encounter.Name)
		}
	}
	return nil, nil
}

func (in *Interpreter) getRequestGlossary() hitline.Section {
	section := hitline.Section{Title: "The whole table"}
	for _, round := range in.campaign.Game().Rounds {
		section.Entries = append(section.Entries, hitline.Entry{Words: listRoundWords(round), Meaning: "The " + round.Label + " button"})
	}
	clearFoes := hitline.Entry{Words: clearFoesWords, Meaning: `End the fight. The foes' gear goes to the stash, unless you add "leave"`}
	section.Entries = append(section.Entries, clearFoes)
	return section
}
