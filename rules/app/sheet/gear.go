package sheet

import (
	"strings"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Gear is a table of what a character owns. With several pieces, its last line is their total.
type Gear struct {
	Headings []string
	Lines    []Line
}

// Line is one piece, or the total.
type Line struct {
	Name, Detail string
	Figures      []string // one for each heading
	Total        bool
}

// Total is one measure of bulk, added up over some pieces.
type Total struct {
	Label   string
	Sum     int
	Missing int // how many of the pieces do not state it
	pieces  int
}

func (t Total) String() string {
	switch t.Missing {
	case 0:
		return textutil.FormatThousands(t.Sum)
	case t.pieces:
		return rules.NotStated
	}
	return "at least " + textutil.FormatThousands(t.Sum)
}

// Totals is the price, weight and carry slots of some pieces, as far as the game counts them.
func Totals(game *rules.Game, env *rules.Env, pieces ...rules.Piece) (totals []Total) {
	for _, measure := range []struct {
		name, unit string
		of         func(rules.Bulk) rules.OptionalInt
	}{
		{"Price", game.Units.Price, func(b rules.Bulk) rules.OptionalInt { return b.Price }},
		{"Weight", game.Units.Weight, func(b rules.Bulk) rules.OptionalInt { return b.Weight }},
		{"Slots", game.Units.Slots, func(b rules.Bulk) rules.OptionalInt { return b.Slots }},
	} {
		if measure.unit == "" {
			continue
		}
		total := Total{Label: label(measure.name, measure.unit), pieces: len(pieces)}
		for _, piece := range pieces {
			if figure := measure.of(game.Piece(piece.Kind).Bulk(env, piece)); figure.OK {
				total.Sum += figure.N
			} else {
				total.Missing++
			}
		}
		totals = append(totals, total)
	}
	return totals
}

// label is "Price (coins)", or just the unit where that is the game's own name for the measure.
func label(name, unit string) string {
	if rules.NamesMeasure(unit) || strings.HasSuffix(unit, strings.ToLower(name)) {
		return textutil.Capitalize(unit)
	}
	return name + " (" + unit + ")"
}

func gearOf(game *rules.Game, env *rules.Env, who rules.Character) Gear {
	var gear Gear
	for _, total := range Totals(game, env) {
		gear.Headings = append(gear.Headings, total.Label)
	}
	figures := func(pieces ...rules.Piece) (texts []string) {
		for _, total := range Totals(game, env, pieces...) {
			texts = append(texts, total.String())
		}
		return texts
	}
	for _, piece := range who.Pieces {
		name, detail := game.Piece(piece.Kind).Describe(env, piece)
		if !piece.Equipped {
			name += ", spare"
		}
		gear.Lines = append(gear.Lines, Line{Name: name, Detail: detail, Figures: figures(piece)})
	}
	if len(who.Pieces) > 1 && len(gear.Headings) > 0 {
		gear.Lines = append(gear.Lines, Line{Name: "Total", Figures: figures(who.Pieces...), Total: true})
	}
	return gear
}
