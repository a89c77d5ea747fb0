package campaign_test

import (
	"errors"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/games"
	"pavise/rules/games/awry"
	"pavise/rules/internal/assert"
)

func TestHitFromForm(t *testing.T) {
	c := newSample()
	unrolled := campaign.HitCommand{Target: mira, Attack: rules.Values{"damage": "2d6", "drive": "20"}}
	assert.ErrorContains(t, c.Execute(unrolled), "must be rolled first")
	form := rules.Values{"damage": "17", "drive": "20", "armor": "Coral plate"}
	execute(t, c, campaign.HitCommand{Target: mira, Attack: form, Rolls: []rules.Step{{Label: "Rolled"}}})
	assert.Equal(t, apptest.GetStatus(c, mira).Headline, "8 damage")
	assert.Equal(t, c.Log()[0].Working[0], "Rolled")
}

func TestToggleIsSetAsRequestedAndNeverInverted(t *testing.T) {
	c := newSample()
	setCover := func(amount string) campaign.Command {
		return campaign.ActionCommand{Target: mira, Action: "cover", On: amount != "", Inputs: rules.Values{}.With("cover", amount)}
	}
	assert.ErrorContains(t, c.Execute(setCover("")), "Mira: Cover is already off")
	execute(t, c, setCover("6"))
	executeUndoable(t, c, setCover("4"))
	assert.Equal(t, apptest.GetCharacter(c, mira).Values["cover"], "4")

	fieldErrors, _ := errors.AsType[rules.FieldErrors](assert.ErrorOf(c.Preview(setCover("lots"))))
	assert.Equal(t, fieldErrors[0].Key, "cover")
}

func TestGroupActionSkipsDisabledTargetsAndLogsAmounts(t *testing.T) {
	c := apptest.NewSample(awry.Game)
	heal := func(id rules.CharacterID, skipIfDisabled bool) campaign.Command {
		return campaign.ActionCommand{Target: id, Action: "heal", Inputs: rules.Values{"amount": "2"}, SkipIfDisabled: skipIfDisabled}
	}
	assert.NoError(t, apptest.SetProfile(c, 1, profile.Profile{Name: "Bo", Sheet: rules.Values{"taken": "5"}}))
	before := c.Data()
	assert.ErrorContains(t, c.ExecuteNamed("Heal", heal(1, false), heal(2, false)), "Isolde: Unhurt")
	assert.Equal(t, c.Data(), before)

	assert.NoError(t, c.ExecuteNamed("Heal", heal(1, true), heal(2, true)))
	assert.Equal(t, apptest.ListTexts(c.LastStep().Entries), []string{"Bo: 2 damage healed, leaving 3"})
}

func TestEveryGameHealsByDice(t *testing.T) {
	for _, game := range games.All {
		c := apptest.NewSample(game)
		id := c.Characters()[0].ID
		attack, _ := game.Hit.Roll(c.Env(), rules.ExampleValues(game.Hit.Attack), apptest.NewRand())
		execute(t, c, campaign.HitCommand{Target: id, Attack: attack.With("damage", "99")})
		hurt := apptest.GetStatus(c, id).String()
		assert.NoError(t, apptest.EnterLine(editor.New(c, editor.SavedLines{}), "heal 1d2", id))
		assert.Equal(t, apptest.GetStatus(c, id).String() != hurt, true)
		assert.Equal(t, len(c.LastStep().Entries[0].Working), 1)
	}
}
