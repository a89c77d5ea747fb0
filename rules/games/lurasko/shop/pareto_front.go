package shop

import "math/bits"

// score is the criteria that decide whether one pairing dominates another; lower is better in each.
type score [10]int

// dominates reports whether s is at least as good as other in every criterion.
func (s *score) dominates(other *score) bool {
	for i := range s {
		if s[i] > other[i] {
			return false
		}
	}
	return true
}

// paretoFront is the undominated pairings so far. There may be thousands, so each criterion is quantized to a few levels,
// which exclude a block of candidates at a time. Only those that remain are compared exactly.
type paretoFront struct {
	members        []*pairing
	blocks         []*block // one for each blockSize of members
	comparesSlots  bool
	minimum, shift score // a criterion's level is its distance from minimum, shifted right
}

const levels, blockSize = 64, 64

// block has, by criterion and level, a bit for each of its pairings whose level is worse.
type block [len(score{})][levels]uint64

// newParetoFront scales the levels to the sums of one part from each list. The scale affects only speed.
func newParetoFront(comparesSlots bool, lists ...[]*pairing) *paretoFront {
	f := &paretoFront{comparesSlots: comparesSlots}
	var span score
	for _, parts := range lists {
		var minimum, maximum score
		for i := range minimum {
			minimum[i], maximum[i] = unknownFigure, -unknownFigure
		}
		for _, part := range parts {
			for i, n := range part.score(comparesSlots) {
				if n < unknownFigure {
					minimum[i], maximum[i] = min(minimum[i], n), max(maximum[i], n)
				}
			}
		}
		for i := range span {
			f.minimum[i] += minimum[i]
			span[i] += max(maximum[i]-minimum[i], 0)
			f.shift[i] = bits.Len(uint(span[i] / levels))
		}
	}
	return f
}

func (f *paretoFront) quantize(s score) (quantized [len(score{})]uint8) {
	for i, n := range s {
		quantized[i] = uint8(min(max(n-f.minimum[i], 0)>>f.shift[i], levels-1))
	}
	return quantized
}

// isDominated reports whether a pairing in the blocks from first on is no worse than p. It tries the latest, most likely
// blocks first.
func (f *paretoFront) isDominated(p *pairing, first int) bool {
	s := p.score(f.comparesSlots)
	quantized := f.quantize(s)
	for n := len(f.blocks) - 1; n >= first; n-- {
		b, worse := f.blocks[n], uint64(0)
		for i, quantum := range quantized {
			worse |= b[i][quantum%levels]
		}
		for candidates := ^worse; candidates != 0; candidates &= candidates - 1 {
			index := n*blockSize + bits.TrailingZeros64(candidates)
			if index >= len(f.members) {
				break
			}
			if candidate := f.members[index].score(f.comparesSlots); candidate.dominates(&s) {
				return true
			}
		}
	}
	return false
}

// addUndominated adds each pairing that no earlier one in bestFirst dominates or equals. The front must not already dominate
// any of them.
func (f *paretoFront) addUndominated(bestFirst []*pairing) {
	first := len(f.members) / blockSize
	for _, p := range bestFirst {
		if f.isDominated(p, first) {
			continue
		}
		n, bit := len(f.members)/blockSize, uint64(1)<<(len(f.members)%blockSize)
		if n == len(f.blocks) {
			f.blocks = append(f.blocks, new(block))
		}
		for i, quantum := range f.quantize(p.score(f.comparesSlots)) {
			better := f.blocks[n][i][:quantum]
			for level := range better {
				better[level] |= bit
			}
		}
		f.members = append(f.members, p)
	}
}
