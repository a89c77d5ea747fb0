package stamina

import (
	"pavise/rules"
	"pavise/rules/games/internal/common"
)

var (
	cutField  = rules.Toggle("cut", "Straps cut")
	leftField = &rules.Field{Key: "left", Label: "Durability left", Max: rules.MaxNumber, Optional: true, Placeholder: "all of it",
		DisabledReason: common.DisableWhen(cutField, true, "Cutting it free leaves 1")}

	armorPicker  = common.NewPicker("armor", "Armor", armorTableID, "Brigandine Armor (house)")
	armorColumns = []*rules.Field{defenseColumn, pointsColumn, durabilityColumn, helmetColumn, materialColumn}
	armorType    = common.PieceType[gear]{ID: common.ArmorKind, Picker: armorPicker, ReadFigures: readArmorFigures,
		ReadWear: readWear,
		Fields:   append(common.NewPieceFields(armorPicker, armorColumns...), cutField, leftField)}

	shieldPicker  = common.NewPicker("shield", "Shield", shieldTableID, "Medium Shield (house)")
	shieldColumns = []*rules.Field{sizeColumn, pointsColumn, durabilityColumn, materialColumn}
	shieldType    = common.PieceType[gear]{ID: common.ShieldKind, Picker: shieldPicker, ReadFigures: readShieldFigures,
		ReadWear: readWear,
		Fields:   append(common.NewPieceFields(shieldPicker, shieldColumns...), leftField)}
)

// storeWear returns the character with g's wear stored on that piece.
func storeWear(c rules.Character, g gear) rules.Character {
	wear := rules.Values{cutField.Key: "", leftField.Key: ""}
	if g.strapsCut {
		wear[cutField.Key] = rules.Yes
	} else if g.remaining != g.durability {
		wear[leftField.Key] = g.remaining.String()
	}
	piece := c.Pieces[g.index]
	piece.Record = piece.Set(wear)
	return c.WithPiece(g.index, piece)
}

func readSharedFigures(r *rules.Reader, name string, source rules.Source) gear {
	g := gear{name: name, source: source, points: r.Int(pointsColumn), material: r.Text(materialColumn)}
	g.durability = r.OptionalInt(durabilityColumn)
	g.remaining = g.durability
	return g
}

func readArmorFigures(r *rules.Reader, name string, source rules.Source) gear {
	g := readSharedFigures(r, name, source)
	g.defense, g.helmet = defense(r.ChoiceIndex(defenseColumn)), r.Bool(helmetColumn)
	return g
}

func readShieldFigures(r *rules.Reader, name string, source rules.Source) gear {
	g := readSharedFigures(r, name, source)
	g.defense, g.size = shield, r.Text(sizeColumn)
	return g
}

func readWear(r *rules.Reader, g gear) gear {
	if r.Bool(cutField) {
		return g.cutFree()
	}
	if left := r.OptionalInt(leftField); left.OK {
		g.remaining = left
	}
	if g.durability.OK { // its row may have been lowered since
		g.remaining.N = min(g.remaining.N, g.durability.N)
	}
	return g
}

func readPiece(env *rules.Env, piece rules.Piece) (gear, error) {
	pieceType, r := armorType, env.Read(piece.Record)
	if piece.Kind == common.ShieldKind {
		pieceType = shieldType
	}
	g := pieceType.Read(r)
	return g, r.Err()
}
