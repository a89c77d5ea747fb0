package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules/games/awry"
)

func startAwry(t *testing.T) *user {
	u := start(t)
	u.switchTo(awry.Game)
	u.tap("Example")
	return u
}

func TestAwryConditionsWeakenASuitUntilItIsGone(t *testing.T) {
	u := startAwry(t)
	u.sees("4 damage", "3 stopped", "4 Standard")
	u.tap("Crush")
	u.sees("5 damage")
	u.fill("Condition", "7 Battered")
	u.tap("Telling blow")
	u.sees("5 damage", "armour now 8 Damaged", "every reduction is 1 lower")
	u.atEverySize("a telling blow")
	u.fill("Condition", "12 Disintegrated")
	u.sees("7 damage", "Attackers to hit 0", "Movement 0", "Awry chance 0 in 20", "it is Disintegrated")
	u.atEverySize("a Disintegrated suit")
}

func TestAwryNamesAShieldConditionWithNoShield(t *testing.T) {
	u := startAwry(t)
	u.tap("More")
	u.fill("Shield condition", "9 Broken")
	u.reads("Shield condition ignored", "no shield is held")
}

func TestAwryRollsThePartialArmourBonus(t *testing.T) {
	u := startAwry(t)
	u.tap("More", "Partial armour")
	u.fill("Hit by", "3", "GM's bonus", "2d6-2")
	u.reads("AGL check")
	u.atEverySize("the odds of partial armour")
	u.tap("Roll")
	u.reads("GM's bonus rolled", "AGL check modifier")
}

func TestAwryTableReachesEveryColumn(t *testing.T) {
	u := startAwry(t)
	u.ctrl(fyne.Key1)
	u.tap("Cost") // the heading, which sorts
	u.sees("1100", "380", "Weight")
	for _, size := range []fyne.Size{{Width: 683, Height: 738}, {Width: 640, Height: 470}} {
		u.resize(size)
		unseen := map[string]bool{}
		for _, column := range awry.Game.Tables[0].Columns {
			unseen["sort by "+column.Label] = true
		}
		for range 10 {
			u.tapKey("earlier columns")
		}
		for range 10 {
			for _, shown := range u.look() {
				delete(unseen, string(shown.key()))
			}
			u.tapKey("later columns")
		}
		if len(unseen) > 0 {
			t.Errorf("at %v, these are out of reach: %v", size, unseen)
		}
	}
}

func TestAwryFightFromTheLine(t *testing.T) {
	u := startAwry(t).sample()
	u.types("tamsin 7 slash telling\n")
	u.sees("Tamsin: 6 damage", "6 Dinged")
	u.types("bo 7 slash telling")
	u.atEverySize("the choice of a piece to degrade")
	u.types(" shield\n")
	u.sees("shield now 5 Scratched", "7 Battered")
	u.types("bo 6 direct\n")
	u.sees("Bo: 6 damage")
	u.types("bo repair\n")
	u.types("bo partial 5\n")
	u.sees("partial +5")
	u.types("bo 7 pierce by 2 pass\n")
	u.sees("Bo: 4 damage")
	u.types("bo stow\n")
	u.sees("partial +5", "shield stowed")
	u.atEverySize("a fighter with two states")
}
