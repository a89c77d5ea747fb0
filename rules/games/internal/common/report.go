package common

import "pavise/rules"

// NewScriptFigure returns a figure for scripts only.
func NewScriptFigure(key rules.Key, value rules.Value) rules.Figure {
	return rules.Figure{Key: key, Value: value, ScriptOnly: true}
}

// MarkScriptOnly sets ScriptOnly on figures that the headline or a meter already shows, and returns them.
func MarkScriptOnly(figures ...rules.Figure) []rules.Figure {
	for i := range figures {
		figures[i].ScriptOnly = true
	}
	return figures
}

// NewRowErrorReport returns the detail pane of a row that cannot be read.
func NewRowErrorReport(row rules.Row, err error) rules.Report {
	return rules.Report{Headline: row.Name(), Notes: []string{err.Error()}}
}

// StatList collects a character's stats, each under the current Section.
type StatList struct {
	Section string
	Stats   []rules.Stat
}

// Add appends a stat in which no value is better than another.
func (l *StatList) Add(label string, value rules.Value) {
	l.AddOptional(label, value, rules.OptionalInt{})
}

// AddCount appends a number of which more is better.
func (l *StatList) AddCount(label string, n int) { l.AddScored(label, rules.Int(n), n) }

// AddScored appends a stat with its Score.
func (l *StatList) AddScored(label string, value rules.Value, score int) {
	l.AddOptional(label, value, rules.Known(score))
}

// AddOptional appends a stat whose Score may not be stated.
func (l *StatList) AddOptional(label string, value rules.Value, score rules.OptionalInt) {
	l.Stats = append(l.Stats, rules.Stat{Section: l.Section, Label: label, Value: value, Score: score})
}
