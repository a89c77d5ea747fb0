// Package shop finds the Lur-Asko suits and shields that are worth buying.
package shop

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"pavise/rules"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/phrase"
	"pavise/rules/textutil"
)

// Advice is the result of Search. It is immutable.
type Advice struct {
	Picks []Pick
	// Kits is the undominated kits: best first, or cheapest first if that is the goal. With BeatenField it includes the
	// dominated kits too.
	Kits    []Kit
	Current Kit // what the buyer has equipped now, which may be nothing

	Title     string   // "Best kits for this budget, against 10 creatures, melee"
	WhyNone   string   // a sentence, if there are no kits
	Notes     []string // one short sentence each
	NoShields bool     // the shield table has no rows to buy, because the book's is not available
}

// searchState is one search, kept so that its kits can build their reports later.
type searchState struct {
	query
	env        *rules.Env
	form       rules.Record
	unused     map[rules.Key]string // fields that were given but cannot apply, and why
	buyer      *rules.Character     // as stored; nil if the form alone describes them
	current    *pairing
	hasShields bool // the inventory has at least one shield
}

// Search ranks the kits for the form Fields. With a buyer, blank wearer fields are read from their sheet, and the pieces
// they own are candidates at no cost. It mutates no shared state, so it may run on any goroutine; once ctx is done it
// returns ctx's error. Invalid inputs are returned as rules.FieldErrors.
func Search(ctx context.Context, env *rules.Env, buyer *rules.Character, in rules.Values) (Advice, error) {
	v := &searchState{env: env}
	v.form, v.unused = env.ActiveValues(rules.Record{Values: in.Only(append(slices.Clip(Fields), BeatenField))}, Fields)
	maps.DeleteFunc(v.unused, func(key rules.Key, _ string) bool { return in[key] == "" })
	var character rules.Character
	if buyer != nil {
		character = *buyer
		v.buyer = new(*buyer)
	}
	character = character.With(v.form.Values.Only(WearerFields))
	var err error
	v.query, err = readQuery(ctx, env, v.form, character)
	if err != nil {
		return Advice{}, err
	}
	s, err := v.buildInventory(ctx, env, character.Pieces)
	if err != nil {
		return Advice{}, err
	}
	v.current = v.getEquippedPairing(character)
	v.hasShields = slices.ContainsFunc(s.shields, func(item *catalogItem) bool { return item.shield != nil })
	return v.buildAdvice(ctx, s), ctx.Err()
}

func (v *searchState) buildAdvice(ctx context.Context, s *inventory) Advice {
	advice := Advice{
		Current: v.newKit(v.current), Title: v.buildTitle(), Notes: v.listNotes(s),
		NoShields: !s.shieldsForSale && !v.house && v.shield != filterNone,
	}
	best := v.findUndominated(ctx, s)
	if ctx.Err() != nil {
		return Advice{}
	}
	advice.Kits = slices.Grow(advice.Kits, len(best))
	for _, p := range best {
		advice.Kits = append(advice.Kits, v.newKit(p))
	}
	if len(best) == 0 {
		advice.WhyNone = v.describeNoKits(ctx, s)
		return advice
	}
	advice.Picks = v.selectPicks(advice.Kits)
	if v.showDominated {
		dominated, complete := v.listDominated(ctx, s, best)
		advice.Kits = append(advice.Kits, dominated...)
		slices.SortStableFunc(advice.Kits, func(a, b Kit) int { return v.compareRank(a.pairing, b.pairing) })
		if !complete {
			note := fmt.Sprintf("Of the beaten kits, the %s best are listed.", textutil.FormatThousands(maxDominated))
			advice.Notes = append(advice.Notes, note)
		}
	}
	return advice
}

// getEquippedPairing returns the character's equipped kit, without any piece that they cannot use.
func (o *query) getEquippedPairing(c rules.Character) *pairing {
	suit, ok := o.newSuitItem(o.character.Suit, c.Equipped(lurasko.SuitPiece))
	if !ok {
		suit, _ = o.newSuitItem(nil, notOwned)
	}
	shield, ok := o.newShieldItem(o.character.Shield, c.Equipped(lurasko.ShieldPiece))
	if !ok {
		shield, _ = o.newShieldItem(nil, notOwned)
	}
	worn := o.combineSuitAndBonus(suit, shield.bonus)
	worn.addShield(shield)
	return worn
}

func (o *query) buildTitle() string {
	switch {
	case o.goal != leastDamage:
		return fmt.Sprintf("Cheapest kits to %s %s", o.goal, o.threat)
	case o.budget.OK:
		return "Best kits for this budget, against " + o.threat.String()
	}
	return "Best kits at any price, against " + o.threat.String()
}

// describeNoKits names the cheapest kit over the budget, if the budget is the only obstacle.
func (v *searchState) describeNoKits(ctx context.Context, s *inventory) string {
	unlimited := v.query
	unlimited.budget = rules.OptionalInt{}
	found := unlimited.findUndominated(ctx, s)
	if len(found) > 0 {
		cheapest := v.newKit(slices.MinFunc(found, comparePrice))
		return fmt.Sprintf("Over budget: the cheapest is %s, %s.", phrase.LowerCaseName(cheapest.Name()), cheapest.priceText())
	}
	const nothing = "Nothing on offer does it within these limits, at any price."
	if v.house {
		return nothing
	}
	return nothing + " House rows are left out."
}

func (o *query) listNotes(s *inventory) []string {
	var notes []string
	if o.character.Species == lurasko.Construct {
		notes = append(notes, "Constructs and amalgamators wear no armor.")
	}
	if s.shieldsForSale && !o.character.STR.OK && o.shield != filterNone {
		notes = append(notes, "With no STR given, no shield counts as too heavy.")
	}
	if o.character.Arcanist && o.headband {
		notes = append(notes, "An arcanist has no need of the headband.")
	}
	return notes
}
