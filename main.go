// Pavise is an armor and shield reference and calculator for tabletop games.
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"

	"github.com/BurntSushi/toml"
	"github.com/spf13/afero"

	"pavise/gui"
	"pavise/rules/app/cli"
	"pavise/rules/app/store"
)

//go:embed FyneApp.toml
var appFile string

func main() {
	commandLine := len(os.Args) > 1
	if commandLine {
		cli.AttachConsole()
	}
	var about struct{ Details gui.Details }
	if _, err := toml.Decode(appFile, &about); err != nil {
		fail(err)
	}
	home, err := store.FindDataDir()
	if err != nil {
		fail(err)
	}
	folder := store.DataDirectory{Fs: afero.NewOsFs(), Dir: home, Lock: store.FileLock, FallbackDirs: store.FindFallbackDirs()}
	if commandLine {
		command := cli.Command{Version: about.Details.Version, DataDir: folder, In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
		os.Exit(command.Run(os.Args[1:]))
	}
	_ = store.LogCrashes(home) // a folder that cannot be written to is reported in the window
	if err := gui.Run(about.Details, folder); err != nil {
		fail(err)
	}
}

func fail(err error) {
	fmt.Fprintln(os.Stderr, "pavise:", err)
	if cannotStart, ok := errors.AsType[*gui.StartError](err); ok {
		cannotStart.Alert()
	}
	os.Exit(cli.Failed)
}
