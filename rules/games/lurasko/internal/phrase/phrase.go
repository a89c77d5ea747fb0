// Package phrase formats the names and figures that Lur-Asko's core, Shop and Forge all show.
package phrase

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pavise/rules"
	"pavise/rules/textutil"
)

// properNames keep their capital in the middle of a name.
var properNames = []string{"Standux", "Dira", "Alacrian", "Hal'Tayat"}

// LowerCaseName lower-cases a name for use inside a longer one: "Heater Shield" becomes "heater shield". Proper names and
// words such as "DEX" or "McCoy" are unchanged.
func LowerCaseName(name string) string {
	words := strings.Split(name, " ")
	for i, word := range words {
		trimmed := strings.TrimFunc(word, func(c rune) bool { return !unicode.IsLetter(c) })
		if isTitleCase(trimmed) && !slices.Contains(properNames, trimmed) && !strings.HasSuffix(trimmed, "'s") {
			words[i] = strings.ToLower(word)
		}
	}
	return strings.Join(words, " ")
}

func isTitleCase(word string) bool {
	for part := range strings.SplitSeq(word, "-") {
		letters := []rune(part)
		if len(letters) < 2 || slices.ContainsFunc(letters[1:], unicode.IsUpper) {
			return false
		}
	}
	return true
}

// FormatCoins returns a price: "1,200 coins".
func FormatCoins(coins rules.OptionalInt) string {
	switch {
	case !coins.OK:
		return "price " + rules.NotStated
	case coins.N == 1:
		return "1 coin"
	}
	return textutil.FormatThousands(coins.N) + " coins"
}

// AppendSize returns a piece's name or figures followed by its size, if it has one.
func AppendSize(text string, size int) string {
	if size == 0 {
		return text
	}
	return fmt.Sprintf("%s, size %d", text, size)
}

// FormatRanges returns an armor range, with the one for limbs if that differs.
func FormatRanges(body, limb fmt.Stringer) string {
	if body == limb {
		return body.String()
	}
	return fmt.Sprintf("%s, limbs %s", body, limb)
}
