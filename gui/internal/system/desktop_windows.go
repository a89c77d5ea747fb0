package system

import (
	"runtime"

	"golang.org/x/sys/windows"
)

// Open shows a file or a folder in the user's own program for it.
// Fyne would hand Windows an address, in which it misreads accented letters.
func Open(path string) error {
	wide, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	// The shell's extensions expect COM on the calling thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE); err == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL)
}

// Alert shows an error in a message box, which needs no OpenGL, and waits until it is closed.
func Alert(title, text string) {
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), style) // it is the last resort
}
