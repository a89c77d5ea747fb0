package lurasko

import (
	"slices"
	"strings"
	"unicode"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/phrase"
	"pavise/rules/textutil"
)

// hasWord matches whole words, so that ironwood is not iron.
func hasWord(text string, words ...string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(c rune) bool { return !unicode.IsLetter(c) }) {
		if slices.Contains(words, word) {
			return true
		}
	}
	return false
}

// addPrefix puts a word or two before a name, unless the name has them already: "Steel heater shield".
func addPrefix(prefix, name string) string {
	if hasWord(name, strings.ToLower(prefix)) {
		return name
	}
	return textutil.Capitalize(phrase.LowerCaseName(prefix + " " + name))
}

func toOptionalSize(size int) rules.OptionalInt { return rules.OptionalInt{N: size, OK: size > 0} }
