package gui

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/games"
)

func TestATwentyHitFightByKeyboard(t *testing.T) {
	u := start(t).sample()
	states := [][]rules.Character{u.Campaign().Characters()}
	for _, hit := range [][2]string{
		{"mira 17, 20 drive\nbody\n", "Mira: HALF: 8 damage"},
		{"mi 17 20 arm\n", "Mira: FULL: 17 damage"},
		{"gob2 15dmg 26drv ranged by 21\n", "Goblin 2: FULL: 15 damage"},
		{"foes 30 12\n", "on 5 targets"},
		{"mira goblin\n", "Mira: HALF: 8 damage"},
		{"bran 20 23\n", "Brannoc: NONE"},
		{"20 24\n", "Brannoc: HALF: 10 damage"},
		{"20 41 core\n", "Brannoc: FULL: 20 damage"},
		{"bran 20 41 ranged by 5\n", "Brannoc: HALF: 10 damage"},
		{"bran 20 41 ranged by 16 margin 15\n", "Brannoc: FULL: 20 damage"},
		{"sefa 9 25 ranged cover 6\n", "Sefa: NONE"},
		{"sefa 9 25\n", "Sefa: HALF: 4 damage"},
		{"mira 20 40 core fire\n", "Mira: FULL: 10 damage"},
		{"mira 20 12 core power\n", "Mira: NONE"},
		{"tull 12 15 l\n", "Tull: HALF: 6 damage"},
		{"tull 12 15 core\n", "Tull: NONE"},
		{"ember 40 35\n", "Ember: FULL: 40 damage"},
		{"giant 14 30\n", "Giant Spider: HALF: 7 damage"},
		{"bandit 18 drive 33 damage\n", "Bandit captain: NONE"},
		{"gob1 2 1\n", "Goblin 1: FULL: 2 damage"},
	} {
		u.types(hit[0])
		u.sees("Last hit", hit[1])
		states = append(states, u.Campaign().Characters())
	}
	same := func(step int) {
		t.Helper()
		if got := u.Campaign().Characters(); !reflect.DeepEqual(got, states[step]) {
			t.Fatalf("after %d hits:\n%v\nwant\n%v", step, got, states[step])
		}
	}
	u.seesRow("Mira", "43")
	u.seesRow("Brannoc", "60")
	for step := 19; step >= 0; step-- {
		u.ctrl(fyne.KeyZ)
		same(step)
	}
	u.seesRow("Mira", "10-28 6-18 +8 7 0 4")
	for step := 1; step <= 20; step++ {
		u.ctrl(fyne.KeyY)
		same(step)
	}
	u = u.restart()
	same(20)
	u.seesRow("Mira", "43")
	u.tap("Log")
	u.sees("Goblin 1: FULL: 2 damage", "Injury factor")
}

// rowText is what stands on the line of the list of fighters that starts with a name, from left to right.
func (u *user) rowText(name string) string {
	visible := slices.DeleteFunc(u.look(), func(t thing) bool { return !t.isText() })
	list, _ := u.findWhere(func(t thing) bool { return t.key() == "roster" })
	inList := func(t thing) bool { return intersection(t.box, list.box).W > 0 && intersection(t.box, list.box).H > 0 }
	i := slices.IndexFunc(visible, func(t thing) bool { return t.text == name && inList(t) })
	if i < 0 {
		return ""
	}
	line := visible[i].box
	row := slices.DeleteFunc(visible, func(t thing) bool {
		return !inList(t) || t.box.Middle() < line.Y || t.box.Middle() > line.Bottom()
	})
	slices.SortFunc(row, func(a, b thing) int { return int(a.box.X - b.box.X) })
	var words []string
	for _, t := range row {
		words = append(words, t.text)
	}
	return strings.Join(words, " ")
}

func (u *user) seesRow(name string, texts ...string) {
	u.Helper()
	for _, text := range texts {
		if row := u.rowText(name); !strings.Contains(row, text) {
			u.Fatalf("%s's row is %q, without %q, in:\n%s", name, row, text, u.screen())
		}
	}
}

func (u *user) addFoes(name string, count int) {
	u.Helper()
	foe := rules.Character{ID: campaign.UnassignedID, Name: name, Side: rules.Foe}
	u.must(u.Campaign().Execute(campaign.AddCharactersCommand{Character: foe, Copies: count}))
	u.Window.Update(nil)
}

func TestAQuestionIsAnsweredByAWordOrAPickAndNeverByTheNextLine(t *testing.T) {
	u := start(t).sample()
	u.types("mira 17 20")
	u.sees("Mira: Damage 17, Drive 20", "body HALF: 8 damage", "limb FULL: 17 damage")
	u.atEverySize("a question")
	u.types("\nsefa 18 30 core\n")
	u.sees("Sefa: HALF: 9 damage", "Not applied: mira 17 20")
	u.seesRow("Mira", "7 0 4")
	u.atEverySize("a line that was not applied")

	u.press(fyne.KeyUp)
	u.tap("FULL: 17 damage (4 degrees, untyped)")
	u.seesRow("Mira", "0 > 17")
	u.types("\n")
	u.seesRow("Mira", "17 20 4 untyped")
	u.lacks("Not applied")

	u.types("mira 17 20\n b")
	u.sees("mira 17 20", "HALF: 8 damage", "Enter applies")
	u.lacks("17 damage")
	u.atEverySize("an answer")
	u.press(fyne.KeyEscape)
	u.types("mira 17 20")
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.seesRow("Mira", "25")
	u.types("mira 17 20\t\t\n")
	u.seesRow("Mira", "42")

	u.types("sefa 5 50 amr\n")
	u.sees("did you mean arm?", "Not applied")
	u.atEverySize("a refused line")
	u.press(fyne.KeyEscape, fyne.KeyDown, fyne.KeyDown)
	u.types("9 25\n")
	u.sees("Sefa: HALF: 4 damage")
}

func TestLinesNotAppliedAreCountedUntilDropped(t *testing.T) {
	u := start(t).sample()
	for i := range 9 {
		u.types(fmt.Sprintf("nobody %d 20\ngob1 1 1\n", i))
	}
	u.sees("Not applied: nobody 8 20", "more")
	u.atEverySize("many lines that were not applied")
	u.press(slices.Repeat([]fyne.KeyName{fyne.KeyEscape}, 8)...)
	u.sees("Not applied: nobody 0 20", "Up goes back to it")
}

func TestThePreviewSaysWhoIsDown(t *testing.T) {
	u := start(t).sample()
	u.types("gob2 dies\ngob2 4 50")
	u.sees("Goblin 2 is down")
	u.press(fyne.KeyEscape)
	u.types("gob2 hits mira core")
	u.sees("Goblin 2 is down")
	u.atEverySize("a fallen attacker")
	u.types("\n")
	u.sees("Last hit: Goblin 2's")
}

func TestTheLineSelectsAndActsOnTheWholeTable(t *testing.T) {
	u := start(t).sample()
	u.types("sefa")
	u.atEverySize("a name alone")
	u.types("\n9 25\n")
	u.sees("Sefa: HALF: 4 damage")
	u.types("tull")
	u.ctrl(fyne.KeyI)
	u.types("1 90 core\n")
	u.sees("Tull: FULL: 1 damage")
	u.types("camp\n")
	u.sees("Done: Make camp", "Mira: ")
	u.seesRow("Mira", "suit off")
	u.atEverySize("the summary of making camp")
	u.types("clear foes")
	u.sees("Put their gear in the stash", "Leave their gear")
	u.press(fyne.KeyReturn)
	u.lacks("Goblin 2")
}

func TestActionsAreTypedAndPreviewedOnTheirRows(t *testing.T) {
	u := start(t).sample()
	u.types("sefa 20 90 core\nsefa heal 5")
	u.sees("Healed 5: damage 20 to 15, removing 1 Core degree")
	u.seesRow("Sefa", "20 > 15", "5 Core")
	u.types("\ngob2 down\ngoblins 4 50")
	u.seesRow("Goblin 2", "down")
	u.seesRow("Goblin 3", "0 > 4")
	u.atEverySize("an area hit")
	u.types("\n")
	u.sees("Type one word each, in this order: Goblin 1, Goblin 3")
	u.atEverySize("after an area hit")
	u.types("core leg\n")
	u.seesRow("Goblin 1", "1 Core")
	u.seesRow("Goblin 3", "1 Mobility")
	u.types("all 30 90\n")
	u.tap("Read all 9 results")
	u.sees("Mira: FULL", "Giant Spider: FULL")
	u.atEverySize("all the results")
}

func TestStatesAndNumbersAreNeverHidden(t *testing.T) {
	u := start(t).sample()
	u.addFoes("Captain of the Household Guard of the Duke of Somewhere", 12)
	u.types("mira 9 90 core\nmira 9 90 arm\nmira 9 90 leg\nmira 9 90 per\nmira mount bash cover 6 suit off\n")
	for _, size := range layoutSizes {
		u.resize(size)
		u.types("mira 1 90 core")
		u.sees("suit off", "cover 6", "mounted", "bashed", "2 Core", "Mobility")
		u.checkLayout("many states")
		u.press(fyne.KeyEscape)
		u.types("capt12 5 50")
		u.sees("… 12", "0 > 5")
		u.checkLayout("a long name")
		u.press(fyne.KeyEscape)
	}
}

func TestFourteenFightersFitTheDefaultWindow(t *testing.T) {
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.sample().resize(defaultSize)
		u.addFoes("Rat", 14-len(u.Campaign().Characters()))
		for _, who := range u.Campaign().Characters() {
			u.seesRow(who.Name, who.Name)
		}
		for _, example := range u.Session().Line.ListExamples() {
			u.types(example)
			u.atEverySize(game.Name + ": " + example)
			u.press(fyne.KeyEscape)
		}
		u.menu("Words for the hit line")
		u.reads("heal N", "Back in the fight")
		u.atEverySize(game.Name + "'s words")
	}
}

func TestPagingReadsEveryResultOfALargeGroup(t *testing.T) {
	u := start(t).sample()
	u.addFoes("Rat", 40)
	u.types("rats 5 50")
	u.seesRow("Rat 1", "0 > 5")
	u.lacks("Rat 39")
	u.press(slices.Repeat([]fyne.KeyName{fyne.KeyPageDown}, 8)...)
	u.seesRow("Rat 40", "0 > 5")
	u.sees("Rat 40 FULL: 5 damage")
}

func TestAGroupsLastHitNamesOnlyWhatAllOfThemTook(t *testing.T) {
	u := start(t).sample()
	u.types("mira, tull 12 20 arm\n")
	u.sees("Last hit, on 2 targets: Damage 12, Drive 20")
	u.types("mira, tull 12 8\n")
	for u.Session().Line.Text() != "" {
		u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	}
	if latest := u.Campaign().LastStep().Entries; latest[0].Attack == latest[1].Attack {
		t.Fatalf("both took %s", latest[0].Attack)
	}
	u.sees("Last hit, on 2 targets")
	u.lacks("Last hit, on 2 targets:")
}

func TestTabNeverGetsInTheWayOfALine(t *testing.T) {
	u := start(t).sample()
	u.types("mir\t1d1+9 30 core\t\t\n")
	u.sees("Last hit", "Mira: FULL: 10 damage")
}

func TestExamplesGoAfterAFewHits(t *testing.T) {
	u := start(t).sample()
	u.tap("mira 17 20 arm")
	u.types("\n1 1\n")
	u.sees("Try")
	u.types("1 1\n")
	u.lacks("Try")
}

func TestTheFightersAndTheSidePanesTakeTurnsInANarrowWindow(t *testing.T) {
	u := start(t).sample()
	u.resize(leastSize)
	u.lacks("Edit…")
	u.press(fyne.KeyDown, fyne.KeyRight)
	u.sees("Brannoc", "Edit…")
	u.lacks("Sefa")
	u.press(fyne.KeyEscape)
	u.seesRow("Sefa", "22-40")
	u.tap("Log")
	u.types("giant 14 30")
	u.seesRow("Giant Spider", "0 > 7")
	u.press(fyne.KeyPageDown)
	u.reads("Half damage")
	u.checkLayout("the working")
}

// BenchmarkLineOnEveryone types and applies the slowest kinds of line, with 200 characters.
func BenchmarkLineOnEveryone(b *testing.B) {
	u := start(b)
	u.load(tenfoldLoad)
	u.hurried = true
	u.menu(string(partyTab))
	for _, line := range []string{"all 30 50 core", "all heal 1", "all cover 6", "mira from spider core"} {
		b.Run("typing "+line, u.retyping(func(int) string { return line }, u.focusedEntry()))
		b.Run("applying "+line, func(b *testing.B) {
			timeKeys(b, func(_ int, key func(func())) {
				u.Window.Update(func() { u.Session().Line.SetText(line, 0) })
				key(func() { u.press(fyne.KeyReturn) })
				u.must(u.Session().Line.Problem())
				u.ctrl(fyne.KeyZ)
			})
		})
	}
}
