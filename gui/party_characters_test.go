package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestRemovingSomeoneWithGearAsksAboutIt(t *testing.T) {
	u := start(t).sample()
	u.tapKey("character menu")
	u.tap("Remove", "Keep the gear")
	u.sees("2 pieces", "Done: Remove Mira, keeping their gear")
}

func TestAddEditDuplicateAndClear(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.KeyN)
	u.press(fyne.KeyReturn)
	u.sees("eeded")
	u.types("Ōtake 大竹\n")
	u.types("9 12\n")
	u.sees("9 damage", "WGT and bCON")
	u.tap("Edit…")
	u.fill("Name", "Otake", "WGT", "5", "bCON", "4")
	u.press(fyne.KeyReturn)
	u.sees("Undo: Rename", "2 untyped")
	u.tapKey("character menu")
	u.tap("Duplicate")
	u.sees("Otake 2", "Unhurt")

	u.ctrl(fyne.KeyN)
	u.fill("How many", "3", "Creature", "cougar")
	u.tap("Add")
	u.sees("Cougar 1", "Cougar 3")
	u.tap("More", "Clear the foes…")
	u.lacks("Cougar")
}

func TestStatesChangeTheNumbers(t *testing.T) {
	u := start(t).sample()
	u.reads("18-36")
	u.lacks("Standux folded")
	u.tap("Shield stowed")
	u.lacks("18-36")
	u.tap("Cover")
	u.types("5\n")
	u.sees("Cover 5")
	u.reads("15-33")
	u.types("mira 8 50 core\n")
	u.tap("Heal…")
	u.types("5\n")
	u.sees("3 damage")
	u.tap("Make camp")
	u.sees("Brannoc", "Suit taken off.", "15 min, 2 with help")
	u.press(fyne.KeyEscape)
	u.sees("suit off")
	u.lacks("24-40")
}

func TestACharacterTravelsThroughAChat(t *testing.T) {
	u := start(t).sample()
	u.tapKey("character menu")
	u.tap("Copy character")
	text := u.App.Clipboard().Content()
	other := start(t)
	other.ctrl(fyne.KeyL)
	other.paste("here she is:\n" + text + "\nsee you on Tuesday")
	other.sees("Mira", "10-28", "Round (house)")
	other.paste(strings.ReplaceAll(text, "\n", " "))
	other.tap("Add a copy")
	other.sees("Mira 2")
	other.press(fyne.KeyEscape)
	other.ctrl(fyne.KeyP)
	if card, err := other.DataDir.Read("party-card.html"); err != nil || !strings.Contains(string(card), "Mira") {
		t.Errorf("the party card: %v", err)
	}
}
