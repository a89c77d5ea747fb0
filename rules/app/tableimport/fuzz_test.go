package tableimport_test

import (
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

// FuzzTable reads any text as any table and answers its problems. Whatever is then accepted must survive an export.
func FuzzTable(f *testing.F) {
	type target struct {
		game  *rules.Game
		table *rules.Table
	}
	var targets []target
	for _, game := range games.All {
		for _, table := range game.Tables {
			var out strings.Builder
			assert.NoError(f, tableimport.Export(&out, table, catalog.BuiltIn(game, table)[:1]))
			for _, separator := range []string{",", "\t", " "} {
				f.Add(replaceAll(out.String(), ",", separator), uint8(len(targets)), uint8(0))
			}
			targets = append(targets, target{game, table})
		}
	}
	for _, name := range []string{"browser-armor.txt", "spaces-armor.txt", "excel-de-armor.csv", "faulty-armor.csv"} {
		f.Add(readSample(f, name), uint8(0), uint8(1))
	}
	for _, name := range []string{"markdown-shields.md", "whole-page.html", "whole-page.txt", "one-cell-per-line.txt"} {
		f.Add(readSample(f, name), uint8(1), uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, which, choice uint8) {
		to := targets[int(which)%len(targets)]
		file, err := tableimport.Paste(text)
		if err != nil {
			return
		}
		d, err := file.Table(to.game, catalog.NewBuiltInEnv(to.game), to.table)
		if err != nil {
			return
		}
		for range 8 {
			resolveFirstProblem(d, int(choice))
		}
		d.Notes()
		if rows, _ := d.Result(); len(rows) > 0 {
			assertRoundTrip(t, to.game, to.table, rows)
		}
	})
}

func resolveFirstProblem(page *tableimport.Page, choice int) {
	if problems := page.Problems(); len(problems) > 0 {
		problems[0].Answers[choice%len(problems[0].Answers)].Apply()
	}
}
