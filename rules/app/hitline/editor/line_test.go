package editor_test

import (
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/games"
	"pavise/rules/games/armourer"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
	"pavise/rules/internal/assert"
)

func TestQuestionIsAnsweredByAWordOrAPick(t *testing.T) {
	for _, answer := range []string{" limb\n", " l\n", "\nlimb\n", "\n li\n", "\n2\nlimb\n"} {
		c := apptest.NewSample(lurasko.Game)
		line := newLineField(c, sefa)
		line.typeText("mira 17 20" + answer)
		assert.Equal(t, joinHeadlines(c, mira, sefa), "17 damage, Unhurt")
		assert.Equal(t, len(line.Unapplied()), 0)
	}

	c := apptest.NewSample(lurasko.Game)
	line := newLineField(c, mira)
	line.typeText("17, 20 drive")
	assert.Equal(t, line.Preview().Describe(), "Mira: Damage 17, Drive 20")
	// Her reduced gambeson is 10-28 on the body and 6-18 on a limb.
	choices := line.Preview().ComputeResult(0).Choices
	assert.Equal(t, []string{choices[0].Report.Headline, choices[1].Report.Headline}, []string{"HALF: 8 damage", "FULL: 17 damage"})
	line.typeText("\n\n")
	line.Down()
	line.Down()
	assert.Equal(t, joinHeadlines(c, mira), "Unhurt")
	line.typeText("\n")
	entry := c.Log()[0]
	assert.Equal(t, entry.Text, "Mira: "+choices[1].Report.Summary())
	assert.Equal(t, entry.Attack, "Damage 17, Drive 20, Injury limb")
}

func TestNextLineIsNeverTakenForAnAnswer(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	line := newLineField(c, mira)
	line.typeText("mira 17 20\nsefa 18 30\n")
	assert.Equal(t, joinHeadlines(c, mira, sefa), "Unhurt, 9 damage")
	assert.Equal(t, line.Unapplied(), []string{"mira 17 20"})
	line.typeText("limb\n")
	assert.Equal(t, joinHeadlines(c, mira, sefa), "Unhurt, 9 damage")

	line.Clear()
	line.typeText("sefa 9\n 9 90 core\n\n")
	assert.ErrorContains(t, line.Problem(), `"sefa 9" is not finished`)
	assert.Equal(t, joinHeadlines(c, mira, sefa), "Unhurt, 9 damage")
}

func TestLineStaysUnappliedUntilAppliedOrDropped(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	line := newLineField(c, mira)
	line.typeText("17 20\nsfea 9 90 core\n" + strings.Repeat("gob1 1 1\ngob2 1 1\n", editor.MaxArchivedLines))
	assert.Equal(t, line.Unapplied(), []string{"sfea 9 90 core", "17 20"})
	line.typeText("tull")
	line.Clear()
	assert.Equal(t, len(line.Unapplied()), 2)

	line.selected = sefa
	line.Up()
	line.SetText("sea 9 90 core", sefa)
	line.SetText("sefa 9 90 core", sefa)
	line.typeText("\n")
	assert.Equal(t, line.Unapplied(), []string{"17 20"})
	line.Up()
	assert.Equal(t, line.Text(), "mira, 17 20")
	line.typeText(" limb\n")
	assert.Equal(t, joinHeadlines(c, mira, sefa), "17 damage, 9 damage")
	assert.Equal(t, len(line.Unapplied()), 0)

	line.typeText("nobody 1\nnoone 2\ngob1 1 1\n")
	line.Clear()
	assert.Equal(t, line.Unapplied(), []string{"nobody 1"})
}

func TestUnsupportedCommandGivesHint(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	assert.NoError(t, c.Execute(campaign.CreateEncounterCommand{Name: "Night Raid"}))
	newLineField(c, mira).assertLogged(t,
		"undo", "! to undo", "loot", `! type "clear foes"`, "next round", "! Pavise keeps no rounds",
		"night raid", "! Night Raid is an encounter")
}

func TestAnswerThatIsAlsoAHitIsRefused(t *testing.T) {
	c := apptest.NewSample(slots.Game)
	assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: "Mark"}, 1))
	before := c.Data()
	line := newLineField(c, 1)
	line.typeText("kai 12\n2\nmark 2\n")
	assert.ErrorContains(t, line.Problem(), `could answer "kai 12" or be a hit on Mark`)
	assert.Equal(t, c.Data(), before)
}

func TestLineWithNoDamageIsShownButNotApplied(t *testing.T) {
	c := apptest.NewSample(armourer.Game)
	before := c.Data()
	line := newLineField(c, 1)
	line.typeText("crushing\n")
	assert.Equal(t, line.Preview().ComputeResult(0).Report != nil, true)
	assert.ErrorContains(t, line.Problem(), "add the damage")
	assert.Equal(t, c.Data(), before)
}

func TestEachOfManyTargetsHasItsOwnAnswerInOneStep(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	assert.NoError(t, c.Execute(campaign.DuplicateCharacterCommand{Character: mira}))
	duplicate, before := apptest.GetLastCharacter(c).ID, apptest.NewCheckpoint(c)
	line := newLineField(c, 0)
	line.typeText("mira, gob1, mira 2, 17 20")
	for choice, expected := range []int{0, 2} {
		asked, _ := line.Preview().FindQuestion()
		assert.Equal(t, asked, expected)
		apptest.AssertAt(t, c, before)
		line.Pick(choice)
		line.typeText("\n")
	}
	assert.Equal(t, joinHeadlines(c, mira, duplicate), "8 damage, 17 damage")
	assert.Equal(t, c.UndoName(), "Hit Mira, Goblin 1, Mira 2")
	assert.NoError(t, c.Undo())
	apptest.AssertAt(t, c, before)
}

func TestQuestionForLastTargetOfLargeGroupIsAsked(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: "Rat", Side: rules.Foe}, 60))
	line := newLineField(c, 0)
	line.typeText("rats, mira 17 20\n")
	asked, isPending := line.Preview().FindQuestion()
	assert.Equal(t, []any{asked, isPending, line.Problem()}, []any{60, true, nil})
	line.typeText("limb\n")
	assert.Equal(t, len(c.LastStep().Entries), 61)
}

func TestDiceAreRolledOnceWhateverComesBetween(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	line := newLineField(c, 0)
	line.typeText("mira 2d6 + 3")
	assert.ErrorContains(t, line.Problem(), "Drive is needed")
	line.Clear()
	line.typeText("mira 20d100 20")
	assert.Equal(t, line.Preview().ComputeResult(0).ToRoll, "Enter rolls 20d100")
	line.typeText("\n")
	rolled := line.Preview().Rolls[0].String()
	line.typeText("sefa 20d100 30\n")
	line.Clear()
	line.typeText("mi 20d100 20 limb\n")
	assert.Equal(t, c.LastStep().Entries[0].Working[0], rolled)
	line.typeText("mi 20d100 20 limb\n")
	assert.Equal(t, c.LastStep().Entries[0].Working[0] == rolled, false)
}

// Whatever a game asks, the words that it shows beside a choice must pick that choice.
func TestEveryChoiceHasWordsThatPickIt(t *testing.T) {
	for _, game := range games.All {
		c, asked := apptest.NewSample(game), 0
		var checkChoices func(line string, character rules.CharacterID)
		checkChoices = func(line string, character rules.CharacterID) {
			preview, err := newLine(c).Interpreter.Preview(line, character)
			if err != nil {
				return
			}
			for _, choice := range preview.ComputeResult(0).Choices {
				asked++
				answered, err := newLine(c).Interpreter.Preview(line+" "+choice.Words, character)
				assert.NoError(t, err)
				assert.Equal(t, answered.ComputeResult(0).Report, choice.Report)
				checkChoices(line+" "+choice.Words, character)
			}
		}
		for _, character := range c.Characters() {
			for _, line := range []string{"17 20", "9 30 ranged", "12", "9 direct 3", "7 telling", "7 cutting or crushing"} {
				checkChoices(line, character.ID)
			}
		}
		assert.Equal(t, asked > 0, true)
	}
}
