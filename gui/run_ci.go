//go:build ci

package gui

import (
	"errors"

	"pavise/rules/app/store"
)

// Run has no window to open in a build without graphics libraries.
func Run(Details, store.DataDirectory) error {
	return errors.New("this build has no window; see pavise --help for its commands")
}
