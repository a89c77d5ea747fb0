package rules

import (
	"context"
	"fmt"
	"math/big"
	"strconv"

	"pavise/rules/dice"
	"pavise/rules/textutil"
)

// maxOutcomes limits the combinations of rolls that Odds enumerates.
const maxOutcomes = 100_000

// damageKey names the measure of the total damage taken.
const damageKey Key = "damage"

// Distribution is the exact distribution of one of a hit's measures.
type Distribution struct {
	Key   Key
	Label string
	dice.Odds
}

// Odds runs every possible roll of the attack's dice through Resolve.
func (h HitRules) Odds(ctx context.Context, env *Env, target *Character, in Values) ([]Distribution, error) {
	fields := h.FindUnrolled(env, in)
	r := env.Read(Record{Values: in}, h.Attack...)
	outcomes := 1
	for _, f := range fields {
		outcomes *= r.Dice(f).Totals()
		if outcomes > maxOutcomes {
			return nil, f.Errorf("these dice have over %s outcomes, too many for odds", textutil.FormatThousands(maxOutcomes))
		}
	}
	enumerator := oddsEnumerator{hit: h, env: env.WithoutWorking(), target: target, in: in.Merge(nil), fields: fields}
	for _, f := range fields {
		odds, err := r.Dice(f).Odds(ctx)
		if err != nil {
			return nil, err
		}
		enumerator.rolls = append(enumerator.rolls, odds)
	}
	if err := enumerator.enumerate(ctx, 0, big.NewInt(1)); err != nil {
		return nil, err
	}
	for i := range enumerator.distributions {
		enumerator.distributions[i].Odds = enumerator.tallies[i].Odds()
	}
	return enumerator.distributions, nil
}

type oddsEnumerator struct {
	hit           HitRules
	env           *Env
	target        *Character
	in            Values
	fields        []*Field
	rolls         []dice.Odds
	distributions []Distribution
	tallies       []dice.Tally
}

func (w *oddsEnumerator) enumerate(ctx context.Context, depth int, weight *big.Int) error {
	if depth < len(w.fields) {
		var product big.Int
		for total, count := range w.rolls[depth].All() {
			w.in[w.fields[depth].Key] = strconv.Itoa(max(total, 0))
			if err := w.enumerate(ctx, depth+1, product.Mul(weight, count)); err != nil {
				return err
			}
		}
		return nil
	}
	outcome, err := w.hit.Resolve(w.env, w.target, w.in)
	if err != nil {
		return err
	}
	for i, m := range outcome.Measures {
		if i == len(w.distributions) {
			w.distributions = append(w.distributions, Distribution{Key: m.Key, Label: m.Label})
			w.tallies = append(w.tallies, dice.Tally{})
		}
		w.tallies[i].Add(m.N, weight)
	}
	return ctx.Err()
}

// Percent formats count out of total, so that a possible event is never shown as 0% nor an uncertain one as 100%.
func Percent(count, total *big.Int) string {
	tenths := NearestTenths(new(big.Int).Mul(count, big.NewInt(100)), total)
	switch {
	case count.Sign() == 0:
		return "0%"
	case count.Cmp(total) == 0:
		return "100%"
	case tenths == 0:
		return "<0.1%"
	case tenths == 1000:
		return ">99.9%"
	}
	return tenths.String() + "%"
}

// Tenths is a figure to one decimal place.
type Tenths int64

// NearestTenths rounds a fraction that is not negative, halves up. It need not be in lowest terms.
func NearestTenths(num, den *big.Int) Tenths {
	twentieths := new(big.Int).Mul(num, big.NewInt(20))
	return Tenths(twentieths.Quo(twentieths, den).Int64()+1) / 2
}

func (t Tenths) String() string { return strconv.Itoa(int(t/10)) + "." + strconv.Itoa(int(t%10)) }

// OddsReport returns Odds and their summary, which names any house rows that they use.
func (h HitRules) OddsReport(ctx context.Context, env *Env, target *Character, in Values) (Report, []Distribution, error) {
	distributions, err := h.Odds(ctx, env, target, in)
	if err != nil {
		return Report{}, nil, err
	}
	// Odds records no working, so one more hit finds the rows.
	outcome, err := h.Resolve(env, target, h.MaximizeDice(env, in))
	report := summarizeOdds(distributions)
	report.Working = &Working{houseRows: outcome.Report.Working.House()}
	return report, distributions, err
}

// MaximizeDice returns the attack with each of its dice at the highest total.
func (h HitRules) MaximizeDice(env *Env, in Values) Values {
	r := env.Read(Record{Values: in}, h.Attack...)
	for _, f := range h.FindUnrolled(env, in) {
		in = in.With(f.Key, strconv.Itoa(max(r.Dice(f).Max(), 0)))
	}
	return in
}

// summarizeOdds leads with the first measure, which is the damage unless the hit deals none.
func summarizeOdds(all []Distribution) Report {
	first := all[0]
	average := first.Mean().FloatString(1)
	var report Report
	if first.Key != damageKey {
		report.Headline = fmt.Sprintf("%s %s on average", first.Label, average)
		report.Detail = fmt.Sprintf("%d to %d", first.Min(), first.Max())
	} else {
		report.Headline = average + " damage on average"
		none := first.Probability(0)
		report.Detail = "chance of no damage " + Percent(none.Num(), none.Denom())
		report.Figures = []Figure{{"no_damage", "Chance of no damage", Text(none.RatString()), true}}
	}
	for _, c := range all {
		report.Figures = append(report.Figures,
			Figure{c.Key + "_mean", c.Label + ", mean", Text(c.Mean().RatString()), true},
			Figure{c.Key + "_min", c.Label + ", least", Int(c.Min()), true},
			Figure{c.Key + "_max", c.Label + ", most", Int(c.Max()), true})
		note := fmt.Sprintf("%s: %d to %d, mean %s", c.Label, c.Min(), c.Max(), c.Mean().FloatString(2))
		if c.Min() == c.Max() {
			note = fmt.Sprintf("%s: always %d", c.Label, c.Min())
		}
		report.Notes = append(report.Notes, note)
	}
	return report
}
