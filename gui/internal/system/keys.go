package system

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Shortcut is a key pressed with Ctrl, or on macOS with Cmd.
func Shortcut(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// press is a key pressed with Ctrl or Cmd.
type press struct {
	types string       // what it types without Shift, in the user's layout
	digit fyne.KeyName // if it is in the row of digits
	shift bool
}

// meaning is the shortcut that the user intends, or nil where Fyne reads the key rightly.
// Fyne takes the top row for digits, though a French keyboard has its minus there and needs Shift for them.
func (p press) meaning() fyne.Shortcut {
	switch {
	case p.shift && p.digit != "" && p.types != string(p.digit):
		return Shortcut(p.digit)
	case p.types == "+" || p.types == "=":
		return Shortcut(fyne.KeyPlus)
	case p.types == "-":
		return Shortcut(fyne.KeyMinus)
	case p.shift && p.types == "z":
		return &fyne.ShortcutRedo{}
	}
	return nil
}

// runShortcut acts as the menu's item with that shortcut would, and says whether there is one.
func runShortcut(menus *fyne.MainMenu, shortcut fyne.Shortcut) bool {
	if menus == nil || shortcut == nil {
		return false
	}
	for _, menu := range menus.Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
				item.Action()
				return true
			}
		}
	}
	return false
}
