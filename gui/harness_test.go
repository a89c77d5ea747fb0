package gui

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/spf13/afero"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/store"
)

// user works the window as a person would: by the words that can be seen on it, with taps and keys.
type user struct {
	testing.TB
	*window
	posted  chan func()
	hurried bool // does not wait for background work after an action
}

func newFolder() store.DataDirectory {
	return store.DataDirectory{Fs: afero.NewMemMapFs(), Dir: "/data", Lock: store.NewMemoryLock()}
}

func start(t testing.TB) *user { return startIn(t, newFolder()) }

func startIn(t testing.TB, folder store.DataDirectory) *user {
	u := &user{TB: t, posted: make(chan func(), 10_000)}
	var err error
	u.window, err = newWindow(u.platform(), Details{"test", "Pavise", "9.9.9"}, folder)
	u.must(err)
	u.Dice = rand.New(rand.NewPCG(1, 2))
	if _, timed := t.(*testing.B); !timed {
		u.JobWaitTimeout = 0 // every job really goes to the background
	}
	u.resize(fyne.NewSize(1366, 738))
	t.Cleanup(func() { _ = u.Document().Close() })
	return u
}

// resize takes the size of the whole window, whose menu bar the test driver lacks.
func (u *user) platform() platform {
	return platform{
		app:  test.NewApp(),
		post: func(do func()) { u.posted <- do },
		show: func(window fyne.Window) error { window.Show(); return nil },
		open: func(string) error { return nil },
	}
}

func (u *user) resize(size fyne.Size) {
	const realMenuBar = 28
	u.Native.Resize(size.SubtractWidthHeight(0, realMenuBar))
	u.settle()
}

func (u *user) restart() *user {
	u.Helper()
	u.must(u.close())
	return startIn(u.TB, u.DataDir)
}

func (u *user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

// settle waits for all background work, and runs what it posts.
func (u *user) settle() {
	u.Helper()
	for u.Busy() || len(u.posted) > 0 {
		select {
		case do := <-u.posted:
			do()
		case <-time.After(time.Minute):
			u.Fatal("background work never ended")
		}
	}
}

// catchUp ends every action.
func (u *user) catchUp() {
	if !u.hurried {
		u.settle()
	}
	for len(u.posted) > 0 {
		(<-u.posted)()
	}
}

// click goes through the canvas, so it reaches whatever lies on top.
func (u *user) click(target thing) {
	test.TapCanvas(u.Native.Canvas(), target.centre())
	if entry, isEntry := target.object.(*widgets.Entry); isEntry && !entry.Disabled() {
		u.Native.Canvas().Focus(entry) // as the mouse going down does
	}
	u.catchUp()
}

func (u *user) tap(texts ...string) {
	u.Helper()
	for _, text := range texts {
		target := u.find(text)
		if target.control().Disabled {
			u.Fatalf("%q is disabled", text)
		}
		u.click(target)
	}
}

// tapKey taps a control that has no words.
func (u *user) tapKey(key draw.Key) {
	u.Helper()
	target, exists := u.findWhere(func(t thing) bool { return t.key() == key })
	if !exists {
		u.Fatalf("there is no control %q", key)
	}
	u.click(target)
}

// beside taps the button with no words that is on a text's line.
func (u *user) beside(text string) {
	u.Helper()
	u.find(text)
	visible := u.look()
	for _, button := range visible {
		onItsLine := func(words thing) bool {
			across, down := button.box.X-words.box.X, button.box.Middle()-words.box.Middle()
			return words.text == text && across > 0 && across < 450 && down > -12 && down < 12
		}
		if button.control().Do != nil && button.text == "" && slices.ContainsFunc(visible, onItsLine) {
			u.click(button)
			return
		}
	}
	u.Fatalf("there is no button beside %q", text)
}

func (u *user) disabled(text string) {
	u.Helper()
	if !u.find(text).control().Disabled {
		u.Fatalf("%q is not disabled", text)
	}
}

// fill types into fields, or picks from their lists: a label, then a value.
func (u *user) fill(pairs ...string) {
	u.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		field := u.field(pair[0])
		u.click(field)
		entry, isEntry := field.object.(*widgets.Entry)
		if isEntry {
			entry.SelectAll()
		}
		u.types(pair[1])
		switch {
		case !isEntry:
			u.press(fyne.KeyReturn)
		case pair[1] == "":
			u.press(fyne.KeyBackspace)
		}
	}
}

// types sends letters as the real driver does; a new line is Enter, and a tab is Tab.
func (u *user) types(text string) {
	u.Helper()
	for _, letter := range text {
		switch focused := u.Native.Canvas().Focused(); {
		case letter == '\n':
			u.press(fyne.KeyReturn)
		case letter == '\t':
			u.press(fyne.KeyTab)
		case focused == nil:
			u.Native.Canvas().OnTypedRune()(letter)
		default:
			focused.TypedRune(letter)
		}
	}
	u.catchUp()
}

func (u *user) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		screen, event := u.Native.Canvas(), &fyne.KeyEvent{Name: key}
		tabbable, asked := screen.Focused().(fyne.Tabbable)
		switch {
		case key == fyne.KeyTab && (!asked || !tabbable.AcceptsTab()):
			screen.FocusNext()
		case screen.Focused() != nil:
			screen.Focused().TypedKey(event)
		default:
			screen.OnTypedKey()(event)
		}
		u.catchUp()
	}
}

// tabTo presses Tab until a control with these words has the focus.
func (u *user) tabTo(text string) {
	u.Helper()
	for range 200 {
		if spot, is := u.Window.Focused().(*draw.Hotspot); is && spot.Control.Label == text {
			return
		}
		u.press(fyne.KeyTab)
	}
	u.Fatalf("Tab never reaches %q", text)
}

func (u *user) findMenuItem(matches func(*fyne.MenuItem) bool) *fyne.MenuItem {
	for _, menu := range u.Native.MainMenu().Items {
		if i := slices.IndexFunc(menu.Items, matches); i >= 0 {
			return menu.Items[i]
		}
	}
	return nil
}

func (u *user) menu(label string) {
	u.findMenuItem(func(item *fyne.MenuItem) bool { return item.Label == label }).Action()
	u.catchUp()
}

// ctrl presses a shortcut as the real driver does: the menu has first refusal, then the focused field, then the canvas.
func (u *user) ctrl(key fyne.KeyName) {
	standard := map[fyne.KeyName]fyne.Shortcut{
		fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyV: &fyne.ShortcutPaste{Clipboard: u.App.Clipboard()},
	}
	pressed := standard[key]
	if pressed == nil {
		pressed = shortcut(key)
	}
	item := u.findMenuItem(func(item *fyne.MenuItem) bool {
		return item.Shortcut != nil && item.Shortcut.ShortcutName() == pressed.ShortcutName()
	})
	focused, takesShortcuts := u.Window.Focused().(fyne.Shortcutable)
	switch {
	case item != nil:
		item.Action()
	case takesShortcuts:
		focused.TypedShortcut(pressed)
	default:
		u.Native.Canvas().(fyne.Shortcutable).TypedShortcut(pressed)
	}
	u.catchUp()
}

func (u *user) paste(text string) {
	u.App.Clipboard().SetContent(text)
	u.ctrl(fyne.KeyV)
}

func (u *user) switchTo(game *rules.Game) {
	u.ctrl(fyne.KeyG)
	u.types(game.Name + "\n")
}

// sample opens the game's sample campaign on the Party tab.
func (u *user) sample() *user {
	u.ctrl(fyne.Key5)
	u.tap("Try a sample campaign")
	return u
}

// enterExample fills the tab's form with its example, and selects the first field.
func (u *user) enterExample() *user {
	u.Helper()
	u.tap("Example")
	u.Window.Update(u.Window.FocusHome)
	if entry, isEntry := u.Window.Focused().(*widgets.Entry); isEntry {
		entry.SelectAll()
	}
	return u
}
