// Package games lists the games that Pavise knows. Each has a package below this one.
package games

import (
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/games/armourer"
	"pavise/rules/games/awry"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/forge"
	"pavise/rules/games/lurasko/shop"
	"pavise/rules/games/slots"
	"pavise/rules/games/stamina"
)

// All is every game, the main one first.
var All = []*rules.Game{lurasko.Game, stamina.Game, awry.Game, armourer.Game, slots.Game}

// ListCalcs returns a game's commands beyond its pieces and "hit".
// Shop and Forge import Lur-Asko's core, which therefore cannot list them itself.
func ListCalcs(game *rules.Game) []rules.Calc {
	if game == lurasko.Game {
		return slices.Concat(game.Calcs, []rules.Calc{forge.Calc(), shop.Calc()})
	}
	return game.Calcs
}

// Find finds a game by its ID, in any letter case.
func Find(id rules.GameID) (*rules.Game, error) {
	ids := make([]string, len(All))
	for i, game := range All {
		ids[i] = string(game.ID)
		if strings.EqualFold(ids[i], string(id)) {
			return game, nil
		}
	}
	return nil, fmt.Errorf("no game is named %q; the games are %s", id, strings.Join(ids, ", "))
}
