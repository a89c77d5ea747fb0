package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrRequired is the error of a required field that is blank.
var ErrRequired = errors.New("is needed")

// FieldError is an error in one input.
type FieldError struct {
	Key     Key
	Message string
	Missing bool // the field is blank rather than invalid
}

// Describe returns the message prefixed with the field's label, or with its key if it is not among fields.
func (e FieldError) Describe(fields []*Field) string {
	label := string(e.Key)
	if field := FindField(fields, e.Key); field != nil {
		label = field.Label
	}
	if e.Missing {
		return label + " " + e.Message
	}
	return label + ": " + e.Message
}

// FieldErrors is a form's errors, at most one for each field.
type FieldErrors []FieldError

func (errs FieldErrors) Error() string {
	lines := make([]string, len(errs))
	for i, e := range errs {
		lines[i] = string(e.Key) + ": " + e.Message
	}
	return strings.Join(lines, "; ")
}

// Find returns one field's error.
func (errs FieldErrors) Find(key Key) (FieldError, bool) {
	i := slices.IndexFunc(errs, func(e FieldError) bool { return e.Key == key })
	if i < 0 {
		return FieldError{}, false
	}
	return errs[i], true
}

// MessageFor returns the message for one field, or "".
func (errs FieldErrors) MessageFor(key Key) string {
	fieldError, _ := errs.Find(key)
	return fieldError.Message
}

// NewError attributes err to this field.
func (f *Field) NewError(err error) FieldError {
	return FieldError{Key: f.Key, Message: err.Error(), Missing: errors.Is(err, ErrRequired)}
}

// Errorf returns a FieldErrors with one error, on this field.
func (f *Field) Errorf(format string, args ...any) error {
	return FieldErrors{f.NewError(fmt.Errorf(format, args...))}
}

// FindField returns the field with a key, or nil.
func FindField(fields []*Field, key Key) *Field {
	i := slices.IndexFunc(fields, func(f *Field) bool { return f.Key == key })
	if i < 0 {
		return nil
	}
	return fields[i]
}
