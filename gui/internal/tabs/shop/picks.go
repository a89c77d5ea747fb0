package shop

import (
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/rules/games/lurasko/shop"
)

// drawPicks adds the named picks, abreast where they fit.
func (v view) drawPicks(c *draw.Column) {
	const leastWidth = 230
	c.Paragraph(v.advice.Title, draw.Small.In(draw.Muted))
	picks := v.advice.Picks
	abreast := min(max(int(c.W/leastWidth), 1), len(picks))
	if abreast == 3 && len(picks) == 4 {
		abreast = 2
	}
	for row := range slices.Chunk(picks, abreast) {
		c.Skip(draw.Tight + 2)
		v.drawPickRow(c, row, abreast)
	}
	for _, note := range v.advice.Notes {
		c.Skip(draw.Tight)
		c.Paragraph(note, draw.Caption)
	}
}

func (v view) drawPickRow(c *draw.Column, picks []shop.Pick, abreast int) {
	inner := c.Here().Columns(abreast, draw.Gap)[0].Inset(draw.Gutter, 0)
	height := float32(0)
	for _, pick := range picks {
		height = max(height, c.Height(inner.W, func(trial *draw.Column) { drawPick(trial, pick) }))
	}
	places := c.Take(height+2*draw.Gap).Columns(abreast, draw.Gap)
	for i, pick := range picks {
		chosen := pick.Kit.Is(*v.kit) && !v.noneListed
		c.Panel(places[i])
		if chosen {
			mark, _ := places[i].CutLeft(draw.Tight, 0)
			c.Fill(places[i], draw.Wash)
			c.Fill(mark, draw.Accent)
		}
		drawPick(c.Column(places[i].Inset(draw.Gutter, draw.Gap)), pick)
		c.Control(places[i], draw.Control{Key: "pick", Label: pick.Title, On: chosen, Do: func() { v.show(pick.Kit) }})
	}
}

func drawPick(c *draw.Column, pick shop.Pick) {
	const roomy = 320
	name, figures := draw.Title.Sized(16), draw.Small
	if c.W > roomy {
		name, figures = draw.Title.Sized(22), draw.Body
	}
	c.Paragraph(strings.ToUpper(pick.Title), draw.Heading)
	first, rest := pick.Kit.NameLines()
	c.Paragraph(first, name)
	c.Paragraph(rest, figures.Strong())
	c.Paragraph(pick.Kit.Summary(), figures)
}

// show selects a kit, and sees that the list has it.
func (t *Tab) show(kit shop.Kit) {
	t.selected = &kit
	t.selectsWorn = false
	if !matches(kit, t.filter) {
		t.filter = ""
	}
}
