// Package editor is the hit line as it is typed: its preview, questions, completion, history and dice.
package editor

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline"
)

// Interpreter parses text in the context of a campaign's current state.
type Interpreter struct {
	campaign *campaign.Campaign

	parser         *hitline.Parser
	parserTables   map[rules.TableID]*rules.Rows
	parserRevision int
}

// getParser keeps the parser's index of the tables, which is slow to build for thousands of rows, until they change.
func (in *Interpreter) getParser() *hitline.Parser {
	c := in.campaign
	switch {
	case in.parser == nil || !maps.Equal(in.parserTables, c.Env().Tables):
		in.parser = hitline.NewParser(c.Game(), c.Env(), c.Characters())
	case in.parserRevision != c.Revision():
		in.parser = in.parser.WithCharacters(c.Env(), c.Characters())
	}
	in.parserTables, in.parserRevision = c.Env().Tables, c.Revision()
	return in.parser
}

// parseResult is a line and what the parser made of it.
type parseResult struct {
	selection hitline.Selection
	text      string
	parsed    hitline.ParsedLine
	err       error
}

func (in *Interpreter) parse(selection hitline.Selection, text string) parseResult {
	parsed, err := in.getParser().Parse(selection, text)
	return parseResult{selection, text, parsed, err}
}

// Preview parses a line. Its targets are those that it names, or else the selected
// character (0 for none). The error, a sentence to show, names what could not be parsed.
func (in *Interpreter) Preview(text string, selected rules.CharacterID) (*Preview, error) {
	return in.newPreview(in.parse(hitline.Selection{Selected: selected}, text))
}

// validateFieldsEnabled refuses an explicit value in a field that the Hit form would disable,
// such as cover against a melee attack, and names the word that would enable it.
func (in *Interpreter) validateFieldsEnabled(explicit, attack rules.Values) error {
	hit, env := in.campaign.Game().Hit, in.campaign.Env()
	for _, field := range hit.Attack {
		if explicit[field.Key] == "" || field.DisabledReason == nil {
			continue
		}
		getReason := func(values rules.Values) string {
			return field.DisabledReason(env.Read(rules.Record{Values: values}, hit.Attack...))
		}
		reason := getReason(attack)
		if reason == "" {
			continue
		}
		message := fmt.Sprintf("%s would not count (%s)", campaign.DescribeValues([]*rules.Field{field}, explicit), strings.ToLower(reason))
		for _, phrase := range hit.Vocabulary(env, in.campaign.Characters()).Phrases {
			if getReason(attack.Merge(phrase.Set).Merge(explicit)) == "" {
				return fmt.Errorf("%s; add %q, or leave it out", message, phrase.Text)
			}
		}
		return errors.New(message)
	}
	return nil
}

// ListExamples returns a few example lines, each aimed at the first character that it is valid for.
// One that is valid for nobody is omitted.
func (in *Interpreter) ListExamples() (lines []string) {
	const maxCandidates = 8
	candidates := in.campaign.Characters()[:min(len(in.campaign.Characters()), maxCandidates)]
	for _, example := range in.campaign.Game().Hit.Vocabulary(in.campaign.Env(), nil).Examples {
		if len(candidates) == 0 || !strings.Contains(example, "NAME") {
			lines = append(lines, strings.ReplaceAll(example, "NAME", "name"))
			continue
		}
		for _, character := range candidates {
			line := strings.ReplaceAll(example, "NAME", strings.ToLower(character.Name))
			if _, err := in.Preview(line, 0); err == nil {
				lines = append(lines, line)
				break
			}
		}
	}
	return lines
}

// Glossary is every word that the line accepts in this campaign.
func (in *Interpreter) Glossary() []hitline.Section {
	return append(slices.Clip(in.getParser().Glossary()), in.getRequestGlossary())
}
