package repository

import (
	"path"
	"slices"

	"pavise/rules/app/store"
)

const movesDirectory = "moves"

var moveHeader = store.Header{Format: "pavise move", Version: 1}

// move records that saving continued in a new file, because something else had changed the old one.
// The saver writes it before the new file, so no way of ending the program leaves the old file as the one to reopen.
type move struct {
	store.Header
	From     FileName `json:"from"`
	To       FileName `json:"to"`
	Notified bool     `json:"told,omitzero"` // the user has been told that there are two
}

func getMoveRecordName(from FileName) string {
	return path.Join(movesDirectory, from.getStem()+".json")
}

func (s *saver) recordMove(to FileName) error {
	if s.previousName == "" {
		return nil
	}
	if err := s.directory.Save(getMoveRecordName(s.previousName), move{Header: moveHeader, From: s.previousName, To: to}); err != nil {
		return err
	}
	s.previousName = ""
	return nil
}

func (r *Repository) listMoves() []move {
	names, _ := r.Directory.List(movesDirectory) // without them, both files are still listed
	var moves []move
	for _, name := range names {
		var m move
		if err := r.Directory.Load(name, moveHeader, &m); err == nil {
			moves = append(moves, m)
		}
	}
	return moves
}

// followMoves returns the last file in the chain of moves that starts at name.
func (r *Repository) followMoves(moves []move, name FileName) FileName {
	for range moves {
		i := slices.IndexFunc(moves, func(m move) bool { return m.From == name })
		if i < 0 || !r.Directory.Exists(string(moves[i].To)) && !r.Directory.IsMissing(string(moves[i].To)) {
			break
		}
		name = moves[i].To
	}
	return name
}

// removeMove is for a file that the user has chosen to go back to.
func (r *Repository) removeMove(from FileName) {
	_ = r.Directory.Fs.Remove(r.Directory.Path(getMoveRecordName(from))) // most files have none
}

// getConflictNotices reports, once, the file that an open campaign has moved from.
func (r *Repository) getConflictNotices(moves []move, document *Document) []Notice {
	i := slices.IndexFunc(moves, func(m move) bool { return m.To == document.File() && !m.Notified })
	if i < 0 || !r.Directory.Exists(string(moves[i].From)) {
		return nil
	}
	notified := moves[i]
	notified.Notified = true
	_ = r.Directory.Save(getMoveRecordName(notified.From), notified) // at worst the notice is repeated
	both := []Listing{r.readListing(string(notified.To)), r.readListing(string(notified.From))}
	formatSavedTimes(both)
	return []Notice{{
		Title: "There are two copies of " + document.Name(),
		Text: "Something else, such as a sync service, changed its file while you were playing, so Pavise kept both.\n" +
			"The one you were playing is open. It was saved on " + both[0].SavedText + ".\n" +
			"The other, saved on " + both[1].SavedText + ", is in the Campaign list.",
		Choices: []Choice{{Label: "Close", Default: true}},
	}}
}
