package catalog_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/afero"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/store"
	"pavise/rules/app/tableimport"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

const (
	fileName       = "tables/lurasko.json"
	suitHeadings   = "Armor type,Material,Armor range,Noise level,Fit,Weight,Carry slots,Price\n"
	boneScale      = "Bone scale,Bone,14-24,Medium,Moderate,6 + 2xWGT,2 + WGT/3,9 + 1.5xWGT\n"
	gambeson       = "Gambeson,Cloth,10-28,Low,Loose,2 + WGT/2,2 + WGT/3,4 + WGT/2\n"
	shieldHeadings = "Shield,Defense,Mounted,Bonus,Weight,Slots,Price\n"
	heater         = "Heater,3,3,7,1 + WGT,2,3\n"
)

var (
	game      = lurasko.Game
	armor     = game.Table(lurasko.ArmorTable)
	shields   = game.Table(lurasko.ShieldsTable)
	materials = game.Table(lurasko.MaterialsTable)
)

// fixture is a library on an in-memory data directory.
type fixture struct {
	*catalog.Library
	t       testing.TB
	dataDir store.DataDirectory
}

func newFixture(t testing.TB) fixture {
	return fixture{t: t, dataDir: store.DataDirectory{Fs: afero.NewMemMapFs(), Dir: "/data", Lock: store.NewMemoryLock()}}.reopen()
}

// reopen returns a second library on the same directory, as another process would have.
func (b fixture) reopen() fixture { return fixture{catalog.NewLibrary(b.dataDir), b.t, b.dataDir} }

func (b fixture) mustApply(change catalog.Change, err error) catalog.Change {
	b.t.Helper()
	assert.NoError(b.t, err)
	return change
}

func (b fixture) expectError(expected string) func(catalog.Change, error) {
	return func(_ catalog.Change, err error) {
		b.t.Helper()
		assert.ErrorContains(b.t, err, expected)
	}
}

func (b fixture) parsePage(table *rules.Table, text string) *tableimport.Page {
	b.t.Helper()
	file, err := tableimport.Open(strings.NewReader(text))
	assert.NoError(b.t, err)
	draft, err := file.Table(game, b.Env(game), table)
	assert.NoError(b.t, err)
	return draft
}

func (b fixture) paste(table *rules.Table, text string) catalog.Change {
	b.t.Helper()
	return b.mustApply(b.Import(game, b.parsePage(table, text)))
}

func (b fixture) findRow(table *rules.Table, name string) rules.Row {
	b.t.Helper()
	row, err := b.Env(game).Find(table.ID, name)
	assert.NoError(b.t, err)
	return row
}

func (b fixture) edit(table *rules.Table, name string, cells rules.Values) (catalog.Change, error) {
	row := b.findRow(table, name)
	return b.Edit(game, row, row.Cells.Merge(cells))
}

func listNames(rows []rules.Row) []string {
	var list []string
	for _, row := range rows {
		list = append(list, row.Name())
	}
	return list
}

// assertListed checks which names a table lists, both here and after a restart.
func (b fixture) assertListed(table *rules.Table, expected map[string]bool) {
	b.t.Helper()
	for _, instance := range []fixture{b, b.reopen()} {
		listed := listNames(instance.Env(game).Rows(table.ID))
		for name, isListed := range expected {
			if slices.Contains(listed, name) != isListed {
				b.t.Errorf("%q listed: expected %v in %q", name, isListed, listed)
			}
		}
	}
}

// assertCell checks a cell and its row's source, both here and after a restart.
func (b fixture) assertCell(table *rules.Table, name string, key rules.Key, expected string, source rules.Source) {
	b.t.Helper()
	for _, instance := range []fixture{b, b.reopen()} {
		if row := instance.findRow(table, name); row.Cells[key] != expected || row.Source != source {
			b.t.Errorf("%s has %s %q from %s, expected %q from %s", name, key, row.Cells[key], row.Source, expected, source)
		}
	}
}

// readFile returns the saved tables file, or "" if there is none.
func (b fixture) readFile() string {
	if !b.dataDir.Exists(fileName) {
		return ""
	}
	return string(assert.Must(b.dataDir.Read(fileName)))
}
