package campaign_test

import (
	"strings"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

const mira, brannoc, sefa = apptest.Mira, apptest.Brannoc, apptest.Sefa

func newSample() *campaign.Campaign { return apptest.NewSample(lurasko.Game) }

// reload returns a campaign loaded from the data of c, after change has modified it. change may be nil.
func reload(t assert.T, c *campaign.Campaign, change func(*campaign.Data)) *campaign.Campaign {
	t.Helper()
	data := c.Data()
	if change != nil {
		change(&data)
	}
	loaded, err := campaign.Load(c.Game(), c.Env().Tables, data)
	assert.NoError(t, err)
	return loaded
}

func execute(t assert.T, c *campaign.Campaign, commands ...campaign.Command) {
	t.Helper()
	assert.NoError(t, c.Execute(commands...))
}

func executeUndoable(t assert.T, c *campaign.Campaign, commands ...campaign.Command) {
	t.Helper()
	apptest.AssertUndoable(t, c, func() error { return c.Execute(commands...) })
}

func joinNames(c *campaign.Campaign) string {
	var names []string
	for _, character := range c.Characters() {
		names = append(names, character.Name)
	}
	return strings.Join(names, ",")
}

// listGear returns the row name of each of owner's pieces, with a star before those in use.
func listGear(c *campaign.Campaign, owner rules.CharacterID) (names []string) {
	for _, piece := range c.Gear(owner) {
		names = append(names, map[bool]string{true: "*"}[piece.Equipped]+piece.Values["type"])
	}
	return names
}

func assertHasPrefix(t assert.T, text, prefix string) {
	t.Helper()
	assert.Equal(t, text[:min(len(text), len(prefix))], prefix)
}
