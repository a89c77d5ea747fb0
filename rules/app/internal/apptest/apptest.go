// Package apptest has the fixtures and helpers that the tests under rules/app share.
package apptest

import (
	"encoding/json/v2"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/spf13/afero"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/catalog"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/profile"
	"pavise/rules/app/repository"
	"pavise/rules/app/share"
	"pavise/rules/app/store"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

// The first IDs in Lur-Asko's sample.
const (
	Mira rules.CharacterID = 1 + iota
	Brannoc
	Sefa
)

// NewBlank returns an empty campaign that has no file.
func NewBlank(game *rules.Game) *campaign.Campaign {
	return campaign.New(game, catalog.NewBuiltInEnv(game), "My campaign")
}

// NewSample returns the game's sample campaign. It has no file and an empty log.
func NewSample(game *rules.Game) *campaign.Campaign {
	return assert.Must(campaign.NewSample(game, catalog.NewBuiltInEnv(game), "My campaign"))
}

// NewRepository returns a repository on an empty in-memory file system.
func NewRepository() *repository.Repository {
	directory := store.DataDirectory{Fs: afero.NewMemMapFs(), Dir: "/data", Lock: store.NewMemoryLock()}
	return &repository.Repository{Directory: directory, Games: games.All, GetEnv: catalog.NewBuiltInEnv}
}

// NewRand returns a generator with a fixed seed.
func NewRand() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// EnterLine enters text on line, and picks the first choice of each question.
func EnterLine(line *editor.Line, text string, selected rules.CharacterID) error {
	line.Clear()
	line.SetText(text, selected)
	for !line.Enter(NewRand()) {
		if line.Problem() != nil {
			return line.Problem()
		}
		line.Pick(0)
	}
	return nil
}

// PlayLines enters each text on a new hit line, and fails if one is refused.
func PlayLines(t assert.T, c *campaign.Campaign, texts ...string) {
	t.Helper()
	for _, text := range texts {
		assert.NoError(t, EnterLine(editor.New(c, editor.SavedLines{}), text, 0))
	}
}

// GetCharacter returns the character with this ID, or the zero Character.
func GetCharacter(c *campaign.Campaign, id rules.CharacterID) rules.Character {
	character, _ := c.Character(id)
	return character
}

// GetLastCharacter returns the character who was added last.
func GetLastCharacter(c *campaign.Campaign) rules.Character {
	return c.Characters()[len(c.Characters())-1]
}

// GetStatus returns the status report of the character with this ID.
func GetStatus(c *campaign.Campaign, id rules.CharacterID) rules.Report {
	return assert.Must(c.Game().Status(c.Env(), GetCharacter(c, id))).Report
}

// GetBodyRange returns the first armor range of a Lur-Asko character: "10-28".
func GetBodyRange(c *campaign.Campaign, id rules.CharacterID) string {
	return GetStatus(c, id).Rulers[0].Range.String()
}

// ListTexts returns the text of each entry.
func ListTexts(entries []campaign.Entry) (texts []string) {
	for _, entry := range entries {
		texts = append(texts, entry.Text)
	}
	return texts
}

// NewForm returns the profile form of a campaign.
func NewForm(c *campaign.Campaign) profile.Form { return profile.Form{Game: c.Game(), Env: c.Env()} }

// NewArmoredProfile returns a foe with the example row of each kind of piece.
func NewArmoredProfile(c *campaign.Campaign, name string) profile.Profile {
	p := NewForm(c).Open(rules.Character{})
	p.Name, p.Side, p.Sheet = name, rules.Foe, rules.Values{"wgt": "7"}
	for index, choice := range p.Gear {
		p.Gear[index] = choice.With(rules.Values{choice.Kind.Picker.Key: choice.Kind.Picker.Example})
	}
	return p
}

// AddCharacters adds copies of a profile, as the Add form does.
func AddCharacters(c *campaign.Campaign, p profile.Profile, copies int) error {
	character, err := NewForm(c).Apply(rules.Character{}, p)
	if err != nil {
		return err
	}
	return c.Execute(campaign.AddCharactersCommand{Character: character, Copies: copies, ExactName: p.Name != ""})
}

// EditCharacter opens a character's profile, calls change on it and saves it, as the Edit form does.
func EditCharacter(c *campaign.Campaign, id rules.CharacterID, change func(*profile.Profile)) error {
	before := GetCharacter(c, id)
	p := NewForm(c).Open(before)
	change(&p)
	after, err := NewForm(c).Apply(before, p)
	if err != nil {
		return err
	}
	return c.Execute(campaign.EditCharacterCommand{Before: before, After: after})
}

// SetProfile is EditCharacter with a whole profile.
func SetProfile(c *campaign.Campaign, id rules.CharacterID, p profile.Profile) error {
	return EditCharacter(c, id, func(opened *profile.Profile) { *opened = p })
}

// PasteCharacter adds the character in text, and returns their ID and the notes on what differs in c.
func PasteCharacter(t assert.T, c *campaign.Campaign, text string) (rules.CharacterID, []string) {
	t.Helper()
	pending, err := share.Parse(c, text)
	assert.NoError(t, err)
	assert.NoError(t, c.Execute(pending.Add))
	return GetLastCharacter(c).ID, pending.Notes
}

// ReplaceRow returns Lur-Asko's tables in env without the named row and, unless cells is nil, with a user's row made from it.
func ReplaceRow(env *rules.Env, table rules.TableID, name string, cells rules.Values) map[rules.TableID]*rules.Rows {
	original, _ := env.Lookup(table, name)
	rows := slices.DeleteFunc(slices.Clone(env.Rows(table)), func(row rules.Row) bool { return row.Name() == name })
	successors := map[string]rules.Row{}
	if cells != nil {
		row := assert.Must(lurasko.Game.Table(table).NewRow(rules.Mine, original.Cells.Merge(cells)))
		rows = append(rows, row)
		if original.Source == rules.House {
			successors[name] = row
		}
	}
	tables := maps.Clone(env.Tables)
	tables[table] = rules.NewRows(rows, nil).WithSuccessors(successors)
	return tables
}

// Checkpoint is everything that undo restores.
type Checkpoint struct {
	State campaign.State
	Log   []campaign.Entry
}

// NewCheckpoint returns the current state and log of c.
func NewCheckpoint(c *campaign.Campaign) Checkpoint { return Checkpoint{c.Data().State, c.Log()} }

// AssertAt fails unless c has the expected state and log.
func AssertAt(t assert.T, c *campaign.Campaign, expected Checkpoint) {
	t.Helper()
	// Property tests call this thousands of times, so go-cmp runs only after a faster comparison has found a difference.
	encode := func(state campaign.State) string {
		return string(assert.Must(json.Marshal(state, store.EncodeOptions)))
	}
	equalEntries := func(a, b campaign.Entry) bool { return reflect.DeepEqual(a, b) }
	actual := NewCheckpoint(c)
	if encode(actual.State) != encode(expected.State) || !slices.EqualFunc(actual.Log, expected.Log, equalEntries) {
		assert.Equal(t, actual, expected)
	}
}

// AssertUndoable fails unless change succeeds, and makes at most one step, which can be undone and redone.
func AssertUndoable(t assert.T, c *campaign.Campaign, change func() error) {
	t.Helper()
	before, revision := NewCheckpoint(c), c.Revision()
	assert.NoError(t, change())
	after := NewCheckpoint(c)
	if c.Revision() != revision {
		assert.NoError(t, c.Undo())
	}
	AssertAt(t, c, before)
	if c.Revision() != revision {
		assert.NoError(t, c.Redo())
	}
	AssertAt(t, c, after)
}
