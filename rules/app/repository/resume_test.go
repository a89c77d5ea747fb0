package repository_test

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/spf13/afero"

	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/repository"
	"pavise/rules/app/store"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

// resumeCampaign starts a new run, and fails unless its notices have these titles.
func resumeCampaign(t *testing.T, r *repository.Repository, last repository.FileName, titles ...string,
) (*repository.Document, []repository.Notice) {
	t.Helper()
	nextRun := &repository.Repository{Directory: r.Directory, Games: r.Games, GetEnv: r.GetEnv}
	document, notices := nextRun.Resume(lurasko.Game, last)
	t.Cleanup(func() { _ = document.Close() })
	var actual []string
	for _, notice := range notices {
		actual = append(actual, notice.Title)
	}
	assert.Equal(t, actual, titles)
	return document, notices
}

// applyChoice returns the campaign that a choice opens, closed again, or nil.
func applyChoice(t *testing.T, choice repository.Choice, current *repository.Document) *repository.Document {
	t.Helper()
	if choice.Apply == nil {
		return nil
	}
	document, err := choice.Apply(current)
	assert.NoError(t, err)
	if document != nil {
		_ = document.Close()
	}
	return document
}

func applyDefaultChoice(t *testing.T, notice repository.Notice, current *repository.Document) *repository.Document {
	t.Helper()
	index := slices.IndexFunc(notice.Choices, func(choice repository.Choice) bool { return choice.Default })
	return applyChoice(t, notice.Choices[index], current)
}

// newMovedCampaign returns a closed campaign that had a hit after each of moves external changes to its file.
func newMovedCampaign(t *testing.T, r *repository.Repository, moves int) (first repository.FileName, played *repository.Document) {
	document := newSample(t, r)
	assert.NoError(t, document.Flush())
	first = document.File()
	for range moves {
		writeFile(t, r, document.File(), "\n"+readFile(r, document.File()))
		apptest.PlayLines(t, document.Campaign, "mira 5 99")
		assert.NoError(t, document.Flush())
	}
	assert.NoError(t, document.Close())
	return first, document
}

const twoCopiesTitle = "There are two copies of My campaign"

func TestCopyBeingPlayedIsReopened(t *testing.T) {
	for _, remembered := range []string{"the old file", "the new file", "nothing"} {
		for moves := 1; moves <= 2; moves++ {
			r := apptest.NewRepository()
			first, played := newMovedCampaign(t, r, moves)
			later := time.Now().Add(time.Hour)
			assert.NoError(t, r.Directory.Fs.Chtimes(r.Directory.Path(string(first)), later, later))
			last := map[string]repository.FileName{"the old file": first, "the new file": played.File()}[remembered]

			document, _ := resumeCampaign(t, r, last, twoCopiesTitle)
			assert.Equal(t, encodeDocument(document), encodeDocument(played))
			assert.NoError(t, document.Close())
			document, _ = resumeCampaign(t, r, last)
			assert.Equal(t, document.File(), played.File())
		}
	}
}

func TestOtherCopyCanBeChosenOrTheNewOneDeleted(t *testing.T) {
	r := apptest.NewRepository()
	first, _ := newMovedCampaign(t, r, 1)
	assert.NoError(t, openDocument(t, r, first).Close())
	document, _ := resumeCampaign(t, r, first)
	assert.Equal(t, document.File(), first)

	r = apptest.NewRepository()
	first, played := newMovedCampaign(t, r, 1)
	_, err := r.Delete(played.File())
	assert.NoError(t, err)
	document, _ = resumeCampaign(t, r, played.File())
	assert.Equal(t, document.File(), first)
}

func TestCampaignsOfOneNameAreDistinguishedBySaveTime(t *testing.T) {
	r := apptest.NewRepository()
	first, played := newMovedCampaign(t, r, 1)
	evening := time.Date(2026, 1, 6, 20, 30, 5, 0, time.Local)
	for apart, expected := range map[time.Duration]string{
		time.Hour:        "6 Jan 2026, 21:30",
		time.Second:      "6 Jan 2026, 20:30:06",
		time.Millisecond: "6 Jan 2026, 20:30:05 (" + played.File().GetStem() + ")",
	} {
		assert.NoError(t, r.Directory.Fs.Chtimes(r.Directory.Path(string(first)), evening, evening))
		assert.NoError(t, r.Directory.Fs.Chtimes(r.Directory.Path(string(played.File())), evening, evening.Add(apart)))
		list, err := r.List()
		assert.NoError(t, err)
		assert.Equal(t, list[0].SavedText, expected)
	}
}

func TestMissingCampaignIsNamedAndItsBackupOffered(t *testing.T) {
	r := apptest.NewRepository()
	played := newSample(t, r)
	assert.NoError(t, played.Close())
	assert.NoError(t, r.Directory.Fs.RemoveAll(r.Directory.Path("campaigns")))
	blank, notices := resumeCampaign(t, r, played.File(), "The file of My campaign is missing")
	assert.Equal(t, encodeDocument(applyDefaultChoice(t, notices[0], blank)), encodeDocument(played))

	assert.NoError(t, r.Directory.Fs.RemoveAll(r.Directory.Path("campaigns")))
	assert.NoError(t, r.Directory.Fs.RemoveAll(r.Directory.Path("backups")))
	assert.NoError(t, afero.WriteFile(r.Directory.Fs, r.Directory.Path("locks/campaigns/"+played.File().GetStem()+".lock"), nil, 0o644))
	resumeCampaign(t, r, played.File(), "The campaign's file is missing")
}

func TestMissingMovedCampaignIsReportedOnce(t *testing.T) {
	r := apptest.NewRepository()
	first, played := newMovedCampaign(t, r, 1)
	assert.NoError(t, r.Directory.Fs.Remove(r.Directory.Path(string(played.File()))))
	for _, last := range []repository.FileName{first, played.File()} {
		blank, _ := resumeCampaign(t, r, last, "The file of My campaign is missing")
		assert.Equal(t, len(blank.Characters()), 0)
	}
}

func TestUnsavedCampaignIsNotReportedMissing(t *testing.T) {
	r := apptest.NewRepository()
	blank, _ := resumeCampaign(t, r, "")
	resumeCampaign(t, r, blank.File())
}

func TestNewerFileIsNeverOverwritten(t *testing.T) {
	r := apptest.NewRepository()
	played := newSample(t, r)
	assert.NoError(t, played.Close())
	newer := regexp.MustCompile(`"version": \d+`).ReplaceAllString(encodeDocument(played), `"version": 99, "more": []`)
	writeFile(t, r, played.File(), newer)

	blank, notices := resumeCampaign(t, r, played.File(), "The campaign cannot be opened")
	assert.Contains(t, notices[0].Text, string(store.Newer))
	assert.Equal(t, applyDefaultChoice(t, notices[0], blank) == nil, true)
	assert.Equal(t, len(applyChoice(t, notices[0].Choices[0], blank).Characters()), len(played.Characters()))
	assert.Equal(t, readFile(r, played.File()), newer)
}

const rescuedTitle = "Unsaved changes to My campaign were rescued"

// newRescuedCampaign returns a campaign whose last hit only its rescue copy holds. The disk is still full.
func newRescuedCampaign(t *testing.T) (*repository.Repository, *faultyFs, *repository.Document) {
	r := apptest.NewRepository()
	disk := &faultyFs{Fs: r.Directory.Fs}
	r.Directory.Fs, r.Directory.FallbackDirs = disk, []string{"/data/full too", "/spare"}
	document := newSample(t, r)
	assert.NoError(t, document.Flush())
	disk.isFull.Store(true)
	apptest.PlayLines(t, document.Campaign, "mira 5 99")
	assert.ErrorContains(t, document.Flush(), "cannot write")
	assert.Equal(t, document.SaveStatus().RescuePath, r.Directory.Rescues()[0].Path) // before Close, so a crash leaves it too
	assert.ErrorContains(t, document.Close(), "cannot write")
	return r, disk, document
}

func TestRescuedChangesAreOfferedUntilTheyAreSaved(t *testing.T) {
	r, disk, played := newRescuedCampaign(t)
	stale, notices := resumeCampaign(t, r, played.File(), rescuedTitle)
	assert.Equal(t, encodeDocument(applyDefaultChoice(t, notices[0], stale)), encodeDocument(played))

	disk.isFull.Store(false)
	stale, notices = resumeCampaign(t, r, played.File(), rescuedTitle)
	applyDefaultChoice(t, notices[0], stale)
	assert.Equal(t, readFile(r, played.File()), encodeDocument(played))
	resumeCampaign(t, r, played.File())
	left, _ := afero.ReadDir(r.Directory.Fs, "/spare")
	assert.Equal(t, len(left), 0)
}

func TestRescueCopyOverwritesNoLaterPlay(t *testing.T) {
	r, disk, played := newRescuedCampaign(t)
	disk.isFull.Store(false)
	later, _ := resumeCampaign(t, r, played.File(), rescuedTitle)
	apptest.PlayLines(t, later.Campaign, "sefa 5 99")
	assert.NoError(t, later.Close())

	current, notices := resumeCampaign(t, r, played.File(), "There is an older rescue copy of My campaign")
	assert.Equal(t, applyDefaultChoice(t, notices[0], current), nil)
	assert.Equal(t, encodeDocument(current), encodeDocument(later))

	rescued := applyChoice(t, notices[0].Choices[1], current)
	assert.Equal(t, readFile(r, played.File()), encodeDocument(later))
	assert.Equal(t, rescued.Name(), "My campaign 2")
	assert.Equal(t, rescued.Characters(), played.Characters())
	assert.Equal(t, len(r.Directory.Rescues()), 0)
}

func TestDiscardedRescueCopyIsNotOfferedAgain(t *testing.T) {
	r, disk, played := newRescuedCampaign(t)
	disk.isFull.Store(false)
	current, notices := resumeCampaign(t, r, played.File(), rescuedTitle)
	applyChoice(t, notices[0].Choices[0], current)
	assert.NoError(t, current.Close())
	resumeCampaign(t, r, played.File())
	kept, _ := r.Directory.List("deleted")
	assert.Equal(t, readFile(r, repository.FileName(kept[0])), encodeDocument(played))
}
