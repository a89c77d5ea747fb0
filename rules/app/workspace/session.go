package workspace

import (
	"bytes"
	"encoding/json/v2"

	"pavise/rules"
	"pavise/rules/app/compare"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/repository"
	"pavise/rules/app/store"
)

// Session is a campaign and the unfinished work on it. It lasts while the program runs, even when another is in view.
type Session struct {
	Document *repository.Document
	Line     *editor.Line
	SavedWork

	budgets map[rules.CharacterID]*Budget
	encoded []byte // SavedWork as it was last restored or saved
}

// SavedWork is the part of a Session that is saved in its campaign's file. Undo does not apply to it.
type SavedWork struct {
	Bench      Bench                `json:"bench"`
	Comparison Comparison           `json:"comparison"`
	SortOrders map[ListID]SortOrder `json:"sort_orders,omitempty"`
	HitLines   editor.SavedLines    `json:"hit_lines"`
}

// Comparison is the pins, and what was entered about them.
type Comparison struct {
	Pins         compare.Pins  `json:"pins,omitempty"`
	Wearer       CharacterPick `json:"wearer"`
	CustomWearer Inputs        `json:"custom_wearer"` // a wearer who is no character
	Attack       string        `json:"attack,omitempty"`
}

// ListID identifies a sortable list: a rules.TableID, or a list of one tab.
type ListID string

// SortOrder is the order of a list. The zero value is its natural order.
type SortOrder struct {
	Column     string `json:"column"` // its heading
	Descending bool   `json:"descending,omitzero"`
}

// SetSortOrder records a list's order.
func (s *Session) SetSortOrder(list ListID, order SortOrder) {
	if order == (SortOrder{}) {
		delete(s.SortOrders, list)
	} else {
		s.SortOrders[list] = order
	}
}

// restore makes document the session's, with the work that is saved in it.
func (s *Session) restore(document *repository.Document) {
	var work SavedWork
	// A new or migrated campaign has none, and invalid work is no reason to refuse a campaign.
	if err := json.Unmarshal(document.Workspace(), &work); err != nil || !work.Comparison.Pins.AreValid(document.Game()) {
		work = SavedWork{}
	}
	if work.SortOrders == nil {
		work.SortOrders = map[ListID]SortOrder{}
	}
	work.Comparison.Wearer.StartsOnOnlyMember = true
	work.Bench.attach(document.Campaign)
	s.Document, s.SavedWork, s.Line = document, work, editor.New(document.Campaign, work.HitLines)
	s.encoded = s.encode()
}

// Save passes the work to the document if it has changed. Call it after each user action.
func (s *Session) Save() {
	for _, budget := range s.budgets {
		budget.dropUndonePurchases()
	}
	if encoded := s.encode(); !bytes.Equal(encoded, s.encoded) {
		s.encoded = encoded
		s.Document.SetWorkspace(encoded)
	}
}

func (s *Session) encode() []byte {
	s.HitLines = s.Line.Save()
	encoded, err := json.Marshal(s.SavedWork, store.EncodeOptions)
	if err != nil {
		panic(err) // SavedWork holds only strings, numbers and collections of them
	}
	return encoded
}
