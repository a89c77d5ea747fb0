package search

import (
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"pavise/assets"
)

type wordSet map[string]bool

// UnmarshalText reads words separated by white space.
func (s *wordSet) UnmarshalText(text []byte) error {
	*s = wordSet{}
	for word := range strings.FieldsSeq(string(text)) {
		(*s)[word] = true
	}
	return nil
}

type wordLists struct {
	StopWords    wordSet `toml:"stop_words"`
	CommonWords  wordSet `toml:"common_words"`
	PhraseStarts wordSet `toml:"phrase_starts"`
	PhraseEnds   wordSet `toml:"phrase_ends"`
}

var loadWordLists = sync.OnceValue(func() (lists wordLists) {
	if _, err := toml.Decode(assets.SearchWords, &lists); err != nil {
		panic(err) // the file is compiled in, and a test reads it
	}
	return lists
})

// loadSynonyms maps the stem of a word or phrase to the stems that it also matches.
var loadSynonyms = sync.OnceValue(func() map[string][]string {
	synonyms := map[string][]string{}
	for line := range strings.Lines(assets.SearchSynonyms) {
		line, _, _ = strings.Cut(line, "#")
		sources, targets, isOneWay := strings.Cut(line, ">")
		if !isOneWay {
			targets = sources
		}
		targetStems := stemPhrases(targets)
		for _, root := range stemPhrases(sources) {
			synonyms[root] = append(synonyms[root], targetStems...)
		}
	}
	return synonyms
})

func stemPhrases(phrases string) (all []string) {
	for phrase := range strings.FieldsSeq(phrases) {
		_, stems := joinTokens(tokenize(phrase))
		all = append(all, stems)
	}
	return all
}
