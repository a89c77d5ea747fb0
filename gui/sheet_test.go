package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules/app/sheet"
	"pavise/rules/games"
)

func TestEverySheetIsSeenWholeWithoutScrolling(t *testing.T) {
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.sample()
		for i, who := range u.Campaign().Characters() {
			paper, err := sheet.New(u.Game(), u.Env(), who)
			u.must(err)
			u.Window.Update(func() { u.navigator.ShowSheet(who.ID) })
			u.settle()
			for _, line := range paper.Gear.Lines {
				u.sees(line.Figures...)
			}
			for _, section := range paper.Sections {
				for _, stat := range section.Stats {
					u.sees(stat.Label)
				}
			}
			for _, note := range paper.Notes {
				u.sees(note[max(len(note)-8, 0):])
			}
			if i == 0 {
				u.atEverySize(game.Name + "'s sheet")
			}
			u.press(fyne.KeyEscape)
		}
	}
}

func TestTheSheetIsCopiedAsText(t *testing.T) {
	u := start(t).sample()
	u.menu("Party")
	u.tap("Brannoc", "Full sheet", "Copy as text")
	if text := u.App.Clipboard().Content(); !strings.HasPrefix(text, "Brannoc\n") || !strings.Contains(text, "- Body: 24-40") {
		t.Errorf("copied:\n%s", text)
	}
}
