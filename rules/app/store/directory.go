// Package store manages the files in the user's data directory: writes are atomic
// and backed up, reads are versioned, and writers can lock.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/afero"
)

// MaxFileSize is the size in bytes of the largest file that is read or written.
const MaxFileSize = 256 << 20

var errTooLarge = fmt.Errorf("larger than %d MB", MaxFileSize>>20)

// FindDataDir returns the path of the user's data directory, which may not exist yet.
func FindDataDir() (string, error) {
	if home := os.Getenv("PAVISE_HOME"); home != "" {
		return filepath.Abs(home)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no folder to keep data in; set PAVISE_HOME: %w", err)
	}
	return filepath.Join(config, "Pavise"), nil
}

// DataDirectory is the user's data directory. Its methods take names relative to it, with
// forward slashes: "campaigns/tuesday.json".
type DataDirectory struct {
	Fs   afero.Fs
	Dir  string
	Lock Locker
	// FallbackDirs are used for rescue copies when Dir is not writable.
	FallbackDirs []string
}

// Path returns the filesystem path of name.
func (f DataDirectory) Path(name string) string {
	return filepath.Join(f.Dir, filepath.FromSlash(name))
}

// Exists reports whether name exists, readable or not.
func (f DataDirectory) Exists(name string) bool {
	_, err := f.Fs.Stat(f.Path(name))
	return !errors.Is(err, fs.ErrNotExist)
}

// Read returns a file's contents, or fs.ErrNotExist.
func (f DataDirectory) Read(name string) ([]byte, error) { return ReadFile(f.Fs, f.Path(name)) }

// ReadFile reads the file at any path, and rejects one larger than MaxFileSize.
func ReadFile(fsys afero.Fs, path string) ([]byte, error) {
	info, err := fsys.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() > MaxFileSize:
		return nil, fmt.Errorf("%s is %w", path, errTooLarge)
	}
	var data []byte
	err = retryWhileBusy(func() (err error) {
		data, err = afero.ReadFile(fsys, path)
		return err
	})
	return data, err
}

// Write replaces a file atomically, creating its directory, and then backs it up.
// After an error the file is unchanged.
func (f DataDirectory) Write(name string, data []byte) error {
	if len(data) > MaxFileSize {
		return fmt.Errorf("%s would be %w", f.Path(name), errTooLarge)
	}
	if err := f.writeWithoutBackup(name, data); err != nil {
		return err
	}
	f.writeBackup(name, data, time.Now())
	return nil
}

func (f DataDirectory) writeWithoutBackup(name string, data []byte) error {
	if err := f.makeParentDir(name); err != nil {
		return err
	}
	f.removeStaleTempFiles(path.Dir(name))
	return WriteAtomic(f.Fs, f.Path(name), data)
}

func (f DataDirectory) makeParentDir(name string) error {
	return f.Fs.MkdirAll(filepath.Dir(f.Path(name)), 0o755)
}

// List returns the sorted names of the JSON files in dir. A missing directory has none.
func (f DataDirectory) List(dir string) ([]string, error) {
	infos, err := afero.ReadDir(f.Fs, f.Path(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, info := range infos {
		if isJSONFile(info) {
			names = append(names, path.Join(dir, info.Name()))
		}
	}
	return names, err
}

func isJSONFile(info fs.FileInfo) bool {
	return !info.IsDir() && path.Ext(info.Name()) == ".json" && !strings.HasPrefix(info.Name(), ".")
}

const deletedDir = "deleted"

// IsMissing reports whether a file once existed and is gone, with no record that it was discarded.
func (f DataDirectory) IsMissing(name string) bool {
	if f.Exists(name) || len(f.Backups(name)) == 0 && !f.Exists(getLockName(name)) {
		return false
	}
	discarded, err := f.List(deletedDir)
	return err != nil || !slices.ContainsFunc(discarded, func(archived string) bool {
		return strings.HasPrefix(path.Base(archived), trimExtension(path.Base(name))+"-")
	})
}

// Discard moves a file to the "deleted" subdirectory and returns its new path.
func (f DataDirectory) Discard(name string) (string, error) {
	archived := newArchiveName(deletedDir, name)
	if err := f.makeParentDir(archived); err != nil {
		return "", err
	}
	return f.Path(archived), rename(f.Fs, f.Path(name), f.Path(archived))
}

// newArchiveName returns a timestamped name in dir for a copy of the file name.
func newArchiveName(dir, name string) string {
	return path.Join(dir, trimExtension(path.Base(name))+"-"+time.Now().UTC().Format(timestampLayout)+path.Ext(name))
}

func trimExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
