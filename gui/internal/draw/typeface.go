package draw

import (
	"bytes"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
)

// typeface is the bundled font for text whose letters simply stand side by side. Its width is the sum
// of theirs, where Fyne's own measuring is too slow to fit a screenful on every keystroke.
type typeface struct {
	source fyne.Resource
	font   *sfnt.Font
	latin  [unicode.MaxLatin1 + 1]advance
	others map[rune]advance
	buffer sfnt.Buffer
}

// advance is how far a letter moves the pen, where em is the size of the text.
type advance int64

const em = 6400

// shaped is the width of a letter that joins or combines with others, or comes from another font.
// Text that holds one is measured and drawn by Fyne, with its whole font.
const shaped advance = 1 << 40

var (
	regularFace = sync.OnceValue(func() *typeface { return loadTypeface(false) })
	boldFace    = sync.OnceValue(func() *typeface { return loadTypeface(true) })
)

func loadTypeface(bold bool) *typeface {
	bundled := theme.DefaultTheme().Font(fyne.TextStyle{Bold: bold})
	parsed, err := sfnt.Parse(bundled.Content())
	if err != nil {
		panic(err) // the font is compiled in
	}
	face := &typeface{source: plainFont{bundled}, font: parsed, others: map[rune]advance{}}
	for letter := range face.latin {
		face.latin[letter] = face.readWidth(rune(letter))
	}
	return face
}

// plainFont is a font without its ligatures and kerning.
// Fyne prepares those afresh for every new string, which is two thirds of the time it takes to shape one.
type plainFont struct{ whole fyne.Resource }

func (f plainFont) Name() string { return "plain " + f.whole.Name() }

// Content hides their tables by renaming them in the font's directory. Fyne reads the copy once, so it is not kept.
func (f plainFont) Content() []byte {
	plain := bytes.Clone(f.whole.Content())
	for _, table := range []string{"GPOS", "GSUB"} {
		if at := bytes.Index(plain, []byte(table)); at >= 0 {
			plain[at+len(table)-1] = '_'
		}
	}
	return plain
}

func (s Style) typeface() *typeface {
	if s.Bold {
		return boldFace()
	}
	return regularFace()
}

// LoadFonts has Fyne read its fonts, and list the system's, ahead of their first use.
func LoadFonts() {
	fyne.MeasureText("Pavise", Body.Size, fyne.TextStyle{}) // for fields and menus
	for _, face := range []*typeface{regularFace(), boldFace()} {
		fyne.CurrentApp().Driver().RenderedTextSize("Pavise", Body.Size, fyne.TextStyle{}, face.source)
	}
}

// FontHas says whether the bundled font can draw a letter.
func FontHas(letter rune) bool {
	return regularFace().glyph(letter) != 0 && boldFace().glyph(letter) != 0
}

func (t *typeface) glyph(letter rune) sfnt.GlyphIndex {
	index, _ := t.font.GlyphIndex(&t.buffer, letter)
	return index
}

func (t *typeface) width(letter rune) advance {
	if letter <= unicode.MaxLatin1 {
		return t.latin[letter]
	}
	return t.otherWidth(letter)
}

func (t *typeface) otherWidth(letter rune) advance {
	if _, known := t.others[letter]; !known {
		t.others[letter] = t.readWidth(letter)
	}
	return t.others[letter]
}

func (t *typeface) readWidth(letter rune) advance {
	standsAlone := unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) &&
		!unicode.In(letter, unicode.Cf, unicode.M)
	index := t.glyph(letter)
	if index == 0 || !standsAlone {
		return shaped
	}
	width, _ := t.font.GlyphAdvance(&t.buffer, index, em, font.HintingNone)
	return advance(width)
}
