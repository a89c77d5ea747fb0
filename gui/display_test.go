package gui

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// display is an X server without a monitor, for the real window.
type display struct {
	testing.TB
	name   string
	pixels *os.File
}

// builtBy is the program that a make target names in the environment.
func builtBy(t testing.TB, target, variable string) string {
	if os.Getenv(variable) == "" {
		t.Skip(target + " runs this")
	}
	return os.Getenv(variable)
}

func startDisplay(t testing.TB) *display {
	if runtime.GOOS != "linux" {
		t.Skip("the real window is driven on Linux, under Xvfb")
	}
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", dir, "-screen", "0", "1366x768x24")
	out, err := server.StdoutPipe()
	must(err)
	must(server.Start())
	t.Cleanup(func() { _ = server.Process.Signal(os.Interrupt); _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	must(err)
	pixels, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	must(err)
	t.Cleanup(func() { _ = pixels.Close() })
	return &display{t, ":" + strings.TrimSpace(number), pixels}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func (d *display) xdotool(args ...string) string {
	d.Helper()
	cmd := exec.CommandContext(d.Context(), "timeout", append([]string{"60", "xdotool"}, args...)...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name)
	out, err := cmd.CombinedOutput()
	if err != nil {
		d.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (d *display) enter(text string) {
	d.xdotool("type", text)
	d.xdotool("key", "Return")
}
