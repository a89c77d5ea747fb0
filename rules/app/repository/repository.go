// Package repository keeps campaigns in the data directory: it lists, opens, migrates and saves them,
// and handles conflicts, backups and rescue copies.
package repository

import (
	"crypto/rand"
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/store"
)

const campaignsDirectory = "campaigns"

// FileName identifies a saved campaign: "campaigns/tuesday-k3f9ab.json".
type FileName string

// Repository is the campaigns in a data directory. Close each Document that it returns.
type Repository struct {
	Directory store.DataDirectory
	Games     []*rules.Game
	// GetEnv returns a game's current tables, and the rulings that a new campaign starts with.
	GetEnv func(*rules.Game) *rules.Env
	// OnSaveStatusChanged is called, from any goroutine, when a Document's SaveStatus changes. It may be nil.
	OnSaveStatusChanged func()

	hasOfferedRescues bool // all are offered at startup; after that, only those of the campaign being opened
}

// NewBlank returns an empty campaign. It has no file until it is changed.
func (r *Repository) NewBlank(game *rules.Game) *Document {
	return r.newDocument(campaign.New(game, r.GetEnv(game), r.findFreeName(game, "My campaign")))
}

// Create saves an empty campaign. If the save fails it is still returned, and its SaveStatus says why.
func (r *Repository) Create(game *rules.Game, name string) (*Document, error) {
	name, err := campaign.NormalizeName(name)
	if err != nil {
		return nil, err
	}
	if r.findFreeName(game, name) != name {
		return nil, rules.FieldErrors{{Key: rules.NameKey, Message: "is taken: there is a campaign named " + name}}
	}
	return r.newDocument(campaign.New(game, r.GetEnv(game), name)).saveNow(), nil
}

// CreateSample saves a new sample campaign.
func (r *Repository) CreateSample(game *rules.Game) (*Document, error) {
	sample, err := campaign.NewSample(game, r.GetEnv(game), r.findFreeName(game, "Sample campaign"))
	if err != nil {
		return nil, err
	}
	return r.newDocument(sample).saveNow(), nil
}

// Import opens an exported campaign as a new one here. It changes no existing file.
func (r *Repository) Import(path string) (*Document, error) {
	document, _, err := r.read(path)
	if err != nil {
		return nil, err
	}
	data := document.Data()
	data.Name = r.findFreeName(document.Game(), data.Name)
	document.Campaign, err = campaign.Load(document.Game(), document.Env().Tables, data)
	if err != nil {
		return nil, err
	}
	return r.startSaving(document, newFileName(data.Name), nil, 0).saveNow(), nil
}

// Open opens a saved campaign. It returns store.ErrLocked if another instance has it open,
// and a *store.FileError if it is unusable. DescribeOpenError says what to offer then.
func (r *Repository) Open(name FileName) (*Document, error) {
	// A directory too read-only to lock is no reason to refuse: the saver locks before it writes.
	releaseLock, err := r.acquireLock(name)
	if errors.Is(err, store.ErrLocked) {
		return nil, err
	}
	document, diskChecksum, err := r.read(r.Directory.Path(string(name)))
	if err != nil {
		if releaseLock != nil {
			releaseLock()
		}
		return nil, err
	}
	r.removeMove(name)
	return r.startSaving(document, name, releaseLock, diskChecksum), nil
}

// findLatestBackup returns a campaign's newest backup that opens, or nil.
func (r *Repository) findLatestBackup(name FileName) *store.Backup {
	return r.Directory.FindLatestValidBackup(string(name), r.validateFile)
}

func (r *Repository) validateFile(name string) error {
	_, _, err := r.read(r.Directory.Path(name))
	return err
}

// restore opens a campaign from a backup. The file that it replaces is kept in the "damaged" directory.
func (r *Repository) restore(name FileName, backup store.Backup) (*Document, error) {
	releaseLock, err := r.acquireLock(name)
	if err != nil {
		return nil, err
	}
	err = r.validateFile(string(name))
	if err != nil && !store.IsNewer(err) { // a sync service may have repaired it since
		err = r.Directory.Restore(string(name), backup)
	}
	releaseLock()
	if err != nil {
		return nil, err
	}
	return r.Open(name)
}

// Delete moves a campaign that is not open to the "deleted" directory, and returns its path there, which Import accepts.
func (r *Repository) Delete(name FileName) (string, error) {
	releaseLock, err := r.acquireLock(name)
	if err != nil {
		return "", err
	}
	defer releaseLock()
	return r.Directory.Discard(string(name))
}

func (r *Repository) acquireLock(name FileName) (release func(), err error) {
	release, err = r.Directory.AcquireLock(string(name))
	if errors.Is(err, store.ErrLocked) {
		err = fmt.Errorf("%s is %w", r.readListing(string(name)).Name, err)
	}
	return release, err
}

// read returns a document that has no saver yet.
func (r *Repository) read(path string) (*Document, checksum, error) {
	data, err := store.ReadFile(r.Directory.Fs, path)
	if err != nil {
		return nil, 0, err
	}
	document, err := r.decode(path, data)
	return document, computeChecksum(data), err
}

func (r *Repository) newDocument(model *campaign.Campaign) *Document {
	return r.startSaving(&Document{Campaign: model}, newFileName(model.Name()), nil, 0)
}

// newFileName ends in a random suffix, so that it is no other campaign's, past or present.
func newFileName(campaignName string) FileName {
	isSeparator := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	words := strings.FieldsFunc(fmt.Sprintf("%.30s", campaignName), isSeparator)
	return fileNameFromStem(strings.ToLower(strings.Join(append(words, newRandomSuffix()), "-")))
}

func newRandomSuffix() string { return rand.Text()[:6] }

func fileNameFromStem(stem string) FileName {
	return FileName(path.Join(campaignsDirectory, stem+".json"))
}

func (n FileName) getStem() string { return strings.TrimSuffix(path.Base(string(n)), ".json") }
