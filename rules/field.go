package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pavise/rules/dice"
	"pavise/rules/textutil"
)

// Kind is the type of a field's value.
type Kind int

// The kinds of field.
const (
	NumberField     Kind = iota // a whole number from Min to Max
	DiceField                   // a number or dice, from 0 to Max, or MaxNumber
	RangeField                  // 10-28
	RangesField                 // 12-26, 7-11
	AmountsField                // fire 50, cold 150; each from Min to Max
	FormulaField                // 8 + 1.5xWGT
	MultiplierField             // x1.5
	ChoiceField                 // one of Choices
	ToggleField                 // yes or no
	RowField                    // the name of a row of Table
	RowOrRangeField             // the same, or a bare range
	TextField                   // up to Max characters, or MaxText
)

// Choice is one allowed value of a ChoiceField.
type Choice struct {
	Value   string
	Label   string
	Aliases []string
	Note    string // shown beside it in a list, such as why it will be rejected
	Hidden  bool   // accepted, but not offered in forms
}

// Field describes one input, or one column of a table.
type Field struct {
	Key      Key
	Label    string
	Kind     Kind
	Min, Max int
	Signed   bool // shown with its sign, as a modifier
	Choices  []Choice
	Table    TableID // where a row field's rows, or a range field's suggestions, come from

	Default     string // what a blank means
	Optional    bool   // a blank with no default is allowed: "not stated"
	AllowsNone  bool   // Dash is allowed: "it has none"
	Example     string // what the Example button enters
	Placeholder string // shown in the blank field
	Group       string // its heading in a form
	Advanced    bool   // rarely needed, so collapsed by default

	// Units are the words that may be typed after a number, longest first.
	Units []string
	// Annotate returns a hint for a typed number, such as a unit conversion, so that a typo is visible.
	Annotate func(int) string

	// IsVisible reports whether the field belongs in the form, given the other values; nil is always.
	IsVisible func(Values) bool
	// DisabledReason returns why the field is disabled, or "". A disabled field stays visible and counts as blank.
	DisabledReason func(*Reader) string
	// FillValues gives a row field's values for other fields that are left blank.
	FillValues func(Row) Values

	// Suggest is what a row of Table adds to a list field, or "" if it has nothing to add.
	Suggest func(Row) string

	// Headings are other names for the column in an imported table.
	Headings []string
	// Infer supplies a column that an imported table lacks from the row's other cells.
	Infer func(Values) string
}

// Choice returns the choice whose value, label or alias is text.
func (f *Field) Choice(text string) (Choice, bool) {
	names := func(name string) bool { return strings.EqualFold(name, text) }
	for _, c := range f.Choices {
		if names(c.Value) || names(c.Label) || slices.ContainsFunc(c.Aliases, names) {
			return c, true
		}
	}
	return Choice{}, false
}

// Canonicalize validates nonblank text and returns its stored form. It does not look up a row's name; Reader.Row does.
func (f *Field) Canonicalize(text string) (string, error) {
	limit := MaxText
	if f.Kind == TextField && f.Max > 0 {
		limit = f.Max
	} else if f.Kind == RangesField || f.Kind == AmountsField {
		limit *= 10
	}
	text = textutil.Normalize(text)
	if utf8.RuneCountInString(text) > limit {
		return "", fmt.Errorf("is longer than %d characters", limit)
	}
	if f.AllowsNone && slices.Contains([]string{Dash, "--", "none", "n/a"}, textutil.FoldSigns(text)) {
		return Dash, nil
	}
	switch f.Kind {
	case NumberField:
		n, err := ParseInt(f.trimUnit(text), f.Min, f.Max)
		return strconv.Itoa(n), err
	case DiceField:
		return formatParsed(f.parseDice(text))
	case RangeField:
		return formatParsed(ParseRange(text))
	case RangesField:
		ranges, err := parseRanges(text)
		return Join(ranges), err
	case AmountsField:
		amounts, err := parseAmounts(text, f.Min, f.Max)
		return Join(amounts), err
	case FormulaField:
		return formatParsed(ParseFormula(text))
	case MultiplierField:
		by, err := formatParsed(parseMultiplier(text))
		return "x" + by, err
	case ChoiceField:
		return f.parseChoice(text)
	case ToggleField:
		on, err := parseToggle(text)
		return YesNo(on), err
	default:
		return text, nil
	}
}

func (f *Field) parseInt(text string) (int, error) {
	if f.Kind != DiceField {
		return ParseInt(f.trimUnit(text), f.Min, f.Max)
	}
	expr, err := f.parseDice(text)
	if err != nil {
		return 0, err
	}
	if n, fixed := expr.Fixed(); fixed {
		return n, nil
	}
	return 0, errors.New("must be rolled first")
}

func (f *Field) trimUnit(text string) string {
	for _, unit := range f.Units {
		if number, found := strings.CutSuffix(textutil.FoldSigns(text), unit); found && number != "" {
			return strings.TrimSpace(number)
		}
	}
	return text
}

// AnnotateText returns Annotate's hint for typed text, or "".
func (f *Field) AnnotateText(text string) string {
	if f.Annotate == nil {
		return ""
	}
	n, err := ParseInt(f.trimUnit(text), f.Min, f.Max)
	if err != nil {
		return ""
	}
	return f.Annotate(n)
}

// IsBlank reports whether a table's cell has no value: it is empty or "?", or is a dash in an optional column that gives a
// dash no other meaning.
func (f *Field) IsBlank(text string) bool {
	switch textutil.FoldSigns(text) {
	case "", "?", NotStated:
		return true
	case Dash, "--", "n/a":
		return !f.AllowsNone && f.Kind != ToggleField && (f.Optional || f.Default != "")
	}
	return false
}

// Format returns a stored value as it is displayed.
func (f *Field) Format(value string) string {
	if c, ok := f.Choice(value); ok {
		return c.Label
	}
	if f.Signed && value != "" && value[0] > '0' && value[0] <= '9' {
		return "+" + value
	}
	return value
}

func formatParsed[T fmt.Stringer](value T, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return value.String(), nil
}

func (f *Field) parseChoice(text string) (string, error) {
	if c, ok := f.Choice(text); ok {
		return c.Value, nil
	}
	return "", fmt.Errorf("%q is not one of: %s", text, strings.Join(f.VisibleChoices(), ", "))
}

// VisibleChoices returns the values of the choices that forms offer.
func (f *Field) VisibleChoices() []string {
	visible := make([]string, 0, len(f.Choices))
	for _, c := range f.Choices {
		if !c.Hidden {
			visible = append(visible, c.Value)
		}
	}
	return visible
}

func parseToggle(text string) (bool, error) {
	switch textutil.FoldSigns(text) {
	case Yes, "y", "true", "on", "1", "x", "✓", "✔":
		return true, nil
	case No, "n", "false", "off", "0", Dash:
		return false, nil
	}
	return false, fmt.Errorf("%q is not yes or no", text)
}

// parseDice parses a number or dice. A typed number below 0 is an error, whereas a rolled one counts as 0.
func (f *Field) parseDice(text string) (dice.Expr, error) {
	maximum := cmp.Or(f.Max, MaxNumber)
	folded := textutil.FoldSigns(text)
	if isDate(folded) {
		return dice.Expr{}, fmt.Errorf("%q %w", text, errDate)
	}
	hasSum := strings.LastIndexAny(folded, "+-") > 0
	if !hasSum && !strings.ContainsAny(folded, "d*x/([") {
		n, err := ParseInt(folded, 0, maximum)
		if err != nil {
			return dice.Expr{}, err
		}
		return dice.Number(n), nil
	}
	expr, err := dice.Parse(textutil.Normalize(text))
	if err != nil {
		return expr, err
	}
	n, fixed := expr.Fixed()
	switch {
	case fixed && n < 0:
		return expr, errors.New("cannot be negative")
	case fixed && n == 0:
		return dice.Number(0), nil // never -0
	case expr.Max() > maximum:
		return expr, fmt.Errorf("must be at most %s", textutil.FormatThousands(maximum))
	}
	return expr, nil
}
