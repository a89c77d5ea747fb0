package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"pavise/rules/textutil"
)

// Formula is a table figure that grows with size, such as 8 + 1.5xWGT.
type Formula struct{ base, perWGT Ratio }

// At returns the exact figure for a size.
func (f Formula) At(wgt int) Ratio { return f.base.add(f.perWGT.Of(wgt)) }

// String formats the formula as the book does.
func (f Formula) String() string { return f.With("WGT") }

// With formats the formula with wgt substituted for WGT.
func (f Formula) With(wgt string) string {
	per := f.perWGT
	term := wgt
	switch {
	case per.num == 0:
		return f.base.String()
	case per.num == 1 && per.den == 1:
	case per.num == 1:
		term = wgt + "/" + strconv.FormatInt(per.den, 10)
	case maxDenominator%per.den == 0:
		term = per.String() + "x" + wgt
	default:
		term = fmt.Sprintf("%dx%s/%d", per.num, wgt, per.den)
	}
	switch {
	case f.base.num == 0:
		return term
	case f.base.num < 0:
		return term + " - " + f.base.Of(-1).String()
	}
	return f.base.String() + " + " + term
}

// ParseFormula parses a number or a linear expression in WGT, with any spacing and any form of sign.
func ParseFormula(text string) (Formula, error) {
	folded := textutil.FoldSigns(text)
	f, err := parseLinear(folded)
	switch {
	case err != nil:
	case f.perWGT.num == 0 && strings.Contains(folded, "-") && bareRangePattern.MatchString(folded):
		err = errors.New("is a range, where one figure is needed")
	case f.base.den > maxDenominator || f.perWGT.den > maxDenominator:
		err = errTooLarge
	case f.base.Ceil() > MaxNumber || f.perWGT.Ceil() > MaxNumber/10:
		err = fmt.Errorf("is past the limit of %s + %sxWGT", textutil.FormatThousands(MaxNumber), textutil.FormatThousands(MaxNumber/10))
	case f.perWGT.num < 0 || f.At(1).num < 0:
		err = errors.New("goes below 0")
	}
	if err != nil {
		return Formula{}, fmt.Errorf("%q %w", text, err)
	}
	return f, nil
}

var (
	errNotFormula      = errors.New("is not a number or a formula such as 8 + 1.5xWGT")
	fractionSigns      = map[string]Ratio{"½": {1, 2}, "⅓": {1, 3}, "⅔": {2, 3}, "¼": {1, 4}, "¾": {3, 4}}
	bareRangePattern   = regexp.MustCompile(`^\d+ ?- ?\d+$`)
	mixedNumberPattern = regexp.MustCompile(`^(\d{1,7})( +|-)([1-9]\d?)/([1-9]\d?)(\D|$)`)
)

func newConstant(r Ratio) Formula { return Formula{r, Whole(0)} }

func (f Formula) scale(by Ratio) Formula { return Formula{f.base.multiply(by), f.perWGT.multiply(by)} }

// formulaParser is a recursive-descent parser that keeps its first error.
type formulaParser struct {
	remaining string
	err       error
}

func parseLinear(text string) (Formula, error) {
	p := formulaParser{remaining: text}
	if len(text) > MaxText {
		return Formula{}, errTooLarge
	}
	if isDate(text) {
		return Formula{}, errDate
	}
	f := p.parseSum()
	if p.remaining != "" {
		p.fail(errNotFormula)
	}
	return f, p.err
}

func (p *formulaParser) fail(err error) Formula {
	if p.err == nil {
		p.err = err
	}
	p.remaining = ""
	return newConstant(Whole(1))
}

func (p *formulaParser) consume(token string) bool {
	rest, ok := strings.CutPrefix(p.remaining, token)
	if ok {
		p.remaining = strings.TrimSpace(rest)
	}
	return ok
}

// checkBounds keeps every part small enough that the next product cannot overflow.
func (p *formulaParser) checkBounds(f Formula) Formula {
	for _, r := range [...]Ratio{f.base, f.perWGT} {
		if max(r.num, -r.num, r.den) > maxNumerator {
			return p.fail(errTooLarge)
		}
	}
	return f
}

func (p *formulaParser) parseSum() Formula {
	total := newConstant(Whole(0))
	for first := true; ; first = false {
		minus := p.consume("-")
		if !minus && !p.consume("+") && !first {
			return total
		}
		term := p.parseProduct()
		if minus {
			term = term.scale(Whole(-1))
		}
		total = p.checkBounds(Formula{total.base.add(term.base), total.perWGT.add(term.perWGT)})
	}
}

func (p *formulaParser) parseProduct() Formula {
	f := p.parseFactor()
	for {
		switch {
		case p.consume("/"):
			by := p.parseFactor()
			if by.perWGT.num != 0 {
				return p.fail(errors.New("divides by WGT"))
			}
			if by.base.num == 0 {
				return p.fail(errors.New("divides by zero"))
			}
			f = p.checkBounds(f.scale(Frac(by.base.den, by.base.num)))
		case p.consume("x"), p.consume("*"), strings.HasPrefix(p.remaining, "wgt"), strings.HasPrefix(p.remaining, "awgt"):
			by := p.parseFactor()
			if by.perWGT.num != 0 {
				f, by = by, f
			}
			if by.perWGT.num != 0 {
				return p.fail(errors.New("multiplies WGT by itself"))
			}
			f = p.checkBounds(f.scale(by.base))
		default:
			return f
		}
	}
}

func (p *formulaParser) parseFactor() Formula {
	if p.consume("wgt") || p.consume("awgt") {
		return Formula{Whole(0), Whole(1)}
	}
	if p.consume("(") {
		f := p.parseSum()
		if !p.consume(")") {
			return p.fail(errNotFormula)
		}
		return f
	}
	if mixed, ok := p.parseMixedNumber(); ok {
		return mixed
	}
	digits := p.remaining[:len(p.remaining)-len(strings.TrimLeftFunc(p.remaining, isNumeralRune))]
	p.remaining = p.remaining[len(digits):]
	value, err := parseDecimal(strings.TrimSpace(digits))
	if p.remaining != "" && p.remaining[0] > 'z' {
		for sign, part := range fractionSigns {
			if digits == "" && p.consume(sign) {
				return newConstant(part)
			}
			if err == nil && value.den == 1 && p.consume(sign) {
				return p.checkBounds(newConstant(value.add(part)))
			}
		}
	}
	switch {
	case digits == "":
		return p.fail(errNotFormula)
	case err != nil:
		return p.fail(err)
	}
	return p.checkBounds(newConstant(value))
}

func isNumeralRune(c rune) bool {
	return c >= '0' && c <= '9' || c == '.' || c == ',' || c == '\'' || c == ' '
}

// parseMixedNumber parses a whole number and a fraction, such as 1 1/2, if that is what comes next.
func (p *formulaParser) parseMixedNumber() (Formula, bool) {
	if !strings.HasPrefix(strings.TrimLeftFunc(p.remaining, func(c rune) bool { return isNumeralRune(c) || c == '-' }), "/") {
		return Formula{}, false
	}
	parts := mixedNumberPattern.FindStringSubmatch(p.remaining)
	if parts == nil {
		return Formula{}, false
	}
	whole, _ := strconv.Atoi(parts[1]) // the pattern allows only a few digits
	num, _ := strconv.ParseInt(parts[3], 10, 64)
	den, _ := strconv.ParseInt(parts[4], 10, 64)
	switch {
	case num >= den:
		return Formula{}, false
	case parts[2] == "-":
		return p.fail(errors.New("could be a sum or a difference; write it like 1 1/2 or 1 - 1/2")), true
	}
	p.consume(strings.TrimSuffix(parts[0], parts[5]))
	return p.checkBounds(newConstant(Whole(whole).add(Frac(num, den)))), true
}
