package search

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"pavise/assets"
	"pavise/rules/internal/assert"
)

func TestWordListsAreNormalized(t *testing.T) {
	metadata := assert.Must(toml.Decode(assets.SearchWords, &wordLists{}))
	assert.Equal(t, metadata.Undecoded(), nil)
	lists := loadWordLists()
	for _, words := range []wordSet{lists.StopWords, lists.CommonWords, lists.PhraseStarts, lists.PhraseEnds} {
		if len(words) == 0 {
			t.Error("a word list is empty")
		}
		for word := range words {
			assert.Equal(t, tokenize(word), []token{{Span{0, len(word)}, word}})
		}
	}
}

func TestPhraseStartsAndEndsAreStopWords(t *testing.T) {
	lists := loadWordLists()
	for _, words := range []wordSet{lists.PhraseStarts, lists.PhraseEnds} {
		for word := range words {
			if !lists.StopWords[word] {
				t.Errorf("%q is not a stop word, so listing it has no effect", word)
			}
		}
	}
}

func TestSynonymLinesAreWellFormed(t *testing.T) {
	const phrase = `[a-z0-9]+(-[a-z0-9]+)*`
	validLine := regexp.MustCompile(`^(#.*|` + phrase + `( ` + phrase + `)*( >)?( ` + phrase + `)+)?$`)
	for line := range strings.Lines(assets.SearchSynonyms) {
		if !validLine.MatchString(strings.TrimSpace(line)) {
			t.Errorf("malformed synonym line %q", line)
		}
	}
}

func TestOneWaySynonymsAreNotReversed(t *testing.T) {
	matchesSynonym := func(word, synonym string) bool { return slices.Contains(loadSynonyms()[stem(word)], stem(synonym)) }
	assert.Equal(t, matchesSynonym("block", "parry") && matchesSynonym("parry", "block"), true)
	assert.Equal(t, matchesSynonym("buckler", "shield"), true)
	assert.Equal(t, matchesSynonym("shield", "buckler"), false)
}
