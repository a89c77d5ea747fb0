package lurasko

import (
	"fmt"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/textutil"
)

// The states that no form has. The others are declared with their form.
var (
	inCoverField    = &rules.Field{Key: "cover", Label: "Cover's armor bonus", Min: 1, Max: maxRating, Optional: true}
	bonusesOffField = &rules.Field{Key: "bonuses_off", Kind: rules.TextField, Max: 10 * rules.MaxText, Optional: true}
)

var (
	suitOff = common.Toggle{Field: rules.Toggle("suit_off", "Suit off"), Kind: SuitPiece, SkipReason: "it is off",
		Words:     common.Words{Start: []string{"suit off", "armor off", "doff"}, End: []string{"suit on", "armor on", "don"}},
		StartText: "suit off", EndText: "suit on", Help: "The suit gives nothing while it is off"}
	helmetOff = common.Toggle{Field: rules.Toggle("helmet_off", "Helmet off"), Kind: SuitPiece,
		Words:     common.Words{Start: []string{"helmet off"}, End: []string{"helmet on"}},
		StartText: "helmet off", EndText: "helmet on", Help: "Adamant or quartz stops warding the mind"}
	suitFolded = common.Toggle{Field: rules.Toggle("folded", "Standux folded"), Kind: SuitPiece, SkipReason: "it is folded",
		Words:     common.Words{Start: []string{"fold"}, End: []string{"unfold"}},
		StartText: "Standux folded", EndText: "Standux unfolded", Help: "A folded Standux suit gives nothing"}
	shieldStowed = common.Toggle{Field: rules.Toggle("stowed", "Shield stowed"), Kind: ShieldPiece, SkipReason: "it is stowed",
		Words:     common.Words{Start: []string{"stow", "shield off"}, End: []string{"ready", "shield on"}},
		StartText: "shield stowed", EndText: "shield in hand", Help: "The shield gives nothing while it is stowed"}
	shieldBash = common.Toggle{Field: rules.Toggle(attackedField.Key, "Shield bash"), Kind: ShieldPiece, EndsAfterFight: true,
		Words:     common.Words{Start: []string{"bash"}, End: []string{"turn"}},
		StartText: "shield bash", EndText: "new turn, shield at full effect", Help: "The shield gives 2/3 until their next turn"}
	mounted = common.Toggle{Field: mountedField,
		Words:     common.Words{Start: []string{"mount"}, End: []string{"dismount"}},
		StartText: "mounted", EndText: "dismounted", Help: "The shield gives its mounted Defense"}

	// A pavise and cover each take an action every turn, so neither outlasts a fight.
	paviseUp = common.Toggle{Field: paviseUpField, Kind: ShieldPiece, EndsAfterFight: true,
		Resets:    []*rules.Field{shieldStowed.Field}, // so that lifting it puts it in hand
		Words:     common.Words{Start: []string{"pavise", "plant"}, End: []string{"lift"}},
		StartText: "pavise set up", EndText: "pavise picked up", Help: "Sets a pavise up as cover"}
	coverBonus = common.Counter{Field: inCoverField, EndsAfterFight: true}

	states = common.States{
		Toggles:  []common.Toggle{suitOff, helmetOff, suitFolded, paviseUp, shieldStowed, shieldBash, mounted},
		Counters: []common.Counter{coverBonus},
		Others:   append([]*rules.Field{bonusesOffField, woundsField, factorField}, degreeFields...),
	}
)

// reconcileEdit ends the states that an edited piece can no longer have, and updates the values derived from the sheet.
func reconcileEdit(env *rules.Env, before rules.Character, c Character) rules.Character {
	after := c.stored
	if !c.hasWardingHelmet() {
		after = helmetOff.End(after)
	}
	if !c.hasStanduxSuit() {
		after = suitFolded.End(after)
	}
	if !c.hasPavise() {
		after = common.ClearFields(after, paviseUp.Field)
	}
	// A bonus that has left the sheet is no longer off, so that a later one of its name starts on.
	after = storeDisabledBonuses(after, c.disabledBonuses)
	after = adoptRowNaturalArmor(before, after)
	return storeInitialFactor(env, before, after)
}

func storeDisabledBonuses(c rules.Character, bonuses []rules.Amount) rules.Character {
	names := make([]string, len(bonuses))
	for i, bonus := range bonuses {
		names[i] = textutil.Fold(bonus.Name)
	}
	return c.With(rules.Values{bonusesOffField.Key: strings.Join(names, ", ")})
}

// storeInitialFactor stores the first factor under which damage made degrees. Without it, damage
// taken before the sheet gave WGT and bCON would never be rescaled.
func storeInitialFactor(env *rules.Env, before, after rules.Character) rules.Character {
	if c, err := ReadCharacter(env, before); err == nil && c.storedWounds.factor == 0 && c.wounds.damage > 0 && c.wounds.factor > 0 {
		return after.With(rules.Values{factorField.Key: strconv.Itoa(c.wounds.factor)})
	}
	return after
}

// makeCamp does not use States.RemoveGear: a Standux suit is folded, and one that does not fit stays as it is.
func makeCamp(env *rules.Env, c Character) (rules.Character, string) {
	after := mounted.End(states.EndFight(env, c.stored))
	var shield string
	if c.Shield != nil {
		after = shieldStowed.Start(env, after)
		shield = "Shield stowed. "
	}
	switch {
	case c.Suit == nil:
		return after, shield + "No suit to take off."
	case !c.Suit.EvaluateFit(c.Wearer, nil).Wearable():
		return after, shield + "No suit to take off: theirs does not fit."
	case c.Suit.Standux && !c.suitOff:
		return suitFolded.Start(env, after), shield + "Standux folded: fine to sleep in, and a major action to unfold."
	}
	message := fmt.Sprintf("Suit taken off. %sTime to put the suit back on: %s.", shield, c.Suit.describeDonning())
	if !c.Suit.Standux {
		message += " Sleeping in it instead would give no rest and +2 exhaustion."
	}
	return suitOff.Start(env, after), message
}

func armorUp(_ *rules.Env, c Character) (rules.Character, string) {
	return helmetOff.End(states.WearGear(c.stored)), ""
}
