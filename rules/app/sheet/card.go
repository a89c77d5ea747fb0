package sheet

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"unicode/utf8"

	"pavise/rules"
)

//go:embed card.html
var cardHTML string

const (
	cardsPerSheet = 4
	maxBoxes      = 24 // a longer row of boxes is drawn as a bar
)

type cardPage struct {
	Name   string
	Game   *rules.Game
	Sheets [][]card
	Ranges bool // some card has a ruler, so the page needs their key
}

type card struct {
	Sheet   Sheet
	Problem error
	Rulers  []cardRuler
	Meters  []cardMeter
}

// cardRuler places a range's two edges, as percentages of the scale that the whole party shares.
type cardRuler struct {
	rules.Ruler
	Low, High, Half string
}

type cardMeter struct {
	rules.Meter
	Marked []bool // one a box; nil for a bar
	Share  string
}

// RenderPartyCard returns one self-contained HTML page that prints the party among characters, four to a sheet.
func RenderPartyCard(game *rules.Game, env *rules.Env, title string, characters []rules.Character) ([]byte, error) {
	var cards []card
	scale := 0
	for _, character := range characters {
		if character.Side == rules.Party {
			characterSheet, err := New(game, env, character)
			cards = append(cards, card{Sheet: characterSheet, Problem: err})
			for _, ruler := range characterSheet.Rulers {
				scale = max(scale, ruler.Range.High+1)
			}
		}
	}
	if cards == nil {
		return nil, errors.New("there is nobody in the party")
	}
	for i := range cards {
		cards[i].layOut(scale + max(scale/4, 1)) // leaving room for the full band
	}
	page, err := template.New("card").Funcs(template.FuncMap{"longer": isLongerThan, "reading": Reading}).Parse(cardHTML)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	sheets := slices.Collect(slices.Chunk(cards, cardsPerSheet))
	if err := page.Execute(&html, cardPage{Name: title, Game: game, Sheets: sheets, Ranges: scale > 0}); err != nil {
		return nil, err
	}
	return html.Bytes(), nil
}

func (c *card) layOut(scale int) {
	for _, ruler := range c.Sheet.Rulers {
		low, high := ruler.Range.Low, ruler.Range.High+1 // both numbers belong to the half band
		c.Rulers = append(c.Rulers, cardRuler{ruler, formatPercent(low, scale), formatPercent(high, scale), formatPercent(high-low, scale)})
	}
	for _, meter := range c.Sheet.Meters {
		laidOut := cardMeter{Meter: meter, Share: formatPercent(min(max(meter.Filled, 0), meter.Max), meter.Max)}
		if meter.Boxes && meter.Max <= maxBoxes {
			for box := range meter.Max {
				laidOut.Marked = append(laidOut.Marked, box < meter.Filled)
			}
		}
		c.Meters = append(c.Meters, laidOut)
	}
}

func isLongerThan(maxLength int, text string) bool { return utf8.RuneCountInString(text) > maxLength }

func formatPercent(part, whole int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(max(whole, 1)))
}
