package gui

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The test driver runs everything inline and has no window manager, signals or keyboard. These tests have all three.

// desk is a screen with a window manager, and one user's folders.
type desk struct {
	*display
	program, home, cache string
	env                  []string // more, for the programs started from now on
}

func newDesk(t *testing.T) *desk {
	program := builtBy(t, "make test", "PAVISE_BINARY")
	d := &desk{display: startDisplay(t), program: program, home: t.TempDir(), cache: t.TempDir()}
	ready := filepath.Join(t.TempDir(), "ready")
	d.spawn(d.home, "openbox", "--sm-disable", "--startup", "touch '"+ready+"'")
	d.waitFor("the window manager", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	return d
}

func (d *desk) waitFor(what string, holds func() bool) {
	d.Helper()
	if !eventually(holds) {
		d.Fatalf("waited in vain for %s", what)
	}
}

type process struct {
	*exec.Cmd
	stderr strings.Builder
	window string
}

func (d *desk) spawn(home, program string, args ...string) *process {
	p := &process{Cmd: exec.Command(program, args...)}
	p.Env = append(os.Environ(), "DISPLAY="+d.name, "PAVISE_HOME="+home, "LANG=en_US.UTF-8",
		"XDG_CONFIG_HOME="+d.TempDir(), "XDG_CACHE_HOME="+d.cache)
	p.Env = append(p.Env, d.env...)
	p.Stderr = &p.stderr
	if err := p.Start(); err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() {
		_ = p.Process.Kill()
		_ = p.Wait()
	})
	return p
}

// open returns once Pavise's window has the keyboard.
func (d *desk) open(home string) *process {
	p := d.spawn(home, d.program)
	p.window = d.xdotool("search", "--sync", "--all", "--onlyvisible", "--pid", strconv.Itoa(p.Process.Pid), "--name", "^Pavise$")
	d.xdotool("windowactivate", "--sync", p.window)
	return p
}

func (d *desk) altTabTo(p *process) {
	d.xdotool("keydown", "alt", "sleep", "0.2", "key", "Tab", "sleep", "0.2", "keyup", "alt")
	d.waitFor("the other window", func() bool { return d.xdotool("getactivewindow") == p.window })
}

// waitAWhile kills a program that will not end.
func (p *process) waitAWhile() error {
	stop := time.AfterFunc(time.Minute, func() { _ = p.Process.Kill() })
	defer stop.Stop()
	return p.Wait()
}

func (d *desk) endsWell(p *process) {
	d.Helper()
	err := p.waitAWhile()
	if err != nil || strings.Contains(p.stderr.String(), "Fyne error") {
		d.Errorf("%v: %s", err, p.stderr.String())
	}
}

// filesWith names the files that match a pattern and hold some text.
func filesWith(text string, pattern ...string) (found []string) {
	paths, _ := filepath.Glob(filepath.Join(pattern...))
	for _, path := range paths {
		if data, _ := os.ReadFile(path); strings.Contains(string(data), text) {
			found = append(found, path)
		}
	}
	return found
}

func (d *desk) campaignsWith(text string) []string {
	return filesWith(text, d.home, "campaigns", "*.json")
}

// saved waits until one campaign's file holds the text.
func (d *desk) saved(text string) {
	d.Helper()
	d.waitFor(text+" to be saved", func() bool { return len(d.campaignsWith(text)) == 1 })
}

func (d *desk) addCharacter(name string) {
	d.Helper()
	d.xdotool("key", "ctrl+n")
	d.enter(name)
	d.saved(`"` + name + `"`)
}

func TestTheRealWindow(t *testing.T) {
	d := newDesk(t)
	other := d.open(t.TempDir())
	app := d.open(d.home)
	d.addCharacter("Sefa")
	d.addCharacter("Mira")
	d.enter("mira 17 7")
	d.saved("Mira: HALF: 8 damage")

	d.altTabTo(other)
	d.altTabTo(app)
	d.enter("sefa 9 90 core")
	d.saved("Sefa: FULL: 9 damage")
	d.xdotool("key", "ctrl+z")
	d.saved(`"undone"`)

	d.xdotool("key", "ctrl+1", "ctrl+2", "ctrl+3", "ctrl+4", "ctrl+6", "ctrl+7", "ctrl+q")
	d.endsWell(app)
	if filesWith(`"Forge"`, d.home, "settings.json") == nil {
		t.Error("the tab was not remembered")
	}

	d.open(d.home)
	d.xdotool("key", "ctrl+shift+z")
	d.waitFor("the redo after a restart", func() bool { return len(d.campaignsWith(`"undone"`)) == 0 })
	d.saved("Sefa: FULL: 9 damage")
}

func TestTheRealWindowEndsInGoodOrderWhenToldTo(t *testing.T) {
	// Under nohup the program would inherit an ignored SIGHUP. A caught one is not inherited.
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	defer signal.Stop(hangUp)

	for _, ending := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		t.Run(ending.String(), func(t *testing.T) {
			d := newDesk(t)
			app := d.open(d.home)
			d.addCharacter("Mira")
			_ = app.Process.Signal(ending) // endsWell tells
			d.endsWell(app)
			if filesWith(`"Party"`, d.home, "settings.json") == nil {
				t.Error("the tab was not remembered")
			}
		})
	}
}

func TestTheRealWindowLosesNothingWhenKilledWhileSavesFail(t *testing.T) {
	d := newDesk(t)
	app := d.open(d.home)
	d.addCharacter("Mira")

	// A file in the data folder's place stops even root from saving.
	aside := filepath.Join(t.TempDir(), "aside")
	d.must(os.Rename(d.home, aside))
	d.must(os.WriteFile(d.home, nil, 0o600))
	d.enter("mira 17 7")
	d.waitFor("a rescue copy", func() bool {
		return filesWith("Mira: HALF: 8 damage", d.cache, "pavise-rescue-*", "[^.]*") != nil
	})
	d.must(app.Process.Kill())
	_ = app.Wait()
	d.must(os.Remove(d.home))
	d.must(os.Rename(aside, d.home))

	d.open(d.home)
	d.xdotool("key", "Return")
	d.saved("Mira: HALF: 8 damage")
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}
