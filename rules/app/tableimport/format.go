package tableimport

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"pavise/rules/textutil"
)

// textFormat is the formatting that keeps a run of text from being part of the number next to it.
type textFormat struct {
	hidden, struck, superscript bool
}

var superscripts = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹",
	"a", "†", "b", "‡", "c", "§", "[", "", "]", "", ",", "")

// apply returns text in the plain-text notation for its format, which target.cleanCell removes.
func (f textFormat) apply(text string) string {
	switch {
	case f.hidden:
		return ""
	case f.struck && strings.TrimSpace(text) != "":
		return "~~" + textutil.Normalize(text) + "~~"
	case f.superscript:
		return superscripts.Replace(text)
	}
	return text
}

var (
	unrenderedElements = []atom.Atom{atom.Script, atom.Style, atom.Title, atom.Template, atom.Svg, atom.Noscript,
		atom.Iframe, atom.Object, atom.Canvas, atom.Audio, atom.Video, atom.Datalist, atom.Rt, atom.Rp}
	// hiddenClasses are hidden by widely used external style sheets, which a saved page does not contain.
	hiddenClasses = []string{"hidden", "sr-only", "visually-hidden", "screen-reader-text", "sortkey"}

	hiddenStyle = regexp.MustCompile(`(?i)display\s*:\s*none|visibility\s*:\s*(hidden|collapse)`)
	// zeroSizeStyle hides an element's own text. On a container it is a layout device, which descendants override.
	zeroSizeStyle    = regexp.MustCompile(`(?i)(font-size|opacity)\s*:\s*0[a-z%]*\s*([;!]|$)`)
	struckStyle      = regexp.MustCompile(`(?i)line-through`)
	superscriptStyle = regexp.MustCompile(`(?i)vertical-align\s*:\s*(super|sub)`)
	// cssRule matches a selector list and its declarations. An at-rule, such as @media, is one match.
	cssRule = regexp.MustCompile(`(?:/\*[\s\S]*?\*/\s*)*([^{};\s][^{};]*)\{((?:[^{}]|\{[^{}]*\})*)\}`)
)

// styleSheet holds the declarations of a page's <style> elements, by selector.
type styleSheet map[string]string

func parseStyleSheet(root *html.Node) styleSheet {
	sheet := styleSheet{}
	for node := range root.Descendants() {
		if node.Type != html.TextNode || node.Parent.DataAtom != atom.Style {
			continue
		}
		for _, rule := range cssRule.FindAllStringSubmatch(node.Data, -1) {
			for selector := range strings.SplitSeq(rule[1], ",") {
				sheet[strings.TrimSpace(selector)] += rule[2] + ";"
			}
		}
	}
	return sheet
}

// computeFormat adds an element's own formatting to the inherited one. Classes count only inside
// a table, since a page's scripts use them to show and hide whole sections.
func (s styleSheet) computeFormat(node *html.Node, inherited textFormat, inTable bool) textFormat {
	style, _ := findAttribute(node, "style")
	_, hidden := findAttribute(node, "hidden")
	if classes, _ := findAttribute(node, "class"); inTable {
		for class := range strings.FieldsSeq(classes) {
			style += ";" + s["."+class] + s[node.Data+"."+class]
			hidden = hidden || slices.Contains(hiddenClasses, class)
		}
	}
	tag, child := node.DataAtom, node.FirstChild
	holdsOnlyText := child != nil && child == node.LastChild && child.Type == html.TextNode
	hasStyle := func(pattern *regexp.Regexp) bool { return style != "" && pattern.MatchString(style) }
	return textFormat{
		hidden:      inherited.hidden || hidden || hasStyle(hiddenStyle) || holdsOnlyText && hasStyle(zeroSizeStyle),
		struck:      inherited.struck || tag == atom.Del || tag == atom.S || tag == atom.Strike || hasStyle(struckStyle),
		superscript: inherited.superscript || tag == atom.Sup || tag == atom.Sub || hasStyle(superscriptStyle),
	}
}
