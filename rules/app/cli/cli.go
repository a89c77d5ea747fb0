// Package cli is the command line. It calls the same code as the tabs.
package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"pavise/rules/app/catalog"
	"pavise/rules/app/store"
)

// Exit statuses.
const (
	OK     = 0
	Failed = 2
)

// errReported is a failure whose message has already been printed.
var errReported = errors.New("reported")

// Command is one run of the command line.
type Command struct {
	Version  string
	DataDir  store.DataDirectory
	In       io.Reader
	Out, Err io.Writer

	library *catalog.Library
}

// Run executes args, which must not be empty, and returns the exit status.
func (c Command) Run(args []string) int {
	c.library = catalog.NewLibrary(c.DataDir)
	var err error
	if args[0] != "calc" && slices.Contains(args, "--help") { // calc has help of its own
		args = []string{"--help"}
	}
	switch args[0] {
	case "calc":
		err = c.runCalc(args[1:])
	case "find":
		err = c.runFind(args[1:])
	case "import":
		err = c.importTable(args[1:])
	case "export":
		err = c.exportTable(args[1:])
	case "tables":
		err = c.recoverTables(args[1:])
	case "--version", "-v", "version":
		_, err = fmt.Fprintln(c.Out, "pavise", c.Version)
	case "--help", "-h", "help":
		_, err = io.WriteString(c.Out, formatUsage())
	default:
		err = fmt.Errorf("unknown command %q; see pavise --help", args[0])
	}
	if err == nil {
		return OK
	}
	if !errors.Is(err, errReported) {
		c.printDiagnostic(err.Error())
	}
	return Failed
}

// printDiagnostic prints text to standard error.
func (c Command) printDiagnostic(text string) { _, _ = fmt.Fprintln(c.Err, "pavise:", text) }

// cutFlag removes a flag from anywhere among the arguments.
func cutFlag(args []string, flag string) ([]string, bool) {
	rest := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == flag })
	return rest, len(rest) < len(args)
}
