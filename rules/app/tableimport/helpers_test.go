package tableimport_test

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

var (
	env       = catalog.NewBuiltInEnv(lurasko.Game)
	armor     = lurasko.Game.Table(lurasko.ArmorTable)
	shields   = lurasko.Game.Table(lurasko.ShieldsTable)
	materials = lurasko.Game.Table(lurasko.MaterialsTable)
	creatures = lurasko.Game.Table(lurasko.CreaturesTable)
)

// The two suits of the samples, as a clean file and as they are stored.
const (
	headings    = "Armor type,Material,Armor range,Noise level,Fit,Weight,Carry slots,Price\n"
	boneScale   = "Bone scale,Bone,14-24,Medium,Moderate,6 + 2xWGT,2 + WGT/3,9 + 1.5xWGT\n"
	bronzePlate = "Bronze plate,Bronze,20-34,High,Strict,15 + 4xWGT,5 + WGT/2,60 + 8xWGT\n"
	clean       = headings + boneScale + bronzePlate
)

var twoSuits = []string{
	"Bone scale|Bone|14-24|Medium|Moderate|6 + 2xWGT|2 + WGT/3|9 + 1.5xWGT|plain|no",
	"Bronze plate|Bronze|20-34|High|Strict|15 + 4xWGT|5 + WGT/2|60 + 8xWGT|metallic|no",
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may give another
	os.Exit(m.Run())
}

func readSample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../../testdata/imports/" + name)
	assert.NoError(t, err)
	return string(data)
}

// openTable parses data as one of Lur-Asko's tables.
func openTable(table *rules.Table, data string) (*tableimport.Page, error) {
	file, err := tableimport.Open(bytes.NewBufferString(data))
	if err != nil {
		return nil, err
	}
	return file.Table(lurasko.Game, env, table)
}

// parsePage finds all of a game's tables in data.
func parsePage(t *testing.T, id rules.GameID, data string) *tableimport.Page {
	t.Helper()
	game, err := games.Find(id)
	assert.NoError(t, err)
	file, err := tableimport.Open(strings.NewReader(data))
	assert.NoError(t, err)
	page, err := file.Tables(game, catalog.NewBuiltInEnv(game), nil)
	assert.NoError(t, err)
	return page
}

// openAccepted is mustOpenTable with the likeliest reading of every ambiguous row accepted.
func openAccepted(t *testing.T, table *rules.Table, data string) *tableimport.Page {
	t.Helper()
	page := mustOpenTable(t, table, data)
	page.AcceptLikeliestReadings()
	return page
}

func mustOpenTable(t *testing.T, table *rules.Table, data string) *tableimport.Page {
	t.Helper()
	d, err := openTable(table, data)
	assert.NoError(t, err)
	return d
}

// assertRows compares a page's result with rows written as pipe-separated cells.
func assertRows(t *testing.T, d *tableimport.Page, expected ...string) {
	t.Helper()
	rows, err := d.Result()
	assert.NoError(t, err)
	var actual []string
	for _, row := range rows {
		var cells []string
		i := slices.IndexFunc(d.Drafts, func(draft *tableimport.Draft) bool { return draft.Table.ID == row.Table })
		for _, f := range d.Drafts[i].Table.Columns {
			cells = append(cells, row.Cells[f.Key])
		}
		actual = append(actual, strings.Join(cells, "|"))
	}
	if !slices.Equal(actual, expected) {
		t.Errorf("got  %q\nexpected %q\nnotes %q", actual, expected, d.Notes())
	}
}

// assertProblems compares a page's problems with their expected prefixes.
func assertProblems(t *testing.T, d *tableimport.Page, expected ...string) []tableimport.Problem {
	t.Helper()
	actual := d.Problems()
	begins := func(p tableimport.Problem, expected string) bool { return strings.HasPrefix(p.String(), expected) }
	if !slices.EqualFunc(actual, expected, begins) {
		t.Fatalf("got problems:\n%v\nexpected %q\nnotes %q", actual, expected, d.Notes())
	}
	return actual
}

func chooseAnswer(t *testing.T, p tableimport.Problem, label string) {
	t.Helper()
	var labels []string
	for _, a := range p.Answers {
		labels = append(labels, a.Label)
		if strings.HasPrefix(a.Label, label) {
			a.Apply()
			return
		}
	}
	t.Fatalf("%s: no answer %q among %q", p, label, labels)
}

func findField(table *rules.Table, key rules.Key) *rules.Field {
	return table.Columns[slices.IndexFunc(table.Columns, func(f *rules.Field) bool { return f.Key == key })]
}

func replaceAll(text string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(text)
}
