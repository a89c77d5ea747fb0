package gui

import (
	"errors"
	"io/fs"

	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/repository"
	"pavise/rules/games"
	"pavise/rules/textutil"
)

var nameField = &rules.Field{Key: rules.NameKey, Label: "Name", Kind: rules.TextField, Max: rules.MaxName}

// arrive sets the window up for the campaign that has just come into view.
func (w *window) arrive(notices []repository.Notice) {
	w.refreshMenu()
	w.Window.FocusHome()
	w.showNotices(notices)
}

// showNotices shows each once the one before it is closed.
func (w *window) showNotices(notices []repository.Notice) {
	if len(notices) == 0 {
		return
	}
	var buttons []widgets.Button
	for _, choice := range notices[0].Choices {
		buttons = append(buttons, widgets.Button{Label: choice.Label, Primary: choice.Default, Do: func() { w.choose(choice) }})
	}
	dialog := widgets.Ask(w.Window, notices[0].Title, textutil.Capitalize(notices[0].Text), buttons...)
	dialog.OnClose = func() { w.showNotices(notices[1:]) }
}

func (w *window) choose(choice repository.Choice) {
	if choice.Apply == nil {
		return
	}
	opened, err := choice.Apply(w.Document())
	if opened != nil || err != nil {
		w.show("", opened, err)
	}
}

// show brings a campaign into view, or says why its file could not be opened.
func (w *window) show(file repository.FileName, opened *repository.Document, err error) {
	if err != nil {
		w.showNotices([]repository.Notice{w.Campaigns.DescribeOpenError(file, err)})
		return
	}
	w.Use(opened)
	w.arrive(nil)
}

// leaveCampaign goes on once all is saved, or the user has agreed to leave what is not.
func (w *window) leaveCampaign(then func()) {
	err := w.Document().Flush()
	if err == nil {
		then()
		return
	}
	advice := "Export it to another place to keep your latest changes."
	leave := widgets.Button{Label: "Lose the changes", Do: then}
	if rescue := w.Document().SaveStatus().RescuePath; rescue != "" {
		advice = "Your latest changes are in a rescue copy, which Pavise will offer when you come back to it: " + rescue
		leave.Label = "Leave anyway"
	}
	widgets.Ask(w.Window, w.Campaign().Name()+" is not saved", textutil.Capitalize(err.Error())+".\n"+advice,
		leave, widgets.Button{Label: "Cancel"}, widgets.Button{Label: "Export…", Primary: true, Do: w.exportCampaign})
}

func (w *window) gameItems() (items []widgets.Item) {
	for _, game := range games.All {
		items = append(items, widgets.Item{Label: game.Name, Chosen: game == w.Game(), Do: func() { w.play(game) }})
	}
	return items
}

func (w *window) play(game *rules.Game) {
	w.Window.FocusHome()
	if game != w.Game() {
		w.leaveCampaign(func() { w.arrive(w.Resume(game)) })
	}
}

func (w *window) campaignItems() []widgets.Item {
	saved, err := w.Campaigns.List()
	w.SetError(err)
	items := []widgets.Item{{Label: w.Campaign().Name(), Detail: "open", Chosen: true, Do: func() {}}}
	for _, listing := range saved {
		switch {
		case listing.File == w.Document().File():
			items[0].Detail += ", " + listing.SavedText
		case listing.Game == w.Game() || listing.Game == nil:
			open := func() { w.openCampaign(listing.File) }
			items = append(items, widgets.Item{Label: listing.Name, Detail: listing.SavedText, Do: open})
		}
	}
	return append(items,
		widgets.Item{Label: "New campaign…", Do: w.newCampaign},
		widgets.Item{Label: "New sample campaign", Do: w.openSample})
}

func (w *window) openCampaign(file repository.FileName) {
	w.leaveCampaign(func() {
		opened, err := w.Campaigns.Open(file)
		w.show(file, opened, err)
		if err == nil {
			w.showNotices(w.Campaigns.GetRescueNotices(file))
		}
	})
}

func (w *window) openSample() {
	w.leaveCampaign(func() {
		sample, err := w.Campaigns.CreateSample(w.Game())
		w.show("", sample, err)
		w.navigator.ShowParty()
	})
}

func (w *window) newCampaign() {
	create := func(in rules.Record) error {
		created, err := w.Campaigns.Create(w.Game(), in.Values[nameField.Key])
		if err != nil {
			return err
		}
		w.show("", created, nil)
		w.navigator.ShowParty()
		return nil
	}
	w.leaveCampaign(func() {
		title := "New " + w.Game().Name + " campaign"
		w.Ask(shell.FormDialog{Title: title, Verb: "Create", Fields: []*rules.Field{nameField}, Save: create})
	})
}

func (w *window) renameCampaign() {
	w.Ask(shell.FormDialog{
		Title: "Rename this campaign", Verb: "Rename", Fields: []*rules.Field{nameField},
		Start: rules.Record{Values: rules.Values{nameField.Key: w.Campaign().Name()}},
		Save: func(in rules.Record) error {
			return w.Campaign().Execute(campaign.RenameCommand{Name: in.Values[nameField.Key]})
		},
	})
}

func (w *window) askToDeleteCampaign() {
	widgets.Ask(w.Window, "Delete "+w.Campaign().Name()+"?",
		"Its file moves to the folder named deleted in the data folder. Opening it from there brings it back.",
		widgets.Button{Label: "Cancel"},
		widgets.Button{Label: "Delete", Primary: true, Do: func() { w.leaveCampaign(w.deleteCampaign) }})
}

func (w *window) deleteCampaign() {
	path, err := w.DeleteCampaign()
	w.arrive(nil)
	switch {
	case err == nil:
		w.SetStatus("Moved to " + path)
	case !errors.Is(err, fs.ErrNotExist):
		w.SetError(err)
	}
}

func (w *window) importCampaign(path string) {
	w.leaveCampaign(func() {
		opened, err := w.Campaigns.Import(path)
		w.show("", opened, err)
		if err == nil {
			w.navigator.ShowParty()
		}
	})
}

func (w *window) exportCampaign() {
	w.Export("Export "+w.Campaign().Name(), w.Campaign().Name(), ".json", w.Document().Export)
}
