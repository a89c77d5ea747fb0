package workspace

import (
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
)

// History is a series of named steps that can be taken back. A name is "" when there is no such step.
type History interface {
	UndoName() string
	RedoName() string
	Undo() error
	Redo() error
}

// TablesHistory is every change to what the game's tables show: their rows, their switches, and the campaign's rulings.
func (w *Workspace) TablesHistory() History { return w.historyOfTables() }

func (w *Workspace) historyOfTables() *tableHistory {
	if w.tableHistory[w.Game()] == nil {
		w.tableHistory[w.Game()] = &tableHistory{workspace: w}
	}
	return w.tableHistory[w.Game()]
}

type tableHistory struct {
	workspace    *Workspace
	done, undone []tableStep
}

// tableStep is a change to the tables, a switch of rulings, or both.
type tableStep struct {
	name    string
	change  catalog.Change
	rulings *rulingSwitch
}

type rulingSwitch struct {
	session  *Session
	name     string // of its step in the campaign's history
	from, to rules.Values
}

func (h *tableHistory) record(step tableStep) {
	h.done = append(h.done[max(len(h.done)+1-campaign.MaxUndo, 0):], step)
	h.undone = nil
}

// stands says whether a switch is still in force here. It may be another campaign's, or undone from another tab.
func (h *tableHistory) stands(rulings *rulingSwitch) bool {
	return rulings != nil && rulings.session == h.workspace.session && maps.Equal(rulings.to, h.workspace.Env().Rulings)
}

// latest is the place of the last step that has anything to take back, or -1.
func (h *tableHistory) latest(steps []tableStep) int {
	for i, step := range slices.Backward(steps) {
		if step.change.CanUndo() || h.stands(step.rulings) {
			return i
		}
	}
	return -1
}

func (h *tableHistory) latestName(steps []tableStep) string {
	if i := h.latest(steps); i >= 0 {
		return steps[i].name
	}
	return ""
}

func (h *tableHistory) UndoName() string { return h.latestName(h.done) }
func (h *tableHistory) RedoName() string { return h.latestName(h.undone) }
func (h *tableHistory) Undo() error      { return h.reverse(&h.done, &h.undone) }
func (h *tableHistory) Redo() error      { return h.reverse(&h.undone, &h.done) }

// reverse takes a step back, which yields the step that takes it forward again.
func (h *tableHistory) reverse(from, to *[]tableStep) error {
	w, i := h.workspace, h.latest(*from)
	if i < 0 {
		return nil
	}
	step := (*from)[i]
	back := tableStep{name: step.name}
	if step.change.CanUndo() {
		change, err := w.Tables.Undo(step.change)
		if err != nil {
			return err
		}
		w.changes++
		back.change = change
	}
	var err error
	if h.stands(step.rulings) {
		err = step.rulings.takeBack(w.Campaign())
		back.rulings = &rulingSwitch{session: w.session, name: step.rulings.name, from: step.rulings.to, to: step.rulings.from}
	}
	*from = slices.Delete(*from, i, i+1)
	*to = append(*to, back)
	if err != nil || !back.change.CanUndo() {
		return err
	}
	return w.followRows(back.change)
}

// takeBack uses the campaign's own Undo if the switch is its latest step, so as to leave no trace there.
func (s *rulingSwitch) takeBack(in *campaign.Campaign) error {
	if in.UndoName() == s.name {
		if err := in.Undo(); err != nil {
			return err
		}
	}
	return in.Execute(campaign.SetRulingsCommand{Rulings: s.from})
}
