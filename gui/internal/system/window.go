//go:build !ci

package system

import (
	"errors"
	"fmt"
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"
)

var errNoWindow = errors.New("the window could not be opened. Pavise needs a screen and OpenGL 2.1, which comes with " +
	"the driver for your graphics card and may be missing in a virtual machine or on a remote desktop")

// catchPanic is deferred around GLFW, which panics at some failures.
func catchPanic(err *error) {
	cause := recover()
	if cause != nil {
		*err = fmt.Errorf("%w (%v)", errNoWindow, cause)
	}
}

// Connect reaches the screen, before Fyne would crash for the lack of one.
func Connect() (err error) {
	defer catchPanic(&err)
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("%w (%w)", errNoWindow, err)
	}
	glfw.GetMonitors() // Init keeps some failures to itself
	return nil
}

// Show opens a window, within the screen and with shortcuts that follow the keyboard's layout.
func Show(window fyne.Window) error {
	native, err := create(window)
	if err != nil {
		return err
	}
	fitScreen(window, native)
	followLayout(window, native)
	return nil
}

// create makes up for Fyne, which logs a failure and runs on without a window.
func create(window fyne.Window) (native *glfw.Window, err error) {
	defer catchPanic(&err)
	window.Show()
	if !exists(window) {
		return nil, errNoWindow
	}
	// Fyne keeps its GLFW window to itself, but that is the current context while it draws.
	window.(interface{ RunWithContext(func()) }).RunWithContext(func() { native = glfw.GetCurrentContext() })
	return native, nil
}

func exists(window fyne.Window) (exists bool) {
	window.(driver.NativeWindow).RunNative(func(context any) {
		switch context {
		case driver.X11WindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}, driver.WaylandWindowContext{}:
		default:
			exists = true
		}
	})
	return exists
}

// fitScreen waits until the window is made, since its scale, frame and screen are unknown before that.
func fitScreen(window fyne.Window, native *glfw.Window) {
	var screens []image.Rectangle
	for _, monitor := range glfw.GetMonitors() {
		x, y, width, height := monitor.GetWorkarea()
		if width > 0 && height > 0 {
			screens = append(screens, image.Rect(x, y, x+width, y+height))
		}
	}
	if len(screens) == 0 {
		return
	}
	// The size is Fyne's, which it will insist on even if a window manager has cut the window down.
	size, scale := window.Canvas().Size(), window.Canvas().Scale()
	inside := image.Rect(0, 0, int(size.Width*scale), int(size.Height*scale)).Add(image.Pt(native.GetPos()))
	room := mostCovered(inside, screens)
	left, top, right, bottom := native.GetFrameSize()
	room.Min = room.Min.Add(image.Pt(left, top))
	room.Max = room.Max.Sub(image.Pt(right, bottom))

	fitted := fit(inside, room)
	if fitted.Size() != inside.Size() {
		unscale := func(pixels int) float32 { return float32(int(float32(pixels) / scale)) }
		window.Resize(fyne.NewSize(unscale(fitted.Dx()), unscale(fitted.Dy())))
	}
	if fitted != inside {
		native.SetPos(fitted.Min.X, fitted.Min.Y)
	}
}

// followLayout sees each key before Fyne does.
func followLayout(window fyne.Window, native *glfw.Window) {
	command := glfw.ModControl
	if IsMac {
		command = glfw.ModSuper
	}
	var passOn glfw.KeyCallback
	passOn = native.SetKeyCallback(func(w *glfw.Window, key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey) {
		if action != glfw.Release && held&^glfw.ModShift == command && key != glfw.KeyUnknown {
			pressed := press{types: glfw.GetKeyName(key, scancode), shift: held&glfw.ModShift != 0}
			if key >= glfw.Key0 && key <= glfw.Key9 {
				pressed.digit = fyne.KeyName(strconv.Itoa(int(key - glfw.Key0)))
			}
			if runShortcut(window.MainMenu(), pressed.meaning()) {
				return
			}
		}
		passOn(w, key, scancode, action, held)
	})
}
