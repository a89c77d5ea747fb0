package lurasko

import (
	"cmp"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// The kinds of piece.
const (
	SuitPiece   = common.ArmorKind
	ShieldPiece = common.ShieldKind
)

// Fields that both kinds of piece have.
var (
	sizeField = &rules.Field{
		Key: "size", Label: "Made for size", Min: 1, Max: MaxWGT, Optional: true, Placeholder: "the one that fits",
	}
	sheetPriceField   = newSheetCostField("price", "Price")
	sheetWeightField  = newSheetCostField("weight", "Weight, lb")
	sheetSlotsField   = newSheetCostField("slots", "Carry slots")
	sheetStanduxField = rules.Toggle("folds", "Standux")
)

func newSheetCostField(key rules.Key, label string) *rules.Field {
	return &rules.Field{Key: key, Label: label, Max: rules.MaxNumber, Optional: true, Placeholder: rules.NotStated}
}

func readSheetCost(r *rules.Reader) Cost {
	return Cost{r.OptionalInt(sheetPriceField), r.OptionalInt(sheetWeightField), r.OptionalInt(sheetSlotsField)}
}

// readSize returns the typed size, or else the one that fits. A piece from the table requires the wearer's WGT.
func readSize(r *rules.Reader, fits int) int {
	if !r.Has(wgtField) && !r.Bool(rules.SheetField) {
		r.Fail(wgtField, rules.ErrRequired)
	}
	return cmp.Or(r.Int(sizeField), fits)
}

// newStoredPiece returns the piece that a form describes, in this size. Hidden fields are omitted, so that a shield from a
// sheet does not store the default material's row.
func newStoredPiece(env *rules.Env, kind rules.PieceKindID, in rules.Record, fields []*rules.Field, size int) (rules.Piece, error) {
	own := rules.Record{Values: in.Values.With(sizeField.Key, common.FormatStoredCount(size)), Rows: map[rules.Key]rules.Row{}}
	var visible []*rules.Field
	for _, f := range fields {
		if f.IsVisible == nil || f.IsVisible(own.Values) {
			visible = append(visible, f)
			if row, ok := in.Rows[f.Key]; ok {
				own.Rows[f.Key] = row
			}
		}
	}
	return common.NewPiece(env, kind, own, visible)
}

// Piece returns a suit from the table as Build would store it.
func (s Suit) Piece(env *rules.Env) (rules.Piece, error) {
	values := rules.Values{
		suitTypeField.Key: s.Type.Name, variantField.Key: string(s.Variant), madeForField.Key: string(s.Species),
	}
	if s.Standux {
		values[suitStanduxField.Key] = rules.Yes
	}
	piece, err := newStoredPiece(env, SuitPiece, rules.Record{Values: values}, suitFields, s.Size)
	piece.FittedTo = s.FittedTo
	return piece, err
}

// Piece returns a shield from the table as Build would store it.
func (s Shield) Piece(env *rules.Env) (rules.Piece, error) {
	values := rules.Values{shieldTypeField.Key: s.Type.Name, materialField.Key: s.Material.Name}
	if s.Spiked {
		values[spikedField.Key] = rules.Yes
	}
	if s.Standux {
		values[shieldStanduxField.Key] = rules.Yes
	}
	return newStoredPiece(env, ShieldPiece, rules.Record{Values: values}, shieldFields, s.Size)
}
