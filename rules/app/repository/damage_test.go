package repository_test

import (
	"encoding/json/v2"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/games/lurasko"
	"pavise/rules/internal/assert"
)

type jsonObject = map[string]any

func parseJSON(text string) (root jsonObject) {
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		panic(err)
	}
	return root
}

// editJSON returns text after edit has modified its parsed form.
func editJSON(text string, edit func(root jsonObject)) string {
	root := parseJSON(text)
	edit(root)
	return string(assert.Must(json.Marshal(root, json.Deterministic(true))))
}

// getObject follows path, which holds member names and array indexes.
func getObject(value any, path ...any) jsonObject {
	for _, key := range path {
		if index, isIndex := key.(int); isIndex {
			value = value.([]any)[index]
		} else {
			value = value.(jsonObject)[key.(string)]
		}
	}
	return value.(jsonObject)
}

// encodeFight returns the file of Lur-Asko's sample after play.
func encodeFight(t *testing.T, play func(c *campaign.Campaign)) string {
	document := assert.Must(apptest.NewRepository().CreateSample(lurasko.Game))
	play(document.Campaign)
	assert.NoError(t, document.Close())
	return encodeDocument(document)
}

// encodeThreeSteps returns a file whose history is a hit, a piece given to the stash, and that piece's removal.
func encodeThreeSteps(t *testing.T) string {
	return encodeFight(t, func(c *campaign.Campaign) {
		apptest.PlayLines(t, c, "brannoc 12 99 core")
		assert.NoError(t, c.Execute(campaign.GivePieceCommand{Piece: c.Gear(apptest.Mira)[0], To: campaign.Stash}))
		assert.NoError(t, c.Execute(campaign.DiscardPiecesCommand{Pieces: []rules.PieceID{c.Gear(campaign.Stash)[0].ID}}))
	})
}

func TestUnreadableHistoryIsRefusedAndKept(t *testing.T) {
	text := encodeThreeSteps(t)
	for _, test := range []struct {
		message string
		edit    func(root jsonObject)
	}{
		{"a step that is null", func(root jsonObject) { root["history"].([]any)[1] = nil }},
		{"a step that is null", func(root jsonObject) { root["undone"] = []any{nil} }},
		{"invalid rewritten step", func(root jsonObject) { getObject(root, "history", 2)["rewritten"] = jsonObject{"1": nil} }},
		{"invalid rewritten step", func(root jsonObject) { getObject(root, "history", 2)["rewritten"] = jsonObject{"0": jsonObject{}} }},
		{"/history/0/commands", func(root jsonObject) { getObject(root, "history", 0)["commands"] = []any{"teleport", jsonObject{}} }},
		{"is damaged", func(root jsonObject) { getObject(root, "history", 0)["commands"] = []any{"hit"} }},
	} {
		r, damaged := apptest.NewRepository(), editJSON(text, test.edit)
		writeFile(t, r, storedName, damaged)
		assert.ErrorContains(t, assert.ErrorOf(r.Open(storedName)), test.message)
		assert.Equal(t, readFile(r, storedName), damaged)
	}
}

func TestUnknownPieceKindInPatchFailsUndoAndCorrection(t *testing.T) {
	_, document := openText(t, editJSON(encodeThreeSteps(t), func(root jsonObject) {
		item := getObject(root, "history", 2, "replaced", "stash", "put", 0, "item")
		item["kind"], item["id"] = "hat", 500
	}))
	before := document.Data()
	assert.ErrorContains(t, document.Undo(), `no kind of piece named "hat"`)
	assert.ErrorContains(t, correctEntry(document.Campaign, 0, "2"), `no kind of piece named "hat"`)
	assert.Equal(t, document.Data(), before)
	apptest.PlayLines(t, document.Campaign, "mira 5 99")
}

func TestUnknownPieceKindInCommandFailsOnlyCorrection(t *testing.T) {
	_, document := openText(t, editJSON(encodeThreeSteps(t), func(root jsonObject) {
		getObject(root, "history", 1, "commands", 1, "piece")["kind"] = "hat"
	}))
	before := document.Data()
	assert.ErrorContains(t, correctEntry(document.Campaign, 0, "2"), `no kind of piece named "hat"`)
	assert.Equal(t, document.Data(), before)
	assert.Equal(t, countSteps(t, document.UndoName, document.Undo), 3)
}

// insertCopy inserts, at index in the characters of text, a copy of Mira named Ana whose pieces have the IDs of Mira's.
func insertCopy(text string, index int) string {
	return editJSON(text, func(root jsonObject) {
		added := getObject(parseJSON(text), "characters", 0)
		added["id"], added["name"] = 900, "Ana"
		root["characters"] = slices.Insert(root["characters"].([]any), index, any(added))
	})
}

func TestCharacterAddedByHandSurvivesUndoAndCorrection(t *testing.T) {
	text := encodeFight(t, func(c *campaign.Campaign) {
		apptest.PlayLines(t, c, "mira 17 20 arm")
		suit := c.Gear(apptest.Mira)[0]
		heavy := suit
		heavy.Record = suit.Set(rules.Values{"variant": "heavy"})
		assert.NoError(t, c.Execute(campaign.ReorderPieceCommand{Piece: suit.ID, Index: 1}))
		assert.NoError(t, c.Execute(campaign.ChangePieceCommand{Before: suit, After: heavy}))
	})
	for _, index := range []int{0, 1, 10} {
		r, document := openText(t, insertCopy(text, index))
		c := document.Campaign
		assertUniquePieceIDs(t, c)
		added := apptest.GetCharacter(c, 900)
		assert.NoError(t, correctEntry(c, 0, "3"))
		assert.Equal(t, apptest.GetCharacter(c, 900), added)

		assert.Equal(t, countSteps(t, c.UndoName, c.Undo), 4)
		assertUniquePieceIDs(t, c)
		c = reopenDocument(t, r, document).Campaign
		assert.Equal(t, apptest.GetCharacter(c, 900), added)
		assert.Equal(t, apptest.GetCharacter(c, apptest.Mira), apptest.GetCharacter(apptest.NewSample(lurasko.Game), apptest.Mira))
	}
}

func TestFoeAddedByHandSurvivesReplayOfClearFoes(t *testing.T) {
	text := encodeFight(t, func(c *campaign.Campaign) { apptest.PlayLines(t, c, "mira 17 20 arm", "clear foes") })
	_, document := openText(t, editJSON(insertCopy(text, 1), func(root jsonObject) { getObject(root, "characters", 1)["side"] = "foe" }))
	before := document.Data()
	assert.ErrorContains(t, correctEntry(document.Campaign, 0, "3"), "Ana")
	assert.Equal(t, document.Data(), before)
}

func TestIDsInHistoryAreNotReusedWithoutLastID(t *testing.T) {
	text := encodeFight(t, func(c *campaign.Campaign) {
		apptest.PlayLines(t, c, "mira 17 20 arm", "sefa 9 99 core")
		assert.NoError(t, c.Execute(campaign.DuplicateCharacterCommand{Character: apptest.Mira}))
		assert.NoError(t, c.Undo())
	})
	r, document := openText(t, editJSON(text, func(root jsonObject) { delete(root, "last_id") }))
	assert.NoError(t, document.Redo())
	assert.NoError(t, document.Execute(campaign.DuplicateCharacterCommand{Character: apptest.Mira}))
	assertUniquePieceIDs(t, document.Campaign)
	for _, step := range reopenDocument(t, r, document).Data().Steps {
		assert.Equal(t, document.IsApplied(step.ID), true)
	}
}

// jsonSlot is one member or element of a parsed JSON document.
type jsonSlot struct {
	path  string
	value any
	set   func(any)
}

func listSlots(path string, container any) (slots []jsonSlot) {
	add := func(slot jsonSlot) { slots = append(append(slots, slot), listSlots(slot.path, slot.value)...) }
	switch container := container.(type) {
	case jsonObject:
		for _, key := range slices.Sorted(maps.Keys(container)) {
			add(jsonSlot{path + "/" + key, container[key], func(value any) {
				if container[key] = value; value == nil {
					delete(container, key)
				}
			}})
		}
	case []any:
		for index, element := range container {
			add(jsonSlot{path + "/" + strconv.Itoa(index), element, func(value any) { container[index] = value }})
		}
	}
	return slots
}

// mutateJSON replaces or deletes one value. Most replacements have the value's type, so that the file still decodes.
func mutateJSON(t *rapid.T, root jsonObject) {
	// rapid favors small numbers, so a seeded generator gives each value the same probability.
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "mutation seed"), 0))
	slots := listSlots("", root)
	if rng.IntN(4) > 0 {
		slots = slices.DeleteFunc(slots, func(slot jsonSlot) bool { return strings.Contains(slot.path, "/cells/") })
	}
	slot := slots[rng.IntN(len(slots))]
	candidates := []any{nil}
	switch value := slot.value.(type) {
	case float64:
		candidates = append(candidates, 0.0, -1.0, value-1, value+1, float64(rng.IntN(100)), float64(1<<30), float64(1<<40))
	case string:
		candidates = append(candidates, "", "hat", "-1", "99999", "1d6", "shield", "shields", "foe", "Mira")
	case bool:
		candidates = append(candidates, !value)
	case []any:
		candidates = append(candidates, []any{}, slices.Concat(value, value), value[len(value)/2:])
	case jsonObject:
		candidates = append(candidates, jsonObject{})
	}
	replacement := candidates[rng.IntN(len(candidates))]
	if rng.IntN(3) == 0 { // a value from elsewhere with the same member name
		peers := slices.DeleteFunc(slots, func(other jsonSlot) bool { return filepath.Base(other.path) != filepath.Base(slot.path) })
		replacement = peers[rng.IntN(len(peers))].value
	}
	t.Logf("%s becomes %.200v", slot.path, replacement)
	slot.set(parseJSON(string(assert.Must(json.Marshal(jsonObject{"copy": replacement}))))["copy"])
}

func TestMutatedFileNeverPanicsAndStaysReadable(t *testing.T) {
	text := readCampaign(3, lurasko.Game)
	rapid.Check(t, func(t *rapid.T) {
		mutated := editJSON(text, func(root jsonObject) {
			for range rapid.IntRange(1, 3).Draw(t, "mutation count") {
				mutateJSON(t, root)
			}
		})
		r := apptest.NewRepository()
		writeFile(t, r, storedName, mutated)
		document, err := r.Open(storedName)
		if err != nil {
			assert.Equal(t, readFile(r, storedName), mutated)
			return
		}
		assert.NoError(t, document.Close()) // saving each step would only slow the test
		c := document.Campaign

		// applyOperation allows an error, provided that it changes nothing.
		applyOperation := func(operation func() error) (succeeded bool) {
			before, revision := apptest.NewCheckpoint(c), c.Revision()
			if operation() != nil {
				apptest.AssertAt(t, c, before)
			}
			assertUniquePieceIDs(t, c)
			assert.NoError(t, assert.ErrorOf(campaign.Load(c.Game(), c.Env().Tables, c.Data())))
			return c.Revision() != revision
		}
		for _, damage := range []string{"5", ""} {
			if len(c.Log()) > 3 {
				entryIndex := rapid.IntRange(2, 3).Draw(t, "entry")
				applyOperation(func() error { return correctEntry(c, entryIndex, damage) })
			}
		}
		for applyOperation(c.Undo) {
		}
		for applyOperation(c.Redo) {
		}
		applyOperation(func() error { return apptest.AddCharacters(c, apptest.NewArmoredProfile(c, "Newcomer"), 1) })
		writeFile(t, r, storedName, encodeDocument(document))
		assert.NoError(t, assert.Must(r.Open(storedName)).Close())
	})
}
