package rules

import "testing"

var (
	wgtField    = &Field{Key: "wgt", Label: "WGT", Min: 1, Max: 10_000}
	conField    = &Field{Key: "con", Label: "CON", Max: 99, Optional: true}
	marginField = &Field{Key: "margin", Max: 99, Default: "20"}
	damageField = &Field{Key: "damage", Kind: DiceField}
	armorField  = &Field{Key: "armor", Kind: RowOrRangeField, Table: "armor",
		FillValues: func(row Row) Values { return Values{"wgt": row.Cells["wgt"]} }}

	coat    = Row{Table: "armor", Source: Book, Cells: Values{NameKey: "Wool coat", "wgt": "7"}}
	coatEnv = &Env{Tables: map[TableID]*Rows{"armor": NewRows([]Row{coat}, nil)}}
)

func assertReaderError(t *testing.T, r *Reader, expected string) {
	t.Helper()
	if err := r.Err(); (err == nil) != (expected == "") || err != nil && err.Error() != expected {
		t.Errorf("got error %v, expected %q", err, expected)
	}
}

func TestBlanks(t *testing.T) {
	r := coatEnv.Read(Record{Values: Values{"con": "  "}})
	if r.Int(marginField) != 20 || r.Has(marginField) || r.OptionalInt(conField).OK {
		t.Error("a blank is its default, or is not stated")
	}
	assertReaderError(t, r, "")
	r.Int(wgtField)
	assertReaderError(t, r, "wgt: is needed")
}

func TestEveryErrorIsReportedOnce(t *testing.T) {
	r := coatEnv.Read(Record{Values: Values{"wgt": "0", "con": "-1", "damage": "2d6"}})
	r.Int(damageField)
	r.Int(wgtField)
	r.Validate([]*Field{wgtField, conField, marginField, damageField})
	assertReaderError(t, r, "damage: must be rolled first; wgt: must be at least 1; con: cannot be negative")
}

func TestRequireTogether(t *testing.T) {
	r := coatEnv.Read(Record{Values: Values{"con": "4"}})
	r.RequireTogether(conField, wgtField)
	assertReaderError(t, r, "wgt: is needed with CON")
}

func TestRowOrRange(t *testing.T) {
	for text, expected := range map[string]string{"WOOL  coat": "", "10 to 28": "",
		"28-10": `armor: "28-10" is reversed; did you mean 10-28?`,
		"wool":  `armor: no row is named "wool"; did you mean "Wool coat"?`, "Tin": `armor: no row is named "Tin" in the armor table`} {
		r := coatEnv.Read(Record{Values: Values{"armor": text}})
		if _, found := r.Row(armorField); found != (text == "WOOL  coat") {
			t.Errorf("%s: found is %v", text, found)
		}
		assertReaderError(t, r, expected)
	}
}

func TestARowFillsOnlyBlanks(t *testing.T) {
	for typed, expected := range map[string]int{"": 7, "9": 9} {
		if actual := coatEnv.Read(Record{Values: Values{"armor": "Wool coat", "wgt": typed}},
			armorField).Int(wgtField); actual != expected {
			t.Errorf("typed %q: WGT %d", typed, actual)
		}
	}
}

func TestNormalizedRecordOutlivesItsRow(t *testing.T) {
	result, err := coatEnv.Normalize(Record{Values: Values{"armor": "wool coat"}}, []*Field{armorField})
	empty := &Env{Tables: map[TableID]*Rows{"armor": NewRows(nil, nil)}}
	if row, _ := empty.Read(result).Row(armorField); err != nil || row.Cells["wgt"] != "7" {
		t.Error(row, err)
	}
}

func TestNumberAndRangeFormats(t *testing.T) {
	budget := &Field{Key: "budget", Max: MaxNumber, Units: []string{"coins", "c"}}
	for _, typed := range []string{"150 coins", "150c", "150 Coins"} {
		if actual := coatEnv.Read(Record{Values: Values{"budget": typed}}).Int(budget); actual != 150 {
			t.Errorf("%q is %d", typed, actual)
		}
	}
	if actual, err := ParseRange("7 11"); err != nil || actual != (Range{7, 11}) {
		t.Errorf("7 11 is %v, %v", actual, err)
	}
}
