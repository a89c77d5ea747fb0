package tableimport_test

import (
	"strings"
	"testing"

	"pavise/rules"
)

func commasToTabs(text string) string { return replaceAll(text, ",", "\t") }

// These are read without a question.
func TestCommonLayouts(t *testing.T) {
	const targe = "Targe|3|2|5|1|2|3|no|no"
	for name, c := range map[string]struct {
		game     rules.GameID
		source   string
		expected []string
	}{
		"extra words": {"lurasko",
			commasToTabs("Shield Name,Base Defense,Defense when mounted,Wooden Armor Bonus,Base Weight,Slots used,Base Price\n" +
				"Targe,3,2,5,1,2,3\n"), []string{targe}},
		"a heading over two": {"lurasko",
			commasToTabs("Shield,Defense,,Bonus,Weight,Slots,Price\n,On foot,Mounted,,(lb),,\nTarge,3,2,5,1 lbs.,2 slots,3 coins*\n"),
			[]string{targe}},
		"a blank first heading": {"lurasko", ",Defense,Mounted,Bonus,Weight,Slots,Price\nTarge,3,2,5,1,2,3\n", []string{targe}},
		"blank lines between cells": {"lurasko",
			replaceAll("Shields,Shield,Defense,Mounted,Bonus,Weight,Slots,Price,Targe,3,2,5,1,2,3,That is all.", ",", "\n\t\n"),
			[]string{targe}},
		"weapons beside the shields": {"lurasko",
			commasToTabs("Name,Damage,Reach,Weight,Price\nSword,9,1,3,20\n\nShield,Defense,Mounted,Bonus,Weight,Slots,Price\n" +
				"Targe,3,2,5,1,2,3\n\nPlace,Days,Guards,Inns,Forges,Wells,Gates\nDira,3,2,5,1,2,3\n"), []string{targe}},
		"a title and prose right after the rows": {"lurasko",
			commasToTabs("Shield,Defense,Mounted,Bonus,Weight,Slots,Price\nTarge,3,2,5,1,2,3\n") +
				"Spikes\nA shield may have 2 spikes.\n",
			[]string{targe}},
		"merged cells and raised marks in HTML": {"awry", `<table><tr><th rowspan=2>Armour<th rowspan=2>Category
			<th colspan=3>Protection<th rowspan=2>Awry<tr><th>Slash<th>Crush<th>Pierce<tr><td colspan=6>Light ones
			<tr><td>Bone<sup>1</sup><td rowspan=2>Light<td colspan=3>1<td>2<sup>3</sup>
			<tr><td><p>Reed<p>coat<td>0<td>1<td>2<td>3</table>`,
			[]string{"Bone|light|0|1|1|1||2||0|||", "Reed coat|light|0|0|1|2||3||0|||"}},
		"merged headings as a browser copies them": {"awry",
			commasToTabs("Armour,Category,Protection,Awry\nSlash,Crush,Pierce\nBone,Light,1,2,3,4\n"),
			[]string{"Bone|light|0|1|2|3||4||0|||"}},
		"the title says which table": {"slots",
			"# Armor\n\nName|Score|Feature\n-|-|-\nBark|4|-\n\n# Shields\n\nName|Score|Feature\nLid|1|-\n",
			[]string{"Bark|4|-|0|0|-", "Lid|1|-|0|0|-"}},
		"a saved page with scripts": {"slots", "<!-- saved --><script>a = /-|<table>/</script><table><tr><th>Armor<th>Score" +
			"<tr><td>Bark<td>4</table>", []string{"Bark|4||0|0|-"}},
		"stars in a formula": {"lurasko", "|Suit|Price|\n|-|-|\n|[Gambeson](#g)|2*3*WGT|\n",
			[]string{"Gambeson|Cloth|10-28|Low|Loose|2 + WGT/2|2 + WGT/3|6xWGT|plain|no"}},
		"only the mounted figure": {"lurasko", "Shield,Mounted Defense\nKite (house),1\n",
			[]string{"Kite (house)|4|1|10|5 + WGT|2 + WGT/3|4 + WGT|yes|no"}},
		"a new feature changes its modifiers": {"slots", "Name,Feature\nChainmail Armor,Noisy: -1 to Agility\n",
			[]string{"Chainmail Armor|5|Noisy: -1 to Agility|0|-1|-"}},
		"multipliers in words": {"lurasko", "Material,Price,Weight,Bonus\nHorn,Double,half,Normal\n",
			[]string{"Horn|x2|x0.5|x1|plain|no"}},
		"a row of words is no second heading": {"slots", "Shield|Trait|Feature\nLid|Agility|+1 to Armor Score\n",
			[]string{"Lid|1|+1 to Armor Score|0|0|-"}},
		"a tier is no figure of ours": {"slots", "Tier,Name,Base Score\n1,Bark,4\n", []string{"Bark|4||0|0|-"}},
	} {
		t.Run(name, func(t *testing.T) { assertRows(t, parsePage(t, c.game, c.source), c.expected...) })
	}
}

// Each of these has a problem that one answer resolves.
func TestOneAnswerResolvesEachProblem(t *testing.T) {
	const shieldHeadings = "Shield,Defense,Bonus,Weight,Slots,Price\n"
	for name, c := range map[string]struct {
		game                    rules.GameID
		source, problem, answer string
		expected                []string
	}{
		"a title among the rows": {"lurasko", headings + boneScale + "Heavy suits\n" + bronzePlate,
			`line 3: "Heavy suits" is in the table`, "Leave it out", twoSuits},
		"half a name": {"lurasko", commasToTabs(replaceAll(clean, "Bronze plate", "Bronze\nPlate")),
			`line 3: "Bronze" is in the table`, "Join below", []string{twoSuits[0], replaceAll(twoSuits[1], "plate", "Plate")}},
		"half a price": {"lurasko", commasToTabs(replaceAll(clean, "60 + 8xWGT", "8xWGT\n- 1")),
			`line 4: "- 1" is in the table`, `Join above: Price`,
			[]string{twoSuits[0], replaceAll(twoSuits[1], "60 + 8xWGT", "8xWGT - 1")}},
		"mounted Defense with the tabs lost": {"lurasko",
			"Shield type Defense Mounted Defense Armor bonus (wood) Weight Carry slots Base Price\nTarge 3 2 5 1 2 3\n",
			"line 1: the tabs are lost", "Use the likeliest", []string{"Targe|3|2|5|1|2|3|no|no"}},
		"tabs lost": {"lurasko", replaceAll(clean, ",", " "), "line 1: the tabs are lost", "Use the likeliest", twoSuits},
		"tabs lost, non-breaking spaces": {"lurasko", replaceAll(clean, ",", " ", " + ", "\u00a0+\u00a0"),
			"line 1: the tabs are lost", "Use the likeliest", twoSuits},
		"a reversed range": {"lurasko", replaceAll(clean, "14-24", "24-14"), "line 2, Armor range", "Use 14-24", twoSuits},
		"a merged cell": {"lurasko", replaceAll(clean, "High", ""), "line 3, Noise level: this row has none", "Use Medium",
			[]string{twoSuits[0], replaceAll(twoSuits[1], "High", "Medium")}},
		"half as much again": {"lurasko", "Material,Price,Weight,Bonus\nHorn,1,1,+50%\n", "line 2, Bonus", "Use x1.5",
			[]string{"Horn|x1|x1|x1.5|plain|no"}},
		"prices in hundreds": {"lurasko", replaceAll(clean, "Price", "Price (x100)"), "line 1, Price (x100)", "Use the figures",
			twoSuits},
		"a modifier in a note": {"slots", "Armor,Score,Notes\nBark,4,-1 to Evasion\n", "line 2, Evasion", "Use -1",
			[]string{"Bark|4||-1|0|-1 to Evasion"}},
		"a missing choice": {"awry", "Armour,S,C,P,Awry\nPelt,1,0,0,+1\n", "line 1, Category", "All are Light",
			[]string{"Pelt|light|0|1|0|0||1||0|||"}},
		"kilograms": {"lurasko", replaceAll(clean, "Weight", "Weight (kg)"),
			`line 1, Weight (kg): the figures are in kg, but Lur-Asko counts this in lb`,
			"Use the figures", twoSuits},
		"an unknown figure": {"lurasko", replaceAll(shieldHeadings, "\n", ",On a horse\n") + "Targe,3,5,1,2,3,2\n",
			`line 1: column 7, "On a horse", is not known; it may be Mounted`, "Read as Mounted",
			[]string{"Targe|3|2|5|1|2|3|no|no"}},
		"a figure in a footnote": {"lurasko", shieldHeadings + "Targe,3*,5,1,2,3\n\n* 2 when mounted\n",
			`line 4: "* 2 when mounted" is in the table`, "Leave it out", []string{"Targe|3|-|5|1|2|3|no|no"}},
		"a penalty without its sign": {"awry", "Armour,Category,Slash,Crush,Pierce,Awry,Move penalty\nBone,Light,1,1,1,1,2\n",
			"line 1, Move penalty: these penalties", "Make them negative", []string{"Bone|light|0|1|1|1||1||-2|||"}},
		"a modifier in other words": {"slots", "Name,Base Score,Feature\nBark,4,Evasion -1\n",
			"line 2, Evasion: the row's text names this", "Use -1", []string{"Bark|4|Evasion -1|-1|0|-"}},
		"a feature in two columns": {"slots", "Name,Base Score,Feature,Effect\nBark,4,Bulky,-1 to Evasion\n",
			`line 1: column 4, "Effect"`, "Add it to Feature", []string{"Bark|4|Bulky: -1 to Evasion|-1|0|-"}},
		"armor or shields": {"slots", "Name,Score\nLid,1\n", "line 1: these headings could be", "Read as Shields",
			[]string{"Lid|1||0|0|-"}},
		"a struck figure": {"slots", "<table><tr><th>Armor<th>Score<tr><td>Bark<td><s>3</s><tr><td>Reed<td>2</table>",
			"line 2, Score", "Skip this row", []string{"Reed|2||0|0|-"}},
		"a cell too many in Markdown": {"slots", "|Armor|Score|\n|-|-|\n|Bark|2|4|\n",
			"line 3: it has 3 cells", "Drop the last", []string{"Bark|2||0|0|-"}},
		"a name in two tables": {"lurasko", clean + "\nSuit,Range\nGambeson,1-2\n\nSuit,Price\nGambeson,5\n",
			`line 9, Suit: "Gambeson" is repeated`, "Keep line 9",
			append(twoSuits[:2:2], "Gambeson|Cloth|10-28|Low|Loose|2 + WGT/2|2 + WGT/3|5|plain|no")},
	} {
		t.Run(name, func(t *testing.T) {
			page := parsePage(t, c.game, c.source)
			chooseAnswer(t, assertProblems(t, page, c.problem)[0], c.answer)
			assertRows(t, page, c.expected...)
		})
	}
}

func TestAWrappedNameStaysWhole(t *testing.T) {
	page := openAccepted(t, armor, readSample(t, "pdf-wrapped-name.txt"))
	chooseAnswer(t, assertProblems(t, page, `line 6: "42"`)[0], "Leave it out")
	assertRows(t, page, twoSuits[0], replaceAll(twoSuits[1], "Bronze plate", "Reinforced bronze plate"),
		"Felt coat|Cloth|8-20|Low|Loose|3|2|4|plain|no")
}

func TestHouseFiguresNeverFillARealRow(t *testing.T) {
	_, err := parsePage(t, "lurasko", "Shield,Defense\nHeater,9\n").Result()
	if err == nil || !strings.Contains(err.Error(), "is missing") {
		t.Error(err)
	}
}
