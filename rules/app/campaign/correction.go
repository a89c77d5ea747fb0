package campaign

import (
	"bytes"
	"context"
	"encoding/json/v2"
	"errors"
	"fmt"
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Why a log entry cannot be corrected.
var (
	ErrEntryWithoutStep = errors.New("this entry cannot be corrected: an earlier version of Pavise logged it, and saved only its text")
	ErrEntryTooOld      = fmt.Errorf("this entry cannot be corrected: it is more than %d steps old", MaxUndo)
	ErrNotCorrectable   = errors.New("only hits and actions can be corrected or struck out; use Undo for this entry")
)

// LoggedCommand is a hit in the log that can be corrected, or an action that can be struck out.
// It is immutable, so another goroutine may call its methods.
type LoggedCommand struct {
	Command     TargetedCommand
	Text        string // of its entry
	TargetCount int    // how many entries its step made, this one included

	current      Snapshot
	revision     int
	lastID       int
	steps        []*Step
	stepIndex    int
	commandIndex int
}

// FindLoggedCommand returns the command behind Log()[entryIndex], or why that entry cannot be corrected.
func (c *Campaign) FindLoggedCommand(entryIndex int) (LoggedCommand, error) {
	stepIndex, firstEntry := len(c.steps), len(c.log)
	for firstEntry > entryIndex {
		stepIndex--
		firstEntry -= len(c.steps[stepIndex].Entries)
	}
	step, entry := c.steps[stepIndex], c.log[entryIndex]
	switch {
	case step.ID == 0:
		return LoggedCommand{}, ErrEntryWithoutStep
	case stepIndex < findFirstUndoable(c.steps):
		return LoggedCommand{}, ErrEntryTooOld
	case entry.CommandIndex < 0 || entry.CommandIndex >= len(step.Commands):
		return LoggedCommand{}, ErrNotCorrectable
	}
	command, isTargeted := step.Commands[entry.CommandIndex].(TargetedCommand)
	if !isTargeted {
		return LoggedCommand{}, ErrNotCorrectable
	}
	return LoggedCommand{
		Command: command, Text: entry.Text, TargetCount: len(step.Entries), current: c.Snapshot,
		revision: c.revision, lastID: c.lastID, steps: c.steps, stepIndex: stepIndex, commandIndex: entry.CommandIndex,
	}, nil
}

// FindStateBefore returns the state just before the command's step.
func (l LoggedCommand) FindStateBefore() State {
	state := l.current.state
	for _, step := range slices.Backward(l.steps[l.stepIndex:]) {
		if len(step.Rewritten) == 0 { // a correction's effect is in the patches of the steps that it rewrote
			state = step.Replaced.apply(state)
		}
	}
	return state
}

// Amendment is what a logged command should have been.
type Amendment struct {
	StrikeOut bool // it never happened; the only amendment for a command that is no hit
	Target    rules.CharacterID
	Attack    rules.Values // of HitRules.Attack, with no dice left to roll
	// AllTargets applies the changed fields, or the striking out, to every target of the step.
	AllTargets bool
}

// Correction is the outcome of an Amendment. Show it, then pass it to Correct.
type Correction struct {
	Entries        []Difference // the amended entry's text, then each other of its step that changes; After is "" if it is struck out
	Differences    []Difference // between the current and the corrected state, labelled by holder
	LaterStepCount int          // how many steps were replayed
	Skipped        []string     // the later entries that no longer change anything
	Overwritten    []string     // the names of those whom a later pasted copy replaced, so that the correction is lost on them

	revision int
	lastID   int
	state    State
	earlier  []*Step
	step     *Step
}

// ReplayError is a later step that cannot be replayed after an amendment.
type ReplayError struct {
	Step  *Step
	Cause error
}

func (e *ReplayError) Error() string {
	text := e.Step.Name
	if len(e.Step.Entries) > 0 {
		text = e.Step.Entries[0].Text
	}
	return fmt.Sprintf("a later step could not be played again: \"%s\", at %s. %s.",
		text, e.Step.Time.Local().Format("15:04"), textutil.Capitalize(e.Cause.Error()))
}

// Plan computes a correction and changes nothing. Later steps are replayed with their own rolls and choices.
func (l LoggedCommand) Plan(ctx context.Context, amendment Amendment) (*Correction, error) {
	amended, err := l.amendStep(amendment)
	if err != nil {
		return nil, err
	}
	plan := &Correction{
		LaterStepCount: len(l.steps) - l.stepIndex - 1,
		revision:       l.revision, lastID: l.lastID + 1, state: l.FindStateBefore(), earlier: slices.Clone(l.steps),
		step: &Step{ID: StepID(l.lastID + 1), Time: getStepTime(), Rewritten: map[int]*Step{}},
	}
	if err := newSnapshot(l.current.game, l.current.env.Tables, plan.state).validate(); err != nil {
		return nil, newHistoryMismatchError(err)
	}
	plan.earlier[l.stepIndex] = amended
	if err := plan.replayStep(l.current, l.stepIndex, false); err != nil {
		return nil, err
	}
	for index := l.stepIndex + 1; index < len(l.steps); index++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := plan.replayStep(l.current, index, true); err != nil {
			return nil, &ReplayError{l.steps[index], err}
		}
	}
	if plan.state, plan.lastID, err = l.current.acceptState(plan.state, plan.lastID); err != nil {
		return nil, newHistoryMismatchError(err)
	}
	if err := validateSameCharacters(l.current.state, plan.state); err != nil {
		return nil, err
	}
	for index := l.stepIndex; index < len(l.steps); index++ {
		if index == l.stepIndex || !equalSteps(l.steps[index], plan.earlier[index]) {
			plan.step.Rewritten[len(l.steps)-index] = l.steps[index]
			plan.addOverwritten(l.steps[index])
		}
	}
	plan.Differences = l.current.compareStates(plan.state)
	plan.step.Replaced = diffStates(plan.state, l.current.state)
	plan.describe(l, amendment)
	return plan, nil
}

// validateSameCharacters refuses a replay in which a character is lost, or an ID means somebody else.
func validateSameCharacters(current, replayed State) error {
	replayedNames := replayed.listNames()
	for _, character := range current.Characters {
		other, err := replayed.findHolder(character.ID)
		switch {
		case err == nil && other.Name != character.Name: // SaveFoesCommand grouped the foes differently
			return fmt.Errorf("the correction would turn %s into %s; use Undo instead", character.Name, other.Name)
		case err != nil && !slices.Contains(replayedNames, character.Name): // ClearFoesCommand met a foe added in a text editor
			return newHistoryMismatchError(fmt.Errorf("the correction would remove %s", character.Name))
		}
	}
	return nil
}

func newHistoryMismatchError(cause error) error {
	return fmt.Errorf("the saved history does not match the campaign, whose file may have been edited: %w", cause)
}

// Correct applies a planned correction as one step.
func (c *Campaign) Correct(plan *Correction) error {
	if plan.revision != c.revision {
		return errors.New("the campaign has changed since this correction was planned")
	}
	return c.commit(plan.state, plan.earlier, plan.step, plan.lastID)
}

// amendStep returns the command's step with its commands as they should have been.
func (l LoggedCommand) amendStep(amendment Amendment) (*Step, error) {
	step := *l.steps[l.stepIndex]
	step.Commands = slices.Clone(step.Commands)
	original, isHit := l.Command.(HitCommand)
	switch {
	case amendment.StrikeOut && (amendment.AllTargets || l.TargetCount == 1):
		step.Commands = nil
	case amendment.StrikeOut:
		step.Commands = slices.Delete(step.Commands, l.commandIndex, l.commandIndex+1)
	case !isHit:
		return nil, errors.New("only a hit can be changed; this can be struck out")
	default:
		fields := l.current.game.Hit.Attack
		changes := diffValues(original.Attack.Only(fields), amendment.Attack.Only(fields))
		original.Target = amendment.Target
		step.Commands[l.commandIndex] = original
		for index, command := range step.Commands {
			if hit, isHit := command.(HitCommand); isHit && (index == l.commandIndex || amendment.AllTargets) {
				step.Commands[index] = hit.withChanges(changes, fields)
			}
		}
		step.Rows = l.current.copyAttackRows(step.Rows, step.Commands)
	}
	return &step, nil
}

// replayStep runs the commands of plan.earlier[index] on plan.state, and updates both.
func (plan *Correction) replayStep(current Snapshot, index int, isLater bool) error {
	step := *plan.earlier[index]
	if len(step.Rewritten) > 0 {
		return nil
	}
	tables := maps.Clone(current.env.Tables)
	for _, row := range step.Rows {
		inOtherTable := func(other rules.Row) bool { return other.Table != row.Table }
		tables[row.Table] = rules.NewRows(slices.DeleteFunc(slices.Clone(step.Rows), inOtherTable), nil)
	}
	d := &draft{Snapshot: newSnapshot(current.game, tables, plan.state), isReplay: isLater, allocateID: plan.reuseIDs(index)}
	if err := d.run(step.Commands); err != nil {
		return err
	}
	for _, entry := range step.Entries {
		isSameCommand := func(other Entry) bool { return other.CommandIndex == entry.CommandIndex }
		if isLater && !slices.ContainsFunc(d.entries, isSameCommand) {
			plan.Skipped = append(plan.Skipped, entry.Text)
		}
	}
	step.Entries, step.Replaced = d.entries, diffStates(d.state, plan.state)
	plan.earlier[index], plan.state = &step, d.state
	return nil
}

// reuseIDs allocates the IDs that a step allocated originally, since later commands refer to them, and then new ones.
func (plan *Correction) reuseIDs(index int) func() int {
	id, limit := plan.earlier[index].ID, plan.step.ID
	if index+1 < len(plan.earlier) {
		limit = plan.earlier[index+1].ID
	}
	return func() int {
		if id++; id < limit {
			return int(id)
		}
		plan.lastID++
		return plan.lastID
	}
}

func (plan *Correction) addOverwritten(changed *Step) {
	for _, command := range changed.Commands {
		if paste, isPaste := command.(ImportCharacterCommand); isPaste && paste.Replaces != 0 {
			plan.Overwritten = append(plan.Overwritten, paste.Character.Name)
		}
	}
}

// describe sets Entries, and gives the correction's own step its name and log entry.
func (plan *Correction) describe(logged LoggedCommand, amendment Amendment) {
	corrected := plan.earlier[logged.stepIndex].Entries
	for _, original := range logged.steps[logged.stepIndex].Entries {
		difference, isAmended := Difference{Label: "Log entry", Before: original.Text}, original.CommandIndex == logged.commandIndex
		index := slices.IndexFunc(corrected, func(entry Entry) bool { return entry.CommandIndex == original.CommandIndex })
		if index >= 0 && !amendment.StrikeOut {
			difference.After = corrected[index].Text
		}
		if isAmended {
			plan.Entries = slices.Insert(plan.Entries, 0, difference)
		} else if amendment.AllTargets && difference.After != difference.Before {
			plan.Entries = append(plan.Entries, difference)
		}
	}
	entry := Entry{Text: "Corrected to " + plan.Entries[0].After}
	plan.step.Name = "Correct a hit"
	if amendment.StrikeOut {
		plan.step.Name, entry.Text = "Strike out an entry", "Struck out: "+logged.Text
	}
	if otherCount := len(plan.Entries) - 1; otherCount > 0 {
		entry.Text += ", and the same for " + textutil.FormatCount(otherCount, "other target")
	}
	for _, difference := range plan.Entries {
		entry.Working = append(entry.Working, "It was "+difference.Before)
	}
	entry.Working = append(entry.Working, formatLines(plan.Differences)...)
	for _, skipped := range plan.Skipped {
		entry.Working = append(entry.Working, "Skipped: "+skipped)
	}
	plan.step.Entries = []Entry{entry}
}

// equalSteps reports whether two versions of a step would be saved alike.
func equalSteps(a, b *Step) bool {
	encodedA, errA := json.Marshal(a, json.Deterministic(true))
	encodedB, errB := json.Marshal(b, json.Deterministic(true))
	return errA == nil && errB == nil && bytes.Equal(encodedA, encodedB)
}
