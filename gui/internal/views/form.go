// Package views makes the rules visible: forms, reports, rulers and charts, for any game.
package views

import (
	"cmp"
	"slices"
	"strings"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/workspace"
	"pavise/rules/textutil"
)

// Form draws the inputs for a list of fields, with each problem beside its field.
type Form struct {
	workspace.Reading
	Problems    workspace.Problems
	Name        string  // tells its widgets from those of another form in the same pane
	MostColumns int     // 2 if it is 0; there are fewer where room is short
	LeastColumn float32 // the narrowest that a column may be; 120 if it is 0
	Unfolded    bool    // nothing goes under More

	// Only draws just some of the fields; the rest still count. It may be nil.
	Only func(*rules.Field) bool
}

// Key names a field's widget.
func (f Form) Key(field rules.Key) draw.Key { return draw.Key(f.Name + "field " + string(field)) }

// First is where typing starts: the first field in view that is not a tick box.
func (f Form) First() draw.Key {
	fields := f.shownFields()
	if len(fields) == 0 {
		return ""
	}
	first := slices.IndexFunc(fields, func(field *rules.Field) bool { return field.Kind != rules.ToggleField && !field.Advanced })
	return f.Key(fields[max(first, 0)].Key)
}

// shownFields is those that belong in the form just now, folded away or not.
func (f Form) shownFields() []*rules.Field {
	return slices.DeleteFunc(slices.Clone(f.Fields), func(field *rules.Field) bool {
		return f.Only != nil && !f.Only(field) || field.IsVisible != nil && !field.IsVisible(f.Shown)
	})
}

// ShownTables is the tables that the form offers rows of just now.
func (f Form) ShownTables() (tables []rules.TableID) {
	for _, field := range f.shownFields() {
		if field.Kind == rules.RowField || field.Kind == rules.RowOrRangeField {
			tables = append(tables, field.Table)
		}
	}
	return tables
}

// formLayout is one pass of drawing a form.
type formLayout struct {
	Form
	column      *draw.Column
	columns     int
	columnWidth float32
	reader      *rules.Reader
}

// Draw adds the form to a column.
func (f Form) Draw(c *draw.Column) {
	leastColumn := cmp.Or(f.LeastColumn, 120)
	l := &formLayout{Form: f, column: c, reader: f.Env.Read(f.Usable, f.Fields...)}
	l.columns = min(max(int(c.W/leastColumn), 1), cmp.Or(f.MostColumns, 2))
	l.columnWidth = c.Here().Columns(l.columns, draw.Gap)[0].W
	isRare := func(field *rules.Field) bool { return field.Advanced && !l.Unfolded }
	l.drawGroups(slices.DeleteFunc(f.shownFields(), isRare))
	f.Only = func(field *rules.Field) bool { return isRare(field) && (l.Only == nil || l.Only(field)) }
	if More(c, &f.Inputs.Unfolded, f) {
		l.drawFields(f.shownFields())
	}
}

// span is how many columns a field takes: enough that neither its label nor its choice is cut.
func (l *formLayout) span(field *rules.Field) int {
	wanted := l.column.Measure(field.Label, draw.Caption.Strong())
	switch field.Kind {
	case rules.ToggleField:
		wanted = widgets.Check{Label: field.Label}.Width(l.column.Painter)
	case rules.AmountsField, rules.RangesField:
		wanted = l.column.W / 2
	case rules.ChoiceField, rules.RowField:
		wanted = max(wanted, l.pickerWidth(field))
	default:
	}
	if wanted > l.columnWidth {
		return min(2, l.columns)
	}
	return 1
}

func (l *formLayout) drawGroups(fields []*rules.Field) {
	for len(fields) > 0 {
		group := fields[0].Group
		end := slices.IndexFunc(fields, func(field *rules.Field) bool { return field.Group != group })
		if end < 0 {
			end = len(fields)
		}
		if group != "" {
			l.column.Skip(draw.Tight)
			l.column.Heading(strings.ToUpper(group))
		}
		l.drawFields(fields[:end])
		fields = fields[end:]
	}
}

func (l *formLayout) drawFields(fields []*rules.Field) {
	spans := make([]int, len(fields))
	for i, field := range fields {
		spans[i] = l.span(field)
	}
	// A lone switch that opens a group, such as "From my sheet", governs what follows and so stands alone.
	isToggle := func(i int) bool { return fields[i].Kind == rules.ToggleField }
	standsAlone := len(fields) > 1 && isToggle(0) && !isToggle(1) && !fields[0].Advanced
	for len(fields) > 0 {
		count, taken := 1, spans[0]
		for !standsAlone && count < len(fields) && taken+spans[count] <= l.columns {
			taken += spans[count]
			count++
		}
		l.drawRow(fields[:count], spans[:count])
		fields, spans = fields[count:], spans[count:]
		standsAlone = false
	}
}

func (l *formLayout) drawRow(fields []*rules.Field, spans []int) {
	labelled := slices.ContainsFunc(fields, func(field *rules.Field) bool { return field.Kind != rules.ToggleField })
	strips, rest := make([]draw.Box, len(fields)), l.column.Here()
	for i, span := range spans {
		strips[i], rest = rest.CutLeft(float32(span)*(l.columnWidth+draw.Gap)-draw.Gap, draw.Gap)
	}
	l.column.Beside(strips, func(i int, strip *draw.Column) { l.drawField(strip, fields[i], labelled) })
	l.column.Skip(draw.Tight + 2)
}

func (l *formLayout) drawField(c *draw.Column, field *rules.Field, labelled bool) {
	problem, faulty := l.Problems.Fields.Find(field.Key)
	remark := cmp.Or(l.Off[field.Key], field.AnnotateText(l.Shown[field.Key]))
	if faulty && problem.Missing {
		remark = "Needed"
	}
	switch {
	case field.Kind != rules.ToggleField:
		remark = drawLabel(c, field.Label, remark, faulty && !problem.Missing)
	case labelled:
		c.Skip(draw.LabelHeight)
	}
	height := float32(draw.InputHeight)
	if field.Kind == rules.ToggleField {
		height = widgets.Check{Label: field.Label}.Height(c.Painter, c.W)
	}
	l.drawInput(c.Painter, c.Take(height), field)
	switch {
	case faulty && problem.Missing:
		c.Paragraph(remark, draw.Caption.In(draw.Accent))
	case faulty:
		c.Paragraph(textutil.Capitalize(problem.Message), draw.Caption.In(draw.Bad))
	case remark != "":
		c.Paragraph(remark, draw.Caption.In(draw.Steel))
	case field.Kind == rules.DiceField && l.reader.Has(field):
		if dice := l.reader.Dice(field); dice.Min() != dice.Max() || len(dice.Labels()) > 0 {
			c.Paragraph(dice.Describe(), draw.Caption)
		}
	}
}

// drawLabel puts a remark beside the label if there is room, and else hands it back.
func drawLabel(c *draw.Column, label, remark string, faulty bool) (left string) {
	style := draw.Caption
	if faulty {
		style = style.Strong().In(draw.Bad)
	}
	row := c.Row(c.Take(draw.LabelHeight))
	row.Add(label, style)
	if c.Measure(remark, draw.Caption) > row.Rest.W {
		return remark
	}
	row.AddRight(remark, draw.Caption.In(draw.Steel))
	return ""
}

// More adds the line that folds away the fields of some forms, and says whether they are to be drawn.
// It names any that are set, since they still count, and a problem among them opens it.
func More(c *draw.Column, opened *bool, forms ...Form) (unfolded bool) {
	var all, set []string
	unfolded = *opened
	for _, form := range forms {
		fields := form.shownFields()
		all = slices.Grow(all, len(fields))
		for _, field := range fields {
			if !slices.Contains(all, field.Label) { // each of several pieces has the same fields
				all = append(all, field.Label)
			}
			if value := form.Usable.Values[field.Key]; value != "" && value != cmp.Or(field.Default, rules.No) {
				set = append(slices.DeleteFunc(set, func(label string) bool { return label == field.Label }), field.Label)
			}
			unfolded = unfolded || form.Problems.Fields.MessageFor(field.Key) != ""
		}
	}
	if len(all) == 0 {
		return false
	}
	more := widgets.Button{Label: "More", Key: draw.Key(forms[0].Name + "more"), Do: func() { *opened = !unfolded }}
	if unfolded {
		more.Label = "Less"
	}
	button, beside := c.Take(28).CutLeft(60, draw.Gap)
	more.Draw(c.Painter, button)
	switch {
	case len(set) > 0 && !unfolded:
		names := c.Column(beside.Inset(0, 5))
		names.Paragraph("Also counted: "+strings.Join(set, ", "), draw.Caption.Strong().In(draw.Accent))
		c.Y = max(c.Y, names.Y)
	case !unfolded:
		c.Text(beside, fewThatFit(c.Painter, all, beside.W), draw.Caption)
	}
	if unfolded {
		c.Skip(draw.Gap)
	}
	return unfolded
}

// fewThatFit lists as many whole labels as there is room for.
func fewThatFit(p *draw.Painter, labels []string, width float32) string {
	const comma, andMore = ", ", " and more"
	if all := strings.Join(labels, comma); p.Measure(all, draw.Caption) <= width {
		return all
	}
	room := width - p.Measure(andMore, draw.Caption) + p.Measure(comma, draw.Caption)
	count := 0
	for count < len(labels)-1 {
		room -= p.Measure(labels[count], draw.Caption) + p.Measure(comma, draw.Caption)
		if room < 0 {
			break
		}
		count++
	}
	if count == 0 {
		return ""
	}
	return strings.Join(labels[:count], comma) + andMore
}
