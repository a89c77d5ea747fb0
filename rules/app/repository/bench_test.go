package repository_test

import (
	"slices"
	"testing"

	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/repository"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

// historyShapes are two ways to log 10,000 hits with a full history: the target count of each step.
var historyShapes = []struct {
	name         string
	targetCounts []int
}{
	{"mostly expired", slices.Concat(slices.Repeat([]int{200}, 49), slices.Repeat([]int{1}, campaign.MaxUndo))},
	{"all undoable", slices.Repeat([]int{50}, campaign.MaxUndo)},
}

// runForEachShape gives benchmark a campaign on disk with 200 characters, nearly all of them foes in armor.
func runForEachShape(b *testing.B, benchmark func(*testing.B, *repository.Repository, *repository.Document)) {
	for _, shape := range historyShapes {
		b.Run(shape.name, func(b *testing.B) {
			r := newDiskRepository(b.TempDir())
			document := assert.Must(r.CreateSample(lurasko.Game))
			assert.NoError(b, document.Close()) // saving each step would only slow the setup
			for len(document.Characters()) < 200 {
				assert.NoError(b, document.Execute(campaign.DuplicateCharacterCommand{Character: 9}))
			}
			assert.NoError(b, document.ClearLog())
			apptest.PlayLines(b, document.Campaign, "mira 17 20 ranged by 12 arm")
			hit := document.LastStep().Commands[0].(campaign.HitCommand)
			assert.NoError(b, document.Undo())
			for _, targetCount := range shape.targetCounts {
				commands := make([]campaign.Command, targetCount)
				for index := range commands {
					hit.Target = document.Characters()[(len(document.Log())+index)%200].ID
					commands[index] = hit
				}
				assert.NoError(b, document.Execute(commands...))
			}
			assert.Equal(b, len(document.Log()), 10_000)
			text := encodeDocument(document)
			writeFile(b, r, document.File(), text)
			benchmark(b, r, openDocument(b, r, document.File()))
			b.ReportMetric(float64(len(text))/1e6, "file-MB")
		})
	}
}

func BenchmarkOpen(b *testing.B) {
	runForEachShape(b, func(b *testing.B, r *repository.Repository, document *repository.Document) {
		assert.NoError(b, document.Close())
		for b.Loop() {
			assert.NoError(b, assert.Must(r.Open(document.File())).Close())
		}
	})
}

// benchmarkLine times entering text while earlier steps are being saved. It undoes each step, untimed, to keep the log's size.
func benchmarkLine(b *testing.B, text string) {
	runForEachShape(b, func(b *testing.B, _ *repository.Repository, document *repository.Document) {
		line := editor.New(document.Campaign, editor.SavedLines{})
		for b.Loop() {
			assert.NoError(b, apptest.EnterLine(line, text, 0))
			b.StopTimer()
			assert.NoError(b, document.Undo())
			b.StartTimer()
		}
	})
}

func BenchmarkApplyHit(b *testing.B) { benchmarkLine(b, "mira 17 20 arm") }

func BenchmarkApplyAreaHit(b *testing.B) { benchmarkLine(b, "foes 30 12") }

func BenchmarkApplyAreaAction(b *testing.B) {
	for _, text := range []string{"foes cover 6", "foes heal 1"} {
		b.Run(text, func(b *testing.B) { benchmarkLine(b, text) })
	}
}

func BenchmarkUndo(b *testing.B) {
	runForEachShape(b, func(b *testing.B, _ *repository.Repository, document *repository.Document) {
		for b.Loop() {
			assert.NoError(b, document.Undo())
			b.StopTimer()
			assert.NoError(b, document.Redo())
			b.StartTimer()
		}
	})
}

// BenchmarkPlanCorrection corrects the oldest hit that can be reached, so it replays the whole history.
func BenchmarkPlanCorrection(b *testing.B) {
	runForEachShape(b, func(b *testing.B, _ *repository.Repository, document *repository.Document) {
		entryIndex := 0
		for assert.ErrorOf(document.FindLoggedCommand(entryIndex)) != nil {
			entryIndex++
		}
		for b.Loop() {
			assert.Must(planCorrection(document.Campaign, entryIndex, "3"))
		}
	})
}
