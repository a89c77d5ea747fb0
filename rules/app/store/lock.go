package store

import (
	"errors"
	"path"
	"sync"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process holds the lock.
var ErrLocked = errors.New("in use by another copy of Pavise")

// Locker acquires the lock at path. It returns ErrLocked rather than block.
type Locker func(path string) (unlock func(), err error)

// FileLock is the operating system's lock, which a crash releases.
func FileLock(path string) (unlock func(), err error) {
	lock := flock.New(path)
	held, err := lock.TryLock()
	switch {
	case err != nil:
		return nil, err
	case !held:
		return nil, ErrLocked
	}
	return func() { _ = lock.Unlock() }, nil
}

// NewMemoryLock is a Locker for a filesystem that is only in memory.
func NewMemoryLock() Locker {
	var held sync.Map
	return func(path string) (func(), error) {
		_, taken := held.LoadOrStore(path, true)
		if taken {
			return nil, ErrLocked
		}
		return sync.OnceFunc(func() { held.Delete(path) }), nil
	}
}

func getLockName(name string) string { return path.Join("locks", trimExtension(name)+".lock") }

// AcquireLock takes the lock that guards a file, which need not exist yet.
func (f DataDirectory) AcquireLock(name string) (unlock func(), err error) {
	lock := getLockName(name)
	if err := f.makeParentDir(lock); err != nil {
		return nil, err
	}
	return f.Lock(f.Path(lock))
}
