package shell

import (
	"context"

	"pavise/gui/internal/widgets"
)

// Await runs slow work on another goroutine behind a dialog that can cancel it, and then done on this one.
func Await[Result any](host *Host, title string, work func(context.Context) (Result, error), done func(Result, error)) {
	ctx, cancel := context.WithCancel(context.Background())
	dialog := widgets.Ask(host.Window, title, "Nothing has been changed yet.", widgets.Button{Label: "Cancel"})
	dialog.OnClose = cancel
	host.unfinished++
	go func() {
		result, err := work(ctx)
		host.Later(func() {
			host.unfinished--
			if dialog.IsOpen() {
				dialog.Close()
				done(result, err)
			}
		})
	}()
}
