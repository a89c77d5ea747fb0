package campaign

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"pavise/rules"
	"pavise/rules/textutil"
)

// NormalizeName returns the name of a character, an encounter or a campaign as it is stored.
func NormalizeName(name string) (string, error) {
	name = textutil.Normalize(name)
	switch {
	case name == "":
		return "", rules.FieldErrors{{Key: rules.NameKey, Message: rules.ErrRequired.Error(), Missing: true}}
	case utf8.RuneCountInString(name) > rules.MaxName:
		return "", newFieldError(rules.NameKey, "at most %d characters", rules.MaxName)
	}
	return name, nil
}

func (s State) validateNameIsFree(character rules.CharacterRef) error {
	name := textutil.Fold(character.Name)
	for _, other := range s.Characters {
		if other.ID != character.ID && textutil.Fold(other.Name) == name {
			return newFieldError(rules.NameKey, "%s is already here", other.Name)
		}
	}
	return nil
}

func (s State) listNames() []string {
	names := make([]string, len(s.Characters))
	for i, character := range s.Characters {
		names[i] = character.Name
	}
	return names
}

// FindFreeName returns name or, if it is among used, the next in its series.
func FindFreeName(used []string, name string) string {
	if slices.ContainsFunc(used, func(other string) bool { return textutil.Fold(other) == textutil.Fold(name) }) {
		return numberNames(used, name, 1)[0]
	}
	return name
}

// nameCopies names new characters. A single one is not numbered unless its series is in use.
func nameCopies(used []string, name string, count int) []string {
	if count == 1 && findLastNumber(used, name) == 0 {
		return []string{name}
	}
	return numberNames(used, name, count)
}

// numberNames returns the next count free names in the series of name.
func numberNames(used []string, name string, count int) []string {
	const maxSeriesLength = rules.MaxName - len(" 2147483647")
	series, _ := textutil.SplitNumber(name)
	if runes := []rune(series); len(runes) > maxSeriesLength {
		series = strings.TrimSpace(string(runes[:maxSeriesLength]))
	}
	last := findLastNumber(used, series+" 1")
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf("%s %d", series, last+1+i)
	}
	return names
}

// findLastNumber returns the highest number used in the series of name, or 0.
func findLastNumber(used []string, name string) (last int) {
	series, _ := textutil.SplitNumber(textutil.Fold(name))
	for _, other := range used {
		if otherSeries, number := textutil.SplitNumber(textutil.Fold(other)); otherSeries == series {
			last = max(last, number, 1) // a plain "Goblin" is the first
		}
	}
	return last
}
