package editor_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

// BenchmarkPreview uses 200 characters, nearly all of them foes in armor, and 10,000 logged hits.
func BenchmarkPreview(b *testing.B) {
	c := apptest.NewSample(lurasko.Game)
	for len(c.Characters()) < 200 {
		assert.NoError(b, c.Execute(campaign.DuplicateCharacterCommand{Character: 9}))
	}
	assert.NoError(b, c.ClearLog())
	for len(c.Log()) < 10_000 {
		apptest.PlayLines(b, c, "all 17 20 ranged by 12 arm")
	}
	interpreter := newLine(c).Interpreter
	runPreview := func(name, text string, visibleCount int) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				preview, err := interpreter.Preview(text, 0)
				if visibleCount == 0 {
					continue
				}
				assert.NoError(b, err)
				preview.Describe()
				for index := range min(visibleCount, len(preview.Targets)) {
					preview.ComputeResult(index)
				}
			}
		})
	}
	runPreview("one target", "mira 17, 20 drive ranged", 1)
	runPreview("195 foes take cover, 20 in view", "foes cover 6", 20)
	runPreview("an unknown word", "foes 30 12 wibble", 0)
	runPreview("195 foes, 20 in view", "foes 30 12", 20)
	runPreview("195 foes, every result", "foes 30 12", campaign.MaxCharacters)

	rows := slices.Clone(c.Env().Rows(lurasko.CreaturesTable))
	for index := range 10_000 {
		cells := rows[0].Cells.With(rules.NameKey, fmt.Sprint("Goblin kin ", index))
		rows = append(rows, rules.Row{Table: lurasko.CreaturesTable, Cells: cells})
	}
	tables := maps.Clone(c.Env().Tables)
	tables[lurasko.CreaturesTable] = rules.NewRows(rows, nil)
	assert.NoError(b, c.UpdateTables(tables))
	runPreview("10,000 creatures", "mira goblin ranged cover 6", 1)
}
