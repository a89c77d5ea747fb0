package catalog_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/internal/assert"
)

func generateLargeCSV() string {
	var text strings.Builder
	text.WriteString(suitHeadings)
	for i := range 10_000 {
		n := i * 7919 % 10_000
		fmt.Fprintf(&text, "Suit %c%c%c,Steel,%d-%d,Medium,Loose,%d + 2xWGT,2 + WGT/3,%d + 1.5xWGT\n",
			'a'+n%26, 'a'+n/26%26, 'a'+n/676, n%40, 40+n%30, n%20, n)
	}
	return text.String()
}

func convertToWorkbook(b *testing.B, csv string) string {
	book := excelize.NewFile()
	for i, line := range strings.Split(csv, "\n") {
		assert.NoError(b, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), new(strings.Split(line, ","))))
	}
	data, err := book.WriteToBuffer()
	assert.NoError(b, err)
	return data.String()
}

// BenchmarkImport reads, previews and stores 10,000 rows, which should take under a second.
func BenchmarkImport(b *testing.B) {
	csv := generateLargeCSV()
	for form, text := range map[string]string{
		"CSV":             csv,
		"tabs":            strings.ReplaceAll(csv, ",", "\t"),
		"tabs lost":       strings.ReplaceAll(csv, ",", " "),
		"one cell a line": strings.ReplaceAll(csv, ",", "\n"),
		"Markdown":        "|" + strings.NewReplacer(",", "|", "\n", "|\n|").Replace(csv),
		"HTML": "<table><tr><td>" + strings.NewReplacer(",", "</td><td>", "\n", "\n<tr><td>").Replace(csv) +
			"</table>",
		"xlsx": convertToWorkbook(b, csv),
	} {
		b.Run(form, func(b *testing.B) {
			for b.Loop() {
				library := newFixture(b)
				draft := library.parsePage(armor, text)
				library.Compare(game, draft)
				if actual := len(library.mustApply(library.Import(game, draft)).Rows); actual != 10_000 {
					b.Fatalf("stored %d rows", actual)
				}
			}
		})
	}
}

// BenchmarkListing searches and sorts 10,000 rows, which should take under 16 ms.
func BenchmarkListing(b *testing.B) {
	library := newFixture(b)
	library.paste(armor, generateLargeCSV())
	listing := catalog.NewListing(library.Env(game), armor, 7)
	for name, c := range map[string]struct {
		search string
		by     rules.Key
	}{"search": {"steel suit q", ""}, "by name": {"", "name"}, "by price": {"", "price"}, "search by range": {"s", "range"}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				listing.Rows(c.search, c.by, true)
			}
		})
	}
	b.Run("new WGT", func(b *testing.B) {
		for b.Loop() {
			catalog.NewListing(library.Env(game), armor, 8)
		}
	})
}

// BenchmarkOpen is what 10,000 rows of the user's add to start-up.
func BenchmarkOpen(b *testing.B) {
	library := newFixture(b)
	library.paste(armor, generateLargeCSV())
	for b.Loop() {
		library.reopen().Env(game)
	}
}
