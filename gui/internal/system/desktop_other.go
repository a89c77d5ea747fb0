//go:build !windows

package system

import "os/exec"

// Open shows a file or a folder in the user's own program for it. It may not return until that program ends.
func Open(path string) error {
	if IsMac {
		return exec.Command("open", path).Run()
	}
	return exec.Command("xdg-open", path).Run()
}

// Alert does nothing here: these systems log what a program writes to its error stream.
func Alert(title, text string) {}
