// Package workspace is all that is open: the campaigns, the tables, the settings, the piece being
// built and every undo history. The window shows a function of it, and keeps no copies.
//
// A Workspace is used from one goroutine.
package workspace

import (
	"slices"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
	"pavise/rules/app/repository"
	"pavise/rules/app/store"
	"pavise/rules/games"
)

// Workspace is all that is open.
type Workspace struct {
	DataDir   store.DataDirectory
	Settings  Settings
	Tables    *catalog.Library       // change it through EditTables
	Campaigns *repository.Repository // show what it opens through Use

	session      *Session
	sessions     []*Session
	tableHistory map[*rules.Game]*tableHistory
	changes      int // all but those that the open campaign counts
}

// New reads the settings. Resume must follow. onSaveStatus is called from any goroutine.
func New(directory store.DataDirectory, onSaveStatus func()) *Workspace {
	w := &Workspace{DataDir: directory, Settings: loadSettings(directory), Tables: catalog.NewLibrary(directory)}
	w.Tables.NonBlocking = true
	w.Campaigns = &repository.Repository{Directory: directory, Games: games.All, GetEnv: w.Tables.Env, OnSaveStatusChanged: onSaveStatus}
	w.tableHistory = map[*rules.Game]*tableHistory{}
	return w
}

// Session is the one in view.
func (w *Workspace) Session() *Session { return w.session }

// Document is the campaign in view, with its file.
func (w *Workspace) Document() *repository.Document { return w.session.Document }

// Campaign is the one in view.
func (w *Workspace) Campaign() *campaign.Campaign { return w.Document().Campaign }

// Game is that campaign's game.
func (w *Workspace) Game() *rules.Game { return w.Campaign().Game() }

// Env is that game's tables, with the campaign's rulings.
func (w *Workspace) Env() *rules.Env { return w.Campaign().Env() }

// Revision rises with every change to anything stored, and with every switch of campaign. Key a cache on it.
func (w *Workspace) Revision() int { return w.changes + w.Campaign().Revision() }

// Resume opens the campaign last played in a game, and returns what to say about it.
func (w *Workspace) Resume(game *rules.Game) []repository.Notice {
	opened, notices := w.Campaigns.Resume(game, w.Settings.Campaigns[game.ID])
	w.Use(opened)
	return notices
}

// Use closes the campaign in view and shows another. Flush first, to give the user the chance to keep unsaved work.
func (w *Workspace) Use(opened *repository.Document) {
	switching := w.session != nil
	if switching {
		w.session.Save()
		_ = w.Document().Close() // what could not be saved is in a rescue copy
		w.changes = w.Revision() + 1
		w.rememberCampaign()
	}
	known := slices.IndexFunc(w.sessions, func(session *Session) bool { return isSameCampaign(session.Document, opened) })
	if known >= 0 {
		w.session = w.sessions[known]
	} else {
		w.session = &Session{}
		w.sessions = append(w.sessions, w.session)
	}
	w.session.restore(opened)
	w.rememberCampaign()
	if switching {
		w.SaveSettings()
	}
}

// isSameCampaign also matches the blank campaign that a game starts on, which has no file until it is changed.
func isSameCampaign(closed, opened *repository.Document) bool {
	untouched := len(closed.Log()) == 0 && len(opened.Log()) == 0 && len(opened.Characters()) == 0
	return closed.File() == opened.File() || untouched && closed.Game() == opened.Game() && closed.Name() == opened.Name()
}

func (w *Workspace) rememberCampaign() {
	w.Settings.Game = w.Game().ID
	w.Settings.Campaigns[w.Game().ID] = w.Document().File()
}

// DeleteCampaign moves the one in view to the "deleted" folder, shows a blank one, and returns the file's path there.
func (w *Workspace) DeleteCampaign() (string, error) {
	deleted := w.session
	w.sessions = slices.DeleteFunc(w.sessions, func(session *Session) bool { return session == deleted })
	w.Use(w.Campaigns.NewBlank(w.Game()))
	return w.Campaigns.Delete(deleted.Document.File())
}

// Close saves what is left to save.
func (w *Workspace) Close() error {
	w.session.Save()
	err := w.Document().Close()
	w.rememberCampaign()
	w.SaveSettings()
	return err
}
