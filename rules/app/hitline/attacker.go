package hitline

import (
	"fmt"
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/textutil"
)

const fromKeyword = "from"

// Source identifies the attacker and the saved attack that a hit uses.
type Source struct {
	Attacker   string
	Down       bool // the attacker is down
	Attack     rules.Attack
	Candidates []rules.Attack // the attacker's attacks, if the line selects none of them
}

// listAttacks returns the saved attacks of the character at index, then the built-in ones that they do not override.
func (r *lineReader) listAttacks(index int) []rules.Attack {
	character := r.characters[index]
	attacks := slices.Clone(character.Attacks)
	if r.game.OwnAttacks == nil {
		return attacks
	}
	for _, builtIn := range r.game.OwnAttacks(r.env, character) {
		overrides := func(a rules.Attack) bool { return textutil.Fold(a.Name) == textutil.Fold(builtIn.Name) }
		if !slices.ContainsFunc(character.Attacks, overrides) {
			attacks = append(attacks, builtIn)
		}
	}
	return attacks
}

// readSource parses "from ATTACKER", or the name of one of the attacker's attacks.
func (r *lineReader) readSource(pos int) (n int, err error) {
	if r.isWordAt(pos, fromKeyword) && !r.allowsNewKinds {
		return r.readAttacker(pos)
	}
	attack, n, err := r.matchAttack(pos)
	if n > 0 {
		r.source.Attack, r.source.Candidates = attack, nil
	}
	return n, err
}

// readAttacker parses "from spider". The name may match several characters if their
// attacks are equal. If it matches a table row better, readItem parses it instead.
func (r *lineReader) readAttacker(pos int) (n int, err error) {
	if r.source.Attacker != "" {
		return 0, fmt.Errorf("a hit is from one attacker, and this one is from %s", r.source.Attacker)
	}
	if pos+1 == len(r.tokens) {
		return 0, fmt.Errorf("name the attacker after %q", fromKeyword)
	}
	m := r.matchCharacter(pos + 1)
	_, row := r.matchRow(pos + 1)
	onlyRowIsExact := row.length == m.length && row.quality == exactMatch && m.quality != exactMatch && !r.isSeries(pos+1, m.length)
	if row.length > m.length || onlyRowIsExact {
		return 1, nil
	}
	if m.quality == noMatch {
		return 0, r.newUnknownNameError(pos + 1)
	}
	attacks := r.listAttacks(m.indexes[0])
	sameAttack := func(a, b rules.Attack) bool { return a.Name == b.Name && maps.Equal(a.Values, b.Values) }
	r.source = Source{Attacker: r.names[m.indexes[0]].displayName, Down: r.characters[m.indexes[0]].Down, Candidates: attacks}
	for _, other := range m.indexes[1:] {
		if !slices.EqualFunc(attacks, r.listAttacks(other), sameAttack) {
			return 0, r.newAmbiguityError(r.names, pos+1, m)
		}
		r.source.Attacker, _ = textutil.SplitNumber(r.source.Attacker)
		r.source.Down = r.source.Down && r.characters[other].Down
	}
	return 1 + m.length, nil
}

func (r *lineReader) isSeries(pos, n int) bool {
	return r.matchSeries(r.tokens[pos:pos+n]).quality == exactMatch
}

// matchAttack returns the candidate attack named at pos. n is 0 if there is none.
func (r *lineReader) matchAttack(pos int) (attack rules.Attack, n int, err error) {
	if len(r.source.Candidates) == 0 {
		return attack, 0, nil
	}
	names := make([]name, len(r.source.Candidates))
	for i, attack := range r.source.Candidates {
		names[i] = newName(attack.Name)
	}
	m := r.matchName(names, pos)
	switch {
	case m.quality == noMatch || r.tokens[pos].isNumber || m.quality != exactMatch && r.matchTerm(pos).length > 0:
		return attack, 0, nil
	case len(m.indexes) > 1:
		return attack, 0, r.newAmbiguityError(names, pos, m)
	}
	return r.source.Candidates[m.indexes[0]], m.length, nil
}

// mergeSourceAttack returns the source attack's values, overridden by values.
func (r *lineReader) mergeSourceAttack(values rules.Values) (rules.Values, error) {
	from := &r.source
	if len(from.Candidates) == 1 {
		from.Attack, from.Candidates = from.Candidates[0], nil
	}
	if from.Attacker != "" && from.Attack.Name == "" && len(from.Candidates) == 0 && !r.hasFirstNumber(values) {
		return nil, fmt.Errorf("%s has no attacks: give the numbers here, or add some with Edit", from.Attacker)
	}
	if len(from.Candidates) == 0 {
		from.Candidates = nil
	}
	return from.Attack.Values.Merge(values), nil
}
