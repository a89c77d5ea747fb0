package compare

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/compare"
	"pavise/rules/textutil"
)

// strips is the place of the labels, and then of each outfit.
func strips(c *draw.Column, outfits int) []draw.Box {
	const widest = 300
	labels, rest := c.Here().CutLeft(min(c.W/5, 200), draw.Gap)
	rest.W = min(rest.W, widest*float32(outfits))
	return append([]draw.Box{labels}, rest.Columns(outfits, draw.Gap)...)
}

// addLine adds a label, and beside it something for each outfit.
func addLine(c *draw.Column, label string, outfits int, cell func(i int, strip *draw.Column)) {
	c.Beside(strips(c, outfits), func(i int, strip *draw.Column) {
		if i == 0 {
			strip.Paragraph(label, draw.Small.In(draw.Muted))
		} else {
			cell(i-1, strip)
		}
	})
}

func (v *View) drawNames(c *draw.Column, table compare.Table, wearer rules.Character) {
	addLine(c, "", len(table.Outfits), func(i int, strip *draw.Column) {
		outfit := table.Outfits[i]
		strip.Paragraph(outfit.Name, draw.Body.Strong())
		switch {
		case outfit.Problem != nil:
			strip.Paragraph(textutil.Capitalize(outfit.Problem.Error()), draw.Caption.In(draw.Bad))
		case len(outfit.With) > 0:
			strip.Paragraph(outfit.Source+"; with "+strings.Join(outfit.With, ", "), draw.Caption)
		default:
			strip.Paragraph(outfit.Source, draw.Caption)
		}
		strip.Paragraph(strings.Join(outfit.Warnings, "\n"), draw.Caption.In(draw.Bad))
	})
	c.Skip(draw.Tight)
	hint := ""
	if wearer.ID == 0 {
		hint = "Pick a wearer to equip"
	}
	addLine(c, hint, len(table.Outfits), func(i int, strip *draw.Column) {
		row := strip.Row(strip.Take(draw.InputHeight))
		if i == len(v.Pins) {
			return
		}
		equip := widgets.Button{Label: "Equip", Key: draw.Key(fmt.Sprint("equip ", i))}
		equip.Do = func() { v.offerEquip(wearer, i, table.Outfits[i].Price) }
		equip.Disabled = table.Outfits[i].Problem != nil
		switch {
		case wearer.ID == 0:
		case table.Outfits[i].InUse:
			row.Add("In use", draw.Body.Strong().In(draw.Good))
		default:
			equip.Draw(c.Painter, row.Take(equip.Width(c.Painter)))
		}
		unpin := widgets.Button{Label: "Unpin", Key: draw.Key(fmt.Sprint("unpin ", i)), Do: func() { v.unpin(i) }}
		if unpin.Width(c.Painter) > row.Rest.W {
			unpin.Label, unpin.Icon = "", theme.IconNameCancel
		}
		unpin.Draw(c.Painter, row.Take(unpin.Width(c.Painter)))
	})
	c.Skip(draw.Tight)
}

func (v *View) drawFigures(c *draw.Column, table compare.Table, answer attackAnswer, repeatNames bool) {
	var named []compare.Outfit
	if repeatNames {
		named = table.Outfits
	}
	c.Paragraph(answer.problem, draw.Small.Strong().In(draw.Bad))
	drawSection(c, answer.section, nil, false)
	c.Paragraph(answer.reading, draw.Caption)
	drawRulers(c, table.Outfits)
	for _, section := range table.Sections {
		drawSection(c, section, named, true)
	}
	if len(table.House) > 0 {
		c.Skip(draw.Gap)
		c.Paragraph(rules.HouseNote(table.House), draw.Caption)
	}
}

// drawSection heads its columns with the names of any outfits that it is given.
func drawSection(c *draw.Column, section compare.Section, named []compare.Outfit, foldAlike bool) {
	if len(section.Rows) == 0 {
		return
	}
	c.Skip(draw.Gap)
	c.Line(strings.ToUpper(section.Title), draw.Heading)
	if named != nil {
		addLine(c, "", len(named), func(i int, strip *draw.Column) { strip.Paragraph(named[i].Name, draw.Caption) })
	}
	var alike []string
	for _, row := range section.Rows {
		if row.Alike() && foldAlike {
			alike = append(alike, row.Label+": "+row.Cells[0].Text)
			continue
		}
		c.Divider()
		c.Skip(2)
		addLine(c, row.Label, len(row.Cells), func(i int, strip *draw.Column) { drawCell(strip, row.Cells[i]) })
		c.Skip(2)
	}
	if alike != nil {
		c.Divider()
		c.Skip(2)
		addLine(c, "The same for all", 1, func(_ int, strip *draw.Column) {
			strip.W = c.X + c.W - strip.X
			strip.Paragraph(strings.Join(alike, " · "), draw.Small.In(draw.Muted))
		})
	}
}

func drawCell(c *draw.Column, cell compare.Cell) {
	const mark = "best"
	strong, tag := draw.Small.Strong().In(draw.Good), draw.Caption.In(draw.Good)
	switch {
	case cell.Text == "":
		c.Line("–", draw.Small.In(draw.Muted))
	case !cell.Best:
		c.Paragraph(cell.Text, draw.Small)
	case c.Measure(cell.Text, strong)+draw.Gap+c.Measure(mark, tag) < c.W:
		row := c.Row(c.Take(strong.LineHeight()))
		row.Add(cell.Text, strong)
		row.Add(mark, tag)
	default:
		c.Paragraph(cell.Text, strong)
		c.Line(mark, tag)
	}
}

// drawRulers stacks every range on one scale, where their ends can be compared by eye.
func drawRulers(c *draw.Column, outfits []compare.Outfit) {
	var all []rules.Ruler
	for _, outfit := range outfits {
		all = append(all, outfit.Rulers...)
	}
	if len(all) == 0 {
		return
	}
	scale := views.ScaleFor(all, rules.OptionalInt{})
	c.Skip(draw.Gap)
	c.Line("RANGES ON ONE SCALE", draw.Heading)
	for _, outfit := range outfits {
		if len(outfit.Rulers) == 0 {
			continue
		}
		c.Skip(2)
		addLine(c, outfit.Name, 1, func(_ int, strip *draw.Column) {
			for _, ruler := range outfit.Rulers {
				row := strip.Row(draw.Box{X: strip.X, Y: strip.Y, W: c.X + c.W - strip.X, H: draw.Small.LineHeight()})
				c.Text(row.Take(labelWidth(c.Painter, all)), ruler.Label, draw.Caption)
				views.DrawRuler(c.Painter, row.Rest, ruler, scale)
				strip.Skip(row.Rest.H + 1)
			}
		})
	}
}

func labelWidth(p *draw.Painter, rulers []rules.Ruler) (width float32) {
	for _, ruler := range rulers {
		width = max(width, p.Measure(ruler.Label, draw.Caption))
	}
	return width
}
