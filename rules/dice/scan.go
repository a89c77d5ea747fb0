package dice

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pavise/rules/textutil"
)

// eof is the scanner's next character after the end of the text.
const eof rune = -1

// scanner reads text one character at a time, ignoring case. Offsets are in bytes.
// A copy serves as lookahead.
type scanner struct {
	text       string
	offset     int  // where next starts
	nextOffset int  // where next ends
	next       rune // in plain lower case
}

// foldRune maps the look-alike characters of pasted text to ASCII.
func foldRune(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) { // Cf: zero-width marks
		return ' '
	}
	return textutil.FoldSign(r, '*')
}

func foldRuneCase(r rune) rune { return unicode.ToLower(foldRune(r)) }

// advance advances by one character.
func (s *scanner) advance() {
	r, size := utf8.DecodeRuneInString(s.text[s.nextOffset:])
	s.offset, s.nextOffset, s.next = s.nextOffset, s.nextOffset+size, foldRuneCase(r)
	if size == 0 {
		s.next = eof
	}
}

func (s *scanner) skipSpaces() {
	for s.next == ' ' {
		s.advance()
	}
}

// peek returns the next character that is not a space.
func (s *scanner) peek() rune { return s.lookPastSpaces().next }

// lookPastSpaces returns a copy of s at the next character that is not a space.
func (s scanner) lookPastSpaces() scanner {
	s.skipSpaces()
	return s
}

func (s *scanner) atDigit() bool { return s.next >= '0' && s.next <= '9' }

// atDie reports whether "d6", "d%" or "dF" comes next, rather than a word that starts with d.
func (s *scanner) atDie() bool {
	ahead := *s
	ahead.advance()
	return s.next == 'd' && (ahead.atDigit() || ahead.next == '%' || ahead.scanWord() == "f")
}

func (s *scanner) atOperand() bool { return s.atDigit() || s.atDie() || s.next == '(' || s.next == '[' }

// scanDigits reads a run of digits. The value saturates at maxNumber+1, so it cannot overflow.
func (s *scanner) scanDigits() int {
	n := 0
	for ; s.atDigit(); s.advance() {
		n = min(n*10+int(s.next-'0'), maxNumber+1)
	}
	return n
}

// scanWord reads a run of letters.
func (s *scanner) scanWord() string {
	start := s.offset
	for unicode.IsLetter(s.next) {
		s.advance()
	}
	return strings.Map(foldRuneCase, s.text[start:s.offset])
}

// scanSigns reads a run of spaces, "+" and "-". It returns the last sign, or 0, and whether their product is negative.
func (s *scanner) scanSigns() (last rune, minus bool) {
	for s.skipSpaces(); s.next == '+' || s.next == '-'; s.skipSpaces() {
		last = s.next
		if last == '-' {
			minus = !minus
		}
		s.advance()
	}
	return last, minus
}

func (s *scanner) errorAt(offset int, format string, args ...any) error {
	return &Error{
		Text: s.text,
		Pos:  utf8.RuneCountInString(s.text[:offset]),
		Msg:  fmt.Sprintf(format, args...),
	}
}
