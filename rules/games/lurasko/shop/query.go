package shop

import (
	"context"

	"pavise/rules"
	"pavise/rules/games/lurasko"
)

// query is the Shop's parsed form.
type query struct {
	character lurasko.Character // with what they have equipped now
	rulings   lurasko.Rulings
	threat    *threat
	goal      goal

	budget, maxWeight, maxSlots, maxDEX rules.OptionalInt
	maxNoise                            lurasko.Noise
	suit, shield                        itemFilter
	house, noMetal, allNew              bool
	headband, showDominated             bool
}

func readQuery(ctx context.Context, env *rules.Env, form rules.Record, buyer rules.Character) (query, error) {
	r := env.Read(form)
	name, attacks := readAttacks(env, r, form.Values)
	o := query{
		rulings:       lurasko.ReadRulings(env),
		threat:        &threat{name: name, attack: r.Text(attackField), limbShare: r.Int(limbShareField)},
		goal:          goal(r.Text(goalField)),
		budget:        r.OptionalInt(BudgetField),
		maxWeight:     r.OptionalInt(maxWeightField),
		maxSlots:      r.OptionalInt(maxSlotsField),
		maxDEX:        r.OptionalInt(maxDEXField),
		maxNoise:      lurasko.Noise(r.Text(maxNoiseField)),
		suit:          itemFilter(r.Text(suitFilterField)),
		shield:        itemFilter(r.Text(shieldFilterField)),
		house:         r.Bool(houseField),
		noMetal:       r.Bool(noMetalField),
		allNew:        r.Bool(allNewField),
		headband:      r.Bool(buyHeadbandField),
		showDominated: r.Bool(BeatenField),
	}
	if !env.Read(buyer.Record, lurasko.Game.Sheet...).Has(sharedFields.WGT) {
		r.Fail(sharedFields.WGT, rules.ErrRequired)
	}
	r.Validate(WearerFields)
	if err := r.Err(); err != nil {
		return o, err
	}
	c, err := lurasko.ReadCharacter(env, buyer)
	if err != nil {
		return o, err
	}
	if c.Body.NaturalNotStated {
		return o, lurasko.NaturalNotStatedError(c.Name)
	}
	o.character = c
	o.character.Wearer = c.WithoutCombatStates()
	o.character.Mounted = c.Mounted // the form has this field, so it counts
	o.headband = o.headband && !c.Headband
	return o, o.threat.sumAttacks(ctx, attacks)
}

func (o *query) isWithinLimits(c *criteria) bool {
	within := func(n int, limit rules.OptionalInt) bool { return !limit.OK || n <= limit.N }
	return within(c.price, o.budget) && within(c.weight, o.maxWeight) && within(c.slots, o.maxSlots) &&
		within(c.dexLoss, o.maxDEX) && c.noise <= o.maxNoise.Loudness()
}

// meetsGoal reports whether a kit stops or halves the drive, if that is the goal, at every location that can be hit.
func (o *query) meetsGoal(p *pairing) bool {
	if o.goal == leastDamage {
		return true
	}
	holds := func(protection lurasko.Protection) bool {
		band := protection.Band(o.threat.drives[0])
		return band == lurasko.None || band == lurasko.Half && o.goal == halveDrive
	}
	return (!o.threat.hitsBody() || holds(p.body)) && (!o.threat.hitsLimbs() || holds(p.limb))
}
