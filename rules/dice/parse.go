package dice

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Parse parses common dice notation: sums of integers and groups such as d%,
// 4d6kh3 or 4d6dl1, with brackets, integer multipliers, labels in square brackets,
// a leading /r and a trailing # comment. It ignores case and spaces between tokens.
// A syntax error or an exceeded limit returns an [*Error].
func Parse(text string) (Expr, error) {
	var p parser
	p.parseText(text)
	p.skipSpaces()
	switch next := p.next; {
	case next == eof:
	case next == '#':
		p.labels = append(p.labels, strings.TrimSpace(text[p.nextOffset:]))
	case next == ')' || next == ']':
		p.fail(p.offset, "this bracket was never opened")
	case next == '(' && strings.Contains(text[p.offset:], "="):
		p.fail(p.offset, "this looks like a finished roll; type only the dice, or only the total")
	case next == 'k':
		p.fail(p.offset, "keeping or dropping goes once, right after dice, as in 4d6kh3")
	default:
		p.fail(p.offset, `only "+", "-" or "*" can come next`)
	}
	if p.err != nil {
		return Expr{}, p.err
	}
	return Expr{p.terms, p.labels}, nil
}

// Cut parses the dice at the start of line, and returns their length in bytes.
// A group cannot contain a space here, so "2d20kh 30" stops before the 30. length is 0
// if line starts with a word, or with plain numbers and signs such as "17 - 20".
func Cut(line string) (expr Expr, length int, err error) {
	p := parser{isEmbedded: true}
	p.parseText(line)
	switch {
	case !p.sawNotation:
		return Expr{}, 0, nil
	case p.err != nil:
		return Expr{}, p.offset, p.err
	}
	return Expr{p.terms, p.labels}, p.offset, nil
}

// parser records its first error and continues. It consumes a space only
// if the next token belongs to the expression.
type parser struct {
	scanner
	isEmbedded  bool   // other text may follow the expression
	sawNotation bool   // more than plain numbers and signs
	terms       []term // each grammar rule appends its terms
	labels      []string
	err         error
}

func (p *parser) fail(offset int, format string, args ...any) {
	if p.err == nil {
		p.err = p.errorAt(offset, format, args...)
	}
}

var rollCommands = []string{"r", "roll", "gr", "gmr", "gmroll"}

// parseText parses the sum at the start of text.
func (p *parser) parseText(text string) {
	p.text = text
	p.advance()
	if utf8.RuneCountInString(text) > maxLength {
		p.err = &Error{Text: text, Pos: maxLength, Msg: fmt.Sprintf("too long: the limit is %d characters", maxLength)}
		return
	}
	p.parseSum()
}

func (p *parser) skipRollCommand() {
	if p.peek() != '/' && p.peek() != '!' {
		return
	}
	ahead := p.lookPastSpaces()
	ahead.advance()
	command := ahead.scanWord()
	if slices.Contains(rollCommands, command) {
		p.scanner, p.sawNotation = ahead, true
	}
}

func (p *parser) parseSum() {
	p.skipRollCommand()
	first := len(p.terms)
	for {
		sign, minus := p.scanSigns()
		start := p.offset
		p.parseProduct(sign, minus)
		if p.err == nil {
			if err := (Expr{terms: p.terms[first:]}).checkLimits(); err != nil {
				p.fail(start, "%v", err)
			}
		}
		if !p.atAddend() {
			return
		}
	}
}

// atAddend reports whether the sum continues. In embedded dice, a sign may belong to the text after them.
func (p *parser) atAddend() bool {
	if sign := p.peek(); sign != '+' && sign != '-' {
		return false
	}
	ahead := p.scanner
	ahead.scanSigns()
	return !p.isEmbedded || ahead.atOperand()
}

func (p *parser) parseProduct(sign rune, minus bool) {
	first := len(p.terms)
	p.parseFactor(sign, minus)
	for p.acceptTimes() {
		start, second := p.offset, len(p.terms)
		p.parseFactor(p.scanSigns())
		p.sawNotation = true
		if p.err == nil {
			scaled := p.multiply(start, Expr{terms: p.terms[first:second]}, Expr{terms: p.terms[second:]})
			p.terms = append(p.terms[:first], scaled...)
		}
	}
}

// acceptTimes consumes a multiplication sign. An x counts as one only before an operand.
func (p *parser) acceptTimes() bool {
	sign := p.peek()
	if sign != '*' && sign != 'x' {
		return false
	}
	ahead := p.lookPastSpaces()
	ahead.advance()
	ahead.skipSpaces()
	if sign == 'x' && !ahead.atOperand() {
		return false
	}
	p.scanner = ahead
	return true
}

// multiply scales each term of one side by the other side, which must have no dice.
func (p *parser) multiply(offset int, a, b Expr) []term {
	if b.diceCount() > 0 {
		a, b = b, a
	}
	by, fixed := b.Fixed()
	switch {
	case !fixed:
		p.fail(offset, "dice can be multiplied by a number, not by other dice")
	case by == 0 && a.diceCount() > 0:
		p.fail(offset, "dice cannot be multiplied by 0")
	}
	for i, t := range a.terms {
		t = t.scaled(by)
		if t.multiplier > maxNumber || t.count > maxNumber {
			p.fail(offset, "too large: the limit for a number is %d", maxNumber)
		}
		a.terms[i] = t
	}
	return a.terms
}

// parseFactor parses a number, a group of dice or a bracketed sum, with its labels. The caller has consumed its signs.
func (p *parser) parseFactor(sign rune, minus bool) {
	first := len(p.terms)
	switch {
	case p.next == '(':
		p.parseBracketed(')')
	case p.next == '[':
		p.parseBracketed(']')
	case p.atOperand() || p.next == 'd' && !p.isEmbedded:
		p.terms = append(p.terms, term{multiplier: 1})
		p.parseTerm(&p.terms[first])
	case sign != 0:
		p.fail(p.offset, "a number or dice must follow %q", string(sign))
	default:
		p.fail(p.offset, "enter a number or dice, such as 7 or 2d6+3")
	}
	p.parseLabels()
	p.rejectOperator()
	if minus {
		for i := first; i < len(p.terms); i++ {
			p.terms[i] = p.terms[i].scaled(-1)
		}
	}
}

func (p *parser) parseBracketed(closing rune) {
	p.advance()
	p.parseSum()
	p.skipSpaces()
	p.expectClosing("bracket", closing)
	if p.err == nil {
		p.sawNotation = true
	}
}

func (p *parser) expectClosing(construct string, closing rune) {
	if p.next != closing {
		p.fail(p.offset, "close the %s with %q", construct, string(closing))
		return
	}
	p.advance()
}

func (p *parser) parseLabels() {
	for p.peek() == '[' {
		ahead := p.lookPastSpaces()
		opening, start := ahead.offset, ahead.nextOffset
		ahead.advance()
		if ahead.next == '[' { // another roll, not a label
			return
		}
		p.scanner = ahead
		for p.next != ']' && p.next != '[' && p.next != eof {
			p.advance()
		}
		label := strings.TrimSpace(p.text[start:p.offset])
		p.expectClosing("label", ']')
		// Treating "[+2]" as a label would drop part of the sum.
		if _, err := Parse(label); err == nil {
			p.fail(opening, `put "+" before this bracket, or a word in it`)
		}
		p.labels, p.sawNotation = append(p.labels, label), true
	}
}
