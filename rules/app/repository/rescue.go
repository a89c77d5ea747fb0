package repository

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"pavise/rules/app/store"
)

// rescueCopy is where a saver keeps the changes that it cannot save. It is written as soon as a save fails,
// since logging off, a crash or a flat battery may end the program without warning.
type rescueCopy struct {
	path     string
	contents *file
}

// A rescue copy's name gives the campaign's file and the checksum that file had, so that taking
// the copy back overwrites no later work. The random letters keep each run's copy apart.
var rescueNamePattern = regexp.MustCompile(`^(.+)\.([0-9a-f]{8})\.\w+\.json$`)

// writeRescue returns the path of a copy of f, or "" if no directory is writable.
func (s *saver) writeRescue(name FileName, f *file) string {
	if s.rescue.contents == f {
		return s.rescue.path
	}
	data, err := f.encode()
	if err != nil {
		return ""
	}
	base := fmt.Sprintf("%s.%08x.%s.json", cmp.Or(s.previousName, name).getStem(), s.diskChecksum, newRandomSuffix())
	path, err := s.directory.WriteRescue(base, data)
	if err != nil {
		return ""
	}
	s.removeRescue()
	s.rescue = rescueCopy{path, f}
	return path
}

func (s *saver) removeRescue() {
	if s.rescue.path != "" {
		_ = s.directory.RemoveRescue(s.rescue.path) // at worst it is offered needlessly
		s.rescue = rescueCopy{}
	}
}

// foundRescue is a rescue copy that an earlier run left.
type foundRescue struct {
	store.Rescue
	file         FileName
	diskChecksum checksum
}

// listRescues returns every rescue copy, newest first.
func (r *Repository) listRescues() (rescues []foundRescue) {
	for _, rescue := range r.Directory.Rescues() {
		if parts := rescueNamePattern.FindStringSubmatch(filepath.Base(rescue.Path)); parts != nil {
			sum, _ := strconv.ParseUint(parts[2], 16, 32) // the pattern has checked it
			rescues = append(rescues, foundRescue{rescue, fileNameFromStem(parts[1]), checksum(sum)})
		}
	}
	return rescues
}

// listUnlockedRescues omits those of campaigns that are open, whose savers are still trying.
func (r *Repository) listUnlockedRescues() []foundRescue {
	return slices.DeleteFunc(r.listRescues(), func(rescue foundRescue) bool {
		releaseLock, err := r.Directory.AcquireLock(string(rescue.file))
		if err == nil {
			releaseLock()
		}
		return errors.Is(err, store.ErrLocked)
	})
}

// GetRescueNotices offers the rescue copies of a campaign that has just been opened.
func (r *Repository) GetRescueNotices(file FileName) []Notice {
	return r.offerRescues(slices.DeleteFunc(r.listRescues(), func(rescue foundRescue) bool { return rescue.file != file }))
}

// offerRescues offers the oldest first, so that the newest is the one left open.
func (r *Repository) offerRescues(newestFirst []foundRescue) (notices []Notice) {
	for i, rescue := range slices.Backward(newestFirst) {
		hasNewerCopy := slices.ContainsFunc(newestFirst[:i], func(other foundRescue) bool { return other.file == rescue.file })
		notices = append(notices, r.offerRescue(rescue, hasNewerCopy || r.wasSavedAfter(rescue))...)
	}
	return notices
}

// wasSavedAfter reports whether the campaign's own file has changed since the rescue copy was written.
func (r *Repository) wasSavedAfter(rescue foundRescue) bool {
	data, err := r.Directory.Read(string(rescue.file))
	return err == nil && computeChecksum(data) != rescue.diskChecksum && !r.readListing(string(rescue.file)).SavedAt.Before(rescue.Time)
}

// offerRescue never defaults to a copy that later play has superseded.
func (r *Repository) offerRescue(rescue foundRescue, superseded bool) []Notice {
	document, _, err := r.read(rescue.Path)
	if err != nil {
		return nil // a later release's, which that release will offer
	}
	open := func(current *Document) (*Document, error) {
		_ = current.Close() // it may hold the file's lock; anything unsaved in it has a rescue copy of its own
		r.startSaving(document, rescue.file, nil, rescue.diskChecksum)
		document.saver.rescue.path = rescue.Path
		return document.saveNow(), nil
	}
	discard := func(*Document) (*Document, error) { return nil, r.Directory.DiscardRescue(rescue.Path) }
	if superseded {
		openSeparately := func(*Document) (*Document, error) {
			imported, err := r.Import(rescue.Path)
			if err == nil && imported.SaveStatus().Problem == "" {
				_ = r.Directory.DiscardRescue(rescue.Path) // at worst it is offered again
			}
			return imported, err
		}
		return []Notice{{
			Title: "There is an older rescue copy of " + document.Name(),
			Text: "It holds changes that could not be saved on " + rescue.Time.Format(minuteLayout) +
				". The campaign has been played since, without them.\nThe copy is " + rescue.Path,
			Choices: []Choice{
				{Label: "Discard it", Apply: discard},
				{Label: "Open it as a separate campaign", Apply: openSeparately},
				{Label: "Keep the later play", Default: true},
			},
		}}
	}
	return []Notice{{
		Title: "Unsaved changes to " + document.Name() + " were rescued",
		Text: "Pavise could not save your latest changes, so it kept a copy on " + rescue.Time.Format(minuteLayout) +
			". Open it to go on where you left off.\nThe copy is " + rescue.Path,
		Choices: []Choice{
			{Label: "Discard it", Apply: discard},
			{Label: "Not now"},
			{Label: "Open the rescue copy", Default: true, Apply: open},
		},
	}}
}
