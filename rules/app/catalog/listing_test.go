package catalog_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func TestListing(t *testing.T) {
	b := newFixture(t)
	b.paste(armor, suitHeadings+"Épée coat,Cloth,9-30,High,Loose,1,1,100\nalder coat,Wood,10-27,Medium,Loose,1,1,20\n")
	suits := catalog.NewListing(b.Env(game), armor, 7)
	creatures := catalog.NewListing(b.Env(game), game.Table(lurasko.CreaturesTable), 7)
	for _, c := range []struct {
		listing    *catalog.Listing
		search     string
		by         rules.Key
		descending bool
		expected   []string
	}{
		{suits, "EPEE", "", false, []string{"Épée coat"}},
		{suits, "plate steel", "", false, []string{"Steel full plate"}},
		{suits, "1.5xwgt", "", false, []string{"Steel lamellar"}},
		{suits, "mine", "", false, []string{"Épée coat", "alder coat"}},
		{suits, "granite", "name", false, nil},
		{suits, "coat", "name", false, []string{"alder coat", "Épée coat"}},
		{suits, "coat", "price", false, []string{"alder coat", "Épée coat"}},
		{suits, "coat", "noise", true, []string{"Épée coat", "alder coat"}},
		{suits, "cloth", "range", false, []string{"Épée coat", "Gambeson"}},
		{suits, "cloth", catalog.SourceKey, true, []string{"Épée coat", "Gambeson"}},
		{creatures, "26 book", "wgt", false, []string{"Hellroach", "Giant Spider", "Null Scarab", "Drake"}},
		{creatures, "26 book", "wgt", true, []string{"Null Scarab", "Giant Spider", "Hellroach", "Drake"}},
	} {
		var actual []string
		for _, row := range c.listing.Rows(c.search, c.by, c.descending) {
			actual = append(actual, row.Name())
		}
		assert.Equal(t, actual, c.expected)
	}
}
