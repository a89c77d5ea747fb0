// Package tableimport parses pasted and saved tables, and writes CSV.
// Open or Paste returns a File; File.Tables finds a game's tables in it, as a Page of
// Drafts; once the user has resolved the Page's Problems, Result returns its rows.
package tableimport

import (
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"pavise/rules/textutil"
)

const (
	maxBytes    = 16 << 20 // of a file or a paste
	maxUnpacked = 64 << 20 // of all that an .xlsx holds
	maxRows     = 50_000
	maxColumns  = 200
	maxLines    = 500_000 // a page may be mostly prose, or have one cell a line
	maxTables   = 100
)

var (
	errTooLarge      = fmt.Errorf("it is larger than the limit of %d MB", maxBytes>>20)
	errTooManyRows   = fmt.Errorf("it is longer than the limit of %s rows", textutil.FormatThousands(maxRows))
	errTooManyLines  = fmt.Errorf("it is longer than the limit of %s lines", textutil.FormatThousands(maxLines))
	errTooManyTables = fmt.Errorf("it holds more than the limit of %d tables", maxTables)
	errTooWide       = fmt.Errorf("it is wider than the limit of %d columns", maxColumns)
	errEmpty         = errors.New("it is empty")
	errNotText       = errors.New("it is not text in a known encoding; save it as .xlsx or as CSV in UTF-8")
	errJSON          = errors.New("it is JSON, not a table; use CSV, .xlsx, Markdown or a web page")
	errPDF           = errors.New("it is a PDF, not a table; open it, copy the table and paste that")
	errOldWorkbook   = errors.New("it is an old .xls file or has a password; save it as a plain .xlsx")
)

// File is the lines of a paste or a file, before table detection.
type File struct {
	lines   []line
	layouts []layout // the candidate layouts of its lines
	notes   []string
	gap     bool // the next line added comes after a gap
}

// Open reads a text file, a saved web page or an .xlsx workbook.
func Open(source io.Reader) (*File, error) {
	content, err := io.ReadAll(io.LimitReader(source, maxBytes+1))
	data := string(content)
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxBytes:
		return nil, errTooLarge
	case strings.HasPrefix(data, "PK\x03\x04"):
		return openWorkbook(data)
	case strings.HasPrefix(data, "\xd0\xcf\x11\xe0"):
		return nil, errOldWorkbook
	case strings.HasPrefix(data, "%PDF-"):
		return nil, errPDF
	case utf8.ValidString(data):
		return Paste(data)
	}
	encoding, name, marked := charset.DetermineEncoding(content, "")
	text, err := encoding.NewDecoder().String(data)
	if err != nil {
		return nil, errNotText
	}
	file, err := Paste(text)
	if err == nil && !marked {
		file.notes = append(file.notes, "Read as "+name+" text; if any letter looks wrong, save it as UTF-8")
	}
	return file, err
}

var separatorLine = regexp.MustCompile(`(?i)^"?sep=([\t,;|:~^])"?[\t,;]*\n`)

// Paste reads text.
func Paste(text string) (*File, error) {
	if len(text) > maxBytes {
		return nil, errTooLarge
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\ufeff", ""), "\x1a", "")
	trimmed := strings.TrimSpace(text)
	switch {
	case trimmed == "":
		return nil, errEmpty
	case strings.Contains(text, "\x00"):
		return nil, errNotText
	case strings.Count(strings.TrimSuffix(text, "\n"), "\n") >= maxLines:
		return nil, errTooManyLines
	case strings.ContainsAny(trimmed[:1], "{[") && jsontext.Value(trimmed).IsValid(jsontext.AllowDuplicateNames(true)):
		return nil, errJSON
	case trimmed[0] == '<' && strings.Contains(text, "</") || strings.Contains(strings.ToLower(text), "</table>"):
		return readHTML(text)
	}
	file := &File{layouts: textLayouts}
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		file.layouts, text = []layout{layout(declared[1][0])}, text[len(declared[0])-1:]
	}
	for i, text := range strings.Split(text, "\n") {
		file.addText(SourcePosition{Line: i + 1}, text)
	}
	return file, nil
}
