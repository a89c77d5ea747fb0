package repository

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/store"
)

// Notice is something to tell the user about their saved campaigns, with what they can do about it.
type Notice struct {
	Title   string
	Text    string
	Choices []Choice // in the order of their buttons
}

// Choice is one answer to a Notice.
type Choice struct {
	Label   string
	Default bool // Enter chooses it. A Notice has exactly one, and it never costs the user a file.
	// Apply is nil if the choice changes nothing. It is given the campaign that is open, and returns
	// the one to show in its place, or nil. Close the old one then, as after Open.
	Apply func(current *Document) (*Document, error)
}

// Resume opens the campaign of a game that was being played, given the file that was last known to be open, or "".
// A bad file never stops the app: it then gives a blank campaign. Show the notices one after another.
func (r *Repository) Resume(game *rules.Game, last FileName) (*Document, []Notice) {
	rescues := r.listUnlockedRescues()
	var notices []Notice
	moves, requested := r.listMoves(), last
	if last == "" || !r.Directory.Exists(string(last)) && !r.Directory.IsMissing(string(last)) {
		last = r.findLatestSaved(game) // the blank campaign that was open has never been saved, or it was deleted on purpose
	}
	last = r.followMoves(moves, last)
	isRescued := slices.ContainsFunc(rescues, func(rescue foundRescue) bool { return rescue.file == last })
	if r.hasOfferedRescues {
		rescues = slices.DeleteFunc(rescues, func(rescue foundRescue) bool { return rescue.file != last && rescue.file != requested })
	}
	r.hasOfferedRescues = true
	if last != "" && !r.Directory.Exists(string(last)) {
		if !isRescued {
			notices = append(notices, r.describeMissingFile(last))
		}
		last = "" // opening another campaign instead would look like data loss
	}

	document, openNotices := r.openOrBlank(game, last)
	notices = append(notices, openNotices...)
	notices = append(notices, r.getConflictNotices(moves, document)...)
	return document, append(notices, r.offerRescues(rescues)...)
}

func (r *Repository) findLatestSaved(game *rules.Game) FileName {
	list, _ := r.List() // with none to list, a blank one serves
	for _, item := range list {
		if item.Game == game {
			return item.File
		}
	}
	return ""
}

func (r *Repository) openOrBlank(game *rules.Game, name FileName) (*Document, []Notice) {
	if name == "" {
		return r.NewBlank(game), nil
	}
	document, err := r.Open(name)
	if err != nil {
		return r.NewBlank(game), []Notice{r.DescribeOpenError(name, err)}
	}
	return document, nil
}

// DescribeOpenError says what to do about an error from Open, or with no name about one from Import or a Choice.
func (r *Repository) DescribeOpenError(name FileName, err error) Notice {
	if name != "" && errors.Is(err, fs.ErrNotExist) {
		return r.describeMissingFile(name)
	}
	notice := Notice{
		Title:   "The campaign cannot be opened",
		Text:    strings.TrimSuffix(err.Error(), ".") + ".\nThe file has been left as it is.",
		Choices: []Choice{{Label: "Close", Default: true}},
	}
	if store.IsNewer(err) {
		notice.Text += " Update Pavise to open it."
	}
	if _, unusable := errors.AsType[*store.FileError](err); !unusable || name == "" {
		return notice
	}
	backup := r.findLatestBackup(name)
	switch {
	case backup == nil:
	case store.IsNewer(err):
		notice.Text += " Until then you can open a copy of its backup from " + backup.Time.Format(minuteLayout) +
			", which lacks anything played since."
		openCopy := func(*Document) (*Document, error) { return r.Import(r.Directory.Path(backup.Name)) }
		notice.Choices = []Choice{{Label: "Open a copy of the backup", Apply: openCopy}, {Label: "Leave it alone", Default: true}}
	default:
		notice.Text += " Its latest good backup is from " + backup.Time.Format(minuteLayout) +
			". Restoring that keeps the file too, in the folder named damaged."
		notice.Choices = r.getRestoreChoices(name, *backup)
	}
	return notice
}

func (r *Repository) describeMissingFile(name FileName) Notice {
	missingText := r.Directory.Path(string(name)) + " has been moved or deleted.\n"
	backup := r.findLatestBackup(name)
	if backup == nil {
		return Notice{
			Title:   "The campaign's file is missing",
			Text:    missingText + "No backup of it was found. If you have a copy, use File > Open an exported campaign.",
			Choices: []Choice{{Label: "Close", Default: true}},
		}
	}
	return Notice{
		Title: "The file of " + r.readListing(backup.Name).Name + " is missing",
		Text: missingText + "Its latest backup is from " + backup.Time.Format(minuteLayout) +
			". If you leave it for now, it stays in the folder named backups.",
		Choices: r.getRestoreChoices(name, *backup),
	}
}

func (r *Repository) getRestoreChoices(name FileName, backup store.Backup) []Choice {
	restore := func(*Document) (*Document, error) { return r.restore(name, backup) }
	return []Choice{{Label: "Not now"}, {Label: "Restore the backup", Default: true, Apply: restore}}
}
