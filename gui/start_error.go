package gui

import (
	"pavise/gui/internal/system"
	"pavise/rules/textutil"
)

// StartError is why the window could not be opened.
type StartError struct{ error }

// Alert shows it without a window, on a system where a user who has no terminal would otherwise see nothing.
func (e *StartError) Alert() { system.Alert("Pavise cannot start", textutil.Capitalize(e.Error())+".") }
