package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (d *desk) remembers(setting string) {
	d.Helper()
	d.waitFor(setting, func() bool { return filesWith(setting, d.home, "settings.json") != nil })
}

// Keys are pressed by X11's number for their place, as a finger would.
func TestTheRealWindowFollowsTheKeyboardLayout(t *testing.T) {
	const keypadPlus, keypadMinus, usual = "86", "82", "19"
	for layout, keys := range map[string]struct{ larger, smaller, shop string }{
		"us": {larger: "21", smaller: "20", shop: "15"},
		"de": {larger: "35", smaller: "61", shop: "15"},
		"fr": {larger: "shift+21", smaller: "15", shop: "shift+15"},
	} {
		t.Run(layout, func(t *testing.T) {
			d := newDesk(t)
			d.xdotool("key", "shift") // the server makes the keyboard that xdotool types on only now
			d.endsWell(d.spawn(d.home, "setxkbmap", layout))
			app := d.open(d.home)
			for _, step := range []struct {
				key  string
				zoom int
			}{{keys.larger, 110}, {keypadPlus, 120}, {keys.smaller, 110}, {usual, 100}, {keypadMinus, 90}} {
				d.xdotool("key", "ctrl+"+step.key)
				d.remembers(fmt.Sprintf(`"zoom": %d`, step.zoom))
			}
			if filesWith(`"Shop"`, d.home, "settings.json") != nil {
				t.Error("Shop was opened")
			}
			d.xdotool("key", "ctrl+"+keys.shop, "ctrl+q")
			d.endsWell(app)
			d.remembers(`"Shop"`)
		})
	}
}

func TestTheRealWindowFitsTheScreen(t *testing.T) {
	for name, c := range map[string]struct{ size, scale string }{
		"a size from a larger screen": {`"width": 2560, "height": 1400`, "1"},
		"the usual size at 150%":      {`"width": 0, "height": 0`, "1.5"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			d.env = []string{"FYNE_SCALE=" + c.scale}
			settings := `{"format": "pavise settings", "version": 1, ` + c.size + `}`
			d.must(os.WriteFile(filepath.Join(d.home, "settings.json"), []byte(settings), 0o600))
			app := d.open(d.home)
			d.addCharacter("Mira") // by now it has settled

			// The pointer tells where the window's corner is; xdotool's own figure counts the frame twice.
			var x, y, width, height int
			d.xdotool("mousemove", "--window", app.window, "0", "0")
			_, err := fmt.Sscanf(d.xdotool("getmouselocation"), "x:%d y:%d", &x, &y)
			d.must(err)
			_, geometry, _ := strings.Cut(d.xdotool("getwindowgeometry", app.window), "Geometry: ")
			_, err = fmt.Sscanf(geometry, "%dx%d", &width, &height)
			d.must(err)
			if y == 0 || x+width > 1366 || y+height > 768 || width < 1300 || height < 700 {
				t.Errorf("it is %dx%d at %d,%d", width, height, x, y)
			}
		})
	}
}

func TestTheRealWindowSaysWhyItCannotOpen(t *testing.T) {
	lacks := []string{"MESA_GL_VERSION_OVERRIDE=1.4", "__GLX_VENDOR_LIBRARY_NAME=none LIBGL_DRIVERS_PATH=/none", "DISPLAY="}
	for _, lack := range lacks {
		t.Run(lack, func(t *testing.T) {
			d := newDesk(t)
			d.env = strings.Fields(lack)
			app := d.spawn(d.home, d.program)
			_ = app.waitAWhile() // the status is checked below
			if app.ProcessState.ExitCode() != 2 || !strings.Contains(app.stderr.String(), "needs a screen and OpenGL 2.1") {
				t.Errorf("%v: %s", app.ProcessState, app.stderr.String())
			}
		})
	}
}

func TestTheRealWindowOpensTheCardFromAnyFolder(t *testing.T) {
	d := newDesk(t)
	d.home = filepath.Join(d.home, "Zoë's données 100% #1")
	tools := t.TempDir()
	d.must(os.WriteFile(filepath.Join(tools, "xdg-open"), []byte("#!/bin/sh\ncp \"$1\" \"$0.html\"\n"), 0o700))
	d.env = []string{"PATH=" + tools + ":" + os.Getenv("PATH")}
	d.open(d.home)
	d.addCharacter("Mira")
	d.xdotool("key", "ctrl+p")
	d.waitFor("the card", func() bool { return filesWith("Mira", tools, "*.html") != nil })
}
