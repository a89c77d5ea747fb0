package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
)

// LogCrashes appends any crash of this process to crash.log in the directory home.
// All runs share that file, so a clean exit leaves no file of its own.
// The runtime writes to it directly, which is why it bypasses afero.
func LogCrashes(home string) error {
	if err := os.MkdirAll(home, 0o755); err != nil {
		return err
	}
	log, err := os.OpenFile(filepath.Join(home, "crash.log"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(debug.SetCrashOutput(log, debug.CrashOptions{}), log.Close())
}
