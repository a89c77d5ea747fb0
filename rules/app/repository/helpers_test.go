package repository_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/spf13/afero"

	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/repository"
	"pavise/rules/app/store"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

// storedName is where openText writes a campaign.
const storedName repository.FileName = "campaigns/tuesday.json"

func newDiskRepository(directory string) *repository.Repository {
	r := apptest.NewRepository()
	r.Directory = store.DataDirectory{Fs: afero.NewOsFs(), Dir: directory, Lock: store.FileLock}
	return r
}

// addSample adds the game's sample characters as one step.
func addSample(t assert.T, document *repository.Document) {
	t.Helper()
	var commands []campaign.Command
	for _, character := range apptest.NewSample(document.Game()).Characters() {
		commands = append(commands, campaign.AddCharactersCommand{Character: character, Copies: 1, ExactName: true})
	}
	assert.NoError(t, document.ExecuteNamed("Add the sample characters", commands...))
}

// newSample returns "My campaign" in Lur-Asko, with its first save pending.
func newSample(t testing.TB, r *repository.Repository) *repository.Document {
	document := r.NewBlank(lurasko.Game)
	t.Cleanup(func() { _ = document.Close() })
	addSample(t, document)
	return document
}

func openDocument(t testing.TB, r *repository.Repository, name repository.FileName) *repository.Document {
	t.Helper()
	document, err := r.Open(name)
	assert.NoError(t, err)
	t.Cleanup(func() { _ = document.Close() })
	return document
}

func reopenDocument(t testing.TB, r *repository.Repository, document *repository.Document) *repository.Document {
	t.Helper()
	assert.NoError(t, document.Close())
	return openDocument(t, r, document.File())
}

// openText opens text as the only campaign of a new repository.
func openText(t testing.TB, text string) (*repository.Repository, *repository.Document) {
	t.Helper()
	r := apptest.NewRepository()
	writeFile(t, r, storedName, text)
	return r, openDocument(t, r, storedName)
}

func encodeDocument(document *repository.Document) string {
	return string(assert.Must(document.Encode()))
}

func readFile(r *repository.Repository, name repository.FileName) string {
	return string(assert.Must(r.Directory.Read(string(name))))
}

// writeFile writes as an editor would: with no lock and no backup.
func writeFile(t assert.T, r *repository.Repository, name repository.FileName, text string) {
	t.Helper()
	assert.NoError(t, afero.WriteFile(r.Directory.Fs, r.Directory.Path(string(name)), []byte(text), 0o644))
}

func readTestdata(name string) string {
	return strings.ReplaceAll(string(assert.Must(os.ReadFile("../../../testdata/"+name))), "\r\n", "\n")
}

func listNames(r *repository.Repository) (names []string) {
	for _, listing := range assert.Must(r.List()) {
		names = append(names, listing.Name)
	}
	return names
}

// planCorrection plans another damage for the hit behind Log()[entryIndex] or, if damage is "", striking the entry out.
func planCorrection(c *campaign.Campaign, entryIndex int, damage string) (*campaign.Correction, error) {
	logged, err := c.FindLoggedCommand(entryIndex)
	if err != nil {
		return nil, err
	}
	hit, _ := logged.Command.(campaign.HitCommand)
	amendment := campaign.Amendment{StrikeOut: damage == "", Target: hit.Target, Attack: hit.Attack.With("damage", damage)}
	return logged.Plan(context.Background(), amendment)
}

// correctEntry applies the result of planCorrection.
func correctEntry(c *campaign.Campaign, entryIndex int, damage string) error {
	plan, err := planCorrection(c, entryIndex, damage)
	if err != nil {
		return err
	}
	return c.Correct(plan)
}

// countSteps calls apply until getName returns "", and returns how often. They are a campaign's Undo and UndoName, or Redo and RedoName.
func countSteps(t assert.T, getName func() string, apply func() error) (count int) {
	t.Helper()
	for ; getName() != ""; count++ {
		assert.NoError(t, apply())
	}
	return count
}

// faultyFs is a file system that can be made full, or made to block.
type faultyFs struct {
	afero.Fs
	isFull     atomic.Bool
	unblocked  chan struct{} // if not nil, each write waits until it is closed
	writeCount atomic.Int32
}

func (f *faultyFs) OpenFile(name string, flag int, perm os.FileMode) (afero.File, error) {
	f.writeCount.Add(1)
	if f.unblocked != nil {
		<-f.unblocked
	}
	if f.isFull.Load() && strings.HasPrefix(filepath.ToSlash(name), "/data") {
		return nil, syscall.ENOSPC
	}
	return f.Fs.OpenFile(name, flag, perm)
}
