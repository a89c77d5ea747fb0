package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/afero"
)

const tempPrefix = ".pavise-saving-"

// WriteAtomic replaces the file at path so that a crash at any moment leaves the old contents or the new.
// It writes through a symbolic link and keeps the file's permissions. After an error the file is as it was.
func WriteAtomic(fsys afero.Fs, path string, data []byte) error {
	target := resolveLinks(fsys, path)
	dir, _ := filepath.Split(target)
	temp := dir + tempPrefix + rand.Text()
	err := writeSynced(fsys, temp, target, data)
	if err == nil {
		err = rename(fsys, temp, target)
	}
	if err != nil {
		_ = fsys.Remove(temp)
		// The user knows the file by its own name, not the temporary one.
		return &fs.PathError{Op: "cannot write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
	}
	// The new file is in place either way, and Windows cannot sync a directory.
	if directory, err := fsys.Open(dir + "."); err == nil {
		_ = directory.Sync()
		_ = directory.Close()
	}
	return nil
}

// resolveLinks returns the file that path refers to, which need not exist. The result is not cleaned,
// because ".." after a linked directory cannot be resolved lexically.
func resolveLinks(fsys afero.Fs, path string) string {
	const maxLinkDepth = 40
	reader, supportsLinks := fsys.(afero.LinkReader)
	for depth := 0; supportsLinks && depth < maxLinkDepth; depth++ {
		target, err := reader.ReadlinkIfPossible(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(path)
			target = dir + target
		}
		path = target
	}
	return path
}

func rename(fsys afero.Fs, from, to string) error {
	return retryWhileBusy(func() error { return fsys.Rename(from, to) })
}

// writeSynced creates path, with the permissions of the file that it will replace if that exists.
func writeSynced(fsys afero.Fs, path, replaced string, data []byte) error {
	file, err := fsys.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	if info, err := fsys.Stat(replaced); err == nil {
		_ = fsys.Chmod(path, info.Mode().Perm()) // some filesystems have no permissions
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// removeStaleTempFiles removes the temporary files of interrupted writes from dir.
// A recent one may belong to a write in progress.
func (f DataDirectory) removeStaleTempFiles(dir string) {
	infos, err := afero.ReadDir(f.Fs, f.Path(dir))
	if err != nil {
		return // the next write tries again
	}
	for _, info := range infos {
		if strings.HasPrefix(info.Name(), tempPrefix) && time.Since(info.ModTime()) > time.Hour {
			_ = f.Fs.Remove(f.Path(path.Join(dir, info.Name())))
		}
	}
}
