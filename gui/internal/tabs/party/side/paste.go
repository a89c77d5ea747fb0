package side

import (
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules/app/share"
	"pavise/rules/textutil"
)

// PasteClipboard is Paste for whatever the clipboard holds.
func (s *Panes) PasteClipboard() { s.Paste(s.host.App.Clipboard().Content()) }

// Paste takes in a copied character. If someone here has that name, it shows what differs and asks.
func (s *Panes) Paste(text string) {
	h := s.host
	pending, err := share.Parse(h.Campaign(), text)
	switch {
	case err != nil:
		widgets.Tell(h.Window, "No character was added", textutil.Capitalize(err.Error())+".")
	case pending.Existing != nil:
		s.offerUpdate(pending)
	default:
		added := s.addPasted(pending)
		if added && len(pending.Notes) > 0 {
			widgets.Tell(h.Window, pending.Name+" is added", strings.Join(pending.Notes, "\n"))
		}
	}
}

func (s *Panes) addPasted(pending share.PendingImport) (added bool) {
	err := s.addCharacters(pending.Add)
	s.host.SetError(err)
	if err == nil {
		characters := s.host.Campaign().Characters()
		s.host.SetStatus(characters[len(characters)-1].Name + " has been added.")
	}
	return err == nil
}

func (s *Panes) offerUpdate(pending share.PendingImport) {
	same := len(pending.Changes) == 0
	dialog := &widgets.Dialog{Title: pending.Existing.Name + " is already here", Width: 680}
	dialog.Body = func(c *draw.Column) {
		if same {
			c.Paragraph("The pasted one is just the same.", draw.Body)
		} else {
			drawDifferences(c, "Here", "Pasted", pending.Changes)
		}
		for _, note := range pending.Notes {
			c.Skip(draw.Gap)
			c.Paragraph(note, draw.Small.In(draw.Accent))
		}
	}
	addCopy := dialog.Closing(widgets.Button{Label: "Add a copy", Do: func() { s.addPasted(pending) }})
	update := dialog.Closing(widgets.Button{Label: "Update", Primary: true, Do: func() {
		s.introduce(pending.Existing.ID)
		err := s.host.Campaign().Execute(pending.Update)
		s.host.SetError(err)
		if err == nil {
			s.host.SetStatus(pending.Existing.Name + " has been updated.")
		}
	}})
	dialog.Buttons = func() []widgets.Button {
		if same {
			return []widgets.Button{addCopy, dialog.Closing(widgets.Button{Label: "Close", Primary: true})}
		}
		return []widgets.Button{dialog.Cancel(), addCopy, update}
	}
	dialog.Open(s.host.Window)
}
