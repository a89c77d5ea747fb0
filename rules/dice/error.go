package dice

import (
	"fmt"
	"strings"
	"unicode"
)

// Error is a syntax or limit error at a position in Text.
type Error struct {
	Text string
	Pos  int // index in runes, from 0
	Msg  string
}

// excerptRadius is the number of characters quoted on each side of Pos.
const excerptRadius = 20

// Error returns one line with an excerpt of the text at Pos.
func (e *Error) Error() string {
	text := []rune(strings.Map(toPrintable, e.Text))
	pos := min(max(e.Pos, 0), len(text))
	before, after := string(text[:pos]), string(text[pos:])
	if pos > excerptRadius {
		before = "…" + string(text[pos-excerptRadius:pos])
	}
	if len(text)-pos > excerptRadius {
		after = string(text[pos:pos+excerptRadius]) + "…"
	}
	if strings.TrimSpace(before) == "" {
		return fmt.Sprintf(`%s (at the start of "%s")`, e.Msg, after)
	}
	return fmt.Sprintf(`%s (after "%s")`, e.Msg, before)
}

// toPrintable replaces the characters that are invisible or would break the line.
func toPrintable(r rune) rune {
	r = foldRune(r)
	if unicode.IsPrint(r) {
		return r
	}
	return '?'
}
