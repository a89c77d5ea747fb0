package hitline

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Section is a titled part of the glossary.
type Section struct {
	Title   string
	Entries []Entry
}

// Entry is a set of synonyms. N in Words is a placeholder for a number.
type Entry struct {
	Words    []string
	EndWords []string // the words that end it, if it is a state
	Meaning  string
}

// Glossary lists every word that the parser accepts.
func (p *Parser) Glossary() []Section {
	return []Section{
		{"Who", []Entry{
			{
				Words:   []string{"mira", "mi", "gob2"},
				Meaning: "A name, or any clear start of it. Alone, it selects them; with none, the selected row",
			},
			{Words: []string{"goblins", "gob1-3"}, Meaning: "Everyone of a name; a run of numbers"},
			{Words: []string{partyGroup, foesGroup, allGroup}, Meaning: "A side, or everyone. Groups skip the fallen"},
		}},
		{"A hit", p.listHitEntries()},
		{"Instead of a hit", p.listCommandEntries()},
	}
}

func (p *Parser) listHitEntries() []Entry {
	var labels []string
	for _, f := range p.Numbers {
		labels = append(labels, f.Label)
	}
	numbers := strings.TrimSpace(strings.Repeat("N ", len(labels)))
	entries := []Entry{
		{Words: []string{numbers}, Meaning: strings.Join(labels, ", then ") + ". Enter rolls dice, such as 2d6+3"},
		{Words: []string{fromKeyword + " NAME"}, Meaning: "That character's own attack. Add its name if they have several"},
		{Words: []string{"NAME hits NAME"}, Meaning: "The same, with the attacker first"},
	}
	for _, f := range p.Rows {
		if rows := p.env.Rows(f.Table); len(rows) > 0 {
			example := []string{textutil.Fold(rows[0].Name())}
			entries = append(entries, Entry{Words: example, Meaning: f.Label + ", for any row of that table"})
		}
	}
	for _, label := range p.Labels {
		entries = append(entries, Entry{Words: withSuffix(label.Words, " N"), Meaning: label.Field.Label})
	}
	var sets []rules.Values
	first := len(entries)
	for _, phrase := range p.Phrases {
		i := slices.IndexFunc(sets, func(set rules.Values) bool { return maps.Equal(set, phrase.Set) })
		if i < 0 {
			i = len(sets)
			sets = append(sets, phrase.Set)
			entries = append(entries, Entry{Meaning: p.describeValues(phrase.Set)})
		}
		if entry := &entries[first+i]; !slices.Contains(entry.Words, phrase.Text) {
			entry.Words = append(entry.Words, phrase.Text)
		}
	}
	return entries
}

func (p *Parser) describeValues(set rules.Values) string {
	var parts []string
	for _, f := range p.game.Hit.Attack {
		switch value := set[f.Key]; {
		case value == "":
		case f.Kind == rules.ToggleField && value == rules.Yes:
			parts = append(parts, f.Label)
		default:
			parts = append(parts, f.Label+": "+f.Format(value))
		}
	}
	return strings.Join(parts, "; ")
}

// listCommandEntries lists the actions of a blank character and of the parser's characters.
func (p *Parser) listCommandEntries() (entries []Entry) {
	listed, lastGroup := map[string]bool{}, ""
	for _, character := range slices.Concat([]rules.Character{{}}, p.characters) {
		for _, action := range p.game.Actions(p.env, character) {
			if len(action.Words) == 0 || listed[action.Words[0]] {
				continue
			}
			listed[action.Words[0]] = true
			switch action.Group {
			case "":
				words, meaning := withSuffix(action.Words, formatInputSuffix(action)), cmp.Or(action.Help, action.Label)
				entries = append(entries, Entry{Words: words, EndWords: action.EndWords, Meaning: meaning})
			case lastGroup:
				last := &entries[len(entries)-1]
				last.Words = append(last.Words, action.Words[0])
			default:
				entries = append(entries, Entry{Words: []string{action.Words[0]}, Meaning: action.Group + " of that type"})
			}
			lastGroup = action.Group
		}
	}
	return append(entries,
		Entry{Words: []string{"down", "dead", "dies"}, Meaning: "Fallen: skipped by groups, with their gear kept for looting"},
		Entry{Words: []string{"up"}, Meaning: "Back in the fight"})
}

func formatInputSuffix(action rules.Action) string {
	if slices.ContainsFunc(action.Fields, takesAmount) {
		return " N"
	}
	return ""
}

func withSuffix(wordings []string, suffix string) []string {
	suffixed := make([]string, len(wordings))
	for i, wording := range wordings {
		suffixed[i] = wording + suffix
	}
	return suffixed
}
