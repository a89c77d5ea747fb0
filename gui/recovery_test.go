package gui

import (
	"io/fs"
	"path/filepath"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/spf13/afero"

	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
)

func TestAnUnusableTablesFileKeepsABannerAndEveryStoredRow(t *testing.T) {
	const path = "/data/tables/lurasko.json"
	for cause, damage := range map[string]func(afero.Fs) error{
		"is damaged":                func(disk afero.Fs) error { return afero.WriteFile(disk, path, []byte("{oops"), 0o600) },
		"has been moved or deleted": func(disk afero.Fs) error { return disk.Remove(path) },
	} {
		u := start(t).sample()
		u.ctrl(fyne.Key1)
		u.tap("Edit…")
		u.fill("Range", "13-31")
		u.press(fyne.KeyReturn)
		u.must(damage(u.DataDir.Fs))
		for _, tab := range allTabs {
			u.menu(string(tab))
			u.sees(cause, "Restore the backup", "Discard my tables…")
		}
		u = u.restart()
		u.ctrl(fyne.Key5)
		u.seesRow("Mira", "13-31")
		u.atEverySize("the tables banner")
		u.tap("Restore the backup")
		u.lacks(cause)
		u.ctrl(fyne.Key1)
		u.sees("13-31")

		u.must(damage(u.DataDir.Fs))
		u.ctrl(fyne.Key5)
		u.tap("Discard my tables…", "Discard")
		u = u.restart()
		u.seesRow("Mira", "13-31")
		u.ctrl(fyne.Key1)
		u.sees("10-28")
		u.lacks(cause)
	}
}

func TestComingBackAfterLeavingAnywayOffersTheRescueCopy(t *testing.T) {
	for route, leaveAndReturn := range map[string]func(*user){
		"another game": func(u *user) {
			u.switchTo(slots.Game)
			u.tap("Leave anyway")
			u.switchTo(lurasko.Game)
		},
		"another campaign": func(u *user) {
			u.fill("Campaign", "friday")
			u.tap("Leave anyway")
			u.fill("Campaign", "sample campaign")
		},
	} {
		t.Run(route, func(t *testing.T) {
			folder := newFolder()
			disk := &failingCampaigns{Fs: folder.Fs}
			folder.Fs = disk
			u := startIn(t, folder)
			u.menu("New campaign…")
			u.types("Friday\n")
			u.sample()
			disk.failing.Store(true)
			u.types("mira 17 20 arm\n")
			leaveAndReturn(u)
			u.sees("Unsaved changes to Sample campaign were rescued")
			u.press(fyne.KeyReturn)
			u.seesRow("Mira", "17")
		})
	}
}

// failingCampaigns is a filesystem on which no campaign can be saved while failing is set.
type failingCampaigns struct {
	afero.Fs
	failing atomic.Bool
}

func (f *failingCampaigns) Rename(from, to string) error {
	if f.failing.Load() && filepath.Base(filepath.Dir(to)) == "campaigns" {
		return fs.ErrPermission
	}
	return f.Fs.Rename(from, to)
}

func TestDiscardLeavesTablesFileThatHasReappeared(t *testing.T) {
	const path = "/data/tables/lurasko.json"
	u := start(t)
	u.ctrl(fyne.Key1)
	u.tap("Edit…")
	u.fill("Range", "13-31")
	u.press(fyne.KeyReturn)
	u.must(u.DataDir.Fs.Rename(path, "/elsewhere.json"))
	u = u.restart()
	u.must(u.DataDir.Fs.Rename("/elsewhere.json", path))
	u.tap("Discard my tables…", "Discard")
	u.sees("can be read again", "13-31")
	u.lacks("are discarded")
}
