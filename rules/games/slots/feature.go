package slots

import (
	"regexp"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// statisticNames is what a feature calls each figure that it can change.
var statisticNames = map[rules.Key][]string{
	"score":   {"armor score", "armour score", "armor", "armour"},
	"evasion": {"evasion"},
	"agility": {"agility", "all traits", "all character traits"},
}

var (
	featureNamePattern   = regexp.MustCompile(`^[\pL' -]+(: | \(| - )`)
	conditionPattern     = regexp.MustCompile(`\b(when|while|if|unless|until|against|once|only|during|after|in|mark|spend)\b`)
	signedNumberPattern  = regexp.MustCompile(`[+-] ?\d+`)
	clauseStartPattern   = regexp.MustCompile(`(?:[,;.]|,? and) ([+-] ?\d)`)
	modifierPattern      = regexp.MustCompile(`^([+-] ?\d+) (?:(?:bonus |penalty )?to )?(?:your )?(\pL[\pL ,]*)$`)
	listSeparatorPattern = regexp.MustCompile(`,? and |, `)
)

func normalizeFeature(text string) string {
	return strings.Map(textutil.FoldPunctuation, textutil.Fold(text))
}

func mentionsStatistic(text string, key rules.Key) bool {
	return slices.ContainsFunc(statisticNames[key], func(name string) bool { return strings.Contains(text, name) })
}

// parseFeatureModifier returns what a feature always adds to a figure, or "". A feature with more
// to it than a name and modifiers may have conditions, so it is left to the player.
func parseFeatureModifier(cells rules.Values, key rules.Key) string {
	feature := normalizeFeature(cells[featureColumn.Key])
	if name := featureNamePattern.FindString(feature); !conditionPattern.MatchString(name) {
		feature = feature[len(name):]
	}
	found := ""
	for clause := range strings.SplitSeq(clauseStartPattern.ReplaceAllString(strings.TrimRight(feature, ")."), "\n$1"), "\n") {
		parts := modifierPattern.FindStringSubmatch(clause)
		if parts == nil {
			return ""
		}
		named := func(name string) bool { return slices.Contains(statisticNames[key], name) }
		if slices.ContainsFunc(listSeparatorPattern.Split(parts[2], -1),
			named) && !conditionPattern.MatchString(clause) && found == "" {
			found = strings.ReplaceAll(parts[1], " ", "")
		} else if mentionsStatistic(clause, key) {
			return ""
		}
	}
	return found
}

// newFeatureInference returns a column's Field.Infer.
func newFeatureInference(key rules.Key) func(rules.Values) string {
	return func(cells rules.Values) string { return parseFeatureModifier(cells, key) }
}

// listModifierCandidates returns the figures that a feature may mean, where it or a note names
// a statistic in words that could not be read.
func listModifierCandidates(cells rules.Values, column *rules.Field) []string {
	feature := normalizeFeature(cells[featureColumn.Key] + " " + cells[notesColumn.Key])
	if column.Infer == nil || !mentionsStatistic(feature, column.Key) || parseFeatureModifier(cells, column.Key) != "" {
		return nil
	}
	figures := []string{"0"}
	for _, number := range signedNumberPattern.FindAllString(feature, -1) {
		if figure := strings.ReplaceAll(number, " ", ""); !slices.Contains(figures, figure) {
			figures = append(figures, figure)
		}
	}
	return figures
}
