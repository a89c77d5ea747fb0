package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules/app/workspace"
)

func TestBuildASuitAndTryIt(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key2)
	u.sees("No answer yet", "Type is needed")
	u.fill("Type", "gambeson", "WGT", "7")
	u.sees("Gambeson, size 7")
	u.fill("Type", "steel full")
	u.tap("Reduced")
	u.sees("Reduced steel full plate, size 7", "24-40 · 113 coins", "16-26", "212", "15 min, 2 with help", "adamant suits only")
	u.disabled("Standux")
	u.tap("Heavy")
	u.sees("28-48 · 212 coins")
	u.fill("WGT", "30")
	u.sees("size 25", "AWGT")
	u.tap("Copy as text")
	text := u.App.Clipboard().Content()
	if !strings.Contains(text, "Heavy steel full plate, size 25") || !strings.Contains(text, "Working") {
		t.Errorf("copied %q", text)
	}
	u.tap("Try in Hit")
	u.fill("Damage", "17", "Drive", "20")
	u.sees("NONE: 0 damage", "28-48")
}

func TestBuildASpikedStanduxShield(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key2)
	u.tap("Shield")
	u.fill("Type", "buckler")
	u.disabled("Spiked")
	u.sees("not on this type", "adamant shields only")
	u.fill("Type", "round", "Material", "adamant", "WGT", "9")
	u.tap("Spiked", "Standux")
	u.sees("Spiked Standux round (house), size 9", "Defense 3 · bonus +16", "420", "Built on house figures")
}

func TestAPieceFromMySheetIsGivenAsTyped(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key2)
	u.tap("Shield", "From my sheet")
	u.fill("Name", "Oak targe", "Defense", "2", "Armor bonus", "9")
	u.tap("Give to…")
	u.types("sefa\n")
	u.sees("Undo: Give Oak targe to Sefa")
	u.ctrl(fyne.KeyL)
	u.types("sefa 10 30 ranged by 2")
	u.sees("NONE: 0 damage", "31-49")
}

func TestAGivenSuitIsMadeToFitAndCanBeChanged(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key2)
	u.fill("Type", "steel full", "WGT", "7")
	u.tap("Reduced", "Give to…")
	u.types("mira\n")
	u.tap("Keep it as a spare")
	u.sees("size 6", "Given")
	u.ctrl(fyne.Key5)
	u.reads("Spare · 24-40, limbs 16-26, size 6, fitted to Mira")
	u.beside("Reduced steel full plate")
	u.tap("Change in Build", "Priority", "Save changes")
	u.reads("Priority steel full plate", "Spare · 28-48, limbs 16-26, size 6, fitted to Mira")
	u.lacks("Spare · 24-40")
}

func TestOneCharactersStatesAreNotLeftInAnothersForm(t *testing.T) {
	u := start(t).sample()
	u.tap("Mounted")
	for tab, label := range map[workspace.Tab]string{buildTab: "Who wears it", shopTab: "Shopping for"} {
		u.menu(string(tab))
		if tab == buildTab {
			u.tap("Shield")
		}
		u.tap("More")
		for _, who := range []string{"mira", "tull", "mira", "described", "tull"} {
			u.fill(label, who)
			if got := u.find("Mounted").control().On; got != (who == "mira") {
				t.Errorf("%s, %s: mounted is %v", tab, who, got)
			}
		}
	}
}

func TestBuildOpensOnWhatIsWorn(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key2)
	u.fill("Who wears it", "mira")
	u.sees("Reduced gambeson")
}
