package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/afero"
)

// FindFallbackDirs returns the directories to try when the data directory is not writable.
func FindFallbackDirs() []string {
	var dirs []string
	for _, find := range []func() (string, error){os.UserCacheDir, os.UserHomeDir} {
		if parent, err := find(); err == nil {
			dirs = append(dirs, parent)
		}
	}
	return append(dirs, os.TempDir())
}

// Rescue is a copy of data that could not be saved to its own file.
type Rescue struct {
	Path string
	Time time.Time
}

// listRescueDirs returns the directories to try, in order. Fallback names include a hash of Dir, since a user may have several.
func (f DataDirectory) listRescueDirs() []string {
	dirs := []string{f.Path("rescue")}
	for _, parent := range f.FallbackDirs {
		dirs = append(dirs, filepath.Join(parent, fmt.Sprintf("pavise-rescue-%08x", crc32.ChecksumIEEE([]byte(f.Dir)))))
	}
	return dirs
}

// WriteRescue writes a file named base to the first writable rescue directory, and returns its path.
func (f DataDirectory) WriteRescue(base string, data []byte) (string, error) {
	var failures []error
	for _, dir := range f.listRescueDirs() {
		target := filepath.Join(dir, base)
		err := f.Fs.MkdirAll(dir, 0o700)
		if err == nil {
			err = WriteAtomic(f.Fs, target, data)
		}
		if err == nil {
			return target, nil
		}
		f.removeIfEmpty(dir)
		failures = append(failures, err)
	}
	return "", errors.Join(failures...)
}

// Rescues lists this data directory's rescue copies, newest first.
func (f DataDirectory) Rescues() []Rescue {
	var rescues []Rescue
	for _, dir := range f.listRescueDirs() {
		infos, err := afero.ReadDir(f.Fs, dir)
		if err != nil {
			continue // the directory exists only while it holds a rescue copy
		}
		for _, info := range infos {
			if isJSONFile(info) {
				rescues = append(rescues, Rescue{filepath.Join(dir, info.Name()), info.ModTime()})
			}
		}
	}
	slices.SortStableFunc(rescues, func(a, b Rescue) int { return b.Time.Compare(a.Time) })
	return rescues
}

// RemoveRescue removes a rescue copy, and its directory if that is then empty.
func (f DataDirectory) RemoveRescue(path string) error {
	err := f.Fs.Remove(path)
	f.removeIfEmpty(filepath.Dir(path))
	return err
}

// DiscardRescue removes a rescue copy, after copying it to the "deleted" subdirectory if possible.
func (f DataDirectory) DiscardRescue(path string) error {
	if data, err := ReadFile(f.Fs, path); err == nil {
		_ = f.writeWithoutBackup(newArchiveName(deletedDir, filepath.Base(path)), data)
	}
	return f.RemoveRescue(path)
}

func (f DataDirectory) removeIfEmpty(dir string) {
	if empty, err := afero.IsEmpty(f.Fs, dir); err == nil && empty {
		_ = f.Fs.Remove(dir)
	}
}
