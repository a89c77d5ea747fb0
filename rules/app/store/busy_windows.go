package store

import (
	"errors"

	"golang.org/x/sys/windows"
)

// Replacing a file that is open is reported as access denied.
func isBusy(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
