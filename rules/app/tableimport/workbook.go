package tableimport

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	// minDateSerial is below the day count of any date that a spreadsheet makes of a range or a
	// fraction: the earliest is in 1930, less four years on an old Mac.
	minDateSerial = 9_000
	// uncalculatedFormula replaces a formula that has no stored value.
	// Calculating it with excelize would add 4 MB to the program.
	uncalculatedFormula = "#FORMULA!"
)

var (
	errNotWorkbook = errors.New("it is damaged, or is not an .xlsx workbook; save it again as .xlsx or CSV")
	errUnpacked    = fmt.Errorf("it unpacks to more than the limit of %d MB", maxUnpacked>>20)

	formatLiterals = regexp.MustCompile(`(?i)"[^"]*"|\[[^\]]*\]|[\\_*].|general`)
)

type workbookReader struct {
	*excelize.File
	// Looking up a cell's formatting, formula or merged range parses its sheet a second time, which
	// doubles the import time, so it is done only if the workbook has any.
	needsCellLookups bool
	zeroIsUncached   bool // the writer stored 0 for every formula, and requested recalculation
}

// openWorkbook reads the visible sheets in order.
func openWorkbook(data string) (file *File, err error) {
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a workbook
			file, err = nil, errNotWorkbook
		}
	}()
	// With both limits equal, nothing is unpacked to disk.
	book, err := excelize.OpenReader(strings.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil && strings.Contains(err.Error(), "unzip size exceeds") { // excelize exports no error value for it
		return nil, errUnpacked
	}
	if err != nil || book.SheetCount == 0 {
		return nil, errNotWorkbook
	}
	defer func() { _ = book.Close() }()
	calculation, err := book.GetCalcProps()
	if err != nil {
		return nil, errNotWorkbook
	}
	reader := workbookReader{book, containsAnyTag(book, "mergeCell", "strike", "vertAlign", "</f>", ":f>"),
		calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad}
	file = &File{layouts: []layout{sheetCells}}
	for _, sheet := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(sheet); err == nil && !visible {
			file.notes = append(file.notes, fmt.Sprintf("Left out, as hidden: sheet %q", sheet))
		} else if err := reader.readSheet(sheet, file); err != nil {
			return nil, err
		}
	}
	if len(file.lines) == 0 {
		return nil, errEmpty
	}
	return file, nil
}

func containsAnyTag(book *excelize.File, tags ...string) (found bool) {
	book.Pkg.Range(func(_, part any) bool {
		data, _ := part.([]byte)
		found = slices.ContainsFunc(tags, func(tag string) bool { return bytes.Contains(data, []byte(tag)) })
		return !found
	})
	return found
}

func (w workbookReader) readSheet(sheet string, file *File) error {
	rows, hidden, err := w.readRows(sheet)
	if err != nil {
		return err
	}
	titleRows, err := w.expandMergedCells(sheet, rows)
	if err != nil {
		return err
	}
	file.gap = true
	for y, cells := range rows {
		position := SourcePosition{Line: y + 1}
		if w.SheetCount > 1 {
			position.Sheet = sheet
		}
		if hidden[y] {
			file.noteHiddenRow(position, cells)
		} else {
			file.addCells(position, cells, titleRows[y])
		}
	}
	if len(file.lines) > maxLines {
		return errTooManyLines
	}
	return nil
}

func (w workbookReader) readRows(sheet string) (rows [][]string, hidden []bool, err error) {
	reader, err := w.Rows(sheet)
	if err != nil {
		return nil, nil, errNotWorkbook
	}
	defer func() { _ = reader.Close() }()
	for reader.Next() {
		hidden = append(hidden, reader.GetRowOpts().Hidden)
		cells, err := reader.Columns(excelize.Options{RawCellValue: true}) // displayed values may be rounded
		switch {
		case err != nil:
			return nil, nil, errNotWorkbook
		case len(cells) > maxColumns:
			return nil, nil, errTooWide
		}
		for x, value := range cells {
			address, err := excelize.CoordinatesToCellName(x+1, len(rows)+1)
			if err == nil {
				cells[x], err = w.readCell(sheet, address, value)
			}
			if err != nil {
				return nil, nil, errNotWorkbook
			}
		}
		rows = append(rows, cells)
	}
	if reader.Error() != nil {
		return nil, nil, errNotWorkbook
	}
	return rows, hidden, nil
}

// readCell returns the text of the cell whose stored value is given.
func (w workbookReader) readCell(sheet, address, value string) (string, error) {
	if w.needsCellLookups && (value == "" || value == "0" && w.zeroIsUncached) {
		if uncalculated, err := w.isUncalculated(sheet, address); uncalculated || err != nil {
			return uncalculatedFormula, err
		}
	}
	number, err := strconv.ParseFloat(value, 64)
	if err == nil && len(value) > 15 && strings.Contains(value, ".") {
		value = strconv.FormatFloat(number, 'g', 15, 64) // a spreadsheet shows 1.1000000000000001 as 1.1
	}
	if number >= minDateSerial && isDateStyle(w.getCellStyle(sheet, address)) {
		date, err := excelize.ExcelDateToTime(number, false)
		return date.Format("2-Jan-2006"), err
	}
	if !w.needsCellLookups || value == "" {
		return value, nil
	}
	runs, err := w.GetCellRichText(sheet, address)
	if len(runs) == 0 {
		runs = []excelize.RichTextRun{{Text: value}}
	}
	var text strings.Builder
	cellFont := w.getCellStyle(sheet, address).Font
	for _, run := range runs {
		font := cmp.Or(run.Font, cellFont, &excelize.Font{})
		text.WriteString(textFormat{struck: font.Strike, superscript: strings.HasSuffix(font.VertAlign, "script")}.apply(run.Text))
	}
	return text.String(), err
}

// isUncalculated reports whether a cell that stores no result has a formula, other than one that returned "".
func (w workbookReader) isUncalculated(sheet, address string) (bool, error) {
	formula, formulaErr := w.GetCellFormula(sheet, address)
	cellType, typeErr := w.GetCellType(sheet, address)
	uncalculated := formula != "" && (cellType != excelize.CellTypeFormula || !strings.Contains(formula, `""`))
	return uncalculated, errors.Join(formulaErr, typeErr)
}

// getCellStyle returns the default style if the cell's is not defined, as in a workbook without styles.
func (w workbookReader) getCellStyle(sheet, address string) *excelize.Style {
	if id, err := w.GetCellStyle(sheet, address); err == nil {
		if style, err := w.GetStyle(id); err == nil {
			return style
		}
	}
	return &excelize.Style{}
}

func isDateStyle(style *excelize.Style) bool {
	if style.CustomNumFmt != nil {
		return strings.ContainsAny(formatLiterals.ReplaceAllString(*style.CustomNumFmt, ""), "dmyDMY")
	}
	id := style.NumFmt
	return id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58
}

// expandMergedCells repeats each merged cell across its range, and returns the indexes of the rows that hold nothing else.
func (w workbookReader) expandMergedCells(sheet string, rows [][]string) (titleRows map[int]bool, err error) {
	if !w.needsCellLookups {
		return nil, nil
	}
	areas, err := w.GetMergeCells(sheet, true)
	if err != nil {
		return nil, errNotWorkbook
	}
	titleRows = map[int]bool{}
	for _, area := range areas {
		left, top, startErr := excelize.CellNameToCoordinates(area.GetStartAxis())
		right, bottom, endErr := excelize.CellNameToCoordinates(area.GetEndAxis())
		if startErr != nil || endErr != nil || top > len(rows) {
			continue
		}
		value := getCell(rows[top-1], left-1)
		right = min(right, maxColumns)
		for y := top - 1; y < min(bottom, len(rows), top+maxRows) && value != ""; y++ {
			titleRows[y] = titleRows[y] || right > left && countNonBlank(rows[top-1]) == 1
			rows[y] = append(rows[y], make([]string, max(right-len(rows[y]), 0))...)
			for x := left - 1; x < right; x++ {
				rows[y][x] = value
			}
		}
	}
	return titleRows, nil
}
