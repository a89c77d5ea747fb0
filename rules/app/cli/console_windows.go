package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

const parentProcess = ^uint32(0) // ATTACH_PARENT_PROCESS

// originalStreams keeps the old streams from being collected, which would close
// handles that Windows may have reused for the console.
var originalStreams []*os.File

// AttachConsole points the standard streams at the terminal that started Pavise.
// The Windows build has no console of its own, so that its window opens without one.
func AttachConsole() {
	// This fails if there is no terminal or one is attached already; reopenOnConsole handles both.
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess))
	originalStreams = []*os.File{os.Stdin, os.Stdout, os.Stderr}
	os.Stdin = reopenOnConsole(os.Stdin, "CONIN$")
	os.Stdout = reopenOnConsole(os.Stdout, "CONOUT$")
	os.Stderr = reopenOnConsole(os.Stderr, "CONOUT$")
}

// reopenOnConsole opens the console in place of a stream, unless that is redirected.
// An inherited console is reopened too: Go took it for a file, and would garble all but ASCII.
func reopenOnConsole(stream *os.File, device string) *os.File {
	handle := windows.Handle(stream.Fd())
	kind, err := windows.GetFileType(handle)
	if err == nil && kind != windows.FILE_TYPE_UNKNOWN && windows.GetConsoleMode(handle, new(uint32)) != nil {
		return stream
	}
	console, err := os.OpenFile(device, os.O_RDWR, 0)
	if err != nil {
		return stream
	}
	return console
}
