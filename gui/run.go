//go:build !ci

package gui

import (
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"pavise/gui/internal/system"
	"pavise/rules/app/store"
)

// Run opens the window, and returns when it is closed. If it cannot open, the error is a *StartError.
func Run(details Details, folder store.DataDirectory) error {
	// The ID is given late, so that Fyne keeps no preferences file: it races with its own watcher on exit.
	about := fyne.AppMetadata{Name: details.Name, Version: details.Version, Migrations: map[string]bool{"fyneDo": true}}
	app.SetMetadata(about)
	host := app.NewWithID("")
	about.ID = details.ID
	app.SetMetadata(about)

	if err := system.Connect(); err != nil {
		return &StartError{err}
	}
	w, err := newWindow(platform{app: host, post: fyne.Do, show: system.Show, open: system.Open}, details, folder)
	if err != nil {
		return &StartError{err}
	}
	host.Lifecycle().SetOnStarted(func() { go debug.FreeOSMemory() })
	go quitOnSignal(host)
	w.Native.ShowAndRun() // showing it again paints it now, not at the first tick
	return w.close()
}

// quitOnSignal ends the program in good order when its terminal or session closes. Fyne does so for SIGINT and SIGTERM.
func quitOnSignal(host fyne.App) {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return
	}
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	<-hangUp
	fyne.Do(host.Quit)
}
