package rules

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Tone classifies a result as good or bad for the wearer. It never carries information that the text lacks.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Fair
	Bad
)

// Figure is one named result. Its key is its name in JSON; with no key it is only displayed.
type Figure struct {
	Key        Key
	Label      string
	Value      Value
	ScriptOnly bool // for scripts only: the headline or an option already shows it
}

// Ruler is an armor range drawn as three bands: none, half and full.
type Ruler struct {
	Label  string
	Range  Range
	Bare   bool // there is no range, so all damage is full
	Active bool // the one that applies to this hit
}

// Meter is something that is used up, drawn as a bar or as boxes.
type Meter struct {
	Label       string
	Filled, Max int // a bar shows what is left; boxes show what is marked
	Boxes       bool
	Reading     string // shown beside it in place of Filled and Max, where the game has its own scale
}

// Option is one column of a side-by-side comparison. Columns share their figures' labels.
type Option struct {
	Title   string
	Figures []Figure
	Note    string // a few words under the column
	Chosen  bool
	Set     Values // what picking this column changes in the form; nil if it cannot be picked
}

// Report is a result and its reasons. One view draws it and String prints it.
type Report struct {
	Subject  string // what the result is about, if needed: "Reduced gambeson"
	Headline string // the main result: "HALF: 8 damage"
	Detail   string // beside it: "1 degree, Hand/Arm"
	Tone     Tone
	Badges   []string
	Rulers   []Ruler
	Drive    OptionalInt // marked on the rulers
	Meters   []Meter
	Notes    []string // one short sentence each
	Options  []Option
	Figures  []Figure
	Working  *Working
}

// Figure returns the value under a key, or nil.
func (r Report) Figure(key Key) Value {
	for _, f := range r.Figures {
		if f.Key == key {
			return f.Value
		}
	}
	return nil
}

// Summary returns the headline and detail on one line.
func (r Report) Summary() string {
	if r.Detail == "" {
		return r.Headline
	}
	return r.Headline + " (" + r.Detail + ")"
}

// UncountedNote names the armor, shields and cover that did not count, or is "".
func (r Report) UncountedNote() string {
	var parts []string
	for _, step := range r.Working.Steps() {
		if step.Uncounted {
			parts = append(parts, step.Label+": "+step.Math)
		}
	}
	return strings.Join(parts, "; ")
}

// HouseNote returns a note that names the house rows that the result uses, or "".
func (r Report) HouseNote() string { return HouseNote(r.Working.House()) }

// HouseNote returns a note that names these house rows, or "" if there are none.
func HouseNote(rows []string) string {
	if len(rows) == 0 {
		return ""
	}
	return "Built on house figures, not the book's: " + strings.Join(rows, ", ")
}

// String returns the report as plain text.
func (r Report) String() string {
	var text strings.Builder
	out := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format+"\n", args...) }
	if r.Subject != "" {
		line("%s", r.Subject)
	}
	line("%s", r.Summary())
	for _, note := range append([]string{strings.Join(r.Badges, ", "), r.HouseNote()}, r.Notes...) {
		if note != "" {
			line("%s", note)
		}
	}
	for _, f := range r.Figures {
		if !f.ScriptOnly {
			line("  %s\t%s", f.Label, f.Value)
		}
	}
	for _, o := range r.Options {
		cells := []string{"  " + o.Title}
		if o.Chosen {
			cells[0] = "* " + o.Title
		}
		for _, f := range o.Figures {
			cells = append(cells, f.Label+" "+f.Value.String())
		}
		if o.Note != "" {
			cells = append(cells, o.Note)
		}
		line("%s: %s", cells[0], strings.Join(cells[1:], ", "))
	}
	if steps := r.Working.Steps(); len(steps) > 0 {
		line("Working")
		for _, step := range steps {
			line("  %s", step)
		}
	}
	_ = out.Flush() // a strings.Builder cannot fail
	return text.String()
}
