// Package search is the one search, which opens over any tab.
package search

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/search"
	"pavise/rules/textutil"
)

const queryKey draw.Key = "query"

// View keeps its query from one opening to the next.
type View struct {
	host     *shell.Host
	dialog   *widgets.Dialog
	query    string
	card     string // the title of the card that is shown until something is typed
	selected int

	index shell.Job[*rules.Env, *search.Index]
	found shell.Memo[foundKey, found]
}

type foundKey struct {
	index *search.Index
	query string
}

// found is the results, and what to say over them or in their place.
type found struct {
	results []search.Result
	remark  string
}

// New makes the view, closed.
func New(host *shell.Host) *View {
	v := &View{host: host}
	v.dialog = &widgets.Dialog{Width: 820, Fill: v.draw, Buttons: v.buttons, Home: func() draw.Key { return queryKey }}
	return v
}

// Open shows the last search, ready to be typed over.
func (v *View) Open() { v.open("") }

// OpenCard shows one card.
func (v *View) OpenCard(title string) {
	v.query = ""
	v.open(title)
}

func (v *View) open(card string) {
	v.card = card
	v.selected = 0
	v.dialog.Title = "Search " + v.host.Game().Name
	v.dialog.Open(v.host.Window)
}

func (v *View) find() found {
	game := v.host.Game()
	env := v.host.Tables.Env(game)
	index, ready := v.index.Get(v.host, env, func(context.Context) *search.Index { return search.NewIndex(game, env) })
	card := slices.IndexFunc(game.Cards(), func(topic rules.Card) bool { return topic.Title == v.card })
	switch {
	case card >= 0:
		return found{results: []search.Result{{Entry: search.NewCardEntry(game.Cards()[card])}}}
	case textutil.Normalize(v.query) == "":
		return found{remark: "Ask in your own words. This looks through the rules, our rulings and every table."}
	case !ready:
		return found{remark: "Reading the tables…"}
	}
	return v.found.Get(foundKey{index, v.query}, func() found {
		results, err := index.Find(v.query)
		if err != nil {
			return found{remark: textutil.Capitalize(err.Error()) + "."}
		}
		remark := index.DescribeUnmatched(v.query)
		if len(results) == 0 {
			remark = cmp.Or(remark, "Nothing matches.") + " Try other words, or browse all the rules."
		}
		return found{results: results, remark: remark}
	})
}

func (v *View) buttons() []widgets.Button {
	buttons := []widgets.Button{
		v.dialog.Closing(widgets.Button{Label: "All the rules", Do: v.host.Go.ShowRules}),
		v.dialog.Closing(widgets.Button{Label: "Close"}),
	}
	if results := v.find().results; v.selected < len(results) && results[v.selected].Kind == search.Row {
		show := func() { v.host.Go.ShowRow(results[v.selected].Row) }
		return slices.Insert(buttons, 0, v.dialog.Closing(widgets.Button{Label: "Show in Tables", Primary: true, Do: show}))
	}
	return buttons
}

func (v *View) draw(p *draw.Painter, area draw.Box) {
	found := v.find()
	line, below := area.CutTop(draw.InputHeight, draw.Gap)
	field := widgets.Field{Key: queryKey, Text: v.query, Hint: "A rule, a question or a piece of gear", Changed: v.typed}
	field.OnKey = func(event *fyne.KeyEvent) bool {
		// The list is only for its keys: the results differ in height.
		return widgets.List{Count: len(found.results), Selected: v.selected, Select: v.choose}.Steer(event)
	}
	field.Draw(p, line)
	if found.remark != "" {
		top := p.Column(below)
		top.Paragraph(found.remark, draw.Body.In(draw.Muted))
		_, below = below.CutTop(top.Y-below.Y, draw.Gap)
	}
	if len(found.results) > 0 {
		v.drawResults(p, below, found.results)
	}
}

func (v *View) typed(text string) {
	v.query = text
	v.card = ""
	v.selected = 0
}

func (v *View) choose(i int) { v.selected = i }
