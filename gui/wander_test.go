package gui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"pavise/rules/games"
)

var wanders = flag.Int("wanders", 6, "how many random walks to take through each game")

var (
	wanderWords = []string{"7", "0", "-1", "12 30", "2d6", "1d2+16", "10-28", "foes 9 9\n", "9 20\n1",
		"a", "\n", "大", "1000000", "x y z", " "}
	wanderKeys = []fyne.KeyName{
		fyne.KeyReturn, fyne.KeyEscape, fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown, fyne.KeyRight,
		fyne.KeyBackspace, fyne.KeyPageDown, fyne.KeyEnd,
	}
	wanderShortcuts = []fyne.KeyName{
		fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5, fyne.Key6, fyne.Key7,
		fyne.KeyZ, fyne.KeyY, fyne.KeyL, fyne.KeyN, fyne.KeyV,
	}
)

// Whatever is tapped or typed, in any order: nothing crashes, the answer shown is
// the one that the visible form gives, and what is on screen is what is saved.
func TestWandering(t *testing.T) {
	for _, game := range games.All {
		for seed := range *wanders {
			t.Run(fmt.Sprint(game.ID, seed), func(t *testing.T) {
				u, rng := start(t), rand.New(rand.NewPCG(uint64(seed), 7))
				u.switchTo(game)
				u.sample().App.Clipboard().SetContent(sampleTable(t, "faulty-armor.csv"))
				u.hurried = seed%2 == 1 // half the walks type on while jobs are running
				for range 100 {
					u.wander(rng)
					u.checkFresh()
				}
				want := slices.Clone(u.Campaign().Characters())
				if got := u.restart().Campaign().Characters(); !cmp.Equal(got, want, cmpopts.EquateEmpty()) {
					t.Errorf("saved %v\nshown %v", got, want)
				}
			})
		}
	}
}

func (u *user) wander(rng *rand.Rand) {
	switch n := rng.IntN(50); {
	case n < 5 && !u.Window.Covered():
		u.wanderOnHit(rng)
	case n < 25:
		u.tapAny(rng)
	case n < 35:
		u.types(wanderWords[rng.IntN(len(wanderWords))])
	case n < 44:
		u.press(wanderKeys[rng.IntN(len(wanderKeys))])
	case n < 48:
		u.ctrl(wanderShortcuts[rng.IntN(len(wanderShortcuts))])
	case len(u.Game().Rulings) > 0 && !u.Window.Covered():
		u.ctrl([]fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key6}[rng.IntN(3)])
		u.menu("Rulings…")
		u.press([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown}[rng.IntN(2)], fyne.KeyReturn)
	}
}

// wanderOnHit takes the steps that chance alone would seldom string together: rolling, and changing the target.
func (u *user) wanderOnHit(rng *rand.Rand) {
	for range 4 {
		u.ctrl(fyne.Key4)
		if rng.IntN(3) == 0 {
			u.focusedEntry().SelectAll()
			u.types("1d2+16\n")
		} else {
			u.Window.Focus("character")
			u.press([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown}[rng.IntN(2)])
		}
		u.checkFresh()
	}
}

func (u *user) tapAny(rng *rand.Rand) {
	// Fyne's own file dialogs read the real disk.
	targets := slices.DeleteFunc(u.look(), func(t thing) bool {
		return strings.HasPrefix(t.text, "Browse") || strings.HasPrefix(t.text, "Open a file")
	})
	controls := slices.DeleteFunc(slices.Clone(targets), func(t thing) bool { return t.isText() || t.key() == "step" })
	if len(controls) > 0 && rng.IntN(4) > 0 {
		targets = controls
	}
	u.click(targets[rng.IntN(len(targets))])
}
