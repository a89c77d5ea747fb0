package hitline

import (
	"slices"
	"strings"
)

var (
	downSynonyms = []string{"dead", "dies", "died", "killed", "falls"}
	noiseWords   = []string{"takes", "for", "with"}
	attackVerbs  = []string{"hits", "attacks"}
)

// rewriteSentence converts a sentence such as "heal gorm 5" or "b4 hits gorm" to the standard syntax.
// It is tried only after the line fails to parse.
func (r *lineReader) rewriteSentence() (text string, ok bool) {
	for pos := 1; pos < len(r.tokens); pos++ {
		if text, ok := r.rewriteToken(pos); ok {
			return text, true
		}
	}
	n := r.scanExactVerb(0)
	if n == 0 || r.answersAreaHit(0) {
		return "", false
	}
	names, rest, ok := r.cutTargets(n)
	return names + ", " + r.sourceText(0, n) + rest, ok
}

func (r *lineReader) rewriteToken(pos int) (text string, ok bool) {
	tok := r.tokens[pos]
	if tok.isNumber || r.isReservedWord(pos) || r.matchName(r.names, pos).quality == exactMatch {
		return "", false
	}
	before, after := strings.TrimRight(r.text[:tok.start], " ,"), r.text[tok.end:]
	_, row := r.matchRow(0)
	switch {
	case slices.Contains(downSynonyms, tok.folded):
		return before + " down" + after, true
	case slices.Contains(noiseWords, tok.folded) && pos+1 < len(r.tokens) && r.matchName(r.names, pos+1).quality == noMatch:
		return before + "," + after, true
	case slices.Contains(attackVerbs, tok.folded) && max(r.matchName(r.names, 0).length, row.length) == pos:
		names, rest, ok := r.cutTargets(pos + 1)
		return names + ", " + fromKeyword + " " + before + "," + rest, ok
	}
	for _, stem := range listSingulars(tok.folded) { // "heals", "bashes"
		if slices.Contains(r.listVerbs(), stem) {
			return before + " " + stem + after, true
		}
	}
	return "", false
}

// cutTargets returns the text of the targets at pos, and the text after them.
func (r *lineReader) cutTargets(pos int) (names, rest string, ok bool) {
	if pos == len(r.tokens) {
		return "", "", false
	}
	subReader := &lineReader{Parser: r.Parser, line: r.line}
	end, err := subReader.readTargets(pos)
	if err != nil {
		return "", "", false
	}
	return r.text[r.tokens[pos-1].end:r.tokens[end-1].end], r.text[r.tokens[end-1].end:], true
}
