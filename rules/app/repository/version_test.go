package repository_test

import (
	"encoding/json/v2"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"
	"time"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/share"
	"pavise/rules/app/store"
	"pavise/rules/games"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/slots"
	"pavise/rules/internal/assert"
)

// The files in testdata are never written again: they stand for what users have on disk.

// legacyGames is those that versions 1 and 2 knew. A later game is appended to games.All.
var legacyGames = games.All[:5]

// legacyFile is a campaign of version 1 or 2.
type legacyFile struct {
	store.Header
	Game rules.GameID `json:"game"`
	campaign.State
	LastID int `json:"last_id"`
	Log    []struct {
		Time time.Time `json:"time"`
		campaign.Entry
	} `json:"log,omitempty"`
}

func readCampaign(version int, game *rules.Game) string {
	return readTestdata(fmt.Sprintf("campaigns/v%d/%s.json", version, game.ID))
}

// parseLegacyFile also asserts that the result holds every value in text.
func parseLegacyFile(t *testing.T, text string) (file legacyFile) {
	t.Helper()
	assert.NoError(t, json.Unmarshal([]byte(text), &file))
	assert.Equal(t, parseJSON(string(assert.Must(json.Marshal(file)))), parseJSON(text))
	return file
}

// applyGameMigrations returns what the game makes of a character that was stored in version.
func applyGameMigrations(game *rules.Game, version int, character rules.Character) rules.Character {
	for _, convert := range []func(rules.Character) rules.Character{game.FromVersion1, game.FromVersion2}[version-1:] {
		if convert != nil {
			character = convert(character)
		}
	}
	return character
}

// normalizeState removes piece IDs and, for version 1, the two differences that migration makes to rows:
// the source "fan", and a dash in the columns of resistances.
func normalizeState(state campaign.State, version int) campaign.State {
	normalizeRecord := func(record rules.Record) rules.Record {
		record.Rows = maps.Clone(record.Rows)
		for key, row := range record.Rows {
			if version == 1 && row.Source == rules.Fan {
				row.Source = rules.Book
			}
			for _, column := range []rules.Key{"resistance", "resistances"} {
				if version == 1 && row.Cells[column] == rules.Dash {
					row.Cells = row.Cells.With(column, "")
				}
			}
			record.Rows[key] = row
		}
		return record
	}
	return state.MapCharacters(func(character rules.Character) rules.Character {
		character.Record = normalizeRecord(character.Record)
		return character
	}).MapPieces(func(piece rules.Piece) rules.Piece {
		piece.ID, piece.Record = 0, normalizeRecord(piece.Record)
		return piece
	})
}

func assertUniquePieceIDs(t assert.T, c *campaign.Campaign) {
	t.Helper()
	usedIDs := map[rules.PieceID]bool{0: true}
	c.Data().MapPieces(func(piece rules.Piece) rules.Piece {
		if usedIDs[piece.ID] || int(piece.ID) > c.Data().LastID {
			t.Fatalf("piece ID %d is missing, used twice or above last_id %d", piece.ID, c.Data().LastID)
		}
		usedIDs[piece.ID] = true
		return piece
	})
}

// assertMatchesSource fails unless c holds every value of a version 1 or 2 file.
func assertMatchesSource(t *testing.T, c *campaign.Campaign, text string) {
	t.Helper()
	source := parseLegacyFile(t, text)
	expected := source.MapCharacters(func(character rules.Character) rules.Character {
		return applyGameMigrations(c.Game(), source.Version, character)
	})
	assert.Equal(t, c.Game().ID, source.Game)
	assert.Equal(t, normalizeState(c.Data().State, source.Version), normalizeState(expected, source.Version))
	assertUniquePieceIDs(t, c)
	assert.Equal(t, c.Data().LastID >= source.LastID, true)

	assert.Equal(t, len(c.Log()), len(source.Log))
	for index, entry := range source.Log {
		entry.Entry.Time = entry.Time
		assert.Equal(t, c.Log()[index], entry.Entry)
		assert.Equal(t, assert.ErrorOf(c.FindLoggedCommand(index)), campaign.ErrEntryWithoutStep)
	}
	assert.Equal(t, c.UndoName(), "")
}

func runForEachLegacyFile(t *testing.T, test func(t *testing.T, version int, game *rules.Game)) {
	for version := 1; version <= 2; version++ {
		for _, game := range legacyGames {
			t.Run(fmt.Sprintf("v%d/%s", version, game.ID), func(t *testing.T) { test(t, version, game) })
		}
	}
}

func TestLegacyCampaignKeepsEveryValue(t *testing.T) {
	runForEachLegacyFile(t, func(t *testing.T, version int, game *rules.Game) {
		text := readCampaign(version, game)
		r, document := openText(t, text)
		assertMatchesSource(t, document.Campaign, text)
		assert.Equal(t, document.ListRowUpdates(), nil)
		document = reopenDocument(t, r, document)
		assert.Equal(t, readFile(r, storedName), text)

		assert.NoError(t, document.Execute(campaign.RenameCommand{Name: "Friday"}))
		document = reopenDocument(t, r, document)
		assert.Contains(t, readFile(r, storedName), `"version": 3`)
		assert.NoError(t, document.Undo())
		assertMatchesSource(t, document.Campaign, text)
	})
}

func TestLegacyBackupKeepsEveryValue(t *testing.T) {
	runForEachLegacyFile(t, func(t *testing.T, version int, game *rules.Game) {
		r, text := apptest.NewRepository(), readCampaign(version, game)
		assert.NoError(t, r.Directory.Write(string(storedName), []byte(text)))
		assert.NoError(t, r.Directory.Write(string(storedName), []byte("{")))
		notice := r.DescribeOpenError(storedName, assert.ErrorOf(r.Open(storedName)))
		restored := applyChoice(t, notice.Choices[1], nil)
		assertMatchesSource(t, restored.Campaign, text)
		_, expected := openText(t, text)
		assert.Equal(t, encodeDocument(restored), encodeDocument(expected))
	})
}

// Each text is the first character of that version's campaign file.
func TestLegacyCopiedCharacterKeepsEveryValue(t *testing.T) {
	runForEachLegacyFile(t, func(t *testing.T, version int, game *rules.Game) {
		_, document := openText(t, readCampaign(version, game))
		text := readTestdata(fmt.Sprintf("characters/v%d/%s.txt", version, game.ID))
		pending := assert.Must(share.Parse(document.Campaign, text))
		assert.Equal(t, pending.Changes, nil)
		assert.Equal(t, pending.Notes, nil)

		expected := applyGameMigrations(game, version, parseLegacyFile(t, readCampaign(version, game)).Characters[0])
		normalize := func(character rules.Character) campaign.State {
			return normalizeState(campaign.State{Characters: []rules.Character{character}}, version)
		}
		assert.Equal(t, normalize(pending.Add.Character), normalize(expected))

		assert.NoError(t, document.Execute(pending.Add))
		first, pasted := document.Characters()[0], apptest.GetLastCharacter(document.Campaign)
		assert.Equal(t, pasted.Record, first.Record)
		assert.Equal(t, len(pasted.Pieces), len(first.Pieces))
		for index, piece := range pasted.Pieces {
			assert.Equal(t, piece.Record, first.Pieces[index].Record)
		}
		assertUniquePieceIDs(t, document.Campaign)
	})
}

// formatStatus returns a character's state on one line.
func formatStatus(report rules.Report) string {
	parts := []string{report.Summary()}
	for _, ruler := range report.Rulers {
		parts = append(parts, ruler.Range.String())
	}
	for _, meter := range report.Meters {
		parts = append(parts, fmt.Sprintf("%d/%d", meter.Filled, meter.Max))
	}
	return strings.Join(parts, " ")
}

// The third suit in Lur-Asko's file is from a row that only its author's tables had.
func TestVersion1FiguresAreUnchanged(t *testing.T) {
	expected := map[rules.GameID][]string{
		"lurasko": {"17 damage (4 untyped) 10-28 6-18 18-36 14-26", "Unhurt 24-40", "Unhurt 14-24"},
		"stamina": {"3 SP, 14 IP (Stops 2 SP or 4 IP) 3/24 14/14 18/25 29/30",
			"30 SP, 16 IP (Stops 2 SP or 6 IP) 30/30 16/16 12/12 40/40 15/15"},
		"awry":     {"5 damage (armour stops S 3 · C 2 · P 3) 5/8 8/8", "Unhurt (No reduction)"},
		"armourer": {"2 damage (Resistance 4)", "Unhurt (Resistance 5)"},
		"slots":    {"2 HP marked (Armor Score 5) 2/6 2/6", "2 HP marked (Armor Score 6) 4/7 2/7"},
	}
	for _, game := range legacyGames {
		_, document := openText(t, readCampaign(1, game))
		var actual []string
		for _, character := range document.Characters() {
			actual = append(actual, formatStatus(apptest.GetStatus(document.Campaign, character.ID)))
		}
		assert.Equal(t, actual, expected[game.ID])
	}
}

func TestVersion1FanRowsGetTheirSource(t *testing.T) {
	text := readCampaign(1, slots.Game)
	_, document := openText(t, text)
	assert.Equal(t, strings.Count(text, `"fan"`), 0)
	assert.Equal(t, strings.Count(encodeDocument(document), `"source": "fan"`), 2)
}

func TestVersion2NotesAttacksAndEncountersWork(t *testing.T) {
	for _, game := range legacyGames {
		_, document := openText(t, readCampaign(2, game))
		assert.Equal(t, document.Characters()[0].Note, "Owes the ferryman")
		assert.Equal(t, document.Characters()[0].Attacks[0].Name, "sword")
		assert.Equal(t, document.Characters()[1].Down, true)
		countBefore := len(document.Characters())
		assert.NoError(t, document.Execute(campaign.BringInCommand{Encounter: "Ambush"}))
		assert.Equal(t, len(document.Characters())-countBefore, 3)
	}
}

// The file starts from an empty campaign, and has every command type, a correction, an undone step and a workspace.
func TestVersion3FileRoundTripsAndUndoesToTheStart(t *testing.T) {
	text := readCampaign(3, lurasko.Game)
	_, document := openText(t, text)
	assert.Equal(t, encodeDocument(document), text)
	assert.Contains(t, string(document.Workspace()), `"pins"`, `"sort_orders"`, `"unapplied"`, `"rolls"`)
	assert.Equal(t, document.RedoName(), "Hit Mira")
	commandTypes := map[reflect.Type]bool{}
	for _, step := range document.Data().Steps {
		for _, command := range step.Commands {
			commandTypes[reflect.TypeOf(command)] = true
		}
	}
	assert.Equal(t, len(commandTypes), 28)

	stepCount := len(document.Data().Steps)
	assert.Equal(t, countSteps(t, document.UndoName, document.Undo), stepCount)
	apptest.AssertAt(t, document.Campaign, apptest.NewCheckpoint(apptest.NewBlank(lurasko.Game)))
	for range stepCount {
		assert.NoError(t, document.Redo())
	}
	assert.Equal(t, encodeDocument(document), text)
}

// A replay shows that each saved name still decodes to the command that was logged under it.
func TestVersion3CommandsReplayUnchanged(t *testing.T) {
	_, document := openText(t, readCampaign(3, lurasko.Game))
	const firstHitIndex = 2
	before := apptest.NewCheckpoint(document.Campaign)
	assert.NoError(t, correctEntry(document.Campaign, firstHitIndex, "17"))
	assert.Equal(t, document.Data().State, before.State)
	assert.Equal(t, apptest.ListTexts(document.Log()[:len(before.Log)]), apptest.ListTexts(before.Log))
}
