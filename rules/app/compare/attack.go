package compare

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"

	"pavise/rules"
)

// AttackHint says how to type an attack in a game.
func AttackHint(game *rules.Game, env *rules.Env) string {
	var labels []string
	for _, field := range game.Hit.Vocabulary(env, nil).Numbers {
		labels = append(labels, field.Label)
	}
	return strings.Join(labels, ", ") + ": as on the hit line"
}

// AttackReading says how an attack was understood.
func AttackReading(game *rules.Game, attack rules.Values) string {
	var parts []string
	for _, field := range game.Hit.Attack {
		if value := attack[field.Key]; value != "" {
			parts = append(parts, field.Label+": "+field.Format(value))
		}
	}
	return strings.Join(parts, "; ")
}

// Against is what each outfit lets through from an attack, or on average from one with dice.
// Where the attack leaves something open, such as where it lands, each way has its rows.
func (t Table) Against(ctx context.Context, game *rules.Game, env *rules.Env, attack rules.Values) (Section, error) {
	section, hit := Section{Title: "Gets through"}, game.Hit
	var wearers []rules.Character
	for _, outfit := range t.Outfits {
		wearers = append(wearers, outfit.unhurt)
	}
	attack = hit.Vocabulary(env, wearers).Assumed.Merge(attack)
	rolled := len(hit.FindUnrolled(env, attack)) > 0
	if rolled {
		section.Title += ", on average"
	}
	for _, way := range t.ways(hit, env, attack) {
		for column, outfit := range t.Outfits {
			if outfit.Problem != nil {
				continue
			}
			all, err := hit.Odds(ctx, env, &outfit.unhurt, attack.Merge(way.Set))
			if faults, faulty := errors.AsType[rules.FieldErrors](err); faulty {
				return section, errors.New(faults[0].Describe(hit.Inputs()))
			}
			if err != nil {
				return section, err
			}
			for _, chances := range all {
				section.row(rowLabel(way, chances), len(t.Outfits)).Cells[column] = meanCell(chances.Mean(), rolled)
			}
		}
	}
	section.markBest()
	return section, nil
}

// ways is the answers to what the attack leaves open for any outfit, as far as they hold for all.
func (t Table) ways(hit rules.HitRules, env *rules.Env, attack rules.Values) (ways []rules.HitChoice) {
	highest := hit.MaximizeDice(env, attack)
	for _, outfit := range t.Outfits {
		if outfit.Problem != nil || hit.PendingChoices == nil {
			continue
		}
		for _, way := range hit.PendingChoices(env, outfit.unhurt, highest) {
			listed := slices.ContainsFunc(ways, func(other rules.HitChoice) bool { return other.Words == way.Words })
			if !listed && t.allAllow(hit, env, highest.Merge(way.Set)) {
				ways = append(ways, way)
			}
		}
	}
	if ways == nil {
		return []rules.HitChoice{{}}
	}
	return ways
}

func (t Table) allAllow(hit rules.HitRules, env *rules.Env, attack rules.Values) bool {
	return !slices.ContainsFunc(t.Outfits, func(outfit Outfit) bool {
		if outfit.Problem != nil {
			return false
		}
		_, err := hit.Resolve(env.WithoutWorking(), &outfit.unhurt, attack)
		return err != nil
	})
}

func rowLabel(way rules.HitChoice, chances rules.Distribution) string {
	if way.Words == "" {
		return chances.Label
	}
	return chances.Label + ", " + way.Words
}

func meanCell(mean *big.Rat, rolled bool) Cell {
	cell := Cell{Text: mean.RatString(), merit: new(big.Rat).Neg(mean)}
	if rolled {
		cell.Text = mean.FloatString(1)
	}
	return cell
}
