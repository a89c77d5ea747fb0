package tableimport_test

import (
	"testing"

	"github.com/xuri/excelize/v2"

	"pavise/rules/internal/assert"
)

const (
	barkCSV = "Armor,Score,Evasion\nBark,4\n"
	barkRow = "Bark|4||0|0|-"
)

func TestHTMLFormattingIsNotJoinedToDigits(t *testing.T) {
	const head = `<style>/* {} */ .note, b.ref {vertical-align: super} .old {text-decoration: line-through}
		@media print {.p {color: red} .screen {display: none}} .key {display: none}</style>
		<div class=key style="font-size: 0"><table><tr><th>Armor<th>Score<tr><td>Bark<td>`
	for _, cell := range []string{
		`4<sup>1,2</sup>`, `4<sub>1</sub>`, `4<span style="vertical-align:super">1</span>`, `4<i class="x note">1</i>`,
		`4<b class=ref>1</b>`, `<s>3</s>4`, `<span class=old>3</span>4`, `<span style="text-decoration:line-through">3</span>4`,
		`<span hidden><span>1</span>2</span>4`, `<div STYLE="DISPLAY: NONE">1</div>4`, `4<b style="visibility:hidden">1</b>`,
		`4<b style="font-size:0px">1</b>`, `<b style="font-size:0.9em">4</b>`, `<b class=key>1</b>4`, `<b class=sr-only>1</b>4`,
		`<b class=screen>4</b>`, `4<!-- 1 -->`, `4<noscript>1</noscript>`, `4<svg><text>1</text></svg>`,
		`4<tbody hidden><tr><td>Old<td>9`, `4</table><div hidden><table><tr><th>Armor<th>Score<tr><td>Old<td>9`,
	} {
		t.Run(cell, func(t *testing.T) { assertRows(t, parsePage(t, "slots", head+cell+"</table>"), barkRow) })
	}
}

func TestAHiddenHTMLCellTakesNoColumn(t *testing.T) {
	assertRows(t, parsePage(t, "slots", "<table><tr><th>Armor<th>Score<tr><td>Bark<td hidden>1<td>4</table>"), barkRow)
}

func TestAnHTMLRowOfAnotherWidthAsks(t *testing.T) {
	const head = "<table><tr><th>Armor<th>Score<th>Evasion<th>Agility<tr><td>Bark<td>4"
	assertProblems(t, parsePage(t, "slots", head+"<td>1</table>"), "line 2: it has 3 cells under 4 headings")
	assertProblems(t, parsePage(t, "slots", head+"<td>1<td>2<td>3</table>"), "line 2: it has 5 cells under 4 headings")
}

func TestHiddenHTMLInMarkdownIsIgnored(t *testing.T) {
	assertRows(t, parsePage(t, "slots", "|Armor|Score|\n|-|-|\n|Bark|<span hidden>1</span>4<sup>2</sup>|\n"), barkRow)
}

func TestWorkbookFormattingIsNotJoinedToDigits(t *testing.T) {
	for _, runs := range [][]excelize.RichTextRun{
		{{Text: "4"}, {Text: "1", Font: &excelize.Font{VertAlign: "superscript"}}},
		{{Text: "4"}, {Text: "1", Font: &excelize.Font{VertAlign: "subscript"}}},
		{{Text: "3", Font: &excelize.Font{Strike: true}}, {Text: "4", Font: &excelize.Font{VertAlign: "baseline"}}},
	} {
		data := newWorkbook(t, barkCSV, func(book *excelize.File) error { return book.SetCellRichText("Sheet1", "B2", runs) })
		assertRows(t, parsePage(t, "slots", data), barkRow)
	}
}

func TestAStruckWorkbookCellAsks(t *testing.T) {
	data := newWorkbook(t, barkCSV, func(book *excelize.File) error {
		style, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
		assert.NoError(t, err)
		assert.NoError(t, book.SetCellValue("Sheet1", "B2", 4))
		return book.SetCellStyle("Sheet1", "A2", "B2", style)
	})
	assertProblems(t, parsePage(t, "slots", data), `line 2, Armor: "Bark" is struck through`, `line 2, Score: "4" is struck through`)
}

func TestAFormulaWithoutAStoredValue(t *testing.T) {
	withFormula := func(formula string) string {
		return newWorkbook(t, barkCSV, func(book *excelize.File) error { return book.SetCellFormula("Sheet1", "C2", formula) })
	}
	assertRows(t, parsePage(t, "slots", withFormula(`IF(1>2,1,"")`)), barkRow)
	assertProblems(t, parsePage(t, "slots", withFormula("1-3")), "line 2, Evasion: the cell's formula has no stored value")
}

func TestAPlaceholderZeroAsks(t *testing.T) {
	data := newWorkbook(t, barkCSV, func(book *excelize.File) error {
		assert.NoError(t, book.SetCellValue("Sheet1", "C2", 0))
		assert.NoError(t, book.SetCellFormula("Sheet1", "C2", "1-3"))
		return book.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)})
	})
	assertProblems(t, parsePage(t, "slots", data), "line 2, Evasion: the cell's formula has no stored value")
}

func TestAReplacementCharacterAsks(t *testing.T) {
	for _, source := range []string{
		"Armor,Score\nB\ufffdrk,4\n", "Armor,Score\n**B\ufffdrk**,4\n", "Armor,Score\nB\ufffdrk*,4\n",
		"Armor Score Feature\nB\ufffdrk 4\n", "<table><tr><th>Armor<th>Score<tr><td>B&#xFFFD;rk<td>4</table>",
		newWorkbook(t, "Armor,Score\nB\ufffdrk†,4\n", nil),
	} {
		page := parsePage(t, "slots", source)
		assertProblems(t, page, "line 2, Armor: a letter could not be read")
		page.Drafts[0].OverrideCell(0, page.Drafts[0].Table.Columns[0], "Bark")
		assertRows(t, page, barkRow)
	}
}

func TestACellCanBeOverriddenWithABlank(t *testing.T) {
	page := parsePage(t, "slots", "Armor,Score,Evasion\nBark,4,#REF!\n")
	page.Drafts[0].OverrideCell(0, findField(page.Drafts[0].Table, "evasion"), "")
	assertRows(t, page, barkRow)
}
