package forge

import (
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/games/lurasko/internal/phrase"
	"pavise/rules/textutil"
)

// Refit is the work and price needed for one character to use a piece. Its texts are ready to display, and are rules.Dash
// where they do not apply.
type Refit struct {
	Who  rules.CharacterRef
	Tone rules.Tone // Good: usable as it is, or for no coins; Fair: at a price or a penalty; Bad: never

	AsIs  string // "Fits", "-1 DEX", "Half effect", "Cover only" or "No"
	Work  string // "Upsize to 9 (20 coins), Strict fitting (47 coins)", "None needed", or why it is impossible
	Price string // of that work: "67 coins", "infra cost", "free"
	New   string // the same piece bought new for them: "190 coins"

	UsableAsIs bool         // it can be handed over with no work, though perhaps at a penalty
	Plan       Plan         // empty if there is nothing a forge need or can do
	Piece      *rules.Piece // after Plan; nil if they can never use it
	Report     rules.Report
}

// Refits returns one Refit of a suit or a shield for each character, in order. The work keeps the piece's variant and gives
// the best possible fit; any cheaper option is a note in the report.
func Refits(env *rules.Env, piece rules.Piece, characters []rules.Character) ([]Refit, error) {
	p, err := readForgePiece(env, piece)
	if err != nil {
		return nil, newUnreadableError(err)
	}
	refits := make([]Refit, len(characters))
	for i, c := range characters {
		wearer, err := lurasko.ReadWearer(env, c)
		if err != nil {
			refits[i] = p.newImpossibleRefit(wearer, "their sheet cannot be read: "+err.Error(), env.Working())
			continue
		}
		refits[i] = p.refit(wearer.WithoutCombatStates(), env.Working())
	}
	return refits, nil
}

const unusable = "No"

// usability is whether a wearer can use a piece, and at what penalty.
type usability struct {
	unusableReason string
	penalty        string // the penalty that a better fit would remove
	dex            int
}

func (p forgePiece) evaluateUse(wearer lurasko.Wearer, w *rules.Working) usability {
	if p.suit != nil {
		fit := p.suit.EvaluateFit(wearer, w)
		s := usability{unusableReason: fit.UnusableReason, dex: fit.DEX}
		if fit.DEX < p.suit.DEX {
			s.penalty = fmt.Sprintf("%d DEX", fit.DEX)
		}
		return s
	}
	in := p.shield.EvaluateUse(wearer, w)
	if in.Usable() && p.shield.SizeDifference(wearer) > 0 {
		return usability{penalty: "half effect"}
	}
	return usability{unusableReason: in.UnusableReason}
}

// findBestSize returns the best size for wearer, or the reason that no size is usable.
func (p forgePiece) findBestSize(wearer lurasko.Wearer, w *rules.Working) (size int, reason string) {
	if p.suit != nil {
		return wearer.SuitSize(w), p.suit.SpeciesMismatch(wearer)
	}
	reasonAtSize := func(size int) string {
		return p.withShape(shape{size, lurasko.Normal}).evaluateUse(wearer, nil).unusableReason
	}
	fits := wearer.ShieldSize(w)
	reason = reasonAtSize(fits)
	if reason == "" {
		return fits, ""
	}
	w.Skip(fmt.Sprintf("Size %d is no use as a shield", fits), "%s", reason).See(card.ShieldWeight)
	// A shield that is too heavy in the wearer's size may be usable at half effect in a smaller one. The smallest costs least.
	smallest := max(fits-lurasko.SizeTolerance, 1)
	switch {
	case p.shield.Type.Pavise: // it still stands as cover
		return fits, ""
	case p.shield.FromSheet && p.shield.Size > fits: // its weight once downsized is not known
		return fits, ""
	case reasonAtSize(p.shield.Size) == "":
		return p.shield.Size, ""
	case reasonAtSize(smallest) == "":
		return smallest, ""
	}
	return fits, "too heavy: " + reason
}

func (p forgePiece) newImpossibleRefit(wearer lurasko.Wearer, reason string, w *rules.Working) Refit {
	p.recordRows(w)
	w.Skip("No forge can help", "%s", reason).See(card.Adjusting)
	sentence := textutil.Capitalize(reason)
	return Refit{
		Who: wearer.CharacterRef, Tone: rules.Bad, AsIs: unusable, Work: sentence, Price: rules.Dash, New: rules.Dash,
		Report: rules.Report{
			Subject: p.subject(wearer), Headline: "Impossible", Tone: rules.Bad, Notes: []string{sentence + "."}, Working: w,
			Figures: []rules.Figure{common.NewScriptFigure("possible", rules.Bool(false)),
				common.NewScriptFigure("reason", rules.Text(reason))},
		},
	}
}

func (p forgePiece) subject(wearer lurasko.Wearer) string {
	if wearer.Name == "" {
		return p.sizedName()
	}
	return p.sizedName() + ", for " + wearer.Name
}

func (p forgePiece) refit(wearer lurasko.Wearer, w *rules.Working) Refit {
	size, reason := p.findBestSize(wearer, w)
	to := shape{size, p.shape().variant}
	switch {
	case reason != "":
		refit := p.newImpossibleRefit(wearer, reason, w)
		if price := p.computeValue(to); price.OK && size > 0 && p.suit != nil && wearer.Species != lurasko.Construct {
			refit.New = phrase.FormatCoins(price)
			refit.Report.Figures = append(refit.Report.Figures, newPriceFigure(price))
		}
		return refit
	case wearer.WGT == 0:
		refit := p.newImpossibleRefit(wearer, "their sheet needs a WGT", nil)
		refit.AsIs, refit.Tone = rules.Dash, rules.Neutral
		refit.Report.Headline, refit.Report.Tone = "WGT needed", rules.Neutral
		return refit
	case p.shape().size == 0:
		w.Skip("Size ignored", "none is stated, so it fits anyone").See(card.Size)
		to.size = 0
	}
	return p.refitTo(to, wearer, w)
}

func (p forgePiece) refitTo(to shape, wearer lurasko.Wearer, w *rules.Working) Refit {
	current := p.evaluateUse(wearer, w)
	plan, after := p.planWork(to, &wearer, w)
	result := after.evaluateUse(wearer, nil)
	refit := Refit{
		Who: wearer.CharacterRef, Tone: rules.Fair, AsIs: p.describeCurrentUse(wearer, current), Work: "None needed",
		Price: rules.Dash, New: rules.Dash,
		UsableAsIs: current.unusableReason == "", Plan: plan, Piece: &after.stored,
	}
	if plan.Cost() == rules.Known(0) && result.unusableReason == "" && result.penalty == "" {
		refit.Tone = rules.Good
	}
	if price := p.computeValue(to); price.OK {
		refit.New = phrase.FormatCoins(price)
	}
	report := p.buildReport(after, plan, w)
	report.Subject, report.Tone = p.subject(wearer), refit.Tone
	switch {
	case len(plan) == 0:
		report.Headline, report.Detail = "No work needed", phrase.LowerCaseName(refit.AsIs)
	case refit.AsIs == unusable:
		report.Detail = "no use as it is"
	default:
		report.Detail = "as it is: " + phrase.LowerCaseName(refit.AsIs)
	}
	if len(plan) > 0 {
		refit.Work, refit.Price = plan.String(), plan.formatPrice()
	}
	report.Notes = slices.Concat(report.Notes, p.describeShortfall(result), p.listCheaperOptions(wearer, to, plan.Cost()))
	report.Figures = append(report.Figures,
		common.NewScriptFigure("possible", rules.Bool(true)), common.NewScriptFigure("usable_as_is", rules.Bool(refit.UsableAsIs)))
	refit.Report = report
	return refit
}

// describeShortfall returns a note on what a shield still lacks after the work, if anything.
func (p forgePiece) describeShortfall(result usability) []string {
	switch {
	case result.unusableReason != "" && p.shield.Type.Pavise:
		return []string{"It serves them only set up as cover: " + result.unusableReason + "."}
	case result.unusableReason != "":
		return []string{"It must come out lighter to serve them: " + result.unusableReason + "."}
	case result.penalty != "":
		return []string{"It is too heavy in their own size, so it stays at half effect."}
	}
	return nil
}

func (p forgePiece) describeCurrentUse(wearer lurasko.Wearer, current usability) string {
	coverOnly := current.unusableReason != "" && p.shield != nil && p.shield.Type.Pavise
	switch {
	case coverOnly && p.shield.SizeDifference(wearer) > 0:
		return "Cover only, at half"
	case coverOnly:
		return "Cover only"
	case current.unusableReason != "":
		return unusable
	case current.penalty != "":
		return textutil.Capitalize(current.penalty)
	case current.dex < 0:
		return fmt.Sprintf("Fits, %d DEX", current.dex)
	}
	return "Fits"
}

// listCheaperOptions returns a note for each usable result that costs less than the best fit.
func (p forgePiece) listCheaperOptions(wearer lurasko.Wearer, to shape, best rules.OptionalInt) (notes []string) {
	cheaper := func(other shape) (plan Plan, result usability, ok bool) {
		plan, after := p.planWork(other, &wearer, nil)
		result = after.evaluateUse(wearer, nil)
		cost := plan.Cost()
		return plan, result, cost.OK && cost.N < best.N && len(plan) > 0 && result.unusableReason == ""
	}
	if nearSize := to.size - lurasko.SizeTolerance; nearSize > p.shape().size {
		if plan, result, ok := cheaper(shape{nearSize, to.variant}); ok {
			notes = append(notes, fmt.Sprintf("Cheaper: size %d would do at %s, for %s.", nearSize, result.penalty, plan.formatPrice()))
		}
	}
	if cut, ok := reducedVariants[to.variant]; ok && p.suit != nil && !p.isFromSheet() {
		if plan, _, ok := cheaper(shape{to.size, cut}); ok {
			notes = append(notes, fmt.Sprintf("Cheaper: made %s first, with weaker limbs, it comes to %s.", cut, plan.formatPrice()))
		}
	}
	return notes
}
