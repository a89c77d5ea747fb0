package shell

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/catalog"
)

// OfferRealRows says how to get the book's rows, if any of these tables lists house rows or nothing at all.
// Once the user has rows of their own there, it offers to hide the house rows that are left.
func (h *Host) OfferRealRows(c *draw.Column, tables ...rules.TableID) {
	env := h.Env()
	showsHouse := func(table rules.TableID) bool { return catalog.ShowsHouse(env, table) }
	i := slices.IndexFunc(tables, func(table rules.TableID) bool {
		hasOwn := slices.ContainsFunc(env.Rows(table), func(row rules.Row) bool { return row.Source == rules.Mine })
		return showsHouse(table) && !hasOwn || len(env.Rows(table)) == 0
	})
	if i < 0 {
		if slices.ContainsFunc(tables, showsHouse) {
			c.Paragraph("Your own rows are in. The made-up ones, marked (house), can be hidden.", draw.Caption)
			widgets.Link(c.Painter, c.Take(draw.LabelHeight), "Hide them", draw.Caption, h.hideHouseRows)
		}
		return
	}
	why := "Rows marked (house) are made up: we lack the book's."
	if len(env.Rows(tables[i])) == 0 {
		why = "No " + strings.ToLower(h.Game().Table(tables[i]).Title) + " are listed."
	}
	const paste, open = "Paste in the real ones", "Open the game's page"
	widths := []float32{c.Measure(paste, draw.Caption)}
	if h.Game().Page == "" {
		c.Paragraph(why+" Copy the table from your book.", draw.Caption)
	} else {
		c.Paragraph(why+" Copy the game's whole armor page, then paste it in.", draw.Caption)
		widths = slices.Insert(widths, 0, c.Measure(open, draw.Caption)+draw.Gutter)
	}
	places := c.Flow(widths, draw.LabelHeight, 0)
	if len(places) > 1 {
		widgets.Link(c.Painter, places[0], open, draw.Caption, h.OpenGamePage)
	}
	widgets.Link(c.Painter, places[len(places)-1], paste, draw.Caption, func() { h.Go.OfferImport(tables[i]) })
}

func (h *Host) hideHouseRows() {
	hide := func(tables *catalog.Library, game *rules.Game) (catalog.Change, error) {
		return tables.HideHouse(game, true)
	}
	h.RetryWhileLocked(func() error {
		_, err := h.EditTables(hide)
		return err
	}, func(err error) {
		h.SetStatus("House rows are hidden. Tables can show them again.")
		h.SetError(err)
	})
}

// OpenGamePage shows the game's own page of tables in the browser.
func (h *Host) OpenGamePage() {
	address, err := url.Parse(h.Game().Page)
	if err == nil {
		err = h.App.OpenURL(address)
	}
	if err != nil {
		h.SetError(fmt.Errorf("no browser was found; the page is %s", h.Game().Page))
	}
}
