package search

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxQueryLength = 200 // characters
	maxResults     = 30
	minResults     = 3 // returned regardless of score

	phraseWeight          = 0.7  // bonus for two query words that are adjacent in an entry
	unorderedPhraseWeight = 0.6  // bonus for a phrase whose words are all in the query, in any order
	exactNameBonus        = 1.5  // factor for an entry whose title or keyword equals the query
	commonWordWeight      = 0.35 // factor for a common word
	mentionWeight         = 0.5  // factor for a card that only mentions a row's name, as in an example
	rowDecay              = 0.7
	partialRowDecay       = 0.3  // replaces rowDecay after a row that matches only part of the query
	fullCoverage          = 0.93 // the fraction of the query that a row must match to count as a full match
	frequentTermRatio     = 0.45 // the fraction of cards from which a word counts as frequent
	minRelativeScore      = 0.2  // results below this fraction of the best score are dropped
)

// Result is a matching entry, with the spans to highlight.
type Result struct {
	Entry
	TitleHighlights, TextHighlights []Span
}

// ranking scores every entry for one query.
type ranking struct {
	*Index
	scores       []float64
	coverage     []float64 // by entry: the summed IDF of the query words that it matches
	totalIDF     float64   // of all query words
	matchedTerms map[string]bool
	stemScores   map[string]float64 // by stem: the match quality times the IDF of the query word

	isRelevant         []bool // by entry: it matches a distinctive word, or its title or keywords match
	hasDistinctiveWord bool   // the query has a word that is neither common nor frequent
}

// Find returns the entries that match query, best first.
func (x *Index) Find(query string) ([]Result, error) {
	if utf8.RuneCountInString(query) > maxQueryLength {
		return nil, fmt.Errorf("a search may be at most %d characters", maxQueryLength)
	}
	typed := x.splitCompounds(tokenize(query))
	// Stop words count if there are no others, as in "how does armor work".
	hasOnlyStopWords := !slices.ContainsFunc(typed, func(t token) bool { return !isStopWord(t) && !isArmor(t) })
	count := len(x.entries)
	r := ranking{Index: x, scores: make([]float64, count), coverage: make([]float64, count), matchedTerms: map[string]bool{}}
	r.isRelevant = make([]bool, count)
	r.stemScores = map[string]float64{}
	pairs := make([]matches, len(typed)+1) // pairs[i] is for words i-1 and i
	for i := 1; i < len(typed); i++ {
		pairs[i] = x.matchPair(typed[i-1], typed[i])
		r.scorePhrase(pairs[i])
	}
	for i, t := range typed {
		if hasOnlyStopWords || !isStopWord(t) {
			r.scoreWord(t, x.matchWord(t.word, i == len(typed)-1), pairs[i], pairs[i+1])
		}
	}
	r.scoreUnorderedPhrases()
	return r.selectResults(typed), nil
}

// DescribeUnmatched returns a message that lists the words of query that match nothing, or "".
func (x *Index) DescribeUnmatched(query string) string {
	if utf8.RuneCountInString(query) > maxQueryLength {
		return ""
	}
	var missing []string
	typed := x.splitCompounds(tokenize(query))
	inPair := func(i int) bool { return i > 0 && i < len(typed) && len(x.matchPair(typed[i-1], typed[i])) > 0 }
	for i, t := range typed {
		if !isStopWord(t) && len(x.matchWord(t.word, i == len(typed)-1)) == 0 && !inPair(i) && !inPair(i+1) {
			missing = append(missing, `"`+t.word+`"`)
		}
	}
	if missing == nil {
		return ""
	}
	return "Nothing here mentions " + strings.Join(missing, " or ") + "."
}

func (x *Index) matchPair(first, second token) matches {
	if !isPhrase(first, second) {
		return nil
	}
	text, stems := joinTokens([]token{first, second})
	found := x.matchForms(text)
	if t := x.byText[stems]; t != nil {
		found[t] = exactQuality
	}
	x.addSynonyms(found, stems, synonymQuality)
	return found
}

// scoreEntries returns each entry's best weight for any of the terms in all, and their inverse document frequency.
func (r *ranking) scoreEntries(all ...matches) (byEntry []float64, idf float64) {
	byEntry = make([]float64, len(r.entries))
	for _, found := range all {
		for t, quality := range found {
			r.matchedTerms[t.text] = true
			for _, p := range t.postings {
				byEntry[p.entry] = max(byEntry[p.entry], quality*p.weight)
			}
		}
	}
	cards, rows := countMatches(byEntry[:len(r.phrases)]), countMatches(byEntry[len(r.phrases):])
	if cards+rows == 0 {
		return nil, 0
	}
	// Rows count logarithmically: every suit has a price, yet "price" distinguishes cards.
	return byEntry, math.Log(1 + float64(len(r.phrases)+1)/(cards+math.Log(1+rows)))
}

func countMatches(weights []float64) (count float64) {
	for _, weight := range weights {
		if weight > 0 {
			count++
		}
	}
	return count
}

// scoreWord adds the score of a query word. forms has its own matches first, then those of its pairs with its neighbors.
func (r *ranking) scoreWord(typed token, forms ...matches) {
	weights, idf := r.scoreEntries(forms...)
	if weights == nil {
		r.hasDistinctiveWord = r.hasDistinctiveWord || !isCommonWord(typed)
		return
	}
	for t, quality := range forms[0] {
		r.stemScores[t.stem] = max(r.stemScores[t.stem], quality*idf)
	}
	if isCommonWord(typed) {
		idf *= commonWordWeight
	}
	r.totalIDF += idf
	isArmorWord := isArmor(typed)
	isDistinctive := !isArmorWord && !isCommonWord(typed) && !r.isFrequent(weights)
	r.hasDistinctiveWord = r.hasDistinctiveWord || isDistinctive
	namesRow := slices.ContainsFunc(weights[len(r.phrases):], func(weight float64) bool { return weight > keywordPartWeight })
	for entry, weight := range weights {
		if namesRow && entry < len(r.phrases) && weight <= keywordPartWeight {
			weight *= mentionWeight
		}
		r.isRelevant[entry] = r.isRelevant[entry] || isDistinctive && weight > 0 || !isArmorWord && weight > textWeight
		r.scores[entry] += idf * weight
		r.coverage[entry] += idf * min(weight/cellWeight, 1)
	}
}

// isFrequent reports whether a word is in too many cards to make a result relevant by itself.
func (r *ranking) isFrequent(weights []float64) bool {
	count := countMatches(weights[:len(r.phrases)])
	return count > minResults && count >= frequentTermRatio*float64(len(r.phrases))
}

func (r *ranking) scorePhrase(pair matches) {
	weights, idf := r.scoreEntries(pair)
	for entry, weight := range weights {
		r.scores[entry] += phraseWeight * idf * weight
	}
}

// scoreUnorderedPhrases scores each card's best phrase whose words are all in the query, as "take off" is in "take my armor off".
func (r *ranking) scoreUnorderedPhrases() {
	for card, phrases := range r.phrases {
		best := 0.0
		for _, phrase := range phrases {
			if slices.ContainsFunc(phrase, func(root string) bool { return r.stemScores[root] == 0 }) {
				continue
			}
			sum := 0.0
			for _, root := range phrase {
				sum += r.stemScores[root]
			}
			best = max(best, sum)
		}
		r.scores[card] += unorderedPhraseWeight * best
		r.isRelevant[card] = r.isRelevant[card] || best > 0
	}
}

func (r *ranking) selectResults(typed []token) []Result {
	_, name := joinTokens(typed)
	var cards, rows []int
	for entry := range r.scores {
		if r.coverage[entry] == 0 || r.hasDistinctiveWord && !r.isRelevant[entry] {
			continue
		}
		r.scores[entry] *= math.Sqrt(r.coverage[entry] / r.totalIDF)
		if slices.Contains(r.names[entry], name) {
			r.scores[entry] *= exactNameBonus
		}
		if r.entries[entry].Kind == Row {
			rows = append(rows, entry)
		} else {
			cards = append(cards, entry)
		}
	}
	slices.SortFunc(cards, r.compare)
	slices.SortFunc(rows, r.compare)
	var results []Result
	ranked := r.merge(cards, rows)
	for _, i := range ranked {
		entry := r.entries[i]
		if len(results) < minResults || r.scores[i] >= minRelativeScore*r.scores[ranked[0]] {
			results = append(results, Result{entry, r.findHighlights(entry.Title), r.findHighlights(entry.Text)})
		}
	}
	return results
}

// merge interleaves cards and rows by score. Each row lowers the weight of the next, or similar rows would displace the cards.
func (r *ranking) merge(cards, rows []int) (ranked []int) {
	factor := 1.0
	for len(cards) > 0 && len(rows) > 0 {
		if factor*r.scores[rows[0]] > r.scores[cards[0]] {
			ranked = append(ranked, rows[0])
			if r.coverage[rows[0]] < fullCoverage*r.totalIDF {
				factor *= partialRowDecay
			} else {
				factor *= rowDecay
			}
			rows = rows[1:]
		} else {
			ranked = append(ranked, cards[0])
			cards = cards[1:]
		}
	}
	ranked = slices.Concat(ranked, cards, rows)
	return ranked[:min(len(ranked), maxResults)]
}

// compare orders entries by descending score, then by the shorter title, which is the closer match.
func (r *ranking) compare(a, b int) int {
	return cmp.Or(cmp.Compare(r.scores[b], r.scores[a]), len(r.entries[a].Title)-len(r.entries[b].Title), a-b)
}

// findHighlights returns the spans of the matched words in text.
func (r *ranking) findHighlights(text string) (spans []Span) {
	tokens := tokenize(text)
	inPair := func(i int) bool { return i > 0 && i < len(tokens) && r.matchedTerms[tokens[i-1].word+tokens[i].word] }
	for i, t := range tokens {
		switch {
		case inPair(i):
			spans[len(spans)-1].End = t.End
		case r.matchedTerms[t.word] || inPair(i+1):
			spans = append(spans, t.Span)
		}
	}
	return spans
}
