package tableimport_test

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"strings"
	"testing"

	"pavise/rules/app/tableimport"
	"pavise/rules/internal/assert"
)

func newArchive(t testing.TB, name string, size int) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	part, err := w.Create(name)
	assert.NoError(t, err)
	_, err = part.Write(make([]byte, size))
	assert.NoError(t, err)
	assert.NoError(t, w.Close())
	return data.String()
}

type rejection struct{ data, expected string }

func listRejections(t testing.TB) map[string]rejection {
	return map[string]rejection{
		"empty":              {"", "it is empty"},
		"blank":              {" \r\n\t\n", "it is empty"},
		"headings alone":     {headings, "no rows under its headings"},
		"prose":              {"Nothing here is a table.", "no table was found"},
		"JSON":               {`[{"name": "Bone scale", "range": "14-24", "price": 9}]`, "it is JSON, not a table"},
		"JSON lines":         {strings.Repeat(`{"name": "Bone scale", "weight": 6, "price": 9}`+"\n", 2), "no table was found"},
		"a tab in brackets":  {"Armor (in\tlb)\n", "no table was found"},
		"a PDF":              {"%PDF-1.7\n", "it is a PDF"},
		"a page of prose":    {"<html><p>Armor has a price, a weight and slots.</p></html>", "no table was found"},
		"a picture":          {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "it is not text"},
		"old Excel":          {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls file"},
		"another archive":    {newArchive(t, "notes.txt", 10), "is not an .xlsx workbook"},
		"cut short":          {newWorkbook(t, clean, nil)[:2000], "it is damaged"},
		"too large":          {strings.Repeat("x", 16<<20+1), "larger than the limit of 16 MB"},
		"too long":           {headings + strings.Repeat(boneScale, 50_000+1), "limit of 50,000 rows"},
		"too long, no tabs":  {replaceAll(headings+strings.Repeat(boneScale, 2*50_000), ",", " "), "limit of 50,000 rows"},
		"101 equal tables":   {strings.Repeat(clean+"\n", 100+1), "limit of 100 tables"},
		"101 HTML tables":    {strings.Repeat("<table><tr><th>Suit<th>Price<tr><td>Mail<td>3</table>", 100+1), "limit of 100 tables"},
		"deeply nested HTML": {strings.Repeat("<div>", 1000) + "</div>", "nested too deeply"},
		"too many lines":     {strings.Repeat("x\n", 1<<20), "limit of 500,000 lines"},
		"too wide":           {headings + strings.Repeat("x,", 1<<20), "limit of 200 columns"},
		"too wide a book":    {newWorkbook(t, strings.Repeat("x,", 200+1), nil), "limit of 200 columns"},
		"unpacks hugely":     {newArchive(t, "xl/worksheets/sheet1.xml", 64<<20+1), "unpacks to more than the limit of 64 MB"},
	}
}

func TestRejectionsNameTheirCause(t *testing.T) {
	for name, c := range listRejections(t) {
		if _, err := openTable(armor, c.data); err == nil || !strings.Contains(err.Error(), c.expected) {
			t.Errorf("%s: got %v, expected %q", name, err, c.expected)
		}
	}
}

// A line that is no row must not count towards the limit, however like one it looks.
func TestATableAtTheLimitIsRead(t *testing.T) {
	rows := headings + strings.Repeat(boneScale, 50_000-1)
	for name, data := range map[string]string{
		"a total":                       rows + boneScale + replaceAll(boneScale, "Bone scale", "Total"),
		"a footnote":                    rows + boneScale + "* At 1 or 2 or 3 or 4 paces\n",
		"a wrapped row":                 replaceAll(rows+replaceAll(boneScale, "Medium,", "Medium\n"), ",", " "),
		"100 tables":                    strings.Repeat(clean+"\n", 100),
		"two lines a row":               headings + strings.Repeat(replaceAll(boneScale, "Bone scale", "\"Bone 1 2 3 4\nscale\""), 25_001),
		"two tab-separated lines a row": replaceAll(headings+strings.Repeat("Mk 1 2 3 4\n"+strings.ToLower(boneScale), 25_001), ",", "\t"),
		"another table":                 rows + boneScale + "\nWeapon,Reach\n" + strings.Repeat("Pike,1 2 3 4\n", 2),
	} {
		if _, err := openTable(armor, data); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestInfiniteSourceIsRejected(t *testing.T) {
	assert.ErrorContains(t, assert.ErrorOf(tableimport.Open(rand.Reader)), "larger than the limit")
}

// BenchmarkProse parses 16 MB of text, which should take under 2 seconds.
func BenchmarkProse(b *testing.B) {
	const sentence = "A suit of armor has a price, a weight and 2 or 3 slots, " +
		"and one that covers 12-30 is better than one of 10-28. "
	fill := func(start, text string) string { return start + strings.Repeat(text, (16<<20-len(start))/len(text)) }
	for name, text := range map[string]string{
		"sentences":           fill("", sentence+"\n"),
		"paragraphs":          fill("", strings.Repeat(sentence, 8)+"\n\n"),
		"one line":            fill("", sentence),
		"narrow":              fill("", replaceAll(sentence, ", and", ",\nand", ". ", ".\n")),
		"HTML":                fill("<html>", "<p>"+sentence+"</p>\n"),
		"after a table":       fill(replaceAll(clean, ",", "\t"), sentence+"\n"),
		"after a CSV":         fill(clean, sentence+"\n"),
		"after tabs lost":     fill(replaceAll(clean, ",", " "), sentence+"\n"),
		"after a cell a line": fill(replaceAll(clean, ",", "\n"), sentence+"\n"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = openTable(armor, text)
			}
		})
	}
}

func BenchmarkRejection(b *testing.B) {
	for name, c := range listRejections(b) {
		if strings.Contains(c.expected, "limit") {
			b.Run(name, func(b *testing.B) {
				for b.Loop() {
					_, _ = openTable(armor, c.data)
				}
			})
		}
	}
}
