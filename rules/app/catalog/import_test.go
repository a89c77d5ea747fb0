package catalog_test

import (
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/tableimport"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

func TestPreviewClassifiesEachRow(t *testing.T) {
	b := newFixture(t)
	draft := b.parsePage(armor, suitHeadings+boneScale+gambeson+
		"Coral plate,Coral,26-48,Medium,Strict,10 + 4xWGT,5 + WGT/2,300 + 30xWGT\n"+
		"Adamant mail,Adamant,26-46,Low,Loose,10 + 3xWGT,2 + WGT/3,500 + 50xWGT\n"+
		"Reed coat,Reed,28-10,Low,Loose,3,2,4\nWool coat,Cloth,8-20,Low,Loose,3,2,4\n")
	draft.Drafts[0].Skip(5, true)
	preview := b.Compare(game, draft)
	for i, expected := range []string{"new", "identical", "changed: Range 26-48, was 26-46",
		"replaces a house row: Noise Low, was Medium", "has a problem", "skipped"} {
		if actual := preview[0][i].String(); actual != expected {
			t.Errorf("row %d: %q, expected %q", i+1, actual, expected)
		}
	}
	b.expectError("line 6, Armor range")(b.Import(game, draft))
	if b.readFile() != "" {
		t.Fatalf("stored part of an import: %s", b.readFile())
	}

	draft.Drafts[0].Skip(4, true)
	if actual := b.mustApply(b.Import(game, draft)).Label; actual != "Import 3 rows" {
		t.Error(actual)
	}
	b.assertCell(armor, "Gambeson", "range", "10-28", rules.Book)
	b.assertCell(armor, "Coral plate", "range", "26-48", rules.Mine)
	b.assertListed(armor, map[string]bool{"Bone scale": true, "Adamant mail": true, "Adamant mail (house)": false,
		"Wool coat": false})
}

func TestAWholePageIsOneStep(t *testing.T) {
	b := newFixture(t)
	file, err := tableimport.Paste(suitHeadings + boneScale + "\nShields are held.\n\n" + shieldHeadings + heater)
	assert.NoError(t, err)
	page, err := file.Tables(game, b.Env(game), nil)
	assert.NoError(t, err)
	change := b.mustApply(b.Import(game, page))
	b.assertListed(armor, map[string]bool{"Bone scale": true})
	b.assertListed(shields, map[string]bool{"Heater": true, "Heater (house)": false})
	b.mustApply(b.Undo(change))
	b.assertListed(armor, map[string]bool{"Bone scale": false})
	b.assertListed(shields, map[string]bool{"Heater": false, "Heater (house)": true})
}

func TestImportedRowReplacesHouseRow(t *testing.T) {
	for name, replaces := range map[string]bool{"Heater": true, "Heater Shield": true, "shield, heater": true,
		"Heater plate": false} {
		b := newFixture(t)
		b.paste(shields, shieldHeadings+strings.Replace(heater, "Heater", `"`+name+`"`, 1))
		b.assertListed(shields, map[string]bool{name: true, "Heater (house)": !replaces})
		if _, found := b.Env(game).Successor(shields.ID, "Heater (house)"); found != replaces {
			t.Errorf("%s as the successor: %v", name, found)
		}
	}
}

func TestImportingAnExportChangesNothing(t *testing.T) {
	b := newFixture(t)
	b.paste(armor, suitHeadings+boneScale)
	b.mustApply(b.edit(shields, "Kite (house)", rules.Values{"bonus": "11"}))
	for _, game := range games.All {
		for _, table := range game.Tables {
			var out strings.Builder
			assert.NoError(t, tableimport.Export(&out, table, b.Env(game).Rows(table.ID)))
			file, err := tableimport.Paste(out.String())
			assert.NoError(t, err)
			draft, err := file.Table(game, b.Env(game), table)
			assert.NoError(t, err)
			if change := b.mustApply(b.Import(game, draft)); change.CanUndo() {
				t.Errorf("%s %s: %+v", game.ID, table.ID, change.Rows)
			}
		}
	}
}

func TestImportIgnoresSourceColumn(t *testing.T) {
	b := newFixture(t)
	b.paste(armor, strings.Replace(suitHeadings, "\n", ",Source\n", 1)+strings.Replace(boneScale, "\n", ",book\n", 1))
	b.assertCell(armor, "Bone scale", "range", "14-24", rules.Mine)
}
