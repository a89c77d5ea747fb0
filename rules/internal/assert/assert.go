// Package assert has the assertions that the tests under rules share.
package assert

import (
	"reflect"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// T is a *testing.T, a *testing.B or a *rapid.T.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

var options = cmp.Options{cmpopts.EquateEmpty(), cmp.Exporter(func(reflect.Type) bool { return true })}

// Equal fails unless actual and expected are deeply equal. A nil slice or map equals an empty one.
func Equal[V any](t T, actual, expected V) {
	t.Helper()
	if diff := cmp.Diff(expected, actual, options); diff != "" {
		t.Fatalf("mismatch (-expected +actual):\n%s", diff)
	}
}

// Contains fails unless text contains every substring.
func Contains(t T, text string, substrings ...string) {
	t.Helper()
	for _, substring := range substrings {
		if !strings.Contains(text, substring) {
			t.Fatalf("expected %q in:\n%s", substring, text)
		}
	}
}

// NoError fails if err is not nil.
func NoError(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

// ErrorContains fails unless err's message contains substring.
func ErrorContains(t T, err error, substring string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), substring) {
		t.Fatalf("expected an error containing %q, got %v", substring, err)
	}
}

// Must returns value, and panics if err is not nil.
func Must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

// ErrorOf returns the error of a call that also returns a value.
func ErrorOf[V any](_ V, err error) error { return err }
