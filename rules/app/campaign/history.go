package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pavise/rules/textutil"
)

// Execute applies commands as one step, named after its first log entry. After an error nothing has changed.
// Commands that change nothing make no step.
func (c *Campaign) Execute(commands ...Command) error { return c.ExecuteNamed("", commands...) }

// ExecuteNamed is Execute for a step with its own name.
func (c *Campaign) ExecuteNamed(stepName string, commands ...Command) error {
	d, lastID, err := c.runDraft(commands)
	switch {
	case err != nil:
		return err
	case d.entries == nil && d.skipped != nil:
		return NoChangeError(d.skipped)
	case d.entries == nil:
		return nil
	}
	step := &Step{
		ID: StepID(c.lastID + 1), Time: getStepTime(), Name: cmp.Or(stepName, d.stepName), Entries: d.entries,
		Commands: slices.Clone(commands), Rows: c.copyAttackRows(nil, commands), Replaced: diffStates(d.state, c.state),
	}
	return c.commit(d.state, c.steps, step, lastID)
}

// Preview returns the snapshot that Execute would leave, and changes nothing.
func (c *Campaign) Preview(commands ...Command) (Snapshot, error) {
	d, _, err := c.runDraft(commands)
	return d.Snapshot, err
}

func (c *Campaign) runDraft(commands []Command) (d *draft, lastID int, err error) {
	lastID = c.lastID + 1 // the step's own ID
	d = &draft{Snapshot: c.Snapshot, allocateID: func() int {
		lastID++
		return lastID
	}}
	err = d.run(commands)
	return d, lastID, err
}

// NoChangeError lists why each command of a step was skipped.
type NoChangeError []string

func (reasons NoChangeError) Error() string {
	const maxListed = 3
	if len(reasons) > maxListed {
		return fmt.Sprintf("that changes none of the %d targets (%s; …)", len(reasons), reasons[0])
	}
	return strings.Join(reasons, "; ")
}

// ClearLog empties the log, as a step that can be undone.
func (c *Campaign) ClearLog() error {
	if len(c.log) == 0 {
		return nil
	}
	step := &Step{ID: StepID(c.lastID + 1), Time: getStepTime(), Name: "Clear the log", Replaced: &Patch{}, ClearsLog: true}
	return c.commit(c.state, c.steps, step, c.lastID+1)
}

func (c *Campaign) commit(state State, earlier []*Step, step *Step, lastID int) error {
	if !step.ClearsLog && len(c.log)+len(step.Entries) > MaxLogEntries {
		return fmt.Errorf("the log is full at %s entries; export the campaign to keep them, then clear the log",
			textutil.FormatThousands(MaxLogEntries))
	}
	if err := validateLastID(lastID); err != nil {
		return err
	}
	c.lastID = lastID
	c.setHistory(state, appendStep(earlier, step), nil)
	return nil
}

func (c *Campaign) setHistory(state State, steps, undone []*Step) {
	c.Snapshot = newSnapshot(c.game, c.env.Tables, state)
	c.steps, c.undone, c.log = steps, undone, collectLog(steps)
	c.revision++
	if c.OnChanged != nil {
		c.OnChanged()
	}
}

// UndoName names the step that Undo would revert, or is "".
func (c *Campaign) UndoName() string { return getLastName(c.steps) }

// RedoName names the step that Redo would apply again, or is "".
func (c *Campaign) RedoName() string { return getLastName(c.undone) }

func getLastName(steps []*Step) string {
	if len(steps) == 0 || steps[len(steps)-1].Replaced == nil {
		return ""
	}
	return steps[len(steps)-1].Name
}

// Undo reverts the last step, if there is one, with its log entries.
func (c *Campaign) Undo() error {
	if c.UndoName() == "" {
		return nil
	}
	last := len(c.steps) - 1
	state, earlier, inverse, err := c.invertStep(c.steps[:last], *c.steps[last])
	if err == nil {
		c.setHistory(state, earlier, append(slices.Clip(c.undone), inverse))
	}
	return err
}

// Redo applies the last undone step again, if there is one.
func (c *Campaign) Redo() error {
	if c.RedoName() == "" {
		return nil
	}
	last := len(c.undone) - 1
	state, earlier, inverse, err := c.invertStep(c.steps, *c.undone[last])
	if err == nil {
		c.setHistory(state, append(earlier, inverse), c.undone[:last])
	}
	return err
}

// invertStep applies a step's patch, and returns the step with the patch that leads back. So it serves both undo and redo.
func (c *Campaign) invertStep(earlier []*Step, step Step) (State, []*Step, *Step, error) {
	state, lastID, err := c.acceptState(step.Replaced.apply(c.state), c.lastID)
	if err != nil {
		return State{}, nil, nil, fmt.Errorf("the saved step %q does not match the campaign, whose file may have been edited: %w", step.Name, err)
	}
	c.lastID, step.Replaced = lastID, diffStates(state, c.state)
	earlier, step.Rewritten = swapRewritten(earlier, step.Rewritten)
	return state, earlier, &step, nil
}

// Log is every entry since the log was cleared, oldest first.
func (c *Campaign) Log() []Entry { return c.log }

// LastStep returns the step that Undo would revert, or the zero Step.
func (c *Campaign) LastStep() Step {
	if c.UndoName() == "" {
		return Step{}
	}
	return *c.steps[len(c.steps)-1]
}

// IsApplied reports whether the step with this ID is in the history and not undone.
func (c *Campaign) IsApplied(id StepID) bool {
	_, found := slices.BinarySearchFunc(c.steps, id, func(step *Step, id StepID) int { return cmp.Compare(step.ID, id) })
	// Steps before the first were dropped with a cleared log.
	return found || len(c.steps) > 0 && c.steps[0].ClearsLog && c.steps[0].Replaced == nil && id < c.steps[0].ID
}
