//go:build !windows

package cli

// AttachConsole does nothing: only on Windows does a program with a window lose its terminal.
func AttachConsole() {}
