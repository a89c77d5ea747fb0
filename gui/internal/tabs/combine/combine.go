// Package combine is the tab that combines Lur-Asko armor ranges.
package combine

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko"
)

const maxParts = 100

// Tab is the Combine tab.
type Tab struct {
	shell.IgnoresTyping
	host    *shell.Host
	parts   []*part
	made    int
	bonuses workspace.Inputs
}

type part struct {
	name   string // of its form
	kind   lurasko.PartKind
	inputs workspace.Inputs
}

func (p *part) isSuit() bool { return p.kind == lurasko.SuitRange }

// New opens on a blank suit and a blank creature.
func New(host *shell.Host) *Tab {
	t := &Tab{host: host}
	t.parts = []*part{t.newPart(lurasko.SuitRange), t.newPart(lurasko.CreatureRange)}
	return t
}

// EnterExample implements shell.ExampleTab.
func (t *Tab) EnterExample() {
	*t = *New(t.host)
	for _, part := range t.parts {
		t.view(part).EnterExample()
	}
}

func (t *Tab) newPart(kind lurasko.PartKind) *part {
	t.made++
	return &part{name: strconv.Itoa(t.made), kind: kind}
}

func (t *Tab) view(of *part) views.Form {
	fields := of.kind.Fields()
	form := workspace.Form{Env: t.host.Env(), Fields: fields, Inputs: &of.inputs}
	return views.Form{Reading: form.Read(), Name: of.name, MostColumns: len(fields)}
}

// AddPiece takes in a built suit.
func (t *Tab) AddPiece(piece rules.Piece) {
	suit, err := lurasko.SuitAsPart(t.host.Env(), piece)
	if err != nil {
		t.host.SetError(err)
		return
	}
	t.add(suit)
}

// add takes in another part. A suit replaces the one that is there, since only one can be worn.
func (t *Tab) add(given lurasko.Part) {
	added := t.newPart(given.Kind)
	t.view(added).Set(given.Values)
	suit := slices.IndexFunc(t.parts, (*part).isSuit)
	switch {
	case added.isSuit() && suit >= 0:
		t.parts[suit] = added
	case len(t.parts) < maxParts:
		t.parts = append(t.parts, added)
	default:
		t.host.SetError(fmt.Errorf("at most %d ranges can be combined", maxParts))
		return
	}
	t.host.Window.Focus(t.view(added).First())
}

// Home is the first part's first field, or the button that adds a range.
func (t *Tab) Home() draw.Key {
	if len(t.parts) == 0 {
		return "Range"
	}
	return t.view(t.parts[0]).First()
}

// Draw combines the parts.
func (t *Tab) Draw(p *draw.Painter, area draw.Box) {
	combination := lurasko.NewCombination(t.host.Env())
	answer := views.Report{ShowCard: t.host.Go.ShowCard, Problems: workspace.Problems{OnlyBlank: true}}
	answer.Reference = t.host.Game().Cards()
	check := func(form views.Form, err error) views.Form {
		form.Problems = form.Check(err)
		answer.Problems.Sentences = append(answer.Problems.Sentences, form.Problems.Sentences...)
		answer.Problems.OnlyBlank = answer.Problems.OnlyBlank && (form.Problems.OnlyBlank || !form.Problems.Any())
		return form
	}
	forms := make([]views.Form, len(t.parts))
	for i, part := range t.parts {
		form := t.view(part)
		forms[i] = form
		if len(form.Usable.Values) > 0 {
			forms[i] = check(form, combination.Add(lurasko.Part{Kind: part.kind, Values: form.Usable.Values}))
		}
	}
	bonuses := views.Form{Reading: workspace.Form{Env: t.host.Env(), Fields: lurasko.BonusFields, Inputs: &t.bonuses}.Read()}
	var err error
	switch {
	case answer.Problems.Any():
	case len(combination.Parts()) == 0:
		answer.Problems.Sentences = []string{"Choose a suit or a creature, or add a range"}
	default:
		answer.Report, err = combination.Report(bonuses.Usable.Values)
	}
	bonuses = check(bonuses, err)
	answer.Extra = func(c *draw.Column) { drawEachPart(c, combination.Parts(), answer.Rulers) }
	inputs := func(c *draw.Column) {
		t.drawParts(c, forms)
		c.Skip(draw.Gutter)
		bonuses.Draw(c)
		t.host.OfferRealRows(c, lurasko.ArmorTable)
	}
	buttons := []widgets.Button{t.host.CopyButton(answer, "the range"), {Label: "Example", Do: t.EnterExample}}
	views.Workbench{Inputs: inputs, Answer: answer, Buttons: buttons}.Draw(p, area)
}

// drawEachPart sets the parts over what they make, on one scale.
func drawEachPart(c *draw.Column, parts, combined []rules.Ruler) {
	if len(parts) < 2 {
		return
	}
	total := rules.Ruler{Label: "Combined", Range: combined[0].Range, Active: true}
	c.Skip(draw.Gutter)
	c.Card(func(inside *draw.Column) {
		inside.Heading("EACH RANGE ALONE, ON THE BODY")
		views.Rulers(inside, append(slices.Clip(parts), total), rules.OptionalInt{})
	})
}

func (t *Tab) drawParts(c *draw.Column, forms []views.Form) {
	c.Heading("RANGES")
	for i, form := range forms {
		if i > 0 {
			c.Skip(draw.Tight)
			c.Divider()
			c.Skip(draw.Tight)
		}
		beside, fields := c.Here().CutRight(draw.InputHeight, draw.Tight)
		c.Beside([]draw.Box{fields}, func(_ int, strip *draw.Column) { form.Draw(strip) })
		remove := widgets.Button{Icon: theme.IconNameDelete, Flat: true, Do: func() { t.parts = slices.Delete(t.parts, i, i+1) }}
		remove.Draw(c.Painter, widgets.Labelled(c.Column(beside), ""))
	}
	adder := func(label string, kind lurasko.PartKind) widgets.Button {
		return widgets.Button{Label: label, Icon: theme.IconNameContentAdd, Do: func() { t.add(lurasko.Part{Kind: kind}) }}
	}
	suit := adder("Suit", lurasko.SuitRange)
	if slices.ContainsFunc(t.parts, (*part).isSuit) {
		suit.Label = "One suit only"
		suit.Disabled = true
	}
	c.Skip(draw.Tight)
	widgets.Buttons(c, adder("Range", lurasko.TypedRange), suit, adder("Creature", lurasko.CreatureRange))
}
