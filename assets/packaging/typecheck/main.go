// Typecheck checks the Go code and its tests as another system would build them: typecheck darwin ./...
// Unlike go vet it needs no C compiler for that system, which Fyne asks for. The rest of its arguments go to go list.
package main

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// listed is what go list says of a package.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

func main() {
	if err := run(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(system string, args []string) error {
	list := exec.Command("go", append([]string{"list", "-deps", "-test", "-json"}, args...)...)
	list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=1")
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return err
	}
	var faults []error
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	positions := token.NewFileSet()
	for decoder := jsontext.NewDecoder(bytes.NewReader(output)); decoder.PeekKind() != jsontext.KindInvalid; {
		var pkg listed
		if err := json.UnmarshalDecode(decoder, &pkg); err != nil {
			return err
		}
		isGenerated := strings.HasSuffix(pkg.ImportPath, ".test")
		if checked[pkg.ImportPath] == nil && !isGenerated {
			faults = append(faults, check(pkg, positions, checked))
		}
	}
	return errors.Join(faults...)
}

// check adds a package to checked, which holds all that it imports. Only the project's own can be at fault.
func check(pkg listed, positions *token.FileSet, checked map[string]*types.Package) error {
	var files []*ast.File
	for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
		file, err := parser.ParseFile(positions, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	var faults []error
	config := types.Config{
		FakeImportC:      true,
		IgnoreFuncBodies: !pkg.Module.Main,
		Error:            func(err error) { faults = append(faults, err) },
		Importer: importer(func(path string) (*types.Package, error) {
			if actual, ok := pkg.ImportMap[path]; ok {
				path = actual
			}
			return checked[path], nil
		}),
	}
	checked[pkg.ImportPath], _ = config.Check(pkg.ImportPath, positions, files, nil) // Error has been told
	if !pkg.Module.Main {
		return nil
	}
	return errors.Join(faults...)
}
