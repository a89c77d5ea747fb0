package repository_test

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/afero"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/repository"
	"pavise/rules/app/store"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func TestCreateListImportAndDelete(t *testing.T) {
	r := apptest.NewRepository()
	assert.NoError(t, r.NewBlank(lurasko.Game).Close())
	exists, _ := afero.Exists(r.Directory.Fs, "/data")
	assert.Equal(t, exists, false)

	document, err := r.Create(lurasko.Game, " ../Tuesday: Zoë's ")
	assert.NoError(t, err)
	assert.Equal(t, strings.HasPrefix(string(document.File()), "campaigns/tuesday-zoë-s-"), true)
	assert.NoError(t, document.Execute(campaign.RenameCommand{Name: "Tuesday"}))
	addSample(t, document)
	assert.NoError(t, document.Export("/out.json"))
	_, err = r.Delete(document.File())
	assert.Equal(t, errors.Is(err, store.ErrLocked), true)
	assert.NoError(t, document.Close())
	_, err = r.Create(lurasko.Game, "tuesday")
	assert.ErrorContains(t, err, "is taken")

	copied, err := r.Import("/out.json")
	assert.NoError(t, err)
	assert.NoError(t, copied.Close())
	assert.Equal(t, listNames(r), []string{"Tuesday 2", "Tuesday"})
	assert.Equal(t, readFile(r, document.File()), encodeDocument(document))

	deletedPath, err := r.Delete(document.File())
	assert.NoError(t, err)
	assert.Equal(t, listNames(r), []string{"Tuesday 2"})
	restored, err := r.Import(deletedPath)
	assert.NoError(t, err)
	assert.NoError(t, restored.Close())
	assert.Equal(t, encodeDocument(restored), encodeDocument(document))
}

func TestUnusableFilesAreNamedKeptAndRestorable(t *testing.T) {
	replaceFirst := func(old, replacement string) func(string) string {
		return func(text string) string { return strings.Replace(text, old, replacement, 1) }
	}
	for message, damage := range map[string]func(string) string{
		"is empty":                func(string) string { return "" },
		"cut short":               func(text string) string { return text[:len(text)/2] },
		`its game, "chess"`:       replaceFirst(`"lurasko"`, `"chess"`),
		"no list of characters":   func(text string) string { return text[:strings.Index(text, `"characters"`)] + `"log": []}` },
		"id 2 is used twice":      replaceFirst(`"id": 5,`, `"id": 2,`),
		"its id is missing":       replaceFirst(`"id": 2,`, ``),
		"name is used twice":      replaceFirst(`"Brannoc"`, `"MIRA"`),
		"name: is needed":         replaceFirst(`"name": "Mira",`, ``),
		"side: must be":           replaceFirst(`"party"`, `"ours"`),
		`no kind of piece`:        replaceFirst(`"kind": "armor"`, `"kind": "hat"`),
		`wgt: "six"`:              replaceFirst(`"wgt": "6"`, `"wgt": "six"`),
		"its row is wrong":        replaceFirst(`"2 + WGT/2"`, `"WGT/0"`),
		"cannot hold a row":       replaceFirst(`"table": "armor"`, `"table": "shields"`),
		"10 to 28 becomes 10-28":  replaceFirst(`"10-28"`, `"10 to 28"`),
		`unknown field "wielded"`: replaceFirst(`"equipped"`, `"wielded"`),
		"rulings: rounding":       replaceFirst(`"last_id"`, `"rulings": {"rounding": "sideways"}, "last_id"`),
	} {
		r := apptest.NewRepository()
		document := newSample(t, r)
		assert.NoError(t, document.Close())
		damaged := damage(encodeDocument(document))
		writeFile(t, r, document.File(), damaged)
		assert.Equal(t, len(listNames(r)), 1)

		_, err := r.Open(document.File())
		assert.ErrorContains(t, err, message)
		assert.ErrorContains(t, err, r.Directory.Path(string(document.File())))
		assert.Equal(t, readFile(r, document.File()), damaged)

		restored := applyDefaultChoice(t, r.DescribeOpenError(document.File(), err), nil)
		assert.Equal(t, encodeDocument(restored), encodeDocument(document))
		kept, _ := r.Directory.List("damaged")
		assert.Equal(t, readFile(r, repository.FileName(kept[0])), damaged)
	}
}

func TestFileSavedByAnEditorOpens(t *testing.T) {
	r := apptest.NewRepository()
	document := newSample(t, r)
	assert.NoError(t, document.Close())
	lastID := fmt.Sprintf(`"last_id": %d,`, document.Data().LastID)
	writeFile(t, r, document.File(), "\ufeff"+strings.NewReplacer("\n", "\r\n", lastID, "").Replace(encodeDocument(document)))
	assert.Equal(t, listNames(r), []string{"My campaign"})
	assert.Equal(t, encodeDocument(openDocument(t, r, document.File())), encodeDocument(document))
}

func TestSecondCopyDescribeOpenErrorTheSameCampaign(t *testing.T) {
	r := newDiskRepository(t.TempDir())
	document := newSample(t, r)
	assert.NoError(t, document.Flush())
	_, err := r.Open(document.File())
	assert.Equal(t, errors.Is(err, store.ErrLocked), true)
	assert.ErrorContains(t, err, "My campaign is in use")
	assert.NoError(t, document.Close())
	assert.Equal(t, encodeDocument(openDocument(t, r, document.File())), encodeDocument(document))
}

func TestExternallyChangedFileIsNotOverwritten(t *testing.T) {
	r := apptest.NewRepository()
	document := newSample(t, r)
	assert.NoError(t, document.Flush())
	first := document.File()
	writeFile(t, r, first, "from elsewhere")
	assert.NoError(t, document.Execute(campaign.RemoveCharacterCommand{Character: document.Characters()[0].ID}))
	assert.NoError(t, document.Flush())
	assert.Equal(t, readFile(r, first), "from elsewhere")
	assert.Equal(t, readFile(r, document.File()), encodeDocument(document))
	assert.Contains(t, document.SaveStatus().Note, "there are now two")
}

func TestReadOnlyDirectoryAllowsChanges(t *testing.T) {
	r := apptest.NewRepository()
	first := newSample(t, r)
	assert.NoError(t, first.Close())
	r.Directory.Fs = afero.NewReadOnlyFs(r.Directory.Fs)
	document := openDocument(t, r, first.File())
	apptest.PlayLines(t, document.Campaign, "mira 5 99")
	assert.Equal(t, errors.Is(document.Flush(), syscall.EPERM), true)
	assert.Equal(t, apptest.GetStatus(document.Campaign, document.Characters()[0].ID).Headline, "5 damage")
}

func TestFailingSaveIsShownAndRetriedUntilItSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := apptest.NewRepository()
		disk := &faultyFs{Fs: r.Directory.Fs}
		var notificationCount atomic.Int32
		r.Directory.Fs, r.OnSaveStatusChanged = disk, func() { notificationCount.Add(1) }
		disk.isFull.Store(true)
		document := newSample(t, r)
		time.Sleep(time.Minute)
		synctest.Wait() // for the retry that falls on the same instant
		assert.Equal(t, document.SaveStatus().Problem,
			"cannot write "+r.Directory.Path(string(document.File()))+": no space left on device")
		assert.NoError(t, document.Export("/stick/rescue.json"))

		disk.isFull.Store(false)
		time.Sleep(time.Minute)
		assert.Equal(t, document.SaveStatus(), repository.SaveStatus{})
		assert.Equal(t, readFile(r, document.File()), encodeDocument(document))
		assert.Equal(t, notificationCount.Load(), 2)
	})
}

func TestChangesNeverWaitForTheDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := apptest.NewRepository()
		disk := &faultyFs{Fs: r.Directory.Fs, unblocked: make(chan struct{})}
		r.Directory.Fs = disk
		start := time.Now() // a clock that moves only when something sleeps
		document := newSample(t, r)
		synctest.Wait()
		for range 50 {
			apptest.PlayLines(t, document.Campaign, "mira 1 99")
			document.SaveStatus()
		}
		assert.Equal(t, time.Since(start), 0)
		close(disk.unblocked)
		time.Sleep(time.Minute)
		assert.Equal(t, readFile(r, document.File()), encodeDocument(document))
		assert.Equal(t, disk.writeCount.Load(), 4) // two saves, each with its backup
	})
}

func TestSampleIsSavedAsItsOwnCampaign(t *testing.T) {
	for _, game := range games.All {
		r := apptest.NewRepository()
		document := assert.Must(r.CreateSample(game))
		actual := []string{document.Name(), document.UndoName(), document.Encounters()[0].Name}
		assert.Equal(t, actual, []string{"Sample campaign", "", "Ambush"})
		assert.Equal(t, len(reopenDocument(t, r, document).Characters()), len(game.Sample()))
	}
}

func TestInvalidStoredStateIsDamage(t *testing.T) {
	for _, game := range games.All {
		r := apptest.NewRepository()
		document := assert.Must(r.CreateSample(game))
		assert.NoError(t, document.Close())
		first := document.Characters()[0]
		for _, state := range game.States {
			if state.Kind == rules.TextField {
				continue
			}
			writeFile(t, r, storedName, editJSON(encodeDocument(document), func(root jsonObject) {
				getObject(root, "characters", 0)["values"] = first.Values.With(state.Key, "abc")
			}))
			assert.ErrorContains(t, assert.ErrorOf(r.Open(storedName)), "is damaged: character 1 ("+first.Name+"): "+string(state.Key))
		}
	}
}
