package tableimport_test

import "testing"

func TestInvalidCellsCanBeCorrected(t *testing.T) {
	d := mustOpenTable(t, armor, readSample(t, "faulty-armor.csv"))
	d.Drafts[0].OverrideCell(0, findField(armor, "range"), "10 to 28")
	d.Drafts[0].Skip(1, true)
	d.Drafts[0].OverrideCell(2, findField(armor, "weight"), "3 + WGT/2")
	chooseAnswer(t, assertProblems(t, d, "line 6")[0], "Keep line 6")
	assertRows(t, d, "Reed coat|Reed|10-28|Low|Loose|3|2|4|plain|no", "Felt coat|Cloth|8-20|Low|Loose|3 + WGT/2|2|4|plain|no",
		"Wool coat|Cloth|9-21|Low|Loose|3|2|4|plain|no")
}

// Each source has one ambiguity, and the right answer gives the two suits.
func TestAmbiguitiesAreReported(t *testing.T) {
	for name, c := range map[string]struct{ source, problem, answer string }{
		"unknown heading":  {replaceAll(clean, "Price", "Silver"), `line 1: column 8, "Silver", is not known`, "Read as Price"},
		"misspelt heading": {replaceAll(clean, "Material", "Materail"), `line 1: column 2, "Materail"`, "Read as Material"},
		"two candidates": {replaceAll(clean, "Price\n", "Price,Cost\n", "WGT\n", "WGT,1\n"),
			"line 1, Price: more than one column", "Use column 8"},
		"no headings": {boneScale + bronzePlate, "line 1: no heading is known", "Read them as shown"},
		"foreign headings": {"Nom,Matière,Plage,Bruit,Coupe,Poids,Cases,Prix\n" + boneScale + bronzePlate,
			"line 1: these are not this game's headings: Nom, Matière", "Read them"},
		"unquoted comma": {replaceAll(clean, "1.5", "1,5"), "line 2: it has 9 cells under 8 headings",
			"Bone scale | Bone | 14-24 | Medium | Moderate | 6 + 2xWGT | 2 + WGT/3 | 9 + 1,5xWGT"},
		"decimal or not": {replaceAll(clean, ",", ";", "1.5", "1,500"), `line 2, Price: "1,500" could be thousands or a decimal`,
			"Decimal"},
	} {
		t.Run(name, func(t *testing.T) {
			d := mustOpenTable(t, armor, c.source)
			chooseAnswer(t, assertProblems(t, d, c.problem)[0], c.answer)
			assertRows(t, d, twoSuits...)
		})
	}
}

func TestOneAnswerResolvesAColumnsSeparator(t *testing.T) {
	d := mustOpenTable(t, armor, replaceAll(clean, ",", ";", "9 + 1.5xWGT", "1,200", "60 + 8xWGT", "2,500"))
	chooseAnswer(t, assertProblems(t, d, "line 2, Price", "line 3, Price")[0], "Thousands: 1200")
	assertRows(t, d, replaceAll(twoSuits[0], "9 + 1.5xWGT", "1200"), replaceAll(twoSuits[1], "60 + 8xWGT", "2500"))
}

func TestMissingCellDoesNotShiftColumns(t *testing.T) {
	d := mustOpenTable(t, creatures, "Creature,WGT,bCON,bSTR\nImp,3,2\n")
	chooseAnswer(t, assertProblems(t, d, "line 2: it has 3 cells under 4 headings")[0], "Imp | (blank) | 3 | 2")
	assertRows(t, d, "Imp||3|2|||||")
}

func TestTruncatedRowIsNotATitle(t *testing.T) {
	assertProblems(t, openAccepted(t, armor, replaceAll(clean, ",", " ")+"Rag coat Felt 4-9 Low\n"),
		`line 4: "Rag coat Felt 4-9 Low" is in the table`)
}

func TestMultiplierIsNotParsedAsThousands(t *testing.T) {
	d := mustOpenTable(t, materials, "Material\tPrice\tWeight\tBonus\nHorn\t1,000\t1\t1\n")
	chooseAnswer(t, assertProblems(t, d, `line 2, Price: "1,000" could be thousands or a decimal`)[0], "Decimal")
	assertRows(t, d, "Horn|x1|x1|x1|plain|no")
}

func TestCellsThatCannotBeRead(t *testing.T) {
	for cell, expected := range map[string]string{
		"":           "this row has none, and every suit needs one",
		"#REF!":      "the cell holds a spreadsheet's error",
		"12 kg":      `"12 kg" is in kg, but Lur-Asko counts this in lb`,
		"1O":         `"1O" has the letter O in place of a digit`,
		"1.200":      `"1.200" could be thousands or a decimal`,
		"2026-01-02": `"2026-01-02" is a date`,
		"1/2/2026":   `"1/2/2026" is a date`,
		"2-Jan":      `"2-Jan" is a date`,
	} {
		assertProblems(t, mustOpenTable(t, armor, replaceAll(clean, "6 + 2xWGT", cell)), "line 2, Weight: "+expected)
	}
}

func TestAMissingColumnIsOneProblem(t *testing.T) {
	d := mustOpenTable(t, armor, replaceAll(clean, ",Fit", "", ",Moderate", "", ",Strict", ""))
	assertProblems(t, d, "line 1, Fit: this column is needed, and is missing")
	d.Drafts[0].OverrideCell(0, findField(armor, "fit"), "moderate")
	d.Drafts[0].OverrideCell(1, findField(armor, "fit"), "strict")
	assertRows(t, d, twoSuits...)
}

func TestRemap(t *testing.T) {
	d := mustOpenTable(t, armor, replaceAll(clean, "Weight", "Price", "Price", "Weight"))
	d.Drafts[0].Remap(5, findField(armor, "weight"))
	assertProblems(t, d, `line 1: column 8, "Weight", is not known; it may be Price`)
	d.Drafts[0].Remap(7, findField(armor, "price"))
	assertRows(t, d, twoSuits...)
}

func TestAnOverrideKeepsColumnsTheSourceLacks(t *testing.T) {
	assertRows(t, mustOpenTable(t, creatures, "Creature,Drive\ngoblin,19\n"), "goblin|4|4|2|-|-|Hatchet|16|19")
}
