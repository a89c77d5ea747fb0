package gui

import (
	"errors"
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules/games/slots"
)

func TestTheOneSetOfMenusFollowsTheGameAndTheLook(t *testing.T) {
	u := start(t)
	menus := u.Native.MainMenu()
	item := func(label string) *fyne.MenuItem {
		return u.findMenuItem(func(item *fyne.MenuItem) bool { return item.Label == label })
	}
	u.ctrl(fyne.Key5)
	u.switchTo(slots.Game)
	u.menu("Dark")
	u.ctrl(fyne.Key6)
	if u.Native.MainMenu() != menus || !item("Shop").Disabled || !item("Dark").Checked || item("As the system").Checked {
		t.Error("the menus were replaced, or are out of date")
	}
	if u.navigator.currentName() != partyTab {
		t.Errorf("a greyed item led to %s", u.navigator.currentName())
	}
}

func TestAPathThatNoProgramOpensIsNamed(t *testing.T) {
	u := start(t).sample()
	u.Launch = func(string) error { return errors.New("exit status 3") }
	u.ctrl(fyne.KeyP)
	for !u.Status().Failed {
		(<-u.posted)()
	}
	u.sees("No program was found to open " + u.DataDir.Path("party-card.html"))
}

func TestAWindowThatCannotOpenLetsGoOfItsCampaign(t *testing.T) {
	u := start(t).sample()
	u.must(u.close())
	noGraphics, errNoGraphics := u.platform(), errors.New("no OpenGL")
	noGraphics.show = func(fyne.Window) error { return errNoGraphics }
	if _, err := newWindow(noGraphics, u.details, u.DataDir); !errors.Is(err, errNoGraphics) {
		t.Fatal(err)
	}
	startIn(t, u.DataDir).sees("Brannoc")
}
