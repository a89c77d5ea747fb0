package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func (u *user) seesInOrder(first, second string) {
	u.Helper()
	if a, b := u.find(first), u.find(second); a.box.Y >= b.box.Y {
		u.Fatalf("%q is not above %q in:\n%s", first, second, u.screen())
	}
}

func (u *user) seesTenKits() {
	u.Helper()
	u.resize(defaultSize)
	rows := 0
	for _, seen := range u.look() {
		if seen.text == "Low" || seen.text == "Medium" || seen.text == "High" {
			rows++
		}
	}
	if rows < 10 {
		u.Fatalf("%d kits are in view in:\n%s", rows, u.screen())
	}
}

func TestShopLeadsWithPicksOverASortableList(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key6)
	u.tap("Example")
	u.fill("Budget, coins", "150")
	u.sees("MOST PROTECTION, QUIETEST", "21-43 · 8.1 damage · 102 coins", "BEST WITH NO DEX LOSS", "BEST VALUE",
		"does not have the book's shields")
	u.seesTenKits()
	u.tap("Best value")
	u.sees("10.3 damage a hit", "for 8 coins")
	u.tap("Price")
	u.seesInOrder("Reduced gambeson", "Gambeson")
	u.tap("Price")
	u.seesInOrder("Reduced steel full plate", "Priority coral biomail")
	u.tap("Equip")
	u.sees("Pick a character to equip")

	u.tap("House rows")
	u.fill("Budget, coins", "2000")
	u.seesTenKits()
	u.atEverySize("kits with shields")
	u.tap("House rows")
	u.fill("Find", "cheapest to stop", "Drive", "20")
	u.sees("CHEAPEST", "Heavy steel lamellar")
	u.fill("Budget, coins", "5")
	u.sees("No kit will do", "Over budget")
	u.atEverySize("no kits")
	u.fill("Budget, coins", "lots")
	u.sees("No answer yet")
}

func TestShopShowsABeatenKitAndWhatBeatsIt(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key6)
	u.fill("Shopping for", "sefa")
	u.tap("Show worse buys too")
	u.tapKey("filter")
	u.types("steel brig")
	u.press(fyne.KeyDown)
	u.sees("4 kits", "Beaten by coral biomail")
	u.atEverySize("a beaten kit")
	u.tap("Show what beats it")
	u.sees("with nothing to buy")
	u.disabled("Equip")
}

func TestEquippingTakesThePriceOffTheBudget(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key6)
	u.fill("Shopping for", "mira", "Budget, coins", "200")
	u.seesTenKits()
	u.tap("Add headband")
	u.sees("+ adamant headband", "for 175 coins")
	u.tap("Equip")
	u.budgetIs("25")
	u.sees("worn now")
	if mira := u.Campaign().Characters()[0]; mira.Values["headband"] != "yes" ||
		!strings.Contains(u.PieceName(mira.Pieces[2]), "biomail") {
		t.Errorf("Mira is %+v", mira)
	}
	u.ctrl(fyne.KeyZ)
	u.budgetIs("200")
	u.ctrl(fyne.KeyY)
	u.budgetIs("25")
}

func TestShopStartsOnTheOnlyPartyMember(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyN)
	u.types("Odo")
	u.fill("WGT", "4")
	u.press(fyne.KeyReturn)
	u.ctrl(fyne.Key6)
	u.sees("Odo", "Best kits at any price")
	u.reads("made new in size 4")
}

func TestShopsPagesTakeTurnsInANarrowWindow(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key6)
	u.tap("Example")
	u.resize(leastSize)
	u.sees("MOST PROTECTION", "Budget, coins")
	u.tap("All kits", "Heavy steel brigandine")
	u.checkLayout("all kits")
	u.press(fyne.KeyReturn)
	u.sees("8.1 damage a hit", "for 57 coins")
	u.checkLayout("details")
}

func TestKitsArePinnedToCompare(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key6)
	u.fill("WGT", "9", "Budget, coins", "150")
	u.tap("Pin to compare", "Best value", "Pin to compare", "No armor", "Pin to compare")
	u.ctrl(fyne.KeyK)
	u.sees("Heavy coral biomail", "21-43", "117", "Heavy gambeson", "12-33", "No armor", "5-9")
}

func TestShopEquipsOnlyWhatIsListedAndSaysSo(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key6)
	u.fill("Shopping for", "sefa", "Budget, coins", "150 coins")
	u.tap("House rows")
	u.sees("YOUR SUIT PLUS A SHIELD")
	u.tapKey("filter")
	u.types("owned buckler")
	u.tap("Equip")
	u.sees("Bought buckler (house) for", "coins left", "Undo: Sefa: buy buckler", "with nothing to buy")
	u.disabled("Equip")
	u.tapKey("filter")
	u.types("zebra")
	u.sees("No kit is selected")
	u.disabled("Pin to compare")
}

func TestCompareSpendsShopsBudget(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key6)
	u.fill("Shopping for", "mira", "Budget, coins", "200")
	u.tapKey("filter")
	u.types("heavy coral biomail")
	u.tap("Pin to compare")
	u.fill("Budget, coins", "100")
	u.ctrl(fyne.KeyK)
	u.sees("As they are now", "100 coins to spend")
	u.tapKey("equip 0")
	u.press(fyne.KeyEscape)
	u.ctrl(fyne.Key6)
	u.budgetIs("5")
	u.ctrl(fyne.Key5)
	u.ctrl(fyne.KeyZ)
	u.types("mira 5 40 core")
	u.press(fyne.KeyReturn)
	u.ctrl(fyne.Key6)
	u.budgetIs("100")
	u.fill("Budget, coins", "90")
	u.ctrl(fyne.KeyK)
	u.tapKey("equip 0")
	u.sees("5 coins over budget", "Equip anyway")
}

func TestWGTIsShownInPounds(t *testing.T) {
	u := start(t)
	for _, tab := range []fyne.KeyName{fyne.Key2, fyne.Key4, fyne.Key6} {
		u.ctrl(tab)
		u.fill("WGT", "200")
		u.sees("about 5,000 lb")
	}
}

func (u *user) budgetIs(want string) {
	u.Helper()
	if got := u.field("Budget, coins").text; got != want {
		u.Fatalf("the budget is %s, want %s", got, want)
	}
}
