package rules

import (
	"encoding/json/v2"
	"fmt"
	"strconv"
)

// Value is a figure's value: displayed as text, and marshaled as typed JSON.
type Value = fmt.Stringer

// Int is a plain number.
type Int int

func (n Int) String() string { return strconv.Itoa(int(n)) }

// Mod is a number shown with its sign.
type Mod int

func (n Mod) String() string {
	if n > 0 {
		return "+" + Int(n).String()
	}
	return Int(n).String()
}

// Bool is shown as yes or no.
type Bool bool

func (b Bool) String() string { return YesNo(bool(b)) }

// Text is a word or phrase.
type Text string

func (t Text) String() string { return string(t) }

// OptionalInt is a number that the book or the user may not have given. A missing
// one is never 0.
type OptionalInt struct {
	N  int
	OK bool
}

// NotStated is how a missing figure is shown.
const NotStated = "not stated"

// Known returns a number that was given.
func Known(n int) OptionalInt { return OptionalInt{n, true} }

// Map applies f to the number, if there is one.
func (s OptionalInt) Map(f func(int) int) OptionalInt {
	if s.OK {
		s.N = f(s.N)
	}
	return s
}

func (s OptionalInt) String() string {
	if !s.OK {
		return NotStated
	}
	return strconv.Itoa(s.N)
}

// MarshalJSON formats the number, or null.
func (s OptionalInt) MarshalJSON() ([]byte, error) {
	if !s.OK {
		return []byte("null"), nil
	}
	return json.Marshal(s.N)
}

// UnmarshalJSON reads a number, or null.
func (s *OptionalInt) UnmarshalJSON(data []byte) error {
	*s = OptionalInt{OK: string(data) != "null"}
	return json.Unmarshal(data, &s.N)
}

// MarshalText formats the range as it is typed.
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }
