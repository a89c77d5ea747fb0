package tableimport

import (
	"bytes"
	"encoding/csv"
	"io"
	"regexp"
	"strings"
	"unicode"

	"pavise/rules"
)

// sourceHeading heads an export's last column. An import ignores it, so no file can
// mark a row as the book's.
const sourceHeading = "Source"

// Export writes rows as CSV that a spreadsheet does not convert and that imports back unchanged.
func Export(w io.Writer, table *rules.Table, rows []rules.Row) error {
	records := [][]string{append(listLabels(table.Columns), sourceHeading)}
	for _, row := range rows {
		cells := mapSlice(table.Columns, func(f *rules.Field) string { return formatExportCell(f, row.Cells[f.Key]) })
		records = append(records, append(cells, string(row.Source)))
	}
	var text bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(records); err != nil {
		return err
	}
	data := text.Bytes()
	if bytes.ContainsFunc(data, func(c rune) bool { return c > unicode.MaxASCII }) {
		data = append([]byte("\ufeff"), data...) // without it Excel garbles accents
	}
	_, err := w.Write(data)
	return err
}

func formatExportCell(f *rules.Field, value string) string {
	switch {
	case value == rules.Dash && f.AllowsNone:
		return "none"
	case f.Kind == rules.NumberField:
		return value
	case f.Kind == rules.RangeField || f.Kind == rules.RangesField:
		return strings.ReplaceAll(value, "-", " to ")
	case f.Kind == rules.FormulaField:
		if strings.Contains(value, "/") && !strings.Contains(value, "WGT") {
			return value + " + 0xWGT" // a spreadsheet converts 1/3 to a date
		}
		return disambiguateNumerals(value, '.', false)
	case f.Kind == rules.DiceField && !strings.HasPrefix(value, "-"):
		return value
	case needsEscapePattern.MatchString(value):
		return "'" + value
	}
	return value
}

// needsEscapePattern matches text that a spreadsheet would evaluate or convert to a number or a date, or that an import
// would treat as an error, with any leading apostrophes, so that unescapeCell is the exact inverse.
var needsEscapePattern = regexp.MustCompile(`(?i)^'*([-=+@#＝＋－＠]|.*\x{FFFD}|(\d[^\pL]*(e[-+]?\d+)?|true|false|` +
	`\d+[-/ ]` + monthWords + `|` + monthWords + `[-/ ]\d+)$)`)

const monthWords = `(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|` +
	`sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)`

// unescapeCell removes the apostrophe that marks a cell as text.
func unescapeCell(cell string) string {
	if rest, isEscaped := strings.CutPrefix(cell, "'"); isEscaped && needsEscapePattern.MatchString(rest) {
		return rest
	}
	return cell
}
