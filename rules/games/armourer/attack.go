package armourer

import (
	"slices"

	"pavise/rules"
)

// attackRange is melee or ranged, which selects the Defense that applies.
type attackRange string

const (
	melee       attackRange = "melee"
	ranged      attackRange = "ranged"
	engagedShot attackRange = "engaged" // a ranged attack made at Engaged range
)

// untypedDefaults returns what an attack with no type of its own may count as.
func (r attackRange) untypedDefaults() []damageType {
	if r == melee {
		return []damageType{crushing}
	}
	return []damageType{thrusting, ballistic}
}

// attack is one attack with its type declared.
type attack struct {
	kind               damageType
	attackRange        attackRange
	direct             bool // ignores armour
	natural            bool
	triggersVulnerable bool // the creature's entry lets its natural attack trigger Vulnerable

	rangedByType bool // the input gives no range, and the type is usually shot
}

func (a attack) ignoresVulnerable() bool { return a.natural && !a.triggersVulnerable }

// attackInput is an attack as the form gives it.
type attackInput struct {
	attack                    // as declared
	choices          []attack // one for each type it could have been declared as
	untyped          bool
	damage, critical rules.OptionalInt
	vicious          int
}

func readForm(env *rules.Env, in rules.Values) *rules.Reader {
	return env.Read(rules.Record{Values: in}, heldShieldField, wornHelmField)
}

// readAttack requires a type if typeMatters and needsType.
func readAttack(r *rules.Reader, typeMatters bool) attackInput {
	input := attackInput{
		attackRange:        attackRange(r.Text(rangeField)),
		direct:             r.Bool(directField),
		natural:            r.Bool(naturalField),
		triggersVulnerable: r.Bool(gapsField),
		untyped:            r.Bool(untypedField),
		damage:             r.OptionalInt(damageField),
		critical:           r.OptionalInt(criticalField),
		vicious:            r.Int(viciousField),
	}
	typeGiven := r.Has(typeField) || r.Has(secondTypeField)
	if input.ignoresVulnerable() && input.damage.OK && !typeGiven { // no type changes the damage, so the book's default applies
		input.untyped = true
	}
	switch {
	case input.direct:
		input.untyped = false
	case input.untyped:
		for _, t := range input.attackRange.untypedDefaults() {
			input.addChoice(t, false)
		}
	case typeGiven || typeMatters && input.needsType():
		for _, f := range []*rules.Field{typeField, secondTypeField} {
			if row, ok := r.Row(f); ok {
				input.addChoice(damageType(row.Name()), row.Read().Bool(shotColumn) && !r.Has(rangeField))
			}
		}
	}
	if len(input.choices) == 0 {
		return input
	}
	return input.withDeclaredType(min(r.ChoiceIndex(declareField), len(input.choices)-1))
}

// needsType reports whether a type could still change the result. Once an attack is rolled its Bane Dice are spent, so only
// Vulnerable matters, and natural attacks ignore that.
func (input attackInput) needsType() bool {
	switch {
	case input.direct || input.untyped:
		return false
	case input.damage.OK:
		return !input.ignoresVulnerable()
	}
	return !input.critical.OK
}

func (input *attackInput) addChoice(t damageType, rangedByType bool) {
	choice := input.attack
	choice.kind = t
	if rangedByType {
		choice.attackRange = ranged
		choice.rangedByType = true
	}
	if !slices.Contains(input.choices, choice) {
		input.choices = append(input.choices, choice)
	}
}

// withDeclaredType returns the attack with one of its types declared.
func (input attackInput) withDeclaredType(choice int) attackInput {
	input.attack = input.choices[choice]
	return input
}
