// Bare is a Fyne window with one field, which the benchmarks measure Pavise against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("app.pavise.Bare").NewWindow("Pavise")
	field := widget.NewEntry()
	field.SetText("17")
	window.SetContent(container.NewVBox(field))
	window.Resize(fyne.NewSize(1240, 690))
	window.Canvas().Focus(field)
	window.ShowAndRun()
}
