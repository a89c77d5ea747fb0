package games_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/internal/assert"
)

func hasCard(game gametest.Game, title string) bool {
	return slices.ContainsFunc(game.Cards(), func(card rules.Card) bool { return card.Title == title })
}

func TestCardsAreCompleteAndUnique(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		titles := map[string]bool{}
		for _, card := range game.Cards() {
			if card.Title == "" || strings.TrimSpace(card.Text) == "" || len(card.Keywords) == 0 || slices.Contains(card.Keywords, "") {
				t.Errorf("card %q lacks a title, text or keywords", card.Title)
			}
			if titles[card.Title] {
				t.Errorf("two cards have the title %q", card.Title)
			}
			titles[card.Title] = true
		}
	})
}

func TestEveryCardConstantNamesACard(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		path := filepath.Join(string(game.ID), "cards.go")
		if game.ID == "lurasko" { // Shop and Forge share its constants
			path = filepath.Join("lurasko", "internal", "card", "card.go")
		}
		matches := regexp.MustCompile(`(\w+) += (".*")`).FindAllStringSubmatch(string(assert.Must(os.ReadFile(path))), -1)
		if len(matches) == 0 {
			t.Fatalf("%s has no constants", path)
		}
		for _, match := range matches {
			if !hasCard(game, assert.Must(strconv.Unquote(match[2]))) {
				t.Errorf("%s: cards.toml has no card titled %s", match[1], match[2])
			}
		}
	})
}

func TestSampleLoadsAndNormalizes(t *testing.T) {
	runForEachGame(t, func(t *testing.T, game gametest.Game) {
		sides := map[rules.Side]bool{}
		for i, sample := range game.Sample() {
			c := game.LoadSample(t, sample.Name) // which normalizes the pieces
			assert.Equal(t, c.ID, rules.CharacterID(i+1))
			c.Record = assert.Must(game.Env.Normalize(c.Record, game.Sheet))
			assertDeclared(t, game.Env, c.Record, slices.Concat(game.Sheet, game.States))
			for _, piece := range c.Pieces {
				assertDeclared(t, game.Env, piece.Record, game.Piece(piece.Kind).Fields)
			}
			assert.NoError(t, assert.ErrorOf(game.Status(game.Env, c)))
			sides[c.Side] = true
		}
		assert.Equal(t, sides, map[rules.Side]bool{rules.Party: true, rules.Foe: true})
	})
}
