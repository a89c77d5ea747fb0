package rules

import (
	"maps"
	"slices"
	"strconv"
)

// Key names a field or a figure, on the command line and in saved files.
type Key string

// Values is the typed or chosen text of each field. A missing key is a blank field. Values are shared, so they are never
// mutated.
type Values map[Key]string

// With returns a copy with one value set; a blank value removes the key.
func (v Values) With(key Key, value string) Values { return v.Merge(Values{key: value}) }

// Merge returns a copy with other's values set; a blank value removes the key.
func (v Values) Merge(other Values) Values {
	merged := maps.Clone(v)
	if merged == nil {
		merged = make(Values, len(other))
	}
	for key, value := range other {
		if value == "" {
			delete(merged, key)
		} else {
			merged[key] = value
		}
	}
	return merged
}

// Only returns a copy holding just these fields' values.
func (v Values) Only(fields []*Field) Values {
	result := Values{}
	for _, f := range fields {
		if value := v[f.Key]; value != "" {
			result[f.Key] = value
		}
	}
	return result
}

// Fingerprint is text that is the same only for equal values.
func (v Values) Fingerprint() string {
	if len(v) == 0 {
		return ""
	}
	var text []byte
	for _, key := range slices.Sorted(maps.Keys(v)) {
		text = append(text, key...)
		text = strconv.AppendQuote(text, v[key])
	}
	return string(text)
}

// The stored forms of a toggle, and of a table cell whose row has no such thing.
const (
	Yes  = "yes"
	No   = "no"
	Dash = "-"
)

// YesNo returns the stored form of a toggle.
func YesNo(on bool) string {
	if on {
		return Yes
	}
	return No
}
