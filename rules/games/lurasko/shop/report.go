package shop

import (
	"fmt"

	"pavise/rules"
	"pavise/rules/games/internal/common"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/internal/card"
	"pavise/rules/games/lurasko/internal/phrase"
	"pavise/rules/textutil"
)

// Report returns the kit in full, with its working.
func (k Kit) Report() rules.Report {
	v := k.search
	w := v.env.Working()
	armor := v.character.Body
	armor.Suit = k.suit.suit
	k.recordPrice(w)
	k.recordDamage(armor, w)
	v.recordUnusedFields(w)
	ward := armor.Ward(false, v.character.Headband || k.headband, v.character.Arcanist)
	report := rules.Report{
		Subject: k.Name(), Headline: k.Damage() + " damage a hit", Detail: k.priceText(),
		Badges: armor.Traits().Names(), Rulers: armor.Rulers(k.shield.bonus), Working: w,
		Figures: append(k.figures(), ward.Figures()...),
	}
	switch k.damageSum.Cmp(v.current.damageSum) {
	case -1:
		report.Tone = rules.Good
	case 1:
		report.Tone = rules.Bad
	}
	if len(v.threat.drives) == 1 {
		report.Drive = rules.Known(v.threat.drives[0])
	}
	if reason := k.describeDominator(); reason != "" {
		report.Notes = append(report.Notes, reason+".")
	}
	if !k.Worn() {
		report.Notes = append(report.Notes, "Change from what is worn now: "+k.Difference()+".")
	}
	return report
}

// recordPrice repeats Make for each new piece, to record its working.
func (k Kit) recordPrice(w *rules.Working) {
	v := k.search
	if suit := k.suit.suit; suit != nil && !k.suit.isOwned() {
		w.Step(suit.Name(), nil, "made new in size %d", v.character.SuitSize(w)).See(card.Size)
		suit.Type.Make(suit.Size, suit.Variant, suit.Standux, v.rulings, w)
	}
	if shield := k.shield.shield; shield != nil && !k.shield.isOwned() {
		w.Step(shield.Name(), nil, "made new in size %d", shield.Size).See(card.Size)
		shield.Type.Make(shield.Size, shield.Material, shield.Spiked, shield.Standux, v.rulings, w)
	}
	for _, item := range []*catalogItem{k.suit, k.shield} {
		if item.isOwned() {
			w.Skip(item.name, "nothing to pay").See(card.ShopRanking)
		}
	}
	sum := fmt.Sprintf("suit %d + shield %d", k.suit.price, k.shield.price)
	if k.headband {
		sum += fmt.Sprintf(" + headband %d", lurasko.HeadbandPrice)
	}
	if k.price > 0 {
		w.Step("To pay", rules.Int(k.price), "%s", sum).See(card.ArmorTypes)
	}
}

func (k Kit) recordDamage(armor lurasko.Armor, w *rules.Working) {
	wearer, t := k.search.character.Wearer, k.search.threat
	body, limb := armor.ComputeRange(false, w), k.suit.limb
	if limb != body {
		armor.ComputeRange(true, w)
	}
	if suit := k.suit.suit; suit != nil {
		suit.EvaluateFit(wearer, w)
	}
	var in lurasko.ShieldEffect
	if shield := k.shield.shield; shield != nil {
		shield.RecordRows(w)
		in = shield.EvaluateUse(wearer, w)
	}
	wearer.MeleeTN(in.Defense, w)
	label, bonus := t.guard(in.Bonus, w)
	if bonus > 0 {
		w.Skip("Bypass ignored", "the defense is taken to fail by under %d", lurasko.DefaultMargin).See(card.ShieldRanged)
	}
	if limb == body {
		t.recordMean("Mean damage", body.AddBonus(label, bonus, w), w)
		return
	}
	onBody := t.recordMean("Mean on the body", body.AddBonus(label, bonus, w), w)
	onLimb := t.recordMean("Mean on a limb", limb.AddBonus(label, bonus, w), w)
	w.Step("Mean damage", rules.Text(k.Damage()),
		"%d%% of %s + %d%% of %s, by your limb share", 100-t.limbShare, onBody, t.limbShare, onLimb).See(card.ShopRanking)
}

// recordMean records the mean damage of the threat against one range.
func (t *threat) recordMean(label string, p lurasko.Protection, w *rules.Working) string {
	stopped, notFull := t.countBands(p)
	attacks := len(t.drives)
	mean := t.formatMean(t.sumDamage(p, p))
	w.Step(label, rules.Text(mean), "%s stops %d, halves %d and lets in %d of %s",
		p, stopped, notFull-stopped, attacks-notFull, textutil.FormatCount(attacks, "attack")).See(card.ShopRanking)
	return mean
}

func (v *searchState) recordUnusedFields(w *rules.Working) {
	r := v.env.Read(v.form)
	if !v.hasShields {
		w.SkipFields(r, card.ShopRanking, "there are no shields to choose from", sharedFields.ShieldUse...)
	}
	if v.buyer == nil {
		w.SkipFields(r, card.ShopRanking, "no character is picked, so nothing is owned", allNewField)
	}
	if v.character.Headband {
		w.SkipFields(r, card.Headband, "they have one", buyHeadbandField)
	}
	for _, f := range Fields {
		if reason, ok := v.unused[f.Key]; ok {
			w.Skip(f.Label+" ignored", "%s", reason).See(card.ShopRanking)
		}
	}
}

// kitRange is a kit's body and limb ranges; its JSON form for no range is "none".
type kitRange struct{ body, limb lurasko.Protection }

func (r kitRange) String() string { return phrase.FormatRanges(r.body, r.limb) }

func (r kitRange) MarshalText() ([]byte, error) {
	if r.body == r.limb {
		return r.body.MarshalText()
	}
	return []byte(r.String()), nil
}

func (k Kit) figures() []rules.Figure {
	return append([]rules.Figure{
		common.NewScriptFigure("kit", rules.Text(k.Name())),
		common.NewScriptFigure("range", kitRange{k.body, k.limb}),
		common.NewScriptFigure("damage", rules.Text(k.search.threat.mean(k.damageSum).RatString())),
		common.NewScriptFigure("house", rules.Bool(k.House())),
	}, k.shownFigures()...)
}

func (k Kit) shownFigures() []rules.Figure {
	figures := []rules.Figure{
		{Key: "melee_tn", Label: "Melee +TN", Value: rules.Mod(k.tn)},
		{Key: "dex", Label: "DEX", Value: rules.Mod(-k.dexLoss)},
		{Key: "noise", Label: "Noise", Value: rules.Text(k.noiseText())},
	}
	cost := lurasko.Cost{Price: rules.Known(k.price), Weight: toOptionalTotal(k.weight), Slots: toOptionalTotal(k.slots)}
	figures = append(figures, cost.Figures()...)
	if left := k.BudgetLeft(); left.OK {
		figures = append(figures, rules.Figure{Key: "left", Label: "Coins left", Value: left})
	}
	return figures
}
