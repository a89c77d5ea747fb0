package awry

import (
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// The fields of a piece, as Build shows them and campaigns store them.
var (
	suitPicker   = common.NewPicker("armor", "Suit", suitTableID, "Plate")
	shieldPicker = common.NewPicker("shield", "Shield", shieldTableID, "Medium shield")

	conditionField = newConditionField("condition", "Condition")
	qualityField   = &rules.Field{Key: "quality", Label: "Quality", Kind: rules.ChoiceField,
		Choices: conditionField.Choices[:standard], Optional: true, Placeholder: "standard, or as found"}
	// builtConditionField is conditionField on Build, where a blank means that the piece is as good as its quality.
	builtConditionField = &rules.Field{Key: conditionField.Key, Label: conditionField.Label, Kind: rules.ChoiceField,
		Choices: conditionField.Choices, Optional: true, Placeholder: "as made"}
	helmField = &rules.Field{Key: "helm", Label: "Helm", Kind: rules.ChoiceField, Default: defaultHelm, Advanced: true,
		Choices: []rules.Choice{
			{Value: defaultHelm, Label: "As usual"}, {Value: rules.Yes, Label: "With"}, {Value: rules.No, Label: "Without"},
		}}

	// suitHitFields is the part of a typed suit that a hit depends on.
	suitHitFields = common.SheetOnlyFields(slices.Concat([]*rules.Field{categoryColumn}, reductionColumns[:],
		[]*rules.Field{awryColumn, moveColumn, toHitColumn})...)

	suitFields = slices.Concat(common.NewPieceFields(suitPicker, suitHitFields...),
		[]*rules.Field{builtConditionField, qualityField, helmField},
		common.AdvancedFields(common.SheetOnlyFields(costColumn, weightColumn, fatigueColumn, notesColumn)...))
	shieldFields = slices.Concat(common.NewPieceFields(shieldPicker, awryColumn),
		[]*rules.Field{builtConditionField, qualityField}, common.AdvancedFields(common.SheetOnlyFields(costColumn, weightColumn)...))
)

const defaultHelm = "usual"

// storedValue returns the condition as files hold it: by name, never by number.
func (c condition) storedValue() string { return strings.ToLower(c.name()) }

func newConditionField(key rules.Key, label string) *rules.Field {
	f := &rules.Field{Key: key, Label: label, Kind: rules.ChoiceField, Default: standard.storedValue()}
	for c := peerless; c <= disintegrated; c++ {
		f.Choices = append(f.Choices, rules.Choice{Value: c.storedValue(), Label: c.String(), Aliases: []string{strconv.Itoa(int(c))}})
	}
	return f
}

func readCondition(r *rules.Reader, f *rules.Field) condition {
	if !r.Has(f) {
		return standard
	}
	return peerless + condition(r.ChoiceIndex(f))
}

// reopenWear states the condition and quality of a stored piece that is not plain Standard.
func reopenWear(piece rules.Piece, _ rules.CharacterRef) rules.Values {
	stored := readWear(new(rules.Env).Read(piece.Record))
	if stored.quality == standard {
		return piece.Values
	}
	return piece.Values.Merge(stored.toValues())
}

func readWear(r *rules.Reader) wear {
	return newWear(readCondition(r, conditionField), readCondition(r, qualityField))
}

// recordOverriddenQuality records that a better condition overrode the given quality.
func recordOverriddenQuality(w *rules.Working, r *rules.Reader) {
	if readWear(r).quality != readCondition(r, qualityField) {
		w.SkipFields(r, rulingRepair, "its condition is better than that", qualityField)
	}
}

func (p wear) toValues() rules.Values {
	return rules.Values{conditionField.Key: p.condition.storedValue(), qualityField.Key: p.quality.storedValue()}
}

// storeWear returns c with the wear of its equipped piece of a kind replaced.
func storeWear(c rules.Character, kind rules.PieceKindID, updated wear) rules.Character {
	index := c.Equipped(kind)
	piece := c.Pieces[index]
	piece.Record = piece.Set(updated.toValues())
	return c.WithPiece(index, piece)
}

var suitType = common.PieceType[*suit]{ID: common.ArmorKind, Picker: suitPicker, Fields: suitFields, ReadFigures: readSuitFigures,
	ReadWear: func(r *rules.Reader, s *suit) *suit {
		s.wear = readWear(r)
		if r.Has(helmField) && r.Text(helmField) != defaultHelm {
			s.helm = r.Text(helmField) == rules.Yes
		}
		return s
	}}

var shieldType = common.PieceType[*gear]{ID: common.ShieldKind, Picker: shieldPicker, Fields: shieldFields,
	ReadFigures: readGearFigures,
	ReadWear: func(r *rules.Reader, g *gear) *gear {
		g.wear = readWear(r)
		return g
	}}
