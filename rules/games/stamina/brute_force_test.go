package stamina_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

type piece struct {
	defense      string
	points, left int
}

// spending is one legal use of some pieces: the SP and IP stopped, and the wear on each.
type spending struct {
	sp, ip   int
	halfLeft int // pooled Half points not spent; -1 once the last has stopped an SP alone
	wear     []int
}

// listSpendings tries every amount of SP and IP on every piece.
func listSpendings(pieces []piece, spRisk, ipRisk int) []spending {
	all := []spending{{}}
	for _, p := range pieces {
		var longer []spending
		for _, s := range all {
			for sp := range spRisk - s.sp + 1 {
				for ip := range min(ipRisk-s.ip, p.points, p.left-sp) + 1 {
					next := spending{s.sp + sp, s.ip + ip, s.halfLeft, append(slices.Clone(s.wear), sp+ip)}
					legal := sp == 0
					switch p.defense {
					case "full":
						legal = sp+ip <= p.points
					case "half":
						legal = 2*sp+ip <= p.points+1
						next.halfLeft += p.points - 2*sp - ip
					}
					if legal {
						longer = append(longer, next)
					}
				}
			}
		}
		all = longer
	}
	return slices.DeleteFunc(all, func(s spending) bool { return s.halfLeft < -1 })
}

// fight is a hit on damaged pieces, and every legal spending against it.
type fight struct {
	target         rules.Character
	pieces         []piece // the last is the DEX bonus
	attack         string
	spRisk, ipRisk int
	spendings      []spending
}

func drawFight(t *rapid.T) fight {
	n := func(label string, least, maximum int) int { return rapid.IntRange(least, maximum).Draw(t, label) }
	f := fight{spRisk: n("damage", 0, 7), ipRisk: n("direct", 0, 7)}
	f.attack = fmt.Sprintf("damage=%d direct=%d ", f.spRisk, f.ipRisk)
	dex := n("dex", 0, 1)
	f.target = rules.Character{}.With(gametest.ParseValues(fmt.Sprintf("max_sp=20 dex=%d", dex)))
	for range n("pieces", 1, 4) {
		defense := rapid.SampledFrom([]string{"half", "half", "half", "full", "full", "none"}).Draw(t, "defense")
		p := piece{defense, n("points", 1, 5), n("left", 1, 6)}
		figures := fmt.Sprintf("sheet=yes sp_defense=%s points=%d durability=9 left=%d", p.defense, p.points, p.left)
		f.pieces = append(f.pieces, p)
		f.target.Pieces = append(f.target.Pieces, gametest.NewPiece("armor", figures))
	}
	f.pieces = append(f.pieces, piece{"full", dex, 99})
	f.spendings = listSpendings(f.pieces, f.spRisk, f.ipRisk)
	return f
}

// resolve returns the game's spending for the player's choice.
func (f fight) resolve(t *rapid.T, choice string) spending {
	outcome := game.ResolveHit(t, &f.target, f.attack+choice)
	actual := spending{sp: f.spRisk - readFigure(outcome.Report, "sp_loss"), ip: f.ipRisk - readFigure(outcome.Report, "ip_loss")}
	byDEX := actual.sp + actual.ip
	for i, stored := range outcome.After.Pieces {
		left, _ := strconv.Atoi(stored.Values["left"])
		actual.wear = append(actual.wear, f.pieces[i].left-left)
		byDEX -= actual.wear[i]
	}
	actual.wear = append(actual.wear, byDEX)
	return actual
}

// destroyed has a bit set for each piece that a spending destroys.
func (f fight) destroyed(s spending) (set int) {
	for i, p := range f.pieces {
		if s.wear[i] == p.left {
			set |= 1 << i
		}
	}
	return set
}

func TestPendingChoicesAreTheUndominatedOutcomes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawFight(t)
		mostIP := slices.Repeat([]int{-1}, f.spRisk+1) // by the SP stopped
		for _, s := range f.spendings {
			mostIP[s.sp] = max(mostIP[s.sp], s.ip)
		}
		var expected, actual [][2]int
		best := -1
		for sp, ip := range slices.Backward(mostIP) {
			if ip > best {
				expected, best = append(expected, [2]int{sp, ip}), ip
			}
		}

		choices := []string{""}
		if offered := game.Hit.PendingChoices(game.Env, f.target, gametest.ParseValues(f.attack)); offered != nil {
			choices = nil
			for _, hitChoice := range offered {
				choices = append(choices, fmt.Sprintf("protect=%s split=%s", hitChoice.Set["protect"], hitChoice.Set["split"]))
			}
		}
		for _, choice := range choices {
			s := f.resolve(t, choice)
			actual = append(actual, [2]int{s.sp, s.ip})
		}
		if !slices.Equal(actual, expected) || len(choices) == 1 && choices[0] != "" {
			t.Fatalf("%v, %s: %q stop %v, expected %v", f.pieces, f.attack, choices, actual, expected)
		}
	})
}

func TestNoPieceIsDestroyedUnnecessarily(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawFight(t)
		choices := []string{"protect=sp", "protect=ip"}
		if f.pieces[0].defense != "none" {
			choices = append(choices, fmt.Sprintf("split=%d", f.pieces[0].points))
		}
		for _, choice := range choices {
			actual, legal := f.resolve(t, choice), false
			for _, s := range f.spendings {
				if s.sp != actual.sp || s.ip != actual.ip {
					continue
				}
				legal = legal || slices.Equal(s.wear, actual.wear)
				if fewer := f.destroyed(s); fewer != f.destroyed(actual) && fewer&^f.destroyed(actual) == 0 {
					t.Fatalf("%v, %s%s: wear is %v, but %v destroys less", f.pieces, f.attack, choice, actual.wear, s.wear)
				}
			}
			if !legal {
				t.Fatalf("%v, %s%s: no spending gives %+v", f.pieces, f.attack, choice, actual)
			}
		}
	})
}
