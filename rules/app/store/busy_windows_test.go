package store

import (
	"os"
	"testing"
	"time"

	"github.com/spf13/afero"
	"golang.org/x/sys/windows"

	"pavise/rules/internal/assert"
)

func newDiskDir(t *testing.T) DataDirectory {
	f := DataDirectory{Fs: afero.NewOsFs(), Dir: t.TempDir()}
	assert.NoError(t, f.Write(name, []byte("old")))
	return f
}

// openExclusively opens path without sharing, as a virus scanner does.
func openExclusively(t *testing.T, path string) (closeFile func()) {
	wide, err := windows.UTF16PtrFromString(path)
	assert.NoError(t, err)
	handle, err := windows.CreateFile(wide, windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, 0, 0)
	assert.NoError(t, err)
	return func() { _ = windows.CloseHandle(handle) }
}

func TestBusyFileIsRetried(t *testing.T) {
	f := newDiskDir(t)
	lockBriefly := func() { time.AfterFunc(busyRetryTimeout/10, openExclusively(t, f.Path(name))) }

	lockBriefly()
	assert.NoError(t, f.Write(name, []byte("new")))
	lockBriefly()
	if actual := readText(t, f, name); actual != "new" {
		t.Errorf("read %q", actual)
	}
	lockBriefly()
	_, err := f.Discard(name)
	assert.NoError(t, err)
}

func TestBusyFileIsUnchangedAfterTimeout(t *testing.T) {
	f := newDiskDir(t)
	closeFile := openExclusively(t, f.Path(name))
	err := f.Write(name, []byte("new"))
	closeFile()
	entries := assert.Must(os.ReadDir(f.Path("campaigns")))
	if !isBusy(err) || readText(t, f, name) != "old" || len(entries) != 1 {
		t.Errorf("%v, leaving %v", err, entries)
	}
}
