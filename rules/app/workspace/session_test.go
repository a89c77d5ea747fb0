package workspace_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/spf13/afero"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
	"pavise/rules/app/compare"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/repository"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
	"pavise/rules/internal/assert"
)

var priceOrder = workspace.SortOrder{Column: "Price", Descending: true}

func restartWorkspace(t *testing.T, w *workspace.Workspace) *workspace.Workspace {
	t.Helper()
	assert.NoError(t, w.Close())
	return openWorkspace(t, w.DataDir)
}

// editFile replaces the file of the campaign in view, as an editor or a sync service would.
func editFile(t *testing.T, w *workspace.Workspace, edit func(text string) string) string {
	name := string(w.Document().File())
	text := edit(string(assert.Must(w.DataDir.Read(name))))
	assert.NoError(t, afero.WriteFile(w.DataDir.Fs, w.DataDir.Path(name), []byte(text), 0o644))
	return text
}

func setFileWorkspace(t *testing.T, w *workspace.Workspace, encoded string) {
	editFile(t, w, func(text string) string {
		before, _, _ := strings.CutLast(text, `"workspace":`)
		return before + `"workspace": ` + encoded + "\n}\n"
	})
}

func TestPinsSurviveRestartAndFollowRowsAndPieces(t *testing.T) {
	w := openSample(t)
	plate, pins := w.Campaign().Gear(apptest.Brannoc)[0], &w.Session().Comparison.Pins
	row, _ := w.Env().Lookup(lurasko.ArmorTable, "Gambeson")
	saveRow := func(oldName, name string) {
		_, err := w.EditTables(func(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
			if original, found := w.Env().Lookup(lurasko.ArmorTable, oldName); found {
				return tables.Edit(game, original, original.Cells.With(rules.NameKey, name))
			}
			return tables.Add(game, game.Table(lurasko.ArmorTable), row.Cells.With(rules.NameKey, name))
		})
		assert.NoError(t, err)
	}
	saveRow("", "Aketon")
	assert.NoError(t, pins.Add(compare.NewPiece(lurasko.SuitPiece, rules.Values{"type": "Aketon"})))
	assert.NoError(t, pins.Add(compare.Pin{Pieces: []rules.Piece{plate}}))
	w.Session().Comparison.Wearer.Set(apptest.Mira)
	w.Session().Comparison.Attack = "17 20"
	expected := w.Session().Comparison
	w = restartWorkspace(t, w)
	assert.Equal(t, w.Session().Comparison, expected)

	saveRow("Aketon", "Jack")
	assert.NoError(t, w.Campaign().Execute(campaign.MovePieceCommand{Piece: plate.ID, To: campaign.Stash}))
	w = restartWorkspace(t, w)
	comparison := w.Session().Comparison
	outfits := compare.New(w.Campaign(), *comparison.Wearer.Character(w.Campaign()), comparison.Pins).Outfits
	assert.NoError(t, errors.Join(outfits[0].Problem, outfits[1].Problem))
	assert.Equal(t, []string{outfits[0].Name, outfits[1].Name, outfits[1].Source}, []string{"Jack", "Steel full plate", "From the stash"})
}

func TestSortOrdersSurviveRestart(t *testing.T) {
	w := openSample(t)
	w.Session().SetSortOrder("armor", priceOrder)
	w.Session().SetSortOrder("shields", priceOrder)
	w = restartWorkspace(t, w)
	w.Session().SetSortOrder("shields", workspace.SortOrder{})
	assert.Equal(t, restartWorkspace(t, w).Session().SortOrders, map[workspace.ListID]workspace.SortOrder{"armor": priceOrder})
}

func TestBenchSurvivesRestart(t *testing.T) {
	w := openSample(t)
	bench := &w.Session().Bench
	bench.Wearer.Set(apptest.Mira)
	bench.Form().Set(rules.Values{"type": "Steel chainmail", "variant": "heavy", "wgt": "12"})
	suitValues := bench.Form().Read().Shown
	shield := w.Campaign().Gear(apptest.Mira)[1]
	bench.Change(shield.ID)
	bench.Form().Set(rules.Values{"size": "9"})
	shieldValues := bench.Form().Read().Shown

	w = restartWorkspace(t, w)
	bench = &w.Session().Bench
	assert.Equal(t, bench.Form().Read().Shown, shieldValues)
	built, _ := bench.Build(bench.Form().Read())
	assert.NoError(t, bench.Save(built.Piece))
	saved, _, _ := w.Campaign().FindPiece(shield.ID)
	assert.Equal(t, saved.Values["size"], "9")
	bench.SetKind(lurasko.SuitPiece)
	assert.Equal(t, bench.Form().Read().Shown, suitValues)
}

func TestUnappliedLinesAndRolledDiceSurviveRestart(t *testing.T) {
	w := openSample(t)
	line := w.Session().Line
	line.SetText("20d100 20", apptest.Mira)
	assert.Equal(t, line.Enter(apptest.NewRand()), false) // it asks for body or limb
	rolled := line.Preview().Rolls[0].String()
	line.SetText("s", apptest.Mira)
	line.SetText("sefa 9", apptest.Mira)

	w = restartWorkspace(t, w)
	line = w.Session().Line
	assert.Equal(t, line.Text(), "")
	assert.Equal(t, line.Unapplied(), []string{"sefa 9", "20d100 20"})
	line.Up()
	line.Up()
	assert.Equal(t, line.Text(), "mira, 20d100 20")
	line.SetText(line.Text()+" limb", 0)
	assert.Equal(t, line.Enter(rand.New(rand.NewPCG(3, 4))), true)
	assert.Equal(t, w.Campaign().Log()[0].Working[0], rolled)

	saved := restartWorkspace(t, w).Session().Line.Save()
	assert.Equal(t, saved.Unapplied, []editor.EnteredLine{{Text: "sefa 9"}})
	assert.Equal(t, saved.Rolls, nil)
}

func TestWorkspaceChangeMakesNoBackup(t *testing.T) {
	w := openSample(t)
	name := string(w.Document().File())
	backups := w.DataDir.Backups(name)
	w.Session().SetSortOrder("armor", priceOrder)
	assert.Equal(t, restartWorkspace(t, w).Session().SortOrders["armor"], priceOrder)
	assert.Equal(t, w.DataDir.Backups(name), backups)
}

func TestExternalWorkspaceChangeIsNoConflict(t *testing.T) {
	w := openSample(t)
	setFileWorkspace(t, w, `{"sort_orders": {"armor": {"column": "Name"}}}`)
	apptest.PlayLines(t, w.Campaign(), "mira 5 99")
	w = restartWorkspace(t, w)
	assert.Equal(t, len(assert.Must(w.Campaigns.List())), 1)
	assert.Equal(t, len(w.Campaign().Log()), 1)
}

func TestWorkspaceChangeMakesNoConflictCopy(t *testing.T) {
	w := openSample(t)
	name := w.Document().File()
	edited := editFile(t, w, func(text string) string { return strings.Replace(text, "Sample campaign", "Tuesday", 1) })
	w.Session().SetSortOrder("armor", priceOrder)
	w.Session().Save()
	assert.NoError(t, w.Document().Flush())
	assert.Equal(t, w.Document().SaveStatus(), repository.SaveStatus{})
	assert.Equal(t, len(assert.Must(w.Campaigns.List())), 1)

	apptest.PlayLines(t, w.Campaign(), "mira 5 99")
	w.Session().SetSortOrder("shields", priceOrder)
	assert.NoError(t, w.Close())
	assert.Equal(t, len(assert.Must(w.Campaigns.List())), 2)
	assert.Equal(t, string(assert.Must(w.DataDir.Read(string(name)))), edited)
}

func TestUntouchedBlankCampaignWritesNoFile(t *testing.T) {
	w := openWorkspace(t, apptest.NewRepository().Directory)
	w.Session().Bench.Form().Read()
	w.Session().Line.SetText("", 0)
	w.Session().Save()
	w.Resume(slots.Game)
	assert.Equal(t, assert.Must(restartWorkspace(t, w).Campaigns.List()), nil)
}

func TestInvalidWorkspaceDoesNotPreventOpening(t *testing.T) {
	for _, encoded := range []string{
		`null`, `7`, `"text"`, `[]`, `{"bench": 3}`, `{"unknown": true}`, `{"sort_orders": null}`,
		`{"bench": {"kind": "hat", "inputs": {"armor": null, "hat": {}}, "stored": {"id": 999}, "wearer": {"chosen": 999}}}`,
		`{"comparison": {"pins": [{"pieces": [{"kind": "hat"}]}]}}`,
		`{"comparison": {"pins": [{}, {}, {}, {}, {}]}}`,
		`{"hit_lines": {"unapplied": [{"text": 1}]}}`,
	} {
		w := openSample(t)
		expected := apptest.NewCheckpoint(w.Campaign())
		assert.NoError(t, w.Close())
		setFileWorkspace(t, w, encoded)
		w = openWorkspace(t, w.DataDir)
		apptest.AssertAt(t, w.Campaign(), expected)
		assert.Equal(t, w.Session().Comparison.Pins, nil)
		assert.Equal(t, w.Session().Bench.Form().Read().Shown, nil)
		w.Session().SetSortOrder("armor", priceOrder)
		assert.Equal(t, restartWorkspace(t, w).Session().SortOrders["armor"], priceOrder)
	}
}
