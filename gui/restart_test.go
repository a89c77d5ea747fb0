package gui

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
)

func TestUndoRedoAndCorrectionSurviveRestart(t *testing.T) {
	u := start(t).sample()
	u.types("mira 17 20 core\nsefa 20 90 core\nsefa heal 5\n")
	u.ctrl(fyne.KeyZ)

	u = u.restart()
	u.seesRow("Sefa", "20 21 6 Core")
	u.menu("Redo")
	u.seesRow("Sefa", "15 18 5 Core")
	u.ctrl(fyne.KeyJ)
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.fill("Damage", "12")
	u.tap("Correct it")
	u.seesRow("Sefa", "7 9 2 Core")

	u = u.restart()
	u.sees("Undo: Correct a hit")
	u.menu("Undo")
	u.seesRow("Sefa", "15 18 5 Core")
	u.seesRow("Mira", "8 12 2 Core")
}

func TestUnfinishedWorkSurvivesRestart(t *testing.T) {
	u := start(t).sample()
	u.types("mira 17 20\nsefa 9")
	u.menu("Build")
	u.ctrl(fyne.KeyD)
	u.fill("Type", "Steel chainmail")
	u.tap("Pin to compare")
	u.menu("Tables")
	u.tapKey("sort by Range")
	u.tapKey("sort by Range")
	u.seesInOrder("Steel full plate", "Gambeson")

	u = u.restart()
	u.seesInOrder("Steel full plate", "Gambeson")
	u.sees("Compare 1")
	u.menu("Build")
	u.sees("Steel chainmail")
	u.menu("Party")
	u.sees("sefa 9", "mira 17 20")
	u.press(fyne.KeyUp, fyne.KeyUp)
	u.types(" limb\n")
	u.seesRow("Mira", "17 20 4 untyped")
}

func TestVersion2LogEntrySaysWhyItCannotBeCorrected(t *testing.T) {
	directory := newFolder()
	data, err := os.ReadFile("../testdata/campaigns/v2/lurasko.json")
	if err == nil {
		err = directory.Write("campaigns/tuesday.json", data)
	}
	if err != nil {
		t.Fatal(err)
	}
	u := startIn(t, directory)
	u.ctrl(fyne.KeyJ)
	u.reads("an earlier version of Pavise logged it")
	u.disabled("Strike out…")
}
