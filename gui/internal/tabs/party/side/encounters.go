package side

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/textutil"
)

// encountersPane lists the prepared encounters.
type encountersPane struct {
	*Panes
	row int
}

const newEncounterKey = "new encounter"

func (ep *encountersPane) home() draw.Key {
	if len(ep.host.Campaign().Encounters()) == 0 {
		return newEncounterKey
	}
	return "encounters"
}

func (ep *encountersPane) draw(p *draw.Painter, area draw.Box) {
	encounters := ep.host.Campaign().Encounters()
	list := widgets.List{
		Key: "encounters", Count: len(encounters), Selected: within(ep.row, len(encounters)), RowHeight: twoLineRow,
		Empty: "An encounter is a group of foes that you prepare now, and bring into the fight when you need it.",
		Row: func(p *draw.Painter, i int, at draw.Box) {
			var members []string
			for _, member := range encounters[i].Members {
				members = append(members, memberTitle(member))
			}
			drawTwoLines(p, at, encounters[i].Name, textutil.FormatCount(encounters[i].CountFoes(), "foe"), strings.Join(members, ", "), "")
		},
		Select:   func(i int) { ep.row = i },
		Activate: func(i int) { ep.bringIn(encounters[i]) },
	}
	buttons := []widgets.Button{
		{Label: "New…", Key: newEncounterKey, Do: ep.create},
		{Label: "Save the foes…", Disabled: !ep.hasFoes(), Do: ep.saveFoes},
	}
	if list.Count > 0 {
		chosen := encounters[list.Selected]
		buttons = []widgets.Button{
			{Label: "Bring in", Primary: true, Disabled: chosen.CountFoes() == 0, Do: func() { ep.bringIn(chosen) }},
			{Label: "Edit…", Key: "edit encounter", Do: func() { ep.open(chosen.Name) }},
			buttons[0],
			{Key: "encounter menu", Icon: theme.IconNameMoreVertical, Menu: func() []widgets.Item { return ep.commands(chosen) }},
		}
	}
	strip, rows := area.CutBottom(draw.InputHeight, draw.Gap)
	list.Draw(p, rows)
	widgets.Buttons(p.Column(strip), buttons...)
}

func memberTitle(member campaign.Member) string {
	if member.Copies == 1 {
		return member.Name
	}
	return fmt.Sprintf("%d × %s", member.Copies, member.Name)
}

func (ep *encountersPane) commands(chosen campaign.Encounter) []widgets.Item {
	in := ep.host.Campaign()
	saveFoes := widgets.Item{Label: "Save the present foes…"}
	if ep.hasFoes() {
		saveFoes.Do = ep.saveFoes
	}
	rename := func(name string) error {
		return in.Execute(campaign.RenameEncounterCommand{Encounter: chosen.Name, NewName: name})
	}
	return []widgets.Item{
		{Label: "Rename…", Do: func() { ep.askName("Rename "+chosen.Name, "Rename", chosen.Name, rename) }},
		{Label: "Copy", Do: func() { ep.report(ep.addEncounter(campaign.CopyEncounterCommand{Encounter: chosen.Name})) }},
		{Label: "Delete", Do: func() { ep.execute(campaign.DeleteEncounterCommand{Encounter: chosen.Name}) }},
		saveFoes,
	}
}

// addEncounter runs a command that appends an encounter, and selects that.
func (ep *encountersPane) addEncounter(command campaign.Command) error {
	err := ep.host.Campaign().Execute(command)
	if err == nil {
		ep.row = len(ep.host.Campaign().Encounters()) - 1
	}
	return err
}

func (ep *encountersPane) bringIn(encounter campaign.Encounter) {
	err := ep.addCharacters(campaign.BringInCommand{Encounter: encounter.Name})
	if err == nil {
		ep.host.Window.FocusHome()
	}
	ep.report(err)
}

func (ep *encountersPane) askName(title, verb, name string, save func(name string) error) {
	ep.host.Ask(shell.FormDialog{
		Title: title, Verb: verb, Fields: []*rules.Field{nameField},
		Start: rules.Record{Values: rules.Values{nameField.Key: name}},
		Save:  func(in rules.Record) error { return save(in.Values[nameField.Key]) },
	})
}

func (ep *encountersPane) saveFoes() {
	ep.askName("Save the foes as an encounter", "Save", "", func(name string) error {
		return ep.addEncounter(campaign.SaveFoesCommand{Name: name})
	})
}

// create goes straight on from the name to the first foe.
func (ep *encountersPane) create() {
	ep.askName("New encounter", "Next", "", func(name string) error {
		err := ep.addEncounter(campaign.CreateEncounterCommand{Name: name})
		if err == nil {
			ep.open(textutil.Normalize(name)).addMember()
		}
		return err
	})
}

// encounterDialog lists one encounter's foes. Each change to them is made at once, as a step that can be undone.
type encounterDialog struct {
	*Panes
	dialog widgets.Dialog
	name   string
	row    int
}

const addMemberKey = "add a foe"

func (ep *encountersPane) open(name string) *encounterDialog {
	d := &encounterDialog{Panes: ep.Panes, name: name}
	d.dialog = widgets.Dialog{Title: name, Width: 560, Body: inset(d.draw), Home: func() draw.Key { return addMemberKey }}
	d.dialog.Buttons = func() []widgets.Button {
		return []widgets.Button{d.dialog.Closing(widgets.Button{Label: "Done", Primary: true})}
	}
	d.dialog.Open(ep.host.Window)
	return d
}

func (d *encounterDialog) members() []campaign.Member {
	encounters := d.host.Campaign().Encounters()
	i := slices.IndexFunc(encounters, func(e campaign.Encounter) bool { return e.Name == d.name })
	if i < 0 {
		return nil
	}
	return encounters[i].Members
}

func (d *encounterDialog) draw(c *draw.Column) {
	const rowsInView = 5
	members := d.members()
	selected := within(d.row, len(members))
	edit := func() { d.editMember(members[selected]) }
	remove := func() { d.execute(campaign.RemoveMemberCommand{Encounter: d.name, Member: members[selected].ID}) }
	widgets.List{
		Key: "members", Count: len(members), Selected: selected, RowHeight: twoLineRow, Empty: "No foes yet.",
		Row: func(p *draw.Painter, i int, at draw.Box) {
			status, _ := d.host.Game().Status(d.host.Env().WithoutWorking(), members[i].Character)
			drawTwoLines(p, at, memberTitle(members[i]), "", status.Gear, "")
		},
		Select:   func(i int) { d.row = i },
		Activate: func(int) { edit() },
		OnKey: func(event *fyne.KeyEvent) bool {
			if event.Name == fyne.KeyDelete {
				remove()
			}
			return event.Name == fyne.KeyDelete
		},
	}.Draw(c.Painter, c.Take(rowsInView*twoLineRow+draw.Gap))
	c.Skip(draw.Gap)
	widgets.Buttons(c,
		widgets.Button{Label: "Add a foe…", Key: addMemberKey, Icon: theme.IconNameContentAdd, Do: d.addMember},
		widgets.Button{Label: "Edit…", Disabled: selected < 0, Do: edit},
		widgets.Button{Label: "Remove", Disabled: selected < 0, Do: remove})
}

func (d *encounterDialog) addMember() {
	d.askProfile(profileRequest{
		title: "Add a foe to " + d.name, verb: "Add", copies: 1, alwaysFoe: true,
		save: func(reading profileReading) error {
			d.row = len(d.members())
			return d.saveMember(reading)
		},
	})
}

func (d *encounterDialog) editMember(member campaign.Member) {
	d.askProfile(profileRequest{
		title: "Edit " + member.Name, verb: "Save", who: member.Character, copies: member.Copies, alwaysFoe: true,
		save: d.saveMember,
	})
}

func (d *encounterDialog) saveMember(reading profileReading) error {
	member := campaign.Member{Copies: reading.copies, Character: reading.character}
	return d.host.Campaign().Execute(campaign.SetMemberCommand{Encounter: d.name, Member: member})
}
