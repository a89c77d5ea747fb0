package tableimport_test

import (
	"encoding/csv"
	"fmt"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

var (
	firstWords = []string{"Bone", "Reed", "Elven", "Black", "Old", "Heavy", "Scale", "Ring", "Épée", "Giant"}
	laterWords = []string{"coat", "Vest", "armor", "Shield", "of the north", "plate", "weight", "(worn)", "mk 2", "3", "+1"}
	texts      = map[rules.Key][]string{
		"material": {"Steel", "Bone", "Dira quartz", "Cloth"},
		"attack":   {"Bite", "Claw"},
		"feature": {"-", "Bulky: -1 to Evasion", "Stiff (-2 to Agility)", "+1 to Evasion",
			"Mark a slot to fly for 2 rounds.", "Warm"},
		"qualities": {"-", "Deflecting 2 (Cutting); Vulnerable 1 (Crushing)", "Deflecting 1 (Cutting, Thrusting)"},
	}
	anyNotes = []string{"Warm in winter", "Rare, and dear", `Has 6" spikes`, "Takes 2 hands to put on.", "Supple"}
	prose    = []string{
		"Armor", "Home\tRules\tBestiary", "Suits come in many kinds, and one that covers 12-30 is better than one of 10-28.",
		"Price, weight, and slots are reduced by 1/3.", "You start with 6 slots and can earn more.",
		"Last changed in the year 3.",
		"Each shield is made for one size, give or take 2.", "See the tables below; all prices are in coins.",
	}
)

// sourceTable is a table as someone might write it, and the rows that it means.
type sourceTable struct {
	grid [][]string // the headings first
	rows []rules.Row
}

func drawOneOf[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "pick") }

func drawChance(t *rapid.T, oneIn int) bool {
	return rapid.IntRange(1, oneIn).Draw(t, "chance") == oneIn
}

func drawCell(t *rapid.T, f *rules.Field) string {
	n := rapid.IntRange(1, 9).Draw(t, "n")
	if (f.Optional || f.Default != "" || f.Infer != nil) && drawChance(t, 4) {
		return drawOneOf(t, "", "", "?", "-")
	}
	switch f.Kind {
	case rules.NumberField:
		if f.Min < 0 && drawChance(t, 2) {
			return drawOneOf(t, "-", "−", "+") + strconv.Itoa(n)
		}
		return strconv.Itoa(n)
	case rules.DiceField:
		return fmt.Sprintf(drawOneOf(t, "%d", "%dd6", "2d6 + %d"), n)
	case rules.RangeField:
		return fmt.Sprintf(drawOneOf(t, "%d-%d", "%d – %d", "%d to %d"), n, 3*n)
	case rules.FormulaField:
		return fmt.Sprintf(drawOneOf(t, "%d", "%d0", "%d + 2xWGT", "%d + WGT/3", "%d+1.5*wgt", "%d x WGT", "%d 1/2",
			"%d + 4 × WGT"), n)
	case rules.MultiplierField:
		return fmt.Sprintf(drawOneOf(t, "x%d", "%d.5x", "%d0%%", "%d"), n)
	case rules.ChoiceField:
		return drawOneOf(t, f.Choices...).Label
	case rules.ToggleField:
		return drawOneOf(t, "yes", "No")
	case rules.AmountsField:
		return fmt.Sprintf("fire %d0", n)
	default:
	}
	if known := texts[f.Key]; known != nil {
		return drawOneOf(t, known...)
	}
	return drawOneOf(t, anyNotes...)
}

func drawTable(t *rapid.T, table *rules.Table, reworded bool) sourceTable {
	columns := slices.DeleteFunc(slices.Clone(table.Columns[1:]), func(f *rules.Field) bool {
		return len(table.Columns) > 4 && (f.Advanced || f.Infer != nil && f.Default != "") && drawChance(t, 2)
	})
	if drawChance(t, 3) {
		columns = rapid.Permutation(columns).Draw(t, "order")
	}
	columns = slices.Insert(columns, 0, table.Columns[0])
	w := sourceTable{grid: make([][]string, 1)}
	for i, f := range columns {
		heading := f.Label
		if reworded && i > 0 {
			heading = fmt.Sprintf(drawOneOf(t, "%s", "%s", "Base %s", "%s (wood)", "Usual %s"),
				drawOneOf(t, append([]string{f.Label}, f.Headings...)...))
		}
		w.grid[0] = append(w.grid[0], heading)
	}
	for range rapid.IntRange(1, 5).Draw(t, "rows") {
		cells, values := []string{drawOneOf(t, firstWords...)}, rules.Values{}
		for len(cells[0]) < 20 && !drawChance(t, 2) {
			cells[0] += " " + drawOneOf(t, laterWords...)
		}
		for _, f := range columns[1:] {
			cells = append(cells, drawCell(t, f))
		}
		for i, f := range columns {
			values[f.Key] = cells[i]
		}
		row, err := table.NewRow(rules.Mine, values)
		if err == nil && !slices.ContainsFunc(w.rows, func(other rules.Row) bool { return other.Name() == row.Name() }) {
			w.grid, w.rows = append(w.grid, cells), append(w.rows, row)
		}
	}
	return w
}

func joinGrid(grid [][]string, before, between, after string) string {
	var text strings.Builder
	for _, cells := range grid {
		text.WriteString(before + strings.Join(cells, between) + after)
	}
	return text.String()
}

func mapGrid(grid [][]string, change func(string) string) [][]string {
	var all [][]string
	for _, cells := range grid {
		cells = slices.Clone(cells)
		for i, cell := range cells {
			cells[i] = change(cell)
		}
		all = append(all, cells)
	}
	return all
}

func newCSVFormatter(comma rune) func([][]string) string {
	return func(grid [][]string) string {
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma = comma
		_ = w.WriteAll(grid) // into memory
		return text.String()
	}
}

type tableLayout struct {
	name      string
	separated bool // and so never asks
	breaks    bool // a line break in a cell cannot be told from one between rows
	write     func([][]string) string
}

var tableLayouts = []tableLayout{
	{"commas", true, false, newCSVFormatter(',')},
	{"semicolons", true, false, newCSVFormatter(';')},
	{"spreadsheet", true, false, newCSVFormatter('\t')},
	{"browser", true, true, func(grid [][]string) string { return joinGrid(grid, "", "\t", "\n") }},
	{"Markdown", true, false, func(grid [][]string) string {
		grid = mapGrid(grid, strings.NewReplacer("\n", "<br>", "Bulky:", "***Bulky:***", "Reed", "**Reed**").Replace)
		return joinGrid(slices.Insert(grid, 1, slices.Repeat([]string{"---"}, len(grid[0]))), "| ", " | ", " |\n")
	}},
	{"HTML", true, false, func(grid [][]string) string {
		return "<table>" + joinGrid(mapGrid(grid, html.EscapeString), "<tr><td>", "</td><td>", "</td></tr>\n") + "</table>\n"
	}},
	{"workbook", true, false, newCSVFormatter(',')},
	{"tabs lost", false, true, func(grid [][]string) string { return joinGrid(grid, "", " ", "\n") }},
	{"one cell a line", false, false, func(grid [][]string) string {
		return joinGrid(mapGrid(grid, func(cell string) string { return strings.ReplaceAll(cell, "\n", " ") }), "", "\n", "\n")
	}},
}

// wrapCells breaks a few of the cells under the headings at a space.
func wrapCells(t *rapid.T, grid [][]string) [][]string {
	return append(grid[:1:1], mapGrid(grid[1:], func(cell string) string {
		parts := strings.Split(cell, " ")
		if len(parts) == 1 || !drawChance(t, 4) {
			return cell
		}
		i := rapid.IntRange(1, len(parts)-1).Draw(t, "break")
		return strings.Join(parts[:i], " ") + "\n" + strings.Join(parts[i:], " ")
	})...)
}

func drawProse(t *rapid.T, layout tableLayout) string {
	text := "\n"
	for range rapid.IntRange(0, 3).Draw(t, "paragraphs") {
		text += drawOneOf(t, prose...) + "\n\n"
	}
	if layout.name == "HTML" {
		return "<p>" + strings.ReplaceAll(text, "\n\n", "</p><p>") + "</p>"
	}
	return text
}

// A page of any tables in any form is read exactly, or asks.
func TestAPageIsReadExactlyOrAsks(t *testing.T) {
	for _, game := range games.All {
		for _, layout := range tableLayouts {
			t.Run(string(game.ID)+"/"+layout.name, func(t *testing.T) {
				exact := 0
				rapid.Check(t, func(drawn *rapid.T) {
					if checkExactOrAsks(drawn, t, game, layout) {
						exact++
					}
				})
				if exact < 5 {
					t.Errorf("only %d pages were read exactly, given their likeliest readings", exact)
				}
			})
		}
	}
}

func checkExactOrAsks(t *rapid.T, tb testing.TB, game *rules.Game, layout tableLayout) bool {
	reworded, wraps := drawChance(t, 3), drawChance(t, 3)
	text, expected := drawProse(t, layout), []rules.Row(nil)
	for _, table := range rapid.SliceOfNDistinct(rapid.SampledFrom(game.Tables), 1, 2, rapid.ID).Draw(t, "tables") {
		w := drawTable(t, table, reworded)
		if len(w.rows) == 0 {
			continue
		}
		if wraps {
			w.grid = wrapCells(t, w.grid)
		}
		text, expected = text+layout.write(w.grid)+drawProse(t, layout), append(expected, w.rows...)
	}
	data := text
	if layout.name == "workbook" {
		data = newWorkbook(tb, text, nil)
	}
	file, err := tableimport.Open(strings.NewReader(data))
	if err != nil {
		return false
	}
	page, err := file.Tables(game, newRenamedEnv(game), nil)
	var actual []rules.Row
	if err == nil {
		actual, err = page.Result()
	}
	same := func(a, b rules.Row) bool { return a.Table == b.Table && maps.Equal(a.Cells, b.Cells) }
	switch {
	case expected == nil:
	case err == nil && !slices.EqualFunc(actual, expected, same):
		t.Fatalf("%s\nwas read as\n%v\nand not\n%v", text, actual, expected)
	case err != nil && layout.separated && !reworded && (!wraps || !layout.breaks):
		t.Fatalf("%s\nasks:\n%v", text, err)
	}
	if err != nil && page != nil {
		page.AcceptLikeliestReadings()
		actual, err = page.Result()
	}
	return err == nil && slices.EqualFunc(actual, expected, same)
}

// A single row is the hardest case, since no other row can raise a question first.
func TestOneRowWithoutTabsIsReadExactlyOrAsks(t *testing.T) {
	for _, game := range games.All {
		for _, table := range game.Tables {
			t.Run(string(game.ID)+"/"+string(table.ID), rapid.MakeCheck(func(t *rapid.T) {
				w := drawTable(t, table, false)
				for i, expected := range w.rows {
					text := joinGrid([][]string{w.grid[0], w.grid[i+1]}, "", " ", "\n")
					assertExactOrAsks(t, game, table, text, expected)
					assertExactOrAsks(t, game, table, strings.ReplaceAll(text, "  ", " "), expected)
				}
			}))
		}
	}
}

func assertExactOrAsks(t *rapid.T, game *rules.Game, table *rules.Table, text string, expected rules.Row) {
	file, err := tableimport.Paste(text)
	assert.NoError(t, err)
	page, err := file.Table(game, newRenamedEnv(game), table)
	if err != nil {
		return // a refusal stores nothing
	}
	if rows, err := page.Result(); err == nil && (len(rows) != 1 || !maps.Equal(rows[0].Cells, expected.Cells)) {
		t.Fatalf("%s\nwas read as %v, expected %v", text, rows, expected)
	}
}

// newRenamedEnv has a game's rows under names that no drawn row has, so that none is overridden but their materials are known.
func newRenamedEnv(game *rules.Game) *rules.Env {
	env := &rules.Env{Tables: map[rules.TableID]*rules.Rows{}}
	for _, table := range game.Tables {
		first := catalog.BuiltIn(game, table)[0]
		first.Cells = first.Cells.Merge(rules.Values{rules.NameKey: "Known", "material": "Dira quartz"})
		env.Tables[table.ID] = rules.NewRows([]rules.Row{first}, nil)
	}
	return env
}
