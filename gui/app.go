// Package gui is Pavise's window: its frame, its menus and the way from tab to tab.
package gui

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/assets"
	"pavise/gui/internal/beforemain"
	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/rules/app/repository"
	"pavise/rules/app/store"
	"pavise/rules/app/workspace"
)

// Details is what FyneApp.toml says of the application.
type Details struct{ ID, Name, Version string }

var (
	defaultSize = fyne.NewSize(1240, 690)
	leastSize   = fyne.NewSize(640, 470)
	mostSize    = fyne.NewSize(8000, 5000)
)

const (
	menuBarHeight         = 40
	defaultJobWaitTimeout = 2 * time.Millisecond
)

// window ties the parts together.
type window struct {
	*shell.Host
	details   Details
	navigator *navigator
	// menuUpdates each set the tick or the greying of one menu item.
	menuUpdates []func()
}

// platform is what the window needs of a desktop, and a test replaces.
type platform struct {
	app  fyne.App
	post func(func())
	show func(fyne.Window) error
	open func(path string) error
}

func newWindow(on platform, details Details, folder store.DataDirectory) (*window, error) {
	beforemain.RestoreLog()
	app := on.app
	host := &shell.Host{App: app, Post: on.post, Launch: on.open, JobWaitTimeout: defaultJobWaitTimeout}
	host.Dice = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	host.Workspace = workspace.New(folder, func() { host.Later(nil) })
	w := &window{Host: host, details: details, navigator: newNavigator(host)}
	w.navigator.openSample = w.openSample
	host.Go = w.navigator
	w.applyTheme()
	app.SetIcon(fyne.NewStaticResource("icon.png", assets.Icon))
	w.Native = app.NewWindow(details.Name)
	w.Native.SetPadded(false)
	w.Native.SetMaster()
	w.Native.Resize(w.rememberedSize())

	// The campaign, the fonts and the graphics driver each take a while, so they load side by side.
	// Until the fonts are in, the window must hold no text: Fyne's caches take no locks.
	var loading sync.WaitGroup
	var notices []repository.Notice
	loading.Go(func() { notices = w.Resume(w.Settings.LastGame()) })
	loading.Go(draw.LoadFonts)
	err := on.show(w.Native)
	loading.Wait()
	if err != nil {
		return nil, errors.Join(err, w.Document().Close())
	}

	w.fillWindow()
	w.Window.Update(func() {
		w.Native.SetContent(w.Window.Content())
		w.arrive(notices)
	})
	return w, nil
}

// fillWindow connects the drawing and the events. It must follow Show, within which Windows already calls back.
func (w *window) fillWindow() {
	content := &draw.Layer{
		Draw:   w.drawFrame,
		Home:   func() draw.Key { return w.navigator.current().Home() },
		OnKey:  w.typedKey,
		OnRune: func(letter rune) { w.navigator.current().TypedRune(letter) },
	}
	w.Window = draw.NewWindow(w.Native.Canvas(), content, leastSize.SubtractWidthHeight(0, menuBarHeight))
	w.Window.Revision = w.Revision
	w.Window.OnUpdated = func() { w.Session().Save() }
	w.Native.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) {
		w.unlessCovered(func() { w.navigator.current().Pasted(w.App.Clipboard().Content()) })
	})
	w.Native.SetCloseIntercept(w.quit)
	w.Native.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { w.dropped(files[0].Path()) })
	w.App.Lifecycle().SetOnEnteredForeground(func() { w.Window.Update(w.navigator.reloadTables) })
}

// typedKey has F1 bring up the help that suits the tab.
func (w *window) typedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name != fyne.KeyF1:
		w.navigator.current().TypedKey(event)
	case w.navigator.currentName() == partyTab:
		w.navigator.tabs().party.ShowWords()
	default:
		w.navigator.showSearch()
	}
}

// unlessCovered does nothing while a dialog or a list is open, since Fyne fires shortcuts regardless.
func (w *window) unlessCovered(handler func()) {
	if !w.Window.Covered() {
		w.Window.Update(handler)
	}
}

// dropped opens a file dragged onto the window: a campaign, or else a table.
func (w *window) dropped(path string) {
	w.unlessCovered(func() {
		if strings.EqualFold(filepath.Ext(path), ".json") {
			w.importCampaign(path)
			return
		}
		w.navigator.importFile(path)
	})
}

func (w *window) rememberedSize() fyne.Size {
	if w.Settings.Width == 0 {
		return defaultSize
	}
	return fyne.NewSize(w.Settings.Width, w.Settings.Height).Max(leastSize).Min(mostSize)
}

func (w *window) applyTheme() {
	look := draw.Theme{Theme: theme.DefaultTheme(), Zoom: float32(w.Settings.Zoom) / workspace.UsualZoom}
	switch w.Settings.Shade {
	case workspace.LightShade:
		look.Variant = new(theme.VariantLight)
	case workspace.DarkShade:
		look.Variant = new(theme.VariantDark)
	case workspace.SystemShade:
	}
	w.App.Settings().SetTheme(look)
}

func (w *window) quit() { w.leaveCampaign(func() { w.Window.AfterUpdate(w.Native.Close) }) }

// close saves what is left to save once the window has gone.
func (w *window) close() error {
	size := w.Native.Canvas().Size()
	w.Settings.Width = size.Width
	w.Settings.Height = size.Height
	return w.Close()
}
