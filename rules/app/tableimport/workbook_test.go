package tableimport_test

import (
	"encoding/csv"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"pavise/rules/internal/assert"
)

// newWorkbook is CSV as an .xlsx, after any changes to it.
func newWorkbook(t testing.TB, text string, change func(*excelize.File) error) string {
	t.Helper()
	book := excelize.NewFile()
	fillSheet(t, book, "Sheet1", text)
	if change != nil {
		assert.NoError(t, change(book))
	}
	data, err := book.WriteToBuffer()
	assert.NoError(t, err)
	return data.String()
}

func fillSheet(t testing.TB, book *excelize.File, sheet, text string) {
	t.Helper()
	_, err := book.NewSheet(sheet)
	assert.NoError(t, err)
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord = -1
	for cells, err := reader.Read(); err == nil; cells, err = reader.Read() {
		line, _ := reader.FieldPos(0)
		assert.NoError(t, book.SetSheetRow(sheet, "A"+strconv.Itoa(line), &cells))
	}
}

func TestWorkbook(t *testing.T) {
	assertRows(t, mustOpenTable(t, armor, newWorkbook(t, "Suits\n\n"+headings+boneScale+"\n"+bronzePlate, nil)), twoSuits...)
}

func TestWorkbookWithSeveralSheets(t *testing.T) {
	d := mustOpenTable(t, armor, newWorkbook(t, "Read me first", func(book *excelize.File) error {
		fillSheet(t, book, "Light", headings+boneScale)
		fillSheet(t, book, "Old", headings+replaceAll(boneScale, "14-24", "1-2"))
		fillSheet(t, book, "Heavy", headings+bronzePlate)
		return book.SetSheetVisible("Old", false)
	}))
	assertRows(t, d, twoSuits...)
	if actual := d.Drafts[0].Rows[1].String(); actual != `sheet "Heavy", line 2` {
		t.Errorf("place: %s", actual)
	}
}

func TestWorkbookUsesStoredNotDisplayedNumbers(t *testing.T) {
	assertRows(t, mustOpenTable(t, materials, newWorkbook(t, "Material,Price,Weight,Armor bonus\nBone", func(book *excelize.File) error {
		for cell, c := range map[string]struct {
			value  float64
			format int
		}{"B2": {1.5, 1}, "C2": {0.75, 9}, "D2": {1.1000000000000003, 0}} { // shown as 2, 75% and 1.1
			style, err := book.NewStyle(&excelize.Style{NumFmt: c.format})
			assert.NoError(t, err)
			assert.NoError(t, book.SetCellValue("Sheet1", cell, c.value))
			assert.NoError(t, book.SetCellStyle("Sheet1", cell, cell, style))
		}
		return nil
	})), "Bone|x1.5|x0.75|x1.1|plain|no")
}

func TestWorkbookDatesAreNotNumbers(t *testing.T) {
	d := mustOpenTable(t, armor, newWorkbook(t, clean, func(book *excelize.File) error {
		assert.NoError(t, book.SetCellValue("Sheet1", "C2", time.Date(2026, 10, 28, 0, 0, 0, 0, time.UTC)))
		assert.NoError(t, book.SetCellValue("Sheet1", "F3", time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC)))
		return book.SetCellValue("Sheet1", "H3", 46_000)
	}))
	assertProblems(t, d, `line 2, Armor range: "28-Oct-2026" is a date`, `line 3, Weight: "2-Jan-2026" is a date`)
}

func TestALargeNumberInAShortFormatIsNoDate(t *testing.T) {
	assertRows(t, mustOpenTable(t, armor, newWorkbook(t, clean, func(book *excelize.File) error {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: new(`0.0,"k" "money"`)})
		assert.NoError(t, err)
		assert.NoError(t, book.SetCellValue("Sheet1", "H3", 12_000))
		return book.SetCellStyle("Sheet1", "H3", "H3", style)
	})), twoSuits[0], replaceAll(twoSuits[1], "60 + 8xWGT", "12000"))
}

func TestHiddenRowsAreListedAsLeftOut(t *testing.T) {
	d := mustOpenTable(t, armor, newWorkbook(t, clean, func(book *excelize.File) error { return book.SetRowVisible("Sheet1", 2, false) }))
	assertRows(t, d, twoSuits[1])
	if notes := d.Notes(); len(notes) != 1 || !strings.HasPrefix(notes[0], `Left out, as hidden: line 2, "Bone scale`) {
		t.Errorf("notes: %q", notes)
	}
}

func TestMergedCellsFillTheirRange(t *testing.T) {
	text := headings + "Light suits\n" + boneScale + replaceAll(bronzePlate, "High", "")
	assertRows(t, mustOpenTable(t, armor, newWorkbook(t, text, func(book *excelize.File) error {
		assert.NoError(t, book.MergeCell("Sheet1", "A2", "H2"))
		return book.MergeCell("Sheet1", "D3", "D4")
	})), twoSuits[0], replaceAll(twoSuits[1], "High", "Medium"))
}
