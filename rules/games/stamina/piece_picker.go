package stamina

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

const allPieces = "all"

// piecePicker is an action's input that selects one of these pieces, or all of them.
type piecePicker struct {
	field  *rules.Field
	pieces []gear
}

// newPiecePicker labels each choice with its detail. Any word that is unique to a piece's name is an alias for it.
func newPiecePicker(label, allLabel string, pieces []gear, detail func(...gear) string) piecePicker {
	field := &rules.Field{Key: "piece", Label: label, Kind: rules.ChoiceField, Default: allPieces}
	if len(pieces) == 1 {
		allLabel = pieces[0].name
	}
	field.Choices = []rules.Choice{{Value: allPieces, Label: allLabel + ": " + detail(pieces...)}}
	uses := map[string]int{}
	for _, g := range pieces {
		for _, name := range g.listAliases() {
			uses[name]++
		}
	}
	for _, g := range pieces {
		field.Choices = append(field.Choices, rules.Choice{
			Value:   g.number(),
			Label:   fmt.Sprintf("%s. %s: %s", g.number(), g.name, detail(g)),
			Aliases: slices.DeleteFunc(g.listAliases(), func(name string) bool { return uses[name] > 1 }),
			Hidden:  len(pieces) == 1,
		})
	}
	return piecePicker{field, pieces}
}

func (p piecePicker) initialValues() rules.Values { return rules.Values{p.field.Key: allPieces} }

func (p piecePicker) readSelection(r *rules.Reader) []gear {
	value := r.Text(p.field)
	return filterPieces(p.pieces, func(g gear) bool { return value == allPieces || value == g.number() })
}

// number returns the piece's 1-based index in the character's list.
func (g gear) number() string { return strconv.Itoa(g.index + 1) }

// listAliases returns the piece's name and each word of it, except a number, which would select another piece.
func (g gear) listAliases() []string {
	name := textutil.Fold(strings.TrimSuffix(g.name, rules.HouseSuffix))
	names := slices.Compact(append([]string{name}, strings.Fields(name)...))
	return slices.DeleteFunc(names, func(word string) bool { return strings.Trim(word, "0123456789") == "" })
}
