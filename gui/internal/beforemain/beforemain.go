// Package beforemain acts while the libraries are still being set up. Having so few imports, it is initialised before Fyne is.
package beforemain

import (
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
)

func init() {
	log.SetOutput(io.Discard) // under the C locale, as on most servers, Fyne logs an error that would spoil a command's output
	putOffFirstCollection()
}

// RestoreLog lets Fyne be heard again.
func RestoreLog() { log.SetOutput(os.Stderr) }

// putOffFirstCollection spares a command, and the window's first frame, from collecting start-up's garbage.
// Go's usual pace returns once it has been collected.
func putOffFirstCollection() {
	const untilAbout32MB = 800
	usual := debug.SetGCPercent(untilAbout32MB)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
