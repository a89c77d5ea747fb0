package gui

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/system"
	"pavise/gui/internal/tabs/party/side"
	"pavise/gui/internal/widgets"
	"pavise/rules/app/workspace"
	"pavise/rules/games"
)

const zoomStep = 10

var shortcut = system.Shortcut

// menuItem checks for itself that it applies, since Fyne fires the shortcut of a greyed item too.
func (w *window) menuItem(label string, keys fyne.Shortcut, do func()) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: label, Shortcut: keys}
	item.Action = func() {
		if !item.Disabled {
			w.unlessCovered(do)
		}
	}
	return item
}

// onlyIf greys an item out while it does not apply.
func (w *window) onlyIf(applies func() bool, item *fyne.MenuItem) *fyne.MenuItem {
	w.menuUpdates = append(w.menuUpdates, func() { item.Disabled = !applies() })
	return item
}

// refreshMenu follows a change of game or of look. The menus are set once and keep their items, because setting
// or refreshing them again on macOS spoils About. There the system asks each item for its state as a menu opens.
func (w *window) refreshMenu() {
	menus := w.Native.MainMenu()
	isNew := menus == nil
	if isNew {
		menus = w.mainMenu()
	}
	for _, update := range w.menuUpdates {
		update()
	}
	if isNew || !system.IsMac {
		w.Native.SetMainMenu(menus)
	}
}

func (w *window) mainMenu() *fyne.MainMenu {
	help := fyne.NewMenu("Help",
		w.menuItem("Rules reference", nil, w.navigator.ShowRules),
		w.menuItem("Words for the hit line", nil, func() { w.navigator.tabs().party.ShowWords() }),
		w.menuItem("About", nil, w.about))
	return fyne.NewMainMenu(w.fileMenu(), w.editMenu(), w.goMenu(), w.viewMenu(), help)
}

func (w *window) fileMenu() *fyne.Menu {
	hasRulings := func() bool { return len(w.Game().Rulings) > 0 }
	menu := fyne.NewMenu("File",
		w.menuItem("New campaign…", nil, w.newCampaign),
		w.menuItem("Open an exported campaign…", shortcut(fyne.KeyO), func() { w.ChooseFile(w.importCampaign) }),
		w.menuItem("Export this campaign…", shortcut(fyne.KeyE), w.exportCampaign),
		w.menuItem("Rename this campaign…", nil, w.renameCampaign),
		w.menuItem("Delete this campaign…", nil, w.askToDeleteCampaign),
		fyne.NewMenuItemSeparator(),
		w.onlyIf(hasRulings, w.menuItem("Rulings…", nil, w.AskRulings)),
		w.menuItem("Party card", shortcut(fyne.KeyP), w.ShowPartyCard),
		w.menuItem("Show the data folder", nil, func() { w.OpenPath(w.DataDir.Dir) }))
	if !system.IsMac { // which has its own, in the application's menu
		quit := &fyne.MenuItem{Label: "Quit", IsQuit: true, Shortcut: shortcut(fyne.KeyQ), Action: w.quit}
		menu.Items = append(menu.Items, fyne.NewMenuItemSeparator(), quit)
	}
	return menu
}

func (w *window) editMenu() *fyne.Menu {
	return fyne.NewMenu("Edit",
		w.historyItem("Undo", &fyne.ShortcutUndo{}, w.undo),
		w.historyItem("Redo", &fyne.ShortcutRedo{}, w.redo),
		fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: "Add a character…", Shortcut: shortcut(fyne.KeyN), Action: w.addCharacter},
		w.menuItem("Paste a character", nil, w.navigator.inParty((*side.Panes).PasteClipboard)),
		w.menuItem("Fill in an example", shortcut(fyne.KeyD), w.enterExample))
}

func (w *window) enterExample() {
	if tab, hasExample := w.navigator.current().(shell.ExampleTab); hasExample {
		tab.EnterExample()
	} else {
		w.SetStatus("This tab has no form to fill in.")
	}
}

// addCharacter is "Add another" while the Add dialog is open.
func (w *window) addCharacter() {
	if !w.Window.New() {
		w.unlessCovered(w.navigator.inParty((*side.Panes).Add))
	}
}

// historyItem is Undo or Redo. They belong to a field while it holds
// typing that is newer than the last change, and to any field in a dialog.
func (w *window) historyItem(label string, keys fyne.Shortcut, do func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: keys, Action: func() {
		entry, typing := w.Window.Focused().(*widgets.Entry)
		if typing && (w.Window.Covered() || entry.HoldsNewTyping()) {
			entry.TypedShortcut(keys)
			return
		}
		if _, isUndo := keys.(*fyne.ShortcutUndo); isUndo && w.Window.Undo() {
			return
		}
		w.unlessCovered(do)
	}}
}

func (w *window) goMenu() *fyne.Menu {
	menu := fyne.NewMenu("Go")
	for i, tab := range allTabs {
		isOffered := func() bool { return slices.Contains(w.navigator.offered(), tab) }
		item := w.menuItem(string(tab), shortcut(fyne.KeyName(strconv.Itoa(i+1))), func() { w.navigator.visit(tab) })
		menu.Items = append(menu.Items, w.onlyIf(isOffered, item))
	}
	menu.Items = append(menu.Items,
		fyne.NewMenuItemSeparator(),
		w.menuItem("Hit line", shortcut(fyne.KeyL), w.navigator.ShowParty),
		w.menuItem("Selected character", shortcut(fyne.KeyI), w.navigator.showCharacter),
		w.menuItem("Encounters", shortcut(fyne.KeyB), w.navigator.inParty((*side.Panes).ShowEncounters)),
		w.menuItem("Stash", shortcut(fyne.KeyT), w.navigator.inParty((*side.Panes).ShowStash)),
		w.menuItem("Log", shortcut(fyne.KeyJ), w.navigator.inParty((*side.Panes).ShowLog)),
		w.menuItem("Search", shortcut(fyne.KeyF), w.navigator.showSearch),
		w.menuItem("Compare", shortcut(fyne.KeyK), w.navigator.showCompare),
		w.menuItem("Another game", shortcut(fyne.KeyG), w.chooseGame))
	return menu
}

// chooseGame opens the game's picker, or in a window too narrow for one the same list under the bar's end.
func (w *window) chooseGame() {
	if picker := w.Window.FocusNow(gamePickerKey); picker != nil {
		picker.TypedRune(' ')
		return
	}
	zoom := float32(w.Settings.Zoom) / workspace.UsualZoom
	content := w.Window.Content()
	anchor := draw.Box{X: content.Size().Width / zoom, Y: content.Position().Y / zoom, H: barHeight}
	widgets.Menu{Items: w.gameItems(), Searchable: true}.Open(w.Window, anchor)
}

func (w *window) viewMenu() *fyne.Menu {
	shade := func(label string, to workspace.Shade) *fyne.MenuItem {
		item := w.menuItem(label, nil, func() { w.setLook(to, w.Settings.Zoom) })
		w.menuUpdates = append(w.menuUpdates, func() { item.Checked = to == w.Settings.Shade })
		return item
	}
	zoom := func(percent int) {
		w.setLook(w.Settings.Shade, percent)
		w.SetStatus(fmt.Sprintf("Text at %d%%.", w.Settings.Zoom))
	}
	return fyne.NewMenu("View",
		shade("Light", workspace.LightShade),
		shade("Dark", workspace.DarkShade),
		shade("As the system", workspace.SystemShade),
		fyne.NewMenuItemSeparator(),
		w.menuItem("Larger text", shortcut(fyne.KeyPlus), func() { zoom(w.Settings.Zoom + zoomStep) }),
		w.menuItem("Smaller text", shortcut(fyne.KeyMinus), func() { zoom(w.Settings.Zoom - zoomStep) }),
		w.menuItem("Usual text size", shortcut(fyne.Key0), func() { zoom(workspace.UsualZoom) }))
}

func (w *window) setLook(shade workspace.Shade, zoom int) {
	w.Settings.Shade = shade
	w.Settings.SetZoom(zoom)
	w.SaveSettings()
	w.applyTheme()
	w.refreshMenu()
}

func (w *window) about() {
	dialog := &widgets.Dialog{Title: w.details.Name + " " + w.details.Version, Width: 640}
	dialog.Body = func(c *draw.Column) {
		c.Paragraph("An armor and shield reference and calculator for tabletop games. The games belong to their authors; "+
			"Pavise is unofficial, and puts their rules in its own words.", draw.Body)
		for _, game := range games.All {
			c.Skip(draw.Gap)
			c.Paragraph(game.Name, draw.Small.Strong().In(draw.Accent))
			c.Paragraph(game.Credit, draw.Small)
		}
		c.Skip(draw.Gap)
		c.Paragraph("Made with Go and Fyne. Every change is saved as you make it, in "+w.DataDir.Dir, draw.Caption)
	}
	dialog.Buttons = func() []widgets.Button {
		return []widgets.Button{dialog.Closing(widgets.Button{Label: "Close", Primary: true})}
	}
	dialog.Open(w.Window)
}
