package draw

import (
	"math"

	"fyne.io/fyne/v2"
)

// Style is how a piece of text is drawn.
type Style struct {
	Size  float32
	Bold  bool
	Color Color
	align fyne.TextAlign
}

// The styles that all text starts from.
var (
	Body    = Style{Size: 14, Color: Ink}
	Small   = Style{Size: 13, Color: Ink}
	Caption = Style{Size: 12, Color: Muted}
	Heading = Style{Size: 12, Bold: true, Color: Accent}
	Title   = Style{Size: 18, Bold: true, Color: Ink}
)

// Strong is the style in bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

// In is the style in another colour.
func (s Style) In(color Color) Style {
	s.Color = color
	return s
}

// Sized is the style at another size.
func (s Style) Sized(size float32) Style {
	s.Size = size
	return s
}

// Right is the style against the right of its box.
func (s Style) Right() Style {
	s.align = fyne.TextAlignTrailing
	return s
}

// Centered is the style in the middle of its box.
func (s Style) Centered() Style {
	s.align = fyne.TextAlignCenter
	return s
}

// LineHeight is the distance from one line to the next.
func (s Style) LineHeight() float32 { return round(s.Size * 1.4) }

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }
