package rules

import "pavise/rules/textutil"

// Status summarizes a character. Its report's Headline and Detail are the damage taken, and its Badges are lasting traits,
// such as "metallic".
type Status struct {
	Report
	Gear   string   // what they wear, in a few words
	Cells  Values   // by Column.Key; a missing one is blank
	States []string // whatever changes the next hit, in a word or two each: "cover 6", "suit off"
}

// Column is one column of the roster.
type Column struct {
	Key   Key
	Title string // short: all of a game's must fit half a laptop's screen
	Harm  bool   // a hit changes it, so a preview shows it before and after
	Prose bool   // words, such as "1 Core", rather than a figure
}

// Stat is one figure on a character's paper sheet, or one row of a comparison.
type Stat struct {
	Section string // "Ranges"
	Label   string // unique among the character's stats
	Value   Value
	Score   OptionalInt // higher is better for the wearer; not stated where nothing is better or worse
	// Unusable makes the stat a warning that the character cannot use their piece of this kind.
	Unusable PieceKindID
}

// Bulk is a piece's price, weight and current carry slots: a worn suit takes none.
type Bulk struct{ Price, Weight, Slots OptionalInt }

// Units are a game's units of Bulk. An unused one is "".
type Units struct{ Price, Weight, Slots string }

// NamesMeasure reports whether one of Units is the game's own name for a measure that has no unit. Those have a capital: "Cost".
func NamesMeasure(unit string) bool { return unit == textutil.Capitalize(unit) }
