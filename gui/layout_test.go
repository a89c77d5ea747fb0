package gui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
	"pavise/rules/games"
)

var layoutSizes = []fyne.Size{leastSize, {Width: 683, Height: 738}, defaultSize, {Width: 1920, Height: 1050}}

// checkLayout fails on anything that overlaps, or is cut off where no scrolling would show it.
func (u *user) checkLayout(where string) {
	u.Helper()
	u.settle()
	all := u.everything()
	for i, a := range all {
		if a.cutAcross() || a.cutDown() && !a.scrolls {
			u.Errorf("%s: %q at %v is clipped to %v", where, a.text, a.box, a.clip)
		}
		for _, b := range all[:i] {
			if collide(a, b) {
				u.Errorf("%s: %q at %v overlaps %q at %v", where, a.text, a.box, b.text, b.box)
			}
		}
	}
}

// collide lets a control lie over words, which may be its own, and a list hold anything.
func collide(a, b thing) bool {
	const lineSpacing, focusRings = 5, 5
	_, aIsControl := a.object.(*draw.Hotspot)
	_, bIsControl := b.object.(*draw.Hotspot)
	shared := intersection(intersection(a.box, a.clip), intersection(b.box, b.clip))
	switch {
	case a.control().Role == draw.ListRole || b.control().Role == draw.ListRole:
		return false
	case aIsControl && b.isText():
		return straddles(b, shared)
	case bIsControl && a.isText():
		return straddles(a, shared)
	case aIsControl || bIsControl:
		return shared.W > focusRings && shared.H > focusRings
	}
	return shared.W > pixel && shared.H > lineSpacing
}

// straddles says whether words are partly under a control and partly not.
func straddles(words thing, shared draw.Box) bool {
	visible := intersection(words.box, words.clip)
	return shared.W > 5 && shared.H > 5 && (shared.W < visible.W-5 || shared.H < visible.H-6)
}

// checkNothingShortened fails on words that were cut to fit. A label may end in dots of its own.
func (u *user) checkNothingShortened(where string) {
	u.Helper()
	all := u.everything()
	for _, words := range all {
		isOwnLabel := func(control thing) bool { return !control.isText() && control.text == words.text }
		stem, dotted := strings.CutSuffix(words.text, "…")
		isSeries := strings.Contains(stem, ", ") && strings.Trim(stem, "0123456789, ") == ""
		if words.isText() && dotted && !isSeries && !slices.ContainsFunc(all, isOwnLabel) {
			u.Errorf("%s: %q is cut short", where, words.text)
		}
	}
}

// atEverySize checks what is showing, such as a dialog.
func (u *user) atEverySize(where string) {
	u.Helper()
	for _, size := range layoutSizes {
		u.resize(size)
		u.checkLayout(fmt.Sprintf("%s at %v", where, size))
		if size == defaultSize {
			u.checkNothingShortened(where)
		}
	}
	u.resize(defaultSize)
}

func TestEveryTabFitsEveryWindow(t *testing.T) {
	for _, game := range games.All {
		u := start(t)
		u.switchTo(game)
		if least := u.Native.Content().MinSize(); least.Width > leastSize.Width || least.Height > leastSize.Height {
			t.Fatalf("the window needs %v", least)
		}
		for _, stage := range []string{"empty", "sample"} {
			for _, tab := range u.navigator.offered() {
				u.menu(string(tab))
				if u.hasControl("Example") {
					u.atEverySize(fmt.Sprint(game.Name, ", ", stage, ", ", tab, " as it opens"))
					u.tap("Example")
				}
				u.lacks("No answer yet")
				u.atEverySize(fmt.Sprint(game.Name, ", ", stage, ", ", tab))
			}
			if stage == "empty" {
				u.sample()
			}
		}
		u.menu(string(tablesTab))
		for _, table := range game.Tables {
			u.tap(table.Title)
			u.atEverySize(game.Name + ", " + table.Title)
			u.tap("Add row…")
			u.atEverySize(game.Name + ", adding to " + table.Title)
			u.press(fyne.KeyEscape)
		}
		u.menu(string(buildTab))
		for _, kind := range game.Pieces {
			u.tap(kind.Title, "From my sheet")
			u.atEverySize(game.Name + ", " + kind.Title + " from a sheet")
		}
	}
}

func TestEveryDialogOfTheMenusFitsEveryWindow(t *testing.T) {
	u := start(t).sample()
	for _, label := range []string{
		"New campaign…", "Export this campaign…", "Rename this campaign…", "Delete this campaign…", "Rulings…",
		"Add a character…", "About",
	} {
		u.menu(label)
		u.atEverySize(label)
		u.press(fyne.KeyEscape)
	}
}

func TestTheLayoutCheckSeesOverlapAndClipping(t *testing.T) {
	faults := map[string]func(*draw.Painter, draw.Box){
		"overlap": func(p *draw.Painter, _ draw.Box) {
			p.Text(draw.Box{W: 90, H: 20}, "One label", draw.Body)
			p.Text(draw.Box{X: 20, W: 90, H: 20}, "Another", draw.Body)
		},
		"across": func(p *draw.Painter, area draw.Box) { p.Text(draw.Box{X: area.W - 9, W: 90, H: 20}, "Edge", draw.Body) },
		"down": func(p *draw.Painter, area draw.Box) {
			p.Text(draw.Box{Y: area.H + 50, W: 90, H: 20}, "Edge", draw.Body)
		},
	}
	for name, fault := range faults {
		u := start(t)
		u.Window.Open(&draw.Layer{Draw: fault})
		counter := &errorCounter{TB: t}
		u.TB = counter
		u.checkLayout(name)
		if counter.errors != 1 {
			t.Errorf("%s: %d faults were found", name, counter.errors)
		}
	}
}

type errorCounter struct {
	testing.TB
	errors int
}

func (c *errorCounter) Errorf(string, ...any) { c.errors++ }

func TestTabReachesEveryControl(t *testing.T) {
	u := start(t).sample()
	for _, tab := range u.navigator.offered() {
		u.menu(string(tab))
		reached := map[fyne.CanvasObject]bool{}
		for range len(u.everything()) {
			u.Native.Canvas().FocusNext()
			focused := u.Window.Focused().(fyne.CanvasObject)
			reached[focused] = true
			if !slices.ContainsFunc(u.look(), func(seen thing) bool { return seen.object == focused }) {
				t.Fatalf("%s: the focus is on something out of view: %+v", tab, focused)
			}
		}
		for _, control := range u.everything() {
			if control.control().Do != nil && !control.control().Disabled && !reached[control.object] {
				t.Errorf("%s: Tab never reaches %q", tab, control.text)
			}
		}
	}
}
