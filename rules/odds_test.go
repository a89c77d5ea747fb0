package rules

import (
	"math/big"
	"testing"
)

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for _, c := range []struct {
		ways, total int64
		want        string
	}{
		{0, 36, "0%"}, {36, 36, "100%"}, {18, 36, "50.0%"}, {1, 3, "33.3%"}, {2, 3, "66.7%"}, {1, 16, "6.3%"},
		{1, 2000, "0.1%"}, {1, 2001, "<0.1%"}, {1999, 2000, ">99.9%"}, {1998, 1999, "99.9%"},
	} {
		if actual := Percent(big.NewInt(c.ways), big.NewInt(c.total)); actual != c.want {
			t.Errorf("%d in %d is %s, expected %s", c.ways, c.total, actual, c.want)
		}
	}
}
