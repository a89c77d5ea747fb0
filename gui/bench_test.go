package gui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
)

// workload is how much a benchmark's user has stored.
type workload struct {
	name            string
	times           int // the rows of each table, against the shipped ones
	characters, log int
}

var (
	usualLoad   = workload{"usual", 1, 17, 200}
	tenfoldLoad = workload{"tenfold", 10, 200, 10_000}
)

// grow imports n more rows into a table, which are its own under other names.
func (u *user) grow(table *rules.Table, n int) {
	shipped := u.Env().Rows(table.ID)
	if n == 0 || len(shipped) == 0 {
		return
	}
	rows := make([]rules.Row, n)
	for i := range rows {
		rows[i] = shipped[i%len(shipped)]
		rows[i].Cells = rows[i].Cells.With(nameField.Key, fmt.Sprintf("Own %c%d", 'a'+i*7%26, i))
	}
	var text strings.Builder
	u.must(tableimport.Export(&text, table, rows))
	file, err := tableimport.Paste(text.String())
	u.must(err)
	page, err := file.Table(u.Game(), u.Env(), table)
	u.must(err)
	_, err = u.EditTables(func(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
		return tables.Import(game, page)
	})
	u.must(err)
}

// load fills the open game's tables and a sample campaign.
func (u *user) load(w workload) *user {
	for _, table := range u.Game().Tables {
		u.grow(table, (w.times-1)*len(u.Env().Rows(table.ID)))
	}
	c := u.sample().Campaign()
	for sample := c.Characters(); len(c.Characters()) < w.characters; {
		_, err := c.Duplicate(sample[len(c.Characters())%len(sample)].ID)
		u.must(err)
	}
	for line := c.Line(); len(c.Log()) < w.log; {
		line.Set("all "+u.attack(17), 0)
		for !line.Enter(u.Dice) {
			u.must(line.Problem())
			line.Pick(0)
		}
	}
	u.must(c.Flush())
	u.Window.Update(nil)
	return u
}

// attack is what follows a name on the hit line.
func (u *user) attack(damage int) string {
	formats := map[rules.GameID]string{
		"lurasko": "%d 20 arm", "stamina": "%d direct 3", "awry": "%d slash", "armourer": "%d crushing", "slots": "%d",
	}
	return fmt.Sprintf(formats[u.Game().ID], damage)
}

// timeKeys times each key that a round presses, and reports the mean and the 99th percentile.
func timeKeys(b *testing.B, round func(n int, key func(press func()))) {
	var times []time.Duration
	var total time.Duration
	for n := 0; b.Loop(); n++ {
		round(n, func(press func()) {
			began := time.Now()
			press()
			times = append(times, time.Since(began))
			total += times[len(times)-1]
		})
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()*1000/float64(len(times)), "ms/key")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// retyping replaces the text of some fields, with values that Fyne has not cached.
func (u *user) retyping(text func(n int) string, fields ...*widgets.Entry) func(*testing.B) {
	return func(b *testing.B) {
		timeKeys(b, func(n int, key func(func())) {
			field := fields[n%len(fields)]
			u.Native.Canvas().Focus(field)
			field.SelectAll()
			for _, letter := range text(n) {
				key(func() { field.TypedRune(letter) })
			}
			u.catchUp()
		})
	}
}

func (u *user) pressing(keys ...fyne.KeyName) func(*testing.B) {
	return func(b *testing.B) {
		timeKeys(b, func(n int, key func(func())) { key(func() { u.press(keys[n%len(keys)]) }) })
	}
}

// numbers is the fields in view that hold one.
func (u *user) numbers() (fields []*widgets.Entry) {
	for _, seen := range u.look() {
		entry, isEntry := seen.object.(*widgets.Entry)
		if _, err := strconv.Atoi(seen.text); isEntry && err == nil && !entry.Disabled() {
			fields = append(fields, entry)
		}
	}
	return fields
}

func (u *user) entry(label string) *widgets.Entry { return u.field(label).object.(*widgets.Entry) }
func (u *user) focusedEntry() *widgets.Entry      { return u.Window.Focused().(*widgets.Entry) }

func someNumber(n int) string { return strconv.Itoa(3 + n*7%23) }
func someSearch(n int) string { return []string{"steel", "own q", "leather", "1", "book"}[n%5] }

func BenchmarkKeystroke(b *testing.B) {
	for _, game := range games.All {
		for _, w := range []workload{usualLoad, tenfoldLoad} {
			b.Run(string(game.ID)+"/"+w.name, func(b *testing.B) {
				u := start(b)
				u.switchTo(game)
				u.load(w)
				u.hurried = true
				u.timeTabs(b)
				u.timeParty(b)
				if game == lurasko.Game {
					u.timeLurAskoTabs(b)
				}
			})
		}
	}
}

func (u *user) timeTabs(b *testing.B) {
	u.menu(string(tablesTab))
	b.Run("Tables", u.retyping(someSearch, u.focusedEntry()))
	u.menu(string(buildTab))
	u.tap("Example", "From my sheet")
	u.Window.Update(func() { u.Session().Bench.Form().Set(rules.ExampleValues(u.Session().Bench.Kind().Fields)) })
	b.Run("Build", u.retyping(someNumber, u.numbers()...))
	u.menu(string(hitTab))
	u.tap("Example")
	fields := u.numbers()
	b.Run("Hit with dice", u.retyping(func(n int) string { return someNumber(n) + "d12+" + someNumber(n+1) }, fields[0]))
	b.Run("Hit", u.retyping(someNumber, fields...))
	b.Run("switching tabs", func(b *testing.B) {
		tabs := u.navigator.offered()
		timeKeys(b, func(n int, key func(func())) { key(func() { u.menu(string(tabs[n%len(tabs)])) }) })
	})
}

func (u *user) timeParty(b *testing.B) {
	u.menu(string(partyTab))
	name := u.Campaign().Characters()[0].Name + ","
	targets := []string{"all", name, name, name}
	b.Run("Party", u.retyping(func(n int) string { return targets[n%len(targets)] + " " + u.attack(n%90) }, u.focusedEntry()))
	u.press(fyne.KeyEscape)
	b.Run("Party applying", func(b *testing.B) {
		line := u.Campaign().Line()
		timeKeys(b, func(n int, key func(func())) {
			u.Window.Update(func() { line.Set(name+" "+u.attack(1+n%90), 0) })
			for line.Text() != "" {
				line.Pick(0)
				key(func() { u.press(fyne.KeyReturn) })
			}
			key(func() { u.ctrl(fyne.KeyZ) })
		})
	})
}

func (u *user) timeLurAskoTabs(b *testing.B) {
	u.menu(string(combineTab))
	u.tap("Example")
	b.Run("Combine", u.retyping(someNumber, u.entry("Armor bonus")))
	u.menu(string(shopTab))
	u.tap("Example")
	b.Run("Shop", u.retyping(func(n int) string { return strconv.Itoa(50 + n*37%900) }, u.entry("Budget, coins")))
	u.menu(string(forgeTab))
	b.Run("Forge", u.pressing(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyUp, fyne.KeyUp, fyne.KeyUp))
}

func BenchmarkTenThousandRows(b *testing.B) {
	u := start(b)
	u.grow(u.Game().Tables[0], 10_000)
	u.menu(string(tablesTab))
	search := u.focusedEntry()
	isHeading := func(seen thing) bool { return strings.HasPrefix(string(seen.key()), "sort by") }
	headings := slices.DeleteFunc(u.look(), func(seen thing) bool { return !isHeading(seen) })
	u.hurried = true
	b.Run("sort", func(b *testing.B) {
		timeKeys(b, func(n int, key func(func())) { key(func() { u.click(headings[n%len(headings)]) }) })
	})
	b.Run("search", u.retyping(someSearch, search))
	b.Run("WGT", u.retyping(someNumber, u.entry("For WGT")))
	u.menu(string(hitTab))
	u.tap("Example")
	b.Run("Hit", u.retyping(func(n int) string { return fmt.Sprint("own q", n) }, u.entry("Suit, or its range")))
}
