package cli_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/afero"

	"pavise/rules/app/cli"
	"pavise/rules/app/store"
	"pavise/rules/internal/assert"
)

// fixture is a data directory that persists across commands, with the import samples.
type fixture struct {
	t       *testing.T
	dataDir store.DataDirectory
}

func newFixture(t *testing.T) fixture {
	h := fixture{t, store.DataDirectory{Fs: afero.NewMemMapFs(), Dir: "/data", Lock: store.NewMemoryLock()}}
	samples := assert.Must(filepath.Glob("../../../testdata/imports/*"))
	for _, path := range samples {
		data, err := os.ReadFile(path)
		assert.NoError(t, err)
		h.write(filepath.Base(path), string(data))
	}
	return h
}

func (h fixture) write(path, text string) {
	assert.NoError(h.t, afero.WriteFile(h.dataDir.Fs, path, []byte(text), 0o644))
}

// assertRun runs a command, checks its status and that it prints each text, and returns standard output.
func (h fixture) assertRun(status int, command string, texts ...string) string {
	h.t.Helper()
	var out, errOut bytes.Buffer
	actual := cli.Command{DataDir: h.dataDir, Out: &out, Err: &errOut}.Run(strings.Split(command, "|"))
	all := out.String() + errOut.String()
	for _, text := range texts {
		if actual != status || !strings.Contains(all, text) {
			h.t.Errorf("%s: status %d, expected %d and %q in:\n%s", command, actual, status, text, all)
		}
	}
	return out.String()
}

const boneScale = "calc|lurasko|armor|type=bone scale|wgt=7|--json"

func TestCalcUsesAnImport(t *testing.T) {
	h := newFixture(t)
	h.assertRun(cli.OK, "import|lurasko|armor|browser-armor.txt|--dry-run", "Bone scale: new", "Price 9 + 1.5xWGT (19 at WGT 7)",
		"nothing stored: 2 new")
	h.assertRun(cli.Failed, boneScale, "no row is named")
	h.assertRun(cli.OK, "import|LURASKO|Armor|browser-armor.txt", "Imported: 2 new")
	h.assertRun(cli.OK, boneScale, `"range":"14-24"`, `"price":19`, `"weight":20`, `"slots":4`)
	h.assertRun(cli.OK, "import|lurasko|armor|browser-armor.txt", "Nothing to store: 2 identical")

	h.assertRun(cli.OK, "import|lurasko|shields|markdown-shields.md", "Mounted none (assumed)")
	h.assertRun(cli.OK, "calc|lurasko|shield|type=Targe|wgt=7|mounted=yes|--json", `"defense":2`, `"bonus":5`)
	h.assertRun(cli.OK, "calc|lurasko|shield|type=Door|wgt=7|mounted=yes|--json", `"usable":false`, `"price":1200`)
}

func TestEverySample(t *testing.T) {
	twoSuits := []string{"Imported: 2 new", "Range 14-24", "(20 at WGT 7); Slots 2 + WGT/3 (4 at WGT 7)", "(19 at WGT 7)",
		"Range 20-34", "(43 at WGT 7); Slots 5 + WGT/2 (8 at WGT 7)", "(116 at WGT 7)"}
	for name, c := range map[string]struct {
		game, table string
		status      int
		texts       []string
	}{
		"browser-armor.txt":    {"lurasko", "armor", cli.OK, twoSuits},
		"spaces-armor.txt":     {"lurasko", "armor", cli.Failed, []string{"2 rows can be read in more than one way", "1 problem;"}},
		"excel-de-armor.csv":   {"lurasko", "armor", cli.OK, twoSuits},
		"faulty-armor.csv":     {"lurasko", "armor", cli.Failed, []string{"4 problems"}},
		"pdf-wrapped-name.txt": {"lurasko", "armor", cli.Failed, []string{`line 6: "42" is in the table`, `"Reinforced bronze plate"`}},
		"units.txt":            {"lurasko", "armor", cli.OK, []string{"Weight 12; Slots 2; Price 30;"}},

		"pdf-wrapped-formula.txt": {"lurasko", "armor", cli.Failed, []string{`line 5: "+ 8×WGT"`, `Joined to "Bone scale"`}},
		"one-cell-per-line.txt":   {"lurasko", "armor", cli.OK, []string{"Weight 15; Slots 5; Price 60;", "2 new"}},
		"footnotes.txt": {"lurasko", "armor", cli.OK,
			[]string{"Gambeson: changed", "Bone scale: new", "only in the north"}},
		"partial-columns.csv": {"lurasko", "armor", cli.OK,
			[]string{"Gambeson: changed: Range 20-50, was 10-28\n", "Noise Low (kept)"}},
		"markdown-shields.md": {"lurasko", "shields", cli.OK,
			[]string{"Defense 3; Mounted 2; Bonus +5", "Mounted none", "Price 1200"}},
		"shields-own-headings.tsv": {"lurasko", "shields", cli.OK,
			[]string{"Price 2 + WGT (9 at WGT 7)", "Defense 6; Mounted none; Bonus +14", "Imported: 4 replace house rows"}},
		"shields-plus-mounted.txt": {"lurasko", "shields", cli.OK,
			[]string{"Defense 3; Mounted 2; Bonus +8", "Defense 5; Mounted none"}},
		"awry-two-row-heading.txt": {"awry", "armor", cli.OK, []string{"Slash 1; Crush 0; Pierce 0; Awry +1; Move -1"}},
		"slots-italics.md": {"slots", "armor", cli.OK,
			[]string{"Feature Bulky: -1 to Evasion; Evasion -1", "Evasion -2 (assumed); Agility -1", "4 new"}},
		"slots-feat-columns.csv":   {"slots", "armor", cli.Failed, []string{`"Feat Text", is not known; it may be Feature`}},
		"slots-shield-feature.csv": {"slots", "shields", cli.OK, []string{"Score Bonus +2", "Evasion -1"}},
		"slots-released-game.csv":  {"slots", "armor", cli.Failed, []string{"scores mean something else"}},

		"awry-shields-lost-tabs.txt":   {"awry", "shields", cli.Failed, []string{"2 rows can be read", "1 problem;", "--accept"}},
		"armourer-helms-lost-tabs.txt": {"armourer", "helms", cli.Failed, []string{`Helm "Sallet", Enc. blank, Qualities "Helm 2"`}},
		"lost-tabs-blank-material.txt": {"lurasko", "armor", cli.Failed, []string{`Suit "Bone plate", Material blank`}},
		"slots-rich-text.xlsx": {"slots", "armor", cli.OK,
			[]string{"Footnote coat: new\n  Base Score 4;", "Struck coat: new\n  Base Score 5;"}},
		"slots-uncached-formula.xlsx": {"slots", "armor", cli.Failed, []string{"Evasion: the cell's formula has no stored value"}},
		"slots-hidden-text.html": {"slots", "armor", cli.OK, []string{"Sortkey coat: new\n  Base Score 4;",
			"Hidden two: new\n  Base Score 4;", "Svg coat: new\n  Base Score 4;", "Tmpl coat: new\n  Base Score 4;",
			`Left out, as hidden: line 4, "Old coat 9"`, "Imported: 4 new"}},
		"slots-upper-case.html": {"slots", "armor", cli.OK, []string{"Up coat: new\n  Base Score 4;"}},
		"slots-other-game.md": {"slots", "armor", cli.Failed,
			[]string{"not this game's headings: Cost, Weight, AC", "Cost as Base Score"}},
	} {
		for _, table := range []string{c.table, "all"} {
			newFixture(t).assertRun(c.status, strings.Join([]string{"import", c.game, table, name}, "|"), c.texts...)
		}
	}
}

func TestAnotherGamesSuitsAreOfferedAsArmour(t *testing.T) {
	newFixture(t).assertRun(cli.Failed, "import|armourer|all|armourer-other-game.md", "could be those of Shields or Helms or Armour")
}

func TestAcceptTakesTheLikeliestReading(t *testing.T) {
	for arguments, expected := range map[string]string{
		"lurasko|all|spaces-armor.txt":              "Bronze plate: new\n  Material Bronze; Range 20-34",
		"lurasko|all|lost-tabs-blank-material.txt":  "Bone plate: new\n  Range 14-30",
		"awry|all|awry-shields-lost-tabs.txt":       "Medium shield +1: new\n  Awry +1; Cost 300\n",
		"armourer|all|armourer-helms-lost-tabs.txt": "Sallet: new\n  Qualities Helm 2\n",
	} {
		newFixture(t).assertRun(cli.OK, "import|--accept|"+arguments, expected, "Imported")
	}
}

func TestAcceptResolvesNoOtherProblem(t *testing.T) {
	h := newFixture(t)
	h.write("reversed.txt", "Suit Material Range Noise Fit Weight Slots Price\nReed coat Reed 28-10 Low Loose 3 2 4\n")
	for arguments, expected := range map[string]string{
		"lurasko|all|reversed.txt":            `"28-10" is reversed`,
		"lurasko|all|pdf-wrapped-formula.txt": `line 5: "+ 8×WGT"`,
		"lurasko|all|pdf-wrapped-name.txt":    `line 6: "42"`,
		"lurasko|all|faulty-armor.csv":        "4 problems",
		"slots|all|slots-other-game.md":       "not this game's headings",
		"slots|all|slots-released-game.csv":   "scores mean something else",
	} {
		h.assertRun(cli.Failed, "import|--accept|"+arguments, expected, "nothing was stored")
	}
}

func TestAnotherGamesPageIsNamed(t *testing.T) {
	newFixture(t).assertRun(cli.Failed, "import|stamina|all|whole-page.txt", "it looks like Lur-Asko's", "pavise import lurasko all")
}

func TestAWholePage(t *testing.T) {
	for _, name := range []string{"whole-page.txt", "whole-page.html"} {
		h := newFixture(t)
		h.assertRun(cli.OK, "import|lurasko|shields|--dry-run|"+name, "Left out: the table at line", "stored: 2 replace house rows\n")
		h.assertRun(cli.OK, "import|lurasko|all|"+name, "Gambeson: identical", "Imported: 4 replace house rows, 2 identical")
		h.assertRun(cli.OK, "calc|lurasko|shield|type=Heater shield|material=Steel|wgt=8|--json", `"price":28`, `"bonus":7`)
	}
}

func TestInvalidImportStoresNothing(t *testing.T) {
	h := newFixture(t)
	for _, flag := range []string{"", "|--dry-run"} {
		h.assertRun(cli.Failed, "import|lurasko|armor|faulty-armor.csv"+flag,
			"line 2, Armor range", "line 3, Armor range", "line 4, Weight", "line 6, Armor type",
			"4 problems; nothing was stored")
	}
	if stored := assert.Must(h.dataDir.List("tables")); stored != nil {
		t.Errorf("stored %q", stored)
	}
}

func TestAnExportMovesRowsToAnotherComputer(t *testing.T) {
	here, there := newFixture(t), newFixture(t)
	here.assertRun(cli.OK, "import|lurasko|armor|browser-armor.txt", "Imported")
	exported := here.assertRun(cli.OK, "export|lurasko|armor", "Bone scale,Bone,14 to 24,")
	there.write("suits.csv", exported)
	there.assertRun(cli.OK, "import|lurasko|armor|suits.csv", "Imported: 2 new, 10 identical")
	there.assertRun(cli.OK, "export|lurasko|armor", exported)
}

func TestTableCommandErrors(t *testing.T) {
	h := newFixture(t)
	for command, expected := range map[string]string{
		"import|lurasko|armor":                       "usage: pavise import",
		"import|lurasko|armor|--dryrun":              "usage: pavise import",
		"export|lurasko":                             "usage: pavise export",
		"export|chess|armor":                         `no game is named "chess"`,
		"export|lurasko|boats":                       "lurasko has armor, shields, materials, creatures",
		"import|lurasko|armor|lost.csv":              "lost.csv: file does not exist",
		"import|lurasko|armor|markdown-shields.md":   "the headings fit the shields table better",
		"import|lurasko|creatures|browser-armor.txt": "the headings fit the armor table better",
	} {
		h.assertRun(cli.Failed, command, expected)
	}
	h.assertRun(cli.OK, "import|--help", "pavise import GAME TABLE FILE")
}

func TestImportFromStandardInput(t *testing.T) {
	out, _, status := run("Material,Price,Weight,Bonus\nHorn,2,1,1", "import", "lurasko", "materials", "-")
	if status != cli.OK || !strings.Contains(out, "Imported: 1 new") {
		t.Errorf("status %d: %s", status, out)
	}
}

func TestSavedTablesAndRulings(t *testing.T) {
	h := newFixture(t)
	saved, err := os.ReadFile("../../../testdata/tables/v1/lurasko.json")
	assert.NoError(t, err)
	h.write("/data/tables/lurasko.json", string(saved))
	h.assertRun(cli.OK, boneScale, `"price":20`)

	h.write("/data/tables/lurasko.json", "{oops")
	h.assertRun(cli.Failed, "calc|lurasko|armor|type=Gambeson|wgt=7", "lurasko.json is damaged", "pavise tables lurasko discard")
	h.assertRun(cli.Failed, "export|lurasko|armor", "lurasko.json is damaged")
	h.assertRun(cli.Failed, "import|lurasko|armor|browser-armor.txt", "lurasko.json is damaged")
}

// callbackReader calls itself when it is read, between two lines of a batch.
type callbackReader func()

func (p callbackReader) Read([]byte) (int, error) { p(); return 0, io.EOF }

func TestAnOpenBatchSeesAnImport(t *testing.T) {
	h := newFixture(t)
	const query = "lurasko armor type='Bone scale' wgt=7\n"
	input := io.MultiReader(strings.NewReader(query),
		callbackReader(func() { h.assertRun(cli.OK, "import|lurasko|armor|browser-armor.txt", "Imported") }), strings.NewReader(query))
	var out bytes.Buffer
	cli.Command{DataDir: h.dataDir, In: input, Out: &out, Err: &out}.Run([]string{"calc", "-", "--json"})
	before, after, _ := strings.Cut(out.String(), "\n")
	if !strings.Contains(before, `"error"`) || !strings.Contains(after, `"price":19`) {
		t.Error(out.String())
	}
}
