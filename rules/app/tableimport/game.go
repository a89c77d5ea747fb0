package tableimport

import "pavise/rules"

// FindBetterGame returns the game in others whose headings match the file much better than game's, or nil.
func (f *File) FindBetterGame(game *rules.Game, others []*rules.Game) *rules.Game {
	const minLead = 3 // headings
	var likelier *rules.Game
	bestScore := f.scoreGame(game) + minLead - 1
	for _, other := range others {
		if score := f.scoreGame(other); score > bestScore {
			likelier, bestScore = other, score
		}
	}
	return likelier
}

// scoreGame returns the known headings minus the unknown ones, for game's best matching section.
func (f *File) scoreGame(game *rules.Game) int {
	const maxSearchLines = 1_000
	_, sections := newHeaderFinder(game, f.layouts).splitSections(f.lines[:min(len(f.lines), maxSearchLines)])
	best := 0
	for _, s := range sections {
		best = max(best, s.match.fieldCount-s.match.unknownCount)
	}
	return best
}
