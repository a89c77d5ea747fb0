package gui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/spf13/afero"

	"pavise/rules/app/workspace"
)

func TestTheWindowRemembersItself(t *testing.T) {
	u := start(t)
	u.menu("Dark")
	u.ctrl(fyne.KeyPlus)
	u.ctrl(fyne.Key3)
	u.Native.Resize(fyne.NewSize(1000, 600))
	if err := u.close(); err != nil {
		t.Fatal(err)
	}
	s := workspace.New(u.DataDir, nil).Settings
	if s.Shade != workspace.DarkShade || s.Zoom != 110 || s.Width != 1000 || s.Height != 600 {
		t.Errorf("remembered %+v", s)
	}
	u = startIn(t, u.DataDir)
	u.sees("Choose a suit or a creature")
	u.menu("About")
	u.sees("Pavise 9.9.9", "legendsoflurasko.com")
	u.ctrl(fyne.Key1)
	u.press(fyne.KeyEscape)
	u.sees("Choose a suit or a creature")
}

func TestCampaignsAreMadeSwitchedExportedAndDeleted(t *testing.T) {
	u := start(t).sample()
	u.menu("Rename this campaign…")
	u.types("Tuesday\n")
	u.ctrl(fyne.KeyE)
	u.fill("Folder", "/data")
	u.press(fyne.KeyReturn)
	u.menu("New campaign…")
	u.types("Friday\n")
	u.sees("Nobody is here yet", "Friday")
	u.fill("Campaign", "tues")
	u.sees("Brannoc")
	u.menu("Delete this campaign…")
	u.tap("Delete")
	u.sees("Nobody is here yet", "Moved to")
	u.dropped("/data/Tuesday.json")
	u.sees("Brannoc", "Tuesday")
}

func TestADamagedCampaignIsNamedKeptAndRestored(t *testing.T) {
	u := start(t).sample()
	path := u.DataDir.Path(string(u.Document().File()))
	if err := errors.Join(u.close(), afero.WriteFile(u.DataDir.Fs, path, []byte(`{"format": "pavise camp`), 0o600)); err != nil {
		t.Fatal(err)
	}
	u = startIn(t, u.DataDir)
	u.sees("cannot be opened", "is damaged", "sample-campaign-")
	u.tap("Restore the backup")
	u.sees("Brannoc")
}

func TestASecondWindowLeavesTheFirstOnesCampaignAlone(t *testing.T) {
	first := start(t).sample()
	if err := first.Document().Flush(); err != nil {
		t.Fatal(err)
	}
	second := startIn(t, first.DataDir)
	second.sees("in use by another copy of Pavise")
	second.press(fyne.KeyEscape)
	second.ctrl(fyne.Key5)
	second.sees("Nobody is here yet")
}

// fullDisk refuses new files in the data folder while it is full.
type fullDisk struct {
	afero.Fs
	full *atomic.Bool
}

func (d fullDisk) OpenFile(name string, flag int, mode os.FileMode) (afero.File, error) {
	if d.full.Load() && flag&os.O_CREATE != 0 && strings.HasPrefix(filepath.ToSlash(name), "/data") {
		return nil, errors.New("no space left on device")
	}
	return d.Fs.OpenFile(name, flag, mode)
}

func TestAFullDiskIsShownUntilMended(t *testing.T) {
	folder, full := newFolder(), &atomic.Bool{}
	folder.Fs = fullDisk{folder.Fs, full}
	full.Store(true)
	u := startIn(t, folder).sample()
	u.sees("Not saved. Cannot write", "no space left on device", "Brannoc")
	u.atEverySize("the alarm")
	u.quit()
	u.sees("Sample campaign is not saved")
	u.tap("Export…")
	u.fill("Folder", "/")
	u.press(fyne.KeyReturn)
	u.sees("Exported to " + filepath.FromSlash("/Sample campaign.json"))
	full.Store(false)
	if err := u.Document().Flush(); err != nil {
		t.Fatal(err)
	}
	u.ctrl(fyne.Key4)
	u.lacks("Not saved")
}

func TestTheCopyBeingPlayedIsReopenedAndSaidOnce(t *testing.T) {
	u := start(t).sample()
	u.must(u.Document().Flush())
	path := u.DataDir.Path(string(u.Document().File()))
	data, err := afero.ReadFile(u.DataDir.Fs, path)
	u.must(err)
	u.must(afero.WriteFile(u.DataDir.Fs, path, append(data, '\n'), 0o600))
	u.types("mira 5 99\n")
	u = u.restart()
	u.sees("There are two copies of Sample campaign")
	u.atEverySize("two copies")
	u.press(fyne.KeyReturn)
	if len(u.Campaign().Log()) == 0 || u.DataDir.Path(string(u.Document().File())) == path {
		t.Errorf("%s was opened", u.Document().File())
	}
	u.restart().lacks("two copies")
}

func TestAVanishedCampaignsBackupIsOffered(t *testing.T) {
	u := start(t).sample()
	u.must(u.close())
	u.must(u.DataDir.Fs.Remove(u.DataDir.Path(string(u.Document().File()))))
	u = startIn(t, u.DataDir)
	u.sees("The file of Sample campaign is missing")
	u.atEverySize("a missing file")
	u.press(fyne.KeyReturn)
	u.sees("Brannoc")
}

func TestEnterLeavesNewerFilesAlone(t *testing.T) {
	u := start(t).sample()
	_, err := u.Tables.HideHouse(u.Game(), true)
	u.must(errors.Join(err, u.close()))
	newer := map[string]string{
		string(u.Document().File()): `{"format": "pavise campaign", "version": 99}`,
		"tables/lurasko.json":       `{"format": "pavise tables", "version": 99}`,
	}
	for name, text := range newer {
		u.must(afero.WriteFile(u.DataDir.Fs, u.DataDir.Path(name), []byte(text), 0o600))
	}
	u = startIn(t, u.DataDir)
	u.sees("newer version of Pavise", "Leave it alone")
	u.atEverySize("a newer file")
	u.press(fyne.KeyReturn)
	u.ctrl(fyne.Key1)
	u.sees("newer version of Pavise", "Update Pavise")
	u.tap("Discard my tables…")
	u.press(fyne.KeyReturn)
	u.must(u.close())
	for name, text := range newer {
		if data, _ := u.DataDir.Read(name); string(data) != text {
			t.Errorf("%s became %s", name, data)
		}
	}
}

func TestARescueCopyIsOfferedAtTheNextStart(t *testing.T) {
	folder, full := newFolder(), &atomic.Bool{}
	folder.Fs, folder.FallbackDirs = fullDisk{folder.Fs, full}, []string{"/spare"}
	full.Store(true)
	u := startIn(t, folder).sample()
	u.quit()
	u.sees("rescue copy", "Leave anyway")
	u.atEverySize("leaving unsaved")
	if u.close() == nil {
		t.Fatal("the disk took it")
	}
	full.Store(false)
	u = startIn(t, folder)
	u.sees("Unsaved changes to Sample campaign were rescued")
	u.atEverySize("the offer of a rescue copy")
	u.press(fyne.KeyReturn)
	u.ctrl(fyne.Key5)
	u.sees("Brannoc")
	u.restart().lacks("rescued")
}
