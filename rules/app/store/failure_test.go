package store

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/afero"

	"pavise/rules/internal/assert"
)

// failingFs fails its nth operation and, if isPermanent, every later one.
type failingFs struct {
	afero.Fs
	n           int
	isPermanent bool
}

func (f *failingFs) step(operation func() error) error {
	f.n--
	if f.n == 0 || f.n < 0 && f.isPermanent {
		return syscall.ENOSPC
	}
	return operation()
}

func (f *failingFs) MkdirAll(path string, perm os.FileMode) error {
	return f.step(func() error { return f.Fs.MkdirAll(path, perm) })
}

func (f *failingFs) Rename(from, to string) error {
	return f.step(func() error { return f.Fs.Rename(from, to) })
}

func (f *failingFs) Remove(path string) error {
	return f.step(func() error { return f.Fs.Remove(path) })
}

func (f *failingFs) Open(path string) (afero.File, error) { return f.OpenFile(path, os.O_RDONLY, 0) }

func (f *failingFs) OpenFile(path string, flag int, perm os.FileMode) (afero.File, error) {
	file := failingFile{fs: f}
	err := f.step(func() (err error) {
		file.File, err = f.Fs.OpenFile(path, flag, perm)
		return err
	})
	return file, err
}

type failingFile struct {
	afero.File
	fs *failingFs
}

func (f failingFile) Sync() error  { return f.fs.step(f.File.Sync) }
func (f failingFile) Close() error { return f.fs.step(f.File.Close) }

func (f failingFile) Write(data []byte) (int, error) {
	n, _ := f.File.Write(data[:len(data)/2])
	err := f.fs.step(func() error {
		rest, err := f.File.Write(data[n:])
		n += rest
		return err
	})
	return n, err
}

func TestWriteSurvivesFailureAtEveryStep(t *testing.T) {
	for _, isPermanent := range []bool{false, true} {
		failureCount := 0
		for n := 1; ; n++ {
			f := newMemoryDir()
			for range 4 {
				assert.NoError(t, f.Write(name, []byte("old")))
			}
			failing := &failingFs{f.Fs, n, isPermanent}
			err := DataDirectory{Fs: failing, Dir: f.Dir, Lock: f.Lock}.Write(name, []byte("new"))
			expected := "new"
			if errors.Is(err, syscall.ENOSPC) {
				expected = "old"
				failureCount++
			}
			if actual := readText(t, f, name); actual != expected || len(f.Backups(name)) < 3 {
				t.Fatalf("step %d: %q after %v, with backups %v", n, actual, err, f.Backups(name))
			}
			for _, backup := range f.Backups(name) {
				if actual := readText(t, f, backup.Name); actual != "old" && actual != "new" {
					t.Fatalf("step %d: a backup holds %q", n, actual)
				}
			}
			if failing.n > 0 {
				break
			}
		}
		if failureCount < 6 { // mkdir, create, write, sync, close, rename
			t.Errorf("only %d failures were reported", failureCount)
		}
	}
}

func TestStaleTempFilesAreRemoved(t *testing.T) {
	f := newMemoryDir()
	stale, fresh := f.Path("campaigns/"+tempPrefix+"a"), f.Path("campaigns/"+tempPrefix+"b")
	assert.NoError(t, afero.WriteFile(f.Fs, stale, nil, 0o644))
	assert.NoError(t, afero.WriteFile(f.Fs, fresh, nil, 0o644))
	assert.NoError(t, f.Fs.Chtimes(stale, time.Now(), time.Now().Add(-2*time.Hour)))
	assert.NoError(t, f.Write(name, []byte("x")))
	for path, expected := range map[string]bool{stale: false, fresh: true} {
		if actual := assert.Must(afero.Exists(f.Fs, path)); actual != expected {
			t.Errorf("%s exists: %v", path, actual)
		}
	}
}

func TestCrashLeavesALog(t *testing.T) {
	if home := os.Getenv("PAVISE_TEST_CRASH"); home != "" {
		assert.NoError(t, LogCrashes(home))
		panic("deliberate test panic")
	}
	f := DataDirectory{Fs: afero.NewOsFs(), Dir: t.TempDir()}
	child := exec.Command(os.Args[0], "-test.run=^TestCrashLeavesALog$")
	child.Env = append(os.Environ(), "PAVISE_TEST_CRASH="+f.Dir)
	out, err := child.CombinedOutput()
	if err == nil || !bytes.Contains(out, []byte("deliberate test panic")) {
		t.Fatalf("no crash: %s", out)
	}
	if log := readText(t, f, "crash.log"); !strings.Contains(log, "deliberate test panic") {
		t.Fatal(log)
	}
}
