// Package assets holds what ships inside the program.
package assets

import "embed"

// Games holds a directory for each game, games/GAME, with tables/TABLE.csv, cards.toml and sample.json.
//
//go:embed games
var Games embed.FS

// SearchWords holds the stop words and other word lists of search.
//
//go:embed search/words.toml
var SearchWords string

// SearchSynonyms holds the synonym groups of search.
//
//go:embed search/synonyms.txt
var SearchSynonyms string

// Icon is the application's icon, drawn from icon.svg.
//
//go:embed icons/icon.png
var Icon []byte
