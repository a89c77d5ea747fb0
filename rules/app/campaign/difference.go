package campaign

import (
	"cmp"
	"slices"
	"strings"

	"pavise/rules"
)

// Difference is one changed value. Before is "" for an added one, and After for a removed one.
type Difference struct {
	Label         string // "WGT", "Suit", "Mira"
	Before, After string
}

func (d Difference) String() string {
	switch {
	case d.Before == "":
		return d.Label + ": " + d.After + " is added"
	case d.After == "":
		return d.Label + ": " + d.Before + " is removed"
	}
	return d.Label + ": " + d.Before + " becomes " + d.After
}

type differenceList []Difference

func (l *differenceList) add(label, before, after string) {
	if before != after {
		*l = append(*l, Difference{label, before, after})
	}
}

// CompareCharacters returns every difference between two versions of a character.
func (s Snapshot) CompareCharacters(before, after rules.Character) []Difference {
	var list differenceList
	list.add("Name", before.Name, after.Name)
	list.add("Side", string(before.Side), string(after.Side))
	for _, field := range s.game.Sheet {
		format := func(values rules.Values) string { return field.Format(cmp.Or(values[field.Key], field.Default)) }
		list.add(field.Label, format(before.Values), format(after.Values))
	}
	list.add("Condition", s.describeCondition(before), s.describeCondition(after))
	list = append(list, s.compareGear(before.Pieces, after.Pieces)...)
	list.add("Attacks", s.describeAttacks(before), s.describeAttacks(after))
	list.add("Note", before.Note, after.Note)
	if list == nil && !equalCharacters(before, after) {
		list.add("Small details", "one version", "another, such as in the order of gear or a price")
	}
	return list
}

// compareStates returns the differences in condition and gear from this state to a replayed one.
func (s Snapshot) compareStates(replayed State) []Difference {
	var list differenceList
	addGear := func(holderName string, before, after []rules.Piece) {
		if !slices.EqualFunc(before, after, equalPieces) {
			for _, difference := range s.compareGear(before, after) {
				list.add(holderName, difference.Before, difference.After)
			}
		}
	}
	for _, before := range s.state.Characters {
		if after, err := replayed.findHolder(before.ID); err == nil && !equalCharacters(before, after) {
			list.add(before.Name, s.describeCondition(before), s.describeCondition(after))
			addGear(before.Name, before.Pieces, after.Pieces)
		}
	}
	addGear("The stash", s.state.Stash, replayed.Stash)
	return list
}

// describeCondition returns a character's harm and states on one line.
func (s Snapshot) describeCondition(character rules.Character) string {
	status, err := s.game.Status(s.env.WithoutWorking(), character)
	if err != nil {
		return err.Error()
	}
	parts := append([]string{status.Summary()}, status.States...)
	for _, meter := range status.Meters {
		if meter.Boxes && meter.Filled > 0 {
			parts = append(parts, meter.Label+" marked "+rules.Int(meter.Filled).String())
		}
	}
	if character.Down {
		parts = append(parts, "down")
	}
	return strings.Join(parts, ", ")
}

func (s Snapshot) describeAttacks(character rules.Character) string {
	var parts []string
	for _, attack := range character.Attacks {
		parts = append(parts, attack.Name+" ("+DescribeValues(s.game.Hit.Attack, attack.Values)+")")
	}
	return strings.Join(parts, "; ")
}

// compareGear pairs, kind by kind, the pieces that have no match on the other side.
func (s Snapshot) compareGear(before, after []rules.Piece) []Difference {
	var list differenceList
	for _, kind := range s.game.Pieces {
		var removed []string
		added := s.describePieces(kind, after)
		for _, line := range s.describePieces(kind, before) {
			if index := slices.Index(added, line); index >= 0 {
				added = slices.Delete(added, index, index+1)
			} else {
				removed = append(removed, line)
			}
		}
		pairCount := max(len(removed), len(added))
		removed, added = append(removed, make([]string, pairCount)...), append(added, make([]string, pairCount)...)
		for i := range pairCount {
			list.add(kind.Title, removed[i], added[i])
		}
	}
	return list
}

// describePieces describes the pieces of a kind, those in use first.
func (s Snapshot) describePieces(kind *rules.PieceKind, pieces []rules.Piece) []string {
	var inUse, spares []string
	for _, piece := range pieces {
		if piece.Kind != kind.ID {
			continue
		}
		name, detail := kind.Describe(s.env, piece)
		if piece.Equipped {
			inUse = append(inUse, name+" ("+detail+")")
		} else {
			spares = append(spares, name+" (spare, "+detail+")")
		}
	}
	return append(inUse, spares...)
}
