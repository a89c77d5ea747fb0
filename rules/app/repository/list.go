package repository

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
	"path"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/store"
)

const (
	minuteLayout = "2 Jan 2006, 15:04"
	secondLayout = "2 Jan 2006, 15:04:05"
)

// Listing is a saved campaign in a list.
type Listing struct {
	File      FileName
	Name      string
	Game      *rules.Game // nil if the file does not say; Open will tell why
	SavedAt   time.Time
	SavedText string // SavedAt as it is shown, exact enough to tell campaigns of one name apart
}

// List returns the saved campaigns, the latest saved first. It reads only the start of each file.
func (r *Repository) List() ([]Listing, error) {
	names, err := r.Directory.List(campaignsDirectory)
	list := make([]Listing, len(names))
	for i, name := range names {
		list[i] = r.readListing(name)
	}
	formatSavedTimes(list)
	slices.SortStableFunc(list, func(a, b Listing) int { return b.SavedAt.Compare(a.SavedAt) })
	return list, err
}

// formatSavedTimes sets each SavedText.
func formatSavedTimes(list []Listing) {
	for i, item := range list {
		hasDuplicateWithin := func(precision time.Duration) bool {
			return slices.ContainsFunc(list, func(other Listing) bool {
				hasSameName := other.File != item.File && other.Name == item.Name && other.Game == item.Game
				return hasSameName && other.SavedAt.Truncate(precision).Equal(item.SavedAt.Truncate(precision))
			})
		}
		switch {
		case !hasDuplicateWithin(time.Minute):
			list[i].SavedText = item.SavedAt.Format(minuteLayout)
		case !hasDuplicateWithin(time.Second):
			list[i].SavedText = item.SavedAt.Format(secondLayout)
		default:
			list[i].SavedText = item.SavedAt.Format(secondLayout) + " (" + item.File.getStem() + ")"
		}
	}
}

func (r *Repository) readListing(name string) Listing {
	item := Listing{File: FileName(name), Name: path.Base(name)}
	opened, err := r.Directory.Fs.Open(r.Directory.Path(name))
	if err != nil {
		return item
	}
	defer func() { _ = opened.Close() }()
	if info, err := opened.Stat(); err == nil {
		item.SavedAt = info.ModTime()
	}
	title, game := readNameAndGame(io.LimitReader(opened, store.MaxFileSize))
	if title, err := campaign.NormalizeName(title); err == nil {
		item.Name = title
	}
	item.Game = r.findGame(game)
	return item
}

// readNameAndGame reads no more of a campaign than it takes to find its name and game.
func readNameAndGame(reader io.Reader) (name string, game rules.GameID) {
	decoder := jsontext.NewDecoder(unicode.UTF8BOM.NewDecoder().Reader(reader), jsontext.AllowDuplicateNames(true))
	_, err := decoder.ReadToken() // the opening brace
	for err == nil && (name == "" || game == "") {
		var key jsontext.Token
		key, err = decoder.ReadToken()
		switch {
		case err != nil:
		case key.String() == "name":
			err = json.UnmarshalDecode(decoder, &name)
		case key.String() == "game":
			err = json.UnmarshalDecode(decoder, &game)
		default:
			err = decoder.SkipValue()
		}
	}
	return name, game
}

// findFreeName returns name, numbered if a saved campaign of that game has it already.
func (r *Repository) findFreeName(game *rules.Game, name string) string {
	files, _ := r.Directory.List(campaignsDirectory) // what cannot be listed cannot be confused with it
	var taken []string
	for _, file := range files {
		other := r.readListing(file)
		if other.Game == game || other.Game == nil {
			taken = append(taken, other.Name)
		}
	}
	return campaign.FindFreeName(taken, name)
}
