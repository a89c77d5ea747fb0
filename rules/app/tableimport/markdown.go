package tableimport

import (
	"strings"

	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/util"

	"pavise/rules"
)

var (
	// cellParser parses no blocks, so that a cell such as "- 1" is not a list.
	cellParser = parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewRawHTMLParser(), 400),
			util.Prioritized(parser.NewEmphasisParser(), 500)))
	// cellRenderer passes raw HTML through: its output is only parsed, never displayed.
	cellRenderer = html.New(html.WithUnsafe())
)

// splitMarkdownRow splits text at its pipes. goldmark's table parser would silently drop surplus cells.
func splitMarkdownRow(text string) []string {
	text = strings.ReplaceAll(strings.TrimSpace(text), `\|`, "&#124;")
	if inner, bordered := strings.CutPrefix(text, "|"); bordered {
		text = strings.TrimSuffix(inner, "|")
	}
	return mapSlice(layout('|').splitPlain(text), removeMarkdown)
}

func removeMarkdown(cell string) string {
	if len(cell) > 4*rules.MaxText || !strings.ContainsAny(cell, "*_`[<&\\") {
		return cell
	}
	if _, err := rules.ParseFormula(cell); err == nil { // the asterisks in 2*3*WGT are not emphasis
		return cell
	}
	var rendered strings.Builder
	source := []byte(cell)
	if err := cellRenderer.Render(&rendered, source, cellParser.Parse(source)); err != nil {
		return cell
	}
	return extractHTMLText(rendered.String())
}
