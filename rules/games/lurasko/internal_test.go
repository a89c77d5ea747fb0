package lurasko

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
)

func TestAWGT(t *testing.T) {
	for wgt, expected := range map[int]int{1: 1, 20: 20, 21: 20, 22: 21, 50: 35, 53: 35, 54: 36, 600: 172} {
		if actual := awgt(wgt); actual != expected {
			t.Errorf("WGT %d gives %d, expected %d", wgt, actual, expected)
		}
	}
}

func TestOrderNeverMattersInCombining(t *testing.T) {
	anyRange := rapid.Custom(func(t *rapid.T) rules.Range {
		low := rapid.IntRange(0, 25).Draw(t, "low")
		return rules.Range{Low: low, High: rapid.IntRange(low, 40).Draw(t, "high")}
	})
	rapid.Check(t, func(t *rapid.T) {
		ranges := rapid.SliceOfN(anyRange, 1, 6).Draw(t, "ranges")
		combined := combineRanges(ranges, nil)
		shuffled := combineRanges(rapid.Permutation(ranges).Draw(t, "order"), &rules.Working{})
		exceeds := func(r rules.Range) bool { return r.Low > combined.Low || r.High > combined.High }
		if shuffled != combined || combined.Low > combined.High || slices.ContainsFunc(ranges, exceeds) {
			t.Errorf("%v combine to %v, and shuffled to %v", ranges, combined, shuffled)
		}
	})
}

func TestDegreesAlwaysMatchTheDamage(t *testing.T) {
	anyFactor, anyDamage := rapid.IntRange(2, 11), rapid.IntRange(0, 30)
	rapid.Check(t, func(t *rapid.T) {
		wounds := woundState{factor: anyFactor.Draw(t, "factor")}
		for range 12 {
			injury := rapid.SampledFrom(append(injuryTypes[:], untypedInjury)).Draw(t, "injury")
			before := wounds.degrees()
			switch rapid.IntRange(0, 2).Draw(t, "step") {
			case 0:
				wounds, _ = wounds.addDamage(anyDamage.Draw(t, "damage"), injury, nil)
			case 1:
				wounds = wounds.heal(anyDamage.Draw(t, "healed"), injury)
			default:
				wounds = wounds.rescale(anyFactor.Draw(t, "factor"))
				if wounds.degrees() != before {
					t.Fatalf("%d degrees became %+v", before, wounds)
				}
			}
			if wounds.untyped() < 0 || slices.Min(wounds.typed[:]) < 0 {
				t.Fatalf("%+v", wounds)
			}
		}
	})
}
