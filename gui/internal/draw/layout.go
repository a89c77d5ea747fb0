package draw

import "slices"

// Column lays things out from the top down, each under the last.
type Column struct {
	*Painter
	X, Y, W float32 // Y is where the next thing goes
}

// Column starts at the top of a box, and may run past its bottom.
func (p *Painter) Column(b Box) *Column { return &Column{Painter: p, X: b.X, Y: b.Y, W: b.W} }

// Take is the next strip of the column.
func (c *Column) Take(height float32) Box {
	strip := Box{c.X, c.Y, c.W, height}
	c.Y += height
	return strip
}

// Skip leaves a gap.
func (c *Column) Skip(height float32) { c.Y += height }

// Line adds one line of text, cut to fit.
func (c *Column) Line(text string, style Style) { c.Text(c.Take(style.LineHeight()), text, style) }

// Paragraph adds wrapped text. No text takes no room.
func (c *Column) Paragraph(text string, style Style) {
	for line := range c.lines(text, style, c.W) {
		c.Line(line, style)
	}
}

// Pair adds two texts on one line, a gap apart, if both fit whole; and else one under the other.
func (c *Column) Pair(gap float32, first string, firstStyle Style, second string, secondStyle Style) {
	firstWidth := c.Measure(first, firstStyle)
	if firstWidth+gap+Tight+c.Measure(second, secondStyle) > c.W {
		c.Paragraph(first, firstStyle)
		c.Paragraph(second, secondStyle)
		return
	}
	left, right := c.Take(firstStyle.LineHeight()).CutLeft(firstWidth, gap)
	c.Text(left, first, firstStyle)
	c.Text(right, second, secondStyle)
}

// Heading adds a section's title.
func (c *Column) Heading(text string) {
	c.Line(text, Heading)
	c.Skip(Tight)
}

// Divider adds a hairline.
func (c *Column) Divider() { c.Rule(c.Take(0)) }

// Card adds a panel around its content.
func (c *Column) Card(content func(*Column)) {
	const padding = 12
	top := c.Y
	inside := c.Column(Box{c.X + Margin, top + padding, c.W - 2*Margin, 0})
	content(inside)
	c.Y = inside.Y + padding
	c.Panel(Box{c.X, top, c.W, c.Y - top})
}

// Beside runs columns side by side in strips of this one, and goes on under the longest.
func (c *Column) Beside(strips []Box, content func(i int, strip *Column)) {
	for i, strip := range strips {
		column := c.Column(strip)
		content(i, column)
		c.Y = max(c.Y, column.Y)
	}
}

// Here is the column's width at the place where the next thing goes, ready to be cut into strips.
func (c *Column) Here() Box { return Box{c.X, c.Y, c.W, 0} }

// Flow adds things of these widths from the left, wrapping as needed, and returns their places.
func (c *Column) Flow(widths []float32, height, gap float32) []Box {
	if len(widths) == 0 {
		return nil
	}
	places := make([]Box, len(widths))
	rest := c.Take(height)
	for i, width := range widths {
		width = min(width, c.W)
		if width > rest.W+1 {
			c.Skip(gap)
			rest = c.Take(height)
		}
		places[i], rest = rest.CutLeft(width, gap)
	}
	return places
}

// Masonry adds cards in as many columns as fit, each card going to the shortest.
func (c *Column) Masonry(leastWidth float32, count int, card func(i int, inside *Column)) {
	var columns []*Column
	for _, strip := range c.Here().Columns(max(int(c.W/leastWidth), 1), Gutter) {
		columns = append(columns, c.Column(strip))
	}
	for i := range count {
		shortest := slices.MinFunc(columns, func(a, b *Column) int { return int(a.Y - b.Y) })
		shortest.Card(func(inside *Column) { card(i, inside) })
		c.Y = max(c.Y, shortest.Y)
		shortest.Skip(Gutter)
	}
}

// Height is how tall some content would be at a width. Nothing is drawn.
func (p *Painter) Height(width float32, content func(*Column)) float32 {
	trial := &Painter{window: p.window, zoom: p.zoom}
	column := trial.Column(Box{W: width})
	content(column)
	return column.Y
}

// Row lays things out along one line, from either end.
type Row struct {
	*Painter
	Rest Box // what is still free
}

// Row starts with the whole of a box free.
func (p *Painter) Row(b Box) *Row { return &Row{Painter: p, Rest: b} }

// Take is the next place from the left.
func (r *Row) Take(width float32) (place Box) {
	place, r.Rest = r.Rest.CutLeft(min(width, r.Rest.W), Gap)
	return place
}

// TakeRight is the next place from the right.
func (r *Row) TakeRight(width float32) (place Box) {
	place, r.Rest = r.Rest.CutRight(min(width, r.Rest.W), Gap)
	return place
}

// Add puts text next from the left, cut to the room that is left.
func (r *Row) Add(text string, style Style) {
	if text != "" {
		r.Text(r.Take(r.Measure(text, style)), text, style)
	}
}

// AddRight puts text next from the right.
func (r *Row) AddRight(text string, style Style) {
	if text != "" {
		r.Text(r.TakeRight(r.Measure(text, style)), text, style.Right())
	}
}

// Split shares a box between a main pane and a side pane. Where both do not fit, they are stacked.
type Split struct {
	Share       float32 // of the width, for the side pane
	Least, Most float32 // the side pane's width
	LeastMain   float32
	SideFirst   bool // on the left, or on top
}

// Fits says whether the panes can stand side by side.
func (s Split) Fits(b Box) bool { return b.W >= s.Least+Gutter+s.LeastMain }

// Cut is the two panes.
func (s Split) Cut(b Box) (main, side Box) {
	width := max(min(b.W*s.Share, s.Most, b.W-Gutter-s.LeastMain), s.Least)
	switch {
	case s.Fits(b) && s.SideFirst:
		side, main = b.CutLeft(width, Gutter)
	case s.Fits(b):
		side, main = b.CutRight(width, Gutter)
	case s.SideFirst:
		side, main = b.CutTop(b.H*0.45, Gap)
	default:
		side, main = b.CutBottom(b.H*0.45, Gap)
	}
	return main, side
}
