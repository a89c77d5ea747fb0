package shop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sort"
	"strings"

	"pavise/rules"
	"pavise/rules/dice"
	"pavise/rules/games/lurasko"
	"pavise/rules/textutil"
)

// maxSpread is the most drives in an even spread.
const maxSpread = 1000

// threatAttack is one of a threat's attacks, which are all equally likely.
type threatAttack struct {
	drive  int
	damage dice.Expr
}

// threat is the attacks that kits are ranked against. Damage is counted exactly,
// in whole numbers over one denominator.
type threat struct {
	name      string
	attack    string // melee or ranged
	limbShare int    // percent
	drives    []int
	// halved[i] sums the halved mean damage of the attacks from drives[i] up, and remainder[i] the damage that halving removed.
	halved, remainder []*big.Int
	denominator       *big.Int // of a sum over all the attacks, weighted in percent
}

// readAttacks reads a form from which hidden fields have been dropped.
func readAttacks(env *rules.Env, r *rules.Reader, in rules.Values) (name string, attacks []threatAttack) {
	switch {
	case driveField.IsVisible(in):
		one := threatAttack{r.Int(driveField), r.Dice(damageField)}
		return fmt.Sprintf("%s damage at drive %d", one.damage, one.drive), []threatAttack{one}
	case drivesField.IsVisible(in):
		span, damage := r.Range(drivesField), r.Dice(damageField)
		if span.High-span.Low >= maxSpread {
			r.Fail(drivesField, fmt.Errorf("may span at most %s drives", textutil.FormatThousands(maxSpread)))
			return "", nil
		}
		for drive := span.Low; drive <= span.High; drive++ {
			attacks = append(attacks, threatAttack{drive, damage})
		}
		return fmt.Sprintf("%s damage at drives %s", damage, span), attacks
	}
	r.Text(threatField)
	creatures := readCreatures(env, r)
	for _, creature := range creatures {
		damage, drive := lurasko.CreatureAttack(creature)
		attacks = append(attacks, threatAttack{drive, damage})
	}
	if len(creatures) == 1 {
		return creatures[0].Name(), attacks
	}
	return textutil.FormatCount(len(creatures), "creature"), attacks
}

// readCreatures returns the creatures named, or else all whose attack is known.
func readCreatures(env *rules.Env, r *rules.Reader) (creatures []rules.Row) {
	names := rules.Split(r.Text(creaturesField))
	if len(names) == 0 {
		lacksAttack := func(row rules.Row) bool { return !lurasko.HasAttack(row) }
		creatures = slices.DeleteFunc(slices.Clone(env.Rows(lurasko.CreaturesTable)), lacksAttack)
		if len(creatures) == 0 {
			r.Fail(creaturesField, errors.New("no creature in the table has an attack"))
		}
	}
	for len(names) > 0 {
		n := len(names) // a name may hold commas, so the longest match wins
		for ; n > 1; n-- {
			if _, ok := env.Lookup(lurasko.CreaturesTable, strings.Join(names[:n], ", ")); ok {
				break
			}
		}
		row, err := env.Find(lurasko.CreaturesTable, strings.Join(names[:n], ", "))
		if err == nil && !lurasko.HasAttack(row) {
			err = errors.New(row.Name() + "'s attack is not stated")
		}
		r.Fail(creaturesField, err)
		creatures = append(creatures, row)
		names = names[n:]
	}
	return creatures
}

// sumAttacks computes the suffix sums and the denominator. attacks must not be empty.
func (t *threat) sumAttacks(ctx context.Context, attacks []threatAttack) error {
	slices.SortFunc(attacks, func(a, b threatAttack) int { return cmp.Compare(a.drive, b.drive) })
	type sums struct{ halved, rest, ways *big.Int }
	n := len(attacks)
	byDice, byAttack, common := map[string]sums{}, make([]sums, n), big.NewInt(1)
	var term big.Int
	for i, b := range attacks {
		text := b.damage.String()
		s, done := byDice[text]
		if !done {
			odds, err := b.damage.Odds(ctx)
			if err != nil {
				return err
			}
			s = sums{new(big.Int), new(big.Int), odds.Total()}
			for rolled, outcomeCount := range odds.All() {
				whole := max(rolled, 0)
				halved := lurasko.Half.ReduceDamage(whole)
				s.halved.Add(s.halved, term.Mul(outcomeCount, big.NewInt(int64(halved))))
				s.rest.Add(s.rest, term.Mul(outcomeCount, big.NewInt(int64(whole-halved))))
			}
			byDice[text] = s
			common.Mul(common, term.Div(s.ways, term.GCD(nil, nil, common, s.ways)))
		}
		byAttack[i] = s
	}
	for _, s := range byDice {
		scale := term.Div(common, s.ways)
		s.halved.Mul(s.halved, scale)
		s.rest.Mul(s.rest, scale)
	}
	t.drives, t.halved, t.remainder = make([]int, n), make([]*big.Int, n+1), make([]*big.Int, n+1)
	t.halved[n], t.remainder[n] = new(big.Int), new(big.Int)
	for i, s := range slices.Backward(byAttack) {
		t.drives[i] = attacks[i].drive
		t.halved[i] = new(big.Int).Add(s.halved, t.halved[i+1])
		t.remainder[i] = new(big.Int).Add(s.rest, t.remainder[i+1])
	}
	t.denominator = common.Mul(common, big.NewInt(int64(100*n)))
	return nil
}

func (t *threat) hitsBody() bool  { return t.limbShare < 100 }
func (t *threat) hitsLimbs() bool { return t.limbShare > 0 }

// countBands returns how many of the attacks are stopped, and how many stopped or halved.
func (t *threat) countBands(p lurasko.Protection) (stopped, notFull int) {
	return sort.Search(len(t.drives), func(i int) bool { return p.Band(t.drives[i]) != lurasko.None }),
		sort.Search(len(t.drives), func(i int) bool { return p.Band(t.drives[i]) == lurasko.Full })
}

// sumDamage returns the mean damage of a hit on these ranges, over the denominator.
func (t *threat) sumDamage(body, limb lurasko.Protection) *big.Int {
	var onBody, onLimb big.Int
	stopped, notFull := t.countBands(body)
	onBody.Add(t.halved[stopped], t.remainder[notFull])
	stopped, notFull = t.countBands(limb)
	onLimb.Add(t.halved[stopped], t.remainder[notFull])
	return t.weightByLocation(&onBody, &onLimb)
}

// weightByLocation weights two sums by the share of hits on limbs. It overwrites both.
func (t *threat) weightByLocation(body, limb *big.Int) *big.Int {
	body.Mul(body, big.NewInt(int64(100-t.limbShare)))
	return body.Add(body, limb.Mul(limb, big.NewInt(int64(t.limbShare))))
}

// formatMean formats damageSum's mean to the nearest tenth. A nonzero mean is never shown as 0.
func (t *threat) formatMean(damageSum *big.Int) string {
	tenths := rules.NearestTenths(damageSum, t.denominator)
	if tenths == 0 && damageSum.Sign() != 0 {
		return "<0.1"
	}
	return tenths.String()
}

func (t *threat) mean(damageSum *big.Int) *big.Rat {
	return new(big.Rat).SetFrac(damageSum, t.denominator)
}

// guard returns the armor bonus that a shield gives against the threat, if it is not bypassed.
func (t *threat) guard(shield int, w *rules.Working) (string, int) {
	return lurasko.ComputeShieldGuard(shield, t.attack == "ranged", w)
}

func (t *threat) String() string {
	return t.name + ", " + t.attack
}
