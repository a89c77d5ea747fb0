package campaign_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func newAddMemberCommand(c *campaign.Campaign, encounter string, p profile.Profile, copies int) campaign.Command {
	character := assert.Must(apptest.NewForm(c).Apply(rules.Character{}, p))
	return campaign.SetMemberCommand{Encounter: encounter, Member: campaign.Member{Copies: copies, Character: character}}
}

func TestEncounterMembersAreBroughtInUnhurt(t *testing.T) {
	c := apptest.NewBlank(lurasko.Game)
	bringIn := campaign.BringInCommand{Encounter: "Ambush"}
	execute(t, c, campaign.CreateEncounterCommand{Name: "Ambush"})
	assert.ErrorContains(t, c.Execute(bringIn), "no foes yet")
	execute(t, c, newAddMemberCommand(c, "ambush", apptest.NewArmoredProfile(c, "Bandit"), 2))
	execute(t, c, newAddMemberCommand(c, "Ambush", profile.Profile{Name: "Bandit"}, 1))
	execute(t, c, newAddMemberCommand(c, "Ambush", profile.Profile{Name: "Chief"}, 1))
	assert.Equal(t, len(c.Characters()), 0)

	executeUndoable(t, c, bringIn)
	apptest.PlayLines(t, c, "foes 9 99 core")
	executeUndoable(t, c, bringIn)
	assert.Equal(t, joinNames(c), "Bandit 1,Bandit 2,Bandit 3,Chief,Bandit 4,Bandit 5,Bandit 6,Chief 2")
	added := c.Characters()[4]
	assert.Equal(t, apptest.GetStatus(c, added.ID).Headline, "Unhurt")
	assert.Equal(t, added.Pieces[0].FittedTo, added.CharacterRef)
	assert.Equal(t, added.Encounter, "Ambush")
	reload(t, c, nil)
}

func TestEncountersAreEditedCopiedAndDeleted(t *testing.T) {
	c := apptest.NewBlank(lurasko.Game)
	execute(t, c, campaign.CreateEncounterCommand{Name: "Gate"})
	execute(t, c, newAddMemberCommand(c, "Gate", apptest.NewArmoredProfile(c, "Guard"), 2))
	executeUndoable(t, c, campaign.CopyEncounterCommand{Encounter: "Gate"})
	err := c.Execute(campaign.RenameEncounterCommand{Encounter: "Gate 2", NewName: "gate"})
	assert.ErrorContains(t, err, "already an encounter named Gate")
	executeUndoable(t, c, campaign.RenameEncounterCommand{Encounter: "Gate 2", NewName: "Tower"})

	guard := c.Encounters()[1].Members[0].Character
	p := apptest.NewForm(c).Open(guard)
	p.Name = "Archer"
	archer := campaign.Member{Copies: 5, Character: assert.Must(apptest.NewForm(c).Apply(guard, p))}
	executeUndoable(t, c, campaign.SetMemberCommand{Encounter: "Tower", Member: archer})
	assert.Equal(t, []int{c.Encounters()[0].CountFoes(), c.Encounters()[1].CountFoes()}, []int{2, 5})
	assert.Equal(t, c.Encounters()[1].Members[0].Pieces[0].FittedTo.Name, "Archer")
	assert.ErrorContains(t, c.Execute(newAddMemberCommand(c, "Tower", p, campaign.MaxCharacters)), "at most 1,000 foes")
	reload(t, c, nil)

	assert.NoError(t, c.UpdateTables(apptest.ReplaceRow(c.Env(), lurasko.ArmorTable, "Steel full plate", rules.Values{"range": "1-2"})))
	executeUndoable(t, c, campaign.BringInCommand{Encounter: "Tower"})
	assert.Equal(t, apptest.GetBodyRange(c, c.Characters()[0].ID), "1-2")

	executeUndoable(t, c, campaign.RemoveMemberCommand{Encounter: "Tower", Member: guard.ID})
	executeUndoable(t, c, campaign.DeleteEncounterCommand{Encounter: "Gate"})
	assert.Equal(t, c.Encounters(), []campaign.Encounter{{Name: "Tower"}})
}

func TestSavedFoesAreGroupedAndUnhurt(t *testing.T) {
	c := apptest.NewBlank(lurasko.Game)
	assert.ErrorContains(t, c.Execute(campaign.SaveFoesCommand{Name: "Road"}), "no foes")
	assert.NoError(t, apptest.AddCharacters(c, apptest.NewArmoredProfile(c, "Bandit"), 3))
	apptest.PlayLines(t, c, "bandit2 9 99 core")
	assert.NoError(t, apptest.EditCharacter(c, c.Characters()[2].ID, func(p *profile.Profile) { p.Note = "Has the key" }))
	execute(t, c, campaign.SaveFoesCommand{Name: "Road"})
	members := c.Encounters()[0].Members
	assert.Equal(t, []int{members[0].Copies, members[1].Copies}, []int{2, 1})
	assert.Equal(t, members[0].Name, "Bandit")
}
