package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/afero"

	"pavise/rules/internal/assert"
)

const name = "campaigns/tuesday.json"

func newMemoryDir() DataDirectory {
	return DataDirectory{Fs: afero.NewMemMapFs(), Dir: "/data", Lock: NewMemoryLock()}
}

func readText(t *testing.T, f DataDirectory, name string) string {
	t.Helper()
	data, err := f.Read(name)
	assert.NoError(t, err)
	return string(data)
}

type note struct {
	Header
	Text string `json:"text"`
}

var noteFormat = Header{"pavise note", 2}

func TestHomeCanBeOverridden(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PAVISE_HOME", dir)
	if home, err := FindDataDir(); home != dir || err != nil {
		t.Fatal(home, err)
	}
}

func TestDecodeClassifiesErrors(t *testing.T) {
	const head = `{"format":"pavise note","version":`
	for data, expected := range map[string]string{
		head + `2,"text":"a"}`:        "",
		"\ufeff" + head + "1}\r\n":    "",
		" \n":                         "is empty",
		head + `3,"text":[],"new":1}`: "was saved by a newer version",
		head + "3,\"text\":\"\xe9\"}": "was saved by a newer version",
		head + `2,"text":"a`:          "is damaged: it is cut short",
		head + "2,\n\noops}":          "is damaged: line 3",
		head + `2,"txet":"a"}`:        `is damaged: line 1: unknown field "txet"`,
		head + `2,"text":5}`:          "is damaged: line 1: unexpected value at /text",
		head + `2}}`:                  "is damaged: line 1: invalid character '}' after top-level value",
		head + "2,\"text\":\"\xe9\"}": "is damaged: it is not UTF-8",
		`{"format":"pavise note"}`:    "is damaged: it has no version",
		`{"format":"other","a":1}`:    "is damaged: it is not a pavise note file",
		`null`:                        "is damaged: it is not a pavise note file",
		"\x00\x00\x00":                "is damaged: line 1",
	} {
		err := Decode("n.json", []byte(data), noteFormat, &note{})
		if (err == nil) != (expected == "") || err != nil && !strings.HasPrefix(err.Error(), "n.json "+expected) {
			t.Errorf("%q: got %v, expected %q", data, err, expected)
		}
	}
}

func TestRestoreUsesLatestValidBackupAndArchivesDamagedFile(t *testing.T) {
	f := newMemoryDir()
	var actual note
	load := func(name string) error { return f.Load(name, noteFormat, &actual) }
	if err := load(name); !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	assert.NoError(t, f.Save(name, note{noteFormat, "first"}))
	assert.NoError(t, f.Save(name, note{noteFormat, "second"}))
	assert.NoError(t, f.Write(name, []byte("{oops")))
	assert.NoError(t, f.Restore(name, *f.FindLatestValidBackup(name, load)))
	assert.NoError(t, load(name))
	kept, err := f.List("damaged")
	assert.NoError(t, err)
	if actual.Text != "second" || readText(t, f, kept[0]) != "{oops" {
		t.Fatal(actual, kept)
	}
}

func TestBackupRetention(t *testing.T) {
	f := newMemoryDir()
	start := time.Date(2026, 1, 6, 18, 0, 0, 0, time.UTC)
	var last time.Time
	for week := range 10 {
		for save := range 100 {
			last = start.AddDate(0, 0, 7*week).Add(time.Duration(save) * 2 * time.Minute)
			f.writeBackup(name, []byte("x"), last)
		}
	}
	f.writeBackup(name, []byte("clock reset"), start)
	backups := f.Backups(name)
	if len(backups) > 16 || readText(t, f, backups[0].Name) != "clock reset" {
		t.Fatal(backups)
	}
	for _, age := range []time.Duration{5 * time.Minute, time.Hour, 6 * 24 * time.Hour, 40 * 24 * time.Hour} {
		found := false
		for _, b := range backups {
			found = found || last.Sub(b.Time) >= age && last.Sub(b.Time) < 3*age
		}
		if !found {
			t.Errorf("no backup about %v old in %v", age, backups)
		}
	}
}

func TestFutureDatedBackupDoesNotAffectRetention(t *testing.T) {
	control, skewed := newMemoryDir(), newMemoryDir()
	start := time.Date(2026, 1, 6, 18, 0, 0, 0, time.UTC)
	skewed.writeBackup(name, []byte("future"), start.AddDate(5, 0, 0))
	for save := range 500 {
		now := start.Add(time.Duration(save) * 7 * time.Minute)
		control.writeBackup(name, []byte("x"), now)
		skewed.writeBackup(name, []byte("x"), now)
	}
	expected, actual := control.Backups(name), skewed.Backups(name)
	if len(actual) != len(expected)+1 || !slices.Equal(actual[:len(expected)], expected) ||
		readText(t, skewed, actual[len(expected)].Name) != "future" {
		t.Errorf("got %v, expected %v and then the one from the future", actual, expected)
	}
}

func TestDiscardKeepsTheFile(t *testing.T) {
	f := newMemoryDir()
	assert.NoError(t, f.Write(name, []byte("x")))
	path, err := f.Discard(name)
	assert.NoError(t, err)
	data, err := ReadFile(f.Fs, path)
	assert.NoError(t, err)
	if remaining := assert.Must(f.List("campaigns")); len(remaining) != 0 || string(data) != "x" {
		t.Fatal(remaining, data)
	}
}

func TestOversizedFileIsRejected(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.json")
	assert.NoError(t, os.WriteFile(path, nil, 0o644))
	assert.NoError(t, os.Truncate(path, MaxFileSize+1))
	if _, err := ReadFile(afero.NewOsFs(), path); !errors.Is(err, errTooLarge) {
		t.Fatal(err)
	}
}

func TestLocksAreExclusive(t *testing.T) {
	for _, f := range []DataDirectory{newMemoryDir(), {Fs: afero.NewOsFs(), Dir: t.TempDir(), Lock: FileLock}} {
		for range 2 {
			unlock, err := f.AcquireLock(name)
			assert.NoError(t, err)
			if _, err := f.AcquireLock(name); !errors.Is(err, ErrLocked) {
				t.Fatal(err)
			}
			unlock()
		}
	}
}
