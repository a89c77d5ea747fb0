package lurasko

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

// Character is a stored character in the rulebook's terms.
type Character struct {
	Wearer
	stored             rules.Character
	Body               Armor   // natural armor, clothing and the bonuses that are on
	Suit               *Suit   // the one equipped, on or off; nil if none
	Shield             *Shield // likewise
	Arcanist, Headband bool

	disabledBonuses []rules.Amount
	resistances     []rules.Amount
	con             rules.OptionalInt
	wounds          woundState
	storedWounds    woundState // as stored, perhaps under an earlier factor

	suitOff, helmetOff, folded bool
	stowed, paviseUp           bool
	cover                      int
}

// ReadCharacter reads a stored character.
func ReadCharacter(env *rules.Env, stored rules.Character) (Character, error) {
	r := env.Read(stored.Record, creatureField)
	c := readSheet(r, stored.CharacterRef)
	c.stored = stored
	c.Body.NaturalNotStated = isNaturalArmorMissing(env, stored)
	err := cmp.Or(c.readSuit(env, stored, r), c.readShield(env, stored, r), r.Err())
	if err != nil {
		// Not wrapped: the errors are on the sheet's fields, not on those of the visible form.
		return c, fmt.Errorf("%s cannot be read: %s", stored.Name, err.Error())
	}
	return c, nil
}

func readSheet(r *rules.Reader, ref rules.CharacterRef) Character {
	c := Character{
		Wearer:       readWearer(r, ref),
		Arcanist:     r.Bool(arcanistField),
		Headband:     r.Bool(headbandField),
		resistances:  r.Amounts(resistancesField),
		con:          r.OptionalInt(conField),
		storedWounds: readWounds(r),
		helmetOff:    r.Bool(helmetOff.Field),
		cover:        r.Int(inCoverField),
	}
	c.Body = readArmor(r, c.Species, nil)
	off := rules.Split(r.Text(bonusesOffField))
	for _, bonus := range r.Amounts(bonusesField) {
		if slices.Contains(off, textutil.Fold(bonus.Name)) {
			c.disabledBonuses = append(c.disabledBonuses, bonus)
		} else {
			c.Body.bonuses = append(c.Body.bonuses, bonus)
		}
	}
	c.wounds = c.storedWounds
	if c.hasFactor() {
		c.wounds = c.wounds.rescale(computeInjuryFactor(c.con.N, c.WGT, nil))
	}
	return c
}

func (c *Character) readSuit(env *rules.Env, stored rules.Character, r *rules.Reader) error {
	i := stored.Equipped(SuitPiece)
	if i < 0 {
		return nil
	}
	suit, err := ReadSuit(env, stored.Pieces[i])
	c.Suit = &suit
	c.suitOff = r.Bool(suitOff.Field)
	c.folded = suit.Standux && r.Bool(suitFolded.Field)
	return err
}

func (c *Character) readShield(env *rules.Env, stored rules.Character, r *rules.Reader) error {
	i := stored.Equipped(ShieldPiece)
	if i < 0 {
		return nil
	}
	shield, err := ReadShield(env, stored.Pieces[i])
	c.Shield = &shield
	c.paviseUp = shield.Type.Pavise && r.Bool(paviseUp.Field)
	c.stowed = !c.paviseUp && r.Bool(shieldStowed.Field)
	return err
}

func (c Character) hasFactor() bool { return c.con.OK && c.WGT > 0 }

// findWornSuit returns the suit if it currently protects, and its fit.
func (c Character) findWornSuit(w *rules.Working) (*Suit, FitResult) {
	switch {
	case c.Suit == nil:
	case c.suitOff:
		suitOff.RecordSkip(w, "Suit").See(card.Donning)
	case c.folded:
		suitFolded.RecordSkip(w, "Suit").Ruling(card.StanduxSuits)
	default:
		fit := c.Suit.EvaluateFit(c.Wearer, nil)
		if fit.Wearable() {
			return c.Suit, fit
		}
		w.SkipProtection("Suit ignored", "%s", fit.UnusableReason).See(card.Fit)
		return nil, fit
	}
	return nil, FitResult{}
}

func (c Character) isShieldInHand() bool { return c.Shield != nil && !c.stowed && !c.paviseUp }

// evaluateShield returns the shield's current effect, which is zero unless it is in hand.
func (c Character) evaluateShield(w *rules.Working) ShieldEffect {
	if c.stowed {
		shieldStowed.RecordSkip(w, "Shield").See(card.ShieldRanged)
	}
	if !c.isShieldInHand() {
		return ShieldEffect{}
	}
	c.Shield.RecordRows(w)
	return c.Shield.EvaluateUse(c.Wearer, w)
}

// toDefender returns the character's current defenses.
func (c Character) toDefender(w *rules.Working) defender {
	d := defender{Armor: c.Body, cover: c.cover, wounds: c.wounds}
	c.recordWounds(w)
	d.Suit, _ = c.findWornSuit(w)
	d.shield = c.evaluateShield(w).Bonus
	if c.paviseUp {
		c.Shield.RecordRows(w)
		d.pavise = rules.Known(c.Shield.computeCoverBonus(c.Wearer, w))
	}
	for _, bonus := range c.disabledBonuses {
		w.Skip(bonus.Name+" ignored", "it is switched off").See(card.Bonuses)
	}
	return d
}

func (c Character) recordWounds(w *rules.Working) {
	stored, current := c.storedWounds, c.wounds
	if c.hasFactor() {
		computeInjuryFactor(c.con.N, c.WGT, w)
	} else if current.factor > 0 {
		w.Step("Injury factor", rules.Int(current.factor), "as it was when the sheet gave WGT and bCON").See(card.Injuries)
	}
	if stored.damage != current.damage {
		lostFraction := stored.damage*current.factor%stored.factor != 0
		recordRoundedStep(w, lostFraction, "Damage rescaled to keep the degrees", rules.Int(current.damage),
			"%d × %d / %d", stored.damage, current.factor, stored.factor).See(card.Injuries)
	}
}

// getImpliedValues gives Build the DEX that a character's suit costs, which their sheet does not hold.
func getImpliedValues(env *rules.Env, stored rules.Character) rules.Values {
	loss := 0
	if c, err := ReadCharacter(env, stored); err == nil && c.Suit != nil {
		loss = -c.Suit.EvaluateFit(c.Wearer, nil).DEX
	}
	return rules.Values{armorDEXField.Key: strconv.Itoa(loss)}
}
