package forge

import (
	"slices"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/workspace"
	"pavise/rules/textutil"
)

const piecesKey = "piece"

// onBench stands for the piece on the Build tab, which has no ID.
const onBench rules.PieceID = 0

// sources is every piece there is: the stash's, the foes', the party's, and the one on the bench once it is complete.
func (t *Tab) sources() (sources []rules.PieceID) {
	c := t.host.Campaign()
	stash := rules.Character{Pieces: c.Gear(campaign.Stash)}
	for _, holder := range slices.Concat([]rules.Character{stash}, workspace.OnSide(c, rules.Foe), workspace.OnSide(c, rules.Party)) {
		for _, piece := range holder.Pieces {
			sources = append(sources, piece.ID)
		}
	}
	if _, isComplete := t.piece(onBench); isComplete || len(sources) == 0 {
		sources = append(sources, onBench)
	}
	return sources
}

// piece reports false if the Build tab's form has a problem.
func (t *Tab) piece(from rules.PieceID) (rules.Piece, bool) {
	if from == onBench {
		bench := &t.host.Session().Bench
		built, problems := bench.Build(bench.Form().Read())
		return built.Piece, !problems.Any()
	}
	piece, _, found := t.host.Campaign().FindPiece(from)
	return piece, found
}

func (t *Tab) holder(from rules.PieceID) *rules.Character {
	_, owner, _ := t.host.Campaign().FindPiece(from)
	if who, found := t.host.Campaign().Character(owner); found {
		return &who
	}
	return nil
}

// listedPiece is a piece in words.
type listedPiece struct{ name, figures, whose string }

func (t *Tab) describe(from rules.PieceID) listedPiece {
	listed := listedPiece{name: "The piece", whose: "in the stash"}
	if piece, found := t.piece(from); found {
		listed.name, listed.figures = t.host.Game().Piece(piece.Kind).Describe(t.host.Env(), piece)
	}
	if from == onBench {
		listed.whose = "on the Build tab"
	}
	if who := t.holder(from); who != nil {
		listed.whose = who.Name + "'s"
	}
	return listed
}

func (t *Tab) drawPieceList(p *draw.Painter, area draw.Box, sources []rules.PieceID, current rules.PieceID) {
	widgets.List{
		Key: piecesKey, Count: len(sources), Selected: slices.Index(sources, current), RowHeight: 66,
		Select: func(i int) { t.picked = &sources[i] },
		Row: func(p *draw.Painter, i int, row draw.Box) {
			listed, c := t.describe(sources[i]), p.Column(row.Inset(draw.Margin, draw.Tight+2))
			c.Line(listed.name, draw.Body.Strong())
			c.Line(textutil.Capitalize(listed.whose), draw.Caption.In(draw.Ink))
			c.Line(listed.figures, draw.Caption)
		},
	}.Draw(p, area)
}

func (t *Tab) piecePicker(sources []rules.PieceID, current rules.PieceID) widgets.Picker {
	shown := t.describe(current)
	return widgets.Picker{Key: piecesKey, Shown: shown.name + ", " + shown.whose, Items: func() (items []widgets.Item) {
		for _, from := range sources {
			listed := t.describe(from)
			items = append(items, widgets.Item{
				Label: listed.name, Detail: listed.whose, Chosen: from == current, Do: func() { t.picked = &from },
			})
		}
		return items
	}}
}
