package tableimport

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

var (
	footnoteMarks = regexp.MustCompile(`\s*(?:[†‡§¶⁰¹²³⁴⁵⁶⁷⁸⁹]+|\[\^?\w\]|\*+)(\s*\(|\)?$)`)
	unitSuffix    = regexp.MustCompile(`^(.*(?:[\d)½⅓⅔¼¾]|(?i:wgt)))\*? ?([\pL$€£]{2,}|[$€£g])\.?$`)
	markup        = regexp.MustCompile(`\*\*.+\*\*|\*\pL.*[\pL:]\*|__.+__|</\w+>|<br|&\w+;|\]\(`)
	exponent      = regexp.MustCompile(`^[-+]?\d(\.\d+)?[eE][-+]\d\d?$`)
	struckText    = regexp.MustCompile(`~~.+?~~`)
	unitPrefix    = regexp.MustCompile(`^([$€£]) ?(\d.*)$`)
)

// unitSpellings lists the units of weight and money that a table might use, each with its spellings.
var unitSpellings = [][]string{
	{"lb", "lbs", "pound"}, {"kg", "kgs", "kilo", "kilogram"}, {"oz", "ounce"}, {"stone"}, {"g", "gram"},
	{"coin"}, {"infra"}, {"gp", "gold"}, {"sp", "silver"}, {"cp", "copper"}, {"$", "usd"}, {"€", "eur"}, {"£", "gbp"},
}

// getUnit returns the unit in which game measures f, or "".
func getUnit(game *rules.Game, f *rules.Field) string {
	switch {
	case f.Kind == rules.MultiplierField:
	case isPrice(f):
		return game.Units.Price
	case f.Key == "weight":
		return game.Units.Weight
	}
	return ""
}

func isPrice(f *rules.Field) bool { return f.Key == "price" || f.Key == "cost" }

// describeWrongUnit returns the message for values in a unit other than f's.
func (t *tableMatcher) describeWrongUnit(f *rules.Field, unit string) string {
	if expected := getUnit(t.game, f); isUnit(expected) {
		return fmt.Sprintf("in %s, but %s counts this in %s, and nothing is converted", unit, t.game.Name, expected)
	}
	return fmt.Sprintf("in %s, but this column has no unit", unit)
}

// findUnitSpellings returns every spelling of the unit that word names, or nil.
func findUnitSpellings(word string) []string {
	word = strings.ToLower(word)
	for _, spellings := range unitSpellings {
		if slices.Contains(spellings, word) || slices.Contains(spellings, strings.TrimSuffix(word, "s")) {
			return spellings
		}
	}
	return nil
}

func isUnit(word string) bool { return findUnitSpellings(word) != nil }

func removeFootnoteMarks(cell string) string {
	if !strings.ContainsAny(cell, "*[†‡§¶⁰¹²³⁴⁵⁶⁷⁸⁹") {
		return cell
	}
	return cmp.Or(footnoteMarks.ReplaceAllString(cell, "$1"), cell)
}

func removeStruckText(cell string) string {
	return textutil.Normalize(struckText.ReplaceAllString(cell, " "))
}

// cutUnit splits cell into its value and its unit, if it has one.
func cutUnit(cell string) (figure, unit string) {
	if cell == "" || hasDigit(cell[len(cell)-1:]) && !strings.ContainsAny(cell, "$€£") || strings.HasSuffix(cell, "WGT") {
		return cell, ""
	}
	if parts := unitPrefix.FindStringSubmatch(cell); parts != nil {
		return parts[2], parts[1]
	}
	if parts := unitSuffix.FindStringSubmatch(cell); parts != nil && !strings.HasSuffix(strings.ToLower(parts[2]), "wgt") {
		return parts[1], parts[2]
	}
	return cell, ""
}

// cleanCell removes markup, struck text, footnote marks and the column's own unit from cell.
func (t *tableMatcher) cleanCell(c Column, cell string) string {
	if strings.ContainsAny(cell, "*_<&]") && markup.MatchString(cell) {
		cell = removeMarkdown(cell)
	}
	if strings.Contains(cell, "~~") {
		cell = cmp.Or(removeStruckText(cell), cell)
	}
	if c.Field.Kind == rules.ChoiceField {
		cell = strings.TrimSuffix(cell, ".")
	}
	if isNote(c.Field) {
		return cell // a note's marks are part of it
	}
	cell = removeFootnoteMarks(cell)
	switch {
	case c.Field.AllowsNone && strings.EqualFold(cell, rules.No):
		return rules.Dash
	case !isFigure(c.Field):
		return cell
	case isPrice(c.Field) && c.Field.Kind != rules.MultiplierField && strings.EqualFold(cell, "free"):
		return "0"
	}
	if strings.ContainsAny(cell, "eE") && exponent.MatchString(cell) {
		if n, err := strconv.ParseFloat(cell, 64); err == nil {
			return strconv.FormatFloat(n, 'f', -1, 64)
		}
	}
	figure, unit := cutUnit(cell)
	if unit == "" {
		return cell
	}
	units := slices.Concat(t.units[c.Field], normalizeWords(c.Heading))
	if list := normalizeWords(unit); c.acceptsAnyUnit && isUnit(unit) || len(list) == 1 && slices.Contains(units, list[0]) {
		return figure
	}
	return cell
}

type cellKey struct {
	field *rules.Field
	text  string
}

// accepts reports whether text is a valid cell of f.
func (t *tableMatcher) accepts(f *rules.Field, text string) bool {
	if isValid, cached := t.validityCache[cellKey{f, text}]; cached {
		return isValid
	}
	cell := t.cleanCell(Column{Field: f}, unescapeCell(text))
	_, err := f.Canonicalize(cell)
	ok := err == nil || f.IsBlank(cell) || slices.ContainsFunc(t.pairs, func(p columnPair) bool {
		_, _, isPair := p.split(cell)
		return isPair && (p.primary == f || p.secondary == f)
	})
	t.validityCache[cellKey{f, text}] = ok
	return ok
}

// countValidCells counts the valid and the invalid cells, ignoring text and blanks.
func (t *tableMatcher) countValidCells(fields []*rules.Field, cells []string) (valid, invalid int) {
	for i, f := range fields {
		cell := getCell(cells, i)
		switch {
		case cell == "":
		case f == t.nameField() && !hasLetter(cell) && startsWithFigure(cell):
			invalid++
		case isText(f):
		case t.accepts(f, cell):
			valid++
		default:
			invalid++
		}
	}
	return valid, invalid
}

// columnPair is two number columns that a source may combine in one cell, as "3 (2 mounted)"
// combines Defense and Mounted Defense. The secondary's label, or another of its
// headings, is word followed by the primary's label.
type columnPair struct {
	primary, secondary *rules.Field
	word               string
}

func listColumnPairs(table *rules.Table) []columnPair {
	var list []columnPair
	for _, secondary := range table.Columns {
		for _, name := range append([]string{secondary.Label}, secondary.Headings...) {
			word, rest, _ := strings.Cut(name, " ")
			i := slices.IndexFunc(table.Columns, func(f *rules.Field) bool { return strings.EqualFold(f.Label, rest) })
			if i >= 0 && table.Columns[i] != secondary && table.Columns[i].Kind == rules.NumberField &&
				secondary.Kind == rules.NumberField {
				list = append(list, columnPair{table.Columns[i], secondary, strings.ToLower(word)})
				break
			}
		}
	}
	return list
}

var (
	twoValuesPattern = regexp.MustCompile(`^([-+]?\d+) *(?:\((.+)\)|/(.+)|[,;] *(.*\pL.*))$`)
	pairStopWords    = []string{"when", "while", "if", "usable", "be", "used"}
)

// split returns both values of cell, if it has two.
func (p columnPair) split(cell string) (primary, secondary string, isPair bool) {
	parts := twoValuesPattern.FindStringSubmatch(textutil.Fold(cell))
	if parts == nil {
		return cell, "", false
	}
	primary = parts[1]
	rest := strings.Fields(strings.NewReplacer(p.word, " ", ":", " ").Replace(parts[2] + parts[3] + parts[4]))
	secondary = strings.Join(slices.DeleteFunc(rest, func(word string) bool { return slices.Contains(pairStopWords, word) }), " ")
	if slices.Contains([]string{"not", "no", "cannot", "unusable"}, secondary) {
		secondary = rules.Dash
	}
	if secondary == "" || secondary[0] == '+' && primary[0] != '+' { // "3 (mounted)" and "3 (+1 mounted)" do not state both values
		return cell, "", false
	}
	return primary, secondary, true
}

// listEmbeddedPairs lists the pairs whose secondary has no column and is parsed from the primary's cells.
func (d *Draft) listEmbeddedPairs() []columnPair {
	return slices.DeleteFunc(slices.Clone(d.pairs), func(p columnPair) bool {
		primary := d.findColumn(p.primary)
		return primary < 0 || d.findColumn(p.secondary) >= 0 || !slices.ContainsFunc(d.Rows, func(r Row) bool {
			_, _, isPair := p.split(removeFootnoteMarks(getCell(r.raw, primary)))
			return isPair
		})
	})
}
