package dice

// Notation that none of the games uses is rejected with a specific message.
const (
	noExploding = "exploding dice are not supported"
	noRerolls   = "rerolls are not supported"
	noSuccesses = "counting successes is not supported"
	noClamping  = "a minimum or maximum for each die is not supported"
	noDividing  = "dividing is not supported"
)

var unsupportedModifiers = map[string]string{
	"e": noExploding, "ie": noExploding, "xo": noExploding, "x": noExploding + `; to multiply, write "*"`,
	"r": noRerolls, "ro": noRerolls, "rr": noRerolls, "ra": noRerolls, "ir": noRerolls,
	"cs": noSuccesses, "cf": noSuccesses, "f": noSuccesses, "t": noSuccesses,
	"mi": noClamping, "ma": noClamping, "min": noClamping, "max": noClamping,
}

// selector is a keep or drop modifier.
type selector struct {
	drops  bool // the operand counts the dropped dice
	lowest bool // the lowest dice are kept
}

var selectors = map[string]selector{
	"k": {}, "kh": {}, "kl": {lowest: true},
	"d": {drops: true}, "dl": {drops: true}, "dh": {drops: true, lowest: true},
}

// parseTerm parses a number or a group of dice into t.
func (p *parser) parseTerm(t *term) {
	start := p.offset
	count := p.parseInteger()
	t.count, t.keep = count, count
	if !p.acceptD() {
		if count > maxNumber {
			p.fail(start, "too large: the limit for a number is %d", maxNumber)
		}
		return
	}
	p.sawNotation = true
	if count == 0 {
		p.fail(start, "roll at least 1 die")
	}
	t.sides = p.parseSides()
	p.parseSelector(t)
	p.rejectModifier()
}

// parseInteger returns 1 if there are no digits, as in "d6" and "2d20kh".
func (p *parser) parseInteger() int {
	if !p.atDigit() {
		return 1
	}
	n := p.scanDigits()
	for p.next == '.' || p.next == ',' {
		ahead := p.scanner
		ahead.advance()
		start := ahead.offset
		ahead.scanDigits()
		digitCount := ahead.offset - start
		// In embedded dice, a period may end a sentence, and a comma may separate two numbers.
		if p.isEmbedded && (digitCount == 0 || p.next == ',' && digitCount != 3) {
			break
		}
		p.fail(p.offset, "use whole numbers, with no point or comma")
		p.scanner = ahead
	}
	return n
}

// acceptD consumes the "d" of a group.
func (p *parser) acceptD() bool {
	if p.peek() != 'd' || p.isEmbedded && !p.atDie() {
		return false
	}
	p.skipSpaces()
	p.advance()
	p.skipSpaces()
	return true
}

// parseSides parses the operand of "d".
func (p *parser) parseSides() int {
	start := p.offset
	switch {
	case p.next == '%':
		p.advance()
		return 100
	case p.next == 'f':
		p.fail(start, "Fudge dice are not supported")
	case !p.atDigit():
		p.fail(start, `the number of sides must follow "d"`)
	}
	sides := p.parseInteger()
	switch {
	case sides == 0:
		p.fail(start, "a die needs at least 1 side")
	case sides > maxSides:
		p.fail(start, "too many sides: the limit is %d", maxSides)
	}
	return sides
}

// parseSelector parses an optional keep or drop modifier into t.
func (p *parser) parseSelector(t *term) {
	ahead := p.lookPastSpaces()
	spaced := ahead.offset > p.offset
	word := ahead.scanWord()
	selector, found := selectors[word]
	if !found || spaced && word == "d" { // "2d6 d8" is two groups
		return
	}
	p.scanner = ahead
	if !p.isEmbedded {
		p.skipSpaces()
	}
	start := p.offset
	t.keep = p.parseInteger()
	if selector.drops {
		t.keep = t.count - t.keep
	}
	switch {
	case t.keep < 1:
		p.fail(start, "keep at least 1 die")
	case t.keep > t.count:
		p.fail(start, "cannot keep more dice than the %d rolled", t.count)
	}
	t.keepsLowest = selector.lowest && t.dropsDice()
}

// rejectModifier fails on an unsupported modifier after a group. An x after a space is multiplication.
func (p *parser) rejectModifier() {
	ahead := p.scanner
	if !p.isEmbedded && p.peek() != 'x' {
		ahead.skipSpaces()
	}
	start := ahead.offset
	word := ahead.scanWord()
	if reason, isUnsupported := unsupportedModifiers[word]; isUnsupported {
		p.fail(start, "%s", reason)
	}
}

func (p *parser) rejectOperator() {
	switch p.peek() {
	case '!':
		p.fail(p.lookPastSpaces().offset, noExploding)
	case '>', '<', '=':
		p.fail(p.lookPastSpaces().offset, noSuccesses)
	case '/':
		p.fail(p.lookPastSpaces().offset, noDividing)
	}
}
