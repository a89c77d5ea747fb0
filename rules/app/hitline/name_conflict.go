package hitline

import "fmt"

// FindNameConflict returns what else name would parse as: "a group", "dice" or "a number".
// It returns "" if there is no conflict.
func (p *Parser) FindNameConflict(name string) string {
	return p.findConflict(tokenize(name))
}

// checkNameConflict rejects a saved name that FindNameConflict would reject as a new one.
func (r *lineReader) checkNameConflict(pos int, m nameMatch) error {
	name, typed := r.names[m.indexes[0]], r.sourceText(pos, m.length)
	meaning := r.findConflict(name.line)
	if meaning == "" {
		return nil
	}
	return fmt.Errorf("%q could be the character %s or %s; rename them, or type %s for the character",
		typed, name.displayName, meaning, namePrefix+typed)
}

// findConflict returns the category of name's first token if all its tokens are amounts, keywords or terms.
func (p *Parser) findConflict(name line) (meaning string) {
	if len(name.tokens) == 0 {
		return ""
	}
	if len(name.tokens) == 2 && name.tokens[0].folded == "d" && name.tokens[1].isNumber {
		return "dice" // "d6" matches "D 6"
	}
	subReader := &lineReader{Parser: p, line: name}
	for pos := 0; pos < len(name.tokens); {
		_, n := name.scanAmount(pos)
		category := "a number"
		switch {
		case name.scanDice(pos).end > 0:
			category = "dice"
		case n > 0:
		case subReader.isGroup(pos):
			category, n = "a group", 1
		case name.tokens[pos].folded == andKeyword || name.tokens[pos].folded == fromKeyword:
			category, n = "a joining word", 1
		case pos > 0:
			n = subReader.matchTerm(pos).length
		}
		if n == 0 {
			return ""
		}
		if pos == 0 {
			meaning = category
		}
		pos += n
	}
	return meaning
}
