package tableimport_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"pavise/rules"
	"pavise/rules/app/tableimport"
	"pavise/rules/internal/assert"
)

func TestSampleSuits(t *testing.T) {
	for _, name := range []string{"browser-armor.txt", "spaces-armor.txt", "excel-de-armor.csv"} {
		d := openAccepted(t, armor, readSample(t, name))
		assertRows(t, d, twoSuits...)
		var figures []string
		for _, row := range d.Drafts[0].Rows {
			for _, key := range []rules.Key{"range", "price", "weight", "slots"} {
				figures = append(figures, armor.Cell(env, row.Parsed, findField(armor, key), 7).Text)
			}
		}
		if actual := strings.Join(figures, " "); actual != "14-24 19 20 4 20-34 116 43 8" {
			t.Errorf("%s at WGT 7: %s", name, actual)
		}
	}
}

func TestSampleShields(t *testing.T) {
	assertRows(t, mustOpenTable(t, shields, readSample(t, "markdown-shields.md")),
		"Targe|3|2|5|2 + WGT/2|2|3 + WGT/2|no|no", "Door|5|-|12|10 + 2xWGT|4 + WGT/2|1200|no|no")
}

func TestSampleFaults(t *testing.T) {
	d := mustOpenTable(t, armor, readSample(t, "faulty-armor.csv"))
	assertProblems(t, d, `line 2, Armor range: "28-10" is reversed`, `line 3, Armor range: "28-Oct" is a date`,
		`line 4, Weight: "3 + WGT/0" divides by zero`, `line 6, Armor type: "Wool coat" is repeated`)
	if rows, err := d.Result(); rows != nil || err == nil {
		t.Errorf("a faulty draft gave %v, %v", rows, err)
	}
}

func TestLayoutsGiveTheSameRows(t *testing.T) {
	tabs := replaceAll(clean, ",", "\t")
	for name, text := range map[string]string{
		"commas":                 clean,
		"tabs":                   tabs,
		"semicolons":             replaceAll(clean, ",", ";", ".", ","),
		"bars":                   replaceAll(clean, ",", "|"),
		"named separator":        "sep=;\n" + replaceAll(clean, ",", ";"),
		"spaces after commas":    replaceAll(clean, ",", " , "),
		"all quoted":             `"` + strings.TrimSuffix(replaceAll(clean, ",", `","`, "\n", "\"\n\""), `"`),
		"quoted decimal comma":   replaceAll(clean, "9 + 1.5xWGT", `"9 + 1,5xWGT"`),
		"break in a quoted cell": replaceAll(clean, "Bone scale", "\"Bone\nscale\""),
		"break in a heading":     replaceAll(tabs, "Carry slots", "Carry slots\n(unworn)"),
		"CRLF":                   replaceAll(clean, "\n", "\r\n"),
		"CR":                     replaceAll(clean, "\n", "\r"),
		"no last line end":       strings.TrimSpace(clean),
		"titles":                 "Suits, 2nd edition\nAs of 3 May\n\n" + clean,
		"empty rows":             replaceAll(clean, "\n", "\n\n,,,,,,,\n"),
		"empty first column":     "," + replaceAll(clean, "\n", "\n,"),
		"trailing separators":    replaceAll(clean, "\n", ",,\n"),
		"section titles":         "Light suits\n" + headings + boneScale + "Heavy suits\n" + headings + bronzePlate,
		"repeated headings":      headings + boneScale + headings + bronzePlate,
		"a footnote":             clean + "\nPrices are in silver.\n",
		"a total":                clean + "Total,,,,,21,7,69\n",
		"another table below":    clean + "\nShield,Defense,Bonus\nTarge,3,5\n",
		"letter case": strings.ToUpper(headings) + replaceAll(boneScale+bronzePlate, "WGT", "wgt", "Medium", "MEDIUM",
			"Strict", "strict"),
		"headings as keys":  "name,material,range,noise,fit,weight,carry_slots,cost\n" + boneScale + bronzePlate,
		"typographic signs": replaceAll(clean, "-", " – ", "x", "×", " + ", "\u00a0+\u00a0"),
		"Markdown": "# Suits\n\n" + replaceAll("|"+headings+"-,-,-,-,-,-,-,-\n"+boneScale+bronzePlate, ",", " | ",
			"\n", " |\n|"),
		"Markdown without borders": replaceAll(headings+"---,---,---,---,---,---,---,---\n"+boneScale+bronzePlate, ",", " | "),
		"in a code fence":          "```csv\n" + clean + "```\n",
		"markup left in cells": replaceAll(clean, "Bone scale", "**Bone scale**", "Bronze plate", "<b>Bronze plate</b>&nbsp;",
			"High", "High."),
		"aligned with spaces": replaceAll(clean, ",", "    "),
	} {
		t.Run(name, func(t *testing.T) { assertRows(t, mustOpenTable(t, armor, text), twoSuits...) })
	}
}

func TestEncodings(t *testing.T) {
	// English prose with a single accent far down is what a detector most readily gets wrong.
	prose := strings.Repeat("It is the best of the things that the men of the north are said to have.\n", 30)
	text := prose + replaceAll(clean, "Bone scale", "Rüstung")
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) {
			data, err := e.NewEncoder().String(text)
			assert.NoError(t, err)
			d := mustOpenTable(t, armor, data)
			assertRows(t, d, replaceAll(twoSuits[0], "Bone scale", "Rüstung"), twoSuits[1])
			if hasNote := len(d.Notes()) > 0; hasNote != (e == charmap.Windows1252) {
				t.Errorf("notes: %q", d.Notes())
			}
		})
	}
}

func TestAnExportedRowIsARowWhateverItsName(t *testing.T) {
	assertRows(t, mustOpenTable(t, creatures, "Creature,Attack,Source\nImp,Claw,mine\nMonster,Attack,mine\nTotal,,mine\n"),
		"Imp||||||Claw||", "Monster||||||Attack||", "Total||||||||")
}

func TestWhatIsNotReadIsNoted(t *testing.T) {
	d := mustOpenTable(t, armor, "Suits\n"+replaceAll(clean, "Price\n", "Price,Color\n", "WGT\n", "WGT,red\n")+"Total,,,,,21,7,69,\n")
	expected := []string{`Left out, as a title or other text: line 1, "Suits"`,
		`Left out, as a title or other text: line 5, "Total,,,,,21,7,69,"`, `Not read: line 2, column 9, "Color"`}
	if actual := append(d.ListIgnoredText(), d.Notes()...); !slices.Equal(actual, expected) {
		t.Errorf("notes: %q", actual)
	}
}

func TestTabsLostKeepsAMaterialWhole(t *testing.T) {
	assertRows(t, mustOpenTable(t, armor, replaceAll(headings, ",", " ")+"Quartz plate Dira quartz 30-50 High Strict 9 3 400 + 40xWGT\n"),
		"Quartz plate|Dira quartz|30-50|High|Strict|9|3|400 + 40xWGT|quartz|no")
}

func TestMountedDefense(t *testing.T) {
	const rest = "\tArmor bonus\tWeight\tSlots\tPrice\nTarge\t"
	for source, expected := range map[string]string{
		"Defense" + rest + "3 (2 mounted)":         "3|2",
		"Defense" + rest + "3 (mounted: 2)":        "3|2",
		"Defense" + rest + "3, 2 if mounted":       "3|2",
		"Defense" + rest + "3 (not mounted)":       "3|-",
		"Defense (mounted)" + rest + "3 (2)":       "3|2",
		"Defense" + rest + "3/2":                   "3|2",
		"Defense\tMounted" + rest + "3\t2":         "3|2",
		"Defence\tMounted" + rest + "3\t—":         "3|-",
		"Mounted Defense\tDefense" + rest + "2\t3": "3|2",
	} {
		assertRows(t, mustOpenTable(t, shields, "Shield\t"+source+"\t+5\t1\t2\t3\n"), "Targe|"+expected+"|5|1|2|3|no|no")
	}
	for _, ambiguous := range []string{"3 (mounted)", "3 (+1 mounted)", "3 (-1 mounted)"} {
		assertProblems(t, mustOpenTable(t, shields, "Shield\tDefense"+rest+ambiguous+"\t+5\t1\t2\t3\n"), "line 2, ")
	}
}

func TestExponents(t *testing.T) {
	assertRows(t, mustOpenTable(t, materials, "Material,Price,Weight,Bonus\nBone,1.20E+01,5E-01,1E+00\n"), "Bone|x12|x0.5|x1|plain|no")
}

func TestMultipliers(t *testing.T) {
	assertRows(t, mustOpenTable(t, materials, "Material;Price;Weight;Armor bonus\nBone;x1.5;1,5x;150%\nHorn;1.5;× 1,5;3/2\n"),
		"Bone|x1.5|x1.5|x1.5|plain|no", "Horn|x1.5|x1.5|x1.5|plain|no")
}

func TestDashesAndQueriesAreNotStated(t *testing.T) {
	assertRows(t, mustOpenTable(t, creatures, "Creature,WGT,bCON,bSTR,Natural,Attack,Damage,Drive\nWisp,—,?,n/a,–,—,2d6 + 1,-\n"),
		"Wisp||||-|||2d6 + 1|")
}

func TestAssumedCellHasOrigin(t *testing.T) {
	d := mustOpenTable(t, shields, "Shield,Defense,Mounted,Bonus,Weight,Slots,Price\nTarge,3,?,5,1,2,3\n")
	if actual := d.Drafts[0].Rows[0].Cells[2]; actual != (tableimport.Cell{Text: rules.Dash, Origin: tableimport.Assumed}) {
		t.Errorf("mounted: %+v", actual)
	}
}
