package shop

import (
	"context"
	"maps"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/phrase"
)

// maxDominated limits the dominated kits that are listed. Large tables produce millions.
const maxDominated = 2000

// listDominated returns the other kits that the query allows, best protection first, and whether the list is complete.
func (v *searchState) listDominated(ctx context.Context, s *inventory, best []*pairing) (kits []Kit, complete bool) {
	type wares struct{ suit, shield *catalogItem }
	listed, scores := make(map[wares]bool, len(best)), make([]score, len(best))
	for i, p := range best {
		listed[wares{p.suit, p.shield}] = true
		scores[i] = p.score(false)
	}
	byBonus := groupByBonus(v.allowedShields(s))
	guarded := v.filterByGoal(v.allowedSuits(s), slices.Sorted(maps.Keys(byBonus)))
	for _, suit := range sortStable(guarded, v.compareRank) {
		for p := range v.iterateKits(suit, byBonus[suit.bonus]) {
			if listed[wares{p.suit, p.shield}] {
				continue
			}
			if len(kits) == maxDominated || ctx.Err() != nil {
				return kits, false
			}
			kit, own, dominator := v.newKit(new(*p)), p.score(false), 0
			for !scores[dominator].dominates(&own) {
				dominator++
			}
			kit.dominator = best[dominator]
			kits = append(kits, kit)
		}
	}
	return kits, true
}

// BeatenBy returns the best kit that dominates this one, if there is one.
func (k Kit) BeatenBy() (Kit, bool) {
	if k.dominator == nil {
		return Kit{}, false
	}
	return Kit{search: k.search, pairing: k.dominator}, true
}

// describeDominator returns "Beaten by heavy gambeson: better range, 3 coins less", or "" if no kit dominates it.
func (k Kit) describeDominator() string {
	dominator, ok := k.BeatenBy()
	if !ok {
		return ""
	}
	name := phrase.LowerCaseName(dominator.Name())
	changes := dominator.listChanges(k.pairing)
	if saved := k.price - dominator.price; saved > 0 {
		changes = append(changes, phrase.FormatCoins(rules.Known(saved))+" less")
	}
	if len(changes) == 0 {
		return "No better than " + name
	}
	return "Beaten by " + name + ": " + strings.Join(changes, ", ")
}
