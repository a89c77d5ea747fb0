package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"pavise/rules/textutil"
)

// maxListLength is the most entries a typed list may hold.
const maxListLength = 100

// Range is an armor range: two numbers, the first no larger than the second.
type Range struct{ Low, High int }

func (r Range) String() string { return strconv.Itoa(r.Low) + "-" + strconv.Itoa(r.High) }

// Plus raises both numbers.
func (r Range) Plus(n int) Range { return Range{r.Low + n, r.High + n} }

// Times scales both numbers, rounding down.
func (r Range) Times(by Ratio) Range { return Range{by.Of(r.Low).Floor(), by.Of(r.High).Floor()} }

// ParseRange parses 10-28, 10 – 28, 10 to 28 or 10 28.
func ParseRange(text string) (Range, error) {
	folded := textutil.FoldSigns(text)
	for _, dash := range [...]string{"--", "-", "to", "..", "~", " "} {
		first, second, found := strings.Cut(folded, dash)
		if !found {
			continue
		}
		low, err1 := ParseInt(strings.TrimSpace(first), 0, MaxNumber)
		high, err2 := ParseInt(strings.TrimSpace(second), 0, MaxNumber)
		switch {
		case err1 != nil || err2 != nil:
			continue
		case low > high:
			return Range{}, fmt.Errorf("%q is reversed; did you mean %s?", text, Range{high, low})
		}
		return Range{low, high}, nil
	}
	if isDate(folded) || shortDatePattern.MatchString(folded) {
		return Range{}, fmt.Errorf("%q is a date, as spreadsheets make of a range; retype it, such as 10 to 28", text)
	}
	return Range{}, fmt.Errorf("%q is not a range such as 10-28 (whole numbers, 0 to %s)", text, textutil.FormatThousands(MaxNumber))
}

// Amount is a named number, such as a bonus or a resistance.
type Amount struct {
	Name string
	N    int
}

func (a Amount) String() string { return a.Name + " " + strconv.Itoa(a.N) }

var (
	nameThenNumber = regexp.MustCompile(`^(.*?\pL.*?)[ :=]*\(?((?:[-−–]|\+ ?)?\d[\d.]*) *%?\)?$`)
	numberThenName = regexp.MustCompile(`^([-−–+]?\d[\d.]*) *%? +\(?(.*?\pL.*?)\)?$`)
	numberInName   = regexp.MustCompile(`(^|[ :=])[-+]?\d[\d.]*%?( |$)`)
)

// parseAmounts parses a list such as "fire 50%, cold 150%".
func parseAmounts(text string, minimum, maximum int) ([]Amount, error) {
	seen := map[string]bool{}
	return parseList(text, func(item string) (Amount, error) {
		var name, number string
		if m := nameThenNumber.FindStringSubmatch(item); m != nil {
			name, number = m[1], m[2]
		} else if m := numberThenName.FindStringSubmatch(item); m != nil {
			number, name = m[1], m[2]
		} else {
			return Amount{}, fmt.Errorf("%q needs a name and a number", item)
		}
		name = strings.TrimRight(textutil.Normalize(name), " :=(+")
		switch {
		case strings.HasSuffix(textutil.FoldSigns(name), "-"):
			return Amount{}, fmt.Errorf("%q could be above or below 0; drop the dash, or put it next to the number", item)
		case numberInName.MatchString(name):
			return Amount{}, fmt.Errorf("%q has two numbers; put a comma between entries", item)
		case seen[textutil.Fold(name)]:
			return Amount{}, fmt.Errorf("%q is there twice", name)
		}
		seen[textutil.Fold(name)] = true
		n, err := ParseInt(number, minimum, maximum)
		if err != nil {
			return Amount{}, fmt.Errorf("%s %w", name, err)
		}
		return Amount{name, n}, nil
	})
}

// Split returns the items of a typed list.
func Split(text string) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(",;，、", c) }) {
		if normalized := textutil.Normalize(item); normalized != "" {
			items = append(items, normalized)
		}
	}
	return items
}

// Join writes a list so that Split reads it back.
func Join[T fmt.Stringer](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, ", ")
}

func parseList[T fmt.Stringer](text string, parse func(string) (T, error)) ([]T, error) {
	items := Split(text)
	switch {
	case len(items) == 0:
		return nil, errors.New("lists nothing")
	case len(items) > maxListLength:
		return nil, fmt.Errorf("lists more than %d entries", maxListLength)
	}
	list := make([]T, len(items))
	for i, item := range items {
		value, err := parse(item)
		if err != nil {
			return nil, err
		}
		list[i] = value
	}
	return list, nil
}

// NamedRange is a range with an optional name: "Tough Conditioning 7-11".
type NamedRange struct {
	Name  string
	Range Range
}

func (r NamedRange) String() string { return strings.TrimSpace(r.Name + " " + r.Range.String()) }

const rangePattern = `(\d+ *(?:\p{Pd}+|\x{2212}|to|\.\.|~) *\d+)`

var (
	nameThenRange = regexp.MustCompile(`^(\pL.*?)[ :=]*\(?` + rangePattern + `\)?$`)
	rangeThenName = regexp.MustCompile(`^` + rangePattern + ` +\(?(\pL.*?)\)?$`)
	rangeInName   = regexp.MustCompile(rangePattern)
)

// parseRanges parses ranges separated by commas or semicolons. Each may have a name before or after it.
func parseRanges(text string) ([]NamedRange, error) { return parseList(text, parseNamedRange) }

func parseNamedRange(text string) (NamedRange, error) {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		bounds, err := ParseRange(text)
		return NamedRange{Range: bounds}, err
	}
	name, numbers := "", text
	if m := nameThenRange.FindStringSubmatch(text); m != nil {
		name, numbers = m[1], m[2]
	} else if m := rangeThenName.FindStringSubmatch(text); m != nil {
		numbers, name = m[1], m[2]
	}
	if rangeInName.MatchString(name) {
		return NamedRange{}, fmt.Errorf("%q has two ranges; put a comma between them", text)
	}
	bounds, err := ParseRange(numbers)
	return NamedRange{name, bounds}, err
}
