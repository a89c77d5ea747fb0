package catalog_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

func TestOnlyHouseRowsHaveTheHouseSuffix(t *testing.T) {
	for _, game := range games.All {
		for _, table := range game.Tables {
			for _, row := range catalog.BuiltIn(game, table) {
				expected := rules.Book
				if strings.HasSuffix(row.Name(), rules.HouseSuffix) {
					expected = rules.House
				} else if strings.Contains(row.Cells["notes"], "fan's copy") {
					expected = rules.Fan
				}
				if row.Source != expected {
					t.Errorf("%s %s: %s is from %q", game.ID, table.ID, row.Name(), row.Source)
				}
			}
		}
	}
}

func TestAdd(t *testing.T) {
	b := newFixture(t)
	horn := rules.Values{"name": " Horn ", "price": "150%", "weight": "1", "bonus": "1,5x"}
	change := b.mustApply(b.Add(game, materials, horn))
	if change.Label != "Add Horn" || len(change.Rows) != 1 || change.Rows[0].Before != nil {
		t.Errorf("%+v", change)
	}
	b.assertCell(materials, "horn", "price", "x1.5", rules.Mine)
	b.expectError(`"HORN" is taken`)(b.Add(game, materials, horn.With("name", "HORN")))
	_, err := b.Add(game, materials, horn.Merge(rules.Values{"name": "Tin", "price": "dear", "weight": ""}))
	if errs, _ := errors.AsType[rules.FieldErrors](err); len(errs) != 2 || errs.MessageFor("weight") != "is needed" {
		t.Errorf("errors: %v", err)
	}
	b.assertListed(materials, map[string]bool{"Tin": false})
}

func TestEditAndRestoreABookRow(t *testing.T) {
	b := newFixture(t)
	if b.mustApply(b.edit(armor, "Gambeson", rules.Values{"range": "10 to 28"})).CanUndo() || b.readFile() != "" {
		t.Error("an edit that changes nothing was stored")
	}
	original := b.findRow(armor, "Gambeson")
	b.mustApply(b.edit(armor, "Gambeson", rules.Values{"range": "11-29"}))
	b.assertCell(armor, "Gambeson", "range", "11-29", rules.Mine)
	b.expectError("changed or deleted since")(b.Delete(game, original))
	if actual := listNames(b.Restorable(game, armor)); !slices.Equal(actual, []string{"Gambeson"}) ||
		b.Env(game).Rows(armor.ID)[0].Name() != "Gambeson" {
		t.Errorf("restorable: %q", actual)
	}
	b.mustApply(b.Restore(game, original))
	b.assertCell(armor, "Gambeson", "range", "10-28", rules.Book)
}

func TestRenameKeepsOrderAndReportsRowChange(t *testing.T) {
	b := newFixture(t)
	b.paste(armor, suitHeadings+boneScale+strings.Replace(boneScale, "Bone scale", "Horn scale", 1))
	b.expectError("is taken")(b.edit(armor, "Bone scale", rules.Values{"name": "gambeson"}))
	change := b.mustApply(b.edit(armor, "Bone scale", rules.Values{"name": "Rib scale"}))
	names := listNames(b.reopen().Env(game).Rows(armor.ID))
	assert.Equal(t, names[len(names)-2:], []string{"Rib scale", "Horn scale"})
	undone := b.mustApply(b.Undo(change))
	for expected, rows := range map[string][]catalog.RowChange{"Bone scale, Rib scale": change.Rows,
		"Rib scale, Bone scale": undone.Rows} {
		if len(rows) != 1 || rows[0].Before.Name()+", "+rows[0].After.Name() != expected {
			t.Errorf("expected %s: %+v", expected, rows)
		}
	}
}

func TestCopy(t *testing.T) {
	b := newFixture(t)
	for _, expected := range []string{"Gambeson copy", "Gambeson copy 2"} {
		b.mustApply(b.Copy(game, b.findRow(armor, "Gambeson")))
		b.assertCell(armor, expected, "range", "10-28", rules.Mine)
	}
	long := b.mustApply(b.edit(armor, "Gambeson copy", rules.Values{"name": strings.Repeat("я", rules.MaxName)})).Row
	if actual := b.mustApply(b.Copy(game, long)).Row.Name(); actual != strings.Repeat("я", rules.MaxName-5)+" copy" {
		t.Error(actual)
	}
}

func TestDelete(t *testing.T) {
	b := newFixture(t)
	b.paste(armor, suitHeadings+boneScale)
	mine, book := b.findRow(armor, "Bone scale"), b.findRow(armor, "Gambeson")
	b.mustApply(b.Delete(game, mine))
	b.mustApply(b.Delete(game, book))
	b.assertListed(armor, map[string]bool{"Bone scale": false, "Gambeson": false})
	b.expectError("no built-in row")(b.Restore(game, mine))
	b.mustApply(b.Restore(game, book))
	b.assertListed(armor, map[string]bool{"Gambeson": true})
	b.expectError("what a blank Material means")(b.Delete(game, b.findRow(materials, "Wood")))
}

func TestUndoAndRedo(t *testing.T) {
	b := newFixture(t)
	imported := b.paste(armor, suitHeadings+boneScale+strings.Replace(gambeson, "10-28", "11-29", 1))
	b.paste(shields, shieldHeadings+heater)
	undone := b.mustApply(b.Undo(imported))
	b.assertListed(armor, map[string]bool{"Bone scale": false})
	b.assertCell(armor, "Gambeson", "range", "10-28", rules.Book)
	b.assertListed(shields, map[string]bool{"Heater": true})

	redone := b.mustApply(b.Undo(undone))
	b.mustApply(b.edit(armor, "Bone scale", rules.Values{"price": "1"}))
	b.expectError(`"Bone scale" has been changed since`)(b.Undo(redone))
	b.assertCell(armor, "Gambeson", "range", "11-29", rules.Mine)
}

func TestYourOwnRowReplacesAHouseRow(t *testing.T) {
	b := newFixture(t)
	b.paste(shields, shieldHeadings+heater)
	b.assertListed(shields, map[string]bool{"Heater": true, "Heater (house)": false, "Kite (house)": true})
	b.assertCell(shields, "Heater (house)", "bonus", "6", rules.House) // a script may still ask for it
	b.mustApply(b.Delete(game, b.findRow(shields, "Heater")))
	b.assertListed(shields, map[string]bool{"Heater": false, "Heater (house)": true})
}

func TestEditedHouseRowWarns(t *testing.T) {
	b := newFixture(t)
	change := b.mustApply(b.edit(shields, "Kite (house)", rules.Values{"bonus": "11"}))
	if !strings.HasSuffix(change.Warning, "not the book's, for: Defense, Mounted, Weight, Slots, Price") {
		t.Errorf("warning: %q", change.Warning)
	}
	b.assertListed(shields, map[string]bool{"Kite (house, edited)": true, "Kite (house)": false})
}

func TestOneSwitchHidesHouseRows(t *testing.T) {
	b := newFixture(t)
	for _, hide := range []bool{true, false} {
		b.mustApply(b.HideHouse(game, hide))
		b.assertListed(armor, map[string]bool{"Gambeson": true, "Adamant mail (house)": !hide})
		if b.reopen().HidesHouse(game) != hide || catalog.ShowsHouse(b.Env(game), shields.ID) == hide {
			t.Errorf("the switch is not %v", hide)
		}
	}
}

func TestRulings(t *testing.T) {
	b := newFixture(t)
	b.mustApply(b.SetRulings(game, rules.Values{"rounding": "UP"}))
	b.expectError("is not one of")(b.SetRulings(game, rules.Values{"rounding": "sideways"}))
	b.expectError("is not known")(b.SetRulings(game, rules.Values{"luck": "yes"}))
	if actual := b.reopen().Env(game).Rulings["rounding"]; actual != "up" {
		t.Errorf("rounding is %q", actual)
	}
}
