package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules/games"
)

func TestCompareThreeSuitsAndEquipOne(t *testing.T) {
	u := start(t).sample()
	u.menu("Tables")
	for _, suit := range []string{"Gambeson", "Steel chainmail", "Steel full plate"} {
		u.ctrl(fyne.Key1)
		u.press(fyne.KeyEscape)
		u.types(suit)
		u.tap("Pin to compare")
	}
	u.tap("Pin to compare")
	u.sees("pinned already")
	u.ctrl(fyne.KeyK)
	u.sees("170", "24-40", "best")
	u.fill("Who wears it", "Sefa")
	u.fill("Attack", "17 26 core")
	u.sees("GETS THROUGH", "150")
	u.atEverySize("Compare")
	u.tapKey("equip 2")
	u.sees("In use")
	u.tapKey("unpin 0")
	u.press(fyne.KeyEscape)
	u.sees("Compare 2", "Undo: Sefa: equip")
}

func TestEveryGameCompares(t *testing.T) {
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.ctrl(fyne.KeyK)
		u.sees("Nothing is pinned")
		u.press(fyne.KeyEscape)
		u.menu("Build")
		u.tap("Example", "Pin to compare")
		u.menu("Tables")
		for range 3 {
			u.ctrl(fyne.Key1)
			u.press(fyne.KeyDown)
			u.tap("Pin to compare")
		}
		u.tap("Compare 4")
		u.sees("best")
		u.types("2d6!")
		u.lacks("GETS THROUGH")
		u.atEverySize(game.Name + "'s Compare")
		u.tap("Unpin all")
		u.lacks("Compare 4")
	}
}

func BenchmarkCompare(b *testing.B) {
	u := start(b).sample()
	for range 4 {
		u.ctrl(fyne.Key1)
		u.press(fyne.KeyDown)
		u.tap("Pin to compare")
	}
	u.ctrl(fyne.KeyK)
	u.hurried = true
	b.Run("attack", u.retyping(func(n int) string { return someNumber(n) + " " + someNumber(n+1) }, u.focusedEntry()))
	b.Run("WGT", u.retyping(someNumber, u.entry("WGT")))
}
