package lurasko

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/textutil"
)

const (
	attackGroup = "Attack"
	maxPercent  = 10_000
	melee       = "melee"
	ranged      = "ranged"
	// unstatedKind marks a saved attack that is neither. It resolves as melee, and only where ranged gives the same result.
	unstatedKind = "unstated"
)

// disableUnless returns a Field.DisabledReason for a field that applies only to one kind of attack, and not to direct
// damage.
func disableUnless(kind string) func(*rules.Reader) string {
	return func(r *rules.Reader) string {
		if (r.Text(attackField) == ranged) != (kind == ranged) {
			return kind + " only"
		}
		return disableIfDirect(r)
	}
}

func listInjuryChoices() []rules.Choice {
	var list []rules.Choice
	for _, injury := range injuryTypes {
		list = append(list, injury.choice())
	}
	return append(list,
		rules.Choice{Value: string(untypedInjury), Label: "Not rolled", Hidden: true},
		rules.Choice{Value: string(anyBodyInjury), Label: "body", Hidden: true},
		rules.Choice{Value: string(anyLimbInjury), Label: "limb", Hidden: true})
}

var (
	damageField = &rules.Field{
		Key: "damage", Label: "Damage", Kind: rules.DiceField, Example: "17", Placeholder: "number or dice", Group: attackGroup,
	}
	driveField = &rules.Field{
		Key: "drive", Label: "Drive", Max: rules.MaxNumber, Optional: true, Example: "20", Placeholder: "if armor meets it",
		Group: attackGroup,
	}
	attackField = &rules.Field{
		Key: "attack", Label: "Attack", Kind: rules.ChoiceField,
		Choices: append(common.NewChoices(melee, ranged), rules.Choice{Value: unstatedKind, Label: "Not stated", Hidden: true}),
		Default: melee, Example: ranged, Group: attackGroup,
	}
	injuryField = &rules.Field{
		Key: "injury", Label: "Injury", Kind: rules.ChoiceField, Choices: listInjuryChoices(),
		Default: string(coreInjury), Example: string(armInjury), Group: attackGroup,
	}
	attackerField = &rules.Field{
		Key: "attacker", Label: "Creature's attack", Kind: rules.RowField, Table: CreaturesTable,
		Optional: true, Placeholder: "none", Group: attackGroup, FillValues: readAttackValues,
	}
	failedByField = &rules.Field{
		Key: "failed_by", Label: "Failed by", Max: rules.MaxNumber,
		Optional: true, Example: "12", Placeholder: "if known", Group: attackGroup, DisabledReason: disableUnless(ranged),
	}
	directField     = &rules.Field{Key: "direct", Label: "Direct damage", Kind: rules.ToggleField, Advanced: true}
	disableIfDirect = common.DisableWhen(directField, true, "damage is direct")
	marginField     = &rules.Field{
		Key: "margin", Label: "Clear Shot margin", Max: DefaultMargin,
		Default: strconv.Itoa(DefaultMargin), Advanced: true, DisabledReason: disableUnless(ranged),
	}
	coverField = &rules.Field{
		Key: "cover", Label: "Cover bonus", Max: maxRating, Optional: true, Advanced: true, DisabledReason: disableUnless(ranged),
	}
	guardField = &rules.Field{
		Key: "guard", Label: "Shield or cover", Kind: rules.ChoiceField, Default: string(bestGuard), Advanced: true,
		DisabledReason: disableUnless(ranged),
		Choices: append([]rules.Choice{{Value: string(bestGuard), Label: "The better one"}},
			common.NewChoices(shieldGuard, coverGuard)...),
	}
	percentField = &rules.Field{
		Key: "percent", Label: "Resistance, % taken", Max: maxPercent, Optional: true, Placeholder: "100", Advanced: true,
	}
	resistanceField = &rules.Field{
		Key: "resistance", Label: "Named resistance", Kind: rules.TextField, Optional: true, Placeholder: "such as fire", Advanced: true,
	}
	powerField = &rules.Field{
		Key: "power_defense", Label: "Power Defense", Kind: rules.ToggleField, Advanced: true, DisabledReason: disableUnless(melee),
	}
	becameCoreField = &rules.Field{Key: "became_core", Label: "Became Core", Kind: rules.ToggleField, Advanced: true}
	bypassedField   = hideUnlessSet(rules.Toggle("bypassed", "Failed by the margin"))

	attackFields = []*rules.Field{
		damageField, driveField, attackField, injuryField, attackerField, failedByField,
		marginField, coverField, guardField, percentField, resistanceField, directField, powerField, becameCoreField,
		bypassedField,
	}
)

// readAttackValues returns a creature's attack in the Hit form's terms.
func readAttackValues(creature rules.Row) rules.Values {
	return rules.Values{damageField.Key: creature.Cells[damageColumn.Key], driveField.Key: creature.Cells[driveColumn.Key]}
}

func listOwnAttacks(env *rules.Env, c rules.Character) []rules.Attack {
	creature, ok := env.Read(c.Record).Row(creatureField)
	if !ok || !HasAttack(creature) {
		return nil
	}
	values := readAttackValues(creature)
	if hasMeleeAttack(creature) {
		values[attackField.Key] = melee
	}
	return []rules.Attack{{Name: getAttackName(creature), Values: values}}
}

// hasMeleeAttack reports whether a creature's attack is one that the book's creatures make, all of which are melee.
// The table has no column for it, so another attack may be either.
func hasMeleeAttack(creature rules.Row) bool {
	return slices.Contains([]string{"bite", "claw", "hatchet"}, textutil.Fold(getAttackName(creature)))
}

// isKindUnstated reports whether the input leaves melee or ranged undetermined.
func isKindUnstated(r *rules.Reader) bool {
	creature, fromTable := r.Row(attackerField)
	if fromTable && !r.Has(attackField) {
		return !hasMeleeAttack(creature)
	}
	return r.Text(attackField) == unstatedKind
}

func readAttack(r *rules.Reader, resistances []rules.Amount, w *rules.Working) attack {
	if creature, ok := r.Row(attackerField); ok {
		if !r.Has(damageField) {
			r.Fail(attackerField, errors.New(creature.Name()+"'s attack is not stated; give damage and drive"))
			return attack{}
		}
		recordAttacker(creature, r, w)
	}
	return attack{
		damage:       r.Int(damageField),
		drive:        r.OptionalInt(driveField),
		direct:       r.Bool(directField),
		ranged:       r.Text(attackField) == ranged,
		kindUnstated: r.Text(attackField) == unstatedKind,
		injury:       injuryType(r.Text(injuryField)),
		becameCore:   r.Bool(becameCoreField),
		failedBy:     r.OptionalInt(failedByField),
		bypassed:     r.Bool(bypassedField),
		margin:       r.Int(marginField),
		powerDefense: r.Bool(powerField),
		cover:        r.OptionalInt(coverField),
		guard:        guardChoice(r.Text(guardField)),
		resistance:   readResistance(r, resistances, w),
	}
}

// readResistance returns the percentage typed, or the target's own for the type of damage named; nil if neither.
func readResistance(r *rules.Reader, resistances []rules.Amount, w *rules.Working) *rules.Amount {
	named := rules.Split(r.Text(resistanceField))
	switch {
	case len(named) > 1 || len(named) == 1 && r.Has(percentField):
		r.Fail(resistanceField, errors.New("give one resistance; enter a mixed hit as its parts"))
	case r.Int(percentField) > 100:
		return &rules.Amount{Name: "weakness", N: r.Int(percentField)}
	case r.Has(percentField):
		return &rules.Amount{Name: "resistance", N: r.Int(percentField)}
	case len(named) == 1:
		for _, resistance := range resistances {
			if textutil.Fold(resistance.Name) == textutil.Fold(named[0]) {
				return &resistance
			}
		}
		w.Skip(textutil.Capitalize(named[0])+" ignored", "the target has no such resistance").See(card.Resistance)
	case len(resistances) > 0:
		w.Skip("Resistances ignored", "no type of damage was named").See(card.Resistance)
	}
	return nil
}

// recordAttacker records a creature's own figures separately from any typed or rolled overrides.
func recordAttacker(creature rules.Row, r *rules.Reader, w *rules.Working) {
	own := describeAttack(creature)
	w.Step(creature.Name(), nil, "%s: %s", getAttackName(creature), own).See(card.Drive)
	if used := fmt.Sprintf(attackFormat, r.Text(damageField), r.OptionalInt(driveField)); used != own {
		w.Step("This hit", nil, "%s", used).See(card.Drive)
	}
}

// recordUnusedAttackFields names the parts of an attack that could have no effect on this defender.
func recordUnusedAttackFields(r *rules.Reader, d defender, a attack, w *rules.Working) {
	margins := []*rules.Field{failedByField, marginField, bypassedField}
	covered := d.cover > 0 || a.cover.N > 0 || d.pavise.OK
	switch {
	case a.direct:
		w.SkipFields(r, card.Direct, "the damage is direct", append(margins, driveField, coverField, guardField, powerField)...)
	case !a.ranged:
		w.SkipFields(r, card.ShieldRanged, "melee attack", append(margins, guardField)...)
	case d.shield == 0 && !covered:
		w.SkipFields(r, card.ShieldRanged, "no shield or cover", append(margins, guardField)...)
	case !a.failedBy.OK && !r.Has(bypassedField):
		w.SkipFields(r, card.ShieldRanged, "how far the defense failed is not given", marginField)
	}
	onlyShield := a.guard == shieldGuard && d.shield > 0 && !covered
	onlyCover := a.guard == coverGuard && d.shield == 0 && covered
	if a.ranged && !a.direct && (onlyShield || onlyCover) {
		w.SkipFields(r, card.Cover, "there is only the one", guardField)
	}
}
