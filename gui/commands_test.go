package gui

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// BenchmarkCommands times the release build as a whole process, on the data folders that the window is timed on.
func BenchmarkCommands(b *testing.B) {
	pavise := builtBy(b, "make bench", "PAVISE_BINARY")
	for _, w := range []workload{usualLoad, tenfoldLoad} {
		home := homeWith(b, w)
		run := func(b *testing.B, args, input string) string {
			cmd := exec.CommandContext(b.Context(), pavise, strings.Fields(args)...)
			cmd.Env, cmd.Stdin = append(os.Environ(), "PAVISE_HOME="+home), strings.NewReader(input)
			out, err := cmd.CombinedOutput()
			if err != nil {
				b.Fatalf("%s: %v: %s", args, err, out)
			}
			return string(out)
		}
		const hit = "lurasko hit armor=Gambeson drive=20 damage="
		for _, c := range []struct{ name, args, input string }{
			{"hit", "calc " + hit + "17", ""},
			{"odds", "calc " + hit + strings.Repeat("10d12+", w.times) + "3", ""},
			{"shop", "calc lurasko shop wgt=7 str=5 budget=300", ""},
			{"batch", "calc - --json", strings.Repeat(hit+"17\n", 100*w.times)},
			{"export", "export lurasko armor", ""},
			{"import", "import lurasko armor - --dry-run", run(b, "export lurasko armor", "")},
		} {
			b.Run(w.name+"/"+c.name, func(b *testing.B) {
				for b.Loop() {
					run(b, c.args, c.input)
				}
			})
		}
	}
}
