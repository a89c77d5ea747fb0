package gui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/spf13/afero"

	"pavise/rules/app/cli"
	"pavise/rules/games/slots"
)

func TestBrowseSearchSortAndBuild(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key1)
	u.sees("100 + 10xWGT", "170", "Gambeson, size 7", "Source: the book.")
	u.fill("For WGT", "0")
	u.lacks("170")
	u.sees("WGT: must be")
	u.fill("For WGT", "10")
	u.ctrl(fyne.Key1)
	u.types("steel")
	u.lacks("Coral")
	u.tap("Price", "Price")
	if screen := u.screen(); strings.Index(screen, "Steel full plate") > strings.Index(screen, "Steel brigandine") {
		t.Errorf("not sorted by falling price: %s", screen)
	}
	u.press(fyne.KeyPageUp, fyne.KeyDown)
	u.sees("Steel brigandine, size 10", "18-32 · 55 coins")
	u.press(fyne.KeyReturn)
	u.sees("Steel brigandine, size 10", "Give to…")
}

func TestALongTableIsWorkedOutInTheBackground(t *testing.T) {
	u := start(t)
	u.grow(u.Game().Tables[0], 5_000)
	u.hurried = true
	u.ctrl(fyne.Key1)
	u.sees("Gambeson, size 7")
	u.fill("For WGT", "9")
	u.sees("Gambeson, size 9")

	u.fill("For WGT", "5")
	u.switchTo(slots.Game) // before the last one is done
	u.sees("Chainmail Armor")
	u.catchUp()
	u.lacks("size 5")
}

func TestTheReferenceIsSearchable(t *testing.T) {
	u := start(t)
	u.menu("Rules reference")
	u.types("rounding")
	u.sees("Rounding", "our ruling")
	u.press(fyne.KeyEscape)
	u.types("zzz")
	u.sees("No rule matches")
}

func TestEditARowAndCharactersFollow(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key1)
	u.tap("Edit…")
	u.fill("Range", "30-12")
	u.press(fyne.KeyReturn)
	u.sees("reversed")
	u.fill("Range", "12-30")
	u.press(fyne.KeyReturn)
	u.sees("12-30 · 7 coins", "your own row", "Undo: Edit Gambeson")
	u.ctrl(fyne.Key5)
	u.sees("12-30, limbs 8-20")

	u.ctrl(fyne.Key1)
	u.tapKey("More")
	u.tap("Delete this row")
	u.lacks("12-30")
	u.ctrl(fyne.Key5)
	u.sees("12-30, limbs 8-20")
	u.ctrl(fyne.Key1)
	u.tapKey("More")
	u.tap("Restore a built-in row…")
	u.press(fyne.KeyReturn)
	u.sees("10-28 · 7 coins", "Source: the book.")
	u.ctrl(fyne.Key5)
	u.tap("Your tables differ from 1 row used here. Review…", "Use my tables")
	u.sees("10-28, limbs 6-18")
}

func TestExportAsksBeforeReplacingAndImportsBack(t *testing.T) {
	u := start(t)
	if err := afero.WriteFile(u.DataDir.Fs, "/out/lurasko-armor.csv", []byte("keep"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.ctrl(fyne.Key1)
	u.tap("Export…")
	u.fill("Folder", "/out")
	u.press(fyne.KeyReturn)
	u.sees("That file exists")
	u.press(fyne.KeyReturn)
	u.sees("Exported to " + filepath.FromSlash("/out/lurasko-armor.csv"))
	u.dropped("/out/lurasko-armor.csv")
	u.sees("10 identical")
}

func TestAnImportFromTheCommandLineReachesTheWindow(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key1)
	if err := afero.WriteFile(u.DataDir.Fs, "/in.md", []byte(sampleTable(t, "markdown-shields.md")), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if (cli.Command{DataDir: u.DataDir, Out: &out, Err: &out}).Run([]string{"import", "lurasko", "shields", "/in.md"}) != cli.OK {
		t.Fatal(out.String())
	}
	u.tapKey("More")
	u.tap("Copy this row", "Shields")
	u.sees("Targe", "Door")
}

func TestARulingIsKeptWithTheCampaignAndNamed(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key2)
	u.fill("Type", "steel full", "WGT", "7")
	u.tap("Reduced")
	u.menu("Rulings…")
	u.fill("Round a piece's price, weight and slots", "up")
	u.tap("Use these")
	u.sees("114 coins", "ruling: Rounding")
	u.restart().sees("114 coins")
}

func TestANarrowWindowStillListsRows(t *testing.T) {
	u := start(t)
	u.setLook(u.Settings.Shade, 130)
	u.Native.Resize(fyne.NewSize(720, 640))
	u.ctrl(fyne.Key1)
	u.sees(u.Env().Rows(u.Game().Tables[0].ID)[2].Name())
	u.reads("Paste in the real ones", "Import…")
}
