// Package shop is the tab that ranks the Lur-Asko kits that a budget can buy.
package shop

import (
	"context"
	"slices"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/shop"
)

// Tab is the Shop tab.
type Tab struct {
	shell.IgnoresTyping
	host   *shell.Host
	inputs workspace.Inputs
	buyer  workspace.CharacterPick

	showBeaten  bool
	filter      string
	grid        widgets.GridState
	selected    *shop.Kit // from an earlier search, to be found again in this one; nil for the first pick
	selectsWorn bool      // a kit was equipped, and none has been selected since
	page        page

	search  shell.Job[shell.Question, found]
	listed  shell.Memo[listing, []shop.Kit]
	details shell.Memo[detailsKey, details]
}

// page is one of the panes, which take turns in a narrow window.
type page int

const (
	picksPage page = iota
	listPage
	detailsPage
)

type found struct {
	shop.Advice
	err error
}

// view is what one pass of drawing works out.
type view struct {
	*Tab
	form     views.Form
	question shell.Question
	advice   shop.Advice
	ready    bool
	kit      *shop.Kit // the one selected; nil if there are none

	noneListed bool // the filter hides every kit, so kit is not to be acted on
}

// New opens on an empty form, or on the party's only member.
func New(host *shell.Host) *Tab {
	return &Tab{host: host, buyer: workspace.CharacterPick{StartsOnOnlyMember: true}}
}

func (t *Tab) currentForm() workspace.Reading {
	form := workspace.Form{Env: t.host.Env(), Fields: shop.Fields, Inputs: &t.inputs}
	form.Budget = t.budget()
	return form.About(t.host.Game(), t.buyer.Character(t.host.Campaign()), shop.WearerFields).Read()
}

// Home is the first field.
func (t *Tab) Home() draw.Key { return views.Form{Reading: t.currentForm()}.First() }

func (t *Tab) newView() view {
	form, buyer := t.currentForm(), t.buyer.Character(t.host.Campaign())
	values := form.Usable.Values.With(shop.BeatenField.Key, rules.YesNo(t.showBeaten))
	question := t.host.Question(buyer, values)
	answer, ready := t.search.Get(t.host, question, func(ctx context.Context) found {
		advice, err := shop.Search(ctx, form.Env, buyer, values)
		return found{advice, err}
	})
	v := view{Tab: t, form: views.Form{Reading: form, Problems: form.Check(answer.err)}, question: question, ready: ready}
	if v.form.Problems.Any() || len(answer.Kits) == 0 {
		v.advice = shop.Advice{Title: answer.Title, WhyNone: answer.WhyNone, Notes: answer.Notes, NoShields: answer.NoShields}
		return v
	}
	v.advice = answer.Advice
	listed := v.listedKits()
	if len(listed) == 0 {
		v.kit, v.noneListed = &answer.Picks[0].Kit, true
		return v
	}
	v.kit = &listed[v.selectedAmong(listed)]
	return v
}

// selectedAmong is the place of the kit last selected, or else of the first pick, or else the top.
func (v view) selectedAmong(listed []shop.Kit) int {
	place := -1
	switch {
	case v.selectsWorn:
		place = slices.IndexFunc(listed, shop.Kit.Worn)
	case v.selected != nil:
		place = slices.IndexFunc(listed, v.selected.Is)
	}
	if place < 0 {
		place = slices.IndexFunc(listed, v.advice.Picks[0].Kit.Is)
	}
	return max(place, 0)
}

var (
	inputsSplit  = draw.Split{Share: 0.2, Least: 272, Most: 380, LeastMain: 300, SideFirst: true}
	detailsSplit = draw.Split{Share: 0.32, Least: 290, Most: 620, LeastMain: 600}
)

// Draw searches for the kits that the form asks for.
func (t *Tab) Draw(p *draw.Painter, area draw.Box) {
	v := t.newView()
	answer, inputs := inputsSplit.Cut(area)
	if !detailsSplit.Fits(answer) {
		v.drawInTurns(p, area)
		return
	}
	if v.kit == nil {
		views.InputsPane(p, inputs, v.drawInputs)
		p.Pane(answer, draw.Pane{Key: "no kits"}, v.drawNoKits)
		return
	}
	picks, rest := answer.CutTop(p.Height(answer.W, v.drawPicks), draw.Gap)
	list, side := detailsSplit.Cut(rest)
	offer, shortList := list.CutBottom(p.Height(list.W, v.drawShieldOffer), 0)
	offerFits := v.showsTenRows(shortList)
	views.InputsPane(p, inputs, func(c *draw.Column) {
		v.drawInputs(c)
		if !offerFits {
			v.drawShieldOffer(c)
		}
	})
	v.drawPicks(p.Column(picks))
	if offerFits {
		v.drawList(p, shortList)
		v.drawShieldOffer(p.Column(offer))
	} else {
		v.drawList(p, list)
	}
	v.drawDetails(p, widgets.Footer(p, side, v.buttons()...))
}

// drawInTurns shows one page at a time, under a row that has the buttons for all of them.
func (v view) drawInTurns(p *draw.Painter, area draw.Box) {
	top, rest := area.CutTop(draw.InputHeight, draw.Gap)
	row := p.Row(top)
	pages := widgets.Segments{
		Labels: []string{"Top picks", "All kits", "Details"}, Chosen: int(v.page), Changed: v.turnTo,
	}
	pages.Draw(p, row.Take(pages.Width(p)))
	switch {
	case v.page == picksPage || v.form.Problems.Any():
		answer, inputs := inputsSplit.Cut(rest)
		views.InputsPane(p, inputs, v.drawForm)
		p.Pane(answer, draw.Pane{Key: "picks"}, v.drawPicksPage)
	case v.kit == nil:
		p.Pane(rest, draw.Pane{Key: "no kits"}, v.drawNoKits)
	case v.page == listPage:
		v.drawList(p, rest)
	default:
		v.drawDetails(p, rest)
	}
	if v.kit != nil {
		widgets.ButtonsRight(row, v.buttons()...)
	}
}

// turnTo drops the filter on the way to the picks, where it cannot be seen.
func (t *Tab) turnTo(i int) {
	t.page = page(i)
	if t.page == picksPage {
		t.filter = ""
	}
}

func (v view) drawForm(c *draw.Column) {
	views.CharacterPicker(c, "Shopping for", v.host.Campaign(), &v.buyer)
	v.form.Draw(c)
	c.Skip(draw.Tight)
	widgets.Buttons(c, widgets.Button{Label: "Example", Do: v.EnterExample})
	c.Skip(draw.Tight)
}

// EnterExample implements shell.ExampleTab.
func (t *Tab) EnterExample() { t.currentForm().EnterExample() }

func (v view) drawInputs(c *draw.Column) {
	v.drawForm(c)
	if !v.advice.NoShields {
		v.offerRealRows(c)
	}
}

func (v view) offerRealRows(c *draw.Column) {
	v.host.OfferRealRows(c, lurasko.ShieldsTable, lurasko.MaterialsTable, lurasko.ArmorTable)
}

// drawShieldOffer says why no shield is listed, and how to get some.
func (v view) drawShieldOffer(c *draw.Column) {
	if v.advice.NoShields {
		c.Skip(draw.Tight)
		c.Paragraph("Pavise does not have the book's shields. Tick House rows to shop for stand-ins.", draw.Caption.In(draw.Ink))
		v.offerRealRows(c)
	}
}

func (v view) drawPicksPage(c *draw.Column) {
	if v.kit == nil {
		v.drawNoKits(c)
		return
	}
	v.drawPicks(c)
	v.drawShieldOffer(c)
	if !v.advice.NoShields {
		v.offerRealRows(c)
	}
	c.Skip(draw.Gutter)
	v.report().Draw(c)
}

func (v view) drawNoKits(c *draw.Column) {
	report := views.Report{Problems: v.form.Problems,
		Headline: "Searching…"}
	if v.ready {
		report.Report = rules.Report{
			Subject: v.advice.Title, Headline: "No kit will do", Notes: append([]string{v.advice.WhyNone}, v.advice.Notes...),
		}
	}
	report.Draw(c)
	v.drawShieldOffer(c)
}
