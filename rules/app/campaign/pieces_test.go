package campaign_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/stamina"
	"pavise/rules/internal/assert"
)

func TestPiecesMoveBetweenOwners(t *testing.T) {
	c := newSample()
	plate := c.Gear(brannoc)[0]
	execute(t, c, campaign.MovePieceCommand{Piece: c.Gear(brannoc)[1].ID, To: sefa, Equip: true})
	execute(t, c, campaign.GivePieceCommand{Piece: plate, To: sefa})
	assert.Equal(t, listGear(c, sefa), []string{"*Coral biomail", "*Kite (house)", "Steel full plate"})
	gear := c.Gear(sefa)
	execute(t, c, campaign.SetEquippedCommand{Piece: gear[2].ID, Equipped: true})
	execute(t, c, campaign.SetEquippedCommand{Piece: gear[1].ID})
	execute(t, c, campaign.DiscardPiecesCommand{Pieces: []rules.PieceID{gear[0].ID}})
	gambeson := c.Gear(mira)[0]
	gambeson.Equipped = false
	execute(t, c, campaign.ChangePieceCommand{Before: c.Gear(sefa)[1], After: gambeson})
	assert.Equal(t, listGear(c, sefa), []string{"Kite (house)", "*Gambeson"})
	assert.Equal(t, c.Gear(sefa)[1].ID, gear[2].ID)

	execute(t, c, campaign.ClearFoesCommand{KeepGear: true})
	assert.Equal(t, listGear(c, campaign.Stash), []string{"Steel chainmail"})
	before, chainmail := apptest.NewCheckpoint(c), c.Gear(campaign.Stash)[0]
	execute(t, c, campaign.RefitPieceCommand{Before: chainmail, After: plate, Price: rules.Known(35), To: sefa, Equip: true})
	assertHasPrefix(t, c.LastStep().Entries[0].Text, "Refit and give Steel full plate to Sefa, for 35")
	assert.Equal(t, listGear(c, sefa), []string{"Kite (house)", "Gambeson", "*Steel full plate"})
	assert.Equal(t, listGear(c, campaign.Stash), nil)
	assert.NoError(t, c.Undo())

	for message, command := range map[string]campaign.Command{
		"no foes":                                campaign.ClearFoesCommand{},
		"character is no longer in the campaign": campaign.MovePieceCommand{Piece: chainmail.ID, To: 99},
		"piece is no longer in the campaign":     campaign.DiscardPiecesCommand{Pieces: []rules.PieceID{gear[0].ID}},
		"in the stash":                           campaign.SetEquippedCommand{Piece: chainmail.ID, Equipped: true},
		"own kind":                               campaign.ChangePieceCommand{Before: c.Gear(mira)[1], After: plate},
		"no kind of piece":                       campaign.GivePieceCommand{Piece: rules.Piece{Kind: "hat"}, To: mira},
	} {
		assert.ErrorContains(t, c.Execute(command), message)
	}
	apptest.AssertAt(t, c, before)

	for len(c.Gear(mira)) < campaign.MaxPieces {
		execute(t, c, campaign.GivePieceCommand{Piece: plate, To: mira})
	}
	assert.ErrorContains(t, c.Execute(campaign.GivePieceCommand{Piece: plate, To: mira}), "at most 100 pieces")
}

func TestStashGroupsEqualPieces(t *testing.T) {
	c := apptest.NewBlank(lurasko.Game)
	p := apptest.NewArmoredProfile(c, "Bandit")
	p.Gear[0] = p.Gear[0].With(rules.Values{"type": "Gambeson"})
	p.Gear[1] = p.Gear[1].With(rules.Values{"sheet": "yes", "defense": "3", "bonus": "6"})
	assert.NoError(t, apptest.AddCharacters(c, p, 3))
	execute(t, c, campaign.ClearFoesCommand{KeepGear: true})
	listIDs := func(indexes ...int) (ids []rules.PieceID) {
		for _, index := range indexes {
			ids = append(ids, c.Gear(campaign.Stash)[index].ID)
		}
		return ids
	}
	stash := c.SummarizeStash()
	assert.Equal(t, stash.Groups[0].Pieces, listIDs(0, 2, 4))
	assert.Equal(t, stash.Groups[1].Pieces, listIDs(1, 3, 5))
	assert.Equal(t, stash.Price, campaign.Total{Sum: 3 * stash.Groups[0].Each.Price.N, UnstatedCount: 3})
	executeUndoable(t, c, campaign.DiscardPiecesCommand{Pieces: stash.Groups[0].Pieces})
	assert.Equal(t, c.SummarizeStash().Groups[0].Pieces, listIDs(0, 1, 2))
}

func TestPieceWithBarInNameCountsAfterCamp(t *testing.T) {
	c := apptest.NewSample(stamina.Game)
	apptest.PlayLines(t, c, "camp")
	hood := rules.Piece{Kind: "armor", Values: rules.Values{"sheet": "yes", "name": "Cap | hood", "sp_defense": "full", "points": "2"}}
	execute(t, c, campaign.GivePieceCommand{Piece: hood, To: 1, Equip: true})
	apptest.PlayLines(t, c, "jon 5")
	assertHasPrefix(t, c.LastStep().Entries[0].Text, "Jonbril: 3 SP lost")
}
