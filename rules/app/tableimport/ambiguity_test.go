package tableimport_test

import (
	"testing"

	"pavise/rules"
)

const spacedSuitHeadings = "Suit Material Range Noise Fit Weight Slots Price\n"

func TestARowWithOneReadingDoesNotAsk(t *testing.T) {
	for name, c := range map[string]struct {
		game             rules.GameID
		source, expected string
	}{
		"a known material": {"lurasko", spacedSuitHeadings + "Coat mk 2 Steel 14-24 Low Loose 1 2 3\n",
			"Coat mk 2|Steel|14-24|Low|Loose|1|2|3|metallic|no"},
		"only required columns": {"lurasko", "Material Price Weight Bonus\nBlack horn x2 x1 x3\n", "Black horn|x2|x1|x3|plain|no"},
		"a blank last note":     {"slots", "Armor Score Feature\nBark vest 4\n", "Bark vest|4||0|0|-"},
		"aligned with spaces":   {"awry", "Shield  Awry  Cost  Weight\nTarge 2  1  10  3\n", "Targe 2|1|10|3"},
	} {
		t.Run(name, func(t *testing.T) { assertRows(t, parsePage(t, c.game, c.source), c.expected) })
	}
}

func TestAmbiguousRowsAskOnceForTheTable(t *testing.T) {
	page := parsePage(t, "awry", "Shield Awry Cost Weight\nTarge 1 10 3\nLid 2 4\nWall mk 2 3 40 9\n")
	problem := assertProblems(t, page, "line 1: the tabs are lost, so 3 rows")[0]
	assertAnswers(t, problem, "Use the likeliest reading", "Choose for each row", "Skip this table")
	chooseAnswer(t, problem, "Use the likeliest reading")
	assertRows(t, page, "Targe|1|10|3", "Lid|2|4|", "Wall mk 2|3|40|9")
}

func TestAnotherReadingCanBeChosen(t *testing.T) {
	page := parsePage(t, "awry", "Shield Awry Cost Weight\nLid 2 4\n")
	chooseAnswer(t, page.Problems()[0], "Choose for each row")
	chooseAnswer(t, assertProblems(t, page, "line 2: which reading is right?")[0], "Lid | 2 | (blank) | 4")
	assertRows(t, page, "Lid|2||4")
}

// Each row has one valid reading, which a missing or surplus cell explains equally well.
func TestAMissingOrSurplusCellAsks(t *testing.T) {
	for _, source := range []string{
		spacedShields + "Wall 5 3 12 6 3\n",
		"Material Price Weight Bonus\nHorn 2 1 1 1\n",
		spacedSuitHeadings + "Vest Steel 1-9 Low Loose 1 2 3 Coat Steel 14-24 Low Loose 1 2 3\n",
	} {
		assertProblems(t, parsePage(t, "lurasko", source), "line 1: the tabs are lost")
	}
}

func TestAcceptingLeavesASkippedRowAmbiguous(t *testing.T) {
	page := mustOpenTable(t, shields, spacedShields+wall+door)
	page.Drafts[0].Skip(1, true)
	page.AcceptLikeliestReadings()
	assertRows(t, page, wallRow)
	page.Drafts[0].Skip(1, false)
	assertProblems(t, page, "line 1: the tabs are lost, so 1 row")
}
