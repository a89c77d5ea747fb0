// Package search is full-text search over a game's rules, rulings and table rows.
package search

import (
	"slices"
	"strings"

	"pavise/rules"
)

// Kind is the type of an entry.
type Kind string

// The kinds of entry.
const (
	Rule   Kind = "rule"
	Ruling Kind = "ruling"
	Row    Kind = "row"
)

// Entry is a searchable card or table row.
type Entry struct {
	Kind        Kind
	Title, Text string
	Table       *rules.Table // with Row, for a table's row
	Row         rules.Row
}

// Origin returns a short label for the entry's source.
func (e Entry) Origin() string {
	switch e.Kind {
	case Row:
		return e.Table.Title
	case Ruling:
		return "our ruling"
	default:
		return "rule"
	}
}

// The weight of a word, by its field in an entry.
const (
	titleWeight       = 3.6
	houseNameWeight   = 3 // a house row ranks below the book's
	keywordWeight     = 2.4
	keywordPartWeight = 1.3 // for "sword" in the keyword "sword and board"
	textWeight        = 1
	tableNameWeight   = 1
	cellWeight        = 0.6
)

// term is an indexed word, or adjacent words concatenated.
type term struct {
	text, stem string
	letters    uint64
	isWord     bool // it occurs as a single word, not only as a concatenation
	postings   []posting
}

type posting struct {
	entry  int
	weight float64
}

// Index is immutable, so it can be built on another goroutine.
type Index struct {
	entries []Entry
	names   [][]string   // by entry: the concatenated stems of its title and of each keyword
	phrases [][][]string // by card: the stems, without stop words, of each title or keyword that has several
	terms   []*term
	byText  map[string]*term
	byStem  map[string][]*term
}

// NewIndex indexes game's cards and the rows that env lists.
func NewIndex(game *rules.Game, env *rules.Env) *Index {
	x := &Index{byText: map[string]*term{}, byStem: map[string][]*term{}}
	for _, card := range game.Cards() {
		x.entries = append(x.entries, NewCardEntry(card))
		x.names = append(x.names, nil)
		x.addName(card.Title, titleWeight)
		for _, phrase := range card.Keywords {
			x.addName(phrase, keywordWeight)
		}
		x.phrases = append(x.phrases, listPhraseStems(card))
		text := tokenize(card.Text)
		x.addWords(text, textWeight)
		x.addPairs(text, textWeight)
	}
	for _, table := range game.Tables {
		tableName := tokenize(table.Title + " " + table.Noun + " " + string(table.ID))
		for _, row := range env.Rows(table.ID) {
			entry := Entry{Kind: Row, Title: row.Name(), Text: formatRow(table, row), Table: table, Row: row}
			x.entries = append(x.entries, entry)
			x.names = append(x.names, nil)
			if name, house := strings.CutSuffix(entry.Title, rules.HouseSuffix); house {
				x.addName(name, houseNameWeight)
			} else {
				x.addName(name, titleWeight)
			}
			x.addWords(tableName, tableNameWeight)
			x.addWords(tokenize(entry.Text), cellWeight)
		}
	}
	return x
}

// NewCardEntry converts a rule card to an Entry.
func NewCardEntry(card rules.Card) Entry {
	if card.Ruling {
		return Entry{Kind: Ruling, Title: card.Title, Text: card.Text}
	}
	return Entry{Kind: Rule, Title: card.Title, Text: card.Text}
}

func formatRow(table *rules.Table, row rules.Row) string {
	var cells []string
	for _, column := range table.Columns[1:] {
		cell := row.Cells[column.Key]
		switch {
		case cell == "", column.Kind == rules.ToggleField && cell == rules.No:
		case cell == rules.Dash:
			cells = append(cells, column.Label+": none")
		default:
			cells = append(cells, column.Label+": "+column.Format(cell))
		}
	}
	return strings.Join(append(cells, "Source: "+string(row.Source)), "; ")
}

func (x *Index) addName(name string, weight float64) {
	tokens := tokenize(name)
	// Each word of a long name weighs less than a one-word name.
	stems := listContentStems(slices.DeleteFunc(slices.Clone(tokens), isArmor))
	factor := 1 / float64(max(len(stems), 1))
	if weight == keywordWeight {
		x.addWords(tokens, max(weight*factor, keywordPartWeight))
	} else {
		x.addWords(tokens, weight*(1+factor)/2)
	}
	if weight == keywordWeight && len(tokens) > 2 {
		x.addPairs(tokens, keywordPartWeight)
	} else {
		x.addPairs(tokens, weight)
	}
	text, joinedStems := joinTokens(tokens)
	last := len(x.entries) - 1
	x.names[last] = append(x.names[last], joinedStems)
	if len(tokens) > 2 {
		x.addPosting(text, weight)
	}
}

func listContentStems(tokens []token) (stems []string) {
	for _, t := range tokens {
		if !isStopWord(t) {
			stems = append(stems, stem(t.word))
		}
	}
	return stems
}

func listPhraseStems(card rules.Card) (phrases [][]string) {
	for _, phrase := range append([]string{card.Title}, card.Keywords...) {
		if stems := listContentStems(tokenize(phrase)); len(stems) > 1 {
			phrases = append(phrases, stems)
		}
	}
	return phrases
}

// addPairs indexes each pair of adjacent tokens as one term.
func (x *Index) addPairs(tokens []token, weight float64) {
	for i := 1; i < len(tokens); i++ {
		text, stems := joinTokens(tokens[i-1 : i+1])
		x.addPosting(text, weight)
		x.addPosting(stems, weight)
	}
}

func (x *Index) addWords(tokens []token, weight float64) {
	for _, t := range tokens {
		x.addPosting(t.word, weight).isWord = true
	}
}

// addPosting adds the last entry to the postings of text.
func (x *Index) addPosting(text string, weight float64) *term {
	t := x.byText[text]
	if t == nil {
		t = &term{text: text, stem: stem(text), letters: getLetterMask(text)}
		x.byText[text] = t
		x.byStem[t.stem] = append(x.byStem[t.stem], t)
		x.terms = append(x.terms, t)
	}
	entry, last := len(x.entries)-1, len(t.postings)-1
	if last >= 0 && t.postings[last].entry == entry {
		t.postings[last].weight = max(t.postings[last].weight, weight)
	} else {
		t.postings = append(t.postings, posting{entry, weight})
	}
	return t
}

func joinTokens(tokens []token) (text, stems string) {
	for _, t := range tokens {
		text += t.word
		stems += stem(t.word)
	}
	return text, stems
}
