package campaign

import "pavise/rules"

// PieceGroup is pieces in the stash that are alike.
type PieceGroup struct {
	Name, Detail string
	Each         rules.Bulk
	Pieces       []rules.PieceID
}

// Total is a sum over pieces, some of which may not state the figure.
type Total struct {
	Sum           int
	UnstatedCount int // how many pieces are left out of Sum
}

func (t *Total) add(figure rules.OptionalInt) {
	if figure.OK {
		t.Sum += figure.N
	} else {
		t.UnstatedCount++
	}
}

// StashSummary is the stash as it is listed.
type StashSummary struct {
	Groups               []PieceGroup // in the order of their first pieces
	PieceCount           int
	Price, Weight, Slots Total
}

// SummarizeStash groups the stash's like pieces, and totals them all.
func (s Snapshot) SummarizeStash() StashSummary {
	type groupKey struct {
		kind         rules.PieceKindID
		name, detail string
		bulk         rules.Bulk
	}
	summary := StashSummary{PieceCount: len(s.state.Stash)}
	groupIndexes := map[groupKey]int{}
	for _, piece := range s.state.Stash {
		name, detail := s.game.Piece(piece.Kind).Describe(s.env, piece)
		bulk := s.getBulk(piece)
		key := groupKey{piece.Kind, name, detail, bulk}
		if _, found := groupIndexes[key]; !found {
			groupIndexes[key] = len(summary.Groups)
			summary.Groups = append(summary.Groups, PieceGroup{Name: name, Detail: detail, Each: bulk})
		}
		group := &summary.Groups[groupIndexes[key]]
		group.Pieces = append(group.Pieces, piece.ID)
		summary.Price.add(bulk.Price)
		summary.Weight.add(bulk.Weight)
		summary.Slots.add(bulk.Slots)
	}
	return summary
}
