package campaign_test

import (
	"encoding/json/v2"
	"html"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/app/share"
	"pavise/rules/app/sheet"
	"pavise/rules/app/store"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

// contract is what the tabs, the campaign and the command line rely on in any game.
type contract struct {
	*rules.Game
	env *rules.Env
}

func TestEveryGameMeetsTheContract(t *testing.T) {
	t.Parallel()
	for _, game := range games.All {
		g := contract{game, catalog.NewBuiltInEnv(game)}
		t.Run(string(game.ID), func(t *testing.T) {
			t.Parallel()
			t.Run("example values give a result", g.testExampleValues)
			t.Run("every row can be described, built, hit and equipped", g.testRows)
			t.Run("any input gives a result or field errors", g.testRandomInput)
			t.Run("odds agree with brute force", g.testOdds)
			t.Run("example lines apply", g.testExampleLines)
			t.Run("actions and rounds are undoable", g.testActionsAndRounds)
			t.Run("any fight can be undone, reopened, copied and printed", g.testRandomFight)
			t.Run("a correction equals the correct entry", g.testCorrectionEqualsCorrectEntry)
		})
	}
}

func (g contract) testExampleLines(t *testing.T) {
	lines := editor.New(apptest.NewSample(g.Game), editor.SavedLines{}).ListExamples()
	if len(lines) == 0 {
		t.Fatal("there are no example lines")
	}
	for _, line := range lines {
		c := apptest.NewSample(g.Game)
		apptest.AssertUndoable(t, c, func() error { return apptest.EnterLine(editor.New(c, editor.SavedLines{}), line, 0) })
		if len(c.Log()) == 0 {
			t.Errorf("%s was not logged", line)
		}
	}
}

// newActionCommand uses the values that an action opens with, and the minimum for any number that it leaves to the user.
func (g contract) newActionCommand(target rules.CharacterID, action rules.Action) campaign.ActionCommand {
	inputs := rules.ExampleValues(action.Fields).Merge(action.InitialValues)
	for _, field := range action.Fields {
		if field.Kind == rules.NumberField && inputs[field.Key]+field.Default == "" && !field.Optional {
			inputs[field.Key] = strconv.Itoa(field.Min)
		}
	}
	inputs, rolls := g.env.RollDice(action.Fields, g.getActiveValues(action.Fields, inputs), apptest.NewRand())
	return campaign.ActionCommand{Target: target, Action: action.ID, On: !action.On, Inputs: inputs, Rolls: rolls}
}

func (g contract) listEnabledActions(character rules.Character) []rules.Action {
	return slices.DeleteFunc(g.Actions(g.env, character), func(action rules.Action) bool { return action.DisabledReason != "" })
}

func (g contract) testActionsAndRounds(t *testing.T) {
	c := apptest.NewSample(g.Game)
	assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: "Only a name"}, 1))
	for _, character := range c.Characters() {
		usedIDs := map[rules.ActionID]bool{"": true}
		for _, action := range g.Actions(g.env, character) {
			if usedIDs[action.ID] {
				t.Errorf("%s has no unique ID", action.Label)
			}
			usedIDs[action.ID] = true
		}
		for _, action := range g.listEnabledActions(character) {
			executeUndoable(t, c, g.newActionCommand(character.ID, action))
			if action.Fields == nil && reflect.DeepEqual(apptest.GetCharacter(c, character.ID), character) {
				t.Errorf("%s changed nothing", action.StepName)
			}
			g.assertValidReport(t, apptest.GetStatus(c, character.ID))
			assert.NoError(t, c.Undo())
		}
	}
	for _, round := range g.Rounds {
		executeUndoable(t, c, campaign.RoundCommand{Round: round.ID})
		for _, line := range c.LastStep().Entries[0].Working {
			if name, sentence, _ := strings.Cut(line, ": "); strings.HasPrefix(sentence, name) {
				t.Errorf("%q repeats the name", line)
			}
		}
	}
}

// applyRandomStep makes one change: a hit, an action, a round, a new sheet or a new piece.
func (g contract) applyRandomStep(t *rapid.T, c *campaign.Campaign) {
	character := drawItem(t, "character", c.Characters())
	switch rapid.SampledFrom([]string{"hit", "hit", "action", "round", "sheet", "piece"}).Draw(t, "step") {
	case "hit":
		attack, rolls := g.Hit.Roll(g.env, g.drawValues(t, g.Hit.Attack), apptest.NewRand())
		attack = drawChoices(t, c, character, attack)
		outcome, err := g.Hit.Resolve(g.env, &character, attack)
		assertOnlyFieldErrors(t, err)
		if err == nil {
			g.assertValidReport(t, outcome.Report)
			executeUndoable(t, c, campaign.HitCommand{Target: character.ID, Attack: attack, Rolls: rolls})
		}
	case "action":
		if actions := g.listEnabledActions(character); len(actions) > 0 {
			executeUndoable(t, c, g.newActionCommand(character.ID, drawItem(t, "action", actions)))
		}
	case "round":
		executeUndoable(t, c, campaign.RoundCommand{Round: drawItem(t, "round", g.Rounds).ID})
	case "sheet":
		p := profile.Profile{Name: character.Name, Side: character.Side, Sheet: g.drawValues(t, g.Sheet)}
		apptest.AssertUndoable(t, c, func() error {
			assertOnlyFieldErrors(t, apptest.SetProfile(c, character.ID, p))
			return nil
		})
	case "piece":
		kind := drawItem(t, "kind", g.Pieces)
		built, err := kind.Build(g.env, rules.Record{Values: g.drawValues(t, kind.Inputs())}, character.CharacterRef)
		assertOnlyFieldErrors(t, err)
		if err == nil {
			executeUndoable(t, c, campaign.GivePieceCommand{Piece: built.Piece, To: character.ID})
			execute(t, c, campaign.SetEquippedCommand{Piece: c.Gear(character.ID)[len(character.Pieces)].ID, Equipped: true})
		}
	}
	g.assertValidReport(t, apptest.GetStatus(c, character.ID))
}

func (g contract) testRandomFight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := apptest.NewRepository()
		document, recipient := assert.Must(r.CreateSample(g.Game)), apptest.NewBlank(g.Game)
		t.Cleanup(func() { _ = document.Close() })
		c := document.Campaign
		for range rapid.IntRange(1, 12).Draw(t, "step count") {
			g.applyRandomStep(t, c)
		}

		card := html.UnescapeString(string(assert.Must(sheet.RenderPartyCard(g.Game, c.Env(), c.Name(), c.Characters()))))
		for _, character := range c.Characters() {
			if character.Side == rules.Party {
				assert.Contains(t, card, character.Name)
			}
			id, notes := apptest.PasteCharacter(t, recipient, share.Format(c, character))
			assert.Equal(t, notes, nil)
			actual, expected := apptest.GetStatus(recipient, id), apptest.GetStatus(c, character.ID)
			if !reflect.DeepEqual(actual, expected) { // far faster than go-cmp
				assert.Equal(t, actual, expected)
			}
		}

		assert.NoError(t, document.Close())
		reopened := assert.Must(r.Open(document.File()))
		assert.NoError(t, reopened.Close())
		apptest.AssertAt(t, reopened.Campaign, apptest.NewCheckpoint(c))
		encode := func(c *campaign.Campaign) string {
			return string(assert.Must(json.Marshal(c.Data(), store.EncodeOptions)))
		}
		assert.Equal(t, encode(reopened.Campaign), encode(c))
	})
}
