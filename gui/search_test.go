package gui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
)

func TestSearchAnswersFromAnyTab(t *testing.T) {
	u := start(t).sample()
	for _, tab := range u.navigator.offered() {
		u.menu(string(tab))
		u.ctrl(fyne.KeyF)
		u.types("dual wield") // over the last search
		u.sees("Dual-wielding a shield", "DEX")
		u.press(fyne.KeyEscape)
		if now := u.navigator.currentName(); now != tab {
			t.Errorf("the search left %s for %s", tab, now)
		}
	}
	u.ctrl(fyne.KeyF)
	u.types("armour")
	u.atEverySize("search")
}

func TestAFoundRowOpensInTables(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyF)
	u.types("zzzz")
	u.sees("Nothing here mentions")
	u.press(fyne.KeyEscape)
	u.ctrl(fyne.KeyF)
	u.types("brigandin")
	u.sees("Steel brigandine", "18-32")
	u.press(fyne.KeyReturn)
	u.sees("Steel brigandine, size 7", "Build this")
}

func TestAStepLeadsToItsCard(t *testing.T) {
	u := start(t)
	u.menu("Hit")
	u.tap("Example", "Half damage")
	u.sees("Drive and armor range", "Compare the attack's drive")
	u.press(fyne.KeyEscape)
	u.sees("HALF")
}

func BenchmarkSearch(b *testing.B) {
	queries := []string{"dual wield", "price of steal brigandin", "shield against arrows", "own q", "armour too big"}
	for _, rows := range []int{0, 10_000} {
		b.Run(fmt.Sprint(rows, " more rows"), func(b *testing.B) {
			u := start(b)
			if rows > 0 {
				u.grow(u.Game().Tables[0], rows)
			}
			u.ctrl(fyne.KeyF)
			u.hurried = true
			u.retyping(func(n int) string { return queries[n%len(queries)] }, u.focusedEntry())(b)
		})
	}
}
