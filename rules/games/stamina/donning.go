package stamina

import (
	"strconv"

	"pavise/rules"
	"pavise/rules/textutil"
)

// halfRounds is a time in combat; cutting a helmet free takes one.
type halfRounds int

const round halfRounds = 2

func (t halfRounds) String() string {
	switch {
	case t%round == 0:
		return textutil.FormatCount(int(t/round), "round")
	case t < round:
		return "½ round"
	}
	return strconv.Itoa(int(t/round)) + "½ rounds"
}

// MarshalJSON formats the time in rounds.
func (t halfRounds) MarshalJSON() ([]byte, error) {
	return []byte(rules.Frac(int64(t), int64(round)).String()), nil
}

// donTime returns the time to put these pieces on or take them off, or to ready or drop a shield, one after another.
func donTime(pieces ...gear) (total halfRounds) {
	for _, g := range pieces {
		if g.helmet || g.isShield() {
			total += round
		} else {
			total += 2 * round
		}
	}
	return total
}

func cutTime(pieces ...gear) halfRounds { return donTime(pieces...) / 2 }
