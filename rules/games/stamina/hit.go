package stamina

import "pavise/rules"

func resolveHit(env *rules.Env, w *rules.Working, target *character, in rules.Values) (rules.Outcome, error) {
	r := env.Read(rules.Record{Values: in})
	var c character
	if target == nil {
		c.wearer = readTarget(r, w)
	} else {
		c = *target
	}
	a, toIP := readAttack(r), protectIP
	if !a.bypass && (target == nil || hasProtectChoice(r) || c.hasChoice(a)) {
		toIP = readSplit(r, c.flexiblePoints(a))
	}
	if err := r.Err(); err != nil {
		return rules.Outcome{}, err
	}
	s := c.applyHit(w, a, toIP)
	outcome := rules.Outcome{Measures: []rules.Measure{
		{Key: "damage", Label: "SP and IP lost", N: s.lost.total()},
		{Key: "ip_loss", Label: "IP lost", N: s.lost.ip},
		{Key: "sp_loss", Label: "SP lost", N: s.lost.sp},
	}}
	if w != nil {
		outcome.Report = c.buildHitReport(w, a, s)
		c.addChoiceOptions(&outcome.Report, a, choice{toIP, s.lost})
		c.recordUnusedFields(w, r, a)
	}
	if target != nil {
		outcome.After = c.storeHit(s)
	}
	return outcome, nil
}

// recordUnusedFields records the attack inputs that had no effect.
func (p wearer) recordUnusedFields(w *rules.Working, r *rules.Reader, a attack) {
	if a.bypass {
		w.SkipFields(r, rulingBypass, "the damage bypasses armor", protectField, splitField, dexLimitField)
		return
	}
	all, risk := poolLayers(p.layers(a)), p.computeRisk(nil, a)
	if all.computeLoss(risk, protectSP) == all.computeLoss(risk, protectIP) {
		w.SkipFields(r, cardChoice, "every choice loses the same", protectField, splitField)
	}
	if p.allowedDEX(a) == p.dex {
		w.SkipFields(r, cardDEX, "the DEX bonus is no more than that", dexLimitField)
	}
}
