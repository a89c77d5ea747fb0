package cli_test

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/afero"

	"pavise/rules/app/cli"
	"pavise/rules/app/store"
	"pavise/rules/internal/assert"
)

// run runs a command on an empty data directory.
func run(stdin string, args ...string) (out, errOut string, status int) {
	var stdout, stderr bytes.Buffer
	dataDir := store.DataDirectory{Fs: afero.NewMemMapFs(), Dir: "/data", Lock: store.NewMemoryLock()}
	status = cli.Command{Version: "1.2.3", DataDir: dataDir, In: strings.NewReader(stdin), Out: &stdout, Err: &stderr}.Run(args)
	return stdout.String(), stderr.String(), status
}

type queryResult struct {
	Error   string
	Figures map[string]jsontext.Value
	Steps   []string
	House   []string
}

func runQuery(t *testing.T, query string) queryResult {
	t.Helper()
	out, _, status := run(query, "calc", "-", "--json")
	var a queryResult
	if err := json.Unmarshal([]byte(out), &a, json.MatchCaseInsensitiveNames(true)); err != nil {
		t.Fatalf("%s: %v in %q", query, err, out)
	}
	if (a.Error != "") != (status == cli.Failed) {
		t.Errorf("%s: status %d with error %q", query, status, a.Error)
	}
	return a
}

// formatFigure converts a JSON value to the notation of the case files.
func formatFigure(figure jsontext.Value) string {
	return strings.NewReplacer(`"`, "", "true", "yes", "false", "no").Replace(string(figure))
}

// TestCases runs the lines "QUERY => key=value ..." and "QUERY => error: PREFIX" of the case files.
func TestCases(t *testing.T) {
	files := assert.Must(filepath.Glob("../../../testdata/cases/*.txt"))
	if len(files) == 0 {
		t.Fatal("no case files")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		assert.NoError(t, err)
		for line := range strings.Lines(string(text)) {
			query, expected, isCase := strings.Cut(strings.TrimSpace(line), " => ")
			if !isCase {
				continue
			}
			actual := runQuery(t, query)
			if message, expectsError := strings.CutPrefix(expected, "error: "); expectsError {
				if !strings.HasPrefix(actual.Error, message) {
					t.Errorf("%s: error is %q, expected the prefix %q", query, actual.Error, message)
				}
				continue
			}
			if actual.Error != "" {
				t.Errorf("%s: unexpected error %q", query, actual.Error)
				continue
			}
			if len(actual.Steps) == 0 {
				t.Errorf("%s: no working", query)
			}
			for figure := range strings.FieldsSeq(expected) {
				if key, value, _ := strings.Cut(figure, "="); formatFigure(actual.Figures[key]) != value {
					t.Errorf("%s: %s is %s, expected %s", query, key, actual.Figures[key], value)
				}
			}
		}
	}
}
