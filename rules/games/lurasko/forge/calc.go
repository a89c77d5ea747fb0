package forge

import (
	"cmp"
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/card"
)

var (
	sharedFields = lurasko.Fields
	shieldField  = &rules.Field{
		Key: "shield", Label: "Shield, in place of a suit", Kind: rules.RowField, Table: lurasko.ShieldsTable, Optional: true,
	}
	sizeField = &rules.Field{Key: sharedFields.Size.Key, Label: sharedFields.Size.Label, Min: 1, Max: lurasko.MaxWGT, Example: "7"}
)

// showOnlyWith returns a copy of f that is visible only while other is set, and whose label names other.
func showOnlyWith(other, f *rules.Field) *rules.Field {
	f = common.WithVisibility(f, common.WhenSet(other))
	f.Label += fmt.Sprintf(", with %s", other.Key)
	return f
}

// Calc returns the command line's forge action.
func Calc() rules.Calc {
	return rules.Calc{
		Action: "forge", Summary: "price a change to a suit or shield, or with wgt its refit for a new owner", Run: runCalc,
		Fields: []*rules.Field{
			common.WithVisibility(sharedFields.SuitType, common.WhenBlank(shieldField)),
			sizeField,
			common.WithVisibility(sharedFields.Variant, common.WhenBlank(shieldField)),
			sharedFields.SuitStandux,
			shieldField,
			showOnlyWith(shieldField, sharedFields.Material),
			showOnlyWith(shieldField, sharedFields.Spiked),
			common.WithVisibility(toSizeField, common.WhenBlank(sharedFields.WGT)),
			common.WithVisibility(toVariantField, common.WhenBlank(sharedFields.WGT)),
			sharedFields.WGT,
			showOnlyWith(sharedFields.WGT, sharedFields.STR),
			showOnlyWith(sharedFields.WGT, sharedFields.Reanimator),
		},
	}
}

func runCalc(env *rules.Env, in rules.Values) (rules.Report, error) {
	record := rules.Record{Values: in}
	r := env.Read(record)
	r.Int(sizeField)
	r.Validate([]*rules.Field{sharedFields.WGT, sharedFields.STR, sharedFields.Reanimator})
	piece := rules.Piece{Kind: lurasko.SuitPiece, FittedTo: rules.CharacterRef{Name: "someone else"}, Record: record}
	if row, ok := r.Row(shieldField); ok {
		piece.Kind = lurasko.ShieldPiece
		piece.Values = in.With(sharedFields.ShieldType.Key, row.Name())
	} else if !r.Has(sharedFields.SuitType) && !r.Has(shieldField) {
		r.Fail(sharedFields.SuitType, rules.ErrRequired)
	}
	wearer, err := lurasko.ReadWearer(env, rules.Character{Record: record})
	if err := cmp.Or(r.Err(), err); err != nil {
		return rules.Report{}, err
	}
	p, err := readForgePiece(env, piece)
	if err != nil {
		return rules.Report{}, err
	}
	if wearer.WGT == 0 {
		change, err := p.planChange(env, &wearer, in)
		return change.Report, err
	}
	w := env.Working()
	if p.suit != nil {
		w.SkipFields(r, card.ShieldWeight, "it limits shields only", sharedFields.STR)
	} else {
		w.SkipFields(r, card.Size, "a shield goes by AWGT alone", sharedFields.Reanimator)
	}
	return p.refit(wearer, w).Report, nil
}
