package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules/games/slots"
)

func TestArmorSlotsPointsOutWhatSavesAHitPoint(t *testing.T) {
	u := start(t)
	u.switchTo(slots.Game)
	u.tap("Example")
	u.sees("2 HP from 13 Major damage", "saves 1 HP", "saves 2 HP")
	u.tap("3 slots")
	u.sees("1 HP from 3 Minor damage")
	u.sample().types("kai 12 phy mark 2\n")
	u.sees("2 Minor damage", "3 / 6", "HP marked")
	u.types("kai 12 mag\n")
	u.sees("open, saves 1 HP")
	u.atEverySize("the choice of slots")
	u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	u.sees("HP from 7", "4 / 6")
}

func TestArmorSlotsHasAWordForEachButton(t *testing.T) {
	u := start(t)
	u.switchTo(slots.Game)
	u.sample()
	for _, step := range [][2]string{
		{"14 direct", "3 HP marked (Armor Score 5)"},
		{"14 no slots", "All 6 HP marked"},
		{"heal 4", "2 HP marked (Armor Score 5)"},
		{"armor off", "(Armor Score 0)"},
		{"temporary 4", "(Armor Score 4)"},
		{"spend", "Undo: Kai: marked a slot"},
		{"end temporary", "(Armor Score 0)"},
		{"armor on", "(Armor Score 5)"},
		{"repair 1", "Undo: Kai: cleared 1 slot"},
	} {
		u.types("kai " + step[0] + "\n")
		u.sees(step[1])
	}
}

func TestArmorSlotsOwnsUpToAFansCopy(t *testing.T) {
	u := start(t)
	u.switchTo(slots.Game)
	u.ctrl(fyne.Key1)
	u.tap("Leather Armor")
	u.reads("Source: a fan's copy")
	u.tap("Chainmail Armor")
	u.reads("Source: the book")
}
