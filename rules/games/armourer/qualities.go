package armourer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pavise/rules"
)

// damageType is a name from the table of damage types.
type damageType string

// The book's types.
const (
	cutting   damageType = "Cutting"
	thrusting damageType = "Thrusting"
	crushing  damageType = "Crushing"
	ballistic damageType = "Ballistic"
)

func (t damageType) equals(other damageType) bool { return strings.EqualFold(string(t), string(other)) }

// qualityName is a quality that the rules give an effect.
type qualityName string

const (
	deflecting qualityName = "Deflecting"
	vulnerable qualityName = "Vulnerable"
	deflection qualityName = "Deflection"
	helm       qualityName = "Helm"
)

var qualityNames = []qualityName{deflecting, vulnerable, deflection, helm}

func (n qualityName) isTyped() bool { return n == deflecting || n == vulnerable }

func (n qualityName) example() string {
	if n.isTyped() {
		return string(n) + " 1 (Cutting)"
	}
	return string(n) + " 1"
}

// quality is one rating; one with no type applies to every type.
type quality struct {
	name       qualityName
	rating     int
	damageType damageType
}

func (q quality) hasSameKey(other quality) bool {
	return q.name == other.name && q.damageType.equals(other.damageType)
}

// qualities is a piece's parsed line of qualities. The unrecognized ones are those that our text does not define.
type qualities struct {
	rated        []quality
	unrecognized []string
}

// rating returns a quality's number against a type, or 0.
func (q qualities) rating(name qualityName, t damageType) int {
	best := 0
	for _, entry := range q.rated {
		if entry.name == name && (entry.damageType == "" || entry.damageType.equals(t)) {
			best = max(best, entry.rating)
		}
	}
	return best
}

// formatRatings formats one typed quality as "Cutting 2, Thrusting 1".
func (q qualities) formatRatings(name qualityName) rules.Text {
	var amounts []rules.Amount
	for _, entry := range q.rated {
		if entry.name == name {
			amounts = append(amounts, rules.Amount{Name: string(entry.damageType), N: entry.rating})
		}
	}
	if amounts == nil {
		return "none"
	}
	return rules.Text(rules.Join(amounts))
}

// parseQualities parses a line such as "Deflecting 2 (Cutting, Thrusting); Vulnerable 1 Crushing".
func parseQualities(line string, allowed []qualityName) (qualities, error) {
	var q qualities
	for _, item := range splitItems(line) {
		words := strings.FieldsFunc(item, func(c rune) bool { return strings.ContainsRune(" ():*", c) })
		if len(words) == 0 || item == rules.Dash {
			continue
		}
		i := slices.IndexFunc(qualityNames, func(n qualityName) bool { return strings.EqualFold(string(n), words[0]) })
		switch {
		case i < 0 && resemblesRatedQuality(item):
			return q, fmt.Errorf("cannot read %q; write it like %s", item, allowed[0].example())
		case i < 0:
			q.unrecognized = append(q.unrecognized, item)
		case !slices.Contains(allowed, qualityNames[i]):
			return q, fmt.Errorf("%s belongs to another kind of piece", qualityNames[i])
		default:
			if err := q.add(qualityNames[i], words[1:]); err != nil {
				return q, err
			}
		}
	}
	return q, nil
}

// splitItems splits line at punctuation outside brackets.
func splitItems(line string) []string {
	var items []string
	start, inBrackets := 0, false
	for i, c := range line {
		switch {
		case c == '(':
			inBrackets = true
		case c == ')':
			inBrackets = false
		case !inBrackets && strings.ContainsRune(",;.", c):
			items = append(items, strings.TrimSpace(line[start:i]))
			start = i + 1
		}
	}
	return append(items, strings.TrimSpace(line[start:]))
}

// resemblesRatedQuality detects a mistyped quality, which would otherwise be accepted as unrecognized and ignored.
func resemblesRatedQuality(item string) bool {
	item = strings.ToLower(item)
	mentions := func(part string) bool { return strings.Contains(item, strings.ToLower(part)) }
	ruleWords := []string{"defl", "vuln", string(cutting), string(thrusting), string(crushing), string(ballistic)}
	nameless := !strings.ContainsFunc(item, unicode.IsLetter) || strings.IndexFunc(item, unicode.IsDigit) == 0
	return nameless || strings.HasPrefix(item, "helm") || slices.ContainsFunc(ruleWords, mentions)
}

// add parses the words after a quality's name: one number, and its types if it has any.
func (q *qualities) add(name qualityName, words []string) error {
	hasDigit := func(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) }
	index := slices.IndexFunc(words, hasDigit)
	hasLetter := func(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) && !hasDigit(word) }
	if index < 0 || slices.ContainsFunc(words[index+1:], hasDigit) || name.isTyped() != slices.ContainsFunc(words, hasLetter) {
		return fmt.Errorf("write %s like %s, with ; between qualities", name, name.example())
	}
	rating, err := rules.ParseInt(words[index], 0, maxRating)
	if err != nil {
		return fmt.Errorf("%s %w", name, err)
	}
	types := []string{""}
	if name.isTyped() {
		list := strings.ReplaceAll(strings.Join(slices.Delete(words, index, index+1), " "), " and ", ",")
		types = strings.FieldsFunc(list, func(c rune) bool { return strings.ContainsRune(",;/&", c) })
	}
	for _, t := range types {
		entry := quality{name, rating, damageType(strings.TrimSpace(t))}
		if name.isTyped() && entry.damageType == "" {
			continue
		}
		if slices.ContainsFunc(q.rated, entry.hasSameKey) {
			return fmt.Errorf("%s is there twice", strings.TrimSpace(string(name)+" "+string(entry.damageType)))
		}
		q.rated = append(q.rated, entry)
	}
	return nil
}
