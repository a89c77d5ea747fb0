package common

import (
	"encoding/json/v2"
	"fmt"
	"path"
	"sync"

	"github.com/BurntSushi/toml"

	"pavise/assets"
	"pavise/rules"
)

// newCardLoader returns a game's Game.Cards, which parses cards.toml on first use.
func newCardLoader(game rules.GameID) func() []rules.Card {
	return sync.OnceValue(func() []rules.Card {
		var file struct{ Card []rules.Card }
		decodeFile(game, "cards.toml", func(data []byte) error {
			metadata, err := toml.Decode(string(data), &file)
			if unknown := metadata.Undecoded(); len(unknown) > 0 {
				return fmt.Errorf("unknown key %s", unknown[0])
			}
			return err
		})
		return file.Card
	})
}

// newSampleLoader returns a game's Game.Sample, which parses sample.json on each call.
func newSampleLoader(game rules.GameID) func() []rules.Character {
	return func() (characters []rules.Character) {
		decodeFile(game, "sample.json", func(data []byte) error {
			return json.Unmarshal(data, &characters, json.RejectUnknownMembers(true))
		})
		return characters
	}
}

// decodeFile panics on an error: the files are compiled in, and the contract tests load each one.
func decodeFile(game rules.GameID, name string, decode func([]byte) error) {
	name = path.Join("games", string(game), name)
	data, err := assets.Games.ReadFile(name)
	if err == nil {
		err = decode(data)
	}
	if err != nil {
		panic(fmt.Errorf("%s: %w", name, err))
	}
}
