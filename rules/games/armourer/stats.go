package armourer

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

func listStats(env *rules.Env, c character) []rules.Stat {
	typed := c.typedQualities()
	list := common.StatList{Section: "Protection"}
	list.AddCount("Resistance", c.computeResistance(nil, attack{}))
	list.AddCount("Melee Defense", c.meleeDefense(nil))
	list.AddCount("Ranged Defense", c.rangedDefense(nil))
	list.Add(string(deflecting), typed.formatRatings(deflecting))
	list.Add(string(vulnerable), typed.formatRatings(vulnerable))
	list.AddScored("Crit roll modifier", rules.Mod(c.criticalModifier(nil, 0)), c.helmRating())
	if others := c.otherQualities(); others != nil {
		list.Add("Other qualities", rules.Text(strings.Join(others, ", ")))
	}

	types := c.listDamageTypes(env)
	list.Section = "Resistance by type"
	for _, t := range types {
		list.AddCount("Against "+string(t), c.computeResistance(nil, attack{kind: t}))
	}
	list.Section = "Bane Dice by type"
	for _, t := range types {
		inMelee := c.computeBane(nil, attack{kind: t, attackRange: melee})
		atRange := c.computeBane(nil, attack{kind: t, attackRange: ranged})
		list.AddScored(string(t)+" attacks", rules.Text(fmt.Sprintf("%d melee, %d ranged", inMelee, atRange)), inMelee+atRange)
	}
	return list.Stats
}

func (p wearer) otherQualities() []string {
	var others []string
	for _, g := range p.worn {
		if g != nil {
			others = append(others, g.unrecognized...)
		}
	}
	return others
}

// maxListedTypes is how many damage types fit side by side.
const maxListedTypes = 6

// listDamageTypes returns the table's first damage types, and any other that the gear names.
func (p wearer) listDamageTypes(env *rules.Env) []damageType {
	rows := env.Rows(typeTableID)
	var types []damageType
	for _, row := range rows[:min(len(rows), maxListedTypes)] {
		types = append(types, damageType(row.Name()))
	}
	for _, q := range p.typedQualities().rated {
		if !slices.ContainsFunc(types, q.damageType.equals) {
			types = append(types, q.damageType)
		}
	}
	return types
}
