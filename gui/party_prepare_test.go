package gui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/games"
	"pavise/rules/games/stamina"
)

// armoredBandits is typed into the Add dialog from its Name field on.
const armoredBandits = "Bandit\t7\t4\t\t\tsteel chain\n\theavy\n\t\tround\n\t\t\taxe 12 40"

func (u *user) character(name string) rules.Character {
	u.Helper()
	for _, who := range u.Campaign().Characters() {
		if who.Name == name {
			return who
		}
	}
	u.Fatalf("nobody is named %q", name)
	return rules.Character{}
}

func TestSixArmoredBanditsAreOneDialogByKeyboard(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyN)
	u.tapKey("field copies")
	u.types("6\t\t \t\t" + armoredBandits + "\tHas the key")
	u.sees("Heavy steel chainmail: 19-33, size 7", "our stand-ins", "Open the game's page")
	u.types("\n")
	u.sees("Bandit 6", "Has the key", "axe 12 40", "19-33, size 7")

	u.ctrl(fyne.KeyN)
	u.types("Ana\n")
	if side := u.character("Ana").Side; side != rules.Foe {
		t.Errorf("Ana is on the side %q, not the last one used", side)
	}
	u.types("ana from bandit2 core\n")
	u.sees("12 damage")
}

func TestGearTakesNumbersFromASheetAndFaultsGetTheFocus(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyN)
	u.fill("Name", "Ana", "Shield", "round")
	u.tapKey("Suitfield sheet")
	u.types("Old mail\t14-30\n")
	u.sees("Add a character", "Needed")
	u.types("6\n")
	u.sees("Old mail", "14-30", "size 6")

	u.ctrl(fyne.KeyN)
	u.types("ana\n")
	u.sees("Ana is already here")
	u.fill("Name", "foes")
	u.sees("on the hit line")
	u.fill("Name", "Bo", "Attacks, with ; between them", "bite 4 wibble")
	u.sees("wibble")
}

func TestLayersAreAddedAndReordered(t *testing.T) {
	u := start(t)
	u.switchTo(stamina.Game)
	u.ctrl(fyne.KeyN)
	u.fill("Name", "Ana", "Armor", "padded jack", "Armor 2", "brigandine")
	u.sees("Armor 3")
	u.tap("Add")
	u.beside("Padded Jack (house)")
	u.tap("Move down")
	if first := u.PieceName(u.character("Ana").Pieces[0]); first != "Brigandine Armor (house)" {
		t.Errorf("the first piece is %s", first)
	}
}

func TestAnEncounterIsPreparedAndBroughtInTwiceByKeyboard(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyB)
	u.types("\nRoad\n\t2\t\t" + armoredBandits + "\n")
	u.types("\ncougar\n\n")
	u.sees("2 × Bandit", "Cougar")
	u.press(fyne.KeyEscape)
	u.sees("3 foes", "Nobody is here yet")

	u.ctrl(fyne.KeyB)
	u.types("\nbandit1 9 99 core\n")
	u.ctrl(fyne.KeyB)
	u.types("\n")
	u.sees("Bandit 4", "Cougar 2", "Undo: Bring in Road")
	u.ctrl(fyne.KeyZ)
	u.lacks("Bandit 3")

	u.ctrl(fyne.KeyB)
	u.tapKey("encounter menu")
	u.tap("Copy")
	u.tapKey("encounter menu")
	u.tap("Rename…")
	u.types("Bridge\n")
	u.tap("Edit…")
	u.tabTo("Remove")
	u.types(" ")
	u.tap("Done")
	u.sees("1 foe Bridge Cougar")
}

func TestAHitIsCorrectedFromTheLog(t *testing.T) {
	u := start(t).sample()
	u.types("brannoc 12 99 core\nbrannoc heal 5\n")
	u.ctrl(fyne.KeyJ)
	u.press(fyne.KeyDown, fyne.KeyDelete)
	u.sees("Skipped, as it no longer changes anything: Brannoc: healed 5")
	u.press(fyne.KeyEscape)

	u.types("\n21")
	u.sees("7 damage", "16 damage", "1 later step")
	u.types("\n")
	u.sees("Undo: Correct a hit", "Damage 21")
	u.ctrl(fyne.KeyZ)
	u.sees("Damage 12")
	u.lacks("Damage 21")
}

func TestAnActionShowsItsEffectBeforeItIsDone(t *testing.T) {
	u := start(t).sample()
	u.types("mira 8 50 core\n")
	u.tap("Heal…")
	u.types("5")
	u.sees("Healed 5: damage 8 to 3")
}

func TestTheStashGroupsAndTotals(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyN)
	u.tapKey("field copies")
	u.types("3\t\t \t\t" + armoredBandits + "\n")
	u.tap("More", "Clear the foes…", "Keep the gear")
	u.sees("3 × Heavy steel chainmail", "90 coins", "6 pieces")
	u.tapKey("stash menu")
	u.tap("Discard all 3")
	u.sees("3 pieces")
}

func TestAPastedCharacterUpdatesTheirNamesake(t *testing.T) {
	player := start(t).sample()
	player.tap("Edit…")
	player.fill("Suit", "steel chainmail")
	player.tap("Save")
	player.tapKey("character menu")
	player.tap("Copy character")

	gm := start(t).sample()
	gm.paste(player.App.Clipboard().Content())
	gm.sees("Mira is already here", "gambeson", "steel chainmail")
	gm.atEverySize("pasting")
	gm.types("\n")
	gm.sees("Undo: Update Mira", "Mira has been updated.", "steel chainmail")
	gm.lacks("Mira 2")
}

func TestTheSidePanesAndTheirDialogsFitEveryWindow(t *testing.T) {
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.sample()
		check := func(what string) { u.atEverySize(fmt.Sprint(game.Name, ", ", what)) }
		first := u.Campaign().Characters()[0]
		attack, rolls := game.Hit.Roll(u.Env(), rules.ExampleValues(game.Hit.Attack), u.Dice)
		u.must(u.Campaign().Execute(campaign.HitCommand{Target: first.ID, Attack: attack, Rolls: rolls}))

		u.ctrl(fyne.KeyI)
		check("a character")
		u.types("\n")
		check("editing")
		u.tap("More", "Numbers from a sheet")
		check("editing, with more")
		u.press(fyne.KeyEscape)

		u.ctrl(fyne.KeyJ)
		for _, size := range layoutSizes { // a long entry is cut short in its row, and shown whole below
			u.resize(size)
			u.checkLayout("the log")
		}
		u.types("\n1")
		check("correcting")
		u.press(fyne.KeyEscape)

		u.ctrl(fyne.KeyB)
		check("encounters")
		u.tap("Edit…")
		check("an encounter")
		u.press(fyne.KeyEscape)

		u.must(u.Campaign().Execute(campaign.ClearFoesCommand{KeepGear: true}))
		u.ctrl(fyne.KeyT)
		check("the stash")
	}
}

func TestAddAnotherGoesOnToTheNextCharacter(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyN)
	u.ctrl(fyne.KeyN)
	u.sees("Needed")
	u.types("Ana\t6\t4")
	u.ctrl(fyne.KeyN)
	u.sees("(Ana added)")
	u.types("Bo\n")
	if ana, bo := u.character("Ana"), u.character("Bo"); ana.Values["wgt"] != "6" || bo.Values["wgt"] != "" {
		t.Errorf("Ana has %v, and Bo %v", ana.Values, bo.Values)
	}
	u.lacks("Add a character")
}

func TestTheAddDialogNeedsNoScrollingInTheSmallestWindow(t *testing.T) {
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.resize(fyne.NewSize(640, 470))
		u.ctrl(fyne.KeyN)
		u.sees("How many", "Name", "Note", "More")
	}
}

func TestAWolfsNaturalArmorIsAskedForAtOnce(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyN)
	u.fill("Creature", "wolf")
	u.sees("Needs a range")
	u.atEverySize("adding a wolf")
	u.tap("Add")
	u.types("4-8\n")
	u.types("wolf 9 5 core\n")
	u.sees("4-8", "Undo: ")
	u.lacks("not stated")
}

func TestStrikingOutAreaHitCountsTheOtherTargets(t *testing.T) {
	u := start(t).sample()
	u.types("goblins 4 50 core\n")
	u.ctrl(fyne.KeyJ)
	u.press(fyne.KeyDelete)
	u.sees("2 more lines", "Struck out too")
	u.tap("Strike out")
	u.reads("and the same for 2 other targets")
}
