// Package side is the Party tab's side panes and its dialogs: a character, the encounters, the stash and the log.
package side

import (
	"slices"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/workspace"
)

type pane interface {
	draw(p *draw.Painter, area draw.Box)
	home() draw.Key
}

// Panes shows one pane at a time. It belongs to one campaign.
type Panes struct {
	// InFront says that the user has asked for a pane. It matters where the panes take turns with the list of fighters.
	InFront bool

	host     *shell.Host
	selected func() rules.CharacterID
	choose   func(rules.CharacterID)
	lastSide rules.Side // of the last character added

	shown      pane
	character  characterPane
	encounters encountersPane
	stash      stashPane
	log        logPane
}

// New is given the tab's selection, and a way to change it.
func New(host *shell.Host, selected func() rules.CharacterID, choose func(rules.CharacterID)) *Panes {
	s := &Panes{host: host, selected: selected, choose: choose, lastSide: rules.Party}
	s.character.Panes = s
	s.encounters.Panes = s
	s.stash.Panes = s
	s.log.Panes = s
	s.shown = &s.character
	return s
}

// Titles names the panes, in the order that Current and Turn count them.
var Titles = []string{"Character", "Encounters", "Stash", "Log"}

func (s *Panes) all() []pane { return []pane{&s.character, &s.encounters, &s.stash, &s.log} }

// Current is the pane that is shown.
func (s *Panes) Current() int { return slices.Index(s.all(), s.shown) }

// Turn shows another pane, and leaves the focus where it is.
func (s *Panes) Turn(to int) { s.shown = s.all()[to] }

// Draw puts the switch between the panes, and the one that is shown, in a box.
func (s *Panes) Draw(p *draw.Painter, area draw.Box) {
	top, rest := area.CutTop(draw.InputHeight, draw.Gap)
	widgets.Segments{Labels: Titles, Chosen: s.Current(), Changed: s.Turn}.Draw(p, top)
	s.DrawPane(p, rest)
}

// DrawPane is Draw without the switch.
func (s *Panes) DrawPane(p *draw.Painter, area draw.Box) { s.shown.draw(p, area) }

// FollowSelection turns to the character who has just been selected, unless the log is being read.
func (s *Panes) FollowSelection() {
	if s.shown != &s.log {
		s.shown = &s.character
	}
}

// ShowCharacter turns to the selected character, whose pane takes the focus.
func (s *Panes) ShowCharacter() { s.enter(&s.character) }

// ShowEncounters turns to the encounters, which take the focus.
func (s *Panes) ShowEncounters() { s.enter(&s.encounters) }

// ShowStash turns to the stash, which takes the focus.
func (s *Panes) ShowStash() { s.enter(&s.stash) }

// ShowLog turns to the log, which takes the focus.
func (s *Panes) ShowLog() { s.enter(&s.log) }

func (s *Panes) enter(to pane) {
	s.shown = to
	s.InFront = true
	s.host.Window.Focus(to.home())
}

// Commands is for the tab's menu of rarer things to do.
func (s *Panes) Commands() []widgets.Item {
	clearFoes := widgets.Item{Label: "Clear the foes…"}
	if s.hasFoes() {
		clearFoes.Do = s.ClearFoes
	}
	return []widgets.Item{clearFoes, {Label: "Paste a character", Do: s.PasteClipboard}}
}

func (s *Panes) hasFoes() bool { return len(workspace.OnSide(s.host.Campaign(), rules.Foe)) > 0 }

// introduce selects a newcomer, and goes back to the fight.
func (s *Panes) introduce(id rules.CharacterID) {
	s.choose(id)
	s.shown = &s.character
	s.InFront = false
}

// execute runs a command and reports it.
func (s *Panes) execute(command campaign.Command) { s.report(s.host.Campaign().Execute(command)) }

// addCharacters runs a command that appends characters, and introduces the first of them.
func (s *Panes) addCharacters(command campaign.Command) error {
	c := s.host.Campaign()
	countBefore := len(c.Characters())
	err := c.Execute(command)
	if err == nil {
		s.introduce(c.Characters()[countBefore].ID)
	}
	return err
}

// report puts a step's error in the status bar, or else confirms it: alone, its name would read as an order.
func (s *Panes) report(err error) { s.reportAfter("Done: ", err) }

// reportEntry is report for a step whose log entry already says what happened.
func (s *Panes) reportEntry(err error) { s.reportAfter("", err) }

func (s *Panes) reportAfter(lead string, err error) {
	s.host.SetError(err)
	if latest := s.host.Campaign().LastStep().Entries; err == nil && len(latest) > 0 {
		s.host.SetStatus(lead + latest[0].Text)
	}
}
