package hitline

import (
	"fmt"
	"regexp"
	"strings"

	"pavise/rules"
	"pavise/rules/dice"
)

const numberPattern = `[1-9]\d{0,2}(?:,\d{3})+\b|\d+(?:\.\d+)?`

var (
	// sumPattern has no minus, which subtracts only next to dice: in "17 - 20" it is a separator.
	sumPattern = regexp.MustCompile(`^(?:` + numberPattern + `)(?: ?\+ ?(?:` + numberPattern + `))*`)
	// singleRollPattern matches a weapon's damage, with or without labels.
	singleRollPattern = regexp.MustCompile(`^\d*d\d+(?:\[[^]]*\])?\+\d+(?:\[[^]]*\])?$`)
)

// diceSpan is text that is written as dice, valid or not. The zero value means that there are none.
type diceSpan struct {
	text   string
	end    int // byte offset in the line
	labels []string
	err    error
}

// scanDice returns the dice that start at pos, with any brackets or "/r" before them.
func (l line) scanDice(pos int) (span diceSpan) {
	start, before := l.tokens[pos].start, l.punctuationBefore(pos)
	if first := l.tokens[pos]; !first.isNumber && first.folded != "d" && first.folded != "d%" && !strings.HasSuffix(before, "/") {
		return span
	}
	bracketStart := start - (len(before) - len(strings.TrimRight(before, "([/")))
	for from := bracketStart; from <= start; from++ {
		expr, length, err := dice.Cut(l.text[from:])
		text := l.text[from : from+length]
		switch {
		case !strings.ContainsAny(text, "d*x×"): // a plain number in brackets
		case err == nil:
			return diceSpan{text: text, end: from + length, labels: expr.Labels()}
		case span.err == nil:
			span = diceSpan{text: text, end: max(from+length, l.tokens[pos].end), err: err}
		}
	}
	return span
}

func (l line) isAmount(pos int) bool {
	_, n := l.scanAmount(pos)
	return n > 0
}

// scanAmount returns the number, sum or dice at pos. n is 0 if there is none.
func (l line) scanAmount(pos int) (text string, n int) {
	span := l.scanDice(pos)
	text, end := span.text, span.end
	if end == 0 && l.tokens[pos].isNumber {
		text = sumPattern.FindString(l.text[l.tokens[pos].start:])
		end = l.tokens[pos].start + len(text)
	}
	for pos+n < len(l.tokens) && l.tokens[pos+n].start < end {
		n++
	}
	return text, n
}

// readNumber validates the operators around item, and applies its sign and dice labels.
func (r *lineReader) readNumber(pos int, item attackItem) (_ attackItem, err error) {
	span := r.scanDice(pos)
	if span.err != nil {
		return item, span.err
	}
	before, after := r.punctuationBefore(pos), r.punctuationBefore(pos+item.length)
	numberFollows := r.isNumberAt(pos + item.length)
	if numberFollows && strings.ContainsAny(after, "*×÷^") {
		return item, fmt.Errorf("%q cannot be worked out with %q", item.text, strings.TrimSpace(after))
	}
	for _, sign := range []string{"-", "."} { // part of the number, except as a separator in "by-3" and "17-20"
		if rest, ok := strings.CutSuffix(before, sign); ok && (rest != "" || pos == 0) && !strings.HasSuffix(rest, sign) {
			item.text = sign + item.text
		}
	}
	item.diceValues, err = r.parseDiceLabels(item.text, span.labels)
	return item, err
}

// parseDiceLabels returns the values that the label in "1d8[fire]" sets. It ignores labels that are not phrases.
func (r *lineReader) parseDiceLabels(amount string, labels []string) (set rules.Values, err error) {
	for _, label := range labels {
		subReader := lineReader{Parser: r.Parser, line: tokenize(label)}
		candidates := subReader.matchTerm(0)
		if candidates.values == nil || candidates.length < len(subReader.tokens) {
			continue
		}
		if len(labels) > 1 || strings.Contains(amount, "+") && !singleRollPattern.MatchString(strings.ReplaceAll(amount, " ", "")) {
			return nil, fmt.Errorf("only part of %q is %s; enter each kind of damage as a hit of its own", amount, label)
		}
		set = candidates.values
	}
	return set, nil
}
