package armourer

import "pavise/rules"

// recordUnusedAttackFields records the attack inputs that had no effect.
func recordUnusedAttackFields(w *rules.Working, r *rules.Reader, p wearer, input attackInput) {
	if w == nil {
		return
	}
	if input.direct {
		w.SkipFields(r, rulingDirect, "direct damage",
			untypedField, typeField, secondTypeField, declareField, rangeField, naturalField, gapsField)
		return
	}
	switch {
	case input.untyped:
		w.SkipFields(r, cardUntyped, "the attack is untyped", typeField, secondTypeField)
	case len(input.choices) == 1:
		w.SkipFields(r, cardChoosing, "it is the same as the first", secondTypeField)
	case input.kind == "" && p.hasTypedQualities():
		w.Skip("Deflecting not counted", "no type is given, and no type would change the harm done").See(cardDeflecting)
	}
	if len(input.choices) < 2 {
		w.SkipFields(r, cardChoosing, "there is no second type", declareField)
	}
	if p.meleeDefense(nil)+p.rangedDefense(nil) == 0 && !input.untyped {
		w.SkipFields(r, cardDefense, "nothing worn adds a Defense", rangeField)
	}
	switch {
	case !input.natural:
		w.SkipFields(r, cardNatural, "not a natural attack", gapsField)
	case input.kind == "" && p.hasTypedQualities():
		w.Skip("Vulnerable ignored", "natural attack").See(cardNatural)
	case p.rating(body, vulnerable, input.kind) == 0:
		w.SkipFields(r, cardNatural, "nothing worn is Vulnerable to this attack", naturalField, gapsField)
	}
}

// recordUnusedTargetFields records the custom target's inputs that had no effect.
func recordUnusedTargetFields(w *rules.Working, r *rules.Reader, p wearer, input attackInput) {
	if w == nil {
		return
	}
	if p.worn[body] == nil {
		w.SkipFields(r, cardResistance, "no body armour is worn", wornArmourFields...)
	}
	if r.Int(shieldDeflectingField) < p.rating(arm, deflecting, input.kind) {
		w.SkipFields(r, cardDeflecting, "the shield's own Deflecting is higher", shieldDeflectingField)
	}
}
