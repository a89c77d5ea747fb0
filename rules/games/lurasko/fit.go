package lurasko

import (
	"cmp"
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

// Fit is how closely a type of suit must match its wearer; "" if not stated.
type Fit string

// The fits.
const (
	loose    Fit = "Loose"
	moderate Fit = "Moderate"
	Strict   Fit = "Strict"
)

func (f Fit) String() string { return cmp.Or(string(f), rules.NotStated) }

// SizeTolerance is the largest size difference at which a loose suit or a shield is usable.
const SizeTolerance = 2

// computeSizeDifference returns 0 if either size is not stated, so that everything fits.
func computeSizeDifference(size, needed int) int {
	if size == 0 || needed == 0 {
		return 0
	}
	return max(size-needed, needed-size)
}

// FitResult is a suit's fit on one wearer.
type FitResult struct {
	UnusableReason string // "" if it can be worn
	DEX            int    // variant and fit together; 0 or less
}

// Wearable reports whether the suit can be worn at all.
func (fit FitResult) Wearable() bool { return fit.UnusableReason == "" }

// SpeciesMismatch returns why the wearer's species can never wear the suit, or "".
func (s Suit) SpeciesMismatch(wearer Wearer) string {
	switch {
	case wearer.Species == Construct:
		return "constructs and amalgamators wear no armor"
	case s.Species != "" && !strings.EqualFold(string(s.Species), string(wearer.Species)):
		return fmt.Sprintf("made for %s, not %s", s.Species, wearer.Species)
	}
	return ""
}

// IsFittedTo reports whether the suit was fitted to this character. A FittedTo with no ID, as from the Build form, is
// matched by name.
func (s Suit) IsFittedTo(wearer rules.CharacterRef) bool {
	if s.FittedTo.ID == 0 {
		return textutil.Fold(s.FittedTo.Name) == textutil.Fold(wearer.Name)
	}
	return s.FittedTo.ID == wearer.ID
}

// EvaluateFit returns whether wearer can wear the suit, and at what DEX penalty.
func (s Suit) EvaluateFit(wearer Wearer, w *rules.Working) FitResult {
	if reason := s.SpeciesMismatch(wearer); reason != "" {
		w.Skip("Cannot be worn", "%s", reason).See(card.Species)
		return FitResult{UnusableReason: reason}
	}
	fit := s.evaluateSize(wearer, w)
	if !fit.Wearable() {
		w.Skip("Cannot be worn", "%s", fit.UnusableReason).See(card.Fit)
		return fit
	}
	total := s.DEX + fit.DEX
	if fit.DEX != 0 && s.DEX != 0 {
		w.Step("DEX in all", rules.Mod(total), "%d for the suit, %d for its fit", s.DEX, fit.DEX).Ruling(card.SuitOrder)
	}
	return FitResult{DEX: total}
}

// evaluateSize returns the effect of size and fitting alone on a wearer of the right species.
func (s Suit) evaluateSize(wearer Wearer, w *rules.Working) FitResult {
	needed := wearer.SuitSize(nil)
	off := computeSizeDifference(s.Size, needed)
	fittedToAnother := s.Type.Fit == Strict && !s.IsFittedTo(wearer.CharacterRef)
	switch {
	case wearer.Reanimator == Unbound && (off > 0 || fittedToAnother):
		w.Skip("Fit ignored", "an unbound reanimator adjusts what it wears").See(card.Reanimators)
	case off > SizeTolerance, off > 0 && s.Type.Fit != loose:
		if off <= SizeTolerance {
			fit := strings.ToLower(s.Type.Fit.String())
			w.Skip("No slack in size", "only a loose fit has any, and this one is %s", fit).See(card.Fit)
		}
		return FitResult{UnusableReason: fmt.Sprintf("made in size %d, but size %d is needed", s.Size, needed)}
	case off > 0:
		w.Step("Loose fit, DEX", rules.Mod(-1), "size %d on a wearer of size %d", s.Size, needed).See(card.Fit)
		return FitResult{DEX: -1}
	case fittedToAnother:
		w.Step("Strict fit, DEX", rules.Mod(-2), "not fitted to this wearer").See(card.Fit)
		return FitResult{DEX: -2}
	}
	return FitResult{}
}
