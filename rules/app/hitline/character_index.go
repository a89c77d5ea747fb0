package hitline

import (
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// characterIndex holds the characters' names, tokenized once for every line that a Parser parses.
type characterIndex struct {
	characters []rules.Character
	names      []name
	numbers    []int   // the number that ends each name, or 0
	series     []name  // the distinct names without their numbers
	members    [][]int // the character indexes of each series
}

func newCharacterIndex(characters []rules.Character) characterIndex {
	c := characterIndex{characters: characters}
	seriesByName := map[string]int{}
	for i, character := range characters {
		baseName, number := textutil.SplitNumber(character.Name)
		c.names = append(c.names, newName(character.Name))
		c.numbers = append(c.numbers, number)
		series, found := seriesByName[textutil.Fold(baseName)]
		if !found {
			series = len(c.series)
			seriesByName[textutil.Fold(baseName)] = series
			c.series = append(c.series, newName(baseName))
			c.members = append(c.members, nil)
		}
		c.members[series] = append(c.members[series], i)
	}
	return c
}

func (c *characterIndex) indexOf(id rules.CharacterID) int {
	return slices.IndexFunc(c.characters, func(character rules.Character) bool { return character.ID == id })
}

// getOrdinal returns a character's number in its series, where "Wolf" counts as "Wolf 1".
func (c *characterIndex) getOrdinal(index int) int { return max(c.numbers[index], 1) }

// findMember returns the index of the character in series whose ordinal is digits.
func (c *characterIndex) findMember(series int, digits string) (index int, found bool) {
	for _, i := range c.members[series] {
		if strconv.Itoa(c.getOrdinal(i)) == strings.TrimLeft(digits, "0") {
			return i, true
		}
	}
	return 0, false
}

// isNumbered reports whether any name in series ends in a number.
func (c *characterIndex) isNumbered(series int) bool {
	return slices.ContainsFunc(c.members[series], func(i int) bool { return c.numbers[i] > 0 })
}
