package shop

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"math/big"
	"slices"

	"pavise/rules/games/lurasko"
)

// criteria is the figures that kits are compared on. The mean damage follows from the range.
type criteria struct {
	armor                                    [4]int // both numbers of the range on the body, then on limbs
	price, weight, dexLoss, noise, tn, slots int
}

// score omits slots unless comparesSlots: for a whole kit they are a limit, not a criterion.
func (c *criteria) score(comparesSlots bool) score {
	slots := 0
	if comparesSlots {
		slots = c.slots
	}
	return score{c.price, c.weight, c.dexLoss, c.noise, slots, -c.tn, -c.armor[0], -c.armor[1], -c.armor[2], -c.armor[3]}
}

func (c *criteria) armorTotal() int { return c.armor[0] + c.armor[1] + c.armor[2] + c.armor[3] }

// pairing is a suit and a shield. While the two are pruned separately, one of them is nil.
type pairing struct {
	suit, shield *catalogItem
	headband     bool               // is bought as well
	bonus        int                // the shield's, against the threat
	body, limb   lurasko.Protection // against the threat
	damageSum    *big.Int
	criteria
}

// combineSuitAndBonus returns a pairing of suit with a shield bonus, evaluated against the threat.
func (o *query) combineSuitAndBonus(suit *catalogItem, bonus int) *pairing {
	p := &pairing{suit: suit, bonus: bonus, criteria: suit.criteria}
	p.body, p.limb = suit.body.AddBonus("", bonus, nil), suit.limb.AddBonus("", bonus, nil)
	p.damageSum = o.threat.sumDamage(p.body, p.limb)
	if o.threat.hitsBody() {
		p.armor[0], p.armor[1] = toRangeCriteria(p.body)
	}
	if o.threat.hitsLimbs() {
		p.armor[2], p.armor[3] = toRangeCriteria(p.limb)
	}
	return p
}

// toRangeCriteria ranks no range below 0-0, which still halves a drive of 0.
func toRangeCriteria(p lurasko.Protection) (low, high int) {
	if p.Unarmored {
		return 0, -1
	}
	return p.Low, p.High
}

// addShield adds a shield to a pairing that already includes its bonus.
func (p *pairing) addShield(shield *catalogItem) {
	p.shield = shield
	p.price += shield.price
	p.weight += shield.weight
	p.slots += shield.slots
	p.tn = shield.tn
}

// compareArmor is the part of compareProtection that a suit and a bonus determine.
func compareArmor(a, b *pairing) int {
	if by := a.damageSum.Cmp(b.damageSum); by != 0 {
		return by
	}
	return cmp.Compare(b.armorTotal(), a.armorTotal())
}

// compareProtection is an order in which no pairing follows one that it dominates.
func compareProtection(a, b *pairing) int {
	if by := compareArmor(a, b); by != 0 {
		return by
	}
	if a.price != b.price {
		return cmp.Compare(a.price, b.price)
	}
	return cmp.Or(b.tn-a.tn, a.dexLoss-b.dexLoss, a.weight-b.weight, a.noise-b.noise, a.slots-b.slots)
}

func comparePrice(a, b *pairing) int {
	if a.price != b.price {
		return cmp.Compare(a.price, b.price)
	}
	return compareProtection(a, b)
}

// compareRank is the order of the results for the query's goal.
func (o *query) compareRank(a, b *pairing) int {
	if o.goal == leastDamage {
		return compareProtection(a, b)
	}
	return comparePrice(a, b)
}

// sortStable returns a stably sorted copy. Sorting indexes is faster than slices.SortStableFunc.
func sortStable(all []*pairing, compare func(a, b *pairing) int) []*pairing {
	indexes := make([]int, len(all))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortFunc(indexes, func(i, j int) int { return cmp.Or(compare(all[i], all[j]), i-j) })
	inOrder := make([]*pairing, len(all))
	for n, i := range indexes {
		inOrder[n] = all[i]
	}
	return inOrder
}

// filterDominated returns the undominated parts. Slots are a criterion if they are limited.
func (o *query) filterDominated(parts []*pairing) []*pairing {
	bestFirst := sortStable(parts, compareProtection)
	undominated := newParetoFront(o.maxSlots.OK, bestFirst)
	undominated.addUndominated(bestFirst)
	return undominated.members
}

// findUndominated prunes the shields and the suits separately, and pairs the rest. A shield's bonus raises every suit
// equally, so a suit that is dominated without one is dominated with any.
func (o *query) findUndominated(ctx context.Context, s *inventory) []*pairing {
	suits, shields := o.filterDominated(o.allowedSuits(s)), o.filterDominated(o.allowedShields(s))
	byBonus := groupByBonus(shields)
	bonuses := slices.Sorted(maps.Keys(byBonus))
	slices.Reverse(bonuses)
	guarded := sortStable(o.filterByGoal(suits, bonuses), compareArmor)
	undominated := newParetoFront(false, suits, shields)
	var tied []*pairing // kits that tie on armor, and that none with better armor dominates
	for i, suit := range guarded {
		if ctx.Err() != nil {
			break
		}
		for kit := range o.iterateKits(suit, byBonus[suit.bonus]) {
			if !undominated.isDominated(kit, 0) {
				tied = append(tied, new(*kit))
			}
		}
		if i+1 == len(guarded) || compareArmor(suit, guarded[i+1]) != 0 {
			slices.SortStableFunc(tied, compareProtection)
			undominated.addUndominated(tied)
			tied = tied[:0]
		}
	}
	if o.goal != leastDamage {
		return sortStable(undominated.members, comparePrice)
	}
	return undominated.members
}

func (o *query) allowedShields(s *inventory) (parts []*pairing) {
	noDamage := new(big.Int)
	for _, shield := range s.shields {
		if o.isWithinLimits(&shield.criteria) {
			part := &pairing{shield: shield, damageSum: noDamage, criteria: shield.criteria}
			part.armor = [4]int{shield.bonus, shield.bonus, shield.bonus, shield.bonus}
			parts = append(parts, part)
		}
	}
	return parts
}

func groupByBonus(shields []*pairing) map[int][]*catalogItem {
	groups := map[int][]*catalogItem{}
	for _, p := range shields {
		groups[p.shield.bonus] = append(groups[p.shield.bonus], p.shield)
	}
	return groups
}

func (o *query) allowedSuits(s *inventory) (parts []*pairing) {
	for _, suit := range s.suits {
		if o.isWithinLimits(&suit.criteria) {
			parts = append(parts, o.combineSuitAndBonus(suit, 0))
		}
	}
	return parts
}

// filterByGoal returns each combination of a suit and a bonus that meets the goal.
func (o *query) filterByGoal(suits []*pairing, bonuses []int) []*pairing {
	parts := make([]*pairing, 0, len(suits)*len(bonuses))
	for _, bonus := range bonuses {
		for _, suit := range suits {
			if part := o.combineSuitAndBonus(suit.suit, bonus); o.meetsGoal(part) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// iterateKits yields a suit with each shield that keeps it within the limits.
func (o *query) iterateKits(suit *pairing, shields []*catalogItem) iter.Seq[*pairing] {
	return func(yield func(*pairing) bool) {
		for _, shield := range shields {
			kit := *suit
			kit.addShield(shield)
			if o.headband {
				kit.headband = true
				kit.price += lurasko.HeadbandPrice
			}
			if o.isWithinLimits(&kit.criteria) && !yield(&kit) {
				return
			}
		}
	}
}
