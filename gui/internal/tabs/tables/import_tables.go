package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/tableimport"
	"pavise/rules/textutil"
)

// resultColumn is where a row's verdict stands among its cells: next to the name, so that it is always in view.
const resultColumn = 1

// drawTables shows all the tables if there is room, and otherwise lets them take turns.
func (v *preview) drawTables(p *draw.Painter, area draw.Box) {
	const barHeight = draw.InputHeight + draw.Tight
	wanted := float32(0)
	for i := range v.page.Drafts {
		wanted += barHeight + v.grid(i).Height()
	}
	if wanted > area.H && len(v.page.Drafts) > 1 {
		bar, rows := area.CutTop(draw.InputHeight, draw.Tight)
		row := p.Row(bar)
		v.drawMenu(row, v.table)
		v.drawTurns(row)
		v.grid(v.table).Draw(p, rows)
		return
	}
	for i, draft := range v.page.Drafts {
		bar, rest := area.CutTop(draw.InputHeight, draw.Tight)
		rows, rest := rest.CutTop(min(v.grid(i).Height(), rest.H), 0)
		row := p.Row(bar)
		v.drawMenu(row, i)
		row.Add(draft.Title(), draw.Body.Strong().In(draw.Accent))
		row.Add(v.verdicts[i].String(), draw.Small.In(draw.Muted))
		v.grid(i).Draw(p, rows)
		area = rest
	}
}

func (v *preview) drawTurns(row *draw.Row) {
	turnTo := func(i int) { v.table, v.row = i, 0 }
	turns := widgets.Segments{Chosen: v.table, Changed: turnTo}
	for _, draft := range v.page.Drafts {
		size := strconv.Itoa(len(draft.Rows))
		if draft.Skipped {
			size = "skipped"
		}
		turns.Labels = append(turns.Labels, draft.Title()+" ("+size+")")
	}
	if width := turns.Width(row.Painter); width <= row.Rest.W {
		turns.Draw(row.Painter, row.Take(width))
		return
	}
	items := func() (items []widgets.Item) {
		for i, draft := range v.page.Drafts {
			label := turns.Labels[i] + ", from " + draft.String()
			items = append(items, widgets.Item{Label: label, Chosen: i == v.table, Do: func() { turnTo(i) }})
		}
		return items
	}
	shown := fmt.Sprintf("Table %d of %d: %s", v.table+1, len(turns.Labels), turns.Labels[v.table])
	picker := widgets.Picker{Key: "table", Shown: shown, Items: items}
	picker.Draw(row.Painter, row.Take(picker.Width(row.Painter)))
}

func (v *preview) drawMenu(row *draw.Row, table int) {
	menu := widgets.Button{Label: "Change", Icon: theme.IconNameMoreVertical, Flat: true}
	menu.Menu = func() []widgets.Item { return v.menuItems(table) }
	menu.Draw(row.Painter, row.TakeRight(menu.Width(row.Painter)))
}

func (v *preview) menuItems(table int) (items []widgets.Item) {
	draft := v.page.Drafts[table]
	add := func(label string, edit func()) {
		items = append(items, widgets.Item{Label: label, Do: func() { v.change(edit) }})
	}
	if draft.Skipped {
		add("Import it as "+draft.Table.Title, func() { draft.Skipped = false })
		return items
	}
	if table == v.table && !draft.Rows[v.row].Joined {
		row := draft.Rows[v.row]
		verb := "Skip "
		if row.Skipped {
			verb = "Keep "
		}
		add(verb+cmp.Or(row.Parsed.Name(), row.String()), func() { draft.Skip(v.row, !row.Skipped) })
	}
	add("Skip this table", func() { draft.Skipped = true })
	items = append(items, widgets.Item{Label: "Match the columns…", Do: func() { v.matchColumns(draft) }})
	for _, other := range v.tab.host.Game().Tables {
		if other != draft.Table {
			add("Read as "+other.Title, func() { draft.ReadAs(other) })
		}
	}
	return items
}

// matchColumns asks what each of the source's columns is.
func (v *preview) matchColumns(draft *tableimport.Draft) {
	const ignored = "ignored"
	choices := []rules.Choice{{Value: ignored, Label: "Ignored"}}
	for _, field := range draft.Table.Columns {
		choices = append(choices, rules.Choice{Value: string(field.Key), Label: field.Label})
	}
	fields, now := make([]*rules.Field, len(draft.Columns)), rules.Values{}
	for i, column := range draft.Columns {
		label := cmp.Or(column.Heading, "Column "+strconv.Itoa(i+1))
		fields[i] = &rules.Field{Key: rules.Key("column" + strconv.Itoa(i)), Label: label, Kind: rules.ChoiceField,
			Choices: choices}
		now[fields[i].Key] = ignored
		if column.Field != nil {
			now[fields[i].Key] = string(column.Field.Key)
		}
	}
	v.tab.host.Ask(shell.FormDialog{
		Title: "What each column is", Verb: "Use these", Fields: fields, Start: rules.Record{Values: now},
		Save: func(in rules.Record) error {
			v.change(func() {
				for i, field := range fields {
					if chosen := in.Values[field.Key]; chosen != now[field.Key] {
						draft.Remap(i, rules.FindField(draft.Table.Columns, rules.Key(chosen)))
					}
				}
			})
			return nil
		},
	})
}

func (v *preview) grid(table int) widgets.Grid {
	draft := v.page.Drafts[table]
	grid := widgets.Grid{State: &v.grids[table],
		List: widgets.List{Key: draw.Key("rows " + strconv.Itoa(table)), Count: len(draft.Rows), Selected: -1, RowHeight: 38}}
	grid.Select = func(row int) {
		v.table, v.row = table, row
		if len(v.problems) > 0 && v.question().Row == row {
			v.showAskedColumn()
		}
	}
	if table == v.table {
		grid.Selected = v.row
	}
	if draft.Skipped {
		return asWritten(grid, draft)
	}
	for _, column := range draft.Table.Columns {
		grid.Columns = append(grid.Columns, columnFor(column))
	}
	grid.Columns = slices.Insert(grid.Columns, resultColumn, widgets.Column{Title: "Result"})
	grid.Cells = func(row int) []widgets.Cell { return v.cells(table, row) }
	grid.OpenCell = func(row, column int) {
		if column < resultColumn {
			v.editCell(draft, row, column)
		} else if column > resultColumn {
			v.editCell(draft, row, column-1)
		}
	}
	return grid
}

// asWritten fills a grid with a table's own headings and cells.
func asWritten(grid widgets.Grid, draft *tableimport.Draft) widgets.Grid {
	for _, column := range draft.Columns {
		grid.Columns = append(grid.Columns, widgets.Column{Title: column.Heading, Wide: true})
	}
	grid.Cells = func(row int) (cells []widgets.Cell) {
		for i := range draft.Columns {
			cells = append(cells, widgets.Cell{Text: textutil.Normalize(draft.Rows[row].Source(i)), Color: draw.Muted})
		}
		return cells
	}
	return grid
}

var effectColors = map[catalog.Effect]draw.Color{
	catalog.New: draw.Good, catalog.Changed: draw.Accent, catalog.ReplacesHouse: draw.Accent,
	catalog.Identical: draw.Muted, catalog.Skipped: draw.Muted, catalog.Joined: draw.Muted, catalog.Invalid: draw.Bad,
}

func (v *preview) cells(table, i int) (cells []widgets.Cell) {
	draft, verdict := v.page.Drafts[table], v.verdicts[table][i]
	row := draft.Rows[i]
	wgt, _ := v.tab.readWGT()
	for j, column := range draft.Table.Columns {
		read := draft.Table.Cell(v.tab.host.Env(), row.Parsed, column, wgt)
		cell := widgets.Cell{Text: read.Text, Under: string(row.Cells[j].Origin), Bold: j == 0, Blank: read.Missing}
		if read.Formula != "" {
			cell.Text, cell.Under = read.Formula, read.DescribeResult(wgt)
		}
		differs := slices.ContainsFunc(verdict.Differences, func(d catalog.Difference) bool { return d.Field == column })
		switch {
		case row.IsUnparsed() && j > 0:
			cell = widgets.Cell{}
		case row.Skipped:
			cell.Color = draw.Muted
		case row.Cells[j].IsInvalid:
			cell = widgets.Cell{Text: cmp.Or(row.Cells[j].Text, "blank"), Bold: true, Color: draw.Bad}
		case differs:
			cell.Color, cell.Bold = draw.Accent, true
		case read.Missing:
			cell.Color = draw.Muted
		}
		cells = append(cells, cell)
	}
	result := widgets.Cell{Text: string(verdict.Effect), Under: "line " + strconv.Itoa(row.Line),
		Color: effectColors[verdict.Effect]}
	if row.IsAmbiguous() {
		result.Text, result.Color = "likeliest reading", draw.Bad
	}
	return slices.Insert(cells, resultColumn, result)
}

// editCell asks for one cell.
func (v *preview) editCell(draft *tableimport.Draft, row, column int) {
	field := draft.Table.Columns[column]
	hint := cmp.Or(strings.Join(field.VisibleChoices(), ", "), field.Placeholder)
	text := &rules.Field{Key: field.Key, Label: field.Label, Kind: rules.TextField, Optional: true, Placeholder: hint}
	v.tab.host.Ask(shell.FormDialog{
		Title: "Change a cell on " + draft.Rows[row].String(), Verb: "Use this", Fields: []*rules.Field{text},
		Start: rules.Record{Values: rules.Values{field.Key: draft.Rows[row].Cells[column].Text}},
		Save: func(in rules.Record) error {
			typed := in.Values[field.Key]
			if _, err := field.Canonicalize(typed); err != nil && !field.IsBlank(typed) {
				return text.Errorf("%w", err)
			}
			v.change(func() { draft.OverrideCell(row, field, typed) })
			return nil
		},
	})
}
