package compare_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/compare"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

func parseAttack(c *campaign.Campaign, text string) (rules.Values, error) {
	return editor.New(c, editor.SavedLines{}).ParseAttack(text)
}

func newSuitPin(name string) compare.Pin {
	return compare.NewPiece(lurasko.SuitPiece, rules.Values{"type": name, "size": "20"})
}

func newOwnedPin(piece rules.Piece) compare.Pin {
	return compare.Pin{Pieces: []rules.Piece{piece}}
}

// formatCells returns the first row whose label has this prefix, with a star on the best.
func formatCells(label string, sections ...compare.Section) string {
	var texts []string
	for _, section := range sections {
		for _, row := range section.Rows {
			if !strings.HasPrefix(row.Label, label) || texts != nil {
				continue
			}
			for _, cell := range row.Cells {
				if cell.Best {
					cell.Text += "*"
				}
				texts = append(texts, cell.Text)
			}
		}
	}
	return strings.Join(texts, " ")
}

func TestNewSuitsAreSizedAndTheBestMarked(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	mira := c.Characters()[0] // WGT 6, in a reduced gambeson
	table := compare.New(c, mira, compare.Pins{newOwnedPin(mira.Pieces[0]), newSuitPin("Steel full plate")})
	for label, expected := range map[string]string{"Price": "0* 160", "Body": "10-28 24-40*", "Limbs": "6-18 24-40*"} {
		assert.Equal(t, formatCells(label, table.Sections...), expected)
	}
	for _, test := range []struct{ attack, label, expected string }{
		{"17 20", "Damage, body", "8 0*"},
		{"17 20", "Damage, limb", "17 0*"},
		{"1d4 26 core", "Damage", "1.0 1.0"},
	} {
		attack := assert.Must(parseAttack(c, test.attack))
		section, err := table.Against(t.Context(), c.Game(), c.Env(), attack)
		assert.NoError(t, err)
		assert.Equal(t, formatCells(test.label, section), test.expected)
	}
}

// listRowsWithoutPrice returns a table's rows except the price, which buying changes.
func listRowsWithoutPrice(game *rules.Game, table compare.Table) (rows []compare.Row) {
	for _, section := range table.Sections {
		rows = append(rows, section.Rows...)
	}
	if game.Units.Price != "" {
		return rows[1:]
	}
	return rows
}

func TestEquipGivesWhatWasShownInOneStep(t *testing.T) {
	for _, game := range games.All {
		c := apptest.NewSample(game)
		before := c.Characters()
		wearer := before[0]
		for _, holder := range before {
			for _, piece := range holder.Pieces {
				for _, pin := range []compare.Pin{newOwnedPin(piece), compare.NewPiece(piece.Kind, piece.Values)} {
					pins := compare.Pins{pin}
					shown := compare.New(c, wearer, pins)
					if shown.Outfits[0].Problem != nil || shown.Outfits[0].InUse {
						continue
					}
					assert.NoError(t, compare.Equip(c, wearer, pins, 0))
					after := compare.New(c, c.Characters()[0], pins)
					assert.Equal(t, after.Outfits[0].InUse, true)
					assert.Equal(t, listRowsWithoutPrice(game, after), listRowsWithoutPrice(game, shown))
					assert.NoError(t, c.Undo())
					assert.Equal(t, c.Characters(), before)
				}
			}
		}
	}
}

func TestEveryGameAnswersAnAttackOnADescribedWearer(t *testing.T) {
	attacks := map[rules.GameID]string{
		"lurasko": "17 20", "stamina": "2d8", "awry": "7 slash", "armourer": "7 cutting", "slots": "18",
	}
	for _, game := range games.All {
		c := apptest.NewSample(game)
		var pins compare.Pins
		for _, row := range c.Env().Rows(game.Tables[0].ID)[:3] {
			kind, values := game.Tables[0].Build(row)
			pins = append(pins, compare.NewPiece(kind, values))
		}
		wearer := rules.Character{Values: rules.ExampleValues(compare.WearerFields(game))}
		attack := assert.Must(parseAttack(c, attacks[game.ID]))
		section, err := compare.New(c, wearer, pins).Against(t.Context(), game, c.Env(), attack)
		assert.NoError(t, err)
		assert.Equal(t, slices.Contains(section.Rows[0].Cells, compare.Cell{}), false)
	}
}

func TestStatesDoNotCountAndAMisfitIsNamed(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	mira, plate := c.Characters()[0], c.Characters()[1].Pieces[0]
	table := compare.New(c, mira.With(rules.Values{"cover": "30"}), compare.Pins{newOwnedPin(mira.Pieces[0]), newOwnedPin(plate)})
	assert.Equal(t, table.Outfits[1].Source, "From Brannoc")
	assert.Equal(t, len(table.Outfits[1].Warnings), 1)
	attack := assert.Must(parseAttack(c, "17 30 core ranged clear"))
	section, err := table.Against(t.Context(), c.Game(), c.Env(), attack)
	assert.NoError(t, err)
	assert.Equal(t, formatCells("Damage", section), "17 17")
}

func TestEquipRefusesDiscardedPiece(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	mira := c.Characters()[0]
	pins := compare.Pins{newOwnedPin(mira.Pieces[0])}
	assert.NoError(t, c.Execute(campaign.DiscardPiecesCommand{Pieces: []rules.PieceID{mira.Pieces[0].ID}}))
	assert.ErrorContains(t, compare.Equip(c, c.Characters()[0], pins, 0), "gone")
}

func TestAtMostFourDifferentPins(t *testing.T) {
	var pins compare.Pins
	for i, refused := range []bool{false, false, false, false, true} {
		assert.Equal(t, pins.Add(newSuitPin(strconv.Itoa(i))) != nil, refused)
		assert.ErrorContains(t, pins.Add(newSuitPin("0")), "that is pinned already")
	}
}

func TestAPinJoinsTheRestOfTheGear(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	mira := c.Characters()[0]
	table := compare.New(c, mira, compare.Pins{newSuitPin("Steel full plate"), newOwnedPin(mira.Pieces[1])})
	for _, outfit := range table.Outfits {
		assert.Equal(t, len(outfit.With), 1)
	}
}

func TestAPinnedRowIsNeverLayeredOnItself(t *testing.T) {
	for _, game := range games.All {
		c := apptest.NewSample(game)
		for _, character := range c.Characters() {
			for _, piece := range character.Pieces {
				name, _ := game.Piece(piece.Kind).Describe(c.Env(), piece)
				pin := compare.NewPiece(piece.Kind, piece.Values)
				pin.Pieces[0].Values = piece.Values.Only(game.Piece(piece.Kind).Fields)
				if outfit := compare.New(c, character, compare.Pins{pin}).Outfits[0]; slices.Contains(outfit.With, name) {
					t.Errorf("%s: %s is worn with %q", game.ID, name, outfit.With)
				}
			}
		}
	}
}

func TestAnOwnedPieceIsFollowedAsItChanges(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	mira := c.Characters()[0]
	pins := compare.Pins{newOwnedPin(mira.Pieces[0])}
	changed := mira.Pieces[0]
	changed.Record = changed.Set(rules.Values{"variant": "heavy"})
	assert.NoError(t, c.Execute(campaign.ChangePieceCommand{Before: mira.Pieces[0], After: changed}))
	outfit := compare.New(c, c.Characters()[0], pins).Outfits[0]
	assert.Equal(t, outfit.Name, "Heavy gambeson")
	assert.Equal(t, outfit.InUse, true)
}

func TestCurrentGearCompetesOnWeightButHasNoPrice(t *testing.T) {
	c := apptest.NewSample(lurasko.Game)
	table := compare.WithCurrent(c, c.Characters()[0], compare.Pins{newSuitPin("Gambeson")}) // Mira's is reduced, and she has a shield
	assert.Equal(t, formatCells("Weight", table.Sections...), "5 3*")
	assert.Equal(t, formatCells("Price", table.Sections...), "7 ")
}
