// Package shell is what a tab is given: the workspace, the window, a status line, dialogs and a navigator.
// Tabs do not know each other.
package shell

import (
	"errors"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/compare"
	"pavise/rules/app/store"
	"pavise/rules/app/workspace"
	"pavise/rules/textutil"
)

// Tab is one page of the window. It keeps only what the user has typed or selected, and works out the rest in Draw.
type Tab interface {
	Draw(p *draw.Painter, area draw.Box)
	// Home is where typing goes on arrival.
	Home() draw.Key
	// These take what the focused widget had no use for.
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
	Pasted(text string)
}

// ExampleTab is a Tab whose form has an Example button.
type ExampleTab interface{ EnterExample() }

// IgnoresTyping is embedded by a tab that has no use for some of those either.
type IgnoresTyping struct{}

// TypedKey does nothing.
func (IgnoresTyping) TypedKey(*fyne.KeyEvent) {}

// TypedRune does nothing.
func (IgnoresTyping) TypedRune(rune) {}

// Pasted does nothing.
func (IgnoresTyping) Pasted(string) {}

// Navigator takes the user from one tab to another.
type Navigator interface {
	ShowParty()
	// OpenSample shows the game's sample as a campaign of its own.
	OpenSample()
	// ShowBench goes to Build, which shows the session's Bench.
	ShowBench()
	// ShowCard shows one card of the reference over the tab in view; ShowRules goes to all of them.
	ShowCard(title string)
	ShowRules()
	ShowRow(row rules.Row)
	ShowSheet(id rules.CharacterID)
	// Pin adds a piece or a kit to the comparison. It is for a character, or with 0 for the wearer that customWearer describes.
	Pin(pin compare.Pin, wearer rules.CharacterID, customWearer rules.Values)
	// TryHit describes Hit's target with these values.
	TryHit(target rules.Values)
	AddToCombine(piece rules.Piece)
	OpenForge(piece rules.PieceID)
	// OfferImport opens a table and says how to paste rows into it.
	OfferImport(table rules.TableID)
}

// Host is what every tab shares.
type Host struct {
	*workspace.Workspace
	App    fyne.App
	Native fyne.Window // for Fyne's own dialogs
	Window *draw.Window
	Go     Navigator
	Dice   *rand.Rand

	// Post runs a function on the window's goroutine. Later also draws the window afterwards.
	Post func(func())
	// Launch shows a file or a folder in another program, and may last as long as that does.
	Launch func(path string) error
	// JobWaitTimeout is how long a keystroke waits for a job, so that a quick answer does not flicker.
	JobWaitTimeout time.Duration

	unfinished int // jobs and retries
	status     Status
	statusAt   int // the revision that the status is about
	exportDir  string
}

// Later has a handler run on the window's goroutine. It may be called from any.
func (h *Host) Later(handler func()) { h.Post(func() { h.Window.Update(handler) }) }

// Busy says whether anything is still to come from the background.
func (h *Host) Busy() bool { return h.unfinished > 0 }

// Status is a passing remark or an error.
type Status struct {
	Text   string
	Failed bool
}

// Status is what the status bar says, until the next change.
func (h *Host) Status() Status {
	if h.statusAt != h.Revision() {
		return Status{}
	}
	return h.status
}

// SetStatus puts a remark in the status bar; "" clears it.
func (h *Host) SetStatus(text string) {
	h.status = Status{Text: text}
	h.statusAt = h.Revision()
}

// SetError puts an error in the status bar. It does nothing with nil.
func (h *Host) SetError(err error) {
	if err != nil {
		h.SetStatus(textutil.Capitalize(err.Error()))
		h.status.Failed = true
	}
}

// Copy puts text on the clipboard, and says what it was.
func (h *Host) Copy(text, what string) {
	h.App.Clipboard().SetContent(text)
	h.SetStatus("Copied " + what + ".")
}

// RetryWhileLocked makes a change, and tries again for a while if another program holds its lock. The window is never kept waiting.
func (h *Host) RetryWhileLocked(try func() error, done func(error)) {
	h.tryUntil(time.Now().Add(catalog.LockTimeout), h.Session(), try, done)
}

func (h *Host) tryUntil(deadline time.Time, session *workspace.Session, try func() error, done func(error)) {
	if session != h.Session() {
		h.SetError(errors.New("a change was still waiting for another copy of Pavise, and has not been made"))
		return
	}
	err := try()
	if !errors.Is(err, store.ErrLocked) || time.Now().After(deadline) {
		done(err)
		return
	}
	h.SetStatus("Waiting for another copy of Pavise…")
	h.unfinished++
	time.AfterFunc(50*time.Millisecond, func() {
		h.Later(func() {
			h.unfinished--
			h.SetStatus("")
			h.tryUntil(deadline, session, try, done)
		})
	})
}
