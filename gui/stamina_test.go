package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules/games/lurasko"
	"pavise/rules/games/stamina"
)

func TestLaurelsAndLootOffersWhatNothingBeats(t *testing.T) {
	u := start(t)
	u.switchTo(stamina.Game)
	u.tap("Example")
	u.lacks("Combine", "Shop", "Forge")
	u.sees("Laurels & Loot", "8 SP lost", "Protect SP", "a split does better", "Split: 1 to IP", "Protect IP")
	u.tap("Split: 1 to IP")
	u.sees("7 SP, 2 IP lost")
	u.fill("Protect", "sp")
	u.sees("7 SP, 3 IP lost", "does better")

	u.sample().types("jon 9 direct 3\n")
	u.sees("7 SP, 2 IP lost", "8 SP lost")
	u.lacks("7 SP, 3 IP lost")
	u.types("i\n")
	u.sees("Jonbril: 8 SP lost", "2 / 24")
	u.switchTo(lurasko.Game)
	u.sees("Nobody is here yet", "Forge")
	u.lacks("My campaign 2")
	u.switchTo(stamina.Game)
	u.sees("2 / 24")
}

func startLaurels(t *testing.T) *user {
	u := start(t)
	u.switchTo(stamina.Game)
	return u.sample()
}

func TestLaurelsAndLootWarnsBeforeAPieceIsDestroyed(t *testing.T) {
	u := startLaurels(t)
	u.types("bandit 2\nbandit 2\n")
	u.sees("1/12 on Padded Jack (house)")
	u.lacks("destroyed")
	u.types("bandit 2")
	u.sees("Padded Jack (house) destroyed")
	u.lacks("No loss")
	u.atEverySize("a hit that destroys a piece")
}

func TestLaurelsAndLootWearsPiecesInTheOrderListed(t *testing.T) {
	u := startLaurels(t)
	u.tapKey("menu of Chain Mail Shirt (house)")
	u.tap("Move up")
	u.types("jon 1\n")
	u.reads("Durability 29 of 30", "Durability 19 of 25")
}

func TestLaurelsAndLootPricesARepairFirst(t *testing.T) {
	u := startLaurels(t)
	u.tap("Repair…")
	u.sees("6 cp, or 6 sp hired")
	u.atEverySize("the repair dialog")
	u.fill("Points", "4")
	u.sees("4 cp, or 4 sp hired")
	u.press(fyne.KeyReturn)
	u.reads("Durability 23 of 25")

	u.types("jon cut chain\njon repair 5 chain")
	u.sees("5 cp")
	u.types("\n")
	u.reads("Spare · 2 Half points, Durability 6 of 30", "Stops 1 SP or 2 IP")
}

func TestLaurelsAndLootHasAWordForEachButton(t *testing.T) {
	u := startLaurels(t)
	u.tap("Hesper")
	for _, step := range [][2]string{
		{"helmet off", "30 SP, 16 IP (Stops 1 SP or 10 IP)"},
		{"stow", "30 SP, 16 IP (Stops 1 SP or 5 IP)"},
		{"armor off", "30 SP, 16 IP (Stops nothing)"},
		{"armor on", "30 SP, 16 IP (Stops 2 SP or 6 IP)"},
		{"ready", "30 SP, 16 IP (Stops 2 SP or 11 IP)"},
		{"spend 5", "25 SP, 16 IP (Stops"},
		{"2 direct 4 bypass", "23 SP, 12 IP (Stops"},
		{"heal 3", "23 SP, 15 IP (Stops"},
		{"recover 6", "29 SP, 15 IP (Stops"},
		{"cut", "29 SP, 15 IP (Stops 0 SP or 5 IP)"},
	} {
		u.types("hesper " + step[0] + "\n")
		u.sees(step[1])
	}
	u.types("lark deny dex\n")
	u.tap("Lark")
	u.sees("(Stops 2 SP or 2 IP)")
	u.types("lark allow dex\n")
	u.sees("(Stops 5 SP or 5 IP)")
}
