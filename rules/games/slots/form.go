package slots

import (
	"fmt"
	"slices"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

// The types of damage.
const (
	physical = "physical"
	magic    = "magic"
)

// The attack, and the player's choice.
var (
	damageField = &rules.Field{Key: "damage", Label: "Damage", Kind: rules.DiceField, Example: "18", Placeholder: "number or dice"}
	directField = rules.Toggle("direct", "Direct")
	markField   = &rules.Field{Key: "mark", Label: "Slots to mark", Max: maxSlots, Example: "1",
		DisabledReason: common.DisableWhen(directField, true, "The damage is direct")}
	typeField = &rules.Field{Key: "type", Label: "Type", Kind: rules.ChoiceField, Optional: true, Advanced: true,
		Choices: []rules.Choice{
			{Value: physical, Label: "Physical", Aliases: []string{"phy"}},
			{Value: magic, Label: "Magic", Aliases: []string{"mag", "magical"}},
		}}

	attackFields = rules.GroupedFields("Attack", damageField, markField, directField, typeField)
)

func readAttack(r *rules.Reader) attack {
	return attack{damage: r.Int(damageField), direct: r.Bool(directField)}
}

// The fields that a character's sheet and a custom target share.
var (
	bonusField = &rules.Field{Key: "bonus", Label: "Score bonus", Min: -maxScore, Max: maxScore, Signed: true, Default: "0",
		Placeholder: "from abilities"}
	temporaryField = &rules.Field{Key: "temporary", Label: "Temporary score", Max: maxScore, Signed: true, Default: "0"}
	slotsField     = &rules.Field{Key: "slots", Label: "Armor Slots", Max: maxSlots, Default: strconv.Itoa(startingSlots)}
	markedField    = &rules.Field{Key: "marked", Label: "Slots marked", Max: maxSlots, Default: "0"}
	majorField     = newThresholdField("major", "Major threshold", "7")
	severeField    = newThresholdField("severe", "Severe threshold", "14")
)

func newThresholdField(key rules.Key, label, example string) *rules.Field {
	return &rules.Field{Key: key, Label: label, Min: 1, Max: rules.MaxNumber, Optional: true,
		Example: example, Placeholder: "for Hit Points"}
}

// A picked row fills the score beside it; a score typed from a sheet needs no row.
var (
	scoreField       = &rules.Field{Key: scoreColumn.Key, Label: scoreColumn.Label, Max: maxScore, Placeholder: "0 if unarmored"}
	shieldScoreField = &rules.Field{Key: "shield_score", Label: "Shield's bonus", Max: maxScore, Signed: true,
		Optional: true, Placeholder: "none"}
	wornArmorField  = armorKind.newRowField(scoreField, armorKind.Picker.Example, "from my sheet")
	heldShieldField = shieldKind.newRowField(shieldScoreField, "", "none")

	targetFields = rules.GroupedFields("Target", slices.Concat(
		[]*rules.Field{wornArmorField, scoreField, slotsField, markedField, majorField, severeField},
		common.AdvancedFields(heldShieldField, shieldScoreField, bonusField, temporaryField))...)
)

func (k kind) newRowField(score *rules.Field, example, placeholder string) *rules.Field {
	return &rules.Field{Key: k.Picker.Key, Label: k.Picker.Label, Kind: rules.RowField, Table: k.Picker.Table, Optional: true,
		Example: example, Placeholder: placeholder,
		FillValues: func(row rules.Row) rules.Values { return rules.Values{score.Key: row.Cells[k.score.Key]} }}
}

// readCustomPiece returns the piece that a row and a score describe, or nil if there is none.
func (k kind) readCustomPiece(r *rules.Reader, picker, score *rules.Field) *gear {
	n := r.Int(score)
	row, picked := r.Row(picker)
	if !picked && n == 0 {
		return nil
	}
	g := &gear{name: k.Picker.Label, source: rules.Mine}
	if picked {
		g = k.ReadPicked(r, picker, row)
	}
	if g.score != n {
		g.score, g.name = n, g.name+", as typed"
	}
	return g
}

func readTarget(r *rules.Reader) wearer {
	p := readNumbers(r)
	p.armor = armorKind.readCustomPiece(r, wornArmorField, scoreField)
	p.shield = shieldKind.readCustomPiece(r, heldShieldField, shieldScoreField)
	p.thresholds = readThresholds(r)
	if p.marked > p.slots && r.Err() == nil {
		r.Fail(markedField, fmt.Errorf("cannot be more than the %s", textutil.FormatCount(p.slots, "Armor Slot")))
	}
	return p
}

func readNumbers(r *rules.Reader) wearer {
	return wearer{
		bonus: r.Int(bonusField), temporary: r.Int(temporaryField),
		slots: r.Int(slotsField), marked: r.Int(markedField),
	}
}

// readThresholds requires both thresholds or neither.
func readThresholds(r *rules.Reader) thresholds {
	t := thresholds{r.Int(majorField), r.Int(severeField)}
	r.RequireTogether(majorField, severeField)
	if t.severe < t.major {
		r.Fail(severeField, fmt.Errorf("cannot be below the Major threshold of %d", t.major))
	}
	return t
}
