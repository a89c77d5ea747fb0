package share_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/profile"
	"pavise/rules/app/share"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
	"pavise/rules/internal/assert"
)

const mira, brannoc = apptest.Mira, apptest.Brannoc

func formatCharacter(c *campaign.Campaign, id rules.CharacterID) string {
	return share.Format(c, apptest.GetCharacter(c, id))
}

// chatApps are the transformations that chat apps apply to a message.
var chatApps = []func(string) string{
	strings.NewReplacer("'", "’", "--", "—", "...", "…", " - ", " – ").Replace,
	strings.NewReplacer("\n", "").Replace,
	strings.NewReplacer(" ", "\r\n").Replace,
	strings.NewReplacer("-", "-\n", "/", "/\n").Replace,
	strings.NewReplacer("*", "", "_", "", "~", "", "`", "").Replace,
	strings.NewReplacer(" ", "\u00a0").Replace,
	strings.NewReplacer("}\n", "}\n\n[12:03] Ana: ").Replace,
	strings.NewReplacer("{", `\{`, "|", `\|`, "(", `\(`).Replace,
	strings.NewReplacer("}\n", "}\n{GM} Ana, 12:04\n").Replace,
	strings.NewReplacer("(house)", "🏠").Replace,
	strings.NewReplacer("{", "\u2068{\u200e", ":", "\u2060:", "}", "\u202c}").Replace,
	func(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") },
	func(text string) string { return "```text\n" + text + "\n```" },
	func(text string) string { return "Ana {GM} 12:03\n**here she is:** " + text + " :) (edited)" },
}

func TestCharacterSurvivesChatApps(t *testing.T) {
	from, to := apptest.NewSample(lurasko.Game), apptest.NewBlank(lurasko.Game)
	assert.NoError(t, from.Execute(campaign.GivePieceCommand{Piece: from.Gear(brannoc)[0], To: mira}))
	apptest.PlayLines(t, from, "mira 17 20 arm")
	character, _ := from.Character(mira)
	rapid.Check(t, func(t *rapid.T) {
		letters := rapid.RuneFrom([]rune(" '’\"*_~`\\{}|;:%>-–/.&#é米🐉a2"))
		name := "Z" + rapid.StringOfN(letters, 1, 20, -1).Draw(t, "name")
		assert.NoError(t, apptest.SetProfile(from, mira, profile.Profile{Name: name, Sheet: character.Values, Note: name,
			Attacks: []rules.Attack{{Name: name, Values: rules.Values{"damage": "1d6 + 2", "failed_by": "3"}}}}))
		sent := formatCharacter(from, mira)
		text := sent
		for _, app := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(chatApps)-1), 0, 4, rapid.ID).Draw(t, "apps") {
			text = chatApps[app](text)
		}
		id, notes := apptest.PasteCharacter(t, to, text)
		assert.Equal(t, notes, nil)
		assert.Equal(t, formatCharacter(to, id), sent)
		assert.NoError(t, to.Undo())
	})
}

func TestEveryGamesCharactersSurviveChatAndHTML(t *testing.T) {
	asHTML := strings.NewReplacer("\n", "<br>\n", "; ", ";<br/>", ": ", ":&nbsp;", "{", "&#123;", "'", "&#x27;", "/", "&#x2F;",
		"name", `<span class="x">name</span>`).Replace
	for _, game := range games.All {
		from, to := apptest.NewSample(game), apptest.NewBlank(game)
		for _, character := range from.Characters() {
			sent := formatCharacter(from, character.ID)
			for _, app := range append(slices.Clip(chatApps), asHTML) {
				id, notes := apptest.PasteCharacter(t, to, app(sent))
				assert.Equal(t, notes, nil)
				assert.Equal(t, apptest.GetStatus(to, id).String(), apptest.GetStatus(from, character.ID).String())
				assert.NoError(t, to.Undo())
			}
		}
	}
}

func TestAlteredTextIsRefused(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	text, before := formatCharacter(c, mira), c.Data()
	parseText := func(text string) error {
		_, err := share.Parse(c, text)
		return err
	}
	for i := range len(text) {
		assert.ErrorContains(t, parseText(text[:i]), "character")
		if text[i] != '\n' {
			assert.ErrorContains(t, parseText(text[:i]+"Q"+text[i+1:]), "character")
		}
	}
	assert.ErrorContains(t, parseText(text[20:]), "start of that character is missing")
	assert.ErrorContains(t, parseText(text[:200]), "cut short")
	assert.ErrorContains(t, parseText(strings.Replace(text, "10-28", "19-28", 1)), "altered")
	assert.ErrorContains(t, parseText(text+text), "one at a time")
	assert.ErrorContains(t, parseText(share.FormatHeader("lurasko", "party", "v4")), "newer version")
	otherGame := share.Format(apptest.NewBlank(slots.Game), c.Characters()[0])
	assert.ErrorContains(t, parseText(otherGame), "Mira is from another game (slots); this campaign is Lur-Asko")
	assert.Equal(t, c.Data(), before)
}

func TestPasteNotesLocalDifferences(t *testing.T) {
	from, to := apptest.NewSample(lurasko.Game), apptest.NewSample(lurasko.Game)
	assert.NoError(t, from.UpdateTables(apptest.ReplaceRow(from.Env(), lurasko.ArmorTable, "Gambeson", rules.Values{"range": "12-30"})))
	assert.NoError(t, from.Execute(campaign.GivePieceCommand{Piece: from.Gear(brannoc)[0], To: mira}))
	assert.NoError(t, from.Execute(campaign.SetRulingsCommand{Rulings: rules.Values{"rounding": "up", "bypass_cover": "no"}}))
	id, notes := apptest.PasteCharacter(t, to, formatCharacter(from, mira))
	assert.Equal(t, notes, []string{
		`The ruling "Round a piece's price, weight and slots" is Down here but was Up there, so some numbers may differ.`,
		"Mira keeps the sender's Gambeson. With yours, Range 12-30 becomes 10-28.",
	})
	assert.Equal(t, apptest.GetBodyRange(to, id), "12-30")
	assert.Equal(t, to.Gear(id)[0].FittedTo, rules.CharacterRef{ID: id, Name: "Mira 2"})
	_, known := to.Character(to.Gear(id)[2].FittedTo.ID)
	assert.Equal(t, known, false)
}

func TestPasteUpdatesCharacterOfSameName(t *testing.T) {
	gm, player := apptest.NewSample(lurasko.Game), apptest.NewBlank(lurasko.Game)
	assert.NoError(t, gm.Execute(campaign.MovePieceCommand{Piece: gm.Gear(brannoc)[0].ID, To: mira}))
	id, _ := apptest.PasteCharacter(t, player, formatCharacter(gm, mira))
	unchanged, err := share.Parse(gm, formatCharacter(player, id))
	assert.NoError(t, err)
	assert.Equal(t, unchanged.Changes, nil)

	assert.NoError(t, player.Execute(campaign.ReorderPieceCommand{Piece: player.Gear(id)[0].ID, Index: 1}))
	reordered, err := share.Parse(gm, formatCharacter(player, id))
	assert.NoError(t, err)
	assert.Equal(t, len(reordered.Changes), 1)
	assert.NoError(t, player.Undo())

	tables := apptest.ReplaceRow(player.Env(), lurasko.ArmorTable, "Gambeson", rules.Values{"name": "Aketon", "range": "12-30"})
	assert.NoError(t, player.UpdateTables(tables))
	assert.NoError(t, apptest.EditCharacter(player, id, func(p *profile.Profile) {
		p.Sheet, p.Note = p.Sheet.With("weapon_defense", "4"), "Owes Sefa"
		p.Gear[0] = p.Gear[0].With(p.Gear[0].Values.With("type", "Aketon").With("variant", ""))
	}))
	pending, err := share.Parse(gm, formatCharacter(player, id))
	assert.NoError(t, err)
	withCopy := assert.Must(gm.Preview(pending.Add)).Characters()
	assert.Equal(t, withCopy[len(withCopy)-1].Name, "Mira 2")
	assert.Equal(t, pending.Notes, []string{"Aketon is not in your Suits table. Mira keeps the sender's figures for it."})
	assert.Equal(t, len(pending.Changes), 3)
	assert.Equal(t, pending.Changes[0].String(), "Weapon Defense: 3 becomes 4")
	assert.Equal(t, pending.Changes[1].After, "Aketon (12-30, size 6)")
	assert.Equal(t, pending.Changes[2].String(), "Note: Owes Sefa is added")

	characterCount := len(gm.Characters())
	apptest.AssertUndoable(t, gm, func() error { return gm.Execute(pending.Update) })
	assert.Equal(t, len(gm.Characters()), characterCount)
	assert.Equal(t, apptest.GetBodyRange(gm, mira), "12-30")
	assert.Equal(t, gm.Gear(mira)[0].FittedTo.ID, mira)
	assert.Equal(t, gm.Gear(mira)[2].FittedTo.ID, brannoc)
}
