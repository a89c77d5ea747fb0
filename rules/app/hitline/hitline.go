// Package hitline parses combat input such as "mira 17, 20 drive" and "sefa heal 5". A line is its targets
// followed by either an attack, in the game's rules.Vocabulary, or commands, in the words of its rules.Actions.
// Ambiguous or unknown input is an error that quotes the word.
//
// Throughout the package, pos is an index into a line's tokens, and n is a number of tokens.
package hitline

import (
	"errors"
	"fmt"
	"unicode"
	"unicode/utf8"

	"pavise/rules"
)

// Selection supplies the targets of a line that names none.
type Selection struct {
	Selected       rules.CharacterID // 0 for no selection
	LastHitTargets []rules.Character // the last hit's targets before that hit, if only lines have been applied since
}

// ParsedLine is the result of Parse: Commands if there are any, otherwise an attack.
type ParsedLine struct {
	Targets            []rules.Character // at least one
	HasExplicitTargets bool              // the targets come from the line, not from the selection
	Commands           []Command

	Explicit rules.Values // the attack as stated, in stored form
	Damage   rules.Values // the subset of Explicit that gives damage, or names a row that does
	Assumed  rules.Values // the game's defaults for fields that the line omits
	Source   Source
	Hint     string // a suffix for errors about the attack: another way to parse the names
}

// Parser parses lines about a fixed list of characters, with fixed tables.
type Parser struct {
	characterIndex
	vocabulary
	game         *rules.Game
	env          *rules.Env
	rowNameCache map[rules.TableID][]name
	tokenCache   map[string][]token // labels, phrases and action words
	verbCache    map[int][]verb     // by character index, filled on demand
}

// NewParser returns a Parser for these characters.
func NewParser(game *rules.Game, env *rules.Env, characters []rules.Character) *Parser {
	p := Parser{game: game, rowNameCache: map[rules.TableID][]name{}, tokenCache: map[string][]token{}}
	return p.WithCharacters(env, characters)
}

// WithCharacters returns a Parser that shares this one's index of the tables, so env must have the same Tables.
func (p Parser) WithCharacters(env *rules.Env, characters []rules.Character) *Parser {
	p.env = env
	p.characterIndex = newCharacterIndex(characters)
	p.vocabulary = p.buildVocabulary()
	p.verbCache = map[int][]verb{}
	return &p
}

// lineReader holds the state of parsing one line.
type lineReader struct {
	*Parser
	line
	selected        []target // at most one
	previousTargets []rules.Character

	targets            []target
	hasExplicitTargets bool   // the current clause starts with a name
	group              string // the last group named
	attackStart        int    // the position of the attack's first token
	source             Source
	hint               string
	allowsNewKinds     bool  // an unknown word may be a kind of damage
	pendingAmbiguity   error // returned if the attack accepts another number
}

func (p *Parser) newReader(selection Selection, text string) (*lineReader, error) {
	if utf8.RuneCountInString(text) > rules.MaxText {
		return nil, fmt.Errorf("the line is longer than %d characters", rules.MaxText)
	}
	for _, c := range text {
		if unicode.Is(unicode.No, c) { // tokenize would turn "17½" into 171 and 2
			return nil, fmt.Errorf("%q is not a whole number in plain digits", string(c))
		}
	}
	r := &lineReader{Parser: p, line: tokenize(text), previousTargets: selection.LastHitTargets}
	if i := r.indexOf(selection.Selected); i >= 0 {
		r.selected = []target{{index: i}}
	}
	return r, nil
}

// Parse parses text. If that fails, it retries with text rewritten from sentence order.
func (p *Parser) Parse(selection Selection, text string) (ParsedLine, error) {
	r, err := p.newReader(selection, text)
	if err != nil {
		return ParsedLine{}, err
	}
	if len(r.tokens) == 0 {
		return ParsedLine{}, errors.New("type a name and the hit")
	}
	initial := *r
	parsed, err := r.readLine()
	if err == nil {
		return parsed, nil
	}
	if rewritten, ok := initial.rewriteSentence(); ok {
		return p.Parse(selection, rewritten)
	}
	return ParsedLine{}, err
}

func (r *lineReader) readLine() (ParsedLine, error) {
	pos, err := r.readTargets(0)
	if err != nil {
		return ParsedLine{}, err
	}
	commands, commandErr := r.readCommands(pos)
	hit, hitErr := r.readHit(pos)
	isHit := hitErr == nil && hit.IsComplete()
	isAlsoHitWord := r.matchTerm(pos).length > 0
	switch {
	case commands != nil && isHit && (isAlsoHitWord || r.scanExactVerb(pos) == 0):
		return ParsedLine{}, fmt.Errorf("%q could start a hit or an action; type more of it, or put the hit's numbers first",
			r.joinedText(pos))
	case commands != nil:
		return ParsedLine{Targets: r.listCommandTargets(commands), HasExplicitTargets: pos > 0, Commands: commands}, nil
	case commandErr == nil || isHit || isAlsoHitWord && r.countAmounts(pos) > 1:
		return hit, hitErr
	}
	return ParsedLine{}, commandErr
}

// IsComplete reports whether the line has commands or damage, rather than only names or choices.
func (parsed ParsedLine) IsComplete() bool {
	return parsed.Commands != nil || len(parsed.Damage) > 0 || parsed.Source.Candidates != nil
}

// acceptsMoreNumbers reports whether a number that ends a name could also be the attack's first number.
func (r *lineReader) acceptsMoreNumbers(values rules.Values) bool {
	return len(values.Only(r.Numbers)) < len(r.Numbers) && len(values.Only(r.Rows)) == 0 && r.source.Attacker == ""
}

func (r *lineReader) countAmounts(pos int) (count int) {
	for pos < len(r.tokens) {
		_, n := r.scanAmount(pos)
		if n > 0 {
			count++
		}
		pos += max(n, 1)
	}
	return count
}

func (r *lineReader) readHit(pos int) (ParsedLine, error) {
	values, err := r.readAttack(pos)
	if err != nil {
		return ParsedLine{}, fmt.Errorf("%w%s", err, r.hint)
	}
	if r.pendingAmbiguity != nil && len(values) > 0 && r.acceptsMoreNumbers(values) {
		return ParsedLine{}, r.pendingAmbiguity
	}
	targets, err := r.excludeDown(r.targets)
	if err != nil {
		return ParsedLine{}, err
	}
	parsed := ParsedLine{HasExplicitTargets: pos > 0, Explicit: values, Damage: values.Only(r.Rows), Assumed: r.Assumed,
		Source: r.source, Hint: r.hint}
	if r.source.Attack.Name != "" || r.source.Candidates != nil {
		parsed.Assumed = parsed.Assumed.Merge(r.AssumedForSaved)
	}
	for _, t := range targets {
		parsed.Targets = append(parsed.Targets, r.characters[t.index])
	}
	row := r.env.Read(rules.Record{Values: values}, r.Rows...)
	for _, f := range r.game.Hit.Attack {
		if row.Filled(f) != "" { // a row's value overrides a default
			parsed.Assumed = parsed.Assumed.With(f.Key, "")
		}
		if f.Kind == rules.DiceField {
			parsed.Damage = parsed.Damage.With(f.Key, values[f.Key])
		}
	}
	return parsed, nil
}

// listCommandTargets returns the distinct targets of commands, in order.
func (r *lineReader) listCommandTargets(commands []Command) (characters []rules.Character) {
	seen := map[rules.CharacterID]bool{}
	for _, command := range commands {
		if !seen[command.Target] {
			seen[command.Target] = true
			characters = append(characters, r.characters[r.indexOf(command.Target)])
		}
	}
	return characters
}

func (r *lineReader) getRowNames(table rules.TableID) []name {
	if _, ok := r.rowNameCache[table]; !ok {
		rows := r.env.Rows(table)
		names := make([]name, len(rows))
		for i, row := range rows {
			names[i] = newName(row.Name())
		}
		r.rowNameCache[table] = names
	}
	return r.rowNameCache[table]
}
