package compare

import (
	"math/big"
	"slices"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/sheet"
)

// Table is the pins side by side.
type Table struct {
	Outfits  []Outfit
	Sections []Section
	House    []string // the house rows that any figure rests on
}

// Section is rows under one heading.
type Section struct {
	Title string
	Rows  []Row
}

// Row is one figure, with a cell for each outfit.
type Row struct {
	Label string
	Cells []Cell
}

// Cell is one outfit's figure. Its text is "" if the outfit has no such figure.
type Cell struct {
	Text  string
	Best  bool
	merit *big.Rat // higher is better; nil if it is not ranked
}

// New compares the pins on a wearer, who need not be in the campaign.
func New(in *campaign.Campaign, wearer rules.Character, pins Pins) Table {
	table := Table{Outfits: buildOutfits(in, wearer, pins)}
	for i := range table.Outfits {
		if table.Outfits[i].Problem == nil {
			table.Outfits[i].Problem = table.addFigures(in.Game(), in.Env(), i)
		}
	}
	for _, section := range table.Sections {
		section.markBest()
	}
	return table
}

const asNow = "As they are now"

// WithCurrent is New, with a last outfit for what a character has in use, unless one of the pins is just that.
func WithCurrent(in *campaign.Campaign, wearer rules.Character, pins Pins) Table {
	inUse := func(outfit Outfit) bool { return outfit.InUse }
	if wearer.ID != 0 && !slices.ContainsFunc(buildOutfits(in, wearer, pins), inUse) {
		pins = append(slices.Clip(pins), Pin{Name: asNow})
	}
	return New(in, wearer, pins)
}

func (t *Table) addFigures(game *rules.Game, env *rules.Env, column int) error {
	outfit := &t.Outfits[column]
	stats, err := game.Stats(env, outfit.unhurt)
	if err != nil {
		return err
	}
	status, err := game.Status(env, outfit.unhurt)
	if err != nil {
		return err
	}
	outfit.Rulers = status.Rulers
	for _, name := range status.Working.House() {
		if !slices.Contains(t.House, name) {
			t.House = append(t.House, name)
		}
	}
	var bulk []rules.Stat
	for _, total := range outfit.totals(game, env) {
		merit := rules.OptionalInt{N: -total.Sum, OK: total.Missing == 0}
		bulk = append(bulk, rules.Stat{Section: "Cost and load", Label: total.Label, Value: total, Score: merit})
	}
	if outfit.Name == asNow && game.Units.Price != "" {
		bulk = bulk[1:] // there is nothing to buy
	}
	for _, stat := range slices.Concat(bulk, stats) {
		if stat.Unusable != "" {
			outfit.Warnings = append(outfit.Warnings, stat.Label+": "+stat.Value.String())
			continue
		}
		cell := Cell{Text: stat.Value.String()}
		if stat.Score.OK {
			cell.merit = big.NewRat(int64(stat.Score.N), 1)
		}
		t.section(stat.Section).row(stat.Label, len(t.Outfits)).Cells[column] = cell
	}
	return nil
}

// totals is counted as Shop counts a kit: the price is what there is to pay, and the slots are those of the pieces when carried.
func (o *Outfit) totals(game *rules.Game, env *rules.Env) []sheet.Total {
	carried := slices.Clone(o.pieces)
	if o.Name == asNow {
		carried = slices.Clone(o.alternatives)
	}
	for i := range carried {
		carried[i].Equipped = false
	}
	totals := sheet.Totals(game, env, carried...)
	if game.Units.Price != "" {
		totals[0] = sheet.Totals(game, env, o.bought...)[0]
		totals[0].Sum = o.Price
	}
	return totals
}

func (t *Table) section(title string) *Section {
	i := slices.IndexFunc(t.Sections, func(s Section) bool { return s.Title == title })
	if i < 0 {
		i = len(t.Sections)
		t.Sections = append(t.Sections, Section{Title: title})
	}
	return &t.Sections[i]
}

func (s *Section) row(label string, columns int) Row {
	i := slices.IndexFunc(s.Rows, func(r Row) bool { return r.Label == label })
	if i < 0 {
		i = len(s.Rows)
		s.Rows = append(s.Rows, Row{Label: label, Cells: make([]Cell, columns)})
	}
	return s.Rows[i]
}

// markBest marks each row's best cells, where they beat some other.
func (s Section) markBest() {
	for _, row := range s.Rows {
		var merits []*big.Rat
		for _, cell := range row.Cells {
			if cell.merit != nil {
				merits = append(merits, cell.merit)
			}
		}
		if len(merits) == 0 {
			continue
		}
		best, worst := slices.MaxFunc(merits, (*big.Rat).Cmp), slices.MinFunc(merits, (*big.Rat).Cmp)
		for i, cell := range row.Cells {
			row.Cells[i].Best = cell.merit != nil && cell.merit.Cmp(best) == 0 && best.Cmp(worst) > 0
		}
	}
}

// Alike says whether there are several outfits, and all have the same figure.
func (r Row) Alike() bool {
	return len(r.Cells) > 1 && !slices.ContainsFunc(r.Cells, func(cell Cell) bool { return cell.Text != r.Cells[0].Text })
}
