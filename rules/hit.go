package rules

import (
	"math/rand/v2"
	"slices"
)

// HitRules is how a game resolves one hit.
type HitRules struct {
	Target []*Field // a custom target
	Attack []*Field // the attack

	// Resolve is the one hit function: preview, apply, odds and the command line
	// all call it. With a nil target it reads the Target fields from in.
	Resolve func(env *Env, target *Character, in Values) (Outcome, error)
	// PendingChoices lists the alternatives for a missing input that affects a hit from the hit line; the user must select one.
	// It returns nil if there is no such input.
	PendingChoices func(env *Env, target Character, in Values) []HitChoice
	// ValidateWords rejects a line whose explicit values cannot apply to its target, such as a check for partial armour in a
	// whole suit. It may be nil.
	ValidateWords func(env *Env, target Character, said Values) error
	// Vocabulary is the hit line's vocabulary in a campaign of these characters.
	Vocabulary func(env *Env, everyone []Character) Vocabulary
}

// Inputs returns the whole Hit form.
func (h HitRules) Inputs() []*Field { return slices.Concat(h.Attack, h.Target) }

// Outcome is a resolved hit.
type Outcome struct {
	Report Report    // blank under Env.WithoutWorking, where odds resolve thousands of hits
	After  Character // the target afterwards, if there was one
	// Pending is the FieldErrors of inputs that must be given before the hit can be applied. Until then
	// the report and the measures give each possible result, and After is not set.
	Pending  error
	Measures []Measure // the quantities that odds are charted for; the first is the total damage taken
}

// Measure is one count that a hit yields, such as damage or degrees.
type Measure struct {
	Key   Key
	Label string
	N     int
}

// HitChoice is one value for an input that the hit line omitted.
type HitChoice struct {
	Label string
	Words string // appending these to the line is equivalent to Set: "limb", "mark 2"
	Set   Values
}

// Vocabulary is what a game understands on the hit line, after the target's name.
type Vocabulary struct {
	Numbers []*Field // what numbers with no label mean, in order
	Labels  []Label
	Phrases []Phrase
	Rows    []*Field // row fields whose rows may be named, such as a creature
	Assumed Values   // the line's defaults, where the form's default would be a guess
	// AssumedForSaved is added to Assumed for a character's saved attack.
	AssumedForSaved Values
	Examples        []string // a few example lines, with "NAME" for the target

	// DamageName is the free-text field for a kind of damage that users name, such as "fire". It may be nil.
	DamageName   *Field
	Type         *Field   // the damage type, where a hit has one of a fixed few
	IgnoredWords []string // accepted words that this game has no rule for
	SecondDamage string   // the label of a second amount of damage, where one hit can carry two
	Homonyms     []Homonym
}

// Homonym is a one-word phrase that, straight after a number, could be its unit instead: "9 ip".
type Homonym struct {
	Text     string
	AsPhrase string // an unambiguous form of the phrase
	AsLabel  string // the label that is equivalent to the unit
}

// Label is a word that assigns the adjacent number to a field: "cover 6", "20 drive", "15dmg".
type Label struct {
	Field *Field
	Words []string
}

// Phrase is one or more lower-case words that set fields. Two phrases may not set
// the same field, unless it is a TextField, which gathers them as a list.
type Phrase struct {
	Text string
	Set  Values
}

// FindUnrolled is Env.FindUnrolled for the Hit form.
func (h HitRules) FindUnrolled(env *Env, in Values) []*Field { return env.FindUnrolled(h.Inputs(), in) }

// Roll is Env.RollDice for the Hit form.
func (h HitRules) Roll(env *Env, in Values, rng *rand.Rand) (Values, []Step) {
	return env.RollDice(h.Inputs(), in, rng)
}
