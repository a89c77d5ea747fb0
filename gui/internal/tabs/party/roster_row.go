package party

import (
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/rules"
	"pavise/rules/textutil"
)

// row is what one line of the roster says.
type row struct {
	name          string
	before, after rules.Status // the same, unless the line would change them
	down          bool
	aimed         bool // the line is for them
	undecided     bool // and waits on a roll or an answer
}

func plainRow(who *fighter) row {
	return row{name: who.Name, before: who.status, after: who.status, down: who.Down}
}

// becomes stands between a figure now and what the line would make it.
const becomes = " >"

// placedRow is a row's texts, placed from its top left corner.
type placedRow struct {
	texts  []placedText
	height float32
}

type placedText struct {
	at    draw.Box
	text  string
	style draw.Style
	tag   bool // it is a state, and has a background
}

func (r placedRow) draw(p *draw.Painter, at draw.Box) {
	for _, text := range r.texts {
		box := text.at
		box.X, box.Y = box.X+at.X, box.Y+at.Y
		if text.tag {
			p.Fill(box.Inset(0, 3), draw.BandHalf)
		}
		p.Text(box, text.text, text.style)
	}
}

// rowPlacer fills one row. Words that do not fit their column, and states, go on to further lines: none is ever hidden.
type rowPlacer struct {
	*layout
	*draw.Painter
	row
	placedRow
	end   float32 // of what is on the first line
	later []placedText
}

// place reuses the memory of the row that was placed before, which is then spent.
func (l *layout) place(p *draw.Painter, shown row, before placedRow) placedRow {
	r := rowPlacer{layout: l, Painter: p, row: shown, texts: before.texts[:0], height: l.rowHeight}
	nameStyle := l.style.Strong()
	if shown.down {
		nameStyle = l.style.In(draw.Muted)
	}
	r.add(l.names, fitName(p, shown.name, nameStyle, l.names.W), nameStyle)
	if shown.down {
		r.add(draw.Box{X: l.cells[0].X, W: p.Measure("down", l.style)}, "down", nameStyle)
		r.addGear(l.right)
		return r.placedRow
	}
	for i, column := range l.columns {
		if column.Prose {
			r.addWords(i)
		} else {
			r.addFigure(i)
		}
	}
	r.addGear(r.addStates())
	r.addLater()
	return r.placedRow
}

func (r *rowPlacer) add(at draw.Box, text string, style draw.Style) {
	at.H = r.rowHeight
	r.texts = append(r.texts, placedText{at: at, text: text, style: style})
	r.end = max(r.end, at.Right())
}

// cell is a column's text afterwards, in a style that shows harm and change.
func (r *rowPlacer) cell(column rules.Column) (text string, style draw.Style) {
	text = r.after.Cells[column.Key]
	switch {
	case text != r.before.Cells[column.Key]:
		return text, r.style.Strong().In(draw.Accent)
	case column.Harm && text == "0":
		return text, r.style.In(draw.Muted)
	case column.Harm && r.after.Tone == rules.Bad:
		return text, r.style.Strong().In(draw.Bad)
	case column.Harm && r.after.Tone == rules.Fair:
		return text, r.style.Strong()
	}
	return text, r.style
}

func (r *rowPlacer) addFigure(i int) {
	column, at := r.columns[i], r.cells[i]
	text, style := r.cell(column)
	before := r.before.Cells[column.Key]
	if column.Harm && r.undecided {
		text, style = "?", r.style.Strong().In(draw.Accent)
	}
	figure, rest := at.CutRight(r.Measure(text, style), draw.Tight)
	if column.Harm && text != before {
		before, _, _ = strings.Cut(before, " ") // "12 / 24" becoming "9 / 24" needs only its first figure
		old, spare := rest.CutRight(r.Measure(before+becomes, draw.Caption), 0)
		if spare.W > -draw.Gap {
			r.add(old, before+becomes, draw.Caption.Right())
		}
	}
	r.add(figure, text, style.Right())
}

func (r *rowPlacer) addWords(i int) {
	column, at := r.columns[i], r.cells[i]
	text, style := r.cell(column)
	room := at.W + draw.Tight
	if i == len(r.columns)-1 {
		room = r.right - at.X
	}
	at.W = r.Measure(text, style)
	switch {
	case text == "":
	case at.W <= room:
		r.add(at, text, style)
	default:
		for _, line := range r.Wrap(column.Title+": "+text, style, r.right-r.indent()) {
			r.later = append(r.later, placedText{at: draw.Box{W: r.Measure(line, style)}, text: line, style: style})
		}
	}
}

// addStates puts the states at the right of the first line if all fit, and returns where they start.
func (r *rowPlacer) addStates() (left float32) {
	style := r.style.Sized(r.style.Size - 1).Strong().Centered()
	var tags []placedText
	left = r.right
	for _, state := range r.after.States {
		width := r.Measure(state, style) + draw.Gutter
		tags = append(tags, placedText{at: draw.Box{W: width, H: r.rowHeight}, text: state, style: style, tag: true})
		left -= width + draw.Tight
	}
	if left < r.end+draw.Tight {
		r.later = slices.Concat(r.later, tags)
		return r.right
	}
	x := left
	for _, tag := range tags {
		tag.at.X = x + draw.Tight
		x = tag.at.Right()
		r.texts = append(r.texts, tag)
	}
	return left
}

// addGear names what they wear, where there is room to spare for all of it.
func (r *rowPlacer) addGear(limit float32) {
	style := r.style.Sized(r.style.Size - 1).In(draw.Muted)
	at := draw.Box{X: max(r.gearX, r.end+draw.Gutter), W: r.Measure(r.after.Gear, style)}
	if r.right-r.gearX >= leastGearRoom && at.Right() <= limit {
		r.add(at, r.after.Gear, style)
	}
}

const leastGearRoom = 190

func (l *layout) indent() float32 { return rowMargin + draw.Margin }

// addLater flows what is left over onto further lines.
func (r *rowPlacer) addLater() {
	x := r.right
	for _, text := range r.later {
		if x+text.at.W > r.right {
			x = r.indent()
			r.height += r.rowHeight - draw.Tight
		}
		text.at = draw.Box{X: x, Y: r.height - r.rowHeight, W: min(text.at.W, r.right-x), H: r.rowHeight}
		r.texts = append(r.texts, text)
		x = text.at.Right() + draw.Tight
	}
}

// fitName shortens a name that is too long, but never its number.
func fitName(p *draw.Painter, name string, style draw.Style, width float32) string {
	if p.Measure(name, style) <= width {
		return name
	}
	series, _ := textutil.SplitNumber(name)
	number := strings.TrimPrefix(name, series)
	return p.Shorten(series, style, width-p.Measure(number, style)-1) + number
}
