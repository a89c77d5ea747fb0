// Package tables is the tab that browses, edits and imports a game's tables, and shows its rules reference.
package tables

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/search"
	"pavise/rules/games/lurasko"
)

const searchKey draw.Key = "search"

var wgtField = &rules.Field{Key: "wgt", Label: "WGT", Min: 1, Max: lurasko.MaxWGT, Annotate: lurasko.FormatPounds}

// Tab is the Tables tab.
type Tab struct {
	shell.IgnoresTyping
	host     *shell.Host
	table    *rules.Table // nil on the reference
	search   string
	wgt      string
	selected string // a row's name, which outlasts sorting and searching
	grid     widgets.GridState

	listing shell.Job[listingKey, *catalog.Listing] // a long table takes more than a keystroke to work out
	rows    shell.Memo[rowsKey, []*catalog.ListingRow]
	cards   shell.Job[*rules.Game, *search.Index]
}

// New opens on the game's first table.
func New(host *shell.Host) *Tab { return &Tab{host: host, table: host.Game().Tables[0], wgt: "7"} }

// Home is the search field.
func (t *Tab) Home() draw.Key { return searchKey }

// TypedRune searches, wherever the focus is.
func (t *Tab) TypedRune(letter rune) { t.host.Window.TypeInto(searchKey, letter) }

// Pasted imports a copied table.
func (t *Tab) Pasted(text string) { t.importText(text) }

// ShowReference turns to all the rules.
func (t *Tab) ShowReference() {
	t.open(nil)
	t.search = ""
}

// ShowRow turns to a row's table, with the row selected.
func (t *Tab) ShowRow(row rules.Row) {
	t.open(t.host.Game().Table(row.Table))
	t.search = ""
	t.selected = row.Name()
}

// open turns to a table, or with nil to the reference. The search stays.
func (t *Tab) open(table *rules.Table) {
	t.table = table
	t.selected = ""
	t.grid = widgets.GridState{}
	t.host.Window.Focus(searchKey)
}

func (t *Tab) hasFormulas() bool { return t.table != nil && t.table.Evaluate != nil }

// readWGT is the size that formulas are worked out for.
func (t *Tab) readWGT() (wgt int, problem string) {
	reader := t.host.Env().Read(rules.Record{Values: rules.Values{wgtField.Key: t.wgt}})
	wgt = reader.Int(wgtField)
	if faults, faulty := errors.AsType[rules.FieldErrors](reader.Err()); faulty && t.hasFormulas() {
		return 1, faults[0].Describe([]*rules.Field{wgtField})
	}
	return max(wgt, 1), ""
}

// Draw lists the table as the workspace has it now.
func (t *Tab) Draw(p *draw.Painter, area draw.Box) {
	if t.table == nil {
		t.drawReference(p, t.drawBar(p, area, widgets.List{}))
		return
	}
	listed := t.list()
	below := t.drawBar(p, area, listed.List)
	split := draw.Split{Share: 0.27, Least: 250, Most: 480, LeastMain: 340}
	main, side := split.Cut(below)
	if !split.Fits(below) { // the rows have little room as it is
		listed.Draw(p, main)
		t.drawDetail(p, side, listed.row(), t.drawFooter)
		return
	}
	footer, rows := main.CutBottom(p.Height(main.W, t.drawFooter), draw.Gap)
	listed.Draw(p, rows)
	t.drawDetail(p, side, listed.row(), func(*draw.Column) {})
	t.drawFooter(p.Column(footer))
}

// drawBar draws the tables' names and the search, on one line or two, and returns the room under them.
func (t *Tab) drawBar(p *draw.Painter, area draw.Box, list widgets.List) draw.Box {
	const leastSearch, widestSearch, wgtWidth = 230, 360, 56
	tables := append(slices.Clip(t.host.Game().Tables), nil)
	pages := widgets.Segments{Chosen: slices.Index(tables, t.table), Changed: func(i int) { t.open(tables[i]) }}
	for _, table := range t.host.Game().Tables {
		pages.Labels = append(pages.Labels, table.Title)
	}
	pages.Labels = append(pages.Labels, "Rules")
	line, below := area.CutTop(draw.InputHeight, draw.Gap)
	row := p.Row(line)
	pages.Draw(p, row.Take(pages.Width(p)))
	if row.Rest.W < leastSearch {
		row.Rest, below = below.CutTop(draw.InputHeight, draw.Gap)
	}
	row.Rest.W = min(row.Rest.W, widestSearch+4*wgtWidth)
	var wgt draw.Box
	if t.hasFormulas() {
		if row.Rest.W > widestSearch { // the filter needs the room more
			row.AddRight(wgtField.AnnotateText(t.wgt), draw.Caption.In(draw.Steel))
		}
		wgt = row.TakeRight(wgtWidth)
		row.AddRight("For WGT", draw.Caption)
	}
	t.searchField(list).Draw(p, row.Take(widestSearch))
	if t.hasFormulas() {
		widgets.Field{Key: "wgt", Text: t.wgt, Changed: func(text string) { t.wgt = text }, OnPaste: t.takesPaste}.Draw(p, wgt)
	}
	return below
}

func (t *Tab) searchField(list widgets.List) widgets.Field {
	field := widgets.Field{Key: searchKey, Text: t.search, Hint: "Filter", OnPaste: t.takesPaste}
	field.Changed = func(text string) { t.search = text }
	field.OnKey = func(event *fyne.KeyEvent) bool {
		if event.Name == fyne.KeyEscape {
			t.search = ""
		}
		return t.table != nil && list.Steer(event)
	}
	return field
}

// takesPaste imports what is more than one line, and so no search.
func (t *Tab) takesPaste(text string) bool {
	isTable := strings.Contains(strings.TrimSpace(text), "\n")
	if isTable {
		t.importText(text)
	}
	return isTable
}
