// Package campaign is the model of a group of characters in one game: their state, the commands
// that change it, and the history of steps behind the log, undo and corrections.
// It knows a game only through rules.Game, and knows nothing of files.
//
// A Campaign is used from one goroutine. Slices that it returns must not be modified.
package campaign

import (
	"errors"
	"fmt"
	"slices"

	"pavise/rules"
)

// Campaign is the current Snapshot and the history that led to it.
type Campaign struct {
	Snapshot
	// OnChanged is called after each change to Data. It may be nil.
	OnChanged func()

	lastID   int
	steps    []*Step
	undone   []*Step
	log      []Entry
	revision int
}

// Data is everything that is saved of a campaign. It is immutable, so another goroutine may encode it.
type Data struct {
	Game rules.GameID `json:"game"`
	State
	// LastID is the last ID given to a character, a piece or a step. Undo does not lower it, so no ID is reused.
	LastID int     `json:"last_id"`
	Steps  []*Step `json:"history,omitempty"` // oldest first
	Undone []*Step `json:"undone,omitempty"`  // the next to redo is last
}

// New returns an empty campaign with the tables and rulings of env.
func New(game *rules.Game, env *rules.Env, name string) *Campaign {
	state := State{Name: name, Rulings: env.Rulings.Only(game.Rulings)}
	return &Campaign{Snapshot: newSnapshot(game, env.Tables, state)}
}

// Load validates data and returns its campaign. It replays no step: the stored state is authoritative.
func Load(game *rules.Game, tables map[rules.TableID]*rules.Rows, data Data) (*Campaign, error) {
	c := &Campaign{Snapshot: newSnapshot(game, tables, data.State), steps: data.Steps, undone: data.Undone}
	err := errors.Join(validateLastID(data.LastID), validateSteps(data.Steps), validateSteps(data.Undone))
	if err != nil {
		return nil, err
	}
	for _, step := range slices.Concat(data.Steps, data.Undone) {
		data.LastID = max(data.LastID, int(step.ID))
	}
	if c.state, c.lastID, err = c.acceptState(data.State, data.LastID); err != nil {
		return nil, err
	}
	c.log = collectLog(c.steps)
	return c, nil
}

// acceptState validates a state that came from a file or its history. After an edit in a text editor, it may have
// pieces without unique IDs, and IDs above lastID. So acceptState returns it with unique IDs, and the new last ID.
func (s Snapshot) acceptState(state State, lastID int) (State, int, error) {
	if err := newSnapshot(s.game, s.env.Tables, state).validate(); err != nil {
		return State{}, 0, err
	}
	lastID = max(lastID, state.findHighestID())
	state = state.withUniquePieceIDs(func() int {
		lastID++
		return lastID
	})
	return state, lastID, validateLastID(lastID)
}

func validateLastID(lastID int) error {
	if lastID < 0 || lastID >= maxID {
		return fmt.Errorf("last_id %d is out of range", lastID)
	}
	return nil
}

// NewSample returns a campaign of the game's sample characters, with their foes also kept as an encounter.
func NewSample(game *rules.Game, env *rules.Env, name string) (*Campaign, error) {
	data := New(game, env, name).Data()
	for _, character := range game.Sample() {
		record, err := env.Normalize(character.Record, game.Sheet)
		character.Record = record
		character.Pieces = mapSlice(character.Pieces, func(piece rules.Piece) rules.Piece {
			record, pieceErr := env.Normalize(piece.Record, game.Piece(piece.Kind).Fields)
			piece.Record, err = record, errors.Join(err, pieceErr)
			return piece
		})
		if err != nil {
			return nil, fmt.Errorf("sample character %s: %w", character.Name, err)
		}
		data.Characters = append(data.Characters, character)
	}
	c, err := Load(game, env.Tables, data)
	if err != nil {
		return nil, err
	}
	if err := c.Execute(SaveFoesCommand{Name: "Ambush"}); err != nil {
		return nil, err
	}
	c.steps, c.log = nil, nil
	return c, nil
}

// Data returns what is to be saved.
func (c *Campaign) Data() Data {
	return Data{Game: c.game.ID, State: c.state, LastID: c.lastID, Steps: c.steps, Undone: c.undone}
}

// Revision increases with every step, undo, redo and change of tables.
func (c *Campaign) Revision() int { return c.revision }
