package system

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
)

func TestShortcutsFollowTheLayout(t *testing.T) {
	larger, smaller := Shortcut(fyne.KeyPlus), Shortcut(fyne.KeyMinus)
	for name, c := range map[string]struct {
		press
		want fyne.Shortcut
	}{
		"US equals":           {press{types: "="}, larger},
		"US plus":             {press{types: "=", shift: true}, larger},
		"US six":              {press{types: "6", digit: "6"}, nil},
		"German plus":         {press{types: "+"}, larger},
		"French minus":        {press{types: "-", digit: "6"}, smaller},
		"French six":          {press{types: "-", digit: "6", shift: true}, Shortcut(fyne.Key6)},
		"French one":          {press{types: "&", digit: "1", shift: true}, Shortcut(fyne.Key1)},
		"French one, unshift": {press{types: "&", digit: "1"}, nil},
		"undo":                {press{types: "z"}, nil},
		"redo":                {press{types: "z", shift: true}, &fyne.ShortcutRedo{}},
	} {
		var ran bool
		item := &fyne.MenuItem{Shortcut: c.want, Action: func() { ran = true }}
		runShortcut(fyne.NewMainMenu(fyne.NewMenu("", item)), c.meaning())
		if ran != (c.want != nil) || c.want == nil && c.meaning() != nil {
			t.Errorf("%s means %v, want %v", name, c.meaning(), c.want)
		}
	}
}

func TestAWindowIsFittedToItsScreen(t *testing.T) {
	laptop, monitor := image.Rect(0, 30, 1366, 728), image.Rect(1366, 0, 3926, 1440)
	for window, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(50, 50, 850, 650):       image.Rect(50, 50, 850, 650),
		image.Rect(100, 100, 1340, 790):    image.Rect(100, 38, 1340, 728),
		image.Rect(-900, -300, 1660, 1100): laptop,
		image.Rect(1300, 0, 3860, 1400):    image.Rect(1366, 0, 3926, 1400),
		image.Rect(-900, 50, -100, 650):    image.Rect(0, 50, 800, 650),
	} {
		if got := fit(window, mostCovered(window, []image.Rectangle{laptop, monitor})); got != want {
			t.Errorf("%v became %v, want %v", window, got, want)
		}
	}
}
