// Package draw paints the window. It knows no rule.
//
// Whatever is on screen is described by a function of the present state, which is run again after
// every input. So nothing is ever told to refresh: a handler changes state, and that is all.
// Canvas objects are reused from one pass to the next, which keeps a keystroke cheap.
package draw

// Spacing, in a painter's units, which the text zoom scales.
const (
	Tight        = 4
	Gap          = 8
	Gutter       = 12 // between cards and panes
	Margin       = 16
	LabelHeight  = 19
	InputHeight  = 32
	CornerRadius = 3
)

// Box is a rectangle.
type Box struct{ X, Y, W, H float32 }

// Right is the box's right edge.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom is the box's lower edge.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Middle is halfway down the box.
func (b Box) Middle() float32 { return b.Y + b.H/2 }

// Inset is the box made smaller on every side.
func (b Box) Inset(dx, dy float32) Box { return Box{b.X + dx, b.Y + dy, b.W - 2*dx, b.H - 2*dy} }

// Centered is a box of a size in the middle of this one.
func (b Box) Centered(width, height float32) Box { return b.Inset((b.W-width)/2, (b.H-height)/2) }

// CutTop parts off a strip along the top, and leaves a gap under it.
func (b Box) CutTop(height, gap float32) (top, rest Box) {
	return Box{b.X, b.Y, b.W, height}, Box{b.X, b.Y + height + gap, b.W, b.H - height - gap}
}

// CutBottom parts off a strip along the bottom, and leaves a gap above it.
func (b Box) CutBottom(height, gap float32) (bottom, rest Box) {
	return Box{b.X, b.Bottom() - height, b.W, height}, Box{b.X, b.Y, b.W, b.H - height - gap}
}

// CutLeft parts off a strip down the left, and leaves a gap beside it.
func (b Box) CutLeft(width, gap float32) (left, rest Box) {
	return Box{b.X, b.Y, width, b.H}, Box{b.X + width + gap, b.Y, b.W - width - gap, b.H}
}

// CutRight parts off a strip down the right, and leaves a gap beside it.
func (b Box) CutRight(width, gap float32) (right, rest Box) {
	return Box{b.Right() - width, b.Y, width, b.H}, Box{b.X, b.Y, b.W - width - gap, b.H}
}

// Columns shares the box's width out equally.
func (b Box) Columns(count int, gap float32) []Box {
	columns := make([]Box, count)
	step := (b.W + gap) / float32(count)
	for i := range columns {
		columns[i] = Box{b.X + float32(i)*step, b.Y, step - gap, b.H}
	}
	return columns
}

// Rows shares the box's height out equally.
func (b Box) Rows(count int, gap float32) []Box {
	rows := make([]Box, count)
	step := (b.H + gap) / float32(count)
	for i := range rows {
		rows[i] = Box{b.X, b.Y + float32(i)*step, b.W, step - gap}
	}
	return rows
}

func (b Box) contains(x, y float32) bool {
	return x >= b.X && x < b.Right() && y >= b.Y && y < b.Bottom()
}
