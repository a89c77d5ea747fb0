package rules

// ActionID identifies one of a character's actions in saved history. A state has the same ID whether it is on or off.
type ActionID string

// CountKey is the input that applies an Action to fewer items than its Count.
const CountKey Key = "count"

// Action is a command that changes one character.
type Action struct {
	ID             ActionID
	Label          string // on the button: "Helmet off"
	StepName       string // in the log and on Undo: "Mira: helmet off"
	Group          string // the shared prefix of several short labels: "One untyped degree is"
	Count          int    // in a Group: how many items it applies to, unless Apply is given fewer under CountKey
	Help           string // the glossary's description, where Label only repeats Words
	Toggle         bool   // a state, shown as on or off
	On             bool
	DisabledReason string // "" if it is enabled

	// Words run it on the hit line, or start it if it is a state; EndWords end a state. Both are lower case and do not depend on
	// On. Numbers after a word fill Fields in order.
	Words, EndWords []string

	Fields        []*Field // the inputs of Apply, if any
	InitialValues Values   // the form's initial values; the hit line never takes a required amount from them
	All           Values   // the amount that the word "all" stands for, if any
	Apply         func(in Values) (Character, error)
	// Describe formats the result of Apply, with amounts and prices, for the preview and the log: "healed 5: damage 17 to 12".
	// It is nil where StepName suffices.
	Describe func(in Values, after Character) string
}

// RoundID identifies a round in saved history.
type RoundID string

// Round is a command that changes every character, such as making camp.
type Round struct {
	ID        RoundID
	Label     string
	PartyOnly bool
	// Apply returns the updated character and a log sentence, or "".
	Apply func(*Env, Character) (Character, string)
}
