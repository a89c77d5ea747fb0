//go:build unix

package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/spf13/afero"

	"pavise/rules/internal/assert"
)

func TestWriteAtomicKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "synced", "c.json"), filepath.Join(dir, "home", "link.json")
	// "home" is itself a link, so the ".." in the file's link does not lead back to dir.
	err := errors.Join(
		os.MkdirAll(filepath.Join(dir, "synced", "data"), 0o755), os.WriteFile(target, []byte("old"), 0o600),
		os.Symlink(filepath.Join(dir, "synced", "data"), filepath.Join(dir, "home")), os.Symlink("../c.json", link),
		WriteAtomic(afero.NewOsFs(), link, []byte("new")))
	assert.NoError(t, err)
	if _, err := os.Readlink(link); err != nil {
		t.Errorf("the link was replaced: %v", err)
	}
	data := assert.Must(os.ReadFile(target))
	if info, err := os.Stat(target); err != nil || string(data) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the target holds %q, with %v, error %v", data, info, err)
	}
}
