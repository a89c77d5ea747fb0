package shop

import (
	"math/big"
	"slices"

	"pavise/rules/games/lurasko"
)

// Chart is damage taken against drive, for a kit beside the one worn now. Each hit
// does the threat's mean damage, and lands on a limb as often as the form says.
type Chart struct {
	Title         string
	MaxDrive      int     // the drive axis runs from 0 to this
	MaxDamage     float64 // the damage axis likewise: a hit that nothing stops
	MaxDamageText string
	Drives        []int // the threat's own drives, ascending, to mark on the axis
	Kit, Current  Curve
}

// Curve is one kit's step function on a Chart.
type Curve struct {
	Label string
	Steps []Step // from drive 0 to Chart.MaxDrive, with no gaps
}

// Step is a run of drives, both ends included, that do the same damage.
type Step struct {
	From, To int
	Damage   float64
}

// Chart computes the kit's chart on demand.
func (k Kit) Chart() Chart {
	v, t := k.search, k.search.threat
	bare := lurasko.Protection{Unarmored: true}
	whole := t.sumDamage(bare, bare)
	chart := Chart{
		Title: "Damage taken from an average hit", MaxDamageText: t.formatMean(whole),
		Drives: slices.Compact(slices.Clone(t.drives)),
	}
	chart.MaxDamage, _ = t.mean(whole).Float64()
	highest := slices.Max(t.drives)
	for _, p := range []*pairing{k.pairing, v.current} {
		highest = max(highest, p.body.High, p.limb.High)
	}
	chart.MaxDrive = (highest + 14) / 10 * 10 // a round number, with room to show full damage
	chart.Kit = v.buildCurve("This kit", k.pairing, chart.MaxDrive)
	chart.Current = v.buildCurve("Worn now", v.current, chart.MaxDrive)
	return chart
}

func (v *searchState) buildCurve(label string, p *pairing, maxDrive int) Curve {
	t, curve := v.threat, Curve{Label: label}
	body, limb := p.body, p.limb
	whole := new(big.Int).Add(t.halved[0], t.remainder[0])
	sums := map[lurasko.Band]*big.Int{lurasko.None: new(big.Int), lurasko.Half: t.halved[0], lurasko.Full: whole}
	edges := []int{0, body.Low, body.High + 1, limb.Low, limb.High + 1, maxDrive + 1}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	for i, from := range edges[:len(edges)-1] {
		onBody, onLimb := new(big.Int).Set(sums[body.Band(from)]), new(big.Int).Set(sums[limb.Band(from)])
		mean := t.mean(t.weightByLocation(onBody, onLimb))
		step := Step{From: from, To: edges[i+1] - 1}
		step.Damage, _ = mean.Float64()
		if last := len(curve.Steps) - 1; last >= 0 && curve.Steps[last].Damage == step.Damage {
			curve.Steps[last].To = step.To
		} else {
			curve.Steps = append(curve.Steps, step)
		}
	}
	return curve
}
