package gui

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/spf13/afero"

	"pavise/rules/app/store"
)

// These benchmarks time what the eye sees: the release build's pixels on a real X server, beside a bare Fyne window's.

// scanLines is every eighth line of the screen, which no line of text can slip between.
func (d *display) scanLines(into []byte) []byte {
	const header, lineBytes, lines, spacing = 4096, 1366 * 4, 760, 8
	into = slices.Grow(into[:0], lines/spacing*lineBytes)[:lines/spacing*lineBytes]
	for i := range lines / spacing {
		if _, err := d.pixels.ReadAt(into[i*lineBytes:(i+1)*lineBytes], int64(header+i*spacing*lineBytes)); err != nil {
			d.Fatal(err)
		}
	}
	return into
}

// watch does something, and says how long the screen took to change first and last. It ends once the screen has been still.
func (d *display) watch(stillFor time.Duration, do func()) (first, last time.Duration) {
	before := d.scanLines(nil)
	var now []byte
	began := time.Now()
	do()
	for first == 0 || time.Since(began) < last+stillFor {
		time.Sleep(500 * time.Microsecond)
		now = d.scanLines(now)
		if !bytes.Equal(now, before) {
			last = time.Since(began)
			if first == 0 {
				first = last
			}
			before, now = now, before
		}
		if time.Since(began) > 20*time.Second {
			d.Fatal("the screen never changed, or never came to rest")
		}
	}
	return first, last
}

// launch returns once the program's window is fully drawn, and says how long that took.
func (d *display) launch(program, home string) (*exec.Cmd, time.Duration) {
	d.xdotool("mousemove", "1365", "767") // clear of the window, where it would light something up
	app := exec.CommandContext(d.Context(), program)
	app.Env = append(os.Environ(), "DISPLAY="+d.name, "PAVISE_HOME="+home, "XDG_CONFIG_HOME="+d.TempDir(), "LANG=en_US.UTF-8")
	_, drawn := d.watch(time.Second, func() {
		if err := app.Start(); err != nil {
			d.Fatal(err)
		}
	})
	return app, drawn
}

func (d *display) kill(app *exec.Cmd) {
	d.watch(50*time.Millisecond, func() {
		_ = app.Process.Kill()
		_ = app.Wait()
	})
}

func readProc(t testing.TB, app *exec.Cmd, file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", app.Process.Pid, file))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func number(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64)
	return n
}

func residentMiB(t testing.TB, app *exec.Cmd) float64 {
	return number(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindStringSubmatch(readProc(t, app, "status"))[1]) / 1024
}

// idlePercent is the share of one core that a program uses while it is left alone.
func idlePercent(t testing.TB, app *exec.Cmd) float64 {
	const seconds = 5
	hundredths := func() float64 {
		stat := strings.Fields(readProc(t, app, "stat"))
		return number(stat[13]) + number(stat[14])
	}
	before := hundredths()
	time.Sleep(seconds * time.Second)
	return (hundredths() - before) / seconds
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
func median(values []float64) float64      { return slices.Sorted(slices.Values(values))[len(values)/2] }

func reportAgainstBare(b *testing.B, ours, bare []float64, unit string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(ours), unit)
	b.ReportMetric(median(ours)/median(bare), unit+"/bare")
}

// homeWith is a data folder that opens on the Party tab.
func homeWith(b *testing.B, w workload) string {
	u := startIn(b, store.DataDirectory{Fs: afero.NewOsFs(), Dir: b.TempDir(), Lock: store.FileLock})
	u.load(w).Native.Resize(defaultSize)
	u.must(u.close())
	return u.DataDir.Dir
}

// BenchmarkStartup opens each in turn, and compares the medians of the time to the first full frame, and of memory a second later.
func BenchmarkStartup(b *testing.B) {
	const rounds = 11
	pavise, bare := builtBy(b, "make bench", "PAVISE_BINARY"), builtBy(b, "make bench", "PAVISE_BARE")
	screen := startDisplay(b)
	cases := []struct {
		name, program, home string
		drawn, memory       []float64
		idle                float64
	}{
		{name: "bare", program: bare, home: b.TempDir()},
		{name: "new user", program: pavise, home: b.TempDir()},
		{name: "usual", program: pavise, home: homeWith(b, usualLoad)},
		{name: "200 characters", program: pavise, home: homeWith(b, workload{times: 1, characters: 200, log: 10_000})},
	}
	for round := range rounds {
		for i := range cases {
			c := &cases[i]
			app, drawn := screen.launch(c.program, c.home)
			c.drawn = append(c.drawn, milliseconds(drawn))
			c.memory = append(c.memory, residentMiB(b, app))
			if round == rounds-1 {
				c.idle = idlePercent(b, app)
			}
			screen.kill(app)
		}
	}
	for _, c := range cases {
		b.Run(c.name, func(b *testing.B) {
			reportAgainstBare(b, c.drawn, cases[0].drawn, "ms-drawn")
			reportAgainstBare(b, c.memory, cases[0].memory, "MiB")
			b.ReportMetric(c.idle, "idle-CPU-%")
		})
	}
}

// keyboard is one xdotool that stays running, so that starting it is not timed.
type keyboard struct {
	*display
	script io.Writer
}

func (d *display) keyboard() keyboard {
	tool := exec.CommandContext(d.Context(), "xdotool", "-")
	tool.Env = append(os.Environ(), "DISPLAY="+d.name)
	script, err := tool.StdinPipe()
	if err == nil {
		err = tool.Start()
	}
	if err != nil {
		d.Fatal(err)
	}
	return keyboard{d, script}
}

func (k keyboard) press(keys string) { _, _ = fmt.Fprintln(k.script, "key --delay 0", keys) }

// time presses each key and times the first change of pixels, at a random moment of Fyne's sixtieth of a second.
func (k keyboard) time(keys []string) (times []float64) {
	for _, key := range keys {
		time.Sleep(rand.N(17 * time.Millisecond))
		first, _ := k.watch(60*time.Millisecond, func() { k.press(key) })
		times = append(times, milliseconds(first))
	}
	return times
}

// typeAndErase is the keys that type each text and take it out again.
func typeAndErase(texts ...string) (keys []string) {
	for _, text := range texts {
		for _, letter := range text {
			keys = append(keys, strings.ReplaceAll(string(letter), " ", "space"))
		}
		keys = append(keys, slices.Repeat([]string{"BackSpace"}, len(text))...)
	}
	return keys
}

// BenchmarkKeyToPixels types on every tab, with answers that have not been shown before, and compares the medians.
func BenchmarkKeyToPixels(b *testing.B) {
	const rounds = 3
	pavise, bare := builtBy(b, "make bench", "PAVISE_BINARY"), builtBy(b, "make bench", "PAVISE_BARE")
	screen := startDisplay(b)
	keys := screen.keyboard()
	numbers := typeAndErase("3", "8", "5", "1", "9", "4")
	upAndDown := []string{"Down", "Down", "Down", "Down", "Up", "Up", "Up", "Up"}
	scenes := []struct {
		name, reach string // reach is the keys that lead there
		keys        []string
	}{
		{"Tables", "ctrl+1", typeAndErase("steel", "cor")},
		{"Build", "ctrl+2 ctrl+d", upAndDown},
		{"Combine", "ctrl+3 ctrl+d", upAndDown},
		{"Hit", "ctrl+4 ctrl+d End", numbers},
		{"Party", "ctrl+5", typeAndErase("mira 17 20 arm")},
		{"Shop", "ctrl+6 ctrl+d End", numbers},
		{"Forge", "ctrl+7", upAndDown},
	}
	open := func(program, home string) *exec.Cmd {
		app, _ := screen.launch(program, home)
		screen.xdotool("search", "--onlyvisible", "--name", "^Pavise$", "windowfocus", "--sync")
		time.Sleep(200 * time.Millisecond)
		return app
	}
	loads := []workload{usualLoad, tenfoldLoad}
	homes := []string{homeWith(b, usualLoad), homeWith(b, tenfoldLoad)}
	times := map[string][]float64{}
	for range rounds {
		app := open(bare, b.TempDir())
		times["bare"] = append(times["bare"], keys.time(slices.Repeat(numbers, 3))...)
		screen.kill(app)
		for i, load := range loads {
			app = open(pavise, homes[i])
			for _, scene := range scenes {
				keys.press(scene.reach)
				time.Sleep(400 * time.Millisecond)
				name := load.name + "/" + scene.name
				times[name] = append(times[name], keys.time(scene.keys)...)
			}
			screen.kill(app)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(times)) {
		b.Run(name, func(b *testing.B) { reportAgainstBare(b, times[name], times["bare"], "ms") })
	}
}
