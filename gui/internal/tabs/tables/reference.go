package tables

import (
	"context"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/search"
	"pavise/rules/textutil"
)

// drawReference draws the game's rules in brief, as cards.
func (t *Tab) drawReference(p *draw.Painter, area draw.Box) {
	if len(t.host.Game().Rulings) > 0 {
		area = widgets.Footer(p, area, widgets.Button{Label: "Switch rulings…", Do: t.host.AskRulings})
	}
	topics := t.matchingTopics()
	p.Pane(area, draw.Pane{Key: "reference", Subject: t.search}, func(c *draw.Column) {
		if len(topics) == 0 {
			c.Paragraph("No rule matches the search.", draw.Small.In(draw.Muted))
		}
		c.Masonry(400, len(topics), func(i int, card *draw.Column) {
			title := card.Row(card.Take(draw.Body.LineHeight() + draw.Tight))
			if topics[i].Kind == search.Ruling {
				title.AddRight(topics[i].Origin(), draw.Heading)
			}
			title.Add(topics[i].Title, draw.Body.Strong())
			card.Paragraph(topics[i].Text, draw.Small)
		})
	})
}

// matchingTopics is every card, or those that the one search finds, best first.
func (t *Tab) matchingTopics() (cards []search.Entry) {
	game := t.host.Game()
	index, ready := t.cards.Get(t.host, game, func(context.Context) *search.Index {
		return search.NewIndex(&rules.Game{Cards: game.Cards}, nil)
	})
	if !ready || textutil.Normalize(t.search) == "" {
		for _, topic := range game.Cards() {
			cards = append(cards, search.NewCardEntry(topic))
		}
		return cards
	}
	results, _ := index.Find(t.search) // a search that is too long matches nothing
	for _, result := range results {
		cards = append(cards, result.Entry)
	}
	return cards
}
