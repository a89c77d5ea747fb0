// Package forge is the tab that says who in the party can wear a piece and at what price, and plans changes to one.
package forge

import (
	"fmt"
	"slices"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/workspace"
	"pavise/rules/games/lurasko/forge"
)

// Tab is the Forge tab.
type Tab struct {
	shell.IgnoresTyping
	host     *shell.Host
	picked   *rules.PieceID // nil until the user picks
	changing bool
	wearer   rules.CharacterID // the one selected
	grid     widgets.GridState
	refits   shell.Memo[shell.Question, refits]
	inputs   shell.Memo[string, *workspace.Inputs] // afresh for each piece
}

// New opens on the first piece there is.
func New(host *shell.Host) *Tab { return &Tab{host: host} }

// Open turns to a piece in the campaign.
func (t *Tab) Open(piece rules.PieceID) { t.picked = &piece }

// Home is the list of pieces.
func (t *Tab) Home() draw.Key { return piecesKey }

var piecesSplit = draw.Split{Share: 0.22, Least: 310, Most: 400, LeastMain: 760, SideFirst: true}

// Draw prices the piece for everyone, or plans its change.
func (t *Tab) Draw(p *draw.Painter, area draw.Box) {
	sources := t.sources()
	from := sources[0]
	if t.picked != nil && slices.Contains(sources, *t.picked) {
		from = *t.picked
	}
	wide := piecesSplit.Fits(area)
	if wide {
		main, list := piecesSplit.Cut(area)
		t.drawPieceList(p, list, sources, from)
		area = main
	}
	top, rest := area.CutTop(draw.InputHeight, draw.Gap)
	row, modes := p.Row(top), t.modes()
	if !wide {
		t.piecePicker(sources, from).Draw(p, row.Take(row.Rest.W-modes.Width(p)-draw.Gap))
	}
	modes.Draw(p, row.Take(modes.Width(p)))

	piece, found := t.piece(from)
	switch {
	case !found:
		unfinished := workspace.Problems{OnlyBlank: true, Sentences: []string{"Finish a piece on the Build tab, or give a character one"}}
		views.Report{Problems: unfinished}.DrawPane(p, rest, "answer")
	case t.changing:
		t.drawChange(p, rest, from, piece)
	default:
		t.drawRefits(p, rest, from, piece)
	}
}

func (t *Tab) modes() widgets.Segments {
	modes := widgets.Segments{Labels: []string{"Who can wear it", "Change it"}, Changed: func(i int) { t.changing = i == 1 }}
	if t.changing {
		modes.Chosen = 1
	}
	return modes
}

func drawProblem(p *draw.Painter, area draw.Box, sentence string) {
	views.Report{Problems: workspace.Problems{Sentences: []string{sentence}}}.DrawPane(p, area, "answer")
}

// drawAnswer leaves the rulers out of a short pane, and in a wide one sets the working beside the figures.
func drawAnswer(p *draw.Painter, area draw.Box, answer views.Report) {
	const tall, wide = 450, 860
	if area.H < tall {
		answer.Rulers = nil
	}
	if options, steps := answer.Options, answer.Working.Steps(); area.W >= wide && len(options) > 0 {
		cards := []func(*draw.Column){
			func(c *draw.Column) { views.Options(c, options, nil) },
			func(c *draw.Column) { views.Working(c, steps, answer.ShowCard) },
		}
		if note := answer.HouseNote(); note != "" {
			answer.Notes = append(slices.Clip(answer.Notes), note)
		}
		answer.Options, answer.Working = nil, nil
		answer.Extra = func(c *draw.Column) {
			c.Skip(draw.Gutter)
			figures, working := c.Here().CutLeft(c.W*0.38, draw.Gutter)
			c.Beside([]draw.Box{figures, working}, func(i int, strip *draw.Column) { strip.Card(cards[i]) })
		}
	}
	answer.DrawPane(p, area, "answer")
}

func (t *Tab) drawChange(p *draw.Painter, area draw.Box, from rules.PieceID, piece rules.Piece) {
	fields, current := forge.ChangeFields(t.host.Env(), piece)
	inputs := t.inputs.Get(fmt.Sprint(from, piece), func() *workspace.Inputs { return &workspace.Inputs{} })
	form := workspace.Form{Env: t.host.Env(), Fields: fields, Inputs: inputs, Prefill: current}.Read()
	change, err := forge.PlanChange(form.Env, piece, t.holder(from), form.Usable.Values)
	problems := form.Check(err)
	work := widgets.Button{
		Label: "Make the change", Primary: true, Disabled: problems.Any() || len(change.Plan) == 0 || from == onBench,
	}
	work.Do = func() {
		t.host.SetError(t.host.Campaign().Execute(campaign.ChangePieceCommand{Before: piece, After: change.Piece, Price: change.Plan.Cost()}))
	}

	const formWidth = 380
	strip, _ := area.CutLeft(min(area.W, formWidth), 0)
	top := p.Column(strip)
	views.Form{Reading: form, Problems: problems}.Draw(top)
	_, rest := area.CutTop(top.Y-area.Y, draw.Tight)
	answer := views.Report{Report: change.Report, Problems: problems, ShowCard: t.host.Go.ShowCard}
	answer.Reference = t.host.Game().Cards()
	drawAnswer(p, widgets.Footer(p, rest, work, t.host.CopyButton(answer, "the price")), answer)
}
