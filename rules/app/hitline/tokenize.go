package hitline

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pavise/rules/textutil"
)

// separator is the strongest delimiter between a token and the previous one.
type separator int

const (
	noSeparator separator = iota // "gob2", "15dmg"
	spaceSeparator
	commaSeparator // a comma, a semicolon, or the start of the line
)

// token is a run of digits, or a run of letters and symbols.
type token struct {
	folded     string // without accents
	isNumber   bool
	separator  separator
	start, end int // byte offsets in the line's text
}

// line is lower-case text with its tokens. Names and phrases are tokenized in the same way as input.
type line struct {
	text   string
	tokens []token
}

func tokenize(text string) line {
	text = strings.Map(textutil.FoldPunctuation, norm.NFKC.String(textutil.Fold(text)))
	l := line{text: strings.ToLower(strings.ReplaceAll(text, "'", ""))} // O'Hara is one token
	inToken, next := false, commaSeparator
	for pos, c := range l.text {
		number := c >= '0' && c <= '9'
		isTokenRune := number || c == '%' || unicode.In(c, unicode.L, unicode.M, unicode.N, unicode.So)
		if inToken && (!isTokenRune || number != l.tokens[len(l.tokens)-1].isNumber) {
			l.tokens[len(l.tokens)-1].end, inToken, next = pos, false, noSeparator
		}
		switch {
		case isTokenRune && !inToken:
			l.tokens, inToken = append(l.tokens, token{isNumber: number, separator: next, start: pos, end: len(l.text)}), true
		case c == ',' || c == ';':
			next = commaSeparator
		case !isTokenRune:
			next = max(next, spaceSeparator)
		}
	}
	for i, tok := range l.tokens {
		l.tokens[i].folded = textutil.FoldForSearch(l.text[tok.start:tok.end])
	}
	return l
}

// sourceText returns the text of the n tokens at pos.
func (l line) sourceText(pos, n int) string { return l.text[l.tokens[pos].start:l.tokens[pos+n-1].end] }

// joinedText returns the text of the token at pos and of the tokens joined to it without a separator.
func (l line) joinedText(pos int) string {
	first, last := pos, pos
	for l.tokens[first].separator == noSeparator {
		first--
	}
	for last+1 < len(l.tokens) && l.tokens[last+1].separator == noSeparator {
		last++
	}
	return l.sourceText(first, last-first+1)
}

// punctuationBefore returns the text between the token at pos and the previous one. pos may be len(l.tokens).
func (l line) punctuationBefore(pos int) string {
	from, to := 0, len(l.text)
	if pos > 0 {
		from = l.tokens[pos-1].end
	}
	if pos < len(l.tokens) {
		to = l.tokens[pos].start
	}
	return l.text[from:to]
}

func (l line) isWordAt(pos int, word string) bool {
	return pos < len(l.tokens) && l.tokens[pos].folded == word
}

func (l line) isNumberAt(pos int) bool { return pos < len(l.tokens) && l.tokens[pos].isNumber }

func (l line) followsComma(pos int) bool { return l.tokens[pos].separator == commaSeparator }

// isBoundary reports whether a name may end before pos, which it cannot inside "2d6" or "2.5".
func (l line) isBoundary(pos int) bool {
	if pos == len(l.tokens) {
		return true
	}
	oneNumber := l.tokens[pos-1].isNumber && l.tokens[pos].isNumber && strings.Contains(".+", l.punctuationBefore(pos))
	return l.tokens[pos].separator != noSeparator && !oneNumber
}

// matchesAt reports whether tokens occur in full at pos.
func (l line) matchesAt(pos int, tokens []token) bool {
	if len(tokens) == 0 || pos+len(tokens) > len(l.tokens) {
		return false
	}
	for i, tok := range tokens {
		if l.tokens[pos+i].folded != tok.folded || i > 0 && l.followsComma(pos+i) && tok.separator != commaSeparator {
			return false
		}
	}
	return true
}
