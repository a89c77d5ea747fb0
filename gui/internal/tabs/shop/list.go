package shop

import (
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules/games/lurasko/shop"
	"pavise/rules/textutil"
)

// listing is all that the list's rows and their order depend on.
type listing struct {
	question           shell.Question
	filter             string
	grid               widgets.GridState
	ready, selectsWorn bool
}

func matches(kit shop.Kit, filter string) bool {
	if filter == "" {
		return true
	}
	name := textutil.Fold(kit.Name())
	isMissing := func(word string) bool { return !strings.Contains(name, word) }
	return !slices.ContainsFunc(strings.Fields(textutil.Fold(filter)), isMissing)
}

func (t *Tab) bindSortOrder() (save func()) {
	var headings []string
	for _, column := range shop.Columns {
		headings = append(headings, column.Title)
	}
	return t.host.BindSortOrder("shop", headings, &t.grid)
}

func (v view) listedKits() []shop.Kit {
	v.bindSortOrder()
	return v.listed.Get(listing{v.question, v.filter, v.grid, v.ready, v.selectsWorn}, func() []shop.Kit {
		kits := slices.Clone(v.advice.Kits)
		if v.selectsWorn && !slices.ContainsFunc(kits, shop.Kit.Worn) {
			kits = slices.Insert(kits, 0, v.advice.Current)
		}
		kits = slices.DeleteFunc(kits, func(kit shop.Kit) bool { return !matches(kit, v.filter) })
		if !v.grid.Sorted {
			return kits
		}
		return shop.Columns[v.grid.SortColumn].Sorted(kits, v.grid.Descending)
	})
}

func (v view) drawList(p *draw.Painter, area draw.Box) {
	kits := v.listedKits()
	grid := widgets.Grid{State: &v.grid, OnSorted: v.bindSortOrder(), Cells: func(i int) []widgets.Cell { return cellsOf(kits[i]) }}
	for i, column := range shop.Columns {
		grid.Columns = append(grid.Columns, widgets.Column{Title: column.Title, Numeric: column.Numeric, Wide: i == 0})
	}
	grid.List = widgets.List{
		Key: "kits", Count: len(kits), Selected: slices.IndexFunc(kits, v.kit.Is), RowHeight: v.rowHeight(area),
		Empty:    "No kit in the list has those words. It may be a worse buy, or over the budget.",
		Select:   func(i int) { v.show(kits[i]) },
		Activate: func(int) { v.page = detailsPage },
	}
	top, rest := area.CutTop(draw.InputHeight, draw.Tight)
	row := p.Row(top)
	beaten := widgets.Check{Label: shop.BeatenField.Label, On: v.showBeaten, Changed: func(on bool) { v.showBeaten = on }}
	filter := widgets.Field{Key: "filter", Text: v.filter, Hint: "Find a kit", OnKey: grid.Steer}
	filter.Changed = func(text string) { v.filter = text }
	filter.Draw(p, row.Take(220))
	beaten.Draw(p, row.Take(beaten.Width(p)))
	count := textutil.FormatCount(len(kits), "kit")
	if v.advice.NoShields {
		count += ", no shields for sale"
	}
	row.AddRight(count, draw.Caption)
	grid.Draw(p, rest)
}

// rowHeight has room for a second line only if some kit needs one.
func (v view) rowHeight(area draw.Box) float32 {
	const oneLine, twoLines, rowsInView = 24, 34, 17
	if v.showBeaten || slices.ContainsFunc(v.advice.Kits, shop.Kit.HasBoth) {
		return twoLines
	}
	return float32(int(min(max(area.H/rowsInView, oneLine), twoLines)))
}

func (v view) showsTenRows(area draw.Box) bool {
	_, rest := area.CutTop(draw.InputHeight, draw.Tight)
	return widgets.Grid{Count: 10, RowHeight: v.rowHeight(area)}.Height() <= rest.H
}

// cellsOf leaves the headband out of a kit's name, since every row would have it.
func cellsOf(kit shop.Kit) []widgets.Cell {
	parts := kit.Parts()
	name := widgets.Cell{Text: parts[0], Bold: true}
	var under []string
	if len(parts) > 1 {
		name.Text += " +"
		under = append(under, "    "+parts[1])
	}
	if _, beaten := kit.BeatenBy(); beaten {
		name.Bold, name.Color = false, draw.Muted
		under = append(under, "a worse buy")
	}
	name.Under = strings.Join(under, ", ")
	cells := append(make([]widgets.Cell, 0, len(shop.Columns)), name)
	for _, column := range shop.Columns[1:] {
		cells = append(cells, widgets.Cell{Text: column.Text(kit), Color: name.Color})
	}
	return cells
}
