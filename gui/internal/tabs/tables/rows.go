package tables

import (
	"context"
	"slices"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/compare"
	"pavise/rules/app/workspace"
)

// listingKey is all that a listing is worked out from. Rows are never changed in place.
type listingKey struct {
	rows    *rules.Rows
	rulings string
	wgt     int
}

type rowsKey struct {
	listing    *catalog.Listing
	search     string
	by         rules.Key
	descending bool
}

// listed is the rows in view, as a grid.
type listed struct {
	widgets.Grid
	rows []*catalog.ListingRow
}

// row is the one selected, or nil.
func (l listed) row() *rules.Row {
	if l.Selected < 0 {
		return nil
	}
	return &l.rows[l.Selected].Row
}

// matchingRows is the rows that the search leaves, in order, and what to say if there are none.
func (t *Tab) matchingRows() (rows []*catalog.ListingRow, empty string) {
	env, table := t.host.Env(), t.table
	wgt, problem := t.readWGT()
	if problem != "" {
		return nil, problem
	}
	key := listingKey{rows: env.Tables[table.ID], rulings: env.Rulings.Fingerprint(), wgt: wgt}
	listing, ready := t.listing.Get(t.host, key, func(context.Context) *catalog.Listing {
		return catalog.NewListing(env, table, wgt)
	})
	if !ready {
		return nil, "Working the table out…"
	}
	query := rowsKey{listing: listing, search: t.search, by: t.sortKey(), descending: t.grid.Descending}
	rows = t.rows.Get(query, func() []*catalog.ListingRow { return listing.Rows(query.search, query.by, query.descending) })
	if t.search == "" {
		return rows, "This table has no rows yet. Import some, or add one."
	}
	return rows, "No row of this table matches the search."
}

var sourceColumn = &rules.Field{Key: catalog.SourceKey, Label: "Source", Kind: rules.ChoiceField}

// columns is the table's columns as they are listed: the rare ones come after the source.
func (t *Tab) columns() []*rules.Field {
	usual := slices.DeleteFunc(slices.Clone(t.table.Columns), func(column *rules.Field) bool { return column.Advanced })
	rare := slices.DeleteFunc(slices.Clone(t.table.Columns), func(column *rules.Field) bool { return !column.Advanced })
	return slices.Concat(usual, []*rules.Field{sourceColumn}, rare)
}

func (t *Tab) sortKey() rules.Key {
	if !t.grid.Sorted {
		return ""
	}
	return t.columns()[t.grid.SortColumn].Key
}

func (t *Tab) list() listed {
	columns := t.columns()
	var headings []string
	for _, column := range columns {
		headings = append(headings, column.Label)
	}
	saveOrder := t.host.BindSortOrder(workspace.ListID(t.table.ID), headings, &t.grid)
	rows, empty := t.matchingRows()
	grid := widgets.Grid{State: &t.grid, OnSorted: saveOrder, Cells: func(i int) []widgets.Cell { return t.cellsOf(rows[i], columns) }}
	for _, column := range columns {
		grid.Columns = append(grid.Columns, columnFor(column))
	}
	selected := slices.IndexFunc(rows, func(row *catalog.ListingRow) bool { return row.Name() == t.selected })
	grid.List = widgets.List{
		Key: "rows", Subject: string(t.table.ID), Count: len(rows),
		Selected: max(selected, min(len(rows)-1, 0)), RowHeight: 30, Empty: empty,
		Select: func(i int) { t.selected = rows[i].Name() },
	}
	if t.hasFormulas() {
		grid.RowHeight = 40
	}
	if t.table.Build != nil {
		grid.Activate = func(i int) { t.build(rows[i].Row) }
	}
	return listed{grid, rows}
}

func columnFor(field *rules.Field) widgets.Column {
	words := []rules.Kind{rules.TextField, rules.ChoiceField, rules.ToggleField, rules.RowField}
	return widgets.Column{Title: field.Label, Wide: field.Kind == rules.TextField, Numeric: !slices.Contains(words, field.Kind)}
}

func (t *Tab) cellsOf(row *catalog.ListingRow, columns []*rules.Field) []widgets.Cell {
	cells := make([]widgets.Cell, 0, len(columns))
	for _, column := range columns {
		if column == sourceColumn {
			cells = append(cells, sourceCell(row.Source))
			continue
		}
		figure := row.Cells[slices.Index(t.table.Columns, column)]
		cell := widgets.Cell{Text: figure.Text, Under: figure.Formula, Bold: column.Key == rules.NameKey, Blank: figure.Missing}
		if figure.Missing || figure.Text == rules.No {
			cell.Color = draw.Muted
		}
		cells = append(cells, cell)
	}
	return cells
}

func sourceCell(source rules.Source) widgets.Cell {
	if source == rules.Book {
		return widgets.Cell{Text: string(source), Color: draw.Muted}
	}
	return widgets.Cell{Text: string(source), Color: draw.Accent}
}

var sourceNotes = map[rules.Source]string{
	rules.Book:  "Source: the book.",
	rules.Fan:   "Source: a fan's copy of the book.",
	rules.House: "Source: a house row, our stand-in.",
	rules.Mine:  "Source: your own row.",
}

func (t *Tab) drawDetail(p *draw.Painter, area draw.Box, row *rules.Row, under func(*draw.Column)) {
	var buttons []widgets.Button
	if t.table.Build != nil {
		buttons = []widgets.Button{
			{Label: "Build this", Primary: true, Disabled: row == nil, Do: func() { t.build(*row) }},
			{Label: "Pin to compare", Disabled: row == nil, Do: func() { t.pin(*row) }},
		}
	}
	buttons = append(buttons,
		widgets.Button{Label: "Edit…", Disabled: row == nil, Do: func() { t.editRow(*row) }},
		widgets.Button{Key: "More", Icon: theme.IconNameMoreVertical, Menu: func() []widgets.Item { return t.moreItems(row) }})
	area = widgets.Footer(p, area, buttons...)
	if row == nil {
		p.Pane(area, draw.Pane{Key: "detail"}, under)
		return
	}
	wgt, _ := t.readWGT()
	report := t.table.Describe(t.host.Env(), *row, wgt)
	if row.Source != rules.House || report.HouseNote() == "" {
		report.Notes = append(slices.Clip(report.Notes), sourceNotes[row.Source])
	}
	p.Pane(area, draw.Pane{Key: "detail", Subject: row.Name()}, func(c *draw.Column) {
		views.Report{Report: report, ShowCard: t.host.Go.ShowCard}.Draw(c)
		c.Skip(draw.Gap)
		under(c)
	})
}

// build opens a row on the Build tab, at the WGT it was listed for unless a character is picked there.
func (t *Tab) build(row rules.Row) {
	bench := &t.host.Session().Bench
	kind, values := t.table.Build(row)
	if t.hasFormulas() && bench.Wearer.Character(t.host.Campaign()) == nil {
		values[wgtField.Key] = t.wgt // With would drop the blanks, which clear their fields
	}
	bench.Start(kind, values)
	t.host.Go.ShowBench()
}

func (t *Tab) pin(row rules.Row) {
	kind, values := t.table.Build(row)
	// A row of materials leaves the type open, so the table's first stands in.
	for _, field := range t.host.Game().Piece(kind).Fields {
		needed := field.Kind == rules.RowField && !field.Optional && field.Default == "" && values[field.Key] == ""
		if needed && len(t.host.Env().Rows(field.Table)) > 0 {
			values[field.Key] = t.host.Env().Rows(field.Table)[0].Name()
		}
	}
	var wearer rules.Values
	if t.hasFormulas() {
		wearer = rules.Values{wgtField.Key: t.wgt}
	}
	t.host.Go.Pin(compare.NewPiece(kind, values), 0, wearer)
}

func (t *Tab) drawFooter(c *draw.Column) {
	game := t.host.Game()
	buttons := []widgets.Button{
		{Label: "Import…", Icon: theme.IconNameDownload, Do: t.askImport},
		{Label: "Export…", Icon: theme.IconNameUpload, Do: t.exportTable},
		{Label: "Add row…", Icon: theme.IconNameContentAdd, Do: t.addRow},
	}
	if hidden := t.host.Tables.HidesHouse(game); hidden || catalog.ShowsHouse(t.host.Env(), t.table.ID) {
		hide := widgets.Check{Label: "Hide house rows", On: hidden, Changed: t.hideHouse}
		check, offer := c.Here().CutRight(hide.Width(c.Painter), draw.Gap)
		c.Beside([]draw.Box{offer, check}, func(i int, strip *draw.Column) {
			if i == 0 {
				t.host.OfferRealRows(strip, t.table.ID)
			} else {
				hide.Draw(c.Painter, strip.Take(draw.InputHeight))
			}
		})
		c.Skip(draw.Tight)
	}
	widgets.Buttons(c, buttons...)
}
