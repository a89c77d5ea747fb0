package cli

import (
	"errors"
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/app/search"
	"pavise/rules/games"
)

type jsonSearchResult struct {
	Title string        `json:"title"`
	Text  string        `json:"text"`
	Kind  search.Kind   `json:"kind"`
	Table rules.TableID `json:"table,omitempty"`
}

// runFind prints what the window's search shows, best first.
func (c Command) runFind(args []string) error {
	args, asJSON := cutFlag(args, "--json")
	results, unmatched, err := c.search(args)
	switch {
	case err != nil && asJSON:
		return writeResult(c.Out, rules.Report{}, err, asJSON)
	case err != nil:
		return err
	case unmatched != "":
		c.printDiagnostic(unmatched)
	case len(results) == 0:
		c.printDiagnostic("nothing matches; try fewer words, or others")
	}
	for _, result := range results {
		if asJSON {
			err = writeJSON(c.Out, jsonSearchResult{Title: result.Title, Text: result.Text, Kind: result.Kind, Table: result.Row.Table})
		} else {
			_, err = fmt.Fprintf(c.Out, "%s (%s)\n  %s\n\n", result.Title, result.Origin(), result.Text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c Command) search(args []string) (results []search.Result, unmatched string, err error) {
	if len(args) < 2 {
		return nil, "", errors.New("find needs a game and some words, as in: pavise find lurasko dual wield")
	}
	game, err := games.Find(rules.GameID(args[0]))
	if err != nil {
		return nil, "", err
	}
	env, err := c.loadEnv(game)
	if err != nil {
		return nil, "", err
	}
	index, query := search.NewIndex(game, env), strings.Join(args[1:], " ")
	results, err = index.Find(query)
	return results, index.DescribeUnmatched(query), err
}
