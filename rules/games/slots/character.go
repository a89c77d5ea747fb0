package slots

import (
	"errors"
	"slices"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

// A character's sheet.
var (
	hpField             = &rules.Field{Key: "max_hp", Label: "Hit Points", Min: 1, Max: maxSlots, Optional: true}
	evasionField        = &rules.Field{Key: "base_evasion", Label: "Evasion before armor", Max: maxScore, Optional: true}
	unarmoredScoreField = &rules.Field{Key: "unarmored_score", Label: "Unarmored score", Max: maxScore, Default: "0",
		Placeholder: "as from Bare Bones"}
	hpMarkedField = &rules.Field{Key: "hp_marked", Label: "HP marked", Max: rules.MaxNumber, Default: "0"}
	takenField    = &rules.Field{Key: "taken", Label: "Damage taken", Max: rules.MaxNumber, Default: "0",
		Placeholder: "with no thresholds"}

	sheetFields = slices.Concat(
		[]*rules.Field{majorField, severeField, hpField, evasionField, slotsField},
		common.AdvancedFields(bonusField, unarmoredScoreField, temporaryField),
		common.AdvancedFields(rules.GroupedFields(rules.HarmGroup, markedField, hpMarkedField, takenField)...))
)

// character is a stored character and the pieces that count now. Hits count in Hit Points if the thresholds are known, and
// in damage if not.
type character struct {
	stored rules.Character
	wearer
	hp, evasion           rules.OptionalInt
	hpMarked, damageTaken int
	thresholdWarning      string // why the thresholds on the sheet cannot be used
}

func readCharacter(env *rules.Env, w *rules.Working, stored rules.Character) (character, error) {
	r := env.Read(stored.Record)
	c := character{stored: stored, wearer: readNumbers(r), hp: r.OptionalInt(hpField), evasion: r.OptionalInt(evasionField)}
	c.unarmoredScore, c.marked, c.damageTaken = r.Int(unarmoredScoreField), min(c.marked, c.slots), r.Int(takenField)
	c = c.withHPMarked(r.Int(hpMarkedField))

	// A sheet with one threshold must not stop a hit, so its error is kept apart.
	thresholdReader := env.Read(stored.Record)
	c.thresholds = readThresholds(thresholdReader)
	if thresholdReader.Err() != nil {
		c.thresholds, c.thresholdWarning = thresholds{}, "Hit Points need both thresholds, with Severe no lower than Major."
	}

	var armorErr, shieldErr error
	c.armor, armorErr = armorKind.ReadWorn(env, w, stored, armorOff, cardScore)
	c.shield, shieldErr = shieldKind.ReadWorn(env, w, stored, shieldStowed, cardScore)
	return c, errors.Join(r.Err(), armorErr, shieldErr)
}

func (c character) withHPMarked(n int) character {
	c.hpMarked = n
	if c.hp.OK {
		c.hpMarked = min(n, c.hp.N)
	}
	return c
}

func (c character) allHPMarked() bool { return c.hp.OK && c.hpMarked == c.hp.N }

func (c character) addHPMarks(s hitResult) character {
	return c.withHPMarked(c.hpMarked + int(s.severity))
}

func (c character) storeHit(s hitResult) rules.Character {
	stored := markedSlots.Set(c.stored, c.afterHit(s).marked)
	if !c.hasThresholds() {
		return common.Damage.Add(stored, s.damage)
	}
	return markedHP.Set(stored, c.addHPMarks(s).hpMarked)
}
