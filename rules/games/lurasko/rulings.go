package lurasko

import (
	"slices"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
)

// Rounding is how a piece's price, weight and slots are rounded.
type Rounding string

// The roundings.
const (
	roundDown Rounding = "down"
	Nearest   Rounding = "nearest"
	Up        Rounding = "up"
)

// Rulings are the ones the user may switch. The zero value is our default.
type Rulings struct {
	Rounding    Rounding
	bypassCover bool
}

var (
	roundingField = &rules.Field{
		Key: "rounding", Label: "Round a piece's price, weight and slots", Kind: rules.ChoiceField, Default: string(roundDown),
		Choices: []rules.Choice{
			{Value: string(roundDown), Label: "Down"}, {Value: string(Nearest), Label: "To nearest"}, {Value: string(Up), Label: "Up"},
		},
	}
	bypassCoverField = rules.Toggle("bypass_cover", "A badly failed ranged defense gets past cover as well as a shield")
)

// ReadRulings reads the switches.
func ReadRulings(env *rules.Env) Rulings {
	r := env.Read(rules.Record{Values: env.Rulings})
	return Rulings{Rounding(r.Text(roundingField)), r.Bool(bypassCoverField)}
}

func (r Rounding) round(exact rules.Ratio) int {
	switch r {
	case Nearest:
		return exact.Nearest()
	case Up:
		return exact.Ceil()
	default:
		return exact.Floor()
	}
}

// The ratios that the rules apply to a figure.
var (
	third     = rules.Frac(1, 3)
	oneHalf   = rules.Frac(1, 2)
	twoThirds = rules.Frac(2, 3)
	sixFifths = rules.Frac(6, 5)
)

// hasRemainder reports whether this share of any of the numbers leaves a fraction.
func hasRemainder(share rules.Ratio, numbers ...int) bool {
	return slices.ContainsFunc(numbers, func(n int) bool { return share.Of(n).Floor() != share.Of(n).Ceil() })
}

// recordRoundedStep records a step, and names the Rounding ruling if its result lost a fraction.
func recordRoundedStep(w *rules.Working, lostFraction bool, label string, result rules.Value, math string, args ...any) *rules.Working {
	if w == nil || !lostFraction {
		return w.Step(label, result, math, args...)
	}
	w.Step(label, result, math+", rounded down", args...).Ruling(card.Rounding)
	return w
}
