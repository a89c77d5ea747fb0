package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
)

func TestCombine(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key3)
	u.tap("Example")
	u.sees("14-34", "12 + 10 / 4", "One suit only", "EACH RANGE ALONE")
	u.tap("Range")
	u.sees("14-34") // a blank range is left out
	u.types("7 to 11")
	u.sees("16-37")
	u.fill("Armor bonus", "8")
	u.sees("24-45")
	u.atEverySize("three parts")
	u.ctrl(fyne.Key2)
	u.fill("Type", "steel full", "WGT", "7")
	u.tap("Reduced", "Add to Combine")
	u.sees("36-57", "28-43 on limbs", "metallic")
	u.beside("Steel full plate")
	u.sees("21-36")
}

func TestCombineDoesNotGuessAtANaturalRange(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key3)
	u.fill("Creature", "wolf")
	u.sees("No answer yet", "natural armor is not stated")
}

func TestShiftTabKeepsItsPlaceOnAnIconThatScrollsIntoView(t *testing.T) {
	const parts = 12
	u := start(t)
	u.ctrl(fyne.Key3)
	for range parts - 2 {
		u.tap("Range")
	}
	var reached []int
	for presses := 0; len(reached) < parts-1 && presses < 10*parts; presses++ {
		u.Native.Canvas().FocusPrevious()
		removers := slices.DeleteFunc(u.everything(), func(seen thing) bool { return seen.key() != draw.Key(theme.IconNameDelete) })
		hasFocus := func(seen thing) bool { return seen.object.(fyne.Focusable) == u.Window.Focused() }
		if i := slices.IndexFunc(removers, hasFocus); i >= 0 {
			reached = append(reached, i)
		}
	}
	if want := []int{10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}; !slices.Equal(reached, want) {
		t.Errorf("Shift+Tab stopped at the buttons that remove parts %v", reached)
	}
}
