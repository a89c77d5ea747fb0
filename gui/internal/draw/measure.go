package draw

import (
	"iter"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/rivo/uniseg"
)

func (p *Painter) textSize(style Style) float32 { return round(style.Size * p.zoom) }

// Measure is the width of a line of text.
func (p *Painter) Measure(text string, style Style) float32 {
	width, _ := p.measure(text, style)
	return width
}

// measure also gives the font to draw the text with; nil is Fyne's own.
func (p *Painter) measure(text string, style Style) (width float32, source fyne.Resource) {
	face := style.typeface()
	var total advance
	for _, letter := range text {
		total += face.width(letter)
	}
	if total >= shaped {
		return fyne.MeasureText(text, p.textSize(style), fyne.TextStyle{Bold: style.Bold}).Width / p.zoom, nil
	}
	return float32(total) / em * p.textSize(style) / p.zoom, face.source
}

// slack forgives the rounding in a width that was itself measured.
const slack = 0.05

// fitting is how many bytes of text fit in a width. It never parts a grapheme.
func (p *Painter) fitting(text string, style Style, width float32) int {
	face := style.typeface()
	room := advance((width + slack) * p.zoom / p.textSize(style) * em)
	for i, letter := range text {
		letterWidth := face.width(letter)
		if letterWidth == shaped {
			return p.fittingShaped(text, style, width)
		}
		room -= letterWidth
		if room < 0 {
			return i
		}
	}
	return len(text)
}

func (p *Painter) fittingShaped(text string, style Style, width float32) int {
	ends := []int{0}
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		_, end := graphemes.Positions()
		ends = append(ends, end)
	}
	fit := sort.Search(len(ends), func(i int) bool { return p.Measure(text[:ends[i]], style) > width+slack })
	return ends[max(fit-1, 0)]
}

// Shorten cuts text to a width, with an ellipsis.
func (p *Painter) Shorten(text string, style Style, width float32) string {
	if p.Measure(text, style) <= width+slack {
		return text
	}
	kept := p.fitting(text, style, width-p.Measure("…", style))
	return strings.TrimRight(text[:kept], " ") + "…"
}

// Wrap breaks text into lines of a width, between words where it can.
func (p *Painter) Wrap(text string, style Style, width float32) (lines []string) {
	for line := range p.lines(text, style, width) {
		lines = append(lines, line)
	}
	return lines
}

func (p *Painter) lines(text string, style Style, width float32) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := range strings.SplitSeq(text, "\n") {
			for rest != "" {
				end := p.lineEnd(rest, style, width)
				if !yield(rest[:end]) {
					return
				}
				rest = strings.TrimLeft(rest[end:], " ")
			}
		}
	}
}

func (p *Painter) lineEnd(text string, style Style, width float32) int {
	end := p.fitting(text, style, width)
	if end == len(text) {
		return end
	}
	if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
		return space
	}
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	return max(end, len(first))
}
