package shell

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"github.com/spf13/afero"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules/app/sheet"
	"pavise/rules/app/store"
	"pavise/rules/textutil"
)

// ChooseFile asks for a file, and hands on its path for afero to read.
func (h *Host) ChooseFile(chosen func(path string)) {
	h.showFilePicker(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		h.Window.Update(func() {
			h.SetError(err)
			if file != nil {
				_ = file.Close() // nothing was read
				chosen(file.URI().Path())
			}
		})
	}, h.Native))
}

// showFilePicker waits its turn, so that a dialog of ours that is closing does not take Fyne's with it.
func (h *Host) showFilePicker(picker *dialog.FileDialog) {
	h.Window.AfterUpdate(func() {
		picker.SetView(dialog.ListView)
		picker.Show()
		picker.Resize(h.Native.Canvas().Size().SubtractWidthHeight(40, 40).Min(fyne.NewSize(900, 600)))
	})
}

// exportDialog asks for a folder and a name. Fyne's own dialog would empty the file before we could write it safely.
type exportDialog struct {
	widgets.Dialog
	host            *Host
	name, folder    string
	extension       string
	write           func(path string) error
	problem, warned string // warned is the existing file that the user has been told of
}

// Export asks where to write a file.
func (h *Host) Export(title, name, extension string, write func(path string) error) {
	if h.exportDir == "" {
		h.exportDir, _ = os.UserHomeDir() // left blank, it is asked for
	}
	safeName := strings.Map(func(letter rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, letter) {
			return '-'
		}
		return letter
	}, name)
	d := &exportDialog{host: h, name: safeName + extension, folder: h.exportDir, extension: extension, write: write}
	d.Dialog = widgets.Dialog{Title: title, Width: 560, Body: d.draw, Home: func() draw.Key { return "file" }}
	d.Buttons = func() []widgets.Button {
		return []widgets.Button{d.Cancel(), {Label: "Export", Primary: true, Do: d.export}}
	}
	d.Open(h.Window)
}

func (d *exportDialog) draw(c *draw.Column) {
	name := widgets.Field{Key: "file", Text: d.name, Changed: func(text string) { d.name = text }}
	name.Draw(c.Painter, widgets.Labelled(c, "File name"))
	c.Skip(draw.Gap)
	browse := widgets.Button{Label: "Browse…", Do: d.browse}
	button, field := widgets.Labelled(c, "Folder").CutRight(browse.Width(c.Painter), draw.Gap)
	widgets.Field{Key: "folder", Text: d.folder, Changed: func(text string) { d.folder = text }}.Draw(c.Painter, field)
	browse.Draw(c.Painter, button)
	c.Skip(draw.Gap)
	c.Paragraph(d.problem, draw.Small.In(draw.Bad))
}

func (d *exportDialog) browse() {
	d.host.showFilePicker(dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
		if chosen != nil {
			d.host.Window.Update(func() { d.folder = filepath.FromSlash(chosen.Path()) })
		}
	}, d.host.Native))
}

func (d *exportDialog) export() {
	folder, name := strings.TrimSpace(d.folder), strings.TrimSpace(d.name)
	if folder == "" || name == "" {
		d.problem = "Give a file name and a folder"
		return
	}
	if filepath.Ext(name) == "" {
		name += d.extension
	}
	path := filepath.Join(folder, name)
	if exists, _ := afero.Exists(d.host.DataDir.Fs, path); exists && d.warned != path {
		d.warned = path
		d.problem = "That file exists. Press Export again to replace it."
		return
	}
	if err := d.write(path); err != nil {
		d.problem = textutil.Capitalize(err.Error())
		return
	}
	d.host.exportDir = folder
	d.host.SetStatus("Exported to " + path)
	d.Close()
}

// ShowPartyCard writes the party's card and opens it in the browser.
func (h *Host) ShowPartyCard() {
	path := h.DataDir.Path("party-card.html")
	page, err := sheet.RenderPartyCard(h.Game(), h.Env(), h.Campaign().Name(), h.Campaign().Characters())
	if err == nil {
		err = h.DataDir.Fs.MkdirAll(h.DataDir.Dir, 0o700)
	}
	if err == nil {
		err = store.WriteAtomic(h.DataDir.Fs, path, page)
	}
	if err != nil {
		h.SetError(err)
		return
	}
	h.SetStatus("The party card is in " + path)
	h.OpenPath(path)
}

// OpenPath shows a page or a folder in the system's own program for it.
func (h *Host) OpenPath(path string) {
	go func() {
		if err := h.Launch(path); err != nil {
			h.Later(func() { h.SetError(errors.New("no program was found to open " + path)) })
		}
	}()
}
