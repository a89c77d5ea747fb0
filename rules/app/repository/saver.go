package repository

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"pavise/rules/app/store"
)

const (
	retryInterval      = 2 * time.Second
	workspaceSaveDelay = 2 * time.Second
)

// saver writes files on a timer's goroutine. Those submitted during a write
// replace one another, so it is never more than one write behind.
type saver struct {
	directory       store.DataDirectory
	onStatusChanged func()

	mu       sync.Mutex // never held during I/O
	pending  *file
	isUrgent bool // pending holds a step, so its save must not be postponed
	hasSteps bool // pending differs from the last save in more than its workspace
	isClosed bool
	timer    *time.Timer
	name     FileName
	status   SaveStatus

	writeMu      sync.Mutex // guards the rest
	releaseLock  func()     // nil until the file's lock is held
	diskChecksum checksum   // of the file as it was last read or written
	previousName FileName   // the file that it has moved from, until the move is recorded
	rescue       rescueCopy
}

// startSaving makes each later change to document be saved under name.
func (r *Repository) startSaving(document *Document, name FileName, releaseLock func(), diskChecksum checksum) *Document {
	document.saver = &saver{
		directory: r.Directory, onStatusChanged: r.OnSaveStatusChanged, name: name, releaseLock: releaseLock, diskChecksum: diskChecksum,
	}
	document.OnChanged = func() { document.saver.submit(document.getFile(), 0) }
	return document
}

func (s *saver) submit(f *file, delay time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isClosed {
		return
	}
	s.pending, s.hasSteps = f, s.hasSteps || delay == 0
	if !s.isUrgent {
		s.isUrgent = delay == 0
		s.schedule(delay)
	}
}

// schedule must be called with mu held.
func (s *saver) schedule(delay time.Duration) {
	if s.timer != nil {
		s.timer.Stop()
	}
	s.timer = time.AfterFunc(delay, func() { _ = s.flush() }) // the status reports an error
}

func (s *saver) flush() error {
	statusChanged, err := s.savePending()
	if statusChanged && s.onStatusChanged != nil {
		s.onStatusChanged() // with no lock held, so it may call back
	}
	return err
}

func (s *saver) close() error {
	err := s.flush()
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending, s.isClosed = nil, true
	if s.timer != nil {
		s.timer.Stop()
	}
	s.unlockFile()
	return err
}

func (s *saver) savePending() (statusChanged bool, err error) {
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.mu.Lock()
	f, name, status, hasSteps := s.pending, s.name, s.status, s.hasSteps
	s.isUrgent = false
	s.mu.Unlock()
	if f == nil {
		return false, nil
	}

	err = s.write(name, f)
	if errors.Is(err, errConflict) && !hasSteps {
		err = nil // a copy would hide the other writer's steps to keep a workspace; the next step makes one
	} else if errors.Is(err, errConflict) {
		s.unlockFile()
		s.previousName, name = name, newFileName(f.Name)
		status.Note = fmt.Sprintf("Something else changed the file of %s, so there are now two. "+
			"Your changes are in the one that is open.", f.Name)
		err = s.write(name, f)
	}
	if pathErr, isPathErr := errors.AsType[*fs.PathError](err); isPathErr {
		err = &fs.PathError{Op: "cannot write", Path: pathErr.Path, Err: pathErr.Err} // not "stat" or "mkdir"
	}
	if err == nil {
		status.Problem, status.RescuePath = "", ""
		s.removeRescue()
	} else {
		status.Problem, status.RescuePath = err.Error(), s.writeRescue(name, f)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.pending != f: // its own timer is running
	case err == nil:
		s.pending, s.hasSteps = nil, false
	default:
		s.schedule(retryInterval)
	}
	statusChanged = status != s.status
	s.name, s.status = name, status
	return statusChanged, err
}

// errConflict means that a write would destroy the work of an editor, a sync
// service, or another instance that took the lock while this one could not.
var errConflict = errors.New("the file was changed by something else")

func (s *saver) write(name FileName, f *file) error {
	if s.releaseLock == nil {
		releaseLock, err := s.directory.AcquireLock(string(name))
		if errors.Is(err, store.ErrLocked) {
			return errConflict
		}
		if err != nil {
			return err
		}
		s.releaseLock = releaseLock
	}
	existing, err := s.directory.Read(string(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case computeChecksum(existing) != s.diskChecksum:
		return errConflict
	}
	if err := s.recordMove(name); err != nil {
		return err
	}
	data, err := f.encode()
	if err != nil {
		return err
	}
	newChecksum := computeChecksum(data)
	if existing != nil && newChecksum == s.diskChecksum {
		return store.WriteAtomic(s.directory.Fs, s.directory.Path(string(name)), data)
	}
	if err := s.directory.Write(string(name), data); err != nil {
		return err
	}
	s.diskChecksum = newChecksum
	return nil
}

func (s *saver) unlockFile() {
	if s.releaseLock != nil {
		s.releaseLock()
		s.releaseLock = nil
	}
}
