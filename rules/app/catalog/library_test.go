package catalog_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/spf13/afero"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/store"
	"pavise/rules/internal/assert"
)

func readVersion1(t *testing.T) string {
	data, err := os.ReadFile("../../../testdata/tables/v1/lurasko.json")
	assert.NoError(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func (b fixture) overwrite(text string) {
	assert.NoError(b.t, afero.WriteFile(b.dataDir.Fs, b.dataDir.Path(fileName), []byte(text), 0o644))
}

func TestFormatVersion1(t *testing.T) {
	b := newFixture(t)
	b.overwrite(readVersion1(t))
	b.assertCell(armor, "Bone scale", "price", "9 + 1.5xWGT", rules.Mine)
	b.assertCell(armor, "Gambeson", "range", "11-29", rules.Mine)
	b.assertListed(armor, map[string]bool{"Coral plate": false, "Coral biomail": true, "Adamant mail (house)": false})
	b.assertCell(shields, "Heater", "mounted", rules.Dash, rules.Mine)
	if actual := armor.Cell(b.Env(game), b.findRow(armor, "Bone scale"), armor.Columns[7], 7).Text; actual != "20" {
		t.Errorf("19.5 rounded up is %s", actual)
	}
	b.mustApply(b.Undo(b.mustApply(b.Copy(game, b.findRow(shields, "Heater")))))
	if b.readFile() != readVersion1(t) {
		t.Errorf("saved again as:\n%s", b.readFile())
	}
}

func TestAnUnusableFileIsNeverOverwritten(t *testing.T) {
	changed := func(old, replacement string) string { return strings.Replace(readVersion1(t), old, replacement, 1) }
	for expected, text := range map[string]string{
		"is empty":                  "",
		"cut short":                 readVersion1(t)[:300],
		"newer version":             changed(`"version": 1`, `"version": 2`),
		"not a pavise tables file":  changed("pavise tables", "pavise campaign"),
		`no table is named "boats"`: changed("shields", "boats"),
		"armor, row 1: range":       changed("14-24", "24-14"),
		"color: is not known":       changed(`"material"`, `"color"`),
		"is there twice":            changed("Bone scale", "GAMBESON"),
		`duplicate key "armor"`:     changed(`"shields"`, `"armor"`),
		"rounding":                  changed(`"up"`, `"sideways"`),
	} {
		b := newFixture(t)
		b.overwrite(text)
		if loadError := b.LoadError(game); loadError == nil || !strings.Contains(loadError.Error(), expected) {
			t.Errorf("loadError %v, expected %q", loadError, expected)
		}
		b.assertCell(armor, "Gambeson", "range", "10-28", rules.Book)
		b.expectError(expected)(b.HideHouse(game, true))
		b.expectError(expected)(b.Import(game, b.parsePage(armor, suitHeadings+boneScale)))
		b.expectError("has no readable backup")(catalog.Change{}, b.RestoreBackup(game))
		if b.readFile() != text {
			t.Errorf("%s: overwritten", expected)
		}
	}
}

func TestFileDamagedAfterLoading(t *testing.T) {
	b := newFixture(t)
	b.paste(armor, suitHeadings+boneScale)
	b.overwrite("{oops")
	b.expectError("there is a backup from")(b.Delete(game, b.findRow(armor, "Bone scale")))
	assert.NoError(t, b.RestoreBackup(game))
	b.assertListed(armor, map[string]bool{"Bone scale": true})
	if kept := assert.Must(b.dataDir.List("damaged")); len(kept) != 1 || b.LoadError(game) != nil {
		t.Errorf("kept %q, loadError %v", kept, b.LoadError(game))
	}
}

func TestAFailedSaveChangesNothing(t *testing.T) {
	b := newFixture(t)
	assert.NoError(t, b.dataDir.Fs.MkdirAll(b.dataDir.Path("tables"), 0o755))
	b.dataDir.Fs = afero.NewReadOnlyFs(b.dataDir.Fs)
	b = b.reopen()
	b.expectError("not permitted")(b.Delete(game, b.findRow(armor, "Gambeson")))
	b.assertListed(armor, map[string]bool{"Gambeson": true})
}

func TestAWindowKeepsAnImportFromTheCommandLine(t *testing.T) {
	window := newFixture(t)
	edited := window.mustApply(window.edit(armor, "Gambeson", rules.Values{"range": "11-29"}))
	window.reopen().paste(armor, suitHeadings+boneScale)
	if undone := window.mustApply(window.Undo(edited)); len(undone.Rows) != 2 {
		t.Errorf("the window was told of %+v", undone.Rows)
	}
	window.assertListed(armor, map[string]bool{"Bone scale": true})

	if _, reloaded := window.Reload(game); reloaded {
		t.Error("reloaded its own save")
	}
	window.reopen().paste(shields, shieldHeadings+heater)
	if change, reloaded := window.Reload(game); !reloaded || len(change.Rows) != 1 || change.Rows[0].After.Name() != "Heater" {
		t.Errorf("reloaded %+v", change)
	}
}

func TestConcurrentWritersLoseNoRows(t *testing.T) {
	b := fixture{t: t, dataDir: store.DataDirectory{Fs: afero.NewOsFs(), Dir: t.TempDir(), Lock: store.FileLock}}
	expected := []string{"Tin 0", "Tin 1", "Tin 2", "Tin 3"}
	var writers sync.WaitGroup
	for i := range expected {
		writers.Go(func() {
			if _, err := b.reopen().Add(game, materials,
				rules.Values{"name": fmt.Sprint("Tin ", i), "price": "1", "weight": "1", "bonus": "1"}); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	added := listNames(b.reopen().Env(game).Rows(materials.ID))[3:]
	assert.Equal(t, slices.Sorted(slices.Values(added)), expected)
}
