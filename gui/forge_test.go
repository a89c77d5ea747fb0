package gui

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestForgeRefitsAndChangesLoot(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key7)
	u.sees("Bandit captain's", "Downsize to 6", "Upsize to 9", "3 coins", "35 coins", "not drake")
	u.tap("Ember")
	u.disabled("Refit and give")
	u.tap("Brannoc", "Refit and give")
	u.sees("Should Brannoc use it now?")
	u.tap("Use it now")
	u.sees("Heavy steel chainmail, size 9, for Brannoc", "No work needed")
	u.tap("Change it")
	u.fill("New variant", "normal")
	u.sees("but never normal")
	u.disabled("Make the change")
	u.fill("New variant", "priority")
	u.atEverySize("a change")
	u.tap("Make the change")
	u.sees("Priority steel chainmail, size 9", "Nothing to change")
	u.ctrl(fyne.KeyZ)
	u.ctrl(fyne.KeyZ)
	u.reads("Bandit captain's")
}

func TestForgeGivesAPieceAsItIs(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key7)
	u.tap("Tull", "Give as it is", "Keep it as a spare")
	u.lacks("Bandit captain's")
	u.disabled("Give as it is")
	if tull := u.Campaign().Characters()[3]; len(tull.Pieces) != 2 || tull.Pieces[1].Equipped {
		t.Errorf("Tull has %+v", tull.Pieces)
	}
}

func TestForgeListsThePieceOnBuildOnceItIsComplete(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key2)
	u.ctrl(fyne.Key7)
	u.press(fyne.KeyEnd)
	u.lacks("On the Build tab")
	u.ctrl(fyne.Key2)
	u.fill("Type", "steel chain", "WGT", "6")
	u.ctrl(fyne.Key7)
	u.press(fyne.KeyEnd)
	u.tap("Mira", "Give as it is", "Use it now")
	u.sees("Undo: Give Steel chainmail")
}
