package gui

import (
	"testing"

	"pavise/rules/games/armourer"
)

func startArmourer(t *testing.T) *user {
	u := start(t)
	u.switchTo(armourer.Game)
	u.tap("Example")
	return u
}

func TestArmourerPlaysTheBooksExample(t *testing.T) {
	u := startArmourer(t)
	u.sees("4 damage", "Resistance 3, no Bane Dice")
	u.tap("Natural attack")
	u.sees("3 damage", "Resistance 4, no Bane Dice", "Vulnerable ignored")
	u.tap("Natural attack")
	u.fill("Type", "Thrusting")
	u.sees("Resistance 4, no Bane Dice")
	u.fill("Second type", "Cutting")
	u.sees("declares the type before rolling")
	u.atEverySize("two types side by side")
	u.fill("Type", "Cutting")
	u.sees("Resistance 4, 2 Bane Dice")
}

func TestArmourerLeadsWithACriticalRollGivenAlone(t *testing.T) {
	u := startArmourer(t)
	u.tap("More")
	u.fill("Damage", "", "Helm rating", "2", "Critical roll", "64")
	u.sees("Critical Injury 44")
	u.fill("Helm rating", "", "Critical roll", "d100")
	u.sees("Critical Injury 50.5")
	u.lacks("damage on average", "no damage")
	u.atEverySize("the odds of a critical roll")
}

func TestArmourerFightFromTheLine(t *testing.T) {
	u := startArmourer(t).sample()
	u.types("aldous 7 bite\n")
	u.sees("Aldous: 3 damage", "no Bane Dice as Crushing")
	u.types("brenna 7 claws\n")
	u.sees("Brenna: 2 damage", "2 Bane Dice as Crushing")
	u.types("aldous 7 crushing claws gaps\n")
	u.sees("Aldous: 4 damage")
	u.types("brenna crit 64\n")
	u.sees("Brenna: Critical Injury 44")
	u.types("brenna helm off\n")
	u.sees("helm off")
}

func TestArmourerGivesWholeBaneDiceBeforeTheRoll(t *testing.T) {
	u := startArmourer(t).sample()
	u.sees("Cutting, Thrusting 4 Bane", "Cutting 3/1 Bane")
	u.types("outlaw cutting")
	u.sees("Resistance 3", "3 Bane Dice")
	u.atEverySize("an attack before its roll")
}

func TestArmourerShowsEachTypeThatIsLeftOpen(t *testing.T) {
	u := startArmourer(t).sample()
	u.types("brenna 7")
	u.sees("Crushing", "4 damage", "2 damage")
	u.atEverySize("the choice of a type")
}
