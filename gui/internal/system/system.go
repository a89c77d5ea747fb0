// Package system does what differs between desktops, where Fyne does not.
package system

import "runtime"

// IsMac says whether the menus are macOS's own, and shortcuts are made with Cmd.
const IsMac = runtime.GOOS == "darwin"

// ShortcutKeyName is what this system calls the key that shortcuts are held with.
func ShortcutKeyName() string {
	if IsMac {
		return "Cmd"
	}
	return "Ctrl"
}
