package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"pavise/rules/app/campaign"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
)

func TestARollOutlastsAChangeOfTargetButTheOldFormDoesNot(t *testing.T) {
	u := start(t).sample()
	u.ctrl(fyne.Key4)
	u.tap("Example")
	u.fill("Who is hit", "mira", "Damage", "1d2+16")
	u.tap("Roll")
	u.fill("Who is hit", "described")
	u.sees("HALF: ", "Damage rolled")
	u.lacks("5-9")
	u.checkFresh()
}

func TestTheTablesFollowARulingAndUndoTakesItBack(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key1)
	u.tap("Edit…")
	u.fill("Range", "12-30")
	u.press(fyne.KeyReturn)
	roundedDown := u.screen()
	u.menu("Rulings…")
	u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	u.sees("Undo: Change rulings")
	u.checkFresh()
	if u.Env().Rulings["rounding"] != "up" || u.screen() == roundedDown {
		t.Fatalf("the rulings are %v", u.Env().Rulings)
	}
	u.ctrl(fyne.KeyZ)
	u.sees("Undone: Change rulings", "12-30", "Undo: Edit Gambeson")
	u.checkFresh()
	if len(u.Env().Rulings) > 0 || u.Campaign().UndoName() != "" {
		t.Errorf("the rulings are %v, after %q", u.Env().Rulings, u.Campaign().UndoName())
	}
	u.ctrl(fyne.KeyY)
	u.ctrl(fyne.Key5)
	u.ctrl(fyne.KeyZ) // from the campaign's history this time
	u.ctrl(fyne.Key1)
	u.sees("Undo: Edit Gambeson")
}

func TestEachCampaignKeepsItsHistoryAndItsInputs(t *testing.T) {
	u := start(t)
	u.tap("Example")
	u.fill("Drive", "27")
	u.switchTo(slots.Game)
	u.switchTo(lurasko.Game)
	u.sees("FULL: 17 damage")

	u.sample().types("sefa 9 90 core\nbran 4")
	u.ctrl(fyne.Key1)
	u.tapKey("More")
	u.tap("Copy this row")
	u.ctrl(fyne.Key2)
	u.fill("Type", "gambeson", "WGT", "7")
	u.tap("Heavy")
	u.switchTo(slots.Game)
	u.switchTo(lurasko.Game)
	u.menu("New campaign…")
	u.types("Friday\n")
	u.lacks("Hit Sefa")
	u.fill("Campaign", "sample")
	u.sees("bran 4", "Undo: Hit Sefa")
	u.ctrl(fyne.Key2)
	u.sees("Heavy gambeson")
	u.ctrl(fyne.KeyZ)
	u.sees("Undone: Hit Sefa")
	u.ctrl(fyne.Key1)
	u.sees("Undo: Copy Gambeson")
}

func TestEachSidePaneKeepsItsOwnScrolling(t *testing.T) {
	u := start(t).sample()
	for range 30 {
		u.must(u.Campaign().Execute(campaign.GivePieceCommand{Piece: u.Campaign().Characters()[0].Pieces[0]}))
	}
	u.tap("Stash")
	u.press(fyne.KeyPageDown, fyne.KeyPageDown)
	u.tap("Character")
	u.sees("Edit…")
}

func TestWaitingForALockLeavesTheWindowFree(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key1)
	unlock, err := u.DataDir.AcquireLock("tables/lurasko.json")
	u.must(err)
	u.hurried = true
	u.click(u.find("Hide house rows"))
	u.types("steel")
	if status := u.Status().Text; status != "Waiting for another copy of Pavise…" || !u.hasControl("Build this") {
		t.Errorf("the status is %q", status)
	}
	unlock()
	u.sees("Undo: Hide house rows", "Steel chainmail")
}

func TestAColumnThatDoesNotFitIsAKeyAway(t *testing.T) {
	u := start(t)
	u.resize(leastSize)
	u.ctrl(fyne.Key1)
	u.tap("Coral biomail")
	seen := map[string]bool{}
	for range 10 {
		for _, heading := range u.look() {
			seen[heading.text] = true
		}
		u.press(fyne.KeyRight)
	}
	for _, column := range u.Game().Tables[0].Columns {
		if !column.Advanced && !seen[column.Label] {
			t.Errorf("%s was never shown", column.Label)
		}
	}
}

// forget has Fyne drop some widgets' renderers, as it does once they have been out of view for a minute.
func forget(t *testing.T, widgets []fyne.Widget) {
	t.Run("time passes", func(t *testing.T) {
		for _, widget := range widgets {
			test.TempWidgetRenderer(t, widget)
		}
	})
}

func widgetsWithin(parent fyne.Widget) (all []fyne.Widget) {
	for _, object := range test.WidgetRenderer(parent).Objects() {
		if child, isWidget := object.(fyne.Widget); isWidget {
			all = append(append(all, child), widgetsWithin(child)...)
		}
	}
	return all
}

func TestATabLeftForLongTakesTheFirstKey(t *testing.T) {
	u := start(t).sample()
	content := u.Window.Content().(fyne.Widget)
	for i, tab := range allTabs {
		u.menu(string(tab))
		home, shown := u.Window.Focused(), widgetsWithin(content)
		u.menu(string(allTabs[(i+1)%len(allTabs)]))
		stillShown := widgetsWithin(content)
		forget(t, slices.DeleteFunc(shown, func(widget fyne.Widget) bool { return slices.Contains(stillShown, widget) }))
		u.Window.Update(func() { u.navigator.visit(tab) })
		if u.Window.Focused() != home {
			t.Errorf("back on %s, typing still goes to the tab before", tab)
		}
	}
}
