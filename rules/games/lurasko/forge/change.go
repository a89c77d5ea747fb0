package forge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

var (
	toSizeField = &rules.Field{Key: "to_size", Label: "New size", Min: 1, Max: lurasko.MaxWGT, Optional: true,
		Placeholder: "unchanged"}
	toVariantField = &rules.Field{
		Key: "to_variant", Label: "New variant", Kind: rules.ChoiceField, Choices: sharedFields.Variant.Choices, Optional: true,
		Placeholder: "unchanged",
	}
)

// ChangeFields returns the form for PlanChange: a new size and a new variant. The form is specific to piece: it marks the
// unreachable variants. initial is the piece's current size and variant.
func ChangeFields(env *rules.Env, piece rules.Piece) (fields []*rules.Field, initial rules.Values) {
	p, err := readForgePiece(env, piece)
	if err != nil {
		return []*rules.Field{toSizeField, toVariantField}, nil
	}
	current := p.shape()
	variant := new(*toVariantField)
	variant.Choices = slices.Clone(variant.Choices)
	for i, c := range variant.Choices {
		if p.validateVariant(lurasko.Variant(c.Value)) != nil {
			variant.Choices[i].Note = "not from " + string(current.variant)
		}
	}
	variant.DisabledReason = func(*rules.Reader) string {
		return cmp.Or(common.ReasonIf(p.shield != nil, "suits only"), common.ReasonIf(p.isFromSheet(), "not for a sheet's suit"))
	}
	initial = rules.Values{}.With(toSizeField.Key, common.FormatStoredCount(current.size)).With(variant.Key, string(current.variant))
	return []*rules.Field{toSizeField, variant}, initial
}

// Change is planned work on a piece that is already owned.
type Change struct {
	Plan   Plan        // empty if nothing would change
	Piece  rules.Piece // afterwards
	Report rules.Report
}

// PlanChange prices the change that ChangeFields describes. owner is nil for the stash; otherwise a suit is fitted to them,
// and the report includes the result's fit. An impossible change is a rules.FieldErrors.
func PlanChange(env *rules.Env, piece rules.Piece, owner *rules.Character, in rules.Values) (Change, error) {
	p, err := readForgePiece(env, piece)
	if err != nil {
		return Change{}, newUnreadableError(err)
	}
	if owner == nil {
		return p.planChange(env, nil, in)
	}
	c, err := lurasko.ReadCharacter(env, *owner)
	if err != nil {
		return Change{}, err
	}
	return p.planChange(env, new(c.WithoutCombatStates()), in)
}

// newUnreadableError does not wrap err: its fields are the piece's, not those of the visible form.
func newUnreadableError(err error) error {
	return errors.New("the piece cannot be read: " + err.Error())
}

func (p forgePiece) validateVariant(to lurasko.Variant) error {
	from := p.shape().variant
	switch {
	case to == from:
	case p.shield != nil:
		return errors.New("a shield has no variants")
	case p.isFromSheet():
		return errors.New("a suit from a sheet can only be resized")
	case to != findPairedVariant(from):
		return fmt.Errorf("a forge can make %s armor %s, but never %s", from, findPairedVariant(from), to)
	}
	return nil
}

func (p forgePiece) planChange(env *rules.Env, wearer *lurasko.Wearer, in rules.Values) (Change, error) {
	r, w, current := env.Read(rules.Record{Values: in}), env.Working(), p.shape()
	to := shape{cmp.Or(r.Int(toSizeField), current.size), cmp.Or(lurasko.Variant(r.Text(toVariantField)), current.variant)}
	r.Fail(toVariantField, p.validateVariant(to.variant))
	if err := r.Err(); err != nil {
		return Change{}, err
	}
	fitTo := wearer
	if wearer != nil && p.suit != nil && p.suit.SpeciesMismatch(*wearer) != "" {
		fitTo = nil // the owner cannot wear it
	}
	plan, after := p.planWork(to, fitTo, w)
	report := p.buildReport(after, plan, w)
	if len(plan) == 0 {
		w.Skip("No work", "the size and variant stay the same").See(card.Adjusting)
		report.Headline = "Nothing to change"
		for _, figure := range p.figures() {
			report.Figures = append(report.Figures, rules.Figure{Label: figure.Label, Value: figure.Value})
		}
	} else if wearer == nil && p.isStrict() {
		report.Notes = append(report.Notes, "Fitting it to a new owner later costs the strict fee again.")
	}
	if wearer != nil && wearer.WGT > 0 {
		result := after.evaluateUse(*wearer, w)
		switch {
		case result.unusableReason != "":
			report.Detail, report.Tone = wearer.Name+" cannot use it", rules.Bad
			report.Notes = append(report.Notes, textutil.Capitalize(result.unusableReason)+".")
		case result.penalty != "":
			report.Detail, report.Tone = result.penalty+" for "+wearer.Name, rules.Fair
		default:
			report.Detail, report.Tone = "fits "+wearer.Name, rules.Good
		}
	}
	return Change{plan, after.stored, report}, nil
}

func newPriceFigure(price rules.OptionalInt) rules.Figure {
	return rules.Figure{Key: "new_price", Label: "Bought new, coins", Value: price}
}

// buildReport compares the piece before and after plan.
func (p forgePiece) buildReport(after forgePiece, plan Plan, w *rules.Working) rules.Report {
	cost, price := plan.Cost(), p.computeValue(after.shape())
	reshaped := p.shape() != after.shape()
	boughtNew := newPriceFigure(price)
	boughtNew.ScriptOnly = reshaped && len(plan) > 0 // the "Afterwards" column shows it
	report := rules.Report{
		Subject: p.sizedName(), Headline: textutil.Capitalize(plan.formatPrice()), Working: w,
		Figures: []rules.Figure{common.NewScriptFigure("cost", cost), boughtNew},
	}
	if after.suit != nil {
		report.Rulers = lurasko.Armor{Suit: after.suit}.Rulers(0)
	}
	if len(plan) == 0 {
		return report
	}
	report.Notes = []string{plan.String() + "."}
	if cost.OK && price.OK && cost.N >= price.N {
		report.Notes = append(report.Notes, "Buying new costs no more.")
	}
	if p.isFromSheet() && reshaped {
		report.Notes = append(report.Notes, "Its price, weight and slots stay as typed: correct them afterwards.")
	}
	if p.suit != nil && p.suit.Type.Fit == "" {
		report.Notes = append(report.Notes, "Its fit is not stated. A strict suit would add 25% of its value.")
	}
	if reshaped {
		report.Options = []rules.Option{
			{Title: "Now", Figures: p.figures()}, {Title: "Afterwards", Figures: after.figures(), Chosen: true},
		}
	}
	return report
}

func (p forgePiece) figures() []rules.Figure {
	size := p.shape().size
	figures := []rules.Figure{{Key: "size", Label: "Size", Value: rules.OptionalInt{N: size, OK: size > 0}}}
	if p.suit != nil {
		return append(figures, p.suit.Figures(lurasko.FitResult{DEX: p.suit.DEX})...)
	}
	return append(figures, p.shield.Figures()...)
}
