package draw

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/rivo/uniseg"
)

var sampleNames = []string{
	"Brannoc the Unwavering, AVATAR of Toys", "Ōtake Мирослава Αθηνά", "Zoe\u0308 Zoe\u0308 Zoe\u0308", "محمد بن عبد الله",
	"श्रीलक्ष्मी देवी", "👩‍👩‍👧 🇩🇪🇫🇷 大竹",
}

func newPainter() *Painter {
	test.NewApp()
	return &Painter{zoom: 1}
}

func TestTextIsMeasuredAsFyneDrawsIt(t *testing.T) {
	p := newPainter()
	for _, text := range sampleNames {
		for _, style := range []Style{Small, Title} {
			got, source := p.measure(text, style)
			drawn, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, style.Size, fyne.TextStyle{Bold: style.Bold}, source)
			if math.Abs(float64(got-drawn.Width)) > 0.5 {
				t.Errorf("%q measures %v, and is drawn %v wide", text, got, drawn.Width)
			}
		}
	}
}

func graphemesOf(text string) (graphemes []string) {
	for all := uniseg.NewGraphemes(text); all.Next(); {
		if all.Str() != " " {
			graphemes = append(graphemes, all.Str())
		}
	}
	return graphemes
}

func TestTextIsCutAndWrappedAtWholeGraphemes(t *testing.T) {
	p := newPainter()
	for _, text := range sampleNames {
		whole := graphemesOf(text)
		for width := float32(20); width < 300; width += 7 {
			short := p.Shorten(text, Body, width)
			kept := graphemesOf(strings.TrimSuffix(short, "…"))
			if !slices.Equal(kept, whole[:len(kept)]) || p.Measure(short, Body) > width+1 {
				t.Errorf("%q at %v is cut to %q", text, width, short)
			}
			if lines := p.Wrap(text, Body, width); !slices.Equal(graphemesOf(strings.Join(lines, " ")), whole) {
				t.Errorf("%q at %v is wrapped as %q", text, width, lines)
			}
		}
	}
}
