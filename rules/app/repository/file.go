package repository

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/migrate"
	"pavise/rules/app/store"
)

var fileHeader = store.Header{Format: "pavise campaign", Version: 3}

// file is a campaign as it is saved; docs/files.md describes it.
type file struct {
	store.Header
	campaign.Data
	Log       []version2Entry `json:"log,omitempty"` // read only
	Workspace jsontext.Value  `json:"workspace"`     // last, for computeChecksum
}

// version2Entry is a log entry of versions 1 and 2, which had no steps.
type version2Entry struct {
	Time time.Time `json:"time"`
	campaign.Entry
}

func (f *file) encode() ([]byte, error) {
	const characterBytes, entryBytes = 1500, 900 // estimates; growing a buffer to megabytes would slow the next key
	size := len(f.Characters) * characterBytes
	for _, step := range f.Steps {
		size += len(step.Entries) * entryBytes
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size))
	err := json.MarshalWrite(buffer, f, store.EncodeOptions, jsontext.WithIndent("\t"))
	return append(buffer.Bytes(), '\n'), err
}

// decode returns a document that has no saver yet. Its error is a *store.FileError.
func (r *Repository) decode(path string, data []byte) (*Document, error) {
	var f file
	if err := store.Decode(path, data, fileHeader, &f); err != nil {
		return nil, err
	}
	loaded, err := r.loadCampaign(f)
	if err != nil {
		return nil, &store.FileError{Path: path, Problem: store.Damaged, Cause: err}
	}
	return &Document{Campaign: loaded, workspace: f.Workspace}, nil
}

func (r *Repository) loadCampaign(f file) (*campaign.Campaign, error) {
	game := r.findGame(f.Game)
	if game == nil {
		return nil, fmt.Errorf("its game, %.80q, is not one that Pavise knows", f.Game)
	}
	if f.Characters == nil {
		return nil, errors.New("it has no list of characters")
	}
	env := r.GetEnv(game)
	migration := migrate.Migration{Game: game, Env: env, FromVersion: f.Version}
	f.State = f.MapCharacters(migration.ConvertCharacter)
	for index, piece := range f.Stash {
		f.Stash[index] = migration.ConvertPiece(piece)
	}
	f.Steps = append(convertLog(f.Log), f.Steps...)
	return campaign.Load(game, env.Tables, f.Data)
}

// convertLog returns steps with no IDs or commands, one for each run of entries with the same time.
func convertLog(log []version2Entry) (steps []*campaign.Step) {
	for index, entry := range log {
		if index == 0 || !entry.Time.Equal(log[index-1].Time) {
			steps = append(steps, &campaign.Step{Time: entry.Time})
		}
		last := steps[len(steps)-1]
		last.Entries = append(last.Entries, entry.Entry)
	}
	return steps
}

func (r *Repository) findGame(id rules.GameID) *rules.Game {
	if index := slices.IndexFunc(r.Games, func(game *rules.Game) bool { return game.ID == id }); index >= 0 {
		return r.Games[index]
	}
	return nil
}

// checksum identifies the contents of a campaign file.
type checksum uint32

// computeChecksum omits the workspace if it is the last member, so that a change
// to that alone, such as sorting a table, is neither a conflict nor worth a backup.
func computeChecksum(data []byte) checksum {
	const memberStart = "\n\t\""
	before, member, _ := bytes.CutLast(data, []byte(memberStart))
	if bytes.HasPrefix(member, []byte(`workspace":`)) && bytes.HasSuffix(member, []byte("\n}\n")) {
		data = before
	}
	return checksum(crc32.ChecksumIEEE(data))
}
