// Package catalog joins the built-in tables of each game with those of the user.
package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"pavise/rules"
	"pavise/rules/app/store"
)

// LockTimeout is how long to wait for another process to finish its change.
const LockTimeout = 3 * time.Second

// Library merges the built-in tables with the user's rows and settings.
// Each change is applied to the file's current contents and saved at once. Use it from
// one goroutine; the environments that it returns are safe to share.
type Library struct {
	// NonBlocking makes a change return store.ErrLocked at once while another process holds the lock.
	NonBlocking bool

	dataDir store.DataDirectory
	states  map[*rules.Game]*gameState
}

// gameState is a game's tables as this process last read them.
type gameState struct {
	tables      *userTables
	env         *rules.Env
	fileVersion fileVersion
	loadError   *LoadError
}

// fileVersion detects a write to a file without reading it.
type fileVersion struct{ size, modified int64 }

// LoadError is a file of the user's tables that is damaged or missing. It is left as it is,
// and changes are refused until it is repaired, restored or discarded.
type LoadError struct {
	Err    error         // names the file and the cause
	Backup *store.Backup // the latest that can be read, or nil
}

func (e *LoadError) Error() string {
	text := "your own tables cannot be used: " + e.Err.Error()
	if e.Backup != nil {
		text += "; there is a backup from " + e.Backup.Time.Format("2 Jan 2006 15:04")
	}
	return text
}

// NewLibrary returns a Library that loads each game on first use.
func NewLibrary(dataDir store.DataDirectory) *Library {
	return &Library{dataDir: dataDir, states: map[*rules.Game]*gameState{}}
}

// Env is a game's tables with the user's default rulings. It is the same pointer until something changes.
func (l *Library) Env(game *rules.Game) *rules.Env { return l.getState(game).env }

// LoadError returns the error from loading game's tables file, or nil.
func (l *Library) LoadError(game *rules.Game) *LoadError { return l.getState(game).loadError }

// HidesHouse reports whether game's house rows are hidden.
func (l *Library) HidesHouse(game *rules.Game) bool { return l.getState(game).tables.hideHouse }

// HideHouse hides or shows game's house rows.
func (l *Library) HideHouse(game *rules.Game, hide bool) (Change, error) {
	return l.applyChange(game, func(s *userTables, c *Change) error {
		s.hideHouse = hide
		c.Label = "Show house rows"
		if hide {
			c.Label = "Hide house rows"
		}
		return nil
	})
}

// SetRulings sets the ruling switches that the command line and new campaigns use.
func (l *Library) SetRulings(game *rules.Game, values rules.Values) (Change, error) {
	return l.applyChange(game, func(s *userTables, _ *Change) error { return s.setRulings(values) })
}

// Reload loads another process's changes to game's tables, and reports whether there
// were any; if so, Env and LoadError may differ too. Otherwise it costs one
// Stat. The returned Change cannot be undone.
func (l *Library) Reload(game *rules.Game) (Change, bool) {
	state := l.getState(game)
	if l.statFile(game) == state.fileVersion {
		return Change{}, false
	}
	before := state.tables
	l.refresh(game, state)
	return Change{Game: game, Rows: listRowChanges(before, state.tables, nil)}, true
}

// RestoreBackup replaces an unusable file with the backup that its LoadError offers, and keeps the file in "damaged".
func (l *Library) RestoreBackup(game *rules.Game) error {
	return l.recoverFile(game, func(loadError *LoadError) error {
		if loadError.Backup == nil {
			return fmt.Errorf("%s has no readable backup", l.dataDir.Path(fileName(game)))
		}
		return l.dataDir.Restore(fileName(game), *loadError.Backup)
	})
}

// DiscardFile replaces an unusable file with one that has no rows, and keeps the file and its last good backup in "deleted".
func (l *Library) DiscardFile(game *rules.Game) error {
	return l.recoverFile(game, func(loadError *LoadError) error {
		if loadError.Backup != nil {
			if err := l.dataDir.Archive(fileName(game), *loadError.Backup); err != nil {
				return err
			}
		}
		if _, err := l.dataDir.Discard(fileName(game)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return l.dataDir.Save(fileName(game), newUserTables(game).toFile())
	})
}

var errFileIsUsable = errors.New("your tables file can be read again, so it was left as it is")

// recoverFile calls replace under the file's lock, unless the file has become usable, and then reloads it.
func (l *Library) recoverFile(game *rules.Game, replace func(*LoadError) error) error {
	state := l.getState(game)
	unlock, err := l.acquireLock(game)
	if err != nil {
		return err
	}
	defer unlock()
	err = errFileIsUsable
	if _, loadError := l.read(game, state); loadError != nil {
		err = replace(loadError)
	}
	l.refresh(game, state)
	return err
}

func (l *Library) getState(game *rules.Game) *gameState {
	state := l.states[game]
	if state == nil {
		state = &gameState{}
		state.setTables(newUserTables(game))
		l.refresh(game, state)
		l.states[game] = state
	}
	return state
}

func (state *gameState) setTables(s *userTables) {
	state.tables = s
	state.env = s.buildEnv()
	state.loadError = nil
}

// refresh rereads the file. If it has become unusable, the rows already loaded stay in use.
func (l *Library) refresh(game *rules.Game, state *gameState) {
	state.fileVersion = l.statFile(game) // first, so that a write during the read is noticed next time
	s, loadError := l.read(game, state)
	state.loadError = loadError
	if loadError == nil {
		state.setTables(s)
	}
}

func (l *Library) read(game *rules.Game, state *gameState) (*userTables, *LoadError) {
	name := fileName(game)
	s, err := loadUserTables(l.dataDir, game, name)
	if errors.Is(err, fs.ErrNotExist) {
		if len(state.tables.entries) == 0 && len(l.dataDir.Backups(name)) == 0 {
			return newUserTables(game), nil // it has never been saved
		}
		err = &store.FileError{Path: l.dataDir.Path(name), Problem: store.Missing}
	}
	if err == nil {
		return s, nil
	}
	return nil, &LoadError{err, l.dataDir.FindLatestValidBackup(name, func(backup string) error {
		_, err := loadUserTables(l.dataDir, game, backup)
		return err
	})}
}

func (l *Library) statFile(game *rules.Game) fileVersion {
	info, err := l.dataDir.Fs.Stat(l.dataDir.Path(fileName(game)))
	if err != nil {
		return fileVersion{}
	}
	return fileVersion{info.Size(), info.ModTime().UnixNano()}
}

func (l *Library) acquireLock(game *rules.Game) (unlock func(), err error) {
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		unlock, err = l.dataDir.AcquireLock(fileName(game))
		if err == nil {
			return unlock, nil
		}
		if !errors.Is(err, store.ErrLocked) || l.NonBlocking || time.Since(start) > LockTimeout {
			return nil, fmt.Errorf("your tables cannot be changed just now: %w", err)
		}
	}
}

// applyChange reads the file, edits it and saves it, all under its lock. After an error nothing has changed.
func (l *Library) applyChange(game *rules.Game, edit func(*userTables, *Change) error) (Change, error) {
	state := l.getState(game)
	unlock, err := l.acquireLock(game)
	if err != nil {
		return Change{}, err
	}
	defer unlock()
	before, loadError := l.read(game, state)
	if loadError != nil {
		state.loadError = loadError
		return Change{}, loadError
	}
	after, change := before.clone(), Change{Game: game}
	if err := edit(after, &change); err != nil {
		return Change{}, err
	}
	keys := listChangedKeys(before, after)
	change.entryChanges = make([]entryChange, len(keys))
	for i, key := range keys {
		change.entryChanges[i] = entryChange{key, before.entries[key], after.entries[key]}
	}
	change.before, change.after = before.settings, after.settings
	if change.CanUndo() {
		if err := l.dataDir.Save(fileName(game), after.toFile()); err != nil {
			return Change{}, err
		}
	}
	change.Rows = listRowChanges(state.tables, after, change.renamed)
	state.fileVersion = l.statFile(game)
	state.setTables(after)
	return change, nil
}
