package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/games"
	"pavise/rules/games/awry"
)

func TestFormsOpenEmpty(t *testing.T) {
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		for _, tab := range u.navigator.offered() {
			u.menu(string(tab))
			if !u.hasControl("Example") {
				continue
			}
			u.sees("No answer yet")
			for _, widget := range u.everything() {
				if entry, isEntry := widget.object.(*widgets.Entry); isEntry && entry.Text != "" {
					t.Errorf("%s, %s: %s opens with %q", game.Name, tab, widget.key(), entry.Text)
				}
			}
		}
	}
}

func TestTryInHitReplacesTheWholeTarget(t *testing.T) {
	u := start(t).enterExample()
	u.tap("More")
	u.fill("Natural armor", "30-40", "Armor bonus", "5")
	u.ctrl(fyne.Key2)
	u.fill("Type", "gambeson", "WGT", "7")
	u.tap("Try in Hit")
	u.sees("10-28", "HALF: 8 damage")
	u.lacks("18-36", "30-40")
	u.checkFresh()
}

func TestBuildThisAndBuildAPieceReplaceThePiece(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key2)
	u.fill("Type", "steel full", "WGT", "9")
	u.tap("Heavy")
	u.ctrl(fyne.Key1)
	u.tap("Build this")
	u.sees("Gambeson, size 7")

	u.ctrl(fyne.Key5)
	u.tap("Brannoc", "Build a piece…")
	u.sees("Steel full plate, size 9")
	u.tap("Example")
	u.sees("Reduced steel full plate, size 9")
}

func TestAHitOnACharacterLogsOnlyWhatWasTyped(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key4)
	u.fill("Who is hit", "sefa", "Damage", "12")
	u.disabled("Apply to Sefa")
	u.fill("Drive", "30")
	u.press(fyne.KeyReturn)
	if got := u.Campaign().LastStep().Entries[0].Attack; got != "Damage 12, Drive 30" {
		t.Errorf("the attack was %q", got)
	}
}

func TestAPreviewNamesAShieldThatDidNotCount(t *testing.T) {
	u := start(t).sample()
	u.resize(leastSize) // the working is out of view
	u.types("mira 17 20 arm")
	u.sees("Shield ignored: melee attack")
}

func TestHitNeverAssumesThePartialArmourCheck(t *testing.T) {
	u := start(t)
	u.switchTo(awry.Game)
	u.sample().ctrl(fyne.Key4)
	u.fill("Who is hit", "sentry", "Damage", "1d2+4", "Type", "slash")
	u.sees("Damage if the check passes: 3 to 4", "Damage if it fails: 5 to 6")
	u.fill("Damage", "7")
	u.sees("5 or 7 damage")
	u.disabled("Apply to Sentry")
	u.press(fyne.KeyReturn)
	u.sees("AGL check is needed")
	u.tap("Passed check", "Apply to Sentry")
	u.sees("Applied. Sentry: 5 damage")
}

func TestBuildShowsAMasterworkSuitAsMasterwork(t *testing.T) {
	u := start(t)
	u.switchTo(awry.Game)
	u.sample().ctrl(fyne.Key2)
	u.fill("Suit", "plate", "Quality", "masterwork")
	u.sees("heavy armour, 2 Masterwork")

	u.ctrl(fyne.Key5)
	u.tap("Isolde", "Build a piece…")
	u.sees("Mithril mail", "armour, 2 Masterwork")
	u.lacks("Standard")
}

func TestOddsNameTheirHouseRows(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key4)
	u.fill("Who is hit", "mira", "Damage", "2d6", "Drive", "20")
	u.sees("on average", "Built on house figures, not the book's: Round (house)")
}

func TestAPinFollowsItsRowAndEquipBuysThat(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key2)
	u.fill("Who wears it", "sefa", "Type", "gambeson")
	u.tap("Pin to compare")
	u.ctrl(fyne.Key1)
	u.tap("Edit…")
	u.fill("Range", "13-31")
	u.press(fyne.KeyReturn)
	u.ctrl(fyne.KeyK)
	u.sees("13-31")
	u.lacks("10-28")
	u.tap("Equip")
	sefa := u.Campaign().Characters()[2]
	if got := sefa.Pieces[sefa.Equipped("armor")].Rows["type"].Cells["range"]; got != "13-31" {
		t.Errorf("the bought suit's range is %s", got)
	}
}

func TestCompareAgreesWithShopOnPriceAndSlots(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key6)
	u.fill("Shopping for", "mira", "Budget, coins", "300")
	u.tap("Add headband", "Pin to compare")
	figureBeside := func(label string) string {
		name := u.find(label)
		visible := u.look()
		i := slices.IndexFunc(visible, func(cell thing) bool {
			offset := cell.box.Middle() - name.box.Middle()
			return cell.isText() && cell.box.X > name.box.X && offset > -6 && offset < 6
		})
		return visible[i].text
	}
	price, slots := figureBeside("Price, coins"), figureBeside("Carry slots")
	u.ctrl(fyne.KeyK)
	if gotPrice, gotSlots := figureBeside("Price (coins)"), figureBeside("Slots"); gotPrice != price || gotSlots != slots {
		t.Errorf("Compare has price %s and slots %s, Shop %s and %s", gotPrice, gotSlots, price, slots)
	}
}

func TestASuitThatDoesNotFitIsKeptAsASpareByDefault(t *testing.T) {
	for _, name := range []string{"Sefa", "Goblin 1"} { // one wears a suit, and one does not
		u := start(t).sample()
		u.must(u.Campaign().Execute(campaign.MovePieceCommand{Piece: u.character("Brannoc").Pieces[0].ID, To: campaign.Stash}))
		u.ctrl(fyne.KeyT)
		u.types("\n" + name + "\n")
		u.sees("It does not fit "+name, "Suit cannot be worn", "Use it anyway")
		u.atEverySize("a suit that does not fit")
		u.press(fyne.KeyReturn)
		everyone := u.Campaign().Characters()
		gear := everyone[slices.IndexFunc(everyone, func(who rules.Character) bool { return who.Name == name })].Pieces
		if given := gear[len(gear)-1]; given.Values["type"] != "Steel full plate" || given.Equipped {
			t.Errorf("%s has %+v", name, given)
		}
	}
}

func TestBuildFollowsRenamedRow(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key2)
	u.fill("Type", "gambeson", "WGT", "7")
	u.ctrl(fyne.Key1)
	u.tap("Edit…")
	u.fill("Suit", "Aketon")
	u.press(fyne.KeyReturn)
	u.ctrl(fyne.Key2)
	u.sees("Aketon, size 7")
}

func TestOddsShowTheWorkingOfTheHighestRoll(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key4)
	u.fill("Damage", "2d6+8", "Drive", "20", "Suit, or its range", "Gambeson", "Shield", "heater")
	u.sees("damage on average", "If the dice roll highest", "Shield ignored")
}
