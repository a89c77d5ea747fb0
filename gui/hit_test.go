package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestHitOpensEmptyAndAnswersAsYouType(t *testing.T) {
	u := start(t)
	u.sees("No answer yet", "Damage is needed")
	u.enterExample()
	u.sees("HALF: 8 damage", "1 degree, Hand/Arm", "drive 20", "7 more drive and it is full damage", "2/3 of 10-28")
	u.types("30") // the first field has the focus, with its text selected
	u.sees("HALF: 15 damage")
	u.fill("Drive", "27")
	u.sees("FULL: 30 damage")
	u.fill("Injury", "core", "Drive", "17")
	u.sees("NONE: 0 damage")
	u.tap("Melee")
	u.sees("HALF: 15 damage", "Shield ignored", "melee attack", "ranged only")
	u.tap("More", "Power Defense")
	u.sees("NONE: 0 damage")
	u.tap("Less")
	u.sees("Also counted: Power Defense")
}

func TestBadInputReplacesTheAnswerWithAMessage(t *testing.T) {
	for _, c := range [][3]string{
		{"Damage", "", "Damage is needed"}, {"Damage", "-3", "negative"}, {"Drive", "2.5", "whole number"},
		{"Drive", "99999999999999999999", "too large"}, {"Drive", "5000000", "at most"},
		{"Suit, or its range", "28-10", "reversed"}, {"Damage", "2d6+", "Damage:"},
		{"Suit, or its range", "tinfoil", "no row is named"}, {"Damage", "1000d10000", "Damage:"},
	} {
		u := start(t)
		u.fill(c[0], c[1])
		u.sees("No answer yet", c[2])
		u.lacks("HALF", "WORKING")
		u.disabled("Copy as text")
	}
}

func TestAFieldTakesTheWheelOnlyOnceItsTextOutgrowsIt(t *testing.T) {
	u := start(t)
	u.Native.Resize(leastSize)
	scrollsItsPane := func() bool {
		before := u.field("Damage")
		test.Scroll(u.Native.Canvas(), before.centre(), 0, -10)
		return u.field("Damage").box != before.box
	}
	if !scrollsItsPane() {
		t.Error("the wheel did nothing over a short number")
	}
	u.fill("Damage", "1d6+2d8+3d10+4d12+1d4+100")
	u.sees("111 to 204")
	if scrollsItsPane() {
		t.Error("text longer than its field has no scroller, so it runs over the next field")
	}
}

func TestACreatureWithNoStatedAttackKeepsWhatWasTyped(t *testing.T) {
	u := start(t)
	u.fill("Damage", "12", "Creature's attack", "wolf")
	if damage, drive := u.field("Damage").text, u.field("Drive").text; damage != "12" || drive != "" {
		t.Errorf("damage is %q, and the example's drive %q", damage, drive)
	}
	u.fill("Drive", "49")
	u.sees("FULL: 12 damage")
	u.fill("Creature's attack", "goblin")
	u.lacks("FULL: 12 damage")
}

func TestAHugePasteIsRefused(t *testing.T) {
	u := start(t).enterExample()
	u.paste(strings.Repeat("9", 1<<20))
	u.sees("too long to paste here")
	u.press(fyne.KeyEscape)
	u.sees("HALF: 8 damage")
}

func TestRangesAreReadHoweverTheyAreWritten(t *testing.T) {
	u := start(t).enterExample()
	for _, span := range []string{"10–28", "10 - 28", "10 to 28"} {
		u.fill("Suit, or its range", span)
		u.sees("HALF: 8 damage", "14-26")
	}
}

func TestDiceShowOddsThenTheRoll(t *testing.T) {
	u := start(t).enterExample()
	u.types("2D6 +3")
	u.sees("2d6 + 3: 5 to 15", "4.8 damage on average", "mean 4.75", "30.6%", "chance of none 41.7%")
	u.tap("Roll")
	u.sees("HALF: ", "Damage rolled: 2d6")
	u.lacks("on average")
	u.tap("Odds")
	u.sees("on average")
}

func TestSlowOddsGiveWayToNewInput(t *testing.T) {
	u := start(t).enterExample()
	u.hurried = true
	u.types("100d100")
	u.lacks("HALF")
	u.fill("Damage", "1d2+16")
	u.sees("8.5 damage on average")
	u.fill("Damage", "100d100")
	u.sees("2524.8 damage on average")
}

func TestHitAppliesToACharacter(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key4)
	u.fill("Who is hit", "brannoc", "Damage", "17", "Drive", "40")
	u.lacks("Suit, or its range")
	u.sees("HALF: 8 damage")
	u.press(fyne.KeyReturn)
	u.sees("Applied. Brannoc: HALF: 8 damage", "Undo: Hit Brannoc")
	u.ctrl(fyne.KeyZ)
	u.sees("Undone: Hit Brannoc")
}

func TestUndoBelongsToAFieldBeingTypedIn(t *testing.T) {
	u := start(t).sample()
	u.types("sefa 9 90 core\nmira")
	u.ctrl(fyne.KeyZ)
	u.sees("Undo: Hit Sefa")
	u.ctrl(fyne.KeyZ)
	u.sees("Undone: Hit Sefa")
}

func TestTabPicksFromAListAndMovesOn(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key2)
	u.fill("WGT", "7")
	u.ctrl(fyne.Key2)
	u.types("plate steel\theav\t")
	u.sees("Heavy steel full plate, size 7")
	u.types("9")
	u.sees("Heavy steel full plate, size 9")
}

func TestASecondClickOnRollNeverApplies(t *testing.T) {
	u := start(t).sample()
	u.resize(fyne.NewSize(683, 738))
	u.ctrl(fyne.Key4)
	u.fill("Who is hit", "sefa", "Damage", "2d6", "Drive", "50")
	roll := u.find("Roll")
	u.click(roll)
	u.click(roll)
	u.sees("Damage rolled")
	u.lacks("Undo: Hit Sefa")
}
