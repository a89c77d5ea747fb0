package search_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/afero"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/search"
	"pavise/rules/app/store"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func newBuiltInEnv(game *rules.Game) *rules.Env {
	return catalog.NewLibrary(store.DataDirectory{Fs: afero.NewMemMapFs(), Dir: "/data", Lock: store.NewMemoryLock()}).Env(game)
}

func findTopThree(t *testing.T, index *search.Index, query string) []search.Result {
	t.Helper()
	results, err := index.Find(query)
	assert.NoError(t, err)
	return results[:min(len(results), 3)]
}

func listTitles(results []search.Result) (all []string) {
	for _, result := range results {
		all = append(all, result.Title)
	}
	return all
}

// listMissedLookups runs game's lookups in file, and describes those that its top three results do not match.
func listMissedLookups(t *testing.T, game *rules.Game, file string) (missed []string, total int) {
	text, err := os.ReadFile("../../../testdata/lookups/" + file)
	assert.NoError(t, err)
	index := search.NewIndex(game, newBuiltInEnv(game))
	for line := range strings.Lines(string(text)) {
		lookup, isThisGame := strings.CutPrefix(strings.TrimSpace(line), string(game.ID)+": ")
		if !isThisGame {
			continue
		}
		total++
		query, pattern, _ := strings.Cut(lookup, " => ")
		answer, results := regexp.MustCompile("(?is)"+pattern), findTopThree(t, index, query)
		if !slices.ContainsFunc(results, func(r search.Result) bool { return answer.MatchString(r.Title + " " + r.Text) }) {
			missed = append(missed, fmt.Sprintf("%s: found %q", lookup, listTitles(results)))
		}
	}
	return missed, total
}

func TestKnownLookupsAllMatch(t *testing.T) {
	for _, game := range games.All {
		if missed, total := listMissedLookups(t, game, "known.txt"); total == 0 || missed != nil {
			t.Errorf("%s, of %d:\n%s", game.ID, total, strings.Join(missed, "\n"))
		}
	}
}

func TestNinetyPercentOfNaturalLookupsMatch(t *testing.T) {
	for _, game := range games.All {
		missed, total := listMissedLookups(t, game, "natural.txt")
		t.Logf("%s: missed %d of %d\n%s", game.ID, len(missed), total, strings.Join(missed, "\n"))
		if total == 0 || 10*len(missed) > total {
			t.Fail()
		}
	}
}

func TestEveryCardIsFoundByItsTitleAndKeywords(t *testing.T) {
	for _, game := range games.All {
		index := search.NewIndex(game, newBuiltInEnv(game))
		for _, card := range game.Cards() {
			for _, query := range append([]string{card.Title}, card.Keywords...) {
				if found := listTitles(findTopThree(t, index, query)); !slices.Contains(found, card.Title) {
					t.Errorf("%s: %q finds %q, not %q", game.ID, query, found, card.Title)
				}
			}
		}
	}
}

func TestFuzzyMatchesAreHighlighted(t *testing.T) {
	cards := []rules.Card{
		{Title: "Fit", Text: "Armor is fitted to one wearer's size."},
		{Title: "Chainmail", Text: "Café rings give Defense."},
		{Title: "Shields", Text: "To dual-wield takes skill.", Keywords: []string{"two weapons"}},
	}
	index := search.NewIndex(&rules.Game{Cards: func() []rules.Card { return cards }}, &rules.Env{})
	for query, expected := range map[string]string{
		"fitting": "Fit|fitted", "armour": "Armor", "defence": "Defense", "wearer": "wearer's", "CAFE": "Café",
		"chain mail": "Chainmail", "dualwield": "dual-wield", "dual wielding": "dual-wield", "armorsize": "Armor|size",
		"shiedl": "Shields", "chianmale": "Chainmail", "ski": "skill", "what is the size": "size",
	} {
		var marked []string
		for _, result := range findTopThree(t, index, query) {
			for _, span := range result.TitleHighlights {
				marked = append(marked, result.Title[span.Start:span.End])
			}
			for _, span := range result.TextHighlights {
				marked = append(marked, result.Text[span.Start:span.End])
			}
		}
		if actual := strings.Join(marked, "|"); actual != expected {
			t.Errorf("%q marks %q, expected %q", query, actual, expected)
		}
	}
	for _, query := range []string{"", " ?! ", "zebra", "\xff"} {
		if found := findTopThree(t, index, query); len(found) > 0 {
			t.Errorf("%q finds %q", query, listTitles(found))
		}
	}
	assert.ErrorContains(t, assert.ErrorOf(index.Find(strings.Repeat("a ", 101))), "at most 200 characters")
}

func newEnvWithRows(count int) *rules.Env {
	env := newBuiltInEnv(lurasko.Game)
	rows := slices.Clone(env.Rows(lurasko.ArmorTable))
	for i := range count {
		row := rows[i%5]
		prefix := string([]rune{'a' + rune(i%26), 'a' + rune(i/26%26), 'a' + rune(i/676)})
		row.Cells = row.Cells.With(rules.NameKey, fmt.Sprintf("%sian %s %d", prefix, row.Name(), i))
		rows = append(rows, row)
	}
	env.Tables[lurasko.ArmorTable] = rules.NewRows(rows, nil)
	return env
}

const longQuestion = "we kiled a bandit can my halfling wear his brigandine overnight or is it too big"

func BenchmarkSearch(b *testing.B) {
	for _, rowCount := range []int{0, 10_000} {
		env := newEnvWithRows(rowCount)
		index := search.NewIndex(lurasko.Game, env)
		b.Run(fmt.Sprint(rowCount, " more rows/index"), func(b *testing.B) {
			for b.Loop() {
				search.NewIndex(lurasko.Game, env)
			}
		})
		for _, query := range []string{"s", "dual wield", "price of steal brigandin armour", longQuestion} {
			b.Run(fmt.Sprint(rowCount, " more rows/", query), func(b *testing.B) {
				for b.Loop() {
					if len(assert.Must(index.Find(query))) == 0 {
						b.Fatal("nothing was found")
					}
				}
			})
		}
	}
}

func TestUnmatchedWordsAreReportedWithoutResults(t *testing.T) {
	index := search.NewIndex(lurasko.Game, newBuiltInEnv(lurasko.Game))
	for query, expected := range map[string]string{
		"can i juggle in armor":          `Nothing here mentions "juggle".`,
		"does armor itch or need polish": `Nothing here mentions "itch" or "polish".`,
	} {
		if actual, found := index.DescribeUnmatched(query), findTopThree(t, index, query); actual != expected || len(found) > 0 {
			t.Errorf("%q: %s %q", query, actual, listTitles(found))
		}
	}
}
