package tableimport_test

import (
	"slices"
	"strings"
	"testing"

	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

const (
	spacedShields = "Shield Defense Mounted Bonus Weight Slots Price\n"
	wall          = "Wall 5 3 12 6 3 8\n"
	door          = "Door 4 1 10 20 6 1\n"
	wallRow       = "Wall|5|3|12|6|3|8|no|no"
	doorRow       = "Door|4|1|10|20|6|1|no|no"
)

func spacesToTabs(text string) string { return replaceAll(text, " ", "\t") }

func assertAnswers(t *testing.T, p tableimport.Problem, expected ...string) {
	t.Helper()
	var actual []string
	for _, a := range p.Answers {
		actual = append(actual, a.Label)
	}
	if !slices.Equal(actual, expected) || p.FirstIsSafe {
		t.Errorf("%s: got %q, safe %v\nexpected %q, none of them safe", p, actual, p.FirstIsSafe, expected)
	}
}

func assertNote(t *testing.T, page *tableimport.Page, expected string) {
	t.Helper()
	if notes := append(page.Notes(), page.ListIgnoredText()...); !slices.Contains(notes, expected) {
		t.Errorf("no %q among %q", expected, notes)
	}
}

func TestAmbiguousContinuationAsks(t *testing.T) {
	for _, layout := range []func(string) string{strings.Clone, spacesToTabs} {
		for _, below := range []string{"", door, strings.ToLower(door)} {
			page := openAccepted(t, shields, layout(spacedShields+wall)+"+ 2xWGT\n"+layout(below))
			p := assertProblems(t, page, `line 3: "+ 2xWGT"`)[0]
			assertAnswers(t, p, `Join above: Weight "6 + 2xWGT"`, `Join above: Slots "3 + 2xWGT"`,
				`Join above: Price "8 + 2xWGT"`, "Leave it out", "It is a row")
			chooseAnswer(t, p, "Join above: Weight")
			if rows := page.Drafts[0].Rows; rows[0].Parsed.Cells["weight"] != "6 + 2xWGT" || !rows[1].Joined {
				t.Errorf("%+v", rows)
			}
		}
	}
}

func TestWrappedLinesJoinTheirCells(t *testing.T) {
	for name, c := range map[string]struct {
		lines    string
		answers  []string
		expected string
	}{
		"a name's end": {wall + "shield\n", []string{"Join above"}, "Wall shield|5|3|12|6|3|8"},
		"a name and a formula": {wall + "shield + WGT\n", []string{`Join above: Shield "Wall shield", Slots`},
			"Wall shield|5|3|12|6|3 + WGT|8"},
		"two formulas": {wall + "+ WGT + 2xWGT\n", []string{`Join above: Weight "6 + WGT", Price`},
			"Wall|5|3|12|6 + WGT|3|8 + 2xWGT"},
		"a tail, then a footer": {wall + "shield\nMy Handbook 14\n", []string{"Join above", "Leave it out"},
			"Wall shield|5|3|12|6|3|8"},
		"a number inside a name": {"Mark 2 wall 5 3 12 6 3 8\n", nil, "Mark 2 wall|5|3|12|6|3|8"},
	} {
		t.Run(name, func(t *testing.T) {
			page := openAccepted(t, shields, spacedShields+c.lines+door)
			for _, label := range c.answers {
				chooseAnswer(t, page.Problems()[0], label)
			}
			assertRows(t, page, c.expected+"|no|no", doorRow)
		})
	}
}

func TestAFooterHasNoDefault(t *testing.T) {
	page := openAccepted(t, shields, spacedShields+wall+"Handbook 14\n"+door)
	assertAnswers(t, page.Problems()[0], `Join above: Shield "Wall Handbook 14"`, `Join below: Shield "Handbook 14 Door"`,
		"Leave it out", "It is a row")
}

func TestReadingsAreResolvedBeforeJoins(t *testing.T) {
	page := mustOpenTable(t, shields, spacedShields+"Wall 5 3 12 6 + 3 8\nshield 2xWGT\nGreat\nDoor 2 4 1 10 20 6 1\n")
	chooseAnswer(t, page.Problems()[0], "Choose for each row")
	chooseAnswer(t, assertProblems(t, page, "line 2: which", "line 5: which")[0], "Wall | 5 | 3 | 12 | 6 + | 3 | 8")
	for _, label := range []string{"Door 2 | 4", `Join above: Shield "Wall shield", Weight`, "Join below"} {
		chooseAnswer(t, page.Problems()[0], label)
	}
	assertRows(t, page, "Wall shield|5|3|12|6 + 2xWGT|3|8|no|no", replaceAll(doorRow, "Door", "Great Door 2"))
}

func TestAJoinMadeWithoutAskingIsListed(t *testing.T) {
	page := openAccepted(t, shields, spacedShields+"Wall 5 3 12 6 3 8 +\n2xWGT\n")
	assertRows(t, page, "Wall|5|3|12|6|3|8 + 2xWGT|no|no")
	assertNote(t, page, `Joined to "Wall" on line 2: line 3, "2xWGT"`)
}

func TestARowTypedWithSpaces(t *testing.T) {
	for _, separator := range []string{"\t", ",", ";", "|"} {
		page := mustOpenTable(t, shields, replaceAll(spacedShields+wall, " ", separator)+door)
		p := assertProblems(t, page, "line 3: it has spaces")[0]
		assertAnswers(t, p, "Door | 4 | 1 | 10 | 20 | 6 | 1", "Door 4 | 1 | (blank) | 10 | 20 | 6 | 1", "Skip this row")
		chooseAnswer(t, p, "Door")
		assertRows(t, page, wallRow, doorRow)
	}
	page := mustOpenTable(t, shields, spacesToTabs(spacedShields+wall)+"Door 4 1\t10\t20\t6\t1\n")
	chooseAnswer(t, assertProblems(t, page, "line 3: it has 5 cells under 7 headings")[0], "Door | 4")
	assertRows(t, page, wallRow, doorRow)
}

func TestAnOmittedChoiceIsLocatedThenChosen(t *testing.T) {
	page := mustOpenTable(t, armor, replaceAll(clean, "Strict,", ""))
	chooseAnswer(t, assertProblems(t, page, "line 3: it has 7 cells")[0], "Bronze plate | Bronze | 20-34 | High | (blank)")
	chooseAnswer(t, assertProblems(t, page, "line 3, Fit: this row has none")[0], "Use Strict")
	assertRows(t, page, twoSuits...)
}

func TestInformalCellNotation(t *testing.T) {
	page := mustOpenTable(t, shields, "Shield,Defense,Mounted,Bonus,Weight,Slots,Price,Spiked?\nDoor,4,no,1O,~~3~~ 2,6,Free,Y\n")
	chooseAnswer(t, assertProblems(t, page, `line 2, Bonus: "1O" has the letter O`)[0], "Use +10")
	assertRows(t, page, "Door|4|-|10|2|6|0|yes|no")
}

func TestWithoutAMaterialTheNameGivesTheKind(t *testing.T) {
	page := mustOpenTable(t, armor, "Suit,Range,Noise,Fit,Weight,Slots,Price\nQuartz Scale,2-9,Low,Loose,1,2,3\n"+
		"Standux mail,2-9,Low,Loose,1,2,3\n")
	assertRows(t, page, "Quartz Scale||2-9|Low|Loose|1|2|3|quartz|no", "Standux mail||2-9|Low|Loose|1|2|3|adamant|yes")
	assertNote(t, page, "No Material column, so not stated for Quartz Scale, Standux mail")
}

func TestASentenceInASheetIsNoRow(t *testing.T) {
	const sheet = "Creature,Resistance,WGT,bCON,bSTR\nImp,fire 10,1,2,3\n\nEach is made for one size, give or take 2.\n"
	assertRows(t, mustOpenTable(t, creatures, newWorkbook(t, sheet, nil)), "Imp|1|2|3||fire 10|||")
}

func TestAMergedCellIsQuotedOnce(t *testing.T) {
	page := parsePage(t, "slots", "<table><tr><th>Armor<th>Score<tr><td colspan=2>Light<tr><td>Bark<td>4</table>")
	assertNote(t, page, `Left out, as a title or other text: line 2, "Light"`)
}

func TestCheckpointRevertsAnswers(t *testing.T) {
	page := openAccepted(t, shields, spacedShields+wall+"shield\n"+door)
	page.Drafts[0].OverrideCell(0, findField(shields, "price"), "9")
	restore := page.Checkpoint()
	chooseAnswer(t, page.Problems()[0], "Join above")
	page.Drafts[0].OverrideCell(0, findField(shields, "price"), "7")
	page.Drafts[0].ReadAs(materials)
	restore()
	chooseAnswer(t, assertProblems(t, page, `line 3: "shield"`)[0], "Join below")
	assertRows(t, page, replaceAll(wallRow, "8", "9"), "shield "+doorRow)
}

func TestEachGamesExportIsLikeliestItsOwn(t *testing.T) {
	for _, game := range games.All {
		for _, table := range game.Tables {
			var text strings.Builder
			assert.NoError(t, tableimport.Export(&text, table, nil))
			file, err := tableimport.Paste(text.String())
			assert.NoError(t, err)
			if other := file.FindBetterGame(game, games.All); other != nil {
				t.Errorf("%s's %s were taken for %s's", game.Name, table.Title, other.Name)
			}
		}
	}
}

func TestWithTabsLostAnAmbiguousNameAsks(t *testing.T) {
	assertProblems(t, parsePage(t, "slots", "Armor Base Score Feature\nBone coat mk 2\nof old 1 -\n"), "line 1: the tabs are lost")
	assertProblems(t, parsePage(t, "armourer", "Helm Qualities Enc.\nBone Vest - \n"), "line 1: the tabs are lost")
	assertProblems(t, parsePage(t, "armourer", "Helm Qualities Enc.\nBone - 1\nReed - \n\nThe end.\n"), "line 1: the tabs are lost, so 2 rows")
}

func TestWithTabsLostARepeatedWordHidesNoTable(t *testing.T) {
	const (
		first  = "Shield Bonus Mounted Slots Usual Weight Usual Defense Usual Price Usual Can be spiked\nBone 1 1 1 1 1 1 yes\n"
		second = "\nMaterial Price Weight Armor bonus Kind\nHorn x1 x1 x1 Plain\n"
	)
	if page := parsePage(t, "lurasko", first+second); len(page.Drafts) != 2 {
		t.Errorf("found %d tables of 2", len(page.Drafts))
	}
}

func TestWithTabsLostATableWithNoReadableRowAsks(t *testing.T) {
	const armor = "Armor SP Defense Armor Points Durability\nBone Full 1 1\n\n"
	assertProblems(t, parsePage(t, "stamina", armor+"Shield Size Armor Points Durability\nBone\ncoat Small 1 \n"), "line 4: the tabs are lost")
}

func TestWithTabsLostANameOverASentenceAsks(t *testing.T) {
	const rows = "Bone 1 - Supple\nBone\nVest of the north 1 - Takes 2 hands to put on.\n"
	assertProblems(t, parsePage(t, "slots", "Armor Base Score Feature Notes\n"+rows), "line 1: the tabs are lost", "line 3")
}

func TestWithTabsLostTwoUnknownWordsHideNoTable(t *testing.T) {
	page := parsePage(t, "awry", "Shield awry chance Usual Cost Usual Weight\nBone 1 1 1\n")
	if len(page.Drafts) != 1 || len(page.Drafts[0].Rows) != 1 {
		t.Errorf("found %+v", page.Drafts)
	}
}
