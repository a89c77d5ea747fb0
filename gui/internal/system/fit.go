package system

import "image"

// fit shrinks a window and moves it as little as will put it within an area.
func fit(window, area image.Rectangle) image.Rectangle {
	size := image.Pt(min(window.Dx(), area.Dx()), min(window.Dy(), area.Dy()))
	corner := image.Pt(
		min(max(window.Min.X, area.Min.X), area.Max.X-size.X),
		min(max(window.Min.Y, area.Min.Y), area.Max.Y-size.Y),
	)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// mostCovered is the screen that holds most of a window, or else the first.
func mostCovered(window image.Rectangle, screens []image.Rectangle) image.Rectangle {
	best, most := screens[0], 0
	for _, screen := range screens {
		shared := window.Intersect(screen).Size()
		if shared.X*shared.Y > most {
			best, most = screen, shared.X*shared.Y
		}
	}
	return best
}
