package tableimport_test

import (
	"bytes"
	"encoding/csv"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
	"pavise/rules/textutil"
)

// assertRoundTrip fails unless the rows come back from their export with nothing asked or left out.
func assertRoundTrip(t rapid.TB, game *rules.Game, table *rules.Table, rows []rules.Row) {
	t.Helper()
	var out bytes.Buffer
	assert.NoError(t, tableimport.Export(&out, table, rows))
	text := out.String()
	file, err := tableimport.Open(&out)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	d, err := file.Table(game, catalog.NewBuiltInEnv(game), table)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	back, err := d.Result()
	if err != nil || len(d.Notes())+len(d.ListIgnoredText()) > 0 ||
		!slices.EqualFunc(rows, back, func(a, b rules.Row) bool { return maps.Equal(a.Cells, b.Cells) }) {
		t.Fatalf("%q\ncame back as %q\nwith %v and %q, from\n%s", rows, back, err, d.Notes(), text)
	}
}

func TestEveryTableRoundTrips(t *testing.T) {
	for _, game := range games.All {
		for _, table := range game.Tables {
			assertRoundTrip(t, game, table, catalog.BuiltIn(game, table))
		}
	}
}

var specialCells = []string{"=1+1", "+5 mail", "-x", "@home", "'=a", "'tis", "10-28", "1/2", "1e5", "TRUE", "May 5", "Total",
	"Sum", `6" spikes`,
	"a,b;c|d", "| a |", "---", "Кольчуга", "鎧", "Name", "Type", "Price", "Weight", "Cost", "Notes", "Damage", "none", "sep=;",
	"# 1", "#N/A", "(old)",
	"0", "1", "-3", "7", "1200", "999999", "0.125", "1.125", "12.375", "1/3", "1.125xWGT", "1.125 + WGT", "2 + 7xWGT/3",
	"WGT - 1", "2d6-1", "-1+d4",
	"1000-2000", "1-2, 3-4", "-", "?", "yes", "no"}

func TestRandomRowsRoundTrip(t *testing.T) {
	for _, game := range games.All {
		for _, table := range game.Tables {
			rapid.Check(t, func(t *rapid.T) {
				rows := rapid.SliceOfNDistinct(generateRow(game, table), 1, 4,
					func(row rules.Row) string { return textutil.Fold(row.Name()) }).Draw(t, "rows")
				assertRoundTrip(t, game, table, rows)
			})
		}
	}
}

// generateRow is a built-in row with as many cells changed as the table will take.
func generateRow(game *rules.Game, table *rules.Table) *rapid.Generator[rules.Row] {
	return rapid.Custom(func(t *rapid.T) rules.Row {
		row := rapid.SampledFrom(catalog.BuiltIn(game, table)).Draw(t, "row")
		for _, f := range table.Columns {
			text := rapid.OneOf(rapid.SampledFrom(specialCells), rapid.SampledFrom(specialCells), rapid.StringN(0, 8, -1)).Draw(t,
				string(f.Key))
			if changed, err := table.NewRow(rules.Mine, row.Cells.With(f.Key, text)); err == nil {
				row = changed
			}
		}
		return row
	})
}

func TestExportEscapesSpreadsheetConversions(t *testing.T) {
	gambeson, _ := env.Lookup(armor.ID, "Gambeson")
	for name, expected := range map[string]string{"=1+1": "'=1+1", "+5 mail": "'+5 mail", "-x": "'-x", "@home": "'@home",
		"10-28": "'10-28", "May 5": "'May 5", "1e5": "'1e5", "Mark 5": "Mark 5", "'tis": "'tis"} {
		row, err := armor.NewRow(rules.Mine, gambeson.Cells.Merge(rules.Values{rules.NameKey: name, "weight": "1/3"}))
		assert.NoError(t, err)
		var out bytes.Buffer
		assert.NoError(t, tableimport.Export(&out, armor, []rules.Row{row}))
		records, err := csv.NewReader(&out).ReadAll()
		assert.NoError(t, err)
		if actual := strings.Join(records[1][:6], "|"); actual != expected+"|Cloth|10 to 28|Low|Loose|1/3 + 0xWGT" {
			t.Errorf("%s: %s", name, actual)
		}
	}
}
