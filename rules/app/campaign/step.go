package campaign

import (
	"errors"
	"maps"
	"slices"
	"time"

	"pavise/rules"
)

// MaxUndo is how many steps undo and corrections reach back.
const MaxUndo = 200

// StepID identifies a step. It is 0 for the entries of a log that was saved without steps.
type StepID int

// Step is one unit of undo. It is immutable. One that is older than MaxUndo steps keeps only its ID, time and entries.
type Step struct {
	ID      StepID    `json:"id,omitzero"` // the IDs that its commands allocated follow it
	Time    time.Time `json:"time"`
	Name    string    `json:"name,omitempty"` // for Undo and Redo
	Entries []Entry   `json:"entries,omitempty"`

	Commands commandList `json:"commands,omitzero"`
	// Rows copies the table rows that its hits name, so that a replay does not depend on later edits of the tables.
	Rows []rules.Row `json:"rows,omitempty"`
	// Replaced is the patch that undoes the step or, once it is undone, redoes it.
	Replaced *Patch `json:"replaced,omitzero"`

	ClearsLog bool `json:"clears_log,omitzero"`
	// Rewritten is set for a correction. It holds the other version of each earlier step that the correction
	// changed, by its distance from this one. Undo and Redo swap those with the versions in the history.
	Rewritten map[int]*Step `json:"rewritten,omitempty"`
}

// Entry is one line of the log. Its text is stored, so only a correction changes it.
type Entry struct {
	Time         time.Time `json:"-"`                 // its step's, in what Log returns
	Text         string    `json:"text"`              // "Mira: HALF: 8 damage (1 degree, Hand/Arm)"
	Attack       string    `json:"attack,omitempty"`  // for a hit: "Damage 17, Drive 20"
	Working      []string  `json:"working,omitempty"` // one line for each step of the calculation
	CommandIndex int       `json:"command,omitzero"`  // in its step's Commands
}

func getStepTime() time.Time { return time.Now().UTC().Truncate(time.Second) }

// collectLog returns the entries of the steps since the log was last cleared.
func collectLog(steps []*Step) []Entry {
	first, entryCount := len(steps), 0
	for first > 0 && !steps[first-1].ClearsLog {
		first--
		entryCount += len(steps[first].Entries)
	}
	log := make([]Entry, 0, entryCount)
	for _, step := range steps[first:] {
		for _, entry := range step.Entries {
			entry.Time = step.Time
			log = append(log, entry)
		}
	}
	return log
}

// findFirstUndoable returns the index of the oldest step that undo can reach, or len(steps).
func findFirstUndoable(steps []*Step) int {
	first := len(steps)
	for first > 0 && steps[first-1].Replaced != nil {
		first--
	}
	return first
}

// appendStep returns a copy of steps that ends with step, and in which at most MaxUndo steps can be undone.
func appendStep(steps []*Step, step *Step) []*Step {
	steps = append(slices.Clip(steps), step)
	for index := len(steps) - MaxUndo - 1; index >= 0; index-- {
		switch expired := steps[index]; {
		case expired.ClearsLog: // it stays, to mark that the steps before it were dropped
			steps[index] = &Step{ID: expired.ID, Time: expired.Time, ClearsLog: true}
			return steps[index:]
		case expired.Replaced != nil:
			steps[index] = &Step{ID: expired.ID, Time: expired.Time, Entries: expired.Entries}
		}
	}
	return steps
}

// swapRewritten puts a correction's versions into the steps before it, and returns the versions that it displaced.
func swapRewritten(earlier []*Step, rewritten map[int]*Step) (swapped []*Step, displaced map[int]*Step) {
	swapped, displaced = slices.Clone(earlier), maps.Clone(rewritten)
	for distance, step := range rewritten {
		if index := len(earlier) - distance; index >= 0 {
			swapped[index], displaced[distance] = step, earlier[index]
		}
	}
	return swapped, displaced
}

func validateSteps(steps []*Step) error {
	for _, step := range steps {
		if step == nil {
			return errors.New("its history has a step that is null")
		}
		for distance, version := range step.Rewritten {
			if distance < 1 || validateSteps([]*Step{version}) != nil {
				return errors.New("its history has a correction with an invalid rewritten step")
			}
		}
	}
	return nil
}
