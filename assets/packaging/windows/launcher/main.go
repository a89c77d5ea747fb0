// Launcher is built as pavise.com, which Windows shells prefer to pavise.exe beside it.
// They do not wait for a program with a window, so its answer would land after
// the next prompt, and its exit status be lost. They do wait for this one.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// failed is cli.Failed. Importing it would bring in all of the rules.
const failed = 2

func main() {
	err := launch(os.Args[1:])
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		os.Exit(exit.ExitCode())
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "pavise:", err)
		os.Exit(failed)
	}
}

func launch(args []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	app := exec.Command(filepath.Join(filepath.Dir(self), "pavise.exe"), args...)
	if len(args) == 0 {
		return app.Start() // the window leaves the terminal free
	}
	app.Stdin, app.Stdout, app.Stderr = os.Stdin, os.Stdout, os.Stderr
	return app.Run()
}
