package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/tableimport"
	"pavise/rules/textutil"
)

// Effect is what importing a row would do.
type Effect string

// The effects.
const (
	New           Effect = "new"
	Changed       Effect = "changed"
	ReplacesHouse Effect = "replaces a house row"
	Identical     Effect = "identical"         // so nothing is stored
	Skipped       Effect = "skipped"           // by the user
	Joined        Effect = "joined to its row" // a wrapped line, which is not counted
	Invalid       Effect = "has a problem"
)

// RowPreview is the effect of importing one row of a draft.
type RowPreview struct {
	Effect      Effect
	Row         rules.Row    // as it would be stored
	Differences []Difference // from the row it changes or replaces
	Warning     string       // to be shown, if not ""
}

// Difference is one cell before and after, formatted for display.
type Difference struct {
	Field         *rules.Field
	Before, After string
}

func (d Difference) String() string {
	return fmt.Sprintf("%s %s, was %s", d.Field.Label, d.After, d.Before)
}

// String is the effect with its differences: "changed: Price 12, was 10".
func (v RowPreview) String() string {
	if len(v.Differences) == 0 {
		return string(v.Effect)
	}
	parts := make([]string, len(v.Differences))
	for i, d := range v.Differences {
		parts[i] = d.String()
	}
	return string(v.Effect) + ": " + strings.Join(parts, "; ")
}

// TablePreview is a verdict for each of a draft's rows.
type TablePreview []RowPreview

// Preview is the verdicts of each of a page's drafts.
type Preview []TablePreview

// String counts the effects: "2 new, 1 changed".
func (p Preview) String() string { return slices.Concat(p...).String() }

func (p TablePreview) String() string {
	counts := map[Effect]int{}
	for _, v := range p {
		counts[v.Effect]++
	}
	plurals := map[Effect]string{ReplacesHouse: "replace house rows", Invalid: "have problems"}
	var parts []string
	for _, effect := range []Effect{New, Changed, ReplacesHouse, Identical, Skipped, Invalid} {
		if n := counts[effect]; n == 1 {
			parts = append(parts, "1 "+string(effect))
		} else if n > 1 {
			parts = append(parts, textutil.FormatThousands(n)+" "+cmp.Or(plurals[effect], string(effect)))
		}
	}
	return strings.Join(parts, ", ")
}

// Compare returns what importing page would do, and stores nothing.
func (l *Library) Compare(game *rules.Game, page *tableimport.Page) Preview {
	s := l.getState(game).tables
	preview := make(Preview, len(page.Drafts))
	for n, draft := range page.Drafts {
		preview[n] = make(TablePreview, len(draft.Rows))
		for i, row := range draft.Rows {
			switch {
			case row.Joined:
				preview[n][i] = RowPreview{Effect: Joined, Row: row.Parsed}
			case row.Skipped || draft.Skipped:
				preview[n][i] = RowPreview{Effect: Skipped, Row: row.Parsed}
			case !row.IsValid():
				preview[n][i] = RowPreview{Effect: Invalid, Row: row.Parsed}
			default:
				preview[n][i] = s.classifyRow(draft.Table, row.Parsed)
			}
		}
	}
	for _, p := range page.Problems() {
		if p.Row >= 0 {
			preview[slices.Index(page.Drafts, p.Draft)][p.Row] = RowPreview{Effect: Invalid, Row: p.Draft.Rows[p.Row].Parsed}
		}
	}
	return preview
}

// Import stores a page's rows as one change, all or none. While the page has problems, they are the error.
func (l *Library) Import(game *rules.Game, page *tableimport.Page) (Change, error) {
	rows, err := page.Result()
	if err != nil {
		return Change{}, err
	}
	return l.applyChange(game, func(s *userTables, c *Change) error {
		stored := make(map[rowKey]bool, len(rows))
		for _, row := range rows {
			v := s.classifyRow(game.Table(row.Table), row)
			key := getRowKey(v.Row)
			switch {
			case v.Effect == Invalid:
				return fmt.Errorf("%s: %s", row.Name(), v.Warning)
			case stored[key]:
				return fmt.Errorf("two rows would be named %q", v.Row.Name())
			case v.Effect != Identical:
				s.put(v.Row)
				stored[key] = true
			}
		}
		c.Label = "Import " + textutil.FormatCount(len(stored), "row")
		return nil
	})
}

func (s *userTables) classifyRow(table *rules.Table, row rules.Row) RowPreview {
	key := getRowKey(row)
	if old := s.findRow(key); old != nil && listDifferences(table, *old, row) == nil {
		return RowPreview{Effect: Identical, Row: *old}
	}
	mine, err := renameHouseRow(table, row)
	original, builtIn := s.builtIn[key]
	switch {
	case builtIn && listDifferences(table, original, row) == nil:
		row = original
	case err != nil:
		return RowPreview{Effect: Invalid, Row: row, Warning: err.Error()}
	default:
		row = mine
	}
	v := RowPreview{Effect: New, Row: row}
	if old := s.findRow(getRowKey(row)); old != nil {
		v.Effect, v.Differences = Changed, listDifferences(table, *old, row)
		if v.Differences == nil {
			v.Effect = Identical
		}
	} else if house := s.findPredecessor(table, row); house != nil {
		v.Effect, v.Differences = ReplacesHouse, listDifferences(table, *house, row)
		if _, edited := cutSuffixFold(row.Name(), editedSuffix); edited || v.Differences == nil {
			v.Warning = formatHouseWarning(table, *house, row) // a real row may match a few by chance
		}
	}
	return v
}

// listDifferences ignores the name and letter case, so that they alone never change a row's source.
func listDifferences(table *rules.Table, old, row rules.Row) []Difference {
	var list []Difference
	for _, f := range table.Columns[1:] {
		if before, after := old.Cells[f.Key], row.Cells[f.Key]; !strings.EqualFold(before, after) {
			list = append(list, Difference{f, formatCell(f, before), formatCell(f, after)})
		}
	}
	return list
}

func formatCell(f *rules.Field, value string) string {
	if value == rules.Dash && f.AllowsNone {
		return "none"
	}
	return cmp.Or(f.Format(value), rules.NotStated)
}
