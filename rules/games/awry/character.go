package awry

import (
	"errors"

	"pavise/rules"
)

// A character's sheet.
var (
	proficiencyByCategory = map[category]*rules.Field{
		light:  newProficiencyField(light, "Light armour"),
		medium: newProficiencyField(medium, "Medium armour"),
		heavy:  newProficiencyField(heavy, "Heavy armour"),
	}
	proficiencyFields = []*rules.Field{proficiencyByCategory[light], proficiencyByCategory[medium], proficiencyByCategory[heavy]}
)

func newProficiencyField(c category, label string) *rules.Field {
	return &rules.Field{Key: rules.Key(c) + "_proficiency", Label: label, Kind: rules.ToggleField, Default: rules.Yes,
		Group: "Proficient in"}
}

// character is a stored character and the pieces that count now.
type character struct {
	stored       rules.Character
	equippedSuit suit // worn or not; zero if there is none, or it is Disintegrated
	wearer
}

func readCharacter(env *rules.Env, w *rules.Working, stored rules.Character) (character, error) {
	r := env.Read(stored.Record)
	c := character{stored: stored, partial: r.Bool(partialField), partialBonus: r.Int(partialBonusField),
		helmOff: r.Bool(helmOff.Field)}
	equipped, err := suitType.ReadEquipped(env, stored)
	if err != nil {
		return c, err
	}
	if equipped != nil {
		c.proficient = r.Bool(proficiencyByCategory[equipped.category])
		if !equipped.isDisintegrated() {
			c.equippedSuit = *equipped
		}
		if suitOff.IsOn(stored) {
			suitOff.RecordSkip(w, equipped.name).See(cardReduction)
		} else {
			c.suit = equipped
		}
	}
	c.shield, err = shieldType.ReadWorn(env, w, stored, shieldStowed, rulingShields)
	return c, errors.Join(r.Err(), err)
}
