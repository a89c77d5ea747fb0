package sheet_test

import (
	"html"
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/app/sheet"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func renderCard(c *campaign.Campaign) (string, error) {
	page, err := sheet.RenderPartyCard(c.Game(), c.Env(), c.Name(), c.Characters())
	return string(page), err
}

func TestOnlySpareSuitTakesSlots(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	brannoc := c.Characters()[1] // full plate at WGT 9
	spare := brannoc.Pieces[0]
	spare.Equipped = false
	brannoc.Pieces = []rules.Piece{brannoc.Pieces[0], spare}
	var lines []string
	for _, line := range assert.Must(sheet.New(c.Game(), c.Env(), brannoc)).Gear.Lines {
		lines = append(lines, line.Name+" "+strings.Join(line.Figures, " "))
	}
	assert.Equal(t, lines, []string{"Steel full plate 190 51 0", "Steel full plate, spare 190 51 9", "Total 380 102 9"})
}

func TestMissingFigureIsNotCountedAsZero(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	plate := c.Characters()[1].Pieces[0]
	unpriced := rules.Piece{Kind: lurasko.SuitPiece, Equipped: true, Values: rules.Values{"sheet": rules.Yes, "range": "5-9", "size": "7"}}
	for expected, pieces := range map[string][]rules.Piece{rules.NotStated: {unpriced}, "at least 190": {plate, unpriced}} {
		assert.Equal(t, sheet.Totals(c.Game(), c.Env(), pieces...)[0].String(), expected)
	}
}

func TestTextAndCardContainWholeSheet(t *testing.T) {
	for _, game := range games.All {
		c := apptest.NewSample(game)
		cards := strings.Split(html.UnescapeString(assert.Must(renderCard(c))), "<article>")[1:]
		party := slices.DeleteFunc(slices.Clone(c.Characters()), func(character rules.Character) bool {
			return character.Side != rules.Party
		})
		for index, character := range party {
			characterSheet := assert.Must(sheet.New(game, c.Env(), character))
			parts := append([]string{characterSheet.Name, characterSheet.About(), characterSheet.Condition}, characterSheet.Notes...)
			for _, line := range characterSheet.Gear.Lines {
				parts = append(append(parts, line.Name, line.Detail), line.Figures...)
			}
			for _, section := range characterSheet.Sections {
				for _, stat := range section.Stats {
					parts = append(parts, stat.Label, stat.Value.String())
				}
			}
			assert.Contains(t, cards[index], parts...)
			assert.Contains(t, characterSheet.String(), parts...)
		}
	}
}

func TestPartyCard(t *testing.T) {
	assert.ErrorContains(t, assert.ErrorOf(renderCard(apptest.NewBlank(lurasko.Game))), "nobody in the party")
	c := apptest.NewSample(lurasko.Game)
	assert.NoError(t, c.Execute(campaign.RenameCommand{Name: "</title><i>Tuesday"}))
	assert.NoError(t, apptest.AddCharacters(c, profile.Profile{Name: "<b>Bo & Co</b>"}, 2))
	page := assert.Must(renderCard(c))
	expectedCounts := map[string]int{
		"<article>": 7, `class="sheet"`: 2, "&lt;b&gt;Bo &amp; Co": 2, "<i>": 0, "Goblin": 0,
		"src=": 0, "href=": 0, "ZgotmplZ": 0, "<b>6-18</b>": 1,
	}
	actualCounts := map[string]int{}
	for text := range expectedCounts {
		actualCounts[text] = strings.Count(page, text)
	}
	assert.Equal(t, actualCounts, expectedCounts)
}
