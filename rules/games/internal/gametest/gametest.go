// Package gametest is the games' test helper. Inputs and expected figures share one notation, that of the
// command line without quotes: "type=Steel full plate wgt=7". A value runs up to the next key.
package gametest

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/internal/assert"
)

var keyPattern = regexp.MustCompile(`(?:^| )([a-z][a-z0-9_]*)=`)

// ParseValues parses key=value pairs. It panics on text before the first key.
func ParseValues(text string) rules.Values {
	parts := keyPattern.Split(text, -1)
	if strings.TrimSpace(parts[0]) != "" {
		panic("expected key=value pairs: " + text)
	}
	values := rules.Values{}
	for i, match := range keyPattern.FindAllStringSubmatch(text, -1) {
		values[rules.Key(match[1])] = strings.TrimSpace(parts[i+1])
	}
	return values
}

// AssertFigures checks some of a report's figures. Each may be given as it is shown, without its plus
// sign, or as JSON; "absent" is a figure that the report lacks.
func AssertFigures(t assert.T, report rules.Report, pairs string) {
	t.Helper()
	actual, expected := rules.Values{}, ParseValues(pairs)
	for key, value := range expected {
		figure := report.Figure(key)
		switch {
		case figure == nil:
			actual[key] = "absent"
		case figure.String() == "+"+value || string(assert.Must(json.Marshal(figure))) == value:
			actual[key] = value
		default:
			actual[key] = figure.String()
		}
	}
	assert.Equal(t, actual, expected)
}

// AssertFieldError checks that err is about this field and no other.
func AssertFieldError(t assert.T, err error, key rules.Key) {
	t.Helper()
	if errs, _ := errors.AsType[rules.FieldErrors](err); len(errs) != 1 || errs[0].Key != key {
		t.Fatalf("expected an error on %s alone, got %v", key, err)
	}
}

// AssertFieldMessage checks that err has a message for this field that contains substring.
func AssertFieldMessage(t assert.T, err error, key rules.Key, substring string) {
	t.Helper()
	errs, _ := errors.AsType[rules.FieldErrors](err)
	if fieldError, found := errs.Find(key); !found || !strings.Contains(fieldError.Message, substring) {
		t.Fatalf("expected an error on %s containing %q, got %v", key, substring, err)
	}
}

// AssertIgnored checks that a report's working names each of these fields as having had no effect.
func AssertIgnored(t assert.T, report rules.Report, labels ...string) {
	t.Helper()
	for _, label := range labels {
		if !slices.ContainsFunc(report.Working.Steps(), func(step rules.Step) bool { return step.Label == label+" ignored" }) {
			t.Fatalf("expected a step %q in:\n%s", label+" ignored", report)
		}
	}
}
