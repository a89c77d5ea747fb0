package campaign_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

// outcome is what the user sees of one operation, besides the state and the log.
type outcome struct {
	Error              string
	Entries            []campaign.Difference
	Differences        []campaign.Difference
	LaterStepCount     int
	Skipped            []string
	UndoName, RedoName string
}

// operation is one user action. It returns a plan if it is a correction.
type operation struct {
	run    func(*campaign.Campaign) (*campaign.Correction, error)
	isUndo bool
	isRedo bool
}

func (o operation) apply(c *campaign.Campaign) (result outcome) {
	plan, err := o.run(c)
	if plan != nil {
		result = outcome{Entries: plan.Entries, Differences: plan.Differences, LaterStepCount: plan.LaterStepCount, Skipped: plan.Skipped}
		err = c.Correct(plan)
	}
	if err != nil {
		result.Error = err.Error()
	}
	result.UndoName, result.RedoName = c.UndoName(), c.RedoName()
	return result
}

func newOperation(run func(*campaign.Campaign) error) operation {
	return operation{run: func(c *campaign.Campaign) (*campaign.Correction, error) { return nil, run(c) }}
}

func (g contract) drawOperation(t *rapid.T, c *campaign.Campaign) operation {
	kinds := []string{"execute", "execute", "correct", "execute", "undo", "strike out", "execute", "redo", "clear log", "execute"}
	switch kind := rapid.SampledFrom(kinds).Draw(t, "operation"); {
	case kind == "undo":
		undo := newOperation((*campaign.Campaign).Undo)
		undo.isUndo = true
		return undo
	case kind == "redo":
		redo := newOperation((*campaign.Campaign).Redo)
		redo.isRedo = true
		return redo
	case kind == "clear log":
		return newOperation((*campaign.Campaign).ClearLog)
	case kind == "execute" || len(c.Log()) == 0:
		commands := g.drawCommands(t, c)
		return newOperation(func(c *campaign.Campaign) error { return c.Execute(commands...) })
	default:
		entryIndex, hit := drawEntryIndex(t, c), g.drawHit(t, c)
		amendment := campaign.Amendment{
			StrikeOut: kind == "strike out", Target: hit.Target, Attack: hit.Attack, AllTargets: rapid.Bool().Draw(t, "all targets"),
		}
		return operation{run: func(c *campaign.Campaign) (*campaign.Correction, error) {
			return planCorrection(c, entryIndex, amendment)
		}}
	}
}

// drawEntryIndex returns the index of a log entry that can be corrected, or 0 if there is none.
func drawEntryIndex(t *rapid.T, c *campaign.Campaign) int {
	var indexes []int
	for index := range c.Log() {
		if _, err := c.FindLoggedCommand(index); err == nil {
			indexes = append(indexes, index)
		}
	}
	return drawItem(t, "entry", indexes)
}

func TestReopeningChangesNoUndoRedoOrCorrection(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		game := drawItem(t, "game", games.All)
		// The fake clock gives the steps of both campaigns the same times.
		rapid.SyncTest(t, contract{game, catalog.NewBuiltInEnv(game)}.compareWithTwin)
	})
}

// compareWithTwin applies the same operations to a campaign that is saved and reopened, and to a twin that is not.
func (g contract) compareWithTwin(t *rapid.T) {
	r := apptest.NewRepository()
	document := assert.Must(r.CreateSample(g.Game))
	defer func() { _ = document.Close() }()
	twin := assert.Must(campaign.NewSample(g.Game, g.env, document.Name()))
	reopen := func() {
		assert.NoError(t, document.Close())
		reopened, err := r.Open(document.File())
		assert.NoError(t, err)
		document = reopened
	}

	checkpoints, current := []apptest.Checkpoint{apptest.NewCheckpoint(twin)}, 0
	for range rapid.IntRange(4, 20).Draw(t, "operation count") {
		op, revision := g.drawOperation(t, twin), twin.Revision()
		if rapid.Bool().Draw(t, "reopen") {
			reopen()
		}
		assert.Equal(t, op.apply(document.Campaign), op.apply(twin))
		switch {
		case twin.Revision() == revision:
		case op.isUndo:
			current--
		case op.isRedo:
			current++
		default:
			current++
			checkpoints = append(checkpoints[:current], apptest.NewCheckpoint(twin))
		}
		apptest.AssertAt(t, twin, checkpoints[current])
		apptest.AssertAt(t, document.Campaign, checkpoints[current])
		time.Sleep(time.Second)
	}

	reopen()
	for ; current > 0; current-- {
		assert.NoError(t, document.Undo())
		apptest.AssertAt(t, document.Campaign, checkpoints[current-1])
	}
	assert.Equal(t, document.UndoName(), "")
	reopen()
	for _, expected := range checkpoints[1:] {
		assert.NoError(t, document.Redo())
		apptest.AssertAt(t, document.Campaign, expected)
	}
	assert.Equal(t, document.RedoName(), "")
}
